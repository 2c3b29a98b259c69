/* What CSS can't do to make menus and mnemonics look like OS/2's. */
#pragma once

#include <gtk/gtk.h>

/* Underlines the mnemonics within @widget for good, and dresses the menus that open from it. */
void rd_os2_dress_mnemonics (GtkWidget *widget, gpointer unused);

/* For a @menu that is made later than its window, and is not yet realized. */
void rd_os2_dress_menu (GtkMenu *menu);

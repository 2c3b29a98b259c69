/* The About dialog. */
#pragma once

#include <gtk/gtk.h>

#define RD_TYPE_ABOUT (rd_about_get_type ())
G_DECLARE_FINAL_TYPE (RdAbout, rd_about, RD, ABOUT, GtkDialog)

/* The dialog for @parent, which may be NULL, in its look. It destroys itself on closing. */
GtkWindow *rd_about_new (GtkWindow *parent);

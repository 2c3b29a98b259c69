/* What CSS can't do to make GTK's own controls look like GEM's: patterns and pixel pictures. */
#pragma once

#include <gtk/gtk.h>

/* Dresses the menus, icons, sliders and tooltips within @root, and those that come later. */
void rd_puzzle_dress_controls (GtkWidget *root);

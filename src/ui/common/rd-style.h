#pragma once

#include <gtk/gtk.h>

/* Gives @widget the style class @part, and loads the resource PART/style.css if it is not yet in
 * use. That sheet holds for the whole screen, so each of its rules begins with the class. */
void rd_style_apply (GtkWidget *widget, const char *part);

/* The same for the sheet of a look, which yields to a window's own. */
void rd_style_apply_look (GtkWidget *widget, const char *look);

/* Gives @widget the style class @name, or takes it away. */
void rd_style_set_class (GtkWidget *widget, const char *name, gboolean present);

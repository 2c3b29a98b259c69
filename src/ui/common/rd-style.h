#pragma once

#include <gtk/gtk.h>

/* Gives @widget the style class @part, and loads the resource PART/style.css if it is not yet in
 * use. That sheet holds for the whole screen, so each of its rules begins with the class. */
void rd_style_apply (GtkWidget *widget, const char *part);

/* Gives @widget the style class @name, or takes it away. */
void rd_style_set_class (GtkWidget *widget, const char *name, gboolean present);

/* What screen readers are told of the widgets. */
#pragma once

#include <gtk/gtk.h>

/* Spares screen readers the events that tell them nothing: repeats, and those of widgets that are
 * not in their tree, such as two for each widget of a window that has closed. Call it before GTK
 * starts. */
void rd_access_init (void);

/* Add or destroy a @widget with one event, and not one for each widget in it. */
void rd_access_add (GtkContainer *container, GtkWidget *widget);
void rd_access_destroy (GtkWidget *widget);

/* Empties the list store of @view, which would otherwise move its cursor on for each row. */
void rd_access_clear_list (GtkTreeView *view);

/* Set the name of @widget for screen readers, or the text of @label, unless that is no change. */
void rd_access_set_name (gpointer widget, const char *name);
void rd_access_set_text (GtkLabel *label, const char *text);

/* Keeps the text of @widget from being read out with its dialog or panel, as Orca does with labels.
 * It can still be reviewed. */
void rd_access_read_on_request (gpointer widget);

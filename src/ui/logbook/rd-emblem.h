/* The Logbook's pictures. Each is drawn in a square of 100 units. */
#pragma once

#include "rd-game-emblem.h"

#include <gtk/gtk.h>

/* The streak's flame, which is grey unless it is @alight. */
void rd_emblem_draw_flame (cairo_t *cr, gboolean alight);

/* The window's icon: a book with a ribbon. */
void rd_emblem_draw_book (cairo_t *cr);

/* Makes the square the largest that fits in the middle of @widget. */
void rd_emblem_fit (cairo_t *cr, GtkWidget *widget);

/* Draws @emblem in @widget, with round corners. */
void rd_emblem_paint (RdEmblemFunc *emblem, cairo_t *cr, GtkWidget *widget, int day);

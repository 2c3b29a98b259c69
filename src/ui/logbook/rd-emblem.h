/* The Logbook's pictures. Each is drawn in a square of 100 units. */
#pragma once

#include <gtk/gtk.h>

/* A game's emblem, on a ground of its own. @day is that of the daily game to show. */
typedef void (*RdEmblemFunc) (cairo_t *cr, int day);

void rd_emblem_draw_zot (cairo_t *cr, int day);
void rd_emblem_draw_daleks (cairo_t *cr, int day);
void rd_emblem_draw_puzzle (cairo_t *cr, int day);

/* The streak's flame, which is grey unless it is @alight. */
void rd_emblem_draw_flame (cairo_t *cr, gboolean alight);

/* The window's icon: a book with a ribbon. */
void rd_emblem_draw_book (cairo_t *cr);

/* Makes the square the largest that fits in the middle of @widget. */
void rd_emblem_fit (cairo_t *cr, GtkWidget *widget);

/* Draws @emblem in @widget, with round corners. */
void rd_emblem_paint (RdEmblemFunc emblem, cairo_t *cr, GtkWidget *widget, int day);

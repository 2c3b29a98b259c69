/* Finished games in the order in which they were played, with the moving average of the ranked ones
 * and that of the par. A screen reader gets the best, and the average of each of a few periods.
 *
 * ::picked (gint64 id)  The point of that entry was clicked.
 */
#pragma once

#include "rd-presenter.h"

#include <gtk/gtk.h>

#define RD_TYPE_CHART (rd_chart_get_type ())
G_DECLARE_FINAL_TYPE (RdChart, rd_chart, RD, CHART, GtkDrawingArea)

/* Plots @entries, which point to RdEntry and come oldest first, and stars the best. */
void
rd_chart_set_entries (RdChart *self, const RdPlot *plot, guint32 colour, const GPtrArray *entries);

/* Rings the point of entry @id. */
void rd_chart_set_selected (RdChart *self, gint64 id);

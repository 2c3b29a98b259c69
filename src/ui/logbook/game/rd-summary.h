/* What a choice of one game's entries comes to: a row of totals, and a chart with its legend.
 *
 * ::picked (gint64 id)  The point of that entry was clicked.
 * ::plot-chosen ()      Another chart was chosen, so the entries should be shown again.
 */
#pragma once

#include "rd-entry.h"

#include <gtk/gtk.h>

#define RD_TYPE_SUMMARY (rd_summary_get_type ())
G_DECLARE_FINAL_TYPE (RdSummary, rd_summary, RD, SUMMARY, GtkBox)

/* Gives it the charts of @kind. Call it once. */
void rd_summary_set_up (RdSummary *self, const RdGameKind *kind);

/* Sums up @chosen, which point to some of @all the game's RdEntry. @scope, unless it is NULL, names
 * the one variant that they are of. */
void
rd_summary_show (RdSummary *self, const GPtrArray *chosen, const GArray *all, const char *scope);

/* Rings the point of entry @id. */
void rd_summary_set_selected (RdSummary *self, gint64 id);

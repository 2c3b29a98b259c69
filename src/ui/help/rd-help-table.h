/* Fits a table into a width: finds its columns, and where each cell breaks into lines. */
#pragma once

#include "rd-help-page.h"

#include <gtk/gtk.h>

typedef struct
{
  guint n_columns;
  /* A stop at the start of each column. */
  PangoTabArray *tabs;
  /* A PangoLayout for each cell, in reading order. */
  GPtrArray *cells;
} RdHelpTable;

/* Lays out the table whose first cell is block @first of @page, in the fonts of @view. */
RdHelpTable *rd_help_table_new (GtkTextView *view, const RdHelpPage *page, guint first, int width);
void rd_help_table_free (RdHelpTable *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RdHelpTable, rd_help_table_free)

/* A table of a name and two figures to a row. Its rows are one label in a font of fixed pitch, so
 * that new figures send screen readers a few events, and not a few for each cell. */
#pragma once

#include <gtk/gtk.h>

#define RD_TYPE_PUZZLE_TABLE (rd_puzzle_table_get_type ())
G_DECLARE_FINAL_TYPE (RdPuzzleTable, rd_puzzle_table, RD, PUZZLE_TABLE, GtkBox)

/* A visible table under three headings. */
RdPuzzleTable *rd_puzzle_table_new (const char *name, const char *first, const char *second);

/* Adds a row to those that the next rd_puzzle_table_show() puts in place of the present ones. */
void
rd_puzzle_table_add (RdPuzzleTable *self, const char *name, const char *first, const char *second);
void rd_puzzle_table_show (RdPuzzleTable *self);

/* Tables of figures: the records and the averages. */
#pragma once

#include "rd-attempt.h"
#include "rd-puzzle-records.h"
#include "rd-puzzle-table.h"
#include "rd-speed.h"

#include <gtk/gtk.h>

/* The records that @attempt has set. */
RdPuzzleNewRecords rd_puzzle_get_new_records (RdAttempt *attempt);

/* Each record is a button for app.logbook-entry, and is added to @speech with its headings. */
GtkWidget *rd_puzzle_records_table_new (RdPuzzleRecords *records, GString *speech);

/* The figures for the size of the board of @attempt. */
RdSpeed rd_puzzle_reckon_speed (RdAttempt *attempt);

/* An empty table of averages, and its filling. Unless that is to show @all, it leaves out those
 * that have never been reached. */
RdPuzzleTable *rd_puzzle_averages_new (void);
void rd_puzzle_show_averages (RdPuzzleTable *table, const RdSpeed *speed, gboolean all);

/* The buttons Watch, for @watch_action, and Review. */
GtkWidget *rd_puzzle_watch_buttons_new (const char *watch_action);

/* The buttons Show Par and Copy Result. */
GtkWidget *rd_puzzle_par_buttons_new (void);

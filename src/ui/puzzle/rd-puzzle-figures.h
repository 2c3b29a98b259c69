/* Tables of figures: the records, the averages, and the speed solver's panel beside the board. */
#pragma once

#include "rd-attempt.h"
#include "rd-puzzle-records.h"

#include <gtk/gtk.h>

/* The records that @attempt has set. */
RdPuzzleNewRecords rd_puzzle_get_new_records (RdAttempt *attempt);

/* Each record is a button for app.logbook-entry. */
GtkWidget *rd_puzzle_records_table_new (RdPuzzleRecords *records);

/* The averages for the size of the board of @attempt, which it keeps up to date. Unless it is to
 * show @all, it leaves out those that have never been reached. */
GtkWidget *rd_puzzle_averages_new (RdAttempt *attempt, gboolean all);

/* The buttons Watch and Show Par, which activate those actions of "win". */
GtkWidget *rd_puzzle_watch_buttons_new (void);

/* The last solve of @attempt, with the averages. */
GtkWidget *rd_puzzle_speed_panel_new (RdAttempt *attempt);

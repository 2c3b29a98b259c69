/* The middle of the bottom bar: the clicks, what is going on, and the time. */
#pragma once

#include "rd-puzzle-window.h"

#define RD_TYPE_PUZZLE_STATUS (rd_puzzle_status_get_type ())
G_DECLARE_FINAL_TYPE (RdPuzzleStatus, rd_puzzle_status, RD, PUZZLE_STATUS, GtkBox)

/* It keeps itself up to date. Just after a game was given up, it offers win.bring-back. */
GtkWidget *rd_puzzle_status_new (RdPuzzleWindow *window);

/* Says what @advisor is busy with while it has no answer. */
char *rd_puzzle_describe_search (RdPuzzleAdvisor *advisor);

/* The middle of the bottom bar: the clicks, what is going on, and the time. */
#pragma once

#include "rd-game-window.h"
#include "rd-puzzle-autoplay.h"

#define RD_TYPE_PUZZLE_STATUS (rd_puzzle_status_get_type ())
G_DECLARE_FINAL_TYPE (RdPuzzleStatus, rd_puzzle_status, RD, PUZZLE_STATUS, GtkBox)

/* It keeps itself up to date. Just after a game was set aside, it offers win.bring-back. */
GtkWidget *
rd_puzzle_status_new (RdGameWindow *window, RdPuzzleAdvisor *advisor, RdPuzzleAutoplay *autoplay);

/* Has screen readers speak each move, hint and new board. */
#pragma once

#include "rd-game-window.h"
#include "rd-puzzle-autoplay.h"

#define RD_TYPE_PUZZLE_ANNOUNCER (rd_puzzle_announcer_get_type ())
G_DECLARE_FINAL_TYPE (RdPuzzleAnnouncer, rd_puzzle_announcer, RD, PUZZLE_ANNOUNCER, GObject)

/* It speaks through @window. All three must outlive it. */
RdPuzzleAnnouncer *rd_puzzle_announcer_new (RdGameWindow *window,
                                            RdPuzzleAdvisor *advisor,
                                            RdPuzzleAutoplay *autoplay);

/* Answers the keys that ask about the board: Ctrl+Home for all of it, Alt and a digit for a row,
 * and a number for where that tile is. Returns whether @event was one of them. */
gboolean rd_puzzle_announcer_take_key (RdPuzzleAnnouncer *self, const GdkEventKey *event);

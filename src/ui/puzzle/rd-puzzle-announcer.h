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

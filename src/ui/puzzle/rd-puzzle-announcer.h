/* Has screen readers speak each move, hint and new board. */
#pragma once

#include "rd-puzzle-autoplay.h"
#include "rd-window.h"

#define RD_TYPE_PUZZLE_ANNOUNCER (rd_puzzle_announcer_get_type ())
G_DECLARE_FINAL_TYPE (RdPuzzleAnnouncer, rd_puzzle_announcer, RD, PUZZLE_ANNOUNCER, GObject)

/* It speaks through @window. All four must outlive it. */
RdPuzzleAnnouncer *rd_puzzle_announcer_new (RdWindow *window,
                                            RdPuzzleGame *game,
                                            RdPuzzleAdvisor *advisor,
                                            RdPuzzleAutoplay *autoplay);

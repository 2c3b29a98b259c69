/* Solve: follows the advisor's hints at a pace that can be watched.
 *
 * Any move but its own stops it. It emits ::toggled when it starts or stops.
 */
#pragma once

#include "rd-puzzle-advisor.h"

#define RD_TYPE_PUZZLE_AUTOPLAY (rd_puzzle_autoplay_get_type ())
G_DECLARE_FINAL_TYPE (RdPuzzleAutoplay, rd_puzzle_autoplay, RD, PUZZLE_AUTOPLAY, GObject)

RdPuzzleAutoplay *rd_puzzle_autoplay_new (RdPuzzleGame *game, RdPuzzleAdvisor *advisor);

void rd_puzzle_autoplay_start (RdPuzzleAutoplay *self);
void rd_puzzle_autoplay_stop (RdPuzzleAutoplay *self);
gboolean rd_puzzle_autoplay_is_playing (RdPuzzleAutoplay *self);

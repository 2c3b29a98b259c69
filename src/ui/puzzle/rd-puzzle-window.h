/* The Puzzle's window. Its properties :advisor, :autoplay and :clock work on its game. */
#pragma once

#include "rd-review-window.h"

#define RD_TYPE_PUZZLE_WINDOW (rd_puzzle_window_get_type ())
G_DECLARE_FINAL_TYPE (RdPuzzleWindow, rd_puzzle_window, RD, PUZZLE_WINDOW, RdReviewWindow)

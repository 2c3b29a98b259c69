/* The Puzzle's sentences, for the screen and for the ear. Each function returns a new string, and
 * numbers rows and columns from 1 in it. */
#pragma once

#include "rd-puzzle-aim.h"

/* "Row 2, column 3", for a cell. */
char *rd_puzzle_describe_place (int size, int cell);

/* Where a tile or the hole is: "7 is in row 2, column 3." */
char *rd_puzzle_describe_tile (const RdPuzzleBoard *board, int tile);

/* "Row 1: 1, hole, 3.", for @row 0; and the same for all the rows. */
char *rd_puzzle_describe_row (const RdPuzzleBoard *board, int row);
char *rd_puzzle_describe_board (const RdPuzzleBoard *board);

/* A board that has just been dealt, or has come back after some @clicks. */
char *rd_puzzle_describe_start (const RdPuzzleBoard *board, guint clicks);

/* "12 clicks in 0:45." and "80 tiles, 7.91 a second". */
char *rd_puzzle_describe_progress (guint clicks, const char *clock);
char *rd_puzzle_describe_rate (int tiles, double rate);

/* The slide that has brought the hole from the cell @from: "2, 6 slid up; hole in row 3, column 2."
 */
char *rd_puzzle_describe_slide (const RdPuzzleBoard *board, int from);

/* Why an arrow slides nothing, and why a click on @tile does not. */
char *rd_puzzle_describe_blocked_arrow (RdPuzzleDirection direction);
char *rd_puzzle_describe_blocked_click (int tile);

/* What to click, and what that slides. */
char *rd_puzzle_describe_hint (const RdPuzzleBoard *board, int tile);

/* The tutor's sentence, and for the ear the two places that it marks. */
char *rd_puzzle_describe_aim (const RdPuzzleAim *aim);
char *rd_puzzle_describe_marks (const RdPuzzleAim *aim, const RdPuzzleBoard *board);

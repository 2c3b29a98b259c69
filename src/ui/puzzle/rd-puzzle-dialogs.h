/* What the Puzzle's alerts say. Each function shows one over @window and returns at once. */
#pragma once

#include "rd-puzzle-advisor.h"
#include "rd-puzzle-records.h"
#include "rd-window.h"

/* The lines that tell how @game was solved. */
GStrv rd_puzzle_describe_solve (RdPuzzleGame *game, RdPuzzleNewRecords broken);

/* The result of the game that has just been won, with the par once @advisor has it. */
void rd_puzzle_show_solved (RdWindow *window, RdPuzzleAdvisor *advisor, RdPuzzleNewRecords broken);
void rd_puzzle_show_records (RdWindow *window, RdPuzzleRecords *records);
void rd_puzzle_show_paste_refusal (RdWindow *window, const char *reason);

/* Asks whether the game may become practice, and if so activates win.ACTION. @verb is the button.
 */
void rd_puzzle_ask_about_practice (RdWindow *window, const char *action, const char *verb);

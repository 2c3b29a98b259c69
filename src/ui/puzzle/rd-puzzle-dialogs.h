/* What the Puzzle's alerts say. Each function shows one over @window and returns at once. */
#pragma once

#include "rd-game-window.h"
#include "rd-puzzle-records.h"

/* Speaks the result and the averages, for a speed solver, who gets no alert. */
void rd_puzzle_announce_solved (RdGameWindow *window);

/* The result of the game that has just been won, with the par once that is known. */
void rd_puzzle_show_solved (RdWindow *window);
void rd_puzzle_show_records (RdWindow *window, RdPuzzleRecords *records);

/* The window's RdGameWindowClass.ask. */
GtkDialog *rd_puzzle_ask (RdGameWindow *window,
                          const char *heading,
                          const char *text,
                          const char *verb,
                          const char *page);

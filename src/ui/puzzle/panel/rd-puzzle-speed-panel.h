/* The speed solver's figures for the size that is being played: the last solve row by row, the
 * averages and the last twelve times. All come from the logbook, and so outlast the next scramble.
 */
#pragma once

#include "rd-game-window.h"
#include "rd-puzzle-panel.h"

#define RD_TYPE_PUZZLE_SPEED_PANEL (rd_puzzle_speed_panel_get_type ())
G_DECLARE_FINAL_TYPE (
    RdPuzzleSpeedPanel, rd_puzzle_speed_panel, RD, PUZZLE_SPEED_PANEL, RdPuzzlePanel)

GtkWidget *rd_puzzle_speed_panel_new (RdGameWindow *window);

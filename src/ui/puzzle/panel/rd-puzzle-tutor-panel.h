/* The tutor's sentence, beside the board. */
#pragma once

#include "rd-puzzle-advisor.h"
#include "rd-puzzle-panel.h"

#define RD_TYPE_PUZZLE_TUTOR_PANEL (rd_puzzle_tutor_panel_get_type ())
G_DECLARE_FINAL_TYPE (
    RdPuzzleTutorPanel, rd_puzzle_tutor_panel, RD, PUZZLE_TUTOR_PANEL, RdPuzzlePanel)

/* It follows the aim of @advisor. */
GtkWidget *rd_puzzle_tutor_panel_new (RdPuzzleAdvisor *advisor);

/* The windows of the table of games. */
#pragma once

#include "rd-game-emblem.h"
#include "rd-game-kind.h"

/* The RdGameWindow in which @kind is played. */
GType rd_get_window_type (const RdGameKind *kind);

/* Their emblems, in the order of the table. */
extern RdEmblemFunc *const rd_game_emblems[RD_N_KINDS];

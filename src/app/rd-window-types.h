/* The windows of the table of games. */
#pragma once

#include "rd-game-kind.h"

/* The RdGameWindow in which @kind is played. */
GType rd_get_window_type (const RdGameKind *kind);

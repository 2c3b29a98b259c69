#include "rd-game-kind.h"

#define ROW(game, window) &rd_##game##_kind,

const RdGameKind *const rd_game_kinds[RD_N_KINDS] = { RD_FOR_EACH_GAME (ROW) };

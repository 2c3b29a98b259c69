#include "rd-window-types.h"

#define DECLARE(game, window) GType rd_##window##_window_get_type (void);
#define ROW(game, window) rd_##window##_window_get_type,
#define EMBLEM(game, window) rd_##game##_draw_emblem,

RD_FOR_EACH_GAME (DECLARE)

RdEmblemFunc *const rd_game_emblems[RD_N_KINDS] = { RD_FOR_EACH_GAME (EMBLEM) };

GType
rd_get_window_type (const RdGameKind *kind)
{
  static GType (*const getters[RD_N_KINDS]) (void) = { RD_FOR_EACH_GAME (ROW) };

  return getters[rd_game_kind_get_index (kind)]();
}

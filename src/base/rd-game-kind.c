#include "rd-game-kind.h"

const RdGameKind *
rd_game_kind_find (const char *name)
{
  for (int i = 0; i < RD_N_KINDS; i++)
    if (g_ascii_strcasecmp (name, rd_game_kinds[i]->name) == 0)
      return rd_game_kinds[i];
  return NULL;
}

const RdGameKind *
rd_game_kind_of (RdGame *game)
{
  return rd_game_kind_find (rd_saveable_get_kind (RD_SAVEABLE (game)));
}

int
rd_game_kind_get_index (const RdGameKind *self)
{
  int index = 0;

  while (index < RD_N_KINDS - 1 && rd_game_kinds[index] != self)
    index++;
  return index;
}

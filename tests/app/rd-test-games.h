/* Cases that are run once for each game. */
#pragma once

#include "rd-game-kind.h"

/* Adds @test as /@suite/GAME/@name for each game. Its data is the game's row of the array @rows,
 * which is in the order of the table of games. */
#define rd_test_add_for_each_game(suite, name, rows, test)                                         \
  rd_test_add_rows (suite, name, rows, sizeof *(rows), test)

static inline void
rd_test_add_rows (
    const char *suite, const char *name, gconstpointer rows, gsize row_size, GTestDataFunc test)
{
  for (gsize i = 0; i < RD_N_KINDS; i++)
    {
      g_autofree char *path = g_strjoin ("/", "", suite, rd_game_kinds[i]->name, name, NULL);

      g_test_add_data_func (path, (const char *) rows + i * row_size, test);
    }
}

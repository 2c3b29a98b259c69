#include "rd-daleks-milestones.h"

#define GROUP "Milestone %u"
/* More than a saved game can reach, and too little to overflow in one. */
#define MAX_LEVEL (G_MAXINT / 8)
#define MAX_SCORE (G_MAXINT / 2)

static void
save_set (RdFields *fields, const char *key, const RdDaleksSet *set)
{
  const int count = rd_daleks_set_count (set);
  int indices[RD_DALEKS_N_SQUARES];

  for (int i = 0; i < count; i++)
    indices[i] = rd_daleks_square_to_index (rd_daleks_set_nth (set, i));
  rd_fields_set_ints (fields, key, indices, count);
}

void
rd_daleks_milestones_save (const GArray *milestones, RdFields *fields)
{
  for (guint i = 0; i < milestones->len; i++)
    {
      const RdDaleksState *state = &g_array_index (milestones, RdDaleksState, i);

      rd_fields_enter (fields, GROUP, i + 1);
      rd_fields_set_int (fields, "level", state->level);
      rd_fields_set_int (fields, "score", state->score);
      rd_fields_set_int (fields, "random-high", (guint32) (state->random.state >> 32));
      rd_fields_set_int (fields, "random-low", (guint32) state->random.state);
      rd_fields_set_boolean (fields, "screwdriver", state->board.screwdriver);
      rd_fields_set_int (fields, "player", rd_daleks_square_to_index (state->board.player));
      save_set (fields, "daleks", &state->board.daleks);
      save_set (fields, "heaps", &state->board.heaps);
    }
}

/* Reads at most @most squares into @set, none of which is @taken yet, and returns their count. */
static int
load_set (RdFields *fields, const char *key, int most, RdDaleksSet *taken, RdDaleksSet *set)
{
  int indices[RD_DALEKS_N_SQUARES];
  const int count =
      (int) rd_fields_get_ints (fields, key, 0, RD_DALEKS_N_SQUARES - 1, indices, most);

  for (int i = 0; i < count; i++)
    {
      const RdDaleksSquare square = rd_daleks_square_from_index (indices[i]);

      rd_fields_require (fields, !rd_daleks_set_has (taken, square), key);
      rd_daleks_set_add (taken, square);
      rd_daleks_set_add (set, square);
    }
  return count;
}

void
rd_daleks_milestones_load (GArray *milestones, RdFields *fields, const RdDaleksState *game)
{
  while (rd_fields_ok (fields) && rd_fields_enter (fields, GROUP, milestones->len + 1))
    {
      RdDaleksState state = { .number = game->number, .randomness = game->randomness };
      RdDaleksBoard *board = &state.board;
      RdDaleksSet taken = { 0 };

      state.level = rd_fields_get_int (fields, "level", 0, MAX_LEVEL);
      state.score = rd_fields_get_int (fields, "score", 0, MAX_SCORE);
      state.random.state = (guint64) rd_fields_get_int64 (fields, "random-high", 0, G_MAXUINT32)
                           << 32;
      state.random.state |= rd_fields_get_int64 (fields, "random-low", 0, G_MAXUINT32);
      board->screwdriver = rd_fields_get_boolean (fields, "screwdriver");
      board->player = rd_daleks_square_from_index (
          rd_fields_get_int (fields, "player", 0, RD_DALEKS_N_SQUARES - 1));
      rd_daleks_set_add (&taken, board->player);
      board->n_daleks = load_set (fields, "daleks", RD_DALEKS_MAX_DALEKS, &taken, &board->daleks);
      board->n_heaps = load_set (fields, "heaps", RD_DALEKS_MAX_DALEKS / 2, &taken, &board->heaps);
      rd_fields_require (fields, board->n_daleks > 0, "daleks");
      g_array_append_val (milestones, state);
    }
}

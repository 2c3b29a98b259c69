#include "rd-entry.h"

#include "rd-code.h"

#include <string.h>

RdEntry
rd_entry_from_game (RdGame *game, const RdResult *result)
{
  RdEntry entry = {
    .kind = rd_game_kind_of (game),
    .result = *result,
    .can_continue = result->outcome == RD_OUTCOME_GIVEN_UP,
  };

  const RdFigures figures = entry.kind->measure (game);

  entry.variant = figures.variant;
  entry.milliseconds = figures.milliseconds;
  entry.tiles = figures.tiles;
  if (entry.kind->is_race)
    g_object_get (game, "par", &entry.par, NULL);
  return entry;
}

RdEntryDetails *
rd_entry_details_from_game (RdGame *game, const RdResult *result)
{
  RdEntryDetails *self = rd_entry_details_new ();
  g_autoptr (RdCode) code = rd_code_from_game (game);

  self->code = rd_code_format (code);
  self->saved = result->outcome == RD_OUTCOME_GIVEN_UP ? rd_saveable_to_text (RD_SAVEABLE (game))
                                                       : g_strdup ("");
  if (code->kind->is_race)
    {
      g_autoptr (GArray) times = NULL;

      g_object_get (game, "times", &times, NULL);
      g_array_append_vals (self->times, times->data, times->len);
    }
  return self;
}

guint
rd_entries_search (const GArray *entries, gint64 id)
{
  guint low = 0;

  for (guint high = entries->len; low < high;)
    {
      const guint middle = low + (high - low) / 2;

      if (g_array_index (entries, RdEntry, middle).id < id)
        low = middle + 1;
      else
        high = middle;
    }
  return low;
}

gint64
rd_entry_get_figure (const RdEntry *self)
{
  return self->kind->is_race ? self->milliseconds : self->result.score;
}

gboolean
rd_entry_has_figure (const RdEntry *self)
{
  return self->result.outcome == RD_OUTCOME_WON || !self->kind->can_be_won;
}

RdEntryDetails *
rd_entry_details_new (void)
{
  RdEntryDetails *self = g_atomic_rc_box_new0 (RdEntryDetails);

  self->times = g_array_new (FALSE, FALSE, sizeof (guint32));
  return self;
}

RdEntryDetails *
rd_entry_details_ref (RdEntryDetails *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_details (gpointer data)
{
  RdEntryDetails *self = data;

  g_free (self->code);
  g_array_unref (self->times);
  g_free (self->saved);
}

void
rd_entry_details_unref (RdEntryDetails *self)
{
  g_atomic_rc_box_release_full (self, clear_details);
}

#include "rd-entry.h"

gboolean
rd_entry_is_finished (const RdEntry *self)
{
  return self->result.outcome == RD_OUTCOME_WON || self->result.outcome == RD_OUTCOME_LOST;
}

gint64
rd_entry_get_figure (const RdEntry *self)
{
  return self->kind->is_race ? self->milliseconds : self->result.score;
}

gboolean
rd_entry_has_figure (const RdEntry *self)
{
  return self->result.outcome == (self->kind->can_be_won ? RD_OUTCOME_WON : RD_OUTCOME_LOST);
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

RdEntryDetails *
rd_entry_details_new (char *code, GArray *times, char *saved)
{
  RdEntryDetails *self = g_atomic_rc_box_new (RdEntryDetails);

  self->code = code;
  self->times = times;
  self->saved = saved;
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
  g_clear_pointer (&self->times, g_array_unref);
  g_free (self->saved);
}

void
rd_entry_details_unref (RdEntryDetails *self)
{
  g_atomic_rc_box_release_full (self, clear_details);
}

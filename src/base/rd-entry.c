#include "rd-entry.h"

gboolean
rd_entry_is_finished (const RdEntry *self)
{
  return self->result.outcome == RD_OUTCOME_WON || self->result.outcome == RD_OUTCOME_LOST;
}

RdOutcome
rd_entry_get_goal (const RdEntry *self)
{
  return self->kind->can_be_won ? RD_OUTCOME_WON : RD_OUTCOME_LOST;
}

gboolean
rd_entry_reached_goal (const RdEntry *self)
{
  return self->result.outcome == rd_entry_get_goal (self);
}

static void
clear_entry (gpointer entry)
{
  rd_entry_details_unref (((RdEntry *) entry)->details);
}

GArray *
rd_entries_new (guint room)
{
  GArray *entries = g_array_sized_new (FALSE, FALSE, sizeof (RdEntry), room);

  g_array_set_clear_func (entries, clear_entry);
  return entries;
}

void
rd_entries_append (GArray *entries, const RdEntry *entry)
{
  rd_entry_details_ref (entry->details);
  g_array_append_vals (entries, entry, 1);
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

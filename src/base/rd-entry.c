#include "rd-entry.h"

#include <string.h>

/* A pause is packed seven bits to a byte, the lowest first. The eighth says that more follow. */
#define PAUSE_BITS 7
#define MORE_FOLLOW 0x80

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

static void
pack_times (GString *bytes, const GArray *times)
{
  guint32 clock = 0;

  for (guint i = 0; i < times->len; i++)
    {
      guint32 pause = g_array_index (times, guint32, i) - clock;

      for (clock += pause; pause >= MORE_FOLLOW; pause >>= PAUSE_BITS)
        g_string_append_c (bytes, (char) (pause | MORE_FOLLOW));
      g_string_append_c (bytes, (char) pause);
    }
}

GArray *
rd_entry_details_get_times (const RdEntryDetails *self)
{
  if (self->n_times == 0)
    return NULL;

  GArray *times = g_array_sized_new (FALSE, FALSE, sizeof (guint32), self->n_times);
  guint32 clock = 0;
  int shift = 0;

  for (const guint8 *byte = self->bytes; times->len < self->n_times; byte++)
    {
      clock += (guint32) (*byte & ~MORE_FOLLOW) << shift;
      shift = (*byte & MORE_FOLLOW) != 0 ? shift + PAUSE_BITS : 0;
      if (shift == 0)
        g_array_append_val (times, clock);
    }
  return times;
}

RdEntryDetails *
rd_entry_details_new (char *code, GArray *times, char *saved)
{
  g_autoptr (GString) bytes = g_string_new (NULL);

  if (times != NULL)
    pack_times (bytes, times);

  const gsize code_at = bytes->len;
  const gsize saved_at = g_string_append_c (g_string_append (bytes, code), '\0')->len;

  g_string_append (bytes, saved != NULL ? saved : "");

  RdEntryDetails *self = g_malloc (sizeof *self + bytes->len + 1);

  memcpy (self->bytes, bytes->str, bytes->len + 1);
  self->code = (char *) self->bytes + code_at;
  self->saved = saved != NULL ? (char *) self->bytes + saved_at : NULL;
  self->n_times = times != NULL ? times->len : 0;
  g_atomic_ref_count_init (&self->references);
  g_free (code);
  g_clear_pointer (&times, g_array_unref);
  g_free (saved);
  return self;
}

RdEntryDetails *
rd_entry_details_ref (RdEntryDetails *self)
{
  g_atomic_ref_count_inc (&self->references);
  return self;
}

void
rd_entry_details_unref (RdEntryDetails *self)
{
  if (g_atomic_ref_count_dec (&self->references))
    g_free (self);
}

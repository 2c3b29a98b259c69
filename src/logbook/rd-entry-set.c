#include "rd-entry-set.h"

static const RdEntry *
get_entry (const GArray *entries, guint index)
{
  return index < entries->len ? &g_array_index (entries, RdEntry, index) : NULL;
}

RdEntrySet *
rd_entry_set_new (void)
{
  RdEntrySet *self = g_new (RdEntrySet, 1);

  for (int i = 0; i < RD_N_KINDS; i++)
    {
      self->entries[i] = rd_entries_new (0);
      self->claims[i] = g_hash_table_new_full (NULL, NULL, NULL, g_free);
    }
  return self;
}

void
rd_entry_set_free (RdEntrySet *self)
{
  for (int i = 0; i < RD_N_KINDS; i++)
    {
      g_array_unref (self->entries[i]);
      g_hash_table_unref (self->claims[i]);
    }
  g_free (self);
}

gboolean
rd_entry_set_is_empty (const RdEntrySet *self)
{
  for (int i = 0; i < RD_N_KINDS; i++)
    if (self->entries[i]->len > 0 || g_hash_table_size (self->claims[i]) > 0)
      return FALSE;
  return TRUE;
}

const RdEntry *
rd_entry_set_find (const RdEntrySet *self, gint64 id)
{
  for (int i = 0; i < RD_N_KINDS; i++)
    {
      const RdEntry *entry = get_entry (self->entries[i], rd_entries_search (self->entries[i], id));

      if (entry != NULL && entry->id == id)
        return entry;
    }
  return NULL;
}

void
rd_entry_set_put (RdEntrySet *self, const RdEntry *entry)
{
  GArray *entries = self->entries[rd_game_kind_get_index (entry->kind)];
  const RdEntry copy = *entry;
  const guint index = rd_entries_search (entries, copy.id);
  const RdEntry *old = get_entry (entries, index);

  rd_entry_details_ref (copy.details);
  if (old != NULL && old->id == copy.id)
    g_array_remove_index (entries, index);
  g_array_insert_val (entries, index, copy);
  if (copy.day != 0)
    rd_entry_set_claim (self, copy.kind, copy.day, copy.id);
}

void
rd_entry_set_remove (RdEntrySet *self, gint64 id)
{
  const RdEntry *entry = rd_entry_set_find (self, id);
  GArray *entries = entry != NULL ? self->entries[rd_game_kind_get_index (entry->kind)] : NULL;

  if (entries != NULL)
    g_array_remove_index (entries, rd_entries_search (entries, id));
}

gint64
rd_entry_set_get_claim (const RdEntrySet *self, const RdGameKind *kind, int day)
{
  const gint64 *claim =
      g_hash_table_lookup (self->claims[rd_game_kind_get_index (kind)], GINT_TO_POINTER (day));

  return claim != NULL ? *claim : RD_DAY_OPEN;
}

static gboolean
is_better_claim (gint64 claim, gint64 other)
{
  return other <= RD_DAY_SEEN ? claim > other : claim > RD_DAY_SEEN && claim < other;
}

void
rd_entry_set_claim (RdEntrySet *self, const RdGameKind *kind, int day, gint64 claim)
{
  if (is_better_claim (claim, rd_entry_set_get_claim (self, kind, day)))
    g_hash_table_insert (self->claims[rd_game_kind_get_index (kind)], GINT_TO_POINTER (day),
                         g_memdup2 (&claim, sizeof claim));
}

/* Gives @target the claims of @source that are better than those of @rival. */
static void
copy_claims (RdEntrySet *target, const RdEntrySet *source, const RdEntrySet *rival)
{
  GHashTableIter iter;
  gpointer day;
  gpointer value;

  for (int i = 0; i < RD_N_KINDS; i++)
    for (g_hash_table_iter_init (&iter, source->claims[i]);
         g_hash_table_iter_next (&iter, &day, &value);)
      {
        const RdGameKind *kind = rd_game_kinds[i];
        const gint64 claim = *(const gint64 *) value;

        if (is_better_claim (claim, rd_entry_set_get_claim (rival, kind, GPOINTER_TO_INT (day))))
          rd_entry_set_claim (target, kind, GPOINTER_TO_INT (day), claim);
      }
}

/* Of two states of one attempt. Nothing takes an end back. */
static gboolean
is_newer (const RdEntry *entry, const RdEntry *other)
{
  if (rd_entry_is_finished (entry) != rd_entry_is_finished (other))
    return rd_entry_is_finished (entry);
  return entry->updated > other->updated;
}

/* Walks along both lists, and returns what @news adds to @base, with the rest of @base or not. */
static GArray *
combine (const GArray *news, const GArray *base, gboolean with_base)
{
  GArray *result = rd_entries_new (with_base ? MAX (news->len, base->len) : 0);

  for (guint n = 0, b = 0; n < news->len || (with_base && b < base->len);)
    {
      const RdEntry *new = get_entry (news, n);
      const RdEntry *old = get_entry (base, b);
      const gint64 order = new == NULL ? 1 : old == NULL ? -1 : new->id - old->id;

      if (order < 0 || (order == 0 && is_newer (new, old)))
        rd_entries_append (result, new);
      else if (with_base)
        rd_entries_append (result, old);
      n += order <= 0;
      b += order >= 0;
    }
  return result;
}

static void
replace (GArray **entries, GArray *others)
{
  g_array_unref (*entries);
  *entries = others;
}

RdEntrySet *
rd_entry_set_subtract (const RdEntrySet *self, const RdEntrySet *other)
{
  RdEntrySet *news = rd_entry_set_new ();

  for (int i = 0; i < RD_N_KINDS; i++)
    replace (&news->entries[i], combine (self->entries[i], other->entries[i], FALSE));
  copy_claims (news, self, other);
  return news;
}

void
rd_entry_set_merge (RdEntrySet *self, const RdEntrySet *other)
{
  for (int i = 0; i < RD_N_KINDS; i++)
    replace (&self->entries[i], combine (other->entries[i], self->entries[i], TRUE));
  copy_claims (self, other, self);
}

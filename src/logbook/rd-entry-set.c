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

static void
copy_claims (RdEntrySet *self, const RdEntrySet *source, int kind)
{
  GHashTableIter iter;
  gpointer day;
  gpointer claim;

  for (g_hash_table_iter_init (&iter, source->claims[kind]);
       g_hash_table_iter_next (&iter, &day, &claim);)
    rd_entry_set_claim (self, rd_game_kinds[kind], GPOINTER_TO_INT (day), *(const gint64 *) claim);
}

RdEntrySet *
rd_entry_set_copy (const RdEntrySet *self)
{
  RdEntrySet *copy = rd_entry_set_new ();

  for (int kind = 0; kind < RD_N_KINDS; kind++)
    {
      for (guint i = 0; i < self->entries[kind]->len; i++)
        rd_entries_append (copy->entries[kind], get_entry (self->entries[kind], i));
      copy_claims (copy, self, kind);
    }
  return copy;
}

/* Of two states of one attempt. Nothing takes an end back. */
static gboolean
is_newer (const RdEntry *entry, const RdEntry *other)
{
  if (rd_entry_is_finished (entry) != rd_entry_is_finished (other))
    return rd_entry_is_finished (entry);
  return entry->updated > other->updated;
}

/* Leaves in @entries those that @others lacks or has an older state of. */
static void
keep_news (GArray *entries, const GArray *others)
{
  RdEntry *all = (RdEntry *) entries->data;
  guint kept = 0;

  for (guint i = 0, o = 0; i < entries->len; i++)
    {
      const RdEntry entry = all[i];
      const RdEntry *other;

      while ((other = get_entry (others, o)) != NULL && other->id < entry.id)
        o++;
      if (other != NULL && other->id == entry.id && !is_newer (&entry, other))
        continue;
      /* The rest gather at the end, which is cleared. */
      all[i] = all[kept];
      all[kept++] = entry;
    }
  g_array_set_size (entries, kept);
}

static gboolean
is_no_better (gpointer day, gpointer claim, gpointer others)
{
  const gint64 *other = g_hash_table_lookup (others, day);

  return other != NULL && !is_better_claim (*(const gint64 *) claim, *other);
}

void
rd_entry_set_subtract (RdEntrySet *self, const RdEntrySet *other)
{
  for (int kind = 0; kind < RD_N_KINDS; kind++)
    {
      keep_news (self->entries[kind], other->entries[kind]);
      g_hash_table_foreach_remove (self->claims[kind], is_no_better, other->claims[kind]);
    }
}

/* Moves the entries of the shorter array into the longer, which it returns, and frees the shorter.
 * They have no id in common. */
static GArray *
interleave (GArray *a, GArray *b)
{
  GArray *longer = a->len >= b->len ? a : b;
  g_autoptr (GArray) shorter = longer == a ? b : a;
  guint l = longer->len;

  g_array_set_clear_func (shorter, NULL);
  g_array_set_size (longer, l + shorter->len);
  for (guint s = shorter->len; s > 0;)
    {
      RdEntry *place = &g_array_index (longer, RdEntry, l + s - 1);

      *place = l > 0 && get_entry (longer, l - 1)->id > get_entry (shorter, s - 1)->id
                   ? *get_entry (longer, --l)
                   : *get_entry (shorter, --s);
    }
  return longer;
}

void
rd_entry_set_merge (RdEntrySet *self, RdEntrySet *other)
{
  for (int kind = 0; kind < RD_N_KINDS; kind++)
    {
      keep_news (other->entries[kind], self->entries[kind]);
      keep_news (self->entries[kind], other->entries[kind]);
      self->entries[kind] = interleave (self->entries[kind], other->entries[kind]);
      other->entries[kind] = rd_entries_new (0);
      copy_claims (self, other, kind);
    }
  rd_entry_set_free (other);
}

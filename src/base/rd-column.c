#include "rd-column.h"

#include <glib/gi18n.h>

static char *
format_count (gint64 value)
{
  return g_strdup_printf ("%" G_GINT64_FORMAT, value);
}

const RdUnit rd_unit_count = { format_count, format_count };

char *
rd_format_entry_day (gint64 id)
{
  g_autoptr (GDateTime) time = g_date_time_new_from_unix_local (id / G_USEC_PER_SEC);

  /* Translators: a date, for g_date_time_format(). xgettext:no-c-format */
  return g_date_time_format (time, _ ("%-d %b %Y"));
}

static gint64
get_id (const RdEntry *entry)
{
  return entry->id;
}

static char *
describe_date (const RdEntry *entry)
{
  g_autoptr (GDateTime) time = g_date_time_new_from_unix_local (entry->id / G_USEC_PER_SEC);
  g_autofree char *day = rd_format_entry_day (entry->id);

  return g_strdup_printf ("%s, %02d:%02d", day, g_date_time_get_hour (time),
                          g_date_time_get_minute (time));
}

const RdColumn rd_column_date = {
  N_ ("Date"), 18, RD_MOST_FIRST, get_id, .describe = describe_date, .is_self_evident = TRUE,
};

static gint64
get_standing (const RdEntry *entry)
{
  return 2 * entry->practice + (entry->day == 0);
}

static char *
describe_standing (const RdEntry *entry)
{
  if (entry->day != 0)
    return g_strdup (entry->practice ? _ ("Daily, practice") : _ ("Daily"));
  return g_strdup (entry->practice ? _ ("Practice") : _ ("Ranked"));
}

const RdColumn rd_column_standing = {
  N_ ("Standing"),         15, RD_LEAST_FIRST, get_standing, NULL, describe_standing,
  .is_self_evident = TRUE,
};

static gint64
get_level (const RdEntry *entry)
{
  return entry->result.level;
}

const RdColumn rd_column_level = { N_ ("Level"), 3, RD_MOST_FIRST, get_level, &rd_unit_count };

static gint64
get_moves (const RdEntry *entry)
{
  return entry->result.moves;
}

const RdColumn rd_column_moves = { N_ ("Moves"), 6, RD_MOST_FIRST, get_moves, &rd_unit_count };

static char *
describe_name (const RdEntry *entry)
{
  return g_strdup (entry->name);
}

const RdColumn rd_column_name = { N_ ("Name"), 11, RD_LEAST_FIRST, .describe = describe_name };

/* The par of an unfinished game would be help, and that of an advisor who failed is no number. */
static gint64
get_par (const RdEntry *entry)
{
  return rd_entry_is_finished (entry) && entry->par.outcome == rd_entry_get_goal (entry)
             ? entry->par.score
             : RD_NO_VALUE;
}

const RdColumn rd_column_par = { N_ ("Par"), 5, RD_MOST_FIRST, get_par, &rd_unit_count };

gint64
rd_entry_get_score (const RdEntry *entry)
{
  return entry->result.score;
}

gint64
rd_entry_get_variant (const RdEntry *entry)
{
  return entry->variant;
}

char *
rd_column_format (const RdColumn *self, const RdEntry *entry)
{
  if (self->unit == NULL)
    return self->describe (entry);

  const gint64 value = self->get (entry);

  return value != RD_NO_VALUE ? self->unit->format (value) : NULL;
}

const RdEntry *
rd_column_find_best (const RdColumn *self, const GPtrArray *entries)
{
  const RdEntry *best = NULL;
  gint64 record = 0;

  for (guint i = 0; i < entries->len; i++)
    {
      const RdEntry *entry = entries->pdata[i];
      const gint64 value =
          !entry->practice && rd_entry_reached_goal (entry) ? self->get (entry) : RD_NO_VALUE;

      if (value != RD_NO_VALUE &&
          (best == NULL || (self->order == RD_MOST_FIRST ? value > record : value < record)))
        {
          best = entry;
          record = value;
        }
    }
  return best;
}

/* Sorting */

typedef struct
{
  gint64 value;
  guint index;
  guint tier; /* 1 for a value that does not compare, and 2 for none */
} Key;

static int
compare_keys (gconstpointer a, gconstpointer b)
{
  const Key *first = a;
  const Key *second = b;

  if (first->tier != second->tier)
    return (int) first->tier - (int) second->tier;
  return (first->value > second->value) - (first->value < second->value);
}

/* From each name to its place in the alphabet. Collating is slow, but there are few names. */
static GHashTable *
rank_names (const GPtrArray *entries)
{
  GHashTable *ranks = g_hash_table_new (NULL, NULL);
  int rank = 0;

  for (guint i = 0; i < entries->len; i++)
    g_hash_table_add (ranks, (gpointer) ((const RdEntry *) entries->pdata[i])->name);
  g_hash_table_remove (ranks, NULL);

  g_autoptr (GList) names =
      g_list_sort (g_hash_table_get_keys (ranks), (GCompareFunc) g_utf8_collate);

  for (const GList *name = names; name != NULL; name = name->next)
    g_hash_table_insert (ranks, name->data, GINT_TO_POINTER (++rank));
  return ranks;
}

static gint64
get_rank (GHashTable *ranks, const char *name)
{
  return name != NULL ? GPOINTER_TO_INT (g_hash_table_lookup (ranks, name)) : RD_NO_VALUE;
}

GPtrArray *
rd_column_sort (const RdColumn *self, RdOrder order, const GPtrArray *entries)
{
  GPtrArray *sorted = g_ptr_array_sized_new (entries->len);
  g_autoptr (GHashTable) ranks = self->get == NULL ? rank_names (entries) : NULL;
  g_autoptr (GArray) keys = g_array_sized_new (FALSE, FALSE, sizeof (Key), entries->len);

  g_array_set_size (keys, entries->len);
  for (guint i = 0; i < entries->len; i++)
    {
      const guint index = order == RD_LEAST_FIRST ? i : entries->len - 1 - i;
      const RdEntry *entry = entries->pdata[index];
      const gint64 value = self->get != NULL ? self->get (entry) : get_rank (ranks, entry->name);

      g_array_index (keys, Key, i) =
          value == RD_NO_VALUE ? (Key){ 0, index, 2 }
                               : (Key){ order == RD_LEAST_FIRST ? value : -value, index,
                                        self->compares != NULL && !self->compares (entry) };
    }
  /* The sort is stable, and the keys are in the order of their dates. */
  if (self != &rd_column_date)
    g_array_sort (keys, compare_keys);

  for (guint i = 0; i < keys->len; i++)
    g_ptr_array_add (sorted, entries->pdata[g_array_index (keys, Key, i).index]);
  return sorted;
}

#include "rd-score-table.h"

#include "rd-clock.h"
#include "rd-entry.h"

#include <string.h>

#define LATEST_DATE (RD_LAST_MOMENT / G_USEC_PER_SEC)
/* In version 1, only its date led from a score to its entry, which was dated just after it. */
#define VERSION_1_LAG_SECONDS 2

struct _RdScoreTable
{
  GObject parent_instance;

  const char *kind;
  const RdScoreColumn *columns;
  guint n_columns;

  RdScore scores[RD_SCORE_TABLE_SIZE];
  guint count;
};

static void saveable_init (RdSaveableInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (RdScoreTable,
                               rd_score_table,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (RD_TYPE_SAVEABLE, saveable_init))

static guint changed_signal;

static gboolean
beats (const RdScoreTable *self, const RdScore *score, const RdScore *other)
{
  for (guint i = 0; i < self->n_columns; i++)
    if (self->columns[i].order != RD_SCORE_UNRANKED && score->values[i] != other->values[i])
      return (score->values[i] > other->values[i]) ==
             (self->columns[i].order == RD_SCORE_HIGH_FIRST);
  return FALSE;
}

static void
set_name (RdScore *score, const char *name)
{
  g_autofree char *valid = g_utf8_make_valid (name != NULL ? name : "", -1);

  g_utf8_strncpy (score->name, valid, RD_SCORE_MAX_NAME_CHARS);
}

static void
changed (RdScoreTable *self)
{
  rd_saveable_changed (RD_SAVEABLE (self));
  g_signal_emit (self, changed_signal, 0);
}

guint
rd_score_table_get_count (RdScoreTable *self)
{
  return self->count;
}

const RdScore *
rd_score_table_get (RdScoreTable *self, guint rank)
{
  g_assert (rank < self->count);

  return &self->scores[rank];
}

int
rd_score_table_find (RdScoreTable *self, gint64 attempt)
{
  for (guint rank = 0; attempt != 0 && rank < self->count; rank++)
    if (self->scores[rank].attempt == attempt)
      return (int) rank;
  return -1;
}

void
rd_score_table_add (RdScoreTable *self, const gint64 *values, gint64 attempt, gint64 date)
{
  RdScore score = { .attempt = attempt, .date = CLAMP (date, 0, LATEST_DATE) };
  const int earlier = rd_score_table_find (self, attempt);
  guint rank = 0;

  for (guint i = 0; i < self->n_columns; i++)
    {
      if (values[i] < self->columns[i].min || values[i] > self->columns[i].max)
        return;
      score.values[i] = values[i];
    }
  if (earlier >= 0)
    memmove (&self->scores[earlier], &self->scores[earlier + 1],
             (--self->count - earlier) * sizeof score);

  while (rank < self->count && !beats (self, &score, &self->scores[rank]))
    rank++;
  if (rank == RD_SCORE_TABLE_SIZE)
    return;

  self->count = MIN (self->count + 1, RD_SCORE_TABLE_SIZE);
  memmove (&self->scores[rank + 1], &self->scores[rank], (self->count - 1 - rank) * sizeof score);
  self->scores[rank] = score;
  changed (self);
  g_signal_emit_by_name (self, "entered", rank);
}

static gint64
find_version_1_entry (const RdScore *score, const GArray *entries)
{
  for (guint i = rd_entries_search (entries, score->date * G_USEC_PER_SEC); i < entries->len; i++)
    {
      const RdEntry *entry = &g_array_index (entries, RdEntry, i);

      if (entry->id / G_USEC_PER_SEC > score->date + VERSION_1_LAG_SECONDS)
        break;
      if (!entry->practice && entry->result.score == score->values[0])
        return entry->id;
    }
  return 0;
}

void
rd_score_table_link (RdSaveable *table, const GArray *entries)
{
  RdScoreTable *self = RD_SCORE_TABLE (table);

  for (guint rank = 0; rank < self->count; rank++)
    if (self->scores[rank].attempt == 0)
      self->scores[rank].attempt = find_version_1_entry (&self->scores[rank], entries);
}

void
rd_score_table_rename (RdScoreTable *self, guint rank, const char *name)
{
  g_return_if_fail (rank < self->count);

  set_name (&self->scores[rank], name);
  changed (self);
}

char *
rd_score_format_date (const RdScore *score)
{
  g_autoptr (GDateTime) date = g_date_time_new_from_unix_local (score->date);

  return g_date_time_format (date, "%x");
}

static const char *
get_kind (RdSaveable *saveable)
{
  return RD_SCORE_TABLE (saveable)->kind;
}

static void
save (RdSaveable *saveable, RdFields *fields)
{
  const RdScoreTable *self = RD_SCORE_TABLE (saveable);

  rd_fields_set_int (fields, "count", self->count);
  for (guint rank = 0; rank < self->count; rank++)
    {
      const RdScore *score = &self->scores[rank];

      rd_fields_enter (fields, "Rank %u", rank + 1);
      for (guint i = 0; i < self->n_columns; i++)
        rd_fields_set_int (fields, self->columns[i].key, score->values[i]);
      rd_fields_set_int (fields, "attempt", score->attempt);
      rd_fields_set_int (fields, "date", score->date);
      rd_fields_set_string (fields, "name", score->name);
    }
}

static void
load (RdSaveable *saveable, RdFields *fields, int version)
{
  RdScoreTable *self = RD_SCORE_TABLE (saveable);
  RdScore scores[RD_SCORE_TABLE_SIZE] = { 0 };
  const guint count = (guint) rd_fields_get_int (fields, "count", 0, RD_SCORE_TABLE_SIZE);

  for (guint rank = 0; rank < count; rank++)
    {
      RdScore *score = &scores[rank];

      rd_fields_enter (fields, "Rank %u", rank + 1);
      for (guint i = 0; i < self->n_columns; i++)
        score->values[i] = rd_fields_get_int64 (fields, self->columns[i].key, self->columns[i].min,
                                                self->columns[i].max);
      if (version > 1)
        score->attempt = rd_fields_get_int64 (fields, "attempt", 0, RD_LAST_MOMENT);
      score->date = rd_fields_get_int64 (fields, "date", 0, LATEST_DATE);

      g_autofree char *name = rd_fields_get_string (fields, "name", RD_SCORE_MAX_NAME_CHARS);

      set_name (score, name);
      rd_fields_require (fields, rank == 0 || !beats (self, score, &scores[rank - 1]),
                         self->columns[0].key);
    }
  if (!rd_fields_ok (fields))
    return;

  memcpy (self->scores, scores, sizeof scores);
  self->count = count;
  g_signal_emit (self, changed_signal, 0);
}

static void
saveable_init (RdSaveableInterface *iface)
{
  iface->version = 2;
  iface->get_kind = get_kind;
  iface->save = save;
  iface->load = load;
}

static void
rd_score_table_class_init (RdScoreTableClass *klass)
{
  changed_signal = g_signal_new ("changed", RD_TYPE_SCORE_TABLE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  g_signal_new ("entered", RD_TYPE_SCORE_TABLE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                1, G_TYPE_INT);
}

static void
rd_score_table_init (RdScoreTable *self)
{
}

RdScoreTable *
rd_score_table_new (const char *kind, const RdScoreColumn *columns, guint n_columns)
{
  g_return_val_if_fail (n_columns > 0 && n_columns <= RD_SCORE_MAX_COLUMNS, NULL);

  RdScoreTable *self = g_object_new (RD_TYPE_SCORE_TABLE, NULL);

  self->kind = kind;
  self->columns = columns;
  self->n_columns = n_columns;
  return self;
}

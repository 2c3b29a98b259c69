#include "rd-puzzle-records.h"

#include "rd-clock.h"
#include "rd-entry.h"

#include <string.h>

struct _RdPuzzleRecords
{
  GObject parent_instance;

  /* No scramble is solved in no clicks, so that stands for "no record". */
  RdPuzzleRecord by_size[RD_PUZZLE_MAX_SIZE + 1];
};

static void saveable_init (RdSaveableInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (RdPuzzleRecords,
                               rd_puzzle_records,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (RD_TYPE_SAVEABLE, saveable_init))

static const char *
get_kind (RdSaveable *saveable)
{
  return "puzzle-records";
}

static void
save (RdSaveable *saveable, RdFields *fields)
{
  for (int size = RD_PUZZLE_MIN_SIZE; size <= RD_PUZZLE_MAX_SIZE; size++)
    {
      const RdPuzzleRecord *record = rd_puzzle_records_get (RD_PUZZLE_RECORDS (saveable), size);

      if (record == NULL)
        continue;
      rd_fields_enter (fields, "Size %d", size);
      rd_fields_set_int (fields, "clicks", record->clicks);
      rd_fields_set_int (fields, "milliseconds", record->milliseconds);
      rd_fields_set_int (fields, "clicks-attempt", record->clicks_attempt);
      rd_fields_set_int (fields, "time-attempt", record->time_attempt);
    }
}

static void
load (RdSaveable *saveable, RdFields *fields, int version)
{
  RdPuzzleRecord by_size[RD_PUZZLE_MAX_SIZE + 1] = { 0 };

  for (int size = RD_PUZZLE_MIN_SIZE; size <= RD_PUZZLE_MAX_SIZE; size++)
    if (rd_fields_enter (fields, "Size %d", size))
      {
        by_size[size].clicks = rd_fields_get_int (fields, "clicks", 1, RD_PUZZLE_MAX_CLICKS);
        by_size[size].milliseconds =
            rd_fields_get_int64 (fields, "milliseconds", 0, RD_PUZZLE_MAX_MILLISECONDS);
        if (version == 1)
          continue;
        by_size[size].clicks_attempt =
            rd_fields_get_int64 (fields, "clicks-attempt", 0, RD_LAST_MOMENT);
        by_size[size].time_attempt =
            rd_fields_get_int64 (fields, "time-attempt", 0, RD_LAST_MOMENT);
      }

  if (rd_fields_ok (fields))
    memcpy (RD_PUZZLE_RECORDS (saveable)->by_size, by_size, sizeof by_size);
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
rd_puzzle_records_class_init (RdPuzzleRecordsClass *klass)
{
}

static void
rd_puzzle_records_init (RdPuzzleRecords *self)
{
}

RdSaveable *
rd_puzzle_records_new (void)
{
  return g_object_new (RD_TYPE_PUZZLE_RECORDS, NULL);
}

const RdPuzzleRecord *
rd_puzzle_records_get (RdPuzzleRecords *self, int size)
{
  g_return_val_if_fail (size >= RD_PUZZLE_MIN_SIZE && size <= RD_PUZZLE_MAX_SIZE, NULL);

  return self->by_size[size].clicks > 0 ? &self->by_size[size] : NULL;
}

void
rd_puzzle_records_enter (RdSaveable *records, RdGame *game, gint64 attempt, gint64 date)
{
  const RdResult result = rd_game_get_result (game);
  const gint64 milliseconds = rd_puzzle_game_get_milliseconds (RD_PUZZLE_GAME (game));
  RdPuzzleRecord *record = &RD_PUZZLE_RECORDS (records)->by_size[result.level];
  const gboolean is_first = record->clicks == 0;

  if (is_first || (guint) result.moves < record->clicks)
    {
      record->clicks = result.moves;
      record->clicks_attempt = attempt;
    }
  if (is_first || milliseconds < record->milliseconds)
    {
      record->milliseconds = milliseconds;
      record->time_attempt = attempt;
    }
  rd_saveable_changed (records);
}

/* In version 1, only its figure led from a record to its entry. */
void
rd_puzzle_records_link (RdSaveable *records, const GArray *entries)
{
  for (guint i = 0; i < entries->len; i++)
    {
      const RdEntry *entry = &g_array_index (entries, RdEntry, i);

      if (entry->practice || entry->result.outcome != RD_OUTCOME_WON ||
          entry->variant < RD_PUZZLE_MIN_SIZE || entry->variant > RD_PUZZLE_MAX_SIZE)
        continue;

      RdPuzzleRecord *record = &RD_PUZZLE_RECORDS (records)->by_size[entry->variant];

      if (record->clicks_attempt == 0 && record->clicks == (guint) entry->result.moves)
        record->clicks_attempt = entry->id;
      if (record->time_attempt == 0 && record->milliseconds == entry->milliseconds)
        record->time_attempt = entry->id;
    }
}

RdPuzzleNewRecords
rd_puzzle_records_get_held (RdPuzzleRecords *self, int size, gint64 attempt)
{
  const RdPuzzleRecord *record = &self->by_size[size];

  return (RdPuzzleNewRecords){ attempt != 0 && record->clicks_attempt == attempt,
                               attempt != 0 && record->time_attempt == attempt };
}

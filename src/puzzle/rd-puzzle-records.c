#include "rd-puzzle-records.h"

#include <string.h>

struct _RdPuzzleRecords
{
  GObject parent_instance;

  /* No scramble is solved in no clicks, so that stands for "no record". */
  RdPuzzleRecord by_size[RD_PUZZLE_MAX_SIZE + 1];
  RdPuzzleNewRecords broken;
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
      }

  if (rd_fields_ok (fields))
    memcpy (RD_PUZZLE_RECORDS (saveable)->by_size, by_size, sizeof by_size);
}

static void
saveable_init (RdSaveableInterface *iface)
{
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

RdPuzzleRecords *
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

static void
on_ended (RdPuzzleGame *game, const RdResult *result, RdPuzzleRecords *self)
{
  RdPuzzleRecord *record = &self->by_size[result->level];
  const RdPuzzleRecord now = { result->score, rd_puzzle_game_get_milliseconds (game) };
  const gboolean ranks = result->outcome == RD_OUTCOME_WON && !result->practice;

  self->broken.fewest_clicks = ranks && (record->clicks == 0 || now.clicks < record->clicks);
  self->broken.best_time =
      ranks && (record->clicks == 0 || now.milliseconds < record->milliseconds);
  if (self->broken.fewest_clicks)
    record->clicks = now.clicks;
  if (self->broken.best_time)
    record->milliseconds = now.milliseconds;
  if (self->broken.fewest_clicks || self->broken.best_time)
    rd_saveable_changed (RD_SAVEABLE (self));
}

void
rd_puzzle_records_follow (RdPuzzleRecords *self, RdPuzzleGame *game)
{
  g_signal_connect_object (game, "ended", G_CALLBACK (on_ended), self, 0);
}

RdPuzzleNewRecords
rd_puzzle_records_get_broken (RdPuzzleRecords *self)
{
  return self->broken;
}

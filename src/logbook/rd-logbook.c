#include "rd-logbook.h"

#include "rd-day.h"
#include "rd-ledger.h"

#include <gio/gio.h>
#include <glib/gi18n.h>
#include <string.h>

/* How far the date of a top-ten score may be from that of its entry. */
#define SCORE_DATE_SECONDS 2
#define ANY_SCORE (-1)

/* A game that has ended, until the database has been read. */
typedef struct
{
  RdEntry entry;
  RdEntryDetails *details;
  char *start;
} Ending;

struct _RdLogbook
{
  GObject parent_instance;

  RdLedger *ledger;
  RdClockFunc clock;
  GQueue endings;
  RdScoreTable *scores[RD_N_KINDS];
  gint64 last_id[RD_N_KINDS];
};

G_DEFINE_FINAL_TYPE (RdLogbook, rd_logbook, G_TYPE_OBJECT)

static guint entered_signal;
static guint changed_signal;
static guint trouble_signal;

static RdLedger *
get_ledger (RdLogbook *self)
{
  rd_ledger_wait (self->ledger);
  return self->ledger;
}

static void
commit (RdLogbook *self)
{
  rd_ledger_commit (self->ledger);
  g_signal_emit (self, changed_signal, 0);
}

const GArray *
rd_logbook_get_entries (RdLogbook *self, const RdGameKind *kind)
{
  return rd_ledger_get_entries (get_ledger (self), kind);
}

const RdEntry *
rd_logbook_get_entry (RdLogbook *self, gint64 id)
{
  return rd_ledger_find (get_ledger (self), id);
}

const RdEntry *
rd_logbook_find_day (RdLogbook *self, const RdGameKind *kind, int day)
{
  const GArray *entries = rd_logbook_get_entries (self, kind);

  for (guint i = entries->len; i-- > 0;)
    if (g_array_index (entries, RdEntry, i).day == day)
      return &g_array_index (entries, RdEntry, i);
  return NULL;
}

static const RdEntry *
find_score (RdLogbook *self, const RdGameKind *kind, gint64 date, gint64 score)
{
  const GArray *entries = rd_logbook_get_entries (self, kind);
  const RdEntry *found = NULL;
  gint64 least = SCORE_DATE_SECONDS + 1;

  for (guint i = rd_entries_search (entries, (date - SCORE_DATE_SECONDS) * G_USEC_PER_SEC);
       i < entries->len; i++)
    {
      const RdEntry *entry = &g_array_index (entries, RdEntry, i);
      const gint64 later = entry->id / G_USEC_PER_SEC - date;

      if (later >= least)
        break;
      if (!entry->result.practice && ABS (later) < least &&
          (score == ANY_SCORE ? rd_entry_has_figure (entry) : score == entry->result.score))
        {
          found = entry;
          least = ABS (later);
        }
    }
  return found;
}

const RdEntry *
rd_logbook_find_score (RdLogbook *self, const RdGameKind *kind, gint64 date)
{
  return find_score (self, kind, date, ANY_SCORE);
}

const RdEntry *
rd_logbook_find_record (RdLogbook *self, int size, int clicks, gint64 milliseconds)
{
  const GArray *entries = rd_logbook_get_entries (self, &rd_game_kinds[RD_KIND_PUZZLE]);

  for (guint i = 0; i < entries->len; i++)
    {
      const RdEntry *entry = &g_array_index (entries, RdEntry, i);

      if (entry->variant == size && rd_entry_has_figure (entry) && !entry->result.practice &&
          (clicks != 0 ? entry->result.moves == clicks : entry->milliseconds == milliseconds))
        return entry;
    }
  return NULL;
}

RdEntryDetails *
rd_logbook_read_details (RdLogbook *self, gint64 id, GError **error)
{
  return rd_ledger_read_details (get_ledger (self), id, error);
}

GHashTable *
rd_logbook_read_codes (RdLogbook *self, const RdGameKind *kind, GError **error)
{
  return rd_ledger_read_codes (get_ledger (self), kind, error);
}

void
rd_logbook_delete (RdLogbook *self, gint64 id)
{
  rd_ledger_delete (get_ledger (self), id);
  commit (self);
}

static void
copy_names (RdLogbook *self, const RdGameKind *kind, RdScoreTable *scores)
{
  for (guint rank = 0; scores != NULL && rank < rd_score_table_get_count (scores); rank++)
    {
      const RdScore *score = rd_score_table_get (scores, rank);
      const RdEntry *entry = find_score (self, kind, score->date, score->values[0]);
      const char *name = score->name[0] != '\0' ? g_intern_string (score->name) : NULL;

      if (entry != NULL && entry->name != name)
        {
          RdEntry named = *entry;

          named.name = name;
          rd_ledger_put (self->ledger, &named, NULL);
        }
    }
}

static void
enter (RdLogbook *self, Ending *ending)
{
  RdEntry *entry = &ending->entry;
  const RdAttempt *attempt = rd_ledger_get_attempt (self->ledger, entry->kind);

  while (rd_ledger_find (self->ledger, entry->id) != NULL)
    entry->id++;
  if (g_strcmp0 (attempt->start, ending->start) == 0)
    {
      entry->day = attempt->day;
      rd_ledger_delete (self->ledger, attempt->replaces);
    }
  rd_ledger_set_attempt (self->ledger, entry->kind, NULL, 0, 0);
  rd_ledger_put (self->ledger, entry, ending->details);
  self->last_id[rd_game_kind_get_index (entry->kind)] = entry->id;
  g_signal_emit (self, entered_signal, 0, entry);
}

/* Takes in what the games have done. If the database is still to be read, ::read calls again. */
static void
catch_up (RdLogbook *self)
{
  if (!rd_ledger_prepare (self->ledger))
    return;
  for (Ending *ending; (ending = g_queue_pop_head (&self->endings)) != NULL;)
    {
      enter (self, ending);
      rd_entry_details_unref (ending->details);
      g_free (ending->start);
      g_free (ending);
    }
  for (int i = 0; i < RD_N_KINDS; i++)
    copy_names (self, &rd_game_kinds[i], self->scores[i]);
  commit (self);
}

static void
on_ended (RdLogbook *self, const RdResult *result, RdGame *game)
{
  Ending ending = { rd_entry_from_game (game, result), rd_entry_details_from_game (game, result),
                    rd_game_get_start (game) };

  ending.entry.id = self->clock ();
  g_queue_push_tail (&self->endings, g_memdup2 (&ending, sizeof ending));
  catch_up (self);
}

static gboolean
is_attempt_on (const RdAttempt *attempt, RdGame *game)
{
  g_autofree char *start = rd_game_get_start (game);

  return start != NULL && g_strcmp0 (attempt->start, start) == 0;
}

/* A game that is replaced before its first move ends nothing, but its attempt is over. */
static void
on_started (RdLogbook *self, RdGame *game)
{
  const RdGameKind *kind = rd_game_kind_of (game);

  if (!rd_ledger_is_read (self->ledger))
    return;

  const RdAttempt *attempt = rd_ledger_get_attempt (self->ledger, kind);

  if (attempt->start != NULL && !is_attempt_on (attempt, game))
    {
      rd_ledger_set_attempt (self->ledger, kind, NULL, 0, 0);
      commit (self);
    }
}

/* The solver's answer comes after the end, while the solved board still stands. */
static void
on_par (RdLogbook *self, GParamSpec *property, RdGame *game)
{
  const RdResult result = rd_game_get_result (game);

  if (result.outcome != RD_OUTCOME_WON)
    return;

  const RdEntry solved = rd_entry_from_game (game, &result);
  RdLedger *ledger = get_ledger (self);
  const RdEntry *last =
      rd_ledger_find (ledger, self->last_id[rd_game_kind_get_index (solved.kind)]);

  if (last == NULL || solved.par == 0 || last->milliseconds != solved.milliseconds ||
      last->tiles != solved.tiles)
    return;

  RdEntry entry = *last;

  entry.par = solved.par;
  rd_ledger_put (self->ledger, &entry, NULL);
  commit (self);
}

void
rd_logbook_follow (RdLogbook *self, RdGame *game)
{
  /* After the other handlers, since a top ten that takes a given-up game makes it practice. */
  const GConnectFlags flags = G_CONNECT_SWAPPED | G_CONNECT_AFTER;

  g_signal_connect_object (game, "started", G_CALLBACK (on_started), self, flags);
  g_signal_connect_object (game, "moved", G_CALLBACK (rd_logbook_prepare), self, flags);
  g_signal_connect_object (game, "ended", G_CALLBACK (on_ended), self, flags);
  g_signal_connect_object (game, "notify::par", G_CALLBACK (on_par), self, flags);
}

void
rd_logbook_set_paused (RdLogbook *self, RdGame *game, gboolean paused)
{
  g_signal_handlers_disconnect_by_data (game, self);
  if (!paused)
    rd_logbook_follow (self, game);
}

void
rd_logbook_follow_scores (RdLogbook *self, const RdGameKind *kind, RdScoreTable *scores)
{
  g_set_object (&self->scores[rd_game_kind_get_index (kind)], scores);
  g_signal_connect_object (scores, "changed", G_CALLBACK (catch_up), self, G_CONNECT_SWAPPED);
}

static gboolean
load (RdGame *game, const char *saved, GError **error)
{
  return rd_saveable_from_text (RD_SAVEABLE (game), saved, strlen (saved), error);
}

static void
begin_attempt (RdLogbook *self, RdGame *game, int day, gint64 replaces)
{
  g_autofree char *start = rd_game_get_start (game);

  rd_ledger_set_attempt (self->ledger, rd_game_kind_of (game), start, day, replaces);
  commit (self);
}

static gboolean
is_in_progress (const RdAttempt *attempt, RdGame *game)
{
  return is_attempt_on (attempt, game) && rd_game_get_result (game).outcome == RD_OUTCOME_PLAYING;
}

gboolean
rd_logbook_continue (RdLogbook *self, gint64 id, RdGame *game, GError **error)
{
  const RdGameKind *kind = rd_game_kind_of (game);
  const RdEntry *found = rd_logbook_get_entry (self, id);
  const RdAttempt *attempt = rd_ledger_get_attempt (self->ledger, kind);

  if (attempt->replaces == id && is_in_progress (attempt, game))
    return TRUE;
  if (found == NULL || found->kind != kind || !found->can_continue)
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                           _ ("That game can no longer be continued."));
      return FALSE;
    }

  RdEntry entry = *found;
  g_autoptr (RdEntryDetails) details = rd_logbook_read_details (self, id, error);
  g_autoptr (RdGame) trial = kind->create ();

  if (details == NULL || !load (trial, details->saved != NULL ? details->saved : "", error))
    return FALSE;
  rd_game_give_up (game);
  load (game, details->saved, NULL);

  if (entry.result.practice || !rd_game_get_result (game).practice)
    {
      begin_attempt (self, game, entry.day, id);
      return TRUE;
    }
  /* Its score is in a top ten, which leads to this entry. So it stays, and the rest is practice. */
  entry.can_continue = FALSE;
  rd_ledger_put (self->ledger, &entry, NULL);
  commit (self);
  return TRUE;
}

int
rd_logbook_get_today (RdLogbook *self)
{
  return rd_day_at (self->clock ());
}

gboolean
rd_logbook_play_day (RdLogbook *self, int day, RdGame *game, GError **error)
{
  const RdGameKind *kind = rd_game_kind_of (game);
  const int today = rd_logbook_get_today (self);

  if (!rd_day_is_valid (day) || day > today)
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
                           _ ("There is no daily game for that day yet."));
      return FALSE;
    }

  const RdEntry *result = rd_logbook_find_day (self, kind, day);
  const RdAttempt *attempt = rd_ledger_get_attempt (self->ledger, kind);
  const gboolean is_first = day == today && result == NULL;
  g_autofree char *start = kind->get_daily_start (day);

  if (attempt->day == day && is_in_progress (attempt, game))
    return TRUE;
  if (day == today && result != NULL && result->can_continue)
    return rd_logbook_continue (self, result->id, game, error);
  if (!rd_game_start (game, start, !is_first, error))
    return FALSE;
  if (is_first)
    begin_attempt (self, game, day, 0);
  return TRUE;
}

int
rd_logbook_get_day_in_progress (RdLogbook *self, const RdGameKind *kind)
{
  return rd_ledger_get_attempt (get_ledger (self), kind)->day;
}

void
rd_logbook_prepare (RdLogbook *self)
{
  rd_ledger_prepare (self->ledger);
}

void
rd_logbook_flush (RdLogbook *self)
{
  rd_ledger_flush (self->ledger);
}

static void
on_trouble (RdLogbook *self, const char *message)
{
  g_signal_emit (self, trouble_signal, 0, message);
}

static void
rd_logbook_dispose (GObject *object)
{
  RdLogbook *self = RD_LOGBOOK (object);

  rd_logbook_flush (self);
  for (int i = 0; i < RD_N_KINDS; i++)
    g_clear_object (&self->scores[i]);
  G_OBJECT_CLASS (rd_logbook_parent_class)->dispose (object);
}

static void
rd_logbook_finalize (GObject *object)
{
  g_object_unref (RD_LOGBOOK (object)->ledger);
  G_OBJECT_CLASS (rd_logbook_parent_class)->finalize (object);
}

static void
rd_logbook_class_init (RdLogbookClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = rd_logbook_dispose;
  G_OBJECT_CLASS (klass)->finalize = rd_logbook_finalize;
  entered_signal = g_signal_new ("entered", RD_TYPE_LOGBOOK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_POINTER);
  changed_signal = g_signal_new ("changed", RD_TYPE_LOGBOOK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
  trouble_signal = g_signal_new ("trouble", RD_TYPE_LOGBOOK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
rd_logbook_init (RdLogbook *self)
{
}

RdLogbook *
rd_logbook_new (const char *folder, gboolean may_write, RdClockFunc clock)
{
  RdLogbook *self = g_object_new (RD_TYPE_LOGBOOK, NULL);
  g_autofree char *path = g_build_filename (folder, RD_LOGBOOK_FILE, NULL);

  self->clock = clock;
  self->ledger = rd_ledger_new (path, may_write);
  g_signal_connect_object (self->ledger, "read", G_CALLBACK (catch_up), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->ledger, "trouble", G_CALLBACK (on_trouble), self,
                           G_CONNECT_SWAPPED);
  return self;
}

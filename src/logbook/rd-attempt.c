#include "rd-attempt.h"

#include "rd-code.h"
#include "rd-day.h"
#include "rd-score-table.h"

#include <glib/gi18n.h>
#include <string.h>

#define ENTRY_DELAY_MS 2000
/* How long ago a daily game may have been dealt that was saved with no attempt. */
#define OLDEST_DAILY_DAYS 366

/* All that is saved. */
typedef struct
{
  gint64 id;
  int day;
  gboolean ranked;
  gboolean was_ranked; /* At its first move */
  gboolean helped;
  RdPar par;
} Standing;

struct _RdAttempt
{
  GObject parent_instance;

  const RdGameKind *kind;
  RdLogbook *logbook;
  RdGame *game;
  RdSaveable *scores;

  Standing standing;
  char *start;     /* The game's, when it was last seen */
  RdResult result; /* Likewise */

  gboolean is_left;      /* The game's next position belongs to another attempt */
  const Standing *next;  /* That attempt's, while it is being loaded or continued */
  gboolean is_unchecked; /* It has yet to be held against the logbook's file */
  gint64 set_aside;
  guint entry_timer;
};

static void saveable_init (RdSaveableInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (RdAttempt,
                               rd_attempt,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (RD_TYPE_SAVEABLE, saveable_init))

static guint changed_signal;
static guint set_aside_signal;

static void
changed (RdAttempt *self)
{
  rd_saveable_changed (RD_SAVEABLE (self));
  g_signal_emit (self, changed_signal, 0);
}

static gboolean
is_finished (const RdAttempt *self)
{
  return self->result.outcome != RD_OUTCOME_PLAYING;
}

/* The entry */

/* Keeps the entry, with @details that describe the game as it stands. */
static void
put_entry_with (RdAttempt *self, RdOutcome outcome, RdEntryDetails *details)
{
  const Standing *standing = &self->standing;
  const RdFigures figures = self->kind->measure (self->game);
  RdEntry entry = {
    .id = standing->id,
    .kind = self->kind,
    .details = details,
    .result = rd_game_get_result (self->game),
    .practice = !standing->ranked,
    .was_ranked = standing->was_ranked,
    .day = standing->day,
    .par = standing->par,
    .variant = figures.variant,
    .tiles = figures.tiles,
    .milliseconds = figures.milliseconds,
  };

  entry.result.outcome = outcome;
  g_clear_handle_id (&self->entry_timer, g_source_remove);
  rd_logbook_put (self->logbook, &entry);
}

static void
put_entry (RdAttempt *self, RdOutcome outcome)
{
  const gboolean has_ended = outcome == RD_OUTCOME_WON || outcome == RD_OUTCOME_LOST;
  g_autoptr (RdEntryDetails) details =
      rd_entry_details_new (rd_code_format_game (self->game), rd_game_get_times (self->game),
                            has_ended ? NULL : rd_saveable_to_text (RD_SAVEABLE (self->game)));

  put_entry_with (self, outcome, details);
}

static void
on_entry_timer (gpointer self)
{
  RD_ATTEMPT (self)->entry_timer = 0;
  put_entry (self, RD_OUTCOME_PLAYING);
}

static void
put_entry_soon (RdAttempt *self)
{
  if (self->entry_timer == 0)
    self->entry_timer = g_timeout_add_once (ENTRY_DELAY_MS, on_entry_timer, self);
}

static gboolean
is_daily_start (const RdAttempt *self, const char *start, int day)
{
  g_autofree char *daily = self->kind->get_daily_start (day);

  return g_strcmp0 (start, daily) == 0;
}

/* The day whose start is @start, if that is today or tomorrow, or 0. Tomorrow's can come from a
 * friend who lives further east. */
static int
find_coming_day (const RdAttempt *self, const char *start)
{
  const int today = rd_logbook_get_today (self->logbook);
  const int tomorrow = rd_day_add (today, 1);

  if (is_daily_start (self, start, today))
    return today;
  return is_daily_start (self, start, tomorrow) ? tomorrow : 0;
}

/* The newest unfinished entry on @start that comes before the id @before, or NULL. */
static const RdEntry *
find_unfinished (const RdAttempt *self, const char *start, gint64 before)
{
  const GArray *entries = rd_logbook_get_entries (self->logbook, self->kind);
  g_autofree char *prefix = g_strjoin (":", self->kind->name, start, "", NULL);

  for (guint i = rd_entries_search (entries, before); i-- > 0;)
    {
      const RdEntry *entry = &g_array_index (entries, RdEntry, i);

      if (!rd_entry_is_finished (entry) && g_str_has_prefix (entry->details->code, prefix))
        return entry;
    }
  return NULL;
}

/* The unfinished entry on @start, other than this attempt's, that ranks or, @with_days, that is a
 * day's. NULL if there is none. */
static const RdEntry *
find_rival (const RdAttempt *self, const char *start, gboolean with_days)
{
  const RdEntry *entry = find_unfinished (self, start, G_MAXINT64);

  while (entry != NULL &&
         (entry->id == self->standing.id || (entry->practice && !(with_days && entry->day != 0))))
    entry = find_unfinished (self, start, entry->id);
  return entry;
}

/* The player knows more of @start now than any other attempt on it may. */
static void
spoil_others (RdAttempt *self, const char *start)
{
  const int day = find_coming_day (self, start);

  for (const RdEntry *rival; (rival = find_rival (self, start, FALSE)) != NULL;)
    {
      RdEntry entry = *rival;

      entry.practice = TRUE;
      rd_logbook_put (self->logbook, &entry);
    }
  if (day != 0)
    rd_logbook_mark_seen (self->logbook, self->kind, day);
}

/* The standing */

/* Until the first move, the standing follows the start, the date and the logbook. A daily game that
 * was opened before midnight stays that day's. */
static void
settle (RdAttempt *self)
{
  Standing *standing = &self->standing;
  const int today = rd_logbook_get_today (self->logbook);
  g_autofree char *before = g_steal_pointer (&self->start);

  self->start = rd_game_get_start (self->game);
  if (standing->day == 0 || g_strcmp0 (before, self->start) != 0)
    standing->day = self->start != NULL && is_daily_start (self, self->start, today) ? today : 0;
  if (standing->day != 0)
    rd_logbook_prepare (self->logbook);

  const gint64 claim = rd_logbook_get_claim (self->logbook, self->kind, standing->day);

  standing->ranked =
      !standing->helped && (standing->day != 0 ? claim == RD_DAY_OPEN : self->result.dealt);
  if (claim > RD_DAY_SEEN)
    standing->day = 0;
}

static void
enter (RdAttempt *self)
{
  self->standing.id = rd_logbook_make_id (self->logbook);
  self->standing.was_ranked = self->standing.ranked;
  put_entry (self, RD_OUTCOME_PLAYING);
  spoil_others (self, self->start);
}

static Standing
get_standing_of (const RdEntry *entry)
{
  return (Standing){
    entry->id, entry->day, !entry->practice, entry->was_ranked, entry->practice, entry->par,
  };
}

static void
make_practice (RdAttempt *self)
{
  const gboolean was_ranked = self->standing.ranked;

  self->standing.helped = TRUE;
  self->standing.ranked = FALSE;
  if (was_ranked && self->standing.id != 0)
    put_entry (self, RD_OUTCOME_PLAYING);
}

/* Following the game */

static void
on_leaving (RdAttempt *self)
{
  if (self->standing.id == 0 && self->result.moves > 0 && !self->standing.helped)
    rd_logbook_wait (self->logbook);
  self->is_left = TRUE;
  if (self->standing.id == 0 || is_finished (self))
    return;
  self->set_aside = self->standing.id;
  put_entry (self, RD_OUTCOME_SET_ASIDE);
  g_signal_emit (self, set_aside_signal, 0);
}

/* Takes in the game's new position, and returns whether that is a step back. */
static gboolean
follow (RdAttempt *self)
{
  const RdResult before = self->result;

  self->result = rd_game_get_result (self->game);
  if (self->is_left)
    {
      /* A position that comes with moves and with no attempt was reached by watching. */
      self->standing =
          self->next != NULL ? *self->next : (Standing){ .helped = self->result.moves > 0 };
      self->is_left = FALSE;
      g_free (self->start);
      self->start = rd_game_get_start (self->game);
      return FALSE;
    }
  if (self->result.moves >= before.moves)
    return FALSE;
  if (before.outcome != RD_OUTCOME_PLAYING)
    self->standing = (Standing){ .par = self->standing.par };
  rd_attempt_take_help (self, NULL);
  return TRUE;
}

static void
on_started (RdAttempt *self)
{
  follow (self);
  if (self->standing.id == 0)
    settle (self);
  changed (self);
}

static void
on_moved (RdAttempt *self)
{
  if (self->standing.id == 0 && self->standing.day != 0)
    rd_logbook_wait (self->logbook);
  rd_logbook_prepare (self->logbook);
  if (!follow (self) && self->standing.id == 0)
    {
      enter (self);
      changed (self);
    }
}

static void
on_ended (RdAttempt *self, const RdResult *result)
{
  put_entry (self, result->outcome);
  if (self->standing.ranked)
    self->kind->scores.enter (self->scores, self->game, self->standing.id,
                              rd_logbook_make_id (self->logbook) / G_USEC_PER_SEC);
  changed (self);
}

/* Settles an attempt that has no id yet, and tells of any difference. */
static void
settle_again (RdAttempt *self)
{
  const Standing before = self->standing;

  settle (self);
  if (before.day != self->standing.day || before.ranked != self->standing.ranked)
    changed (self);
}

static void
on_unsaved (RdAttempt *self)
{
  if (self->standing.id == 0)
    settle_again (self);
  else if (!is_finished (self) && self->next == NULL)
    put_entry_soon (self);
  rd_saveable_changed (RD_SAVEABLE (self));
}

/* Following the logbook */

static void
copy_names (RdAttempt *self)
{
  if (!RD_IS_SCORE_TABLE (self->scores))
    return;
  rd_logbook_prepare (self->logbook);
  for (guint rank = 0; rank < rd_score_table_get_count (RD_SCORE_TABLE (self->scores)); rank++)
    {
      const RdScore *score = rd_score_table_get (RD_SCORE_TABLE (self->scores), rank);
      const RdEntry *found = rd_logbook_get_entry (self->logbook, score->attempt);

      if (found != NULL && score->name[0] != '\0' && g_strcmp0 (found->name, score->name) != 0)
        {
          RdEntry entry = *found;

          entry.name = g_intern_string (score->name);
          rd_logbook_put (self->logbook, &entry);
        }
    }
}

/* Older files hold a game in progress with no attempt. It may have an entry from being set aside
 * once, and it may be an earlier day's game. */
static void
adopt (RdAttempt *self)
{
  const RdEntry *entry = find_unfinished (self, self->start, G_MAXINT64);
  g_autofree char *text = rd_code_format_game (self->game);
  int day = rd_logbook_get_today (self->logbook);

  if (entry != NULL && g_str_has_prefix (text, entry->details->code))
    {
      self->standing = get_standing_of (entry);
      self->standing.ranked &= self->result.dealt;
      return;
    }
  for (int i = 0; self->standing.ranked && self->standing.day == 0 && i < OLDEST_DAILY_DAYS; i++)
    if (is_daily_start (self, self->start, day = rd_day_add (day, -1)))
      self->standing.day = day;
  enter (self);
}

/* The game's file and the logbook may have been written at different times, or by a program that
 * was killed between the two. */
static void
reconcile_entry (RdAttempt *self)
{
  const RdEntry *own = rd_logbook_get_entry (self->logbook, self->standing.id);

  if (own != NULL && rd_entry_is_finished (own))
    {
      /* The player has seen the end, so what is left of the game is practice. */
      if (!is_finished (self))
        {
          g_clear_handle_id (&self->entry_timer, g_source_remove);
          self->standing = (Standing){ .helped = TRUE };
        }
      return;
    }
  /* The entry of a finished game may have been deleted. */
  if (own == NULL && (self->standing.id == 0 || is_finished (self)))
    return;
  if (own != NULL && own->practice && !is_finished (self))
    self->standing.ranked = FALSE;
  if (own != NULL && own->result.outcome == self->result.outcome)
    put_entry_soon (self);
  else
    put_entry (self, self->result.outcome);
  spoil_others (self, self->start);
}

/* Only this attempt can be under way. */
static void
set_others_aside (RdAttempt *self)
{
  const GArray *entries = rd_logbook_get_entries (self->logbook, self->kind);

  for (guint i = 0; i < entries->len; i++)
    {
      RdEntry entry = g_array_index (entries, RdEntry, i);

      if (entry.result.outcome != RD_OUTCOME_PLAYING || entry.id == self->standing.id)
        continue;
      entry.result.outcome = RD_OUTCOME_SET_ASIDE;
      rd_logbook_put (self->logbook, &entry);
    }
}

/* Holds the attempt and its scores against the logbook, once that has been read. */
static void
check (RdAttempt *self)
{
  self->is_unchecked = FALSE;
  self->kind->scores.link (self->scores, rd_logbook_get_entries (self->logbook, self->kind));
  if (self->standing.id == 0 && self->result.moves > 0 && !is_finished (self) &&
      !self->standing.helped)
    adopt (self);
  reconcile_entry (self);
  set_others_aside (self);
  copy_names (self);
  changed (self);
}

static void
on_logbook_changed (RdAttempt *self)
{
  Standing *standing = &self->standing;

  if (self->is_left)
    return;
  if (self->is_unchecked && rd_logbook_is_read (self->logbook))
    check (self);

  const gint64 claim = rd_logbook_get_claim (self->logbook, self->kind, standing->day);

  if (standing->id == 0)
    settle_again (self);
  else if (!is_finished (self) && claim > RD_DAY_SEEN && claim < standing->id)
    {
      /* An earlier attempt at the day has come to light. */
      *standing = (Standing){ .id = standing->id, .helped = TRUE };
      put_entry (self, RD_OUTCOME_PLAYING);
      changed (self);
    }
}

void
rd_attempt_resume (RdAttempt *self)
{
  self->is_unchecked = TRUE;
  g_signal_connect_swapped (self->logbook, "changed", G_CALLBACK (on_logbook_changed), self);
  g_signal_connect_swapped (self->scores, "unsaved", G_CALLBACK (copy_names), self);
  if (self->standing.id == 0 && self->result.moves > 0)
    rd_logbook_prepare (self->logbook);
  on_logbook_changed (self);
}

void
rd_attempt_suspend (RdAttempt *self)
{
  g_signal_handlers_disconnect_by_data (self->logbook, self);
  g_signal_handlers_disconnect_by_data (self->scores, self);
  g_signal_handlers_disconnect_by_data (self->game, self);
  if (self->entry_timer != 0)
    put_entry (self, RD_OUTCOME_PLAYING);
}

/* Asking */

RdGame *
rd_attempt_get_game (RdAttempt *self)
{
  return self->game;
}

RdSaveable *
rd_attempt_get_scores (RdAttempt *self)
{
  return self->scores;
}

RdLogbook *
rd_attempt_get_logbook (RdAttempt *self)
{
  return self->logbook;
}

gint64
rd_attempt_get_id (RdAttempt *self)
{
  return self->standing.id;
}

gboolean
rd_attempt_is_ranked (RdAttempt *self)
{
  return self->standing.ranked;
}

int
rd_attempt_get_day (RdAttempt *self)
{
  return self->standing.day;
}

gboolean
rd_attempt_awaits_today (RdAttempt *self)
{
  const int today = rd_logbook_get_today (self->logbook);
  const int day = self->standing.day != 0 ? self->standing.day : rd_day_at (self->standing.id);

  if (self->standing.id == 0 || !is_finished (self) || day >= today)
    return FALSE;
  rd_logbook_prepare (self->logbook);
  return rd_logbook_is_read (self->logbook) &&
         rd_logbook_get_claim (self->logbook, self->kind, today) <= RD_DAY_SEEN;
}

RdPar
rd_attempt_get_par (RdAttempt *self)
{
  return self->standing.par;
}

void
rd_attempt_set_par (RdAttempt *self, gint64 id, RdPar par)
{
  rd_logbook_wait (self->logbook);

  const RdEntry *found = rd_logbook_get_entry (self->logbook, id);

  if (found != NULL)
    {
      RdEntry entry = *found;

      entry.par = par;
      rd_logbook_put (self->logbook, &entry);
    }
  if (id == self->standing.id)
    {
      self->standing.par = par;
      changed (self);
    }
}

gint64
rd_attempt_get_set_aside (RdAttempt *self)
{
  const RdEntry *entry = rd_logbook_get_entry (self->logbook, self->set_aside);

  return entry != NULL && entry->result.outcome == RD_OUTCOME_SET_ASIDE ? entry->id : 0;
}

/* Help */

static gboolean
is_playing (const RdAttempt *self, const char *start)
{
  return !is_finished (self) && g_strcmp0 (start, self->start) == 0;
}

RdStake
rd_attempt_get_stake (RdAttempt *self, const char *start)
{
  g_autofree char *subject = g_strdup (start != NULL ? start : self->start);

  if (subject == NULL)
    return RD_STAKE_NONE;
  if (is_playing (self, subject) && self->standing.ranked)
    return self->standing.day != 0 ? RD_STAKE_DAY : RD_STAKE_RANK;
  rd_logbook_wait (self->logbook);

  const RdEntry *rival = find_rival (self, subject, FALSE);
  const int day = find_coming_day (self, subject);

  if (rival != NULL)
    return rival->day != 0 ? RD_STAKE_DAY : RD_STAKE_RANK;
  return day != 0 && rd_logbook_get_claim (self->logbook, self->kind, day) == RD_DAY_OPEN
             ? RD_STAKE_DAY
             : RD_STAKE_NONE;
}

void
rd_attempt_take_help (RdAttempt *self, const char *start)
{
  g_autofree char *subject = g_strdup (start != NULL ? start : self->start);

  if (subject == NULL)
    return;
  if (is_playing (self, subject))
    {
      /* Even a game that was opened yesterday and has no move yet. */
      if (self->standing.day != 0)
        rd_logbook_mark_seen (self->logbook, self->kind, self->standing.day);
      make_practice (self);
    }
  else
    rd_logbook_wait (self->logbook);
  spoil_others (self, subject);
  changed (self);
}

/* Choosing a game */

gboolean
rd_attempt_continue (RdAttempt *self, gint64 id, GError **error)
{
  rd_logbook_wait (self->logbook);

  const RdEntry *entry = rd_logbook_get_entry (self->logbook, id);

  if (entry == NULL || entry->kind != self->kind || entry->details->saved == NULL)
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                           _ ("That game can no longer be continued."));
      return FALSE;
    }
  if (id == self->standing.id)
    return TRUE;

  const Standing next = get_standing_of (entry);
  g_autoptr (RdEntryDetails) details = rd_entry_details_ref (entry->details);

  self->next = &next;

  const gboolean loaded = rd_saveable_from_text (RD_SAVEABLE (self->game), details->saved,
                                                 strlen (details->saved), error);

  self->next = NULL;
  if (loaded)
    put_entry_with (self, self->result.outcome, details);
  return loaded;
}

gboolean
rd_attempt_open (RdAttempt *self, const char *start, GError **error)
{
  g_autoptr (RdGame) trial = self->kind->create (0);

  if (!rd_game_start (trial, start, error))
    return FALSE;
  rd_logbook_wait (self->logbook);

  /* As the game itself spells it. */
  g_autofree char *plain = rd_game_get_start (trial);
  const RdEntry *rival = find_rival (self, plain, TRUE);

  if (is_playing (self, plain) && (self->standing.ranked || self->standing.day != 0))
    return TRUE;
  return rival != NULL ? rd_attempt_continue (self, rival->id, error)
                       : rd_game_start (self->game, plain, error);
}

/* Saving */

static const char *
get_kind (RdSaveable *saveable)
{
  return RD_ATTEMPT (saveable)->kind->name;
}

static int
get_version (RdSaveable *saveable)
{
  return RD_SAVEABLE_GET_IFACE (RD_ATTEMPT (saveable)->game)->version;
}

static void
save (RdSaveable *saveable, RdFields *fields)
{
  const RdAttempt *self = RD_ATTEMPT (saveable);
  const Standing *standing = &self->standing;

  RD_SAVEABLE_GET_IFACE (self->game)->save (RD_SAVEABLE (self->game), fields);
  rd_fields_enter (fields, "Attempt");
  rd_fields_set_int (fields, "id", standing->id);
  rd_fields_set_int (fields, "day", standing->day);
  rd_fields_set_boolean (fields, "ranked", standing->ranked);
  rd_fields_set_boolean (fields, "was-ranked", standing->was_ranked);
  rd_fields_set_boolean (fields, "helped", standing->helped);
  if (standing->par.outcome == RD_OUTCOME_PLAYING)
    return;
  rd_fields_enter (fields, "Par");
  rd_fields_set_boolean (fields, "won", standing->par.outcome == RD_OUTCOME_WON);
  rd_fields_set_int (fields, "score", standing->par.score);
  rd_fields_set_boolean (fields, "proven", standing->par.proven);
}

static void
load (RdSaveable *saveable, RdFields *fields, int version)
{
  RdAttempt *self = RD_ATTEMPT (saveable);
  Standing next = { 0 };

  if (rd_fields_enter (fields, "Attempt"))
    {
      next.id = rd_fields_get_int64 (fields, "id", 0, RD_LAST_MOMENT);
      next.day = rd_fields_get_int (fields, "day", 0, G_MAXINT);
      next.ranked = rd_fields_get_boolean (fields, "ranked");
      next.was_ranked = rd_fields_get_boolean (fields, "was-ranked");
      next.helped = rd_fields_get_boolean (fields, "helped");
      rd_fields_require (fields, next.day == 0 || rd_day_is_valid (next.day), "day");
    }
  if (rd_fields_enter (fields, "Par"))
    {
      next.par.outcome = rd_fields_get_boolean (fields, "won") ? RD_OUTCOME_WON : RD_OUTCOME_LOST;
      next.par.score = rd_fields_get_int (fields, "score", 0, G_MAXINT);
      next.par.proven = rd_fields_get_boolean (fields, "proven");
    }
  self->next = &next;
  RD_SAVEABLE_GET_IFACE (self->game)->load (RD_SAVEABLE (self->game), fields, version);
  self->next = NULL;
  /* Zot has no start while it asks for a seed. */
  if (self->start == NULL)
    self->standing.id = 0;
}

static void
saveable_init (RdSaveableInterface *iface)
{
  iface->get_kind = get_kind;
  iface->get_version = get_version;
  iface->save = save;
  iface->load = load;
}

static void
rd_attempt_finalize (GObject *object)
{
  RdAttempt *self = RD_ATTEMPT (object);

  rd_attempt_suspend (self);
  g_object_unref (self->game);
  g_object_unref (self->scores);
  g_object_unref (self->logbook);
  g_free (self->start);
  G_OBJECT_CLASS (rd_attempt_parent_class)->finalize (object);
}

static void
rd_attempt_class_init (RdAttemptClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rd_attempt_finalize;
  changed_signal = g_signal_new ("changed", RD_TYPE_ATTEMPT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
  set_aside_signal = g_signal_new ("set-aside", RD_TYPE_ATTEMPT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
}

static void
rd_attempt_init (RdAttempt *self)
{
}

RdAttempt *
rd_attempt_new (const RdGameKind *kind, RdLogbook *logbook, guint64 seed)
{
  RdAttempt *self = g_object_new (RD_TYPE_ATTEMPT, NULL);

  self->kind = kind;
  self->logbook = g_object_ref (logbook);
  self->game = kind->create (seed);
  self->scores = kind->scores.create ();
  /* Before any other handler, so that each finds the attempt up to date. But the attempt is left
   * last, when a clock has added its time. */
  g_signal_connect_swapped (self->game, "started", G_CALLBACK (on_started), self);
  g_signal_connect_swapped (self->game, "moved", G_CALLBACK (on_moved), self);
  g_signal_connect_swapped (self->game, "ended", G_CALLBACK (on_ended), self);
  g_signal_connect_swapped (self->game, "unsaved", G_CALLBACK (on_unsaved), self);
  g_signal_connect_data (self->game, "leaving", G_CALLBACK (on_leaving), self, NULL,
                         G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  on_started (self);
  return self;
}

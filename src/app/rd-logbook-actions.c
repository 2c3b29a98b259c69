#include "rd-logbook-actions.h"

#include "rd-day.h"
#include "rd-logbook-window.h"
#include "rd-results.h"
#include "rd-review-window.h"
#include "rd-share.h"
#include "rd-window-types.h"

#include <glib/gi18n.h>

#define LOGBOOK_KEY "rd-logbook"

static RdLogbook *
get_logbook (GtkApplication *application)
{
  return g_object_get_data (G_OBJECT (application), LOGBOOK_KEY);
}

/* Without a @kind, an open window keeps its page. */
static void
open_logbook (GtkApplication *application, const RdGameKind *kind, gint64 id)
{
  GtkWindow *old = rd_desk_find_window (application, RD_TYPE_LOGBOOK_WINDOW);
  GtkWindow *window =
      old != NULL ? old
                  : rd_logbook_window_new (application, get_logbook (application), rd_game_emblems);

  if (old == NULL || kind != NULL)
    rd_logbook_window_show (RD_LOGBOOK_WINDOW (window), kind, id);
  gtk_window_present (window);
}

static void
on_logbook (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  GtkWindow *window = gtk_application_get_active_window (application);
  const RdGameKind *kind = NULL;

  if (RD_IS_GAME_WINDOW (window) && gtk_window_is_active (window))
    kind = rd_game_kind_of (rd_game_window_get_game (RD_GAME_WINDOW (window)));
  open_logbook (application, kind, 0);
}

static void
on_logbook_entry (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  const char *name;
  gint64 id;

  g_variant_get (parameter, "(&sx)", &name, &id);
  /* To the window, 0 is no entry at all, and not one that is missing. */
  open_logbook (application, rd_game_kind_find (name), id != 0 ? id : -1);
}

/* The code in @text if the rules allow it, or else NULL, and the user is told why. */
static RdCode *
check_code (GtkApplication *application, const char *text)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (RdCode) code = rd_code_parse (text, -1, &error);
  g_autoptr (RdGame) trial = code != NULL ? rd_code_replay (code, &error) : NULL;

  if (trial != NULL)
    return g_steal_pointer (&code);
  rd_desk_tell (application, GTK_MESSAGE_ERROR, error->message);
  return NULL;
}

/* The entry @id, or else NULL, and the user is told. */
static const RdEntry *
find_entry (GtkApplication *application, gint64 id)
{
  RdLogbook *logbook = get_logbook (application);

  rd_logbook_wait (logbook);

  const RdEntry *entry = rd_logbook_get_entry (logbook, id);

  if (entry == NULL)
    rd_desk_tell (application, GTK_MESSAGE_ERROR, _ ("That game is not in the Logbook."));
  return entry;
}

static void
on_open_entry (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  const char *name = g_action_get_name (G_ACTION (action));
  const gint64 id = g_variant_get_int64 (parameter);
  const RdEntry *entry = find_entry (application, id);

  if (entry == NULL)
    return;

  g_autoptr (RdEntryDetails) details = rd_entry_details_ref (entry->details);
  g_autoptr (RdCode) code = check_code (application, details->code);
  RdGameWindow *window = code != NULL ? rd_desk_open_game (application, code->kind) : NULL;

  if (window == NULL)
    return;
  if (g_str_equal (name, "continue"))
    rd_game_window_continue (window, id);
  else if (g_str_equal (name, "play-again"))
    rd_game_window_play_again (window, code->start);
  else if (g_str_equal (name, "review"))
    rd_review_window_review (RD_REVIEW_WINDOW (window), code, details->times, id);
  else if (g_str_equal (name, "show-par"))
    rd_review_window_show_par (RD_REVIEW_WINDOW (window), code, id);
  else
    rd_game_window_watch (window, g_steal_pointer (&code), details->times);
}

static void
on_copy_result (GSimpleAction *action, GVariant *id, gpointer application)
{
  const RdEntry *entry = find_entry (application, g_variant_get_int64 (id));

  if (entry != NULL)
    rd_desk_tell (application, GTK_MESSAGE_INFO, rd_copy_result (rd_share_entry (entry)));
}

static void
on_copy_day (GSimpleAction *action, GVariant *date, gpointer application)
{
  RdLogbook *logbook = get_logbook (application);
  const int day = rd_day_parse (g_variant_get_string (date, NULL));

  rd_logbook_wait (logbook);
  if (day != 0)
    rd_desk_tell (application, GTK_MESSAGE_INFO, rd_copy_result (rd_share_day (logbook, day)));
}

static void
play_day (GtkApplication *application, const char *name, int day)
{
  const RdGameKind *kind = rd_game_kind_find (name);

  if (kind == NULL || !rd_day_is_valid (day) ||
      day > rd_logbook_get_today (get_logbook (application)))
    {
      rd_desk_tell (application, GTK_MESSAGE_ERROR, _ ("There is no daily game for that day yet."));
      return;
    }

  g_autofree char *start = kind->get_daily_start (day);

  rd_game_window_open (rd_desk_open_game (application, kind), start);
}

static void
on_today (GSimpleAction *action, GVariant *name, gpointer application)
{
  play_day (application, g_variant_get_string (name, NULL),
            rd_logbook_get_today (get_logbook (application)));
}

static void
on_play_day (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  const char *name;
  const char *day;

  g_variant_get (parameter, "(&s&s)", &name, &day);
  play_day (application, name, rd_day_parse (day));
}

void
rd_logbook_actions_add (GtkApplication *application, RdLogbook *logbook)
{
  static const GActionEntry actions[] = {
    { "logbook", on_logbook },           { "logbook-entry", on_logbook_entry, "(sx)" },
    { "watch", on_open_entry, "x" },     { "play-again", on_open_entry, "x" },
    { "continue", on_open_entry, "x" },  { "today", on_today, "s" },
    { "play-day", on_play_day, "(ss)" }, { "review", on_open_entry, "x" },
    { "show-par", on_open_entry, "x" },  { "copy-result", on_copy_result, "x" },
    { "copy-day", on_copy_day, "s" },
  };

  g_object_set_data (G_OBJECT (application), LOGBOOK_KEY, logbook);
  g_action_map_add_action_entries (G_ACTION_MAP (application), actions, G_N_ELEMENTS (actions),
                                   application);
}

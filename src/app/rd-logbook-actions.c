#include "rd-logbook-actions.h"

#include "rd-day.h"
#include "rd-logbook-window.h"
#include "rd-results.h"
#include "rd-review-window.h"
#include "rd-share.h"
#include "rd-window-types.h"

#include <glib/gi18n.h>

/* An action on an entry, which waits while a thread tries the entry's code. */
typedef struct
{
  const char *action;
  gint64 id;
  RdEntryDetails *details;
} Request;

static RdLogbook *
get_logbook (GtkApplication *application)
{
  return rd_application_get_logbook (RD_APPLICATION (application));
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

/* The file may have come from anywhere, and a code may hold a million moves. */
static void
try_in_thread (GTask *task, gpointer source, gpointer text, GCancellable *cancellable)
{
  GError *error = NULL;
  g_autoptr (RdCode) code = rd_code_parse (text, -1, &error);
  g_autoptr (RdGame) trial = code != NULL ? rd_code_replay (code, &error) : NULL;

  if (trial != NULL)
    g_task_return_pointer (task, g_steal_pointer (&code), (GDestroyNotify) rd_code_unref);
  else
    g_task_return_error (task, error);
}

static void
on_tried (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autofree Request *request = data;
  g_autoptr (RdEntryDetails) details = request->details;
  g_autoptr (GArray) times = rd_entry_details_get_times (details);
  g_autoptr (GError) error = NULL;
  g_autoptr (RdCode) code = g_task_propagate_pointer (G_TASK (result), &error);

  if (code == NULL)
    {
      rd_desk_tell (GTK_APPLICATION (source), GTK_MESSAGE_ERROR, error->message);
      return;
    }

  RdGameWindow *window = rd_desk_open_game (GTK_APPLICATION (source), code->kind);

  if (g_str_equal (request->action, "play-again"))
    rd_game_window_play_again (window, code->start);
  else if (g_str_equal (request->action, "review"))
    rd_review_window_review (RD_REVIEW_WINDOW (window), code, times, request->id);
  else if (g_str_equal (request->action, "show-par"))
    rd_review_window_show_par (RD_REVIEW_WINDOW (window), code, request->id);
  else
    rd_game_window_watch (window, g_steal_pointer (&code), times);
}

static void
on_open_entry (GSimpleAction *action, GVariant *id, gpointer application)
{
  const RdEntry *entry = find_entry (application, g_variant_get_int64 (id));

  if (entry == NULL)
    return;

  const Request request = { g_action_get_name (G_ACTION (action)), entry->id,
                            rd_entry_details_ref (entry->details) };
  g_autoptr (GTask) task =
      g_task_new (application, NULL, on_tried, g_memdup2 (&request, sizeof request));

  g_task_set_task_data (task, entry->details->code, NULL);
  g_task_run_in_thread (task, try_in_thread);
}

static void
on_continue (GSimpleAction *action, GVariant *id, gpointer application)
{
  const RdEntry *entry = find_entry (application, g_variant_get_int64 (id));

  if (entry != NULL)
    rd_game_window_continue (rd_desk_open_game (application, entry->kind),
                             g_variant_get_int64 (id));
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
rd_logbook_actions_add (RdApplication *application)
{
  static const GActionEntry actions[] = {
    { "logbook", on_logbook },           { "logbook-entry", on_logbook_entry, "(sx)" },
    { "watch", on_open_entry, "x" },     { "play-again", on_open_entry, "x" },
    { "continue", on_continue, "x" },    { "today", on_today, "s" },
    { "play-day", on_play_day, "(ss)" }, { "review", on_open_entry, "x" },
    { "show-par", on_open_entry, "x" },  { "copy-result", on_copy_result, "x" },
    { "copy-day", on_copy_day, "s" },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (application), actions, G_N_ELEMENTS (actions),
                                   application);
}

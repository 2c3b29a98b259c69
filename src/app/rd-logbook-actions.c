#include "rd-logbook-actions.h"

#include "rd-day.h"
#include "rd-logbook-window.h"

#include <glib/gi18n.h>

/* Tells @message in the window that was used last, of those that have notices. */
static void
tell (RdApplication *application, GtkMessageType type, const char *message)
{
  for (GList *l = gtk_application_get_windows (GTK_APPLICATION (application)); l; l = l->next)
    if (RD_IS_WINDOW (l->data))
      {
        rd_window_show_notice (l->data, type, message);
        return;
      }
    else if (RD_IS_LOGBOOK_WINDOW (l->data))
      {
        rd_logbook_window_show_notice (l->data, message);
        return;
      }
}

void
rd_logbook_actions_warn (RdApplication *application, const char *message)
{
  tell (application, GTK_MESSAGE_WARNING, message);
}

static RdLogbookWindow *
open_logbook (RdApplication *application)
{
  GtkWindow *window = rd_application_find_window (application, RD_TYPE_LOGBOOK_WINDOW);

  if (window == NULL)
    window = rd_logbook_window_new (GTK_APPLICATION (application),
                                    rd_application_get_logbook (application));
  gtk_window_present (window);
  return RD_LOGBOOK_WINDOW (window);
}

static void
on_logbook (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  open_logbook (application);
}

static void
on_logbook_entry (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  const char *name;
  gint64 id;

  g_variant_get (parameter, "(&sx)", &name, &id);

  const RdGameKind *kind = rd_game_kind_find (name);
  RdLogbookWindow *window = open_logbook (application);
  const RdEntry *entry = rd_logbook_get_entry (rd_application_get_logbook (application), id);

  if (kind != NULL)
    rd_logbook_window_show (window, kind, entry);
  if (entry == NULL)
    rd_logbook_window_show_notice (window, _ ("That game is not in the Logbook."));
}

static RdGameWindow *
open_window (RdApplication *application, const RdGameKind *kind)
{
  g_action_group_activate_action (G_ACTION_GROUP (application), kind->window.name, NULL);
  return rd_application_get_game (application, kind->window.name);
}

/* The code in @text if the rules allow it, or else NULL, and the user is told why. */
static RdCode *
check_code (RdApplication *application, const char *text)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (RdCode) code = rd_code_parse (text, -1, &error);
  g_autoptr (RdGame) trial = code != NULL ? rd_code_replay (code, &error) : NULL;

  if (trial != NULL)
    return g_steal_pointer (&code);
  tell (application, GTK_MESSAGE_ERROR, error->message);
  return NULL;
}

static void
watch_text (RdGameWindow *window, GVariant *text)
{
  rd_game_window_watch (window, rd_code_parse (g_variant_get_string (text, NULL), -1, NULL), NULL);
}

static void
on_open_code (GSimpleAction *action, GVariant *text, gpointer application)
{
  g_autoptr (RdCode) code = check_code (application, g_variant_get_string (text, NULL));

  if (code == NULL)
    return;

  RdGameWindow *window = open_window (application, code->kind);

  if (code->n_moves == 0)
    rd_game_window_open (window, code->start);
  else
    rd_game_window_ask_for_help (window, code->start, _ ("_Watch"), watch_text, text);
}

static void
on_text_received (GtkClipboard *clipboard, const char *text, gpointer application)
{
  g_action_group_activate_action (application, "open-code",
                                  g_variant_new_string (text != NULL ? text : ""));
}

static void
on_paste_code (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  gtk_clipboard_request_text (gtk_clipboard_get (GDK_SELECTION_CLIPBOARD), on_text_received,
                              application);
}

static void
on_open_entry (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  const char *name = g_action_get_name (G_ACTION (action));
  const gint64 id = g_variant_get_int64 (parameter);
  RdLogbook *logbook = rd_application_get_logbook (application);

  rd_logbook_wait (logbook);

  const RdEntry *entry = rd_logbook_get_entry (logbook, id);

  if (entry == NULL)
    {
      tell (application, GTK_MESSAGE_ERROR, _ ("That game is not in the Logbook."));
      return;
    }

  g_autoptr (RdEntryDetails) details = rd_entry_details_ref (entry->details);
  g_autoptr (RdCode) code = check_code (application, details->code);
  RdGameWindow *window = code != NULL ? open_window (application, code->kind) : NULL;

  if (window == NULL)
    return;
  if (g_str_equal (name, "continue"))
    rd_game_window_continue (window, id);
  else if (g_str_equal (name, "play-again"))
    rd_game_window_play_again (window, code->start);
  else
    rd_game_window_watch (window, g_steal_pointer (&code), details->times);
}

static void
play_day (RdApplication *application, const char *name, int day)
{
  const RdGameKind *kind = rd_game_kind_find (name);

  if (kind == NULL || !rd_day_is_valid (day) ||
      day > rd_logbook_get_today (rd_application_get_logbook (application)))
    {
      tell (application, GTK_MESSAGE_ERROR, _ ("There is no daily game for that day yet."));
      return;
    }

  g_autofree char *start = kind->get_daily_start (day);

  rd_game_window_open (open_window (application, kind), start);
}

static void
on_today (GSimpleAction *action, GVariant *name, gpointer application)
{
  play_day (application, g_variant_get_string (name, NULL),
            rd_logbook_get_today (rd_application_get_logbook (application)));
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
    { "continue", on_open_entry, "x" },  { "today", on_today, "s" },
    { "play-day", on_play_day, "(ss)" }, { "open-code", on_open_code, "s" },
    { "paste-code", on_paste_code },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (application), actions, G_N_ELEMENTS (actions),
                                   application);
}

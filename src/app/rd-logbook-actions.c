#include "rd-logbook-actions.h"

#include "rd-day.h"
#include "rd-games.h"
#include "rd-logbook-window.h"

#include <glib/gi18n.h>

/* An offer outlasts the moves of a hand that has not noticed its slip yet. */
#define OFFER_SECONDS 5

typedef struct
{
  gint64 id;
  gint64 since;
} Offer;

static const char *
get_offer_text (void)
{
  return _ ("The unfinished game is in the Logbook.");
}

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
show_entry (RdApplication *application, const RdGameKind *kind, const RdEntry *entry)
{
  RdLogbookWindow *window = open_logbook (application);

  rd_logbook_window_show (window, kind, entry);
  if (entry == NULL)
    rd_logbook_window_show_notice (window, _ ("That game is not in the Logbook."));
}

static void
on_logbook_entry (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  const char *name;
  gint64 date;

  g_variant_get (parameter, "(&sx)", &name, &date);

  const RdGameKind *kind = rd_game_kind_find (name);

  if (kind != NULL)
    show_entry (application, kind,
                rd_logbook_find_score (rd_application_get_logbook (application), kind, date));
}

static void
on_logbook_record (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  int size;
  int clicks;
  gint64 milliseconds;

  g_variant_get (parameter, "(iix)", &size, &clicks, &milliseconds);
  show_entry (application, &rd_puzzle_kind,
              rd_logbook_find_record (rd_application_get_logbook (application), size, clicks,
                                      milliseconds));
}

static RdWindow *
open_window (RdApplication *application, const RdGameKind *kind)
{
  const RdGameInfo *game = rd_games;

  while (!g_str_equal (game->kind, kind->name))
    game++;
  g_action_group_activate_action (G_ACTION_GROUP (application), game->name, NULL);
  return rd_application_get_game (application, game->name);
}

/* Watches the code in @text if it has moves and we are to @watch, or else plays its start. */
static gboolean
open_code (
    RdApplication *application, const char *text, gboolean watch, GArray *times, GError **error)
{
  g_autoptr (RdCode) code = rd_code_parse (text, -1, error);
  g_autoptr (RdGame) trial = code != NULL ? rd_code_replay (code, error) : NULL;

  if (trial == NULL)
    return FALSE;

  RdWindow *window = open_window (application, code->kind);

  if (!watch || code->n_moves == 0)
    return rd_game_start (rd_window_show_game (window), code->start, TRUE, error);
  rd_window_watch (window, g_steal_pointer (&code), times);
  return TRUE;
}

static void
on_open_code (GSimpleAction *action, GVariant *text, gpointer application)
{
  g_autoptr (GError) error = NULL;

  if (!open_code (application, g_variant_get_string (text, NULL), TRUE, NULL, &error))
    tell (application, GTK_MESSAGE_ERROR, error->message);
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
on_open_entry (GSimpleAction *action, GVariant *id, gpointer application)
{
  const gboolean watch = g_str_equal (g_action_get_name (G_ACTION (action)), "watch");
  g_autoptr (GError) error = NULL;
  g_autoptr (RdEntryDetails) details = rd_logbook_read_details (
      rd_application_get_logbook (application), g_variant_get_int64 (id), &error);

  if (details == NULL || !open_code (application, details->code, watch, details->times, &error))
    tell (application, GTK_MESSAGE_ERROR, error->message);
}

static void
continue_in (RdWindow *window, gint64 id)
{
  g_autoptr (GError) error = NULL;
  RdGame *game = rd_window_show_game (window);

  rd_window_withdraw_notice (window, get_offer_text ());
  rd_window_enable_action (window, "bring-back", FALSE);
  if (rd_logbook_continue (rd_window_get_logbook (window), id, game, &error))
    rd_announce (GTK_WIDGET (window), _ ("The game is back."));
  else
    rd_window_show_notice (window, GTK_MESSAGE_ERROR, error->message);
}

static void
on_continue (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  const gint64 id = g_variant_get_int64 (parameter);
  const RdEntry *entry = rd_logbook_get_entry (rd_application_get_logbook (application), id);

  if (entry != NULL)
    continue_in (open_window (application, entry->kind), id);
  else
    tell (application, GTK_MESSAGE_ERROR, _ ("That game is not in the Logbook."));
}

static void
play_day (RdApplication *application, const char *name, int day)
{
  const RdGameKind *kind = rd_game_kind_find (name);
  g_autoptr (GError) error = NULL;

  if (kind == NULL)
    return;

  RdWindow *window = open_window (application, kind);

  if (!rd_logbook_play_day (rd_application_get_logbook (application), day,
                            rd_window_show_game (window), &error))
    rd_window_show_notice (window, GTK_MESSAGE_ERROR, error->message);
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
    { "logbook", on_logbook },
    { "logbook-entry", on_logbook_entry, "(sx)" },
    { "logbook-record", on_logbook_record, "(iix)" },
    { "watch", on_open_entry, "x" },
    { "play-again", on_open_entry, "x" },
    { "continue", on_continue, "x" },
    { "today", on_today, "s" },
    { "play-day", on_play_day, "(ss)" },
    { "open-code", on_open_code, "s" },
    { "paste-code", on_paste_code },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (application), actions, G_N_ELEMENTS (actions),
                                   application);
}

static void
on_watch (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  RdGame *game = rd_window_get_game (window);
  RdCode *code = rd_code_from_game (game);
  g_autoptr (GArray) times = NULL;

  if (code->kind->is_race)
    g_object_get (game, "times", &times, NULL);
  rd_window_watch (window, code, times);
}

static void
on_copy_code (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_autoptr (RdCode) code = rd_code_from_game (rd_window_get_game (window));
  g_autofree char *text = rd_code_format (code);

  gtk_clipboard_set_text (gtk_widget_get_clipboard (window, GDK_SELECTION_CLIPBOARD), text, -1);
  rd_announce (window, _ ("The game’s code has been copied."));
}

static Offer *
get_offer (RdWindow *window)
{
  return g_object_get_data (G_OBJECT (window), "rd-offer");
}

static void
on_bring_back (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  continue_in (window, get_offer (window)->id);
}

static void
on_entered (RdWindow *window, const RdEntry *entry)
{
  if (!entry->can_continue || entry->kind != rd_game_kind_of (rd_window_get_game (window)))
    return;
  *get_offer (window) = (Offer){ entry->id, g_get_monotonic_time () };
  rd_window_enable_action (window, "bring-back", TRUE);
  if (RD_WINDOW_GET_CLASS (window)->has_bring_back_button)
    rd_announce (GTK_WIDGET (window), get_offer_text ());
  else
    rd_window_offer (window, get_offer_text (), _ ("Bring It Back"), "win.bring-back");
}

static void
on_moved (RdWindow *window)
{
  if (g_get_monotonic_time () - get_offer (window)->since > OFFER_SECONDS * G_TIME_SPAN_SECOND)
    rd_window_withdraw_notice (window, get_offer_text ());
}

static void
update_actions (RdWindow *window)
{
  RdGame *game = rd_window_get_game (window);
  g_autofree char *start = rd_game_get_start (game);

  rd_window_enable_action (window, "copy-code", start != NULL);
  rd_window_enable_action (window, "watch", start != NULL && rd_game_get_result (game).moves > 0);
}

void
rd_logbook_actions_add_to_window (RdWindow *window)
{
  static const GActionEntry actions[] = {
    { "watch", on_watch },
    { "copy-code", on_copy_code },
    { "bring-back", on_bring_back },
  };
  RdGame *game = rd_window_get_game (window);

  g_object_set_data_full (G_OBJECT (window), "rd-offer", g_new0 (Offer, 1), g_free);
  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), window);
  rd_window_enable_action (window, "bring-back", FALSE);
  update_actions (window);
  g_signal_connect_object (game, "changed", G_CALLBACK (update_actions), window, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "moved", G_CALLBACK (on_moved), window, G_CONNECT_SWAPPED);
  g_signal_connect_object (rd_window_get_logbook (window), "entered", G_CALLBACK (on_entered),
                           window, G_CONNECT_SWAPPED);
}

#include "rd-puzzle-dialogs.h"

#include "rd-puzzle-alert.h"
#include "rd-puzzle-figures.h"
#include "rd-puzzle-words.h"
#include "rd-results.h"

#include <glib/gi18n.h>

#define MINUTE 60000

/* The logbook may still be being read when the alert appears. */
static void
update_averages (RdPuzzleTable *table)
{
  GtkWindow *alert = GTK_WINDOW (gtk_widget_get_toplevel (GTK_WIDGET (table)));
  const RdSpeed speed = rd_puzzle_reckon_speed (
      rd_game_window_get_attempt (RD_GAME_WINDOW (gtk_window_get_transient_for (alert))));

  rd_puzzle_show_averages (table, &speed, FALSE);
}

static void
add_averages (RdPuzzleAlert *alert, RdLogbook *logbook)
{
  RdPuzzleTable *table = rd_puzzle_averages_new ();

  gtk_widget_set_no_show_all (GTK_WIDGET (table), TRUE);
  rd_puzzle_alert_add (alert, GTK_WIDGET (table));
  g_signal_connect_object (logbook, "changed", G_CALLBACK (update_averages), table,
                           G_CONNECT_SWAPPED);
  rd_logbook_prepare (logbook);
  update_averages (table);
}

static void
on_solved_response (GActionGroup *window, int response)
{
  if (response == GTK_RESPONSE_ACCEPT)
    g_action_group_activate_action (window, "scramble", NULL);
}

static GStrv
describe_solve (RdAttempt *attempt)
{
  RdPuzzleGame *game = RD_PUZZLE_GAME (rd_attempt_get_game (attempt));
  const RdPuzzleNewRecords broken = rd_puzzle_get_new_records (attempt);
  const guint clicks = rd_puzzle_game_get_clicks (game);
  const int tiles = rd_puzzle_game_count_tiles_moved (game);
  const gint64 milliseconds = rd_puzzle_game_get_milliseconds (game);
  g_autofree char *time = rd_speed_format_time (milliseconds);
  GPtrArray *lines = g_ptr_array_new ();

  g_ptr_array_add (
      lines,
      g_strdup_printf (ngettext ("Solved in %u click!", "Solved in %u clicks!", clicks), clicks));
  /* Translators: %s is a number of seconds such as 7.042. */
  g_ptr_array_add (
      lines, g_strdup_printf (milliseconds < MINUTE ? _ ("Time: %s s") : _ ("Time: %s"), time));
  g_ptr_array_add (lines, rd_puzzle_describe_rate (tiles, rd_speed_get_rate (tiles, milliseconds)));
  if (broken.fewest_clicks)
    g_ptr_array_add (lines, g_strdup (_ ("New record: fewest clicks")));
  if (broken.best_time)
    g_ptr_array_add (lines, g_strdup (_ ("New record: best time")));
  if (rd_attempt_get_day (attempt) == rd_logbook_get_today (rd_attempt_get_logbook (attempt)))
    g_ptr_array_add (lines, g_strdup (_ ("That was today’s game.")));
  if (!rd_attempt_is_ranked (attempt))
    g_ptr_array_add (lines, g_strdup (_ ("Practice sets no records.")));
  g_ptr_array_add (lines, NULL);
  return (GStrv) g_ptr_array_free (lines, FALSE);
}

/* A screen reader makes no pause at the end of a line. */
static void
end_sentence (GString *text)
{
  g_string_append (text, g_ascii_ispunct (text->str[text->len - 1]) ? " " : ". ");
}

void
rd_puzzle_announce_solved (RdGameWindow *window)
{
  RdAttempt *attempt = rd_game_window_get_attempt (window);
  const RdSpeed speed = rd_puzzle_reckon_speed (attempt);
  g_auto (GStrv) lines = describe_solve (attempt);
  g_autoptr (GString) text = g_string_new (lines[0]);

  for (int i = 1; lines[i] != NULL; i++)
    {
      end_sentence (text);
      g_string_append (text, lines[i]);
    }
  for (int i = 0; i < RD_SPEED_N_AVERAGES && speed.averages[i].current != RD_SPEED_NONE; i++)
    {
      g_autofree char *time = rd_speed_format_time (speed.averages[i].current);

      end_sentence (text);
      g_string_append_printf (text, _ ("Average of %d: %s"), speed.averages[i].of, time);
    }
  rd_announce (GTK_WIDGET (window), text->str);
}

void
rd_puzzle_show_solved (RdWindow *window)
{
  RdAttempt *attempt = rd_game_window_get_attempt (RD_GAME_WINDOW (window));
  const RdPuzzleNewRecords broken = rd_puzzle_get_new_records (attempt);
  g_auto (GStrv) lines = describe_solve (attempt);
  RdGemIcon icon = broken.fewest_clicks || broken.best_time ? RD_GEM_ICON_CUP : RD_GEM_ICON_NOTE;
  RdPuzzleAlert *alert = rd_puzzle_alert_new (window, icon, lines[0], "puzzle#finishing");

  for (int i = 1; lines[i] != NULL; i++)
    rd_puzzle_alert_add_line (alert, lines[i]);
  rd_par_label_follow (rd_puzzle_alert_add_line (alert, ""), attempt);
  add_averages (alert, rd_attempt_get_logbook (attempt));
  rd_puzzle_alert_add (alert, rd_puzzle_watch_buttons_new ("win.watch"));
  rd_puzzle_alert_add (alert, rd_puzzle_par_buttons_new ());
  gtk_dialog_add_buttons (GTK_DIALOG (alert), _ ("_Re-scramble"), GTK_RESPONSE_ACCEPT, _ ("_Close"),
                          GTK_RESPONSE_CANCEL, NULL);
  g_signal_connect_swapped (alert, "response", G_CALLBACK (on_solved_response), window);
  rd_puzzle_alert_present (alert, GTK_RESPONSE_ACCEPT);
}

void
rd_puzzle_show_records (RdWindow *window, RdPuzzleRecords *records)
{
  RdPuzzleAlert *alert =
      rd_puzzle_alert_new (window, RD_GEM_ICON_CUP, _ ("Records"), "puzzle#records");
  g_autoptr (GString) speech = g_string_new (NULL);

  rd_puzzle_alert_add (alert, rd_puzzle_records_table_new (records, speech));
  atk_object_set_description (gtk_widget_get_accessible (GTK_WIDGET (alert)),
                              speech->len > 0 ? speech->str : _ ("There are no scores yet."));
  gtk_dialog_add_button (GTK_DIALOG (alert), _ ("_Close"), GTK_RESPONSE_CLOSE);
  rd_puzzle_alert_present (alert, GTK_RESPONSE_CLOSE);
}

GtkDialog *
rd_puzzle_ask (
    RdGameWindow *window, const char *heading, const char *text, const char *verb, const char *page)
{
  RdPuzzleAlert *alert =
      rd_puzzle_alert_new (RD_WINDOW (window), RD_GEM_ICON_QUESTION, heading, page);

  rd_puzzle_alert_add_line (alert, text);
  gtk_dialog_add_buttons (GTK_DIALOG (alert), verb, GTK_RESPONSE_ACCEPT, _ ("_Cancel"),
                          GTK_RESPONSE_CANCEL, NULL);
  rd_puzzle_alert_present (alert, GTK_RESPONSE_CANCEL);
  return GTK_DIALOG (alert);
}

#include "rd-puzzle-dialogs.h"

#include "rd-puzzle-alert.h"
#include "rd-puzzle-clock.h"
#include "rd-puzzle-status.h"

#include <glib/gi18n.h>

#define COLUMN_SPACING 16
/* In letters. A longer heading takes two lines. */
#define COLUMN_WIDTH 9

static char *
describe_par (RdPuzzleAdvisor *advisor, const RdPuzzlePar *par)
{
  g_autofree char *search = rd_puzzle_describe_search (advisor);

  if (par == NULL)
    /* Translators: par is the solver's own number of clicks, as in golf. %s is “Thinking…”. */
    return g_strdup_printf (_ ("Par: %s"), search);
  if (par->proven)
    return g_strdup_printf (_ ("Par: %u, the fewest possible"), par->clicks);
  return g_strdup_printf (_ ("Par: %u, the best found"), par->clicks);
}

static void
update_par (RdPuzzleAdvisor *advisor, GtkLabel *label)
{
  GtkWindow *alert = GTK_WINDOW (gtk_widget_get_toplevel (GTK_WIDGET (label)));
  RdWindow *window = RD_WINDOW (gtk_window_get_transient_for (alert));
  const RdPuzzlePar *par = rd_puzzle_game_get_par (RD_PUZZLE_GAME (rd_window_get_game (window)));
  g_autofree char *text = describe_par (advisor, par);

  if (par != NULL && gtk_widget_get_visible (GTK_WIDGET (alert)))
    rd_announce (GTK_WIDGET (window), text);
  gtk_label_set_text (label, text);
}

static void
on_response (GtkDialog *alert, int response, const char *action)
{
  GActionGroup *window = G_ACTION_GROUP (gtk_window_get_transient_for (GTK_WINDOW (alert)));

  if (response == GTK_RESPONSE_ACCEPT)
    g_action_group_activate_action (window, action, NULL);
}

/* Shows @alert with a default button that activates win.ACTION, and one that does nothing. */
static void
present_choice (RdPuzzleAlert *alert, const char *action, const char *verb, const char *refusal)
{
  gtk_dialog_add_buttons (GTK_DIALOG (alert), verb, GTK_RESPONSE_ACCEPT, refusal,
                          GTK_RESPONSE_CANCEL, NULL);
  g_signal_connect (alert, "response", G_CALLBACK (on_response),
                    (gpointer) g_intern_string (action));
  rd_puzzle_alert_present (alert, GTK_RESPONSE_ACCEPT);
}

void
rd_puzzle_show_solved (RdWindow *window, RdPuzzleAdvisor *advisor, RdPuzzleNewRecords broken)
{
  RdPuzzleGame *game = RD_PUZZLE_GAME (rd_window_get_game (window));
  guint clicks = rd_puzzle_game_get_clicks (game);
  g_autofree char *heading =
      g_strdup_printf (ngettext ("Solved in %u click!", "Solved in %u clicks!", clicks), clicks);
  g_autofree char *time = rd_puzzle_format_time (rd_puzzle_game_get_milliseconds (game), TRUE);
  g_autofree char *time_line = g_strdup_printf (_ ("Time: %s"), time);
  RdPuzzleIcon icon =
      broken.fewest_clicks || broken.best_time ? RD_PUZZLE_ICON_CUP : RD_PUZZLE_ICON_NOTE;
  RdPuzzleAlert *alert = rd_puzzle_alert_new (window, icon, heading, "puzzle#finishing");

  rd_puzzle_alert_add_line (alert, time_line);
  GtkLabel *par = rd_puzzle_alert_add_line (alert, "");

  if (broken.fewest_clicks)
    rd_puzzle_alert_add_line (alert, _ ("New record: fewest clicks"));
  if (broken.best_time)
    rd_puzzle_alert_add_line (alert, _ ("New record: best time"));
  if (rd_puzzle_game_is_practice (game))
    rd_puzzle_alert_add_line (alert, _ ("Practice sets no records."));

  rd_puzzle_advisor_request_par (advisor);
  update_par (advisor, par);
  g_signal_connect_object (advisor, "changed", G_CALLBACK (update_par), par, 0);

  present_choice (alert, "scramble", _ ("_Re-scramble"), _ ("_Close"));
}

static void
add_row (GtkGrid *table, int row, const char *size, const char *clicks, const char *time)
{
  const char *const texts[] = { size, clicks, time };

  for (int column = 0; column < (int) G_N_ELEMENTS (texts); column++)
    {
      GtkWidget *label =
          g_object_new (GTK_TYPE_LABEL, "label", texts[column], "xalign", 1.0, "yalign", 1.0,
                        "justify", GTK_JUSTIFY_RIGHT, "wrap", row == 0, "max-width-chars",
                        COLUMN_WIDTH, "hexpand", TRUE, NULL);

      if (row == 0)
        gtk_style_context_add_class (gtk_widget_get_style_context (label), "column-heading");
      gtk_grid_attach (table, label, column, row, 1, 1);
    }
}

void
rd_puzzle_show_records (RdWindow *window, RdPuzzleRecords *records)
{
  RdPuzzleAlert *alert =
      rd_puzzle_alert_new (window, RD_PUZZLE_ICON_CUP, _ ("Records"), "puzzle#records");
  GtkGrid *table = g_object_new (GTK_TYPE_GRID, "column-spacing", COLUMN_SPACING, NULL);

  add_row (table, 0, _ ("Size"), _ ("Fewest clicks"), _ ("Best time"));
  for (int size = RD_PUZZLE_MIN_SIZE; size <= RD_PUZZLE_MAX_SIZE; size++)
    {
      const RdPuzzleRecord *record = rd_puzzle_records_get (records, size);
      g_autofree char *name = g_strdup_printf ("%d×%d", size, size);
      g_autofree char *clicks =
          record != NULL ? g_strdup_printf ("%u", record->clicks) : g_strdup ("–");
      g_autofree char *time =
          record != NULL ? rd_puzzle_format_time (record->milliseconds, TRUE) : g_strdup ("–");

      add_row (table, size - RD_PUZZLE_MIN_SIZE + 1, name, clicks, time);
    }

  rd_puzzle_alert_add (alert, GTK_WIDGET (table));
  gtk_dialog_add_button (GTK_DIALOG (alert), _ ("_Close"), GTK_RESPONSE_CLOSE);
  rd_puzzle_alert_present (alert, GTK_RESPONSE_CLOSE);
}

void
rd_puzzle_show_paste_refusal (RdWindow *window, const char *reason)
{
  RdPuzzleAlert *alert = rd_puzzle_alert_new (
      window, RD_PUZZLE_ICON_STOP, _ ("That can’t be pasted."), "puzzle#positions-as-text");

  rd_puzzle_alert_add_line (alert, reason);
  gtk_dialog_add_button (GTK_DIALOG (alert), _ ("_OK"), GTK_RESPONSE_OK);
  rd_puzzle_alert_present (alert, GTK_RESPONSE_OK);
}

void
rd_puzzle_ask_about_practice (RdWindow *window, const char *action, const char *verb)
{
  RdPuzzleAlert *alert = rd_puzzle_alert_new (window, RD_PUZZLE_ICON_QUESTION,
                                              _ ("Go on as practice?"), "puzzle#records");

  rd_puzzle_alert_add_line (alert, _ ("With help, this game can set no record."));
  present_choice (alert, action, verb, _ ("_Cancel"));
}

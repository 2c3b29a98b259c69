#include "rd-daleks-dialogs.h"

#include "rd-daleks-keys.h"
#include "rd-dialog.h"
#include "rd-look.h"
#include "rd-os2-pictures.h"
#include "rd-question-dialog.h"
#include "rd-score-dialog.h"

#include <glib/gi18n.h>

#define RANK_KEY "rd-rank"

static RdWindow *
get_window (gpointer dialog)
{
  return RD_WINDOW (gtk_window_get_transient_for (dialog));
}

static RdDaleksGame *
get_game (RdWindow *window)
{
  return RD_DALEKS_GAME (rd_game_window_get_game (RD_GAME_WINDOW (window)));
}

static GtkDialog *
attach (GtkDialog *dialog, RdWindow *window, const char *title, const char *page)
{
  gtk_window_set_title (GTK_WINDOW (dialog), title);
  rd_dialog_attach (dialog, window, page);
  rd_look_dress (GTK_WINDOW (dialog), RD_LOOK_OS2);
  return dialog;
}

static void
open_number (RdWindow *window, guint32 number, gboolean probabilistic)
{
  const int randomness = g_settings_get_int (rd_window_get_settings (window), "randomness");
  g_autofree char *start = probabilistic ? g_strdup_printf ("%u@%d", number, randomness)
                                         : g_strdup_printf ("%u", number);

  rd_game_window_open (RD_GAME_WINDOW (window), start);
}

void
rd_daleks_change_mode (RdWindow *window, gboolean probabilistic)
{
  RdDaleksGame *game = get_game (window);
  const RdDaleksState *state = rd_daleks_game_get_state (game);
  const int randomness = g_settings_get_int (rd_window_get_settings (window), "randomness");

  if (!state->dead && !rd_daleks_game_is_in_progress (game) &&
      (probabilistic != rd_daleks_game_is_probabilistic (game) ||
       (probabilistic && randomness != state->randomness)))
    open_number (window, state->number, probabilistic);
}

static void
on_number_response (RdQuestionDialog *dialog, int response)
{
  g_autofree char *text = g_strstrip (g_strdup (rd_question_dialog_get_text (dialog)));
  RdWindow *window = get_window (dialog);
  guint64 number;

  if (response == GTK_RESPONSE_ACCEPT)
    {
      if (!g_ascii_string_to_unsigned (text, 10, 0, G_MAXUINT32, &number, NULL))
        {
          rd_question_dialog_refuse (dialog,
                                     _ ("A game number is a whole number from 0 to 4294967295."));
          return;
        }
      open_number (window, (guint32) number,
                   g_settings_get_boolean (rd_window_get_settings (window), "probabilistic"));
    }
  gtk_widget_destroy (GTK_WIDGET (dialog));
}

GtkDialog *
rd_daleks_number_dialog_new (RdWindow *window)
{
  g_autofree char *number =
      g_strdup_printf ("%u", rd_daleks_game_get_state (get_game (window))->number);
  GtkDialog *dialog =
      rd_question_dialog_new (NULL,
                              _ ("The same number always gives the same game. A game that you "
                                 "choose is practice, and does not enter the high scores."),
                              _ ("_Play"), FALSE);

  rd_question_dialog_ask (RD_QUESTION_DIALOG (dialog), _ ("_Game number:"), number);
  attach (dialog, window, _ ("Play Game Number"), "daleks-menus#game-numbers");
  g_signal_connect (dialog, "response", G_CALLBACK (on_number_response), NULL);
  return dialog;
}

GtkDialog *
rd_daleks_ask (
    RdGameWindow *window, const char *heading, const char *text, const char *verb, const char *page)
{
  GtkDialog *dialog = rd_question_dialog_new (NULL, NULL, verb, TRUE);
  GtkWidget *row =
      g_object_new (GTK_TYPE_BOX, "spacing", 12, "margin", 4, "child", rd_os2_query_icon_new (),
                    "parent", gtk_dialog_get_content_area (dialog), NULL);

  g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "width-chars", 40, "max-width-chars",
                40, "xalign", 0.0, "parent", row, NULL);
  gtk_widget_show_all (row);
  gtk_window_present (GTK_WINDOW (attach (dialog, RD_WINDOW (window), heading, page)));
  return dialog;
}

static void
on_name_response (RdQuestionDialog *dialog, int response, RdScoreTable *scores)
{
  g_autofree char *name = g_strstrip (g_strdup (rd_question_dialog_get_text (dialog)));
  RdWindow *window = get_window (dialog);

  if (response == GTK_RESPONSE_ACCEPT && *name != '\0')
    {
      rd_score_table_rename (
          scores, GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (dialog), RANK_KEY)), name);
      g_settings_set_string (rd_window_get_settings (window), "player-name", name);
    }
  gtk_widget_destroy (GTK_WIDGET (dialog));
  g_action_group_activate_action (G_ACTION_GROUP (window), "high-scores", NULL);
}

/* A digit that would replace the whole name is a step that came too late, as in 4 4 4 Enter. */
static gboolean
drop_late_step (GtkEditable *entry, const GdkEventKey *event)
{
  int start;
  int end;

  return rd_daleks_key_get_move (event) != RD_DALEKS_MOVE_NONE &&
         g_unichar_isdigit (gdk_keyval_to_unicode (event->keyval)) &&
         gtk_editable_get_selection_bounds (entry, &start, &end) &&
         end - start == gtk_entry_get_text_length (GTK_ENTRY (entry));
}

/* Leaves the place of death in sight, where the desktop lets a window choose its position. */
static void
move_aside (GtkWindow *dialog, RdWindow *window)
{
  const RdDaleksState *state = rd_daleks_game_get_state (get_game (window));
  const gboolean to_the_right = state->board.player.x < RD_DALEKS_WIDTH / 2;
  GdkRectangle area;

  if (!state->dead)
    return;
  gdk_window_get_frame_extents (gtk_widget_get_window (GTK_WIDGET (window)), &area);

  GtkRequisition size;
  const int gap = 2 * area.width / RD_DALEKS_WIDTH;

  gtk_widget_get_preferred_size (GTK_WIDGET (dialog), NULL, &size);
  gtk_window_move (dialog, area.x + area.width / 2 + (to_the_right ? gap : -gap - size.width),
                   area.y + (area.height - size.height) / 2 - gap / 2);
}

GtkDialog *
rd_daleks_name_dialog_new (RdWindow *window, RdScoreTable *scores, int rank)
{
  const RdScore *score = rd_score_table_get (scores, rank);
  const int points = (int) score->values[RD_DALEKS_COLUMN_SCORE];
  g_autofree char *message =
      g_strdup_printf (ngettext ("With %d point, you are number %d in the high scores.",
                                 "With %d points, you are number %d in the high scores.", points),
                       points, rank + 1);
  GtkDialog *dialog = rd_question_dialog_new (NULL, message, _ ("_OK"), FALSE);
  GtkEntry *entry = rd_question_dialog_ask (RD_QUESTION_DIALOG (dialog), _ ("_Name:"), score->name);

  gtk_entry_set_max_length (entry, RD_SCORE_MAX_NAME_CHARS);
  g_object_set_data (G_OBJECT (dialog), RANK_KEY, GINT_TO_POINTER (rank));
  attach (dialog, window, _ ("New High Score"), "daleks-scores#your-name");
  move_aside (GTK_WINDOW (dialog), window);
  g_signal_connect (entry, "key-press-event", G_CALLBACK (drop_late_step), NULL);
  g_signal_connect_object (dialog, "response", G_CALLBACK (on_name_response), scores, 0);
  return dialog;
}

static char *
format_score (const RdScore *score, int column)
{
  const gboolean marked =
      column == RD_DALEKS_COLUMN_SCORE && score->values[RD_DALEKS_COLUMN_PROBABILISTIC];

  return g_strdup_printf ("%d%s", (int) score->values[column], marked ? "P" : "");
}

GtkDialog *
rd_daleks_scores_dialog_new (RdWindow *window, RdScoreTable *scores, int marked)
{
  static const RdScoreLayout layout = {
    "daleks", TRUE, { N_ ("Score"), N_ ("Level") }, format_score
  };
  const char *note = rd_score_table_get_count (scores) > 0
                         ? _ ("P marks a score made against probabilistic Daleks.")
                         : _ ("There are no scores yet.");

  return attach (rd_score_dialog_new (scores, &layout, marked, note), window, _ ("High Scores"),
                 "daleks-scores");
}

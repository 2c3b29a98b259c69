#include "rd-zot-dialogs.h"

#include "rd-dialog.h"
#include "rd-question-dialog.h"
#include "rd-resources.h"
#include "rd-score-dialog.h"
#include "rd-zot-best-games.h"

#include <glib/gi18n.h>

typedef struct
{
  GtkDialog *dialog;
  RdZotControls *controls;
  GtkSpinButton *level;
  GtkEntry *seed;
  GtkLabel *hint;
} NewMaze;

static void
new_maze_free (gpointer data)
{
  NewMaze *self = data;

  g_object_unref (self->controls);
  g_free (self);
}

static gboolean
wants_random (const NewMaze *self)
{
  const char *text = gtk_entry_get_text (self->seed);

  return text[strspn (text, " ")] == '\0';
}

static void
check_seed (NewMaze *self)
{
  RdHp41Number seed;
  const gboolean valid = rd_zot_seed_parse (gtk_entry_get_text (self->seed), &seed);

  gtk_dialog_set_response_sensitive (self->dialog, GTK_RESPONSE_OK, valid || wants_random (self));
  if (wants_random (self))
    gtk_label_set_text (self->hint,
                        _ ("With no seed the maze is random, and a win can enter Best Games."));
  else if (valid)
    gtk_label_set_text (self->hint,
                        _ ("A seed always gives the same maze, so a win won’t enter Best Games."));
  else
    gtk_label_set_text (
        self->hint, _ ("A seed is a number from 0 up to but not including 1, such as 0.35455565."));
}

static void
on_new_maze_response (NewMaze *self, int response)
{
  RdHp41Number seed;

  if (response == GTK_RESPONSE_OK)
    {
      const gboolean chosen = rd_zot_seed_parse (gtk_entry_get_text (self->seed), &seed);

      gtk_spin_button_update (self->level);
      rd_zot_controls_deal (self->controls, chosen ? &seed : NULL,
                            gtk_spin_button_get_value_as_int (self->level));
    }
  gtk_widget_destroy (GTK_WIDGET (self->dialog));
}

void
rd_zot_show_new_maze (RdWindow *window, RdZotControls *controls)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (RD_RESOURCES "/zot/new-maze.ui");
  const RdZotSetup *last = rd_zot_game_get_setup (rd_zot_controls_get_game (controls));
  NewMaze *self = g_new (NewMaze, 1);

  *self = (NewMaze){
    GTK_DIALOG (gtk_builder_get_object (builder, "dialog")),
    g_object_ref (controls),
    GTK_SPIN_BUTTON (gtk_builder_get_object (builder, "level")),
    GTK_ENTRY (gtk_builder_get_object (builder, "seed")),
    GTK_LABEL (gtk_builder_get_object (builder, "hint")),
  };
  g_object_set_data_full (G_OBJECT (self->dialog), "rd-new-maze", self, new_maze_free);
  gtk_spin_button_set_range (self->level, RD_ZOT_MIN_LEVEL, RD_ZOT_MAX_LEVEL);
  gtk_spin_button_set_value (self->level, last != NULL ? last->level : RD_ZOT_MIN_LEVEL);
  rd_dialog_attach (self->dialog, window, "zot-playing#the-game-menu");
  g_signal_connect_swapped (self->seed, "changed", G_CALLBACK (check_seed), self);
  g_signal_connect_swapped (self->dialog, "response", G_CALLBACK (on_new_maze_response), self);
  check_seed (self);
  gtk_window_present (GTK_WINDOW (self->dialog));
}

static void
on_loss_response (GtkDialog *dialog, int response, RdZotControls *controls)
{
  const RdZotEvent deed = *(const RdZotEvent *) g_object_get_data (G_OBJECT (dialog), "rd-deed");

  gtk_widget_destroy (GTK_WIDGET (dialog));
  if (response == GTK_RESPONSE_ACCEPT)
    rd_zot_controls_insist (controls, deed.kind, deed.value);
}

void
rd_zot_confirm_loss (RdWindow *window, const RdZotEvent *deed, RdZotControls *controls)
{
  GtkDialog *dialog =
      deed->kind == RD_ZOT_DID_QUIT
          ? rd_question_dialog_new (
                _ ("Leave the maze without the Orb?"),
                _ ("The game would be lost. While the overlay is on, D (LOG) is QUIT; to "
                   "calculate, cancel and put the game away with Esc."),
                _ ("_Give Up"), TRUE)
          : rd_question_dialog_new (
                _ ("Make an offer that is sure to fail?"),
                _ ("A demon never settles for nothing, nor for more gems than you have. "
                   "The game would be lost."),
                _ ("_Give Up"), TRUE);

  g_object_set_data_full (G_OBJECT (dialog), "rd-deed", g_memdup2 (deed, sizeof *deed), g_free);
  rd_dialog_attach (dialog, window, "zot-playing#the-end");
  g_signal_connect_object (dialog, "response", G_CALLBACK (on_loss_response), controls, 0);
  /* The question is about this position, which another window may replace. */
  g_signal_connect_object (rd_zot_controls_get_game (controls), "started",
                           G_CALLBACK (gtk_widget_destroy), dialog, G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

static char *
format_score (const RdScore *score, int column)
{
  if (column == RD_ZOT_BEST_SEED)
    return rd_zot_seed_format (rd_zot_best_games_get_seed (score));
  return g_strdup_printf ("%d", (int) score->values[column]);
}

void
rd_zot_show_best_games (RdWindow *window, RdAttempt *attempt)
{
  static const RdScoreLayout layout = {
    "zot", FALSE, { N_ ("Demons slain"), N_ ("Level"), N_ ("Turns"), N_ ("Seed") }, format_score
  };
  RdScoreTable *best_games = RD_SCORE_TABLE (rd_attempt_get_scores (attempt));
  GtkDialog *dialog = rd_score_dialog_new (
      best_games, &layout, rd_score_table_find (best_games, rd_attempt_get_id (attempt)),
      rd_score_table_get_count (best_games) == 0
          ? _ ("Nobody has got away with the Orb yet.")
          : _ ("Wins rank by demons slain, then by level, then by fewest "
               "turns. Only a random maze counts, on its first play."));

  rd_logbook_prepare (rd_attempt_get_logbook (attempt));
  gtk_window_set_title (GTK_WINDOW (dialog), _ ("Best Games"));
  rd_dialog_attach (dialog, window, "zot-playing#best-games");
  gtk_window_present (GTK_WINDOW (dialog));
}

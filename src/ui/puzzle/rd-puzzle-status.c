#include "rd-puzzle-status.h"

#include "rd-puzzle-clock.h"

#include <glib/gi18n.h>

#define SPACING 8

/* In letters. The smallest window has this much room, so that no count squeezes the activity. */
#define CLICKS_WIDTH 10
#define ACTIVITY_WIDTH 13
#define TIME_WIDTH 5

struct _RdPuzzleStatus
{
  GtkBox parent_instance;

  RdPuzzleGame *game;
  RdPuzzleAdvisor *advisor;
  RdPuzzleAutoplay *autoplay;
  GtkLabel *clicks, *activity, *time;
};

G_DEFINE_FINAL_TYPE (RdPuzzleStatus, rd_puzzle_status, GTK_TYPE_BOX)

char *
rd_puzzle_describe_search (RdPuzzleAdvisor *advisor)
{
  int progress = rd_puzzle_advisor_get_progress (advisor);

  /* Translators: the solver is building its tables. There is room for 13 letters. */
  return progress >= 0 ? g_strdup_printf (_ ("Preparing %d%%"), progress)
                       : g_strdup (_ ("Thinking…"));
}

static char *
describe_activity (RdPuzzleStatus *self)
{
  if (rd_puzzle_advisor_get_progress (self->advisor) >= 0 ||
      rd_puzzle_advisor_is_thinking (self->advisor))
    return rd_puzzle_describe_search (self->advisor);
  if (rd_puzzle_autoplay_is_playing (self->autoplay))
    /* Translators: the Escape key stops Solve. There is room for 13 letters. */
    return g_strdup (_ ("Esc stops"));
  if (rd_puzzle_game_is_solved (self->game))
    return g_strdup (_ ("Solved"));
  /* Translators: the player has had help, so this game can set no record. */
  return g_strdup (rd_puzzle_game_is_practice (self->game) ? _ ("Practice") : "");
}

static void
update (RdPuzzleStatus *self)
{
  guint count = rd_puzzle_game_get_clicks (self->game);
  g_autofree char *clicks = g_strdup_printf (ngettext ("%u click", "%u clicks", count), count);
  g_autofree char *activity = describe_activity (self);
  g_autofree char *time =
      rd_puzzle_format_time (rd_puzzle_game_get_milliseconds (self->game), FALSE);

  gtk_label_set_text (self->clicks, clicks);
  gtk_label_set_text (self->activity, activity);
  gtk_label_set_text (self->time, time);
}

static void
rd_puzzle_status_class_init (RdPuzzleStatusClass *klass)
{
}

static void
rd_puzzle_status_init (RdPuzzleStatus *self)
{
  self->clicks = g_object_new (GTK_TYPE_LABEL, "width-chars", CLICKS_WIDTH, "xalign", 0.0, NULL);
  self->activity = g_object_new (GTK_TYPE_LABEL, "width-chars", ACTIVITY_WIDTH, "ellipsize",
                                 PANGO_ELLIPSIZE_END, NULL);
  self->time = g_object_new (GTK_TYPE_LABEL, "width-chars", TIME_WIDTH, "xalign", 1.0, NULL);
  gtk_box_pack_start (GTK_BOX (self), GTK_WIDGET (self->clicks), FALSE, TRUE, 0);
  gtk_box_pack_start (GTK_BOX (self), GTK_WIDGET (self->activity), TRUE, TRUE, 0);
  gtk_box_pack_start (GTK_BOX (self), GTK_WIDGET (self->time), FALSE, TRUE, 0);
  atk_object_set_role (gtk_widget_get_accessible (GTK_WIDGET (self)), ATK_ROLE_STATUSBAR);
}

GtkWidget *
rd_puzzle_status_new (RdPuzzleGame *game, RdPuzzleAdvisor *advisor, RdPuzzleAutoplay *autoplay)
{
  RdPuzzleStatus *self =
      g_object_new (RD_TYPE_PUZZLE_STATUS, "name", "status", "spacing", SPACING, NULL);

  self->game = game;
  self->advisor = advisor;
  self->autoplay = autoplay;
  g_signal_connect_object (game, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (advisor, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (autoplay, "toggled", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  return GTK_WIDGET (self);
}

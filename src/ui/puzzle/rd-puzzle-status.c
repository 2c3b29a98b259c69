#include "rd-puzzle-status.h"

#include "rd-access.h"
#include "rd-puzzle-suggestion.h"
#include "rd-speed.h"

#include <glib/gi18n.h>

#define SPACING 8

/* In letters. The smallest window has this much room, so that no count squeezes the activity. */
#define CLICKS_WIDTH 10
#define ACTIVITY_WIDTH 15
#define TIME_WIDTH 5
/* In milliseconds of the next game: the offer outlasts a hand that has not noticed its slip yet. */
#define OFFER_TIME 5000

struct _RdPuzzleStatus
{
  GtkBox parent_instance;

  RdGameWindow *window;
  RdPuzzleGame *game;
  RdPuzzleAdvisor *advisor;
  RdPuzzleAutoplay *autoplay;
  GtkLabel *clicks, *activity, *time;
  GtkWidget *offer;
  gboolean offering; /* The game before this one was set aside */
};

G_DEFINE_FINAL_TYPE (RdPuzzleStatus, rd_puzzle_status, GTK_TYPE_BOX)

/* What is going on, or NULL while the game only waits for the player. */
static char *
describe_activity (RdPuzzleStatus *self)
{
  const RdPuzzleSolution *plan = rd_puzzle_advisor_get_plan (self->advisor);
  const int progress = rd_puzzle_advisor_get_progress (self->advisor);

  if (progress >= 0)
    /* Translators: the solver is building its tables. There is room for 15 letters. */
    return g_strdup_printf (_ ("Preparing %d%%"), progress);
  if (rd_puzzle_advisor_is_thinking (self->advisor))
    return g_strdup (_ ("Thinking…"));
  if (rd_game_window_is_watching (self->window))
    return NULL;
  if (rd_puzzle_autoplay_is_playing (self->autoplay))
    /* Translators: the Escape key stops Solve. There is room for 15 letters. */
    return g_strdup (_ ("Esc stops"));
  if (plan != NULL)
    /* Translators: %u clicks solve the board from here. There is room for 15 letters. */
    return g_strdup_printf (_ ("Finishes in %u"), plan->tiles->len);
  /* Translators: the space bar starts the next game. There is room for 15 letters. */
  return rd_puzzle_game_is_solved (self->game) ? g_strdup (_ ("Space: new game")) : NULL;
}

static void
update (RdPuzzleStatus *self)
{
  RdPlayback *playback = rd_game_window_get_playback (self->window);
  const gint64 milliseconds = playback != NULL ? rd_playback_get_milliseconds (playback)
                                               : rd_puzzle_game_get_milliseconds (self->game);
  const guint count = rd_game_get_result (rd_game_window_get_shown_game (self->window)).moves;
  const char *standing = rd_game_window_describe_standing (self->window);
  g_autofree char *clicks = g_strdup_printf (ngettext ("%u click", "%u clicks", count), count);
  g_autofree char *activity = describe_activity (self);
  g_autofree char *time = rd_speed_format_clock (milliseconds);
  const RdPuzzleSolution *plan = rd_puzzle_advisor_get_plan (self->advisor);
  g_autofree char *reason = plan != NULL ? rd_puzzle_explain_solution (plan) : NULL;
  const gboolean offered =
      playback == NULL && activity == NULL && milliseconds < OFFER_TIME &&
      rd_attempt_get_set_aside (rd_game_window_get_attempt (self->window)) != 0 && self->offering;

  rd_access_set_text (self->clicks, clicks);
  rd_access_set_text (self->activity, activity != NULL   ? activity
                                      : standing != NULL ? standing
                                                         : "");
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->activity), reason);
  rd_access_set_text (self->time, milliseconds >= 0 ? time : "");
  gtk_widget_set_visible (GTK_WIDGET (self->activity), !offered);
  gtk_widget_set_visible (self->offer, offered);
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
  self->offer =
      g_object_new (GTK_TYPE_BUTTON, "label", _ ("Bring It Back"), "action-name", "win.bring-back",
                    "focus-on-click", FALSE, "halign", GTK_ALIGN_CENTER, "no-show-all", TRUE, NULL);
  gtk_box_pack_start (GTK_BOX (self), GTK_WIDGET (self->clicks), FALSE, TRUE, 0);
  gtk_box_pack_start (GTK_BOX (self), GTK_WIDGET (self->activity), TRUE, TRUE, 0);
  gtk_box_pack_start (GTK_BOX (self), self->offer, TRUE, TRUE, 0);
  gtk_box_pack_start (GTK_BOX (self), GTK_WIDGET (self->time), FALSE, TRUE, 0);
  atk_object_set_role (gtk_widget_get_accessible (GTK_WIDGET (self)), ATK_ROLE_STATUSBAR);
}

static void
follow (RdPuzzleStatus *self, gpointer object, const char *signal)
{
  g_signal_connect_object (object, signal, G_CALLBACK (update), self, G_CONNECT_SWAPPED);
}

static void
follow_playback (RdPuzzleStatus *self)
{
  if (rd_game_window_is_watching (self->window))
    follow (self, rd_game_window_get_playback (self->window), "changed");
}

/* Leaving an untouched board, as with a second press of Ctrl+N, keeps the offer as it is. */
static void
on_leaving (RdPuzzleStatus *self)
{
  if (rd_puzzle_game_is_solved (self->game))
    self->offering = FALSE;
  else if (rd_puzzle_game_is_under_way (self->game))
    self->offering = TRUE;
}

GtkWidget *
rd_puzzle_status_new (RdGameWindow *window, RdPuzzleAdvisor *advisor, RdPuzzleAutoplay *autoplay)
{
  RdPuzzleStatus *self =
      g_object_new (RD_TYPE_PUZZLE_STATUS, "name", "status", "spacing", SPACING, NULL);

  self->window = window;
  self->game = RD_PUZZLE_GAME (rd_game_window_get_game (self->window));
  self->advisor = advisor;
  self->autoplay = autoplay;
  follow (self, self->game, "changed");
  follow (self, self->advisor, "changed");
  follow (self, self->autoplay, "toggled");
  follow (self, window, "notify::standing");
  g_signal_connect_object (window, "notify::shown-game", G_CALLBACK (follow_playback), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->game, "leaving", G_CALLBACK (on_leaving), self, G_CONNECT_SWAPPED);
  update (self);
  return GTK_WIDGET (self);
}

#include "rd-daleks-window.h"

#include "rd-daleks-advisor.h"
#include "rd-daleks-dialogs.h"
#include "rd-daleks-keys.h"
#include "rd-daleks-sounds.h"
#include "rd-daleks-status.h"
#include "rd-daleks-suggestion.h"
#include "rd-daleks-view.h"
#include "rd-daleks-words.h"
#include "rd-frame.h"
#include "rd-keys.h"
#include "rd-look.h"
#include "rd-os2-pictures.h"

#include <glib/gi18n.h>

/* After the end of a level or a game, moves are dropped for a pause, and no dialog opens. */
#define PAUSE_MS 600
#define PAUSE_BEFORE_NAME_MS 1000
#define MOST_LATE_PRESSES 4

#define WATCH_STEP_MS 400

/* The first size, at which the three games fit a screen of 1366 × 768. */
#define DEFAULT_WIDTH 620
#define BOARD_HEIGHT 326
#define BARS_HEIGHT 114

struct _RdDaleksWindow
{
  RdReviewWindow parent_instance;

  RdDaleksGame *game; /* These two are the attempt's */
  RdScoreTable *scores;
  RdDaleksView *view;
  RdDaleksStatus *status;
  GtkWidget *dialog; /* the one that is open, or NULL */

  RdDaleksPlan plan;
  GCancellable *advising; /* NULL unless the advisor is thinking */

  GtkGesture *clicks;

  guint pause;             /* the timeout that ends it, or 0 */
  gboolean ignores_repeat; /* the held key is to take no more turns */
  guint told_position;     /* in a watched game */
  int late_presses;        /* that may still prolong the pause */
  int latest_rank;         /* of the score entered last, or -1 */
  gboolean name_is_due;    /* that score's name is yet to be asked */
};

G_DEFINE_FINAL_TYPE (RdDaleksWindow, rd_daleks_window, RD_TYPE_REVIEW_WINDOW)

static const RdDaleksState *
get_state (RdDaleksWindow *self)
{
  return rd_daleks_game_get_state (self->game);
}

static RdDaleksGame *
get_shown_game (RdDaleksWindow *self)
{
  return RD_DALEKS_GAME (rd_game_window_get_shown_game (RD_GAME_WINDOW (self)));
}

/* Speaks @news and the last turn. How the board stands is left out where a screen reader is about
 * to describe it, and where a recording would outrun the words. */
static void
announce (RdDaleksWindow *self, const char *news)
{
  RdPlayback *playback = rd_game_window_get_playback (RD_GAME_WINDOW (self));
  const gboolean briefly = playback != NULL ? rd_playback_is_playing (playback)
                                            : rd_window_is_regaining_focus (RD_WINDOW (self));
  g_autofree char *turn = rd_daleks_describe_turn (get_shown_game (self), briefly);
  g_autofree char *text = g_strjoin (" ", news, turn, NULL);

  if (*g_strstrip (text) != '\0')
    rd_announce (GTK_WIDGET (self), text);
}

static void
sound (RdDaleksWindow *self, RdDaleksTune tune)
{
  if (g_settings_get_boolean (rd_window_get_settings (RD_WINDOW (self)), "sound"))
    rd_sound_play (tune.notes, tune.count);
}

/* Shows @dialog in place of any that is open. */
static void
open_dialog (RdDaleksWindow *self, GtkDialog *dialog)
{
  if (self->dialog != NULL)
    gtk_widget_destroy (self->dialog);
  g_set_weak_pointer (&self->dialog, GTK_WIDGET (dialog));
  gtk_window_present (GTK_WINDOW (dialog));
}

gboolean
rd_daleks_window_is_paused (RdDaleksWindow *self)
{
  return self->pause != 0 ||
         (rd_daleks_view_is_moving (self->view) &&
          rd_daleks_game_get_tally (self->game)->outcome != RD_DALEKS_OUTCOME_PLAYING);
}

static void
ask_name (RdDaleksWindow *self)
{
  /* A key that is still down would type itself over the name, as would those for another window. */
  if (!self->name_is_due || self->dialog != NULL ||
      rd_game_window_is_watching (RD_GAME_WINDOW (self)) ||
      rd_window_has_key_down (RD_WINDOW (self)) || !gtk_window_is_active (GTK_WINDOW (self)) ||
      rd_daleks_window_is_paused (self))
    return;

  self->name_is_due = FALSE;
  open_dialog (self, rd_daleks_name_dialog_new (RD_WINDOW (self), self->scores, self->latest_rank));
  sound (self, rd_daleks_compose_high_score ());
}

static void
end_pause (gpointer data)
{
  RdDaleksWindow *self = data;

  self->pause = 0;
  ask_name (self);
}

static void
pause_for (RdDaleksWindow *self, guint milliseconds)
{
  g_clear_handle_id (&self->pause, g_source_remove);
  self->pause = g_timeout_add_once (milliseconds, end_pause, self);
  /* After input that has queued up behind a busy moment, but before a calculator's program. */
  g_source_set_priority (g_main_context_find_source_by_id (NULL, self->pause),
                         G_PRIORITY_HIGH_IDLE);
}

/* The first few keys or clicks start the pause again. Any more are meant for the new board. */
static void
prolong_pause (RdDaleksWindow *self)
{
  if (self->late_presses-- > 0)
    pause_for (self, PAUSE_MS);
}

static void
on_moved (RdDaleksWindow *self)
{
  const RdDaleksOutcome outcome = rd_daleks_game_get_tally (self->game)->outcome;

  self->late_presses = MOST_LATE_PRESSES;
  if (outcome != RD_DALEKS_OUTCOME_PLAYING)
    pause_for (self, outcome == RD_DALEKS_OUTCOME_DEAD ? PAUSE_BEFORE_NAME_MS : PAUSE_MS);
}

static void
on_started (RdDaleksWindow *self)
{
  g_autofree char *text = g_strdup_printf (_ ("Game %u has begun."), get_state (self)->number);

  g_clear_handle_id (&self->pause, g_source_remove);
  if (!rd_daleks_game_is_in_progress (self->game))
    announce (self, text);
}

static void
on_score_entered (RdDaleksWindow *self, int rank)
{
  g_autofree char *name =
      g_settings_get_string (rd_window_get_settings (RD_WINDOW (self)), "player-name");

  rd_score_table_rename (self->scores, rank, *name != '\0' ? name : g_get_user_name ());
  self->latest_rank = rank;
  self->name_is_due = TRUE;
}

/* The one way in for every move, whether by key, click or menu. */
static RdDaleksOutcome
play (RdDaleksWindow *self, RdDaleksMove move)
{
  rd_daleks_view_skip (self->view);

  const RdDaleksOutcome outcome = rd_daleks_game_play (self->game, move);

  if (outcome == RD_DALEKS_OUTCOME_REFUSED)
    {
      const char *refusal = rd_daleks_describe_refusal (get_state (self), move);

      rd_announce (GTK_WIDGET (self), refusal);
      rd_daleks_status_show_message (self->status, refusal);
      sound (self, rd_daleks_compose_refusal ());
    }
  else
    announce (self, "");
  return outcome;
}

static void
on_new_game (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  RdDaleksWindow *self = data;
  const gboolean was_dead = get_state (self)->dead;

  rd_daleks_game_deal (self->game, g_random_int ());
  /* A second Enter would stay put, and a second click on New Game would fall on Teleport. */
  self->late_presses = 0;
  if (was_dead)
    pause_for (self, PAUSE_MS);
}

static void
on_replay (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  rd_game_window_play_again (self, NULL);
}

static void
on_play_number (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  open_dialog (self, rd_daleks_number_dialog_new (self));
}

static void
on_high_scores (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  RdDaleksWindow *self = data;

  rd_logbook_prepare (rd_attempt_get_logbook (rd_game_window_get_attempt (data)));
  open_dialog (self, rd_daleks_scores_dialog_new (data, self->scores, self->latest_rank));
}

static void
on_stay_put (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  play (self, RD_DALEKS_MOVE_STAY);
}

/* Each of these actions begins with its move's letter. */
static void
on_move (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  play (self, rd_daleks_move_from_letter (g_action_get_name (G_ACTION (action))[0]));
}

static void
undo (RdGameWindow *window, GVariant *unused)
{
  RdDaleksWindow *self = RD_DALEKS_WINDOW (window);
  const char *text = _ ("The move has been taken back.");

  rd_daleks_game_undo (self->game);
  rd_daleks_status_show_message (self->status, text);
  announce (self, text);
}

static void
on_undo (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  rd_game_window_ask_for_help (self, NULL, _ ("_Undo"), undo, NULL);
}

static void
on_redo (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  play (self, rd_daleks_game_get_redo (RD_DALEKS_WINDOW (self)->game));
}

static void
on_advice (GObject *source, GAsyncResult *result, gpointer data)
{
  RdDaleksPlan plan;
  const RdDaleksMove move = rd_daleks_advise_finish (result, &plan);

  /* After a cancellation, the window may be gone. */
  if (move == RD_DALEKS_MOVE_NONE)
    return;

  RdDaleksWindow *self = data;
  g_autofree char *advice = rd_daleks_describe_suggestion (move);
  g_autofree char *reason = rd_daleks_explain_advice (get_state (self), &plan, move);
  g_autofree char *text = g_strjoin (" ", advice, reason, NULL);

  g_clear_object (&self->advising);
  self->plan = plan;
  rd_daleks_view_suggest (self->view, move);
  rd_daleks_status_show_advice (self->status, text);
  rd_announce (GTK_WIDGET (self), text);
}

static void
suggest (RdGameWindow *window, GVariant *unused)
{
  RdDaleksWindow *self = RD_DALEKS_WINDOW (window);
  const RdDaleksState *state = get_state (self);

  if (self->advising != NULL)
    return;
  rd_daleks_view_skip (self->view);
  self->advising = g_cancellable_new ();
  rd_daleks_advise_async (&state->board, state->randomness, &self->plan, self->advising, on_advice,
                          self);
}

static void
on_suggest (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  rd_game_window_ask_for_help (self, NULL, _ ("_Suggest"), suggest, NULL);
}

static void
stop_advising (RdDaleksWindow *self)
{
  g_cancellable_cancel (self->advising);
  g_clear_object (&self->advising);
}

static void
on_probabilistic (GSimpleAction *action, GVariant *value, gpointer self)
{
  g_settings_set_value (rd_window_get_settings (self), "probabilistic", value);
  rd_daleks_change_mode (self, g_variant_get_boolean (value));
}

static void
on_randomness (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  open_dialog (self, rd_daleks_randomness_dialog_new (self));
}

static void
update_actions (RdDaleksWindow *self)
{
  RdWindow *window = RD_WINDOW (self);
  const RdDaleksState *state = get_state (self);
  const gboolean in_progress = rd_daleks_game_is_in_progress (self->game);
  GAction *probabilistic = g_action_map_lookup_action (G_ACTION_MAP (self), "probabilistic");
  /* The tick is about the game on the board, or after its end about the next. */
  const gboolean ticked =
      state->dead ? g_settings_get_boolean (rd_window_get_settings (window), "probabilistic")
                  : rd_daleks_game_is_probabilistic (self->game);

  rd_window_enable_action (window, "stay-put",
                           rd_daleks_state_is_legal (state, RD_DALEKS_MOVE_STAY));
  rd_window_enable_action (window, "teleport", !state->dead);
  rd_window_enable_action (window, "screwdriver", !state->dead && state->board.screwdriver);
  rd_window_enable_action (window, "wait", rd_daleks_state_is_legal (state, RD_DALEKS_MOVE_WAIT));
  rd_window_enable_action (window, "suggest", !state->dead);
  rd_window_enable_action (window, "undo", rd_daleks_game_can_undo (self->game));
  rd_window_enable_action (window, "redo",
                           rd_daleks_game_get_redo (self->game) != RD_DALEKS_MOVE_NONE);
  rd_window_enable_action (window, "probabilistic", !in_progress);
  rd_window_enable_action (window, "randomness", !in_progress);
  if (probabilistic != NULL)
    g_simple_action_set_state (G_SIMPLE_ACTION (probabilistic), g_variant_new_boolean (ticked));
}

static void
add_actions (RdDaleksWindow *self)
{
  static const GActionEntry actions[] = {
    { "new-game", on_new_game },
    { "replay", on_replay },
    { "play-number", on_play_number },
    { "high-scores", on_high_scores },
    { "stay-put", on_stay_put },
    { "teleport", on_move },
    { "screwdriver", on_move },
    { "wait", on_move },
    { "suggest", on_suggest },
    { "undo", on_undo },
    { "redo", on_redo },
    /* An action made by GSettings could not be disabled. */
    { "probabilistic", NULL, NULL, "false", on_probabilistic },
    { "randomness", on_randomness },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  rd_window_add_settings_actions (RD_WINDOW (self), (const char *const[]){ "grid", "sound", NULL });
}

static void
show_mode (RdDaleksWindow *self)
{
  rd_daleks_status_show_mode (self->status, RD_GAME_WINDOW (self));
}

static void
show_title (RdDaleksWindow *self)
{
  g_autofree char *game =
      g_strdup_printf (_ ("Game %u"), rd_daleks_game_get_state (get_shown_game (self))->number);
  g_autofree char *title = g_strconcat ("Daleks – ", game, NULL);

  if (g_strcmp0 (title, gtk_window_get_title (GTK_WINDOW (self))) != 0)
    gtk_window_set_title (GTK_WINDOW (self), title);
}

static void
on_game_changed (RdDaleksWindow *self)
{
  show_title (self);
  stop_advising (self);
  update_actions (self);
  show_mode (self);
}

/* The status bar keeps pace with the board, so as not to give away how a teleport ends. */
static void
on_turn_begun (RdDaleksWindow *self, const RdDaleksTurn *turn)
{
  rd_daleks_status_show_state (self->status, &turn->before, self->scores);
  rd_daleks_status_show_message (self->status, "");
  sound (self, rd_daleks_compose_turn (turn));
}

static void
on_turn_shown (RdDaleksWindow *self, const RdDaleksTurn *turn)
{
  RdDaleksState state = turn->before;

  state.board = turn->after;
  state.score += turn->points;
  rd_daleks_status_show_state (self->status, &state, self->scores);
}

static void
on_rested (RdDaleksWindow *self)
{
  RdPlayback *playback = rd_game_window_get_playback (RD_GAME_WINDOW (self));
  const guint position = playback != NULL ? rd_playback_get_position (playback) : 0;
  g_autofree char *text = rd_daleks_describe_position (get_shown_game (self));

  rd_daleks_status_show_state (self->status, rd_daleks_game_get_state (get_shown_game (self)),
                               self->scores);
  rd_daleks_status_show_message (self->status, text);
  if (playback != NULL && position != self->told_position)
    announce (self, "");
  self->told_position = position;
  ask_name (self);
}

static void
on_clicked (RdDaleksWindow *self, RdDaleksMove move)
{
  if (!rd_game_window_is_watching (RD_GAME_WINDOW (self)))
    play (self, move);
}

/* Sees each click on the board and its buttons before they do. */
static void
on_pressed (RdDaleksWindow *self)
{
  if (!rd_daleks_window_is_paused (self))
    return;
  gtk_gesture_set_state (self->clicks, GTK_EVENT_SEQUENCE_CLAIMED);
  prolong_pause (self);
  rd_daleks_view_skip (self->view);
}

/* A held step goes on at the pace of the animation, up to an obstacle or the end of the level.
 * A repeat with events queued behind it is dropped, as the key's release may be one of them. */
static gboolean
may_repeat (RdDaleksWindow *self, RdDaleksMove move)
{
  return move <= RD_DALEKS_LAST_STEP && !self->ignores_repeat &&
         !rd_daleks_view_is_moving (self->view) && !gdk_events_pending ();
}

/* A menu item shows one key. These are the second keys of two of them. */
static const char *
get_second_key_action (const GdkEventKey *event)
{
  if (rd_key_matches (event, "<Control>n"))
    return "new-game";
  return rd_key_matches (event, "<Control>y") ? "redo" : NULL;
}

static gboolean
explore (RdGameWindow *window, const GdkEventKey *event)
{
  return rd_grid_explore (RD_GRID (RD_DALEKS_WINDOW (window)->view), event);
}

static gboolean
take_key (RdWindow *window, GdkEventKey *event)
{
  RdDaleksWindow *self = RD_DALEKS_WINDOW (window);
  const gboolean repeat = rd_window_key_is_repeat (window);
  const gboolean enter = rd_daleks_key_is_enter (event);
  const gboolean dead = get_state (self)->dead;
  const char *action = get_second_key_action (event);
  const RdDaleksMove move = rd_daleks_key_get_move (event);

  /* A button, once it has the focus, needs Enter. */
  if (enter && gtk_window_propagate_key_event (GTK_WINDOW (self), event))
    return GDK_EVENT_STOP;
  if (move != RD_DALEKS_MOVE_NONE && rd_daleks_window_is_paused (self))
    {
      if (dead && !enter)
        pause_for (self, PAUSE_BEFORE_NAME_MS);
      else
        prolong_pause (self);
    }
  if (!repeat)
    rd_daleks_view_skip (self->view);

  if (explore (RD_GAME_WINDOW (self), event))
    return GDK_EVENT_STOP;
  if (move == RD_DALEKS_MOVE_NONE && action == NULL)
    return GDK_EVENT_PROPAGATE;

  /* A move is dropped in a pause, and after death Enter is New Game. */
  if (action == NULL && self->pause != 0)
    self->ignores_repeat = TRUE;
  else if (action != NULL || (dead && enter))
    {
      self->ignores_repeat = TRUE;
      if (!repeat)
        g_action_group_activate_action (G_ACTION_GROUP (self), action != NULL ? action : "new-game",
                                        NULL);
    }
  else if (!repeat || may_repeat (self, move))
    self->ignores_repeat = play (self, move) != RD_DALEKS_OUTCOME_PLAYING;
  return GDK_EVENT_STOP;
}

static void
on_event_after (RdDaleksWindow *self, const GdkEvent *event)
{
  if (event->type == GDK_FOCUS_CHANGE || event->type == GDK_KEY_RELEASE)
    ask_name (self);
}

static void
on_better_move (RdDaleksWindow *self, const char *move)
{
  rd_daleks_view_suggest (self->view,
                          move != NULL ? rd_daleks_move_from_letter (*move) : RD_DALEKS_MOVE_NONE);
}

static gboolean
is_busy (gpointer self)
{
  return rd_daleks_view_is_moving (RD_DALEKS_WINDOW (self)->view);
}

static const char *
get_help_page (RdWindow *window)
{
  return "daleks";
}

static void
rd_daleks_window_dispose (GObject *object)
{
  RdDaleksWindow *self = RD_DALEKS_WINDOW (object);

  g_signal_handlers_disconnect_by_data (self->game, self);
  self->name_is_due = FALSE;
  g_clear_weak_pointer (&self->dialog);
  g_clear_handle_id (&self->pause, g_source_remove);
  g_clear_object (&self->clicks);
  stop_advising (self);
  G_OBJECT_CLASS (rd_daleks_window_parent_class)->dispose (object);
}

static void
add_content (RdDaleksWindow *self)
{
  GtkWidget *content =
      g_object_new (GTK_TYPE_BOX, "visible", TRUE, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
  GtkBox *client = g_object_new (GTK_TYPE_BOX, "visible", TRUE, "parent", self, NULL);
  const int zoom = rd_frame_is_drawn () ? rd_frame_get_zoom (content) : 1;

  self->view = rd_daleks_view_new (rd_window_get_settings (RD_WINDOW (self)));
  gtk_container_add (GTK_CONTAINER (content), GTK_WIDGET (self->view));
  self->status = g_object_new (RD_TYPE_DALEKS_STATUS, "visible", TRUE, "parent", content, NULL);
  rd_look_dress (GTK_WINDOW (self), RD_LOOK_OS2);
  gtk_box_pack_start (client, rd_window_wrap (RD_WINDOW (self), content), TRUE, TRUE, 0);
  rd_os2_set_icon (GTK_WINDOW (self));
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
  gtk_window_set_default_size (GTK_WINDOW (self), zoom * DEFAULT_WIDTH,
                               BOARD_HEIGHT + zoom * BARS_HEIGHT);

  self->clicks = gtk_gesture_multi_press_new (content);
  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (self->clicks),
                                              GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (self->clicks, "pressed", G_CALLBACK (on_pressed), self);
  g_signal_connect_swapped (self->view, "turn-shown", G_CALLBACK (on_turn_shown), self);
  g_signal_connect_swapped (self->view, "clicked", G_CALLBACK (on_clicked), self);
  g_signal_connect_swapped (self->view, "turn-begun", G_CALLBACK (on_turn_begun), self);
  g_signal_connect_swapped (self->view, "rested", G_CALLBACK (on_rested), self);
  g_signal_connect (self, "better-move", G_CALLBACK (on_better_move), NULL);
  g_object_bind_property (self, "shown-game", self->view, "game", G_BINDING_SYNC_CREATE);
  g_signal_connect (self, "notify::shown-game", G_CALLBACK (on_game_changed), NULL);
  g_signal_connect (self, "notify::standing", G_CALLBACK (show_mode), NULL);
  g_signal_connect (self, "event-after", G_CALLBACK (on_event_after), NULL);
}

static void
build (RdGameWindow *window)
{
  RdDaleksWindow *self = RD_DALEKS_WINDOW (window);
  GSettings *settings = rd_window_get_settings (RD_WINDOW (self));

  self->game = RD_DALEKS_GAME (rd_game_window_get_game (window));
  self->scores = RD_SCORE_TABLE (rd_attempt_get_scores (rd_game_window_get_attempt (window)));
  g_settings_bind (settings, "probabilistic", self->game, "probabilistic", G_SETTINGS_BIND_GET);
  g_settings_bind (settings, "randomness", self->game, "randomness", G_SETTINGS_BIND_GET);
  add_actions (self);
  add_content (self);

  g_signal_connect_object (self->scores, "entered", G_CALLBACK (on_score_entered), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (settings, "changed::probabilistic", G_CALLBACK (update_actions), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_swapped (self->game, "started", G_CALLBACK (on_started), self);
  g_signal_connect_swapped (self->game, "moved", G_CALLBACK (on_moved), self);
  g_signal_connect_swapped (self->game, "changed", G_CALLBACK (on_game_changed), self);
  on_game_changed (self);
}

static void
rd_daleks_window_class_init (RdDaleksWindowClass *klass)
{
  static const RdOption options[] = {
    { "grid", N_ ("Show the _grid") },
    { "sound", N_ ("Play _sounds") },
    { "probabilistic", N_ ("Probabilistic _Daleks"), "probabilistic" },
    { "randomness", N_ ("_Randomness (degrees)"), "probabilistic" },
    { NULL },
  };
  RdWindowClass *window_class = RD_WINDOW_CLASS (klass);
  RdGameWindowClass *game_class = RD_GAME_WINDOW_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rd_daleks_window_dispose;
  window_class->name = "daleks";
  window_class->keys_page = "daleks-keys";
  /* Whatever lies over the board may hide a Dalek. */
  window_class->notices_below = TRUE;
  window_class->get_help_page = get_help_page;
  window_class->take_key = take_key;
  game_class->options = options;
  game_class->watch_style = (RdWatchStyle){ WATCH_STEP_MS, is_busy };
  game_class->has_bring_back_button = TRUE;
  game_class->build = build;
  game_class->explore = explore;
  game_class->ask = rd_daleks_ask;
}

static void
rd_daleks_window_init (RdDaleksWindow *self)
{
  self->latest_rank = -1;
}

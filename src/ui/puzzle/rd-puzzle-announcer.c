#include "rd-puzzle-announcer.h"

#include "rd-keys.h"
#include "rd-puzzle-suggestion.h"
#include "rd-puzzle-words.h"
#include "rd-speed.h"

#include <glib/gi18n.h>

/* How long a digit waits for a second one. */
#define DIGIT_MS 700

struct _RdPuzzleAnnouncer
{
  GObject parent_instance;

  RdGameWindow *window;
  RdPuzzleGame *game;  /* The one on show */
  RdPuzzleBoard board; /* As it was before the latest change */
  GSignalGroup *signals;
  RdPuzzleAdvisor *advisor;
  RdPuzzleAutoplay *autoplay;

  /* What the tutor said last, and where its tile was then. */
  RdPuzzleAim aim;
  int aim_cell;
  /* The number that is being typed. */
  int number;
  guint digit_timer;
};

G_DEFINE_FINAL_TYPE (RdPuzzleAnnouncer, rd_puzzle_announcer, G_TYPE_OBJECT)

static const RdPuzzleBoard *
get_board (RdPuzzleAnnouncer *self)
{
  return rd_puzzle_game_get_board (self->game);
}

/* Takes @sentence. */
static void
add (GString *speech, char *sentence)
{
  g_string_append_printf (speech, speech->len > 0 ? " %s" : "%s", sentence);
  g_free (sentence);
}

/* Adds what is new of the tutor's aim, or @all of it. */
static void
add_tutor (RdPuzzleAnnouncer *self, GString *speech, gboolean all)
{
  const RdPuzzleAim *aim = rd_puzzle_advisor_get_aim (self->advisor);

  if (aim->kind == RD_PUZZLE_AIM_NONE || rd_game_window_is_watching (self->window))
    return;

  const int cell = rd_puzzle_board_find (get_board (self), aim->tile);

  if (all || aim->kind != self->aim.kind || aim->tile != self->aim.tile)
    {
      add (speech, rd_puzzle_describe_aim (aim));
      if (aim->kind != RD_PUZZLE_AIM_SECOND_IN && aim->kind != RD_PUZZLE_AIM_ROTATE)
        add (speech, rd_puzzle_describe_marks (aim, get_board (self)));
    }
  else if (cell != self->aim_cell && aim->kind != RD_PUZZLE_AIM_ROTATE)
    add (speech, rd_puzzle_describe_tile (get_board (self), aim->tile));
  self->aim = *aim;
  self->aim_cell = cell;
}

/* Takes @sentence. */
static void
say (RdPuzzleAnnouncer *self, char *sentence)
{
  rd_announce (GTK_WIDGET (self->window), sentence);
  g_free (sentence);
}

/* Solve and a recording move faster than speech. */
static gboolean
is_racing (RdPuzzleAnnouncer *self)
{
  RdPlayback *playback = rd_game_window_get_playback (self->window);

  return rd_puzzle_autoplay_is_playing (self->autoplay) ||
         (playback != NULL && rd_playback_is_playing (playback));
}

/* In a watched game it is a jump, and the bar says to which move. */
static void
announce_start (RdPuzzleAnnouncer *self)
{
  g_autoptr (GString) speech = g_string_new (NULL);
  const gboolean watching = rd_game_window_is_watching (self->window);

  if (watching && rd_puzzle_board_equal (&self->board, get_board (self)))
    return;
  self->board = *get_board (self);
  if (!watching)
    add (speech, rd_puzzle_describe_start (&self->board, rd_puzzle_game_get_clicks (self->game)));
  add (speech, rd_puzzle_describe_tile (&self->board, RD_PUZZLE_HOLE));
  add_tutor (self, speech, TRUE);
  rd_announce (GTK_WIDGET (self->window), speech->str);
}

/* The result speaks for the last move. */
static void
announce_move (RdPuzzleAnnouncer *self)
{
  self->board = *get_board (self);
  if (is_racing (self) ||
      (rd_puzzle_game_is_solved (self->game) && !rd_game_window_is_watching (self->window)))
    return;

  GString *speech = g_string_new (NULL);

  add (speech,
       rd_puzzle_describe_slide (get_board (self), rd_puzzle_game_get_previous_hole (self->game)));
  add_tutor (self, speech, FALSE);
  say (self, g_string_free (speech, FALSE));
}

static void
announce_state (RdPuzzleAnnouncer *self)
{
  RdPlayback *playback = rd_game_window_get_playback (self->window);
  const gint64 milliseconds = playback != NULL ? rd_playback_get_milliseconds (playback)
                                               : rd_puzzle_game_get_milliseconds (self->game);
  g_autofree char *clock = rd_speed_format_clock (MAX (milliseconds, 0));
  GString *speech = g_string_new (NULL);

  add (speech, rd_puzzle_describe_board (get_board (self)));
  if (rd_puzzle_game_get_clicks (self->game) > 0)
    add (speech, rd_puzzle_describe_progress (rd_puzzle_game_get_clicks (self->game), clock));
  add_tutor (self, speech, TRUE);
  say (self, g_string_free (speech, FALSE));
}

static void
announce_tutor (RdPuzzleAnnouncer *self)
{
  g_autoptr (GString) speech = g_string_new (NULL);

  add_tutor (self, speech, TRUE);
  if (!rd_puzzle_advisor_is_tutoring (self->advisor))
    g_string_append (speech, _ ("The tutor has left."));
  else if (speech->len == 0)
    add (speech, rd_puzzle_describe_aim (rd_puzzle_advisor_get_aim (self->advisor)));
  rd_announce (GTK_WIDGET (self->window), speech->str);
}

static void
announce_hint (RdPuzzleAnnouncer *self)
{
  if (is_racing (self))
    return;

  const RdPuzzleSolution *plan = rd_puzzle_advisor_get_plan (self->advisor);
  GString *speech = g_string_new (NULL);

  add (speech,
       rd_puzzle_describe_hint (get_board (self), rd_puzzle_advisor_get_hint (self->advisor)));
  if (plan != NULL)
    add (speech, rd_puzzle_explain_solution (plan));
  say (self, g_string_free (speech, FALSE));
}

static void
announce_autoplay (RdPuzzleAnnouncer *self)
{
  if (rd_puzzle_autoplay_is_playing (self->autoplay))
    rd_announce (GTK_WIDGET (self->window), _ ("Solving. Press Escape to stop."));
  else if (!rd_puzzle_game_is_solved (self->game))
    rd_announce (GTK_WIDGET (self->window), _ ("Solving has stopped."));
}

/* Questions */

static gboolean
answer_number (gpointer data)
{
  RdPuzzleAnnouncer *self = data;

  say (self, rd_puzzle_describe_tile (get_board (self), self->number));
  self->number = 0;
  self->digit_timer = 0;
  return G_SOURCE_REMOVE;
}

static void
type_digit (RdPuzzleAnnouncer *self, int digit)
{
  const int size = get_board (self)->size;

  g_clear_handle_id (&self->digit_timer, g_source_remove);
  self->number = 10 * self->number + digit;
  if (self->number > 0 && 10 * self->number < size * size)
    self->digit_timer = g_timeout_add (DIGIT_MS, answer_number, self);
  else
    answer_number (self);
}

gboolean
rd_puzzle_announcer_take_key (RdPuzzleAnnouncer *self, const GdkEventKey *event)
{
  /* The keypad's digits are arrows, so they are not among these. */
  const int digit = (int) rd_key_get_keyval (event) - GDK_KEY_0;
  const GdkModifierType held = rd_key_get_modifiers (event) & ~GDK_SHIFT_MASK;

  if (rd_key_matches (event, "<Control>Home") || rd_key_matches (event, "<Control>KP_Home"))
    announce_state (self);
  else if (digit < 0 || digit > 9 || (held & ~GDK_MOD1_MASK) != 0)
    return FALSE;
  else if (held != 0)
    say (self, rd_puzzle_describe_row (get_board (self), (digit + 9) % 10));
  else
    type_digit (self, digit);
  return TRUE;
}

static void
follow_shown_game (RdPuzzleAnnouncer *self)
{
  self->game = RD_PUZZLE_GAME (rd_game_window_get_shown_game (self->window));
  self->board = *get_board (self);
  g_signal_group_set_target (self->signals, self->game);
}

static void
rd_puzzle_announcer_finalize (GObject *object)
{
  RdPuzzleAnnouncer *self = RD_PUZZLE_ANNOUNCER (object);

  g_clear_handle_id (&self->digit_timer, g_source_remove);
  g_object_unref (self->signals);
  G_OBJECT_CLASS (rd_puzzle_announcer_parent_class)->finalize (object);
}

static void
rd_puzzle_announcer_class_init (RdPuzzleAnnouncerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rd_puzzle_announcer_finalize;
}

static void
rd_puzzle_announcer_init (RdPuzzleAnnouncer *self)
{
  self->signals = g_signal_group_new (RD_TYPE_PUZZLE_GAME);
  g_signal_group_connect_swapped (self->signals, "started", G_CALLBACK (announce_start), self);
  g_signal_group_connect_swapped (self->signals, "moved", G_CALLBACK (announce_move), self);
}

static void
follow (RdPuzzleAnnouncer *self,
        gpointer object,
        const char *signal,
        void (*handler) (RdPuzzleAnnouncer *))
{
  g_signal_connect_object (object, signal, G_CALLBACK (handler), self, G_CONNECT_SWAPPED);
}

RdPuzzleAnnouncer *
rd_puzzle_announcer_new (RdGameWindow *window, RdPuzzleAdvisor *advisor, RdPuzzleAutoplay *autoplay)
{
  RdPuzzleAnnouncer *self = g_object_new (RD_TYPE_PUZZLE_ANNOUNCER, NULL);

  self->window = window;
  self->advisor = advisor;
  self->autoplay = autoplay;
  follow_shown_game (self);
  follow (self, window, "notify::shown-game", follow_shown_game);
  follow (self, advisor, "changed::hint", announce_hint);
  follow (self, advisor, "changed::tutoring", announce_tutor);
  follow (self, autoplay, "toggled", announce_autoplay);
  return self;
}

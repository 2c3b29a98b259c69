/* What the windows make of attempts: the one question, the daily games, and watching. */
#include "rd-day.h"
#include "rd-rig.h"
#include "rd-settings.h"
#include "rd-test-games.h"

#define TODAY 20270115
#define QUESTION "Go on as practice?"
#define WATCHED_MAZE "zot:0.35455565@2:A8 A8 A4 E8"

typedef struct
{
  const RdGameKind *kind;
  const char *first_move; /* Keys that make one in any game */
  const char *help;       /* A key that asks for help after it */
  const char *new_game;
} Game;

static const Game games[RD_N_KINDS] = {
  { &rd_zot_kind, "shift+Up", "ctrl+h", NULL },
  { &rd_daleks_kind, "s", "a", "ctrl+n" },
  { &rd_puzzle_kind, "Up Down", "ctrl+z", "ctrl+n" },
};

static gint64 now;

static gint64
read_clock (void)
{
  return now++;
}

static void
set_day (int day)
{
  g_autoptr (GDateTime) midnight = rd_day_begin (day);

  now = g_date_time_to_unix (midnight) * G_USEC_PER_SEC + G_TIME_SPAN_HOUR;
}

static void
activate (const char *action, const char *text)
{
  g_action_group_activate_action (G_ACTION_GROUP (g_application_get_default ()), action,
                                  g_variant_new_string (text));
}

static RdWindow *
open_today (const Game *game)
{
  rd_test_reset ();
  set_day (TODAY);
  rd_application_set_clock (RD_APPLICATION (g_application_get_default ()), read_clock);

  RdWindow *window = rd_test_open (game->kind->window.name);

  activate ("today", game->kind->name);
  return window;
}

static void
make_first_move (RdWindow *window, const Game *game)
{
  rd_test_keys (game->first_move);
  rd_wait_until (rd_attempt_get_id (rd_test_get_attempt (window)) != 0);
}

static void
deal_another (RdWindow *window, const Game *game)
{
  g_autofree char *start = game->kind->get_daily_start (19900101);

  if (game->new_game != NULL)
    rd_test_keys (game->new_game);
  else
    rd_test_deal (rd_test_get_game (window), start);
}

static void
assert_is_todays (RdWindow *window)
{
  g_assert_cmpstr (rd_game_window_describe_standing (RD_GAME_WINDOW (window)), ==, "Today’s game");
}

static void
wait_for_question (RdWindow *window)
{
  g_assert_cmpstr (gtk_window_get_title (rd_test_wait_for_dialog (window)), ==, QUESTION);
}

static void
test_help_asks (gconstpointer data)
{
  const Game *game = data;
  RdWindow *window = open_today (game);
  g_autoptr (GSettings) settings = rd_settings_new (NULL);

  /* For the day's game, even with the question switched off. A stray Enter is a no. */
  g_settings_set_boolean (settings, "ask-before-help", FALSE);
  rd_wait_until (rd_test_shows (window, "Today’s game"));
  make_first_move (window, game);
  rd_test_keys (game->help);
  wait_for_question (window);
  rd_test_answer_by_keys (window, "Return");
  assert_is_todays (window);

  deal_another (window, game);
  make_first_move (window, game);
  rd_test_keys (game->help);
  rd_wait_until (rd_test_is_practice (window));
  g_assert_null (rd_test_find_dialog (window));
}

static void
test_question_goes_with_its_game (gconstpointer data)
{
  const Game *game = data;
  RdWindow *window = open_today (game);

  deal_another (window, game);
  make_first_move (window, game);
  rd_test_keys (game->help);
  wait_for_question (window);
  activate ("today", game->kind->name);
  g_assert_null (rd_test_find_dialog (window));
  assert_is_todays (window);
}

static void
test_day_comes_back_as_it_was (gconstpointer data)
{
  const Game *game = data;
  RdWindow *window = open_today (game);

  make_first_move (window, game);
  for (int i = 0; i < 3; i++)
    {
      deal_another (window, game);
      rd_test_keys ("ctrl+shift+t");
      assert_is_todays (window);
    }
  g_assert_cmpuint (rd_logbook_get_entries (rd_test_get_logbook (window), game->kind)->len, ==, 1);
}

static void
test_pasted_day_is_the_day (gconstpointer data)
{
  const Game *game = data;
  RdWindow *window = open_today (game);
  g_autofree char *start = game->kind->get_daily_start (TODAY);
  g_autofree char *code = g_strjoin (":", game->kind->name, start, "", NULL);

  deal_another (window, game);
  activate ("open-code", code);
  rd_wait_until (rd_attempt_get_day (rd_test_get_attempt (window)) != 0);
  assert_is_todays (window);
  activate ("today", game->kind->name);
  assert_is_todays (window);
}

static void
test_midnight (void)
{
  RdWindow *window = open_today (&games[0]);

  g_assert_true (rd_game_play (rd_test_get_game (window), "D"));
  rd_wait_until (rd_test_shows (window, "Today’s game"));
  set_day (TODAY + 1);
  rd_test_open ("puzzle");
  rd_test_open ("hp41");
  rd_wait_until (rd_test_shows (window, "Daily game"));
  rd_test_click_button (window, "Play Today’s");
  assert_is_todays (window);
  g_assert_cmpint (rd_attempt_get_day (rd_test_get_attempt (window)), ==, TODAY + 1);
}

static void
watch_a_maze (RdRig *rig)
{
  rd_game_window_watch (RD_GAME_WINDOW (rig->window), rd_code_parse (WATCHED_MAZE, -1, NULL), NULL);
  rd_playback_seek (rd_test_get_playback (rig->window), G_MAXINT);
}

static void
test_watching_leaves_a_program_running (void)
{
  rd_test_reset ();

  g_autoptr (RdRig) rig = rd_rig_new ("LBL A\nGTO A");

  rd_test_keys ("F7");
  rd_wait_until (rd_hp41_calculator_is_busy (rig->calculator));
  watch_a_maze (rig);
  rd_wait_until (rd_rig_shows (rig, "WELL?"));
  rd_test_keys ("Escape");
  g_assert_false (rd_test_is_watching (rig->window));
  g_assert_true (rd_hp41_calculator_is_busy (rig->calculator));
}

/* As ED's Save and the Replace question do, from dialogs that stay open meanwhile. */
static void
test_watching_keeps_what_the_calculator_is_given (void)
{
  rd_test_reset ();

  g_autoptr (RdRig) rig = rd_rig_new (NULL);

  watch_a_maze (rig);
  rd_hp41_calculator_enter_number (rig->calculator, rd_hp41_number_from_int (42));
  g_assert_true (rd_test_is_watching (rig->window));
  rd_test_keys ("Escape");
  rd_wait_until (rd_rig_shows (rig, "42.0000"));
  rd_rig_relaunch (rig);
  rd_wait_until (rd_rig_shows (rig, "42.0000"));
}

int
main (int argc, char **argv)
{
  rd_test_ui_init (&argc, &argv);
  rd_test_add_for_each_game ("attempts", "help-asks", games, test_help_asks);
  rd_test_add_for_each_game ("attempts", "question-goes-with-its-game", games,
                             test_question_goes_with_its_game);
  rd_test_add_for_each_game ("attempts", "day-comes-back-as-it-was", games,
                             test_day_comes_back_as_it_was);
  rd_test_add_for_each_game ("attempts", "pasted-day-is-the-day", games,
                             test_pasted_day_is_the_day);
  g_test_add_func ("/attempts/midnight", test_midnight);
  g_test_add_func ("/attempts/watching-leaves-a-program-running",
                   test_watching_leaves_a_program_running);
  g_test_add_func ("/attempts/watching-keeps-what-the-calculator-is-given",
                   test_watching_keeps_what_the_calculator_is_given);
  return rd_test_ui_run ();
}

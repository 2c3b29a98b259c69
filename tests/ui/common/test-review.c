/* The par, Review, Copy Result and Beat This, in each game's own window. */
#include "rd-share.h"
#include "rd-test-ui.h"

#define THEIR_MOVES "9888st777777444444444t9999991111111111tttt"

typedef struct
{
  const char *window;
  const char *code; /* Of a badly played game, with a turning point */
  const char *par;
  const char *sentence;
  guint turning_point;
  const char *better_move;
} Game;

static const Game games[] = {
  { "hp41", "zot:0.35455565@2:A8 A8 A4 E8 D", "Par: a win with 3 demons slain",
    "You left in turn 5", 4, "A8" },
  { "daleks", "daleks:36:ttt", "Par: 27 points", "You teleported instead", 2, "3" },
  { "puzzle", "puzzle:1 0 3/4 2 8/7 6 5:U2LRLDRUL", "Par: 6, the fewest possible",
    "Click 3 took you further", 2, "D" },
};

static char *better_move;

static void
note_better_move (RdWindow *window, const char *move)
{
  g_free (better_move);
  better_move = g_strdup (move);
}

static RdResult
get_result (RdWindow *window)
{
  return rd_game_get_result (rd_test_get_game (window));
}

static const RdEntry *
get_entry (RdWindow *window, gint64 id)
{
  return rd_logbook_get_entry (rd_test_get_logbook (window), id);
}

static void
activate (RdWindow *window, const char *action)
{
  g_action_group_activate_action (G_ACTION_GROUP (window), action, NULL);
}

/* The window grows and shrinks with the bar, so the pointer could miss a button that is moving. */
static void
press (RdWindow *window, const char *name)
{
  rd_wait_until (rd_test_find (window, GTK_TYPE_BUTTON, name) != NULL);
  gtk_button_clicked (GTK_BUTTON (rd_test_find (window, GTK_TYPE_BUTTON, name)));
}

/* Closes what the end of a game has opened. */
static void
dismiss_dialogs (RdWindow *window)
{
  for (GtkWindow *dialog; (dialog = rd_test_find_dialog (window)) != NULL; rd_test_settle ())
    gtk_dialog_response (GTK_DIALOG (dialog), GTK_RESPONSE_DELETE_EVENT);
  rd_test_focus (GTK_WINDOW (window));
}

static void
play_moves (RdWindow *window, const RdCode *code)
{
  for (guint i = 0; i < code->n_moves; i++)
    g_assert_true (rd_game_play (rd_test_get_game (window), code->moves[i]));
  rd_wait_until (rd_attempt_get_par (rd_test_get_attempt (window)).outcome != RD_OUTCOME_PLAYING);
}

static RdWindow *
finish (const Game *game)
{
  g_autoptr (RdCode) code = rd_code_parse (game->code, -1, NULL);

  rd_test_reset ();

  RdWindow *window = rd_test_open (game->window);

  rd_test_deal (rd_test_get_game (window), code->start);
  play_moves (window, code);
  return window;
}

static void
test_review (gconstpointer data)
{
  const Game *game = data;
  RdWindow *window = finish (game);
  const gint64 id = rd_attempt_get_id (rd_test_get_attempt (window));
  const RdEntry before = *get_entry (window, id);

  g_assert_cmpint (before.par.outcome, !=, RD_OUTCOME_PLAYING);
  dismiss_dialogs (window);
  g_signal_connect (window, "better-move", G_CALLBACK (note_better_move), NULL);
  activate (window, "review");
  rd_wait_until (rd_test_shows (window, game->sentence));
  rd_assert_contains (rd_test_get_text (window), "Turning point 1 of");
  g_assert_cmpint (get_result (window).moves, ==, game->turning_point);
  g_assert_cmpstr (better_move, ==, game->better_move);

  RdPlayback *playback = rd_test_get_playback (window);

  press (window, "Show Me");
  g_assert_cmpstr (rd_playback_get_code (playback)->moves[game->turning_point], ==,
                   game->better_move);
  rd_test_keys ("End");
  g_assert_null (better_move);
  g_assert_true (get_result (window).outcome != RD_OUTCOME_LOST);
  rd_test_keys ("s");
  g_assert_cmpuint (rd_playback_get_code (playback)->n_moves, ==, before.result.moves);
  rd_test_keys ("Home");

  press (window, "Try It");
  rd_wait_until (!rd_test_is_watching (window));
  g_assert_cmpint (get_result (window).moves, ==, game->turning_point);
  g_assert_true (rd_game_play (rd_test_get_game (window), game->better_move));
  g_assert_true (rd_test_is_practice (window));

  const RdEntry *after = get_entry (window, id);

  g_assert_cmpint (after->updated, ==, before.updated);
  g_assert_cmpstr (after->details->code, ==, game->code);
  g_assert_false (after->practice);
}

static void
test_par (gconstpointer data)
{
  const Game *game = data;
  RdWindow *window = finish (game);

  rd_wait_until (rd_test_shows (window, game->par) ||
                 (rd_test_find_dialog (window) != NULL &&
                  rd_test_shows (rd_test_find_dialog (window), game->par)));
  dismiss_dialogs (window);
  activate (window, "show-par");
  rd_wait_until (rd_playback_get_code (rd_test_get_playback (window))->n_moves > 0);
  rd_assert_contains (rd_test_get_text (window), game->par);
  rd_test_keys ("End");
  g_assert_cmpint (get_result (window).score, ==,
                   rd_attempt_get_par (rd_test_get_attempt (window)).score);
}

/* The work that was begun must come to nothing, and not reach the next game or a closed window. */
static void
test_cancelling (void)
{
  RdWindow *window = finish (&games[1]);

  dismiss_dialogs (window);
  activate (window, "review");
  rd_game_start (rd_game_window_get_game (RD_GAME_WINDOW (window)), "1993", NULL);
  while (rd_game_play (rd_test_get_game (window), "t"))
    ;

  const gint64 id = rd_attempt_get_id (rd_test_get_attempt (window));

  rd_game_start (rd_test_get_game (window), "7", NULL);
  while (rd_game_play (rd_test_get_game (window), "t"))
    ;
  rd_wait_until (rd_attempt_get_par (rd_test_get_attempt (window)).outcome != RD_OUTCOME_PLAYING);
  g_assert_false (rd_test_is_watching (window));
  g_assert_cmpint (get_entry (window, id)->par.outcome, ==, RD_OUTCOME_PLAYING);

  /* A review makes up for the par that was missed. */
  g_action_group_activate_action (G_ACTION_GROUP (g_application_get_default ()), "review",
                                  g_variant_new_int64 (id));
  rd_wait_until (get_entry (window, id)->par.outcome != RD_OUTCOME_PLAYING);
  activate (window, "show-par");
  gtk_widget_destroy (GTK_WIDGET (window));
}

static gint64
get_boxing_day (void)
{
  g_autoptr (GDateTime) noon = g_date_time_new_local (2026, 12, 26, 12, 0, 0);

  return g_date_time_to_unix (noon) * G_USEC_PER_SEC;
}

static RdWindow *
open_fresh_home (const char *name)
{
  rd_test_reset ();
  rd_application_set_clock (RD_APPLICATION (g_application_get_default ()), get_boxing_day);
  return rd_test_open (name);
}

/* Plays the day's maze, and leaves it after @deeds. */
static void
play_maze (RdWindow *window, const char *deeds)
{
  g_autofree char *text = g_strconcat ("zot:0.640429633@3:", deeds, " D", NULL);
  g_autoptr (RdCode) code = rd_code_parse (text, -1, NULL);

  rd_wait_until (rd_attempt_get_day (rd_test_get_attempt (window)) == 20261226);
  play_moves (window, code);
  g_assert_false (rd_test_is_practice (window));
}

static char *
copy_result (RdWindow *window)
{
  activate (window, "copy-result");
  rd_wait_until (rd_test_shows (window, "The result is copied"));
  return rd_test_read_clipboard ();
}

static void
test_daily_result (void)
{
  GActionGroup *application = G_ACTION_GROUP (g_application_get_default ());
  RdWindow *window = open_fresh_home ("hp41");

  g_action_group_activate_action (application, "today", g_variant_new_string ("zot"));
  play_maze (window, "E8");

  g_autofree char *sent = copy_result (window);

  g_assert_cmpstr (sent, ==,
                   "Retrodesk, Orb of Zot, 2026-12-26\n"
                   "a loss (par: a win with 3 demons slain)\nzot:0.640429633@3:");
  window = open_fresh_home ("hp41");
  rd_test_paste (sent);
  play_maze (window, "E2 E4");

  g_autofree char *answer = copy_result (window);

  g_assert_cmpstr (answer, ==, sent);
  g_action_group_activate_action (application, "copy-day", g_variant_new_string ("20261226"));

  g_autofree char *day = rd_test_read_clipboard ();

  rd_assert_contains (day, "Orb of Zot: a loss (par: ");
  rd_assert_contains (day, "Daleks: not played\nPuzzle: not played\nStreak: 1 day\n");
  window = rd_test_open ("daleks");
  rd_test_paste (day);
  rd_wait_until (rd_attempt_get_day (rd_test_get_attempt (window)) == 20261226);
}

static void
test_beat_this (void)
{
  RdWindow *window = open_fresh_home ("daleks");

  rd_test_paste ("Beat `daleks:20261226:" THEIR_MOVES "`!");
  rd_wait_until (rd_test_shows (window, "Beat this: 8 points"));

  /* Watching first would spend the day's attempt. */
  activate (window, "watch-challenge");
  rd_test_answer (window, "Cancel");
  press (window, "Play It First");
  g_assert_true (rd_game_play (rd_test_get_game (window), "t"));
  gtk_widget_destroy (GTK_WIDGET (window));

  window = rd_test_open ("daleks");
  while (rd_game_play (rd_test_get_game (window), "t"))
    ;
  g_assert_false (rd_test_is_practice (window));
  rd_wait_until (rd_test_shows (window, "The challenger wins.\nYours: 2 points\nTheirs: 8 points"));

  const int moves = get_result (window).moves;

  press (window, "Watch Theirs");
  g_assert_cmpuint (rd_playback_get_code (rd_test_get_playback (window))->n_moves, ==,
                    strlen (THEIR_MOVES));
  activate (window, "stop-watching");
  press (window, "Watch Yours");
  g_assert_cmpuint (rd_playback_get_code (rd_test_get_playback (window))->n_moves, ==, moves);
}

static void
paste_as_code (const char *text)
{
  g_action_group_activate_action (G_ACTION_GROUP (g_application_get_default ()), "open-code",
                                  g_variant_new_string (text));
}

static void
test_solution_alone (void)
{
  RdWindow *window = open_fresh_home ("puzzle");

  rd_game_start (rd_test_get_game (window), "1 0 3/4 2 8/7 6 5", NULL);
  rd_game_play (rd_test_get_game (window), "U2");
  /* From the board as it stands, and from its start */
  for (int i = 0; i < 2; i++)
    {
      paste_as_code (i == 0 ? "LDRUL" : "U2LDRUL");
      rd_wait_until (rd_test_is_watching (window));
      rd_test_keys ("End");
      g_assert_cmpint (get_result (window).outcome, ==, RD_OUTCOME_WON);
      rd_test_keys ("Escape");
    }
}

static void
test_long_code (void)
{
  RdWindow *window = open_fresh_home ("puzzle");
  g_autoptr (GString) code = g_string_new ("puzzle:1 0 3/4 2 8/7 6 5:");

  for (int i = 0; i < 10000; i++)
    g_string_append (code, "LR");
  paste_as_code (code->str);
  press (window, "Watch");
  rd_test_keys ("End Left Left Left Right");
  rd_wait_until (get_result (window).moves == 19998);
  rd_test_keys ("Right");
  g_assert_cmpint (get_result (window).moves, ==, 19999);
  rd_test_keys ("Left Home");
  rd_wait_until (get_result (window).moves == 0);
  rd_test_keys ("End Escape");
}

int
main (int argc, char **argv)
{
  rd_test_ui_init (&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS (games); i++)
    {
      g_autofree char *review = g_strconcat ("/review/", games[i].window, "/review", NULL);
      g_autofree char *par = g_strconcat ("/review/", games[i].window, "/par", NULL);

      g_test_add_data_func (review, &games[i], test_review);
      g_test_add_data_func (par, &games[i], test_par);
    }
  g_test_add_func ("/review/cancelling", test_cancelling);
  g_test_add_func ("/review/daily-result", test_daily_result);
  g_test_add_func ("/review/beat-this", test_beat_this);
  g_test_add_func ("/review/solution-alone", test_solution_alone);
  g_test_add_func ("/review/long-code", test_long_code);
  return rd_test_ui_run ();
}

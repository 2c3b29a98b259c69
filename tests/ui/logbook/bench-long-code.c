/* The longest turn of the main loop, in its thread's CPU time, while a code of nearly 1 MiB, or
 * of a tenth of that, is pasted, watched, played on from, and opened again from the Logbook. */
#include "rd-daleks-test.h"
#include "rd-test-turns.h"
#include "rd-test-ui.h"

#include <glib/gstdio.h>

/* The Puzzle takes 999,999 clicks, and a few more are to follow these. */
#define MOST_MOVES 999980
#define SMALL_BOARD "puzzle:1 2 3/4 5 6/0 7 8:"

/* The game under test, with two keys that go on from the end of its code, and another code. */
static const char *game;
static const char *more_keys[2];
static const char *other_code;
static int n_moves;

static void
step_to (RdWindow *window, const char *key, int moves)
{
  rd_test_keys (key);
  rd_wait_until (rd_game_get_result (rd_test_get_game (window)).moves == moves);
  rd_test_report_turns (key);
}

static void
watch_pasted (RdWindow *window, const char *code)
{
  rd_test_open ("hp41");
  rd_test_time_turns ();
  rd_test_paste (code);
  rd_wait_until (rd_test_shows (window, "Beat this"));
  rd_test_report_turns ("Paste, in the calculator");
  rd_test_focus (GTK_WINDOW (window));
  rd_test_click_button (window, "Watch");
  rd_test_report_turns ("Watch");
  step_to (window, "End", n_moves);
  step_to (window, "Left", n_moves - 1);
  step_to (window, "Right", n_moves);
  step_to (window, "Home", 0);
  step_to (window, "End", n_moves);
}

static gboolean
is_saved (int least_bytes)
{
  g_autofree char *path = rd_test_get_saved_path (game);
  GStatBuf file;

  return g_stat (path, &file) == 0 && file.st_size > least_bytes;
}

static int
count_entered_moves (RdWindow *window, gint64 id)
{
  return rd_logbook_get_entry (rd_test_get_logbook (window), id)->result.moves;
}

/* Returns the id of the game's entry. */
static gint64
play_on (RdWindow *window)
{
  rd_test_click_button (window, "Play On From Here");
  rd_wait_until (is_saved (n_moves));
  rd_test_report_turns ("Play On From Here");
  step_to (window, more_keys[0], n_moves + 1);

  const gint64 id = rd_attempt_get_id (rd_test_get_attempt (window));

  rd_test_keys (more_keys[1]);
  rd_wait_until (count_entered_moves (window, id) == n_moves + 2);
  rd_test_report_turns ("Updating its entry");
  step_to (window, "ctrl+z", n_moves + 1);
  g_action_group_activate_action (G_ACTION_GROUP (window), "copy-code", NULL);
  rd_test_report_turns ("Copy Code");
  g_action_group_activate_action (G_ACTION_GROUP (window), "watch", NULL);
  rd_test_keys ("Escape");
  rd_test_report_turns ("Watching the game in play");
  rd_test_paste (other_code);
  rd_wait_until (rd_test_shows (window, "Beat this"));
  rd_test_report_turns ("Pasting another code");
  rd_test_keys ("ctrl+n");
  rd_test_report_turns ("Setting it aside");
  return id;
}

static void
open_entry (const char *action, gint64 id)
{
  g_action_group_activate_action (G_ACTION_GROUP (g_application_get_default ()), action,
                                  g_variant_new_int64 (id));
}

static void
reopen (RdWindow *window, gint64 id)
{
  open_entry ("watch", id);
  rd_wait_until (rd_test_is_watching (window));
  rd_test_report_turns ("Watch, from the Logbook");
  rd_test_keys ("Escape");
  rd_test_report_turns ("Escape");
  open_entry ("play-again", id);
  rd_wait_until (rd_test_is_practice (window));
  rd_test_report_turns ("Play Again, from the Logbook");
  open_entry ("continue", id);
  rd_wait_until (rd_attempt_get_id (rd_test_get_attempt (window)) == id);
  rd_test_report_turns ("Continue, from the Logbook");
}

static void
change_over (RdWindow *window, gint64 id)
{
  open_entry ("watch", id);
  rd_wait_until (rd_test_is_watching (window));
  step_to (window, "End", n_moves + 1);
  rd_test_click_button (window, "Play On From Here");
  rd_test_report_turns ("Play On, in place of a game as long");
  step_to (window, more_keys[1], n_moves + 2);
  open_entry ("continue", id);
  rd_test_report_turns ("Continue, in place of a game as long");
  step_to (window, more_keys[1], n_moves + 2);
  gtk_widget_destroy (GTK_WIDGET (window));
  rd_test_report_turns ("Closing the window");
  rd_test_open (game);
  rd_test_report_turns ("Opening it again");
}

static void
bench (const char *code)
{
  RdWindow *window = rd_test_open (game);

  watch_pasted (window, code);

  const gint64 id = play_on (window);

  reopen (window, id);
  change_over (window, id);
  rd_test_reset ();
}

static void
bench_puzzle (const char *start, int moves)
{
  g_autoptr (GString) code = g_string_new (start);

  game = "puzzle";
  more_keys[0] = "Down";
  more_keys[1] = "Up";
  other_code = "puzzle:1 2/0 3:L";
  n_moves = moves;
  for (int i = 0; i < n_moves / 2; i++)
    g_string_append (code, "LR");
  bench (code->str);
}

static void
bench_tenth (void)
{
  bench_puzzle (SMALL_BOARD, MOST_MOVES / 10);
}

static void
bench_whole (void)
{
  bench_puzzle (SMALL_BOARD, MOST_MOVES);
}

static void
bench_largest_board (void)
{
  g_autoptr (GString) start = g_string_new ("puzzle:");

  for (int tile = 1; tile < 98; tile++)
    g_string_append_printf (start, "%d ", tile);
  bench_puzzle (g_string_append (start, "0 98 99:")->str, MOST_MOVES);
}

static void
bench_daleks (gconstpointer moves)
{
  static char keys[2][2];
  g_autofree char *letters = rd_daleks_test_dawdle (1, GPOINTER_TO_INT (moves) + 2);

  game = "daleks";
  other_code = "daleks:2000:1";
  n_moves = GPOINTER_TO_INT (moves);
  for (int i = 0; i < 2; i++)
    {
      keys[i][0] = letters[n_moves + i];
      more_keys[i] = keys[i];
    }

  g_autofree char *code = g_strdup_printf ("daleks:1:%.*s", n_moves, letters);

  bench (code);
}

int
main (int argc, char **argv)
{
  rd_test_ui_init (&argc, &argv);
  g_test_add_func ("/bench/long-code/tenth", bench_tenth);
  g_test_add_func ("/bench/long-code/whole", bench_whole);
  g_test_add_func ("/bench/long-code/largest-board", bench_largest_board);
  g_test_add_data_func ("/bench/long-code/daleks-tenth", GINT_TO_POINTER (MOST_MOVES / 10),
                        bench_daleks);
  g_test_add_data_func ("/bench/long-code/daleks", GINT_TO_POINTER (MOST_MOVES), bench_daleks);
  return rd_test_ui_run ();
}

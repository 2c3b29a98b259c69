/* The longest turn of the main loop, in its thread's CPU time, while a code of nearly 1 MiB, or
 * of a tenth of that, is pasted, watched, played on from, and opened again from the Logbook. */
#include "rd-test-turns.h"
#include "rd-test-ui.h"

#include <glib/gstdio.h>

/* The Puzzle takes 999,999 clicks, and a few more are to follow these. */
#define MOST_MOVES 999980
#define SMALL_BOARD "puzzle:1 2 3/4 5 6/0 7 8:"

static int n_moves;

static void
step_to (RdWindow *window, const char *key, int moves)
{
  rd_test_keys (key);
  rd_wait_until (rd_game_get_result (rd_test_get_game (window)).moves == moves);
  rd_test_report_turns (key);
}

static void
watch_pasted (RdWindow *puzzle, const char *code)
{
  rd_test_open ("hp41");
  rd_test_time_turns ();
  rd_test_paste (code);
  rd_wait_until (rd_test_shows (puzzle, "Beat this"));
  rd_test_report_turns ("Paste, in the calculator");
  rd_test_focus (GTK_WINDOW (puzzle));
  rd_test_click_button (puzzle, "Watch");
  rd_test_report_turns ("Watch");
  step_to (puzzle, "End", n_moves);
  step_to (puzzle, "Left", n_moves - 1);
  step_to (puzzle, "Right", n_moves);
  step_to (puzzle, "Home", 0);
  step_to (puzzle, "End", n_moves);
}

static gboolean
is_saved (int least_bytes)
{
  g_autofree char *path = rd_test_get_saved_path ("puzzle");
  GStatBuf file;

  return g_stat (path, &file) == 0 && file.st_size > least_bytes;
}

static int
count_entered_moves (RdWindow *puzzle, gint64 id)
{
  return rd_logbook_get_entry (rd_test_get_logbook (puzzle), id)->result.moves;
}

/* Returns the id of the game's entry. */
static gint64
play_on (RdWindow *puzzle)
{
  rd_test_click_button (puzzle, "Play On From Here");
  rd_wait_until (is_saved (n_moves));
  rd_test_report_turns ("Play On From Here");
  step_to (puzzle, "Down", n_moves + 1);

  const gint64 id = rd_attempt_get_id (rd_test_get_attempt (puzzle));

  rd_test_keys ("Up");
  rd_wait_until (count_entered_moves (puzzle, id) == n_moves + 2);
  rd_test_report_turns ("Updating its entry");
  g_action_group_activate_action (G_ACTION_GROUP (puzzle), "copy-code", NULL);
  rd_test_report_turns ("Copy Code");
  rd_test_paste ("puzzle:1 2/0 3:L");
  rd_wait_until (rd_test_shows (puzzle, "Beat this"));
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
reopen (RdWindow *puzzle, gint64 id)
{
  open_entry ("watch", id);
  rd_wait_until (rd_test_is_watching (puzzle));
  rd_test_report_turns ("Watch, from the Logbook");
  rd_test_keys ("Escape");
  rd_test_report_turns ("Escape");
  open_entry ("play-again", id);
  rd_wait_until (rd_test_is_practice (puzzle));
  rd_test_report_turns ("Play Again, from the Logbook");
  open_entry ("continue", id);
  rd_wait_until (rd_attempt_get_id (rd_test_get_attempt (puzzle)) == id);
  rd_test_report_turns ("Continue, from the Logbook");
  gtk_widget_destroy (GTK_WIDGET (puzzle));
  rd_test_report_turns ("Closing the window");
  rd_test_open ("puzzle");
  rd_test_report_turns ("Opening it again");
}

static void
bench (const char *start, int moves)
{
  RdWindow *puzzle = rd_test_open ("puzzle");
  g_autoptr (GString) code = g_string_new (start);

  n_moves = moves;
  for (int i = 0; i < n_moves / 2; i++)
    g_string_append (code, "LR");
  watch_pasted (puzzle, code->str);
  reopen (puzzle, play_on (puzzle));
  rd_test_reset ();
}

static void
bench_tenth (void)
{
  bench (SMALL_BOARD, MOST_MOVES / 10);
}

static void
bench_whole (void)
{
  bench (SMALL_BOARD, MOST_MOVES);
}

static void
bench_largest_board (void)
{
  g_autoptr (GString) start = g_string_new ("puzzle:");

  for (int tile = 1; tile < 98; tile++)
    g_string_append_printf (start, "%d ", tile);
  bench (g_string_append (start, "0 98 99:")->str, MOST_MOVES);
}

int
main (int argc, char **argv)
{
  rd_test_ui_init (&argc, &argv);
  g_test_add_func ("/bench/long-code/tenth", bench_tenth);
  g_test_add_func ("/bench/long-code/whole", bench_whole);
  g_test_add_func ("/bench/long-code/largest-board", bench_largest_board);
  return rd_test_ui_run ();
}

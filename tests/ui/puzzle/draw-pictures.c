#include "rd-puzzle-picture.h"
#include "rd-puzzle-test-ui.h"

static void
save (gpointer widget, const char *name)
{
  g_autofree char *path = g_strdup_printf ("help/C/figures/puzzle-%s.png", name);

  rd_test_settle ();
  rd_test_save_picture (widget, 1, path);
}

static RdPuzzleWindow *
open_small (const char *position)
{
  RdPuzzleWindow *window = rd_puzzle_test_open (position);

  gtk_window_resize (GTK_WINDOW (window), 340, 373);
  rd_wait_until (gtk_widget_get_allocated_height (GTK_WIDGET (window)) == 373);
  return window;
}

/* Makes up to @clicks of the tutor's clicks on the scramble of @seed, @pause milliseconds apart. */
static void
play (RdPuzzleGame *game, guint64 seed, guint clicks, int pause)
{
  RdPuzzleAim aim = { RD_PUZZLE_AIM_NONE };

  rd_puzzle_game_scramble (game, 4, seed);
  for (guint i = 0; i < clicks && !rd_puzzle_game_is_solved (game); i++)
    {
      if (i > 0)
        rd_puzzle_game_add_time (game, pause);
      rd_puzzle_aim_update (&aim, rd_puzzle_game_get_board (game));
      rd_puzzle_game_click (game, rd_puzzle_aim_get_click (&aim, rd_puzzle_game_get_board (game)));
    }
}

static void
save_at_rest (RdPuzzleWindow *window, const char *name)
{
  rd_wait_until (!rd_puzzle_test_is_moving (window));
  save (window, name);
}

static void
draw_window (void)
{
  RdPuzzleWindow *window = rd_puzzle_test_open (NULL);
  RdPuzzleGame *game = game_of (window);

  rd_puzzle_clock_set_attended (clock_of (window), FALSE);
  g_settings_set_boolean (rd_window_get_settings (RD_WINDOW (window)), "speed-solving", TRUE);
  for (int i = 0; i < 14; i++)
    play (game, 1990 + i, i == 9 ? 5 : G_MAXUINT, 231 + i * 5 % 14 * 7);
  rd_wait_until (rd_attempt_get_par (rd_test_get_attempt (window)).outcome == RD_OUTCOME_WON);
  save_at_rest (window, "speed");

  g_action_group_activate_action (G_ACTION_GROUP (window), "watch", NULL);
  rd_playback_set_playing (rd_test_get_playback (window), FALSE);
  rd_playback_seek (rd_test_get_playback (window), 14);
  save_at_rest (window, "watching");

  rd_game_window_stop_watching (RD_GAME_WINDOW (window));
  g_settings_reset (rd_window_get_settings (RD_WINDOW (window)), "speed-solving");
  play (game, 1990, 21, 1850);
  gtk_window_resize (GTK_WINDOW (window), 420, 280);
  rd_wait_until (gtk_widget_get_allocated_height (GTK_WIDGET (window)) == 280);
  save_at_rest (window, "window");
}

static void
draw_example (void)
{
  RdPuzzleWindow *window = open_small (RD_PUZZLE_TEST_EXAMPLE);

  save (view_of (window), "example");
  rd_puzzle_advisor_request_hint (advisor_of (window), RD_PUZZLE_EFFORT_QUICK);
  rd_wait_until (!rd_puzzle_advisor_is_thinking (advisor_of (window)));
  save (view_of (window), "hint");

  rd_puzzle_clock_set_attended (clock_of (window), FALSE);
  rd_puzzle_game_click (game_of (window), 6);
  rd_puzzle_game_add_time (game_of (window), 4200);
  rd_puzzle_test_finish (game_of (window));
  rd_wait_until (rd_attempt_get_par (rd_test_get_attempt (window)).outcome == RD_OUTCOME_WON);
  save (rd_test_wait_for_dialog (window), "solved");
}

static void
draw_colours (void)
{
  RdPuzzleWindow *window =
      open_small ("1 2 3 4 5 6/7 8 9 10 11 12/13 27 20 34 16 23/19 15 33 0 29 14/"
                  "25 35 18 26 21 32/31 22 30 17 28 24");

  g_object_set (view_of (window), "coloured", TRUE, NULL);
  save (view_of (window), "colours");
}

static void
draw_tutor (void)
{
  RdPuzzleWindow *window = rd_puzzle_test_open ("1 2 11 7/10 15 6 12/5 0 3 9/14 4 13 8");

  g_action_group_activate_action (G_ACTION_GROUP (window), "tutor", NULL);
  save_at_rest (window, "tutor");
}

static void
draw_picture (void)
{
  RdPuzzleWindow *window = open_small ("1 2 3 4/5 6 7 8/9 14 0 11/13 15 10 12");
  g_autoptr (GFile) file =
      g_file_new_for_uri ("resource:///org/retrodesk/Retrodesk/puzzle/pictures/owl.svg");
  g_autoptr (GdkPixbuf) owl = rd_puzzle_picture_read (file, NULL, NULL);

  g_object_set (view_of (window), "picture", owl, NULL);
  save (view_of (window), "picture");
}

int
main (int argc, char **argv)
{
  rd_test_ui_init (&argc, &argv);
  g_test_add_func ("/puzzle/pictures/window", draw_window);
  g_test_add_func ("/puzzle/pictures/example", draw_example);
  g_test_add_func ("/puzzle/pictures/colours", draw_colours);
  g_test_add_func ("/puzzle/pictures/tutor", draw_tutor);
  g_test_add_func ("/puzzle/pictures/picture", draw_picture);
  return rd_test_ui_run ();
}

#include "rd-daleks-test.h"
#include "rd-test-ui.h"

static void
draw_review (void)
{
  RdWindow *window = rd_test_open ("daleks");
  RdDaleksGame *game = RD_DALEKS_GAME (rd_test_get_game (window));
  const RdDaleksState *state = rd_daleks_game_get_state (game);

  rd_game_start (RD_GAME (game), "1648486239", NULL);
  while (!state->dead)
    rd_daleks_game_play (game, rd_daleks_test_choose_greedily (&state->board));
  g_action_group_activate_action (G_ACTION_GROUP (window), "review", NULL);
  rd_wait_until (rd_playback_get_position (rd_test_get_playback (window)) > 0);
  /* The window grows for the review in the second of these frames. */
  gtk_test_widget_wait_for_draw (GTK_WIDGET (window));
  gtk_test_widget_wait_for_draw (GTK_WIDGET (window));
  rd_test_save_picture (GTK_WIDGET (window), 1, "help/C/figures/review.png");
}

int
main (int argc, char **argv)
{
  rd_test_ui_init (&argc, &argv);
  g_test_add_func ("/pictures/review", draw_review);
  return rd_test_ui_run ();
}

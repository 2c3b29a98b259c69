#include "rd-daleks-test-ui.h"

static void
count_turn (RdDaleksDesk *desk)
{
  desk->turns++;
}

static gboolean
count_press (RdDaleksDesk *desk)
{
  desk->presses++;
  return GDK_EVENT_PROPAGATE;
}

static void
note_announcement (RdDaleksDesk *desk, const char *text)
{
  g_strlcpy (desk->announced, text, sizeof desk->announced);
}

void
rd_daleks_desk_open (RdDaleksDesk *desk)
{
  *desk = (RdDaleksDesk){ .window = rd_test_open ("daleks") };
  desk->view = RD_DALEKS_VIEW (rd_test_find (desk->window, RD_TYPE_DALEKS_VIEW, NULL));
  desk->game = RD_DALEKS_GAME (rd_test_get_game (desk->window));
  desk->state = rd_daleks_game_get_state (desk->game);
  desk->scores = RD_SCORE_TABLE (rd_attempt_get_scores (rd_test_get_attempt (desk->window)));
  desk->settings = rd_window_get_settings (desk->window);

  g_signal_connect_swapped (desk->game, "turn", G_CALLBACK (count_turn), desk);
  g_signal_connect_swapped (desk->window, "key-press-event", G_CALLBACK (count_press), desk);
  g_signal_connect_swapped (desk->window, "announced", G_CALLBACK (note_announcement), desk);
}

static void
run (gconstpointer test)
{
  RdDaleksDesk desk;

  rd_daleks_desk_open (&desk);
  rd_daleks_game_deal (desk.game, 2000);
  ((RdDaleksDeskTest) test) (&desk);
  rd_test_reset ();
}

void
rd_daleks_desk_add_test (const char *path, RdDaleksDeskTest test)
{
  g_test_add_data_func (path, (gconstpointer) test, run);
}

void
rd_daleks_desk_doom (RdDaleksDesk *desk)
{
  rd_daleks_game_deal (desk->game, 3);
  rd_daleks_test_play_until_doomed (desk->game);
  rd_daleks_desk_rest (desk);
  g_assert_cmpint (desk->state->score, >, 0);
}

void
rd_daleks_desk_rest (RdDaleksDesk *desk)
{
  rd_wait_until (!rd_daleks_view_is_moving (desk->view) &&
                 !rd_daleks_window_is_paused (RD_DALEKS_WINDOW (desk->window)));
}

GtkWindow *
rd_daleks_desk_wait_for (RdDaleksDesk *desk, const char *title)
{
  GtkWindow *dialog = NULL;

  rd_wait_until ((dialog = rd_test_find_dialog (desk->window)) != NULL &&
                 g_strcmp0 (gtk_window_get_title (dialog), title) == 0);
  rd_test_focus (dialog);
  return dialog;
}

void
rd_daleks_desk_click (RdDaleksDesk *desk, int across, int down)
{
  const RdDaleksSquare player = desk->state->board.player;
  const GdkRectangle area =
      RD_GRID_GET_CLASS (desk->view)
          ->get_square_area (RD_GRID (desk->view), player.x + across, player.y + down);

  rd_test_click_at (GTK_WIDGET (desk->view), area.x + area.width / 2, area.y + area.height / 2);
}

gboolean
rd_daleks_desk_is_enabled (RdDaleksDesk *desk, const char *action)
{
  return g_action_group_get_action_enabled (G_ACTION_GROUP (desk->window), action);
}

void
rd_daleks_desk_assert_played (RdDaleksDesk *desk, RdDaleksState state, const char *letters)
{
  for (const char *letter = letters; *letter != '\0'; letter++)
    g_assert_cmpint (
        rd_daleks_state_play (&state, rd_daleks_move_from_letter (*letter), NULL, NULL), !=,
        RD_DALEKS_OUTCOME_REFUSED);
  rd_daleks_test_assert_same (desk->state, &state);
}

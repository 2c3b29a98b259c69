/* The end of a level and of a game, met by hands that are still moving, and the words of advice. */
#include "rd-daleks-test-ui.h"

/* The next step down and to the right clears level 0. */
static void
come_to_the_last_step (RdDaleksDesk *desk)
{
  rd_daleks_game_deal (desk->game, 2783831991);
  rd_daleks_test_play (desk->game, "77125499971");
  rd_daleks_desk_rest (desk);
  desk->turns = 0;
}

static void
test_keys_stay_in_their_level (RdDaleksDesk *desk)
{
  come_to_the_last_step (desk);
  rd_test_keys ("--delay 150 3 3 3");
  g_assert_cmpint (desk->state->level, ==, 1);
  g_assert_cmpint (desk->turns, ==, 1);
  rd_daleks_desk_rest (desk);
  rd_test_keys ("5");
  g_assert_cmpint (desk->turns, ==, 2);
}

static void
test_clicks_stay_in_their_level (RdDaleksDesk *desk)
{
  GtkWidget *view = GTK_WIDGET (desk->view);

  come_to_the_last_step (desk);

  const RdDaleksSquare player = desk->state->board.player;
  const GdkRectangle area =
      RD_GRID_GET_CLASS (view)->get_square_area (RD_GRID (view), player.x + 1, player.y + 1);

  rd_test_point_at (view, area.x + area.width / 2, area.y + area.height / 2);
  rd_test_command ("xdotool click --repeat 3 --delay 100 1");
  g_assert_cmpint (desk->state->level, ==, 1);
  g_assert_cmpint (desk->turns, ==, 1);
}

static void
note_status (RdDaleksDesk *desk)
{
  g_strlcpy (desk->announced, rd_test_get_text (desk->window), sizeof desk->announced);
}

static void
test_status_under_the_banner (RdDaleksDesk *desk)
{
  come_to_the_last_step (desk);
  g_signal_connect_swapped (desk->view, "turn-shown", G_CALLBACK (note_status), desk);
  rd_daleks_test_play (desk->game, "3");
  rd_daleks_desk_rest (desk);
  rd_assert_contains (desk->announced, "Level: 0\n");
  rd_assert_contains (desk->announced, "Daleks: 0\n");
}

static void
test_late_steps_are_no_name (RdDaleksDesk *desk)
{
  g_settings_set_string (desk->settings, "player-name", "Ada");
  rd_daleks_desk_doom (desk);
  rd_test_keys ("--delay 100 t 4 h 4 Return");
  g_assert_true (desk->state->dead);

  /* Slower hands are still at it when the dialog has come. */
  rd_daleks_desk_wait_for (desk, "New High Score");
  rd_test_keys ("4 KP_4 4 Return");
  rd_test_click_button (rd_daleks_desk_wait_for (desk, "High Scores"), "Close");
  rd_test_return_to (desk->window);

  g_autofree char *last = g_settings_get_string (desk->settings, "player-name");

  g_assert_cmpstr (rd_score_table_get (desk->scores, 0)->name, ==, "Ada");
  g_assert_cmpstr (last, ==, "Ada");
  g_assert_true (desk->state->dead);

  desk->turns = 0;
  rd_test_keys ("Return Return");
  g_assert_false (desk->state->dead);
  g_assert_cmpint (desk->turns, ==, 0);
}

static void
test_new_game_takes_keys_at_once (RdDaleksDesk *desk)
{
  rd_daleks_desk_doom (desk);
  desk->turns = 0;
  rd_test_keys ("ctrl+n s");
  g_assert_cmpint (desk->turns, ==, 1);
  g_assert_cmpuint (rd_score_table_get_count (desk->scores), ==, 0);
  g_assert_null (rd_test_find_dialog (desk->window));
}

static gboolean
spin (gpointer unused)
{
  return G_SOURCE_CONTINUE;
}

/* A calculator's program runs at the idle priority, and never leaves the main loop free. */
static void
test_pause_ends_whatever_goes_on (RdDaleksDesk *desk)
{
  come_to_the_last_step (desk);

  const guint program = g_idle_add (spin, NULL);

  rd_test_keys ("3");
  rd_wait_until ((rd_test_keys ("s"), desk->turns > 1));
  g_source_remove (program);
}

/* How many pixels of @square have the red that a killer stands on. */
static int
count_red (RdDaleksDesk *desk, RdDaleksSquare square)
{
  const GdkRectangle area =
      RD_GRID_GET_CLASS (desk->view)->get_square_area (RD_GRID (desk->view), square.x, square.y);
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, area.width, area.height);
  cairo_t *cr = cairo_create (surface);
  const guint32 *pixels = (gconstpointer) cairo_image_surface_get_data (surface);
  int count = 0;

  cairo_translate (cr, -area.x, -area.y);
  gtk_widget_draw (GTK_WIDGET (desk->view), cr);
  cairo_surface_flush (surface);
  for (int i = 0; i < area.width * area.height; i++)
    count += (pixels[i] & 0xffffff) == 0xff0000;
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return count;
}

static void
test_killer_stands_out (RdDaleksDesk *desk)
{
  RdDaleksSquare daleks[RD_DALEKS_MAX_DALEKS];
  int brightest = 0;

  rd_daleks_desk_doom (desk);
  rd_daleks_test_play (desk->game, "t");
  rd_daleks_desk_rest (desk);
  rd_daleks_set_list (&desk->state->board.daleks, daleks);
  for (int i = 1; i < desk->state->board.n_daleks; i++)
    if (count_red (desk, daleks[i]) > count_red (desk, daleks[brightest]))
      brightest = i;
  g_assert_cmpint (count_red (desk, daleks[brightest]), >, 50);
  g_assert_cmpint (rd_daleks_square_distance (daleks[brightest], desk->state->board.player), ==, 1);
}

/* The banner is in the top or bottom four rows. */
static void
test_nothing_covers_the_death (RdDaleksDesk *desk)
{
  GtkWidget *view = GTK_WIDGET (desk->view);
  GdkRectangle dialog;
  GdkPoint origin;

  rd_daleks_desk_doom (desk);
  rd_test_keys ("t");
  gdk_window_get_frame_extents (
      gtk_widget_get_window (GTK_WIDGET (rd_daleks_desk_wait_for (desk, "New High Score"))),
      &dialog);
  gdk_window_get_origin (gtk_widget_get_window (view), &origin.x, &origin.y);
  dialog.x -= origin.x;
  dialog.y -= origin.y;

  const GdkPoint squares[] = { { desk->state->board.player.x, desk->state->board.player.y },
                               { RD_DALEKS_WIDTH / 2, 3 },
                               { RD_DALEKS_WIDTH / 2, RD_DALEKS_HEIGHT - 4 } };

  for (gsize i = 0; i < G_N_ELEMENTS (squares); i++)
    {
      const GdkRectangle area =
          RD_GRID_GET_CLASS (view)->get_square_area (RD_GRID (view), squares[i].x, squares[i].y);

      g_assert_false (gdk_rectangle_intersect (&area, &dialog, NULL));
    }
  rd_test_keys ("Return");
  rd_daleks_desk_wait_for (desk, "High Scores");
}

static void
test_by_mouse_alone (RdDaleksDesk *desk)
{
  const RdDaleksState start = *desk->state;

  rd_test_click_button (desk->window, "Wait");
  rd_test_click_button (desk->window, "Screwdriver");
  rd_daleks_desk_assert_played (desk, start, "ws");
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  while (!desk->state->dead)
    {
      rd_daleks_desk_rest (desk);
      rd_test_click_button (desk->window, "Teleport");
    }
  gtk_settings_reset_property (gtk_settings_get_default (), "gtk-enable-animations");

  rd_test_click_button (rd_daleks_desk_wait_for (desk, "New High Score"), "Cancel");
  rd_test_click_button (rd_daleks_desk_wait_for (desk, "High Scores"), "Close");
  rd_test_return_to (desk->window);
  g_assert_cmpstr (rd_score_table_get (desk->scores, 0)->name, ==, g_get_user_name ());
  rd_test_click_button (desk->window, "High Scores");
  rd_test_click_button (rd_daleks_desk_wait_for (desk, "High Scores"), "Close");
  rd_test_return_to (desk->window);

  desk->turns = 0;
  rd_test_point_at (rd_test_find (desk->window, GTK_TYPE_BUTTON, "New Game"), 20, 10);
  rd_test_command ("xdotool click --repeat 2 --delay 100 1");
  g_assert_false (desk->state->dead);
  g_assert_cmpint (desk->turns, ==, 0);
  rd_daleks_desk_rest (desk);
  rd_daleks_desk_click (desk, 0, 0);
  g_assert_cmpint (desk->turns, ==, 1);
}

static void
test_advice (RdDaleksDesk *desk)
{
  RdRandom random = rd_random_seeded (1);

  rd_assert_contains (rd_test_get_text (desk->window), "diagonals: Y U B N");
  rd_test_keys ("s");
  rd_daleks_desk_rest (desk);
  rd_assert_contains (rd_test_get_text (desk->window), "the screwdriver was wasted");

  rd_daleks_game_deal (desk->game, 3);
  rd_attempt_take_help (rd_test_get_attempt (desk->window), NULL);
  while (rd_daleks_board_count_steps (&desk->state->board) > 0)
    rd_daleks_game_play (desk->game, rd_daleks_test_wander (desk->state, &random));
  rd_daleks_desk_rest (desk);
  rd_test_keys ("4");
  rd_assert_contains (desk->announced, "teleport (T)");
  rd_assert_contains (rd_test_get_text (desk->window), "teleport (T)");
}

int
main (int argc, char **argv)
{
  rd_test_ui_init (&argc, &argv);
  rd_daleks_desk_add_test ("/daleks/endings/keys-stay-in-their-level",
                           test_keys_stay_in_their_level);
  rd_daleks_desk_add_test ("/daleks/endings/clicks-stay-in-their-level",
                           test_clicks_stay_in_their_level);
  rd_daleks_desk_add_test ("/daleks/endings/status-under-the-banner", test_status_under_the_banner);
  rd_daleks_desk_add_test ("/daleks/endings/late-steps-are-no-name", test_late_steps_are_no_name);
  rd_daleks_desk_add_test ("/daleks/endings/new-game-takes-keys-at-once",
                           test_new_game_takes_keys_at_once);
  rd_daleks_desk_add_test ("/daleks/endings/pause-ends-whatever-goes-on",
                           test_pause_ends_whatever_goes_on);
  rd_daleks_desk_add_test ("/daleks/endings/killer-stands-out", test_killer_stands_out);
  rd_daleks_desk_add_test ("/daleks/endings/nothing-covers-the-death",
                           test_nothing_covers_the_death);
  rd_daleks_desk_add_test ("/daleks/endings/by-mouse-alone", test_by_mouse_alone);
  rd_daleks_desk_add_test ("/daleks/endings/advice", test_advice);
  return rd_test_ui_run ();
}

/* Zot and the logbook: the daily maze, codes, watching, Bring It Back and Best Games. */
#include "rd-logbook-window.h"
#include "rd-zot-map-view.h"
#include "rd-zot-rig.h"

static char *
copy_code (RdRig *rig)
{
  rd_test_menu (rig->window, "Game", "Copy Code", NULL);
  return rd_test_read_clipboard ();
}

static void
pause_at (RdRig *rig, int move)
{
  rd_playback_set_playing (rd_test_get_playback (rig->window), FALSE);
  rd_playback_seek (rd_test_get_playback (rig->window), move);
}

static void
assert_square (RdRig *rig, int square, const char *expected)
{
  RdGrid *map = RD_GRID (rd_zot_rig_get_map (rig));
  g_autofree char *words =
      RD_GRID_GET_CLASS (map)->describe_square (map, square % RD_ZOT_SIDE, square / RD_ZOT_SIDE);

  rd_assert_contains (words, expected);
}

static void
test_todays_maze (void)
{
  g_autoptr (RdRig) rig = rd_rig_launch ();

  rd_zot_rig_choose (rig, "Today’s Maze");
  rd_assert_display (rig, "WELL?");
  rd_assert_page (rig, "Level 3");
  rd_assert_page (rig, "Today’s game");
  rd_assert_page_lacks (rig, "Practice");

  g_autofree char *first = copy_code (rig);

  rd_zot_rig_play (rig, "D");
  rd_test_menu (rig->window, "Game", "Today’s Maze", NULL);
  rd_assert_page (rig, "Practice");

  g_autofree char *second = copy_code (rig);

  g_assert_cmpstr (second, ==, first);
}

static void
test_copy_code (void)
{
  g_autoptr (RdRig) rig = rd_zot_rig_open_sample ();

  rd_test_keys ("Up Up Left shift+Up");

  g_autofree char *code = copy_code (rig);

  g_assert_cmpstr (code, ==, "zot:0.35455565@2:A8 A8 A4 E8");
}

static void
test_watching_an_ending (void)
{
  g_autoptr (RdRig) rig = rd_zot_rig_open_sample ();

  rd_zot_rig_play (rig, RD_ZOT_TO_STAFF " C49 D");
  rd_test_menu (rig->window, "Game", "Watch", NULL);
  pause_at (rig, 0);
  rd_test_keys ("Right Right");
  rd_assert_page (rig, "with the map as the player knew it");
  rd_assert_page_lacks (rig, "Put Away");
  g_assert_cmpstr (
      atk_object_get_description (gtk_widget_get_accessible (GTK_WIDGET (rig->faceplate))), ==,
      "HP-41CX");
  g_assert_cmpint (rd_zot_rig_get_position (rig), ==, 14);
  /* A click on a neighbour does not play the game that is being watched. */
  rd_zot_rig_click_square (rig, 15);
  g_assert_cmpint (rd_zot_rig_get_position (rig), ==, 14);
  assert_square (rig, 49, "unexplored");

  rd_test_click_button (rig->window, "Whole Maze");
  assert_square (rig, 49, "the Orb");
  rd_test_keys ("Left");
  assert_square (rig, 14, "amulet 3");
  rd_test_click_button (rig->window, "Whole Maze");
  assert_square (rig, 14, "unexplored");

  rd_test_keys ("End");
  rd_assert_page (rig, "You got away with the Orb!");
  rd_assert_page_lacks (rig, "Play Again");
  rd_test_keys ("Escape");
  rd_assert_page (rig, "Play Again");
}

static void
test_playing_on_hides_the_maze (void)
{
  g_autoptr (RdRig) rig = rd_zot_rig_open_sample ();

  rd_zot_rig_play (rig, RD_ZOT_TO_STAFF);
  rd_test_menu (rig->window, "Game", "Watch", NULL);
  pause_at (rig, 1);
  rd_test_click_button (rig->window, "Whole Maze");
  rd_test_click_button (rig->window, "Play On From Here");
  assert_square (rig, 49, "unexplored");
  rd_test_keys ("Up");
  g_assert_cmpint (rd_zot_rig_get_position (rig), ==, 14);
}

static void
test_ranked_maze_stays_secret (void)
{
  g_autoptr (RdRig) rig = rd_rig_launch ();

  rd_test_keys ("Return Return shift+Up");
  rd_test_menu (rig->window, "Game", "Watch", NULL);
  rd_test_click_button (rig->window, "Whole Maze");
  rd_test_answer (rig->window, "Cancel");
  g_assert_false (gtk_toggle_button_get_active (
      GTK_TOGGLE_BUTTON (rd_test_find (rig->window, GTK_TYPE_BUTTON, "Whole Maze"))));
  rd_test_keys ("Escape");
  rd_assert_display (rig, "WELL?");
  rd_assert_page_lacks (rig, "Practice");

  rd_test_menu (rig->window, "Game", "Watch", NULL);
  rd_test_click_button (rig->window, "Whole Maze");
  rd_test_answer (rig->window, "Show");
  rd_assert_page (rig, "see the whole maze");
  rd_test_keys ("Escape");
  rd_assert_page (rig, "Practice");
}

static void
assert_comes_back (RdRig *rig, const char *code)
{
  g_assert_cmpint (rd_zot_rig_count_moves (rig), ==, 0);
  rd_test_click_button (rig->window, "Bring It Back");
  rd_assert_display (rig, "WELL?");
  rd_assert_page_lacks (rig, "Practice");

  g_autofree char *back = copy_code (rig);

  g_assert_cmpstr (back, ==, code);
}

static void
test_bring_it_back (void)
{
  g_autoptr (RdRig) rig = rd_rig_launch ();

  rd_test_keys ("Return Return shift+Up shift+Left");

  g_autofree char *code = copy_code (rig);

  rd_test_menu (rig->window, "Game", "Same Maze Again", NULL);
  rd_test_answer (rig->window, "Cancel");
  rd_zot_rig_new_maze (rig, "4", "");
  assert_comes_back (rig, code);
  rd_rig_click (rig, "XEQ \"HOB\"");
  assert_comes_back (rig, code);
}

static void
test_best_game_leads_to_its_entry (void)
{
  g_autoptr (RdRig) rig = rd_rig_launch ();
  GtkWindow *logbook;

  do
    {
      rd_zot_game_restart (rd_zot_rig_get_game (rig));
      rd_test_zot_play (rd_zot_rig_get_game (rig), "- -");
    }
  while (!rd_test_zot_fetch_orb (rd_zot_rig_get_game (rig)));
  rd_zot_rig_play (rig, "D");
  rd_test_menu (rig->window, "Game", "Best Games", NULL);
  rd_test_click (
      rd_test_find (rd_test_wait_for_dialog (rig->window), GTK_TYPE_BUTTON, "Show in Logbook"));
  rd_wait_until ((logbook = rd_desk_find_window (GTK_APPLICATION (g_application_get_default ()),
                                                 RD_TYPE_LOGBOOK_WINDOW)) != NULL);
  rd_test_focus (logbook);
  rd_test_click (rd_test_find (logbook, GTK_TYPE_BUTTON, "Watch"));
  rd_wait_until (rd_test_is_watching (rig->window));
  pause_at (rig, G_MAXINT);
  rd_assert_page (rig, "You got away with the Orb!");
}

int
main (int argc, char **argv)
{
  rd_test_ui_init (&argc, &argv);
  g_test_add_func ("/zot/logbook/todays-maze", test_todays_maze);
  g_test_add_func ("/zot/logbook/copy-code", test_copy_code);
  g_test_add_func ("/zot/logbook/watching-an-ending", test_watching_an_ending);
  g_test_add_func ("/zot/logbook/playing-on-hides-the-maze", test_playing_on_hides_the_maze);
  g_test_add_func ("/zot/logbook/ranked-maze-stays-secret", test_ranked_maze_stays_secret);
  g_test_add_func ("/zot/logbook/bring-it-back", test_bring_it_back);
  g_test_add_func ("/zot/logbook/best-game-leads-to-its-entry", test_best_game_leads_to_its_entry);
  return rd_test_ui_run ();
}

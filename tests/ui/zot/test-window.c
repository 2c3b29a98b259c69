/* Zot in the real window, played as a newcomer would: with arrows, clicks and the menu. */
#include "rd-rig.h"
#include "rd-test-zot.h"
#include "rd-zot-geometry.h"
#include "rd-zot-map-view.h"

static RdZotGame *
get_game (RdRig *rig)
{
  return RD_ZOT_GAME (rd_window_get_game (rig->window));
}

static int
get_position (RdRig *rig)
{
  return rd_zot_game_get_map (get_game (rig))->player;
}

static GtkWidget *
get_map (RdRig *rig)
{
  return rd_test_find (rig->window, RD_TYPE_ZOT_MAP_VIEW, NULL);
}

static RdZotGeometry
get_geometry (RdRig *rig)
{
  rd_test_settle ();
  return rd_zot_geometry_fit (gtk_widget_get_allocated_width (get_map (rig)),
                              gtk_widget_get_allocated_height (get_map (rig)));
}

static void
click_square (RdRig *rig, int square)
{
  const RdZotGeometry geometry = get_geometry (rig);
  const RdZotPoint centre = rd_zot_geometry_centre (&geometry, square);

  rd_test_click_at (get_map (rig), (int) centre.x, (int) centre.y);
}

static void
assert_page (RdRig *rig, const char *text)
{
  rd_test_settle ();
  rd_assert_contains (rd_test_get_text (rig->window), text);
}

static void
assert_display (RdRig *rig, const char *text)
{
  rd_rig_wait_for_rest (rig);
  rd_assert_shows (rig, text);
}

static void
close_dialog (RdRig *rig, const char *key)
{
  rd_test_keys (key);
  rd_wait_until (rd_test_find_dialog (rig->window) == NULL);
  rd_test_focus (GTK_WINDOW (rig->window));
}

static void
new_maze (RdRig *rig, const char *level, const char *seed)
{
  rd_test_menu (rig->window, "Game", "New Maze…", NULL);
  rd_test_wait_for_dialog (rig->window);
  rd_test_command ("xdotool type '%s\t%s'", level, seed);
  close_dialog (rig, "Return");
}

static RdRig *
open_sample (void)
{
  RdRig *rig = rd_rig_launch ();

  new_maze (rig, "2", RD_TEST_SAMPLE_SEED);
  return rig;
}

static void
test_first_launch (void)
{
  g_autoptr (RdRig) rig = rd_rig_launch ();

  assert_display (rig, "SEED?");
  assert_page (rig, "Press Enter for a new maze");
  rd_test_keys ("Return");
  assert_page (rig, "Press Enter for level 1");
  rd_test_keys ("Return");
  assert_page (rig, "Press an arrow key to move");
  rd_test_keys ("Right");
  assert_page (rig, "East   POS ");
  g_assert_true (rd_zot_game_get_setup (get_game (rig))->ranked);
}

static void
test_whole_game (void)
{
  g_autoptr (RdRig) rig = open_sample ();

  rd_test_keys ("Up Up Left");
  click_square (rig, 12);
  click_square (rig, 11);
  assert_page (rig, "West   POS 11.   POS 16.   *STAFF*");
  rd_test_keys ("Down Down Down Down Down Down Right Right Left");
  assert_page (rig, "You know where the Orb is");
  click_square (rig, 49);
  assert_page (rig, "Click again to teleport");
  click_square (rig, 49);
  assert_page (rig, "Orb: press D");
  g_assert_false (rd_zot_game_get_map (get_game (rig))->revealed);
  rd_test_keys ("d");
  assert_display (rig, "SCORE= 0.");
  assert_page (rig, "Only a random maze");
  g_assert_true (rd_zot_game_get_map (get_game (rig))->revealed);
}

static void
win (RdRig *rig, const RdTestZotPlan *plan)
{
  static const char *const arrows[] = {
    [RD_ZOT_NORTH] = "Up", [RD_ZOT_SOUTH] = "Down", [RD_ZOT_WEST] = "Left", [RD_ZOT_EAST] = "Right"
  };

  for (int i = 0; i < plan->n_moves; i++)
    rd_test_keys (arrows[plan->moves[i]]);
  rd_test_click (rd_test_find (rig->window, GTK_TYPE_BUTTON, "The staff: press C to teleport"));
  click_square (rig, plan->orb);
  rd_test_click (rd_test_find (rig->window, GTK_TYPE_BUTTON, "The Orb: press D to leave with it"));
  assert_display (rig, "SCORE= 0.");
}

static int
count_best_games (RdRig *rig)
{
  rd_test_menu (rig->window, "Game", "Best Games", NULL);

  GtkWidget *table = rd_test_find (rd_test_wait_for_dialog (rig->window), GTK_TYPE_TREE_VIEW, NULL);
  const int count =
      table ? gtk_tree_model_iter_n_children (gtk_tree_view_get_model (GTK_TREE_VIEW (table)), NULL)
            : 0;

  close_dialog (rig, "Escape");
  return count;
}

static void
test_best_games (void)
{
  g_autoptr (RdRig) rig = rd_rig_launch ();
  RdTestZotPlan plan;

  g_assert_cmpint (count_best_games (rig), ==, 0);
  do
    new_maze (rig, "3", "");
  while (!rd_test_zot_plan (rd_zot_game_get_setup (get_game (rig)), &plan));
  win (rig, &plan);
  assert_page (rig, "That is number 1 in Best Games.");

  rd_test_menu (rig->window, "Game", "Same Maze Again", NULL);
  win (rig, &plan);
  rd_rig_relaunch (rig);
  g_assert_cmpint (count_best_games (rig), ==, 1);
}

static void
test_bad_seed (void)
{
  g_autoptr (RdRig) rig = open_sample ();

  rd_test_keys ("Up ctrl+n");

  GtkWindow *dialog = rd_test_wait_for_dialog (rig->window);

  rd_test_keys ("Tab 7 Return");
  rd_assert_contains (rd_test_get_text (dialog), "from 0 up to but not including 1");
  g_assert_false (gtk_widget_is_sensitive (rd_test_find (dialog, GTK_TYPE_BUTTON, "Start")));
  close_dialog (rig, "Escape");
  g_assert_cmpint (get_position (rig), ==, 24);
}

static void
test_flares_and_fights (void)
{
  g_autoptr (RdRig) rig = open_sample ();

  rd_test_keys ("Up Up Left shift+Up Left Left Left e Up");
  assert_page (rig, "Flare north   YOU SEE   DEMON");
  g_assert_nonnull (rd_test_find (rig->window, GTK_TYPE_LABEL, "5 flares"));
  rd_test_keys ("Up");
  assert_page (rig, "A demon! Press B to fight");
  rd_test_keys ("b 3 Return");
  assert_page (rig, "LIVED");
  rd_test_click (rd_test_find (rig->window, GTK_TYPE_BUTTON, "Amulet 3, with 3 charges"));
  g_assert_nonnull (rd_test_find (rig->window, GTK_TYPE_LABEL, "1 demon slain"));

  /* The rim stands for the square beyond it. */
  const RdZotGeometry geometry = get_geometry (rig);
  const RdZotPoint exit = rd_zot_geometry_exit (&geometry, 5, RD_ZOT_NORTH);

  rd_test_click_at (get_map (rig), (int) exit.x, (int) exit.y);
  g_assert_cmpint (get_position (rig), ==, 95);
}

static void
test_bribe (void)
{
  g_autoptr (RdRig) rig = rd_rig_launch ();

  new_maze (rig, "6", "0,7022319");
  rd_test_keys ("Right Right");
  assert_display (rig, "BRIBE?");
  assert_page (rig, "You have 1.");
  rd_test_keys ("0 KP_Enter");
  assert_display (rig, "YOU LOSE");
  assert_page (rig, "The demon wanted more");
}

static void
test_other_work (void)
{
  g_autoptr (RdRig) rig = open_sample ();

  rd_test_keys ("Up 2 Return 3 plus");
  assert_display (rig, "5.0000");
  rd_test_keys ("k Up");
  g_assert_cmpint (get_position (rig), ==, 14);

  rd_test_keys ("F4 7 F4 F7 Left");
  assert_display (rig, "7.0000");
  assert_page (rig, "The game is on hold");
  rd_test_menu (rig->window, "Game", "Resume", NULL);
  assert_display (rig, "WELL?");

  rd_test_keys ("F3");
  assert_page (rig, "USER mode is off");
  rd_rig_relaunch (rig);
  rd_test_keys ("Left");
  assert_page (rig, "West   POS 13.   GEMS-10.\nNorth   POS 14.   AMULET 3.");
  assert_page (rig, "Turn 5 of 85–90");
}

static void
test_exploring (void)
{
  g_autoptr (RdRig) rig = open_sample ();

  rd_rig_wait_for_rest (rig);
  g_string_truncate (rig->announced, 0);
  rd_test_keys ("Up");
  rd_rig_wait_for_rest (rig);
  g_assert_cmpstr (rig->announced->str, ==, "POS 24.|GEMS-6.|WELL?|");

  rd_test_keys ("Up Left shift+Up ctrl+Up");
  rd_assert_contains (rig->announced->str, "Square 03: a warp, or the Orb in disguise.");
  rd_test_keys ("Left Left ctrl+Home");
  rd_assert_contains (rig->announced->str,
                      "Square 16, where you are: your tracks, where the staff lay. "
                      "North, 06: unexplored.");
  g_assert_cmpint (rd_zot_game_get_inventory (get_game (rig))->turns_taken, ==, 7);

  click_square (rig, 70);
  rd_test_keys ("Escape Escape");
  assert_page (rig, "You have the staff");
  rd_test_keys ("c ctrl+Down ctrl+Down Return");
  g_assert_cmpint (get_position (rig), ==, 36);
}

static GBytes *
draw_map (RdRig *rig)
{
  GtkWidget *map = get_map (rig);
  const int height = gtk_widget_get_allocated_height (map);
  cairo_surface_t *surface = cairo_image_surface_create (
      CAIRO_FORMAT_ARGB32, gtk_widget_get_allocated_width (map), height);
  cairo_t *cr = cairo_create (surface);

  gtk_widget_draw (map, cr);
  cairo_destroy (cr);
  cairo_surface_flush (surface);
  return g_bytes_new_with_free_func (cairo_image_surface_get_data (surface),
                                     (gsize) height * cairo_image_surface_get_stride (surface),
                                     (GDestroyNotify) cairo_surface_destroy, surface);
}

/* The map after a flare to the north, in the first maze that starts on 55 below @thing. */
static GBytes *
draw_sighting (RdRig *rig, RdZotThing thing)
{
  RdRandom random = rd_random_seeded (1);
  RdHp41Number seed;
  RdZotMaze maze;

  do
    {
      seed = rd_hp41_number_new (rd_random_below (&random, 1000000000), -9);
      rd_zot_maze_deal (&maze, seed, 1);
    }
  while (maze.start != 55 || maze.squares[45].thing != thing);

  rd_zot_game_restart (get_game (rig));
  rd_zot_game_answer (get_game (rig), &seed);
  rd_test_zot_play (get_game (rig), "1 E 8");
  get_geometry (rig);
  return draw_map (rig);
}

static void
test_disguises_look_alike (void)
{
  g_autoptr (RdRig) rig = rd_rig_launch ();

  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  rd_test_point_at (GTK_WIDGET (rig->faceplate), 1, 1);

  g_autoptr (GBytes) demon = draw_sighting (rig, RD_ZOT_DEMON);
  g_autoptr (GBytes) staff = draw_sighting (rig, RD_ZOT_STAFF);
  g_autoptr (GBytes) warp = draw_sighting (rig, RD_ZOT_WARP);
  g_autoptr (GBytes) orb = draw_sighting (rig, RD_ZOT_ORB);

  g_assert_true (g_bytes_equal (staff, demon));
  g_assert_true (g_bytes_equal (orb, warp));
  g_assert_false (g_bytes_equal (demon, warp));
  gtk_settings_reset_property (gtk_settings_get_default (), "gtk-enable-animations");
}

int
main (int argc, char **argv)
{
  rd_test_ui_init (&argc, &argv);
  g_test_add_func ("/zot/window/first-launch", test_first_launch);
  g_test_add_func ("/zot/window/whole-game", test_whole_game);
  g_test_add_func ("/zot/window/best-games", test_best_games);
  g_test_add_func ("/zot/window/bad-seed", test_bad_seed);
  g_test_add_func ("/zot/window/flares-and-fights", test_flares_and_fights);
  g_test_add_func ("/zot/window/bribe", test_bribe);
  g_test_add_func ("/zot/window/other-work", test_other_work);
  g_test_add_func ("/zot/window/exploring", test_exploring);
  g_test_add_func ("/zot/window/disguises-look-alike", test_disguises_look_alike);
  return rd_test_ui_run ();
}

/* What the Maze page says and draws. */
#include "rd-zot-card.h"
#include "rd-zot-log.h"
#include "rd-zot-map-art.h"
#include "rd-zot-map-view.h"
#include "rd-zot-rig.h"

static void
test_protection (void)
{
  g_autoptr (RdRig) rig = rd_zot_rig_open_sample ();

  rd_test_keys ("Up");
  rd_assert_page (rig, "You have no protection from a demon");
  rd_assert_contains (rig->announced->str, "You have no protection from a demon");
  rd_test_keys ("shift+Up");
  rd_assert_page (rig, "Your flare showed that 14 will help");
  rd_test_keys ("Up");
  rd_assert_page_lacks (rig, "protect");
  rd_zot_rig_play (rig, "A4 A4 A4 C34");
  rd_assert_page (rig, "You have no protection from a demon");
}

static void
test_sliding_through (void)
{
  g_autoptr (RdRig) rig = rd_zot_rig_open_sample ();

  rd_zot_rig_play (rig, RD_ZOT_TO_CLUE);
  rd_assert_page (rig, "Square 49 is probably the Orb");
  rd_assert_page (rig, "POS 78. a warp  POS 49. you slide straight through  POS 50.");
}

static void
test_cost_of_a_teleport (void)
{
  g_autoptr (RdRig) rig = rd_zot_rig_open_sample ();
  const char *cost = "gems and 2 amulets, with 1 known demon and 69 safe turns left.";

  rd_zot_rig_play (rig, RD_ZOT_TO_STAFF " A4 A8 A8 A6 A6 A8 A8 A6 E8");
  rd_assert_page (rig, "Teleport to 49");
  rd_assert_page (rig, cost);
  rd_test_keys ("c");
  rd_assert_page (rig, cost);
  rd_zot_rig_play (rig, "C50");
  rd_zot_rig_click_square (rig, 33);
  rd_assert_page (rig, "aiming at square 33");
  rd_assert_page_lacks (rig, "gives up");
}

/* Returns the first of the card's buttons, having checked that each is whole and on the card. */
static const char *
check_buttons (RdRig *rig)
{
  g_autoptr (GPtrArray) widgets = g_ptr_array_new ();
  GtkWidget *card = rd_test_find (rig->window, RD_TYPE_ZOT_CARD, NULL);
  GtkAllocation room;

  rd_zot_rig_wait_for_layout (rig);
  gtk_widget_get_allocation (card, &room);
  rd_test_list_mapped (card, widgets);
  for (guint i = 0; i < widgets->len; i++)
    if (GTK_IS_BUTTON (widgets->pdata[i]))
      {
        GtkAllocation place;
        GtkAllocation within;
        int width;

        gtk_widget_get_allocation (widgets->pdata[i], &place);
        gtk_widget_get_preferred_width (widgets->pdata[i], NULL, &width);
        gdk_rectangle_intersect (&place, &room, &within);
        g_assert_cmpint (within.width, >=, width);
        g_assert_cmpint (within.height, ==, place.height);
      }
  return gtk_button_get_label (GTK_BUTTON (rd_test_find (card, GTK_TYPE_BUTTON, NULL)));
}

static void
test_buttons_are_whole (void)
{
  g_autoptr (RdRig) rig = rd_rig_launch ();
  GtkWidget *card = rd_test_find (rig->window, RD_TYPE_ZOT_CARD, NULL);

  gtk_window_resize (GTK_WINDOW (rig->window), 1, 600);
  rd_wait_until (gtk_widget_get_allocated_width (card) < 400);
  rd_test_keys ("Return");
  g_assert_cmpstr (check_buttons (rig), ==, "1");
  rd_test_keys ("Return a");
  g_assert_cmpstr (check_buttons (rig), ==, "←");
  rd_test_keys ("F3");
  rd_test_click_button (rig->window, "Maze");
  g_assert_cmpstr (check_buttons (rig), ==, "Resume");
}

static void
test_the_wizard_draws_near (void)
{
  g_autoptr (RdRig) rig = rd_zot_rig_open_sample ();

  rd_assert_page (rig, "Turn 1 of");
  rd_zot_rig_play (rig, RD_ZOT_TO_STAFF);
  rd_zot_rig_dawdle (rig, 74);
  rd_assert_page_lacks (rig, "Wizard");
  rd_zot_rig_dawdle (rig, 75);
  rd_assert_page (rig, "The Wizard is near: 9 safe turns left");
  rd_zot_rig_dawdle (rig, 83);
  rd_assert_page (rig, "The Wizard is at the gate: 1 safe turn left!");
  rd_assert_page (rig, "It is too late to search on foot");
  rd_zot_rig_dawdle (rig, 84);
  rd_assert_page (rig, "The Wizard may be home after any turn!");

  /* Leaving takes no turn, and gives none back. */
  rd_zot_rig_play (rig, "D");
  rd_assert_page (rig, "Turn 84 of");
}

static void
test_dumb_is_explained (void)
{
  g_autoptr (RdRig) rig = rd_zot_rig_open_sample ();

  rd_test_keys ("b c");
  rd_assert_page (rig, "Teleport  DUMB you have no staff, and lose the turn\n"
                       "Fight  DUMB no demon is here, and you lose the turn");
  rd_zot_rig_play (rig, "E8 E8 E8 E8 E8 E8 E8 E0 A8 A8 A4 A4 A4 A4 A8 B5");
  rd_assert_page (rig, "DUMB you have no flare left");
  rd_assert_page (rig, "DEMON amulet 3 spends a charge");
  rd_assert_page (rig, "DUMB you have no such amulet");
}

/* The corner of the card where an ending's figures stand, and no words do. */
static GBytes *
draw_ending (RdRig *rig, const char *headline)
{
  g_autoptr (GBytes) card = rd_zot_rig_draw (rig, RD_TYPE_ZOT_CARD);

  rd_assert_page (rig, headline);
  rd_assert_page (rig, "Play Again");
  return g_bytes_new_from_bytes (card, g_bytes_get_size (card) - 1000, 1000);
}

static void
test_endings_differ (void)
{
  g_autoptr (RdRig) rig = rd_zot_rig_open_sample ();
  g_autoptr (GHashTable) pictures =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);

  rd_zot_rig_play (rig, RD_ZOT_TO_STAFF " C49 D");
  g_hash_table_add (pictures, draw_ending (rig, "You got away with the Orb!"));
  rd_zot_rig_choose (rig, "Same Maze");
  rd_zot_rig_dawdle (rig, RD_ZOT_MOST_TURNS);
  g_hash_table_add (pictures, draw_ending (rig, "The Wizard has come home"));
  rd_assert_page (rig, "The staff lay on square 16, and the Orb on 49.");
  rd_zot_rig_new_maze (rig, "6", "0.7022319");
  rd_zot_rig_play (rig, "A6 $1");
  g_hash_table_add (pictures, draw_ending (rig, "The demon wanted more"));
  g_assert_cmpuint (g_hash_table_size (pictures), ==, 3);
}

static char *
list_arrows (RdRig *rig, int attended)
{
  const RdZotScene scene = { rd_zot_game_get_map (rd_zot_rig_get_game (rig)),
                             .attended = attended };
  GString *squares = g_string_new (NULL);

  for (int square = 0; square < RD_ZOT_SQUARES; square++)
    if (rd_zot_scene_has_arrow (&scene, square))
      g_string_append_printf (squares, " %d", square);
  return g_string_free (squares, FALSE);
}

static void
test_few_arrows (void)
{
  g_autoptr (RdRig) rig = rd_zot_rig_open_sample ();

  /* Through the warps on 11, 78 and 48, to 13; and then on to 12, which is beside 11. */
  rd_zot_rig_play (rig, RD_ZOT_TO_CLUE " A4");

  g_autofree char *latest = list_arrows (rig, RD_ZOT_NOWHERE);
  g_autofree char *pointed_at = list_arrows (rig, 78);

  rd_zot_rig_play (rig, "A4");

  g_autofree char *beside = list_arrows (rig, RD_ZOT_NOWHERE);

  g_assert_cmpstr (latest, ==, " 48");
  g_assert_cmpstr (pointed_at, ==, " 48 78");
  g_assert_cmpstr (beside, ==, " 11 48");
  g_assert_false (gtk_widget_get_has_tooltip (rd_zot_rig_get_map (rig)));

  rd_zot_rig_play (rig, "D");

  g_autofree char *finished = list_arrows (rig, 78);

  g_assert_cmpstr (finished, ==, " 78");
}

static int
measure_log (RdRig *rig)
{
  rd_zot_rig_wait_for_layout (rig);
  return gtk_widget_get_allocated_height (rd_test_find (rig->window, RD_TYPE_ZOT_LOG, NULL));
}

static void
test_log_grows (void)
{
  g_autoptr (RdRig) rig = rd_zot_rig_open_sample ();
  const int small = measure_log (rig);

  gtk_window_resize (GTK_WINDOW (rig->window), 1800, 1000);
  rd_wait_until (measure_log (rig) > 3 * small);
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

  rd_zot_game_restart (rd_zot_rig_get_game (rig));
  rd_zot_game_answer (rd_zot_rig_get_game (rig), &seed);
  rd_test_zot_play (rd_zot_rig_get_game (rig), "1 E 8");
  return rd_zot_rig_draw (rig, RD_TYPE_ZOT_MAP_VIEW);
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
  g_test_add_func ("/zot/page/protection", test_protection);
  g_test_add_func ("/zot/page/sliding-through", test_sliding_through);
  g_test_add_func ("/zot/page/cost-of-a-teleport", test_cost_of_a_teleport);
  g_test_add_func ("/zot/page/buttons-are-whole", test_buttons_are_whole);
  g_test_add_func ("/zot/page/the-wizard-draws-near", test_the_wizard_draws_near);
  g_test_add_func ("/zot/page/dumb-is-explained", test_dumb_is_explained);
  g_test_add_func ("/zot/page/endings-differ", test_endings_differ);
  g_test_add_func ("/zot/page/few-arrows", test_few_arrows);
  g_test_add_func ("/zot/page/log-grows", test_log_grows);
  g_test_add_func ("/zot/page/disguises-look-alike", test_disguises_look_alike);
  return rd_test_ui_run ();
}

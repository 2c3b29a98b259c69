/* Zot in the real window, played as a newcomer would: with arrows, clicks and the menu. */
#include "rd-zot-advisor.h"
#include "rd-zot-inventory-bar.h"
#include "rd-zot-rig.h"

static void
test_first_launch (void)
{
  g_autoptr (RdRig) rig = rd_rig_launch ();

  rd_assert_display (rig, "SEED?");
  rd_assert_page (rig, "Press R/S (Enter on the PC) for a new maze");
  rd_test_keys ("Return");
  rd_assert_page (rig, "Press R/S (Enter on the PC) for level 1");
  rd_test_keys ("Return");
  rd_assert_page (rig, "Press an arrow key to move");
  rd_test_keys ("Right");
  rd_assert_page (rig, "East  POS ");
  g_assert_false (rd_test_is_practice (rig->window));
}

static void
test_whole_game (void)
{
  g_autoptr (RdRig) rig = rd_zot_rig_open_sample ();

  rd_test_keys ("Up Up Left");
  rd_zot_rig_click_square (rig, 12);
  rd_zot_rig_click_square (rig, 11);
  rd_assert_page (rig, "West  POS 11. a warp  POS 16.  *STAFF*");
  rd_test_keys ("Down Down Down Down Down Down Right Right Left");
  rd_assert_page (rig, "Square 49 is the Orb");
  rd_zot_rig_click_square (rig, 49);
  rd_assert_page (rig, "Click again to teleport");
  rd_zot_rig_click_square (rig, 49);
  rd_assert_page (rig, "Orb: press D");
  g_assert_false (rd_zot_game_get_map (rd_zot_rig_get_game (rig))->revealed);
  rd_test_keys ("d");
  rd_assert_display (rig, "SCORE= 0.");
  rd_assert_page (rig, "Practice does not enter Best Games");
  g_assert_true (rd_zot_game_get_map (rd_zot_rig_get_game (rig))->revealed);
}

/* Starts from the page's buttons until the maze can be won without meeting a demon. */
static RdTestZotPlan
start_by_mouse (RdRig *rig)
{
  RdTestZotPlan plan;

  rd_zot_rig_choose (rig, "Start");
  rd_zot_rig_choose (rig, "3");
  while (!rd_test_zot_plan (rd_zot_game_get_setup (rd_zot_rig_get_game (rig)), &plan))
    {
      rd_zot_rig_play (rig, "D");
      rd_zot_rig_choose (rig, "Play Again");
    }
  return plan;
}

static void
win_by_mouse (RdRig *rig, const RdTestZotPlan *plan)
{
  for (int i = 0; i < plan->n_moves; i++)
    rd_zot_rig_click_square (rig, rd_zot_neighbour (rd_zot_rig_get_position (rig), plan->moves[i]));
  if (rd_zot_map_locate_orb (rd_zot_game_get_map (rd_zot_rig_get_game (rig))) == RD_ZOT_NOWHERE)
    rd_zot_rig_choose (rig, "Teleport");
  else
    rd_zot_rig_click_square (rig, plan->orb);
  rd_zot_rig_click_square (rig, plan->orb);
  rd_zot_rig_choose (rig, "Leave and Win");
  rd_assert_display (rig, "SCORE= 0.");
}

static int
count_best_games (RdRig *rig)
{
  rd_test_menu (rig->window, "Game", "Best Games", NULL);

  GtkWidget *table = rd_test_find (rd_test_wait_for_dialog (rig->window), GTK_TYPE_TREE_VIEW, NULL);
  const int count =
      table ? gtk_tree_model_iter_n_children (gtk_tree_view_get_model (GTK_TREE_VIEW (table)), NULL)
            : 0;

  rd_test_answer_by_keys (rig->window, "Escape");
  return count;
}

static void
test_win_by_mouse_alone (void)
{
  g_autoptr (RdRig) rig = rd_rig_launch ();

  g_assert_cmpint (count_best_games (rig), ==, 0);

  const RdTestZotPlan plan = start_by_mouse (rig);

  win_by_mouse (rig, &plan);
  rd_assert_page (rig, "That is number 1 in Best Games.");

  rd_zot_rig_choose (rig, "Same Maze");
  win_by_mouse (rig, &plan);
  rd_rig_relaunch (rig);
  g_assert_cmpint (count_best_games (rig), ==, 1);

  rd_zot_rig_choose (rig, "Play Again");
  rd_assert_page (rig, "Turn 1 of 85–90  ·  Level 3");
  rd_assert_page_lacks (rig, "Practice");
}

/* The start of a maze that the advisor wins. */
static char *
find_advised_win (void)
{
  g_autoptr (RdZotGame) game = rd_zot_game_new (1);

  while (rd_game_get_result (RD_GAME (game)).outcome != RD_OUTCOME_WON)
    {
      if (rd_zot_game_get_inventory (game) == NULL ||
          rd_zot_game_get_prompt (game) == RD_ZOT_PROMPT_OVER)
        {
          rd_zot_game_restart (game);
          rd_test_zot_play (game, "- -");
        }

      const RdZotSuggestion suggestion =
          rd_zot_advise (rd_zot_game_get_map (game), rd_zot_game_get_inventory (game), 1,
                         rd_zot_game_get_prompt (game) == RD_ZOT_PROMPT_BRIBE);
      g_autofree char *deed =
          rd_zot_event_format_deed (&(RdZotEvent){ suggestion.deed, suggestion.value });

      g_assert_true (rd_game_play (RD_GAME (game), deed));
    }
  return rd_game_get_start (RD_GAME (game));
}

static void
test_win_by_suggestions (void)
{
  g_autoptr (RdRig) rig = rd_rig_launch ();
  RdGame *game = rd_test_get_game (rig->window);
  g_autofree char *start = find_advised_win ();

  rd_test_deal (game, start);
  rd_test_menu (rig->window, "Game", "Suggest a Move", NULL);
  g_assert_false (rd_test_is_practice (rig->window));
  rd_test_answer (rig->window, "Suggest");
  g_assert_true (rd_test_is_practice (rig->window));
  g_assert_cmpint (rd_zot_rig_count_moves (rig), ==, 0);
  rd_zot_rig_choose (rig, "Do It");
  rd_zot_rig_choose (rig, "Suggest");
  rd_zot_rig_choose (rig, "Do It");
  for (int moves = 2; rd_game_get_result (game).outcome == RD_OUTCOME_PLAYING; moves++)
    {
      g_assert_cmpint (rd_zot_rig_count_moves (rig), ==, moves);
      rd_test_keys ("ctrl+h");
      rd_zot_rig_choose (rig, "Do It");
    }
  rd_assert_page (rig, "You got away with the Orb!");
  g_assert_cmpint (count_best_games (rig), ==, 0);
}

static void
test_bad_seed (void)
{
  g_autoptr (RdRig) rig = rd_zot_rig_open_sample ();

  rd_test_keys ("Up ctrl+n");

  GtkWindow *dialog = rd_test_wait_for_dialog (rig->window);

  rd_test_keys ("Tab 7 Return");
  rd_assert_contains (rd_test_get_text (dialog), "from 0 up to but not including 1");
  g_assert_false (gtk_widget_is_sensitive (rd_test_find (dialog, GTK_TYPE_BUTTON, "Start")));
  rd_test_answer_by_keys (rig->window, "Escape");
  g_assert_cmpint (rd_zot_rig_get_position (rig), ==, 24);
}

static const char *
read_inventory (RdRig *rig)
{
  GtkWidget *bar = rd_test_find (rig->window, RD_TYPE_ZOT_INVENTORY_BAR, NULL);

  g_assert_true (gtk_widget_get_can_focus (bar));
  return atk_object_get_name (gtk_widget_get_accessible (bar));
}

static void
test_flares_and_fights (void)
{
  g_autoptr (RdRig) rig = rd_zot_rig_open_sample ();

  rd_test_keys ("Up Up Left shift+Up Left Left Left e Up");
  rd_assert_page (rig, "Flare north  YOU SEE  DEMON a demon, or the staff in disguise");
  rd_assert_contains (read_inventory (rig), "5 flares. Amulet 3, with 5 charges.");
  rd_test_keys ("Up");
  rd_assert_page (rig, "A demon! Press B (FIGHT)");
  /* With one amulet, no number is asked for. */
  rd_test_keys ("b");
  rd_assert_page (rig, "Fight with amulet 3  LIVED");
  rd_rig_click (rig, "B R/S");
  rd_assert_contains (read_inventory (rig), "1 demon slain.");

  /* The rim stands for the square beyond it. */
  const RdZotGeometry geometry = rd_zot_rig_get_geometry (rig);
  const RdZotPoint exit = rd_zot_geometry_exit (&geometry, 5, RD_ZOT_NORTH);

  rd_test_click_at (rd_zot_rig_get_map (rig), (int) exit.x, (int) exit.y);
  g_assert_cmpint (rd_zot_rig_get_position (rig), ==, 95);
}

static void
test_bribes (void)
{
  g_autoptr (RdRig) rig = rd_rig_launch ();

  rd_zot_rig_new_maze (rig, "10", "0,125456789");
  rd_test_keys ("Right Right Right Right");
  rd_assert_display (rig, "BRIBE?");
  rd_assert_page (rig, "You have 10.");
  rd_assert_contains (rig->announced->str, "How many gems do you offer?|");
  rd_test_keys ("Left");
  rd_assert_contains (rig->announced->str, "|The demon bars the way.");
  rd_zot_rig_choose (rig, "Offer 10 (100%)");
  rd_assert_display (rig, "WELL?");
  rd_assert_page (rig, "Offer 10 gems the demon takes the bribe");
  rd_assert_contains (rig->announced->str, "|Offer 10 gems: the demon takes the bribe");

  rd_zot_rig_new_maze (rig, "6", "0.7022319");
  rd_test_keys ("Right 1 KP_Enter");
  rd_assert_display (rig, "YOU LOSE");
  rd_assert_page (rig, "The demon wanted more");
}

static void
test_next_level (void)
{
  g_autoptr (RdRig) rig = rd_zot_rig_open_sample ();

  rd_zot_rig_play (rig, RD_ZOT_TO_STAFF " C49 D");
  rd_zot_rig_choose (rig, "Next Level");
  rd_assert_page (rig, "Turn 1 of 85–90  ·  Level 3");
  rd_zot_rig_play (rig, "D");
  rd_assert_page_lacks (rig, "Next Level");
}

static void
test_every_prompt_has_a_button (void)
{
  g_autoptr (RdRig) rig = rd_zot_rig_open_sample ();

  rd_rig_click (rig, "A");
  rd_zot_rig_choose (rig, "North");
  rd_zot_rig_choose (rig, "Flare");
  rd_zot_rig_choose (rig, "North");
  rd_assert_page (rig, "Flare north  YOU SEE  AMULET");
  rd_zot_rig_play (rig, "A8 A4 A4 A4 A4 A8 A8 A6 A6 A8 A2 A4 A4 A2");
  rd_rig_click (rig, "B");
  rd_assert_display (rig, "WEAPON?");
  rd_zot_rig_choose (rig, "Amulet 3");
  rd_assert_page (rig, "Fight with amulet 3");

  rd_test_menu (rig->window, "Game", "Same Maze Again", NULL);
  rd_zot_rig_play (rig, RD_ZOT_TO_CLUE);
  rd_rig_click (rig, "C");
  rd_assert_display (rig, "POS?");
  rd_zot_rig_choose (rig, "Teleport to 49");
  rd_assert_page (rig, "*ORB*");
}

/* The first click puts Leave and Win where Teleport was. */
static void
test_double_click_is_one_choice (void)
{
  g_autoptr (RdRig) rig = rd_zot_rig_open_sample ();

  g_object_set (gtk_settings_get_default (), "gtk-double-click-time", G_MAXINT, NULL);
  rd_zot_rig_play (rig, RD_ZOT_TO_CLUE);
  rd_zot_rig_wait_for_layout (rig);
  rd_test_click_at (rd_test_find (rig->window, GTK_TYPE_BUTTON, "Teleport to 49"), 10, 10);
  rd_assert_page (rig, "Leave and Win");
  rd_test_click_at (rd_test_find (rig->window, GTK_TYPE_BUTTON, "Leave and Win"), 10, 10);
  rd_assert_display (rig, "WELL?");
  gtk_settings_reset_property (gtk_settings_get_default (), "gtk-double-click-time");
}

static void
test_double_click_is_one_turn (void)
{
  g_autoptr (RdRig) rig = rd_zot_rig_open_sample ();

  g_object_set (gtk_settings_get_default (), "gtk-double-click-time", G_MAXINT, NULL);
  rd_test_keys ("e");
  rd_zot_rig_click_square (rig, 24);
  rd_test_command ("xdotool click 1");
  g_assert_cmpint (rd_zot_rig_count_moves (rig), ==, 1);
  /* Nor do a mouse's other buttons walk. */
  rd_test_command ("xdotool click 2 click 8");
  g_assert_cmpint (rd_zot_rig_get_position (rig), ==, 34);
  gtk_settings_reset_property (gtk_settings_get_default (), "gtk-double-click-time");
}

static void
test_exploring (void)
{
  g_autoptr (RdRig) rig = rd_zot_rig_open_sample ();

  /* The maze's first words come only when the window has the focus again. */
  rd_wait_until (g_str_has_suffix (rig->announced->str, "What now?|"));
  g_string_truncate (rig->announced, 0);
  rd_test_keys ("Up");
  rd_rig_wait_for_rest (rig);
  g_assert_true (
      g_str_has_prefix (rig->announced->str, "North: square 24, 3 gems found, 6 in all. "));
  g_assert_cmpstr (strchr (rig->announced->str, '|') - strlen ("What now?"), ==, "What now?|");

  rd_test_keys ("Up Left shift+Up ctrl+Up");
  rd_assert_contains (rig->announced->str, "Square 03: a warp, or the Orb in disguise.");
  rd_test_keys ("Left Left ctrl+Home");
  rd_assert_contains (rig->announced->str,
                      "Square 16, where you are: your tracks, where the staff lay. "
                      "North, 06: unexplored.");
  g_assert_cmpint (rd_zot_game_get_inventory (rd_zot_rig_get_game (rig))->turns_taken, ==, 7);

  rd_zot_rig_click_square (rig, 70);
  rd_test_keys ("Escape");
  rd_assert_page (rig, "You have the staff; now find the Orb");
  rd_test_keys ("c ctrl+Down ctrl+Down Return");
  g_assert_cmpint (rd_zot_rig_get_position (rig), ==, 36);
}

int
main (int argc, char **argv)
{
  rd_test_ui_init (&argc, &argv);
  g_test_add_func ("/zot/playing/first-launch", test_first_launch);
  g_test_add_func ("/zot/playing/whole-game", test_whole_game);
  g_test_add_func ("/zot/playing/win-by-mouse-alone", test_win_by_mouse_alone);
  g_test_add_func ("/zot/playing/win-by-suggestions", test_win_by_suggestions);
  g_test_add_func ("/zot/playing/bad-seed", test_bad_seed);
  g_test_add_func ("/zot/playing/flares-and-fights", test_flares_and_fights);
  g_test_add_func ("/zot/playing/bribes", test_bribes);
  g_test_add_func ("/zot/playing/every-prompt-has-a-button", test_every_prompt_has_a_button);
  g_test_add_func ("/zot/playing/double-click-is-one-choice", test_double_click_is_one_choice);
  g_test_add_func ("/zot/playing/double-click-is-one-turn", test_double_click_is_one_turn);
  g_test_add_func ("/zot/playing/exploring", test_exploring);
  g_test_add_func ("/zot/playing/next-level", test_next_level);
  return rd_test_ui_run ();
}

/* Whether the keys play or calculate, and that no stray key loses a game. */
#include "rd-zot-rig.h"

/* The side pane leaves the Maze page when the game is put away. */
static void
turn_back (RdRig *rig)
{
  rd_test_click_button (rig->window, "Maze");
}

static void
test_first_launch_calculates (void)
{
  g_autoptr (RdRig) rig = rd_rig_launch ();

  g_assert_true (rd_rig_has_overlay (rig));
  rd_test_keys ("5 Return asterisk");
  rd_assert_display (rig, "25.0000");
  g_assert_false (rd_rig_has_overlay (rig));
  turn_back (rig);
  rd_zot_rig_choose (rig, "Resume");
  rd_test_keys ("period 3 5 4 5 5 5 6 5 Return 2 Return Up");
  g_assert_cmpint (rd_zot_rig_get_position (rig), ==, 24);
}

/* The game waits at WHICH WAY?, where Enter would be R/S. */
static void
assert_put_away (RdRig *rig)
{
  g_assert_false (rd_rig_has_overlay (rig));
  turn_back (rig);
  rd_assert_page (rig, "the keys calculate");
  rd_test_keys ("8 Return 2 plus d Up");
  rd_assert_display (rig, "1.0000");
  g_assert_cmpint (rd_zot_rig_count_moves (rig), ==, 0);

  rd_test_keys ("ctrl+r");
  g_assert_true (rd_rig_has_overlay (rig));
  rd_assert_display (rig, "WHICH WAY?");
}

static void
test_putting_away (void)
{
  g_autoptr (RdRig) rig = rd_zot_rig_open_sample ();

  /* The first Escape only takes the command back. */
  rd_test_keys ("a Escape");
  rd_assert_display (rig, "WELL?");
  rd_test_keys ("Escape");
  g_assert_false (rd_rig_has_overlay (rig));
  rd_test_keys ("ctrl+r a F3");
  assert_put_away (rig);
  rd_test_keys ("F3");
  assert_put_away (rig);
  rd_zot_rig_choose (rig, "Put Away");
  assert_put_away (rig);
  rd_test_menu (rig->window, "Game", "Put Away", NULL);
  rd_rig_relaunch (rig);
  assert_put_away (rig);
}

static void
test_switching_off_puts_away (void)
{
  g_autoptr (RdRig) rig = rd_zot_rig_open_sample ();

  rd_test_keys ("F2 Up");
  g_assert_cmpint (rd_zot_rig_count_moves (rig), ==, 0);
  turn_back (rig);
  rd_zot_rig_choose (rig, "Resume");
  rd_assert_display (rig, "WELL?");
  rd_zot_rig_choose (rig, "Put Away");
  turn_back (rig);
  rd_zot_rig_click_square (rig, 24);
  g_assert_true (rd_rig_has_overlay (rig));
  g_assert_cmpint (rd_zot_rig_get_position (rig), ==, 24);
}

static void
test_stray_quit_asks (void)
{
  g_autoptr (RdRig) rig = rd_zot_rig_open_sample ();

  rd_rig_click (rig, "1 0 0 D");
  rd_assert_contains (rd_test_get_text (rd_test_wait_for_dialog (rig->window)), "without the Orb");
  rd_test_answer_by_keys (rig->window, "Escape");
  rd_test_keys ("d");
  rd_test_answer_by_keys (rig->window, "Return");
  rd_assert_display (rig, "WELL?");
  g_assert_true (rd_rig_has_overlay (rig));

  rd_test_keys ("d");
  rd_test_answer_by_keys (rig->window, "alt+g");
  rd_assert_display (rig, "YOU LOSE");
}

static void
test_hopeless_bribe_asks (void)
{
  g_autoptr (RdRig) rig = rd_rig_launch ();

  rd_zot_rig_new_maze (rig, "6", "0.7022319");
  rd_test_keys ("Right 0 Return");
  rd_test_answer_by_keys (rig->window, "Escape");
  rd_assert_display (rig, "BRIBE?");
  rd_test_keys ("2 Return");
  rd_test_answer_by_keys (rig->window, "alt+g");
  rd_assert_page (rig, "Offer 2 gems  NOT ENOUGH");
}

static void
test_the_end_frees_the_keys (void)
{
  g_autoptr (RdRig) rig = rd_zot_rig_open_sample ();

  rd_zot_rig_play (rig, "D");
  rd_assert_display (rig, "YOU LOSE");
  g_assert_false (rd_rig_has_overlay (rig));
  rd_rig_click (rig, "2 C");
  rd_assert_display (rig, "1.4142");
  rd_rig_relaunch (rig);
  rd_test_keys ("5 Return asterisk");
  rd_assert_display (rig, "25.0000");
  turn_back (rig);
  rd_assert_page (rig, "You left without the Orb");
}

static void
test_other_work (void)
{
  g_autoptr (RdRig) rig = rd_zot_rig_open_sample ();

  rd_test_keys ("Up 2 Return 3 plus");
  rd_assert_display (rig, "5.0000");
  rd_test_keys ("k Up");
  g_assert_cmpint (rd_zot_rig_get_position (rig), ==, 14);

  rd_test_keys ("F4 7 F4 F7 Left");
  rd_assert_display (rig, "7.0000");
  turn_back (rig);
  rd_assert_page (rig, "The game is put away");
  rd_test_menu (rig->window, "Game", "Resume", NULL);
  rd_assert_display (rig, "WELL?");

  rd_rig_relaunch (rig);
  rd_test_keys ("Left");
  rd_assert_page (rig,
                  "West  POS 13.  GEMS-10. 4 gems found, 10 in all\nNorth  POS 14.  AMULET 3.");
  rd_assert_page (rig, "Turn 4 of 85–90");
}

int
main (int argc, char **argv)
{
  rd_test_ui_init (&argc, &argv);
  g_test_add_func ("/zot/keys/first-launch-calculates", test_first_launch_calculates);
  g_test_add_func ("/zot/keys/putting-away", test_putting_away);
  g_test_add_func ("/zot/keys/switching-off-puts-away", test_switching_off_puts_away);
  g_test_add_func ("/zot/keys/stray-quit-asks", test_stray_quit_asks);
  g_test_add_func ("/zot/keys/hopeless-bribe-asks", test_hopeless_bribe_asks);
  g_test_add_func ("/zot/keys/the-end-frees-the-keys", test_the_end_frees_the_keys);
  g_test_add_func ("/zot/keys/other-work", test_other_work);
  return rd_test_ui_run ();
}

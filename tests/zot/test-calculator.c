/* The game in the calculator: the recorded games, sharing the machine, and the controls. */
#include "rd-key-line.h"
#include "rd-test-zot.h"
#include "rd-test.h"
#include "rd-zot-controls.h"

typedef struct
{
  RdHp41Calculator *calculator;
  RdZotGame *game;
  RdZotControls *controls;
} Fixture;

static void
set_up (Fixture *f, gconstpointer data)
{
  const RdHp41Number seed = rd_test_zot_number (RD_TEST_SAMPLE_SEED);

  f->calculator = rd_hp41_calculator_new ();
  f->game = rd_zot_game_new (1);
  f->controls = rd_zot_controls_new (f->calculator, f->game);
  rd_zot_controls_deal (f->controls, &seed, RD_TEST_SAMPLE_LEVEL);
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  g_object_unref (f->controls);
  g_object_unref (f->game);
  g_object_unref (f->calculator);
}

static void
press (Fixture *f, const char *line)
{
  g_autoptr (GArray) keys = rd_key_line_parse (line, NULL);

  for (guint i = 0; i < keys->len; i++)
    {
      rd_hp41_calculator_press (f->calculator, g_array_index (keys, RdKeystroke, i).key);
      while (rd_hp41_calculator_is_busy (f->calculator))
        rd_hp41_calculator_run (f->calculator, 100);
    }
}

static void
assert_shows (Fixture *f, const char *expected)
{
  g_autofree char *text =
      rd_hp41_display_to_string (rd_hp41_calculator_get_display (f->calculator), 0);

  g_assert_cmpstr (text, ==, expected);
}

static int
get_position (Fixture *f)
{
  return rd_zot_game_get_map (f->game)->player;
}

static void
test_recording (gconstpointer name)
{
  g_autofree char *path = g_strdup_printf ("tests/zot/keys/%s.keys", (const char *) name);
  g_autofree char *script = rd_test_read_source (path);
  g_autoptr (RdTestRun) run = rd_test_run_cli (script, "hp41", "run", NULL);

  g_assert_cmpstr (run->output, ==, script);
}

static void
test_other_work_leaves_the_game (Fixture *f, gconstpointer data)
{
  press (f, "A 8 R/S");

  g_autofree char *before = rd_saveable_to_text (RD_SAVEABLE (f->game));

  press (f, "2 ENTER 3 + STO 09 XEQ \"CLRG\" SHIFT 1 2");
  assert_shows (f, "5.00");
  g_assert_true (rd_zot_controls_is_active (f->controls));

  press (f, "PRGM SHIFT STO \"P\" 7 STO 01 SHIFT 7 10 PRGM XEQ \"P\"");
  assert_shows (f, "7.00");
  g_assert_false (rd_zot_controls_is_active (f->controls));
  press (f, "XEQ \"ZOT\"");
  assert_shows (f, "WELL?");

  g_autofree char *after = rd_saveable_to_text (RD_SAVEABLE (f->game));

  g_assert_cmpstr (after, ==, before);
  press (f, "A 8 R/S");
  g_assert_cmpint (rd_zot_game_get_inventory (f->game)->energy[3], ==, 5);
}

static void
test_game_leaves_the_calculator (Fixture *f, gconstpointer data)
{
  press (f, "XEQ \"SIZE\" 001 SHIFT 2 1 42 STO 00 ENTER 1");
  rd_zot_controls_deal (f->controls, NULL, 1);
  rd_zot_controls_point (f->controls, RD_ZOT_NORTH, TRUE);
  press (f, "+");
  assert_shows (f, "4.3       01");
  press (f, "RCL 00");
  assert_shows (f, "4.2       01");
}

static void
test_controls_ignores_the_user (Fixture *f, gconstpointer data)
{
  const RdHp41Number seed = rd_test_zot_number (RD_TEST_SAMPLE_SEED);

  press (f, "PRGM SHIFT STO \"HOB\" 7 PRGM SHIFT XEQ \"PI\" A SHIFT XEQ \"PI\" R/S XEQ \"HOB\"");
  assert_shows (f, "7.0000");
  rd_zot_controls_deal (f->controls, &seed, RD_TEST_SAMPLE_LEVEL);
  press (f, "A");
  assert_shows (f, "3.1416");
  rd_zot_controls_point (f->controls, RD_ZOT_NORTH, FALSE);
  g_assert_cmpint (get_position (f), ==, 24);

  rd_zot_controls_command (f->controls, RD_ZOT_COMMAND_MOVE);
  press (f, "8");
  rd_hp41_calculator_conversation_enter (f->calculator);
  g_assert_cmpint (get_position (f), ==, 14);

  press (f, "USER");
  g_assert_false (rd_zot_controls_is_active (f->controls));
  rd_zot_controls_pick (f->controls, 13, FALSE);
  g_assert_cmpint (get_position (f), ==, 13);
}

static void
test_arrow_is_no_bribe (Fixture *f, gconstpointer data)
{
  rd_zot_controls_deal (f->controls, (RdHp41Number[]){ rd_test_zot_number ("0.7022319") }, 6);
  rd_zot_controls_point (f->controls, RD_ZOT_EAST, FALSE);
  rd_zot_controls_point (f->controls, RD_ZOT_EAST, FALSE);
  rd_zot_controls_pick (f->controls, 7, FALSE);
  assert_shows (f, "BRIBE?");
  rd_hp41_calculator_conversation_execute (f->calculator, "HOB");
  press (f, "R/S");
  rd_zot_controls_point (f->controls, RD_ZOT_EAST, FALSE);
  assert_shows (f, "LEVEL?");
}

static void
test_picking (Fixture *f, gconstpointer data)
{
  static const int way[] = { 70, 24, 14, 13, 12, 11 };

  for (gsize i = 0; i < G_N_ELEMENTS (way); i++)
    {
      rd_zot_controls_pick (f->controls, way[i], FALSE);
      g_assert_cmpint (rd_zot_controls_get_target (f->controls), ==, RD_ZOT_NOWHERE);
    }
  g_assert_cmpint (get_position (f), ==, 16);

  /* With the staff, one click aims, and only a second on the same square goes. */
  rd_zot_controls_pick (f->controls, 70, FALSE);
  rd_zot_controls_pick (f->controls, 34, FALSE);
  g_assert_cmpint (get_position (f), ==, 16);
  rd_zot_controls_pick (f->controls, 34, FALSE);
  g_assert_cmpint (get_position (f), ==, 34);
  g_assert_cmpint (rd_zot_controls_get_target (f->controls), ==, RD_ZOT_NOWHERE);

  press (f, "E");
  rd_zot_controls_pick (f->controls, 24, FALSE);
  g_assert_cmpint (rd_zot_game_get_inventory (f->game)->flares, ==, 6);
  press (f, "C");
  rd_zot_controls_pick (f->controls, 13, FALSE);
  g_assert_cmpint (get_position (f), ==, 13);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/zot/recordings/sample", "sample", test_recording);
  g_test_add_data_func ("/zot/recordings/published", "published", test_recording);
  g_test_add_data_func ("/zot/recordings/repaired", "repaired", test_recording);
  g_test_add_data_func ("/zot/recordings/edges", "edges", test_recording);
  g_test_add ("/zot/calculator/other-work-leaves-the-game", Fixture, NULL, set_up,
              test_other_work_leaves_the_game, tear_down);
  g_test_add ("/zot/calculator/game-leaves-the-calculator", Fixture, NULL, set_up,
              test_game_leaves_the_calculator, tear_down);
  g_test_add ("/zot/controls/ignores-the-user", Fixture, NULL, set_up,
              test_controls_ignores_the_user, tear_down);
  g_test_add ("/zot/controls/arrow-is-no-bribe", Fixture, NULL, set_up, test_arrow_is_no_bribe,
              tear_down);
  g_test_add ("/zot/controls/picking", Fixture, NULL, set_up, test_picking, tear_down);
  return g_test_run ();
}

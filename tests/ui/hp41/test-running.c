/* Programs running in the window, and the pacing of messages. */
#include "rd-rig.h"

#define COUNTER "LBL 01\n1\n+\nGTO 01\n"

static void
log_tone (GString *log, guint tone)
{
  g_string_append_printf (log, "%u ", tone);
}

static void
log_goose (RdHp41Runner *runner, GArray *cells)
{
  int goose = rd_hp41_find_goose (&rd_hp41_runner_get_frame (runner)->text);

  if (goose >= 0 && (cells->len == 0 || g_array_index (cells, int, cells->len - 1) != goose))
    g_array_append_val (cells, goose);
}

static void
log_glass (RdHp41Runner *runner, GString *log)
{
  g_string_append_printf (log, "%u", rd_hp41_runner_get_frame (runner)->first);
}

static gint64
get_x (RdRig *rig)
{
  return rd_hp41_number_to_int (rd_hp41_calculator_get_stack (rig->calculator, RD_HP41_STACK_X));
}

static void
count_call (guint *count)
{
  (*count)++;
}

/* Opens another game, and returns once it has been drawn and has announced a move. */
static RdWindow *
play_keys (const char *game, const char *keys)
{
  RdWindow *window = rd_test_open (game);
  guint n_moves = 0;

  g_signal_connect_swapped (window, "announced", G_CALLBACK (count_call), &n_moves);
  rd_test_keys (keys);
  rd_wait_until (n_moves > 0);
  g_signal_handlers_disconnect_by_data (window, &n_moves);
  return window;
}

static void
test_endless_program (void)
{
  g_autoptr (RdRig) rig = rd_rig_new (COUNTER);
  RdWindow *puzzle;
  gint64 count;

  rd_rig_click (rig, "R/S");
  rd_wait_until (rd_rig_shows (rig, "►"));

  play_keys ("daleks", "t");
  puzzle = play_keys ("puzzle", "Left Right Up Down");
  rd_test_menu (puzzle, "Desk", "HP-41", NULL);
  rd_test_focus (GTK_WINDOW (rig->window));
  count = get_x (rig);
  rd_wait_until (get_x (rig) > count + 1);

  rd_rig_click (rig, "7 R/S");
  g_assert_false (rd_hp41_calculator_is_busy (rig->calculator));
  g_assert_cmpint (rd_hp41_find_goose (&rd_hp41_runner_get_frame (rig->runner)->text), <, 0);
  g_assert_null (g_main_context_find_source_by_user_data (NULL, rig->runner));
}

static void
test_endless_printing (void)
{
  g_autoptr (RdRig) rig = rd_rig_new ("LBL 01\n1\n+\nPRX\nGTO 01\n");

  rd_test_menu (rig->window, "Options", "Printer", "Plugged In", NULL);
  rd_test_keys ("F7");
  rd_wait_until (rd_test_shows (rig->window, "The last 10000 lines"));
  play_keys ("daleks", "t");
  rd_test_focus (GTK_WINDOW (rig->window));
  rd_test_keys ("F7");
  g_assert_false (rd_hp41_calculator_is_busy (rig->calculator));
}

static void
test_waiting_for_a_key (void)
{
  g_autoptr (RdRig) rig = rd_rig_new ("99\nGETKEYX\nX<>Y\nSTOP\n.1\nGETKEYX\nX<>Y\n");

  rd_test_keys ("F7 h");
  rd_wait_until (rd_rig_shows (rig, "23.0000"));
  rd_test_keys ("F7");
  rd_wait_until (rd_rig_shows (rig, "0.0000"));
}

static void
test_stopping_a_key_loop (void)
{
  g_autoptr (RdRig) rig = rd_rig_new ("LBL 01\nGETKEY\nGTO 01\n");

  for (int presses = 1; presses <= 3; presses++)
    {
      rd_hp41_runner_press (rig->runner, (RdHp41Keystroke){ RD_HP41_KEY_RUN_STOP, 0 });
      g_assert_cmpint (rd_hp41_calculator_is_busy (rig->calculator), ==, presses < 3);
    }
  g_assert_cmpint (get_x (rig), ==, 84);
}

static void
test_closing_while_running (void)
{
  g_autoptr (RdRig) rig = rd_rig_new (COUNTER);
  RdHp41Runner *runner = rig->runner;

  g_object_add_weak_pointer (G_OBJECT (runner), (gpointer *) &runner);
  g_settings_set_string (rig->settings, "side-page", "registers");
  rd_test_keys ("F7");
  rd_rig_relaunch (rig);
  rd_wait_until (runner == NULL);
  g_assert_false (rd_hp41_calculator_is_busy (rig->calculator));
}

static void
test_goose_flies (void)
{
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (int));
  g_autoptr (RdRig) rig = rd_rig_new (COUNTER);

  g_signal_connect (rig->runner, "sampled", G_CALLBACK (log_goose), cells);
  rd_test_keys ("F7");
  rd_wait_until (cells->len > RD_HP41_DISPLAY_WIDTH);
  for (guint i = 1; i < cells->len; i++)
    g_assert_cmpint (g_array_index (cells, int, i), ==,
                     (g_array_index (cells, int, i - 1) + 1) % RD_HP41_DISPLAY_WIDTH);
}

static void
test_original_speed (void)
{
  g_autoptr (RdRig) rig = rd_rig_new (COUNTER);
  gint64 start;

  rd_test_menu (rig->window, "Options", "Original Speed", NULL);
  start = g_get_monotonic_time ();
  rd_test_keys ("F7");
  rd_wait_until (get_x (rig) >= 5);

  /* Four steps count one. A busy machine can only make it slower. */
  g_assert_cmpint ((get_x (rig) - 1) * 4, <=,
                   (g_get_monotonic_time () - start) * 20 / G_USEC_PER_SEC);
}

static void
test_messages_in_turn (void)
{
  g_autoptr (RdRig) rig =
      rd_rig_new ("\"ONE\"\nAVIEW\n\"TWO\"\nAVIEW\n7\nVIEW X\n\"END?\"\nPROMPT\n");
  gint64 start = g_get_monotonic_time ();

  g_settings_set_int (rig->settings, "message-time", 200);
  rd_test_keys ("F7");
  rd_rig_wait_for_rest (rig);
  rd_assert_contains (rig->announced->str, "ONE|TWO|7.0000|END?|");
  g_assert_cmpint (g_get_monotonic_time () - start, >=, 600 * G_TIME_SPAN_MILLISECOND);
}

static void
test_long_message_scrolls (void)
{
  g_autoptr (GString) log = g_string_new (NULL);
  g_autoptr (RdRig) rig =
      rd_rig_new ("\"ABCDEFGHIJKLMNO\"\nAVIEW\nSTOP\n\"123456789ABCDE\"\nPROMPT\n");

  g_signal_connect (rig->runner, "sampled", G_CALLBACK (log_glass), log);
  rd_test_keys ("F7");
  rd_rig_wait_for_rest (rig);
  g_assert_true (g_regex_match_simple ("^0+123+$", log->str, 0, 0));
  rd_assert_shows (rig, "DEFGHIJKLMNO");

  g_string_truncate (log, 0);
  rd_test_keys ("F7");
  rd_rig_wait_for_rest (rig);
  g_assert_true (g_regex_match_simple ("^0+12+$", log->str, 0, 0));
  rd_assert_shows (rig, "3456789ABCDE");
}

static void
test_key_skips_and_counts (void)
{
  g_autoptr (RdRig) rig = rd_rig_new ("\"ONE\"\nAVIEW\n\"TWO\"\nAVIEW\n40\nSTOP\n");

  rd_rig_hold_messages (rig);
  rd_test_keys ("F7");
  rd_wait_until (rd_rig_shows (rig, "ONE"));
  rd_test_keys ("2 plus");
  rd_wait_until (rd_rig_shows (rig, "42.0000"));
}

static void
test_keys_wait_for_a_long_program (void)
{
  g_autoptr (RdRig) rig = rd_rig_new ("100\nLBL 01\nVIEW X\nDSE X\nGTO 01\n40\n");

  rd_rig_hold_messages (rig);
  rd_test_keys ("F7 2");
  g_assert_true (rd_hp41_calculator_is_busy (rig->calculator));
  g_object_set (rig->runner, "message-time", 0, NULL);
  rd_test_keys ("plus");
  rd_wait_until (rd_rig_shows (rig, "42.0000"));
}

static void
test_stopping_amid_messages (void)
{
  g_autoptr (RdRig) rig = rd_rig_new ("LBL 01\n1\n+\nVIEW X\nGTO 01\n");

  rd_rig_hold_messages (rig);
  rd_test_keys ("F7");
  rd_wait_until (rd_rig_shows (rig, "1.0000"));
  rd_test_keys ("F7");
  g_assert_false (rd_hp41_calculator_is_busy (rig->calculator));
  g_assert_cmpint (get_x (rig), ==, 1);

  rd_test_keys ("F7 9 F7");
  g_assert_false (rd_hp41_calculator_is_busy (rig->calculator));
  g_assert_cmpstr (rd_rig_read (rig), !=, "9_");
}

static void
test_going_on_after_a_last_message (void)
{
  g_autoptr (RdRig) rig = rd_rig_new ("\"ONE\"\nAVIEW\nSTOP\n\"TWO\"\nAVIEW\n");

  rd_rig_hold_messages (rig);
  rd_test_keys ("F7");
  rd_wait_until (rd_rig_shows (rig, "ONE"));
  rd_test_keys ("F7");
  rd_wait_until (rd_rig_shows (rig, "TWO"));
  g_assert_false (rd_hp41_calculator_is_busy (rig->calculator));
}

static void
test_zot_messages_are_skipped (void)
{
  g_autoptr (RdRig) rig = rd_rig_launch ();

  rd_rig_hold_messages (rig);
  rd_test_keys ("period 3 5 4 5 5 5 6 5 Return 2 Return");
  rd_assert_shows (rig, "POS 34.");
  rd_test_keys ("a");
  rd_assert_shows (rig, "WHICH WAY?");
  rd_test_keys ("8 Return");
  rd_assert_shows (rig, "POS 24.");
  g_string_truncate (rig->shown, 0);
  rd_test_keys ("Up");
  rd_assert_shows (rig, "POS 14.");
  rd_assert_contains (rig->shown->str, "POS 14.|");
  g_assert_null (strstr (rig->shown->str, "WHICH WAY?"));
}

static void
note_wizard (gboolean *home, RdHp41MessageKind kind, const RdHp41Display *message)
{
  g_autofree char *text = rd_hp41_display_to_string (message, 0);

  *home = *home || g_str_equal (text, "WIZARD");
}

/* Plays from SEED? until the Wizard comes home. */
static void
lose_a_game (RdRig *rig)
{
  gboolean home = FALSE;

  rd_rig_hold_messages (rig);
  g_signal_connect_swapped (rig->calculator, "message", G_CALLBACK (note_wizard), &home);
  rd_test_keys ("period 3 5 4 5 5 5 6 5 Return 2 Return");

  /* With no demon to fight, each B wastes a turn. */
  for (int turn = 0; turn < 100 && !home; turn++)
    rd_hp41_calculator_conversation_letter (rig->calculator, 'B');
  g_assert_true (home);
  g_signal_handlers_disconnect_by_data (rig->calculator, &home);
}

static void
test_ending_takes_a_key (void)
{
  g_autoptr (RdRig) rig = rd_rig_launch ();

  for (int game = 0; game < 2; game++)
    {
      lose_a_game (rig);
      rd_test_keys ("F7");
      rd_assert_shows (rig, "YOU LOSE");
      rd_rig_click (rig, "XEQ \"ZOT\"");
      rd_assert_shows (rig, "SEED?");
    }
}

static void
test_keys_count_after_an_ending (void)
{
  g_autoptr (RdRig) rig = rd_rig_launch ();

  lose_a_game (rig);
  rd_test_keys ("F7 F8 Return 3");
  rd_wait_until (rd_rig_shows (rig, "+"));
  rd_test_keys ("F7");
  g_assert_false (rd_hp41_calculator_is_busy (rig->calculator));

  rd_test_keys ("BackSpace F5 a b c d e f g h i j k l m F5 F5 z");
  rd_assert_shows (rig, "Z_");
}

static void
test_pause (void)
{
  g_autoptr (RdRig) rig = rd_rig_new ("CF 22\n3\nLBL 01\nPSE\nFC? 22\nGTO 01\n*\n");

  rd_test_keys ("F7");
  rd_wait_until (rd_rig_shows (rig, "3.0000"));
  g_assert_cmpint (rd_hp41_calculator_get_state (rig->calculator), ==, RD_HP41_STATE_PAUSED);
  rd_test_keys ("7");
  rd_rig_wait_for_rest (rig);
  rd_assert_shows (rig, "21.0000");
}

static void
test_catalog (void)
{
  g_autoptr (RdRig) rig = rd_rig_new (NULL);

  rd_rig_hold_messages (rig);
  rd_test_keys ("F8 Return 3");
  rd_wait_until (rd_rig_shows (rig, "+"));
  rd_test_keys ("F7");
  rd_assert_shows (rig, "+");
  rd_test_keys ("F6");
  rd_assert_shows (rig, "-");
}

static void
test_tones (void)
{
  g_autoptr (GString) log = g_string_new (NULL);
  g_autoptr (RdRig) rig = rd_rig_new ("TONE 0\nBEEP\nCF 26\nTONE 9\n");

  g_signal_connect_swapped (rig->runner, "tone", G_CALLBACK (log_tone), log);
  rd_test_keys ("F7");
  rd_rig_wait_for_rest (rig);
  g_assert_cmpstr (log->str, ==, "0 7 5 8 7 ");
}

int
main (int argc, char **argv)
{
  rd_test_ui_init (&argc, &argv);
  g_test_add_func ("/hp41/running/endless-program", test_endless_program);
  g_test_add_func ("/hp41/running/endless-printing", test_endless_printing);
  g_test_add_func ("/hp41/running/waiting-for-a-key", test_waiting_for_a_key);
  g_test_add_func ("/hp41/running/stopping-a-key-loop", test_stopping_a_key_loop);
  g_test_add_func ("/hp41/running/closing-while-running", test_closing_while_running);
  g_test_add_func ("/hp41/running/goose-flies", test_goose_flies);
  g_test_add_func ("/hp41/running/original-speed", test_original_speed);
  g_test_add_func ("/hp41/running/messages-in-turn", test_messages_in_turn);
  g_test_add_func ("/hp41/running/long-message-scrolls", test_long_message_scrolls);
  g_test_add_func ("/hp41/running/key-skips-and-counts", test_key_skips_and_counts);
  g_test_add_func ("/hp41/running/keys-wait-for-a-long-program", test_keys_wait_for_a_long_program);
  g_test_add_func ("/hp41/running/stopping-amid-messages", test_stopping_amid_messages);
  g_test_add_func ("/hp41/running/going-on", test_going_on_after_a_last_message);
  g_test_add_func ("/hp41/running/zot-messages-are-skipped", test_zot_messages_are_skipped);
  g_test_add_func ("/hp41/running/ending-takes-a-key", test_ending_takes_a_key);
  g_test_add_func ("/hp41/running/keys-count-after-an-ending", test_keys_count_after_an_ending);
  g_test_add_func ("/hp41/running/pause", test_pause);
  g_test_add_func ("/hp41/running/catalog", test_catalog);
  g_test_add_func ("/hp41/running/tones", test_tones);
  return rd_test_ui_run ();
}

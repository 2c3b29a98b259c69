/* Alarms in real time: a runner in a main loop, with a clock that the test can put forward. */

#include "rd-hp41-runner.h"
#include "rd-test-hp41.h"
#include "rd-test-timer.h"
#include "rd-zot-conversation.h"

static GTimeSpan clock_lead;

static GDateTime *
read_clock (void)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_utc ();

  return g_date_time_add (now, clock_lead);
}

/* Returns a CX whose clock says 10:00, and which has set the alarm that @keys describe. */
static RdHp41Calculator *
new_calculator (const char *listing, const char *keys)
{
  RdHp41Calculator *calculator = g_object_new (RD_TYPE_HP41_CALCULATOR, "model", "cx", NULL);

  clock_lead = 0;
  rd_hp41_calculator_set_clock (calculator, read_clock);
  if (listing != NULL)
    rd_test_hp41_load (calculator, listing);
  rd_test_hp41_press (calculator, "6.15199 XEQ \"SETDATE\" 10 XEQ \"SETIME\"");
  rd_test_hp41_press (calculator, keys);
  rd_test_hp41_press (calculator, "XEQ \"XYZALM\"");
  return calculator;
}

/* Lets @time go by at a stroke, as a suspend does. */
static void
sleep_through (GTimeSpan time)
{
  rd_test_timer_ring (time);
  clock_lead += time;
}

static void
wait_for_state (RdHp41Calculator *calculator, RdHp41State state)
{
  while (rd_hp41_calculator_get_state (calculator) != state)
    g_main_context_iteration (NULL, TRUE);
}

static void
press (RdHp41Runner *runner, RdHp41Key key)
{
  rd_hp41_runner_press (runner, (RdHp41Keystroke){ key });
}

static void
count (guint *counter)
{
  ++*counter;
}

static void
test_goes_off (void)
{
  g_autoptr (RdHp41Calculator) calculator = new_calculator (NULL, "\"TEA\" 0 ENTER ENTER 11");
  guint n_tones = 0;

  clock_lead = G_TIME_SPAN_HOUR - 100 * G_TIME_SPAN_MILLISECOND;

  g_autoptr (RdHp41Runner) runner = rd_hp41_runner_new (calculator);

  g_signal_connect_swapped (runner, "tone", G_CALLBACK (count), &n_tones);
  while (n_tones < 3)
    g_main_context_iteration (NULL, TRUE);
  rd_assert_display (&rd_hp41_runner_get_frame (runner)->text, "TEA");
  press (runner, RD_HP41_KEY_SQRT);
  rd_assert_display (&rd_hp41_runner_get_frame (runner)->text, "11.0000");
  g_assert_cmpuint (rd_hp41_calculator_get_alarms (calculator)->len, ==, 0);
  g_assert_cmpint (rd_test_timer_get_seconds (), ==, -1);
}

static void
test_nothing_wakes (void)
{
  g_autoptr (RdHp41Calculator) calculator = new_calculator (NULL, "0 ENTER 6.16199 ENTER 10");
  g_autoptr (RdHp41Runner) runner = rd_hp41_runner_new (calculator);
  GPollFD fds[4];
  int priority;
  int timeout;

  g_assert_true (g_main_context_acquire (NULL));
  g_assert_false (g_main_context_prepare (NULL, &priority));
  g_main_context_query (g_main_context_default (), G_MAXINT, &timeout, fds, G_N_ELEMENTS (fds));
  g_main_context_check (g_main_context_default (), G_MAXINT, fds, 0);
  g_main_context_release (NULL);
  g_assert_cmpint (timeout, ==, -1);
  g_assert_cmpint (rd_test_timer_get_seconds () / 3600, >=, 22);
}

static void
test_message_during_run (void)
{
  g_autoptr (RdHp41Calculator) calculator =
      new_calculator ("LBL 01\nGTO 01\n", "\"TEA\" 0 ENTER ENTER 11");

  rd_hp41_calculator_press (calculator, RD_HP41_KEY_RUN_STOP);
  clock_lead = G_TIME_SPAN_HOUR - 50 * G_TIME_SPAN_MILLISECOND;

  g_autoptr (RdHp41Runner) runner = rd_hp41_runner_new (calculator);

  wait_for_state (calculator, RD_HP41_STATE_SOUNDING);
  rd_assert_shows (calculator, "TEA");
  press (runner, RD_HP41_KEY_RUN_STOP);
  g_assert_cmpint (rd_hp41_calculator_get_state (calculator), ==, RD_HP41_STATE_RUNNING);
}

static void
test_control_during_run (void)
{
  g_autoptr (RdHp41Calculator) calculator = new_calculator (
      "LBL 01\nFC? 01\nGTO 01\n7\nSTOP\nLBL \"P\"\nSF 01\n", "\"↑↑P\" 0 ENTER ENTER 11");

  rd_hp41_calculator_press (calculator, RD_HP41_KEY_RUN_STOP);
  clock_lead = G_TIME_SPAN_HOUR - 50 * G_TIME_SPAN_MILLISECOND;

  g_autoptr (RdHp41Runner) runner = rd_hp41_runner_new (calculator);

  wait_for_state (calculator, RD_HP41_STATE_IDLE);
  rd_assert_shows (calculator, "7.0000");
}

static void
test_during_zot (void)
{
  g_autoptr (RdHp41Calculator) calculator = new_calculator (NULL, "\"TEA\" 0 ENTER ENTER 11");
  g_autoptr (RdZotGame) game = rd_zot_game_new (1);
  g_autoptr (RdHp41Conversation) zot = rd_zot_conversation_new (game);

  rd_hp41_calculator_set_conversation (calculator, zot);
  rd_assert_answer (calculator, "XEQ \"HOB\" .354 R/S 1 R/S A", "WHICH WAY?");

  g_autofree char *before = rd_saveable_to_text (RD_SAVEABLE (game));
  g_autoptr (RdHp41Runner) runner = rd_hp41_runner_new (calculator);

  sleep_through (G_TIME_SPAN_HOUR);
  wait_for_state (calculator, RD_HP41_STATE_SOUNDING);
  rd_assert_shows (calculator, "TEA");
  press (runner, RD_HP41_KEY_RUN_STOP);
  rd_assert_shows (calculator, "WHICH WAY?");
  g_assert_true (rd_hp41_calculator_is_conversation_listening (calculator));

  g_autofree char *after = rd_saveable_to_text (RD_SAVEABLE (game));

  g_assert_cmpstr (after, ==, before);
}

/* An hourly alarm goes off once on waking, however many hours it has missed. */
static void
test_suspend (void)
{
  g_autoptr (RdHp41Calculator) calculator =
      new_calculator ("LBL \"P\"\n1\nST+ 00\n", "\"↑↑P\" 1 ENTER 0 ENTER 11");
  g_autoptr (RdHp41Runner) runner = rd_hp41_runner_new (calculator);

  sleep_through (9 * G_TIME_SPAN_HOUR + 30 * G_TIME_SPAN_MINUTE);
  wait_for_state (calculator, RD_HP41_STATE_RUNNING);
  wait_for_state (calculator, RD_HP41_STATE_IDLE);
  rd_assert_answer (calculator, "RCL 00", "1.0000");
  rd_assert_answer (calculator, "XEQ \"RCLALM\"", "20.0000");
}

static void
test_restart (void)
{
  g_autoptr (RdHp41Calculator) calculator = new_calculator (NULL, "\"MISSED\" 0 ENTER ENTER 11");
  g_autoptr (RdHp41Calculator) next = rd_test_hp41_new_cx ();

  rd_test_hp41_press (calculator, "\"LATER\" 0 ENTER ENTER 13 XEQ \"XYZALM\"");

  g_autofree char *text = rd_saveable_to_text (RD_SAVEABLE (calculator));

  clock_lead = 2 * G_TIME_SPAN_HOUR;
  rd_hp41_calculator_set_clock (next, read_clock);
  g_assert_true (rd_saveable_from_text (RD_SAVEABLE (next), text, strlen (text), NULL));
  g_assert_true (rd_hp41_alarms_get (rd_hp41_calculator_get_alarms (next), 0)->is_past_due);
  g_assert_false (rd_hp41_calculator_tick (next));

  g_autoptr (RdHp41Runner) runner = rd_hp41_runner_new (next);

  sleep_through (G_TIME_SPAN_HOUR);
  wait_for_state (next, RD_HP41_STATE_SOUNDING);
  rd_assert_shows (next, "LATER");
}

/* The running clock moves the display, but gives nothing to save or to undo. */
static void
test_clock_display (void)
{
  g_autoptr (RdHp41Calculator) calculator = new_calculator (NULL, "0 ENTER ENTER 23");
  guint n_changes = 0;
  guint n_frames = 0;

  rd_test_hp41_press (calculator, "XEQ \"CLKTD\" XEQ \"CLOCK\"");

  g_autoptr (RdHp41Runner) runner = rd_hp41_runner_new (calculator);

  g_signal_connect_swapped (calculator, "changed", G_CALLBACK (count), &n_changes);
  g_signal_connect_swapped (runner, "sampled", G_CALLBACK (count), &n_frames);
  sleep_through (5 * G_TIME_SPAN_MINUTE);
  while (n_frames == 0)
    g_main_context_iteration (NULL, TRUE);
  rd_assert_display (&rd_hp41_runner_get_frame (runner)->text, "10:05AM 06/15");
  g_assert_cmpuint (n_changes, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/hp41/alarms/goes-off", test_goes_off);
  g_test_add_func ("/hp41/alarms/nothing-wakes", test_nothing_wakes);
  g_test_add_func ("/hp41/alarms/message-during-run", test_message_during_run);
  g_test_add_func ("/hp41/alarms/control-during-run", test_control_during_run);
  g_test_add_func ("/hp41/alarms/during-zot", test_during_zot);
  g_test_add_func ("/hp41/alarms/suspend", test_suspend);
  g_test_add_func ("/hp41/alarms/restart", test_restart);
  g_test_add_func ("/hp41/alarms/clock-display", test_clock_display);
  return g_test_run ();
}

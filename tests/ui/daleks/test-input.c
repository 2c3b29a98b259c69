/* Keys, clicks and animation. */
#include "rd-daleks-sounds.h"
#include "rd-daleks-test-ui.h"

static void
note_move (GString *moves, const RdDaleksTurn *turn)
{
  g_string_append_c (moves, rd_daleks_move_to_letter (turn->move));
}

/* Presses each of @keys at the start of a game, and asserts which moves they make. */
static void
assert_keys (RdDaleksDesk *desk, const char *keys, const char *letters)
{
  g_auto (GStrv) list = g_strsplit (keys, " ", -1);
  g_autoptr (GString) moves = g_string_new (NULL);

  g_signal_connect_swapped (desk->game, "turn", G_CALLBACK (note_move), moves);
  for (gsize i = 0; list[i] != NULL; i++)
    {
      rd_daleks_game_deal (desk->game, 2000);
      rd_attempt_take_help (rd_test_get_attempt (desk->window), NULL);
      rd_test_keys (list[i]);
    }
  g_signal_handlers_disconnect_by_data (desk->game, moves);
  g_assert_cmpstr (moves->str, ==, letters);
}

/* By key code, so that xdotool does not choose the modifiers. */
static void
test_keypad (RdDaleksDesk *desk)
{
  GdkKeymap *keymap = gdk_keymap_get_for_display (gdk_display_get_default ());

  for (int locked = FALSE; locked <= TRUE; locked++)
    {
      rd_wait_until (gdk_keymap_get_num_lock_state (keymap) == locked);
      assert_keys (desk, "87 88 89 83 84 85 79 80 81 104", "1234567895");
      rd_test_keys ("Num_Lock");
    }
}

static void
test_laptop_keys (RdDaleksDesk *desk)
{
  assert_keys (desk, "1 2 3 4 5 6 7 8 9", "123456789");
  assert_keys (desk, "End Down Next Left Return Right Home Up Prior", "123456789");
  assert_keys (desk, "b j n h period l y k u t s", "123456789ts");
  assert_keys (desk, "B K T S", "18ts");
  assert_keys (desk, "0 x space ctrl+k super+t", "");
}

static void
test_other_layouts (RdDaleksDesk *desk)
{
  /* The keys of Y, the full stop, T and the top row's 2. */
  rd_test_command ("setxkbmap ru,us");
  assert_keys (desk, "29 60 28 11", "75t2");
  rd_test_command ("setxkbmap fr");
  assert_keys (desk, "11 shift+11", "22");
  rd_test_command ("setxkbmap us");
}

static void
test_held_teleport (RdDaleksDesk *desk)
{
  rd_test_command ("xdotool keydown t");
  rd_daleks_desk_rest (desk);
  rd_test_keys ("Shift_L");
  desk->presses = 0;
  rd_wait_until (desk->presses >= 5);
  rd_test_command ("xdotool keyup t");
  g_assert_cmpint (desk->turns, ==, 1);
  rd_test_keys ("t");
  g_assert_cmpint (desk->turns, ==, 2);
}

static void
test_held_step (RdDaleksDesk *desk)
{
  rd_test_command ("xdotool keydown Left");
  rd_wait_until (desk->turns >= 3);
  rd_test_command ("xdotool keyup Left");
  g_assert_cmpint (desk->state->board.player.x, ==, 17 - desk->turns);
}

/* The window stalls while a key is held and let go, and then meets all the repeats at once. */
static void
test_no_turn_after_release (RdDaleksDesk *desk)
{
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  g_assert_true (g_spawn_command_line_sync ("xdotool keydown Left sleep 1.2 keyup Left", NULL, NULL,
                                            NULL, NULL));
  rd_test_settle ();
  g_assert_cmpint (desk->turns, ==, 1);
  gtk_settings_reset_property (gtk_settings_get_default (), "gtk-enable-animations");
}

static void
test_fast_presses (RdDaleksDesk *desk)
{
  const RdDaleksState start = *desk->state;

  rd_test_keys ("1 1 2 5 1 1 4 7 8 4 3 3 s");
  rd_daleks_desk_assert_played (desk, start, "112511478433s");
}

static void
count (int *counter)
{
  ++*counter;
}

static void
test_wait_is_shown (RdDaleksDesk *desk)
{
  int shown = 0;

  g_signal_connect_swapped (desk->view, "turn-begun", G_CALLBACK (count), &shown);
  rd_test_keys ("w");
  rd_daleks_desk_rest (desk);
  g_assert_cmpint (desk->turns, >, 3);
  g_assert_cmpint (shown, ==, desk->turns);
  g_signal_handlers_disconnect_by_data (desk->view, &shown);
}

static void
test_any_key_skips (RdDaleksDesk *desk)
{
  GdkWindow *surface = gtk_widget_get_window (GTK_WIDGET (desk->window));

  /* With no frames, only a key can end the animation. */
  G_GNUC_BEGIN_IGNORE_DEPRECATIONS
  gdk_window_freeze_toplevel_updates_libgtk_only (surface);
  rd_test_keys ("w");
  g_assert_true (rd_daleks_view_is_moving (desk->view));
  rd_test_keys ("space");
  g_assert_false (rd_daleks_view_is_moving (desk->view));
  gdk_window_thaw_toplevel_updates_libgtk_only (surface);
  G_GNUC_END_IGNORE_DEPRECATIONS
}

static void
test_animations_off (RdDaleksDesk *desk)
{
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  rd_daleks_test_play (desk->game, "w");
  g_assert_false (rd_daleks_view_is_moving (desk->view));
  gtk_settings_reset_property (gtk_settings_get_default (), "gtk-enable-animations");
}

static void
test_no_frames_at_rest (RdDaleksDesk *desk)
{
  GtkWidget *widget = GTK_WIDGET (desk->view);
  GdkFrameClock *clock = gtk_widget_get_frame_clock (widget);
  int updates = 0;

  rd_test_keys ("t");
  rd_daleks_desk_rest (desk);
  gtk_test_widget_wait_for_draw (widget);

  /* A tick callback would turn the frame that this asks for into an update. */
  const gint64 frame = gdk_frame_clock_get_frame_counter (clock);

  g_signal_connect_swapped (clock, "update", G_CALLBACK (count), &updates);
  gtk_widget_queue_draw (widget);
  rd_wait_until (gdk_frame_clock_get_frame_counter (clock) > frame);
  g_assert_cmpint (updates, ==, 0);
  g_signal_handlers_disconnect_by_data (clock, &updates);
}

static void
test_clicks (RdDaleksDesk *desk)
{
  const RdDaleksState start = *desk->state;

  rd_daleks_desk_click (desk, -1, 1);
  rd_daleks_desk_click (desk, -7, 5);
  rd_daleks_desk_click (desk, 1, 6);
  rd_daleks_desk_click (desk, 0, 0);
  rd_daleks_desk_assert_played (desk, start, "1125");
}

static void
test_double_click (RdDaleksDesk *desk)
{
  rd_test_point_at (GTK_WIDGET (desk->view), 10, 10);
  rd_test_command ("xdotool click --repeat 3 --delay 5 1");
  g_assert_cmpint (desk->turns, ==, 3);
}

/* The menu and the dialog lie over the board, and are gone when the second click comes. */
static void
test_double_click_takes_no_step (RdDaleksDesk *desk)
{
  g_object_set (gtk_settings_get_default (), "gtk-double-click-time", G_MAXINT, NULL);
  rd_test_menu (desk->window, "Options", "Grid", NULL);
  rd_test_command ("xdotool click 1");
  rd_test_menu (desk->window, "File", "Play Game Number…", NULL);
  rd_test_answer (desk->window, "Cancel");
  rd_test_command ("xdotool click 1");
  g_assert_cmpint (desk->turns, ==, 0);
  rd_daleks_desk_click (desk, 0, 0);
  g_assert_cmpint (desk->turns, ==, 1);
  gtk_settings_reset_property (gtk_settings_get_default (), "gtk-double-click-time");
}

static void
test_same_refusals (RdDaleksDesk *desk)
{
  rd_daleks_test_play (desk->game, "sw");

  const RdDaleksState start = *desk->state;
  int refused = 0;

  for (RdDaleksMove move = RD_DALEKS_FIRST_STEP; move <= RD_DALEKS_LAST_STEP; move++)
    {
      const RdDaleksSquare step = rd_daleks_square_step ((RdDaleksSquare){ 0, 0 }, move);
      const char letter[] = { rd_daleks_move_to_letter (move), '\0' };
      const gboolean legal = rd_daleks_state_is_legal (&start, move);

      for (int by_mouse = FALSE; by_mouse <= TRUE; by_mouse++)
        {
          if (by_mouse)
            rd_daleks_desk_click (desk, step.x, step.y);
          else
            rd_test_keys (letter);
          rd_daleks_desk_assert_played (desk, start, legal ? letter : "");
          if (legal)
            rd_daleks_game_undo (desk->game);
          else
            rd_assert_contains (rd_test_get_text (desk->window), desk->announced);
        }
      refused += !legal;
    }
  g_assert_cmpint (refused, >=, 3);

  g_assert_false (rd_daleks_desk_is_enabled (desk, "wait"));
  g_assert_false (rd_daleks_desk_is_enabled (desk, "screwdriver"));
  rd_test_keys ("w");
  rd_assert_contains (desk->announced, "can’t stay");
  rd_test_keys ("s");
  rd_assert_contains (desk->announced, "has been used");
  rd_daleks_desk_assert_played (desk, start, "");
}

static void
test_exploring (RdDaleksDesk *desk)
{
  rd_test_keys ("ctrl+Right");
  g_assert_cmpstr (desk->announced, ==, "Empty, 1 right, column 19, row 11");
  rd_test_keys ("--repeat 6 ctrl+Right");
  g_assert_cmpstr (desk->announced, ==, "Dalek, 7 right, column 25, row 11");
  rd_test_keys ("ctrl+Home");
  g_assert_cmpstr (desk->announced, ==,
                   "Level 0, score 0. You are in column 18, row 11. Every step is legal. "
                   "Screwdriver: ready. Teleport: 94% safe. 5 Daleks: 7 right; 4 right 7 down; "
                   "8 right 9 up; 9 left 4 down; 9 left 9 down.");
  g_assert_cmpint (desk->turns, ==, 0);
}

/* Adds to what was announced, as a screen reader does for the widget that has the focus. */
static void
speak_description (AtkObject *board, GParamSpec *property, RdDaleksDesk *desk)
{
  g_strlcat (desk->announced, " | ", sizeof desk->announced);
  g_strlcat (desk->announced, atk_object_get_description (board), sizeof desk->announced);
}

static void
test_speech (RdDaleksDesk *desk)
{
  AtkObject *board = gtk_widget_get_accessible (GTK_WIDGET (desk->view));

  g_assert_true (gtk_widget_has_focus (GTK_WIDGET (desk->view)));
  rd_assert_contains (atk_object_get_description (board), "column 18, row 11");
  g_signal_connect (board, "notify::accessible-description", G_CALLBACK (speak_description), desk);

  rd_test_keys ("1");
  g_assert_true (g_str_has_prefix (desk->announced, "down-left. Every step is legal. 5 Daleks: "));
  rd_test_keys ("1 2 5 1");
  g_assert_true (g_str_has_prefix (desk->announced,
                                   "2 Daleks destroyed. 2 points won. Every step is legal but "
                                   "down-right, left, right, up-right. 3 Daleks: "));
  g_assert_true (g_str_has_suffix (desk->announced, "1 heap: 1 left."));
}

static void
test_each_event_has_its_sound (void)
{
  static const RdDaleksTurn turns[] = {
    { RD_DALEKS_MOVE_UP, RD_DALEKS_OUTCOME_PLAYING, .n_steps = 1 },
    { RD_DALEKS_MOVE_WAIT, RD_DALEKS_OUTCOME_PLAYING, .n_steps = 1 },
    { RD_DALEKS_MOVE_UP, RD_DALEKS_OUTCOME_PLAYING, .n_steps = 2, .n_crashed = 1 },
    { RD_DALEKS_MOVE_UP, RD_DALEKS_OUTCOME_CLEARED, .n_steps = 1, .n_crashed = 1 },
    { RD_DALEKS_MOVE_SCREWDRIVER, RD_DALEKS_OUTCOME_PLAYING, .n_steps = 1 },
    { RD_DALEKS_MOVE_TELEPORT, RD_DALEKS_OUTCOME_PLAYING, .n_steps = 1 },
    { RD_DALEKS_MOVE_TELEPORT, RD_DALEKS_OUTCOME_CLEARED, .n_steps = 1, .n_crashed = 1 },
    { RD_DALEKS_MOVE_TELEPORT, RD_DALEKS_OUTCOME_DEAD },
  };
  RdDaleksTune tunes[2 + G_N_ELEMENTS (turns)] = { rd_daleks_compose_refusal (),
                                                   rd_daleks_compose_high_score () };
  g_autoptr (GHashTable) heard =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (turns); i++)
    tunes[2 + i] = rd_daleks_compose_turn (&turns[i]);
  for (gsize i = 0; i < G_N_ELEMENTS (tunes); i++)
    {
      g_assert_cmpuint (tunes[i].count, >, 0);
      g_assert_true (g_hash_table_add (heard, rd_sound_render (tunes[i].notes, tunes[i].count)));
    }
}

int
main (int argc, char **argv)
{
  rd_test_ui_init (&argc, &argv);
  rd_daleks_desk_add_test ("/daleks/input/keypad", test_keypad);
  rd_daleks_desk_add_test ("/daleks/input/laptop-keys", test_laptop_keys);
  rd_daleks_desk_add_test ("/daleks/input/other-layouts", test_other_layouts);
  rd_daleks_desk_add_test ("/daleks/input/held-teleport", test_held_teleport);
  rd_daleks_desk_add_test ("/daleks/input/held-step", test_held_step);
  rd_daleks_desk_add_test ("/daleks/input/no-turn-after-release", test_no_turn_after_release);
  rd_daleks_desk_add_test ("/daleks/input/fast-presses", test_fast_presses);
  rd_daleks_desk_add_test ("/daleks/input/wait-is-shown", test_wait_is_shown);
  rd_daleks_desk_add_test ("/daleks/input/any-key-skips", test_any_key_skips);
  rd_daleks_desk_add_test ("/daleks/input/animations-off", test_animations_off);
  rd_daleks_desk_add_test ("/daleks/input/no-frames-at-rest", test_no_frames_at_rest);
  rd_daleks_desk_add_test ("/daleks/input/clicks", test_clicks);
  rd_daleks_desk_add_test ("/daleks/input/double-click", test_double_click);
  rd_daleks_desk_add_test ("/daleks/input/double-click-takes-no-step",
                           test_double_click_takes_no_step);
  rd_daleks_desk_add_test ("/daleks/input/same-refusals", test_same_refusals);
  rd_daleks_desk_add_test ("/daleks/input/exploring", test_exploring);
  rd_daleks_desk_add_test ("/daleks/input/speech", test_speech);
  g_test_add_func ("/daleks/input/each-event-has-its-sound", test_each_event_has_its_sound);
  return rd_test_ui_run ();
}

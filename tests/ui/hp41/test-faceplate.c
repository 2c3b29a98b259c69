/* The faceplate, worked with the pointer. */
#include "rd-rig.h"

#include "rd-hp41-layout.h"

static RdHp41Button *
get_button (RdRig *rig, RdHp41Key key)
{
  return rd_hp41_faceplate_get_button (rig->faceplate, key);
}

static const char *
get_annunciators (RdRig *rig)
{
  return atk_object_get_description (gtk_widget_get_accessible (
      gtk_bin_get_child (GTK_BIN (rd_hp41_faceplate_get_lcd (rig->faceplate)))));
}

static void
hold_down (RdRig *rig, RdHp41Key key)
{
  rd_test_point_at (GTK_WIDGET (get_button (rig, key)), 15, 15);
  rd_test_command ("xdotool mousedown 1");
}

static void
test_sample_game (void)
{
  g_autofree char *script = rd_test_read_source ("tests/zot/keys/sample.keys");
  g_auto (GStrv) lines = g_strsplit (script, "\n", -1);
  g_autoptr (GString) messages = g_string_new (NULL);
  g_autoptr (RdRig) rig = rd_rig_new (NULL);

  for (gsize i = 0; lines[i] != NULL; i++)
    if (lines[i][0] == '>')
      {
        g_string_truncate (rig->shown, 0);
        g_string_truncate (messages, 0);
        rd_rig_click (rig, lines[i] + 2);
        rd_rig_wait_for_rest (rig);
      }
    else if (lines[i][0] == '~')
      g_string_append_printf (messages, "%s|", lines[i] + 2);
    else if (lines[i][0] == '<')
      {
        rd_assert_contains (rig->shown->str, messages->str);
        rd_assert_shows (rig, lines[i] + 2);
      }
    else if (lines[i][0] == '!')
      g_assert_cmpstr (get_annunciators (rig), ==, lines[i] + 2);
  rd_assert_contains (rig->shown->str, "GOT HIM|WELL?|");
}

static void
test_manual_examples (void)
{
  g_autofree char *page = rd_test_read_source ("help/C/calculator.md");
  g_autoptr (GRegex) row = g_regex_new ("\\| `([^`]+)` \\| `([^`]+)` \\|\n", 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  g_autoptr (RdRig) rig = rd_rig_new (NULL);
  guint n_examples = 0;

  for (g_regex_match (row, page, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      g_autofree char *keys = g_match_info_fetch (match, 1);
      g_autofree char *result = g_match_info_fetch (match, 2);

      rd_hp41_calculator_master_clear (rig->calculator);
      rd_rig_click (rig, keys);
      rd_assert_shows (rig, result);
      n_examples++;
    }
  g_assert_cmpuint (n_examples, >=, 11);
}

static void
test_every_key_bears_its_letter (void)
{
  g_autoptr (RdRig) rig = rd_rig_new (NULL);

  rd_rig_click (rig, "ALPHA");
  for (RdHp41Key key = 0; key < RD_HP41_N_KEYS; key++)
    {
      const char *letter = rd_hp41_layout_caps[key].letter;
      g_autofree char *alpha = NULL;

      if (letter[0] == '\0')
        continue;
      rd_test_click (GTK_WIDGET (get_button (rig, key)));
      alpha = rd_hp41_calculator_dup_alpha (rig->calculator);
      g_assert_true (g_str_has_suffix (alpha, g_str_equal (letter, "SPACE") ? " " : letter));
    }
}

static void
test_mode_keys (void)
{
  g_autoptr (RdRig) rig = rd_rig_new (NULL);

  rd_rig_click (rig, "USER PRGM ALPHA SHIFT");
  g_assert_cmpstr (get_annunciators (rig), ==, "USER SHIFT PRGM ALPHA");
  rd_rig_click (rig, "SHIFT ON"); /* unshifted, since a shifted ON shows the clock */
  rd_assert_shows (rig, "");
  g_assert_cmpstr (get_annunciators (rig), ==, "");
  rd_rig_click (rig, "ON");
  rd_assert_shows (rig, "0.0000");
}

static void
test_held_key_comes_to_null (void)
{
  g_autoptr (RdRig) rig = rd_rig_new (NULL);

  rd_rig_click (rig, "9 SHIFT");
  hold_down (rig, RD_HP41_KEY_SQRT);
  g_assert_true (rd_rig_is_sunk (rig, RD_HP41_KEY_SQRT));
  rd_wait_until (rd_rig_shows (rig, "NULL"));
  rd_assert_contains (rig->announced->str, "X↑2|NULL|");

  rd_test_command ("xdotool mouseup 1");
  g_assert_false (rd_rig_is_sunk (rig, RD_HP41_KEY_SQRT));
  rd_rig_click (rig, "SQRT");
  rd_assert_shows (rig, "3.0000");
}

static void
test_digit_acts_going_down (void)
{
  g_autoptr (RdRig) rig = rd_rig_new (NULL);

  hold_down (rig, RD_HP41_KEY_7);
  rd_assert_shows (rig, "7_");
  rd_test_command ("xdotool mouseup 1");
  rd_assert_shows (rig, "7_");
}

static void
test_sliding_off_cancels (void)
{
  g_autoptr (RdRig) rig = rd_rig_new (NULL);

  rd_rig_click (rig, "9 ENTER");
  hold_down (rig, RD_HP41_KEY_SQRT);
  rd_test_point_at (GTK_WIDGET (get_button (rig, RD_HP41_KEY_0)), 15, 15);
  rd_test_command ("xdotool mouseup 1");
  rd_assert_shows (rig, "9.0000");
}

static void
test_accessible_keys (void)
{
  static const char *const names[] = { "7", "ENTER", "2", "*" };
  g_autoptr (RdRig) rig = rd_rig_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      AtkObject *key =
          gtk_widget_get_accessible (rd_test_find (rig->faceplate, GTK_TYPE_BUTTON, names[i]));

      g_assert_cmpint (atk_object_get_role (key), ==, ATK_ROLE_PUSH_BUTTON);
      g_assert_true (atk_action_do_action (ATK_ACTION (key), 0));
    }
  rd_assert_shows (rig, "14.0000");
  g_assert_cmpstr (rig->announced->str, ==, "7_|7.0000|2_|14.0000|");
}

static void
test_overlay (void)
{
  g_autoptr (RdRig) rig = rd_rig_launch ();

  rd_assert_shows (rig, "SEED?");
  g_assert_true (rd_rig_has_overlay (rig));
  rd_rig_click (rig, "PRGM PRGM");
  g_assert_false (rd_rig_has_overlay (rig));
  rd_rig_click (rig, "XEQ \"ZOT\"");
  g_assert_true (rd_rig_has_overlay (rig));
}

static void
test_scaling (void)
{
  g_autoptr (RdRig) rig = rd_rig_new (NULL);
  GtkWidget *key = GTK_WIDGET (get_button (rig, RD_HP41_KEY_RUN_STOP));
  int usual = gtk_widget_get_allocated_width (key);

  gtk_window_resize (GTK_WINDOW (rig->window), 1200, 1100);
  rd_wait_until (gtk_widget_get_allocated_width (key) > usual * 3 / 2);
  rd_rig_click (rig, "1 ENTER");
  gtk_window_resize (GTK_WINDOW (rig->window), 1, 1);
  rd_wait_until (gtk_widget_get_allocated_width (key) < usual * 4 / 5);
  rd_rig_click (rig, "2 +");
  rd_assert_shows (rig, "3.0000");
}

static void
test_tooltips (void)
{
  static const struct
  {
    RdHp41Key key;
    const char *tooltip;
  } cases[] = {
    { RD_HP41_KEY_RUN_STOP, "PC key: F7" },
    { RD_HP41_KEY_ENTER, "PC key: Enter" },
    { RD_HP41_KEY_CHS, "PC key: _" },
    { RD_HP41_KEY_LN, "PC key: E" },
  };
  g_autoptr (RdRig) rig = rd_rig_new (NULL);

  for (RdHp41Key key = 0; key < RD_HP41_N_KEYS; key++)
    {
      g_autofree char *tooltip = gtk_widget_get_tooltip_text (
          GTK_WIDGET (rd_hp41_faceplate_get_button (rig->faceplate, key)));

      g_assert_cmpuint (strlen (tooltip), >, strlen ("PC key: "));
      for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
        if (cases[i].key == key)
          g_assert_cmpstr (tooltip, ==, cases[i].tooltip);
    }
}

static void
test_assignments_are_described (void)
{
  g_autoptr (RdRig) rig = rd_rig_new (NULL);
  AtkObject *key = gtk_widget_get_accessible (
      GTK_WIDGET (rd_hp41_faceplate_get_button (rig->faceplate, RD_HP41_KEY_LN)));

  rd_test_keys ("F8 k F5 m o d F5 e F8 k F5 f a c t F5 F8 e F3");
  g_assert_cmpstr (atk_object_get_description (key), ==,
                   "Assigned: MOD. After the gold key: FACT.");
  rd_test_keys ("F3");
  g_assert_null (strstr (atk_object_get_description (key), "MOD"));
}

int
main (int argc, char **argv)
{
  rd_test_ui_init (&argc, &argv);
  g_test_add_func ("/hp41/faceplate/sample-game", test_sample_game);
  g_test_add_func ("/hp41/faceplate/manual-examples", test_manual_examples);
  g_test_add_func ("/hp41/faceplate/every-key-bears-its-letter", test_every_key_bears_its_letter);
  g_test_add_func ("/hp41/faceplate/mode-keys", test_mode_keys);
  g_test_add_func ("/hp41/faceplate/held-key-comes-to-null", test_held_key_comes_to_null);
  g_test_add_func ("/hp41/faceplate/digit-acts-going-down", test_digit_acts_going_down);
  g_test_add_func ("/hp41/faceplate/sliding-off-cancels", test_sliding_off_cancels);
  g_test_add_func ("/hp41/faceplate/accessible-keys", test_accessible_keys);
  g_test_add_func ("/hp41/faceplate/overlay", test_overlay);
  g_test_add_func ("/hp41/faceplate/scaling", test_scaling);
  g_test_add_func ("/hp41/faceplate/tooltips", test_tooltips);
  g_test_add_func ("/hp41/faceplate/assignments-are-described", test_assignments_are_described);
  return rd_test_ui_run ();
}

/* The calculator, worked from the PC's keyboard. */
#include "rd-rig.h"

typedef struct
{
  const char *keys;
  const char *display;
} Case;

static void
check (const Case *cases, gsize n_cases)
{
  g_autoptr (RdRig) rig = rd_rig_new (NULL);

  for (gsize i = 0; i < n_cases; i++)
    {
      rd_hp41_calculator_master_clear (rig->calculator);
      rd_test_keys (cases[i].keys);
      rd_rig_wait_for_rest (rig);
      rd_assert_shows (rig, cases[i].display);
    }
}

static void
test_numbers (void)
{
  static const Case cases[] = {
    { "1 2 3 4 5 6 7 8 9 0", "1,234,567,890" },
    { "1 period 5 Return 2 comma 5 plus", "4.0000" },
    { "9 Return 2 minus 6 asterisk 4 slash", "10.5000" },
    { "1 2 BackSpace 3 underscore", "-13_" },
    { "2 asciicircum 3 Return", "2,000.0000" },
    { "6 period 0 2 e minus 2 3 Return", "6.0200   -23" },
    { "1 E plus 2 e", "4.6052" },
    { "1 F3 e", "0.0000" },
    { "2 0 0 Return 1 5 percent", "30.0000" },
    { "3 Return 4 5 Delete plus", "3.0000" },
    { "7 l percent Delete", "7.0000" },
    { "7 ctrl+8 alt+9 question space", "7_" },
  };

  check (cases, G_N_ELEMENTS (cases));
}

static void
test_keypad (void)
{
  /* These are the key codes of the keypad's 1 to 9, 0 and point, as xdotool would add modifiers. */
  static const Case cases[] = {
    { "87 88 89 83 84 85 79 80 91 81 90", "12,345,678.90" },
    { "Num_Lock 87 88 89 83 84 85 79 80 91 81 90 Num_Lock", "12,345,678.90" },
    { "9 KP_Enter 2 KP_Subtract 6 KP_Multiply 4 KP_Divide 1 KP_Add", "11.5000" },
  };

  check (cases, G_N_ELEMENTS (cases));
}

static void
test_function_keys (void)
{
  static const Case cases[] = {
    { "F2", "" },
    { "F8 0", "3.1416" },
    { "F4 7 h F6", ".END. REG 219" },
    { "F4 7 plus F4 F8 p 1 F7", "8.0000" },
    { "F4 7 plus F4 F8 p 2 backslash", "9.0000" },
    { "F4 F8 l F5 a F5 5 F4 F3 a", "5.0000" },
  };

  check (cases, G_N_ELEMENTS (cases));
}

static void
test_letters (void)
{
  static const Case cases[] = {
    { "9 c", "3.0000" },
    { "9 C", "3.0000" },
    { "r s t v w x z", "7,894,561_" },
    { "4 l 0 3 BackSpace m 0 3", "4.0000" },
    { "4 n 5 m period y", "4.0000" },
  };

  check (cases, G_N_ELEMENTS (cases));
}

static void
test_typing (void)
{
  static const Case cases[] = {
    { "F5 h I space 4 2 question", "HI 42?_" },
    { "F5 plus minus asterisk slash equal less greater percent dollar asciicircum", "+-*/=<>%$↑_" },
    { "F5 a comma b period c colon", "A,B.C:_" },
    { "F5 exclam parenleft underscore numbersign braceleft asciitilde", "!(_#_" },
    { "F5 F8 a F8 f F8 h F8 o F8 7", "aΣ≠∡7_" },
    { "F5 a b F5 F5 F8 k c d BackSpace", "ABC_" },
    { "5 k F5 f a c t F5", "120.0000" },
    { "9 0 k F5 s i n Return 1 plus", "2.0000" },
    { "F5 a Return", "AN_" },
    { "2 k F5 1 0 asciicircum x F5", "100.0000" },
    { "7 F5 F8 m period x", "7.0000_" },
  };

  check (cases, G_N_ELEMENTS (cases));
}

static void
test_other_layouts (void)
{
  g_autoptr (RdRig) rig = rd_rig_new (NULL);

  /* 18 is the key code of 9, 54 that of C, and 38 that of A. */
  rd_test_command ("setxkbmap ru,us");
  rd_test_keys ("18 54");
  rd_assert_shows (rig, "3.0000");
  rd_test_keys ("F5 38 54");
  rd_test_command ("setxkbmap us");
  rd_assert_shows (rig, "AC_");
}

static void
test_german_layout (void)
{
  g_autoptr (RdRig) rig = rd_rig_new (NULL);

  /* The keypad's point, 91, gives KP_Separator there, and ^, 49, is a dead key. */
  rd_test_command ("setxkbmap de");
  rd_test_keys ("Num_Lock 87 91 84 49 88 Num_Lock Return");
  rd_test_command ("setxkbmap us");
  rd_assert_shows (rig, "150.0000");
}

static void
test_held_keys (void)
{
  g_autoptr (RdRig) rig = rd_rig_new (NULL);

  rd_test_keys ("9 Return");
  rd_test_command ("xdotool keydown c");
  g_assert_true (rd_rig_is_sunk (rig, RD_HP41_KEY_SQRT));
  rd_wait_until (rd_rig_shows (rig, "NULL"));
  rd_test_command ("xdotool keyup c");
  g_assert_false (rd_rig_is_sunk (rig, RD_HP41_KEY_SQRT));
  rd_assert_contains (rig->announced->str, "9_|9.0000|SQRT|NULL|9.0000|");

  /* This is long enough for the X server to start repeating the key. */
  rd_test_command ("xdotool keydown 5 sleep 1 keyup 5");
  rd_assert_shows (rig, "5_");
}

static void
test_overlapping_keys (void)
{
  g_autoptr (RdRig) rig = rd_rig_new (NULL);

  rd_test_command (
      "xdotool key 2 keydown Return keydown 3 keyup Return keydown KP_Add keyup 3 keyup KP_Add");
  rd_assert_shows (rig, "5.0000");
}

static void
test_focus (void)
{
  g_autoptr (RdRig) rig = rd_rig_new (NULL);
  GtkWidget *lcd = GTK_WIDGET (rd_hp41_faceplate_get_lcd (rig->faceplate));

  rd_test_keys ("Right Down");
  g_assert_true (gtk_widget_is_focus (lcd));

  rd_test_keys ("Tab");
  g_assert_true (gtk_widget_has_visible_focus (
      GTK_WIDGET (rd_hp41_faceplate_get_button (rig->faceplate, RD_HP41_KEY_ON))));
  rd_test_keys ("9 Return");
  rd_assert_shows (rig, "9.0000");
  rd_test_keys ("Down Right Right space");
  rd_wait_until (rd_rig_shows (rig, "3.0000"));
  rd_test_keys ("Escape");
  g_assert_true (gtk_widget_is_focus (lcd));
}

int
main (int argc, char **argv)
{
  rd_test_ui_init (&argc, &argv);
  g_test_add_func ("/hp41/pc-keys/numbers", test_numbers);
  g_test_add_func ("/hp41/pc-keys/keypad", test_keypad);
  g_test_add_func ("/hp41/pc-keys/function-keys", test_function_keys);
  g_test_add_func ("/hp41/pc-keys/letters", test_letters);
  g_test_add_func ("/hp41/pc-keys/typing", test_typing);
  g_test_add_func ("/hp41/pc-keys/other-layouts", test_other_layouts);
  g_test_add_func ("/hp41/pc-keys/german-layout", test_german_layout);
  g_test_add_func ("/hp41/pc-keys/held-keys", test_held_keys);
  g_test_add_func ("/hp41/pc-keys/overlapping-keys", test_overlapping_keys);
  g_test_add_func ("/hp41/pc-keys/focus", test_focus);
  return rd_test_ui_run ();
}

/* The menu items that need no file. */
#include "rd-rig.h"

static GtkClipboard *
get_clipboard (void)
{
  return gtk_clipboard_get (GDK_SELECTION_CLIPBOARD);
}

static void
paste (const char *text)
{
  gtk_clipboard_set_text (get_clipboard (), text, -1);
  rd_test_keys ("ctrl+v");
}

static void
answer (RdRig *rig, const char *button)
{
  rd_test_click (rd_test_find (rd_test_wait_for_dialog (rig->window), GTK_TYPE_BUTTON, button));
  rd_wait_until (rd_test_find_dialog (rig->window) == NULL);
  rd_test_focus (GTK_WINDOW (rig->window));
}

static void
test_master_clear (void)
{
  g_autoptr (RdRig) rig = rd_rig_new ("LBL \"KEEP\"\nSIN\n");

  rd_test_keys ("7 Return");
  rd_test_menu (rig->window, "File", "Master Clear…", NULL);
  answer (rig, "Cancel");
  rd_assert_shows (rig, "7.0000");
  g_assert_cmpuint (rd_hp41_calculator_get_n_lines (rig->calculator), ==, 3);

  rd_test_menu (rig->window, "File", "Master Clear…", NULL);
  answer (rig, "Clear");
  g_assert_true (
      rd_hp41_number_is_zero (rd_hp41_calculator_get_stack (rig->calculator, RD_HP41_STACK_Y)));
  g_assert_cmpuint (rd_hp41_calculator_get_n_lines (rig->calculator), ==, 1);
}

static void
test_close_keeps_memory (void)
{
  g_autoptr (RdRig) rig = rd_rig_new (NULL);
  RdApplication *application = RD_APPLICATION (g_application_get_default ());
  g_autoptr (RdRig) again = NULL;

  rd_test_keys ("4 2 l 0 7 F4 h F4");
  rd_test_menu (rig->window, "File", "Close", NULL);
  rd_wait_until (rd_application_get_game (application, "hp41") == NULL);

  again = rd_rig_launch ();
  rd_assert_shows (again, "42.0000");
  g_assert_cmpuint (rd_hp41_calculator_get_n_lines (again->calculator), ==, 2);
  rd_test_keys ("ctrl+w");
  rd_wait_until (rd_application_get_game (application, "hp41") == NULL);
}

static void
test_copy_and_paste_a_number (void)
{
  g_autoptr (RdRig) rig = rd_rig_new (NULL);
  g_autofree char *copied = NULL;

  rd_test_keys ("1 2 3 4 period 5 Return");
  rd_test_menu (rig->window, "Edit", "Copy", NULL);
  copied = gtk_clipboard_wait_for_text (get_clipboard ());
  g_assert_cmpstr (copied, ==, "1,234.5000");
  rd_test_keys ("2");
  rd_test_menu (rig->window, "Edit", "Paste", NULL);
  rd_wait_until (rd_rig_shows (rig, "1,234.5000"));
  rd_test_keys ("asterisk");
  rd_assert_shows (rig, "2,469.0000");

  rd_test_keys ("6 asciicircum 2 3 underscore Return ctrl+c 1 ctrl+v");
  rd_wait_until (rd_rig_shows (rig, "6.0000   -23"));
}

static void
test_paste_a_listing (void)
{
  g_autoptr (RdRig) rig = rd_rig_new (NULL);

  paste ("01 LBL \"SQ\" 02 X^2 03 END");
  rd_wait_until (strstr (rig->announced->str, "Loaded 3 steps from Clipboard.") != NULL);
  rd_test_keys ("9 F7");
  rd_assert_shows (rig, "81.0000");
}

static void
test_paste_refusals (void)
{
  g_autoptr (RdRig) rig = rd_rig_new (NULL);
  g_autofree char *before = rd_saveable_to_text (RD_SAVEABLE (rig->calculator));
  g_autofree char *after = NULL;

  paste ("01 LBL \"A1\"\n02 <b>&\n03 END\n");
  rd_wait_until (strstr (rd_test_get_text (rig->window), "Clipboard:2: ") != NULL);
  paste ("1E100");
  rd_wait_until (strstr (rd_test_get_text (rig->window), "1E100 is too large") != NULL);
  gtk_clipboard_clear (get_clipboard ());
  rd_test_keys ("ctrl+v");
  rd_wait_until (strstr (rd_test_get_text (rig->window), "no text to paste") != NULL);

  after = rd_saveable_to_text (RD_SAVEABLE (rig->calculator));
  g_assert_cmpstr (after, ==, before);
}

static void
test_game_menu (void)
{
  g_autoptr (RdRig) rig = rd_rig_launch ();

  rd_test_keys ("period 3 5 4 5 5 5 6 5 Return 2 Return F4");
  rd_test_menu (rig->window, "Game", "Resume", NULL);
  rd_wait_until (rd_rig_shows (rig, "WELL?"));

  g_string_truncate (rig->announced, 0);
  rd_test_menu (rig->window, "Game", "Same Maze Again", NULL);
  rd_wait_until (strstr (rig->announced->str, "POS 34.") != NULL);

  rd_test_menu (rig->window, "Game", "Best Games", NULL);
  answer (rig, "Close");
  rd_test_menu (rig->window, "Game", "New Maze…", NULL);
  answer (rig, "Cancel");
  rd_test_keys ("ctrl+n");
  answer (rig, "Cancel");
}

static void
test_options (void)
{
  static const struct
  {
    const char *item;
    int time;
  } speeds[] = { { "Slow", 1200 }, { "Fast", 300 }, { "Normal", 600 } };
  g_autoptr (RdRig) rig = rd_rig_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (speeds); i++)
    {
      int time;

      rd_test_menu (rig->window, "Options", "Message Speed", speeds[i].item, NULL);
      g_object_get (rig->runner, "message-time", &time, NULL);
      g_assert_cmpint (time, ==, speeds[i].time);
    }
  rd_test_menu (rig->window, "Options", "Sound", NULL);
  g_assert_false (g_settings_get_boolean (rig->settings, "sound"));
}

static void
test_help_pages (void)
{
  g_autoptr (RdRig) rig = rd_rig_launch ();

  g_assert_cmpstr (RD_WINDOW_GET_CLASS (rig->window)->get_help_page (rig->window), ==,
                   "zot-playing");
  rd_test_keys ("F4");
  g_assert_cmpstr (RD_WINDOW_GET_CLASS (rig->window)->get_help_page (rig->window), ==,
                   "calculator-programming");
  rd_test_keys ("F4 F1");
  g_assert_cmpstr (rd_test_get_help_page (), ==, "calculator");
}

int
main (int argc, char **argv)
{
  rd_test_ui_init (&argc, &argv);
  g_test_add_func ("/hp41/menus/master-clear", test_master_clear);
  g_test_add_func ("/hp41/menus/close-keeps-memory", test_close_keeps_memory);
  g_test_add_func ("/hp41/menus/copy-and-paste-a-number", test_copy_and_paste_a_number);
  g_test_add_func ("/hp41/menus/paste-a-listing", test_paste_a_listing);
  g_test_add_func ("/hp41/menus/paste-refusals", test_paste_refusals);
  g_test_add_func ("/hp41/menus/game-menu", test_game_menu);
  g_test_add_func ("/hp41/menus/options", test_options);
  g_test_add_func ("/hp41/menus/help-pages", test_help_pages);
  return rd_test_ui_run ();
}

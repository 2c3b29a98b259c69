/* The menu items that need no file. */
#include "rd-rig.h"

static void
test_master_clear (void)
{
  g_autoptr (RdRig) rig = rd_rig_new ("LBL \"KEEP\"\nSIN\n");

  rd_test_keys ("7 Return");
  rd_test_menu (rig->window, "File", "Master Clear…", NULL);
  rd_test_answer (rig->window, "Cancel");
  rd_assert_shows (rig, "7.0000");
  g_assert_cmpuint (rd_hp41_calculator_get_n_lines (rig->calculator), ==, 3);

  rd_test_menu (rig->window, "File", "Master Clear…", NULL);
  rd_test_answer (rig->window, "Clear");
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
  rd_wait_until (rd_desk_get_game (GTK_APPLICATION (application), "hp41") == NULL);

  again = rd_rig_launch ();
  rd_assert_shows (again, "42.0000");
  g_assert_cmpuint (rd_hp41_calculator_get_n_lines (again->calculator), ==, 2);
  rd_test_keys ("ctrl+w");
  rd_wait_until (rd_desk_get_game (GTK_APPLICATION (application), "hp41") == NULL);
}

static void
test_copy_and_paste_a_number (void)
{
  g_autoptr (RdRig) rig = rd_rig_new (NULL);

  rd_test_keys ("1 2 3 4 period 5 Return");
  rd_test_menu (rig->window, "Edit", "Copy Display", NULL);
  rd_assert_clipboard ("1,234.5000");
  rd_test_keys ("ctrl+c");
  rd_assert_clipboard ("1234.5");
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

  rd_test_paste ("01 LBL \"SQ\" 02 X^2 03 END");
  rd_wait_until (strstr (rig->announced->str, "Loaded 3 steps from Clipboard.") != NULL);
  rd_test_keys ("9 F7");
  rd_assert_shows (rig, "81.0000");
}

static void
test_paste_a_game_code (void)
{
  g_autoptr (RdRig) rig = rd_rig_new (NULL);

  rd_test_keys ("F5");
  rd_test_paste ("puzzle:1 0 3/4 2 8/7 6 5");
  rd_wait_until (rd_desk_get_game (GTK_APPLICATION (g_application_get_default ()), "puzzle"));
  rd_assert_shows (rig, "");
}

static void
test_watching_leaves_the_workbench (void)
{
  g_autoptr (RdRig) rig = rd_rig_new ("\"HELLO\"\nAVIEW\n");

  rd_test_keys ("F7 F4 h");
  rd_test_paste ("zot:0.35455565@2:A8 A8 D");
  rd_test_click_button (rig->window, "Watch");
  rd_wait_until (rd_test_is_watching (rig->window));
  rd_test_keys ("End Escape");
  rd_wait_until (!rd_test_is_watching (rig->window));

  rd_test_keys ("ctrl+z ctrl+shift+c");
  rd_assert_clipboard ("01 \"HELLO\"\n02 AVIEW\n03 END\n");
  g_action_group_activate_action (G_ACTION_GROUP (rig->window), "copy-tape", NULL);
  rd_assert_clipboard ("HELLO\n");
}

static void
test_paste_refusals (void)
{
  g_autoptr (RdRig) rig = rd_rig_new (NULL);
  g_autofree char *before = rd_saveable_to_text (RD_SAVEABLE (rig->calculator));
  g_autofree char *after = NULL;

  rd_test_paste ("01 LBL \"A1\"\n02 <b>&\n03 END\n");
  rd_wait_until (rd_test_shows (rig->window, "Clipboard:2: "));
  rd_test_paste ("1E100");
  rd_wait_until (rd_test_shows (rig->window, "1E100 is too large"));
  gtk_clipboard_clear (gtk_clipboard_get (GDK_SELECTION_CLIPBOARD));
  rd_test_keys ("ctrl+v");
  rd_wait_until (rd_test_shows (rig->window, "no text to paste"));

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

  g_string_truncate (rig->shown, 0);
  rd_test_menu (rig->window, "Game", "Same Maze Again", NULL);
  rd_wait_until (strstr (rig->shown->str, "POS 34.") != NULL);

  rd_test_menu (rig->window, "Game", "Best Games", NULL);
  rd_test_answer (rig->window, "Close");
  rd_test_menu (rig->window, "Game", "New Maze…", NULL);
  rd_test_answer (rig->window, "Cancel");
  rd_test_keys ("ctrl+n");
  rd_test_answer (rig->window, "Cancel");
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
test_model (void)
{
  g_autoptr (RdRig) rig = rd_rig_new ("\"ABC\"\nALENG\n");
  AtkObject *plate = gtk_widget_get_accessible (GTK_WIDGET (rig->faceplate));

  g_assert_cmpstr (atk_object_get_description (plate), ==, "HP-41CX");
  rd_test_menu (rig->window, "Options", "Model", "HP-41CV", NULL);
  rd_test_keys ("F7");
  rd_assert_shows (rig, "NONEXISTENT");
  g_assert_cmpstr (atk_object_get_description (plate), ==, "HP-41CV");
  rd_assert_contains (rd_test_get_text (rig->window), "ALENG belongs to the Extended Functions");
  rd_test_click_button (rig->window, "Switch to the CX");
  rd_test_keys ("F7");
  rd_assert_shows (rig, "3.0000");
}

/* Types @keys into Find Function, and accepts its choice. */
static void
find_function (RdRig *rig, const char *keys)
{
  rd_test_keys ("ctrl+f");
  rd_test_wait_for_dialog (rig->window);
  rd_test_keys (keys);
  rd_test_answer_by_keys (rig->window, "Return");
}

static void
test_find_function (void)
{
  g_autoptr (RdRig) rig = rd_rig_new ("LBL \"TWICE\"\n2\n*\n");

  rd_test_keys ("5");
  find_function (rig, "f a c t o r i a l");
  rd_assert_shows (rig, "120.0000");
  find_function (rig, "t w i c");
  rd_assert_shows (rig, "240.0000");
  rd_test_keys ("F4");
  find_function (rig, "t o n e");
  rd_test_keys ("7");
  rd_assert_shows (rig, "01 TONE 7");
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
  g_test_add_func ("/hp41/menus/paste-a-game-code", test_paste_a_game_code);
  g_test_add_func ("/hp41/menus/watching-leaves-the-workbench", test_watching_leaves_the_workbench);
  g_test_add_func ("/hp41/menus/paste-refusals", test_paste_refusals);
  g_test_add_func ("/hp41/menus/game-menu", test_game_menu);
  g_test_add_func ("/hp41/menus/options", test_options);
  g_test_add_func ("/hp41/menus/model", test_model);
  g_test_add_func ("/hp41/menus/find-function", test_find_function);
  g_test_add_func ("/hp41/menus/help-pages", test_help_pages);
  return rd_test_ui_run ();
}

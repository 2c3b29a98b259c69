/* The menus, the Preferences dialog and gsettings stay in step, on the real dconf. */
#include "rd-preferences.h"
#include "rd-settings.h"
#include "rd-test-ui.h"

typedef struct
{
  const char *game;
  const char *key;
  const char *item;
  const char *check_box;
} Option;

static const Option options[] = {
  { "hp41", "side-pane", "Side Pane", "Show the side pane" },
  { "hp41", "sound", "Sound", "Play tones" },
  { "hp41", "original-speed", "Original Speed", "Run programs at the original speed" },
  { "daleks", "grid", "Grid", "Show the grid" },
  { "daleks", "sound", "Sound", "Play sounds" },
  { "daleks", "probabilistic", "Probabilistic Daleks", "Probabilistic Daleks" },
  { "puzzle", "colour", "Colour by row and column", "Colour by row and column" },
  { "puzzle", "slide-on-hover", "Slide on hover", "Slide on hover" },
};

static char *
run_gsettings (const char *verb, const char *game, const char *key, const char *value)
{
  g_autofree char *schemas = rd_test_build_path ("data");
  g_autofree char *schema = g_strconcat ("org.retrodesk.Retrodesk.", game, NULL);
  const char *argv[] = { "gsettings", "--schemadir", schemas, verb, schema, key, value, NULL };
  char *output = NULL;
  int status;

  g_assert_true (g_spawn_sync (NULL, (char **) argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &output,
                               NULL, &status, NULL));
  g_assert_cmpint (status, ==, 0);
  return g_strchomp (output);
}

static gboolean
gsettings_says (const char *game, const char *key, const char *expected)
{
  g_autofree char *value = run_gsettings ("get", game, key, NULL);

  return g_str_equal (value, expected);
}

static gboolean
menu_says (RdWindow *window, const char *action, gboolean expected)
{
  g_autoptr (GVariant) state = g_action_group_get_action_state (G_ACTION_GROUP (window), action);

  return g_variant_get_boolean (state) == expected;
}

static void
wait_for_all (RdWindow *window, GtkWidget *check_box, const Option *option, gboolean value)
{
  rd_wait_until (gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (check_box)) == value);
  rd_wait_until (menu_says (window, option->key, value));
  rd_wait_until (gsettings_says (option->game, option->key, value ? "true" : "false"));
}

/* Opens the dialog, and moves it off the window's menus. */
static GtkWindow *
open_preferences (RdWindow *window)
{
  rd_test_menu (window, "Desk", "Preferences", NULL);

  GtkWindow *dialog = rd_test_wait_for_dialog (window);
  int x = 0;
  int y = 0;

  g_assert_true (RD_IS_PREFERENCES (dialog));
  gtk_window_move (dialog, 1000, 700);
  rd_wait_until ((gtk_window_get_position (dialog, &x, &y), x == 1000));
  return dialog;
}

static void
test_in_step (gconstpointer data)
{
  const Option *option = data;
  RdWindow *window = rd_test_open (option->game);
  const gboolean first = menu_says (window, option->key, TRUE);
  GtkWindow *dialog = open_preferences (window);
  GtkWidget *check_box = rd_test_find (dialog, GTK_TYPE_CHECK_BUTTON, option->check_box);

  rd_test_click (check_box);
  wait_for_all (window, check_box, option, !first);
  rd_test_focus (GTK_WINDOW (window));
  rd_test_menu (window, "Options", option->item, NULL);
  wait_for_all (window, check_box, option, first);
  g_free (run_gsettings ("set", option->game, option->key, first ? "false" : "true"));
  wait_for_all (window, check_box, option, !first);
  rd_test_reset ();
}

static void
turn_to (GtkWindow *dialog, const char *tab)
{
  rd_test_click (rd_test_find (dialog, GTK_TYPE_LABEL, tab));
}

static GtkWidget *
find_randomness (GtkWindow *dialog)
{
  return gtk_label_get_mnemonic_widget (
      GTK_LABEL (rd_test_find (dialog, GTK_TYPE_LABEL, "Randomness (degrees)")));
}

static void
test_numbers (void)
{
  GtkWindow *dialog = open_preferences (rd_test_open ("puzzle"));

  turn_to (dialog, "HP-41");
  rd_test_keys ("alt+m ctrl+a 2 5 0 Tab");
  turn_to (dialog, "Daleks");
  rd_test_keys ("alt+r ctrl+a 9 9 Tab");

  GtkWidget *randomness = find_randomness (dialog);

  rd_wait_until (gsettings_says ("hp41", "message-time", "250"));
  rd_wait_until (gsettings_says ("daleks", "randomness", "45"));
  g_free (run_gsettings ("set", "daleks", "randomness", "7"));
  rd_wait_until (gtk_spin_button_get_value_as_int (GTK_SPIN_BUTTON (randomness)) == 7);
  rd_test_reset ();
}

/* A screen reader that hears of a selection first says "600 selected", and nothing else. */
static void
test_numbers_are_named (void)
{
  GtkWindow *dialog = open_preferences (rd_test_open ("hp41"));

  rd_test_keys ("Tab Tab Tab Tab");

  GtkWidget *number = gtk_window_get_focus (dialog);
  g_autoptr (GList) labels = gtk_widget_list_mnemonic_labels (number);

  g_assert_false (gtk_editable_get_selection_bounds (GTK_EDITABLE (number), NULL, NULL));
  rd_assert_contains (gtk_label_get_text (labels->data), "milliseconds");
  rd_test_reset ();
}

static void
test_choices (void)
{
  GtkWindow *dialog = open_preferences (rd_test_open ("hp41"));
  GtkWidget *cx = rd_test_find (dialog, GTK_TYPE_RADIO_BUTTON, "CX");

  rd_test_keys ("alt+a space");
  rd_wait_until (gsettings_says ("hp41", "model", "'cv'"));
  g_free (run_gsettings ("set", "hp41", "model", "cx"));
  rd_wait_until (gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (cx)));
  rd_test_reset ();
}

static void
test_buttons_are_clear_of_the_edge (void)
{
  GtkWidget *dialog = GTK_WIDGET (open_preferences (rd_test_open ("hp41")));
  GtkWidget *close = rd_test_find (dialog, GTK_TYPE_BUTTON, "Close");
  int right;
  int bottom;

  gtk_widget_translate_coordinates (close, dialog, gtk_widget_get_allocated_width (close),
                                    gtk_widget_get_allocated_height (close), &right, &bottom);
  g_assert_cmpint (gtk_widget_get_allocated_width (dialog) - right, >=, 6);
  g_assert_cmpint (gtk_widget_get_allocated_height (dialog) - bottom, >=, 6);
  rd_test_reset ();
}

static void
test_locked_during_a_game (void)
{
  GtkWindow *dialog = open_preferences (rd_test_open ("puzzle"));

  turn_to (dialog, "Daleks");

  GtkWidget *mode = rd_test_find (dialog, GTK_TYPE_CHECK_BUTTON, "Probabilistic Daleks");
  GtkWidget *randomness = find_randomness (dialog);

  rd_test_open ("daleks");
  g_assert_true (gtk_widget_is_sensitive (mode));
  rd_test_keys ("s");
  g_assert_false (gtk_widget_is_sensitive (mode) || gtk_widget_is_sensitive (randomness));
  rd_assert_contains (rd_test_get_text (dialog), "How the Daleks move can’t change");

  /* The game is still in progress when its window comes back. */
  rd_test_keys ("alt+q");
  rd_wait_until (rd_desk_get_game (GTK_APPLICATION (g_application_get_default ()), "daleks") ==
                 NULL);
  rd_test_open ("daleks");
  g_assert_false (gtk_widget_is_sensitive (mode));
  rd_test_keys ("alt+n");
  rd_wait_until (gtk_widget_is_sensitive (mode) && gtk_widget_is_sensitive (randomness));
  rd_test_reset ();
}

static void
test_about_and_help_buttons (void)
{
  RdWindow *window = rd_test_open ("daleks");
  GtkWindow *dialog;

  rd_test_menu (window, "Desk", "About", NULL);
  dialog = rd_test_wait_for_dialog (window);
  rd_assert_contains (rd_test_get_text (dialog), "unconnected with HP");
  rd_test_answer_by_keys (window, "Escape");

  rd_test_click (rd_test_find (open_preferences (window), GTK_TYPE_BUTTON, "Help"));
  g_assert_cmpstr (rd_test_get_help_page (), ==, "preferences");
  rd_test_reset ();
}

/* An action changes in the turn in which its window ends, as can happen on quitting. A critical is
 * fatal. */
static void
test_change_just_after_closing (void)
{
  g_autoptr (GSettings) settings = rd_settings_new ("daleks");
  RdWindow *window = rd_test_open ("daleks");
  g_autoptr (GAction) action =
      g_object_ref (g_action_map_lookup_action (G_ACTION_MAP (window), "copy-code"));

  gtk_widget_destroy (GTK_WIDGET (window));
  g_simple_action_set_enabled (G_SIMPLE_ACTION (action), FALSE);
  g_settings_set_boolean (settings, "grid", FALSE);
  rd_wait_until (gsettings_says ("daleks", "grid", "false"));
  rd_test_reset ();
}

int
main (int argc, char **argv)
{
  g_setenv ("GSETTINGS_BACKEND", "dconf", TRUE);
  rd_test_ui_init (&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS (options); i++)
    {
      g_autofree char *name =
          g_strjoin ("/", "/preferences/in-step", options[i].game, options[i].key, NULL);

      g_test_add_data_func (name, &options[i], test_in_step);
    }
  g_test_add_func ("/preferences/numbers", test_numbers);
  g_test_add_func ("/preferences/numbers-are-named", test_numbers_are_named);
  g_test_add_func ("/preferences/choices", test_choices);
  g_test_add_func ("/preferences/margins", test_buttons_are_clear_of_the_edge);
  g_test_add_func ("/preferences/locked-during-a-game", test_locked_during_a_game);
  g_test_add_func ("/preferences/about-and-help-buttons", test_about_and_help_buttons);
  g_test_add_func ("/preferences/change-just-after-closing", test_change_just_after_closing);
  return rd_test_ui_run ();
}

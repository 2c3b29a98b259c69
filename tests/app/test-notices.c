/* Each window tells of trouble with its saved files, and goes on. */
#include "rd-test-ui.h"

#include <glib/gstdio.h>

static const struct Kind
{
  const char *name;
  const char *game;
} kinds[] = {
  { "calculator", "hp41" },       { "zot", "hp41" },
  { "zot-best-games", "hp41" },   { "daleks", "daleks" },
  { "daleks-scores", "daleks" },  { "puzzle", "puzzle" },
  { "puzzle-records", "puzzle" },
};

static void
write_file (const char *path, const char *text)
{
  g_autofree char *folder = g_path_get_dirname (path);

  g_assert_cmpint (g_mkdir_with_parents (folder, 0700), ==, 0);
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
}

static void
test_cut_file (gconstpointer data)
{
  const struct Kind *kind = data;
  g_autofree char *frozen = g_strdup_printf ("tests/saved/v1/%s.txt", kind->name);
  g_autofree char *text = rd_test_read_source (frozen);
  g_autofree char *path = rd_test_get_saved_path (kind->name);
  g_autofree char *aside = g_strconcat (path, ".damaged-1", NULL);
  g_autofree char *kept = NULL;

  write_file (path, text);
  g_assert_null (rd_test_find (rd_test_open (kind->game), GTK_TYPE_INFO_BAR, NULL));
  rd_test_reset ();

  text[strlen (text) / 2] = '\0';
  write_file (path, text);

  RdWindow *window = rd_test_open (kind->game);

  rd_assert_contains (rd_test_get_text (window), "cut short or garbled. It has been set aside");
  gtk_widget_destroy (GTK_WIDGET (window));
  g_assert_true (g_file_get_contents (aside, &kept, NULL, NULL));
  g_assert_cmpstr (kept, ==, text);
  rd_test_reset ();
}

/* With a file in the folder's place, not even root can save. */
static void
set_folder_blocked (gboolean blocked)
{
  g_autofree char *folder = rd_get_data_folder ();
  g_autofree char *parked = g_strconcat (folder, ".parked", NULL);

  if (blocked)
    {
      g_assert_cmpint (g_rename (folder, parked), ==, 0);
      write_file (folder, "in the way");
    }
  else
    {
      g_assert_cmpint (g_remove (folder), ==, 0);
      g_assert_cmpint (g_rename (parked, folder), ==, 0);
    }
}

static void
test_cannot_save (void)
{
  set_folder_blocked (TRUE);

  RdWindow *window = rd_test_open ("daleks");

  rd_test_keys ("s");
  rd_wait_until (rd_test_shows (window, "can’t save"));
  /* Quitting tries to save first. That fails too, but is not told again. */
  rd_test_keys ("Escape alt+n ctrl+q");
  rd_test_answer (window, "Cancel");
  g_assert_null (rd_test_find (window, GTK_TYPE_INFO_BAR, NULL));
  rd_assert_contains (rd_test_get_text (window), "Screwdriver: ready");
  set_folder_blocked (FALSE);
  rd_test_reset ();

  /* A second spell is told too, and its notice goes when it ends. */
  window = rd_test_open ("daleks");
  set_folder_blocked (TRUE);
  rd_test_keys ("s");
  rd_wait_until (rd_test_shows (window, "can’t save"));
  set_folder_blocked (FALSE);
  rd_wait_until (!rd_test_shows (window, "can’t save"));
  rd_test_reset ();
}

static guint
count_windows (void)
{
  return g_list_length (
      gtk_application_get_windows (GTK_APPLICATION (g_application_get_default ())));
}

static void
test_quitting_unsaved_asks (void)
{
  set_folder_blocked (TRUE);
  rd_test_open ("puzzle");
  rd_test_open ("daleks");
  rd_test_keys ("s ctrl+w");
  rd_wait_until (count_windows () == 1);

  RdWindow *window = rd_test_open ("daleks");

  rd_assert_contains (rd_test_get_text (window), "Screwdriver: used");
  rd_test_keys ("ctrl+q");
  rd_test_answer (window, "Cancel");
  gtk_widget_destroy (GTK_WIDGET (window));

  window = rd_test_open ("puzzle");
  rd_test_keys ("ctrl+w");
  rd_test_click_button (rd_test_wait_for_dialog (window), "Quit");
  rd_wait_until (count_windows () == 0);
  set_folder_blocked (FALSE);
  rd_test_reset ();
}

static void
test_first_launch_names_the_games_once (void)
{
  RdWindow *window = rd_test_open ("puzzle");

  g_application_activate (g_application_get_default ());
  rd_wait_until (rd_test_shows (window, "three games"));
  rd_test_focus (GTK_WINDOW (window));
  rd_test_click (rd_test_find (window, GTK_TYPE_BUTTON, "Daleks"));
  g_assert_nonnull (rd_desk_get_game (GTK_APPLICATION (g_application_get_default ()), "daleks"));
  g_application_activate (g_application_get_default ());
  g_assert_null (rd_test_find (window, GTK_TYPE_INFO_BAR, NULL));
  g_assert_null (rd_test_find (rd_test_open ("daleks"), GTK_TYPE_INFO_BAR, NULL));
  rd_test_reset ();
}

static void
test_welcome_gives_way_to_play (void)
{
  RdWindow *window = rd_test_open ("daleks");

  g_application_activate (g_application_get_default ());
  rd_wait_until (rd_test_shows (window, "three games"));
  rd_test_keys ("s");
  g_assert_null (rd_test_find (window, GTK_TYPE_INFO_BAR, NULL));
  rd_test_reset ();
}

int
main (int argc, char **argv)
{
  rd_test_ui_init (&argc, &argv);
  g_test_add_func ("/notices/cannot-save", test_cannot_save);
  g_test_add_func ("/notices/quitting-unsaved-asks", test_quitting_unsaved_asks);
  g_test_add_func ("/notices/first-launch", test_first_launch_names_the_games_once);
  g_test_add_func ("/notices/welcome-gives-way", test_welcome_gives_way_to_play);
  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    {
      g_autofree char *name = g_strconcat ("/notices/cut-file/", kinds[i].name, NULL);

      g_test_add_data_func (name, &kinds[i], test_cut_file);
    }
  return rd_test_ui_run ();
}

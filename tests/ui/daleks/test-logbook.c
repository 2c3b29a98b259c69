/* The ways from the Daleks window to the Logbook, and to watching. */
#include "rd-daleks-test-ui.h"

static void
die (RdDaleksDesk *desk)
{
  rd_daleks_desk_doom (desk);
  rd_test_keys ("t");
  rd_test_click_button (rd_daleks_desk_wait_for (desk, "New High Score"), "OK");
  rd_test_click_button (rd_daleks_desk_wait_for (desk, "High Scores"), "Close");
  rd_test_return_to (desk->window);
}

static void
test_watch_at_the_end (RdDaleksDesk *desk)
{
  die (desk);

  const RdDaleksState end = *desk->state;
  const int height = gtk_widget_get_allocated_height (GTK_WIDGET (desk->view));

  rd_test_click_button (desk->window, "Watch");
  g_assert_cmpint (rd_game_get_result (rd_test_get_game (desk->window)).outcome, ==,
                   RD_OUTCOME_PLAYING);
  rd_assert_contains (rd_test_get_text (desk->window), "Watching\n");
  g_assert_null (rd_test_find (desk->window, GTK_TYPE_BUTTON, "Teleport"));
  g_assert_cmpint (gtk_widget_get_allocated_height (GTK_WIDGET (desk->view)), ==, height);

  rd_test_keys ("End Left Right");
  rd_daleks_desk_rest (desk);
  g_assert_cmpint (rd_game_get_result (rd_test_get_game (desk->window)).outcome, ==,
                   RD_OUTCOME_LOST);
  rd_test_click_button (desk->window, "Stop watching");
  rd_daleks_desk_rest (desk);
  rd_daleks_desk_assert_played (desk, end, "");
  g_assert_null (rd_test_find_dialog (desk->window));
  g_assert_cmpuint (rd_score_table_get_count (desk->scores), ==, 1);
  g_assert_nonnull (rd_test_find (desk->window, GTK_TYPE_BUTTON, "New Game"));
}

static void
test_bring_it_back (RdDaleksDesk *desk)
{
  const RdDaleksState start = *desk->state;
  const int height = gtk_widget_get_allocated_height (GTK_WIDGET (desk->view));
  GtkWidget *button = NULL;

  g_assert_null (rd_test_find (desk->window, GTK_TYPE_BUTTON, "Bring It Back"));
  rd_test_keys ("1 1 alt+n");
  rd_wait_until ((button = rd_test_find (desk->window, GTK_TYPE_BUTTON, "Bring It Back")) != NULL);
  rd_test_settle ();
  g_assert_cmpint (gtk_widget_get_allocated_height (GTK_WIDGET (desk->view)), ==, height);
  rd_test_click (button);
  rd_daleks_desk_assert_played (desk, start, "11");
  g_assert_false (rd_test_is_practice (desk->window));
  g_assert_false (gtk_widget_get_mapped (button));
}

static void
test_today_and_its_code (RdDaleksDesk *desk)
{
  const guint32 today = rd_logbook_get_today (rd_test_get_logbook (desk->window));
  g_autofree char *expected = g_strdup_printf ("daleks:%u:s", today);

  rd_test_menu (desk->window, "File", "Today’s Game", NULL);
  g_assert_cmpuint (desk->state->number, ==, today);
  g_assert_false (rd_test_is_practice (desk->window));
  rd_test_keys ("s ctrl+c");

  g_autofree char *code = rd_test_read_clipboard ();

  g_assert_cmpstr (code, ==, expected);
}

static void
test_score_leads_to_its_entry (RdDaleksDesk *desk)
{
  GtkApplication *application = gtk_window_get_application (GTK_WINDOW (desk->window));
  GtkWindow *logbook = NULL;

  die (desk);
  rd_test_click_button (desk->window, "High Scores");
  rd_test_click_button (rd_daleks_desk_wait_for (desk, "High Scores"), "Show in Logbook");
  rd_wait_until (!RD_IS_WINDOW (logbook = gtk_application_get_active_window (application)));
  rd_test_focus (logbook);
  rd_test_click_button (logbook, "Watch");
  rd_wait_until (rd_test_is_watching (desk->window));
  g_assert_cmpuint (desk->state->number, ==, 3);
}

int
main (int argc, char **argv)
{
  rd_test_ui_init (&argc, &argv);
  rd_daleks_desk_add_test ("/daleks/logbook/watch-at-the-end", test_watch_at_the_end);
  rd_daleks_desk_add_test ("/daleks/logbook/bring-it-back", test_bring_it_back);
  rd_daleks_desk_add_test ("/daleks/logbook/today-and-its-code", test_today_and_its_code);
  rd_daleks_desk_add_test ("/daleks/logbook/score-leads-to-its-entry",
                           test_score_leads_to_its_entry);
  return rd_test_ui_run ();
}

/* The ways from the Daleks window to the Logbook, and to watching. */
#include "rd-daleks-status.h"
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

/* A maximised window can't grow, so the notice floats over the right of the status bar. */
static void
test_challenge_leaves_the_par (RdDaleksDesk *desk)
{
  GtkWidget *window = GTK_WIDGET (desk->window);
  g_autoptr (GPtrArray) widgets = g_ptr_array_new ();

  gtk_window_maximize (GTK_WINDOW (window));
  rd_wait_until (gtk_widget_get_allocated_width (window) == 1920);
  rd_test_paste ("daleks:2000:1125114784333t");
  rd_test_click_button (window, "Play It First");
  rd_daleks_test_play (desk->game, "1125114784333t");
  rd_wait_until (rd_test_shows (window, "Par: ") && rd_test_shows (window, "Theirs: 7"));
  gtk_container_check_resize (GTK_CONTAINER (window));

  const GdkRectangle notice = rd_test_locate (rd_test_find (window, GTK_TYPE_INFO_BAR, NULL));

  rd_test_list_mapped (rd_test_find (window, RD_TYPE_DALEKS_STATUS, NULL), widgets);
  for (guint i = 0; i < widgets->len; i++)
    if (GTK_IS_LABEL (widgets->pdata[i]))
      {
        int width;

        pango_layout_get_pixel_size (gtk_label_get_layout (widgets->pdata[i]), &width, NULL);
        g_assert_cmpint (rd_test_locate (widgets->pdata[i]).x + width, <, notice.x);
      }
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
  rd_daleks_desk_add_test ("/daleks/logbook/challenge-leaves-the-par",
                           test_challenge_leaves_the_par);
  return rd_test_ui_run ();
}

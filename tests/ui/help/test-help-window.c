#include "rd-dialog.h"
#include "rd-help-view.h"
#include "rd-help-window.h"
#include "rd-test-ui.h"

static RdHelpWindow *help;
static GtkTextView *view;

static void
wait_for_help (void)
{
  GtkApplication *application = GTK_APPLICATION (g_application_get_default ());

  rd_wait_until (RD_IS_HELP_WINDOW (gtk_application_get_active_window (application)));
  help = RD_HELP_WINDOW (gtk_application_get_active_window (application));
  rd_test_focus (GTK_WINDOW (help));
  view = GTK_TEXT_VIEW (rd_test_find (help, RD_TYPE_HELP_VIEW, NULL));
}

static void
open_help (const char *place)
{
  rd_test_reset ();
  rd_show_help (place);
  wait_for_help ();
}

static void
assert_page (const char *name)
{
  g_autoptr (RdHelpManual) manual = rd_help_manual_new (g_get_language_names ());
  g_autofree char *title =
      g_strconcat ("Help: ", rd_help_manual_get_page (manual, name)->title, NULL);

  g_assert_cmpstr (gtk_window_get_title (GTK_WINDOW (help)), ==, title);
}

/* Where the first @text of the page is in the view, which may be above or below it. */
static GdkRectangle
locate (const char *text)
{
  GtkTextIter start;
  GdkRectangle area;

  gtk_text_buffer_get_start_iter (gtk_text_view_get_buffer (view), &start);
  g_assert_true (gtk_text_iter_forward_search (&start, text, 0, &start, NULL, NULL));
  gtk_text_view_get_iter_location (view, &start, &area);
  gtk_text_view_buffer_to_window_coords (view, GTK_TEXT_WINDOW_WIDGET, area.x, area.y, &area.x,
                                         &area.y);
  return area;
}

static gboolean
is_showing (const char *text)
{
  const int y = locate (text).y;

  return y >= 0 && y < gtk_widget_get_allocated_height (GTK_WIDGET (view));
}

static void
test_f1_chooses_the_page (void)
{
  static const char *const games[][3] = {
    { "daleks", "daleks", "daleks-keys" },
    { "puzzle", "puzzle", "puzzle-keys" },
    { "hp41", "zot-playing", "calculator-keys" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (games); i++)
    {
      rd_test_reset ();
      rd_test_open (games[i][0]);
      rd_test_keys ("F1");
      wait_for_help ();
      assert_page (games[i][1]);
      rd_test_menu (rd_test_open (games[i][0]), "Help", "Keys", NULL);
      assert_page (games[i][2]);
      rd_test_menu (rd_test_open (games[i][0]), "Help", "Contents", NULL);
      assert_page ("index");
    }
}

static void
test_search (void)
{
  open_help ("welcome");
  rd_test_command ("xdotool key ctrl+f type 'session BUS'");
  g_assert_nonnull (rd_test_find (help, GTK_TYPE_LIST_BOX_ROW, "Preferences"));
  g_assert_null (rd_test_find (help, GTK_TYPE_LIST_BOX_ROW, "Welcome"));

  rd_test_keys ("Return");
  assert_page ("preferences");
  rd_wait_until (is_showing ("session bus") && !is_showing ("Desk ▸ Preferences"));

  rd_test_command ("xdotool key ctrl+f type '<b>&%%s'");
  rd_assert_contains (rd_test_get_text (help), "No page has those words.");
  rd_test_keys ("Return Escape");
  assert_page ("preferences");
  g_assert_nonnull (rd_test_find (help, GTK_TYPE_LIST_BOX_ROW, "Welcome"));
}

static void
test_links_and_history (void)
{
  open_help ("preferences#daleks");
  rd_wait_until (is_showing ("swerve at random") && !is_showing ("Desk ▸ Preferences"));

  const GdkRectangle link = locate ("swerve at random");

  rd_test_click_at (GTK_WIDGET (view), link.x + 4, link.y + link.height / 2);
  assert_page ("daleks-randomness");
  rd_test_click (rd_test_find (help, GTK_TYPE_LIST_BOX_ROW, "Daleks high scores"));
  assert_page ("daleks-scores");

  rd_test_keys ("alt+Left");
  assert_page ("daleks-randomness");
  rd_test_click (rd_test_find (help, GTK_TYPE_BUTTON, "Back"));
  assert_page ("preferences");
  rd_wait_until (locate ("swerve at random").y == link.y);
  g_assert_false (gtk_widget_is_sensitive (rd_test_find (help, GTK_TYPE_BUTTON, "Back")));

  rd_test_keys ("alt+Right");
  assert_page ("daleks-randomness");
  rd_test_keys ("alt+Home alt+Right");
  assert_page ("index");
}

static void
test_links_by_keyboard (void)
{
  open_help ("index");
  rd_test_keys ("Tab Tab shift+Tab Return");
  assert_page ("welcome");
  rd_show_help ("using-help");
  rd_test_keys ("Tab Tab Tab");
  g_assert_false (gtk_widget_has_focus (GTK_WIDGET (view)));
}

static void
test_links_are_accessible (void)
{
  open_help ("index");

  g_autoptr (AtkObject) link =
      atk_object_ref_accessible_child (gtk_widget_get_accessible (GTK_WIDGET (view)), 0);

  g_assert_cmpint (atk_object_get_role (link), ==, ATK_ROLE_LINK);
  g_assert_cmpstr (atk_object_get_name (link), ==, "Welcome");
  g_assert_true (atk_action_do_action (ATK_ACTION (link), 0));
  assert_page ("welcome");
}

static gboolean
count_event (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer count)
{
  (*(guint *) count)++;
  return TRUE;
}

static void
test_a_page_is_few_events (void)
{
  static const char *const signals[] = { "text-caret-moved", "text-changed", "children-changed" };
  guint count = 0;
  gulong hooks[G_N_ELEMENTS (signals)];

  open_help ("index");

  AtkObject *page = gtk_widget_get_accessible (GTK_WIDGET (view));

  for (gsize i = 0; i < G_N_ELEMENTS (signals); i++)
    hooks[i] = g_signal_add_emission_hook (g_signal_lookup (signals[i], G_OBJECT_TYPE (page)), 0,
                                           count_event, &count, NULL);
  rd_show_help ("calculator-functions");
  rd_show_help ("index");
  rd_test_settle ();
  for (gsize i = 0; i < G_N_ELEMENTS (signals); i++)
    g_signal_remove_emission_hook (g_signal_lookup (signals[i], G_OBJECT_TYPE (page)), hooks[i]);
  g_assert_cmpuint (count, >, 0);
  g_assert_cmpuint (count, <, 20);
}

static void
assert_caret_line (const char *words)
{
  AtkText *page = ATK_TEXT (gtk_widget_get_accessible (GTK_WIDGET (view)));
  const int caret = atk_text_get_caret_offset (page);
  g_autofree char *ahead = atk_text_get_text (page, caret, -1);

  ahead[strcspn (ahead, "\n")] = '\0';
  rd_assert_contains (ahead, words);
}

static void
test_arrows_read_and_scroll (void)
{
  open_help ("index");
  assert_caret_line ("Contents");
  rd_test_keys ("Down Down");
  assert_caret_line ("Welcome");
  rd_wait_until (!is_showing ("Contents") && is_showing ("Welcome"));
  rd_test_keys ("Up Up");
  assert_caret_line ("Contents");
  rd_wait_until (is_showing ("Contents"));
}

static void
test_search_opens_the_heading (void)
{
  open_help ("index");
  rd_test_command ("xdotool key ctrl+f type 'how to solve'");
  rd_test_keys ("Return");
  assert_page ("puzzle-tutor");
  assert_caret_line ("How to solve any");
}

static void
test_zoom (void)
{
  open_help ("using-help");

  const int usual = locate ("Its list").height;

  rd_test_keys ("ctrl+plus ctrl+plus ctrl+plus ctrl+plus");
  rd_wait_until (locate ("Its list").height > usual);
  rd_test_keys ("ctrl+0");
  rd_wait_until (locate ("Its list").height == usual);
  rd_test_keys ("ctrl+minus ctrl+minus ctrl+minus");
  rd_wait_until (locate ("Its list").height < usual);
}

static void
test_every_page_fits (void)
{
  g_autoptr (RdHelpManual) manual = rd_help_manual_new (g_get_language_names ());
  g_autoptr (GArray) entries = rd_help_manual_list (manual);

  open_help ("no-such-page");
  assert_page ("index");
  for (guint i = 0; i < entries->len; i++)
    {
      GtkAdjustment *across = gtk_scrollable_get_hadjustment (GTK_SCROLLABLE (view));
      const RdHelpPage *page = g_array_index (entries, RdHelpEntry, i).page;

      rd_show_help (page->name);
      rd_test_settle ();
      g_assert_true (is_showing (page->title));
      g_assert_cmpfloat (gtk_adjustment_get_upper (across), <=,
                         gtk_adjustment_get_page_size (across));
    }
}

static gboolean
is_row_showing (const char *title)
{
  GtkWidget *row = rd_test_find (help, GTK_TYPE_LIST_BOX_ROW, title);
  GtkWidget *pane = gtk_widget_get_ancestor (row, GTK_TYPE_SCROLLED_WINDOW);
  int y;

  return gtk_widget_translate_coordinates (row, pane, 0, 0, NULL, &y) && y >= 0 &&
         y + gtk_widget_get_allocated_height (row) <= gtk_widget_get_allocated_height (pane);
}

static void
test_list_follows_the_page (void)
{
  open_help ("credits");
  rd_wait_until (is_row_showing ("Credits") && !is_row_showing ("Welcome"));
  rd_show_help ("welcome");
  rd_wait_until (is_row_showing ("Welcome"));
  rd_test_keys ("alt+Left");
  rd_wait_until (is_row_showing ("Credits"));
  rd_test_keys ("ctrl+f e Escape");
  rd_wait_until (is_row_showing ("Credits"));
}

static void
test_home_and_end (void)
{
  open_help ("index");

  GtkAdjustment *scroll = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (view));

  rd_test_click (rd_test_find (help, GTK_TYPE_LIST_BOX_ROW, "Welcome"));
  rd_test_keys ("End");
  rd_wait_until (gtk_adjustment_get_value (scroll) > 0 &&
                 gtk_adjustment_get_value (scroll) + gtk_adjustment_get_page_size (scroll) >=
                     gtk_adjustment_get_upper (scroll));
  rd_test_keys ("Home");
  rd_wait_until (gtk_adjustment_get_value (scroll) == 0);
}

static void
test_american_spelling (void)
{
  open_help ("index");
  rd_test_command ("xdotool key ctrl+f type 'Color'");
  g_assert_nonnull (rd_test_find (help, GTK_TYPE_LIST_BOX_ROW, "Preferences"));
  g_assert_null (rd_test_find (help, GTK_TYPE_LIST_BOX_ROW, "Credits"));
}

static void
test_narrow (void)
{
  open_help ("welcome");
  gtk_window_resize (GTK_WINDOW (help), 420, 600);
  rd_wait_until (rd_test_find (help, GTK_TYPE_LIST_BOX, NULL) == NULL);
  rd_test_click (rd_test_find (help, GTK_TYPE_TOGGLE_BUTTON, "Pages"));
  rd_test_click (rd_test_find (help, GTK_TYPE_LIST_BOX_ROW, "Using help"));
  assert_page ("using-help");
  g_assert_null (rd_test_find (help, GTK_TYPE_LIST_BOX, NULL));

  rd_test_command ("xdotool key ctrl+f type 'session bus'");
  rd_test_keys ("Return");
  assert_page ("preferences");
  g_assert_true (gtk_widget_has_focus (GTK_WIDGET (view)));
  rd_wait_until (is_showing ("session bus"));
}

static void
test_narrow_table_keeps_its_words (void)
{
  g_autofree char *text = NULL;

  open_help ("zot-playing");
  /* The window can be this narrow only once its list of pages has gone. */
  gtk_window_resize (GTK_WINDOW (help), 500, 600);
  rd_wait_until (rd_test_find (help, GTK_TYPE_LIST_BOX, NULL) == NULL);
  rd_test_settle ();
  gtk_window_resize (GTK_WINDOW (help), 500, 600);
  rd_wait_until (gtk_widget_get_allocated_width (GTK_WIDGET (view)) <= 500);
  rd_test_settle ();
  g_object_get (gtk_text_view_get_buffer (view), "text", &text, NULL);
  /* Only a table's row has tabs. */
  g_assert_nonnull (strstr (text, "\tneighbouring"));
}

static void
test_desk_keys (void)
{
  RdApplication *application = RD_APPLICATION (g_application_get_default ());

  open_help ("index");
  g_assert_nonnull (gtk_window_get_icon (GTK_WINDOW (help)));
  rd_test_keys ("ctrl+3");
  rd_wait_until (rd_desk_get_game (GTK_APPLICATION (application), "puzzle") != NULL);
  rd_test_focus (GTK_WINDOW (rd_desk_get_game (GTK_APPLICATION (application), "puzzle")));
  rd_test_focus (GTK_WINDOW (help));
  rd_test_paste ("daleks:7");
  rd_wait_until (rd_desk_get_game (GTK_APPLICATION (application), "daleks") != NULL);
  rd_test_focus (GTK_WINDOW (rd_desk_get_game (GTK_APPLICATION (application), "daleks")));
  rd_test_focus (GTK_WINDOW (help));
  g_object_add_weak_pointer (G_OBJECT (help), (gpointer *) &help);
  rd_test_keys ("ctrl+w");
  rd_wait_until (help == NULL);
}

int
main (int argc, char **argv)
{
  rd_test_ui_init (&argc, &argv);
  g_test_add_func ("/help/search", test_search);
  g_test_add_func ("/help/links-by-keyboard", test_links_by_keyboard);
  g_test_add_func ("/help/links-are-accessible", test_links_are_accessible);
  g_test_add_func ("/help/a-page-is-few-events", test_a_page_is_few_events);
  g_test_add_func ("/help/arrows-read-and-scroll", test_arrows_read_and_scroll);
  g_test_add_func ("/help/search-opens-the-heading", test_search_opens_the_heading);
  g_test_add_func ("/help/list-follows-the-page", test_list_follows_the_page);
  g_test_add_func ("/help/home-and-end", test_home_and_end);
  g_test_add_func ("/help/american-spelling", test_american_spelling);
  g_test_add_func ("/help/narrow", test_narrow);
  g_test_add_func ("/help/narrow-table-keeps-its-words", test_narrow_table_keeps_its_words);
  g_test_add_func ("/help/desk-keys", test_desk_keys);
  g_test_add_func ("/help/zoom", test_zoom);
  g_test_add_func ("/help/every-page-fits", test_every_page_fits);
  g_test_add_func ("/help/links-and-history", test_links_and_history);
  g_test_add_func ("/help/f1-chooses-the-page", test_f1_chooses_the_page);
  return rd_test_ui_run ();
}

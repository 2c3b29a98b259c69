/* The Logbook in German and with large text, on whatever screen with-desktop has been given. */
#include "rd-logbook-test.h"
#include "rd-logbook-window.h"
#include "rd-test-ui.h"
#include "rd-window-types.h"

static GdkRectangle
get_area (GtkWidget *widget)
{
  GdkRectangle area;

  gtk_widget_get_allocation (widget, &area);
  gtk_widget_translate_coordinates (widget, gtk_widget_get_toplevel (widget), 0, 0, &area.x,
                                    &area.y);
  return area;
}

/* Only the list scrolls sideways, and what is outside a scrolled window is all in sight. */
static void
assert_fits (GtkWindow *window)
{
  g_autoptr (GPtrArray) widgets = g_ptr_array_new ();
  GtkWidget *notice = rd_test_find (window, GTK_TYPE_INFO_BAR, NULL);
  const GdkRectangle covered = get_area (notice);
  GdkRectangle screen;
  GdkRectangle frame;

  gdk_monitor_get_geometry (gdk_display_get_monitor (gdk_display_get_default (), 0), &screen);
  gdk_window_get_frame_extents (gtk_widget_get_window (GTK_WIDGET (window)), &frame);
  g_assert_true (frame.x >= 0 && frame.y >= 0);
  g_assert_cmpint (frame.x + frame.width, <=, screen.width);
  g_assert_cmpint (frame.y + frame.height, <=, screen.height);

  rd_test_list_mapped (GTK_WIDGET (window), widgets);
  for (guint i = 0; i < widgets->len; i++)
    {
      GtkWidget *widget = widgets->pdata[i];

      if (!(GTK_IS_LABEL (widget) || GTK_IS_BUTTON (widget)) ||
          gtk_widget_get_ancestor (widget, GTK_TYPE_TREE_VIEW) != NULL)
        continue;

      const GdkRectangle area = get_area (widget);

      g_assert_cmpint (area.x + area.width, <=, frame.width);
      if (GTK_IS_LABEL (widget))
        g_assert_false (pango_layout_is_ellipsized (gtk_label_get_layout (GTK_LABEL (widget))));
      if (gtk_widget_get_ancestor (widget, GTK_TYPE_SCROLLED_WINDOW) != NULL)
        continue;
      g_assert_cmpint (area.y + area.height, <=, frame.height);
      g_assert_true (gtk_widget_is_ancestor (widget, notice) ||
                     !gdk_rectangle_intersect (&area, &covered, NULL));
    }
}

static void
test_pages (void)
{
  rd_test_set_clock (20270930, 18, 30);
  for (int i = 0; i < RD_N_KINDS; i++)
    rd_test_make_up_games (rd_test_get_folder (), rd_game_kinds[i], 150, 30);

  g_autoptr (RdLogbook) logbook = rd_test_open_logbook ();
  GtkWindow *window = rd_logbook_window_new (GTK_APPLICATION (g_application_get_default ()),
                                             logbook, rd_game_emblems);

  rd_logbook_wait (logbook);
  rd_logbook_window_show_notice (RD_LOGBOOK_WINDOW (window), GTK_MESSAGE_WARNING, "Ein Hinweis");
  for (int i = -1; i < RD_N_KINDS; i++)
    {
      rd_logbook_window_show (RD_LOGBOOK_WINDOW (window), i >= 0 ? rd_game_kinds[i] : NULL, 0);
      gtk_window_present (window);
      rd_test_focus (window);
      rd_test_settle ();
      assert_fits (window);
    }
  g_assert_true (rd_test_shows (window, "Löschen"));
  gtk_widget_destroy (GTK_WIDGET (window));
  g_object_run_dispose (G_OBJECT (logbook));
}

int
main (int argc, char **argv)
{
  rd_test_require_scratch_desktop ();
  rd_test_speak_german (g_get_home_dir ());
  rd_test_ui_init (&argc, &argv);
  g_object_set (gtk_settings_get_default (), "gtk-font-name", "Sans 14", NULL);
  g_test_add_data_func ("/logbook/fit/pages", test_pages, rd_test_in_folder);
  return rd_test_ui_run ();
}

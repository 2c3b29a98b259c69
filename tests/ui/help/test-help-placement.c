/* On a small screen, the help opens beside the window that asked for it. */
#include "rd-help-window.h"
#include "rd-settings.h"
#include "rd-test-ui.h"

static const char *const games[] = { "hp41", "daleks", "puzzle" };

static gboolean
is_beside (GtkWindow *help, RdWindow *game)
{
  const GdkRectangle own = rd_test_locate (help);
  const GdkRectangle other = rd_test_locate (game);
  GdkRectangle both;
  GdkRectangle screen;

  gdk_monitor_get_geometry (gdk_display_get_monitor (gdk_display_get_default (), 0), &screen);
  gdk_rectangle_union (&own, &other, &both);
  return !gdk_rectangle_intersect (&own, &other, NULL) && both.x >= 0 &&
         both.x + both.width <= screen.width && own.y >= 0 && own.y + own.height <= screen.height;
}

static GtkWindow *
press_f1 (void)
{
  GtkApplication *application = GTK_APPLICATION (g_application_get_default ());

  rd_test_keys ("F1");
  rd_wait_until (RD_IS_HELP_WINDOW (gtk_application_get_active_window (application)));

  GtkWindow *help = gtk_application_get_active_window (application);

  rd_test_focus (help);
  return help;
}

static void
test_beside_each_game (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (games); i++)
    {
      rd_test_reset ();

      RdWindow *game = rd_test_open (games[i]);
      GtkWindow *help = press_f1 ();

      rd_wait_until (is_beside (help, game));
      gtk_widget_destroy (GTK_WIDGET (help));
      rd_test_focus (GTK_WINDOW (game));
      help = press_f1 ();
      rd_wait_until (is_beside (help, game));
    }
}

static void
test_makes_way_for_another_game (void)
{
  rd_test_reset ();
  for (gsize i = 0; i < G_N_ELEMENTS (games); i++)
    {
      RdWindow *game = rd_test_open (games[i]);
      GtkWindow *help = press_f1 ();

      rd_wait_until (is_beside (help, game));
    }
}

static void
test_keeps_a_chosen_width (void)
{
  g_autoptr (GSettings) settings = rd_settings_new ("help");
  int width;

  rd_test_reset ();
  g_settings_set (settings, "window-size", "(ii)", 1100, 600);
  rd_test_open ("hp41");
  gtk_window_get_size (press_f1 (), &width, NULL);
  g_assert_cmpint (width, ==, 1100);
}

int
main (int argc, char **argv)
{
  rd_test_ui_init (&argc, &argv);
  g_test_add_func ("/help/beside-each-game", test_beside_each_game);
  g_test_add_func ("/help/makes-way-for-another-game", test_makes_way_for_another_game);
  g_test_add_func ("/help/keeps-a-chosen-width", test_keeps_a_chosen_width);
  return rd_test_ui_run ();
}

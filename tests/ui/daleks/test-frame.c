/* The Presentation Manager frame, gadget by gadget. */
#include "rd-daleks-test-ui.h"
#include "rd-settings.h"

static GtkWidget *
get_title (gpointer window)
{
  return rd_test_find (window, GTK_TYPE_LABEL, gtk_window_get_title (window));
}

static GtkWidget *
get_system_box (gpointer window)
{
  return rd_test_find (window, GTK_TYPE_BUTTON, "System menu");
}

static GtkWidget *
wait_for_system_menu (gpointer window)
{
  const GList *menus = NULL;

  rd_wait_until ((menus = gtk_menu_get_for_attach_widget (get_system_box (window))) != NULL &&
                 gtk_widget_get_mapped (menus->data));
  rd_test_settle ();
  return menus->data;
}

static gboolean
is_closed (void)
{
  return gtk_application_get_windows (GTK_APPLICATION (g_application_get_default ())) == NULL;
}

/* Holds the button down where the pointer is, and nudges it until @field of the window's place has
 * grown: the window manager takes the drag over in its own time. */
static void
drag_until_grown (gpointer window, gsize field)
{
  GdkRectangle place = rd_test_locate (window);
  const int before = G_STRUCT_MEMBER (int, &place, field);

  rd_test_command ("xdotool mousedown 1");
  for (int i = 0; i < 40 && G_STRUCT_MEMBER (int, &place, field) <= before; i++)
    {
      rd_test_command ("xdotool mousemove_relative 5 5");
      place = rd_test_locate (window);
    }
  rd_test_command ("xdotool mouseup 1");
  g_assert_cmpint (G_STRUCT_MEMBER (int, &place, field), >, before);
}

static void
test_title_and_border (RdDaleksDesk *desk)
{
  rd_test_point_at (get_title (desk->window), 200, 8);
  drag_until_grown (desk->window, G_STRUCT_OFFSET (GdkRectangle, x));
  rd_test_point_at (GTK_WIDGET (desk->window), rd_test_locate (desk->window).width - 2, 200);
  drag_until_grown (desk->window, G_STRUCT_OFFSET (GdkRectangle, width));
  g_assert_cmpint (desk->turns, ==, 0);
}

static void
test_boxes (RdDaleksDesk *desk)
{
  GtkWindow *window = GTK_WINDOW (desk->window);
  const int width = rd_test_locate (window).width;

  g_assert_cmpint (gtk_widget_get_allocated_width (get_system_box (window)), ==, 18);
  g_assert_cmpint (gtk_widget_get_allocated_height (get_system_box (window)), ==, 18);
  rd_test_click_button (window, "Maximize");
  rd_wait_until (gtk_window_is_maximized (window) &&
                 gtk_widget_get_allocated_width (GTK_WIDGET (window)) > width);
  rd_test_settle ();
  rd_test_click_button (window, "Restore");
  rd_wait_until (gtk_widget_get_allocated_width (GTK_WIDGET (window)) == width);
  rd_test_settle ();
  rd_test_click_button (window, "Minimize");
  rd_wait_until (gdk_window_get_state (gtk_widget_get_window (GTK_WIDGET (window))) &
                 GDK_WINDOW_STATE_ICONIFIED);
}

static void
test_system_menu (RdDaleksDesk *desk)
{
  GtkWindow *window = GTK_WINDOW (desk->window);

  rd_test_click (get_system_box (window));
  rd_test_click (rd_test_find (wait_for_system_menu (window), GTK_TYPE_MENU_ITEM, "Maximize"));
  rd_wait_until (gtk_window_is_maximized (window));
  rd_test_keys ("alt+F5");
  rd_wait_until (!gtk_window_is_maximized (window));
  rd_test_keys ("alt+space");
  wait_for_system_menu (window);
  rd_test_keys ("c");
  rd_wait_until (is_closed ());
}

static void
test_size_by_keys (RdDaleksDesk *desk)
{
  const int width = rd_test_locate (desk->window).width;

  rd_test_keys ("alt+space");
  wait_for_system_menu (desk->window);
  rd_test_keys ("s");
  rd_test_keys ("Right Right Return");
  rd_wait_until (rd_test_locate (desk->window).width > width);
  g_assert_cmpint (desk->turns, ==, 0);
  rd_test_keys ("Right");
  g_assert_cmpint (desk->turns, ==, 1);
}

static void
test_double_click_maximizes (RdDaleksDesk *desk)
{
  rd_test_point_at (get_title (desk->window), 200, 8);
  rd_test_command ("xdotool click --repeat 2 --delay 80 1");
  rd_wait_until (gtk_window_is_maximized (GTK_WINDOW (desk->window)));
}

static void
test_double_click_closes (RdDaleksDesk *desk)
{
  rd_test_keys ("alt+h");

  GtkWindow *dialog = rd_daleks_desk_wait_for (desk, "High Scores");

  g_assert_null (rd_test_find (dialog, GTK_TYPE_BUTTON, "Maximize"));
  rd_test_point_at (get_system_box (dialog), 9, 9);
  rd_test_command ("xdotool click --repeat 2 --delay 80 1");
  rd_test_return_to (desk->window);
  rd_test_point_at (get_system_box (desk->window), 9, 9);
  rd_test_command ("xdotool click --repeat 2 --delay 80 1");
  rd_wait_until (is_closed ());
}

static gboolean
has_pixel_font (gpointer widget)
{
  const PangoFontDescription *font =
      pango_context_get_font_description (gtk_widget_get_pango_context (widget));

  return g_str_equal (pango_font_description_get_family (font), "Retrodesk PM");
}

static void
test_desktop_frames (RdDaleksDesk *desk)
{
  g_autoptr (GSettings) settings = rd_settings_new (NULL);

  g_assert_true (has_pixel_font (desk->view));
  g_settings_set_boolean (settings, "desktop-frames", TRUE);
  rd_wait_until (get_system_box (desk->window) == NULL && !has_pixel_font (desk->view));
  g_assert_true (gtk_window_get_decorated (GTK_WINDOW (desk->window)));
  g_settings_set_boolean (settings, "desktop-frames", FALSE);
  rd_wait_until (get_system_box (desk->window) != NULL && has_pixel_font (desk->view));
}

static void
test_fits_a_small_screen (RdDaleksDesk *desk)
{
  GtkRequisition least;

  g_assert_true (rd_game_start (RD_GAME (desk->game), "4294967295@45", NULL));
  gtk_widget_get_preferred_size (GTK_WIDGET (desk->window), &least, NULL);
  g_assert_cmpint (least.width, <=, 620);
  g_assert_cmpint (least.height, <=, 440);
  g_assert_nonnull (gtk_window_get_icon (GTK_WINDOW (desk->window)));
}

int
main (int argc, char **argv)
{
  rd_test_ui_init (&argc, &argv);
  rd_daleks_desk_add_test ("/daleks/frame/title-and-border", test_title_and_border);
  rd_daleks_desk_add_test ("/daleks/frame/boxes", test_boxes);
  rd_daleks_desk_add_test ("/daleks/frame/system-menu", test_system_menu);
  rd_daleks_desk_add_test ("/daleks/frame/size-by-keys", test_size_by_keys);
  rd_daleks_desk_add_test ("/daleks/frame/double-click-maximizes", test_double_click_maximizes);
  rd_daleks_desk_add_test ("/daleks/frame/double-click-closes", test_double_click_closes);
  rd_daleks_desk_add_test ("/daleks/frame/desktop-frames", test_desktop_frames);
  rd_daleks_desk_add_test ("/daleks/frame/fits-a-small-screen", test_fits_a_small_screen);
  return rd_test_ui_run ();
}

/* In each game, a notice covers nothing and moves nothing. */
#include "rd-dock.h"
#include "rd-test-ui.h"

#define SCREEN_HEIGHT 1200

static const char *const games[] = { "hp41", "daleks", "puzzle" };

static gboolean
is_content (GtkWidget *widget)
{
  return (GTK_IS_BUTTON (widget) || GTK_IS_MENU_BAR (widget) || GTK_IS_LABEL (widget) ||
          gtk_widget_get_can_focus (widget)) &&
         !GTK_IS_WINDOW (widget) && gtk_widget_get_ancestor (widget, GTK_TYPE_OVERLAY) != NULL &&
         gtk_widget_get_ancestor (widget, GTK_TYPE_INFO_BAR) == NULL;
}

/* Whether all below the title bar is at @places on the screen, and clear of any notice. Empty
 * @places are filled in. */
static gboolean
is_laid_out_as (gpointer window, GString *places)
{
  GtkWidget *notice = rd_test_find (window, GTK_TYPE_INFO_BAR, NULL);
  const GdkRectangle card = notice != NULL ? rd_test_locate (notice) : (GdkRectangle){ 0 };
  g_autoptr (GPtrArray) widgets = g_ptr_array_new ();
  g_autoptr (GString) now = g_string_new (NULL);

  gtk_test_widget_wait_for_draw (window);
  rd_test_list_mapped (window, widgets);
  for (guint i = 0; i < widgets->len; i++)
    if (is_content (widgets->pdata[i]))
      {
        const GdkRectangle at = rd_test_locate (widgets->pdata[i]);

        g_string_append_printf (now, "%d %d %d %d%s\n", at.x, at.y, at.width, at.height,
                                gdk_rectangle_intersect (&at, &card, NULL) ? " covered" : "");
      }
  if (places->len == 0)
    g_string_assign (places, now->str);
  return g_string_equal (places, now);
}

static RdWindow *
open_at (const char *game, gboolean low)
{
  rd_test_reset ();

  RdWindow *window = RD_WINDOW (rd_test_open (game));
  const int y = low ? SCREEN_HEIGHT - rd_test_locate (window).height - 5 : 100;

  gtk_window_move (GTK_WINDOW (window), 100, y);
  rd_wait_until (rd_test_locate (window).y == y);
  rd_test_focus (GTK_WINDOW (window));
  return window;
}

static void
test_nothing_is_covered_or_moved (gconstpointer low)
{
  for (gsize i = 0; i < G_N_ELEMENTS (games); i++)
    {
      RdWindow *window = open_at (games[i], low != NULL);
      const GdkRectangle frame = rd_test_locate (window);
      g_autoptr (GString) places = g_string_new (NULL);

      is_laid_out_as (window, places);
      g_assert_cmpuint (places->len, >, 0);
      rd_window_offer (window, "An offer", "Take It", "win.help");
      rd_wait_until (rd_test_locate (window).height > frame.height);
      rd_wait_until (is_laid_out_as (window, places));

      const int with_one = rd_test_locate (window).height;

      rd_window_show_notice (window, GTK_MESSAGE_WARNING, "A warning\nof two lines");
      rd_wait_until (rd_test_locate (window).height > with_one);
      rd_wait_until (is_laid_out_as (window, places));
      g_assert_cmpint (rd_test_locate (window).y + rd_test_locate (window).height, <=,
                       SCREEN_HEIGHT);

      rd_test_click_button (window, "Close the notice");
      rd_wait_until (rd_test_locate (window).height == frame.height &&
                     rd_test_locate (window).y == frame.y);
      rd_wait_until (is_laid_out_as (window, places));
    }
}

static void
test_room_is_not_remembered (gconstpointer low)
{
  RdWindow *window = open_at ("puzzle", low != NULL);
  const GdkRectangle before = rd_test_locate (window);

  rd_window_show_notice (window, GTK_MESSAGE_INFO, "A notice");
  rd_wait_until (rd_test_locate (window).height > before.height);
  rd_test_focus (GTK_WINDOW (window));
  gtk_widget_destroy (GTK_WIDGET (window));

  const GdkRectangle after = rd_test_locate (rd_test_open ("puzzle"));

  g_assert_cmpint (after.y, ==, before.y);
  g_assert_cmpint (after.height, ==, before.height);
}

static void
note_least_height (GtkWidget *window, int *least)
{
  if (*least == 0 && rd_dock_get_height (GTK_WINDOW (window)) > 0)
    gtk_widget_get_preferred_height (window, least, NULL);
}

/* If the least height rose as well, the window could be left at that, with a smaller board. */
static void
test_window_grows_first (void)
{
  GtkWidget *window = GTK_WIDGET (open_at ("puzzle", FALSE));
  int before;
  int while_asking = 0;

  gtk_widget_get_preferred_height (window, &before, NULL);

  const gulong handler =
      g_signal_connect (window, "check-resize", G_CALLBACK (note_least_height), &while_asking);

  rd_window_show_notice (RD_WINDOW (window), GTK_MESSAGE_INFO, "A notice");
  rd_wait_until (while_asking != 0);
  g_signal_handler_disconnect (window, handler);
  g_assert_cmpint (while_asking, ==, before);
}

static void
test_maximized_board_stays (void)
{
  RdWindow *window = open_at ("puzzle", FALSE);

  gtk_window_maximize (GTK_WINDOW (window));
  rd_wait_until (gtk_widget_get_allocated_height (GTK_WIDGET (window)) == SCREEN_HEIGHT);
  rd_test_focus (GTK_WINDOW (window));

  GtkWidget *tile = rd_test_find (window, GTK_TYPE_BUTTON, "Tile 1");
  const GdkRectangle before = rd_test_locate (tile);

  rd_window_show_notice (window, GTK_MESSAGE_INFO, "A notice");
  rd_test_focus (GTK_WINDOW (window));

  const GdkRectangle after = rd_test_locate (tile);

  g_assert_true (gdk_rectangle_equal (&before, &after));
  /* The board is a square in the middle. */
  g_assert_cmpint (rd_test_locate (rd_test_find (window, GTK_TYPE_INFO_BAR, NULL)).x, >=,
                   (1920 + SCREEN_HEIGHT) / 2);
}

int
main (int argc, char **argv)
{
  rd_test_ui_init (&argc, &argv);
  g_test_add_data_func ("/dock/below", NULL, test_nothing_is_covered_or_moved);
  g_test_add_data_func ("/dock/above", "low", test_nothing_is_covered_or_moved);
  g_test_add_data_func ("/dock/forgotten/below", NULL, test_room_is_not_remembered);
  g_test_add_data_func ("/dock/forgotten/above", "low", test_room_is_not_remembered);
  g_test_add_func ("/dock/window-grows-first", test_window_grows_first);
  g_test_add_func ("/dock/maximized", test_maximized_board_stays);
  return rd_test_ui_run ();
}

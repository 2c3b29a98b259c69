#include "rd-puzzle-test-ui.h"

static int
get_width (gpointer widget)
{
  return gtk_widget_get_allocated_width (widget);
}

static int
get_left (RdPuzzleWindow *window)
{
  int left;

  gdk_window_get_origin (gtk_widget_get_window (GTK_WIDGET (window)), &left, NULL);
  return left;
}

/* The window manager joins in when it is ready, so the pointer moves until it has an effect. */
#define drag_until(widget, step, condition)                                                        \
  G_STMT_START                                                                                     \
  {                                                                                                \
    rd_test_point_at (widget, 8, 8);                                                               \
    rd_test_command ("xdotool mousedown 1");                                                       \
    rd_wait_until ((nudge (step), condition));                                                     \
    rd_test_command ("xdotool mouseup 1");                                                         \
  }                                                                                                \
  G_STMT_END

static void
nudge (int step)
{
  rd_test_command ("xdotool mousemove_relative -- %d %d", step, step);
}

static void
test_arrows (void)
{
  RdPuzzleWindow *window = rd_puzzle_test_open (NULL);
  GtkWidget *left = rd_puzzle_test_get_gadget (window, "Smaller");

  g_assert_cmpstr (gtk_window_get_title (GTK_WINDOW (window)), ==, "Puzzle 4×4");
  g_assert_false (gtk_window_get_decorated (GTK_WINDOW (window)));
  rd_test_click (rd_puzzle_test_get_gadget (window, "Larger"));
  g_assert_cmpint (rd_puzzle_game_get_size (game_of (window)), ==, 5);
  for (int size = 4; size >= RD_PUZZLE_MIN_SIZE; size--)
    {
      rd_test_click (left);
      g_assert_cmpint (rd_puzzle_game_get_size (game_of (window)), ==, size);
      g_assert_false (rd_puzzle_game_is_solved (game_of (window)));
    }

  g_autofree char *position =
      rd_puzzle_position_format (rd_puzzle_game_get_board (game_of (window)));

  rd_test_click (left);
  rd_test_keys ("minus");
  rd_puzzle_test_assert_game (window, position, 0);
  g_assert_null (rd_test_find (window, GTK_TYPE_BUTTON, "Tile 4"));
}

static void
test_ellipsis (void)
{
  RdPuzzleWindow *window = rd_puzzle_test_open (NULL);
  const RdPuzzleBoard *board = rd_puzzle_game_get_board (game_of (window));

  g_action_group_activate_action (G_ACTION_GROUP (window), "scramble", NULL);
  g_assert_true (rd_puzzle_view_is_shuffling (view_of (window)));
  rd_wait_until (!rd_puzzle_view_is_shuffling (view_of (window)));

  g_action_group_activate_action (G_ACTION_GROUP (window), "scramble", NULL);
  rd_puzzle_game_click (game_of (window), board->cells[board->hole ^ 1]);
  g_assert_false (rd_puzzle_view_is_shuffling (view_of (window)));
  g_assert_cmpuint (rd_puzzle_game_get_clicks (game_of (window)), ==, 1);
}

static void
test_growth (void)
{
  RdPuzzleWindow *window = rd_puzzle_test_open (NULL);

  rd_test_keys ("plus plus plus plus plus KP_Add");
  g_autofree char *position =
      rd_puzzle_position_format (rd_puzzle_game_get_board (game_of (window)));

  rd_test_keys ("plus");
  rd_puzzle_test_assert_game (window, position, 0);
  rd_wait_until (get_width (window) > RD_PUZZLE_MAX_SIZE * RD_PUZZLE_MIN_PITCH);
  rd_wait_until (get_width (rd_puzzle_test_get_tile (window, 99)) == RD_PUZZLE_MIN_PITCH);
}

static void
test_size_box (void)
{
  RdPuzzleWindow *window = rd_puzzle_test_open (NULL);
  GtkWidget *sizer = rd_puzzle_test_get_gadget (window, "Resize");

  rd_test_keys ("plus plus plus");
  g_autofree char *position =
      rd_puzzle_position_format (rd_puzzle_game_get_board (game_of (window)));
  GtkWidget *tile = rd_puzzle_test_get_tile (window, 1);

  drag_until (sizer, 15, get_width (tile) > RD_PUZZLE_MIN_PITCH + 15);
  rd_test_settle ();
  drag_until (sizer, -60, get_width (tile) <= RD_PUZZLE_MIN_PITCH);
  rd_test_settle ();
  g_assert_cmpint (get_width (tile), ==, RD_PUZZLE_MIN_PITCH);
  g_assert_cmpint (get_width (view_of (window)) / 7, >=, RD_PUZZLE_MIN_PITCH);
  rd_puzzle_test_assert_game (window, position, 0);
}

/* The window manager takes the arrow keys once it is ready. */
static void
test_size_box_by_keyboard (void)
{
  RdPuzzleWindow *window = rd_puzzle_test_open (RD_PUZZLE_TEST_EXAMPLE);
  int width = get_width (window);

  gtk_widget_grab_focus (rd_puzzle_test_get_gadget (window, "Resize"));
  rd_test_keys ("space");
  rd_wait_until ((rd_test_keys ("Right"), get_width (window) > width));
  rd_test_keys ("Return");
}

static void
test_title_bar (void)
{
  RdPuzzleWindow *window = rd_puzzle_test_open (NULL);
  GtkWidget *title = rd_test_find (window, GTK_TYPE_LABEL, "Puzzle 4×4");
  int left = get_left (window);

  drag_until (title, 10, get_left (window) > left + 30);
}

static void
test_double_click (void)
{
  RdPuzzleWindow *window = rd_puzzle_test_open (NULL);
  GtkWidget *title = rd_test_find (window, GTK_TYPE_LABEL, "Puzzle 4×4");
  int width = get_width (window);

  /* However slow the machine, the two clicks are a pair. */
  g_object_set (gtk_settings_get_default (), "gtk-double-click-time", 60000, NULL);
  rd_test_point_at (title, 8, 8);
  rd_test_command ("xdotool click --repeat 2 1");
  rd_wait_until (gtk_window_is_maximized (GTK_WINDOW (window)) && get_width (window) > width);
  rd_test_settle ();
  rd_test_point_at (title, 8, 8);
  rd_test_command ("xdotool click --repeat 2 1");
  rd_wait_until (get_width (window) == width);
  gtk_settings_reset_property (gtk_settings_get_default (), "gtk-double-click-time");
}

static void
test_smallest_bottom_bar (void)
{
  RdPuzzleWindow *window = rd_puzzle_test_open (RD_PUZZLE_TEST_EXAMPLE);
  GtkLabel *activity = GTK_LABEL (rd_test_find (window, GTK_TYPE_LABEL, "Practice"));
  int width = get_width (window);

  gtk_label_set_text (GTK_LABEL (rd_test_find (window, GTK_TYPE_LABEL, "0 clicks")), "120 clicks");
  gtk_label_set_text (activity, "Preparing 50%");
  gtk_window_resize (GTK_WINDOW (window), 1, 1);
  rd_wait_until (get_width (window) < width);
  rd_test_settle ();
  g_assert_false (pango_layout_is_ellipsized (gtk_label_get_layout (activity)));
}

static void
test_fuller_and_closer (void)
{
  RdPuzzleWindow *window = rd_puzzle_test_open (NULL);
  GtkWidget *fuller = rd_puzzle_test_get_gadget (window, "Full Size");
  int width = get_width (window);

  rd_test_click (fuller);
  rd_wait_until (gtk_window_is_maximized (GTK_WINDOW (window)) && get_width (window) > width);
  rd_test_click (fuller);
  rd_wait_until (get_width (window) == width);

  rd_test_click (rd_puzzle_test_get_gadget (window, "Close"));
  rd_wait_until (
      rd_application_get_game (RD_APPLICATION (g_application_get_default ()), "puzzle") == NULL);
}

int
main (int argc, char **argv)
{
  rd_test_ui_init (&argc, &argv);
  g_test_add_func ("/puzzle/frame/arrows", test_arrows);
  g_test_add_func ("/puzzle/frame/ellipsis", test_ellipsis);
  g_test_add_func ("/puzzle/frame/growth", test_growth);
  g_test_add_func ("/puzzle/frame/size-box", test_size_box);
  g_test_add_func ("/puzzle/frame/size-box-by-keyboard", test_size_box_by_keyboard);
  g_test_add_func ("/puzzle/frame/title-bar", test_title_bar);
  g_test_add_func ("/puzzle/frame/double-click", test_double_click);
  g_test_add_func ("/puzzle/frame/smallest-bottom-bar", test_smallest_bottom_bar);
  g_test_add_func ("/puzzle/frame/fuller-and-closer", test_fuller_and_closer);
  return rd_test_ui_run ();
}

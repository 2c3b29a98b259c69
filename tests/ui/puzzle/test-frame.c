#include "rd-puzzle-test-ui.h"
#include "rd-settings.h"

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
  int least;

  rd_test_keys ("plus plus plus");
  g_autofree char *position =
      rd_puzzle_position_format (rd_puzzle_game_get_board (game_of (window)));
  GtkWidget *tile = rd_puzzle_test_get_tile (window, 1);

  /* The window grows a row at a time, and takes the size box with it. */
  gtk_widget_get_preferred_height (GTK_WIDGET (window), &least, NULL);
  rd_wait_until (gtk_widget_get_allocated_height (GTK_WIDGET (window)) >= least);
  g_assert_cmpint (get_width (tile), ==, RD_PUZZLE_MIN_PITCH);
  drag_until (sizer, 15, get_width (tile) > RD_PUZZLE_MIN_PITCH + 15);
  rd_test_settle ();
  drag_until (sizer, -60, get_width (tile) <= RD_PUZZLE_MIN_PITCH);
  rd_test_settle ();
  g_assert_cmpint (get_width (tile), ==, RD_PUZZLE_MIN_PITCH);
  g_assert_cmpint (get_width (view_of (window)) / 7, >=, RD_PUZZLE_MIN_PITCH);
  rd_puzzle_test_assert_game (window, position, 0);
}

static gboolean
has_class (gpointer widget, const char *name)
{
  return gtk_style_context_has_class (gtk_widget_get_style_context (widget), name);
}

static void
test_size_box_by_keyboard (void)
{
  RdPuzzleWindow *window = rd_puzzle_test_open (RD_PUZZLE_TEST_EXAMPLE);
  int width = get_width (window);

  gtk_widget_grab_focus (rd_puzzle_test_get_gadget (window, "Resize"));
  rd_test_keys ("space");
  rd_wait_until (has_class (window, "resizing"));
  rd_test_keys ("Right Right Right Left");
  rd_wait_until (get_width (window) == width + 32);
  rd_test_keys ("Escape");
  rd_wait_until (get_width (window) == width);
  rd_puzzle_test_assert_game (window, RD_PUZZLE_TEST_EXAMPLE, 0);
  rd_test_keys ("Right");
  g_assert_cmpuint (rd_puzzle_game_get_clicks (game_of (window)), ==, 1);

  /* The watch bar wants the same keys. */
  g_action_group_activate_action (G_ACTION_GROUP (window), "watch", NULL);
  gtk_button_clicked (GTK_BUTTON (rd_puzzle_test_get_gadget (window, "Resize")));
  rd_wait_until (has_class (window, "resizing"));
  rd_test_keys ("Right Return");
  rd_wait_until (get_width (window) == width + 16);
}

static int
get_title_width (RdPuzzleWindow *window)
{
  GtkWidget *title = rd_test_find (window, GTK_TYPE_LABEL, "Puzzle 4×4");
  int width;

  pango_layout_get_pixel_size (gtk_label_get_layout (GTK_LABEL (title)), &width, NULL);
  return width;
}

/* Whether every pixel of @widget is black or white. */
static gboolean
is_monochrome (gpointer widget, int scale)
{
  const int width = scale * get_width (widget);
  const int height = scale * gtk_widget_get_allocated_height (widget);
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, width, height);
  gboolean pure = TRUE;

  cairo_surface_set_device_scale (surface, scale, scale);
  cairo_t *cr = cairo_create (surface);

  gtk_widget_draw (widget, cr);
  cairo_destroy (cr);
  cairo_surface_flush (surface);
  for (int i = 0; i < 4 * width * height; i += 4)
    pure &= (guint8) (cairo_image_surface_get_data (surface)[i + 1] + 1) <= 1;
  cairo_surface_destroy (surface);
  return pure;
}

static void
test_pixel_font (void)
{
  /* Pango has looked at the fonts before the Puzzle's are added. */
  rd_test_open ("hp41");
  RdPuzzleWindow *window = rd_puzzle_test_open (NULL);
  GtkWidget *closer = rd_puzzle_test_get_gadget (window, "Close");

  g_assert_cmpint (get_title_width (window), ==, 80);
  g_assert_true (is_monochrome (window, 1));
  g_assert_true (is_monochrome (window, 2));

  g_object_set (gtk_settings_get_default (), "gtk-font-name", "Sans 15", NULL);
  rd_wait_until (get_title_width (window) == 160 && get_width (closer) == 36);
  rd_test_settle ();
  g_assert_true (is_monochrome (window, 1));
  gtk_settings_reset_property (gtk_settings_get_default (), "gtk-font-name");
}

static void
test_font_covers_the_languages (void)
{
  GtkWidget *window = GTK_WIDGET (rd_puzzle_test_open (NULL));
  g_autofree char *catalog = rd_test_read_source ("po/de.po");
  g_auto (GStrv) entries = g_strsplit (catalog, "\n\n", -1);
  g_autoptr (GRegex) shown =
      g_regex_new ("#: .*(/puzzle/|/common/|/app/|/base/|src/logbook/)", 0, 0, NULL);
  PangoContext *context = gtk_widget_get_pango_context (window);
  g_autoptr (PangoFont) font =
      pango_context_load_font (context, pango_context_get_font_description (context));

  for (gsize i = 0; entries[i] != NULL; i++)
    for (const char *p = entries[i]; g_regex_match (shown, entries[i], 0, NULL) && *p != '\0';
         p = g_utf8_next_char (p))
      if (*p != '\n' && !pango_font_has_char (font, g_utf8_get_char (p)))
        g_test_fail_printf ("The font lacks U+%04X", g_utf8_get_char (p));
  g_assert_false (pango_font_has_char (font, 0x0416));
}

static void
test_tooltip (void)
{
  RdPuzzleWindow *window = rd_puzzle_test_open (NULL);
  GtkWidget *arrow = rd_puzzle_test_get_gadget (window, "Larger");
  GtkWindow *tip = NULL;

  rd_test_point_at (arrow, 8, 8);
  rd_wait_until (gtk_widget_get_tooltip_window (arrow) != NULL);
  g_set_weak_pointer (&tip, gtk_widget_get_tooltip_window (arrow));
  rd_wait_until (rd_test_shows (tip, "Larger"));
  rd_test_settle ();
  g_assert_true (is_monochrome (tip, 1));
  rd_test_reset ();
  rd_wait_until (tip == NULL);
}

static void
test_inactive (void)
{
  RdPuzzleWindow *window = rd_puzzle_test_open (NULL);

  rd_test_keys ("F10");
  g_assert_false (has_class (window, "inactive"));
  rd_test_keys ("Escape");
  rd_test_open ("daleks");
  rd_wait_until (has_class (window, "inactive"));
}

static void
test_desktop_frames (void)
{
  RdPuzzleWindow *window = rd_puzzle_test_open (RD_PUZZLE_TEST_EXAMPLE);
  g_autoptr (GSettings) settings = rd_settings_new (NULL);

  g_settings_set_boolean (settings, "desktop-frames", TRUE);
  rd_wait_until (gtk_window_get_decorated (GTK_WINDOW (window)) && !has_class (window, "drawn"));
  rd_wait_until (gtk_window_is_active (GTK_WINDOW (window)));
  rd_test_focus (GTK_WINDOW (window));
  g_assert_null (rd_test_find (window, GTK_TYPE_BUTTON, "Close"));
  g_assert_null (rd_test_find (window, GTK_TYPE_BUTTON, "Resize"));
  g_assert_false (is_monochrome (window, 1));
  rd_puzzle_test_click (window, 6);

  g_settings_reset (settings, "desktop-frames");
  rd_wait_until (!gtk_window_get_decorated (GTK_WINDOW (window)));
  rd_test_focus (GTK_WINDOW (window));
  rd_puzzle_test_click (window, 5);
  rd_puzzle_test_assert_game (window, "1 2 3/4 6 8/7 5 0", 2);
  g_assert_nonnull (rd_test_find (window, GTK_TYPE_BUTTON, "Close"));
}

static void
test_smallest_window (void)
{
  RdPuzzleWindow *window = rd_puzzle_test_open (NULL);

  gtk_window_resize (GTK_WINDOW (window), 1, 1);
  rd_wait_until (gtk_widget_get_allocated_height (GTK_WIDGET (window)) <= 280);
  rd_test_menu (RD_WINDOW (window), "Puzzle", "Records", NULL);
  g_assert_cmpint (get_width (rd_test_wait_for_dialog (window)), <=, get_width (window));
  rd_test_answer_by_keys (window, "Return");
  rd_test_deal (RD_GAME (game_of (window)), "1 2/0 3");
  rd_test_keys ("Left");
  g_assert_cmpint (get_width (rd_test_wait_for_dialog (window)), <=, get_width (window));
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
  rd_wait_until (rd_desk_get_game (GTK_APPLICATION (g_application_get_default ()), "puzzle") ==
                 NULL);
}

int
main (int argc, char **argv)
{
  rd_test_ui_init (&argc, &argv);
  g_test_add_func ("/puzzle/frame/pixel-font", test_pixel_font);
  g_test_add_func ("/puzzle/frame/font-covers-the-languages", test_font_covers_the_languages);
  g_test_add_func ("/puzzle/frame/tooltip", test_tooltip);
  g_test_add_func ("/puzzle/frame/inactive", test_inactive);
  g_test_add_func ("/puzzle/frame/desktop-frames", test_desktop_frames);
  g_test_add_func ("/puzzle/frame/smallest-window", test_smallest_window);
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

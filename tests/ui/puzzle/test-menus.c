#include "rd-puzzle-test-ui.h"

static void
test_undo_redo_start_over (void)
{
  RdPuzzleWindow *window = rd_puzzle_test_open (RD_PUZZLE_TEST_EXAMPLE);

  rd_test_keys ("shift+Up Left ctrl+z");
  rd_puzzle_test_assert_game (window, "1 2 3/4 6 8/7 0 5", 1);
  rd_test_menu (RD_WINDOW (window), "Move", "Undo", NULL);
  rd_test_keys ("ctrl+z ctrl+shift+z");
  rd_test_menu (RD_WINDOW (window), "Move", "Redo", NULL);
  rd_puzzle_test_assert_game (window, "1 2 3/4 6 8/7 5 0", 2);

  rd_test_menu (RD_WINDOW (window), "Puzzle", "Start Over", NULL);
  rd_puzzle_test_assert_game (window, RD_PUZZLE_TEST_EXAMPLE, 0);
  rd_assert_contains (rd_test_get_text (window), "0 clicks\nBring It Back\n0:00");
  rd_test_keys ("ctrl+n");
  g_assert_false (rd_test_shows (window, "Practice"));
}

static void
test_size (void)
{
  RdPuzzleWindow *window = rd_puzzle_test_open (NULL);

  rd_test_menu (RD_WINDOW (window), "Puzzle", "Size", "7×7", NULL);
  rd_wait_until (rd_puzzle_game_get_size (game_of (window)) == 7);
  g_action_group_activate_action (G_ACTION_GROUP (window), "size", g_variant_new_int32 (11));
  rd_test_keys ("minus");

  g_autoptr (GVariant) ticked = g_action_group_get_action_state (G_ACTION_GROUP (window), "size");

  g_assert_cmpint (g_variant_get_int32 (ticked), ==, 6);
}

static void
test_copy_and_paste (void)
{
  RdPuzzleWindow *window = rd_puzzle_test_open (NULL);

  gtk_clipboard_set_text (gtk_clipboard_get (GDK_SELECTION_CLIPBOARD),
                          "1\t_\t3\r\n4\t2\t8\r\n7\t6\t5\r\n", -1);
  rd_test_menu (RD_WINDOW (window), "Puzzle", "Paste Position", NULL);
  rd_wait_until (rd_puzzle_game_get_size (game_of (window)) == 3);
  g_assert_true (rd_test_is_practice (window));

  rd_test_keys ("Left ctrl+c");
  g_autofree char *text = rd_test_read_clipboard ();

  g_assert_cmpstr (text, ==, "1 3 0/4 2 8/7 6 5");
}

static void
test_refused_paste (void)
{
  static const char *const cases[][2] = {
    { "1 2 3/4 5 0", "not square" },
    { "1 1/3 0", "Tile 2 is missing, and tile 1 is repeated" },
    { "2 1/3 0", "unsolvable" },
    { "<b>&%s", "no game code" },
    { NULL, "empty" },
  };
  RdPuzzleWindow *window = rd_puzzle_test_open (RD_PUZZLE_TEST_EXAMPLE);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      if (cases[i][0] != NULL)
        gtk_clipboard_set_text (gtk_clipboard_get (GDK_SELECTION_CLIPBOARD), cases[i][0], -1);
      else
        gtk_clipboard_clear (gtk_clipboard_get (GDK_SELECTION_CLIPBOARD));
      rd_test_keys (i % 2 == 0 ? "ctrl+v" : "shift+Insert");
      rd_wait_until (rd_test_shows (window, cases[i][1]));
      rd_puzzle_test_assert_game (window, RD_PUZZLE_TEST_EXAMPLE, 0);
    }
}

static void
test_records (void)
{
  RdPuzzleWindow *window = rd_puzzle_test_open (RD_PUZZLE_TEST_EXAMPLE);

  rd_test_menu (RD_WINDOW (window), "Puzzle", "Re-scramble", NULL);
  rd_puzzle_test_finish (game_of (window));
  rd_assert_contains (rd_test_get_text (rd_test_wait_for_dialog (window)),
                      "New record: fewest clicks\nNew record: best time");
  g_autofree char *clicks = g_strdup_printf ("%u", rd_puzzle_game_get_clicks (game_of (window)));

  gtk_widget_destroy (GTK_WIDGET (window));
  window = RD_PUZZLE_WINDOW (rd_test_open ("puzzle"));
  rd_test_menu (RD_WINDOW (window), "Puzzle", "Records", NULL);
  GtkWidget *table = rd_test_find (rd_test_wait_for_dialog (window), GTK_TYPE_GRID, NULL);

  g_assert_cmpstr (gtk_label_get_text (GTK_LABEL (gtk_grid_get_child_at (GTK_GRID (table), 0, 2))),
                   ==, "3×3");
  g_assert_cmpstr (
      gtk_button_get_label (GTK_BUTTON (gtk_grid_get_child_at (GTK_GRID (table), 1, 2))), ==,
      clicks);

  rd_test_click (rd_test_find (rd_test_find_dialog (window), GTK_TYPE_BUTTON, "Help"));
  rd_wait_until (g_strcmp0 (rd_test_get_help_page (), "puzzle#records") == 0);
}

static guint32
get_tile_colour (RdPuzzleWindow *window, int tile)
{
  cairo_surface_t *dot = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 1, 1);
  cairo_t *cr = cairo_create (dot);
  guint32 colour;
  int x, y;

  gtk_widget_translate_coordinates (rd_puzzle_test_get_tile (window, tile),
                                    GTK_WIDGET (view_of (window)), 10, 10, &x, &y);
  cairo_translate (cr, -x, -y);
  gtk_widget_draw (GTK_WIDGET (view_of (window)), cr);
  cairo_destroy (cr);
  cairo_surface_flush (dot);
  memcpy (&colour, cairo_image_surface_get_data (dot), sizeof colour);
  cairo_surface_destroy (dot);
  return colour & 0xFFFFFF;
}

static void
test_colours (void)
{
  RdPuzzleWindow *window = rd_puzzle_test_open (RD_PUZZLE_TEST_EXAMPLE);

  g_assert_cmphex (get_tile_colour (window, 6), ==, 0xFFFFFF);
  rd_test_menu (RD_WINDOW (window), "Options", "Colour by row and column", NULL);
  rd_wait_until (get_tile_colour (window, 6) != 0xFFFFFF);
  g_assert_cmphex (get_tile_colour (window, 1), ==, get_tile_colour (window, 3));
  g_assert_cmphex (get_tile_colour (window, 4), ==, get_tile_colour (window, 7));
  g_assert_cmphex (get_tile_colour (window, 1), !=, get_tile_colour (window, 4));

  rd_test_keys ("h");
  rd_wait_until (get_tile_colour (window, 6) == 0x000000);
}

int
main (int argc, char **argv)
{
  rd_test_ui_init (&argc, &argv);
  g_test_add_func ("/puzzle/menus/undo-redo-start-over", test_undo_redo_start_over);
  g_test_add_func ("/puzzle/menus/copy-and-paste", test_copy_and_paste);
  g_test_add_func ("/puzzle/menus/refused-paste", test_refused_paste);
  g_test_add_func ("/puzzle/menus/records", test_records);
  g_test_add_func ("/puzzle/menus/colours", test_colours);
  g_test_add_func ("/puzzle/menus/size", test_size);
  return rd_test_ui_run ();
}

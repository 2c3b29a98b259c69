/* The pixels of the board, and of the slider. */
#include "rd-daleks-scene.h"
#include "rd-daleks-test-ui.h"

#define CROWDED_LEVEL 19
#define SLACK 12 /* What the arm may cover of the shaft and ticks; half its outline is over 30 */
#define FACE 0xcccccc

static const int sizes[] = { 16, 24, 32, 48 };

typedef struct
{
  cairo_surface_t *surface;
  RdDaleksSprites sprites;
  RdDaleksCanvas canvas;
} Sheet;

static void
open_sheet (Sheet *sheet, RdDaleksDesk *desk, int cell, int scale)
{
  *sheet = (Sheet){ cairo_image_surface_create (CAIRO_FORMAT_RGB24, RD_DALEKS_WIDTH * cell * scale,
                                                RD_DALEKS_HEIGHT * cell * scale) };
  cairo_surface_set_device_scale (sheet->surface, scale, scale);
  sheet->canvas = (RdDaleksCanvas){ GTK_WIDGET (desk->view), cairo_create (sheet->surface),
                                    &sheet->sprites, cell };
  rd_daleks_sprites_prepare (&sheet->sprites, sheet->canvas.cr, cell);
}

static void
close_sheet (Sheet *sheet)
{
  rd_daleks_sprites_clear (&sheet->sprites);
  cairo_destroy (sheet->canvas.cr);
  cairo_surface_destroy (sheet->surface);
}

static guint32
get_pixel (const Sheet *sheet, int x, int y)
{
  const guint32 *pixels = (const guint32 *) cairo_image_surface_get_data (sheet->surface);

  return pixels[y * cairo_image_surface_get_width (sheet->surface) + x] & 0xffffff;
}

static gboolean
is_vga (guint32 rgb)
{
  const guint32 lit = rgb & 0x808080;

  return rgb == FACE || rgb == lit || rgb == (lit >> 7) * 0xff;
}

static void
assert_vga (const Sheet *sheet)
{
  cairo_surface_flush (sheet->surface);
  for (int y = cairo_image_surface_get_height (sheet->surface) - 1; y >= 0; y--)
    for (int x = cairo_image_surface_get_width (sheet->surface) - 1; x >= 0; x--)
      if (!is_vga (get_pixel (sheet, x, y)))
        g_error ("#%06x at %d, %d in squares of %d", get_pixel (sheet, x, y), x, y,
                 sheet->canvas.cell);
}

/* The first row with ink in the top left square. */
static int
find_top (const Sheet *sheet, RdDaleksSprite sprite)
{
  const int cell = sheet->canvas.cell;
  int i = 0;

  rd_daleks_draw_floor (&sheet->canvas, FALSE);
  rd_daleks_draw_sprite (&sheet->canvas, sprite, (RdDaleksSquare){ 0, 0 });
  cairo_surface_flush (sheet->surface);
  while (i < cell * cell && get_pixel (sheet, i % cell, i / cell) == 0xffffff)
    i++;
  return i / cell;
}

static void
test_every_sprite (RdDaleksDesk *desk)
{
  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      Sheet sheet;

      open_sheet (&sheet, desk, sizes[i], 1);
      for (RdDaleksSprite sprite = 1; sprite < RD_DALEKS_N_SPRITES; sprite++)
        g_assert_cmpint (find_top (&sheet, sprite), <, sizes[i]);
      /* A heap is low, so that nobody takes it for a figure. */
      g_assert_cmpint (find_top (&sheet, RD_DALEKS_SPRITE_HEAP), >=, sizes[i] / 2);
      g_assert_cmpint (find_top (&sheet, RD_DALEKS_SPRITE_PLAYER), <, sizes[i] / 8);
      close_sheet (&sheet);
    }
}

static void
check_turn (const RdDaleksTurn *turn, gpointer data)
{
  const Sheet *sheet = data;
  const RdDaleksTiming timing = rd_daleks_get_timing (turn);
  const double acts[] = { timing.opening, timing.glide, timing.crash, timing.ending };
  double begun = 0;

  rd_daleks_draw_floor (&sheet->canvas, TRUE);
  for (gsize i = 0; i < G_N_ELEMENTS (acts); i++)
    {
      rd_daleks_draw_turn (&sheet->canvas, turn, begun + 0.41 * acts[i]);
      begun += acts[i];
    }
  assert_vga (sheet);
}

static void
test_hard_edges (RdDaleksDesk *desk)
{
  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      RdDaleksState state;
      Sheet sheet;

      open_sheet (&sheet, desk, sizes[i], sizes[i] < 32 ? 2 : 1);
      rd_daleks_state_init (&state, 1, 0, CROWDED_LEVEL);
      rd_daleks_state_play (&state, RD_DALEKS_MOVE_SCREWDRIVER, check_turn, &sheet);
      while (!state.dead)
        rd_daleks_state_play (&state, RD_DALEKS_MOVE_TELEPORT, check_turn, &sheet);
      rd_daleks_draw_state (&sheet.canvas, &state);
      for (RdDaleksMove move = RD_DALEKS_FIRST_STEP; move <= RD_DALEKS_MOVE_TELEPORT; move++)
        rd_daleks_draw_mark (&sheet.canvas, state.board.player, move, RD_DALEKS_MARK_SUGGESTED);
      assert_vga (&sheet);
      close_sheet (&sheet);
    }
}

/* A button would have a face of some height. */
static void
test_headline_is_no_button (RdDaleksDesk *desk)
{
  Sheet sheet;

  open_sheet (&sheet, desk, RD_DALEKS_SMALLEST_SQUARE, 1);
  rd_daleks_draw_floor (&sheet.canvas, FALSE);
  rd_daleks_draw_headline (&sheet.canvas, (RdDaleksSquare){ 0, 0 }, "Exterminated!", 0xff0000);
  cairo_surface_flush (sheet.surface);

  int red = 0;

  for (int y = 0; y < RD_DALEKS_HEIGHT * RD_DALEKS_SMALLEST_SQUARE; y++)
    for (int x = 0; x < RD_DALEKS_WIDTH * RD_DALEKS_SMALLEST_SQUARE; x++)
      {
        g_assert_cmphex (get_pixel (&sheet, x, y), !=, FACE);
        red += get_pixel (&sheet, x, y) == 0xff0000;
      }
  g_assert_cmpint (red, >, 1000);
  close_sheet (&sheet);
}

/* The black pixels of @slider, which are its arm's outline and its ticks. */
static int
count_ink (RdDaleksDesk *desk, GtkWidget *slider)
{
  Sheet sheet;
  int count = 0;

  /* The arm has no place from a key until the next frame, and GTK refuses to draw it meanwhile. */
  gtk_test_widget_wait_for_draw (slider);
  gtk_container_check_resize (GTK_CONTAINER (gtk_widget_get_toplevel (slider)));
  open_sheet (&sheet, desk, RD_DALEKS_SMALLEST_SQUARE, 1);
  rd_daleks_draw_floor (&sheet.canvas, FALSE);
  gtk_widget_draw (slider, sheet.canvas.cr);
  cairo_surface_flush (sheet.surface);
  for (int y = 0; y < gtk_widget_get_allocated_height (slider); y++)
    for (int x = 0; x < gtk_widget_get_allocated_width (slider); x++)
      count += get_pixel (&sheet, x, y) == 0;
  close_sheet (&sheet);
  return count;
}

static void
test_arm_is_whole (RdDaleksDesk *desk)
{
  g_action_group_activate_action (G_ACTION_GROUP (desk->window), "randomness", NULL);

  GtkWidget *slider =
      rd_test_find (rd_daleks_desk_wait_for (desk, "Randomness"), GTK_TYPE_SCALE, NULL);
  const int whole = count_ink (desk, slider);

  g_assert_cmpint (whole, >, 50);
  rd_test_keys ("End");
  g_assert_cmpfloat (gtk_range_get_value (GTK_RANGE (slider)), ==, RD_DALEKS_MAX_RANDOMNESS);
  g_assert_cmpint (count_ink (desk, slider), >, whole - SLACK);
  rd_test_keys ("Home");
  g_assert_cmpint (count_ink (desk, slider), >, whole - SLACK);
}

static void
test_square_sizes (void)
{
  static const int rooms[][2] = { { 9, 16 },  { 23, 16 }, { 24, 24 }, { 31, 24 }, { 47, 32 },
                                  { 63, 48 }, { 71, 64 }, { 79, 72 }, { 80, 80 } };

  for (gsize i = 0; i < G_N_ELEMENTS (rooms); i++)
    g_assert_cmpint (rd_daleks_fit_square (rooms[i][0]), ==, rooms[i][1]);
}

int
main (int argc, char **argv)
{
  rd_test_ui_init (&argc, &argv);
  rd_daleks_desk_add_test ("/daleks/board/every-sprite", test_every_sprite);
  rd_daleks_desk_add_test ("/daleks/board/hard-edges", test_hard_edges);
  rd_daleks_desk_add_test ("/daleks/board/headline-is-no-button", test_headline_is_no_button);
  rd_daleks_desk_add_test ("/daleks/board/arm-is-whole", test_arm_is_whole);
  g_test_add_func ("/daleks/board/square-sizes", test_square_sizes);
  return rd_test_ui_run ();
}

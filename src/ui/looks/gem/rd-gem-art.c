#include "rd-gem-art.h"

#include "rd-draw.h"

#include <string.h>

/* Each strip holds pictures of one size side by side, with a blank between them. */

static const char *const DIGITS[] = {
  ".####. ..##.. .####. ###### ....## ###### ..###. ###### .####. .####.",
  "###### ..##.. ###### ###### ...### ###### .####. ###### ###### ######",
  "##..## .###.. ##..## ...##. ..#### ##.... ###... ....## ##..## ##..##",
  "##..## .###.. ....## ..##.. .##### ##.... ##.... ....## ##..## ##..##",
  "##..## ..##.. ...### ..###. ###.## #####. #####. ...##. .####. ##..##",
  "##..## ..##.. ..###. ...### ##..## ###### ###### ...##. .####. ######",
  "##..## ..##.. .###.. ....## ###### ....## ##..## ..##.. ##..## .#####",
  "##..## ..##.. ###... ....## ###### ....## ##..## ..##.. ##..## ....##",
  "##..## ..##.. ##.... ##..## ....## ##..## ##..## .##... ##..## ...###",
  "###### ###### ###### ###### ....## ###### ###### .##... ###### .####.",
  ".####. ###### ###### .####. ....## .####. .####. .##... .####. .###..",
};

/* clang-format off */
static const char *const GADGETS[] = {
  "..#########.. ############# ......##..... .....##...... ###########.. ............. ............. ............. .............",
  "...#######... ############# .....###..... .....###..... ##########... ##.......###. .###.......## ...##........ .............",
  "#...#####...# ######.###### ....####..... .....####.... #########...# ##......####. .####......## ...###....... ..###...###..",
  "##...###...## #####...##### ...##.####### #######.##... ########...## ##.....##.##. .##.##.....## ...####...... ..###...###..",
  "###...#...### ####.....#### ..##..####### #######..##.. #######...### ##....##..##. .##..##....## ...#####..... ..###...###..",
  "####.....#### ###.......### .##........## ##........##. ######...#### ##...##...##. .##...##...## ...######.... ..###...###..",
  "#####...##### ##.........## ##.........## ##.........## #####...##### ##..##....##. .##....##..## ...#######... ..###...###..",
  "####.....#### ###.......### .##........## ##........##. ####...###### ##...##...##. .##...##...## ...######.... ..###...###..",
  "###...#...### ####.....#### ..##..####### #######..##.. ###...####### ##....##..##. .##..##....## ...#####..... ..###...###..",
  "##...###...## #####...##### ...##.####### #######.##... ##...######## ##.....##.##. .##.##.....## ...####...... ..###...###..",
  "#...#####...# ######.###### ....####..... .....####.... #...######### ##......####. .####......## ...###....... ..###...###..",
  "...#######... ############# .....###..... .....###..... ...########## ##.......###. .###.......## ...##........ .............",
  "..#########.. ############# ......##..... .....##...... ..########### ............. ............. ............. .............",
};
/* clang-format on */

static const char *const ICONS[] = {
  ".......##....... ################ ...##########...",
  "......####...... ################ ####.###########",
  ".....######..... .#####....#####. #..#.########..#",
  "....###..###.... .####..##..####. #..#.########..#",
  "...####..####... ..#######..###.. #..#.########..#",
  "..#####..#####.. ..######..####.. .#.#.########.#.",
  ".######..######. ...####..####... ..###.########..",
  "#######..####### ...####..####... ....########....",
  "#######..####### ....########.... .....######.....",
  ".##############. ....###..###.... .......##.......",
  "..#####..#####.. .....##..##..... .......##.......",
  "...####..####... .....######..... .......##.......",
  "....########.... ......####...... ......####......",
  ".....######..... ......####...... ....########....",
  "......####...... .......##....... ....#......#....",
  ".......##....... .......##....... ...##########...",
};

static int
get_picture_width (const char *const *strip)
{
  return (int) strcspn (strip[0], " ");
}

/* Fills a picture's dots as squares, so that it stays sharp however large they are. */
static void
draw_picture (cairo_t *cr, const char *const *strip, int n_rows, int index, GdkPoint at, int dot)
{
  int width = get_picture_width (strip);

  for (int row = 0; row < n_rows; row++)
    for (int column = 0; column < width; column++)
      if (strip[row][index * (width + 1) + column] == '#')
        cairo_rectangle (cr, at.x + column * dot, at.y + row * dot, dot, dot);
  cairo_fill (cr);
}

void
rd_gem_draw_gadget (cairo_t *cr, RdGemGadgetKind kind)
{
  int margin = (RD_GEM_GADGET_SIDE - get_picture_width (GADGETS)) / 2;

  draw_picture (cr, GADGETS, G_N_ELEMENTS (GADGETS), kind, (GdkPoint){ margin, margin }, 1);
}

void
rd_gem_draw_icon (cairo_t *cr, RdGemIcon icon)
{
  draw_picture (cr, ICONS, G_N_ELEMENTS (ICONS), icon, (GdkPoint){ 0, 0 }, 1);
}

void
rd_gem_draw_number (cairo_t *cr, int number, const GdkRectangle *box, int dot)
{
  const int n_rows = G_N_ELEMENTS (DIGITS);
  int advance = (get_picture_width (DIGITS) + 1) * dot;
  int n_digits = number < 10 ? 1 : 2;
  GdkPoint at = { box->x + (box->width + dot + n_digits * advance) / 2,
                  box->y + (box->height - n_rows * dot) / 2 };

  for (; n_digits > 0; n_digits--, number /= 10)
    {
      at.x -= advance;
      draw_picture (cr, DIGITS, n_rows, number % 10, at, dot);
    }
}

/* Paints the first dot of each square of four in @box, and also the last if @chequered. */
static void
draw_pattern (cairo_t *cr, const GdkRectangle *box, int dot, gboolean chequered, guint32 rgb)
{
  cairo_surface_t *square = cairo_surface_create_similar (
      cairo_get_target (cr), CAIRO_CONTENT_COLOR_ALPHA, 2 * dot, 2 * dot);
  cairo_t *square_cr = cairo_create (square);

  cairo_rectangle (square_cr, 0, 0, dot, dot);
  if (chequered)
    cairo_rectangle (square_cr, dot, dot, dot, dot);
  rd_draw_fill (square_cr, rgb);
  cairo_destroy (square_cr);

  cairo_save (cr);
  cairo_set_source_surface (cr, square, box->x, box->y);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_REPEAT);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
  gdk_cairo_rectangle (cr, box);
  cairo_fill (cr);
  cairo_restore (cr);
  cairo_surface_destroy (square);
}

void
rd_gem_draw_dither (cairo_t *cr, const GdkRectangle *box, int dot)
{
  draw_pattern (cr, box, dot, TRUE, RD_GEM_BLACK);
}

void
rd_gem_draw_stipple (cairo_t *cr, const GdkRectangle *box, int dot)
{
  draw_pattern (cr, box, dot, FALSE, RD_GEM_BLACK);
}

void
rd_gem_draw_disabled (cairo_t *cr, const GdkRectangle *box, int dot)
{
  draw_pattern (cr, box, dot, TRUE, RD_GEM_WHITE);
}

void
rd_gem_draw_border (cairo_t *cr, const GdkRectangle *box, int thickness)
{
  cairo_set_line_width (cr, thickness);
  cairo_rectangle (cr, box->x + thickness / 2.0, box->y + thickness / 2.0, box->width - thickness,
                   box->height - thickness);
  cairo_stroke (cr);
}

void
rd_gem_draw_block (cairo_t *cr, const GdkRectangle *box, guint32 rgb)
{
  rd_draw_set_colour (cr, rgb);
  gdk_cairo_rectangle (cr, box);
  cairo_fill (cr);
  rd_draw_set_colour (cr, RD_GEM_BLACK);
}

GdkRectangle
rd_gem_inset (GdkRectangle box, int margin)
{
  return (GdkRectangle){ box.x + margin, box.y + margin, box.width - 2 * margin,
                         box.height - 2 * margin };
}

void
rd_gem_draw_puzzle (cairo_t *cr)
{
  const int pitch = RD_GEM_PUZZLE_SIDE / 2 - 1;

  rd_gem_draw_block (cr, &(GdkRectangle){ 0, 0, RD_GEM_PUZZLE_SIDE, RD_GEM_PUZZLE_SIDE },
                     RD_GEM_BLACK);
  for (int cell = 0; cell < 4; cell++)
    {
      const GdkRectangle face = { 1 + cell % 2 * pitch, 1 + cell / 2 * pitch, pitch - 1,
                                  pitch - 1 };

      rd_gem_draw_block (cr, &face, RD_GEM_WHITE);
      if (cell < 3)
        rd_gem_draw_number (cr, cell + 1, &face, 1);
      else
        rd_gem_draw_dither (cr, &face, 1);
    }
}

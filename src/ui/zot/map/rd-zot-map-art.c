#include "rd-zot-map-art.h"

#include "rd-draw.h"
#include "rd-zot-pictures.h"

#include <math.h>

#define RIM_LIGHT 0x3d3631
#define RIM_DARK 0x221e1b
#define GOLD 0xfbb634
#define RIM_TEXT 0xc9b78f
#define UNSEEN 0xddd0ae
#define GLIMPSED 0xf0e6c9
#define ENTERED 0xfffaec
#define RULING 0xbfae86
#define PENCIL 0x857450
#define HERE 0xffdf7e
#define TARGET 0x7a1fd0

typedef struct
{
  const RdZotScene *scene;
  cairo_t *cr;
  PangoLayout *layout;
  double cell;
} Canvas;

static void
set_type (const Canvas *self, double size, PangoWeight weight)
{
  PangoFontDescription *font = pango_font_description_new ();

  pango_font_description_set_absolute_size (font, MAX (round (size * self->cell), 7) * PANGO_SCALE);
  pango_font_description_set_weight (font, weight);
  pango_layout_set_font_description (self->layout, font);
  pango_font_description_free (font);
}

static void
write_text (const Canvas *self, RdZotPoint centre, const char *text, guint32 colour)
{
  PangoRectangle ink;
  PangoRectangle box;

  pango_layout_set_text (self->layout, text, -1);
  pango_layout_get_pixel_extents (self->layout, &ink, &box);
  rd_draw_set_colour (self->cr, colour);
  cairo_move_to (self->cr, round (centre.x - box.width / 2.0),
                 round (centre.y - ink.y - ink.height / 2.0));
  pango_cairo_show_layout (self->cr, self->layout);
  cairo_new_path (self->cr);
}

static void
write_square (const Canvas *self, RdZotPoint centre, int square, guint32 colour)
{
  const char digits[] = { (char) ('0' + square / RD_ZOT_SIDE), (char) ('0' + square % RD_ZOT_SIDE),
                          0 };

  write_text (self, centre, digits, colour);
}

static RdZotPoint
place_in (const Canvas *self, int square, double dx, double dy)
{
  const RdZotPoint centre = rd_zot_geometry_centre (&self->scene->geometry, square);

  return (RdZotPoint){ centre.x + dx * self->cell, centre.y + dy * self->cell };
}

static void
outline_square (const Canvas *self, int square, double inset)
{
  const RdZotPoint corner = place_in (self, square, -0.5, -0.5);

  cairo_rectangle (self->cr, corner.x + inset, corner.y + inset, self->cell - 1 - 2 * inset,
                   self->cell - 1 - 2 * inset);
}

/* Sets up for a picture of @size squares at @centre. The caller restores. */
static void
enter_picture (const Canvas *self, RdZotPoint centre, double size)
{
  cairo_save (self->cr);
  cairo_translate (self->cr, centre.x - 0.5, centre.y - 0.5);
  cairo_scale (self->cr, size * self->cell, size * self->cell);
}

static void
draw_chevron (
    const Canvas *self, RdZotPoint from, RdZotDirection direction, double reach, double size)
{
  static const int quarters[] = { [RD_ZOT_SOUTH] = 1, [RD_ZOT_WEST] = 2, [RD_ZOT_NORTH] = 3 };

  enter_picture (self, from, 1);
  cairo_rotate (self->cr, quarters[direction] * G_PI / 2);
  cairo_move_to (self->cr, reach, -size);
  cairo_line_to (self->cr, reach + size, 0);
  cairo_line_to (self->cr, reach, size);
  cairo_fill (self->cr);
  cairo_restore (self->cr);
}

/* Each piece of the rim bears the number of the square that lies beyond that edge. */
static void
draw_exit (const Canvas *self, int square, RdZotDirection direction)
{
  const RdZotScene *scene = self->scene;
  const RdZotPoint centre = rd_zot_geometry_exit (&scene->geometry, square, direction);
  const int beyond = rd_zot_neighbour (square, direction);
  const gboolean lit =
      (scene->can_move && square == scene->map->player) || beyond == scene->attended;

  if (lit)
    {
      rd_draw_rounded_rectangle (self->cr, centre.x - 0.26 * self->cell,
                                 centre.y - 0.21 * self->cell, 0.52 * self->cell, 0.42 * self->cell,
                                 0.1 * self->cell);
      rd_draw_fill (self->cr, GOLD);
    }
  write_square (self, centre, beyond, lit ? RD_ZOT_INK : RIM_TEXT);
  rd_draw_set_colour (self->cr, RULING);
  draw_chevron (self, place_in (self, square, 0, 0), direction, 0.49, 0.1);
}

static void
draw_rim (const Canvas *self)
{
  const RdZotGeometry *geometry = &self->scene->geometry;
  const double side = RD_ZOT_SIDE * geometry->cell + 2 * geometry->rim;

  rd_draw_rounded_rectangle (self->cr, geometry->x - geometry->rim, geometry->y - geometry->rim,
                             side, side, 0.45 * geometry->rim);
  rd_draw_set_gradient (self->cr, 0, geometry->y, RIM_LIGHT, 0, geometry->y + side, RIM_DARK);
  cairo_fill (self->cr);
  set_type (self, 0.27, PANGO_WEIGHT_NORMAL);
  for (int square = 0; square < RD_ZOT_SQUARES; square++)
    for (int direction = RD_ZOT_SOUTH; direction <= RD_ZOT_NORTH; direction += 2)
      if (rd_zot_geometry_wraps (square, direction))
        draw_exit (self, square, direction);
}

static void
draw_paper (const Canvas *self)
{
  const RdZotMap *map = self->scene->map;
  const RdZotGeometry *geometry = &self->scene->geometry;

  cairo_rectangle (self->cr, geometry->x - 1, geometry->y - 1, RD_ZOT_SIDE * geometry->cell + 1,
                   RD_ZOT_SIDE * geometry->cell + 1);
  rd_draw_fill (self->cr, RULING);
  for (int square = 0; square < RD_ZOT_SQUARES; square++)
    {
      const RdZotMark *mark = &map->marks[square];
      const gboolean glimpsed = mark->thing != RD_ZOT_UNKNOWN && !map->revealed;

      outline_square (self, square, 0);
      rd_draw_fill (self->cr, square == map->player ? HERE
                              : mark->entered       ? ENTERED
                              : glimpsed            ? GLIMPSED
                                                    : UNSEEN);
      if (mark->thing == RD_ZOT_UNKNOWN)
        write_square (self, place_in (self, square, 0, 0), square, PENCIL);
    }
}

static void
draw_thing (const Canvas *self, int square)
{
  const RdZotMark *mark = &self->scene->map->marks[square];
  const gboolean shared = square == self->scene->map->player;
  const gboolean spent = mark->cleared && mark->thing != RD_ZOT_GEMS;
  const double size = shared ? 0.66
                      : mark->thing == RD_ZOT_GEMS && !mark->cleared
                          ? (self->scene->map->revealed ? 0.42 : 0.62)
                          : 0.9;

  if (shared && mark->cleared)
    return;
  enter_picture (self, place_in (self, square, shared ? 0.22 : 0, shared ? -0.14 : 0), size);
  if (spent)
    {
      cairo_rectangle (self->cr, -0.6, -0.6, 1.2, 1.2);
      cairo_clip (self->cr);
      cairo_push_group (self->cr);
    }
  if (mark->thing == RD_ZOT_WARP)
    rd_zot_draw_warp (self->cr, rd_zot_warp_colour (square));
  else
    rd_zot_draw_thing (self->cr, mark->cleared && !spent ? RD_ZOT_TRACKS : mark->thing);
  if (spent && mark->thing == RD_ZOT_DEMON)
    rd_zot_draw_cross (self->cr);
  if (spent)
    {
      cairo_pop_group_to_source (self->cr);
      cairo_paint_with_alpha (self->cr, 0.38);
    }
  cairo_restore (self->cr);
}

/* Arrows pass over what is @minor, such as gems and tracks, and under the rest. */
static void
draw_things (const Canvas *self, gboolean minor)
{
  for (int square = 0; square < RD_ZOT_SQUARES; square++)
    {
      const RdZotMark *mark = &self->scene->map->marks[square];

      if (mark->thing != RD_ZOT_UNKNOWN && minor == (mark->cleared || mark->thing == RD_ZOT_GEMS))
        draw_thing (self, square);
    }
}

static void
draw_badge (const Canvas *self, RdZotPoint centre, double width, guint32 rim, guint32 ground)
{
  const double height = MAX (0.34 * self->cell, 9);

  width = MAX (width * self->cell, width * 27);
  rd_draw_rounded_rectangle (self->cr, centre.x - width / 2, centre.y - height / 2, width, height,
                             height * 0.4);
  rd_draw_set_colour (self->cr, ground);
  cairo_fill_preserve (self->cr);
  rd_draw_set_colour (self->cr, rim);
  cairo_set_line_width (self->cr, MAX (0.025 * self->cell, 1));
  cairo_stroke (self->cr);
}

static void
draw_badges (const Canvas *self, int square)
{
  const RdZotMark *mark = &self->scene->map->marks[square];

  if (mark->thing == RD_ZOT_WARP && mark->number != RD_ZOT_NOWHERE)
    {
      draw_badge (self, place_in (self, square, 0.21, 0.29), 0.5, rd_zot_warp_colour (square),
                  ENTERED);
      write_square (self, place_in (self, square, 0.21, 0.29), mark->number, RD_ZOT_INK);
    }
  else if (mark->thing == RD_ZOT_AMULET && mark->number != RD_ZOT_NOWHERE && !mark->cleared)
    {
      draw_badge (self, place_in (self, square, 0.29, 0.29), 0.34, RD_ZOT_INK, ENTERED);
      write_text (self, place_in (self, square, 0.29, 0.29),
                  (const char[]){ (char) ('0' + mark->number), 0 }, RD_ZOT_INK);
    }
  if (mark->unsure)
    {
      draw_badge (self, place_in (self, square, 0.29, -0.29), 0.34, RD_ZOT_INK, GOLD);
      write_text (self, place_in (self, square, 0.29, -0.29), "?", RD_ZOT_INK);
    }
}

/* The first leg of a trail is a step or a teleport, and the others follow the warps' arrows. */
static RdZotPoint
find_hobbit (const RdZotScene *scene)
{
  const RdZotMap *map = scene->map;

  if (scene->progress >= 1 || map->trail_length < 2)
    return rd_zot_geometry_centre (&scene->geometry, map->player);

  const double legs = scene->progress * (map->trail_length - 1);
  const int leg = (int) legs;
  const RdZotPoint from = rd_zot_geometry_centre (&scene->geometry, map->trail[leg]);
  const RdZotPoint to = rd_zot_geometry_centre (&scene->geometry, map->trail[leg + 1]);

  if (leg > 0)
    return rd_zot_geometry_flight (&scene->geometry, map->trail[leg], map->trail[leg + 1],
                                   legs - leg);
  if (hypot (to.x - from.x, to.y - from.y) > scene->geometry.cell)
    return to;
  return (RdZotPoint){ from.x + legs * (to.x - from.x), from.y + legs * (to.y - from.y) };
}

static void
draw_player (const Canvas *self)
{
  const RdZotMap *map = self->scene->map;
  const gboolean cornered = rd_zot_map_has_demon_here (map) && self->scene->progress >= 1;
  RdZotPoint centre = find_hobbit (self->scene);

  outline_square (self, map->player, 0);
  rd_draw_set_colour (self->cr, RD_ZOT_INK);
  cairo_set_line_width (self->cr, 2);
  cairo_stroke (self->cr);
  for (int direction = RD_ZOT_SOUTH; self->scene->can_move && direction <= RD_ZOT_NORTH;
       direction += 2)
    if (!rd_zot_geometry_wraps (map->player, direction))
      draw_chevron (self, place_in (self, map->player, 0, 0), direction, 0.5, 0.17);

  centre.x -= cornered * 0.19 * self->cell;
  centre.y += cornered * 0.1 * self->cell;
  enter_picture (self, centre, cornered ? 0.76 : 0.96);
  rd_zot_draw_hobbit (self->cr);
  cairo_restore (self->cr);
}

static void
draw_target (const Canvas *self)
{
  enter_picture (self, place_in (self, self->scene->target, 0, 0), 1);
  rd_draw_circle (self->cr, 0, 0, 0.48);
  for (int i = 0; i < 4; i++)
    {
      cairo_rotate (self->cr, G_PI / 2);
      rd_draw_line (self->cr, 0.34, 0, 0.66, 0);
    }
  rd_draw_set_colour (self->cr, ENTERED);
  cairo_set_line_width (self->cr, 0.16);
  cairo_stroke_preserve (self->cr);
  rd_draw_set_colour (self->cr, TARGET);
  cairo_set_line_width (self->cr, 0.08);
  cairo_stroke (self->cr);
  cairo_restore (self->cr);
}

void
rd_zot_scene_draw (const RdZotScene *scene, cairo_t *cr, PangoLayout *layout)
{
  const Canvas canvas = { scene, cr, layout, scene->geometry.cell };

  draw_rim (&canvas);
  draw_paper (&canvas);
  if (scene->attended != RD_ZOT_NOWHERE)
    {
      outline_square (&canvas, scene->attended, 1);
      rd_draw_set_colour (cr, GOLD);
      cairo_set_line_width (cr, 2);
      cairo_stroke (cr);
    }
  if (scene->map->player == RD_ZOT_NOWHERE)
    return;

  draw_things (&canvas, TRUE);
  rd_zot_scene_draw_arrows (scene, cr, FALSE);
  draw_things (&canvas, FALSE);
  rd_zot_scene_draw_arrows (scene, cr, TRUE);
  set_type (&canvas, 0.27, PANGO_WEIGHT_BOLD);
  for (int square = 0; square < RD_ZOT_SQUARES; square++)
    draw_badges (&canvas, square);
  draw_player (&canvas);
  if (scene->target != RD_ZOT_NOWHERE)
    draw_target (&canvas);
}

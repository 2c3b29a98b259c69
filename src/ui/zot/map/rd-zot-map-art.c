#include "rd-zot-map-art.h"

#include "rd-draw.h"
#include "rd-zot-pictures.h"

#include <math.h>

#define RIM_LIGHT 0x23263a
#define RIM_DARK 0x14151f
#define MENACE 0xd6285a
#define GOLD 0xffc83d
#define DARK 0x363b56
#define DARK_TEXT 0xa3abcc
#define GLIMPSED 0xb5aea6
#define ENTERED 0xf7edd2
#define ENTERED_WARP 0xe3d8f4
#define PENCIL 0x54462f
#define HERE 0xffd75e
#define TARGET 0x7a1fd0
#define NEIGHBOUR 0xe0a422
#define ATTENDED 0x58b8ff
#define SUGGESTED 0x2fe07a

/* In pixels. */
#define LEAST_TYPE 8

typedef struct
{
  const RdZotScene *scene;
  const RdZotMap *map;
  cairo_t *cr;
  PangoLayout *layout;
  double cell;
} Canvas;

/* @size is in squares. */
static void
set_type (const Canvas *self, double size, PangoWeight weight)
{
  PangoFontDescription *font = pango_font_description_new ();

  pango_font_description_set_absolute_size (font, MAX (round (size * self->cell), LEAST_TYPE) *
                                                      PANGO_SCALE);
  pango_font_description_set_weight (font, weight);
  pango_layout_set_font_description (self->layout, font);
  pango_font_description_free (font);
}

static void
write_text (const Canvas *self, RdZotPoint centre, const char *text, guint32 colour)
{
  PangoRectangle box;

  pango_layout_set_text (self->layout, text, -1);
  pango_layout_get_pixel_extents (self->layout, NULL, &box);
  rd_draw_set_colour (self->cr, colour);
  cairo_move_to (self->cr, round (centre.x - box.width / 2.0), round (centre.y - box.height / 2.0));
  pango_cairo_show_layout (self->cr, self->layout);
  cairo_new_path (self->cr);
}

static void
write_number (const Canvas *self, RdZotPoint centre, int number, guint32 colour)
{
  char digits[16];

  g_snprintf (digits, sizeof digits, "%02d", number);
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

  rd_draw_rounded_rectangle (self->cr, corner.x + inset, corner.y + inset, self->cell - 2 * inset,
                             self->cell - 2 * inset, 0.11 * self->cell);
}

static void
ring_square (const Canvas *self, int square, double width, guint32 colour)
{
  if (square == RD_ZOT_NOWHERE)
    return;
  outline_square (self, square, 0.5);
  rd_draw_stroke (self->cr, MAX (width * self->cell, 1.5), colour);
}

/* Sets up for a picture of @size squares at @centre. The caller restores. */
static void
enter_picture (const Canvas *self, RdZotPoint centre, double size)
{
  cairo_save (self->cr);
  cairo_translate (self->cr, centre.x, centre.y);
  cairo_scale (self->cr, size * self->cell, size * self->cell);
}

static void
paint_glow (const Canvas *self, RdZotPoint centre, double radius, guint32 colour, double alpha)
{
  cairo_pattern_t *glow =
      cairo_pattern_create_radial (centre.x, centre.y, 0, centre.x, centre.y, radius * self->cell);

  rd_draw_add_stop (glow, 0.3, colour, alpha);
  rd_draw_add_stop (glow, 1, colour, 0);
  cairo_set_source (self->cr, glow);
  rd_draw_circle (self->cr, centre.x, centre.y, radius * self->cell);
  cairo_fill (self->cr);
  cairo_pattern_destroy (glow);
}

/* Adds an arrowhead that points in @direction to the path. */
static void
add_chevron (const Canvas *self, RdZotPoint centre, RdZotDirection direction, double size)
{
  static const int quarters[] = { [RD_ZOT_SOUTH] = 1, [RD_ZOT_WEST] = 2, [RD_ZOT_NORTH] = 3 };

  enter_picture (self, centre, size);
  cairo_rotate (self->cr, quarters[direction] * G_PI / 2);
  rd_draw_polygon (self->cr, -0.5, -0.9, 0.5, 0, -0.5, 0.9);
  cairo_restore (self->cr);
}

/* The rim reddens as the Wizard comes nearer. */
static void
draw_rim (const Canvas *self)
{
  const cairo_rectangle_t frame = rd_zot_geometry_get_frame (&self->scene->geometry);

  rd_draw_rounded_rectangle (self->cr, frame.x, frame.y, frame.width, frame.height, 8);
  rd_draw_set_gradient (self->cr, 0, frame.y, RIM_LIGHT, 0, frame.y + frame.height, RIM_DARK);
  cairo_fill_preserve (self->cr);
  rd_draw_set_colour_alpha (self->cr, MENACE, 0.75 * self->scene->menace);
  cairo_fill_preserve (self->cr);
  cairo_clip (self->cr);
}

/* Each row and column has a way out at both ends. Where the player can take one, it is lit, and so
 * is the way in at the far side. */
static void
draw_exit (const Canvas *self, int square, RdZotDirection direction)
{
  const RdZotGeometry *geometry = &self->scene->geometry;
  const int beyond = rd_zot_neighbour (square, direction);
  const int player = self->scene->can_move ? self->map->player : RD_ZOT_NOWHERE;
  const RdZotDirection back = RD_ZOT_NORTH + RD_ZOT_SOUTH - direction;
  const gboolean lit = square == player || beyond == player;

  add_chevron (self, rd_zot_geometry_exit (geometry, square, direction),
               beyond == player ? back : direction, lit ? 0.24 : 0.1);
  rd_draw_set_colour_alpha (self->cr, lit ? GOLD : DARK_TEXT, lit ? 1 : 0.4);
  cairo_fill (self->cr);
}

/* The likely Orb, or at the end the two squares that the game was about. */
static gboolean
is_prize (const Canvas *self, int square)
{
  const RdZotMark *mark = &self->map->marks[square];

  if (self->map->revealed)
    return mark->thing == RD_ZOT_ORB || mark->thing == RD_ZOT_STAFF;
  return (mark->thing == RD_ZOT_ORB && !mark->cleared) || rd_zot_mark_is_likely_orb (mark);
}

static guint32
get_floor_colour (const Canvas *self, int square)
{
  const RdZotMark *mark = &self->map->marks[square];

  if (square == self->map->player)
    return HERE;
  if (is_prize (self, square))
    return 0xffffff;
  if (mark->entered)
    return mark->thing == RD_ZOT_WARP ? ENTERED_WARP : ENTERED;
  return mark->thing != RD_ZOT_UNKNOWN && !self->map->revealed ? GLIMPSED : DARK;
}

static void
draw_floor (const Canvas *self)
{
  for (int square = 0; square < RD_ZOT_SQUARES; square++)
    {
      outline_square (self, square, 1);
      rd_draw_fill (self->cr, get_floor_colour (self, square));
      for (int direction = RD_ZOT_SOUTH; direction <= RD_ZOT_NORTH; direction += 2)
        if (rd_zot_geometry_wraps (square, direction))
          draw_exit (self, square, direction);
    }
}

static void
draw_title (const Canvas *self)
{
  const RdZotPoint centre = place_in (self, 44, 0.5, 0.1); /* Just above the middle */

  paint_glow (self, centre, 7, RIM_DARK, 0.85);
  enter_picture (self, centre, 4.6);
  rd_zot_draw_thing (self->cr, RD_ZOT_ORB);
  cairo_restore (self->cr);
  set_type (self, 0.8, PANGO_WEIGHT_BOLD);
  write_text (self, place_in (self, 74, 0.5, 0.2), self->scene->caption, GOLD);
}

/* How strongly a square's picture shows. What is spent or does not matter recedes. */
static double
get_strength (const Canvas *self, int square)
{
  const RdZotMark *mark = &self->map->marks[square];

  if (is_prize (self, square))
    return 1;
  if (mark->cleared)
    return mark->thing == RD_ZOT_GEMS ? 0.55 : 0.4;
  if (self->map->revealed && !mark->entered)
    return mark->thing == RD_ZOT_GEMS ? 0.35 : 0.7;
  return 1;
}

/* A picture stands low and to the right, clear of the square's number. */
static void
draw_thing (const Canvas *self, int square)
{
  const RdZotMark *mark = &self->map->marks[square];
  const gboolean shared = square == self->map->player;
  const gboolean prize = is_prize (self, square);
  const gboolean tagged = mark->thing == RD_ZOT_WARP && mark->number != RD_ZOT_NOWHERE && !prize;
  const double size = shared                                 ? 0.62
                      : prize                                ? 0.9
                      : tagged || mark->thing == RD_ZOT_GEMS ? 0.56
                                                             : 0.74;
  RdZotThing thing = rd_zot_mark_is_likely_orb (mark) ? RD_ZOT_ORB : mark->thing;

  if (shared && mark->cleared && !prize)
    return;
  if (mark->cleared && thing == RD_ZOT_GEMS)
    thing = RD_ZOT_TRACKS;
  enter_picture (self,
                 shared || tagged ? place_in (self, square, 0.24, -0.16)
                                  : place_in (self, square, 0.08, 0.11),
                 size);
  cairo_rectangle (self->cr, -0.6, -0.6, 1.2, 1.2);
  cairo_clip (self->cr);
  cairo_push_group (self->cr);
  rd_zot_draw_thing (self->cr, thing);
  if (mark->cleared && thing == RD_ZOT_DEMON)
    rd_zot_draw_cross (self->cr);
  cairo_pop_group_to_source (self->cr);
  cairo_paint_with_alpha (self->cr, get_strength (self, square));
  cairo_restore (self->cr);
}

static void
draw_badge (const Canvas *self, RdZotPoint centre, double width, guint32 colour)
{
  const double unit = MAX (self->cell, LEAST_TYPE / 0.27);

  rd_draw_rounded_rectangle (self->cr, centre.x - width * unit / 2, centre.y - 0.165 * unit,
                             width * unit, 0.33 * unit, 0.16 * unit);
  rd_draw_fill (self->cr, colour);
}

static void
draw_badges (const Canvas *self, int square)
{
  const RdZotMark *mark = &self->map->marks[square];

  if (mark->unsure)
    {
      draw_badge (self, place_in (self, square, 0.29, -0.29), 0.33,
                  is_prize (self, square) ? GOLD : ENTERED);
      write_text (self, place_in (self, square, 0.29, -0.29), "?", RD_ZOT_INK);
    }
  else if (mark->thing == RD_ZOT_WARP && mark->number != RD_ZOT_NOWHERE)
    {
      const gboolean dim = !mark->entered;

      draw_badge (self, place_in (self, square, 0, 0.26), 0.8, dim ? 0x4d4380 : RD_ZOT_WARP_COLOUR);
      add_chevron (self, place_in (self, square, -0.24, 0.26), RD_ZOT_EAST, 0.11);
      rd_draw_fill (self->cr, 0xcdb8f5);
      write_number (self, place_in (self, square, 0.09, 0.26), mark->number,
                    dim ? 0xd6cdf0 : 0xffffff);
    }
  else if (mark->thing == RD_ZOT_AMULET && mark->number != RD_ZOT_NOWHERE && !mark->cleared)
    write_text (self, place_in (self, square, -0.22, 0.3),
                (const char[]){ '#', (char) ('0' + mark->number), '\0' }, GOLD);
}

static void
draw_labels (const Canvas *self)
{
  set_type (self, 0.26, PANGO_WEIGHT_NORMAL);
  for (int square = 0; square < RD_ZOT_SQUARES; square++)
    write_number (self, place_in (self, square, -0.25, -0.3), square,
                  get_floor_colour (self, square) == DARK ? DARK_TEXT : PENCIL);
  set_type (self, 0.26, PANGO_WEIGHT_BOLD);
  for (int square = 0; square < RD_ZOT_SQUARES; square++)
    draw_badges (self, square);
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
  const gboolean sharing = self->scene->progress >= 1 && (rd_zot_map_has_demon_here (self->map) ||
                                                          is_prize (self, self->map->player));
  RdZotPoint centre = find_hobbit (self->scene);

  centre.x += (sharing ? -0.14 : 0.12) * self->cell;
  centre.y += (sharing ? 0.17 : 0.06) * self->cell;
  enter_picture (self, centre, sharing ? 0.68 : 0.9);
  rd_zot_draw_hobbit (self->cr);
  cairo_restore (self->cr);
}

static void
draw_rings (const Canvas *self)
{
  const RdZotScene *scene = self->scene;

  for (int direction = RD_ZOT_SOUTH; scene->can_move && direction <= RD_ZOT_NORTH; direction += 2)
    ring_square (self, rd_zot_neighbour (self->map->player, direction), 0.04, NEIGHBOUR);
  for (int square = 0; square < RD_ZOT_SQUARES; square++)
    if (is_prize (self, square))
      ring_square (self, square, 0.1, GOLD);
  ring_square (self, self->map->player, 0.07, RD_ZOT_INK);
  ring_square (self, scene->attended, 0.06, ATTENDED);
  ring_square (self, scene->step, 0.12, SUGGESTED);
  cairo_set_dash (self->cr, (const double[]){ 0.14 * self->cell }, 1, 0);
  ring_square (self, scene->goal, 0.07, SUGGESTED);
  cairo_set_dash (self->cr, NULL, 0, 0);
}

static void
draw_target (const Canvas *self)
{
  enter_picture (self, place_in (self, self->scene->target, 0, 0), 1);
  rd_draw_circle (self->cr, 0, 0, 0.56);
  for (int i = 0; i < 4; i++)
    {
      cairo_rotate (self->cr, G_PI / 2);
      rd_draw_line (self->cr, 0.42, 0, 0.74, 0);
    }
  rd_draw_set_colour (self->cr, ENTERED);
  cairo_set_line_width (self->cr, 0.16);
  cairo_stroke_preserve (self->cr);
  rd_draw_stroke (self->cr, 0.08, TARGET);
  cairo_restore (self->cr);
}

static void
draw_caption (const Canvas *self)
{
  const RdZotGeometry *geometry = &self->scene->geometry;
  const cairo_rectangle_t frame = rd_zot_geometry_get_frame (geometry);
  const double size = MIN (0.33, 16 / self->cell);
  const double room = frame.width - 8;
  int width;

  set_type (self, size, PANGO_WEIGHT_NORMAL);
  pango_layout_set_text (self->layout, self->scene->caption, -1);
  pango_layout_get_pixel_size (self->layout, &width, NULL);
  if (width > room)
    set_type (self, size * room / width - 0.5 / self->cell, PANGO_WEIGHT_NORMAL);
  pango_layout_set_width (self->layout, (int) room * PANGO_SCALE);
  pango_layout_set_ellipsize (self->layout, PANGO_ELLIPSIZE_END);
  write_text (
      self,
      (RdZotPoint){ frame.x + frame.width / 2, frame.y + frame.height - 0.62 * geometry->caption },
      self->scene->caption, ENTERED);
}

void
rd_zot_scene_draw (const RdZotScene *scene, cairo_t *cr, PangoLayout *layout)
{
  const Canvas canvas = { scene, scene->map, cr, layout, scene->geometry.cell };

  draw_rim (&canvas);
  draw_floor (&canvas);
  if (scene->map->player == RD_ZOT_NOWHERE)
    {
      draw_title (&canvas);
      return;
    }

  for (int square = 0; square < RD_ZOT_SQUARES; square++)
    if (is_prize (&canvas, square))
      paint_glow (&canvas, place_in (&canvas, square, 0, 0), 1.25, GOLD, 0.6);
  draw_rings (&canvas);
  for (int square = 0; square < RD_ZOT_SQUARES; square++)
    if (scene->map->marks[square].thing != RD_ZOT_UNKNOWN)
      draw_thing (&canvas, square);
  rd_zot_scene_draw_arrows (scene, cr);
  draw_labels (&canvas);
  draw_player (&canvas);
  if (scene->target != RD_ZOT_NOWHERE)
    draw_target (&canvas);
  draw_caption (&canvas);
}

#include "rd-daleks-sprites.h"

#include "rd-os2-pictures.h"
#include "rd-resources.h"

#include <string.h>

/* Which picture of the sheet makes a sprite, and how. */
typedef struct
{
  const char *name;
  const char *heading;
  gboolean mirrored;
  gboolean upside_down;
  gboolean on_its_side; /* Its top is turned to the right */
  gboolean green;       /* in place of yellow */
} Recipe;

int
rd_daleks_fit_square (int room)
{
  return MAX (RD_DALEKS_SMALLEST_SQUARE, MAX (room - room % 16, room - room % 24));
}

void
rd_daleks_sprites_clear (RdDaleksSprites *self)
{
  for (int i = 0; i < RD_DALEKS_N_SPRITES; i++)
    g_clear_pointer (&self->surfaces[i], cairo_surface_destroy);
}

void
rd_daleks_sprites_prepare (RdDaleksSprites *self, cairo_t *cr, int size)
{
  double scale;

  cairo_surface_get_device_scale (cairo_get_target (cr), &scale, NULL);
  if (size != self->size || scale != self->scale)
    rd_daleks_sprites_clear (self);
  self->size = size;
  self->zoom = size / (size % 32 == 0 ? 32 : size % 24 == 0 ? 24 : 16);
  self->scale = scale;
}

/* The sheet has Daleks that face up, down and to the right. */
static Recipe
get_dalek_recipe (RdDaleksSquare way)
{
  static const char *const headings[3][2] = { { "-up", "-up-right" },
                                              { "-down", "-right" },
                                              { "-down", "-down-right" } };

  return (Recipe){ "dalek", headings[way.y + 1][way.x != 0], .mirrored = way.x < 0 };
}

/* Of the arrows, it has only the one that points up and the one that points up and to the right. */
static Recipe
get_arrow_recipe (RdDaleksSprite family, RdDaleksSquare way)
{
  static const char *const headings[] = { "-stay", "-up", "-up-right" };

  return (Recipe){
    .name = family == RD_DALEKS_SPRITE_STEP ? "step" : "choice",
    .heading = headings[ABS (way.x) + ABS (way.y)],
    .mirrored = way.x<0, .upside_down = way.y> 0,
    .on_its_side = way.y == 0 && way.x != 0,
    .green = family == RD_DALEKS_SPRITE_POINTED_STEP,
  };
}

static Recipe
get_recipe (RdDaleksSprite sprite)
{
  static const char *const others[] = { "player",  "player-armed", "player-shot", "remains", "heap",
                                        "crash-1", "crash-2",      "crash-3",     "spark" };

  if (sprite >= RD_DALEKS_SPRITE_PLAYER)
    return (Recipe){ others[sprite - RD_DALEKS_SPRITE_PLAYER], "" };

  const RdDaleksMove step = (sprite - 1) % RD_DALEKS_LAST_STEP + 1;
  const RdDaleksSprite family = sprite - step;
  const RdDaleksSquare way = rd_daleks_square_step ((RdDaleksSquare){ 0, 0 }, step);

  return family == RD_DALEKS_SPRITE_DALEK ? get_dalek_recipe (way) : get_arrow_recipe (family, way);
}

/* The colour at (@x, @y) of a picture of @side pixels, whose text is @rows.  The first row and
 * column lie on the grid's lines, and stay there however the picture is mirrored or turned. */
static guint32
get_pixel (const Recipe *recipe, const char *rows, int side, int x, int y)
{
  const int across = recipe->mirrored ? (side - x) % side : x;
  const int down = recipe->upside_down ? (side - y) % side : y;
  const int column = recipe->on_its_side ? down : across;
  const int row = recipe->on_its_side ? (side - across) % side : down;
  const char letter = rows[row * (side + 1) + column];

  return recipe->green && letter == 'Y' ? rd_os2_get_ink ('G') : rd_os2_get_ink (letter);
}

static cairo_surface_t *
read_picture (RdDaleksSprite sprite, int side)
{
  const Recipe recipe = get_recipe (sprite);
  g_autofree char *path = g_strdup_printf (RD_RESOURCES "/daleks/figures-%d.txt", side);
  g_autoptr (GBytes) sheet = g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  g_autofree char *title = g_strconcat ("\n", recipe.name, recipe.heading, "\n", NULL);
  const char *rows = strstr (g_bytes_get_data (sheet, NULL), title) + strlen (title);
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, side, side);
  guint32 *pixels = (guint32 *) cairo_image_surface_get_data (image);

  for (int i = 0; i < side * side; i++)
    pixels[i] = get_pixel (&recipe, rows, side, i % side, i / side);
  cairo_surface_mark_dirty (image);
  return image;
}

/* A surface like the window's lives in the X server, where stamping is fastest. */
static cairo_surface_t *
render (const RdDaleksSprites *self, cairo_surface_t *like, RdDaleksSprite sprite)
{
  cairo_surface_t *image = read_picture (sprite, self->size / self->zoom);
  cairo_surface_t *surface =
      cairo_surface_create_similar (like, CAIRO_CONTENT_COLOR_ALPHA, self->size, self->size);
  cairo_t *cr = cairo_create (surface);

  cairo_scale (cr, self->zoom, self->zoom);
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
  cairo_paint (cr);
  cairo_destroy (cr);
  cairo_surface_destroy (image);
  return surface;
}

void
rd_daleks_sprites_stamp (RdDaleksSprites *self, cairo_t *cr, RdDaleksSprite sprite, int x, int y)
{
  if (self->surfaces[sprite] == NULL)
    self->surfaces[sprite] = render (self, cairo_get_target (cr), sprite);
  cairo_set_source_surface (cr, self->surfaces[sprite], x, y);
  cairo_paint (cr);
}

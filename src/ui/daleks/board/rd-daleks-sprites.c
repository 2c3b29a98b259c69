#include "rd-daleks-sprites.h"

#include <math.h>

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
  self->scale = scale;
}

static void
draw (cairo_t *cr, RdDaleksSprite sprite)
{
  if (sprite == RD_DALEKS_SPRITE_HEAP)
    rd_daleks_draw_heap (cr);
  else if (sprite == RD_DALEKS_SPRITE_REMAINS)
    rd_daleks_draw_remains (cr);
  else if (sprite == RD_DALEKS_SPRITE_PLAYER || sprite == RD_DALEKS_SPRITE_ARMED_PLAYER)
    rd_daleks_draw_player (cr, sprite == RD_DALEKS_SPRITE_ARMED_PLAYER);
  else
    rd_daleks_draw_dalek (cr, (RdDaleksMove) sprite);
}

/* Gradients are drawn twice as fast here as by an X server, but stamping is faster there. */
static cairo_surface_t *
render (const RdDaleksSprites *self, cairo_surface_t *like, RdDaleksSprite sprite)
{
  const int pixels = (int) ceil (self->size * self->scale);
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, pixels, pixels);
  cairo_surface_t *surface =
      cairo_surface_create_similar (like, CAIRO_CONTENT_COLOR_ALPHA, self->size, self->size);
  cairo_t *cr = cairo_create (image);

  cairo_scale (cr, pixels / RD_DALEKS_UNITS, pixels / RD_DALEKS_UNITS);
  draw (cr, sprite);
  cairo_destroy (cr);

  cairo_surface_set_device_scale (image, self->scale, self->scale);
  cr = cairo_create (surface);
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_paint (cr);
  cairo_destroy (cr);
  cairo_surface_destroy (image);
  return surface;
}

void
rd_daleks_sprites_stamp (
    RdDaleksSprites *self, cairo_t *cr, RdDaleksSprite sprite, double x, double y, double alpha)
{
  if (self->surfaces[sprite] == NULL)
    self->surfaces[sprite] = render (self, cairo_get_target (cr), sprite);

  /* Between pixels a sprite would be blurred, and several times slower to draw. */
  cairo_set_source_surface (cr, self->surfaces[sprite], round (x * self->scale) / self->scale,
                            round (y * self->scale) / self->scale);
  cairo_paint_with_alpha (cr, alpha);
}

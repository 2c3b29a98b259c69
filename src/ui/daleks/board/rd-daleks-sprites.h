/* The figures at one size, each drawn once, when it is first needed, and then stamped. */
#pragma once

#include "rd-daleks-figures.h"

#define RD_DALEKS_SMALLEST_SQUARE 16

/* A Dalek's sprite is the RdDaleksMove that it faces. */
typedef enum
{
  RD_DALEKS_SPRITE_HEAP = RD_DALEKS_LAST_STEP + 1,
  RD_DALEKS_SPRITE_PLAYER,
  RD_DALEKS_SPRITE_ARMED_PLAYER,
  RD_DALEKS_SPRITE_REMAINS,
  RD_DALEKS_N_SPRITES
} RdDaleksSprite;

/* Starts out filled with zeros. */
typedef struct
{
  int size;
  double scale;
  cairo_surface_t *surfaces[RD_DALEKS_N_SPRITES];
} RdDaleksSprites;

/* Returns the largest square that fits in @room pixels and that the figures are drawn for: 16, 24,
 * 32, or a whole multiple of one of them. */
int rd_daleks_fit_square (int room);

void rd_daleks_sprites_clear (RdDaleksSprites *self);

/* Gets ready to stamp sprites of @size on @cr. */
void rd_daleks_sprites_prepare (RdDaleksSprites *self, cairo_t *cr, int size);

/* Stamps @sprite with its top left corner on the device pixel nearest to (@x, @y). */
void rd_daleks_sprites_stamp (
    RdDaleksSprites *self, cairo_t *cr, RdDaleksSprite sprite, double x, double y, double alpha);

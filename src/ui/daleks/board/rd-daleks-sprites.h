/* The board's bitmaps, which are kept as text in data/ui/daleks/figures-SIZE.txt. */
#pragma once

#include "rd-daleks-board.h"

#include <gtk/gtk.h>

#define RD_DALEKS_SMALLEST_SQUARE 16
#define RD_DALEKS_CRASH_FRAMES 3

/* To each of the first four, add the step that it faces. */
typedef enum
{
  RD_DALEKS_SPRITE_DALEK = 0,
  RD_DALEKS_SPRITE_STEP = RD_DALEKS_SPRITE_DALEK + RD_DALEKS_LAST_STEP,
  RD_DALEKS_SPRITE_POINTED_STEP = RD_DALEKS_SPRITE_STEP + RD_DALEKS_LAST_STEP,
  RD_DALEKS_SPRITE_SUGGESTED_STEP = RD_DALEKS_SPRITE_POINTED_STEP + RD_DALEKS_LAST_STEP,

  RD_DALEKS_SPRITE_PLAYER = RD_DALEKS_SPRITE_SUGGESTED_STEP + RD_DALEKS_LAST_STEP + 1,
  RD_DALEKS_SPRITE_ARMED_PLAYER,
  RD_DALEKS_SPRITE_SHOT_PLAYER,
  RD_DALEKS_SPRITE_REMAINS,
  RD_DALEKS_SPRITE_HEAP,
  RD_DALEKS_SPRITE_CRASH, /* Add the number of the frame */
  RD_DALEKS_SPRITE_SPARK = RD_DALEKS_SPRITE_CRASH + RD_DALEKS_CRASH_FRAMES,
  RD_DALEKS_N_SPRITES
} RdDaleksSprite;

/* The sprites at one size, each made when it is first stamped.  Starts out filled with zeros. */
typedef struct
{
  int size;
  int zoom; /* how many pixels wide each pixel of a bitmap is drawn */
  double scale;
  cairo_surface_t *surfaces[RD_DALEKS_N_SPRITES];
} RdDaleksSprites;

/* Returns the largest square that fits in @room pixels and that the figures are drawn for: 16, 24,
 * 32, or a whole multiple of one of them. */
int rd_daleks_fit_square (int room);

/* Frees the sprites that have been made. */
void rd_daleks_sprites_clear (RdDaleksSprites *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (RdDaleksSprites, rd_daleks_sprites_clear)

/* Gets ready to stamp on @cr, for squares of a @size that rd_daleks_fit_square() has given. */
void rd_daleks_sprites_prepare (RdDaleksSprites *self, cairo_t *cr, int size);

/* Stamps @sprite with its top left corner at (@x, @y). */
void
rd_daleks_sprites_stamp (RdDaleksSprites *self, cairo_t *cr, RdDaleksSprite sprite, int x, int y);

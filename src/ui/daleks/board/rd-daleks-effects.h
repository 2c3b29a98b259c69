/* What the scenes are drawn with: whole pixels in the 16 colours of VGA, and nothing translucent.
 * A @progress runs from 0 to 1. */
#pragma once

#include "rd-daleks-sprites.h"
#include "rd-draw.h"

/* Somewhere to draw, with its origin at the top left corner of the board. */
typedef struct
{
  GtkWidget *widget; /* gives the font and the style */
  cairo_t *cr;
  RdDaleksSprites *sprites;
  int cell;
} RdDaleksCanvas;

typedef enum
{
  RD_DALEKS_MARK_LEGAL = RD_DALEKS_SPRITE_STEP,
  RD_DALEKS_MARK_POINTED_AT = RD_DALEKS_SPRITE_POINTED_STEP,
  RD_DALEKS_MARK_SUGGESTED = RD_DALEKS_SPRITE_SUGGESTED_STEP,
} RdDaleksMark;

/* Draws the white board, in a sunken frame. */
void rd_daleks_draw_floor (const RdDaleksCanvas *canvas, gboolean grid);

/* Draws @sprite on @square. */
void
rd_daleks_draw_sprite (const RdDaleksCanvas *canvas, RdDaleksSprite sprite, RdDaleksSquare square);

/* Draws a @part of the lines of @sprite, from 0 to 1, as it comes or goes. */
void rd_daleks_draw_fading (const RdDaleksCanvas *canvas,
                            RdDaleksSprite sprite,
                            RdDaleksSquare square,
                            double part);

/* Marks @move for a player on @square: a step by an arrow, staying put by the square itself, the
 * screwdriver by its reach and a teleport by sparks. */
void rd_daleks_draw_mark (const RdDaleksCanvas *canvas,
                          RdDaleksSquare square,
                          RdDaleksMove move,
                          RdDaleksMark mark);

/* Draws frames that spread from @square to @reach squares away, as round an opening window. */
void rd_daleks_draw_waves (const RdDaleksCanvas *canvas,
                           RdDaleksSquare square,
                           int reach,
                           guint32 colour,
                           double progress);

/* Draws @text floating up from @square. */
void rd_daleks_draw_points (const RdDaleksCanvas *canvas,
                            RdDaleksSquare square,
                            const char *text,
                            double progress);

/* Letters @text large, in the half of the board that @square is not in. */
void rd_daleks_draw_headline (const RdDaleksCanvas *canvas,
                              RdDaleksSquare square,
                              const char *text,
                              guint32 colour);

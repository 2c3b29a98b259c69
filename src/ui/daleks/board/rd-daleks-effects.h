/* What is drawn on the board besides the figures.  A @progress runs from 0 to 1. */
#pragma once

#include "rd-daleks-sprites.h"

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
  RD_DALEKS_MARK_LEGAL,
  RD_DALEKS_MARK_POINTED_AT,
  RD_DALEKS_MARK_SUGGESTED,
} RdDaleksMark;

/* Draws the white board, in a sunken frame. */
void rd_daleks_draw_floor (const RdDaleksCanvas *canvas, gboolean grid);

/* Marks @move for a player on @square: a step by an arrow, staying put by a ring, the screwdriver
 * by its reach and a teleport by sparks. */
void rd_daleks_draw_mark (const RdDaleksCanvas *canvas,
                          RdDaleksSquare square,
                          RdDaleksMove move,
                          RdDaleksMark mark);

/* Draws rings that spread from @square to @reach squares away. */
void rd_daleks_draw_rings (const RdDaleksCanvas *canvas,
                           RdDaleksSquare square,
                           double reach,
                           guint32 colour,
                           double progress);

/* Draws the flash of a crash. */
void rd_daleks_draw_flash (const RdDaleksCanvas *canvas, RdDaleksSquare square, double progress);

/* Draws the glow behind a Dalek that has caught the player. */
void rd_daleks_draw_killer (const RdDaleksCanvas *canvas, RdDaleksSquare square);

/* Draws a Dalek's ray. */
void rd_daleks_draw_ray (const RdDaleksCanvas *canvas, RdDaleksStep shot, double progress);

/* Draws @text floating up from @square. */
void rd_daleks_draw_points (const RdDaleksCanvas *canvas,
                            RdDaleksSquare square,
                            const char *text,
                            double progress);

/* Draws @text on a raised plate, in the half of the board that @square is not in. */
void rd_daleks_draw_plate (const RdDaleksCanvas *canvas, RdDaleksSquare square, const char *text);

/* The faceplate's own typeface.
 *
 * The legends need italics, a radical, arrows and "≷" in one weight, which no installed font can
 * be trusted to have, so each letter is a few pen strokes kept in the program.
 */

#pragma once

#include <cairo.h>
#include <glib.h>

/* Glyphs are drawn with y running from 0 at the top of a capital to this at the baseline. */
#define RD_HP41_FONT_CAP_HEIGHT 100.0

typedef struct
{
  gunichar character;
  int width;
  const char *strokes;
} RdHp41Glyph;

/* Returns the glyph for @character, or NULL if the typeface has none. */
const RdHp41Glyph *rd_hp41_font_lookup (gunichar character);

/* Paints @glyph at the origin in the current source, with a pen @weight units wide. */
void rd_hp41_glyph_paint (const RdHp41Glyph *glyph, cairo_t *cr, double weight);

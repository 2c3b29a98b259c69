#include "rd-hp41-legend.h"

#include "rd-hp41-font.h"

#define EXPONENT_MARK '^'
#define EXPONENT_SCALE 0.72
#define EXPONENT_RISE 26.0

/* An exponent takes a broader pen, so that it looks as black as the rest once it is reduced. */
#define WEIGHT 15.0
#define EXPONENT_WEIGHT 17.0

/* Pairs whose shapes leave a hole between them, which is closed up. */
#define KERN 13.0
static const char *const kerned_pairs[] = { "AT", "TA", "LT", "PA", "AV", "VA" };

static gboolean
is_kerned (const char *pair)
{
  for (gsize i = 0; i < G_N_ELEMENTS (kerned_pairs); i++)
    if (pair[0] == kerned_pairs[i][0] && pair[1] == kerned_pairs[i][1])
      return TRUE;
  return FALSE;
}

/* Returns the width of @text in the typeface's units, and paints it unless @cr is NULL. */
static double
set_line (cairo_t *cr, const char *text, double tracking)
{
  double gap = tracking * RD_HP41_FONT_CAP_HEIGHT;
  double scale = 1;
  double x = 0;

  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p))
    {
      const RdHp41Glyph *glyph = rd_hp41_font_lookup (g_utf8_get_char (p));

      if (*p == EXPONENT_MARK)
        scale = EXPONENT_SCALE;
      if (glyph == NULL)
        continue;
      if (cr != NULL)
        {
          cairo_save (cr);
          cairo_translate (cr, x, scale < 1 ? -EXPONENT_RISE : 0);
          cairo_scale (cr, scale, scale);
          rd_hp41_glyph_paint (glyph, cr, scale < 1 ? EXPONENT_WEIGHT : WEIGHT);
          cairo_restore (cr);
        }
      x += (glyph->width + gap - (is_kerned (p) ? KERN : 0)) * scale;
    }
  return MAX (0, x - gap * scale);
}

double
rd_hp41_legend_measure (const char *text, const RdHp41LegendStyle *style)
{
  return set_line (NULL, text, style->tracking) * style->stretch * style->height /
         RD_HP41_FONT_CAP_HEIGHT;
}

void
rd_hp41_legend_paint (
    cairo_t *cr, const char *text, const RdHp41LegendStyle *style, double x, double y)
{
  double scale = style->height / RD_HP41_FONT_CAP_HEIGHT;

  cairo_save (cr);
  cairo_translate (cr, x - rd_hp41_legend_measure (text, style) / 2, y - style->height / 2);
  cairo_scale (cr, scale * style->stretch, scale);
  set_line (cr, text, style->tracking);
  cairo_restore (cr);
}

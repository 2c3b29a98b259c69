#include "rd-hp41-font.h"

#include <math.h>

/* The strokes of a glyph are written much like an SVG path, in whole numbers:
 *
 *   M x y, L x y, H x, V y, C x1 y1 x2 y2 x y, Z   as in SVG
 *   h x y, v x y    a quarter of a round that sets out horizontally, or vertically
 *
 * Solid parts come after a semicolon:
 *
 *   D x1 y1 x2 y2   a diagonal, from its top, with both ends cut level
 *   O x y r         a dot
 *   M, L, Z         a polygon, clockwise
 */
static const RdHp41Glyph glyphs[] = {
  { ' ', 20, "" },
  { '%', 104,
    "M22 7 h39 28 v22 49 h5 28 v22 7 Z M82 51 h99 72 v82 93 h65 72 v82 51 Z; D78 0 26 100" },
  { '+', 72, "M0 54 H72 M36 18 V90" },
  { '-', 42, "M0 56 H42" },
  { '/', 42, "; D35 -2 7 104" },
  { '0', 66, "M33 6 C53 6 59 24 59 50 C59 76 53 94 33 94 C13 94 7 76 7 50 C7 24 13 6 33 6 Z" },
  { '1', 42, "M33 0 V100 M0 24 C18 24 30 18 33 0" },
  { '2', 66, "M9 36 v34 6 h59 30 C59 58 10 58 7 93 H66" },
  { '3', 66, "M9 32 v32 6 h56 26 v26 47 M26 47 C48 47 59 54 59 70 v33 94 h7 68" },
  { '4', 70, "M50 0 V100 M0 70 H70; D46 0 8 64" },
  { '5', 66, "M61 7 H19 L11 54 M11 52 C16 43 24 39 34 39 h59 66 v32 94 h7 72" },
  { '6', 66, "M57 27 v35 6 C15 6 7 26 7 52 C7 78 14 94 34 94 h59 67 v34 41 h9 67" },
  { '7', 66, "M0 7 H66 M60 10 C40 34 26 62 23 100" },
  { '8', 66, "M33 6 h56 26 v33 46 h10 26 v33 6 Z M33 46 h59 70 v33 94 h7 70 v33 46 Z" },
  { '9', 66, "M9 73 v31 94 C51 94 59 74 59 48 C59 22 52 6 32 6 h7 33 v32 59 h57 33" },
  { ':', 20, "; O10 36 10 O10 90 10" },
  { ',', 24, "M18 88 C18 104 14 112 2 116; O12 88 12" },
  { '=', 66, "M0 44 H66 M0 74 H66" },
  { '>', 62, "M2 28 L58 56 M58 56 L2 86; O57 56 7" },
  { '?', 60, "M7 34 v30 6 h53 28 C53 48 29 48 29 72; O29 91 10" },
  { 'A', 86, "M20 66 H66; D42 0 8 100 D44 0 78 100" },
  { 'B', 74, "M7 48 V7 H40 h63 27 v40 48 H7 V93 H42 h67 70 v40 48" },
  { 'C', 82, "M75 33 C72 16 60 6 43 6 h7 50 v43 94 C61 94 73 83 75 63" },
  { 'D', 78, "M7 7 H35 h71 50 v35 93 H7 Z" },
  { 'E', 68, "M67 7 H7 V93 H68 M7 48 H62" },
  { 'F', 64, "M64 7 H7 V100 M7 49 H58" },
  { 'G', 86, "M77 32 C74 16 62 6 44 6 h7 50 v43 94 C62 94 77 82 78 60 M45 55 H79 V100" },
  { 'H', 76, "M7 0 V100 M69 0 V100 M7 48 H69" },
  { 'I', 14, "M7 0 V100" },
  { 'J', 58, "M51 0 V68 v29 94 h7 64" },
  { 'K', 78, "M7 0 V100; D66 0 12 58 D33 40 69 100" },
  { 'L', 62, "M7 0 V93 H62" },
  { 'M', 94, "M7 0 V100 M87 0 V100; D14 0 46 100 D80 0 48 100" },
  { 'N', 76, "M7 0 V100 M69 0 V100; D10 0 66 100" },
  { 'O', 88, "M44 6 h81 50 v44 94 h7 50 v44 6 Z" },
  { 'P', 70, "M7 100 V7 H39 h63 30 v39 54 H7" },
  { 'Q', 88, "M44 6 h81 50 v44 94 h7 50 v44 6 Z M50 70 L85 103" },
  { 'R', 76, "M7 100 V7 H42 h66 29 v42 52 H7 M40 52 h65 74 C65 86 65 94 68 100" },
  { 'S', 74, "M64 31 v36 6 h9 27 C9 56 67 40 67 72 v38 94 h7 66" },
  { 'T', 74, "M0 7 H74 M37 7 V100" },
  { 'U', 76, "M7 0 V63 v38 94 h69 63 V0" },
  { 'V', 82, "; D8 0 40 100 D74 0 42 100" },
  { 'W', 116, "; D8 0 31 100 D57 0 33 100 D59 0 83 100 D108 0 85 100" },
  { 'X', 80, "; D11 0 71 100 D69 0 9 100" },
  { 'Y', 82, "M41 56 V100; D9 0 41 60 D73 0 41 60" },
  { 'Z', 72, "M3 7 H71 M0 93 H72; D62 13 9 87" },
  { 'e', 64, "M10 64 C40 64 58 56 58 42 C58 24 14 22 7 68 C3 100 42 100 58 82" },
  { 'x', 78,
    "M8 40 C18 24 32 24 36 44 L42 78 C46 98 60 98 70 82 "
    "M78 31 C62 22 50 44 39 61 C28 78 16 100 0 91" },
  { 'y', 74, "M4 42 C12 24 26 24 29 44 L36 96 M68 25 C70 52 46 88 30 108 C20 122 8 128 -4 121" },
  { 0x00d7 /* × */, 64, "M5 27 L59 81 M59 27 L5 81" },
  { 0x00f7 /* ÷ */, 72, "M0 54 H72; O36 26 10 O36 82 10" },
  { 0x03a3 /* Σ */, 72, "M70 7 H2 M0 93 H72; D11 13 40 50 D40 50 9 87" },
  { 0x03c0 /* π */, 92,
    "M2 42 C8 30 16 28 28 28 H92 M34 28 C32 60 26 84 14 98 "
    "M66 28 C62 50 60 66 60 80 C60 98 76 98 86 82" },
  { 0x2022 /* • */, 30, "; O15 54 15" },
  { 0x2190 /* ← */, 110, "M40 52 H110; M0 52 L48 20 L48 84 Z" },
  { 0x2191 /* ↑ */, 56, "M28 40 V100; M28 -2 L56 48 L0 48 Z" },
  { 0x2192 /* → */, 80, "M0 52 H44; M80 52 L38 80 L38 24 Z" },
  { 0x2193 /* ↓ */, 56, "M28 0 V60; M28 102 L0 52 L56 52 Z" },
  { 0x2212 /* − */, 72, "M0 54 H72" },
  { 0x221a /* √ */, 50, "M-6 62 L8 54 L24 98 M22 100 L48 -2 H146" },
  { 0x2264 /* ≤ */, 62, "M60 20 L4 44 M4 44 L60 68 M0 93 H62; O5 44 7" },
  { 0x2277 /* ≷ */, 58, "M2 8 L54 29 M54 29 L2 50 M56 60 L4 81 M4 81 L56 102; O53 29 7 O5 81 7" },
};

/* How far along its tangents a quarter round's control points lie: a little squarer than a circle.
 */
#define ROUNDNESS 0.6

const RdHp41Glyph *
rd_hp41_font_lookup (gunichar character)
{
  for (gsize i = 0; i < G_N_ELEMENTS (glyphs); i++)
    if (glyphs[i].character == character)
      return &glyphs[i];
  return NULL;
}

static const char *
read_numbers (const char *text, double *numbers, gsize capacity)
{
  for (gsize i = 0; i < capacity; i++)
    {
      char *end;

      numbers[i] = (double) g_ascii_strtoll (text, &end, 10);
      text = end;
    }
  while (*text == ' ')
    text++;
  return text;
}

static void
add_diagonal (cairo_t *cr, const double *n, double weight)
{
  double half = weight / 2 * hypot (n[2] - n[0], n[3] - n[1]) / (n[3] - n[1]);

  cairo_move_to (cr, n[0] - half, n[1]);
  cairo_line_to (cr, n[0] + half, n[1]);
  cairo_line_to (cr, n[2] + half, n[3]);
  cairo_line_to (cr, n[2] - half, n[3]);
  cairo_close_path (cr);
}

static void
add_command (cairo_t *cr, char command, const double *n, double weight)
{
  double x;
  double y;

  cairo_get_current_point (cr, &x, &y);
  switch (command)
    {
    case 'M':
      cairo_move_to (cr, n[0], n[1]);
      break;
    case 'L':
      cairo_line_to (cr, n[0], n[1]);
      break;
    case 'H':
      cairo_line_to (cr, n[0], y);
      break;
    case 'V':
      cairo_line_to (cr, x, n[0]);
      break;
    case 'C':
      cairo_curve_to (cr, n[0], n[1], n[2], n[3], n[4], n[5]);
      break;
    case 'h':
      cairo_curve_to (cr, x + (n[0] - x) * ROUNDNESS, y, n[0], n[1] + (y - n[1]) * ROUNDNESS, n[0],
                      n[1]);
      break;
    case 'v':
      cairo_curve_to (cr, x, y + (n[1] - y) * ROUNDNESS, n[0] + (x - n[0]) * ROUNDNESS, n[1], n[0],
                      n[1]);
      break;
    case 'D':
      add_diagonal (cr, n, weight);
      break;
    case 'O':
      cairo_new_sub_path (cr);
      cairo_arc (cr, n[0], n[1], n[2], 0, 2 * G_PI);
      break;
    default:
      cairo_close_path (cr);
      break;
    }
}

/* Adds commands to the path up to a semicolon or the end, and returns where it stopped. */
static const char *
add_commands (cairo_t *cr, const char *text, double weight)
{
  while (*text != '\0' && *text != ';')
    {
      char command = *text;
      double numbers[6];

      text = read_numbers (text + 1, numbers, G_N_ELEMENTS (numbers));
      add_command (cr, command, numbers, weight);
    }
  return text;
}

void
rd_hp41_glyph_paint (const RdHp41Glyph *glyph, cairo_t *cr, double weight)
{
  const char *solids = add_commands (cr, glyph->strokes, weight);

  cairo_set_line_width (cr, weight);
  cairo_set_miter_limit (cr, 2);
  cairo_stroke (cr);
  if (*solids == ';')
    {
      add_commands (cr, solids + strspn (solids, "; "), weight);
      cairo_fill (cr);
    }
}

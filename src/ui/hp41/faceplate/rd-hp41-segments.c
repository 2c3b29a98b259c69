#include "rd-hp41-segments.h"

/* Which segments the display chip lights for each character. The facts are those of the table in
 * Eric Smith's Nonpareil. */
/* clang-format off */
static const struct
{
  gunichar glyph;
  const char *segments;
} shapes[] = {
  { '!', "ij" },         { '"', "fi" },         { '#', "bcdghij" },    { '$', "acdfghij" },
  { '%', "cfghklmn" },   { '&', "acdklmn" },    { '\'', "i" },         { '(', "km" },
  { ')', "ln" },         { '*', "ghijklmn" },   { '+', "ghij" },       { '-', "gh" },
  { '/', "kn" },         { '0', "abcdefkn" },   { '1', "bc" },         { '2', "abdegh" },
  { '3', "abcdgh" },     { '4', "bcfgh" },      { '5', "acdhl" },      { '6', "acdefgh" },
  { '7', "abc" },        { '8', "abcdefgh" },   { '9', "abcdfgh" },    { ';', "gn" },
  { '<', "dkn" },        { '=', "dgh" },        { '>', "dlm" },        { '?', "abfhj" },
  { '@', "abdefhi" },    { 'A', "abcefgh" },    { 'B', "abcdhij" },    { 'C', "adef" },
  { 'D', "abcdij" },     { 'E', "adefgh" },     { 'F', "aefgh" },      { 'G', "acdefh" },
  { 'H', "bcefgh" },     { 'I', "adij" },       { 'J', "bcde" },       { 'K', "efgkm" },
  { 'L', "def" },        { 'M', "bcefkl" },     { 'N', "bceflm" },     { 'O', "abcdef" },
  { 'P', "abefgh" },     { 'Q', "abcdefm" },    { 'R', "abefghm" },    { 'S', "acdfgh" },
  { 'T', "aij" },        { 'U', "bcdef" },      { 'V', "efkn" },       { 'W', "bcefmn" },
  { 'X', "klmn" },       { 'Y', "jkl" },        { 'Z', "adkn" },       { '[', "adef" },
  { '\\', "lm" },        { ']', "abcd" },       { '_', "d" },          { 'a', "cdegm" },
  { 'b', "cdefgh" },     { 'c', "degh" },       { 'd', "bcdegh" },     { 'e', "deg" },
  { u'Σ', "adln" },      { u'μ', "bhin" },      { u'ᵀ', "ai" },        { u'‾', "a" },
  { u'↑', "abkn" },      { u'∡', "djkn" },      { u'≠', "dghkn" },     { u'⊢', "efgh" },
  { u'①', "ain" },       { u'②', "aimn" },      { u'③', "agimn" },     { u'④', "aghimn" },
  { u'▒', "abcdefghijklmn" }, { u'►', "ghln" },      { u'◄', "ghkm" },
};
/* clang-format on */

static RdHp41Segments
from_glyph (gunichar glyph)
{
  RdHp41Segments segments = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (shapes); i++)
    if (shapes[i].glyph == glyph)
      for (const char *name = shapes[i].segments; *name != '\0'; name++)
        segments |= 1U << (*name - 'a');
  return segments;
}

RdHp41Segments
rd_hp41_segments_from_cell (RdHp41Cell cell)
{
  RdHp41Segments segments = from_glyph (cell.glyph);

  if (cell.mark != 0)
    segments |= RD_HP41_SEGMENT_DOT;
  if (cell.mark == ',')
    segments |= RD_HP41_SEGMENT_COMMA_TAIL;
  if (cell.mark == ':')
    segments |= RD_HP41_SEGMENT_UPPER_DOT;
  return segments;
}

#include "rd-hp41-charset.h"

static const struct
{
  guint8 byte;
  gunichar character;
} own_characters[] = {
  { 0x00, 0x203e }, /* ‾ */
  { 0x01, 0x2463 }, /* ④ */
  { 0x04, 0x2461 }, /* ② */
  { 0x05, 0x2462 }, /* ③ */
  { 0x06, 0x2460 }, /* ① */
  { 0x0c, 0x03bc }, /* μ */
  { 0x0d, 0x2221 }, /* ∡ */
  { 0x1d, 0x2260 }, /* ≠ */
  { 0x5e, 0x2191 }, /* ↑ */
  { 0x60, 0x1d40 }, /* ᵀ */
  { 0x7e, 0x03a3 }, /* Σ */
  { 0x7f, 0x22a2 }, /* ⊢ */
};

static gboolean
is_shared_with_ascii (gunichar c)
{
  return c >= ' ' && c <= 'e' && c != '^' && c != '`';
}

gunichar
rd_hp41_char_to_unichar (guint8 byte)
{
  if (is_shared_with_ascii (byte))
    return byte;

  for (gsize i = 0; i < G_N_ELEMENTS (own_characters); i++)
    if (own_characters[i].byte == byte)
      return own_characters[i].character;
  return RD_HP41_GLYPH_STARBURST;
}

gboolean
rd_hp41_char_from_unichar (gunichar character, guint8 *byte)
{
  if (is_shared_with_ascii (character))
    {
      *byte = character;
      return TRUE;
    }

  for (gsize i = 0; i < G_N_ELEMENTS (own_characters); i++)
    if (own_characters[i].character == character)
      {
        *byte = own_characters[i].byte;
        return TRUE;
      }
  return FALSE;
}

char *
rd_hp41_text_to_utf8 (const guint8 *text, gsize length)
{
  GString *utf8 = g_string_sized_new (length);

  for (gsize i = 0; i < length; i++)
    g_string_append_unichar (utf8, rd_hp41_char_to_unichar (text[i]));
  return g_string_free (utf8, FALSE);
}

gssize
rd_hp41_text_from_utf8 (const char *utf8, guint8 *text, gsize size)
{
  gsize length = 0;

  for (const char *p = utf8; *p != '\0'; p = g_utf8_next_char (p))
    if (length == size ||
        !rd_hp41_char_from_unichar (g_utf8_get_char_validated (p, -1), &text[length++]))
      return -1;
  return (gssize) length;
}

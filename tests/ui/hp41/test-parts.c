/* The parts of the HP-41's window that need no display. */
#include "rd-hp41-charset.h"
#include "rd-hp41-font.h"
#include "rd-hp41-layout.h"
#include "rd-hp41-segments.h"
#include "rd-hp41-tones.h"

/* In a legend, "^" begins an exponent. */
static gboolean
is_complete (const char *legend)
{
  for (const char *p = legend; *p != '\0'; p = g_utf8_next_char (p))
    if (*p != '^' && rd_hp41_font_lookup (g_utf8_get_char (p)) == NULL)
      return FALSE;
  return TRUE;
}

static void
test_no_glyph_is_missing (void)
{
  for (RdHp41Key key = 0; key < RD_HP41_N_KEYS; key++)
    {
      g_assert_true (is_complete (rd_hp41_layout_caps[key].legend));
      g_assert_true (is_complete (rd_hp41_layout_caps[key].shifted));
      g_assert_true (is_complete (rd_hp41_layout_caps[key].letter));
    }
  g_assert_false (is_complete ("ß"));
}

static void
test_every_character_has_segments (void)
{
  for (guint byte = 0; byte <= G_MAXUINT8; byte++)
    {
      RdHp41Display display = { 0 };

      rd_hp41_display_append_char (&display, rd_hp41_char_to_unichar (byte));
      g_assert_cmpint (rd_hp41_segments_from_cell (display.cells[0]) == 0, ==, byte == ' ');
    }
  g_assert_cmphex (rd_hp41_segments_from_cell ((RdHp41Cell){ RD_HP41_GLYPH_GOOSE, 0 }), !=, 0);
  g_assert_cmphex (rd_hp41_segments_from_cell ((RdHp41Cell){ '7', ',' }), ==,
                   0x7 | RD_HP41_SEGMENT_DOT | RD_HP41_SEGMENT_COMMA_TAIL);
}

static void
test_tones_rise (void)
{
  g_assert_cmpfloat (rd_hp41_tone_get_note (0).from_hz, ==, 161);
  g_assert_cmpfloat (rd_hp41_tone_get_note (9).from_hz, ==, 1071);
  for (guint tone = 1; tone < 128; tone++)
    g_assert_cmpint (rd_hp41_tone_get_note (tone).from_hz >
                         rd_hp41_tone_get_note (tone - 1).from_hz,
                     ==, tone % 16 != 10);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/hp41/parts/no-glyph-is-missing", test_no_glyph_is_missing);
  g_test_add_func ("/hp41/parts/every-character-has-segments", test_every_character_has_segments);
  g_test_add_func ("/hp41/parts/tones-rise", test_tones_rise);
  return g_test_run ();
}

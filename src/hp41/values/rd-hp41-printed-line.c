#include "rd-hp41-printed-line.h"

#define CODE_BLOCK 31

gunichar
rd_hp41_printed_char_to_unichar (guint8 code)
{
  static const gunichar first[] = U"♦ₓẋ←αβΓ↓Δσ♦λμ∡τΦθΩδÅåÄäÖöÜüÆæ≠£▒";
  static const gunichar last[] = U"π|→Σ⊢";

  code %= RD_HP41_N_PRINTED_CHARS;
  if (code < ' ')
    return first[code];
  if (code > 'z')
    return last[code - 'z' - 1];
  return code == '^' ? U'↑' : code == '`' ? U'ᵀ' : code;
}

guint8
rd_hp41_printed_char_from_unichar (gunichar character)
{
  for (guint code = 0; code < RD_HP41_N_PRINTED_CHARS; code++)
    if (rd_hp41_printed_char_to_unichar (code) == character)
      return code;
  return CODE_BLOCK;
}

char *
rd_hp41_printed_line_to_string (const RdHp41PrintedLine *self)
{
  GString *text = g_string_new (NULL);
  guint column = 0;

  for (const RdHp41PrintedItem *item = self->items; item < self->items + self->n_items; item++)
    {
      guint gap = item->column - column;

      g_string_append_printf (text, "%*s", (int) (gap / RD_HP41_CHARACTER_COLUMNS), "");
      if (gap % RD_HP41_CHARACTER_COLUMNS != 0)
        g_string_append_printf (text, "‹+%u›", gap % RD_HP41_CHARACTER_COLUMNS);
      column = item->column + ((item->is_dots ? 1 : RD_HP41_CHARACTER_COLUMNS) << item->wide);

      if (!item->is_dots)
        {
          g_string_append_unichar (text, rd_hp41_printed_char_to_unichar (item->code));
          g_string_append (text, item->wide ? "·" : "");
          continue;
        }

      gboolean joins = item > self->items && item[-1].is_dots && gap == 0;

      if (joins)
        g_string_truncate (text, text->len - (sizeof "›" - 1));
      g_string_append_printf (text, "%s%02X", joins ? " " : "‹", item->code);
      if (item->wide)
        g_string_append_printf (text, " %02X", item->code);
      g_string_append (text, "›");
    }
  return g_string_free (text, FALSE);
}

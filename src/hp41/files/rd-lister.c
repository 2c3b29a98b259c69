#include "rd-program-file.h"

#include "rd-step-parser.h"
#include "rd-step-speller.h"

#include <string.h>

static gboolean
reads_back (const char *spelling, const guint8 *bytes, gsize size)
{
  g_autoptr (RdTokens) tokens = rd_tokens_new (spelling, 1);
  const RdLine *line = &g_array_index (tokens->lines, RdLine, 0);
  const RdParsedStep parsed = rd_step_parse (line->first, line->end, FALSE);
  guint8 again[RD_HP41_MAX_STEP_SIZE];

  return parsed.fault == RD_FAULT_NONE && parsed.end == line->end &&
         rd_hp41_step_encode (&parsed.step, again) == size && memcmp (again, bytes, size) == 0;
}

static void
append_line (GString *listing, guint number, const RdHp41Step *step, RdListingFlags flags)
{
  g_autofree char *spelling = rd_step_spell (step, flags);
  guint8 bytes[RD_HP41_MAX_STEP_SIZE];
  const gsize size = rd_hp41_step_encode (step, bytes);

  g_string_append_printf (listing, "%02u %s", number, spelling);
  if (!reads_back (spelling, bytes, size))
    {
      g_string_append (listing, " ; " RD_STEP_BYTES_WORD);
      for (gsize i = 0; i < size; i++)
        g_string_append_printf (listing, " %02X", bytes[i]);
    }
  g_string_append_c (listing, '\n');
}

char *
rd_program_list (GBytes *code, RdListingFlags flags)
{
  g_autoptr (GArray) steps =
      rd_hp41_steps_decode (g_bytes_get_data (code, NULL), g_bytes_get_size (code));

  g_return_val_if_fail (steps != NULL, NULL);

  GString *listing = g_string_new (NULL);
  guint number = 0;

  for (guint i = 0; i < steps->len; i++)
    {
      const RdHp41Step *step = &g_array_index (steps, RdHp41Step, i);

      if (number == 0 && i > 0)
        g_string_append_c (listing, '\n');
      append_line (listing, ++number, step, flags);
      if (step->op == RD_HP41_OP_END)
        number = 0;
    }
  return g_string_free (listing, FALSE);
}

#include "rd-program-file.h"

#include "rd-entry-finder.h"
#include "rd-step-speller.h"

#include <string.h>

/* Comments beside the steps line up here, where they can. */
#define COMMENT_COLUMN 20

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

/* A comment such as "was 07 PI 08 * 09 RTN" would be read as further steps of its line. */
static gboolean
is_one_entry (const char *line)
{
  g_autoptr (RdTokens) tokens = rd_tokens_new (line, 1);
  g_autoptr (RdBuilder) builder = rd_builder_new ("");
  g_autoptr (GArray) entries = rd_entries_find (builder, tokens);

  return entries->len == 1 &&
         rd_listing_entry_is_good (&g_array_index (entries, RdListingEntry, 0));
}

static GString *
spell_line (guint number, const RdHp41Step *step, RdListingFlags flags)
{
  g_autofree char *spelling = rd_step_spell (step, flags);
  GString *line = g_string_new (NULL);
  guint8 bytes[RD_HP41_MAX_STEP_SIZE];
  const gsize size = rd_hp41_step_encode (step, bytes);

  if ((flags & RD_LISTING_UNNUMBERED) == 0)
    g_string_printf (line, "%02u ", number);
  g_string_append (line, spelling);
  if (!reads_back (spelling, bytes, size))
    {
      g_string_append (line, " ; " RD_STEP_BYTES_WORD);
      for (gsize i = 0; i < size; i++)
        g_string_append_printf (line, " %02X", bytes[i]);
    }
  return line;
}

static void
append_line (GString *listing, guint number, const RdHp41Step *step, RdListingFlags flags)
{
  g_autoptr (GString) line = spell_line (number, step, flags);
  const char *whole = step->comment != 0 ? g_quark_to_string (step->comment) : "";
  g_autofree char *comment =
      (flags & RD_LISTING_ASCII) != 0 ? g_str_to_ascii (whole, "C") : g_strdup (whole);
  const char *rest = comment;

  for (const char *end; (end = strchr (rest, '\n')) != NULL; rest = end + 1)
    g_string_append_printf (listing, ";%s%.*s\n", end > rest ? " " : "", (int) (end - rest), rest);
  if (*rest != '\0')
    {
      const gsize length = line->len;
      const int gap = COMMENT_COLUMN - (int) g_utf8_strlen (line->str, -1);

      g_string_append_printf (line, "%*s; %s", MAX (gap, 1), "", rest);
      if ((flags & RD_LISTING_UNNUMBERED) == 0 && !is_one_entry (line->str))
        {
          g_string_append_printf (listing, "; %s\n", rest);
          g_string_truncate (line, length);
        }
    }
  g_string_append_printf (listing, "%s\n", line->str);
}

char *
rd_program_list (const RdHp41Step *steps, gsize n_steps, RdListingFlags flags)
{
  GString *listing = g_string_new (NULL);
  guint number = 0;

  for (gsize i = 0; i < n_steps; i++)
    {
      if (number == 0 && i > 0)
        g_string_append_c (listing, '\n');
      append_line (listing, ++number, &steps[i], flags);
      if (steps[i].op == RD_HP41_OP_END)
        number = 0;
    }
  return g_string_free (listing, FALSE);
}

#include "rd-text-decoder.h"

#include "rd-markup.h"
#include "rd-tokens.h"

#include <gio/gio.h>
#include <magic.h>
#include <string.h>

#define DOS_END_OF_FILE 0x1A
#define DOS_DIAMOND 0x04
#define DOS_UP_ARROW 0x18
#define CHARACTERS_PER_CONTROL 16

gboolean
rd_bytes_match (const char *pattern, gconstpointer data, gsize size)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_RAW | G_REGEX_DOTALL, 0, NULL);

  return g_regex_match_full (regex, data, (gssize) size, 0, 0, NULL, NULL);
}

/* What libmagic does not call Unicode is taken as Windows-1252. */
static char *
find_charset (const guint8 *bytes, gsize size)
{
  magic_t magic = magic_open (MAGIC_MIME_ENCODING | MAGIC_NO_CHECK_SOFT | MAGIC_NO_CHECK_ELF);

  magic_load (magic, "/dev/null"); /* Encodings need no database */
  magic_setparam (magic, MAGIC_PARAM_ENCODING_MAX, &size);

  const char *name = magic_buffer (magic, bytes, size);
  char *charset = g_strdup (name != NULL && g_str_has_prefix (name, "utf-") ? name : "cp1252");

  magic_close (magic);
  return charset;
}

/* A byte that @charset lacks, as Windows-1252 does five, comes out as an escape such as \81. */
static GBytes *
convert (const guint8 *bytes, gsize size, const char *charset)
{
  g_autoptr (GCharsetConverter) converter = g_initable_new (
      G_TYPE_CHARSET_CONVERTER, NULL, NULL, "from-charset", charset, "to-charset", "UTF-8", NULL);
  g_autoptr (GOutputStream) memory = g_memory_output_stream_new_resizable ();
  g_autoptr (GOutputStream) stream =
      g_converter_output_stream_new (memory, G_CONVERTER (converter));

  g_charset_converter_set_use_fallback (converter, TRUE);
  g_output_stream_write_all (stream, bytes, size, NULL, NULL, NULL);
  g_output_stream_close (stream, NULL, NULL);
  return g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (memory));
}

/* Makes line ends LF, drops what is invisible, and turns control codes into their pictures. Returns
 * NULL if there are more than @most_controls of those, not counting the signs that DOS has there.
 */
static char *
tidy (const GString *text, gsize most_controls)
{
  g_autoptr (GString) tidied = g_string_sized_new (text->len);
  gsize n_controls = 0;

  for (const char *p = text->str; p < text->str + text->len; p = g_utf8_next_char (p))
    {
      const gunichar c = g_utf8_get_char (p);

      if (c == '\r' && (p[1] == '\n' || (p[1] == '\r' && p[2] == '\n')))
        continue;
      if (c == '\r' || c == '\n' || c == '\v' || c == 0x85 || c == 0x2028 || c == 0x2029)
        g_string_append_c (tidied, '\n');
      else if (c == '\f' || c == DOS_END_OF_FILE)
        g_string_append_c (tidied, ' ');
      else if (c < ' ' && c != '\t')
        {
          n_controls += c != DOS_DIAMOND && c != DOS_UP_ARROW;
          g_string_append_unichar (tidied, RD_TEXT_CONTROL_PICTURES + c);
        }
      else if (!g_unichar_validate (c))
        g_string_append (tidied, "\uFFFD");
      else if (g_unichar_type (c) != G_UNICODE_FORMAT)
        g_string_append_unichar (tidied, c);
    }
  return n_controls <= most_controls ? g_string_free (g_steal_pointer (&tidied), FALSE) : NULL;
}

char *
rd_text_decode (const guint8 *bytes, gsize size)
{
  g_autofree char *charset = find_charset (bytes, size);
  g_autoptr (GBytes) utf8 = convert (bytes, size, charset);
  g_autoptr (GString) text =
      g_string_new_len (g_bytes_get_data (utf8, NULL), (gssize) g_bytes_get_size (utf8));

  /* ASCII or UTF-8 may have a few control codes, as a printer's capture does. A program's bytes are
   * neither, since they hold an END. */
  const gboolean is_unchanged = text->len == size;

  /* A file may be padded to the end of its block. */
  while (text->len > 0 &&
         (text->str[text->len - 1] == DOS_END_OF_FILE || text->str[text->len - 1] == '\0'))
    g_string_truncate (text, text->len - 1);

  g_autofree char *tidied = tidy (text, is_unchanged ? text->len / CHARACTERS_PER_CONTROL : 0);

  return tidied != NULL ? rd_markup_strip (tidied) : NULL;
}

#include "rd-text-decoder.h"

#include "rd-tokens.h"

#include <dlfcn.h>
#include <libxml/HTMLparser.h>
#include <magic.h>
#include <string.h>

#define DOS_END_OF_FILE 0x1A
#define DOS_DIAMOND 0x04
#define DOS_UP_ARROW 0x18
#define CHARACTERS_PER_CONTROL 16

/* libxml2 is loaded on first need: with the ICU that it brings, it would slow every launch by 5%.
 */
#define XML_LIBRARY (LIBXML_VERSION >= 21400 ? "libxml2.so.16" : "libxml2.so.2")
#define XML(library, function) ((typeof (function) *) dlsym (library, #function))

/* A Σ, × or ↑ in UTF-8, which one bad byte elsewhere must not turn into "Î£". */
#define UTF8_SYMBOL "[\\xC2\\xC3\\xCE\\xD0\\xD1][\\x80-\\xBF]|[\\xE1\\xE2\\xEF][\\x80-\\xBF]{2}"
/* Beside the DOS spelling of Σ+, the text "äX" is "ΣX"; and Windows-1252 lacks five bytes. */
#define DOS_SIGN "\\xE4([-+]\\s|REG)|CL\\xE4|[\\x81\\x8D\\x8F\\x90\\x9D]"

gboolean
rd_bytes_match (const char *pattern, gconstpointer data, gsize size)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_RAW | G_REGEX_DOTALL, 0, NULL);

  return g_regex_match_full (regex, data, (gssize) size, 0, 0, NULL, NULL);
}

/* libmagic names no code page, and calls binary both unmarked UTF-16 and a printer's capture. */
static char *
find_charset (const char *data, gsize size)
{
  magic_t magic = magic_open (MAGIC_MIME_ENCODING | MAGIC_NO_CHECK_SOFT | MAGIC_NO_CHECK_ELF);
  const gboolean ready = magic != NULL && magic_load (magic, "/dev/null") == 0; /* No database */
  g_autofree char *name = g_strdup (ready ? magic_buffer (magic, data, size) : NULL);
  gsize narrow[2] = { 0 }; /* Of 16-bit units, by which half is not zero */

  magic_close (magic);
  if (name != NULL && g_str_has_prefix (name, "utf-"))
    return g_steal_pointer (&name);
  for (gsize i = 0; i < size - size % 2; i++)
    narrow[i % 2] += data[i] != 0 && data[i ^ 1] == 0;
  if (MAX (narrow[0], narrow[1]) * 3 > size)
    return g_strdup (narrow[0] > narrow[1] ? "utf-16le" : "utf-16be");
  if (rd_bytes_match (UTF8_SYMBOL, data, size))
    return g_strdup ("utf-8");
  return g_strdup (rd_bytes_match (DOS_SIGN, data, size) ? "cp437" : "windows-1252");
}

/* Makes line ends LF, drops what is invisible, and turns control codes into their pictures. Returns
 * NULL if there are more than @most_controls of those, or any beside bytes that are no UTF-8. */
static char *
tidy (const char *text, gsize length, gsize most_controls)
{
  g_autoptr (GString) tidied = g_string_sized_new (length);
  gboolean damaged = FALSE;
  gsize n_controls = 0;

  for (const char *p = text, *next; p < text + length; p = next)
    {
      const gunichar c = *p != '\0' ? g_utf8_get_char_validated (p, -1) : 0;

      next = g_unichar_validate (c) ? g_utf8_next_char (p) : p + 1;
      damaged |= !g_unichar_validate (c);
      if (c == '\r' && (p[1] == '\n' || (p[1] == '\r' && p[2] == '\n')))
        continue;
      if (c == '\r' || c == '\n' || c == '\v' || c == 0x85 || c == 0x2028 || c == 0x2029)
        g_string_append_c (tidied, '\n');
      else if (c == '\f' || c == DOS_END_OF_FILE)
        g_string_append_c (tidied, ' ');
      else if (c == DOS_DIAMOND)
        g_string_append (tidied, "♦");
      else if (c == DOS_UP_ARROW)
        g_string_append (tidied, "↑");
      else if (c < ' ' && c != '\t')
        {
          n_controls++;
          g_string_append_unichar (tidied, RD_TEXT_CONTROL_PICTURES + c);
        }
      else if (!g_unichar_validate (c))
        g_string_append (tidied, "\uFFFD");
      else if (g_unichar_type (c) != G_UNICODE_FORMAT)
        g_string_append_unichar (tidied, c);
    }
  if (n_controls > (damaged ? 0 : most_controls))
    return NULL;
  return g_string_free (g_steal_pointer (&tidied), FALSE);
}

static void
on_characters (void *parser, const xmlChar *characters, int length)
{
  GString *text = ((htmlParserCtxt *) parser)->_private;
  const int repeated = *characters == '\n' && g_str_has_suffix (text->str + text->len - 1, "\n");

  g_string_append_len (text, (const char *) characters + repeated, length - repeated);
}

static void
on_tag (void *parser, const xmlChar *name)
{
  static const char *const blocks[] = { "br", "p",  "div", "tr", "li",    "pre",
                                        "h1", "h2", "h3",  "h4", "title", NULL };

  if (g_strv_contains (blocks, (const char *) name))
    on_characters (parser, (const xmlChar *) "\n", 1);
  else if (g_str_equal (name, "td"))
    on_characters (parser, (const xmlChar *) "\t", 1);
}

static void
on_start_tag (void *parser, const xmlChar *name, const xmlChar **attributes)
{
  on_tag (parser, name);
}

/* Old pages leave the < of X<Y? and "A<B" unescaped, where it would open a tag. */
static char *
strip_html (const char *page)
{
  void *library = dlopen (XML_LIBRARY, RTLD_LAZY);

  g_return_val_if_fail (library != NULL, NULL);

  g_autoptr (GRegex) false_tag = g_regex_new ("<(?=[Yy]|\\w{1,15}[?\"])", G_REGEX_RAW, 0, NULL);
  g_autofree char *escaped = g_regex_replace_literal (false_tag, page, -1, 0, "&lt;", 0, NULL);
  GString *text = g_string_new (" ");

  XML (library, xmlInitParser) ();

  htmlParserCtxt *parser = XML (library, htmlNewParserCtxt) ();

  *parser->sax = (htmlSAXHandler){ .startElement = on_start_tag,
                                   .endElement = on_tag,
                                   .characters = on_characters,
                                   .ignorableWhitespace = on_characters };
  parser->_private = text;
  XML (library, htmlCtxtReadDoc)
  (parser, (const xmlChar *) escaped, NULL, "UTF-8",
   HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING | HTML_PARSE_IGNORE_ENC);
  XML (library, htmlFreeParserCtxt) (parser);
  return g_string_free (text, FALSE);
}

/* Takes a forum's or a terminal's markup off the steps, as in "**01 PI**" and "```01 PI 02 END```".
 * Texts keep theirs, and a fence on a line of its own stays, to set the listing off from the prose.
 */
static char *
strip_markup (const char *text)
{
  g_autoptr (GRegex) markup =
      g_regex_new ("(?=[\"^ᵀ`[<␛*_]) (?:" /* This lets the search leap over everything else */
                   "(?: \"[^\"\\n]{0,60}\" | (?:\\^T|ᵀ).{0,16} | ^```+\\w*\\h*$ ) (*SKIP)(*FAIL)"
                   "| ```+ | [[<] /? (?i:code|pre|tt|b) []>] | ␛\\[[\\d;]*m"
                   "| (?<!\\S) (?| (?:\\*\\*)? ` ((?:[^`\\n]++|(?<=\")`(?=\\w))++) ` (?:\\*\\*)?"
                   "  | \\*{3} (\\w.{0,60}?) \\*{3} | \\*\\* ([^\\s*].{0,60}?) \\*\\*"
                   "  | \\* (\\d.{0,60}?\\S) \\* | _++ (\\S.{0,60}?) _++ ) (?![^\\s.,:;]) )",
                   G_REGEX_RAW | G_REGEX_EXTENDED | G_REGEX_MULTILINE, 0, NULL);

  return g_regex_replace (markup, text, -1, 0, "\\1", 0, NULL);
}

char *
rd_text_decode (const guint8 *bytes, gsize size)
{
  const char *data = (const char *) bytes;
  g_autofree char *charset = find_charset (data, size);
  gsize length = size;
  g_autofree char *converted =
      g_str_equal (charset, "utf-8")
          ? g_string_free (g_string_new_len (data, (gssize) size), FALSE)
          : g_convert (data, (gssize) size, "UTF-8", charset, NULL, &length, NULL);

  if (converted == NULL)
    return NULL;

  /* A printer's capture has a few control codes. A program's bytes are never UTF-8, for its END. */
  const gboolean was_utf8 = length == size;

  while (length > 0 && (converted[length - 1] == 0 || converted[length - 1] == DOS_END_OF_FILE))
    length--;

  g_autofree char *text = tidy (converted, length, was_utf8 ? length / CHARACTERS_PER_CONTROL : 0);

  if (text == NULL)
    return NULL;
  return rd_bytes_match ("(?i)^\\s*<(!DOCTYPE html|html|!--|\\?xml)", text, strlen (text))
             ? strip_html (text)
             : strip_markup (text);
}

#include "rd-key-line.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#define BLANKS " \t"
#define MAX_SECONDS 1e10

G_DEFINE_QUARK (rd_key_line_error, rd_key_line_error)

static void
add_key (GArray *keys, RdHp41Key key)
{
  RdKeystroke stroke = { key };

  g_array_append_val (keys, stroke);
}

static gboolean
add_text (GArray *keys, const char *word, GError **error)
{
  const char *end = strchr (word + 1, '"');

  if (end == NULL)
    {
      g_set_error (error, RD_KEY_LINE_ERROR, RD_KEY_LINE_ERROR_BAD_WORD,
                   _ ("the text %s has no closing quote"), word);
      return FALSE;
    }

  add_key (keys, RD_HP41_KEY_ALPHA);
  for (const char *p = word + 1; p < end; p = g_utf8_next_char (p))
    {
      gboolean shifted = FALSE;
      RdHp41Key key = rd_hp41_key_from_character (g_utf8_get_char (p), &shifted);

      if (key == RD_HP41_KEY_NONE)
        {
          g_autofree char *character = g_utf8_substring (p, 0, 1);

          g_set_error (error, RD_KEY_LINE_ERROR, RD_KEY_LINE_ERROR_BAD_WORD,
                       _ ("no key types “%s”"), character);
          return FALSE;
        }
      if (shifted)
        add_key (keys, RD_HP41_KEY_SHIFT);
      add_key (keys, key);
    }
  add_key (keys, RD_HP41_KEY_ALPHA);
  return TRUE;
}

static gboolean
add_word (GArray *keys, const char *word, GError **error)
{
  RdHp41Key key = rd_hp41_key_from_token (word);
  gboolean shifted;
  guint64 count;

  if (key != RD_HP41_KEY_NONE)
    add_key (keys, key);
  else if (g_ascii_isupper (word[0]) && word[1] == '\0')
    add_key (keys, rd_hp41_key_from_character (word[0], &shifted));
  else if (word[strspn (word, "0123456789.")] == '\0')
    for (const char *p = word; *p != '\0'; p++)
      add_key (keys, rd_hp41_key_from_token ((const char[]){ *p, '\0' }));
  else if (word[0] == '&' && keys->len > 0 &&
           g_ascii_string_to_unsigned (word + 1, 10, 1, G_MAXUINT, &count, NULL))
    g_array_index (keys, RdKeystroke, keys->len - 1).until_message = count;
  else
    {
      g_set_error (error, RD_KEY_LINE_ERROR, RD_KEY_LINE_ERROR_BAD_WORD, _ ("“%s” is not a key"),
                   word);
      return FALSE;
    }
  return TRUE;
}

static gsize
measure_word (const char *start)
{
  if (*start != '"')
    return strcspn (start, BLANKS);

  gsize length = 1 + strcspn (start + 1, "\"");

  return length + (start[length] == '"');
}

/* Takes over @first_keys, and returns them with those of @line. */
static GArray *
add_line (GArray *first_keys, const char *line, GError **error)
{
  g_autoptr (GArray) keys = first_keys;

  for (line += strspn (line, BLANKS); *line != '\0'; line += strspn (line, BLANKS))
    {
      g_autofree char *word = g_strndup (line, measure_word (line));

      if (!(word[0] == '"' ? add_text (keys, word, error) : add_word (keys, word, error)))
        return NULL;
      line += strlen (word);
    }
  return g_steal_pointer (&keys);
}

GArray *
rd_key_line_parse (const char *line, GError **error)
{
  return add_line (g_array_new (FALSE, FALSE, sizeof (RdKeystroke)), line, error);
}

GArray *
rd_key_line_parse_wait (const char *line, GError **error)
{
  char *end;
  double seconds = g_ascii_strtod (line, &end);

  if (end == line || strchr (BLANKS, *end) == NULL || !(seconds >= 0 && seconds < MAX_SECONDS))
    {
      g_set_error_literal (error, RD_KEY_LINE_ERROR, RD_KEY_LINE_ERROR_BAD_WORD,
                           _ ("a wait needs a number of seconds, such as 90 or 2.5"));
      return NULL;
    }

  const RdKeystroke wait = { RD_HP41_KEY_NONE, (gint64) round (seconds * 100) };

  return add_line (g_array_append_val (g_array_new (FALSE, FALSE, sizeof wait), wait), end, error);
}

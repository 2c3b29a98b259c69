#include "rd-fields.h"

#include <string.h>

struct _RdFields
{
  GKeyFile *file;
  char *group;
  char *fault;
};

RdFields *
rd_fields_new (void)
{
  RdFields *self = g_new0 (RdFields, 1);

  self->file = g_key_file_new ();
  self->group = g_strdup ("Main");
  return self;
}

RdFields *
rd_fields_parse (const char *text, gsize length)
{
  g_autoptr (RdFields) self = rd_fields_new ();

  if (length == 0 || !g_utf8_validate_len (text, length, NULL) ||
      !g_key_file_load_from_data (self->file, text, length, G_KEY_FILE_NONE, NULL))
    return NULL;
  return g_steal_pointer (&self);
}

void
rd_fields_free (RdFields *self)
{
  g_key_file_unref (self->file);
  g_free (self->group);
  g_free (self->fault);
  g_free (self);
}

char *
rd_fields_to_text (RdFields *self)
{
  return g_key_file_to_data (self->file, NULL, NULL);
}

gboolean
rd_fields_enter (RdFields *self, const char *format, ...)
{
  va_list arguments;

  g_free (self->group);
  va_start (arguments, format);
  self->group = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  return g_key_file_has_group (self->file, self->group);
}

gboolean
rd_fields_has (RdFields *self, const char *key)
{
  return g_key_file_has_key (self->file, self->group, key, NULL);
}

void
rd_fields_set_boolean (RdFields *self, const char *key, gboolean value)
{
  g_key_file_set_boolean (self->file, self->group, key, value);
}

void
rd_fields_set_int (RdFields *self, const char *key, gint64 value)
{
  g_key_file_set_int64 (self->file, self->group, key, value);
}

void
rd_fields_set_string (RdFields *self, const char *key, const char *value)
{
  g_key_file_set_string (self->file, self->group, key, value);
}

/* A list may hold a million numbers, for which printf() would take a tenth of a second. */
static char *
prepend_int (char *text, int value)
{
  guint rest = ABS ((gint64) value);

  do
    *--text = (char) ('0' + rest % 10);
  while ((rest /= 10) != 0);
  if (value < 0)
    *--text = '-';
  return text;
}

void
rd_fields_set_ints (RdFields *self, const char *key, const int *values, gsize count)
{
  g_autofree char *buffer = g_malloc (count * sizeof "-2147483648" + 1);
  char *text = buffer + count * sizeof "-2147483648";

  *text = '\0';
  while (count > 0)
    {
      text = prepend_int (text, values[--count]);
      if (count > 0)
        *--text = ' ';
    }
  g_key_file_set_value (self->file, self->group, key, text);
}

void
rd_fields_set_bytes (RdFields *self, const char *key, const guint8 *bytes, gsize count)
{
  g_autoptr (GString) text = g_string_sized_new (2 * count);

  for (gsize i = 0; i < count; i++)
    g_string_append_printf (text, "%02X", bytes[i]);
  g_key_file_set_value (self->file, self->group, key, text->str);
}

/* The text of @key as it stands in the file, or an empty string after a fault. */
static char *
get_value (RdFields *self, const char *key)
{
  char *text = g_key_file_get_value (self->file, self->group, key, NULL);

  rd_fields_require (self, text != NULL, key);
  return text != NULL ? text : g_strdup ("");
}

gboolean
rd_fields_get_boolean (RdFields *self, const char *key)
{
  static const char *const words[] = { "false", "true", NULL };

  return rd_fields_get_word (self, key, words);
}

int
rd_fields_get_int (RdFields *self, const char *key, int min, int max)
{
  return (int) rd_fields_get_int64 (self, key, min, max);
}

/* Reads the number at *@text, and steps over it and the blanks after it. A list may hold a million,
 * for which g_ascii_string_to_signed() is too slow. */
static gint64
read_int (RdFields *self, const char *key, const char **text, gint64 min, gint64 max)
{
  const gboolean is_negative = **text == '-';
  const char *digits = *text + (is_negative || **text == '+');
  const char *end = digits;
  gint64 value = 0;

  for (; g_ascii_isdigit (*end) && value <= (G_MAXINT64 - (*end - '0')) / 10; end++)
    value = 10 * value + (*end - '0');
  value = is_negative ? -value : value;
  for (*text = end; **text == ' ';)
    ++*text;
  return rd_fields_require (
             self, end > digits && (*end == ' ' || *end == '\0') && value >= min && value <= max,
             key)
             ? value
             : min;
}

gint64
rd_fields_get_int64 (RdFields *self, const char *key, gint64 min, gint64 max)
{
  g_autofree char *text = get_value (self, key);
  const char *rest = text;
  const gint64 value = read_int (self, key, &rest, min, max);

  return rd_fields_require (self, *rest == '\0', key) ? value : min;
}

char *
rd_fields_get_string (RdFields *self, const char *key, gsize max_chars)
{
  g_autofree char *text = get_value (self, key);

  /* GKeyFile reports a second bad escape on top of the first, so it never gets to see one. */
  for (const char *at = strchr (text, '\\'); at != NULL; at = strchr (at + 2, '\\'))
    if (!rd_fields_require (self, at[1] != '\0' && strchr ("sntr\\", at[1]) != NULL, key))
      return g_strdup ("");

  g_autofree char *value = g_key_file_get_string (self->file, self->group, key, NULL);

  if (!rd_fields_require (self, value != NULL && (gsize) g_utf8_strlen (value, -1) <= max_chars,
                          key))
    return g_strdup ("");
  return g_steal_pointer (&value);
}

int
rd_fields_get_word (RdFields *self, const char *key, const char *const *words)
{
  g_autofree char *text = get_value (self, key);

  for (int i = 0; words[i] != NULL; i++)
    if (g_str_equal (text, words[i]))
      return i;
  rd_fields_require (self, FALSE, key);
  return 0;
}

gsize
rd_fields_get_ints (RdFields *self, const char *key, int min, int max, int *values, gsize room)
{
  g_autofree char *text = get_value (self, key);
  const char *rest = text;
  gsize count = 0;

  while (*rest != '\0' && rd_fields_require (self, count < room, key) && rd_fields_ok (self))
    values[count++] = (int) read_int (self, key, &rest, min, max);
  return rd_fields_ok (self) ? count : 0;
}

gsize
rd_fields_get_bytes (RdFields *self, const char *key, guint8 *bytes, gsize room)
{
  g_autofree char *text = get_value (self, key);
  const gsize digits = strspn (text, "0123456789ABCDEFabcdef");

  if (!rd_fields_require (self, text[digits] == '\0' && digits % 2 == 0 && digits / 2 <= room, key))
    return 0;
  for (gsize i = 0; i < digits / 2; i++)
    bytes[i] =
        (guint8) (16 * g_ascii_xdigit_value (text[2 * i]) + g_ascii_xdigit_value (text[2 * i + 1]));
  return digits / 2;
}

gboolean
rd_fields_require (RdFields *self, gboolean condition, const char *key)
{
  if (!condition && self->fault == NULL)
    self->fault = g_strconcat (self->group, "/", key, NULL);
  return condition;
}

gboolean
rd_fields_ok (const RdFields *self)
{
  return self->fault == NULL;
}

const char *
rd_fields_get_fault (const RdFields *self)
{
  return self->fault;
}

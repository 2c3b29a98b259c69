#include "rd-hp41-alpha-text.h"

#include <glib/gi18n.h>
#include <string.h>

#include "rd-hp41-charset.h"

static const char *const likenesses[][2] = {
  { "^", "↑" },  { "−", "-" },  { "–", "-" },  { "‘", "'" },      { "’", "'" },
  { "“", "\"" }, { "”", "\"" }, { "\t", " " }, { "\u00a0", " " }, { "µ", "μ" },
};

/* Returns the first character of @text that the calculator cannot type, or NULL. */
static const char *
find_foreign (const char *text)
{
  guint8 byte;

  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p))
    if (!rd_hp41_char_from_unichar (g_utf8_get_char (p), &byte) || byte == 0)
      return p;
  return NULL;
}

char *
rd_hp41_alpha_text_spell (const char *line, GError **error)
{
  GString *text = g_string_new (line);

  for (gsize i = 0; i < G_N_ELEMENTS (likenesses); i++)
    g_string_replace (text, likenesses[i][0], likenesses[i][1], 0);
  if (find_foreign (text->str) != NULL)
    g_string_ascii_up (text);

  const char *foreign = find_foreign (text->str);

  if (foreign != NULL)
    {
      g_autofree char *character = g_utf8_substring (foreign, 0, 1);

      g_set_error (error, G_CONVERT_ERROR, G_CONVERT_ERROR_ILLEGAL_SEQUENCE,
                   _ ("The calculator has no character “%s”."), character);
    }
  return g_string_free (text, foreign != NULL);
}

static char *
show_record (GBytes *record)
{
  return rd_hp41_text_to_utf8 (g_bytes_get_data (record, NULL), g_bytes_get_size (record));
}

char *
rd_hp41_alpha_text_from_records (const GPtrArray *records)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < records->len; i++)
    {
      g_autofree char *line = show_record (g_ptr_array_index (records, i));

      g_string_append_printf (text, "%s\n", line);
    }
  return g_string_free (text, FALSE);
}

/* Returns a table from each line that shows any of the @records to a queue of those. */
static GHashTable *
group_by_line (const GPtrArray *records)
{
  GHashTable *groups =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_queue_free);

  for (guint i = 0; i < records->len; i++)
    {
      g_autofree char *line = show_record (records->pdata[i]);

      if (!g_hash_table_contains (groups, line))
        g_hash_table_insert (groups, g_strdup (line), g_queue_new ());
      g_queue_push_tail (g_hash_table_lookup (groups, line), records->pdata[i]);
    }
  return groups;
}

static GBytes *
make_record (const char *line, GError **error)
{
  g_autofree char *spelt = rd_hp41_alpha_text_spell (line, error);

  if (spelt == NULL)
    return NULL;

  guint8 *bytes = g_malloc (strlen (spelt));

  return g_bytes_new_take (bytes, rd_hp41_text_from_utf8 (spelt, bytes, strlen (spelt)));
}

GPtrArray *
rd_hp41_alpha_text_to_records (const char *text, const GPtrArray *old, GError **error)
{
  g_auto (GStrv) lines = g_strsplit_set (text, "\r\n", -1);
  g_autoptr (GHashTable) unused = group_by_line (old);
  g_autoptr (GPtrArray) records = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);

  for (gsize i = 0; lines[i] != NULL; i++)
    {
      if (lines[i][0] == '\0')
        continue;

      GQueue *same = g_hash_table_lookup (unused, lines[i]);
      GBytes *record = same != NULL && same->length > 0 ? g_bytes_ref (g_queue_pop_head (same))
                                                        : make_record (lines[i], error);

      if (record == NULL)
        return NULL;
      g_ptr_array_add (records, record);
    }
  return g_steal_pointer (&records);
}

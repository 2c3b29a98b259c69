#include "rd-help-manual.h"

#include "rd-resources.h"

#include <gio/gio.h>
#include <string.h>

struct _RdHelpManual
{
  GStrv languages;
  GHashTable *pages;
};

RdHelpManual *
rd_help_manual_new (const char *const *languages)
{
  RdHelpManual *self = g_new0 (RdHelpManual, 1);

  self->languages = g_strdupv ((char **) languages);
  self->pages =
      g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) rd_help_page_free);
  return self;
}

void
rd_help_manual_free (RdHelpManual *self)
{
  g_strfreev (self->languages);
  g_hash_table_unref (self->pages);
  g_free (self);
}

char *
rd_help_manual_locate (const RdHelpManual *self, const char *file)
{
  for (gsize i = 0; self->languages[i] != NULL; i++)
    {
      g_autofree char *folder = g_strconcat (RD_RESOURCES "/manual/", self->languages[i], NULL);
      /* A translation refers to what it lacks as ../C/FILE, so that it works in the repository. */
      const char *name = g_str_has_prefix (file, "../C/") ? file + strlen ("../C/") : file;
      g_autofree char *path = g_build_filename (folder, name, NULL);

      if (g_resources_get_info (path, 0, NULL, NULL, NULL))
        return g_steal_pointer (&path);
    }
  return NULL;
}

static RdHelpPage *
read_page (const char *name, const char *path)
{
  g_autoptr (GBytes) bytes = g_resources_lookup_data (path, 0, NULL);

  return rd_help_page_parse (name, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

static gboolean
is_heading (const RdHelpPage *page, guint index)
{
  return ((const RdHelpBlock *) page->blocks->pdata[index])->kind == RD_HELP_HEADING;
}

int
rd_help_manual_find_heading (const RdHelpPage *page, const char *anchor)
{
  const int own = rd_help_page_find_anchor (page, anchor);
  g_autofree char *path = g_strdup_printf (RD_RESOURCES "/manual/C/%s.md", page->name);

  if (own >= 0 || !g_resources_get_info (path, 0, NULL, NULL, NULL))
    return own;

  g_autoptr (RdHelpPage) english = read_page (page->name, path);
  int ordinal = 0;

  for (int i = rd_help_page_find_anchor (english, anchor); i >= 0; i--)
    ordinal += is_heading (english, (guint) i);
  for (guint i = 0; i < page->blocks->len; i++)
    if (is_heading (page, i) && --ordinal == 0)
      return (int) i;
  return -1;
}

const RdHelpPage *
rd_help_manual_get_page (RdHelpManual *self, const char *place)
{
  g_autofree char *base = g_path_get_basename (place);
  g_autofree char *name = g_strndup (base, strcspn (base, ".#"));
  RdHelpPage *page = g_hash_table_lookup (self->pages, name);

  if (page != NULL)
    return page;

  g_autofree char *file = g_strconcat (name, ".md", NULL);
  g_autofree char *path = rd_help_manual_locate (self, file);

  if (path == NULL)
    return NULL;

  page = read_page (name, path);
  g_hash_table_insert (self->pages, page->name, page);
  return page;
}

GArray *
rd_help_manual_list (RdHelpManual *self)
{
  const RdHelpPage *index = rd_help_manual_get_page (self, "index");
  GArray *entries = g_array_new (FALSE, FALSE, sizeof (RdHelpEntry));
  RdHelpEntry entry = { 0 };

  for (guint i = 0; i < index->blocks->len; i++)
    {
      const RdHelpBlock *block = index->blocks->pdata[i];
      const char *link =
          block->kind == RD_HELP_ITEM ? g_array_index (block->spans, RdHelpSpan, 0).link : NULL;

      if (block->kind == RD_HELP_HEADING)
        entry.section = block->text->str;
      entry.page = link != NULL ? rd_help_manual_get_page (self, link) : NULL;
      if (entry.page != NULL)
        g_array_append_val (entries, entry);
    }
  return entries;
}

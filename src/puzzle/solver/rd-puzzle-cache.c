#include "rd-puzzle-cache.h"

#include <glib/gstdio.h>
#include <string.h>

char *
rd_puzzle_cache_get_default_path (void)
{
  /* The number must rise when the entries change their meaning. */
  return g_build_filename (g_get_user_cache_dir (), "retrodesk", "puzzle-tables-1", NULL);
}

static gsize
get_file_size (const RdPuzzleTables *tables)
{
  return tables->n_bytes + RD_PUZZLE_CHECKSUM_LENGTH;
}

static gboolean
read_tables (RdPuzzleTables *tables, const char *path)
{
  g_autofree char *contents = NULL;
  GStatBuf status;
  gsize length;

  if (g_stat (path, &status) != 0 || (gsize) status.st_size != get_file_size (tables) ||
      !g_file_get_contents (path, &contents, &length, NULL) || length != get_file_size (tables))
    return FALSE;

  g_free (tables->entries);
  tables->entries = (guint8 *) g_steal_pointer (&contents);
  g_autofree char *checksum = rd_puzzle_tables_compute_checksum (tables);

  return g_str_equal (tables->entries + tables->n_bytes, checksum);
}

/* Tables that can't be written are built again next time, so errors need no care. */
static void
write_tables (RdPuzzleTables *tables, const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *checksum = rd_puzzle_tables_compute_checksum (tables);
  const gsize length = get_file_size (tables);

  tables->entries = g_realloc (tables->entries, length);
  memcpy (tables->entries + tables->n_bytes, checksum, RD_PUZZLE_CHECKSUM_LENGTH);
  g_mkdir_with_parents (folder, 0700);
  g_file_set_contents (path, (const char *) tables->entries, (gssize) length, NULL);
}

RdPuzzleTables *
rd_puzzle_cache_obtain (const char *path,
                        int size,
                        RdPuzzleProgressFunc progress,
                        gpointer user_data,
                        GCancellable *cancellable)
{
  g_autoptr (RdPuzzleTables) tables = rd_puzzle_tables_new (size);

  if (!read_tables (tables, path))
    {
      if (!rd_puzzle_tables_build (tables, progress, user_data, cancellable))
        return NULL;
      write_tables (tables, path);
    }
  return g_steal_pointer (&tables);
}

#include "rd-file.h"

#include <glib/gstdio.h>
#include <stdlib.h>

gboolean
rd_file_write (GFile *file, const char *data, gsize size, GError **error)
{
  g_autofree char *link_target = realpath (g_file_peek_path (file), NULL);
  const char *path = link_target != NULL ? link_target : g_file_peek_path (file);
  GStatBuf old = { .st_mode = 0666 };

  if (g_stat (path, &old) != 0 || (S_ISREG (old.st_mode) && g_access (path, W_OK) == 0))
    return g_file_set_contents_full (path, data, (gssize) size,
                                     G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                     (int) (old.st_mode & 0777), error);

  /* A pipe or a device must not be replaced, and a read-only file refuses this too. */
  g_autoptr (GFileOutputStream) stream = g_file_append_to (file, G_FILE_CREATE_NONE, NULL, error);

  return stream != NULL &&
         g_output_stream_write_all (G_OUTPUT_STREAM (stream), data, size, NULL, NULL, error);
}

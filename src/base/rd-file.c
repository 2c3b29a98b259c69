#include "rd-file.h"

#include "rd-saveable.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <string.h>

#define MOST_LINKS 40

gboolean
rd_file_fail (GError **error, int number)
{
  g_set_error (error, G_FILE_ERROR, g_file_error_from_errno (number), "%s.", g_strerror (number));
  return FALSE;
}

char *
rd_file_follow_links (const char *path)
{
  char *end = g_strdup (path);

  for (int i = 0; i < MOST_LINKS; i++)
    {
      g_autofree char *target = g_file_read_link (end, NULL);
      g_autofree char *folder = g_path_get_dirname (end);

      if (target == NULL)
        break;
      g_free (end);
      end = g_build_filename (g_path_is_absolute (target) ? "" : folder, target, NULL);
    }
  return end;
}

/* GLib names its temporary file and the system call before it comes to the cause. */
static gboolean
fail_with_cause (GError **error, const GError *failure)
{
  const char *colon = g_strrstr (failure->message, ": ");

  g_set_error (error, failure->domain, failure->code, "%s.",
               colon != NULL ? colon + strlen (": ") : failure->message);
  return FALSE;
}

static gboolean
write_in_place (const char *path, const char *data, gsize size, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GFileOutputStream) stream = g_file_append_to (file, G_FILE_CREATE_NONE, NULL, error);

  return stream != NULL &&
         g_output_stream_write_all (G_OUTPUT_STREAM (stream), data, size, NULL, NULL, error);
}

gboolean
rd_file_replace (const char *path, const char *data, gsize size, int mode, GError **error)
{
  g_autofree char *end = rd_file_follow_links (path);
  g_autoptr (GError) failure = NULL;
  GStatBuf old;
  const gboolean exists = g_stat (path, &old) == 0;

  if (exists ? g_access (path, W_OK) != 0 : errno != ENOENT)
    return rd_file_fail (error, errno);
  if (exists && !S_ISREG (old.st_mode))
    return write_in_place (path, data, size, &failure) || fail_with_cause (error, failure);
  if (exists)
    mode = (int) (old.st_mode & 0777);
  if (!g_file_set_contents_full (end, data, (gssize) size,
                                 G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE, mode,
                                 &failure))
    return fail_with_cause (error, failure);
  /* The umask has taken its share. */
  if (exists)
    g_chmod (end, mode);
  return TRUE;
}

gboolean
rd_file_write (GFile *file, const char *data, gsize size, GError **error)
{
  g_autofree char *name = g_file_get_parse_name (file);

  if (rd_file_replace (g_file_peek_path (file), data, size, 0666, error))
    return TRUE;
  g_prefix_error (error, "%s: ", name);
  return FALSE;
}

GBytes *
rd_file_read (GFile *file, GError **error)
{
  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, error);
  g_autofree guint8 *data = g_malloc (RD_SAVED_MAX_BYTES + 1);
  gsize size = 0;

  if (stream == NULL || !g_input_stream_read_all (G_INPUT_STREAM (stream), data,
                                                  RD_SAVED_MAX_BYTES + 1, &size, NULL, error))
    return NULL;
  return g_bytes_new (data, size);
}

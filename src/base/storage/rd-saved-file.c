#include "rd-saved-file.h"

#include "rd-saveable.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>

/* Writes go through PATH.partial.XXXXXX, a name that nothing of the user's would have. */
#define PARTIAL_SUFFIX ".partial"

static void
set_errno_error (GError **error, int number)
{
  g_set_error (error, G_FILE_ERROR, g_file_error_from_errno (number), "%s.", g_strerror (number));
}

GBytes *
rd_saved_file_read (const char *path, GError **error)
{
  GStatBuf status;
  char *text = NULL;
  gsize length = 0;

  if (g_stat (path, &status) != 0 || g_access (path, R_OK) != 0)
    set_errno_error (error, errno);
  else if (!S_ISREG (status.st_mode))
    g_set_error_literal (error, RD_SAVED_ERROR, RD_SAVED_ERROR_DAMAGED,
                         _ ("It is not a regular file."));
  else if (status.st_size > RD_SAVED_MAX_BYTES)
    g_set_error_literal (error, RD_SAVED_ERROR, RD_SAVED_ERROR_DAMAGED,
                         _ ("It is too large to be a saved file."));
  else if (g_file_get_contents (path, &text, &length, error))
    return g_bytes_new_take (text, length);
  return NULL;
}

gboolean
rd_saved_file_write (const char *path, const char *text, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *partial = g_strconcat (path, PARTIAL_SUFFIX ".XXXXXX", NULL);
  const int file = g_mkdir_with_parents (folder, 0700) == 0 ? g_mkstemp (partial) : -1;

  if (file < 0)
    {
      set_errno_error (error, errno);
      return FALSE;
    }

  gsize left = strlen (text);
  gssize written = 0;

  while (left > 0 && ((written = write (file, text, left)) > 0 || errno == EINTR))
    {
      text += MAX (written, 0);
      left -= (gsize) MAX (written, 0);
    }

  const gboolean done = left == 0 && g_fsync (file) == 0 && g_rename (partial, path) == 0;

  if (!done)
    {
      set_errno_error (error, errno);
      g_unlink (partial);
    }
  g_close (file, NULL);
  return done;
}

char *
rd_saved_file_set_aside (const char *path, const char *label)
{
  for (guint number = 1;; number++)
    {
      g_autofree char *aside = g_strdup_printf ("%s.%s-%u", path, label, number);
      GStatBuf status;

      if (g_lstat (aside, &status) != 0)
        return g_rename (path, aside) == 0 ? g_filename_display_basename (aside) : NULL;
    }
}

void
rd_saved_file_sweep (const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *prefix = g_strconcat (path, PARTIAL_SUFFIX ".", NULL);
  g_autoptr (GDir) listing = g_dir_open (folder, 0, NULL);
  const char *name;

  while (listing != NULL && (name = g_dir_read_name (listing)) != NULL)
    {
      g_autofree char *other = g_build_filename (folder, name, NULL);

      if (g_str_has_prefix (other, prefix))
        g_unlink (other);
    }
}

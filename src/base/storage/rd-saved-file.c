#include "rd-saved-file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>

#define MOST_LINKS 40

gboolean
rd_saved_file_fail (GError **error, int number)
{
  g_set_error (error, G_FILE_ERROR, g_file_error_from_errno (number), "%s.", g_strerror (number));
  return FALSE;
}

/* Unlike realpath(), this follows a link to a file that is not there yet. */
static char *
follow_links (const char *path)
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

GBytes *
rd_saved_file_read (const char *path, GError **error)
{
  GStatBuf status;
  char *text = NULL;
  gsize length = 0;

  if (g_stat (path, &status) != 0 || faccessat (AT_FDCWD, path, R_OK, AT_EACCESS) != 0)
    rd_saved_file_fail (error, errno);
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
rd_saved_file_write (const char *path, GBytes *contents, GError **error)
{
  g_autofree char *end = follow_links (path);
  g_autoptr (GError) failure = NULL;

  if (g_file_set_contents_full (
          end, g_bytes_get_data (contents, NULL), (gssize) g_bytes_get_size (contents),
          G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE, 0600, &failure))
    return TRUE;

  /* GLib names its temporary file and the system call before it comes to the cause. */
  const char *colon = g_strrstr (failure->message, ": ");

  g_set_error (error, failure->domain, failure->code, "%s.",
               colon != NULL ? colon + strlen (": ") : failure->message);
  return FALSE;
}

static void
move_side_files (const char *path, const char *new_path)
{
  static const char *const endings[] = { "-journal", "-wal", "-shm" };

  for (gsize i = 0; i < G_N_ELEMENTS (endings); i++)
    {
      g_autofree char *side = g_strconcat (path, endings[i], NULL);
      g_autofree char *new_side = g_strconcat (new_path, endings[i], NULL);

      g_rename (side, new_side);
    }
}

char *
rd_saved_file_set_aside (const char *path, const char *label, GError **error)
{
  g_autofree char *end = follow_links (path);

  for (guint number = 1;; number++)
    {
      g_autofree char *aside = g_strdup_printf ("%s.%s-%u", end, label, number);
      GStatBuf status;

      if (g_lstat (aside, &status) == 0)
        continue;
      if (g_rename (end, aside) != 0)
        {
          rd_saved_file_fail (error, errno);
          return NULL;
        }
      move_side_files (end, aside);
      return g_filename_display_basename (aside);
    }
}

#include "rd-saved-file.h"

#include "rd-file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <unistd.h>

GBytes *
rd_saved_file_read (const char *path, GError **error)
{
  GStatBuf status;
  char *text = NULL;
  gsize length = 0;

  if (g_stat (path, &status) != 0 || faccessat (AT_FDCWD, path, R_OK, AT_EACCESS) != 0)
    rd_file_fail (error, errno);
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

static void
move_side_files (const char *path, const char *new_path)
{
  static const char *const endings[] = { "-journal", "-wal", "-shm" };

  for (gsize i = 0; i < G_N_ELEMENTS (endings); i++)
    {
      g_autofree char *side = g_strconcat (path, endings[i], NULL);
      g_autofree char *new_side = g_strconcat (new_path, endings[i], NULL);

      (void) g_rename (side, new_side);
    }
}

char *
rd_saved_file_set_aside (const char *path, const char *label, GError **error)
{
  g_autofree char *end = rd_file_follow_links (path);

  for (guint number = 1;; number++)
    {
      g_autofree char *aside = g_strdup_printf ("%s.%s-%u", end, label, number);
      GStatBuf status;

      if (g_lstat (aside, &status) == 0)
        continue;
      if (g_rename (end, aside) != 0)
        {
          rd_file_fail (error, errno);
          return NULL;
        }
      move_side_files (end, aside);
      return g_filename_display_basename (aside);
    }
}

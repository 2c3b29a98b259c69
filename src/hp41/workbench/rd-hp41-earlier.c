#include "rd-hp41-earlier.h"

#include <glib/gi18n.h>

#include "rd-file.h"
#include "rd-hp41-edits.h"
#include "rd-hp41-memory-file.h"
#include "rd-program-file.h"

/* A file is named for a serial number, so that the order outlasts a clock that is set back. */
#define NAME_FORMAT "%06u" RD_HP41_MEMORY_FILE_SUFFIX

static int
compare_descending (gconstpointer a, gconstpointer b)
{
  return (int) *(const guint *) b - (int) *(const guint *) a;
}

static GArray *
list_numbers (const char *folder)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  GArray *numbers = g_array_new (FALSE, FALSE, sizeof (guint));

  for (const char *name; dir != NULL && (name = g_dir_read_name (dir)) != NULL;)
    {
      guint number = MIN (g_ascii_strtoull (name, NULL, 10), G_MAXINT);
      g_autofree char *ours = g_strdup_printf (NAME_FORMAT, number);

      if (g_str_equal (name, ours))
        g_array_append_val (numbers, number);
    }
  g_array_sort (numbers, compare_descending);
  return numbers;
}

static GFile *
get_file (const char *folder, guint number)
{
  g_autofree char *name = g_strdup_printf (NAME_FORMAT, number);

  return g_file_new_build_filename (folder, name, NULL);
}

gboolean
rd_hp41_earlier_keep (const char *folder, RdHp41Calculator *calculator, GError **error)
{
  g_autoptr (GArray) numbers = list_numbers (folder);
  guint last = numbers->len > 0 ? g_array_index (numbers, guint, 0) : 0;
  g_autoptr (GFile) last_file = get_file (folder, last);
  g_autoptr (GFile) file = get_file (folder, last + 1);
  g_autoptr (GBytes) latest = rd_file_read (last_file, NULL);
  g_autoptr (GBytes) memory = rd_hp41_memory_file_write (calculator);

  if (latest != NULL && g_bytes_equal (latest, memory))
    return TRUE;
  g_mkdir_with_parents (folder, 0700);
  if (!rd_file_write (file, g_bytes_get_data (memory, NULL), g_bytes_get_size (memory), error))
    {
      /* Translators: the cause follows. */
      g_prefix_error (error, _ ("The memory stays as it is, since no copy of it could be kept. "));
      return FALSE;
    }

  for (guint i = RD_HP41_N_EARLIER_MEMORIES - 1; i < numbers->len; i++)
    {
      g_autoptr (GFile) old = get_file (folder, g_array_index (numbers, guint, i));

      g_file_delete (old, NULL, NULL);
    }
  return TRUE;
}

static char *
summarise (GFile *file)
{
  g_autoptr (RdHp41Calculator) calculator = rd_hp41_calculator_new ();
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) contents = rd_file_read (file, &error);

  if (contents == NULL || !rd_hp41_memory_file_read (calculator, contents, &error))
    return g_strdup (error->message);

  g_autoptr (GArray) programs = rd_hp41_directory_list (rd_hp41_calculator_get_steps (calculator));
  GString *summary = g_string_new (NULL);
  guint n_in_use;

  g_free (rd_hp41_edit_list_lost (calculator, 0, &n_in_use));
  g_string_printf (summary, ngettext ("%u register in use", "%u registers in use", n_in_use),
                   n_in_use);
  for (guint i = 0; i < programs->len; i++)
    {
      const RdHp41Program *program = &g_array_index (programs, RdHp41Program, i);
      g_autofree char *name = rd_hp41_program_dup_name (program);

      if (program->n_steps > 1)
        g_string_append_printf (summary, ", %s", name);
    }
  return g_string_free (summary, FALSE);
}

static void
clear_memory (gpointer data)
{
  RdHp41EarlierMemory *memory = data;

  g_object_unref (memory->file);
  g_date_time_unref (memory->date);
  g_free (memory->summary);
}

GArray *
rd_hp41_earlier_list (const char *folder)
{
  g_autoptr (GArray) numbers = list_numbers (folder);
  GArray *memories = g_array_new (FALSE, FALSE, sizeof (RdHp41EarlierMemory));

  g_array_set_clear_func (memories, clear_memory);
  for (guint i = 0; i < MIN (numbers->len, RD_HP41_N_EARLIER_MEMORIES); i++)
    {
      g_autoptr (GFile) file = get_file (folder, g_array_index (numbers, guint, i));
      g_autoptr (GFileInfo) info =
          g_file_query_info (file, G_FILE_ATTRIBUTE_TIME_MODIFIED, 0, NULL, NULL);

      if (info == NULL)
        continue;

      guint64 time = g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_TIME_MODIFIED);
      RdHp41EarlierMemory memory = { g_object_ref (file),
                                     g_date_time_new_from_unix_local ((gint64) time),
                                     summarise (file) };

      g_array_append_val (memories, memory);
    }
  return memories;
}

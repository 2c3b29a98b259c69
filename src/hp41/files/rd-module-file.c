#include "rd-module-file.h"

#include "rd-program-file.h"

int
rd_module_file_plug (RdHp41Calculator *calculator, GFile *file, GError **error)
{
  g_autofree char *name = g_filename_display_basename (g_file_peek_path (file));
  g_autoptr (GBytes) contents = rd_file_read (file, error);

  if (contents != NULL)
    return rd_hp41_calculator_plug (calculator, name, contents, 0, error);
  g_prefix_error (error, "%s: ", name);
  return -1;
}

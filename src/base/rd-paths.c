#include "rd-paths.h"

char *
rd_get_data_folder (void)
{
  return g_build_filename (g_get_user_data_dir (), "retrodesk", NULL);
}

char *
rd_find_own_folder (const char *in_build, const char *in_prefix, const char *file)
{
  /* From an executable in BUILD/src/app, in BUILD/tests and in PREFIX/bin. */
  const char *const places[][2] = {
    { "../../..", in_build },
    { "../..", in_build },
    { "../../share", in_prefix },
  };
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);

  for (gsize i = 0; program != NULL && i < G_N_ELEMENTS (places); i++)
    {
      g_autofree char *top = g_canonicalize_filename (places[i][0], program);
      g_autofree char *path = g_build_filename (top, places[i][1], file, NULL);

      if (g_file_test (path, G_FILE_TEST_EXISTS))
        return g_build_filename (top, places[i][1], NULL);
    }
  return NULL;
}

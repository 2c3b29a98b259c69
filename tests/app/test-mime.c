/* What a file manager makes of a file once our MIME types are installed beside the system's. */
#include "rd-config.h"
#include "rd-test.h"

#define PROGRAM "application/x-hp41-program"
#define MEMORY "application/x-hp41-memory"
#define BYTES(literal) (const guchar *) (literal), sizeof (literal) - 1

static char *
guess (const char *name, const guchar *data, gsize size)
{
  return g_content_type_guess (name, data, size, NULL);
}

static void
assert_sample (const char *sample, const char *name, const char *expected)
{
  g_autofree char *path = rd_test_source_path (sample);
  g_autofree char *data = NULL;
  gsize size = 0;

  g_assert_true (g_file_get_contents (path, &data, &size, NULL));

  g_autofree char *type = guess (name, (const guchar *) data, size);

  g_assert_cmpstr (type, ==, expected);
}

static void
test_types (void)
{
  g_autofree char *ours = rd_test_build_path ("data/" RD_APP_ID ".xml");
  g_autofree char *database = g_build_filename (g_get_user_data_dir (), "mime", NULL);
  const char *install[] = {
    "sh",     "-c", "install -Dt \"$2/packages\" \"$1\" && update-mime-database \"$2\"", "-", ours,
    database, NULL
  };
  int status = -1;

  g_spawn_sync (NULL, (char **) install, NULL, G_SPAWN_SEARCH_PATH | G_SPAWN_STDERR_TO_DEV_NULL,
                NULL, NULL, NULL, NULL, &status, NULL);
  g_assert_cmpint (status, ==, 0);
  g_content_type_set_mime_dirs ((const char *[]){ database, "/usr/share/mime", NULL });

  assert_sample ("tests/hp41/files/listings/expected.raw", "DICE.RAW", PROGRAM);
  assert_sample ("tests/hp41/files/reported/directory-entry.p41", "area.p41", PROGRAM);
  assert_sample ("tests/hp41/files/reported/directory-entry.p41", "area", PROGRAM);
  assert_sample ("tests/hp41/files/reported/length-first.bin", "area", PROGRAM);
  assert_sample ("tests/hp41/files/listings/plain.txt", "dice.hp41", "text/x-hp41-listing");
  assert_sample ("tests/hp41/files/listings/plain.txt", "dice.txt", "text/plain");
  assert_sample ("tests/hp41/cx/modules/demo.mod", "demo.mod", "application/x-hp41-module");

  g_autofree char *memory = guess ("backup", BYTES ("[Retrodesk]\nkind=calculator-memory\n"));
  g_autofree char *photo = guess ("photo.raw", BYTES ("IIU\0\x08\0\0\0"));
  g_autofree char *unknown = guess ("sensor.raw", BYTES ("\x01\x02\x03\x04\x05\x06"));
  g_autofree char *unread = guess ("photo.raw", NULL, 0);

  g_assert_cmpstr (memory, ==, MEMORY);
  g_assert_true (g_str_has_prefix (photo, "image/"));
  g_assert_cmpstr (unknown, ==, photo);
  g_assert_cmpstr (unread, ==, photo);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/app/mime/types", test_types);
  return g_test_run ();
}

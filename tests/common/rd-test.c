#include "rd-test.h"

#include <string.h>

char *
rd_test_source_path (const char *name)
{
  return g_build_filename (RD_SOURCE_DIR, name, NULL);
}

char *
rd_test_build_path (const char *name)
{
  return g_build_filename (RD_BUILD_DIR, name, NULL);
}

char *
rd_test_read_source (const char *name)
{
  g_autofree char *path = rd_test_source_path (name);
  g_autoptr (GError) error = NULL;
  char *text = NULL;

  g_file_get_contents (path, &text, NULL, &error);
  g_assert_no_error (error);
  return text;
}

void
rd_test_speak_german (const char *folder)
{
  g_autofree char *locale = g_build_filename (folder, "de_DE.UTF-8", NULL);
  const char *localedef[] = { "localedef", "-i", "de_DE", "-f", "UTF-8", locale, NULL };

  g_assert_true (g_spawn_sync (NULL, (char **) localedef, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL,
                               NULL, NULL, NULL, NULL));
  g_setenv ("LOCPATH", folder, TRUE);
  g_setenv ("LC_ALL", "de_DE.UTF-8", TRUE);
}

RdTestRun *
rd_test_run_cli (const char *input, ...)
{
  g_autoptr (GPtrArray) argv = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GError) error = NULL;
  RdTestRun *run = g_new0 (RdTestRun, 1);
  const char *argument;
  va_list arguments;

  g_ptr_array_add (argv, rd_test_build_path ("src/cli/retrodesk-cli"));
  va_start (arguments, input);
  do
    {
      argument = va_arg (arguments, const char *);
      g_ptr_array_add (argv, g_strdup (argument));
    }
  while (argument != NULL);
  va_end (arguments);

  /* From a file, since a program that stops reading early would break a pipe. */
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE);
  g_autoptr (GFileIOStream) stream = NULL;
  g_autoptr (GFile) file = g_file_new_tmp (NULL, &stream, &error);

  g_assert_no_error (error);
  g_file_set_contents_full (g_file_peek_path (file), input != NULL ? input : "", -1,
                            G_FILE_SET_CONTENTS_NONE, 0600, &error);
  g_assert_no_error (error);
  g_subprocess_launcher_set_stdin_file_path (launcher, g_file_peek_path (file));

  g_autoptr (GSubprocess) process =
      g_subprocess_launcher_spawnv (launcher, (const char *const *) argv->pdata, &error);

  g_assert_no_error (error);
  g_subprocess_communicate_utf8 (process, NULL, NULL, &run->output, &run->errors, &error);
  g_assert_no_error (error);
  g_file_delete (file, NULL, NULL);
  g_assert_true (g_subprocess_get_if_exited (process));
  run->status = g_subprocess_get_exit_status (process);
  return run;
}

void
rd_test_run_free (RdTestRun *self)
{
  g_free (self->output);
  g_free (self->errors);
  g_free (self);
}

static char *
read_frozen (RdSaveable *model)
{
  g_autofree char *name =
      g_strdup_printf ("tests/saved/v%d/%s.txt", RD_SAVEABLE_GET_IFACE (model)->version,
                       rd_saveable_get_kind (model));
  g_autofree char *whole = rd_test_read_source (name);
  const char *attempt = strstr (whole, "\n[Attempt]");

  if (attempt == NULL)
    return g_steal_pointer (&whole);

  GString *text = g_string_new_len (whole, attempt - whole);

  rd_saved_text_seal (text);
  return g_string_free (text, FALSE);
}

void
rd_test_deal (RdGame *game, const char *start)
{
  g_autoptr (RdGame) spare = g_object_new (G_OBJECT_TYPE (game), NULL);

  g_assert_true (rd_game_start (spare, start, NULL));

  g_autofree char *chosen = rd_saveable_to_text (RD_SAVEABLE (spare));
  g_autoptr (GString) text = g_string_new_len (chosen, strstr (chosen, "# SHA") - chosen);

  g_string_replace (text, "dealt=false", "dealt=true", 1);
  g_string_replace (text, "random=false", "random=true", 1);
  rd_saved_text_seal (text);
  g_assert_true (rd_saveable_from_text (RD_SAVEABLE (game), text->str, text->len, NULL));
}

void
rd_test_open_frozen (RdSaveable *model)
{
  g_autofree char *text = read_frozen (model);
  g_autoptr (GError) error = NULL;

  rd_saveable_from_text (model, text, strlen (text), &error);
  g_assert_no_error (error);

  g_autofree char *again = rd_saveable_to_text (model);

  g_assert_cmpstr (again, ==, text);
}

void
rd_test_assert_impossible (RdSaveable *model, const char *group, const char *key, const char *value)
{
  g_autofree char *frozen = read_frozen (model);

  rd_test_assert_impossible_in (model, frozen, group, key, value);
}

void
rd_test_assert_impossible_in (
    RdSaveable *model, const char *frozen, const char *group, const char *key, const char *value)
{
  g_autofree char *before = rd_saveable_to_text (model);
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autoptr (GError) error = NULL;

  g_assert_true (g_key_file_load_from_data (file, frozen, -1, G_KEY_FILE_NONE, NULL));
  g_assert_true (g_key_file_has_key (file, group, key, NULL));
  if (value != NULL)
    g_key_file_set_value (file, group, key, value);
  else
    g_key_file_remove_key (file, group, key, NULL);

  g_autofree char *body = g_key_file_to_data (file, NULL, NULL);
  g_autoptr (GString) text = g_string_new (body);

  rd_saved_text_seal (text);
  if (rd_saveable_from_text (model, text->str, text->len, &error))
    g_error ("%s/%s=%s was accepted", group, key, value);
  g_assert_error (error, RD_SAVED_ERROR, RD_SAVED_ERROR_DAMAGED);

  g_autofree char *after = rd_saveable_to_text (model);

  g_assert_cmpstr (after, ==, before);
}

void
rd_test_assert_contains (const char *place, const char *text, const char *part)
{
  if (text == NULL || strstr (text, part) == NULL)
    g_error ("%s: “%s” is not in “%s”", place, part, text != NULL ? text : "(null)");
}

#include "rd-test-workbench.h"

#include <glib/gstdio.h>

typedef struct
{
  void (*run) (RdBench *bench);
} Test;

static void
run_test (gconstpointer test)
{
  g_autoptr (RdHp41Calculator) calculator = rd_hp41_calculator_new ();
  g_autoptr (RdHp41History) history = rd_hp41_history_new (calculator);
  g_autofree char *folder = g_dir_make_tmp (NULL, NULL);

  ((const Test *) test)->run (&(RdBench){ calculator, history, folder });

  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);

  for (const char *name; dir != NULL && (name = g_dir_read_name (dir)) != NULL;)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);

      g_assert_no_errno (g_remove (path));
    }
  g_assert_no_errno (g_remove (folder));
}

void
rd_bench_add (const char *path, void (*test) (RdBench *bench))
{
  g_test_add_data_func_full (path, g_memdup2 (&(Test){ test }, sizeof (Test)), run_test, g_free);
}

char *
rd_bench_list (RdBench *self)
{
  const GArray *steps = rd_hp41_calculator_get_steps (self->calculator);
  GString *listing = g_string_new (NULL);

  for (guint i = 0; i + 1 < steps->len; i++)
    {
      g_autofree char *text = rd_hp41_calculator_dup_step_text (
          self->calculator, &g_array_index (steps, RdHp41Step, i));

      g_string_append_printf (listing, "%s ", text);
    }
  return g_string_free (listing, FALSE);
}

void
rd_bench_assert_key (RdBench *self, RdHp41Key key, const char *name)
{
  g_autofree char *assigned = rd_hp41_calculator_dup_assignment (self->calculator, key, FALSE);

  g_assert_cmpstr (assigned, ==, name);
}

char *
rd_bench_make_long_listing (const char *label, guint n_steps)
{
  GString *listing = g_string_new (NULL);

  g_string_printf (listing, "LBL \"%s\"\n", label);
  for (guint i = 0; i < n_steps; i++)
    g_string_append (listing, "SIN\n");
  return g_string_free (listing, FALSE);
}

RdHp41Import *
rd_bench_open (RdBench *self, const char *text)
{
  RdHp41Import *import = rd_hp41_import_new (self->history, self->folder);
  g_autoptr (GBytes) contents = g_bytes_new (text, strlen (text));

  rd_hp41_import_add (import, rd_hp41_source_new ("file", contents, FALSE, NULL));
  rd_hp41_import_start (import);
  return import;
}

RdHp41PasteResult
rd_bench_paste (RdBench *self, const char *text, char **message)
{
  g_autoptr (RdHp41Paste) paste = rd_hp41_paste_new (
      "Clipboard", text, rd_hp41_clipboard_has_decimal_comma (self->calculator), NULL);

  return rd_hp41_paste_apply (paste, self->history, message);
}

/* Memory files. */

#include "rd-hp41-import.h"
#include "rd-hp41-memory-file.h"
#include "rd-test-workbench.h"

#define FROZEN "tests/saved/v2/calculator-memory.hp41mem"

/* Opens @text as a memory file. Returns the cause of a refusal, or NULL. */
static char *
open_text (RdBench *bench, const char *text)
{
  g_autoptr (RdHp41Import) import = rd_hp41_import_new (bench->history, bench->folder);
  g_autoptr (GBytes) contents = g_bytes_new (text, strlen (text));

  rd_hp41_import_add (import, rd_hp41_source_new ("file", contents, TRUE, NULL));
  rd_hp41_import_start (import);
  if (import->question == RD_HP41_QUESTION_MEMORY)
    rd_hp41_import_answer (import, RD_HP41_ANSWER_YES);
  return import->opened_memory ? NULL : g_strdup (g_ptr_array_index (import->refusals, 0));
}

/* Returns the frozen file with @from changed to @to, and if @sealed with a checksum that fits. */
static char *
alter (const char *from, const char *to, gboolean sealed)
{
  g_autofree char *frozen = rd_test_read_source (FROZEN);
  GString *text = g_string_new (frozen);

  g_assert_cmpuint (g_string_replace (text, from, to, 0), >, 0);
  if (sealed)
    rd_saved_text_seal (g_string_truncate (text, strstr (text->str, "# SHA-256") - text->str));
  return g_string_free (text, FALSE);
}

static void
test_frozen (RdBench *bench)
{
  g_autofree char *frozen = rd_test_read_source (FROZEN);

  g_object_set (bench->calculator, "model", "cx", NULL);
  g_assert_null (open_text (bench, frozen));
  rd_assert_memory (bench, "LBLᵀAREA X↑2 PI * END ");
  rd_test_hp41_press (bench->calculator, "RCL 05 LN");
  g_assert_cmpuint (rd_hp41_calculator_get_line (bench->calculator), ==, 4);
  rd_test_hp41_press (bench->calculator, "R/S");
  rd_assert_shows (bench->calculator, "28.2743");
  rd_test_hp41_press (bench->calculator, "\"NOTES\" 0 XEQ \"SEEKPTA\" XEQ \"GETREC\" ALPHA");
  rd_assert_shows (bench->calculator, "MILK");

  while (rd_hp41_history_undo (bench->history) != NULL)
    continue;
  rd_assert_memory (bench, "");
}

static void
test_as_people_keep_it (RdBench *bench)
{
  g_autofree char *crlf = alter ("\n", "\r\n", FALSE);
  g_autofree char *stored = rd_test_read_source ("tests/saved/v1/calculator.txt");

  g_assert_null (open_text (bench, crlf));
  rd_bench_assert_key (bench, RD_HP41_KEY_LN, "AREA");
  g_assert_null (open_text (bench, stored));
  rd_bench_assert_key (bench, RD_HP41_KEY_LN, "CUBE");
}

/* Four large modules and many comments make a file that is larger than any program's. */
static void
test_large (RdBench *bench)
{
  g_autofree char *remark = g_strnfill (RD_PROGRAM_FILE_MAX_BYTES, '#');
  g_autofree char *lines = g_strconcat (remark, "\nsize=100", NULL);
  g_autofree char *text = alter ("size=100", lines, TRUE);
  g_autoptr (GFile) file = g_file_new_build_filename (bench->folder, "large", NULL);

  g_assert_true (g_file_set_contents (g_file_peek_path (file), text, -1, NULL));

  g_autoptr (RdHp41Source) source = rd_hp41_source_load (file, FALSE, NULL);

  g_assert_no_error (source->error);
  g_assert_nonnull (source->memory);
}

static void
test_refusals (RdBench *bench)
{
  struct
  {
    char *text;
    const char *cause;
  } cases[] = {
    { alter ("version=2", "version=99", TRUE), "newer release" },
    { alter ("size=100", "size=101", FALSE), "cut short or garbled" },
    { alter ("size=100", "size=999", TRUE), "Registers/size" },
    { g_strdup ("[Retrodesk]\nkind=calculator-memory\n"), "cut short or garbled" },
    { rd_test_read_source ("tests/saved/v1/daleks.txt"), "not a memory file" },
    { g_strdup ("01 LBL \"P\"\n"), "not a memory file" },
    { g_strdup (""), "not a memory file" },
  };

  rd_test_hp41_press (bench->calculator, "7 STO 01 \"KEPT\"");

  g_autoptr (GBytes) before = rd_hp41_memory_file_write (bench->calculator);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *cause = open_text (bench, cases[i].text);
      g_autoptr (GBytes) after = rd_hp41_memory_file_write (bench->calculator);

      rd_assert_contains (cause, cases[i].cause);
      g_assert_true (g_bytes_equal (before, after));
      g_free (cases[i].text);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  rd_bench_add ("/memory-file/frozen", test_frozen);
  rd_bench_add ("/memory-file/as-people-keep-it", test_as_people_keep_it);
  rd_bench_add ("/memory-file/large", test_large);
  rd_bench_add ("/memory-file/refusals", test_refusals);
  return g_test_run ();
}

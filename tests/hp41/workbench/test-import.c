/* Files that are opened together, opened again, or too large. */

#include "rd-hp41-directory.h"
#include "rd-hp41-earlier.h"
#include "rd-hp41-memory-file.h"
#include "rd-test-workbench.h"

#include <stdio.h>

static void
add (RdHp41Import *import, const char *name, const char *text)
{
  g_autoptr (GBytes) contents = g_bytes_new (text, strlen (text));

  rd_hp41_import_add (import, rd_hp41_source_new (name, contents, FALSE, NULL));
}

static void
assert_summary (const RdHp41Import *import, const char *expected)
{
  g_autofree char *summary = rd_hp41_import_dup_summary (import);

  g_assert_cmpint (import->question, ==, RD_HP41_QUESTION_NONE);
  g_assert_cmpstr (summary, ==, expected);
}

static void
test_reopening (RdBench *bench)
{
  static const char *const results[] = {
    [RD_HP41_ANSWER_CANCEL] = "LBLᵀP SIN + END LBLᵀQ END ",
    [RD_HP41_ANSWER_NO] = "LBLᵀP SIN + END LBLᵀQ END 1 LBLᵀP COS + END ",
    [RD_HP41_ANSWER_YES] = "1 LBLᵀP COS + END LBLᵀQ END ",
  };

  rd_test_hp41_load (bench->calculator, "LBL \"P\"\nSIN\n+\nEND\nLBL \"Q\"\n");
  rd_test_hp41_press (bench->calculator, "SHIFT XEQ \"P\" LN");
  rd_hp41_calculator_set_breakpoint (bench->calculator, 2, TRUE);
  for (RdHp41Answer answer = 0; answer < G_N_ELEMENTS (results); answer++)
    {
      g_autoptr (RdHp41Import) import = rd_bench_open (bench, "1\nLBL \"P\"\nCOS\n+\nEND\n");

      g_assert_cmpint (import->question, ==, RD_HP41_QUESTION_REPLACE);
      g_assert_cmpstr (g_ptr_array_index (import->subjects, 0), ==, "P");
      rd_hp41_import_answer (import, answer);
      assert_summary (import, answer == RD_HP41_ANSWER_CANCEL ? NULL : "Loaded 5 steps from file.");
      rd_assert_memory (bench, results[answer]);
      if (answer == RD_HP41_ANSWER_NO)
        g_assert_nonnull (rd_hp41_history_undo (bench->history));
    }

  /* The key and the breakpoint have passed to the new version. */
  rd_test_hp41_press (bench->calculator, "USER LN");
  g_assert_cmpuint (rd_hp41_calculator_get_line (bench->calculator), ==, 4);
}

static void
test_reopening_several_programs (RdBench *bench)
{
  rd_test_hp41_load (bench->calculator, "LBL \"P\"\nEND\nSIN\nEND\nLBL \"P\"\nEND\nLBL \"Q\"\n");

  g_autoptr (RdHp41Import) import =
      rd_bench_open (bench, "LBL \"P\"\nPI\nEND\nSIN\nEND\nLBL \"NEW\"\nEND\n");

  rd_hp41_import_answer (import, RD_HP41_ANSWER_YES);
  rd_assert_memory (bench, "LBLᵀP PI END SIN END LBLᵀQ END LBLᵀNEW END ");
}

static void
test_sixty_files (RdBench *bench)
{
  g_autoptr (RdHp41Import) import = rd_hp41_import_new (bench->history, NULL);
  g_autofree char *first = NULL;

  for (int i = 0; i < 60; i++)
    {
      g_autofree char *name = g_strdup_printf ("P%02d", i);
      g_autofree char *listing = rd_bench_make_long_listing (name, 60);

      add (import, name, i == 1 ? "01 LBL \"A1\"\n02 FROB\n03 END\n" : listing);
    }
  rd_hp41_import_start (import);
  g_assert_cmpint (import->question, ==, RD_HP41_QUESTION_SIZE);
  g_assert_cmpuint (import->n_stored, ==, 4);
  first = rd_bench_list (bench);

  rd_hp41_import_answer (import, RD_HP41_ANSWER_YES);
  assert_summary (import, "Loaded 30 of 60 files.");
  g_assert_cmpuint (import->refusals->len, ==, 30);
  rd_assert_contains (g_ptr_array_index (import->refusals, 0), "P01:2: ");
  rd_assert_contains (g_ptr_array_index (import->refusals, 29), "P59: ");
  rd_test_hp41_press (bench->calculator, "PRGM");
  rd_assert_shows (bench->calculator, "00 REG 10");

  g_assert_cmpstr (rd_hp41_history_undo (bench->history), ==, "PRGM");
  g_assert_nonnull (rd_hp41_history_undo (bench->history));
  rd_assert_memory (bench, first);
  g_assert_cmpuint (rd_hp41_calculator_get_size (bench->calculator), ==, 273);
}

static void
test_lost_registers_come_back (RdBench *bench)
{
  g_autofree char *listing = rd_bench_make_long_listing ("BIG", 2000);

  rd_test_hp41_press (bench->calculator, "7 STO 99 BACK");

  g_autoptr (RdHp41Import) import = rd_bench_open (bench, listing);

  g_assert_cmpuint (import->size, ==, 22);
  rd_hp41_import_answer (import, RD_HP41_ANSWER_YES);
  g_assert_nonnull (rd_hp41_history_undo (bench->history));
  rd_test_hp41_press (bench->calculator, "RCL 99");
  rd_assert_shows (bench->calculator, "7.0000");
}

static void
test_too_large (RdBench *bench)
{
  g_autofree char *listing = rd_bench_make_long_listing ("HUGE", 3000);
  g_autoptr (RdHp41Import) import = rd_bench_open (bench, listing);

  assert_summary (import, NULL);
  rd_assert_contains (g_ptr_array_index (import->refusals, 0), "it needs 111 more registers");
  g_assert_false (rd_hp41_history_can_undo (bench->history));
}

static void
test_lost_labels_are_named (RdBench *bench)
{
  rd_test_hp41_load (bench->calculator, "LBL \"P\"\nLBL \"Q\"\nLBL \"R\"\nEND\nLBL \"S\"\n");

  g_autoptr (RdHp41Import) import = rd_bench_open (bench, "LBL \"Q\"\nSIN\n");

  g_assert_cmpuint (import->lost_labels->len, ==, 2);
  g_assert_cmpstr (import->lost_labels->pdata[0], ==, "P");
  g_assert_cmpstr (import->lost_labels->pdata[1], ==, "R");
}

static void
test_absent_functions_come_first (RdBench *bench)
{
  g_autoptr (RdHp41Import) import =
      rd_bench_open (bench, "A title\n\nLBL \"P\"\nDOW\nXEQ \"P\"\nXEQ \"GONE\"\nSTO b\nDOW\n");

  g_assert_cmpstr (
      import->notes->pdata[0], ==,
      "file: as things are, it stops with NONEXISTENT at DOW (Time), XEQ \"GONE\", STO b");
  rd_assert_contains (import->notes->pdata[1], "skipped");
}

static void
test_unclear_comma (RdBench *bench)
{
  for (RdHp41Answer answer = 0; answer <= RD_HP41_ANSWER_YES; answer++)
    {
      g_autoptr (RdHp41Import) import = rd_bench_open (bench, "5,280\n*\n");

      g_assert_cmpint (import->question, ==, RD_HP41_QUESTION_COMMA);
      rd_hp41_import_answer (import, answer);
    }
  rd_assert_memory (bench, "5280 * END 5.280 * END ");
}

static void
test_memories_are_kept (RdBench *bench)
{
  g_autoptr (GBytes) blank = rd_hp41_memory_file_write (bench->calculator);

  for (int i = 1; i <= RD_HP41_N_EARLIER_MEMORIES + 2; i++)
    {
      g_autofree char *listing = g_strdup_printf ("LBL \"P%d\"\n", i);

      rd_test_hp41_load (bench->calculator, listing);

      g_autoptr (RdHp41Import) import = rd_bench_open (bench, g_bytes_get_data (blank, NULL));

      g_assert_cmpint (import->question, ==, RD_HP41_QUESTION_MEMORY);
      rd_hp41_import_answer (import, RD_HP41_ANSWER_YES);
      rd_assert_memory (bench, "");
    }

  g_autoptr (GArray) memories = rd_hp41_earlier_list (bench->folder);

  g_assert_cmpuint (memories->len, ==, RD_HP41_N_EARLIER_MEMORIES);
  g_assert_cmpstr (g_array_index (memories, RdHp41EarlierMemory, 0).summary, ==,
                   "0 registers in use, P22");
}

static void
test_memory_stays_if_it_cannot_be_kept (RdBench *bench)
{
  g_autoptr (GBytes) blank = rd_hp41_memory_file_write (bench->calculator);

  g_assert_no_errno (remove (bench->folder));
  g_assert_true (g_file_set_contents (bench->folder, "in the way", -1, NULL));
  rd_test_hp41_load (bench->calculator, "SIN\n");

  g_autoptr (RdHp41Import) import = rd_bench_open (bench, g_bytes_get_data (blank, NULL));

  rd_hp41_import_answer (import, RD_HP41_ANSWER_YES);
  rd_assert_contains (import->refusals->pdata[0], "no copy of it could be kept");
  rd_assert_memory (bench, "SIN END ");
}

static void
test_comments_survive (RdBench *bench)
{
  g_autoptr (RdHp41Import) import =
      rd_bench_open (bench, "; Größe; =\\ \nLBL \"P\"\nSIN ; gone\nCOS ; kept\n");
  g_autoptr (RdHp41Calculator) restarted = rd_hp41_calculator_new ();

  rd_test_hp41_press (bench->calculator, "PRGM SST SST BACK TAN 5");

  /* The same steps without comments, as from a .raw file, take none away. */
  g_autoptr (RdHp41Import) bare = rd_bench_open (bench, "LBL \"P\"\nTAN\n5\nCOS\n");

  rd_hp41_import_answer (bare, RD_HP41_ANSWER_YES);

  g_autofree char *saved = rd_saveable_to_text (RD_SAVEABLE (bench->calculator));

  g_assert_true (rd_saveable_from_text (RD_SAVEABLE (restarted), saved, strlen (saved), NULL));

  RdHp41Program program = rd_hp41_directory_find (rd_hp41_calculator_get_steps (restarted), 0);
  g_autofree char *listing = rd_program_list (program.steps, program.n_steps, RD_LISTING_PLAIN);

  g_assert_cmpstr (
      listing, ==,
      "; Größe; =\\\n01 LBL \"P\"\n02 TAN\n03 5\n04 COS              ; kept\n05 END\n");
}

static void
test_too_many_comments (RdBench *bench)
{
  g_autofree char *words = g_strnfill (RD_HP41_MAX_COMMENT_BYTES + 1, 'x');
  g_autofree char *listing = g_strconcat ("SIN ; ", words, NULL);
  g_autoptr (RdHp41Import) import = rd_bench_open (bench, listing);

  rd_assert_contains (import->refusals->pdata[0], "The comments do not fit");
  rd_assert_memory (bench, "");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  rd_bench_add ("/import/reopening", test_reopening);
  rd_bench_add ("/import/reopening-several-programs", test_reopening_several_programs);
  rd_bench_add ("/import/sixty-files", test_sixty_files);
  rd_bench_add ("/import/lost-registers-come-back", test_lost_registers_come_back);
  rd_bench_add ("/import/too-large", test_too_large);
  rd_bench_add ("/import/lost-labels-are-named", test_lost_labels_are_named);
  rd_bench_add ("/import/absent-functions-come-first", test_absent_functions_come_first);
  rd_bench_add ("/import/unclear-comma", test_unclear_comma);
  rd_bench_add ("/import/memories-are-kept", test_memories_are_kept);
  rd_bench_add ("/import/memory-stays-if-it-cannot-be-kept",
                test_memory_stays_if_it_cannot_be_kept);
  rd_bench_add ("/import/comments-survive", test_comments_survive);
  rd_bench_add ("/import/too-many-comments", test_too_many_comments);
  return g_test_run ();
}

/* Files that are opened together, opened again, or too large. */

#include "rd-hp41-import.h"
#include "rd-test-workbench.h"

static void
add (RdHp41Import *import, const char *name, const char *text)
{
  g_autoptr (GBytes) contents = g_bytes_new (text, strlen (text));

  rd_hp41_import_add (import, name, contents);
}

static RdHp41Import *
start (RdBench *bench, const char *text)
{
  RdHp41Import *import = rd_hp41_import_new (bench->history);

  add (import, "file", text);
  rd_hp41_import_start (import);
  return import;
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
    [RD_HP41_ANSWER_KEEP_BOTH] = "LBLᵀP SIN + END LBLᵀQ END 1 LBLᵀP COS + END ",
    [RD_HP41_ANSWER_YES] = "1 LBLᵀP COS + END LBLᵀQ END ",
  };

  rd_test_hp41_load (bench->calculator, "LBL \"P\"\nSIN\n+\nEND\nLBL \"Q\"\n");
  rd_test_hp41_press (bench->calculator, "SHIFT XEQ \"P\" LN");
  rd_hp41_calculator_set_breakpoint (bench->calculator, 2, TRUE);
  for (RdHp41Answer answer = 0; answer < G_N_ELEMENTS (results); answer++)
    {
      g_autoptr (RdHp41Import) import = start (bench, "1\nLBL \"P\"\nCOS\n+\nEND\n");

      g_assert_cmpint (import->question, ==, RD_HP41_QUESTION_REPLACE);
      g_assert_cmpstr (g_ptr_array_index (import->subjects, 0), ==, "P");
      rd_hp41_import_answer (import, answer);
      assert_summary (import, answer == RD_HP41_ANSWER_CANCEL ? NULL : "Loaded 5 steps from file.");
      rd_assert_memory (bench, results[answer]);
      if (answer == RD_HP41_ANSWER_KEEP_BOTH)
        g_assert_true (rd_hp41_history_undo (bench->history, NULL));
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
      start (bench, "LBL \"P\"\nPI\nEND\nSIN\nEND\nLBL \"NEW\"\nEND\n");

  rd_hp41_import_answer (import, RD_HP41_ANSWER_YES);
  rd_assert_memory (bench, "LBLᵀP PI END SIN END LBLᵀQ END LBLᵀNEW END ");
}

static void
test_sixty_files (RdBench *bench)
{
  g_autoptr (RdHp41Import) import = rd_hp41_import_new (bench->history);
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

  g_assert_true (rd_hp41_history_undo (bench->history, NULL));
  rd_assert_memory (bench, first);
  g_assert_cmpuint (rd_hp41_calculator_get_size (bench->calculator), ==, 273);
}

static void
test_lost_registers_come_back (RdBench *bench)
{
  g_autofree char *listing = rd_bench_make_long_listing ("BIG", 2000);

  rd_test_hp41_press (bench->calculator, "7 STO 99 BACK");

  g_autoptr (RdHp41Import) import = start (bench, listing);

  g_assert_cmpuint (import->size, ==, 22);
  rd_hp41_import_answer (import, RD_HP41_ANSWER_YES);
  g_assert_true (rd_hp41_history_undo (bench->history, NULL));
  rd_test_hp41_press (bench->calculator, "RCL 99");
  rd_assert_shows (bench->calculator, "7.0000");
}

static void
test_too_large (RdBench *bench)
{
  g_autofree char *listing = rd_bench_make_long_listing ("HUGE", 3000);
  g_autoptr (RdHp41Import) import = start (bench, listing);

  assert_summary (import, NULL);
  rd_assert_contains (g_ptr_array_index (import->refusals, 0), "it needs 111 more registers");
  g_assert_false (rd_hp41_history_can_undo (bench->history));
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
  return g_test_run ();
}

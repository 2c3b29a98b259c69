/* Undo and Redo. */

#include "rd-hp41-clipboard.h"
#include "rd-hp41-edits.h"
#include "rd-hp41-import.h"
#include "rd-hp41-memory-file.h"
#include "rd-test-workbench.h"

#define N_SEEDS 50
#define N_EDITS 60

static void
undo (RdBench *bench)
{
  g_assert_true (rd_hp41_history_undo (bench->history, NULL));
}

static void
redo (RdBench *bench)
{
  g_assert_true (rd_hp41_history_redo (bench->history, NULL));
}

static void
master_clear (RdBench *bench)
{
  rd_hp41_history_begin (bench->history, RD_HP41_SCOPE_EVERYTHING);
  rd_hp41_calculator_master_clear (bench->calculator);
  rd_hp41_history_end (bench->history);
}

static void
test_a_step_is_one_change (RdBench *bench)
{
  rd_test_hp41_press (bench->calculator, "PRGM 123 SIN \"AB\" 45 BACK");
  rd_assert_memory (bench, "123 SIN ᵀAB 4 ");
  undo (bench);
  undo (bench);
  rd_assert_memory (bench, "123 SIN ");
  rd_assert_shows (bench->calculator, "02 SIN");
  undo (bench);
  undo (bench);
  rd_assert_memory (bench, "");
  g_assert_false (rd_hp41_history_can_undo (bench->history));

  redo (bench);
  rd_assert_shows (bench->calculator, "01 123");
  rd_test_hp41_press (bench->calculator, "COS");
  g_assert_false (rd_hp41_history_can_redo (bench->history));
}

static void
test_only_programs_go_back (RdBench *bench)
{
  rd_test_hp41_load (bench->calculator, "LBL \"P\"\nSIN\nCOS\n");
  rd_test_hp41_press (bench->calculator, "PRGM SST SST BACK PRGM 7 STO 01 SHIFT XEQ \"P\" LN");
  rd_hp41_calculator_set_breakpoint (bench->calculator, 1, TRUE);
  undo (bench);
  rd_assert_memory (bench, "LBLᵀP SIN COS END ");
  rd_bench_assert_key (bench, RD_HP41_KEY_LN, "P");
  rd_test_hp41_press (bench->calculator, "RCL 01 USER LN");
  rd_assert_shows (bench->calculator, "0.1219");
  g_assert_cmpuint (rd_hp41_calculator_get_line (bench->calculator), ==, 3);
}

static void
test_a_deleted_program_gets_its_key_back (RdBench *bench)
{
  rd_test_hp41_load (bench->calculator, "LBL \"P\"\nLBL \"Q\"\nSIN\n");
  rd_test_hp41_press (bench->calculator, "SHIFT XEQ \"P\" LN SHIFT XEQ \"Q\" LOG");
  rd_hp41_edit_delete_program (bench->calculator, 1);
  rd_test_hp41_press (bench->calculator, "SHIFT XEQ \"FACT\" LOG");
  undo (bench);
  rd_bench_assert_key (bench, RD_HP41_KEY_LN, "P");
  rd_bench_assert_key (bench, RD_HP41_KEY_LOG, "FACT");
}

static void
test_master_clear (RdBench *bench)
{
  rd_test_hp41_load (bench->calculator, "LBL \"P\"\nSIN\n");
  rd_test_hp41_press (bench->calculator, "XEQ \"SIZE\" 020 7 STO 19 SHIFT XEQ \"P\" LN USER");

  g_autoptr (GBytes) before = rd_hp41_memory_file_write (bench->calculator);

  master_clear (bench);
  rd_test_hp41_press (bench->calculator, "42");
  undo (bench);

  g_autoptr (GBytes) after = rd_hp41_memory_file_write (bench->calculator);

  g_assert_true (g_bytes_equal (before, after));
  redo (bench);
  rd_assert_shows (bench->calculator, "42.0000");
}

static void
test_reloading_is_no_change (RdBench *bench)
{
  rd_test_hp41_press (bench->calculator, "PRGM SIN COS PRGM");
  undo (bench);

  g_autofree char *text = rd_saveable_to_text (RD_SAVEABLE (bench->calculator));

  g_assert_true (
      rd_saveable_from_text (RD_SAVEABLE (bench->calculator), text, strlen (text), NULL));
  redo (bench);
  rd_assert_memory (bench, "SIN COS ");
}

static void
test_no_register_is_lost (RdBench *bench)
{
  g_autofree char *listing = rd_bench_make_long_listing ("BIG", 200);
  g_autoptr (GError) error = NULL;

  rd_test_hp41_load (bench->calculator, listing);
  rd_hp41_edit_delete_program (bench->calculator, 0);
  rd_test_hp41_press (bench->calculator, "XEQ \"SIZE\" 319 300 STO SHIFT . 6");
  g_assert_false (rd_hp41_history_undo (bench->history, &error));
  rd_assert_contains (error->message, "Lower SIZE to 289 first, which loses R300.");
  rd_assert_memory (bench, "");

  rd_test_hp41_press (bench->calculator, "XEQ \"CLRG\"");
  undo (bench);
  g_assert_cmpuint (rd_hp41_calculator_get_size (bench->calculator), ==, 289);
}

static void
test_it_is_bounded (RdBench *bench)
{
  guint n_undone = 0;

  rd_test_hp41_press (bench->calculator, "PRGM");
  for (int i = 0; i < RD_HP41_HISTORY_LENGTH + 2; i++)
    rd_test_hp41_press (bench->calculator, "SIN");
  for (; rd_hp41_history_can_undo (bench->history); n_undone++)
    undo (bench);
  g_assert_cmpuint (n_undone, ==, RD_HP41_HISTORY_LENGTH);
  rd_assert_memory (bench, "SIN SIN ");
}

static void
open_at_random (RdBench *bench, GRand *random)
{
  g_autofree char *listing = rd_bench_make_long_listing (g_rand_boolean (random) ? "P" : "Q",
                                                         g_rand_int_range (random, 1, 250));
  g_autoptr (GBytes) contents = g_bytes_new (listing, strlen (listing));
  g_autoptr (RdHp41Import) import = rd_hp41_import_new (bench->history);

  rd_hp41_import_add (import, "file", contents);
  rd_hp41_import_start (import);
  while (import->question != RD_HP41_QUESTION_NONE)
    rd_hp41_import_answer (import, g_rand_int_range (random, 0, RD_HP41_ANSWER_YES + 1));
}

static void
edit_at_random (RdBench *bench, GRand *random)
{
  static const char *const keys[] = {
    "SIN",
    "12.5 EEX CHS 3",
    "\"TEXT\"",
    "BACK",
    "BACK BACK",
    "SST SST",
    "SHIFT SST",
    "STO 07",
    "SHIFT STO \"R\"",
    "SHIFT RCL . .",
    "XEQ \"END\"",
    "XEQ \"DEL\" 003",
    "XEQ \"CLP\" \"\"",
    "SHIFT XEQ \"P\" LN",
    "SHIFT XEQ \"Q\" LOG",
  };
  guint address =
      g_rand_int_range (random, 0, (int) rd_hp41_calculator_get_steps (bench->calculator)->len);
  g_autofree char *message = NULL;
  int choice = g_rand_int_range (random, 0, 40);

  if ((rd_hp41_calculator_get_annunciators (bench->calculator) & RD_HP41_ANNUNCIATOR_PRGM) == 0)
    rd_test_hp41_press (bench->calculator, "PRGM");

  if (choice == 0)
    master_clear (bench);
  else if (choice < 3)
    rd_hp41_edit_delete_program (bench->calculator, address);
  else if (choice < 5)
    rd_hp41_calculator_set_breakpoint (bench->calculator, address, TRUE);
  else if (choice < 7)
    rd_hp41_clipboard_paste (bench->history, "text", "1\n2\nLBL 01\nGTO 01\n", &message);
  else if (choice < 11)
    open_at_random (bench, random);
  else
    rd_test_hp41_press (bench->calculator, keys[g_rand_int_range (random, 0, G_N_ELEMENTS (keys))]);
}

static GBytes *
encode_memory (RdBench *bench)
{
  const GArray *steps = rd_hp41_calculator_get_steps (bench->calculator);

  return rd_hp41_steps_encode ((const RdHp41Step *) steps->data, steps->len);
}

/* Also asserts that the calculator is in a state that it would load. */
static void
assert_programs (RdBench *bench, GBytes *expected)
{
  g_autoptr (GBytes) programs = encode_memory (bench);
  g_autoptr (GBytes) file = rd_hp41_memory_file_write (bench->calculator);
  g_autoptr (RdHp41Calculator) other = rd_hp41_calculator_new ();

  g_assert_true (g_bytes_equal (programs, expected));
  g_assert_true (rd_hp41_memory_file_read (other, file, NULL));
}

static void
count (guint *n_changes)
{
  (*n_changes)++;
}

static void
undo_a_random_run (guint32 seed)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  g_autoptr (RdHp41Calculator) calculator = rd_hp41_calculator_new ();
  g_autoptr (RdHp41History) history = rd_hp41_history_new (calculator);
  RdBench bench = { calculator, history };
  GBytes *programs[N_EDITS + 1];
  guint depths[N_EDITS + 1];
  guint depth = 0;

  g_signal_connect_swapped (history, "changed", G_CALLBACK (count), &depth);
  for (int i = 0; i <= N_EDITS; i++)
    {
      if (i > 0)
        edit_at_random (&bench, random);
      /* This ends the typing, so that the next edit is a change of its own. */
      rd_hp41_calculator_cancel_key (calculator);
      programs[i] = encode_memory (&bench);
      depths[i] = depth;
    }
  g_signal_handlers_disconnect_by_data (history, &depth);

  for (int i = N_EDITS; i >= 0; i--)
    {
      for (; depth > depths[i]; depth--)
        undo (&bench);
      assert_programs (&bench, programs[i]);
    }
  g_assert_false (rd_hp41_history_can_undo (history));
  for (int i = 0; i <= N_EDITS; i++)
    {
      for (; depth < depths[i]; depth++)
        redo (&bench);
      assert_programs (&bench, programs[i]);
      g_bytes_unref (programs[i]);
    }
}

static void
test_any_run_of_edits (void)
{
  for (guint32 seed = 1; seed <= N_SEEDS; seed++)
    {
      g_test_message ("seed %u", seed);
      undo_a_random_run (seed);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  rd_bench_add ("/history/a-step-is-one-change", test_a_step_is_one_change);
  rd_bench_add ("/history/only-programs-go-back", test_only_programs_go_back);
  rd_bench_add ("/history/a-deleted-program-gets-its-key-back",
                test_a_deleted_program_gets_its_key_back);
  rd_bench_add ("/history/master-clear", test_master_clear);
  rd_bench_add ("/history/reloading-is-no-change", test_reloading_is_no_change);
  rd_bench_add ("/history/no-register-is-lost", test_no_register_is_lost);
  rd_bench_add ("/history/it-is-bounded", test_it_is_bounded);
  g_test_add_func ("/history/any-run-of-edits", test_any_run_of_edits);
  return g_test_run ();
}

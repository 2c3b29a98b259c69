/* Undo and Redo. */

#include "rd-hp41-edits.h"
#include "rd-hp41-memory-file.h"
#include "rd-test-workbench.h"

#define N_SEEDS 15
#define N_DEEDS 80

static void
undo (RdBench *bench, const char *name)
{
  g_assert_cmpstr (rd_hp41_history_undo (bench->history), ==, name);
}

static void
test_calculation (RdBench *bench)
{
  rd_test_hp41_press (bench->calculator, "PRGM SIN PRGM 100 ENTER 7 / STO 05");
  undo (bench, "STO 05");
  undo (bench, "/");
  rd_assert_shows (bench->calculator, "7.0000");
  rd_assert_memory (bench, "SIN ");
  g_assert_cmpstr (rd_hp41_history_redo (bench->history), ==, "/");
  rd_assert_shows (bench->calculator, "14.2857");

  undo (bench, "/");
  undo (bench, "7");
  rd_test_hp41_press (bench->calculator, "8 /");
  rd_assert_shows (bench->calculator, "12.5000");
  g_assert_false (rd_hp41_history_can_redo (bench->history));
}

static void
test_a_step_is_one_change (RdBench *bench)
{
  rd_test_hp41_press (bench->calculator,
                      "PRGM 123 SIN \"AB\" 45 BACK SHIFT SST SHIFT SST SHIFT SST");
  undo (bench, "the move to another line");
  undo (bench, "4");
  undo (bench, "ALPHA");
  undo (bench, "ᵀAB");
  rd_assert_memory (bench, "123 SIN ");
}

static void
test_master_clear (RdBench *bench)
{
  rd_test_hp41_press (bench->calculator, "PRGM SIN PRGM");
  rd_hp41_history_begin (bench->history);
  rd_hp41_calculator_master_clear (bench->calculator);
  rd_hp41_history_end (bench->history, "Master Clear");
  rd_test_hp41_press (bench->calculator, "42 STO 01");
  undo (bench, "STO 01");
  undo (bench, "42");
  rd_assert_memory (bench, "");
  undo (bench, "Master Clear");
  rd_assert_memory (bench, "SIN ");
}

static void
test_run (RdBench *bench)
{
  rd_test_hp41_load (bench->calculator, "LBL \"UP\"\nLBL 01\n1\nST+ 00\nGTO 01\n");
  rd_test_hp41_press (bench->calculator, "5");
  rd_hp41_calculator_press (bench->calculator, RD_HP41_KEY_RUN_STOP);
  for (int i = 0; i < 5; i++)
    rd_hp41_calculator_run (bench->calculator, 100);
  undo (bench, "R/S");
  g_assert_false (rd_hp41_calculator_is_busy (bench->calculator));
  rd_assert_shows (bench->calculator, "5.0000");
  g_assert_true (rd_hp41_number_is_zero (rd_hp41_calculator_get_register (bench->calculator, 0)));
}

static void
test_step_over (RdBench *bench)
{
  /* The routine calls itself, and so passes the caller's line before the call is over. */
  rd_test_hp41_load (bench->calculator, "LBL 01\nDSE 00\nXEQ 01\n1\nST+ 01\nRCL 01\n");
  rd_test_hp41_press (bench->calculator, "4 STO 00");
  for (int i = 0; i < 3; i++)
    {
      rd_hp41_history_begin (bench->history);
      rd_hp41_calculator_step_over (bench->calculator);
      rd_hp41_history_end (bench->history, "Step Over");
      while (rd_hp41_calculator_run (bench->calculator, 100) > 0)
        continue;
    }
  g_assert_cmpuint (rd_hp41_calculator_get_line (bench->calculator), ==, 4);
  rd_assert_shows (bench->calculator, "3.0000");
  undo (bench, "Step Over");
  g_assert_cmpuint (rd_hp41_calculator_get_line (bench->calculator), ==, 3);
}

static void
test_clock_and_conversation_stay (RdBench *bench)
{
  g_autoptr (RdHp41Conversation) conversation = rd_test_hp41_new_conversation ();

  g_object_set (bench->calculator, "model", "cx", NULL);
  rd_hp41_calculator_set_conversation (bench->calculator, conversation);
  rd_hp41_calculator_restore_user_after_conversation (bench->calculator);
  rd_test_hp41_press (bench->calculator, "7.161979 XEQ \"SETDATE\" 9 SQRT");
  rd_hp41_calculator_conversation_execute (bench->calculator, "ASK");
  rd_hp41_calculator_conversation_letter (bench->calculator, 'A');
  undo (bench, "SQRT");
  g_assert_true (rd_hp41_calculator_is_conversing (bench->calculator));
  while (rd_hp41_history_undo (bench->history) != NULL)
    continue;

  rd_hp41_calculator_hold_conversation (bench->calculator);
  g_assert_cmpint (rd_hp41_calculator_get_annunciators (bench->calculator), ==, 0);
  rd_test_hp41_press (bench->calculator, "XEQ \"DATE\"");
  rd_assert_shows (bench->calculator, "07/16/79 MON");
}

static void
test_hardware_is_no_change (RdBench *bench)
{
  rd_test_hp41_press (bench->calculator, "9 SQRT SQRT");
  undo (bench, "SQRT");
  g_object_set (bench->calculator, "printer", TRUE, "printer-mode", "norm", "model", "cx", NULL);
  g_assert_true (rd_hp41_history_can_redo (bench->history));
  undo (bench, "SQRT");
  g_assert_true (rd_hp41_calculator_get_flag (bench->calculator, 55));

  rd_test_hp41_press (bench->calculator, "4");
  g_object_set (bench->calculator, "printer", FALSE, NULL);
  rd_test_hp41_press (bench->calculator, "2");
  undo (bench, "42");
  undo (bench, "9");
  g_assert_false (rd_hp41_history_can_undo (bench->history));
}

static void
test_it_is_bounded (RdBench *bench)
{
  guint n_undone = 0;

  rd_test_hp41_press (bench->calculator, "XEQ \"SIZE\" 000 PRGM");
  for (int i = 0; i < RD_HP41_HISTORY_LENGTH + 2; i++)
    rd_test_hp41_press (bench->calculator, "SIN");
  while (rd_hp41_history_undo (bench->history) != NULL)
    n_undone++;
  g_assert_cmpuint (n_undone, ==, RD_HP41_HISTORY_LENGTH);
  rd_assert_memory (bench, "SIN SIN ");
}

static void
open_and_answer (RdBench *bench, const char *text, GRand *random)
{
  g_autoptr (RdHp41Import) import = rd_bench_open (bench, text);

  while (import->question != RD_HP41_QUESTION_NONE)
    rd_hp41_import_answer (import, g_rand_int_range (random, 0, RD_HP41_ANSWER_YES + 1));
}

static void
act_at_random (RdBench *bench, GRand *random, const char *memory)
{
  static const char *const keys[] = {
    "SIN",
    "12.5 EEX CHS 3",
    "ENTER",
    "/",
    "S+",
    "\"TEXT\"",
    "BACK",
    "SST SST",
    "SHIFT SST",
    "STO 07",
    "PRGM",
    "PRGM",
    "USER",
    "SHIFT STO \"R\"",
    "SHIFT RCL . .",
    "XEQ \"END\"",
    "XEQ \"DEL\" 003",
    "XEQ \"CLP\" \"\"",
    "SHIFT XEQ \"P\" LN",
    "XEQ \"P\"",
    "R/S",
    "XEQ \"SIZE\" 030",
    "SHIFT 7 05",
    "\"F\" 3 XEQ \"CRFLD\" XEQ \"SAVEX\"",
  };
  RdHp41Calculator *calculator = bench->calculator;
  guint address =
      g_rand_int_range (random, 0, (int) rd_hp41_calculator_get_steps (calculator)->len);
  g_autofree char *listing = rd_bench_make_long_listing ("Q", g_rand_int_range (random, 1, 1500));
  g_autofree char *message = NULL;

  switch (g_rand_int_range (random, 0, 30))
    {
    case 0:
      rd_hp41_calculator_master_clear (calculator);
      break;
    case 1:
      rd_hp41_edit_delete (calculator, address, 1);
      break;
    case 2:
      rd_hp41_calculator_set_breakpoint (calculator, address, TRUE);
      break;
    case 3:
      rd_bench_paste (bench, "1234,5", &message);
      break;
    case 4:
      open_and_answer (bench, listing, random);
      break;
    case 5:
      open_and_answer (bench, memory, random);
      break;
    case 6:
    case 7:
      open_and_answer (bench, "; Sums\n\nLBL \"P\"\nST+ 01 ; all\nXEQ 01\nLBL 01\n\"HI\"\nPROMPT\n",
                       random);
      break;
    default:
      rd_test_hp41_press (calculator, keys[g_rand_int_range (random, 0, G_N_ELEMENTS (keys))]);
    }
  /* These end any typing and any moving about, so that the next deed is a change of its own. */
  if (rd_hp41_calculator_is_typing (calculator))
    rd_hp41_calculator_stop (calculator);
  rd_hp41_history_begin (bench->history);
  rd_hp41_history_end (bench->history, "nothing");
}

/* Steps through the history until the calculator is, byte for byte, as in @file. */
static void
assert_reaches (RdBench *bench, const char *(*step) (RdHp41History *history), GBytes *file)
{
  for (;;)
    {
      g_autoptr (GBytes) now = rd_hp41_memory_file_write (bench->calculator);

      if (g_bytes_equal (now, file))
        return;
      g_assert_nonnull (step (bench->history));
    }
}

static void
undo_a_random_run (guint32 seed, char *folder)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  g_autoptr (RdHp41Calculator) calculator = rd_test_hp41_new_cx ();
  g_autoptr (RdHp41History) history = rd_hp41_history_new (calculator);
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  RdBench bench = { calculator, history, folder };

  g_ptr_array_add (files, rd_hp41_memory_file_write (calculator));
  for (int i = 0; i < N_DEEDS; i++)
    {
      act_at_random (&bench, random, g_bytes_get_data (files->pdata[i / 2], NULL));
      g_ptr_array_add (files, rd_hp41_memory_file_write (calculator));
    }
  for (int i = N_DEEDS; i >= 0; i--)
    assert_reaches (&bench, rd_hp41_history_undo, files->pdata[i]);
  for (int i = 0; i <= N_DEEDS; i++)
    assert_reaches (&bench, rd_hp41_history_redo, files->pdata[i]);
}

static void
test_any_run_of_deeds (RdBench *bench)
{
  for (guint32 seed = 1; seed <= N_SEEDS; seed++)
    {
      g_test_message ("seed %u", seed);
      undo_a_random_run (seed, bench->folder);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  rd_bench_add ("/history/calculation", test_calculation);
  rd_bench_add ("/history/a-step-is-one-change", test_a_step_is_one_change);
  rd_bench_add ("/history/master-clear", test_master_clear);
  rd_bench_add ("/history/run", test_run);
  rd_bench_add ("/history/step-over", test_step_over);
  rd_bench_add ("/history/clock-and-conversation-stay", test_clock_and_conversation_stay);
  rd_bench_add ("/history/hardware-is-no-change", test_hardware_is_no_change);
  rd_bench_add ("/history/it-is-bounded", test_it_is_bounded);
  rd_bench_add ("/history/any-run-of-deeds", test_any_run_of_deeds);
  return g_test_run ();
}

/* The tape and its dot font. */

#include "rd-hp41-dot-font.h"
#include "rd-hp41-tape.h"
#include "rd-test-workbench.h"

static void
assert_reads (RdHp41Tape *tape, guint first, guint count, const char *expected)
{
  g_autofree char *text = rd_hp41_tape_dup_text (tape, first, count);

  g_assert_cmpstr (text, ==, expected);
}

static void
run (RdBench *bench, const char *listing)
{
  rd_test_hp41_load (bench->calculator, listing);
  rd_test_hp41_press (bench->calculator, "R/S");
}

static void
test_characters_differ (void)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (g_int64_hash, g_int64_equal);
  gint64 shapes[128] = { 0 };

  for (guint code = 0; code < G_N_ELEMENTS (shapes); code++)
    {
      for (guint column = 0; column < RD_HP41_DOT_COLUMNS; column++)
        shapes[code] = shapes[code] << 8 | rd_hp41_dot_font_get_column (code, column);
      g_assert_cmpint (shapes[code] == 0, ==, code == ' ');
      g_assert_true (g_hash_table_add (seen, &shapes[code]));
    }
  g_assert_cmphex (shapes['L'], ==, 0x7f4040404000);
}

static void
test_printing (RdBench *bench)
{
  static const guint8 wide_l[] = { 0, 0, 0x7f, 0x7f, 0x40, 0x40 };
  g_autoptr (RdHp41Tape) tape = rd_hp41_tape_new (bench->calculator);

  g_object_set (bench->calculator, "printer", TRUE, NULL);
  run (bench, "SF 12\n\"LOW\"\nAVIEW\nCF 12\nPI\nPRX\n"
              "127\nACCOL\n6\nSKPCOL\nACCOL\nACCOL\nPRBUF\n");
  assert_reads (tape, 0, 9, "L O W\n           3.1416    ***\n│▒\n");
  g_assert_cmpmem (rd_hp41_tape_get_line (tape, 0)->dots, sizeof wide_l, wide_l, sizeof wide_l);
  g_assert_cmphex (rd_hp41_tape_get_line (tape, 2)->dots[7], ==, 6);
}

static void
test_without_a_printer (RdBench *bench)
{
  g_autoptr (RdHp41Tape) tape = rd_hp41_tape_new (bench->calculator);

  run (bench, "\"Σ=1.5\"\nAVIEW\n2\nVIEW X\n\"MORE?\"\nPROMPT\n");
  rd_test_hp41_press (bench->calculator, "SHIFT ENTER 1");
  assert_reads (tape, 0, 9, "Σ=1.5\n 2.0000\nMORE?\n");
}

static void
test_endless_printing (RdBench *bench)
{
  g_autoptr (RdHp41Tape) tape = rd_hp41_tape_new (bench->calculator);

  g_object_set (bench->calculator, "printer", TRUE, NULL);
  rd_test_hp41_load (bench->calculator, "FIX 0\nCF 29\nLBL 01\n1\n+\nCLA\nARCL X\nPRA\nGTO 01\n");
  rd_hp41_calculator_press (bench->calculator, RD_HP41_KEY_RUN_STOP);
  while (rd_hp41_tape_get_n_dropped (tape) < RD_HP41_TAPE_LENGTH + 5)
    rd_hp41_calculator_run (bench->calculator, 1);
  g_assert_cmpuint (rd_hp41_tape_get_n_lines (tape), ==, RD_HP41_TAPE_LENGTH);
  assert_reads (tape, 0, 1, "10006\n");
  assert_reads (tape, RD_HP41_TAPE_LENGTH - 1, 5, "20005\n");
}

static void
test_tearing_off (RdBench *bench)
{
  g_autoptr (RdHp41Tape) tape = rd_hp41_tape_new (bench->calculator);

  run (bench, "\"OLD\"\nAVIEW\n");

  g_autoptr (RdHp41Tape) piece = rd_hp41_tape_tear_off (tape);

  run (bench, "\"NEW\"\nAVIEW\n");
  assert_reads (tape, 0, 9, "NEW\n");
  rd_hp41_tape_put_back (tape, piece);
  assert_reads (tape, 0, 9, "OLD\nNEW\n");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tape/characters-differ", test_characters_differ);
  rd_bench_add ("/tape/printing", test_printing);
  rd_bench_add ("/tape/without-a-printer", test_without_a_printer);
  rd_bench_add ("/tape/endless-printing", test_endless_printing);
  rd_bench_add ("/tape/tearing-off", test_tearing_off);
  return g_test_run ();
}

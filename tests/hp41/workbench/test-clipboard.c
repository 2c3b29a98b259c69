/* Copy X, and pasting in each mode. */

#include "rd-hp41-clipboard.h"
#include "rd-hp41-number-text.h"
#include "rd-test-workbench.h"

/* Pastes @text, and asserts the @result and that the message holds @part, or is absent for NULL. */
static void
paste (RdBench *bench, const char *text, RdHp41PasteResult result, const char *part)
{
  g_autofree char *message = NULL;

  g_assert_cmpint (rd_bench_paste (bench, text, &message), ==, result);
  if (part != NULL)
    rd_assert_contains (message, part);
  else
    g_assert_cmpstr (message, ==, NULL);
}

static void
assert_copies (RdBench *bench, const char *expected)
{
  g_autofree char *text = rd_hp41_clipboard_copy_x (bench->calculator);

  g_assert_cmpstr (text, ==, expected);
}

static void
test_numbers (RdBench *bench)
{
  /* What is pasted, and what is then copied with flag 28 set and clear. */
  static const char *const cases[][3] = {
    { "1,234.5", "1234.5", "1234,5" },
    { "1 234,56", "1234.56", "1234,56" },
    { "1\u202f234,567\u00a0€\r\n", "1234.567", "1234,567" },
    { "$1,234.50", "1234.5", "1234,5" },
    { "-£0.05", "-0.05", "-0,05" },
    { "($5.00)", "-5", "-5" },
    { "1’234.5", "1234.5", "1234,5" },
    { "₹12,34,567", "1234567", "1234567" },
    { "6.02e23", "6.02E+23", "6,02E+23" },
    { "−5", "-5", "-5" },
    { " 4200\n", "4200", "4200" },
    { "0", "0", "0" },
    { "+.5", "0.5", "0,5" },
    { "−1.5e-3", "-0.0015", "-0,0015" },
    { "1 E-7", "1E-07", "1E-07" },
    { "0,125", "0.125", "0,125" },
    { "1,234", "1234", "1,234" },
    { "1.234", "1.234", "1234" },
    { "1.234,567", "1234.567", "1234,567" },
    { "1,234,567,890", "1234567890", "1234567890" },
    { "3.14159265358979", "3.141592654", "3,141592654" },
    { "12_", "12", "12" },
    { "6.0000    23", "6E+23", "6E+23" },
    { "-9.9999999-05", "-0.000099999999", "-0,000099999999" },
  };

  for (int column = 1; column <= 2; column++)
    {
      for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
        {
          paste (bench, cases[i][0], RD_HP41_PASTE_DONE, NULL);
          assert_copies (bench, cases[i][column]);
          paste (bench, cases[i][column], RD_HP41_PASTE_DONE, NULL);
          assert_copies (bench, cases[i][column]);
        }
      rd_test_hp41_press (bench->calculator, "SHIFT 8 28");
    }
  paste (bench, "100 200", RD_HP41_PASTE_DONE, "“100 200” was read as the one number 100200");
  paste (bench, "1e100", RD_HP41_PASTE_REFUSED, "too large");
}

static void
test_not_numbers (void)
{
  static const char *const texts[] = { "01 12", "1\n2", "1,2,3", "E3", "$", "(5", "12.34.567", "" };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    g_assert_cmpstr (rd_hp41_number_text_normalise (texts[i], FALSE), ==, NULL);
}

static void
test_copy (RdBench *bench)
{
  rd_test_hp41_press (bench->calculator, "123");
  assert_copies (bench, "123");
  rd_test_hp41_press (bench->calculator, "SQRT ALPHA A B");
  assert_copies (bench, "AB");
  rd_test_hp41_press (bench->calculator, "ALPHA");
  assert_copies (bench, "11.09053651");
  rd_test_hp41_press (bench->calculator, "ALPHA SHIFT STO . 6 ALPHA");
  assert_copies (bench, "AB");
}

static void
test_column (RdBench *bench)
{
  /* What is pasted, and its heading, columns and numbers. */
  static const char *const cases[][2] = {
    { "1,000.5\r\n\r\n20\r\n$3\r\n", "|1|1000.5 20 3 " },
    { "\uFEFFx\ty\n1\t10\n2\t20\n", "x y|2|1 10 2 20 " },
    { "Prices\n\nin euros\n1,5\n2,5\n", "in euros|1|1.5 2.5 " },
    { "1 2\n100 200\n", "|2|1 2 100 200 " },
    { "x,y\n1.5,2\n-3,4.5\n", "x,y|2|1.5 2 -3 4.5 " },
    { "1,5;2,5\n3;4\n", "|2|1.5 2.5 3 4 " },
    { "1 2 3 4 5", "|1|1 2 3 4 5 " },
    { "1\t2\n3\t\n", "|0|1 2 3 " },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (RdHp41Table) table = rd_hp41_table_read (cases[i][0], FALSE);
      g_autoptr (GString) read = g_string_new (table->heading);

      g_string_append_printf (read, "|%u|", table->n_columns);
      for (guint k = 0; k < table->numbers->len; k++)
        {
          g_autofree char *text =
              rd_hp41_number_text_spell (g_array_index (table->numbers, RdHp41Number, k), FALSE);

          g_string_append_printf (read, "%s ", text);
        }
      g_assert_cmpstr (read->str, ==, cases[i][1]);
      paste (bench, cases[i][0], RD_HP41_PASTE_TABLE, NULL);
    }
  paste (bench, "1\n2\nn/a\n4\n", RD_HP41_PASTE_REFUSED, "Clipboard:3: ");
  paste (bench, "LBL \"TWO\"\n1\n2\n", RD_HP41_PASTE_SOURCE, NULL);
  g_assert_false (rd_hp41_history_can_undo (bench->history));

  rd_test_hp41_press (bench->calculator, "PRGM");
  paste (bench, "1,000.5\n20\n−3\n6.02e23\n1e-7\n", RD_HP41_PASTE_DONE, NULL);
  rd_assert_memory (bench, "1000.5 20 -3 6.02 E23 1 E-07 ");
}

static void
test_alpha_mode (RdBench *bench)
{
  rd_test_hp41_press (bench->calculator, "ALPHA");
  paste (bench, "Sin x^2\n", RD_HP41_PASTE_DONE, NULL);
  paste (bench, "=1,234.5", RD_HP41_PASTE_DONE, NULL);
  assert_copies (bench, "SIN X↑2=1,234.5");
  paste (bench, "Grüße", RD_HP41_PASTE_REFUSED, "no character “ü”");
  paste (bench, "ABCDEFGHIJKLMNOPQRSTUVWXY", RD_HP41_PASTE_REFUSED, "room for 24");
  assert_copies (bench, "SIN X↑2=1,234.5");
}

static void
test_text_outside_alpha_mode (RdBench *bench)
{
  paste (bench, "Hello", RD_HP41_PASTE_DONE, "“HELLO” is neither a number nor a step");
  rd_test_hp41_press (bench->calculator, "ALPHA ALPHA");
  paste (bench, "LBL \"P\"\nSIN\n", RD_HP41_PASTE_SOURCE, NULL);
  paste (bench, "01 LBL \"P\"\n02 FROB\n03 END", RD_HP41_PASTE_REFUSED, "Clipboard:2: ");
  rd_test_hp41_press (bench->calculator, "ALPHA");
  assert_copies (bench, "HELLO");
}

static void
test_program_mode (RdBench *bench)
{
  g_autofree char *too_long = rd_bench_make_long_listing ("BIG", 400);

  rd_test_hp41_load (bench->calculator, "LBL \"P\"\n+\n");
  rd_test_hp41_press (bench->calculator, "PRGM SST");
  paste (bench, "01 SIN\n02 STO 05\n03 END\n", RD_HP41_PASTE_DONE, NULL);
  rd_assert_shows (bench->calculator, "03 STO 05");
  paste (bench, "$1,234.50", RD_HP41_PASTE_DONE, NULL);
  paste (bench, "Hello", RD_HP41_PASTE_REFUSED, "Clipboard");
  paste (bench, too_long, RD_HP41_PASTE_REFUSED, "more registers");
  rd_test_hp41_press (bench->calculator, "ALPHA");
  paste (bench, "Hello", RD_HP41_PASTE_DONE, NULL);
  paste (bench, "ABCDEFGHIJKLMNOP", RD_HP41_PASTE_REFUSED, "room for 15");
  rd_assert_memory (bench, "LBLᵀP SIN STO 05 1234.5 ᵀHELLO + END ");

  for (int i = 0; i < 4; i++)
    g_assert_nonnull (rd_hp41_history_undo (bench->history));
  rd_assert_memory (bench, "LBLᵀP + END ");
}

static void
test_registers (RdBench *bench)
{
  static const char *const texts[] = { " 1,234.5", "", "\"=a1\"", "\"Hi" };
  RdHp41Value value;

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_assert_true (rd_hp41_clipboard_read (bench->calculator, texts[i], &value, NULL));
      rd_hp41_calculator_set_registers (bench->calculator, i, &value, 1);
    }
  g_assert_false (rd_hp41_clipboard_read (bench->calculator, "1O", &value, NULL));
  g_assert_false (rd_hp41_clipboard_read (bench->calculator, "\"TOO LONG\"", &value, NULL));

  g_autofree char *column = rd_hp41_clipboard_copy_registers (bench->calculator, 0, 3);

  g_assert_cmpstr (column, ==, "1234.5\n0\n'=a1\nHI\n");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  rd_bench_add ("/clipboard/numbers", test_numbers);
  g_test_add_func ("/clipboard/not-numbers", test_not_numbers);
  rd_bench_add ("/clipboard/copy", test_copy);
  rd_bench_add ("/clipboard/column", test_column);
  rd_bench_add ("/clipboard/alpha-mode", test_alpha_mode);
  rd_bench_add ("/clipboard/text-outside-alpha-mode", test_text_outside_alpha_mode);
  rd_bench_add ("/clipboard/program-mode", test_program_mode);
  rd_bench_add ("/clipboard/registers", test_registers);
  return g_test_run ();
}

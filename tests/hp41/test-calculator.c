/* What a window sees of the calculator, beyond what a key script shows. */

#include "rd-test-hp41.h"

static void
note_message (GString *log, RdHp41MessageKind kind, const RdHp41Display *display)
{
  g_autofree char *text = rd_hp41_display_to_string (display, 0);

  g_string_append_printf (log, "%d:%s;", kind, text);
}

static void
note_tone (GString *log, guint tone)
{
  g_string_append_printf (log, "tone %u;", tone);
}

static void
count (guint *n)
{
  ++*n;
}

static void
test_signals (void)
{
  g_autoptr (GString) log = g_string_new (NULL);
  g_autoptr (RdHp41Calculator) calculator = rd_hp41_calculator_new ();

  g_signal_connect_swapped (calculator, "message", G_CALLBACK (note_message), log);
  g_signal_connect_swapped (calculator, "tone", G_CALLBACK (note_tone), log);
  rd_test_hp41_load (calculator,
                     "\"OVER A DOZEN\"\n"
                     ">\" CELLS\"\nAVIEW\nTONE 3\nBEEP\nCF 26\nBEEP\nCLD\nPSE\nPROMPT\n");
  rd_test_hp41_press (calculator, "R/S");
  g_assert_cmpstr (log->str, ==,
                   "0:OVER A DOZEN CELLS;tone 3;tone 128;2:0.0000;1:OVER A DOZEN CELLS;");
}

static void
test_slices (void)
{
  g_autoptr (RdHp41Calculator) calculator = rd_hp41_calculator_new ();
  const RdHp41Display *display;
  guint n_notices = 0;

  g_signal_connect_swapped (calculator, "notify::busy", G_CALLBACK (count), &n_notices);
  rd_test_hp41_load (calculator, "LBL 01\nGTO 01\n");
  rd_hp41_calculator_press (calculator, RD_HP41_KEY_RUN_STOP);
  g_assert_true (rd_hp41_calculator_is_busy (calculator));

  /* The goose flies one cell for each label. */
  g_assert_cmpuint (rd_hp41_calculator_run (calculator, 6), ==, 6);
  display = rd_hp41_calculator_get_display (calculator);
  rd_assert_display (display, "►");
  g_assert_cmpuint (display->n_cells, ==, 4);
  g_assert_cmpint (rd_hp41_calculator_get_annunciators (calculator), ==, RD_HP41_ANNUNCIATOR_PRGM);

  rd_hp41_calculator_press (calculator, RD_HP41_KEY_RUN_STOP);
  g_assert_cmpuint (rd_hp41_calculator_run (calculator, 6), ==, 0);
  g_assert_cmpuint (n_notices, ==, 2);
  rd_assert_shows (calculator, "0.0000");
}

static void
test_preview (void)
{
  static const struct
  {
    const char *before;
    RdHp41Key key;
    const char *preview;
  } cases[] = {
    { "", RD_HP41_KEY_SIN, "SIN" },
    { "SHIFT", RD_HP41_KEY_SIN, "ASIN" },
    { "", RD_HP41_KEY_SST, "01 LBLᵀP" },
    { "SHIFT", RD_HP41_KEY_SST, "03 END" },
    { "SST", RD_HP41_KEY_RUN_STOP, "02 LBL A" },
    { "USER", RD_HP41_KEY_SIGMA, "XEQ A" },
    { "SHIFT XEQ \"P\" LN USER", RD_HP41_KEY_LN, "ᵀP" },
    { "", RD_HP41_KEY_7, NULL },
    { "5", RD_HP41_KEY_CHS, NULL },
    { "", RD_HP41_KEY_STO, NULL },
    { "", RD_HP41_KEY_ON, NULL },
    { "STO", RD_HP41_KEY_SIN, NULL },
    { "ALPHA", RD_HP41_KEY_SIN, NULL },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (RdHp41Calculator) calculator = rd_hp41_calculator_new ();
      RdHp41Display preview;

      rd_test_hp41_load (calculator, "LBL \"P\"\nLBL A\n");
      rd_test_hp41_press (calculator, cases[i].before);
      g_assert_cmpint (rd_hp41_calculator_preview (calculator, cases[i].key, &preview), ==,
                       cases[i].preview != NULL);
      if (cases[i].preview != NULL)
        rd_assert_display (&preview, cases[i].preview);
    }
}

static void
test_null (void)
{
  g_autoptr (RdHp41Calculator) calculator = rd_hp41_calculator_new ();

  rd_test_hp41_press (calculator, "5 SHIFT");
  rd_hp41_calculator_cancel_key (calculator);
  rd_assert_shows (calculator, "5.0000");
  g_assert_cmpint (rd_hp41_calculator_get_annunciators (calculator), ==, 0);
}

static void
test_typing (void)
{
  g_autoptr (RdHp41Calculator) calculator = rd_hp41_calculator_new ();

  g_assert_false (rd_hp41_calculator_type (calculator, 'A'));
  rd_test_hp41_press (calculator, "ALPHA SHIFT");
  g_assert_true (rd_hp41_calculator_type (calculator, 'A'));
  g_assert_true (rd_hp41_calculator_type (calculator, '7'));
  g_assert_true (rd_hp41_calculator_type (calculator, '#'));
  g_assert_false (rd_hp41_calculator_type (calculator, '{'));

  g_autofree char *alpha = rd_hp41_calculator_dup_alpha (calculator);

  g_assert_cmpstr (alpha, ==, "A7#");
  rd_test_hp41_press (calculator, "SHIFT STO");
  g_assert_false (rd_hp41_calculator_takes_letters (calculator));
  rd_test_hp41_press (calculator, "BACK ALPHA XEQ ALPHA");
  g_assert_true (rd_hp41_calculator_type (calculator, g_utf8_get_char ("Σ")));
  g_assert_true (rd_hp41_calculator_type (calculator, '!'));
  rd_assert_shows (calculator, "XEQ Σ!_");
}

static void
test_program (void)
{
  g_autoptr (RdHp41Calculator) calculator = rd_hp41_calculator_new ();
  const char *listing = "1\n2\nLBL \"NAME\"\n\"A LONG TEXT\"\nXROM 25,30\n";
  g_autoptr (GBytes) code = rd_test_hp41_assemble (listing);
  guint n_edits = rd_hp41_calculator_get_n_edits (calculator);

  rd_test_hp41_load (calculator, "SIN\n");
  g_assert_true (rd_hp41_calculator_load_program (calculator, code, NULL));

  g_autofree char *text = rd_hp41_calculator_dup_line_text (calculator, 4);

  g_assert_cmpstr (text, ==, "ᵀA LONG TEXT");
  g_assert_cmpuint (rd_hp41_calculator_get_n_lines (calculator), ==, 6);
  g_assert_cmpuint (rd_hp41_calculator_get_line (calculator), ==, 0);

  rd_hp41_calculator_go_to_step (calculator, 6, FALSE);
  rd_assert_answer (calculator, "PRGM", "05 XROM 25,30");
  g_assert_cmpuint (rd_hp41_calculator_get_n_edits (calculator), ==, n_edits + 2);
  rd_test_hp41_press (calculator, "BACK");
  g_assert_cmpuint (rd_hp41_calculator_get_n_edits (calculator), ==, n_edits + 3);
}

static void
test_no_room (void)
{
  g_autoptr (RdHp41Calculator) calculator = rd_hp41_calculator_new ();
  g_autoptr (GBytes) code = rd_test_hp41_assemble ("\"FOURTEEN BYTES\"\n");
  g_autoptr (GBytes) cut = g_bytes_new_from_bytes (code, 0, 5);
  g_autoptr (GError) error = NULL;

  g_assert_false (rd_hp41_calculator_set_size (calculator, RD_HP41_N_REGISTERS + 1));
  g_assert_true (rd_hp41_calculator_set_size (calculator, RD_HP41_N_REGISTERS));
  rd_test_hp41_press (calculator, "12");

  g_assert_false (rd_hp41_calculator_load_program (calculator, cut, &error));
  g_assert_error (error, RD_HP41_CALCULATOR_ERROR, RD_HP41_CALCULATOR_ERROR_BAD_PROGRAM);
  g_clear_error (&error);
  g_assert_false (rd_hp41_calculator_load_program (calculator, code, &error));
  g_assert_error (error, RD_HP41_CALCULATOR_ERROR, RD_HP41_CALCULATOR_ERROR_NO_ROOM);
  rd_assert_contains (error->message, "2 more registers");
  rd_assert_shows (calculator, "12_");

  g_assert_true (rd_hp41_calculator_set_size (calculator, 317));
  g_assert_true (rd_hp41_calculator_load_program (calculator, code, NULL));
  g_assert_false (rd_hp41_calculator_set_size (calculator, 318));
}

static void
test_enter_and_clear (void)
{
  g_autoptr (RdHp41Calculator) calculator = rd_hp41_calculator_new ();

  rd_test_hp41_press (calculator, "2 STO 07 PRGM SIN STO");
  rd_hp41_calculator_enter_number (calculator, rd_hp41_number_new (12345, -1));
  rd_assert_answer (calculator, "*", "2,469.0000");

  g_autofree char *stored =
      rd_hp41_calculator_format_value (calculator, rd_hp41_calculator_get_register (calculator, 7));

  g_assert_cmpstr (stored, ==, "2.0000");
  rd_hp41_calculator_master_clear (calculator);
  rd_assert_shows (calculator, "0.0000");
  g_assert_true (rd_hp41_number_is_zero (rd_hp41_calculator_get_register (calculator, 7)));
  g_assert_cmpuint (rd_hp41_calculator_get_n_lines (calculator), ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/hp41/calculator/signals", test_signals);
  g_test_add_func ("/hp41/calculator/slices", test_slices);
  g_test_add_func ("/hp41/calculator/preview", test_preview);
  g_test_add_func ("/hp41/calculator/null", test_null);
  g_test_add_func ("/hp41/calculator/typing", test_typing);
  g_test_add_func ("/hp41/calculator/program", test_program);
  g_test_add_func ("/hp41/calculator/no-room", test_no_room);
  g_test_add_func ("/hp41/calculator/enter-and-clear", test_enter_and_clear);
  return g_test_run ();
}

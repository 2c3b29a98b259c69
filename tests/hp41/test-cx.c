/* What a key script cannot show of the CX: time passing, its signals, and changes of hardware. */

#include "rd-test-hp41.h"

static GDateTime *now;

static GDateTime *
read_clock (void)
{
  return g_date_time_ref (now);
}

static void
set_clock (const char *iso_8601)
{
  g_clear_pointer (&now, g_date_time_unref);
  now = g_date_time_new_from_iso8601 (iso_8601, NULL);
}

static void
test_clock (void)
{
  g_autoptr (RdHp41Calculator) calculator = rd_test_hp41_new_cx ();

  rd_hp41_calculator_set_clock (calculator, read_clock);
  set_clock ("2024-02-29T23:04:32.67-05");
  rd_assert_answer (calculator, "XEQ \"DATE\"", "02/29/2024:TH");
  rd_assert_answer (calculator, "XEQ \"TIME\"", "11:04:32 PM");
  rd_assert_answer (calculator, "SHIFT 1 6", "23.043267");

  /* What was set runs on with the computer's clock, until Master Clear. */
  rd_test_hp41_press (calculator, "12.311999 XEQ \"SETDATE\" 23.3 XEQ \"SETIME\" XEQ \"CLK24\"");
  set_clock ("2024-03-01T00:04:33.67-05");
  rd_assert_answer (calculator, "XEQ \"DATE\"", "01/01/2000:SA");
  rd_assert_answer (calculator, "XEQ \"TIME\"", "00:30:01");
  rd_hp41_calculator_master_clear (calculator);
  rd_assert_answer (calculator, "XEQ \"TIME\"", "12:04:33 AM");
}

static void
test_stopwatch (void)
{
  g_autoptr (RdHp41Calculator) calculator = rd_test_hp41_new_cx ();

  rd_hp41_calculator_set_clock (calculator, read_clock);
  set_clock ("2024-03-31T01:59:00+01");
  rd_test_hp41_press (calculator, "SHIFT 1 6 .001 CHS XEQ \"SETSW\" XEQ \"RUNSW\"");

  /* Neither summer time nor setting the clock moves it. */
  set_clock ("2024-03-31T03:01:00.25+02");
  rd_assert_answer (calculator, "9 XEQ \"SETIME\" XEQ \"RUNSW\" XEQ \"RCLSW\"", "0.015025");
  rd_test_hp41_press (calculator, "XEQ \"STOPSW\"");
  set_clock ("2025-01-01T00:00:00Z");
  rd_assert_answer (calculator, "XEQ \"RCLSW\"", "0.015025");
}

static void
test_wait_for_key (void)
{
  g_autoptr (RdHp41Calculator) calculator = rd_test_hp41_new_cx ();

  rd_test_hp41_load (calculator, "LBL 01\n2.5\nGETKEYX\nGTO 01\n");
  rd_hp41_calculator_press (calculator, RD_HP41_KEY_RUN_STOP);
  for (int i = 0; i < 2; i++)
    {
      rd_hp41_calculator_run (calculator, 100);
      g_assert_cmpint (rd_hp41_calculator_get_state (calculator), ==, RD_HP41_STATE_AWAITING_KEY);
      g_assert_cmpuint (rd_hp41_calculator_get_wait_ms (calculator), ==, 2500);
      rd_hp41_calculator_press (calculator, RD_HP41_KEY_RUN_STOP);
    }

  rd_hp41_calculator_run (calculator, 100);
  rd_hp41_calculator_stop (calculator);
  rd_assert_answer (calculator, "PRGM", "03 GETKEYX");
}

static void
note_missing (GString *log, const char *function, const char *module, RdHp41Need need)
{
  static const char *const needs[] = { "CX", "printer", "port", "machine code", "unsupported" };

  g_string_append_printf (log, "%s/%s/%s;", function, module != NULL ? module : "", needs[need]);
}

static void
test_missing (void)
{
  g_autoptr (GString) log = g_string_new (NULL);
  g_autoptr (RdHp41Calculator) calculator = rd_hp41_calculator_new ();

  g_signal_connect_swapped (calculator, "missing", G_CALLBACK (note_missing), log);
  rd_test_hp41_load (calculator, "SF 25\nPRX\nALENG\nSW\nXROM 22,01\nXROM 13,05\n");
  rd_test_hp41_press (calculator,
                      "R/S SHIFT RCL . 004 R/S SHIFT RCL . 005 R/S SHIFT RCL . 006 R/S");
  rd_assert_answer (calculator, "XEQ \"PRP\"", "NONEXISTENT");
  g_assert_cmpstr (log->str, ==,
                   "ALENG/Extended Functions/CX;SW/Time/unsupported;"
                   "XROM 22,01/Advantage/port;XROM 13,05//port;PRP/Printer/printer;");
}

static void
test_changing_hardware (void)
{
  g_autoptr (RdHp41Calculator) calculator = rd_test_hp41_new_cx ();

  rd_test_hp41_load (calculator, "GETX\n");
  rd_test_hp41_press (calculator, "\"D\" 1 XEQ \"CRFLD\" 7 XEQ \"SAVEX\" 0 XEQ \"SEEKPT\"");
  rd_test_hp41_press (calculator, "SHIFT XEQ \"FLSIZE\" LN USER");

  g_object_set (calculator, "model", "cv", "printer", FALSE, NULL);
  rd_assert_answer (calculator, "R/S", "NONEXISTENT");
  rd_assert_answer (calculator, "SHIFT 9 21", "NO");
  rd_assert_answer (calculator, "LN", "NONEXISTENT");
  rd_assert_answer (calculator, "PRGM", "01 XROM 25,23");

  g_object_set (calculator, "model", "cx", NULL);
  rd_assert_shows (calculator, "01 GETX");
  rd_assert_answer (calculator, "PRGM R/S", "7.0000");
  rd_assert_answer (calculator, "LN", "1.0000");
  g_assert_cmpuint (rd_hp41_calculator_get_size (calculator), ==, 100);
}

static void
test_shrinking_catalog (void)
{
  g_autoptr (RdHp41Calculator) calculator = rd_test_hp41_new_cx ();

  rd_assert_answer (calculator, "SHIFT ENTER 2 &5 R/S", "-CX EXT FCN");
  g_object_set (calculator, "model", "cv", NULL);
  rd_assert_answer (calculator, "SHIFT SST", "-PRINTER-");
}

static void
note_file (guint *edited, guint file)
{
  *edited = file;
}

static void
test_editing_text (void)
{
  g_autoptr (RdHp41Calculator) calculator = rd_test_hp41_new_cx ();
  g_autoptr (GPtrArray) records = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  g_autoptr (GError) error = NULL;
  guint edited = 0;

  g_signal_connect_swapped (calculator, "edit-text", G_CALLBACK (note_file), &edited);
  rd_assert_answer (calculator, "\"D\" 2 XEQ \"CRFLD\" XEQ \"ED\"", "FL TYPE ERR");
  rd_test_hp41_press (calculator, "\"T\" XEQ \"CRFLAS\" XEQ \"ED\"");
  g_assert_cmpuint (edited, ==, 1);

  g_ptr_array_add (records, g_bytes_new_static ("", 0));
  g_ptr_array_add (records, g_bytes_new_static ("TWELVE BYTES", 12));
  g_assert_true (rd_hp41_calculator_set_records (calculator, edited, records, NULL));
  g_ptr_array_add (records, g_bytes_new_static ("X", 1));
  g_assert_false (rd_hp41_calculator_set_records (calculator, edited, records, &error));
  rd_assert_contains (error->message, "RESZFL");
  rd_assert_answer (calculator, "XEQ \"GETREC\" ALPHA", "TWELVE BYTES");
  rd_assert_answer (calculator, "ALPHA XEQ \"GETREC\"", "END OF FL");
}

/* However many steps it is allowed, a run returns after each one that prints. */
static void
test_printing_yields (void)
{
  g_autoptr (RdHp41Calculator) calculator = rd_test_hp41_new_cx ();

  rd_test_hp41_load (calculator, "LBL 01\nPRX\nGTO 01\n");
  rd_hp41_calculator_press (calculator, RD_HP41_KEY_RUN_STOP);
  g_assert_cmpuint (rd_hp41_calculator_run (calculator, G_MAXINT), ==, 2);
  g_assert_cmpuint (rd_hp41_calculator_run (calculator, G_MAXINT), ==, 3);
  g_object_set (calculator, "printer-mode", "trace", NULL);
  g_assert_cmpuint (rd_hp41_calculator_run (calculator, G_MAXINT), ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/hp41/cx/clock", test_clock);
  g_test_add_func ("/hp41/cx/stopwatch", test_stopwatch);
  g_test_add_func ("/hp41/cx/wait-for-key", test_wait_for_key);
  g_test_add_func ("/hp41/cx/missing", test_missing);
  g_test_add_func ("/hp41/cx/changing-hardware", test_changing_hardware);
  g_test_add_func ("/hp41/cx/shrinking-catalog", test_shrinking_catalog);
  g_test_add_func ("/hp41/cx/editing-text", test_editing_text);
  g_test_add_func ("/hp41/cx/printing-yields", test_printing_yields);
  return g_test_run ();
}

/* What the recordings in cx/modules/ cannot show: damaged files, the survey, and saving. */

#include "rd-test-hp41.h"

#define MOD_HEADER 729
#define MOD_PAGE 5188

static GByteArray *
read_image (const char *name)
{
  return g_bytes_unref_to_array (rd_test_hp41_read_module (name));
}

static int
plug_image (RdHp41Calculator *calculator, const GByteArray *image, GError **error)
{
  g_autoptr (GBytes) file = g_bytes_new (image->data, image->len);

  return rd_hp41_calculator_plug (calculator, "x.mod", file, 0, error);
}

static void
assert_refused (const GByteArray *image, const char *message)
{
  g_autoptr (RdHp41Calculator) calculator = rd_test_hp41_new_cx ();
  g_autofree char *before = rd_saveable_to_text (RD_SAVEABLE (calculator));
  g_autoptr (GError) error = NULL;

  g_assert_cmpint (plug_image (calculator, image, &error), ==, -1);
  g_assert_true (g_str_has_prefix (error->message, "x.mod: "));
  rd_assert_contains (error->message, message);

  g_autofree char *after = rd_saveable_to_text (RD_SAVEABLE (calculator));

  g_assert_cmpstr (after, ==, before);
}

static void
set_word (GByteArray *rom, gsize address, guint word)
{
  rom->data[2 * address] = word >> 8;
  rom->data[2 * address + 1] = word & 0xff;
}

static void
test_wrong_size (void)
{
  static const struct
  {
    const char *name;
    guint size;
    const char *message;
  } cases[] = {
    { "demo.mod", 0, "not a .mod" },   { "demo.mod", 5, "cut short" },
    { "demo.mod", 729, "cut short" },  { "demo.mod", 5916, "cut short" },
    { "pair.mod", 5917, "cut short" }, { "bare.rom", 8191, "cut short" },
    { "bare.rom", 1000, "cut short" }, { "demo.mod", (1 << 20) + 1, "1 MiB" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GByteArray) image = read_image (cases[i].name);

      assert_refused (g_byte_array_set_size (image, cases[i].size), cases[i].message);
    }
}

static void
test_damaged_table (void)
{
  static const struct
  {
    guint address;
    guint word;
    const char *message;
  } cases[] = {
    { 0, 32, "table of functions" },
    { 1, 65, "table of functions" },
    { 1, 0, "no functions" },
    { 4, 0x210, "XROM 31,01 points outside" },
    { 4, 0x2f0, "XROM 31,01 points outside" },
    { 1, 8, "XROM 31,07 points outside" },
    { 4, 0x20e, "XROM 31,01 is damaged" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GByteArray) image = read_image ("bare.rom");

      set_word (image, cases[i].address, cases[i].word);
      assert_refused (image, cases[i].message);
    }
}

static void
test_upper_page_first (void)
{
  g_autoptr (RdHp41Calculator) calculator = rd_test_hp41_new_cx ();
  g_autoptr (GByteArray) image = read_image ("wide.mod");
  g_autofree guint8 *lower = g_memdup2 (image->data + MOD_HEADER, MOD_PAGE);

  g_byte_array_append (g_byte_array_remove_range (image, MOD_HEADER, MOD_PAGE), lower, MOD_PAGE);
  g_byte_array_append (image, (const guint8 *) "padding", 7);
  g_assert_cmpint (plug_image (calculator, image, NULL), ==, 0);
  rd_assert_answer (calculator, "1 XEQ \"NEAR\"", "15.0000");
}

static void
test_four_ports (void)
{
  g_autoptr (RdHp41Calculator) calculator = rd_test_hp41_new_cx ();
  g_autoptr (GByteArray) fifth = read_image ("clash.mod");
  g_autoptr (GError) error = NULL;

  g_assert_cmpint (rd_test_hp41_plug (calculator, "bare.rom"), ==, 0);
  g_assert_cmpint (rd_test_hp41_plug (calculator, "demo.mod"), ==, 1);
  g_assert_cmpint (rd_test_hp41_plug (calculator, "bare.rom"), ==, 0);
  g_assert_cmpint (rd_test_hp41_plug (calculator, "pair.mod"), ==, 2);
  g_assert_cmpint (rd_test_hp41_plug (calculator, "wide.mod"), ==, 3);
  g_assert_cmpint (plug_image (calculator, fifth, &error), ==, -1);
  rd_assert_contains (error->message, "all four ports are taken");

  rd_hp41_calculator_set_module (calculator, 1, NULL);
  g_assert_cmpint (plug_image (calculator, fifth, NULL), ==, 1);
  rd_hp41_calculator_master_clear (calculator);
  rd_assert_answer (calculator, "XEQ \"VIA\"", "88.0000");
}

/* Asserts which functions of the module in @port do not wholly run, and why. */
static void
assert_survey (RdHp41Calculator *calculator, guint port, guint count, const char *expected)
{
  g_autoptr (GArray) verdicts = rd_hp41_calculator_survey (calculator, port);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < verdicts->len; i++)
    {
      const RdHp41Verdict *verdict = &g_array_index (verdicts, RdHp41Verdict, i);
      g_autofree char *step = verdict->lacks != NULL
                                  ? rd_hp41_calculator_dup_step_text (calculator, verdict->lacks)
                                  : NULL;

      if (verdict->is_machine_code || step != NULL)
        g_string_append_printf (text, "%s: %s;", verdict->name, step != NULL ? step : "code");
    }
  g_assert_cmpuint (verdicts->len, ==, count);
  g_assert_cmpstr (text->str, ==, expected);
}

static void
test_survey (void)
{
  g_autoptr (RdHp41Calculator) calculator = g_object_new (RD_TYPE_HP41_CALCULATOR, NULL);

  /* On this CV, WORDS needs ALENG, which an option brings. */
  rd_test_hp41_plug (calculator, "demo.mod");
  assert_survey (calculator, 0, 16, "ABSENT: XROM 31,05;");
  rd_test_hp41_plug (calculator, "bare.rom");
  assert_survey (calculator, 0, 16, "");

  /* With its number taken by the first port, the module calls what is not there, or machine code.
   */
  rd_hp41_calculator_set_module (calculator, 0, NULL);
  rd_test_hp41_plug (calculator, "clash.mod");
  rd_test_hp41_plug (calculator, "demo.mod");
  assert_survey (calculator, 0, 4, "IDLE: code;");
  assert_survey (calculator, 2, 16, "SAFE: XROM 21,12;DEEP: XROM 21,14;");
}

static void
note_missing (GString *log, const char *function, const char *module, RdHp41Need need)
{
  g_assert_cmpint (need, ==, RD_HP41_NEEDS_MACHINE_CODE);
  g_string_append_printf (log, "%s/%s;", function, module);
}

static void
test_machine_code (void)
{
  g_autoptr (RdHp41Calculator) calculator = rd_test_hp41_new_cx ();
  g_autoptr (GString) log = g_string_new (NULL);

  g_signal_connect_swapped (calculator, "missing", G_CALLBACK (note_missing), log);
  rd_test_hp41_plug (calculator, "clash.mod");
  rd_test_hp41_load (calculator, "XEQ \"IDLE\"\n");
  rd_assert_answer (calculator, "R/S", "NONEXISTENT");
  rd_assert_answer (calculator, "XEQ \"IDLE\"", "NONEXISTENT");
  g_assert_cmpstr (log->str, ==, "IDLE/CLASH;IDLE/CLASH;");
}

/* Returns a calculator that is stopped at a breakpoint in port 2, two calls deep. */
static RdHp41Calculator *
stop_in_module (void)
{
  RdHp41Calculator *calculator = rd_test_hp41_new_cx ();

  rd_test_hp41_plug (calculator, "pair.mod");
  rd_test_hp41_plug (calculator, "demo.mod");
  rd_test_hp41_load (calculator, "LBL \"P\"\n3\nXROM 21,03\nCHS\n");
  rd_test_hp41_press (calculator, "SHIFT XEQ \"SQ\" LN SHIFT RCL \"SQ\" SST");
  rd_hp41_calculator_set_breakpoint (calculator, rd_hp41_calculator_get_pointer (calculator), TRUE);
  rd_assert_answer (calculator, "XEQ \"P\" PRGM", "02 ENTER↑");
  rd_test_hp41_press (calculator, "PRGM");
  return calculator;
}

static void
test_other_port_changes (void)
{
  g_autoptr (RdHp41Calculator) calculator = stop_in_module ();

  rd_hp41_calculator_set_module (calculator, 0, NULL);
  rd_assert_answer (calculator, "R/S", "-27.0000");
  rd_test_hp41_press (calculator, "XEQ \"P\"");
  rd_test_hp41_plug (calculator, "bare.rom");
  rd_assert_answer (calculator, "R/S", "-27.0000");
}

static void
test_saved (void)
{
  g_autoptr (RdHp41Calculator) calculator = stop_in_module ();
  g_autoptr (RdHp41Calculator) next = rd_test_hp41_restart (calculator);

  g_assert_cmpstr (rd_hp41_calculator_get_module (next, 1)->name, ==, "demo.mod");
  rd_assert_answer (next, "R/S", "-27.0000");
  rd_assert_answer (next, "USER LN", "-27.0000");
  rd_assert_answer (next, "R/S", "729.0000");
}

static void
test_snapshot (void)
{
  g_autoptr (RdHp41Calculator) calculator = stop_in_module ();
  g_autofree char *snapshot = rd_hp41_calculator_dup_snapshot (calculator);

  g_assert_cmpuint (strlen (snapshot), <, MOD_PAGE);
  rd_hp41_calculator_set_module (calculator, 1, NULL);
  rd_assert_answer (calculator, "PRGM", "01 LBLᵀP");
  rd_hp41_calculator_restore (calculator, snapshot);
  rd_assert_answer (calculator, "R/S", "-27.0000");
}

static void
test_older_file_keeps_ports (void)
{
  g_autoptr (RdHp41Calculator) calculator = stop_in_module ();
  g_autofree char *text = rd_test_read_source ("tests/saved/v2/calculator.txt");

  g_assert_true (rd_saveable_from_text (RD_SAVEABLE (calculator), text, strlen (text), NULL));
  rd_assert_answer (calculator, "8 XEQ \"HALF\"", "4.00");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/hp41/modules/wrong-size", test_wrong_size);
  g_test_add_func ("/hp41/modules/damaged-table", test_damaged_table);
  g_test_add_func ("/hp41/modules/upper-page-first", test_upper_page_first);
  g_test_add_func ("/hp41/modules/four-ports", test_four_ports);
  g_test_add_func ("/hp41/modules/survey", test_survey);
  g_test_add_func ("/hp41/modules/machine-code", test_machine_code);
  g_test_add_func ("/hp41/modules/other-port-changes", test_other_port_changes);
  g_test_add_func ("/hp41/modules/saved", test_saved);
  g_test_add_func ("/hp41/modules/snapshot", test_snapshot);
  g_test_add_func ("/hp41/modules/older-file-keeps-ports", test_older_file_keeps_ports);
  return g_test_run ();
}

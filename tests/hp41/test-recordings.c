/* Replays key scripts. Those in recordings/, like the tables, hold the answers of the HP-41CV's
 * firmware on a simulated processor. Those in scripts/ hold our own, for what they leave open.
 * Under cx/ are the same for the HP-41CX and its printer, and in cx/modules/ with modules in.
 */

#include "rd-hp41-step.h"
#include "rd-test-hp41.h"

enum
{
  RAW_LINE,
  RAW_BYTES,
  RAW_DISPLAY,
  RAW_KEYS,
};

/* Editing leaves gaps in the real machine's memory, so its count of free registers can be lower,
 * and a program that it has copied can count more bytes. Returns @text without such figures.
 */
static char *
mask_gaps (const char *text)
{
  gboolean is_packed = g_regex_match_simple (
      "^(memory-(default-size|size|free-count-after-load)|cx-default-size)", text, 0, 0);
  gboolean counts_bytes = g_regex_match_simple (
      "^(xmem-(getp|getsub|savep)|printer-trace-catalogs|module-copy)", text, 0, 0);
  g_autoptr (GRegex) figure = g_regex_new (counts_bytes ? "( REG |END\\.? +)\\d+" : "( REG )\\d+$",
                                           G_REGEX_MULTILINE, 0, NULL);

  return is_packed ? g_strdup (text) : g_regex_replace (figure, text, -1, 0, "\\1nn", 0, NULL);
}

static void
test_script (gconstpointer path)
{
  g_autofree char *script = rd_test_read_source (path);
  g_autofree char *lines = g_strconcat ("\n", script, NULL);
  g_autofree char *output =
      strstr (path, "/cx/") != NULL ? rd_test_hp41_run_cx (lines) : rd_test_hp41_run (lines, FALSE);
  g_auto (GStrv) expected = g_strsplit (lines, "\n== ", -1);
  g_auto (GStrv) answered = g_strsplit (output, "\n== ", -1);
  gboolean masked = strstr (path, "scripts") == NULL;

  g_assert_cmpuint (g_strv_length (expected), >, 1);
  g_assert_cmpuint (g_strv_length (answered), ==, g_strv_length (expected));
  for (guint i = 1; expected[i] != NULL; i++)
    {
      g_autofree char *wanted = masked ? mask_gaps (expected[i]) : g_strdup (expected[i]);
      g_autofree char *got = masked ? mask_gaps (answered[i]) : g_strdup (answered[i]);

      g_assert_cmpstr (got, ==, wanted);
    }
}

static void
add_scripts (const char *folder)
{
  g_autofree char *relative = g_build_filename ("tests", "hp41", folder, NULL);
  g_autofree char *absolute = rd_test_source_path (relative);
  g_autoptr (GDir) listing = g_dir_open (absolute, 0, NULL);
  const char *name;

  g_assert_nonnull (listing);
  while ((name = g_dir_read_name (listing)) != NULL)
    {
      g_autofree char *test = g_strdup_printf ("/hp41/%s/%s", folder, name);

      if (g_str_has_suffix (name, ".keys"))
        g_test_add_data_func_full (test, g_build_filename (relative, name, NULL), test_script,
                                   g_free);
    }
}

/* Each line is keyed into empty memory, and must leave the bytes and the display that it did. */
static void
test_keyed_lines (void)
{
  g_autoptr (GPtrArray) rows = rd_test_hp41_read_table ("raw.tsv");

  for (guint i = 0; i < rows->len; i++)
    {
      char **row = rows->pdata[i];
      g_autoptr (RdHp41Calculator) calculator = rd_hp41_calculator_new ();
      g_autofree char *keys = g_strdup_printf ("PRGM %s PRGM PRGM", row[RAW_KEYS]);
      g_autoptr (GString) hex = g_string_new (NULL);

      if (g_str_equal (row[RAW_LINE], "END"))
        continue;
      rd_test_hp41_press (calculator, keys);

      const GArray *steps = rd_hp41_calculator_get_steps (calculator);
      g_autoptr (GBytes) code = rd_hp41_steps_encode ((const RdHp41Step *) steps->data, steps->len);
      g_autofree char *bytes = g_strconcat (row[RAW_BYTES], " C0 00 0D ", NULL);
      const RdHp41Display *display = rd_hp41_calculator_get_display (calculator);
      g_autofree char *shown =
          rd_hp41_display_to_string (display, rd_hp41_display_get_overflow (display));

      for (gsize at = 0; at < g_bytes_get_size (code); at++)
        g_string_append_printf (hex, "%02X ", ((const guint8 *) g_bytes_get_data (code, NULL))[at]);
      g_assert_cmpstr (hex->str, ==, bytes);
      g_assert_cmpstr (shown, ==, row[RAW_DISPLAY]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_scripts ("recordings");
  add_scripts ("cx/recordings");
  add_scripts ("cx/modules");
  add_scripts ("scripts");
  add_scripts ("cx/scripts");
  g_test_add_func ("/hp41/keyed-lines", test_keyed_lines);
  return g_test_run ();
}

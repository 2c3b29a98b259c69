/* The manual names every function, and its examples work as printed. */

#include "rd-hp41-instruction.h"
#include "rd-test-hp41.h"

static char *
read_page (const char *language, const char *name)
{
  g_autofree char *path = g_strdup_printf ("help/%s/calculator-%s.md", language, name);

  return rd_test_read_source (path);
}

static void
test_every_function (gconstpointer language)
{
  g_autofree char *page = read_page (language, "functions");
  g_autoptr (RdHp41Calculator) calculator = rd_test_hp41_new_cx ();
  g_auto (GStrv) names = rd_hp41_calculator_list_functions (calculator);

  g_assert_cmpint (RD_HP41_N_FUNCTIONS, ==, 117);
  g_assert_cmpuint (g_strv_length (names), ==, 117 + 61 + 34 + 24);
  for (char **name = names; *name != NULL; name++)
    {
      g_autofree char *row = g_strdup_printf ("\n| `%s` |", *name);

      rd_assert_contains (page, row);
    }
}

static void
check_examples (const char *language, const char *name, gboolean on_cx)
{
  g_autofree char *page = read_page (language, name);
  g_auto (GStrv) parts = g_strsplit (page, "```\n", -1);

  g_assert_cmpuint (g_strv_length (parts), >, 1);
  for (guint i = 1; i < g_strv_length (parts); i += 2)
    {
      g_autofree char *output =
          on_cx ? rd_test_hp41_run_cx (parts[i]) : rd_test_hp41_run (parts[i], FALSE);

      g_assert_cmpstr (output, ==, parts[i]);
    }
}

static void
test_examples (gconstpointer language)
{
  check_examples (language, "programming", FALSE);
  check_examples (language, "cx", TRUE);
  check_examples (language, "printer", TRUE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/hp41/manual/every-function", "C", test_every_function);
  g_test_add_data_func ("/hp41/manual/every-function-in-german", "de", test_every_function);
  g_test_add_data_func ("/hp41/manual/examples", "C", test_examples);
  g_test_add_data_func ("/hp41/manual/examples-in-german", "de", test_examples);
  return g_test_run ();
}

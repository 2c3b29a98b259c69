/* Find Function's search, in the manual's own function index. */

#include "rd-hp41-function-search.h"
#include "rd-test-workbench.h"

static GArray *
search (RdBench *bench, const char *language, const char *query)
{
  g_autofree char *path = g_strdup_printf ("help/%s/calculator-functions.md", language);
  g_autofree char *index = rd_test_read_source (path);

  return rd_hp41_function_search (bench->calculator, index, query);
}

static void
assert_best (RdBench *bench, const char *language, const char *query, const char *name)
{
  g_autoptr (GArray) matches = search (bench, language, query);

  g_assert_cmpstr (matches->len > 0 ? g_array_index (matches, RdHp41Match, 0).name : NULL, ==,
                   name);
}

static void
test_best_match (RdBench *bench)
{
  assert_best (bench, "C", "sin", "SIN");
  assert_best (bench, "C", " y^x ", "Y↑X");
  assert_best (bench, "C", "x#0", "X≠0?");
  assert_best (bench, "C", "sigma+", "Σ+");
  assert_best (bench, "C", "*", "*");
  assert_best (bench, "C", "factorial", "FACT");
  assert_best (bench, "C", "deviation standard", "SDEV");
  assert_best (bench, "de", "fakultat", "FACT");
  assert_best (bench, "C", "xyzzy", NULL);
  assert_best (bench, "C", "([", NULL);
}

static void
test_a_label_hides_a_function (RdBench *bench)
{
  rd_test_hp41_load (bench->calculator, "LBL \"SDEV\"\nLBL \"AREA\"\n");
  assert_best (bench, "C", "ar", "AREA");

  g_autoptr (GArray) matches = search (bench, "C", "sdev");

  g_assert_cmpuint (matches->len, ==, 1);
  g_assert_null (g_array_index (matches, RdHp41Match, 0).description);
}

static void
test_only_what_is_plugged_in (RdBench *bench)
{
  assert_best (bench, "C", "ddays", NULL);
  g_object_set (bench->calculator, "model", "cx", NULL);
  assert_best (bench, "C", "ddays", "DDAYS");
}

static void
test_every_function_is_described (RdBench *bench)
{
  g_object_set (bench->calculator, "model", "cx", "printer", TRUE, NULL);

  g_auto (GStrv) functions = rd_hp41_calculator_list_functions (bench->calculator);
  g_autoptr (GArray) english = search (bench, "C", "");
  g_autoptr (GArray) german = search (bench, "de", "");

  g_assert_cmpuint (english->len, ==, g_strv_length (functions));
  g_assert_cmpuint (german->len, ==, english->len);
  for (guint i = 0; i < english->len; i++)
    g_assert_cmpstr (g_array_index (english, RdHp41Match, i).description, !=, "");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  rd_bench_add ("/function-search/best-match", test_best_match);
  rd_bench_add ("/function-search/a-label-hides-a-function", test_a_label_hides_a_function);
  rd_bench_add ("/function-search/only-what-is-plugged-in", test_only_what_is_plugged_in);
  rd_bench_add ("/function-search/every-function-is-described", test_every_function_is_described);
  return g_test_run ();
}

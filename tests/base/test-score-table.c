#include "rd-score-table.h"

static const RdScoreColumn columns[] = {
  { "points", RD_SCORE_HIGH_FIRST, 1, 99 },
  { "note", RD_SCORE_UNRANKED, 0, 9 },
  { "turns", RD_SCORE_LOW_FIRST, 0, 99 },
};

static int
add (RdScoreTable *table, gint64 points, gint64 note, gint64 turns)
{
  static gint64 attempt;

  rd_score_table_add (table, (const gint64[]){ points, note, turns }, ++attempt, 0);
  return rd_score_table_find (table, attempt);
}

static void
test_ranking (void)
{
  g_autoptr (RdScoreTable) table = rd_score_table_new ("sample", columns, G_N_ELEMENTS (columns));

  g_assert_cmpint (add (table, 5, 0, 20), ==, 0);
  g_assert_cmpint (add (table, 5, 9, 20), ==, 1);
  g_assert_cmpint (add (table, 5, 0, 19), ==, 0);
  g_assert_cmpint (add (table, 6, 0, 99), ==, 0);
  g_assert_cmpint (add (table, 0, 0, 0), ==, -1);

  for (int rank = 4; rank < RD_SCORE_TABLE_SIZE; rank++)
    g_assert_cmpint (add (table, 1, 0, 0), ==, rank);
  g_assert_cmpint (add (table, 1, 0, 0), ==, -1);
  g_assert_cmpint (add (table, 2, 0, 0), ==, 4);
  g_assert_cmpuint (rd_score_table_get_count (table), ==, RD_SCORE_TABLE_SIZE);
  g_assert_cmpint (rd_score_table_get (table, 3)->values[1], ==, 9);
}

static void
test_an_attempt_scores_once (void)
{
  g_autoptr (RdScoreTable) table = rd_score_table_new ("sample", columns, G_N_ELEMENTS (columns));

  add (table, 5, 0, 0);
  rd_score_table_add (table, (const gint64[]){ 9, 0, 0 }, 1000, 0);
  rd_score_table_add (table, (const gint64[]){ 4, 0, 0 }, 1000, 0);
  g_assert_cmpuint (rd_score_table_get_count (table), ==, 2);
  g_assert_cmpint (rd_score_table_find (table, 1000), ==, 1);
}

static void
test_names_count_characters (void)
{
  g_autoptr (RdScoreTable) table = rd_score_table_new ("sample", columns, G_N_ELEMENTS (columns));

  add (table, 1, 0, 0);
  rd_score_table_rename (table, 0, "ééééé𝄞𝄞𝄞𝄞𝄞<b>&%s_\\ é and more");
  g_assert_cmpstr (rd_score_table_get (table, 0)->name, ==, "ééééé𝄞𝄞𝄞𝄞𝄞<b>&%s_\\ é");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/score-table/ranking", test_ranking);
  g_test_add_func ("/score-table/an-attempt-scores-once", test_an_attempt_scores_once);
  g_test_add_func ("/score-table/names-count-characters", test_names_count_characters);
  return g_test_run ();
}

#include "rd-code.h"
#include "rd-test.h"

#define EASY "puzzle:1 2 3/4 0 6/7 5 8:"
#define MAZE "zot:0.35455565@2:"

static char *
clean (const RdCode *code)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (RdGame) game = rd_code_replay (code, &error);

  g_assert_no_error (error);

  g_autoptr (RdCode) own = rd_code_from_game (game);

  return rd_code_format (own);
}

static void
test_texts (void)
{
  static const char *const pairs[][2] = {
    { "`daleks:2000:1125`", "daleks:2000:1125" },
    { "daleks:2000:11251.", "daleks:2000:11251" },
    { "Beat daleks:2000:1125, 5 times", "daleks:2000:1125" },
    { "“daleks:2000:1125” was mine", "daleks:2000:1125" },
    { "**daleks:2000:1125**🎉", "daleks:2000:1125" },
    { "[daleks:2000:1125](https://example.org)", "daleks:2000:1125" },
    { "```\ndaleks:2000:1125\n```", "daleks:2000:1125" },
    { "Ann wrote:\r\n> > daleks:20\r\n> > 00:11\r\n> > 25\r\n\r\n-- \r\nBob", "daleks:2000:1125" },
    { "daleks:2000:1125\nwww.example.org", "daleks:2000:1125" },
    { "daleks:2000:11\u200B25 was 100 points", "daleks:2000:1125" },
    { "Daleks: 77 points! daleks:2000:1125", "daleks:2000:1125" },
    { "Try daleks:2000 at 12:30", "daleks:2000:" },
    { "Try daleks:2000 @ 23, it’s hard", "daleks:2000@23:" },
    { "(daleks:2000:) try it", "daleks:2000:" },
    { "Try daleks: 2000 tonight", "daleks:2000:" },
    { "_" MAZE "A8 A8_", MAZE "A8 A8" },
    { MAZE "A8 A\n8 A4 a bad game", MAZE "A8 A8 A4" },
    { "<code>" MAZE "A8 D</code>", MAZE "A8 D" },
    { MAZE "A8\n2 demons slain", MAZE "A8" },
    { "Try zot:0.35455565@2.", MAZE },
    { "Today’s puzzle: " EASY "UL\nDr Who", EASY "UL" },
    { "puzzle:1 0 3/4 2\n8/7 6 5:U\n2LDRUL\n2 tries", "puzzle:1 0 3/4 2 8/7 6 5:U2LDRUL" },
    { "Scramble: 1 2 3/4 0 6/7 5 8", EASY },
    { "Can U solve 1 2 3/4 0 6/7 5 8? Can U?", EASY },
    { "1 2 3/4 0 6/7 5 8\nUL", EASY "UL" },
    { "1\t2\t3\n4\t_\t6\n7\t5\t8\n", EASY },
    { "Solve 3:\n1, 2, 3\n4, x, 6\n7, 5, 8\nul", EASY "UL" },
    { "12\t1.204\t2\t1.661\t1 2 3/4 0 6/7 5 8\tUL\t1/2/2027", EASY "UL" },
    { "12 1.204 2 1 2 3/4 0 6/7 5 8 2027 UL", EASY "UL" },
    { "7,0.9,\"1 2 3/4 0 6/7 5 8\",\"UL\"\n8,1.1,\"0 1/3 2\",\"LU\"", EASY "UL" },
    { "Puzzle: 3x3\nScramble: 1 2 3/4 0 6/7 5 8\nTime: 1.2s\nSolution (2): UL", EASY "UL" },
    { "1 2 3/4 0 6/7 5 8\n1 0 3/4 2 8/7 6 5", EASY },
    { "No. 4 0 1/3 2 LU", "puzzle:0 1/3 2:LU" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (pairs); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (RdCode) code = rd_code_parse (pairs[i][0], -1, &error);

      g_test_message ("%s", pairs[i][0]);
      g_assert_no_error (error);

      g_autofree char *text = clean (code);

      g_assert_cmpstr (text, ==, pairs[i][1]);
    }
}

static void
test_messages (void)
{
  static const char *const pairs[][2] = {
    { "See you at 12:30, and mind the Daleks: they bite", "no game code" },
    { "1 2 3 5 8", "no game code" },
    { "UL", "no game code" },
    { "Try `daleks:2000:112x5`!", "Move 4, “x5”" },
    { "Try daleks:99999999999 now", "game number" },
    { "Scramble: 2 1 3/4 0 6/7 5 8", "unsolvable" },
    { "Scramble: 1 2 3/4 0 6", "not square" },
    { "Here: puzzle:1 2 3/4 0 6/7 5 8 9:UL", "not square" },
    { "1 2 3/4 0 6/7 5 8 UU", "Move 2, “U”" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (pairs); i++)
    {
      g_autoptr (RdTestRun) run = rd_test_run_cli (NULL, "replay", pairs[i][0], NULL);

      rd_assert_contains (run->errors, pairs[i][1]);
      g_assert_cmpint (run->status, ==, 1);
    }
}

static void
test_list_item (void)
{
  g_autoptr (RdTestRun) run = rd_test_run_cli (NULL, "replay", "- " EASY "UL", NULL);

  g_assert_cmpstr (run->output, ==, "puzzle solved clicks=2 tiles=2\n");
}

static void
test_preferred (void)
{
  g_autoptr (RdCode) code = rd_code_find (MAZE "\ndaleks:7:\n" EASY, -1, &rd_daleks_kind, NULL);

  g_assert_cmpstr (code->start, ==, "7");
  g_assert_cmpuint (code->n_moves, ==, 0);
}

static void
test_solution_alone (void)
{
  g_autoptr (RdCode) puzzle = rd_code_parse (EASY "U", -1, NULL);
  g_autoptr (RdCode) daleks = rd_code_parse ("daleks:2000", -1, NULL);
  g_autoptr (RdCode) solved = rd_code_extend (puzzle, "Solution: `l`.");
  g_autofree char *text = clean (solved);

  g_assert_cmpstr (text, ==, EASY "UL");
  g_assert_null (rd_code_extend (puzzle, "U too"));
  g_assert_null (rd_code_extend (puzzle, "zot:D"));
  g_assert_null (rd_code_extend (daleks, "55"));
}

static void
test_meant (void)
{
  g_assert_true (rd_code_is_meant ("Beat `daleks:2000:1125`"));
  g_assert_true (rd_code_is_meant ("Zot: nonsense"));
  g_assert_true (rd_code_is_meant ("Scramble: 1 0 3/4 2 8/7 6 5"));
  g_assert_false (rd_code_is_meant ("1 2 3 0"));
  g_assert_false (rd_code_is_meant ("1 1/2 3"));
  g_assert_false (rd_code_is_meant ("01 LBL \"ZOT:\"\n02 \"DALEKS:\"\n03 1/X ; zot: 5"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/finder/texts", test_texts);
  g_test_add_func ("/finder/messages", test_messages);
  g_test_add_func ("/finder/list-item", test_list_item);
  g_test_add_func ("/finder/preferred", test_preferred);
  g_test_add_func ("/finder/solution-alone", test_solution_alone);
  g_test_add_func ("/finder/meant", test_meant);
  return g_test_run ();
}

/* How steps are told from their numbers, their columns and the prose around them. */
#include "rd-test-programs.h"

#define PROGRAM "LBL \"A\" | 2 | * | STO 01"
#define BODY "LBL \"A\"\n2\n*\nSTO 01\n"
#define NUMBERED "01 LBL \"A\"\n02 2\n03 *\n04 STO 01\n"
#define TWO_PROGRAMS PROGRAM " | END | LBL \"B\" | PI"

typedef struct
{
  const char *name;
  const char *text;
  const char *steps; /* NULL if it is refused */
  const char *told;  /* Part of a note or of the refusal, or NULL if nothing is said */
} Case;

static const Case cases[] = {
  /* Step numbers */
  { "dots", "1. LBL \"A\"\n2. 2\n3. *\n4. STO 01\n5. END", PROGRAM },
  { "brackets", "1) LBL \"A\"\n2) 2\n3) *\n4) STO 01", PROGRAM },
  { "dashes", "01 - LBL \"A\"\n02 - PI\n03 - END", NULL, "no program steps" },
  { "first-number-repeated", "01 LBL \"A\"\n01 2\n02 *\n03 STO 01", PROGRAM, "is numbered 01" },
  { "restart-at-local-label", NUMBERED "\n01 LBL B\n02 PI", PROGRAM " | END | LBL B | PI",
    "in:6: the numbers start again" },
  { "tabs", "\t001\tLBL \"A\"\n\t002\t2\n\t003\t*\n\t004\tSTO 01", PROGRAM },
  { "marks", "001 *LBL \"A\"\n002 2\n003 *\n004>LBL 01\n005 * LBL 02",
    "LBL \"A\" | 2 | * | LBL 01 | LBL 02" },
  { "display", "01 LBLᵀA\n02ᵀHI\n03 AVIEW\n.END. REG 40", "LBL \"A\" | \"HI\" | AVIEW",
    "in:4: skipped" },
  { "number-or-exponent", "01 LBL 00\n02 E5\n03 24 E5\n04 13", "LBL 00 | E5 | 24 E5 | 13" },
  { "exponent-or-number", "LBL 00\n24 E5\n1 E3\n12", "LBL 00 | 24 E5 | 1 E3 | 12" },
  { "only-numbers", "01 5\n02 6", "5 | 6" },
  { "skipped-number", "01 LBL \"A\"\n02 2\n04 *\n05 STO 01", PROGRAM,
    "in:3: step 03 is numbered 04" },
  { "repeated-number", "01 LBL \"A\"\n02 2\n02 *\n03 STO 01", PROGRAM,
    "in:3: step 03 is numbered 02" },
  { "mistyped-number", "01 LBL \"A\"\n\n20 2\n\n03 *\n\n04 STO 01", PROGRAM, "is numbered 20" },
  { "mistyped-as-one", "01 LBL \"A\"\n02 2\n01 *\n04 STO 01", PROGRAM, "is numbered 01" },
  { "tens", "10 LBL \"A\"\n20 2\n\n30 *\n40 STO 01", PROGRAM, "is numbered" },
  { "restart", NUMBERED "05 END\n\n01 LBL \"B\"\n02 PI\n03 END", TWO_PROGRAMS },
  { "restart-without-end", NUMBERED "01 LBL \"B\"\n02 PI", TWO_PROGRAMS,
    "in:5: the numbers start again" },
  { "end-of-memory", NUMBERED "05 END\n06 .END.", PROGRAM },
  { "stacked", "Line\nStep\n01\nLBL \"A\"\n02\n2\n03\n*\n04\nSTO 01\nBye", PROGRAM,
    "in:1: skipped" },
  { "not-stacked", "LBL \"A\"\n1\nSTO 01\n2\nSTO 02\n3\nSTO 03",
    "LBL \"A\" | 1 | STO 01 | 2 | STO 02 | 3 | STO 03" },
  { "quoted-letter", "> 01 LBL \"A\"\n> 02 2\n> 03 *\n> 04 STO 01", PROGRAM },
  { "bars", "| 01 | LBL \"A\" |\n| 02 | 2 |\n| 03 | * |\n| 04 | STO 01 |", PROGRAM },
  { "marked-up", "`01 LBL \"A\"`\n**02** 2\n**03 ***\n*04 STO 01*", PROGRAM },
  { "marked-up-append", "`01 \"`AB\"`\n`02 PI`", ">\"AB\" | PI" },
  { "fence-on-steps", "```01 LBL \"A\"\n02 2\n03 *\n04 STO 01```", PROGRAM },
  { "colours", "01 LBL \"A\" ; Doubles a number\n\033[31m02 2\033[0m\n03 *\n04 STO 01", PROGRAM },
  { "forum-code", "[code]LBL \"A\"\n2\n*\nSTO 01[/code]", PROGRAM },
  { "rules", "*****\n|---|---|\n" BODY, PROGRAM, "in:2: skipped" },
  { "numbered-bullets", "- 01 LBL \"A\"\n- 02 2\n- 03 *\n* 04 STO 01", PROGRAM },
  { "bullets", "• LBL \"A\"\n• 2\n• STO 01\n• END", NULL, "in:2: " },
  { "quotes-in-prose", "41's best\n12\" LONG\n" NUMBERED, PROGRAM, "in:2: skipped" },

  /* Several steps on a line */
  { "text-and-steps", BODY "\"X=\" ARCL X AVIEW\nBEEP", PROGRAM " | \"X=\" | ARCL X | AVIEW | BEEP",
    "left to right" },
  { "step-and-text", "LBL \"A\" PI\nFS? 01\t\"ON\"\nAVIEW\nBEEP",
    "LBL \"A\" | PI | FS? 01 | \"ON\" | AVIEW | BEEP", "left to right" },
  { "numbered-text-and-step", NUMBERED "05 \"HI\" AVIEW\n06 BEEP",
    PROGRAM " | \"HI\" | AVIEW | BEEP", "in:5: this line was read as several" },
  { "run-on-open-texts", "01 LBL 'A 02 'HI 03 ^T HO 04 AVIEW",
    "LBL \"A\" | \"HI\" | \"HO\" | AVIEW", "read 'HI as" },
  { "two-columns", "01 LBL \"A\"   04 STO 01\n02 2   05 END\n03 *", PROGRAM },
  { "close-columns", "01 LBL \"A\" 03 * 05 END\n02 2 04 STO 01", PROGRAM },
  { "lone-last-column", "01 LBL \"A\"   05 END\n02 2\n03 *\n04 STO 01", PROGRAM },
  { "pages", "01 LBL \"A\"\t03 *\n02 2\t04 STO 01\nPage 2\n05 END\t07 PI\n06 LBL \"B\"\t08 END",
    TWO_PROGRAMS, "Page 2" },
  { "side-by-side", "01 LBL \"A\"\t01 LBL \"B\"\n02 2\t02 PI\n03 *\t03 END\n04 STO 01\n05 END",
    TWO_PROGRAMS },
  { "commented-columns", "01 LBL \"A\" ; go    04 STO 01\n02 2 ; twice    05 END\n03 *", PROGRAM },
  { "slip-in-columns",
    "01 LBL \"A\"   04 STO 01   07 PI\n02 2   04 END   08 END\n03 *   06 LBL \"B\"", TWO_PROGRAMS,
    "is numbered 04" },
  { "restart-in-columns",
    "01 LBL \"A\"   05 END\n02 2   01 LBL \"B\"\n03 *   02 PI\n04 STO 01   03 END", TWO_PROGRAMS },
  { "slip-in-two-columns",
    "01 LBL \"A\"   05 END\n02 2   06 LBL \"B\"\n03 *   08 PI\n04 STO 01   09 END", TWO_PROGRAMS,
    "step 07 is numbered 08" },
  { "slip-in-top-row", "01 LBL \"A\"   40 STO 01\n02 2   05 PI\n03 *   06 END", PROGRAM " | PI",
    "step 04 is numbered 40" },
  { "size-under-columns", "01 LBL \"A\"   04 STO 01\n02 2   05 PI\n03 *   06 END\n12 bytes",
    PROGRAM " | PI", "in:4: skipped" },
  { "column-begins-lower",
    "01 LBL \"A\"\t\t06 LBL \"B\"\n02 2\t04 STO 01\t07 PI\n03 *\t05 END\t08 END", TWO_PROGRAMS },
  { "number-in-remark", "01 LBL \"A\"   04 STO 01\n02 2   05 END   38 bytes\n03 *", PROGRAM,
    "38 bytes" },
  { "bad-column", "01 LBL \"A\"   04 STO 01\n02 2   05 SINE\n03 *   06 END", NULL, "in:2: “SINE”" },
  { "bad-first-column", "01 LBL \"A\"   04 STO 01\n02 SINE   05 PI\n03 *   06 END", NULL,
    "in:2: “SINE”" },
  { "across", "01 LBL \"A\"   02 2\n03 *   04 STO 01", PROGRAM },
  { "operand-like-number", "01 LBL 02 02 3 03 STO 04 04 5 05 END", "LBL 02 | 3 | STO 04 | 5" },
  { "run-on-in-prose", "A 5\" disk; #1 of \"2\", 01 LBL \"A\" 02 2 03 * 04 STO 01 05 END Have fun",
    PROGRAM, "Have fun" },
  { "run-on-remarks", "Listing 01 LBL \"A\" start here 02 2 03 * double it 04 STO 01", PROGRAM,
    "double it" },
  { "run-on-early-slip", "Listing 01 LBL \"A\" 20 PI 03 + 04 - 05 END", "LBL \"A\" | PI | + | -",
    "step 02 is numbered 20" },
  { "run-on-bad", "Listing 01 LBL 01 02 SINE 03 + 04 - 05 * 06 END", NULL, "in:1: “SINE”" },
  { "run-on-bad-last", "01 LBL \"A\" 02 + 03 - 04 SINE", NULL, "in:1: “SINE”" },
  { "run-on-lost-operand", "01 LBL \"A\" 02 STO 03 RCL 01 04 + 05 END", NULL, "in:1: " },
  { "printer", "01♦LBL \"A\"\n2  *  STO 01\nHMS  +  1 E3  X<>Y\n\n09♦LBL 01\nRTN  END",
    PROGRAM " | HMS | + | 1 E3 | X<>Y | LBL 01 | RTN", "left to right" },
  { "rows-across", "01 LBL \"A\"  2\n03 *  STO 01\n05 END", PROGRAM },
  { "rows-down", "1 LBL \"A\"\tSTO 01\n2 2\tEND\n3 *", PROGRAM, "read downwards" },
  { "unnumbered-columns", "LBL \"A\"\tSTO 01\n2\tPI\n*\tEND", NULL,
    "order of its steps is unclear" },
  { "stack-beside-steps", "01 LBL \"A\"\tx\n02 2\t2\n03 *\t2 x\n04 STO 01\tx", PROGRAM,
    "in:3: skipped “2 x”" },

  /* Prose and numbered steps */
  { "register-table", "00 = scratch\n01 = counter\n02 x\n\n" NUMBERED, PROGRAM, "in:3: skipped" },
  { "usage-before", "1 ENTER\n2 XEQ \"A\"\n" NUMBERED "05 END", PROGRAM, "in:2: skipped" },
  { "usage-after", NUMBERED "05 END\nExample:\n3 ENTER\n4 XEQ \"A\"\n6 STO 02", PROGRAM,
    "in:9: skipped" },
  { "usage-after-no-end", NUMBERED "\n3 XEQ \"A\" gives 6", PROGRAM, "in:6: skipped" },
  { "example-in-header", "Call it so:\n01 5\n02 XEQ \"A\"\n03 RTN\nThe program:\n" NUMBERED,
    PROGRAM, "in:3: skipped" },
  { "prose-between",
    "01 LBL \"A\"\n02 2\nNow double it:\n9 ENTER\n2 is the factor\n03 *\n04 STO 01", PROGRAM,
    "in:4: skipped" },
  { "step-without-number", "01 LBL \"A\"\n02 2\nPI\n03 *\n04 STO 01", PROGRAM,
    "in:3: skipped “PI”" },
  { "remarks", "01 LBL \"A\" entry point\n02 2 (factor)\n03 *   TIMES TWO\n04 STO 01 ; 5 ENTER",
    PROGRAM, "TIMES TWO" },
  { "foreign-remark", "01 LBL \"A\" начало\n02 2\n03 *\n04 STO 01", PROGRAM, "начало" },
  { "numbered-instructions", NUMBERED "05 END\n1. Enter the number\n2. Enter it again", PROGRAM,
    "in:7: skipped" },
  { "only-instructions", "1. Enter the number\n2. Enter it again", NULL, "no program steps" },
  { "title-above-999", "2 programs\n999 LBL \"A\"\n999 PI", "LBL \"A\" | PI", "in:1: skipped" },
  { "bad-first", "01 LBL \"ABCDEFGH\"\n02 2\n03 END", NULL, "in:1: " },
  { "many-bad-first", "01 WDTA\n02 RDTA\n03 WALL\n04 WSTS\n05 +\n06 END", NULL, "in:1: " },
  { "bad-last-after-prose", NUMBERED "And then:\n05 WDTA", NULL, "in:6: " },
  { "bad-last", NUMBERED "05 SINE", NULL, "in:5: " },
  { "bad-wordy", "01 LBL \"A\"\n02 SINE THETA\n03 END", NULL, "in:2: " },
  { "bad-999", "999 LBL \"A\"\n999 Sine\n999 END", NULL, "in:2: " },
  { "bad-999-last", "999 LBL \"A\"\n999 PI\n999 SINE", NULL, "in:3: " },
  { "bad-only", "01 STO 250", NULL, "in:1: " },
  { "bad-in-second", NUMBERED "05 END\n01 LBL \"B\"\n02 WDTA\n03 END", NULL, "in:7: " },
  { "bad-alone-in-second", NUMBERED "05 END\n06 WDTA\n07 END", NULL, "in:6: " },

  /* Prose and unnumbered steps */
  { "title", "DOUBLE\n" BODY, PROGRAM, "in:1: skipped “DOUBLE”" },
  { "title-like-a-function", "TIME\n" BODY, PROGRAM, "in:1: skipped" },
  { "title-like-a-step", "MEAN\n\nLBL \"MEAN\"\nPI", "LBL \"MEAN\" | PI", "in:1: skipped" },
  { "title-in-quotes", "\"A\"\n" BODY, PROGRAM, "in:1: skipped" },
  { "title-capitalised", "Mean\n" BODY, PROGRAM, "in:1: skipped" },
  { "all-capitalised", "Mean\nLbl \"A\"", "MEAN | LBL \"A\"", "in:1: the steps were taken" },
  { "year-apart", "1983\n\n" BODY, PROGRAM, "in:1: skipped" },
  { "year-or-step", "1983\n" BODY, "1983 | " PROGRAM, "in:1: the steps were taken" },
  { "legend", "x = the input\n" BODY, PROGRAM, "in:1: skipped" },
  { "last-word", BODY "END\nEnd", PROGRAM, "in:6: skipped" },
  { "header", "Double\n======\n1983\nSIZE 002\nX    the input\n\n" BODY "END\n-\nEnjoy", PROGRAM,
    "in:3: skipped" },
  { "header-example", "Try:\n5\nXEQ \"A\"\nThat gives ten.\n" BODY, PROGRAM, "in:3: skipped" },
  { "steps-before-label", "FIX 2\n" BODY, "FIX 2 | " PROGRAM },
  { "title-and-steps-before-label", "My program\nFIX 2\n" BODY, "FIX 2 | " PROGRAM,
    "in:2: the steps were taken" },
  { "title-or-step", "PI\n\n" BODY, "PI | " PROGRAM, "in:1: the steps were taken" },
  { "title-without-label", "My program\n2\n*", "2 | *", "in:1: skipped" },
  { "fenced", "```\n" BODY "```\nThanks", PROGRAM, "in:7: skipped" },
  { "between-programs", BODY "END\nAnd its helper:\nLBL \"B\"\nPI\nEND\n.END.", TWO_PROGRAMS,
    "in:6: skipped" },
  { "example-after", BODY "END\nTry:\n5\nXEQ \"A\"", PROGRAM, "in:8: skipped" },
  { "example-after-rtn", BODY "RTN\n\nTry this:\nXEQ \"A\"", PROGRAM " | RTN", "in:8: skipped" },
  { "directives", "import 41cx\nLBL \"A\"\n.local A, B\n2\n*\nSTO 01", PROGRAM, "in:3: skipped" },
  { "remark", "LBL \"A\"\n2\n*    double it\nSTO 01", PROGRAM, "double it" },
  { "prose-among-steps", "LBL \"A\"\n2\nnow double it\n*\nEND", NULL, "in:3: " },
  { "prose-among-steps-no-end", "LBL \"A\"\n2\nnow double it\n*", NULL, "in:3: " },
  { "unknown-last", BODY "SINE", NULL, "in:5: " },
  { "foreign-last-apart", BODY "\nWDTA", NULL, "in:6: " },
  { "legend-above-hex", "00 = scratch\n01 = count\nDEC 1983\n72 42 C0 00 0D", "PI | *",
    "in:3: skipped" },
  { "year-above-hex", "1983\n000AC000F200417242C0000D", "LBL \"A\" | PI | *", "in:1: skipped" },
  { "unknown-before-label", "PI\nSINE\n" BODY, NULL, "in:2: " },
  { "mistake-first", "STO 250\n+\nEND", NULL, "in:1: " },
  { "foreign-first", "WDTA\n+\nEND", NULL, "in:1: " },
  { "mistake-only", "RCL+ 16\nEND", NULL, "in:1: " },
  { "long-label", "LBL \"ABCDEFGH\"\nPI\nEND", NULL, "in:1: " },
  { "numbered-among-steps", BODY "05 PI\n+\nEND", NULL, "in:5: " },
  { "only-prose", "Dear all,\n1983\nwas a good year.", NULL, "in: it holds no program steps" },
  { "only-comments", "; nothing\n# here", NULL, "no program steps" },
  { "only-end", "END", NULL, "no program steps" },
};

static void
test_case (gconstpointer data)
{
  const Case *test = data;

  if (test->steps != NULL)
    rd_test_assert_reads (test->text, test->steps, test->told);
  else
    rd_test_assert_refused (test->text, test->told);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = g_strconcat ("/files/layouts/", cases[i].name, NULL);

      g_test_add_data_func (path, &cases[i], test_case);
    }
  return g_test_run ();
}

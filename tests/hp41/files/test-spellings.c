/* Each way to spell one step, and each way to get one wrong. */
#include "rd-test-programs.h"
#include "rd-test.h"

/* Our spelling, then the others that mean it. */
static const char *const spellings[][12] = {
  { "LBL \"AB\"", "LBL\"AB\"", "LBL 'AB'", "LBL'AB'", "lbl \"AB\"", "LBL “AB”", "*LBL \"AB\"",
    "♦LBL \"AB\"", "• LBL \"AB\"", "†LBL \"AB\"", "LBL ‘AB’" },
  { "LBL \"->U\"" },
  { "LBL \"A B*\"" },
  { "LBL \"A\"" },
  { "LBL \"Σ\"", "LBL \"~\"" },
  { "LBL A", "lbl A" },
  { "LBL a", "lbl a" },
  { "LBL F", "lbl f" },
  { "GTO E" },
  { "GTO e" },
  { "GTO 02", "GOTO 02", "goto 2", "GTO02" },
  { "\"AB\"", "'AB'", "“AB”", "„AB“" },
  { "\" A \"" },
  { "\"\"" },
  { "\" \"" },
  { "\"A;B # C\"" },
  { "\">A\"" },
  { "\"->A\"" },
  { "\"5\\x22\"", "\"5\"\"", "\"5\\\"\"" },
  { "\"\\x5C\"", "\"\\\"", "\"\\\\\"" },
  { ">\"AB\"", "\"|-AB\"", "->\"AB\"", "\"`AB\"", "\"~AB\"", "|-\"AB\"", "\"⊢AB\"", "├\"AB\"",
    "\"\\-AB\"", "APPEND \"AB\"", "> \"AB\"", "\"\\7FAB\"" },
  { ">\"->\"" },
  { ">\"ABCDEFGHIJKLMN\"" },
  { "\"AΣ\"", "\"A\\x7e\"", "\"A\\7E\"" },
  { "\"\\x00'\"", "\"\\00\\27\"" },
  { "\"A↑\"", "\"A^\"" },
  { "\"A\\x0A\"", "\"A[LF]\"" },
  { "X≠Y?", "X#Y?", "X!=Y?", "X NE Y?", "X<>Y?", "X <> Y?", "x # y?", "X ≠ Y ?" },
  { "X≠0?", "X#0?", "X!=0?", "X NE 0?", "X<>0?", "X # 0?" },
  { "X<Y?", "X < Y?" },
  { "X=0?", "X = 0?" },
  { "X<=Y?", "X≤Y?", "X <= Y?" },
  { "X>Y?", "x > y" },
  { "Σ+", "S+", "s+", "SIGMA+", "SUM+", "∑+", "σ+", "~+" },
  { "Σ-", "s-", "Σ−" },
  { "ΣREG 11", "SREG 11", "sREG 11", "SIGREG 11" },
  { "CLΣ", "CLS", "CLSIGMA" },
  { "ENTER↑", "ENTER", "ENTER^", "ENTER ^" },
  { "R↑", "R^", "RUP" },
  { "RDN", "Rv", "R↓" },
  { "X<>Y", "X <> Y", "x<>y", "X⇔Y", "X  <>\tY" },
  { "X<> 07", "X <> 07", "X<>07" },
  { "X<> Z", "X<>Z", "x <> z", "X<> ST Z" },
  { "X<> Y" },
  { "R-P", "R->P", "R→P" },
  { "X↑2", "X^2", "x²" },
  { "Y↑X", "Y^X", "Y**X" },
  { "10↑X", "10^X" },
  { "E↑X-1", "E^X-1" },
  { "E↑X", "EXP", "e^x" },
  { "1/X", "1/x", "1 / x" },
  { "*", "×", "x", "Ч", "•", "·" },
  { "/", "÷", "ч" },
  { "-", "−", "–" },
  { "LASTX", "LAST  X", "LAST X", "lastX" },
  { "INT", "IP" },
  { "FRC", "FP" },
  { "CHS", "+/-" },
  { "1 E3", "1E3", "1e3", "1 ᴇ3", "1E+3" },
  { "24 E5" },
  { "1 E-3", "1e−3" },
  { "1 E" },
  { "E3", " E3" },
  { "E-3" },
  { "-E3", "- E3" },
  { "E" },
  { ".", "," },
  { ".5", ",5" },
  { "0.5" },
  { "2.1", "2,1" },
  { "3.15576 E10", "3,15576 E10" },
  { "-2.5", "−2.5" },
  { "007" },
  { "STO 08", "STO 8", "sto 008" },
  { "FS? 03", "FS? 3" },
  { "FIX 2", "FIX 02" },
  { "TONE 9", "TONE  9" },
  { "CF 29", "CF29" },
  { "FS?C 22", "FS?C22" },
  { "ST+ 05", "STO  +  05", "STO+ 05", "ST + 05" },
  { "ST* 01", "STO * 01", "STO× 01" },
  { "RCL Z", "RCL ST Z" },
  { "ARCL Y", "arcl y", "ARCLY" },
  { "STO IND Y", "STO IND ST Y" },
  { "GTO IND X", "GTO IND \"X\"" },
  { "STO M", "STO [" },
  { "RCL N", "RCL \\" },
  { "X<> O", "X<> ]" },
  { "STO ⊢", "STO R", "sto r", "STO `", "STO |-", "STO ├" },
  { "RCL d" },
  { "\"\\x01\\x02\\x03\\x04\\x05<b>\"" },
  { "\"DON'T\"", "\"DON\\'T\"", "'DON\\'T'" },
  { "\"A?\\x0A\"", "\"A\\?\\n\"" },
  { "\"YOUR #?\"", "^T YOUR #?", "ᵀYOUR #?" },
  { "\"5 @ 2\"", "^T 5 @ 2" },
  { "\"A **B** C\"", "^T A **B** C" },
  { "SIN", "`SIN`", "**SIN**", "***SIN***", "_SIN_", "__SIN__", "**`SIN`**", "[b]SIN[/b]",
    "<code>SIN</code>" },
  { "ST* 05", "**ST* 05**", "ST• 05" },
  { "XROM 25,07", "ATOX", "atox" },
  { "XROM 25,46", "X<>F" },
  { "XROM 25,58", "X≠NN?", "X#NN?", "X!=NN?" },
  { "XROM 26,13", "DATE+" },
  { "XROM 29,14", "PRPLOT", "XROM \"PRPLOT\"" },
  { "XROM 29,18", "PRΣ", "PRS", "PR~" },
  { "TONE 89" },
  { "TONE 120", "TONE P" },
  { "TONE 109", "TONE H" },
  { "XROM 29,08", "XROM  29,08", "XROM 29, 8" },
  { "XEQ \"SOLVE\"" },
};

/* Steps that take up the rest of their line. */
static const char *const whole_lines[][2] = {
  { "LBL^T AB", "LBL \"AB\"" },
  { "LBL ᵀAB", "LBL \"AB\"" },
  { "RCLX", "RCL X" },
  { "STOX", "STO X" },
  { "^T A B...  // a message", "\"A B...\"" },
  { "^T HI # greet", "\"HI\"" },
  { "^T HI ; GREET", "\"HI\"" },
  { "TIME ; XROM 11,02", "XROM 11,02" },
  { "PSIZE ;XROM 25,30", "XROM 25,30" },
  { "MYFUNC ; XROM 11,01", "XROM 11,01" },
  { "XROM 25,30 ;PSIZE", "XROM 25,30" },
  { "SIN;it's \"odd", "SIN" },
  { "X#0? # RAN# \"x\"", "X≠0?" },
  { "\"A\" // \"B\"", "\"A\"" },
  { "RCL 05 ; BYTES 90 05", "RCL 05 ; BYTES 90 05" },
  { "RCL 06 ; BYTES 90 05", "RCL 06" },
};

static const char *const mistakes[][2] = {
  { "SINE", "no HP-41 step" },
  { "sine 05", "no HP-41 step" },
  { "STO 100", "names no register" },
  { "RCL IND 250", "names no register" },
  { "STO", "lacks its operand" },
  { "FIX 10", "a digit from 0 to 9" },
  { "SF X", "can’t take" },
  { "GTO 100", "names no label" },
  { "XEQ foo", "a name in quotes" },
  { "LBL \"ABCDEFGH\"", "7 characters" },
  { "LBL ABCDEFGH", "7 characters" },
  { "\"ABCDEFGHIJKLMNOP", "too long" },
  { "\"ABCDEFGHIJKLMNOP\"", "too long" },
  { ">\"ABCDEFGHIJKLMNO\"", "too long" },
  { "\"Hello", "no closing quotation mark" },
  { "\"ÄB\"", "a character that the HP-41 lacks" },
  { "1 E100", "out of range" },
  { "1,00.5", "no HP-41 step" },
  { "SIN 30", "more than one step" },
  { "SIZE 020", "keyboard only" },
  { "XROM 32,01", "no XROM number" },
  { "STO \"VAR\"", "HP-42S" },
  { "RCL+ 16", "HP-42S" },
  { "RCLx 16", "HP-42S" },
  { "X>=Y?", "HP-42S" },
  { "AIP", "the Advantage module or the HP-42S" },
  { "mdet", "Advantage" },
  { "J+", "Advantage" },
  { "OUTA", "HP-IL" },
  { "ATOXL", "Extended I/O" },
  { "WDTAX", "card reader" },
  { "PRP \"A\"", "keyboard only" },
  { "HSAVEP", "HEPAX" },
};

static void
assert_spelling (const char *spelling, const char *meaning, RdLayout layout, const char *note)
{
  const char *steps[] = { "LBL \"T\"", "PI", spelling, "PSE", "END", NULL };
  g_autofree char *text = rd_test_lay_out ((GStrv) steps, layout);
  g_autofree char *expected = g_strdup_printf ("LBL \"T\" | PI | %s | PSE", meaning);

  rd_test_assert_reads (text, expected, note);
}

static void
test_spellings (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (spellings); i++)
    for (gsize k = 0; k < G_N_ELEMENTS (spellings[i]) && spellings[i][k] != NULL; k++)
      for (RdLayout layout = 0; layout <= RD_LAYOUT_ONE_LINE; layout++)
        assert_spelling (spellings[i][k], spellings[i][0], layout, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (whole_lines); i++)
    for (RdLayout layout = 0; layout <= RD_LAYOUT_NUMBERED; layout++)
      assert_spelling (whole_lines[i][0], whole_lines[i][1], layout, NULL);
}

static void
test_assumptions_are_told (void)
{
  rd_test_assert_reads ("\"|AB\"", ">\"AB\"", "in:1: read \"|AB\" as >\"AB\"");
  rd_test_assert_reads ("XROM \"SOLVE\"", "XEQ \"SOLVE\"", "as XEQ \"SOLVE\"");
  rd_test_assert_reads ("0.0174532925", ".0174532925", "as .0174532925");
  rd_test_assert_reads ("3.14159265359", "3.141592654", "as 3.141592654");
  rd_test_assert_reads ("-12345678901", "-1.23456789 E10", "as -1.23456789 E10");
  rd_test_assert_reads ("0.000123456789012", "1.23456789 E-4", "as 1.23456789 E-4");
  rd_test_assert_reads ("100.000000000", "100", "as 100");
  rd_test_assert_reads ("LBL ᵀ CUBE", "LBL \"CUBE\"", "as LBL \"CUBE\"");
  rd_test_assert_reads ("X=O?\nGT0 O1", "X=0? | GTO 01", "read GT0 O1 as GTO 01");
  rd_test_assert_reads ("A title\nLBL TWO\n2", "LBL \"TWO\" | 2", "\"TWO\" in:1: skipped");
}

static void
test_missing_quotes (void)
{
  static const char *const cases[][2] = {
    { "LBL 'A B", "LBL \"A B\"" },    { "XEQ\"AB", "XEQ \"AB\"" },
    { "\"YOUR #?", "\"YOUR #?\"" },   { "'HI", "\"HI\"" },
    { ">\"KG", ">\"KG\"" },           { "\"|-KG", ">\"KG\"" },
    { "APPEND KG", ">\"KG\"" },       { "\" M", "\" M\"" },
    { "gto loop", "GTO \"loop\"" },   { "|-KG", ">\"KG\"" },
    { "⊢ KG", ">\" KG\"" },           { "├=", ">\"=\"" },
    { "LBL TWICE", "LBL \"TWICE\"" }, { "GTO D-R", "GTO \"D-R\"" },
    { "XEQ Q", "XEQ \"Q\"" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    for (RdLayout layout = 0; layout <= RD_LAYOUT_ONE_LINE; layout++)
      assert_spelling (cases[i][0], cases[i][1], layout, " as ");
}

static void
test_mistakes (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (mistakes); i++)
    for (RdLayout layout = 0; layout <= RD_LAYOUT_NUMBERED; layout++)
      {
        const char *steps[] = { "LBL \"T\"", "PI", mistakes[i][0], "PSE", "END", NULL };
        g_autofree char *text = rd_test_lay_out ((GStrv) steps, layout);

        rd_test_assert_refused (text, "in:3: ");
        rd_test_assert_refused (text, mistakes[i][1]);
      }
}

/* raw.tsv has the bytes that the firmware stored for each line. */
static void
test_firmware_bytes (void)
{
  g_autofree char *table = rd_test_read_source ("tests/hp41/tables/raw.tsv");
  g_auto (GStrv) rows = g_strsplit (g_strchomp (table), "\n", -1);

  for (char **row = rows + 1; *row != NULL; row++)
    {
      g_auto (GStrv) fields = g_strsplit (*row, "\t", -1);
      g_autofree char *hex = g_strconcat (fields[1], " C0 00 0D", NULL);

      if (g_str_equal (fields[0], "END"))
        continue;
      rd_test_assert_reads (hex, fields[0], NULL);
      rd_test_assert_reads (fields[0], fields[0], NULL);
    }
}

/* Each row of the manual's table has a step and its other spellings, all in backticks. */
static void
test_manual (void)
{
  g_autofree char *page = rd_test_read_source ("help/C/calculator-files.md");
  g_auto (GStrv) rows = g_strsplit (strstr (page, "| Step | Also read as |"), "\n", -1);

  g_assert_true (g_str_has_prefix (rows[2], "| `"));
  for (char **row = rows + 2; **row == '|'; row++)
    {
      g_auto (GStrv) parts = g_strsplit (*row, "`", -1);

      for (guint i = 1; i < g_strv_length (parts); i += 2)
        assert_spelling (parts[i], parts[1], RD_LAYOUT_NUMBERED, NULL);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/files/spellings/all", test_spellings);
  g_test_add_func ("/files/spellings/assumptions-are-told", test_assumptions_are_told);
  g_test_add_func ("/files/spellings/missing-quotes", test_missing_quotes);
  g_test_add_func ("/files/spellings/mistakes", test_mistakes);
  g_test_add_func ("/files/spellings/firmware-bytes", test_firmware_bytes);
  g_test_add_func ("/files/spellings/manual", test_manual);
  return g_test_run ();
}

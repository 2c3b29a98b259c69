/* Whole files: their formats and encodings, and retrodesk-cli hp41 convert. */
#include "rd-test-programs.h"
#include "rd-test.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>

#define LISTINGS "tests/hp41/files/listings"
#define BYTES(literal) (const guint8 *) (literal), sizeof (literal) - 1
#define LIF_ENTRY(type) "PLUS      \xE0" type "\0\0\0\0\0\0\0\1\0\0\0\0\0\0\x80\1\0\4\0\x20"

static GBytes *
read_sample (const char *name)
{
  g_autofree char *folder = rd_test_source_path (LISTINGS);
  g_autoptr (GFile) file = g_file_new_build_filename (folder, name, NULL);

  return g_file_load_bytes (file, NULL, NULL, NULL);
}

static void
assert_is_dice (const char *what, gconstpointer data, gsize size)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) expected = read_sample ("expected.raw");
  g_autoptr (RdProgramFile) file = rd_program_file_read (what, data, size, NULL, &error);

  g_assert_no_error (error);
  if (!g_bytes_equal (file->code, expected))
    g_error ("%s was misread", what);
  g_assert_cmpuint (file->steps->len, ==, 62);
}

static void
assert_survives_saving (const char *name, const char *text)
{
  static const char *const charsets[] = { "UTF-8", "UTF-16", "UTF-32" };
  static const char *const line_ends[] = { "\n", "\r\n", "\r", " \t\n\u00A0 ", "\r\n\r\n" };
  static const char *const titles[] = { "", "\uFEFF", "Dice\n\n", "DICE GAME, 2 programs\n" };
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);

  for (gsize i = 0; i < G_N_ELEMENTS (charsets) * G_N_ELEMENTS (line_ends); i++)
    for (gsize k = 0; k < G_N_ELEMENTS (titles); k++)
      {
        g_autofree char *body = g_strjoinv (line_ends[i / G_N_ELEMENTS (charsets)], lines);
        g_autofree char *whole = g_strconcat (titles[k], body, NULL);
        gsize size = 0;
        g_autofree char *saved = g_convert (whole, -1, charsets[i % G_N_ELEMENTS (charsets)],
                                            "UTF-8", NULL, &size, NULL);

        assert_is_dice (name, saved, size);
      }
}

static void
test_samples (void)
{
  g_autofree char *folder = rd_test_source_path (LISTINGS);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  guint count = 0;

  for (const char *name; (name = g_dir_read_name (dir)) != NULL;)
    {
      g_autoptr (GBytes) sample = read_sample (name);

      if (sample == NULL)
        continue;

      gsize size = 0;
      const char *data = g_bytes_get_data (sample, &size);

      assert_is_dice (name, data, size);
      if (g_utf8_validate_len (data, size, NULL))
        assert_survives_saving (name, data);
      count++;
    }
  g_assert_cmpuint (count, >=, 15);
}

static void
test_bad_samples (void)
{
  g_autofree char *folder = rd_test_source_path (LISTINGS "/bad");
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  g_autofree char *scratch = g_dir_make_tmp (NULL, NULL);
  g_autofree char *target = g_build_filename (scratch, "out.raw", NULL);

  for (const char *name; (name = g_dir_read_name (dir)) != NULL;)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);
      g_autoptr (RdTestRun) run = rd_test_run_cli (NULL, "hp41", "convert", path, target, NULL);
      g_autofree char *place = g_str_has_prefix (name, "line-")
                                   ? g_strdup_printf ("%s:%c: ", name, name[strlen ("line-")])
                                   : g_strdup_printf ("%s: ", name);

      g_assert_cmpint (run->status, ==, 1);
      rd_assert_contains (run->errors, place);
      g_assert_false (g_file_test (target, G_FILE_TEST_EXISTS));
    }
  g_assert_no_errno (g_rmdir (scratch));
}

static void
assert_bytes_read (const guint8 *data, gsize size, const char *steps, const char *told)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (RdProgramFile) file = rd_program_file_read ("in", data, size, NULL, &error);

  if (steps == NULL)
    {
      g_assert_nonnull (error);
      rd_assert_contains (error->message, told);
      return;
    }
  g_assert_no_error (error);

  g_auto (GStrv) spellings = rd_test_spell (file->code);
  g_autofree char *read = g_strjoinv (" | ", spellings);

  g_assert_cmpstr (read, ==, steps);
  if (told != NULL)
    rd_assert_contains (file->notes[0], told);
  else
    g_assert_null (file->notes[0]);
}

static void
test_code_pages (void)
{
  assert_bytes_read (BYTES ("\x93HI\x94\r\n\xD7\r\n\xF7\r\n; Z\xE4hler"), "\"HI\" | * | / | END",
                     NULL);
  assert_bytes_read (BYTES ("\x04LBL 01\r\n\xE4+\r\nX\xF3Y?\r\nR\x18\r\n\x1A"),
                     "LBL 01 | Σ+ | X<=Y? | R↑ | END", NULL);
  assert_bytes_read (BYTES ("cl\xE4\r\n"), "CLΣ | END", NULL);
  assert_bytes_read (BYTES ("\xE4+\r\n\"\xE4X\"\r\n"), "Σ+ | \"ΣX\" | END", "as \"ΣX\"");
  assert_bytes_read (BYTES ("X\xF3Y?\n\xF6\n\xC3\"A\"\n\"\xC3\x42\""),
                     "X<=Y? | / | >\"A\" | >\"B\" | END", NULL);
  assert_bytes_read (BYTES ("PI ; f\x81r\n"), "PI | END", NULL);
  assert_bytes_read (BYTES ("LBL \"A\"\n\"\xFC\"\nAVIEW\n"), NULL, "in:2: \"ü\" holds a character");
  assert_bytes_read (BYTES ("Σ+ ; caf\xE9\n"), "Σ+ | END", NULL);
  assert_bytes_read (BYTES ("S\0I\0N\0\n\0C\0O\0S\0\n\0"), NULL, "without a byte order mark");
}

static void
test_control_codes (void)
{
  assert_bytes_read (
      BYTES ("01\0LBL \"START\"\r\n02 X\x1DY?\r\n03 \"AB\x01\"\r\n04 PROMPT\r\n05 END\r\n"),
      "LBL \"START\" | X≠Y? | \"AB\\x01\" | PROMPT | END", NULL);
  assert_bytes_read (BYTES ("LBL \"START\"\nPI\x1B\nPROMPT\nEND\n"), NULL, "in:2: “PI␛”");
}

static void
test_web_page (void)
{
  rd_test_assert_reads (
      "<!DOCTYPE html>\n<html><body><h1>Test</h1><p>LBL &quot;A&quot;<br>X<Y?<br>\n"
      "X&lt;&gt;Y<br><b>&#931;+</b></p></body></html>",
      "LBL \"A\" | X<Y? | X<>Y | Σ+", "skipped “Test”");
  rd_test_assert_reads (
      "<html><table>\n<tr>\n<td>01</td>\n<td>LBL \"A\"</td>\n</tr><tr><td>02</td>\n"
      "<td>5</td></tr><tr><td>03</td>\n<td>END</td></tr></table>",
      "LBL \"A\" | 5", NULL);
}

static void
test_raw (void)
{
  assert_bytes_read (BYTES ("\x00\x11\x00\x00\x12\x1B\x13\x00\x40\xCC\x01\x09"),
                     "1 | 2 E3 | + | END", NULL);
  assert_bytes_read (BYTES ("\xF3\x00\x0A\xC0\xC0\x00\x0D"), "\"\\x00\\x0A\\xC0\" | END", NULL);
  assert_bytes_read (BYTES ("\x40\xC6\x20\x0D"), "+ | END", NULL);
  assert_bytes_read (BYTES ("\xD4\x12\x82\xC0\x00\x0D"), "GTO 02 ; BYTES D0 00 02 | END", NULL);
  assert_bytes_read (BYTES ("\xC0\x00\xF2\x11\x4B\xC0\x00\x0D"), "LBL \"K\" | END",
                     "key assignment");
  assert_bytes_read (BYTES ("\xF2\xD1\x10\xC0\x00\x0D"), "\"\\xD1\\x10\" | END", "HP-42S");
  /* The checksums F5 and D5 look like steps. */
  assert_bytes_read (BYTES ("\x28\xC0\x00\x0D\xF5\x00\x00\x00\x00\x00\x00"), "RCL 08 | END", NULL);
  assert_bytes_read (BYTES ("\x08\xC0\x00\x0D\xD5"), "LBL 07 | END", NULL);
  assert_bytes_read (BYTES ("\x08\xC0\x00\x0D\xD6\x00\x00"), "LBL 07 | END", "checksum is wrong");
  assert_bytes_read (BYTES ("\x08\xC0\x00\x0D\x01\x40"), NULL, "no END");
  assert_bytes_read (BYTES ("\xC0\x00\xF2\x00\x4B\x40"), NULL, "no END");
}

/* The second program's label begins C0 00, which here is also a checksum and its padding. */
static void
test_false_trailer (void)
{
  static const guint8 tail[] = { 0x33, 0xC0, 0x00, 0x0D, 0xC0, 0x00,
                                 0xF2, 0x00, 0x4B, 0xC0, 0x00, 0x0D };
  g_autoptr (GByteArray) bytes = g_byte_array_new ();

  for (int i = 0; i < 250; i++)
    g_byte_array_append (bytes, (const guint8[]){ i < 249 ? 0x40 : 0x80 }, 1);
  g_byte_array_append (bytes, tail, sizeof tail);

  g_autoptr (GBytes) code = g_bytes_new (bytes->data, bytes->len);

  rd_test_assert_survives (code);
}

static void
test_hex (void)
{
  rd_test_assert_reads ("11 00 12 40\nc0 00 0d\n", "1 | 2 | +", NULL);
  rd_test_assert_reads ("000440C0000D11", "+", NULL);
  rd_test_assert_reads ("12\nDEC\nCF 29\nE3", "12 | DEC | CF 29 | E3", NULL);
  rd_test_assert_reads ("01 DEC\n02 DEC\n03 DEC\n04 DEC\n05 END", "DEC | DEC | DEC | DEC", NULL);
  rd_test_assert_refused ("000C404040404040404040C0000D00", "checksum is wrong");
  rd_test_assert_refused ("000F404040404040404040C0000D", "not as long");
  rd_test_assert_refused ("C000F2004B4040404040404040404", "odd number");
  rd_test_assert_refused ("C000F2004B40404040404040404040", "no END");
}

static void
test_headers (void)
{
  assert_bytes_read (BYTES ("\x00\x04\x40\xC0\x00\x0D\x11\x00\x00"), "+ | END", NULL);
  assert_bytes_read (BYTES ("\x00\x04\x40\xC0\x00\x0D"), "+ | END", NULL);
  assert_bytes_read (BYTES ("\x00\x04\x41\xC0\x00\x0D\x11\x00\x00"), NULL, "checksum is wrong");
  assert_bytes_read (BYTES (LIF_ENTRY ("\x80") "\x40\xC0\x00\x0D\x0D\xFF\xFF"), "+ | END", NULL);
  assert_bytes_read (BYTES (LIF_ENTRY ("\x80") "\x40\xC0"), NULL, "cut short");
  assert_bytes_read (BYTES (LIF_ENTRY ("\xD0") "\x40\xC0\x00\x0D"), NULL, "LIF file of data");
}

/* The length of a long program begins with a byte that is a step too. */
static void
test_long_bin (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (41);

  for (guint n_steps = 1; n_steps < 600; n_steps += 7)
    {
      g_autoptr (GBytes) code = rd_test_make_program (random, n_steps, FALSE);
      const gsize length = g_bytes_get_size (code);
      const gsize size = (length / 128 + 2) * 128;
      g_autofree guint8 *data = g_malloc0 (size);

      data[0] = length >> 8;
      data[1] = length;
      memcpy (data + 2, g_bytes_get_data (code, NULL), length);
      for (gsize i = 0; i < length + 2; i++)
        data[length + 2] += data[i];

      g_autoptr (RdProgramFile) file = rd_program_file_read ("in", data, size, NULL, NULL);

      g_assert_nonnull (file);
      g_assert_true (g_bytes_equal (file->code, code));
    }
}

static void
test_other_files (void)
{
  guint8 rom[8192];

  for (gsize i = 0; i < sizeof rom; i++)
    rom[i] = i % 2 == 0 ? i / 2 % 4 : i;
  assert_bytes_read (rom, sizeof rom, NULL, "plug-in module");
  assert_bytes_read (BYTES ("\x80\x00"
                            "DISK1 \x00\x00\x00\x02\x10\x00\x00\x00"),
                     NULL, "LIF disk");
  rd_test_assert_refused ("\uFEFFDM41\r\n08  4b000000000000  00000000000000\r\n",
                          "DM41 memory dump");
  rd_test_assert_refused ("[Retrodesk]\nkind=calculator-memory\n", "memory or saved files");
  rd_test_assert_reads ("DM41\nLBL \"A\"\nPI", "LBL \"A\" | PI", "skipped “DM41”");
}

/* NAME.EXT is read as NAME.expected is, or refused with the word in NAME.refused. */
static void
test_reported (void)
{
  g_autofree char *folder = rd_test_source_path ("tests/hp41/files/reported");
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  guint count = 0;

  for (const char *name; (name = g_dir_read_name (dir)) != NULL;)
    {
      if (g_str_has_suffix (name, ".expected") || g_str_has_suffix (name, ".refused"))
        continue;

      const int stem = (int) strcspn (name, ".");
      g_autofree char *expected = g_strdup_printf ("%s/%.*s.expected", folder, stem, name);
      g_autofree char *refused = g_strdup_printf ("%s/%.*s.refused", folder, stem, name);
      g_autoptr (GFile) file = g_file_new_build_filename (folder, name, NULL);
      g_autoptr (GError) error = NULL;
      g_autoptr (RdProgramFile) program = rd_program_file_load (file, "in", NULL, &error);
      g_autofree char *text = NULL;

      count++;
      if (g_file_get_contents (refused, &text, NULL, NULL))
        {
          g_assert_null (program);
          rd_assert_contains (error->message, g_strchomp (text));
          continue;
        }
      g_assert_no_error (error);
      g_assert_true (g_file_get_contents (expected, &text, NULL, NULL));

      g_autoptr (RdProgramFile) clean = rd_test_read (text, NULL);

      if (!g_bytes_equal (program->code, clean->code))
        g_error ("%s was misread", name);
    }
  g_assert_cmpuint (count, >=, 16);
}

static void
test_convert_spellings (void)
{
  static const char listing[] = "LBL \"->Σ\"\nX↑2\nX≠Y?\nΣ+\nSTO ⊢\nTONE 120\n>\"A↑\"\nPRΣ\n";
  g_autoptr (RdTestRun) plain =
      rd_test_run_cli (listing, "hp41", "convert", "--model=cv", "-", "/dev/stdout", NULL);
  g_autoptr (RdTestRun) cx = rd_test_run_cli (listing, "hp41", "convert", "-", "-", NULL);
  g_autoptr (RdTestRun) ascii =
      rd_test_run_cli (listing, "hp41", "convert", "--model=cx", "--ascii", "-", NULL);
  g_autoptr (RdTestRun) no_model =
      rd_test_run_cli (listing, "hp41", "convert", "--model=c", "-", NULL);
  g_autoptr (RdTestRun) no_name = rd_test_run_cli (listing, "hp41", "convert", "-", "", NULL);

  rd_assert_contains (plain->output, "07 >\"A↑\"\n08 XROM 29,18\n");
  rd_assert_contains (cx->output, "08 PRΣ\n");
  g_assert_cmpstr (ascii->output, ==,
                   "01 LBL \"\\x2D>\\x7E\"\n02 X^2\n03 X#Y?\n04 S+\n05 STO R\n06 TONE P\n"
                   "07 >\"A^\"\n08 PRS\n09 END\n");
  g_assert_cmpint (no_model->status, ==, 2);
  g_assert_cmpint (no_name->status, ==, 1);
  g_assert_cmpstr (no_name->errors, ==, "retrodesk-cli hp41 convert: a file name is empty\n");
}

static void
test_size_limit (void)
{
  g_autofree char *text = g_strnfill (RD_PROGRAM_FILE_MAX_BYTES + 1, '\n');
  g_autoptr (RdTestRun) endless = rd_test_run_cli (NULL, "hp41", "convert", "/dev/zero", NULL);

  text[0] = '+';
  rd_test_assert_refused (text, "larger than 1 MiB");
  text[RD_PROGRAM_FILE_MAX_BYTES] = '\0';
  rd_test_assert_reads (text, "+", NULL);
  g_assert_cmpint (endless->status, ==, 1);
  rd_assert_contains (endless->errors, "larger than 1 MiB");
}

static void
test_convert (void)
{
  g_autofree char *source = rd_test_source_path (LISTINGS "/web-page-one-line.txt");
  g_autofree char *scratch = g_dir_make_tmp (NULL, NULL);
  g_autofree char *text = g_build_filename (scratch, "dice.txt", NULL);
  g_autofree char *raw = g_build_filename (scratch, "DICE.RAW", NULL);
  g_autoptr (GBytes) expected = read_sample ("expected.raw");
  g_autofree char *written = NULL;
  gsize size = 0;

  g_autoptr (RdTestRun) to_text = rd_test_run_cli (NULL, "hp41", "convert", source, text, NULL);
  g_autoptr (RdTestRun) to_raw = rd_test_run_cli (NULL, "hp41", "convert", text, raw, NULL);
  g_autoptr (RdTestRun) shown = rd_test_run_cli (NULL, "hp41", "convert", raw, NULL);
  g_autoptr (RdTestRun) missing = rd_test_run_cli (NULL, "hp41", "convert", "no-such-file", NULL);
  g_autoptr (RdTestRun) unwritable =
      rd_test_run_cli (NULL, "hp41", "convert", raw, "no/such", NULL);
  g_autoptr (RdTestRun) misused = rd_test_run_cli (NULL, "hp41", "convert", NULL);

  rd_assert_contains (to_text->errors, "web-page-one-line.txt:4: skipped “Back to the list");
  g_assert_cmpint (to_text->status, ==, 0);
  g_assert_cmpstr (to_raw->errors, ==, "");
  g_assert_true (g_file_get_contents (raw, &written, &size, NULL));
  g_assert_cmpmem (written, size, g_bytes_get_data (expected, NULL), g_bytes_get_size (expected));
  rd_assert_contains (shown->output, "47 LBL 20\n48 END\n\n01 LBL \"ROLL\"\n");
  g_assert_cmpint (missing->status, ==, 1);
  rd_assert_contains (missing->errors, "no-such-file: ");
  g_assert_cmpint (unwritable->status, ==, 1);
  g_assert_cmpint (misused->status, ==, 2);

  g_assert_no_errno (g_remove (text));
  g_assert_no_errno (g_remove (raw));
  g_assert_no_errno (g_rmdir (scratch));
}

/* What is written for a name is a sample's bytes, and reads back. */
static void
test_headed_files (void)
{
  static const char *const cases[][2] = { { "area.p41", "directory-entry.p41" },
                                          { "AREA.BIN", "length-first.bin" } };
  g_autofree char *scratch = g_dir_make_tmp (NULL, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *name = g_build_filename ("..", "reported", cases[i][1], NULL);
      g_autoptr (GBytes) sample = read_sample (name);
      g_autoptr (GFile) file = g_file_new_build_filename (scratch, cases[i][0], NULL);
      g_autoptr (RdTestRun) run = rd_test_run_cli ("LBL \"AREA\"\nX^2\nPI\n*\n", "hp41", "convert",
                                                   "-", g_file_peek_path (file), NULL);
      g_autoptr (GBytes) written = g_file_load_bytes (file, NULL, NULL, NULL);

      g_assert_cmpint (run->status, ==, 0);
      g_assert_true (g_bytes_equal (written, sample));
      g_assert_true (g_file_delete (file, NULL, NULL));
    }
  g_assert_no_errno (g_rmdir (scratch));
}

static void
test_comments (void)
{
  static const char *const cases[][2] = {
    { "; Title\n;\n;   indented\nLBL \"A1\" # entry\n// loop\n2 ; two ; 2\n; last\n",
      "; Title\n;\n;   indented\n01 LBL \"A1\"         ; entry\n; loop\n02 2                ; two "
      "; 2\n"
      "; last\n03 END\n" },
    { "01 PI ; π      03 * ; times\n02 2   (two)   04 END\n",
      "01 PI               ; π\n02 2                ; (two)\n03 *                ; times\n04 "
      "END\n" },
    { "RCL 05 ; BYTES 90 05 ; long\nATOX ; XROM 25,07\n",
      "01 RCL 05 ; BYTES 90 05 ; long\n02 ATOX\n03 END\n" },
    { "SIN ; was 07 PI 08 * 09 RTN\nCOS\nTAN\nPI\n*\nEND\n; after\n",
      "; was 07 PI 08 * 09 RTN\n01 SIN\n02 COS\n03 TAN\n04 PI\n05 *\n; after\n06 END\n" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    for (gsize k = 0; k < 2; k++)
      {
        g_autoptr (RdProgramFile) file = rd_test_read (cases[i][k], NULL);
        g_autofree char *listing =
            rd_program_list ((RdHp41Step *) file->steps->data, file->steps->len, RD_LISTING_NAMES);

        g_assert_cmpstr (listing, ==, cases[i][1]);
      }
}

static void
test_decimal_mark (void)
{
  g_autoptr (RdTestRun) unclear = rd_test_run_cli ("5,280\n", "hp41", "convert", "-", NULL);
  g_autoptr (RdTestRun) point =
      rd_test_run_cli ("5,280\n", "hp41", "convert", "--decimal=point", "-", NULL);
  g_autoptr (RdTestRun) comma =
      rd_test_run_cli ("5,280\n", "hp41", "convert", "--decimal=comma", "-", NULL);

  g_assert_cmpint (unclear->status, ==, 1);
  rd_assert_contains (unclear->errors, "stdin:1: the comma leaves it unclear whether this is 5280 "
                                       "or 5.280; give --decimal");
  g_assert_cmpstr (point->output, ==, "01 5280\n02 END\n");
  g_assert_cmpstr (comma->output, ==, "01 5.280\n02 END\n");

  rd_test_assert_reads ("86,400\n.5\n+", "86400 | .5 | +", "read 86,400 as 86400");
  rd_test_assert_reads ("86,400\n0,5\n+", "86.400 | 0.5 | +", NULL);
  rd_test_assert_reads ("86.400\n0,5\n+", "86400 | 0.5 | +", "read 86.400 as 86400");
  rd_test_assert_reads ("1.005\n1,000,000\n+", "1.005 | 1000000 | +", NULL);
  rd_test_assert_reads ("0,125\n1.234,5\n+", "0.125 | 1234.5 | +", NULL);
  rd_test_assert_refused ("86,400\n0,5\n2.5\n+", "in:1: the comma");
}

/* A limit on the size of files fails a write as a full disk does. */
static void
test_failed_save (void)
{
  g_autofree char *scratch = g_dir_make_tmp (NULL, NULL);
  g_autofree char *path = g_build_filename (scratch, "dice.txt", NULL);
  g_autofree char *link_path = g_build_filename (scratch, "link.txt", NULL);
  g_autoptr (GFile) link = g_file_new_for_path (link_path);
  g_autoptr (GBytes) code = read_sample ("expected.raw");
  g_autoptr (GArray) steps =
      rd_hp41_steps_decode (g_bytes_get_data (code, NULL), g_bytes_get_size (code));
  g_autofree char *kept = NULL;
  g_autofree char *replaced = NULL;
  struct rlimit limit;
  GStatBuf status;

  g_assert_true (g_file_set_contents_full (path, "PI\n", -1, 0, 0600, NULL));
  g_assert_true (g_file_make_symbolic_link (link, path, NULL, NULL));
  g_assert_true (signal (SIGXFSZ, SIG_IGN) != SIG_ERR);
  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &limit));
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 100, limit.rlim_max }));

  const gboolean saved =
      rd_program_file_save (link, (RdHp41Step *) steps->data, steps->len, RD_LISTING_PLAIN, NULL);

  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &limit));
  g_assert_false (saved);
  g_assert_true (g_file_get_contents (path, &kept, NULL, NULL));
  g_assert_cmpstr (kept, ==, "PI\n");

  g_assert_true (
      rd_program_file_save (link, (RdHp41Step *) steps->data, steps->len, RD_LISTING_PLAIN, NULL));
  g_assert_true (g_file_get_contents (path, &replaced, NULL, NULL));
  rd_assert_contains (replaced, "DICE");
  g_assert_true (g_file_test (link_path, G_FILE_TEST_IS_SYMLINK));
  g_assert_no_errno (g_stat (path, &status));
  g_assert_cmpint (status.st_mode & 0777, ==, 0600);

  g_assert_no_errno (g_remove (link_path));
  g_assert_no_errno (g_remove (path));
  g_assert_no_errno (g_rmdir (scratch));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/files/formats/samples", test_samples);
  g_test_add_func ("/files/formats/bad-samples", test_bad_samples);
  g_test_add_func ("/files/formats/code-pages", test_code_pages);
  g_test_add_func ("/files/formats/control-codes", test_control_codes);
  g_test_add_func ("/files/formats/web-page", test_web_page);
  g_test_add_func ("/files/formats/raw", test_raw);
  g_test_add_func ("/files/formats/false-trailer", test_false_trailer);
  g_test_add_func ("/files/formats/hex", test_hex);
  g_test_add_func ("/files/formats/headers", test_headers);
  g_test_add_func ("/files/formats/long-bin", test_long_bin);
  g_test_add_func ("/files/formats/other-files", test_other_files);
  g_test_add_func ("/files/formats/reported", test_reported);
  g_test_add_func ("/files/formats/convert-spellings", test_convert_spellings);
  g_test_add_func ("/files/formats/size-limit", test_size_limit);
  g_test_add_func ("/files/formats/convert", test_convert);
  g_test_add_func ("/files/formats/headed-files", test_headed_files);
  g_test_add_func ("/files/formats/comments", test_comments);
  g_test_add_func ("/files/formats/decimal-mark", test_decimal_mark);
  g_test_add_func ("/files/formats/failed-save", test_failed_save);
  return g_test_run ();
}

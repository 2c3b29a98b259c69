#include "rd-test-programs.h"

#include <stdlib.h>
#include <string.h>

/* Goes on after a failure, so that one run shows every row of a table that is wrong. */
#define FAIL(...) (g_test_message (__VA_ARGS__), g_test_fail ())

/* Unlike g_error(), this ends in a way that makes libFuzzer keep the input. */
#define STOP(...) (g_printerr (__VA_ARGS__), abort ())

#define N_COLUMNS 4
#define COLUMN_WIDTH 28
#define WORDS_PER_LINE 11

RdProgramFile *
rd_test_read (const char *text, GError **error)
{
  return rd_program_file_read ("in", (const guint8 *) text, strlen (text), NULL, error);
}

static char *
list_code (GBytes *code, RdListingFlags flags)
{
  g_autoptr (GArray) steps =
      rd_hp41_steps_decode (g_bytes_get_data (code, NULL), g_bytes_get_size (code));

  return rd_program_list (&g_array_index (steps, RdHp41Step, 0), steps->len, flags);
}

GStrv
rd_test_spell (GBytes *code)
{
  g_autofree char *listing = list_code (code, RD_LISTING_PLAIN);
  g_auto (GStrv) lines = g_strsplit (listing, "\n", -1);
  g_autoptr (GStrvBuilder) steps = g_strv_builder_new ();

  for (char **line = lines; *line != NULL; line++)
    if (**line != '\0')
      g_strv_builder_add (steps, strchr (*line, ' ') + 1);
  return g_strv_builder_end (steps);
}

void
rd_test_assert_reads (const char *text, const char *steps, const char *note)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (RdProgramFile) file = rd_test_read (text, &error);

  if (file == NULL)
    {
      FAIL ("“%s” was refused: %s", text, error->message);
      return;
    }

  g_auto (GStrv) spellings = rd_test_spell (file->code);
  g_autofree char *read = g_strjoinv (" | ", spellings);
  g_autofree char *expected = g_strconcat (steps, " | END", NULL);
  g_autofree char *notes = g_strjoinv (" ", file->notes);

  if (!g_str_equal (read, expected) || (note != NULL ? !strstr (notes, note) : notes[0] != '\0'))
    FAIL ("“%s” was read as “%s” with the notes “%s”", text, read, notes);
}

void
rd_test_assert_refused (const char *text, const char *cause)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (RdProgramFile) file = rd_test_read (text, &error);

  if (file != NULL || strstr (error->message, cause) == NULL)
    FAIL ("“%s” gave “%s”", text, file != NULL ? "no refusal" : error->message);
}

static void
assert_listing_survives (GBytes *code, RdListingFlags flags)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *listing = list_code (code, flags);
  g_autoptr (RdProgramFile) from_text = rd_test_read (listing, &error);

  if (from_text == NULL || !g_bytes_equal (from_text->code, code) || from_text->notes[0] != NULL)
    STOP ("this listing does not read back (%s):\n%s",
          from_text != NULL ? from_text->notes[0] : error->message, listing);
  if ((flags & RD_LISTING_ASCII) != 0 && !g_str_is_ascii (listing))
    STOP ("this listing is not ASCII:\n%s", listing);
}

void
rd_test_assert_survives (GBytes *code)
{
  assert_listing_survives (code, RD_LISTING_PLAIN);
  assert_listing_survives (code, RD_LISTING_NAMES);
  assert_listing_survives (code, RD_LISTING_NAMES | RD_LISTING_ASCII);

  g_autoptr (RdProgramFile) from_raw = rd_program_file_read ("in", g_bytes_get_data (code, NULL),
                                                             g_bytes_get_size (code), NULL, NULL);

  if (from_raw == NULL || !g_bytes_equal (from_raw->code, code))
    STOP ("the bytes of this listing do not read back:\n%s", list_code (code, RD_LISTING_PLAIN));
}

static RdHp41Step
make_any_step (GRand *random)
{
  guint8 bytes[RD_HP41_MAX_STEP_SIZE];
  RdHp41Step step;

  do
    {
      /* Digits would otherwise seldom come in a row. */
      const int n_keys = g_rand_int_range (random, 0, 5) == 0 ? g_rand_int_range (random, 1, 6) : 0;

      for (int i = 0; i < (int) sizeof bytes; i++)
        bytes[i] =
            i < n_keys ? g_rand_int_range (random, 0x10, 0x1d) : g_rand_int_range (random, 0, 256);
    }
  while (rd_hp41_step_decode (bytes, sizeof bytes, &step) == 0);
  return step;
}

static gboolean
is_ordinary (const RdHp41Step *step)
{
  g_autoptr (GBytes) code = rd_hp41_steps_encode (step, 1);
  g_autofree char *listing = list_code (code, RD_LISTING_PLAIN);

  return step->op != RD_HP41_OP_END && strstr (listing, "; BYTES") == NULL;
}

GBytes *
rd_test_make_program (GRand *random, guint n_steps, gboolean synthetic)
{
  g_autofree RdHp41Step *steps = g_new (RdHp41Step, n_steps + 2);

  steps[0] = rd_hp41_step_new_text (RD_HP41_OP_LBL_GLOBAL, (const guint8 *) "TEST", 4);
  for (guint i = 1; i <= n_steps; i++)
    do
      steps[i] = make_any_step (random);
    while (!synthetic && !is_ordinary (&steps[i]));
  steps[n_steps + 1] = (RdHp41Step){ .op = RD_HP41_OP_END };

  /* A synthetic program need not begin with a label, but it must have a step. */
  const gsize first = synthetic && steps[1].op != RD_HP41_OP_END && g_rand_boolean (random);

  return rd_hp41_steps_encode (steps + first, n_steps + 2 - first);
}

static void
append_columns (GString *text, GStrv steps)
{
  const guint n_steps = g_strv_length (steps);
  const guint height = MAX ((n_steps + N_COLUMNS - 1) / N_COLUMNS, 2);

  for (guint row = 0; row < height; row++)
    {
      for (guint i = row; i < n_steps; i += height)
        g_string_append_printf (text, "%02u %-*s   ", i + 1, COLUMN_WIDTH, steps[i]);
      g_string_append_c (text, '\n');
    }
}

/* Breaks the line at every few blanks, as a mail program would, but not inside a text. */
static void
wrap (GString *text)
{
  gboolean quoted = FALSE;
  guint n_words = 0;

  for (char *p = text->str; *p != '\0'; p++)
    {
      quoted ^= *p == '"';
      if (*p == ' ' && !quoted && ++n_words % WORDS_PER_LINE == 0)
        *p = '\n';
    }
}

char *
rd_test_lay_out (GStrv steps, RdLayout layout)
{
  GString *text = g_string_new (NULL);

  if (layout == RD_LAYOUT_COLUMNS)
    append_columns (text, steps);
  for (guint i = 0; layout != RD_LAYOUT_COLUMNS && steps[i] != NULL; i++)
    {
      if (layout != RD_LAYOUT_UNNUMBERED)
        g_string_append_printf (text, "%02u ", i + 1);
      g_string_append (text, steps[i]);
      g_string_append_c (text, layout >= RD_LAYOUT_ONE_LINE ? ' ' : '\n');
    }
  if (layout == RD_LAYOUT_WRAPPED)
    wrap (text);
  return g_string_free (text, FALSE);
}

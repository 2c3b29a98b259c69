#include "rd-raw-reader.h"

#include "rd-line.h"
#include "rd-step-literals.h"
#include "rd-text-decoder.h"

#include <glib/gi18n.h>
#include <string.h>

#define LENGTH_SIZE 2
#define END_SIZE 3
#define FIRST_HP42S_PREFIX 0x80 /* That machine hides its own steps in texts that begin so */
#define LABEL_KEY_OFFSET 3
#define HEX_DIGITS_OF_A_DUMP 24 /* No number or name in a listing is this long */

/* What tools write as END's third byte. */
#define END_STATUSES "\x09\x0d\x0f\x29\x2d\x2f\x49\x4d\x4f"

guint8
rd_raw_sum (const guint8 *data, gsize size)
{
  guint8 sum = 0;

  for (gsize i = 0; i < size; i++)
    sum += data[i];
  return sum;
}

static gsize
get_length (const guint8 *data)
{
  return (gsize) data[0] << 8 | data[1];
}

/* Whether the first @length of @size bytes close with an END, and only a checksum and zeros follow.
 */
static gboolean
ends_at (const guint8 *data, gsize size, gsize length)
{
  RdHp41Step step;

  while (size > length && data[size - 1] == 0)
    size--;
  return length >= END_SIZE && (size == length || size == length + 1) &&
         rd_hp41_step_decode (data + length - END_SIZE, END_SIZE, &step) == END_SIZE &&
         step.op == RD_HP41_OP_END && data[length - 1] != 0 &&
         strchr (END_STATUSES, data[length - 1]) != NULL;
}

/* A short program's bytes can pass for text in some encoding. */
gboolean
rd_raw_is_likely (const guint8 *data, gsize size)
{
  while (size > 0 && data[size - 1] == 0)
    size--;
  return size >= END_SIZE && (ends_at (data, size, size) || ends_at (data, size, size - 1)) &&
         !g_utf8_validate_len ((const char *) data, size, NULL);
}

/* The byte after an END may be a checksum that looks like an instruction. It is one if only zeros
 * follow it, to the end of the file or of its block. Returns where the next step may begin. */
static gsize
skip_trailer (RdBuilder *builder, const guint8 *data, gsize size, gsize start, gsize at)
{
  if (at == size || data[at] == 0)
    return at;

  gsize end = at + 1;

  while (end < size && data[end] == 0)
    end++;

  const gboolean padded = end > at + 1;
  RdHp41Step step;

  /* The zeros of a step, and the one after a number, are no padding. */
  const gboolean fills_block = end % RD_RAW_BLOCK_SIZE == 0 &&
                               end > at + rd_hp41_step_decode (data + at, size - at, &step) + 1;

  if (end < size && !fills_block)
    return at;
  if (data[at] == rd_raw_sum (data + start, at - start) ||
      (end == size && data[at] == rd_raw_sum (data, at)))
    return end;
  if (end < size || !padded)
    return at;
  rd_builder_note (builder, 0, _ ("its checksum is wrong, so it may be damaged"));
  return end;
}

void
rd_raw_read (RdBuilder *builder, const guint8 *data, gsize size)
{
  gboolean warned = FALSE;
  gsize start = 0;

  for (gsize at = 0; at < size;)
    {
      if (data[at] == 0)
        {
          at++;
          continue;
        }

      RdHp41Step step;
      const gsize step_size = rd_hp41_step_decode (data + at, size - at, &step);

      if (step_size == 0)
        {
          rd_builder_refuse (builder, 0,
                             _ ("the step at byte %lu is cut short or ill-formed; "
                                "the file is damaged, or is no HP-41 program"),
                             (gulong) at);
          return;
        }
      if (step.op == RD_HP41_OP_LBL_GLOBAL && data[at + LABEL_KEY_OFFSET] != 0)
        rd_builder_note (builder, 0, _ ("left out the key assignment of the label at byte %lu"),
                         (gulong) at);
      if (!warned && step.op == RD_HP41_OP_TEXT && step.text[0] >= FIRST_HP42S_PREFIX)
        {
          warned = TRUE;
          rd_builder_note (
              builder, 0,
              _ ("the text at byte %lu was kept as text, but may be a step of the HP-42S"),
              (gulong) at);
        }
      g_array_append_val (builder->steps, step);
      at += step_size;
      if (step.op == RD_HP41_OP_END)
        start = at = skip_trailer (builder, data, size, start, at);
    }
  if (rd_builder_is_open (builder))
    rd_builder_refuse (builder, 0,
                       _ ("it has no END; the file is cut short, or is no HP-41 program"));
}

/* Reads a program that follows a header of @offset bytes, with its length at @length_offset. The
 * checksum after it may count that length in. */
static void
read_after_header (
    RdBuilder *builder, const guint8 *data, gsize size, gsize length_offset, gsize offset)
{
  const gsize length = size >= offset ? get_length (data + length_offset) : 0;
  const gsize end = offset + length;

  if (size < end)
    rd_builder_refuse (builder, 0, _ ("it is not as long as its header says, so it is cut short"));
  else if (size > end && data[end] != rd_raw_sum (data + offset, length) &&
           data[end] != rd_raw_sum (data, end))
    rd_builder_refuse (builder, 0, _ ("its checksum is wrong, so it is damaged"));
  else
    rd_raw_read (builder, data + offset, length);
}

/* The first two steps of a .raw file could spell its length by chance, so unless the first byte is
 * zero, a .bin file must have its checksum. */
gboolean
rd_headed_read (RdBuilder *builder, const guint8 *data, gsize size)
{
  if (rd_bytes_match ("\\A[ -~\\x00]{10}\\xE0\\x80", data, size))
    read_after_header (builder, data, size, RD_LIF_LENGTH_OFFSET, RD_LIF_ENTRY_SIZE);
  else if (size > LENGTH_SIZE && ends_at (data, size, LENGTH_SIZE + get_length (data)) &&
           (data[0] == 0 || size > LENGTH_SIZE + get_length (data)))
    read_after_header (builder, data, size, 0, LENGTH_SIZE);
  else
    return FALSE;
  return TRUE;
}

/* Appends the digits of @line if it has nothing else before any comment. DEC is the one step whose
 * letters could pass for part of an END. */
static gboolean
append_digits (GString *digits, const RdLine *line)
{
  const RdToken *end = rd_tokens_find_comment (line->first, line->end);

  for (const RdToken *token = line->first; token < end; token++)
    for (const char *p = token->span.start; p < token->span.end; p++)
      if (!g_ascii_isxdigit (*p) || rd_token_is (token, "DEC"))
        return FALSE;
  for (const RdToken *token = line->first; token < end; token++)
    g_string_append_len (digits, token->span.start, (gssize) rd_span_length (token->span));
  return TRUE;
}

static void
read_digits (RdBuilder *builder, const GString *digits)
{
  const gsize size = digits->len / 2;
  g_autofree guint8 *data = g_malloc0 (size + LENGTH_SIZE);

  for (gsize i = 0; i < size; i++)
    data[i] =
        (guint8) rd_literal_hex_byte ((RdSpan){ digits->str + 2 * i, digits->str + 2 * i + 2 });

  const gsize length = get_length (data);
  const gboolean has_length = size == LENGTH_SIZE + length + 1 || size == LENGTH_SIZE + length;

  if (digits->len % 2 != 0)
    rd_builder_refuse (builder, 0, _ ("it has an odd number of hexadecimal digits"));
  else if (has_length || ends_at (data, size, LENGTH_SIZE + length))
    read_after_header (builder, data, size, 0, LENGTH_SIZE);
  else if (data[0] == 0 && length > 0)
    rd_builder_refuse (builder, 0, _ ("it is not as long as its first two bytes say"));
  else
    rd_raw_read (builder, data, size);
}

/* A title such as "1983" is all digits too. It shows where the first long line begins with a
 * length, as no long step does. */
static guint
count_title_lines (const GArray *lines)
{
  g_autoptr (GString) digits = g_string_new (NULL);

  for (guint i = 0; i < lines->len; i++)
    {
      const gsize before = digits->len;

      append_digits (digits, &g_array_index (lines, RdLine, i));
      if (digits->len - before >= HEX_DIGITS_OF_A_DUMP)
        return digits->str[before] == '0' && digits->str[0] != '0' ? i : 0;
    }
  return 0;
}

/* Short lines such as "12", "DEC" and "CF 29" are steps too, so without a long one the digits count
 * as a dump only if they make whole programs. */
gboolean
rd_hex_read (RdBuilder *builder, const RdTokens *tokens)
{
  g_autoptr (GString) digits = g_string_new (NULL);
  const guint n_title_lines = count_title_lines (tokens->lines);
  gsize longest = 0;
  guint n_step_lines = 0;

  for (guint i = 0; i < tokens->lines->len; i++)
    {
      const RdLine *line = &g_array_index (tokens->lines, RdLine, i);
      const gsize before = digits->len;

      if (i >= n_title_lines && append_digits (digits, line))
        longest = MAX (longest, digits->len - before);
      else if (rd_line_count_steps (line) > 0 && ++n_step_lines > 1)
        return FALSE;
      else
        rd_builder_skip (builder, line->first, line->end);
    }
  if (strpbrk (digits->str, "Cc") == NULL)
    return FALSE;

  read_digits (builder, digits);
  return builder->error == NULL || longest >= HEX_DIGITS_OF_A_DUMP;
}

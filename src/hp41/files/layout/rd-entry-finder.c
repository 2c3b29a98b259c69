#include "rd-entry-finder.h"

#include "rd-columns.h"
#include "rd-line.h"
#include "rd-row-filler.h"

#define CHAIN_LENGTH 3
#define MOST_STEP_TOKENS 6
#define MOST_REMARK_TOKENS 16

typedef struct
{
  const RdLine *line; /* Moves on when a step is wrapped onto the next line */
  const RdLine *last_line;
  GArray *entries;
} Scanner;

static RdParsedStep
parse_after (const RdToken *number, const RdToken *limit)
{
  if (number + 1 >= limit)
    return (RdParsedStep){ number, number + 1, .fault = RD_FAULT_UNKNOWN_WORD };
  return rd_step_parse (number + 1, limit, FALSE);
}

/* Whether @token starts what prose does not hold by chance: three steps that count up, as in "see
 * 07 PI 08 * 09 RTN", or `01 LBL "A"` with a 02 soon after. */
static gboolean
begins_chain (const RdToken *token, const RdToken *limit)
{
  const int first = rd_token_step_number (token);
  gboolean only_numbers = TRUE;

  for (int i = 0; i < CHAIN_LENGTH; i++)
    {
      if (first < 0 || token == limit || rd_token_step_number (token) != first + i)
        return FALSE;

      const RdParsedStep parsed = parse_after (token, limit);

      if (parsed.fault != RD_FAULT_NONE)
        return FALSE;
      if (first + i == 1 && parsed.step.op == RD_HP41_OP_LBL_GLOBAL)
        {
          limit = parsed.end + MIN (limit - parsed.end, MOST_REMARK_TOKENS);
          for (token = parsed.end; token < limit && rd_token_step_number (token) != 2;)
            token++;
          return token < limit;
        }
      only_numbers &= parsed.step.op == RD_HP41_OP_NUMBER;
      token = parsed.end;
    }
  return !only_numbers;
}

/* Whether @back numbers the step before @token, as 02 does in "02 SINE 03 +" and 20 in "20 PI 03
 * +". */
static gboolean
leads_to (const RdToken *back, const RdToken *token, const RdToken *limit)
{
  const int number = rd_token_step_number (token);

  if (back + 1 == token || rd_token_step_number (back) < 0)
    return FALSE;
  if (number > 1 && rd_token_step_number (back) == number - 1)
    return TRUE;

  const RdParsedStep step = parse_after (back, token);
  const RdParsedStep next = parse_after (token, limit);

  return step.fault == RD_FAULT_NONE && step.end == token && step.step.op != RD_HP41_OP_NUMBER &&
         !rd_parsed_step_is (&next, RD_HP41_OP_LBL_GLOBAL);
}

/* In "Listing 01 LBL 01 02 SINE 03 + 04 - 05 *", all before 03 must not pass for prose. */
static const RdToken *
find_chain_start (const RdToken *token, const RdToken *from, const RdToken *limit)
{
  for (const RdToken *back = token; back > from && token - back < MOST_STEP_TOKENS;)
    if (leads_to (--back, token, limit))
      token = back;
  return token;
}

/* A listing quoted in a letter has ">" before each line, and one made into a list has a bullet. */
static const RdToken *
skip_margin (const RdLine *line)
{
  RdSpan word = line->first->span;

  return line->first +
         (rd_span_take_any (&word, (const char *const[]){ ">", "-", "*", "•", NULL }) &&
          word.start == word.end && line->end > line->first + 1);
}

static const RdToken *
find_first_entry (const RdLine *line)
{
  if (line->first->kind == RD_TOKEN_COMMENT || rd_line_is_directive (line))
    return NULL;

  const RdToken *first = skip_margin (line);

  if (rd_token_step_number (first) >= 0 && first + 1 < line->end &&
      first[1].kind != RD_TOKEN_COMMENT)
    return first;
  for (const RdToken *token = first; token < line->end; token++)
    if (begins_chain (token, line->end))
      return find_chain_start (token, first, line->end);
  return NULL;
}

/* Whether @token numbers the next entry, as 04 does in "03 * double it 04 STO 01". */
static gboolean
resumes_entries (const RdListingEntry *entry,
                 const RdToken *token,
                 const RdToken *limit,
                 gboolean commented)
{
  const int number = rd_token_step_number (token);

  if (number < 0)
    return FALSE;

  const RdFault fault = parse_after (token, limit).fault;
  const gboolean as_wide = rd_span_length (token->span) >= rd_span_length (entry->token->span);

  if (!commented && number == entry->number + 1 && as_wide && fault != RD_FAULT_UNKNOWN_WORD)
    return rd_listing_entry_is_good (entry) || token - entry->token <= MOST_STEP_TOKENS;
  return token->gap == RD_GAP_WIDE && token[-1].kind != RD_TOKEN_COMMENT && as_wide &&
         number > entry->number && (commented ? fault == RD_FAULT_NONE : token + 1 < limit);
}

static const RdToken *
find_next_entry (const RdListingEntry *entry, const RdToken *line_end, const RdToken *limit)
{
  const RdToken *const from = entry->parsed.end;
  gboolean commented = FALSE;

  if (rd_listing_entry_is_good (entry) && from < line_end && from + 1 < limit &&
      rd_token_step_number (from) >= 0 && from[1].kind != RD_TOKEN_COMMENT)
    return from;
  for (const RdToken *token = from; token < line_end; token++)
    {
      commented |= token->kind == RD_TOKEN_COMMENT;
      if (begins_chain (token, line_end))
        return find_chain_start (token, from, line_end);
      if (resumes_entries (entry, token, line_end, commented))
        return token;
    }
  return NULL;
}

/* Steps that run together may be wrapped anywhere, as in "03 * 04 STO" with "01" below. */
static const RdToken *
get_limit (const Scanner *self, gboolean running)
{
  return running && self->line < self->last_line ? self->line[1].end : self->line->end;
}

static void
scan_row (Scanner *self, const RdToken *token)
{
  gboolean running = FALSE;

  for (int previous = -2; token != NULL;)
    {
      RdListingEntry entry = { .token = token, .number = rd_token_step_number (token) };

      running = running || (entry.number == previous + 1 && token->gap == RD_GAP_ONE);
      previous = entry.number;
      entry.parsed = parse_after (token, get_limit (self, running));
      if (entry.parsed.end > self->line->end)
        self->line++;
      token = find_next_entry (&entry, self->line->end, get_limit (self, running));
      entry.end = token != NULL ? token : self->line->end;
      g_array_append_val (self->entries, entry);
    }
}

/* What follows a step must be a remark: the 30 of "05 SIN 30" is a fault. Returns @entries. */
static GArray *
check_remarks (GArray *entries)
{
  for (guint i = 0; i < entries->len; i++)
    {
      RdListingEntry *entry = &g_array_index (entries, RdListingEntry, i);

      if (rd_listing_entry_is_good (entry) &&
          !rd_is_remark (&entry->parsed, entry->parsed.end, entry->end) &&
          !rd_is_text_with_steps (&entry->parsed, entry->end))
        {
          entry->parsed.fault = RD_FAULT_MORE_WORDS;
          entry->parsed.end = rd_tokens_find_comment (entry->parsed.end, entry->end);
        }
    }
  return entries;
}

GArray *
rd_entries_find (RdBuilder *builder, const RdTokens *tokens)
{
  g_autoptr (GArray) entries = g_array_new (FALSE, FALSE, sizeof (RdListingEntry));
  g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (RdRow));
  gboolean after_prose = FALSE;
  guint last_row_line = 0;

  for (guint i = 0; i < tokens->lines->len; i++)
    {
      const RdLine *const line = &g_array_index (tokens->lines, RdLine, i);
      const RdToken *const first = find_first_entry (line);
      Scanner scanner = { line, line + (tokens->lines->len - 1 - i), entries };
      RdRow row = { entries->len };

      if (first == NULL || first > skip_margin (line))
        {
          rd_builder_skip (builder, line->first, first != NULL ? first : line->end);
          after_prose |= line->first->kind != RD_TOKEN_COMMENT && !rd_line_is_directive (line);
        }
      if (first == NULL)
        continue;

      scan_row (&scanner, first);
      row.count = entries->len - row.first;
      g_array_append_val (rows, row);
      g_array_index (entries, RdListingEntry, row.first).after_prose = after_prose;
      g_array_index (entries, RdListingEntry, row.first).after_blank =
          first->line > last_row_line + 1;
      after_prose = FALSE;
      last_row_line = scanner.line->end[-1].line;
      i += (guint) (scanner.line - line);
    }

  rd_entries_fill_rows (builder, entries, rows);

  return check_remarks (rd_entries_order (entries, rows));
}

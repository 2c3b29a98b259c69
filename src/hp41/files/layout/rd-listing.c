#include "rd-listing.h"

#include "rd-entry-finder.h"
#include "rd-line.h"
#include "rd-listing-numbered.h"
#include "rd-listing-unnumbered.h"

/* A global label says more about where the listing is than a line that prose could have held. */
#define LABEL_VOTES 4
#define FEWEST_STACKED_STEPS 3

static int
lone_number (const GArray *lines, guint index)
{
  const RdLine *line = &g_array_index (lines, RdLine, index);

  return line->end == line->first + 1 ? rd_token_step_number (line->first) : -1;
}

/* Whether the lines from @index on go 01, a step, 02, a step, and so on. */
static gboolean
begins_stack (const GArray *lines, guint index)
{
  if (index + 2 * FEWEST_STACKED_STEPS > lines->len)
    return FALSE;
  for (guint i = 0; i < FEWEST_STACKED_STEPS; i++)
    if (lone_number (lines, index + 2 * i) != (int) i + 1)
      return FALSE;

  const RdLine *number = &g_array_index (lines, RdLine, index);
  const RdParsedStep step = rd_step_parse (number[1].first, number[1].end, FALSE);

  /* Inside a program, "1, STO 01, 2, STO 02" is just that. */
  return rd_parsed_step_is (&step, RD_HP41_OP_LBL_GLOBAL);
}

/* A table copied from a web page can put each number above its step: "01", "PI", "02", "*". */
static void
join_stacked_numbers (GArray *lines)
{
  gboolean stacked = FALSE;
  guint kept = 0;

  for (guint i = 0; i < lines->len; i++)
    {
      RdLine line = g_array_index (lines, RdLine, i);

      stacked =
          stacked ? i + 1 < lines->len && lone_number (lines, i) >= 0 : begins_stack (lines, i);
      if (stacked)
        line.end = g_array_index (lines, RdLine, ++i).end;
      g_array_index (lines, RdLine, kept++) = line;
    }
  g_array_set_size (lines, kept);
}

/* Numbers get no vote: "12 13" and "24 E5" read either way, and prose is full of them. */
static guint
votes_of (const RdParsedStep *parsed)
{
  if (parsed->fault == RD_FAULT_UNKNOWN_WORD || parsed->fault == RD_FAULT_BAD_NUMBER ||
      parsed->step.op == RD_HP41_OP_NUMBER)
    return 0;
  return rd_parsed_step_is (parsed, RD_HP41_OP_LBL_GLOBAL) ? LABEL_VOTES : 1;
}

/* Returns twice the votes, so that an entry that holds a number can still break a tie. */
static guint
count_numbered_votes (const GArray *entries)
{
  guint votes = 0;
  gboolean has_padded_number = FALSE;

  for (guint i = 0; i < entries->len; i++)
    {
      const RdListingEntry *entry = &g_array_index (entries, RdListingEntry, i);

      /* "2  *  STO 01" is three steps of a printer's. */
      if (entry->parsed.fault != RD_FAULT_MORE_WORDS && !rd_listing_entry_is_prose (entry) &&
          rd_line_count_steps (&(RdLine){ entry->parsed.end, entry->end }) == 0)
        votes += votes_of (&entry->parsed);
      has_padded_number |=
          rd_listing_entry_is_good (entry) && *entry->token->span.start == '0' && entry->number > 0;
    }
  return 2 * votes + has_padded_number;
}

/* On the same scale, from the lines that hold no part of an entry. */
static guint
count_unnumbered_votes (const GArray *lines, const GArray *entries)
{
  g_autoptr (GHashTable) taken = g_hash_table_new (NULL, NULL);
  guint votes = 0;

  for (guint i = 0; i < entries->len; i++)
    g_hash_table_add (taken,
                      GUINT_TO_POINTER (g_array_index (entries, RdListingEntry, i).end[-1].line));

  for (guint i = 0; i < lines->len; i++)
    {
      const RdLine *line = &g_array_index (lines, RdLine, i);
      const RdParsedStep parsed = rd_step_parse (line->first, line->end, FALSE);

      if (g_hash_table_contains (taken, GUINT_TO_POINTER (line->first->line)))
        continue;
      if (parsed.fault == RD_FAULT_NONE &&
          parsed.end == rd_tokens_find_comment (parsed.end, line->end))
        votes += votes_of (&parsed);
      else if (parsed.fault == RD_FAULT_NONE && parsed.step.op != RD_HP41_OP_NUMBER)
        votes += rd_line_count_steps (line);
    }
  return 2 * votes;
}

void
rd_listing_read (RdBuilder *builder, RdTokens *tokens)
{
  join_stacked_numbers (tokens->lines);

  g_autoptr (GArray) entries = rd_entries_find (builder, tokens);

  if (count_numbered_votes (entries) > count_unnumbered_votes (tokens->lines, entries))
    rd_numbered_read (builder, entries);
  else
    {
      /* The lines that hold no entry were noted as skipped. */
      g_array_set_size (builder->notes, 0);
      rd_unnumbered_read (builder, tokens);
    }
}

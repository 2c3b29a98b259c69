/* Where the programs lie in a listing without step numbers.
 *
 * The text is cut after each END, and in each part the program's first and last lines are sought.
 * Whatever lies between those must be steps.
 */
#include "rd-listing-unnumbered.h"

#include "rd-line.h"

#include <glib/gi18n.h>

#define FEWEST_CROWDED_LINES 3

typedef enum
{
  ITEM_STEP,    /* Or several, in a crowded listing */
  ITEM_WEAK,    /* A step that prose could hold: a number, or one with a remark */
  ITEM_MISTAKE, /* A known function, misused */
  ITEM_WORD,    /* A title, or a misspelt step */
  ITEM_PROSE,
} ItemKind;

/* A line that is neither comment nor directive. */
typedef struct
{
  RdLine line;
  RdParsedStep parsed;
  ItemKind kind;
  gboolean crowded;
  gboolean has_label; /* A global one */
  gboolean has_text;
  gboolean has_end;
} Item;

static gboolean
is_step (const Item *item)
{
  return item->kind <= ITEM_WEAK;
}

static gboolean
adjoin (const Item *upper, const Item *lower)
{
  return lower->line.first->line == upper->line.first->line + 1;
}

/* A printer puts the step number before a label, as in "09♦LBL 01", and nowhere else. */
static RdLine
without_label_number (RdLine line)
{
  if (line.first + 1 < line.end && rd_token_step_number (line.first) >= 0 &&
      line.first[1].gap == RD_GAP_NONE && line.first[1].kind == RD_TOKEN_WORD)
    line.first++;
  return line;
}

static gboolean
is_crowded (const RdLine *line)
{
  const RdParsedStep parsed = rd_step_parse (line->first, line->end, FALSE);

  /* A bullet before a step is no multiplication. */
  return !rd_token_is (line->first, "•") &&
         parsed.end != rd_tokens_find_comment (parsed.end, line->end) &&
         rd_line_count_steps (line) > 1;
}

/* One crowded line is a slip such as "SIN 30". Many, like "2  *  STO 01", are a printer's. */
static gboolean
is_crowded_listing (const GArray *lines)
{
  guint n_crowded = 0;
  guint n_single = 0;

  for (guint i = 0; i < lines->len; i++)
    {
      const RdLine *line = &g_array_index (lines, RdLine, i);

      if (rd_token_step_number (line->first) >= 0)
        continue;

      const guint count = rd_line_count_steps (line);

      if (count > 1 && is_crowded (line))
        n_crowded++;
      else
        n_single += count > 0;
    }
  return n_crowded > n_single || (n_crowded >= FEWEST_CROWDED_LINES && n_crowded * 3 >= n_single);
}

static void
classify_crowded (Item *item, gboolean may_be_columns)
{
  const RdToken *end = rd_tokens_find_comment (item->line.first, item->line.end);

  item->kind = ITEM_WEAK;
  item->crowded = TRUE;
  for (const RdToken *token = item->line.first; token < end;)
    {
      const RdParsedStep parsed = rd_step_parse (token, item->line.end, TRUE);

      if (parsed.step.op != RD_HP41_OP_NUMBER)
        item->kind = ITEM_STEP;
      item->has_label |= parsed.step.op == RD_HP41_OP_LBL_GLOBAL;
      item->has_text |= parsed.step.op == RD_HP41_OP_TEXT;
      item->has_end = parsed.step.op == RD_HP41_OP_END;
      if (token->gap == RD_GAP_WIDE && may_be_columns)
        item->parsed = (RdParsedStep){ item->line.first, end, .fault = RD_FAULT_UNCLEAR_ORDER };
      token = parsed.end;
    }
}

static Item
classify (RdLine line, gboolean crowded)
{
  Item item = { without_label_number (line) };
  RdParsedStep *parsed = &item.parsed;

  *parsed = rd_step_parse (item.line.first, line.end, FALSE);

  const RdToken *end = rd_tokens_find_comment (parsed->end, line.end);
  const gboolean has_more = parsed->fault == RD_FAULT_NONE && parsed->end < end;
  const gboolean several = has_more && is_crowded (&item.line);

  /* Unlike "SIN 30" and `05 "X="`, the line `"X=" AVIEW` is no slip. */
  if (several)
    {
      Item steps = item;

      classify_crowded (&steps, crowded);
      if (crowded || ((steps.has_text || parsed->step.op == RD_HP41_OP_LBL_GLOBAL) &&
                      parsed->step.op != RD_HP41_OP_NUMBER))
        return steps;
    }
  if (has_more && (several || !rd_is_remark (parsed, parsed->end, end) ||
                   (parsed->end->gap == RD_GAP_ONE && g_ascii_isalpha (*parsed->end->span.start) &&
                    !rd_token_is (parsed->first, ".END."))))
    *parsed = (RdParsedStep){ parsed->first, end, .fault = RD_FAULT_MORE_WORDS };

  if (parsed->fault == RD_FAULT_NONE)
    item.kind =
        has_more || parsed->assumed || parsed->step.op == RD_HP41_OP_NUMBER ? ITEM_WEAK : ITEM_STEP;
  else if (rd_parsed_step_is_prose (parsed, end))
    item.kind = ITEM_PROSE;
  else if (parsed->fault == RD_FAULT_UNKNOWN_WORD || parsed->fault == RD_FAULT_NOT_PROGRAMMABLE ||
           parsed->fault == RD_FAULT_MORE_WORDS)
    item.kind = ITEM_WORD;
  else
    item.kind = ITEM_MISTAKE;
  if (parsed->fault == RD_FAULT_UNKNOWN_WORD)
    parsed->end = end;
  item.has_label = parsed->step.op == RD_HP41_OP_LBL_GLOBAL;
  item.has_end = rd_parsed_step_is (parsed, RD_HP41_OP_END);
  return item;
}

static gboolean
is_capitalised (const Item *item)
{
  const char *word = item->parsed.first->span.start;

  return g_ascii_isupper (word[0]) && g_ascii_islower (word[1]);
}

/* Whether the step @item, alone above the first @label, is rather a title: MEAN above `LBL "MEAN"`,
 * "Mean" above any label in capitals, or a module's word such as TIME. */
static gboolean
is_title (const Item *item, const Item *label)
{
  const RdToken *word = item->line.first;
  const RdSpan name = label->parsed.end[-1].inner;
  const gboolean is_name =
      rd_span_length (word->inner) == rd_span_length (name) &&
      g_ascii_strncasecmp (word->inner.start, name.start, rd_span_length (name)) == 0;

  return item + 1 == label && word + 1 == item->line.end &&
         (is_name || item->parsed.step.op == RD_HP41_OP_XROM ||
          (is_capitalised (item) && !is_capitalised (label)));
}

/* Whether the lines from @start to @stop belong to the heading, as "5" and "XEQ A" under "Try:". */
static gboolean
is_heading (
    const Item *start, const Item *stop, const Item *label, gboolean after_prose, const Item *end)
{
  guint n_steps = 0;

  for (const Item *item = start; item < stop; item++)
    n_steps += item->kind == ITEM_STEP;

  /* A year set apart, or "x = radius". */
  const gboolean stray =
      start + 1 == label && (!adjoin (start, label) || start->parsed.step.op != RD_HP41_OP_NUMBER);

  if (stop == label)
    return n_steps == 0 ? after_prose || stray : is_title (start, label);
  if (stop == end)
    return n_steps == 0 && after_prose;
  return n_steps == 0 || (label != NULL && (after_prose || stop == start + 1));
}

/* The first line of the program that lies from @first to @end, or @end. */
static const Item *
find_start (const Item *first, const Item *end)
{
  const Item *label = first;

  while (label < end && !label->has_label)
    label++;

  const Item *const bound = label;

  for (const Item *start = first; start < bound;)
    {
      const Item *stop = start;

      while (stop < bound && stop->kind != ITEM_PROSE)
        stop++;

      /* "DOUBLE" above the steps is a title, but "STO 250" is a mistake among them. */
      const Item *step = start;

      while (step < stop && !is_step (step))
        step++;
      while (step < stop && step > start && step[-1].kind == ITEM_MISTAKE &&
             adjoin (step - 1, step))
        step--;
      if (step < stop && !is_heading (step, stop, bound < end ? label : NULL, step > first, end))
        return step;
      start = stop + 1;
    }
  return bound;
}

/* The end of a program without END. Its last line is the last sure step, unless that only shows how
 * to use a program that had come to rest, as in "RTN", "Try this:", "XEQ A". */
static const Item *
find_stop (const Item *start, const Item *end)
{
  const Item *stop = start;
  const Item *last_step = start;
  gboolean more_labels = FALSE;

  while (stop < end && is_step (stop))
    stop++;
  if (stop == end || stop == start)
    return MAX (stop, start + 1);

  for (const Item *item = stop; item < end; item++)
    if (item->kind == ITEM_STEP)
      {
        last_step = item;
        more_labels |= item->has_label || item->parsed.step.op == RD_HP41_OP_LBL;
      }

  const RdHp41Op op = stop[-1].parsed.step.op;
  const gboolean at_rest = op == RD_HP41_OP_RTN || op == RD_HP41_OP_GTO || op == RD_HP41_OP_STOP ||
                           op == RD_HP41_OP_GTO_GLOBAL;

  if (last_step > stop)
    return at_rest && stop->kind == ITEM_PROSE && !more_labels ? stop : last_step + 1;
  if (stop->kind == ITEM_MISTAKE && !at_rest)
    return stop + 1;
  return stop->kind != ITEM_PROSE && adjoin (stop - 1, stop) ? stop + 1 : stop;
}

static void
add_item (RdBuilder *builder, const Item *item)
{
  if (item->crowded && item->parsed.fault == RD_FAULT_NONE)
    rd_builder_add_all (builder, item->line.first, item->line.end);
  else
    {
      rd_builder_add (builder, &item->parsed);
      rd_builder_skip (builder, item->parsed.end, item->line.end);
    }
}

static gboolean
has_any_label (const Item *start, const Item *end)
{
  for (const Item *item = start; item < end; item++)
    if (item->has_label || rd_parsed_step_is (&item->parsed, RD_HP41_OP_LBL))
      return TRUE;
  return FALSE;
}

static void
read_part (RdBuilder *builder, const Item *first, const Item *end)
{
  const gboolean closed = end[-1].has_end;
  const Item *start = find_start (first, end);

  /* After the last END, "Try:", "5", "XEQ A" is an example, unless it follows on directly. */
  if (!closed && builder->steps->len > 0 && !has_any_label (start, end) && start < end &&
      (start > first || start + 1 == end || !is_step (start + 1) || !adjoin (first - 1, first)))
    start = end;

  /* "End" with no step before it closes the page, and no program. */
  if (closed && start + 1 == end && is_capitalised (start))
    start = end;

  const Item *stop = closed || start == end ? end : find_stop (start, end);

  /* A single word such as PI, or a line set apart, above the first label could have been a title.
   */
  if (start < stop && !start->has_label &&
      (start > first || (start + 1 < stop && start[1].has_label &&
                         (!adjoin (start, start + 1) || start->line.first + 1 == start->line.end))))
    rd_builder_note (builder, start->line.first->line, _ ("the steps were taken to begin here"));
  for (const Item *item = first; item < end; item++)
    if ((item >= start && item < stop) || (start == end && builder->steps->len == 0 &&
                                           item->kind == ITEM_MISTAKE && end == first + 1))
      add_item (builder, item);
    else
      rd_builder_skip (builder, item->line.first, item->line.end);
}

void
rd_unnumbered_read (RdBuilder *builder, const RdTokens *tokens)
{
  g_autoptr (GArray) items = g_array_new (FALSE, FALSE, sizeof (Item));
  const gboolean crowded = is_crowded_listing (tokens->lines);
  gboolean has_several = FALSE;

  for (guint i = 0; i < tokens->lines->len; i++)
    {
      const RdLine *line = &g_array_index (tokens->lines, RdLine, i);

      if (line->first->kind == RD_TOKEN_COMMENT || rd_line_is_directive (line))
        rd_builder_skip (builder, line->first, line->end);
      else
        {
          const Item item = classify (*line, crowded);

          has_several |= item.crowded;
          g_array_append_val (items, item);
        }
    }
  if (has_several)
    rd_builder_note (builder, 0, _ ("lines with several steps were read from left to right"));

  for (guint first = 0, i = 0; i < items->len; i++)
    if (g_array_index (items, Item, i).has_end || i + 1 == items->len)
      {
        read_part (builder, &g_array_index (items, Item, first),
                   &g_array_index (items, Item, i) + 1);
        first = i + 1;
      }
}

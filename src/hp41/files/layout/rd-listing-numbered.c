/* Which of a text's numbered entries are its programs.
 *
 * Good entries are gathered into runs that count up, give or take a slip of the typist. A run is a
 * program if it has a global label or an END; others, such as "1 ENTER" in the instructions, are
 * skipped. A bad entry refuses the file where its number places it in a program.
 */
#include "rd-listing-numbered.h"

#include "rd-line.h"

#include <glib/gi18n.h>

/* Without any label or END, a run after a program must be this long to be another. */
#define FEWEST_UNMARKED_STEPS 8

/* A bad entry this little before a program's first step is one of its steps: "01 SINE", "03 +". */
#define MOST_MISSING_STEPS 3

#define NO_RUN G_MAXUINT

typedef struct
{
  const RdListingEntry *first;
  const RdListingEntry *last;
  guint length;
  guint n_sure; /* Steps that prose seldom holds: no numbers, and with no words after them */
  gboolean has_remarks;
  int expected; /* The next number, had there been no slip since the last two that agreed */
  gboolean has_label;
  gboolean is_program;
} Run;

typedef struct
{
  const RdListingEntry *entries;
  guint n_entries;
  GArray *runs;
  guint *run_of;                    /* For each entry */
  const RdListingEntry **next_good; /* For each entry, or NULL */
} Listing;

static gboolean
is_end (const RdListingEntry *entry)
{
  return rd_parsed_step_is (&entry->parsed, RD_HP41_OP_END);
}

static gboolean
is_label (const RdListingEntry *entry)
{
  return rd_parsed_step_is (&entry->parsed, RD_HP41_OP_LBL_GLOBAL);
}

static gboolean
has_remark (const RdListingEntry *entry)
{
  return entry->parsed.end < entry->end && entry->parsed.end->kind != RD_TOKEN_COMMENT;
}

/* After 02, a run goes on with 03, with a repeated 02, or with a 20 that 04 follows. */
static gboolean
continues_run (const Run *run, const RdListingEntry *entry, const RdListingEntry *next)
{
  const int previous = run->last->number;
  const int next_number = next != NULL ? next->number : -1;
  const gboolean apart = entry->after_prose || entry > run->last + 1;

  if (is_end (run->last))
    return FALSE;
  if (entry->number == 1 && (next_number == 2 || (is_label (entry) && previous > 1)))
    return is_label (run->last) && (previous == 0 || (previous == 1 && !entry->after_blank));
  if (entry->number == previous || entry->number == previous + 1 ||
      entry->number == run->expected || next_number == run->expected + 1)
    return TRUE;
  if (apart)
    return entry->number > previous && !is_label (entry) &&
           (next_number == entry->number + 1 || is_end (entry));
  return !entry->after_blank || entry->number > previous;
}

/* Prose between two steps that follow each other can have a line like "2 ENTER". */
static gboolean
intrudes (const Run *run, const RdListingEntry *entry, const RdListingEntry *next)
{
  return next != NULL && !is_end (run->last) && next->number == run->last->number + 1 &&
         (entry->after_prose || next->after_prose) && ABS (entry->number - next->number) > 1;
}

static void
gather_runs (Listing *self)
{
  Run *run = NULL;

  for (guint i = 0; i < self->n_entries; i++)
    {
      const RdListingEntry *entry = &self->entries[i];

      self->run_of[i] = NO_RUN;
      if (!rd_listing_entry_is_good (entry) ||
          (run != NULL && intrudes (run, entry, self->next_good[i])))
        continue;
      if (run == NULL || !continues_run (run, entry, self->next_good[i]))
        {
          const Run fresh = { entry, entry, .expected = entry->number };

          g_array_append_val (self->runs, fresh);
          run = &g_array_index (self->runs, Run, self->runs->len - 1);
        }
      run->expected = (entry->number == run->last->number + 1 ? entry->number : run->expected) + 1;
      run->last = entry;
      run->length++;
      run->n_sure += entry->parsed.step.op != RD_HP41_OP_NUMBER && !has_remark (entry);
      run->has_remarks |= has_remark (entry);
      run->has_label |= is_label (entry);
      self->run_of[i] = self->runs->len - 1;
    }
}

static void
choose_programs (Listing *self)
{
  Run *longest = NULL;
  const Run *previous = NULL;

  for (guint i = 0; i < self->runs->len; i++)
    {
      Run *run = &g_array_index (self->runs, Run, i);
      const gboolean adjoins =
          previous != NULL && run->first == previous->last + 1 && !run->first->after_prose;
      const gboolean counts_on = adjoins && run->first->number == previous->last->number + 1;
      const gboolean substantial =
          run->first->number <= 1 && run->n_sure * 2 > run->length &&
          (run->length >= FEWEST_UNMARKED_STEPS ||
           (run->length > 1 && rd_parsed_step_is (&run->first->parsed, RD_HP41_OP_LBL)) ||
           (adjoins && !run->first->after_blank));

      if (run->has_label || is_end (run->last))
        run->is_program = run->length > 1 || !run->first->after_prose;
      else
        run->is_program = counts_on || (previous != NULL && substantial);
      if (run->is_program)
        previous = run;
      if (longest == NULL || run->length > longest->length)
        longest = run;
    }
  if (previous == NULL && longest != NULL &&
      (longest->n_sure > 0 || (longest->length == self->n_entries && !longest->has_remarks)))
    longest->is_program = TRUE;
}

static const Run *
get_program (const Listing *self, const RdListingEntry *entry)
{
  const guint index = entry != NULL ? self->run_of[entry - self->entries] : NO_RUN;
  const Run *run = index != NO_RUN ? &g_array_index (self->runs, Run, index) : NULL;

  return run != NULL && run->is_program ? run : NULL;
}

/* Whether the bad @entry is a step, as "02 SINE" is between 01 and 03, and "2 is the factor"
 * between 02 and 03 is not. @before and @after are the steps on either side, or NULL. */
static gboolean
is_bad_step (const RdListingEntry *entry, const RdListingEntry *before, const RdListingEntry *after)
{
  const gboolean prose = rd_listing_entry_is_prose (entry);
  const gboolean open = before != NULL && !is_end (before);
  const int number = entry->number;

  /* Between two steps of a program, only prose with no room for it in the count is no step. */
  if (open && after != NULL && after->number >= before->number)
    return !prose || (number > before->number && number < after->number) ||
           (number == before->number && number == after->number);
  if (open && !prose && number == before->number + 1 &&
      entry->parsed.fault != RD_FAULT_UNKNOWN_WORD)
    return TRUE;
  if (after != NULL && !prose && !after->after_prose && number > 0 &&
      after->number - number == after - entry)
    return TRUE;
  if (open && !entry->after_prose &&
      (number == before->number + 1 || (!prose && !entry->after_blank)))
    return TRUE;
  if (after != NULL && number > 0 && number < after->number &&
      after->number - number <= MOST_MISSING_STEPS)
    return !prose ? !after->after_prose : number == after->number - 1;
  return after != NULL && !prose && number == after->number && number > 1 && entry + 1 == after;
}

static void
add_step (RdBuilder *builder,
          const Run *run,
          const RdListingEntry *entry,
          const RdListingEntry *before,
          int *expected)
{
  const guint line = entry->token->line;
  const gboolean one_number = run->length > 1 && run->first->number == run->last->number;

  if (entry == run->first)
    {
      if (rd_builder_is_open (builder))
        rd_builder_note (builder, line,
                         _ ("the numbers start again, so a new program begins here"));
      rd_builder_close (builder);
      *expected = before != NULL && entry->number > 1 ? before->number + 1 : MIN (entry->number, 1);
    }
  if (!one_number && entry->number != *expected &&
      (entry == run->first || entry->number != before->number + 1))
    rd_builder_note (builder, line, _ ("step %02d is numbered %02d"), *expected, entry->number);
  *expected = (before != NULL && entry->number == before->number + 1) || entry == run->first
                  ? entry->number + 1
                  : *expected + 1;
  rd_builder_add (builder, &entry->parsed);
  if (rd_is_text_with_steps (&entry->parsed, entry->end))
    {
      rd_builder_note (builder, line, _ ("this line was read as several steps"));
      *expected += (int) rd_builder_add_all (builder, entry->parsed.end, entry->end);
    }
  else
    rd_builder_skip (builder, entry->parsed.end, entry->end);
}

static void
add_programs (RdBuilder *builder, const Listing *self)
{
  const RdListingEntry *before = NULL;
  const RdListingEntry *first_fault = NULL;
  int expected = 1;

  for (guint i = 0; i < self->n_entries; i++)
    {
      const RdListingEntry *entry = &self->entries[i];
      const RdListingEntry *after =
          get_program (self, self->next_good[i]) ? self->next_good[i] : NULL;
      const Run *run = get_program (self, entry);

      if (run != NULL)
        {
          add_step (builder, run, entry, before, &expected);
          before = entry;
        }
      else if (!rd_listing_entry_is_good (entry) && is_bad_step (entry, before, after))
        rd_builder_add (builder, &entry->parsed);
      else
        rd_builder_skip (builder, entry->token, entry->end);
      if (first_fault == NULL && !rd_listing_entry_is_good (entry) &&
          !rd_listing_entry_is_prose (entry))
        first_fault = entry;
    }
  if (before == NULL && first_fault != NULL)
    rd_builder_add (builder, &first_fault->parsed);
}

void
rd_numbered_read (RdBuilder *builder, GArray *entries)
{
  g_autoptr (GArray) runs = g_array_new (FALSE, FALSE, sizeof (Run));
  g_autofree guint *run_of = g_new (guint, entries->len);
  g_autofree const RdListingEntry **next_good = g_new0 (const RdListingEntry *, entries->len);
  Listing self = { &g_array_index (entries, RdListingEntry, 0), entries->len, runs, run_of,
                   next_good };

  for (guint i = entries->len - 1; i > 0; i--)
    next_good[i - 1] =
        rd_listing_entry_is_good (&self.entries[i]) ? &self.entries[i] : next_good[i];
  gather_runs (&self);
  choose_programs (&self);
  add_programs (builder, &self);
}

#include "rd-hp41-edits.h"

#include <glib/gi18n.h>
#include <string.h>

static GArray *
copy_memory (RdHp41Calculator *calculator)
{
  return g_array_copy ((GArray *) rd_hp41_calculator_get_steps (calculator));
}

gboolean
rd_hp41_edit_is_in_program_mode (RdHp41Calculator *calculator)
{
  return (rd_hp41_calculator_get_annunciators (calculator) & RD_HP41_ANNUNCIATOR_PRGM) != 0 &&
         !rd_hp41_calculator_is_busy (calculator);
}

static gsize
count_comment_bytes (const GArray *steps)
{
  gsize size = 0;

  for (guint i = 0; i < steps->len; i++)
    if (rd_hp41_programs_get (steps, i)->comment != 0)
      size += strlen (g_quark_to_string (rd_hp41_programs_get (steps, i)->comment));
  return size;
}

gboolean
rd_hp41_edit_store (RdHp41Calculator *calculator,
                    const GArray *draft,
                    guint pointer,
                    gboolean at_top,
                    GError **error)
{
  int lacking = -rd_hp41_calculator_count_free (calculator, draft);

  if (lacking > 0)
    g_set_error (error, RD_HP41_CALCULATOR_ERROR, RD_HP41_CALCULATOR_ERROR_NO_ROOM,
                 ngettext ("The steps do not fit: they need %d more register.",
                           "The steps do not fit: they need %d more registers.", lacking),
                 lacking);
  else if (count_comment_bytes (draft) > RD_HP41_MAX_COMMENT_BYTES)
    g_set_error_literal (error, RD_HP41_CALCULATOR_ERROR, RD_HP41_CALCULATOR_ERROR_BAD_PROGRAM,
                         _ ("The comments do not fit: all of them together can have 256 KiB."));
  else
    return rd_hp41_calculator_set_steps (calculator, draft, pointer, at_top);
  return FALSE;
}

void
rd_hp41_edit_delete_program (RdHp41Calculator *calculator, guint address)
{
  g_autoptr (GArray) draft = copy_memory (calculator);
  RdHp41Program program = rd_hp41_directory_find (draft, address);
  guint count = MIN (program.n_steps, draft->len - 1 - program.top);
  guint pointer = rd_hp41_calculator_get_pointer (calculator);
  gboolean at_top = rd_hp41_calculator_get_line (calculator) == 0;

  if (pointer >= program.top + program.n_steps)
    pointer -= count;
  else if (pointer >= program.top)
    {
      pointer = program.top;
      at_top = TRUE;
    }
  g_array_remove_range (draft, program.top, count);
  rd_hp41_calculator_set_steps (calculator, draft, pointer, at_top);
}

gboolean
rd_hp41_edit_insert_steps (RdHp41Calculator *calculator, const GArray *steps, GError **error)
{
  g_autoptr (GArray) draft = copy_memory (calculator);
  guint address = rd_hp41_calculator_get_pointer (calculator);

  if (rd_hp41_calculator_get_line (calculator) > 0 && !rd_hp41_programs_is_end (draft, address))
    address++;
  g_array_insert_vals (draft, address, steps->data, steps->len);
  return rd_hp41_edit_store (calculator, draft, address + steps->len - 1, FALSE, error);
}

static gboolean
is_version (const RdHp41Program *incoming, const RdHp41Program *stored)
{
  for (guint i = 0; i < incoming->n_steps; i++)
    if (rd_hp41_program_find_label (stored, &incoming->steps[i]) != NULL)
      return TRUE;
  return FALSE;
}

static gboolean
is_same_program (const RdHp41Program *a, const RdHp41Program *b)
{
  g_autoptr (GBytes) first = rd_hp41_program_dup_code (a);
  g_autoptr (GBytes) second = rd_hp41_program_dup_code (b);

  return g_bytes_equal (first, second);
}

/* A program with no global label has no versions, but need not be stored twice either. */
static guint
find_replacement (const GArray *programs, const RdHp41Program *stored)
{
  for (guint i = 0; i < programs->len; i++)
    {
      const RdHp41Program *program = &g_array_index (programs, RdHp41Program, i);

      if (is_version (program, stored) || is_same_program (program, stored))
        return i;
    }
  return RD_HP41_NOWHERE;
}

/* Adds @program to @draft and notes its new top, unless it is there already. */
static void
place (GArray *draft, RdHp41Program *program)
{
  if (program->top != RD_HP41_NOWHERE)
    return;
  program->top = draft->len - 1;
  g_array_insert_vals (draft, program->top, program->steps, program->n_steps);
}

GArray *
rd_hp41_edit_draft (const GArray *memory, const GArray *incoming, gboolean replace, guint *top)
{
  g_autoptr (GArray) stored = rd_hp41_directory_list (memory);
  g_autoptr (GArray) programs = rd_hp41_directory_list (incoming);
  GArray *draft = rd_hp41_programs_new ();

  for (guint i = 0; i < programs->len; i++)
    g_array_index (programs, RdHp41Program, i).top = RD_HP41_NOWHERE;

  for (guint i = 0; i < stored->len; i++)
    {
      const RdHp41Program *old = &g_array_index (stored, RdHp41Program, i);
      guint match = replace ? find_replacement (programs, old) : RD_HP41_NOWHERE;

      if (match != RD_HP41_NOWHERE)
        place (draft, &g_array_index (programs, RdHp41Program, match));
      else if (old->top < memory->len - 1)
        g_array_insert_vals (draft, draft->len - 1, old->steps, old->n_steps);
    }

  for (guint i = 0; i < programs->len; i++)
    place (draft, &g_array_index (programs, RdHp41Program, i));
  *top = g_array_index (programs, RdHp41Program, programs->len - 1).top;
  return draft;
}

static gboolean
is_assigned (RdHp41Calculator *calculator, guint slot)
{
  g_autofree char *name =
      rd_hp41_calculator_dup_assignment (calculator, (slot - 1) / 2, (slot - 1) % 2 != 0);

  return name != NULL;
}

static gboolean
copy_if_equal (RdHp41Step *step, const RdHp41Step *present)
{
  if (!rd_hp41_step_equal (step, present))
    return FALSE;
  step->slot = present->slot;
  step->breakpoint = present->breakpoint;
  return TRUE;
}

/* Steps are matched from both ends, and global labels between those by name. A label that has no
 * counterpart gets its old key back, if nothing has taken that meanwhile. */
guint
rd_hp41_edit_carry_marks (RdHp41Calculator *calculator, GArray *draft)
{
  g_autoptr (GArray) memory = copy_memory (calculator);
  RdHp41Step *steps = rd_hp41_programs_get (draft, 0);
  RdHp41Step *present = rd_hp41_programs_get (memory, 0);
  guint first = 0;
  guint end = draft->len;
  guint present_end = memory->len;

  while (first < MIN (end, present_end) - 1 && copy_if_equal (&steps[first], &present[first]))
    first++;
  while (first < MIN (end, present_end) &&
         copy_if_equal (&steps[end - 1], &present[present_end - 1]))
    {
      end--;
      present_end--;
    }

  RdHp41Program rest = { present + first, first, present_end - first };

  for (RdHp41Step *step = steps + first; step < steps + end; step++)
    {
      const RdHp41Step *label = rd_hp41_program_find_label (&rest, step);

      if (label != NULL)
        {
          step->slot = label->slot;
          present[label - present].op = RD_HP41_OP_NONE;
        }
      else if (step->slot != 0 && is_assigned (calculator, step->slot))
        step->slot = 0;
    }
  return first;
}

int
rd_hp41_edit_get_size_for (RdHp41Calculator *calculator, const GArray *draft)
{
  return (int) rd_hp41_calculator_get_size (calculator) +
         rd_hp41_calculator_count_free (calculator, draft);
}

static gboolean
is_in_use (RdHp41Calculator *calculator, guint index)
{
  return index < rd_hp41_calculator_get_size (calculator) &&
         !rd_hp41_number_is_zero (rd_hp41_calculator_get_register (calculator, index));
}

char *
rd_hp41_edit_list_lost (RdHp41Calculator *calculator, guint size, guint *count)
{
  GString *list = g_string_new (NULL);
  guint n_lost = 0;

  for (guint i = size; i < rd_hp41_calculator_get_size (calculator); i++)
    {
      if (!is_in_use (calculator, i))
        continue;
      if (i == size || !is_in_use (calculator, i - 1))
        g_string_append_printf (list, "%sR%02u", n_lost > 0 ? ", " : "", i);
      else if (!is_in_use (calculator, i + 1))
        g_string_append_printf (list, "–R%02u", i);
      n_lost++;
    }
  if (count != NULL)
    *count = n_lost;
  return g_string_free (list, n_lost == 0);
}

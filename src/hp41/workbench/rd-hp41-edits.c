#include "rd-hp41-edits.h"

#include <glib/gi18n.h>
#include <string.h>

#include "rd-hp41-join.h"
#include "rd-program-file.h"

#define MOST_ABSENT_STEPS 8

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

gboolean
rd_hp41_steps_have_comments (const GArray *steps)
{
  return count_comment_bytes (steps) > 0;
}

void
rd_hp41_edit_delete (RdHp41Calculator *calculator, guint address, guint count)
{
  g_autoptr (GArray) draft = copy_memory (calculator);
  guint pointer = MIN (rd_hp41_calculator_get_pointer (calculator), draft->len - 1);
  gboolean at_top = rd_hp41_calculator_get_line (calculator) == 0 ||
                    (count > 1 && pointer >= address && pointer < address + count);

  count = MIN (count, draft->len - 1 - address);
  if (pointer > address)
    pointer -= MIN (count, pointer - address);
  g_array_remove_range (draft, address, count);
  rd_hp41_calculator_set_steps (calculator, draft, pointer, at_top);
}

gboolean
rd_hp41_edit_insert_steps (RdHp41Calculator *calculator, const GArray *steps, GError **error)
{
  g_autoptr (GArray) draft = copy_memory (calculator);
  guint address = rd_hp41_calculator_get_pointer (calculator);

  if (address >= draft->len)
    {
      g_set_error_literal (error, RD_HP41_CALCULATOR_ERROR, RD_HP41_CALCULATOR_ERROR_BAD_PROGRAM,
                           _ ("A module’s program cannot be changed."));
      return FALSE;
    }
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
  gboolean same = a->n_steps == b->n_steps;

  for (guint i = 0; same && i < a->n_steps; i++)
    same = rd_hp41_step_equal (&a->steps[i], &b->steps[i]);
  return same;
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
copy_if_equal (RdHp41Step *step, const RdHp41Step *present, gboolean comments)
{
  if (!rd_hp41_step_equal (step, present))
    return FALSE;
  step->slot = present->slot;
  step->breakpoint = present->breakpoint;
  if (comments)
    step->comment = present->comment;
  return TRUE;
}

/* Steps are matched from both ends, and global labels between those by name. */
void
rd_hp41_edit_carry_marks (RdHp41Calculator *calculator, GArray *draft, gboolean comments)
{
  g_autoptr (GArray) memory = copy_memory (calculator);
  RdHp41Step *steps = rd_hp41_programs_get (draft, 0);
  RdHp41Step *present = rd_hp41_programs_get (memory, 0);
  guint first = 0;
  guint end = draft->len;
  guint present_end = memory->len;

  while (first < MIN (end, present_end) - 1 &&
         copy_if_equal (&steps[first], &present[first], comments))
    first++;
  while (first < MIN (end, present_end) &&
         copy_if_equal (&steps[end - 1], &present[present_end - 1], comments))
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
    }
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

char *
rd_hp41_edit_list_absent (RdHp41Calculator *calculator, const char *name, const GArray *steps)
{
  g_autoptr (GPtrArray) absent = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < steps->len && absent->len <= MOST_ABSENT_STEPS; i++)
    {
      const RdHp41Step *step = rd_hp41_programs_get (steps, i);

      if (rd_hp41_calculator_can_run (calculator, step))
        continue;

      const char *module =
          step->op == RD_HP41_OP_XROM ? rd_hp41_xrom_get_module_name (step->module) : NULL;
      g_autofree char *spelling = rd_step_spell (step, RD_LISTING_NAMES);
      g_autofree char *text =
          module != NULL ? g_strdup_printf ("%s (%s)", spelling, module) : g_strdup (spelling);

      if (!g_ptr_array_find_with_equal_func (absent, text, g_str_equal, NULL))
        g_ptr_array_add (absent, g_steal_pointer (&text));
    }
  if (absent->len == 0)
    return NULL;

  g_autofree char *list = rd_hp41_join (absent, ", ", MOST_ABSENT_STEPS);

  /* Translators: the name of a file or a program, and a list of steps. */
  return g_strdup_printf (_ ("%s: as things are, it stops with NONEXISTENT at %s"), name, list);
}

#include "rd-hp41-editor.h"

guint
rd_hp41_editor_find_next (const RdHp41Machine *self)
{
  if (self->at_top || rd_hp41_machine_get_step (self, self->pointer)->op == RD_HP41_OP_END)
    return rd_hp41_machine_find_top (self, self->pointer);
  return self->pointer + 1;
}

guint
rd_hp41_editor_find_previous (const RdHp41Machine *self)
{
  if (rd_hp41_machine_get_line (self) <= 1)
    return rd_hp41_machine_find_end (self, self->pointer);
  return self->pointer - 1;
}

static void
note_edit (RdHp41Machine *self)
{
  self->code_is_fresh = FALSE;
  self->n_returns = 0;
  self->n_edits++;
}

RdHp41Outcome
rd_hp41_editor_adopt (RdHp41Machine *self, RdHp41Programs *draft, guint address, gboolean at_top)
{
  if (rd_hp41_machine_count_free (self, draft) < 0)
    return RD_HP41_TRY_AGAIN;

  g_array_unref (self->programs);
  self->programs = g_array_ref (draft);
  self->pointer = address;
  self->at_top = at_top;
  note_edit (self);
  return RD_HP41_DONE;
}

RdHp41Outcome
rd_hp41_editor_insert (RdHp41Machine *self, const RdHp41Step *step)
{
  RD_HP41_TRY (rd_hp41_machine_check_editable (self, self->pointer));

  g_autoptr (GArray) draft = g_array_copy (self->programs);
  gboolean before = self->at_top || rd_hp41_programs_is_end (draft, self->pointer);
  guint address = before ? self->pointer : self->pointer + 1;

  g_array_insert_vals (draft, address, step, 1);
  if (step->op == RD_HP41_OP_END)
    return rd_hp41_editor_adopt (self, draft, address + 1, TRUE);
  return rd_hp41_editor_adopt (self, draft, address, FALSE);
}

RdHp41Outcome
rd_hp41_editor_replace (RdHp41Machine *self, const RdHp41Step *step)
{
  g_autoptr (GArray) draft = g_array_copy (self->programs);

  *rd_hp41_programs_get (draft, self->pointer) = *step;
  return rd_hp41_editor_adopt (self, draft, self->pointer, FALSE);
}

static RdHp41Outcome
remove_and_step_back (RdHp41Machine *self, guint count)
{
  RD_HP41_TRY (rd_hp41_machine_check_editable (self, self->pointer));

  guint line = rd_hp41_machine_get_line (self);

  g_array_remove_range (self->programs, self->pointer, count);
  rd_hp41_machine_go_to_line (self, MAX (line, 1) - 1);
  if (count > 0)
    note_edit (self);
  return RD_HP41_DONE;
}

RdHp41Outcome
rd_hp41_editor_delete_line (RdHp41Machine *self)
{
  gboolean is_permanent = rd_hp41_machine_is_permanent_end (self, self->pointer);

  return remove_and_step_back (self, self->at_top || is_permanent ? 0 : 1);
}

RdHp41Outcome
rd_hp41_editor_delete_lines (RdHp41Machine *self, guint count)
{
  guint end = rd_hp41_machine_find_end (self, self->pointer);

  return remove_and_step_back (self, MIN (count, end - self->pointer));
}

RdHp41Outcome
rd_hp41_editor_delete_program (RdHp41Machine *self, guint address)
{
  RD_HP41_TRY (rd_hp41_machine_check_editable (self, address));

  guint top = rd_hp41_programs_find_top (self->programs, address);
  guint end = rd_hp41_programs_find_end (self->programs, address);

  g_array_remove_range (self->programs, top, MIN (end + 1, self->programs->len - 1) - top);
  self->pointer = top;
  self->at_top = TRUE;
  note_edit (self);
  return RD_HP41_DONE;
}

RdHp41Outcome
rd_hp41_editor_begin_program (RdHp41Machine *self)
{
  g_autoptr (GArray) draft = g_array_copy (self->programs);

  rd_hp41_programs_close (draft);
  return rd_hp41_editor_adopt (self, draft, draft->len - 1, TRUE);
}

RdHp41Outcome
rd_hp41_editor_load (RdHp41Machine *self, const GArray *steps)
{
  g_autoptr (GArray) draft = g_array_copy (self->programs);

  return rd_hp41_editor_adopt (self, draft, rd_hp41_programs_append (draft, steps), TRUE);
}

RdHp41Outcome
rd_hp41_editor_copy (RdHp41Machine *self, guint address)
{
  g_autoptr (GArray) draft = g_array_copy (self->programs);
  guint top = rd_hp41_machine_find_top (self, address);

  if (rd_hp41_machine_is_private (self, address))
    return RD_HP41_PRIVATE;

  g_array_append_vals (draft, rd_hp41_machine_get_step (self, top),
                       rd_hp41_machine_find_end (self, address) + 1 - top);
  for (guint i = self->programs->len; i < draft->len; i++)
    rd_hp41_programs_get (draft, i)->breakpoint = FALSE;
  return rd_hp41_editor_adopt (self, draft, self->programs->len, FALSE);
}

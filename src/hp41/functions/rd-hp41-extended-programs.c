/* The extended functions that save, fetch and clear programs, even while those run. */

#include "rd-hp41-arguments.h"
#include "rd-hp41-editor.h"
#include "rd-hp41-functions.h"
#include "rd-hp41-lookup.h"

/* Finds the top of the program that holds the global label in ALPHA, or else the pointer. */
static RdHp41Outcome
find_program (const RdHp41Machine *self, guint *top)
{
  RdHp41Step label = rd_hp41_argument_name (self, 0);
  guint address = label.length > 0 ? rd_hp41_lookup_label (self, &label) : self->pointer;

  if (address == RD_HP41_NOWHERE)
    return RD_HP41_NAME_ERR;
  if (address >= RD_HP41_FIRST_PORT_ADDRESS)
    return RD_HP41_ROM;

  *top = rd_hp41_programs_find_top (self->programs, address);
  return RD_HP41_DONE;
}

static gboolean
outlasts_replacing (guint address, guint top)
{
  return address < top ||
         (address >= RD_HP41_FIRST_PORT_ADDRESS && address != RD_HP41_RETURN_TO_TABLE);
}

/* Replaces all steps from @top on with @steps. Unlike an edit, this keeps the returns that lead to
 * other steps. A pointer that was among the replaced ones goes to @top.
 */
static RdHp41Outcome
replace_from (RdHp41Machine *self, guint top, const GArray *steps)
{
  g_autoptr (GArray) draft = g_array_copy (self->programs);
  gboolean stays = outlasts_replacing (self->pointer, top);
  guint n_returns = self->n_returns;

  g_array_append_vals (g_array_set_size (draft, top), steps->data, steps->len);
  RD_HP41_TRY (
      rd_hp41_editor_adopt (self, draft, stays ? self->pointer : top, stays && self->at_top));
  for (guint i = 0; i < n_returns; i++)
    if (outlasts_replacing (self->returns[i], top))
      self->returns[self->n_returns++] = self->returns[i];
  return RD_HP41_DONE;
}

RdHp41Outcome
rd_hp41_do_pclps (RdHp41Machine *self, const RdHp41Code *code)
{
  g_autoptr (GArray) nothing = rd_hp41_programs_new ();
  guint top;

  RD_HP41_TRY (find_program (self, &top));

  /* A program that clears itself runs into the .END., and must stop there. */
  if (!outlasts_replacing (self->pointer, top))
    self->n_returns = 0;
  replace_from (self, top, nothing);
  return RD_HP41_YIELD;
}

/* Returns where the step after the one at @at begins, having decoded that one into @step. */
static guint
skip_step (const GByteArray *bytes, guint at, RdHp41Step *step)
{
  while (bytes->data[at] == 0)
    at++;
  return at + rd_hp41_step_decode (bytes->data + at, bytes->len - at, step);
}

/* Returns the byte for the key of the global @label that ends at @end. */
static guint8 *
find_slot_byte (const GByteArray *bytes, guint end, const RdHp41Step *label)
{
  return &bytes->data[end - label->length - 1];
}

RdHp41Outcome
rd_hp41_do_savep (RdHp41Machine *self, const RdHp41Code *code)
{
  gboolean has_comma = memchr (self->alpha.bytes, ',', sizeof self->alpha.bytes) != NULL;
  RdHp41Step name = rd_hp41_argument_name (self, has_comma);
  guint8 padded[RD_HP41_MAX_NAME];
  guint top;

  RD_HP41_TRY (rd_hp41_argument_file_name (&name, padded));
  RD_HP41_TRY (find_program (self, &top));

  const RdHp41Step *steps = rd_hp41_programs_get (self->programs, top);
  guint n_steps = rd_hp41_programs_find_end (self->programs, top) - top + 1;
  g_autoptr (GByteArray) bytes = g_bytes_unref_to_array (rd_hp41_steps_encode (steps, n_steps));
  guint size = bytes->len / RD_HP41_REGISTER_BYTES + 1;
  RdHp41File *old = rd_hp41_xmem_find (&self->xmem, padded);

  if (old != NULL && old->type != RD_HP41_FILE_PROGRAM)
    {
      self->xmem.working = old;
      return RD_HP41_DUP_FL;
    }
  if (size > rd_hp41_xmem_count_room (&self->xmem, old))
    return RD_HP41_NO_ROOM;

  for (guint i = 0, at = 0; i < n_steps; i++)
    {
      at = skip_step (bytes, at, &(RdHp41Step){ 0 });
      if (steps[i].op == RD_HP41_OP_LBL_GLOBAL)
        *find_slot_byte (bytes, at, &steps[i]) = steps[i].slot;
    }

  g_ptr_array_remove (self->xmem.files, old);
  g_byte_array_append (rd_hp41_xmem_create (&self->xmem, padded, RD_HP41_FILE_PROGRAM, size)->bytes,
                       bytes->data, bytes->len);
  return RD_HP41_DONE;
}

/* Gives the labels of the program at @top the keys that they had when @file was saved. */
static void
restore_keys (RdHp41Machine *self, guint top, const RdHp41File *file)
{
  for (guint address = top, at = 0; address < self->programs->len; address++)
    {
      RdHp41Step step;

      at = skip_step (file->bytes, at, &step);

      guint slot = step.op == RD_HP41_OP_LBL_GLOBAL ? *find_slot_byte (file->bytes, at, &step) : 0;

      if (rd_hp41_slot_get_code (slot) != 0)
        {
          rd_hp41_machine_assign (self, slot, &(RdHp41Step){ .op = RD_HP41_OP_NONE });
          rd_hp41_programs_get (self->programs, address)->slot = slot;
        }
    }
}

RdHp41Outcome
rd_hp41_do_getp (RdHp41Machine *self, const RdHp41Code *code)
{
  gboolean keeps_last = code->detail.variant;
  guint top = keeps_last ? self->programs->len
                         : rd_hp41_programs_find_top (self->programs, self->programs->len - 1);
  RdHp41File *file;

  RD_HP41_TRY (rd_hp41_argument_select_typed_file (self, TRUE, RD_HP41_FILE_PROGRAM, &file));

  g_autoptr (GArray) steps = rd_hp41_steps_decode (file->bytes->data, file->bytes->len);

  RD_HP41_TRY (rd_hp41_result_of_resizing (code, replace_from (self, top, steps)));
  if (rd_hp41_machine_get_flag (self, RD_HP41_FLAG_USER))
    restore_keys (self, top, file);
  if (code->keyed && !keeps_last)
    {
      rd_hp41_machine_go_to (self, top);
      rd_hp41_machine_drop_questions (self);
    }
  return RD_HP41_YIELD;
}

/* The extended functions that look after files, and those that read and write data files. */

#include <string.h>

#include "rd-hp41-arguments.h"
#include "rd-hp41-catalog.h"
#include "rd-hp41-functions.h"

/* Finds the working file, which must hold data or text. */
static RdHp41Outcome
get_writable_file (const RdHp41Machine *self, RdHp41File **file)
{
  RD_HP41_TRY (rd_hp41_argument_file (self, RD_HP41_ANY_FILE, file));
  return (*file)->type != RD_HP41_FILE_PROGRAM ? RD_HP41_DONE : RD_HP41_FL_TYPE_ERR;
}

RdHp41Outcome
rd_hp41_do_create_file (RdHp41Machine *self, const RdHp41Code *code)
{
  RdHp41Step name = rd_hp41_argument_name (self, 0);
  guint8 padded[RD_HP41_MAX_NAME];
  guint size;

  RD_HP41_TRY (rd_hp41_argument_positive (self, &size));
  RD_HP41_TRY (rd_hp41_argument_file_name (&name, padded));
  if (rd_hp41_argument_select_file (self, TRUE) == RD_HP41_DONE)
    return RD_HP41_DUP_FL;
  if (size > rd_hp41_xmem_count_room (&self->xmem, NULL))
    return RD_HP41_NO_ROOM;

  rd_hp41_xmem_create (&self->xmem, padded, code->detail.variant, size);
  return RD_HP41_DONE;
}

RdHp41Outcome
rd_hp41_do_purfl (RdHp41Machine *self, const RdHp41Code *code)
{
  RD_HP41_TRY (rd_hp41_argument_select_file (self, TRUE));
  g_ptr_array_remove (self->xmem.files, g_steal_pointer (&self->xmem.working));
  return RD_HP41_DONE;
}

RdHp41Outcome
rd_hp41_do_clfl (RdHp41Machine *self, const RdHp41Code *code)
{
  RdHp41File *file;

  RD_HP41_TRY (rd_hp41_argument_select_file (self, TRUE));
  RD_HP41_TRY (get_writable_file (self, &file));
  if (file->type == RD_HP41_FILE_DATA)
    memset (file->bytes->data, 0, file->bytes->len);
  else
    g_byte_array_set_size (file->bytes, 0);
  file->record = file->character = 0;
  return RD_HP41_DONE;
}

RdHp41Outcome
rd_hp41_do_flsize (RdHp41Machine *self, const RdHp41Code *code)
{
  RdHp41File *file;

  RD_HP41_TRY (rd_hp41_argument_select_file (self, FALSE));
  RD_HP41_TRY (rd_hp41_argument_file (self, RD_HP41_ANY_FILE, &file));
  return rd_hp41_result_recall (self, file->size);
}

static gboolean
would_lose_contents (const RdHp41File *file, guint size)
{
  if (file->type == RD_HP41_FILE_TEXT)
    return file->bytes->len >= size * RD_HP41_REGISTER_BYTES;

  for (guint i = size * RD_HP41_REGISTER_BYTES; i < file->bytes->len; i++)
    if (file->bytes->data[i] != 0)
      return TRUE;
  return FALSE;
}

RdHp41Outcome
rd_hp41_do_reszfl (RdHp41Machine *self, const RdHp41Code *code)
{
  RdHp41File *file;
  guint size;

  RD_HP41_TRY (get_writable_file (self, &file));
  RD_HP41_TRY (rd_hp41_argument_positive (self, &size));

  gboolean may_cut =
      file->type == RD_HP41_FILE_DATA && rd_hp41_number_is_negative (self->stack[RD_HP41_STACK_X]);

  if (size > rd_hp41_xmem_count_room (&self->xmem, file))
    return RD_HP41_NO_ROOM;
  if (!may_cut && would_lose_contents (file, size))
    return RD_HP41_FL_SIZE_ERR;

  rd_hp41_file_resize (file, size);
  return RD_HP41_DONE;
}

RdHp41Outcome
rd_hp41_do_emroom (RdHp41Machine *self, const RdHp41Code *code)
{
  return rd_hp41_result_recall (self, rd_hp41_xmem_count_room (&self->xmem, NULL));
}

RdHp41Outcome
rd_hp41_do_emdir (RdHp41Machine *self, const RdHp41Code *code)
{
  rd_hp41_catalog_start (self, RD_HP41_CATALOG_FILES);
  return RD_HP41_YIELD;
}

RdHp41Outcome
rd_hp41_do_emdirx (RdHp41Machine *self, const RdHp41Code *code)
{
  static const guint8 types[][3] = {
    [RD_HP41_FILE_PROGRAM] = "PR", [RD_HP41_FILE_DATA] = "DA", [RD_HP41_FILE_TEXT] = "AS"
  };
  guint number;

  RD_HP41_TRY (rd_hp41_argument_positive (self, &number));
  rd_hp41_alpha_clear (&self->alpha);
  if (number > self->xmem.files->len)
    return rd_hp41_result_replace_x (self, RD_HP41_ZERO);

  RdHp41File *file = self->xmem.files->pdata[number - 1];

  self->xmem.working = file;
  rd_hp41_alpha_append (&self->alpha, file->name, sizeof file->name);
  return rd_hp41_result_replace_x (self, rd_hp41_value_from_text (types[file->type], 2));
}

RdHp41Outcome
rd_hp41_do_mass_storage (RdHp41Machine *self, const RdHp41Code *code)
{
  return RD_HP41_NO_DRIVE;
}

RdHp41Outcome
rd_hp41_do_rclpt (RdHp41Machine *self, const RdHp41Code *code)
{
  RdHp41File *file;

  if (code->detail.variant == RD_HP41_NAMED_FILE)
    RD_HP41_TRY (rd_hp41_argument_select_file (self, FALSE));
  RD_HP41_TRY (rd_hp41_argument_file (self, RD_HP41_ANY_FILE, &file));
  if (file->type == RD_HP41_FILE_PROGRAM)
    return rd_hp41_result_recall (self, file->bytes->len);

  rd_hp41_machine_recall (self, rd_hp41_file_get_pointer (file));
  return RD_HP41_DONE;
}

/* The pointer can only be put on a character that exists, or at the start of an empty file. */
static RdHp41Outcome
check_text_pointer (const RdHp41File *file, guint record, guint character)
{
  guint at = rd_hp41_file_find_record (file, record);

  if (at == file->bytes->len)
    return record == 0 && character == 0 ? RD_HP41_DONE : RD_HP41_END_OF_FL;
  return character < file->bytes->data[at] ? RD_HP41_DONE : RD_HP41_END_OF_REC;
}

RdHp41Outcome
rd_hp41_do_seekpt (RdHp41Machine *self, const RdHp41Code *code)
{
  RdHp41File *file;
  guint digits;

  if (code->detail.variant == RD_HP41_NAMED_FILE)
    RD_HP41_TRY (rd_hp41_argument_select_file (self, FALSE));
  RD_HP41_TRY (rd_hp41_argument_file (self, RD_HP41_ANY_FILE, &file));
  RD_HP41_TRY (
      rd_hp41_argument_digits (self->stack[RD_HP41_STACK_X], RD_HP41_COUNT_LIMIT, 3, &digits));
  RD_HP41_TRY (get_writable_file (self, &file));

  guint record = digits / 1000;
  guint character = file->type == RD_HP41_FILE_TEXT ? digits % 1000 : 0;

  if (file->type == RD_HP41_FILE_TEXT)
    RD_HP41_TRY (check_text_pointer (file, record, character));
  else if (record >= file->size)
    return RD_HP41_END_OF_FL;

  file->record = record;
  file->character = character;
  return RD_HP41_DONE;
}

/* Copies @count values to or from the data @file at @record, and leaves its pointer after them. */
static RdHp41Outcome
transfer (RdHp41File *file, guint record, RdHp41Value *values, guint count, gboolean saves)
{
  if (record + count > file->size)
    return RD_HP41_END_OF_FL;

  for (guint i = 0; i < count; i++)
    {
      guint8 *bytes = file->bytes->data + (gsize) (record + i) * RD_HP41_REGISTER_BYTES;

      if (saves)
        rd_hp41_value_write (values[i], bytes);
      else
        values[i] = rd_hp41_value_read (bytes);
    }
  file->record = record + count;
  return RD_HP41_DONE;
}

RdHp41Outcome
rd_hp41_do_savex (RdHp41Machine *self, const RdHp41Code *code)
{
  RdHp41File *file;

  RD_HP41_TRY (rd_hp41_argument_file (self, RD_HP41_FILE_DATA, &file));
  return transfer (file, file->record, &self->stack[RD_HP41_STACK_X], 1, TRUE);
}

RdHp41Outcome
rd_hp41_do_getx (RdHp41Machine *self, const RdHp41Code *code)
{
  RdHp41File *file;
  RdHp41Value value;

  RD_HP41_TRY (rd_hp41_argument_file (self, RD_HP41_FILE_DATA, &file));
  RD_HP41_TRY (transfer (file, file->record, &value, 1, FALSE));
  rd_hp41_machine_recall (self, value);
  return RD_HP41_DONE;
}

/* SAVER needs room for every register, while GETR copies as many as both sides have. */
RdHp41Outcome
rd_hp41_do_transfer_all (RdHp41Machine *self, const RdHp41Code *code)
{
  gboolean saves = code->detail.variant;
  RdHp41File *file;

  RD_HP41_TRY (rd_hp41_argument_select_typed_file (self, FALSE, RD_HP41_FILE_DATA, &file));
  if (self->size == 0)
    return RD_HP41_DONE;
  return transfer (file, 0, self->registers, saves ? self->size : MIN (self->size, file->size),
                   saves);
}

RdHp41Outcome
rd_hp41_do_transfer_block (RdHp41Machine *self, const RdHp41Code *code)
{
  RdHp41File *file;
  guint first;
  guint last;

  RD_HP41_TRY (rd_hp41_argument_file (self, RD_HP41_FILE_DATA, &file));
  RD_HP41_TRY (rd_hp41_argument_range (self, &first, &last));
  if (last >= self->size)
    return RD_HP41_NONEXISTENT;
  return transfer (file, file->record, self->registers + first, last - first + 1,
                   code->detail.variant);
}

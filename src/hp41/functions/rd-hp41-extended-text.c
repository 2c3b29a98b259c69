/* The extended functions that read and write text files. */

#include <string.h>

#include "rd-hp41-arguments.h"
#include "rd-hp41-functions.h"

/* Returns the length of @record, which is 0 only past the last. */
static guint
measure_record (const RdHp41File *file, guint record)
{
  guint at = rd_hp41_file_find_record (file, record);

  return at < file->bytes->len ? file->bytes->data[at] : 0;
}

static guint
count_records (const RdHp41File *file)
{
  guint count = 0;

  for (guint at = 0; at < file->bytes->len; at += 1 + file->bytes->data[at])
    count++;
  return count;
}

static void
insert_bytes (GByteArray *bytes, guint at, const guint8 *text, guint length)
{
  g_byte_array_set_size (bytes, bytes->len + length);
  memmove (bytes->data + at + length, bytes->data + at, bytes->len - length - at);
  memcpy (bytes->data + at, text, length);
}

/* Puts ALPHA into @record at @character, or into a new record before that one if @is_new, and
 * leaves the pointer after it.
 */
static RdHp41Outcome
write_alpha (
    const RdHp41Machine *self, RdHp41File *file, guint record, guint character, gboolean is_new)
{
  guint length = rd_hp41_alpha_get_length (&self->alpha);
  guint at = rd_hp41_file_find_record (file, record);

  if (!is_new && file->bytes->data[at] + length > RD_HP41_MAX_RECORD)
    return RD_HP41_REC_TOO_LONG;
  if ((int) length + is_new > rd_hp41_file_count_room (file))
    return RD_HP41_END_OF_FL;

  if (is_new)
    insert_bytes (file->bytes, at, &(guint8){ 0 }, 1);
  insert_bytes (file->bytes, at + 1 + character, rd_hp41_alpha_get_text (&self->alpha), length);
  file->bytes->data[at] += length;
  file->record = record;
  file->character = character + length;
  return RD_HP41_DONE;
}

RdHp41Outcome
rd_hp41_do_write_record (RdHp41Machine *self, const RdHp41Code *code)
{
  RdHp41File *file;

  if (rd_hp41_alpha_get_length (&self->alpha) == 0)
    return RD_HP41_DONE;
  RD_HP41_TRY (rd_hp41_argument_file (self, RD_HP41_FILE_TEXT, &file));
  return write_alpha (self, file, code->detail.variant ? count_records (file) : file->record, 0,
                      TRUE);
}

RdHp41Outcome
rd_hp41_do_write_characters (RdHp41Machine *self, const RdHp41Code *code)
{
  RdHp41File *file;

  if (rd_hp41_alpha_get_length (&self->alpha) == 0)
    return RD_HP41_DONE;
  RD_HP41_TRY (rd_hp41_argument_file (self, RD_HP41_FILE_TEXT, &file));

  guint length = measure_record (file, file->record);

  return write_alpha (self, file, file->record, code->detail.variant ? length : file->character,
                      length == 0);
}

/* Deletes up to @count characters of the current record, and the record if that empties it. */
static RdHp41Outcome
delete_characters (RdHp41File *file, guint count)
{
  guint at = rd_hp41_file_find_record (file, file->record);

  if (at == file->bytes->len)
    return RD_HP41_END_OF_FL;

  count = MIN (count, file->bytes->data[at] - file->character);
  file->bytes->data[at] -= count;
  if (file->bytes->data[at] == 0)
    g_byte_array_remove_range (file->bytes, at, 1 + count);
  else if (count > 0)
    g_byte_array_remove_range (file->bytes, at + 1 + file->character, count);
  return RD_HP41_DONE;
}

RdHp41Outcome
rd_hp41_do_delchr (RdHp41Machine *self, const RdHp41Code *code)
{
  RdHp41File *file;
  guint count;

  RD_HP41_TRY (rd_hp41_argument_file (self, RD_HP41_FILE_TEXT, &file));
  RD_HP41_TRY (rd_hp41_argument_count (self, RD_HP41_COUNT_LIMIT, &count));
  return delete_characters (file, count);
}

RdHp41Outcome
rd_hp41_do_delrec (RdHp41Machine *self, const RdHp41Code *code)
{
  RdHp41File *file;

  RD_HP41_TRY (rd_hp41_argument_file (self, RD_HP41_FILE_TEXT, &file));
  file->character = 0;
  return delete_characters (file, RD_HP41_MAX_RECORD);
}

RdHp41Outcome
rd_hp41_do_read_record (RdHp41Machine *self, const RdHp41Code *code)
{
  RdHp41File *file;

  RD_HP41_TRY (rd_hp41_argument_file (self, RD_HP41_FILE_TEXT, &file));
  if (file->character == measure_record (file, file->record))
    {
      if (measure_record (file, file->record + 1) == 0)
        return RD_HP41_END_OF_FL;
      file->record++;
      file->character = 0;
    }
  if (!code->detail.variant)
    rd_hp41_alpha_clear (&self->alpha);

  const guint8 *record = file->bytes->data + rd_hp41_file_find_record (file, file->record);
  guint count = MIN (record[0] - file->character,
                     RD_HP41_ALPHA_SIZE - rd_hp41_alpha_get_length (&self->alpha));

  rd_hp41_alpha_append (&self->alpha, record + 1 + file->character, count);
  file->character += count;
  rd_hp41_machine_set_flag (self, RD_HP41_FLAG_RECORD_UNFINISHED, file->character < record[0]);
  return RD_HP41_DONE;
}

RdHp41Outcome
rd_hp41_do_posfl (RdHp41Machine *self, const RdHp41Code *code)
{
  const guint8 *text = rd_hp41_alpha_get_text (&self->alpha);
  gsize length = rd_hp41_alpha_get_length (&self->alpha);
  RdHp41File *file;

  RD_HP41_TRY (rd_hp41_argument_file (self, RD_HP41_FILE_TEXT, &file));

  const guint8 *bytes = file->bytes->data;
  guint record = file->record;

  for (guint at = rd_hp41_file_find_record (file, record); length > 0 && at < file->bytes->len;
       at += 1 + bytes[at], record++)
    for (guint i = record == file->record ? file->character : 0; i + length <= bytes[at]; i++)
      if (memcmp (bytes + at + 1 + i, text, length) == 0)
        {
          file->record = record;
          file->character = i;
          rd_hp41_machine_recall (self, rd_hp41_file_get_pointer (file));
          return RD_HP41_DONE;
        }
  return rd_hp41_result_recall (self, -1);
}

RdHp41Outcome
rd_hp41_do_asroom (RdHp41Machine *self, const RdHp41Code *code)
{
  RdHp41File *file;

  RD_HP41_TRY (rd_hp41_argument_file (self, RD_HP41_FILE_TEXT, &file));
  return rd_hp41_result_recall (self, rd_hp41_file_count_room (file));
}

/* The editor is the window's, so a program stops here and R/S goes on after the editing. */
RdHp41Outcome
rd_hp41_do_ed (RdHp41Machine *self, const RdHp41Code *code)
{
  RdHp41Event event = { RD_HP41_EVENT_EDIT_TEXT, .file = 0 };
  RdHp41File *file;

  RD_HP41_TRY (rd_hp41_argument_select_file (self, FALSE));
  RD_HP41_TRY (rd_hp41_argument_file (self, RD_HP41_FILE_TEXT, &file));
  g_ptr_array_find (self->xmem.files, file, &event.file);
  g_array_append_val (self->events, event);
  self->state = RD_HP41_STATE_IDLE;
  return RD_HP41_YIELD;
}

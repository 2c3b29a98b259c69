#include "rd-hp41-xmem.h"

#include <string.h>

#include "rd-hp41-charset.h"
#include "rd-hp41-program.h"
#include "rd-hp41-value.h"

#define HEADER_REGISTERS 2
#define MAX_FILE_BYTES (RD_HP41_XMEM_REGISTERS * RD_HP41_REGISTER_BYTES)

static const char *const type_names[] = { "program", "data", "text", NULL };

static void
free_file (gpointer file)
{
  g_byte_array_unref (((RdHp41File *) file)->bytes);
  g_free (file);
}

void
rd_hp41_xmem_init (RdHp41Xmem *self)
{
  *self = (RdHp41Xmem){ .files = g_ptr_array_new_with_free_func (free_file) };
}

void
rd_hp41_xmem_clear (RdHp41Xmem *self)
{
  g_ptr_array_unref (self->files);
}

guint
rd_hp41_xmem_count_room (const RdHp41Xmem *self, const RdHp41File *replaced)
{
  int room = RD_HP41_XMEM_REGISTERS;

  for (guint i = 0; i < self->files->len; i++)
    if (self->files->pdata[i] != replaced)
      room -= (int) ((const RdHp41File *) self->files->pdata[i])->size + HEADER_REGISTERS;
  return MAX (room, 0);
}

RdHp41File *
rd_hp41_xmem_find (const RdHp41Xmem *self, const guint8 name[RD_HP41_MAX_NAME])
{
  for (guint i = 0; i < self->files->len; i++)
    if (memcmp (((const RdHp41File *) self->files->pdata[i])->name, name, RD_HP41_MAX_NAME) == 0)
      return self->files->pdata[i];
  return NULL;
}

RdHp41File *
rd_hp41_xmem_create (RdHp41Xmem *self,
                     const guint8 name[RD_HP41_MAX_NAME],
                     RdHp41FileType type,
                     guint size)
{
  RdHp41File *file = g_new0 (RdHp41File, 1);

  memcpy (file->name, name, RD_HP41_MAX_NAME);
  file->type = type;
  file->bytes = g_byte_array_sized_new (size * RD_HP41_REGISTER_BYTES);
  rd_hp41_file_resize (file, size);
  g_ptr_array_add (self->files, file);
  self->working = file;
  return file;
}

void
rd_hp41_xmem_save (const RdHp41Xmem *self, RdFields *fields)
{
  guint working = 0;

  rd_fields_enter (fields, "Extended memory");
  rd_fields_set_int (fields, "count", self->files->len);
  rd_fields_set_int (fields, "working",
                     g_ptr_array_find (self->files, self->working, &working) ? working + 1 : 0);
  for (guint i = 0; i < self->files->len; i++)
    {
      const RdHp41File *file = self->files->pdata[i];

      rd_fields_enter (fields, "File %u", i + 1);
      rd_fields_set_bytes (fields, "name", file->name, sizeof file->name);
      rd_fields_set_string (fields, "type", type_names[file->type]);
      rd_fields_set_int (fields, "size", file->size);
      rd_fields_set_int (fields, "record", file->record);
      rd_fields_set_int (fields, "character", file->character);
      rd_fields_set_bytes (fields, "bytes", file->bytes->data, file->bytes->len);
    }
}

static gboolean
is_well_formed (const RdHp41File *file)
{
  const GByteArray *bytes = file->bytes;

  if (file->type == RD_HP41_FILE_DATA)
    return bytes->len == file->size * RD_HP41_REGISTER_BYTES && file->record <= file->size;
  if (rd_hp41_file_count_room (file) < 0)
    return FALSE;

  if (file->type == RD_HP41_FILE_PROGRAM)
    {
      g_autoptr (GArray) steps = rd_hp41_steps_decode (bytes->data, bytes->len);

      return steps != NULL && steps->len > 0 && rd_hp41_programs_is_end (steps, steps->len - 1) &&
             rd_hp41_programs_find_end (steps, 0) == steps->len - 1;
    }

  guint at = 0;
  guint n_records = 0;

  for (; at < bytes->len; at += 1 + bytes->data[at], n_records++)
    if (bytes->data[at] == 0 || bytes->data[at] > RD_HP41_MAX_RECORD ||
        (n_records == file->record && file->character > bytes->data[at]))
      return FALSE;
  return at == bytes->len &&
         (file->record < n_records || (file->record == n_records && file->character == 0));
}

static void
load_file (RdHp41Xmem *self, RdFields *fields)
{
  guint8 name[RD_HP41_MAX_NAME] = { 0 };
  guint8 bytes[MAX_FILE_BYTES];

  rd_fields_require (fields,
                     rd_fields_get_bytes (fields, "name", name, sizeof name) == sizeof name &&
                         rd_hp41_xmem_find (self, name) == NULL,
                     "name");

  RdHp41File *file =
      rd_hp41_xmem_create (self, name, rd_fields_get_word (fields, "type", type_names),
                           rd_fields_get_int (fields, "size", 1, RD_HP41_XMEM_REGISTERS));

  rd_fields_require (fields, rd_hp41_xmem_count_room (self, file) >= file->size, "size");
  file->record = rd_fields_get_int (fields, "record", 0, MAX_FILE_BYTES);
  file->character = rd_fields_get_int (fields, "character", 0,
                                       file->type == RD_HP41_FILE_TEXT ? RD_HP41_MAX_RECORD : 0);
  g_byte_array_set_size (file->bytes, 0);
  g_byte_array_append (file->bytes, bytes,
                       rd_fields_get_bytes (fields, "bytes", bytes, sizeof bytes));
  rd_fields_require (fields, is_well_formed (file), "bytes");
}

void
rd_hp41_xmem_load (RdHp41Xmem *self, RdFields *fields)
{
  rd_fields_enter (fields, "Extended memory");

  int count = rd_fields_get_int (fields, "count", 0, RD_HP41_XMEM_REGISTERS);
  int working = rd_fields_get_int (fields, "working", 0, count);

  for (int i = 1; i <= count; i++)
    {
      rd_fields_enter (fields, "File %d", i);
      load_file (self, fields);
    }
  self->working = working > 0 ? self->files->pdata[working - 1] : NULL;
}

char *
rd_hp41_file_dup_name (const RdHp41File *self)
{
  gsize length = sizeof self->name;

  while (length > 1 && self->name[length - 1] == ' ')
    length--;
  return rd_hp41_text_to_utf8 (self->name, length);
}

RdHp41Number
rd_hp41_file_get_pointer (const RdHp41File *self)
{
  return rd_hp41_number_new (self->record * 1000 + self->character, -3);
}

void
rd_hp41_file_resize (RdHp41File *self, guint size)
{
  guint kept = MIN (self->size, size) * RD_HP41_REGISTER_BYTES;

  self->size = size;
  if (self->type != RD_HP41_FILE_DATA)
    return;

  g_byte_array_set_size (self->bytes, size * RD_HP41_REGISTER_BYTES);
  memset (self->bytes->data + kept, 0, self->bytes->len - kept);
  if (self->record > size)
    self->record = 0;
}

/* One byte is kept for the real machine's end-of-file mark. */
int
rd_hp41_file_count_room (const RdHp41File *self)
{
  return (int) (self->size * RD_HP41_REGISTER_BYTES) - 1 - (int) self->bytes->len;
}

guint
rd_hp41_file_find_record (const RdHp41File *self, guint record)
{
  guint at = 0;

  for (; record > 0 && at < self->bytes->len; record--)
    at += 1 + self->bytes->data[at];
  return at;
}

GPtrArray *
rd_hp41_file_dup_records (const RdHp41File *self)
{
  GPtrArray *records = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  const guint8 *bytes = self->bytes->data;

  for (guint at = 0; self->type == RD_HP41_FILE_TEXT && at < self->bytes->len; at += 1 + bytes[at])
    g_ptr_array_add (records, g_bytes_new (bytes + at + 1, bytes[at]));
  return records;
}

RdHp41Outcome
rd_hp41_file_set_records (RdHp41File *self, const GPtrArray *records)
{
  g_autoptr (GByteArray) bytes = g_byte_array_new ();

  for (guint i = 0; i < records->len; i++)
    {
      gsize length;
      const guint8 *text = g_bytes_get_data (records->pdata[i], &length);

      if (length > RD_HP41_MAX_RECORD)
        return RD_HP41_REC_TOO_LONG;
      if (length > 0)
        g_byte_array_append (g_byte_array_append (bytes, &(guint8){ length }, 1), text, length);
    }
  if (bytes->len >= self->size * RD_HP41_REGISTER_BYTES)
    return RD_HP41_END_OF_FL;

  g_byte_array_append (g_byte_array_set_size (self->bytes, 0), bytes->data, bytes->len);
  self->record = self->character = 0;
  return RD_HP41_DONE;
}

/* Extended memory: named files of registers, text or a program, in their order of creation. */

#pragma once

#include "rd-fields.h"
#include "rd-hp41-step.h"

#define RD_HP41_XMEM_REGISTERS 600
#define RD_HP41_MAX_RECORD 254

typedef enum
{
  RD_HP41_FILE_PROGRAM,
  RD_HP41_FILE_DATA,
  RD_HP41_FILE_TEXT,
} RdHp41FileType;

typedef struct
{
  guint8 name[RD_HP41_MAX_NAME]; /* padded with blanks */
  RdHp41FileType type;
  guint size; /* in registers */

  /* The file's pointer. In a data file, @record is a register and @character is zero. */
  guint record;
  guint character;

  /* Seven for each register; or each record after its length; or a program's steps and END, with
   * the slot of a global label's key in the byte before its name. */
  GByteArray *bytes;
} RdHp41File;

typedef struct
{
  GPtrArray *files;
  RdHp41File *working; /* the file that was last named, or NULL */
} RdHp41Xmem;

/* Makes @self empty; rd_hp41_xmem_clear() frees it again. */
void rd_hp41_xmem_init (RdHp41Xmem *self);
void rd_hp41_xmem_clear (RdHp41Xmem *self);

/* Returns the size of the largest file that would fit in place of @replaced, which may be NULL. */
guint rd_hp41_xmem_count_room (const RdHp41Xmem *self, const RdHp41File *replaced);

/* Returns the file called @name, or NULL. */
RdHp41File *rd_hp41_xmem_find (const RdHp41Xmem *self, const guint8 name[RD_HP41_MAX_NAME]);

/* Adds an empty file, which must fit, and makes it the working file. */
RdHp41File *rd_hp41_xmem_create (RdHp41Xmem *self,
                                 const guint8 name[RD_HP41_MAX_NAME],
                                 RdHp41FileType type,
                                 guint size);

/* Write and read the groups [Extended memory] and [File N] of a saved file. */
void rd_hp41_xmem_save (const RdHp41Xmem *self, RdFields *fields);
void rd_hp41_xmem_load (RdHp41Xmem *self, RdFields *fields);

/* Returns the name in UTF-8, without its padding. */
char *rd_hp41_file_dup_name (const RdHp41File *self);

/* Returns the pointer as the number rrr.ccc. */
RdHp41Number rd_hp41_file_get_pointer (const RdHp41File *self);

/* Sets the size, cutting a data file or filling it up with zeros. */
void rd_hp41_file_resize (RdHp41File *self, guint size);

/* Returns the bytes that a text file has left, which is negative if it is overfull. */
int rd_hp41_file_count_room (const RdHp41File *self);

/* Returns where the length of a text file's @record is, or the end of its bytes if it has none. */
guint rd_hp41_file_find_record (const RdHp41File *self, guint record);

/* Returns a text file's records, each a GBytes. */
GPtrArray *rd_hp41_file_dup_records (const RdHp41File *self);

/* Replaces them with those of @records that are not empty, and rewinds the file. */
RdHp41Outcome rd_hp41_file_set_records (RdHp41File *self, const GPtrArray *records);

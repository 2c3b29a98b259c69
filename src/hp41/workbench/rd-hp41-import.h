/* Brings files that are opened together into the calculator, with one report for them all and at
 * most one question of each kind.
 *
 * Add the files, and call rd_hp41_import_start(). While there is a question, put it to the user and
 * call rd_hp41_import_answer(). What each of those calls stores is one change to undo.
 */

#pragma once

#include "rd-hp41-history.h"
#include "rd-program-file.h"

/* The registers that an offer to lower SIZE leaves free, so that steps can be added. */
#define RD_HP41_IMPORT_SPARE_REGISTERS 10

typedef enum
{
  RD_HP41_QUESTION_NONE,
  RD_HP41_QUESTION_REPLACE, /* are the programs with the @subjects as labels to be replaced? */
  RD_HP41_QUESTION_SIZE,    /* may SIZE be lowered to @size, for the files named in @subjects? */
} RdHp41Question;

typedef enum
{
  RD_HP41_ANSWER_CANCEL, /* leave those files out */
  RD_HP41_ANSWER_KEEP_BOTH,
  RD_HP41_ANSWER_YES,
} RdHp41Answer;

typedef struct
{
  RdHp41Question question;
  GPtrArray *subjects;
  guint size;

  /* The report, whose lines each begin with a file's name. */
  GPtrArray *refusals;
  GPtrArray *notes; /* what was skipped or assumed in the files that were stored */
  guint n_files;
  guint n_stored;
  gboolean opened_memory;

  /*< private >*/
  RdHp41History *history;
  GPtrArray *waiting;
  gboolean replace;
  char *last_summary;
} RdHp41Import;

RdHp41Import *rd_hp41_import_new (RdHp41History *history);
void rd_hp41_import_free (RdHp41Import *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (RdHp41Import, rd_hp41_import_free)

/* Adds the @contents of a program file or a memory file that is called @name. */
void rd_hp41_import_add (RdHp41Import *self, const char *name, GBytes *contents);

/* Adds @contents that have to be a memory file. It takes effect at once. */
void rd_hp41_import_add_memory (RdHp41Import *self, const char *name, GBytes *contents);

/* Counts a file that could not be read. */
void rd_hp41_import_add_unreadable (RdHp41Import *self, const char *name, const char *cause);

/* Stores all that needs no question, and finds the first question. */
void rd_hp41_import_start (RdHp41Import *self);

/* Acts on the @answer to the question, and finds the next. */
void rd_hp41_import_answer (RdHp41Import *self, RdHp41Answer answer);

/* Returns a sentence on what was stored, or NULL if a lone file was not. */
char *rd_hp41_import_dup_summary (const RdHp41Import *self);

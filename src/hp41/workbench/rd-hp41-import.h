/* Brings files that are opened together into the calculator, with one report for them all and at
 * most one question of each kind.
 *
 * Add the files, and call rd_hp41_import_start(). While there is a question, put it to the user and
 * call rd_hp41_import_answer(). What each of those calls stores is one change to undo.
 */

#pragma once

#include "rd-hp41-history.h"
#include "rd-hp41-source.h"

typedef enum
{
  RD_HP41_QUESTION_NONE,
  RD_HP41_QUESTION_MEMORY,  /* is the whole memory to come from the file named in @subjects? */
  RD_HP41_QUESTION_COMMA,   /* are the commas that the @subjects tell of decimal marks? */
  RD_HP41_QUESTION_REPLACE, /* are the programs with the @subjects as labels to be replaced? */
  RD_HP41_QUESTION_SIZE,    /* may SIZE be lowered to @size, for the files named in @subjects? */
} RdHp41Question;

typedef enum
{
  RD_HP41_ANSWER_CANCEL, /* leave those files out */
  RD_HP41_ANSWER_NO,     /* keep both programs, or take the commas to part thousands */
  RD_HP41_ANSWER_YES,
} RdHp41Answer;

typedef struct
{
  RdHp41Question question;
  GPtrArray *subjects;
  GPtrArray *lost_labels; /* those that replacing would take out of memory */
  guint size;

  /* The report, whose lines each begin with a file's name. */
  GPtrArray *refusals;
  GPtrArray *notes; /* what cannot run, was assumed and was skipped in the files stored */
  guint n_files;
  guint n_stored;
  gboolean opened_memory;
  GPtrArray *modules; /* a report on each that was plugged in */

  /*< private >*/
  RdHp41History *history;
  char *earlier_folder;
  RdHp41Source *memory;
  GPtrArray *waiting;
  GPtrArray *stored;
  gboolean replace;
} RdHp41Import;

/* A memory that is replaced is first kept in @earlier_folder. */
RdHp41Import *rd_hp41_import_new (RdHp41History *history, const char *earlier_folder);
void rd_hp41_import_free (RdHp41Import *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (RdHp41Import, rd_hp41_import_free)

/* Takes over @source. A module needs no question, and is plugged in at once. */
void rd_hp41_import_add (RdHp41Import *self, RdHp41Source *source);

/* Stores all that needs no question, and finds the first question. */
void rd_hp41_import_start (RdHp41Import *self);

/* Acts on the @answer to the question, and finds the next. */
void rd_hp41_import_answer (RdHp41Import *self, RdHp41Answer answer);

/* Returns a sentence on what was stored, or NULL if a lone file was not, or is a module. */
char *rd_hp41_import_dup_summary (const RdHp41Import *self);

/* Builds an RdProgramFile: the steps so far, the notes for the user, and the refusal if any. */
#pragma once

#include "rd-program-reading.h"
#include "rd-step-parser.h"

typedef struct
{
  const char *name;
  GArray *steps;          /* Of RdHp41Step */
  GArray *sources;        /* Of RdParsedStep: in a listing, how each step was read */
  const RdTokens *tokens; /* Set this to a listing's, for its comments */
  GArray *notes;
  GError *error;
  gboolean may_be_empty;
} RdBuilder;

RdBuilder *rd_builder_new (const char *name);
void rd_builder_free (RdBuilder *self);

/* Notes something about @line, or about the whole file if that is 0. */
void rd_builder_note (RdBuilder *self, guint line, const char *format, ...) G_GNUC_PRINTF (3, 4);

/* Notes that the tokens from @first to @end were left out, unless they are only a comment.
 * They must last until the finish. */
void rd_builder_skip (RdBuilder *self, const RdToken *first, const RdToken *end);

/* Refuses the file for a cause on @line, which may be 0. Only the first refusal is kept. */
void rd_builder_refuse (RdBuilder *self, guint line, const char *format, ...) G_GNUC_PRINTF (3, 4);

/* Adds a step of a listing, or refuses the file if it has a fault. */
void rd_builder_add (RdBuilder *self, const RdParsedStep *parsed);

/* Adds the steps that stand side by side from @first to @end or a comment, and counts them. */
guint rd_builder_add_all (RdBuilder *self, const RdToken *first, const RdToken *end);

/* Whether the last program has steps but no END yet. */
gboolean rd_builder_is_open (const RdBuilder *self);

/* Adds an END if the last program lacks one. */
void rd_builder_close (RdBuilder *self);

/* Reads each number such as 5,280 as @options or the other numbers say, or refuses the file. Among
 * decimal commas, 5.280 is a whole number too if @points_group. */
void
rd_builder_settle_numbers (RdBuilder *self, const RdReadOptions *options, gboolean points_group);

/* The outcome. A file with nothing but ENDs is refused here, unless it may be empty. */
RdProgramFile *rd_builder_finish (RdBuilder *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RdBuilder, rd_builder_free)

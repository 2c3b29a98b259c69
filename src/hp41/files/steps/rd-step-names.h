/* The names that people and other tools have given to the functions. */
#pragma once

#include "rd-hp41-step.h"
#include "rd-tokens.h"

/* A name, or a number, in capitals and with each symbol in one ASCII form. */
typedef struct
{
  char text[48];
  gsize length;
} RdPlainName;

/* Appends the plain form of @span. Returns FALSE if it has none, or is too long. */
gboolean rd_plain_name_append (RdPlainName *self, RdSpan span);

/* The plain form of a function's own @name, which may be NULL. */
RdPlainName rd_plain_name_of (const char *name);

/* The function that has the plain @name among its spellings, or a step of RD_HP41_OP_NONE. */
RdHp41Step rd_step_name_find (const char *name);

/* Gives each token its step out of @calls, a table by plain name. */
void rd_step_names_mark_calls (RdTokens *tokens, GHashTable *calls);

/* Whether @step calls a function of the CX or the printer whose name is read as that step. */
gboolean rd_step_is_known_by_name (const RdHp41Step *step);

/* Whether the plain @name surely means a function of another module, or of the HP-42S. */
gboolean rd_step_name_is_foreign (const char *name);

/* The modules and machines that have a function of the plain @name, in words, or NULL. */
char *rd_step_name_list_owners (const char *name);

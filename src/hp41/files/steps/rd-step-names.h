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

/* The HP-41CV function that has the plain @name among its spellings, or RD_HP41_OP_NONE. */
RdHp41Op rd_step_name_find (const char *name);

/* Whether the plain @name is a function of a well-known module, or of the HP-42S. */
gboolean rd_step_name_is_foreign (const char *name);

/* For a foreign @name, a sentence that says what has it. It is called @written there. */
char *rd_step_name_explain (const char *name, const char *written);

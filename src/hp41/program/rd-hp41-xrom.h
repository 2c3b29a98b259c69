/* Function tables. A step calls function ff of table mm as XROM mm,ff. The built-in tables are in
 * functions/, where rd-hp41-xrom-table.c lists them, and a module brings its own.
 */

#pragma once

#include "rd-hp41-step.h"

#define RD_HP41_N_XROMS 32
#define RD_HP41_XROM_SIZE 64

/* What the calculator must have for a function to run. */
typedef enum
{
  RD_HP41_NEEDS_CX,
  RD_HP41_NEEDS_PRINTER,
  RD_HP41_NEEDS_PORT, /* a module of the user's */
  RD_HP41_NEEDS_MACHINE_CODE,
  RD_HP41_NEEDS_UNSUPPORTED, /* a function of a built-in table that is not built */
} RdHp41Need;

typedef enum
{
  RD_HP41_XROM_PLAIN,
  RD_HP41_XROM_HEADING,    /* no function, but a title in CAT 2 */
  RD_HP41_XROM_PROGRAM,    /* a keystroke program in the original, so its name is shown as a text */
  RD_HP41_XROM_KEEPS_LIFT, /* neutral to stack lift; its handler must yield */
  RD_HP41_XROM_UNECHOED,   /* NORM does not print its name when it is keyed */
  RD_HP41_XROM_PROMPTS,    /* not programmable: the variant is the RdHp41Op that stands for it */
} RdHp41XromKind;

typedef struct
{
  const char *name;
  RdHp41Handler *handler; /* NULL for one that only loads and lists */
  RdHp41Detail detail;
  RdHp41XromKind kind;
} RdHp41XromFunction;

typedef struct
{
  guint number;
  RdHp41Need needs;
  const RdHp41XromFunction *functions;
  guint n_functions;
  gboolean follows_ports; /* in CAT 2, and in the search for a name */

  /* Goes on with a function that called the user's program, when that returns. Or NULL. */
  RdHp41Outcome (*resume) (RdHp41Machine *self);
} RdHp41XromTable;

/* Returns the built-in tables in the order of CAT 2, and NULL after the last. */
const RdHp41XromTable *rd_hp41_xrom_get_nth (guint index);

/* Return the built-in table and the row that an XROM @step calls, or NULL if there is none. */
const RdHp41XromTable *rd_hp41_xrom_get_table (const RdHp41Step *step);
const RdHp41XromFunction *rd_hp41_xrom_get_function (const RdHp41Step *step);

/* Returns the UTF-8 name of the function that @step calls, or NULL if it is in no table. */
const char *rd_hp41_xrom_get_name (const RdHp41Step *step);

/* Names what a key can be assigned: a label, a function, or “XROM 21,02”. It is NULL for nothing.
 */
char *rd_hp41_xrom_dup_step_name (const RdHp41Step *step);

/* Makes @step the call of the function that is spelt exactly @name, or returns FALSE. */
gboolean rd_hp41_xrom_find (const char *name, RdHp41Step *step);

/* Likewise for the name that is the text of @name. */
gboolean rd_hp41_xrom_find_text (const RdHp41Step *name, RdHp41Step *step);

/* Returns the name under which HP sold XROM @number, or NULL if it is shared or not known. */
const char *rd_hp41_xrom_get_module_name (guint number);

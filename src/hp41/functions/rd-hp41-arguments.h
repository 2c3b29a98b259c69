/* How the tables' functions read their arguments from X and ALPHA, and give their results. */

#pragma once

#include "rd-hp41-machine.h"

/* No count, code or address reaches this. */
#define RD_HP41_COUNT_LIMIT 1000

/* Stands for any RdHp41FileType. */
#define RD_HP41_ANY_FILE (-1)

/* Reads @value as a number, or gives ALPHA DATA. */
RdHp41Outcome rd_hp41_argument_number (RdHp41Value value, RdHp41Number *number);

/* Returns the size of @x as a whole number of 10^-@places, cutting off further digits. */
gint64 rd_hp41_argument_scale (RdHp41Number x, int places);

/* Reads the size of @value likewise. From @limit up it is DATA ERROR. */
RdHp41Outcome rd_hp41_argument_digits (RdHp41Value value, guint limit, int places, guint *digits);

/* Reads the integer part of X likewise. */
RdHp41Outcome rd_hp41_argument_count (const RdHp41Machine *self, guint limit, guint *count);

/* Reads the integer part of X as a size or a place in a list, where 0 is DATA ERROR too. */
RdHp41Outcome rd_hp41_argument_positive (const RdHp41Machine *self, guint *count);

/* Reads X as bbb.eee, which is bbb alone if eee is less. The registers need not exist. */
RdHp41Outcome rd_hp41_argument_range (const RdHp41Machine *self, guint *first, guint *last);

/* Returns as a step's text up to seven characters of ALPHA: those before its first comma, or with
 * @index 1 those after it.
 */
RdHp41Step rd_hp41_argument_name (const RdHp41Machine *self, guint index);

/* Writes @name padded with blanks, as files have theirs. An empty one is NAME ERR. */
RdHp41Outcome rd_hp41_argument_file_name (const RdHp41Step *name, guint8 padded[RD_HP41_MAX_NAME]);

/* Makes the file that ALPHA names the working file. Empty ALPHA is NAME ERR if
 * @needs_name, and otherwise the working file stays.
 */
RdHp41Outcome rd_hp41_argument_select_file (RdHp41Machine *self, gboolean needs_name);

/* Does likewise and returns that file, but changes nothing unless it is of @type. */
RdHp41Outcome rd_hp41_argument_select_typed_file (RdHp41Machine *self,
                                                  gboolean needs_name,
                                                  RdHp41FileType type,
                                                  RdHp41File **file);

/* Finds the working file, which must be of @type. */
RdHp41Outcome rd_hp41_argument_file (const RdHp41Machine *self, int type, RdHp41File **file);

/* Recalls the integer @n. It and the next two always give RD_HP41_DONE. */
RdHp41Outcome rd_hp41_result_recall (RdHp41Machine *self, gint64 n);

/* Replaces X with @value, saving it in L. */
RdHp41Outcome rd_hp41_result_replace_x (RdHp41Machine *self, RdHp41Value value);

/* Likewise replaces X and Y, so that the stack drops. */
RdHp41Outcome rd_hp41_result_replace_xy (RdHp41Machine *self, RdHp41Value value);

/* Returns @outcome, but for TRY AGAIN in a program, which is NO ROOM. */
RdHp41Outcome rd_hp41_result_of_resizing (const RdHp41Code *code, RdHp41Outcome outcome);

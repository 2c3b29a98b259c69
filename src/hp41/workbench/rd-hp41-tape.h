/* The paper that has come out of the printer. With no printer plugged in, it takes down what
 * programs display instead.
 *
 * Signals:
 *   changed ()  A line was added, or the tape was torn off.
 */

#pragma once

#include "rd-hp41-calculator.h"
#include "rd-hp41-printed-line.h"

/* Beyond this many lines, the oldest are dropped. */
#define RD_HP41_TAPE_LENGTH 10000

#define RD_HP41_TAPE_CHARACTERS 24

typedef struct
{
  guint8 dots[RD_HP41_PAPER_COLUMNS];     /* each column, with its top dot in bit 0 */
  gunichar text[RD_HP41_TAPE_CHARACTERS]; /* the nearest that text comes to them */
} RdHp41TapeLine;

#define RD_TYPE_HP41_TAPE (rd_hp41_tape_get_type ())
G_DECLARE_FINAL_TYPE (RdHp41Tape, rd_hp41_tape, RD, HP41_TAPE, GObject)

/* Returns a blank tape that follows @calculator. */
RdHp41Tape *rd_hp41_tape_new (RdHp41Calculator *calculator);

guint rd_hp41_tape_get_n_lines (RdHp41Tape *self);

/* Returns how many lines have been dropped since the tape was last torn off. */
guint64 rd_hp41_tape_get_n_dropped (RdHp41Tape *self);

/* Returns the line at @index, where 0 is the oldest. It is good until the tape next changes. */
const RdHp41TapeLine *rd_hp41_tape_get_line (RdHp41Tape *self, guint index);

/* Returns @count lines from @first on as UTF-8 text. Double width is spaced out; where there are
 * only columns of dots, a single one is "│" and several are "▒".
 */
char *rd_hp41_tape_dup_text (RdHp41Tape *self, guint first, guint count);

/* Leaves the tape blank, and returns a tape of the lines torn off, which follows nothing. */
RdHp41Tape *rd_hp41_tape_tear_off (RdHp41Tape *self);

/* Puts the lines of @piece back, before any that have been added since it was torn off. */
void rd_hp41_tape_put_back (RdHp41Tape *self, RdHp41Tape *piece);

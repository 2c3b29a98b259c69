/* Undo and Redo for a calculator.
 *
 * Every change to program memory is noticed, whoever makes it, and taking one back touches nothing
 * but the programs. The keystrokes of one step are one change, and so is all that a program does in
 * one run.
 *
 * Signals:
 *   changed ()  What can be undone or redone may differ.
 */

#pragma once

#include "rd-hp41-calculator.h"

/* Older changes are forgotten. */
#define RD_HP41_HISTORY_LENGTH 200

/* What a change covers besides the programs, and so what undoing it brings back. */
typedef enum
{
  RD_HP41_SCOPE_PROGRAMS,
  RD_HP41_SCOPE_SIZE,
  RD_HP41_SCOPE_EVERYTHING,
} RdHp41Scope;

#define RD_TYPE_HP41_HISTORY (rd_hp41_history_get_type ())
G_DECLARE_FINAL_TYPE (RdHp41History, rd_hp41_history, RD, HP41_HISTORY, GObject)

/* Returns a history that follows @calculator from now on. */
RdHp41History *rd_hp41_history_new (RdHp41Calculator *calculator);

RdHp41Calculator *rd_hp41_history_get_calculator (RdHp41History *self);

/* What is done between these two is one change, provided that it touches the programs. */
void rd_hp41_history_begin (RdHp41History *self, RdHp41Scope scope);
void rd_hp41_history_end (RdHp41History *self);

gboolean rd_hp41_history_can_undo (RdHp41History *self);
gboolean rd_hp41_history_can_redo (RdHp41History *self);

/* Take back the last change, or make it again, leaving the pointer where the programs differ. SIZE
 * is lowered if need be, but they fail, changing nothing, rather than lose a register in use.
 */
gboolean rd_hp41_history_undo (RdHp41History *self, GError **error);
gboolean rd_hp41_history_redo (RdHp41History *self, GError **error);

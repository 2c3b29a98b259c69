/* Undo and Redo for a whole calculator.
 *
 * Every change is noticed, whoever makes it. The keystrokes of one number or text are one change,
 * and so is a run. The clock, the model, the printer and a conversation are no part of the history.
 *
 * Signals:
 *   changed ()  What can be undone or redone may differ.
 */

#pragma once

#include "rd-hp41-calculator.h"

/* Older changes are forgotten. */
#define RD_HP41_HISTORY_LENGTH 1000

#define RD_TYPE_HP41_HISTORY (rd_hp41_history_get_type ())
G_DECLARE_FINAL_TYPE (RdHp41History, rd_hp41_history, RD, HP41_HISTORY, GObject)

/* Returns a history that follows @calculator from now on. */
RdHp41History *rd_hp41_history_new (RdHp41Calculator *calculator);

RdHp41Calculator *rd_hp41_history_get_calculator (RdHp41History *self);

/* What is done between these two is one change, which the user is to know by @name. */
void rd_hp41_history_begin (RdHp41History *self);
void rd_hp41_history_end (RdHp41History *self, const char *name);

/* Moves the pointer, as rd_hp41_calculator_go_to_step() does. Such moves in a row are one change.
 */
void rd_hp41_history_go_to_step (RdHp41History *self, guint address, gboolean at_top);

gboolean rd_hp41_history_can_undo (RdHp41History *self);
gboolean rd_hp41_history_can_redo (RdHp41History *self);

/* Take back the last change, which may be a run in progress, or make it again. They return its
 * name, which lasts until the next change, or NULL if there was none.
 */
const char *rd_hp41_history_undo (RdHp41History *self);
const char *rd_hp41_history_redo (RdHp41History *self);

/* Runs a calculator in real time: programs in slices between the main loop's other work, and each
 * message, pause and tone for its time. It also sets off the alarms and moves the clock in the
 * display. Nothing else wakes it once the calculator is at rest.
 *
 * Keys go through the runner. Whatever else changes the calculator, such as a paste or a loaded
 * file, interrupts the runner by doing so: the waiting messages and keys are forgotten.
 *
 * Properties:
 *   message-time    How long a message stays, in milliseconds.
 *   original-speed  Whether programs run at about 20 steps a second.
 *
 * Signals:
 *   sampled ()         The frame or the calculator may have changed. While a program runs at full
 *                      speed, this is emitted only as often as is worth drawing.
 *   tone (guint tone)  TONE 0 to 127 should be heard now.
 */

#pragma once

#include "rd-hp41-calculator.h"
#include "rd-hp41-frame.h"

/* A press of @key. If the calculator takes letters by the time it gets there, and has
 * @character, that is typed instead. Either may be absent: RD_HP41_KEY_NONE, or 0. */
typedef struct
{
  RdHp41Key key;
  gunichar character;
} RdHp41Keystroke;

#define RD_TYPE_HP41_RUNNER (rd_hp41_runner_get_type ())
G_DECLARE_FINAL_TYPE (RdHp41Runner, rd_hp41_runner, RD, HP41_RUNNER, GObject)

/* Returns a runner that follows @calculator, whoever acts on it. */
RdHp41Runner *rd_hp41_runner_new (RdHp41Calculator *calculator);

RdHp41Calculator *rd_hp41_runner_get_calculator (RdHp41Runner *self);

/* Has it leave the clock in the display alone, for a calculator that no window shows. */
void rd_hp41_runner_hide (RdHp41Runner *self);

/* Returns what the LCD should show now. */
const RdHp41Frame *rd_hp41_runner_get_frame (RdHp41Runner *self);

/* Tells whether messages or tones are still being played out. */
gboolean rd_hp41_runner_is_behind (RdHp41Runner *self);

/* Skips the waiting messages, and lets a program that is showing messages hurry past its next
 * few, in the hope that it comes to rest. */
void rd_hp41_runner_skip_ahead (RdHp41Runner *self);

/* Tells whether @key would stop a program that is running. */
gboolean rd_hp41_runner_is_stopped_by (RdHp41Runner *self, RdHp41Key key);

/* Gives the calculator @stroke. If a running program is showing a message, the stroke is kept
 * until the program comes to rest, unless it is one that stops it. R/S twice within a second
 * stops one that waits for a key. */
void rd_hp41_runner_press (RdHp41Runner *self, RdHp41Keystroke stroke);

/* Shows @text, and holds back any program and messages, until this is called with NULL or a key is
 * pressed. */
void rd_hp41_runner_set_preview (RdHp41Runner *self, const RdHp41Display *text);

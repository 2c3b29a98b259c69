/* Turns the faceplate's keys and the PC's into strokes for the runner.
 *
 * As on the machine, a function acts when its key comes up. Held down, the key shows the function's
 * name, and held longer it shows NULL and does nothing. Digits and prompts act as they go down.
 */

#pragma once

#include "rd-hp41-faceplate.h"
#include "rd-hp41-runner.h"
#include "rd-zot-plugin.h"

#define RD_TYPE_HP41_KEYPAD (rd_hp41_keypad_get_type ())
G_DECLARE_FINAL_TYPE (RdHp41Keypad, rd_hp41_keypad, RD, HP41_KEYPAD, GObject)

/* Returns a keypad that listens to the keys of @faceplate. @zot sees each key first. */
RdHp41Keypad *
rd_hp41_keypad_new (RdHp41Faceplate *faceplate, RdHp41Runner *runner, RdZotPlugin *zot);

/* Handles a key of the PC going down, and tells whether it had a meaning. */
gboolean rd_hp41_keypad_press (RdHp41Keypad *self, GdkEventKey *event);

/* Handles a key of the PC coming up. NULL is for when its release will not be seen. */
void rd_hp41_keypad_release (RdHp41Keypad *self, const GdkEventKey *event);

/* Tells whether @event is from the key of the PC that is being held down on the calculator. */
gboolean rd_hp41_keypad_is_holding (RdHp41Keypad *self, const GdkEventKey *event);

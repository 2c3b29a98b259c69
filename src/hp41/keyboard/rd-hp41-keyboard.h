/* What a key means in the machine's present modes. */

#pragma once

#include "rd-hp41-machine.h"

/* Acts on @key and brings the display up to date. */
void rd_hp41_keyboard_press (RdHp41Machine *self, RdHp41Key key);

/* Acts as a key that bore @character would, while keys type letters. */
void rd_hp41_keyboard_type (RdHp41Machine *self, guint8 character);

/* Names what @key, which may be RD_HP41_KEY_NONE, has just typed or executed, or returns NULL. */
char *rd_hp41_keyboard_dup_keyed (const RdHp41Machine *self, RdHp41Key key);

/* Adds to @preview what holding @key down shows, or returns FALSE if that is nothing. */
gboolean
rd_hp41_keyboard_preview (const RdHp41Machine *self, RdHp41Key key, RdHp41Display *preview);

/* Tells whether the machine is on, is not busy except in a pause, and has no prompt open. */
gboolean rd_hp41_keyboard_is_ready (const RdHp41Machine *self);

/* What the machine's state looks like on the display. */

#pragma once

#include "rd-hp41-machine.h"

#define RD_HP41_CURSOR '_'

/* Brings the display up to date. It leaves a message, a prompt or typed ALPHA text as it is. */
void rd_hp41_render_refresh (RdHp41Machine *self);

/* Returns the emptied display, whose text will then stay until something removes it. */
RdHp41Display *rd_hp41_render_begin_message (RdHp41Machine *self);

/* Shows ALPHA, ready for more typing. */
void rd_hp41_render_alpha_with_cursor (RdHp41Machine *self);

RdHp41Annunciators rd_hp41_render_annunciators (const RdHp41Machine *self);

/* Returns the step at @address as it is shown, where TONE 89 reads TONE 9. */
RdHp41Step rd_hp41_render_get_shown_step (const RdHp41Machine *self, guint address);

/* Returns the whole of @step as the display spells it, in UTF-8. */
char *rd_hp41_render_dup_step (const RdHp41Machine *self, const RdHp41Step *step);

/* The rest each add one thing to @display. */

void rd_hp41_render_value (const RdHp41Machine *self, RdHp41Value value, RdHp41Display *display);
void rd_hp41_render_alpha (const RdHp41Machine *self, RdHp41Display *display);
void
rd_hp41_render_step (const RdHp41Machine *self, const RdHp41Step *step, RdHp41Display *display);

/* Adds the step at @address, or for the .END. that word and the free registers. */
void rd_hp41_render_stored_step (const RdHp41Machine *self, guint address, RdHp41Display *display);

/* Adds the step at @address with its line number. */
void rd_hp41_render_line (const RdHp41Machine *self, guint address, RdHp41Display *display);

/* The messages and tones that the calculator has given and the user has yet to see or hear.
 *
 * They are played a beat at a time. A tone is one beat, and so is a message that fits the display;
 * a longer one takes a further beat for each cell that it scrolls. A zeroed struct is empty.
 */

#pragma once

#include "rd-hp41-frame.h"

#define RD_HP41_TONE_MILLISECONDS 250

typedef struct
{
  GQueue queue;
} RdHp41OutputQueue;

void rd_hp41_output_queue_clear (RdHp41OutputQueue *self);
gboolean rd_hp41_output_queue_is_empty (const RdHp41OutputQueue *self);

void rd_hp41_output_queue_add_message (RdHp41OutputQueue *self, const RdHp41Display *text);

/* Adds a tone, or the four of RD_HP41_TONE_BEEP. */
void rd_hp41_output_queue_add_tone (RdHp41OutputQueue *self, guint tone);

/* Returns how long the present beat lasts, when a short message stays for @message_time. */
guint rd_hp41_output_queue_get_milliseconds (RdHp41OutputQueue *self, guint message_time);

/* Puts the present beat's text in @frame. Returns FALSE if it has none. */
gboolean rd_hp41_output_queue_show (RdHp41OutputQueue *self, RdHp41Frame *frame);

/* Gives the present beat's tone, once only. Returns FALSE if there is none to give. */
gboolean rd_hp41_output_queue_take_tone (RdHp41OutputQueue *self, guint *tone);

/* Goes on to the next beat, if there is a present one. */
void rd_hp41_output_queue_advance (RdHp41OutputQueue *self);

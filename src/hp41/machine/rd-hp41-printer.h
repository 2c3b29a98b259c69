/* The printer as a device: its buffer, and how it spells values and steps. Each line that it
 * prints is posted as an event. Flags 12 and 13 apply to whatever is added while they are set.
 */

#pragma once

#include "rd-hp41-machine.h"

/* Tells whether a printing function has any effect: in a program that takes flag 21. */
gboolean rd_hp41_printer_is_enabled (const RdHp41Machine *self, gboolean keyed);

/* Tells whether the printer is plugged in with its switch at @mode or beyond. */
static inline gboolean
rd_hp41_printer_is_in_mode (const RdHp41Machine *self, RdHp41PrinterMode mode)
{
  return self->setup.has_printer && self->setup.printer_mode >= mode;
}

/* Adds a character, a column of dots or a gap to the buffer. A full buffer prints a line first. */
void rd_hp41_printer_add (RdHp41Machine *self, RdHp41BufferedKind kind, guint code);

/* Adds each character of @utf8. */
void rd_hp41_printer_add_text (RdHp41Machine *self, const char *utf8);

/* Prints the buffer at @side of the paper, or feeds a line if it is empty. */
void rd_hp41_printer_end_line (RdHp41Machine *self, RdHp41Side side);

/* Prints anything that waits in the buffer, and then a line of formatted UTF-8. */
void rd_hp41_printer_print (RdHp41Machine *self, RdHp41Side side, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

/* Likewise prints a blank line. */
void rd_hp41_printer_feed (RdHp41Machine *self);

/* Prints ALPHA at the left. */
void rd_hp41_printer_print_alpha (RdHp41Machine *self);

/* Prints X, marked with three stars. */
void rd_hp41_printer_print_x (RdHp41Machine *self);

/* Prints the text on the display at the left. */
void rd_hp41_printer_print_display (RdHp41Machine *self);

/* These return what the printer makes of something, in UTF-8. A value is a quoted text, or a
 * number after a blank or a minus. A line is a step after its number, as “ 01♦LBL "A"”.
 */
char *rd_hp41_printer_spell_alpha (const RdHp41Machine *self);
char *rd_hp41_printer_spell_value (const RdHp41Machine *self, RdHp41Value value);
char *rd_hp41_printer_spell_step (const RdHp41Machine *self, const RdHp41Step *step);
char *rd_hp41_printer_spell_stored_step (const RdHp41Machine *self, guint address);
char *rd_hp41_printer_spell_line (const RdHp41Machine *self, guint address);

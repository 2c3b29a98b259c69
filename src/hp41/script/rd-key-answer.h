/* Pressing a line of keys, and writing down what the calculator did. Nothing waits in real time.
 *
 *   p |…|   a printed line
 *   ~ TEXT  a message that went by; the last is left out if it is still showing
 *   < TEXT  the display at rest, or (off) or (running)
 *   ! …     the lit annunciators, if any
 *   : …     X, Y, Z, T and L, if asked for
 */

#pragma once

#include "rd-hp41-calculator.h"

#define RD_KEY_ANSWER_DEFAULT_MAX_STEPS 50000000
#define RD_KEY_ANSWER_MAX_MESSAGES 10000

/* Presses @keys, an array of RdKeystroke, and adds the answer to @output. The calculator is left
 * running once the line has taken @max_steps steps, or more than the most messages. Printed lines
 * and waits for a key count as messages.
 */
void rd_key_answer_write (RdHp41Calculator *calculator,
                          const GArray *keys,
                          guint64 max_steps,
                          gboolean show_stack,
                          GString *output);

/* Adds the line of X, Y, Z, T and L to @output. */
void rd_key_answer_write_stack (RdHp41Calculator *calculator, GString *output);

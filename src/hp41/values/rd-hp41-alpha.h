/* The ALPHA register. Its text stands at the right end, after zero bytes that do not count, and
 * loses characters on the left once it is full.
 */

#pragma once

#include "rd-hp41-value.h"

#define RD_HP41_ALPHA_SIZE 24

typedef union
{
  guint8 bytes[RD_HP41_ALPHA_SIZE];
  guint64 words[RD_HP41_ALPHA_SIZE / sizeof (guint64)];
} RdHp41Alpha;

/* Returns how many characters there are. */
gsize rd_hp41_alpha_get_length (const RdHp41Alpha *self);

/* Returns the first character. */
const guint8 *rd_hp41_alpha_get_text (const RdHp41Alpha *self);

/* Returns the text as the display shows it. */
char *rd_hp41_alpha_to_utf8 (const RdHp41Alpha *self);

/* Returns the first six characters, as ASTO stores them. */
RdHp41Value rd_hp41_alpha_to_value (const RdHp41Alpha *self);

void rd_hp41_alpha_clear (RdHp41Alpha *self);

/* Replace the text with at most RD_HP41_ALPHA_SIZE characters, and add as many. */
void rd_hp41_alpha_set (RdHp41Alpha *self, const guint8 *text, gsize length);
void rd_hp41_alpha_append (RdHp41Alpha *self, const guint8 *text, gsize length);

/* Adds the characters of a @value that is not a number. */
void rd_hp41_alpha_append_value (RdHp41Alpha *self, RdHp41Value value);

/* Removes the last character. */
void rd_hp41_alpha_remove_last (RdHp41Alpha *self);

/* Removes the first six characters. */
void rd_hp41_alpha_shift (RdHp41Alpha *self);

/* Read and write the registers M, N and O (@part 0, 1 and 2): seven bytes each, from the right. */
RdHp41Value rd_hp41_alpha_get_part (const RdHp41Alpha *self, guint part);
void rd_hp41_alpha_set_part (RdHp41Alpha *self, guint part, RdHp41Value value);

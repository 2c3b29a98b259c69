/* Numbers as FIX, SCI and ENG show them. */

#pragma once

#include "rd-hp41-display.h"
#include "rd-hp41-number.h"

/* With an exponent, the display has room for the sign and this many digits before it. */
#define RD_HP41_DIGITS_BEFORE_EXPONENT 8

#define RD_HP41_FORMAT_SIZE 24

/* The values are those of flags 40 and 41 taken together. */
typedef enum
{
  RD_HP41_SCI = 0,
  RD_HP41_ENG = 1,
  RD_HP41_FIX = 2,
} RdHp41Notation;

typedef struct
{
  RdHp41Notation notation;
  int digits;       /* 0 to 9 */
  char point;       /* "." or ","; the other one separates groups */
  gboolean grouped; /* whether thousands are separated */
} RdHp41Format;

/* Adds @x to @display, laid out across all twelve cells. */
void rd_hp41_format_show (const RdHp41Format *self, RdHp41Number x, RdHp41Display *display);

/* Writes @x as ARCL does, with all its digits and a compact exponent, and returns the length. */
gsize
rd_hp41_format_spell (const RdHp41Format *self, RdHp41Number x, char text[RD_HP41_FORMAT_SIZE]);

/* Returns @x as RND leaves it. */
RdHp41Number rd_hp41_format_round (const RdHp41Format *self, RdHp41Number x);

/* Writes @digits, which may hold a ".", with the format's point and separators, and returns @text.
 */
char *rd_hp41_format_punctuate (const RdHp41Format *self,
                                const char *digits,
                                char text[RD_HP41_FORMAT_SIZE]);

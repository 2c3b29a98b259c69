/* A line on the printer's paper, and the printer's 128 characters. */

#pragma once

#include <glib.h>

#define RD_HP41_PAPER_COLUMNS 168
#define RD_HP41_CHARACTER_COLUMNS 7
#define RD_HP41_PAPER_CHARACTERS (RD_HP41_PAPER_COLUMNS / RD_HP41_CHARACTER_COLUMNS)
#define RD_HP41_N_PRINTED_CHARS 128

/* A character, or one column of seven dots. */
typedef struct
{
  guint8 column; /* the first that it covers, from the left */
  guint8 code;   /* the character, or the dots with bit 0 at the top */
  guint8 is_dots;
  guint8 wide; /* each of its columns is printed twice */
} RdHp41PrintedItem;

/* The items are in order, and blanks are not among them. */
typedef struct
{
  guint n_items;
  RdHp41PrintedItem items[RD_HP41_PAPER_COLUMNS];
} RdHp41PrintedLine;

/* Returns what the printer prints for @code, whose top bit it ignores. */
gunichar rd_hp41_printed_char_to_unichar (guint8 code);

/* Returns the code that prints @character, or that of ▒ if there is none. */
guint8 rd_hp41_printed_char_from_unichar (gunichar character);

/* Returns @self in UTF-8. A double-width character is followed by “·”, dots are in hexadecimal as
 * “‹01 7F›”, and the columns of a gap that make no whole blank are counted as “‹+3›”.
 */
char *rd_hp41_printed_line_to_string (const RdHp41PrintedLine *self);

/* What the display shows: a row of cells and the annunciators. */

#pragma once

#include <glib.h>

#define RD_HP41_DISPLAY_WIDTH 12
#define RD_HP41_MAX_CELLS 32

typedef enum
{
  RD_HP41_ANNUNCIATOR_USER = 1 << 0,
  RD_HP41_ANNUNCIATOR_GRAD = 1 << 1, /* never together with RAD */
  RD_HP41_ANNUNCIATOR_RAD = 1 << 2,
  RD_HP41_ANNUNCIATOR_SHIFT = 1 << 3,
  RD_HP41_ANNUNCIATOR_FLAG_0 = 1 << 4,
  RD_HP41_ANNUNCIATOR_FLAG_1 = 1 << 5,
  RD_HP41_ANNUNCIATOR_FLAG_2 = 1 << 6,
  RD_HP41_ANNUNCIATOR_FLAG_3 = 1 << 7,
  RD_HP41_ANNUNCIATOR_FLAG_4 = 1 << 8,
  RD_HP41_ANNUNCIATOR_PRGM = 1 << 9,
  RD_HP41_ANNUNCIATOR_ALPHA = 1 << 10,
} RdHp41Annunciators;

typedef struct
{
  gunichar glyph; /* from rd_hp41_char_to_unichar(), or the goose */
  char mark;      /* the ".", "," or ":" after it, or 0 */
} RdHp41Cell;

/* Text of up to twelve cells stands at the left of the display. Longer text scrolls through it,
 * and comes to rest showing its last twelve.
 */
typedef struct
{
  RdHp41Cell cells[RD_HP41_MAX_CELLS];
  guint n_cells;
} RdHp41Display;

/* Returns the first cell that is in view once @self has come to rest. */
guint rd_hp41_display_get_overflow (const RdHp41Display *self);

/* Adds the cells from @first onwards to @text, in UTF-8. */
void rd_hp41_display_write (const RdHp41Display *self, guint first, GString *text);

/* Returns the cells from @first onwards in UTF-8, without the blanks at either end. */
char *rd_hp41_display_to_string (const RdHp41Display *self, guint first);

/* Adds a character. A point, comma or colon joins the cell before it, if that has no mark yet. */
void rd_hp41_display_append_char (RdHp41Display *self, gunichar character);

/* Adds each character of @utf8. */
void rd_hp41_display_append (RdHp41Display *self, const char *utf8);

/* Adds @length of the calculator's own characters. */
void rd_hp41_display_append_text (RdHp41Display *self, const guint8 *text, gsize length);

/* Adds formatted text. */
void rd_hp41_display_printf (RdHp41Display *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Adds blanks until there are @n_cells cells. */
void rd_hp41_display_pad (RdHp41Display *self, guint n_cells);

/* Removes the first @n_cells cells. */
void rd_hp41_display_drop (RdHp41Display *self, guint n_cells);

/* Returns the names of the lit @annunciators, from left to right with blanks between them. */
char *rd_hp41_annunciators_to_string (RdHp41Annunciators annunciators);

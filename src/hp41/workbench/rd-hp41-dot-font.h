/* The printer's 128 characters, in dots of our own design. */

#pragma once

#include <glib.h>

/* A character's cell. Its first and last columns are blank. */
#define RD_HP41_DOT_COLUMNS 7
#define RD_HP41_DOT_ROWS 7

/* Returns a @column of the character with the printer's @code, with the top dot in bit 0. */
guint8 rd_hp41_dot_font_get_column (guint8 code, guint column);

/* The calculator's characters: most of ASCII, and a few of its own. Text is counted bytes, since
 * any byte, zero included, can be part of it.
 */

#pragma once

#include <glib.h>

#define RD_HP41_CHAR_TEXT_MARK 0x60 /* ᵀ, shown before a text or a name */
#define RD_HP41_CHAR_APPEND 0x7f    /* ⊢, first in a text that adds to ALPHA */

#define RD_HP41_GLYPH_STARBURST 0x2592 /* ▒, shown for a byte that has no glyph */
#define RD_HP41_GLYPH_GOOSE 0x25ba     /* ►, shown while a program runs */

/* Returns what the display shows for @byte: itself for " " to "_" and "a" to "e", but ↑ for "^";
 * one of ‾ ④ ② ③ ① μ ∡ ≠ ᵀ Σ ⊢; or else the starburst.
 */
gunichar rd_hp41_char_to_unichar (guint8 byte);

/* Finds the byte that is shown as @character. Returns FALSE if there is none. */
gboolean rd_hp41_char_from_unichar (gunichar character, guint8 *byte);

/* Returns @text as the display shows it, in UTF-8. */
char *rd_hp41_text_to_utf8 (const guint8 *text, gsize length);

/* Converts @utf8 into at most @size bytes of @text and returns how many they are, or -1 if it is
 * too long or has a character that the calculator lacks.
 */
gssize rd_hp41_text_from_utf8 (const char *utf8, guint8 *text, gsize size);

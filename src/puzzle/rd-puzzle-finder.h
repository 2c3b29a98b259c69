/* Finds a position that has no “puzzle:” before it, as slidysim and its users write one. */
#pragma once

#include <glib.h>

/* Returns what is meant as a position in the UTF-8 @text, be it good or bad, or NULL. @solution is
 * set to where the moves after it begin, or to an empty string. */
char *rd_puzzle_find_position (const char *text, const char **solution);

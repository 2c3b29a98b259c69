/* The map in the user's language. */
#pragma once

#include "rd-zot-map.h"

/* "North", and so on. */
const char *rd_zot_name_direction (RdZotDirection direction);

/* Which square @square is, and what the player knows of it. */
char *rd_zot_describe_square (const RdZotMap *map, int square);

/* Where the player is, and what is known of the four squares around. */
char *rd_zot_describe_surroundings (const RdZotMap *map);

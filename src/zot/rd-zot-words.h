/* The map, the inventory and the prompts in the user's language. */
#pragma once

#include "rd-zot-game.h"

/* "North", and so on. */
const char *rd_zot_name_direction (RdZotDirection direction);

/* Which square @square is, and what the player knows of it. */
char *rd_zot_describe_square (const RdZotMap *map, int square);

/* "3 gems", "1 flare", "2 demons slain", and so on: @count of @thing. */
char *rd_zot_count (RdZotThing thing, int count);

/* Which @amulet it is, and how many charges it has. */
char *rd_zot_describe_amulet (const RdZotInventory *has, int amulet);

/* Which turn it is, and all that the player @has. */
char *rd_zot_describe_inventory (const RdZotInventory *has);

/* All that the player knows of @game on @map: the inventory, the surroundings, and then whatever
 * else is still in the maze. */
char *rd_zot_describe_game (RdZotGame *game, const RdZotMap *map);

/* What @prompt asks, which is nothing once the game is over. */
const char *rd_zot_ask (RdZotPrompt prompt);

/* Why a key or an answer is of no use at @prompt. */
const char *rd_zot_describe_refusal (RdZotPrompt prompt);

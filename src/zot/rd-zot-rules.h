/* The rules of the Orb of Zot: a plain state, and the deeds that change it. */
#pragma once

#include "rd-zot-event.h"
#include "rd-zot-maze.h"

#define RD_ZOT_AMULET_ENERGY 5
#define RD_ZOT_PRICES 10 /* A demon's price is below this, and an offer must be above the price */
/* No purse holds this much, so it stands for every larger offer. */
#define RD_ZOT_MAX_OFFER 9999

typedef enum
{
  RD_ZOT_PLAYING,
  RD_ZOT_HAGGLING, /* A demon waits for its bribe */
  RD_ZOT_WON,
  RD_ZOT_LOST,
} RdZotPhase;

/* All of this follows from the messages, so it may be shown. */
typedef struct
{
  int gems;
  int flares;
  int energy[RD_ZOT_AMULETS + 1]; /* By the amulet's number; there is no amulet 0 */
  gboolean has_staff;
  gboolean has_orb;
  int demons_slain;
  int turns_taken;
} RdZotInventory;

typedef struct
{
  RdZotMaze dealt;
  RdZotMaze maze;
  RdZotPhase phase;
  int position;
  int price; /* Of the demon that waits */
  RdZotInventory inventory;
} RdZotState;

/* Deals a maze and enters its first square. Appends what is shown to @events, of RdZotEvent. */
void rd_zot_state_start (RdZotState *self, RdHp41Number seed, int level, GArray *events);

/* Appends an RD_ZOT_REVEALED for each square to @events, as the end of a game does. */
void rd_zot_state_reveal (const RdZotState *self, GArray *events);

/* What would keep the next demon off: the amulet that it drains, or an RD_ZOT_SHIELD_ value. */
int rd_zot_inventory_get_shield (const RdZotInventory *inventory);

/* Whether a player with @inventory is sure to survive the next demon. */
gboolean rd_zot_inventory_is_protected (const RdZotInventory *inventory);

/* The one amulet in @inventory that can strike a blow, or 0 if there is none or a choice. */
int rd_zot_inventory_get_only_weapon (const RdZotInventory *inventory);

/* Whether the player has what @deed needs: a demon here to fight, the staff, or a flare. */
gboolean rd_zot_state_is_equipped (const RdZotState *self, RdZotEventKind deed);

/* Does @deed with @value, and appends it and what is shown to @events. A deed that the player is
 * not equipped for takes the value 0, and wastes the turn. Returns FALSE, with nothing changed, if
 * the deed does not fit the phase or the value does not fit the deed. */
gboolean rd_zot_state_play (RdZotState *self, RdZotEventKind deed, int value, GArray *events);

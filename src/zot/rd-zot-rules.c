#include "rd-zot-rules.h"

#include <string.h>

#define FIRST_FLARES 7
#define SPARE_FLARES 8
#define MOST_GEMS_ON_A_SQUARE 4
#define FIGHT_OUTCOMES 10
#define WINNING_OUTCOMES 6

static void
tell_in_detail (GArray *events, RdZotEventKind kind, int value, int detail)
{
  const RdZotEvent event = { .kind = kind, .value = value, .detail = detail };

  g_array_append_val (events, event);
}

static void
tell (GArray *events, RdZotEventKind kind, int value)
{
  tell_in_detail (events, kind, value, 0);
}

void
rd_zot_state_reveal (const RdZotState *self, GArray *events)
{
  for (int square = 0; square < RD_ZOT_SQUARES; square++)
    {
      const RdZotEvent event = { RD_ZOT_REVEALED, square, self->dealt.squares[square] };

      g_array_append_val (events, event);
    }
}

static void
end_game (RdZotState *self, RdZotPhase outcome, GArray *events)
{
  self->phase = outcome;
  if (outcome == RD_ZOT_WON)
    {
      tell (events, RD_ZOT_SAID_YOU_WIN, 0);
      tell (events, RD_ZOT_SAID_SCORE, self->inventory.demons_slain);
    }
  else
    tell (events, RD_ZOT_SAID_YOU_LOSE, 0);
  rd_zot_state_reveal (self, events);
}

static void
end_turn (RdZotState *self, GArray *events)
{
  if (self->phase != RD_ZOT_PLAYING || ++self->inventory.turns_taken < self->maze.turns)
    return;
  if (self->inventory.has_orb)
    tell (events, RD_ZOT_SAID_TOO_BAD, 0);
  tell (events, RD_ZOT_SAID_WIZARD, 0);
  end_game (self, RD_ZOT_LOST, events);
}

int
rd_zot_inventory_get_shield (const RdZotInventory *inventory)
{
  if (inventory->has_orb)
    return RD_ZOT_SHIELD_ORB;
  for (int amulet = 1; amulet <= RD_ZOT_AMULETS; amulet++)
    if (inventory->energy[amulet] > 0)
      return amulet;
  return RD_ZOT_SHIELD_NONE;
}

gboolean
rd_zot_inventory_is_protected (const RdZotInventory *inventory)
{
  return rd_zot_inventory_get_shield (inventory) != RD_ZOT_SHIELD_NONE ||
         inventory->gems >= RD_ZOT_PRICES;
}

int
rd_zot_inventory_get_only_weapon (const RdZotInventory *inventory)
{
  int weapon = 0;
  int count = 0;

  for (int amulet = 1; amulet <= RD_ZOT_AMULETS; amulet++)
    if (inventory->energy[amulet] > 1)
      {
        weapon = amulet;
        count++;
      }
  return count == 1 ? weapon : 0;
}

static void
meet_demon (RdZotState *self, GArray *events)
{
  const int shield = rd_zot_inventory_get_shield (&self->inventory);

  tell_in_detail (events, RD_ZOT_SAID_DEMON, 0, shield);
  if (shield == RD_ZOT_SHIELD_NONE)
    {
      self->price = rd_zot_maze_draw (&self->maze, RD_ZOT_PRICES);
      self->phase = RD_ZOT_HAGGLING;
    }
  else if (shield != RD_ZOT_SHIELD_ORB)
    self->inventory.energy[shield]--;
}

static void
search_square (RdZotState *self, GArray *events)
{
  RdZotSquare *square = &self->maze.squares[self->position];
  RdZotInventory *inventory = &self->inventory;
  const int gems = inventory->gems;

  switch (square->thing)
    {
    case RD_ZOT_DEMON:
      meet_demon (self, events);
      return;
    case RD_ZOT_GEMS:
      inventory->gems += 1 + rd_zot_maze_draw (&self->maze, MOST_GEMS_ON_A_SQUARE);
      tell_in_detail (events, RD_ZOT_SAID_GEMS, inventory->gems, inventory->gems - gems);
      break;
    case RD_ZOT_AMULET:
      inventory->energy[square->number] = RD_ZOT_AMULET_ENERGY;
      tell (events, RD_ZOT_SAID_AMULET, square->number);
      break;
    case RD_ZOT_STAFF:
      inventory->has_staff = TRUE;
      tell (events, RD_ZOT_SAID_STAFF, 0);
      break;
    case RD_ZOT_FLARES:
      inventory->flares += SPARE_FLARES;
      tell (events, RD_ZOT_SAID_FLARES, 0);
      break;
    case RD_ZOT_ORB:
      inventory->has_orb = TRUE;
      tell (events, RD_ZOT_SAID_ORB, 0);
      break;
    default:
      tell (events, RD_ZOT_SAID_TRACKS, 0);
    }
  *square = (RdZotSquare){ RD_ZOT_TRACKS };
}

static void
enter (RdZotState *self, int square, int direction, GArray *events)
{
  const RdZotTrip trip = rd_zot_maze_travel (&self->maze, square, direction);

  for (int i = 0; i < trip.length; i++)
    tell (events, RD_ZOT_SAID_POS, trip.squares[i]);
  if (trip.loops)
    {
      tell (events, RD_ZOT_SAID_WARP_LOOP, 0);
      tell (events, RD_ZOT_SAID_POS, self->position);
      return;
    }
  self->position = trip.squares[trip.length - 1];
  search_square (self, events);
}

static void
fight (RdZotState *self, int amulet, GArray *events)
{
  int *energy = &self->inventory.energy[amulet];
  const RdZotDumb fault = *energy > 0 ? RD_ZOT_DUMB_LAST_CHARGE : RD_ZOT_DUMB_NO_AMULET;

  *energy = MAX (*energy - 1, 0);
  if (*energy == 0)
    tell_in_detail (events, RD_ZOT_SAID_DUMB, 0, (int) fault);
  else if (rd_zot_maze_draw (&self->maze, FIGHT_OUTCOMES) >= WINNING_OUTCOMES)
    tell (events, RD_ZOT_SAID_LIVED, 0);
  else
    {
      self->inventory.demons_slain++;
      self->maze.squares[self->position].thing = RD_ZOT_TRACKS;
      tell (events, RD_ZOT_SAID_GOT_HIM, 0);
    }
}

static void
teleport (RdZotState *self, int square, GArray *events)
{
  self->inventory.gems = 0;
  memset (self->inventory.energy, 0, sizeof self->inventory.energy);
  enter (self, square, RD_ZOT_NO_DIRECTION, events);
}

static void
throw_flare (RdZotState *self, RdZotDirection direction, GArray *events)
{
  RdZotThing sight = self->maze.squares[rd_zot_neighbour (self->position, direction)].thing;

  if (sight == RD_ZOT_ORB)
    sight = RD_ZOT_WARP;
  else if (sight == RD_ZOT_STAFF)
    sight = RD_ZOT_DEMON;
  self->inventory.flares--;
  tell (events, RD_ZOT_SAID_YOU_SEE, 0);
  tell (events, RD_ZOT_SAID_SIGHT, (int) sight);
}

static void
bribe (RdZotState *self, int offer, GArray *events)
{
  if (offer <= self->price || offer > self->inventory.gems)
    {
      tell (events, offer <= self->price ? RD_ZOT_SAID_NOT_ENOUGH : RD_ZOT_SAID_TACKY, 0);
      end_game (self, RD_ZOT_LOST, events);
      return;
    }
  self->inventory.gems -= offer;
  self->phase = RD_ZOT_PLAYING;
}

static gboolean
is_allowed (const RdZotState *self, RdZotEventKind deed, int value)
{
  if (self->phase == RD_ZOT_HAGGLING && deed == RD_ZOT_DID_BRIBE)
    return value >= 0 && value <= RD_ZOT_MAX_OFFER;
  if (self->phase != RD_ZOT_PLAYING && (self->phase != RD_ZOT_HAGGLING || deed != RD_ZOT_DID_QUIT))
    return FALSE;
  if (deed == RD_ZOT_DID_QUIT || !rd_zot_state_is_equipped (self, deed))
    return value == 0;
  if (deed == RD_ZOT_DID_FIGHT)
    return value >= 0 && value <= RD_ZOT_AMULETS;
  if (deed == RD_ZOT_DID_TELEPORT)
    return value >= 0 && value < RD_ZOT_SQUARES;
  return (deed == RD_ZOT_DID_MOVE || deed == RD_ZOT_DID_FLARE) && rd_zot_is_direction (value);
}

void
rd_zot_state_start (RdZotState *self, RdHp41Number seed, int level, GArray *events)
{
  *self = (RdZotState){ .phase = RD_ZOT_PLAYING, .inventory.flares = FIRST_FLARES };
  rd_zot_maze_deal (&self->dealt, seed, level);
  self->maze = self->dealt;
  enter (self, self->maze.start, RD_ZOT_NO_DIRECTION, events);
  end_turn (self, events);
}

gboolean
rd_zot_state_is_equipped (const RdZotState *self, RdZotEventKind deed)
{
  switch (deed)
    {
    case RD_ZOT_DID_FIGHT:
      return self->maze.squares[self->position].thing == RD_ZOT_DEMON;
    case RD_ZOT_DID_TELEPORT:
      return self->inventory.has_staff;
    case RD_ZOT_DID_FLARE:
      return self->inventory.flares > 0;
    default:
      return TRUE;
    }
}

gboolean
rd_zot_state_play (RdZotState *self, RdZotEventKind deed, int value, GArray *events)
{
  if (!is_allowed (self, deed, value))
    return FALSE;

  tell (events, deed, value);
  if (!rd_zot_state_is_equipped (self, deed))
    tell (events, RD_ZOT_SAID_DUMB, 0);
  else if (deed == RD_ZOT_DID_MOVE)
    enter (self, rd_zot_neighbour (self->position, value), value, events);
  else if (deed == RD_ZOT_DID_FIGHT)
    fight (self, value, events);
  else if (deed == RD_ZOT_DID_TELEPORT)
    teleport (self, value, events);
  else if (deed == RD_ZOT_DID_FLARE)
    throw_flare (self, value, events);
  else if (deed == RD_ZOT_DID_BRIBE)
    bribe (self, value, events);
  else
    end_game (self, self->inventory.has_orb ? RD_ZOT_WON : RD_ZOT_LOST, events);
  end_turn (self, events);
  return TRUE;
}

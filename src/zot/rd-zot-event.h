/* A game as the player lived it: what they did, and what the display told them.
 *
 * An event holds nothing that the player was not shown, so whatever is made from events alone, such
 * as the map and the log, cannot give the maze away.
 */
#pragma once

#include "rd-zot-square.h"

typedef enum
{
  /* Deeds */
  RD_ZOT_DID_MOVE,     /* The value is the direction */
  RD_ZOT_DID_FIGHT,    /* … the amulet, or 0 for no such amulet */
  RD_ZOT_DID_TELEPORT, /* … the square */
  RD_ZOT_DID_QUIT,
  RD_ZOT_DID_FLARE, /* … the direction */
  RD_ZOT_DID_BRIBE, /* … the offer */

  /* Messages */
  RD_ZOT_SAID_POS,    /* … the square */
  RD_ZOT_SAID_GEMS,   /* … the total */
  RD_ZOT_SAID_AMULET, /* … its number */
  RD_ZOT_SAID_STAFF,
  RD_ZOT_SAID_FLARES,
  RD_ZOT_SAID_ORB,
  RD_ZOT_SAID_TRACKS,
  RD_ZOT_SAID_DEMON,
  RD_ZOT_SAID_WARP_LOOP,
  RD_ZOT_SAID_YOU_SEE,
  RD_ZOT_SAID_SIGHT, /* … the RdZotThing that the flare seemed to show */
  RD_ZOT_SAID_DUMB,
  RD_ZOT_SAID_GOT_HIM,
  RD_ZOT_SAID_LIVED,
  RD_ZOT_SAID_NOT_ENOUGH,
  RD_ZOT_SAID_TACKY,
  RD_ZOT_SAID_TOO_BAD,
  RD_ZOT_SAID_WIZARD,
  RD_ZOT_SAID_YOU_WIN,

  /* The last word, which stays on the display */
  RD_ZOT_SAID_SCORE, /* … the demons slain */
  RD_ZOT_SAID_YOU_LOSE,

  /* After the last word, one for each square; the value is the square */
  RD_ZOT_REVEALED,
} RdZotEventKind;

/* Why a deed was DUMB. */
typedef enum
{
  RD_ZOT_DUMB_UNEQUIPPED, /* There is no demon to fight, no staff, or no flare */
  RD_ZOT_DUMB_NO_AMULET,
  RD_ZOT_DUMB_LAST_CHARGE,
} RdZotDumb;

/* What kept a demon off, unless it was an amulet, whose number then stands for it. */
#define RD_ZOT_SHIELD_NONE 0
#define RD_ZOT_SHIELD_ORB (-1)

typedef struct
{
  RdZotEventKind kind;
  int value;
  RdZotSquare dealt; /* For RD_ZOT_REVEALED: what the square held at the start */
  int detail; /* What a player can work out: the gems just found, the shield, or an RdZotDumb */
} RdZotEvent;

/* Whether @event is something that the player did. */
gboolean rd_zot_event_is_deed (const RdZotEvent *event);

/* Whether @event is the message that ends a game. */
gboolean rd_zot_event_is_last_word (const RdZotEvent *event);

/* The deed @event as a game code has it: "A8", "C31", "$10" or "D". */
char *rd_zot_event_format_deed (const RdZotEvent *event);

/* Reads such a @text, in either letter case. Returns FALSE if it is none. */
gboolean rd_zot_event_parse_deed (const char *text, RdZotEvent *deed);

/* The text that the display shows for @event, or NULL if it is no message. */
char *rd_zot_event_format (const RdZotEvent *event);

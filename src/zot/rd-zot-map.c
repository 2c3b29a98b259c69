#include "rd-zot-map.h"

/* What must be remembered between the messages of a turn. */
typedef struct
{
  RdZotEvent deed;
  gboolean travelling; /* The last message was POS, so another one means a warp or the Orb */
  gboolean bounced;    /* The last message was WARP LOOP */
} Turn;

/* The player was passed on from @from to @to. Only a warp leads anywhere but straight ahead, and
 * only the Orb leads to two places. */
static void
note_passage (RdZotMap *self, const Turn *turn, int from, int to)
{
  RdZotMark *mark = &self->marks[from];
  const gboolean straight =
      turn->deed.kind == RD_ZOT_DID_MOVE && to == rd_zot_neighbour (from, turn->deed.value);

  self->latest_warp = from;
  if (mark->thing == RD_ZOT_ORB)
    return;
  if (mark->number != RD_ZOT_NOWHERE && mark->number != to)
    *mark = (RdZotMark){ RD_ZOT_ORB, RD_ZOT_NOWHERE };
  else
    {
      const gboolean was_sure = mark->thing == RD_ZOT_WARP && !mark->unsure;

      *mark = (RdZotMark){ RD_ZOT_WARP, to, .unsure = straight && !was_sure };
    }
  mark->entered = TRUE;
}

static void
note_position (RdZotMap *self, const Turn *turn, int square)
{
  if (turn->travelling)
    note_passage (self, turn, self->player, square);
  else if (!turn->bounced)
    {
      self->trail_length = 0;
      if (self->player != RD_ZOT_NOWHERE)
        self->trail[self->trail_length++] = self->player;
    }
  if (!turn->bounced)
    self->trail[self->trail_length++] = square;
  self->player = square;
  self->marks[square].entered = TRUE;
}

/* Where the last square of a loop leads is not shown. */
static void
note_loop (RdZotMap *self, const Turn *turn)
{
  RdZotMark *mark = &self->marks[self->player];

  if (mark->thing == RD_ZOT_UNKNOWN)
    {
      mark->thing = RD_ZOT_WARP;
      mark->unsure = turn->deed.kind == RD_ZOT_DID_MOVE;
    }
}

static void
note_find (RdZotMap *self, RdZotThing thing, int number)
{
  self->marks[self->player] =
      (RdZotMark){ thing, number, .entered = TRUE, .cleared = thing != RD_ZOT_DEMON };
}

static void
note_sight (RdZotMap *self, const Turn *turn, RdZotThing sight)
{
  RdZotMark *mark = &self->marks[rd_zot_neighbour (self->player, turn->deed.value)];

  if (mark->thing == RD_ZOT_UNKNOWN)
    {
      mark->thing = sight;
      mark->unsure = sight == RD_ZOT_WARP || sight == RD_ZOT_DEMON;
    }
}

static void
note_truth (RdZotMap *self, int square, RdZotSquare dealt)
{
  RdZotMark *mark = &self->marks[square];
  const gboolean numbered = dealt.thing == RD_ZOT_WARP || dealt.thing == RD_ZOT_AMULET;

  mark->thing = dealt.thing;
  mark->number = numbered ? dealt.number : RD_ZOT_NOWHERE;
  mark->unsure = FALSE;
  self->revealed = TRUE;
}

/* There is one staff and one Orb, so once either is known its doubles are what they seem. */
static void
settle_doubts (RdZotMap *self)
{
  const gboolean knows_orb = rd_zot_map_find (self, RD_ZOT_ORB) != RD_ZOT_NOWHERE;
  const gboolean knows_staff = rd_zot_map_find (self, RD_ZOT_STAFF) != RD_ZOT_NOWHERE;

  for (int square = 0; square < RD_ZOT_SQUARES; square++)
    if (self->marks[square].thing == RD_ZOT_WARP ? knows_orb : knows_staff)
      self->marks[square].unsure = FALSE;
}

static void
note (RdZotMap *self, const Turn *turn, const RdZotEvent *event)
{
  switch (event->kind)
    {
    case RD_ZOT_SAID_POS:
      note_position (self, turn, event->value);
      break;
    case RD_ZOT_SAID_WARP_LOOP:
      note_loop (self, turn);
      break;
    case RD_ZOT_SAID_GEMS:
      note_find (self, RD_ZOT_GEMS, RD_ZOT_NOWHERE);
      break;
    case RD_ZOT_SAID_AMULET:
      note_find (self, RD_ZOT_AMULET, event->value);
      break;
    case RD_ZOT_SAID_STAFF:
      note_find (self, RD_ZOT_STAFF, RD_ZOT_NOWHERE);
      break;
    case RD_ZOT_SAID_FLARES:
      note_find (self, RD_ZOT_FLARES, RD_ZOT_NOWHERE);
      break;
    case RD_ZOT_SAID_ORB:
      note_find (self, RD_ZOT_ORB, RD_ZOT_NOWHERE);
      break;
    case RD_ZOT_SAID_DEMON:
      note_find (self, RD_ZOT_DEMON, RD_ZOT_NOWHERE);
      break;
    case RD_ZOT_SAID_GOT_HIM:
      self->marks[self->player].cleared = TRUE;
      break;
    case RD_ZOT_SAID_SIGHT:
      note_sight (self, turn, event->value);
      break;
    case RD_ZOT_REVEALED:
      note_truth (self, event->value, event->dealt);
      break;
    default:
      break;
    }
}

void
rd_zot_map_read (RdZotMap *self, const RdZotEvent *events, gsize n_events)
{
  /* The player arrives in the maze as if by teleport. */
  Turn turn = { .deed.kind = RD_ZOT_DID_TELEPORT };

  *self = (RdZotMap){ .player = RD_ZOT_NOWHERE, .latest_warp = RD_ZOT_NOWHERE };
  for (int square = 0; square < RD_ZOT_SQUARES; square++)
    self->marks[square].number = RD_ZOT_NOWHERE;

  for (gsize i = 0; i < n_events; i++)
    {
      if (rd_zot_event_is_deed (&events[i]))
        turn.deed = events[i];
      note (self, &turn, &events[i]);
      turn.travelling = events[i].kind == RD_ZOT_SAID_POS;
      turn.bounced = events[i].kind == RD_ZOT_SAID_WARP_LOOP;
    }
  settle_doubts (self);
}

int
rd_zot_map_direction_to (const RdZotMap *self, int square)
{
  if (self->player != RD_ZOT_NOWHERE)
    for (int direction = RD_ZOT_SOUTH; direction <= RD_ZOT_NORTH; direction += 2)
      if (rd_zot_neighbour (self->player, direction) == square)
        return direction;
  return 0;
}

int
rd_zot_map_find (const RdZotMap *self, RdZotThing thing)
{
  for (int square = 0; square < RD_ZOT_SQUARES; square++)
    if (self->marks[square].thing == thing)
      return square;
  return RD_ZOT_NOWHERE;
}

gboolean
rd_zot_mark_is_likely_orb (const RdZotMark *mark)
{
  return mark->thing == RD_ZOT_WARP && mark->unsure && mark->number != RD_ZOT_NOWHERE;
}

int
rd_zot_map_locate_orb (const RdZotMap *self)
{
  for (int square = 0; square < RD_ZOT_SQUARES; square++)
    if (self->marks[square].thing == RD_ZOT_ORB || rd_zot_mark_is_likely_orb (&self->marks[square]))
      return square;
  return RD_ZOT_NOWHERE;
}

gboolean
rd_zot_map_has_demon_here (const RdZotMap *self)
{
  return self->player != RD_ZOT_NOWHERE && self->marks[self->player].thing == RD_ZOT_DEMON &&
         !self->marks[self->player].cleared;
}

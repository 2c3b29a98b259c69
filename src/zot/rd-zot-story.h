/* A game's turns in plain words, as the log shows them and a screen reader speaks them. */
#pragma once

#include "rd-zot-event.h"

/* A deed and its messages. The first turn has no deed, and begins with its POS. */
typedef struct
{
  const RdZotEvent *first;
  const RdZotEvent *end;
} RdZotTurn;

/* Who the player is and what the goal is, before any turn. */
const char *rd_zot_tell_premise (void);

/* The turn that the event at @index of a game's @n_events belongs to. */
RdZotTurn rd_zot_find_turn (const RdZotEvent *events, gsize n_events, gsize index);

/* What the player did, such as "Flare north". */
char *rd_zot_turn_name_deed (const RdZotTurn *self);

/* What its @event means, to stand after the display's message, or NULL if that says so itself. */
char *rd_zot_turn_explain (const RdZotTurn *self, const RdZotEvent *event);

/* The whole turn as one sentence, with plain words in place of the display's. */
char *rd_zot_turn_tell (const RdZotTurn *self);

/* What to press next, for a player who has only the window to go on. */
#pragma once

#include "rd-zot-controls.h"

typedef struct
{
  char *headline;
  char *detail;
} RdZotHint;

/* The hint for the game as it stands. It rests only on what the player has been shown. @rank is
 * the place in Best Games of a game that is over, from 0, or -1. */
RdZotHint rd_zot_get_hint (RdZotControls *controls, int rank);

void rd_zot_hint_clear (RdZotHint *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (RdZotHint, rd_zot_hint_clear)

/* The par and the review of a game of Daleks.  A better line clears, with no teleport, a level on
 * which the player teleported, and leaves the game as late as it can. */
#pragma once

#include "rd-reviewer.h"

extern const RdReviewer rd_daleks_reviewer;

/* The par and the review of a maze. A better line wins a game that was lost, or slays more demons
 * in one that was won. */
#pragma once

#include "rd-reviewer.h"

extern const RdReviewer rd_zot_reviewer;

/* The states that a very long game of Daleks has passed through, one for every few thousand moves.
 * To resume or undo, only the moves after the last of them are played again. */
#pragma once

#include "rd-daleks-state.h"
#include "rd-fields.h"

#define RD_DALEKS_MILESTONE_MOVES 8192

/* Writes a group for each RdDaleksState in @milestones. None of them is dead. */
void rd_daleks_milestones_save (const GArray *milestones, RdFields *fields);

/* Appends those in @fields to @milestones, with the number and the randomness of @game. */
void rd_daleks_milestones_load (GArray *milestones, RdFields *fields, const RdDaleksState *game);

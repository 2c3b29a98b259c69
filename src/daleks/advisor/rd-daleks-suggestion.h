/* The advisor's reasons in words, for suggestions and reviews alike. */
#pragma once

#include "rd-daleks-plan.h"
#include "rd-daleks-state.h"

/* Why rd_daleks_advise() has just given @move in @state, leaving @plan. */
char *
rd_daleks_explain_advice (const RdDaleksState *state, const RdDaleksPlan *plan, RdDaleksMove move);

/* Says that the @n_moves that begin with @first clear the level of @state. */
char *rd_daleks_explain_clearing (const RdDaleksState *state, RdDaleksMove first, int n_moves);

/* The chance of surviving a teleport from @board, in whole percent and rounded down. */
int rd_daleks_get_teleport_percent (const RdDaleksBoard *board);

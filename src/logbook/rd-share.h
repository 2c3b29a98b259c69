/* Results in words: beside their par, and as a few lines for a chat that spoil nothing. */
#pragma once

#include "rd-logbook.h"

/* Negative, zero or positive as @mine is worse than, as good as or better than @other. */
int rd_share_compare (const RdGameKind *kind, RdResult mine, RdResult other);

/* “Par: 299 points”, and whether @result has matched or beaten it. The par need not be known. */
char *rd_share_describe_par (const RdGameKind *kind, RdResult result, RdPar par);

/* The game, its day, the result beside the par, and a code without moves. */
char *rd_share_entry (const RdEntry *entry);

/* The same for all the games of @day, with the streak if that is today. */
char *rd_share_day (RdLogbook *logbook, int day);

/* A beam search through the rest of a level, against Daleks that take their direct steps. */
#pragma once

#include "rd-daleks-board.h"

#define RD_DALEKS_MAX_PLAN 64

/* A wider search finds next to nothing more, because most lines soon run out of legal steps. */
#define RD_DALEKS_WIDE 500
#define RD_DALEKS_NARROW 8

/* For rd_daleks_guess_teleport(); found by trial. */
#define RD_DALEKS_DIRECT_RISK 0.001
#define RD_DALEKS_SWERVING_RISK 0.01

/* Steps, and perhaps the screwdriver, that lead to @end. */
typedef struct
{
  int length;
  guint8 moves[RD_DALEKS_MAX_PLAN]; /* RdDaleksMove */
  int points;                       /* with those that the new heaps will earn */
  RdDaleksBoard end;
} RdDaleksLine;

/* Which positions the beam keeps, when it cannot keep them all. */
typedef enum
{
  RD_DALEKS_AIM_ESCAPE, /* those with the fewest Daleks; the first way to clear the level will do */
  RD_DALEKS_AIM_POINTS, /* those that have wasted the fewest Daleks on old heaps */
} RdDaleksAim;

typedef struct _RdDaleksBeam RdDaleksBeam;

/* Returns room for searches up to RD_DALEKS_WIDE.  Once they have looked at @budget
 * positions in all, they go on with a very narrow beam. */
RdDaleksBeam *rd_daleks_beam_new (int budget);

void rd_daleks_beam_free (RdDaleksBeam *self);

/* Searches from @start, and tells whether it found a way to clear the level without teleporting. */
gboolean
rd_daleks_beam_search (RdDaleksBeam *self, const RdDaleksBoard *start, RdDaleksAim aim, int width);

/* Searches for any way to clear the level: narrowly and, if that fails, widely. */
gboolean rd_daleks_beam_escape (RdDaleksBeam *self, const RdDaleksBoard *start);

/* After a search that succeeded, returns its best line, which lasts until the next search. */
const RdDaleksLine *rd_daleks_beam_get_win (const RdDaleksBeam *self);

/* After a search to escape that failed, gives up to @max lines, best first, whose ends are the
 * most promising places to teleport from, and returns how many.  There is always one. */
int rd_daleks_beam_get_exits (const RdDaleksBeam *self, RdDaleksLine *lines, int max);

/* Tells whether the budget is used up. */
gboolean rd_daleks_beam_is_spent (const RdDaleksBeam *self);

/* Returns a quick guess at the chance of finishing the level by teleporting from @board.  Each
 * Dalek that is left adds @risk, or half of that while there is a screwdriver. */
double rd_daleks_guess_teleport (const RdDaleksBoard *board, double risk);

/* Returns a guess at the points that @line leads to, if the player lives to finish the level. */
double rd_daleks_guess_stake (const RdDaleksLine *line);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RdDaleksBeam, rd_daleks_beam_free)

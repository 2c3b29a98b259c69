/* What the logbook's tests share: a clock, a scratch folder, and games to enter. */
#pragma once

#include "rd-attempt.h"
#include "rd-code.h"
#include "rd-random.h"

#define RD_TEST_ZOT (&rd_zot_kind)
#define RD_TEST_DALEKS (&rd_daleks_kind)
#define RD_TEST_PUZZLE (&rd_puzzle_kind)

/* The worked example, which six clicks solve. */
#define RD_TEST_SOLVE "puzzle:1 0 3/4 2 8/7 6 5:U2LDRUL"

/* A clock that stands still until it is set, to a local time or some seconds later. */
gint64 rd_test_clock (void);
void rd_test_set_clock (int day, int hour, int minute);
void rd_test_pass_seconds (int seconds);

/* Runs @test, a GTestFunc, with a scratch folder. Give it to g_test_add_data_func(). */
void rd_test_in_folder (gconstpointer test);

/* That folder, its writer and its database. */
RdWriter *rd_test_get_writer (void);
const char *rd_test_get_folder (void);
char *rd_test_get_database (void);

/* A logbook in that folder, on that clock. */
RdLogbook *rd_test_open_logbook (void);

/* A new attempt at @kind, which is kept in no file. */
RdAttempt *rd_test_attempt (RdLogbook *logbook, const RdGameKind *kind);

/* Plays the code @text as a ranked game, sets it aside if it is unfinished, and returns its id. In
 * the Puzzle, @pace milliseconds pass between clicks. */
gint64 rd_test_play (RdLogbook *logbook, const char *text, int pace);

/* Makes some move that the rules allow. Returns FALSE if the game is over. */
gboolean rd_test_move_at_random (RdGame *game, RdRandom *random);

/* The newest entry of @kind, and how many there are. */
const RdEntry *rd_test_get_last (RdLogbook *logbook, const RdGameKind *kind);
guint rd_test_count (RdLogbook *logbook, const RdGameKind *kind);

/* Adds @count made-up entries of @kind to the database in @folder, of a player who improves over
 * @days that end at the clock. Their codes are of a likely length, but don't fit their figures. */
void rd_test_make_up_games (const char *folder, const RdGameKind *kind, guint count, int days);

/* Positions and players for the Daleks tests. */
#pragma once

#include "rd-daleks-game.h"
#include "rd-test.h"

/* A deterministic level 0 whose top left corner holds @picture: rows of the command line's marks,
 * parted by slashes, such as "D.*.@/..D". */
RdDaleksState rd_daleks_test_pose (const char *picture);

/* Asserts that @state has the player, Daleks and heaps of @picture, and nothing else. */
void rd_daleks_test_assert_pose (const RdDaleksState *state, const char *picture);

/* Asserts that the two are the same in everything, the generator included. */
void rd_daleks_test_assert_same (const RdDaleksState *a, const RdDaleksState *b);

/* A legal move at random, which is a teleport only if nothing else is legal. */
RdDaleksMove rd_daleks_test_wander (const RdDaleksState *state, RdRandom *random);

/* Plays the moves written in @letters, and asserts that each is legal. */
void rd_daleks_test_play (RdDaleksGame *game, const char *letters);

/* Wanders, the same way for the same game, until the next teleport would be fatal. */
void rd_daleks_test_play_until_doomed (RdDaleksGame *game);

/* The letters of @count steps and teleports with which a player who foresees every landing stays
 * alive in the deterministic game @number. */
char *rd_daleks_test_dawdle (guint32 number, int count);

/* The step that wrecks most Daleks at once, and then keeps farthest from the rest. */
RdDaleksMove rd_daleks_test_choose_greedily (const RdDaleksBoard *board);

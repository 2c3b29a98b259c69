/* The real retrodesk under the real Orca: keys go in, and only speech comes out.
 *
 * The transcript is in the test's log.  A pattern is a regular expression, and what a function
 * returns lasts until the next call.
 */
#pragma once

#include "rd-test-program.h"

/* Takes the place of g_test_init(), and starts Orca. */
void rd_orca_init (int *argc, char ***argv);

/* Starts retrodesk afresh with @arguments, and listens until Orca has said @pattern. */
void rd_orca_open (const char *arguments, const char *pattern);

/* Ends retrodesk, and deletes what it has saved. */
void rd_orca_close (void);

/* Presses blank-separated @keys, as rd_test_tap() writes them.  Fails if the action before has sent
 * more than a few dozen accessibility events. */
void rd_orca_press (const char *keys);

/* Returns the very next utterance, which must match @pattern.  So whatever is said twice, or
 * without need, fails the next call. */
const char *rd_orca_hear (const char *pattern);

/* Presses @keys, and returns what rd_orca_hear() does. They may send fewer events than those that
 * open a menu, a dialog or a page. */
const char *rd_orca_ask (const char *keys, const char *pattern);

/* Returns the first utterance that matches @pattern, and passes over those before it. */
const char *rd_orca_wait_for (const char *pattern);

/* The text of the first group of @pattern in @speech, or NULL if it does not match. */
char *rd_orca_pick (const char *speech, const char *pattern);

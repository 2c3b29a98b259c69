/* A Daleks window under test. */
#pragma once

#include "rd-daleks-scores.h"
#include "rd-daleks-test.h"
#include "rd-daleks-view.h"
#include "rd-daleks-window.h"
#include "rd-test-ui.h"

typedef struct
{
  RdWindow *window;
  RdDaleksView *view;
  RdDaleksGame *game;
  const RdDaleksState *state;
  RdScoreTable *scores;
  GSettings *settings;

  int turns;   /* that the game has taken */
  int presses; /* of keys, repeats included */
  char announced[1024];
} RdDaleksDesk;

typedef void (*RdDaleksDeskTest) (RdDaleksDesk *desk);

/* Opens the window, as it was left. */
void rd_daleks_desk_open (RdDaleksDesk *desk);

/* Adds a test that is given a fresh window with the ranked game 2000. */
void rd_daleks_desk_add_test (const char *path, RdDaleksDeskTest test);

/* Starts a ranked game, and plays it until it has points and the next teleport is fatal. */
void rd_daleks_desk_doom (RdDaleksDesk *desk);

/* Waits until the board has caught up with the game, and takes moves. */
void rd_daleks_desk_rest (RdDaleksDesk *desk);

/* Waits for the dialog with @title, which may be about to take the place of another. */
GtkWindow *rd_daleks_desk_wait_for (RdDaleksDesk *desk, const char *title);

/* Clicks the square that is @across to the right of the player and @down below. */
void rd_daleks_desk_click (RdDaleksDesk *desk, int across, int down);

gboolean rd_daleks_desk_is_enabled (RdDaleksDesk *desk, const char *action);

/* Asserts that the game is where the moves written in @letters lead from @state. */
void rd_daleks_desk_assert_played (RdDaleksDesk *desk, RdDaleksState state, const char *letters);

/* The Daleks window. */
#pragma once

#include "rd-daleks-game.h"
#include "rd-review-window.h"

#define RD_TYPE_DALEKS_WINDOW (rd_daleks_window_get_type ())
G_DECLARE_FINAL_TYPE (RdDaleksWindow, rd_daleks_window, RD, DALEKS_WINDOW, RdReviewWindow)

/* Whether moves are dropped for the moment, because a level or a game has just ended and keys and
 * clicks may still be meant for that. */
gboolean rd_daleks_window_is_paused (RdDaleksWindow *self);

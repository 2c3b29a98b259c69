/* The HP-41's window: the faceplate, the side pane, and the calculator with its Zot module. */

#pragma once

#include "rd-hp41-runner.h"
#include "rd-review-window.h"

#define RD_TYPE_HP41_WINDOW (rd_hp41_window_get_type ())
G_DECLARE_FINAL_TYPE (RdHp41Window, rd_hp41_window, RD, HP41_WINDOW, RdReviewWindow)

/* Returns the runner of its calculator, through which tests see that. */
RdHp41Runner *rd_hp41_window_get_runner (RdHp41Window *self);

/* The game's dialogs. Each is built when it is asked for, and destroys itself. */
#pragma once

#include "rd-attempt.h"
#include "rd-window.h"
#include "rd-zot-controls.h"

/* Asks for a level and an optional seed, and has @controls deal that maze. */
void rd_zot_show_new_maze (RdWindow *window, RdZotControls *controls);

/* Asks whether @deed, which is sure to lose the game, is meant, and if so has @controls do it. */
void rd_zot_confirm_loss (RdWindow *window, const RdZotEvent *deed, RdZotControls *controls);

/* Shows Best Games, with the rank of @attempt marked if it has one. */
void rd_zot_show_best_games (RdWindow *window, RdAttempt *attempt);

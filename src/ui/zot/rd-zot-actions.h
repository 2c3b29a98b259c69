/* The actions of the Game menu and of the Maze page's buttons.
 *
 * win.zot-deed takes a deed such as "A8", win.zot-key one of the letters "A" to "E", and
 * win.zot-answer a number for R/S, or -1 for none.
 */
#pragma once

#include "rd-window.h"
#include "rd-zot-controls.h"

/* Adds the actions to @window, and keeps each enabled only while it has something to do. @controls
 * must last as long as the window is open. */
void rd_zot_actions_add (RdWindow *window, RdZotControls *controls);

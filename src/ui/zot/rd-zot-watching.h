/* How the calculator's window shows a recorded game of Zot. */
#pragma once

#include "rd-hp41-runner.h"
#include "rd-window.h"
#include "rd-zot-controls.h"

/* Paces the watching by the display's messages, and adds win.whole-maze. @controls and @runner must
 * last as long as @window is open. */
void rd_zot_watching_add (RdWindow *window, RdZotControls *controls, RdHp41Runner *runner);

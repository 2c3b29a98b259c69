/* What the actions, imports and dialogs of one HP-41 window work on. It lies within that window. */

#pragma once

#include "rd-hp41-runner.h"
#include "rd-window.h"

typedef struct
{
  RdWindow *window;
  RdHp41Calculator *calculator; /* NULL once the window has closed */
  RdHp41Runner *runner;
  GFile *folder; /* where file choosers start */
} RdHp41Session;

/* The window's actions, by the menu that has them. A page's buttons count with the nearest menu. */

#pragma once

#include "rd-hp41-session.h"

/* Opening and saving programs, memory and the tape, the modules, and Master Clear. */
void rd_hp41_file_actions_add (RdHp41Session *session);

/* Undo and Redo, copying and pasting, deleting, tearing off, Find Function and the editors. An
 * editor that was left with typing in it opens again as the window is shown. */
void rd_hp41_edit_actions_add (RdHp41Session *session);

/* The options. It also makes the calculator and the runner follow them, and tells the user which
 * one a missing function needs. */
void rd_hp41_options_add (RdHp41Session *session);

/* Makes @runner and its calculator follow the options in @settings, and sounds its tones. */
void rd_hp41_options_bind (GSettings *settings, RdHp41Runner *runner);

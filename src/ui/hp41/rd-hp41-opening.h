/* Brings files and text into the calculator, from the menus, the command line, the clipboard and
 * drops. It asks what has to be asked, and tells whatever was skipped or refused. */

#pragma once

#include "rd-hp41-session.h"

/* Opens @files (of GFile) together, as RdGameWindowClass.open_files says. With @only_memory,
 * anything but a memory file is refused. */
void rd_hp41_open_files (RdHp41Session *session,
                         GPtrArray *files,
                         gboolean only_memory,
                         GAsyncReadyCallback done,
                         gpointer data);

/* Pastes @text, which messages call @name. A game code opens its game. */
void rd_hp41_open_text (RdHp41Session *session, const char *name, const char *text);

/* Makes the window take files and text that are dropped on it, and adds win.show-report. */
void rd_hp41_opening_add (RdHp41Session *session);

/* Brings programs and numbers into the calculator from files, the clipboard and drops. Whatever is
 * skipped or refused is told in the window, and a refusal changes nothing. */

#pragma once

#include "rd-hp41-session.h"

/* Reads @files (of GFile) off the main loop and loads each, or asks whether to lower SIZE for it.
 * The refusals, a line each, are the error of the GTask that @done is given. @done may be NULL. */
void rd_hp41_import_files (RdHp41Session *session,
                           GPtrArray *files,
                           GAsyncReadyCallback done,
                           gpointer data);

/* Puts @text in X if it is one number, and otherwise loads it like a file called @name. */
void rd_hp41_import_text (RdHp41Session *session, const char *name, const char *text);

/* Makes the window take files and text that are dropped on it. */
void rd_hp41_import_accept_drops (RdHp41Session *session);

/* What the user is asked and told while files are opened. */

#pragma once

#include "rd-hp41-import.h"
#include "rd-hp41-session.h"

/* Takes over the started @import, puts its questions one by one, and then gives its report. */
void rd_hp41_import_dialogs_run (RdHp41Session *session, RdHp41Import *import);

/* Shows @text in a notice, or if it has many lines, its start and a button for the rest. */
void rd_hp41_import_dialogs_tell (RdWindow *window, GtkMessageType type, const char *text);

/* Adds win.show-report, which a long report's notice leads to. */
void rd_hp41_import_dialogs_add (RdHp41Session *session);

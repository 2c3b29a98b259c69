/* What the user is asked and told while files are opened. */

#pragma once

#include "rd-hp41-import.h"
#include "rd-hp41-session.h"

/* Takes over the started @import, puts its questions one by one, and then gives its report. */
void rd_hp41_import_dialogs_run (RdHp41Session *session, RdHp41Import *import);

/* Adds win.show-report, which a long report's notice leads to. */
void rd_hp41_import_dialogs_add (RdHp41Session *session);

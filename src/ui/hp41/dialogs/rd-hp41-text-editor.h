/* What ED opens: an editor for a text file of extended memory, with a record on each line. */

#pragma once

#include "rd-hp41-session.h"

/* Shows the editor for the file at @index of rd_hp41_calculator_get_files(). */
void rd_hp41_text_editor_show (RdHp41Session *session, guint index);

/* Shows the editor with what was @typed, even if its file has gone. */
void rd_hp41_text_editor_resume (RdHp41Session *session, const RdHp41Typed *typed);

/* Edit as Text: a program in an editor that completes names and marks a bad line. */

#pragma once

#include "rd-hp41-session.h"

/* Shows the editor for @program, or for a new one if that is NULL. A module's program is applied
 * as a copy in memory. */
void rd_hp41_program_editor_show (RdHp41Session *session, const RdHp41Program *program);

/* Shows the editor with what was @typed. If its program has gone from memory, it is a new one. */
void rd_hp41_program_editor_resume (RdHp41Session *session, const RdHp41Typed *typed);

/* Find Function: a search of the functions and global labels. */

#pragma once

#include "rd-hp41-session.h"

#define RD_TYPE_HP41_FIND_DIALOG (rd_hp41_find_dialog_get_type ())
G_DECLARE_FINAL_TYPE (RdHp41FindDialog, rd_hp41_find_dialog, RD, HP41_FIND_DIALOG, GtkDialog)

/* Shows the dialog. The user's choice is executed, or in PRGM mode keyed in. */
void rd_hp41_find_dialog_show (RdHp41Session *session);

/* File ▸ Modules: the four ports, and what is in each. */

#pragma once

#include "rd-hp41-session.h"

#define RD_TYPE_HP41_MODULES_DIALOG (rd_hp41_modules_dialog_get_type ())
G_DECLARE_FINAL_TYPE (
    RdHp41ModulesDialog, rd_hp41_modules_dialog, RD, HP41_MODULES_DIALOG, GtkDialog)

void rd_hp41_modules_dialog_show (RdHp41Session *session);

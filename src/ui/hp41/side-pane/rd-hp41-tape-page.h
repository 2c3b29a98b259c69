/* The side pane's page for the tape and the printer's switches. */

#pragma once

#include "rd-hp41-session.h"

#define RD_TYPE_HP41_TAPE_PAGE (rd_hp41_tape_page_get_type ())
G_DECLARE_FINAL_TYPE (RdHp41TapePage, rd_hp41_tape_page, RD, HP41_TAPE_PAGE, GtkBox)

GtkWidget *rd_hp41_tape_page_new (RdHp41Session *session);

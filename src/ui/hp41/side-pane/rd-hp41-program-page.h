/* The side pane's page for programs: all of them in a list, the lines of the chosen one, and the
 * stack, ALPHA and registers. Choosing a program leaves the calculator alone, and the page returns
 * to the current one when the pointer moves. While it is out of sight it does no work. */

#pragma once

#include "rd-hp41-session.h"

#define RD_TYPE_HP41_PROGRAM_PAGE (rd_hp41_program_page_get_type ())
G_DECLARE_FINAL_TYPE (RdHp41ProgramPage, rd_hp41_program_page, RD, HP41_PROGRAM_PAGE, GtkBox)

GtkWidget *rd_hp41_program_page_new (RdHp41Session *session);

/* The side pane's list of the current program. It marks the calculator's line, and activating a
 * line moves the pointer there. While it is out of sight it does no work. */

#pragma once

#include <gtk/gtk.h>

#include "rd-hp41-runner.h"

#define RD_TYPE_HP41_PROGRAM_PAGE (rd_hp41_program_page_get_type ())
G_DECLARE_FINAL_TYPE (RdHp41ProgramPage, rd_hp41_program_page, RD, HP41_PROGRAM_PAGE, GtkBox)

GtkWidget *rd_hp41_program_page_new (RdHp41Runner *runner);

/* The side pane's view of the stack, ALPHA, the flags that are set, and the data registers that are
 * not zero. While it is out of sight it does no work. */

#pragma once

#include <gtk/gtk.h>

#include "rd-hp41-runner.h"

#define RD_TYPE_HP41_REGISTERS_PAGE (rd_hp41_registers_page_get_type ())
G_DECLARE_FINAL_TYPE (RdHp41RegistersPage, rd_hp41_registers_page, RD, HP41_REGISTERS_PAGE, GtkBox)

GtkWidget *rd_hp41_registers_page_new (RdHp41Runner *runner);

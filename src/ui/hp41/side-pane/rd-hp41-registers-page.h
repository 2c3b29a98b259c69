/* The side pane's page for the stack, ALPHA, flags, data registers, key assignments and extended
 * memory. Activating a value or a text file edits it. While it is out of sight it does no work.
 */

#pragma once

#include "rd-hp41-session.h"

#define RD_TYPE_HP41_REGISTERS_PAGE (rd_hp41_registers_page_get_type ())
G_DECLARE_FINAL_TYPE (
    RdHp41RegistersPage, rd_hp41_registers_page, RD, HP41_REGISTERS_PAGE, GtkScrolledWindow)

GtkWidget *rd_hp41_registers_page_new (RdHp41Session *session);

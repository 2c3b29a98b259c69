/* Columns of numbers, on their way between a spreadsheet and the calculator. */

#pragma once

#include "rd-hp41-session.h"
#include "rd-hp41-table.h"

/* Takes over @table, and asks whether its numbers go to the stack, to Σ+ or to registers. */
void rd_hp41_table_dialog_paste (RdHp41Session *session, RdHp41Table *table);

/* Asks which registers are to be copied as a column. */
void rd_hp41_table_dialog_copy (RdHp41Session *session);

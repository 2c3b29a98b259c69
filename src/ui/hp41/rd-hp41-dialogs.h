/* The dialogs of the HP-41's window. Each is modal, has help, and is returned not yet shown. Going
 * ahead is GTK_RESPONSE_ACCEPT. */

#pragma once

#include "rd-hp41-session.h"

/* Returns a chooser for a program file to open. */
GtkDialog *rd_hp41_open_dialog_new (RdHp41Session *session);

/* Returns a chooser for where to save a program, whose global @label, if any, suggests a name. */
GtkDialog *rd_hp41_save_dialog_new (RdHp41Session *session, const char *label);

/* Makes the choosers start beside @file, if it is a local one. */
void rd_hp41_remember_folder (RdHp41Session *session, GFile *file);

/* Returns a dialog that shows any amount of @report, and destroys itself when it is closed. */
GtkDialog *rd_hp41_report_new (RdWindow *window, const char *heading, const char *report);

/* A GEM alert: an icon, short lines and a row of buttons in a double border. */
#pragma once

#include "rd-gem-art.h"
#include "rd-window.h"

#define RD_TYPE_PUZZLE_ALERT (rd_puzzle_alert_get_type ())
G_DECLARE_FINAL_TYPE (RdPuzzleAlert, rd_puzzle_alert, RD, PUZZLE_ALERT, GtkDialog)

/* A modal alert whose first line is @heading, and whose Help button opens @page. It gives way to
 * the shortcuts of @parent, and to any change of its board. */
RdPuzzleAlert *
rd_puzzle_alert_new (RdWindow *parent, RdGemIcon icon, const char *heading, const char *page);

/* Adds a line of plain text, which wraps if it is long, and returns its label. */
GtkLabel *rd_puzzle_alert_add_line (RdPuzzleAlert *self, const char *text);

/* Adds any other widget below the lines. It may use the actions of the parent and application. */
void rd_puzzle_alert_add (RdPuzzleAlert *self, GtkWidget *widget);

/* Shows the alert. Any response but Help destroys it. */
void rd_puzzle_alert_present (RdPuzzleAlert *self, int default_response);

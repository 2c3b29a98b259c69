#pragma once

#include "rd-window.h"

/* Opens the help browser at @page: "daleks-scores", or "daleks-scores#your-name". */
void rd_show_help (const char *page);

/* Gives @dialog a Help button and F1, which open @page. Later ::response handlers never see
 * GTK_RESPONSE_HELP, so call this before connecting any. */
void rd_dialog_add_help (GtkDialog *dialog, const char *page);

/* Makes @dialog a modal dialog of @window, with its style class and with help on @page. */
void rd_dialog_attach (GtkDialog *dialog, RdWindow *window, const char *page);

/* Lays @dialog out as a column, and adds a paragraph to it, which is hidden if @text is NULL. */
GtkLabel *rd_dialog_add_text (GtkDialog *dialog, const char *text);

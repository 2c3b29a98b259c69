/* The help browser: contents, search, history and zoom round a view of one page. */
#pragma once

#include <gtk/gtk.h>

#define RD_TYPE_HELP_WINDOW (rd_help_window_get_type ())
G_DECLARE_FINAL_TYPE (RdHelpWindow, rd_help_window, RD, HELP_WINDOW, GtkApplicationWindow)

/* Shows @place, such as "zot" or "puzzle#records", in the one help window of @application. That
 * takes the look of the window that is in use. An unknown page gives the contents. */
void rd_help_window_show (GtkApplication *application, const char *place);

/* The two ways in which a user ends the program, which both ask first if that would lose something.
 */
#pragma once

#include "rd-writer.h"

#include <gtk/gtk.h>

/* Adds app.quit, which calls @quit with @application, and guards the closing of the last window. */
void rd_quit_add (GtkApplication *application, RdWriter *writer, GSourceFunc quit);

#pragma once

#include <gtk/gtk.h>

/* Closes a file @chooser, even one that is asking whether to replace a file, and drops it. */
void rd_chooser_close (GtkNativeDialog *chooser);

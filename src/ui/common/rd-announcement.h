/* Something for a screen reader to say, which no widget shows. */
#pragma once

#include <gtk/gtk.h>

#define RD_TYPE_ANNOUNCEMENT (rd_announcement_get_type ())
G_DECLARE_FINAL_TYPE (RdAnnouncement, rd_announcement, RD, ANNOUNCEMENT, AtkObject)

/* Has screen readers say @text on behalf of @window, after whatever was sent before. While none of
 * the program's windows has the focus, as when a dialog has just closed, only the latest is kept,
 * until @window gets it. */
void rd_announcement_send (GtkWindow *window, const char *text);

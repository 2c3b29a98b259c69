/* Something for a screen reader to say, which no widget shows. */
#pragma once

#include <gtk/gtk.h>

#define RD_TYPE_ANNOUNCEMENT (rd_announcement_get_type ())
G_DECLARE_FINAL_TYPE (RdAnnouncement, rd_announcement, RD, ANNOUNCEMENT, AtkObject)

/* Has screen readers say @text on behalf of @window, after whatever was sent before and after
 * they have named a new focus. While a dialog of @window has yet to get the focus, or none of the
 * program's windows has it, the latest text is held back. */
void rd_announcement_send (GtkWindow *window, const char *text);

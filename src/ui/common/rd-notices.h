/* A window's notices, as one card at its edge. The card shows the latest and any warning, and keeps
 * the others behind an expander until it is closed. Its style class is "notice". */
#pragma once

#include <gtk/gtk.h>

#define RD_TYPE_NOTICES (rd_notices_get_type ())
G_DECLARE_FINAL_TYPE (RdNotices, rd_notices, RD, NOTICES, GtkInfoBar)

/* Docks the card in the @overlay of @window whenever it has a notice, as rd_dock_attach() does. */
RdNotices *rd_notices_new (GtkWindow *window, GtkOverlay *overlay, gboolean floats_low);

/* Packs the card into @column, so that it covers nothing. */
RdNotices *rd_notices_new_packed (GtkBox *column);

/* Ctrl+F6 goes to the card and back. Only there does it take keys, which are otherwise the game's.
 */
gboolean rd_notices_take_key (RdNotices *self, GdkEventKey *event);

/* Adds plain @text, with a button for each item of @buttons unless that is NULL. Pressing one takes
 * the notice away, and so does a later notice with the same text. */
void rd_notices_add (RdNotices *self, GtkMessageType type, const char *text, GMenuModel *buttons);

/* Takes away the notice of @text. */
void rd_notices_remove (RdNotices *self, const char *text);

/* Takes away all notices, or all but the warnings. */
void rd_notices_clear (RdNotices *self, gboolean keep_warnings);

/* Keys that work in any layout, and accelerators that belong to one window. */
#pragma once

#include <gtk/gtk.h>

/* The keyval of @event in lower case, with a non-Latin letter replaced by what the key gives in a
 * Latin layout. Compare this, and not event->keyval. */
guint rd_key_get_keyval (const GdkEventKey *event);

/* Which of Shift, Ctrl, Alt and Super are held in @event. */
GdkModifierType rd_key_get_modifiers (const GdkEventKey *event);

/* Whether @event is @accelerator, such as "<Control>z" or "plus". */
gboolean rd_key_matches (const GdkEventKey *event, const char *accelerator);

/* Activates, from @widget, the item of @menu whose "accel" attribute matches @event. Returns
 * whether there is such an item, even if it is disabled. GtkApplication's own accelerators are of
 * no use here, as they hold in every window and take letters away from entries. */
gboolean rd_key_activate_menu_item (const GdkEventKey *event, GMenuModel *menu, GtkWidget *widget);

/* Handles @event as a plain GtkWindow would, past the game's own keys: mnemonics, then the focus.
 */
gboolean rd_key_pass_to_gtk (GtkWindow *window, GdkEventKey *event);

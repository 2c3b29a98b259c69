/* The Preferences dialog. Each control is bound to its GSettings key, so there is nothing to apply.
 */
#pragma once

#include <gtk/gtk.h>

#define RD_TYPE_PREFERENCES (rd_preferences_get_type ())
G_DECLARE_FINAL_TYPE (RdPreferences, rd_preferences, RD, PREFERENCES, GtkDialog)

/* The dialog for @parent, which may be NULL: in its look, and open at the page of its game. */
GtkWindow *rd_preferences_new (GtkApplication *application, GtkWindow *parent);

/* The application's open windows, as its actions find them and speak through them. */
#pragma once

#include "rd-game-window.h"

/* The window called @name ("hp41", "daleks" or "puzzle"), or NULL while it is closed. */
RdGameWindow *rd_desk_get_game (GtkApplication *application, const char *name);

/* Opens or raises the window of @kind. */
RdGameWindow *rd_desk_open_game (GtkApplication *application, const RdGameKind *kind);

/* The open window of @type, or NULL. */
GtkWindow *rd_desk_find_window (GtkApplication *application, GType type);

/* Show @message in the window that was used last, of those that have notices. */
void rd_desk_tell (GtkApplication *application, GtkMessageType type, const char *message);
void rd_desk_warn (GtkApplication *application, const char *message);

/* Shows a recorded game on a window's own models, and afterwards puts them back as they were.
 * Meanwhile they are neither saved nor entered in the logbook, and their view takes no input. */
#pragma once

#include "rd-window.h"

typedef struct _RdWatcher RdWatcher;

/* Sets the @models (of RdSaveable) of @window aside, and covers @overlay, below which the bar goes.
 */
RdWatcher *
rd_watcher_new (RdWindow *window, RdStore *store, GPtrArray *models, GtkOverlay *overlay);

/* Plays @code, which it takes, from the start and in place of any other. */
void rd_watcher_show (RdWatcher *self, RdCode *code, GArray *times, const RdWatchStyle *style);

RdPlayback *rd_watcher_get_playback (RdWatcher *self);

/* Takes every key but those of a new game and of a drawn frame. It may end the watching. */
gboolean rd_watcher_take_key (RdWatcher *self, GdkEventKey *event);

/* Puts the models, the focus and the size back. A window that is closing has no need to. */
void rd_watcher_restore (RdWatcher *self);

void rd_watcher_free (RdWatcher *self);

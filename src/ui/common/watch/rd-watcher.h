/* The bar with which a window watches a playback, and the keys that go with it. */
#pragma once

#include "rd-watch-bar.h"
#include "rd-window.h"

/* How a game is watched. */
typedef struct
{
  guint step_ms;      /* Between two moves */
  RdBusyFunc is_busy; /* Optional, and given the window */
  /* Optional: a button of the game's own in the bar, with an untranslated label and "win.NAME". */
  const char *option_label;
  const char *option_action;
} RdWatchStyle;

typedef struct _RdWatcher RdWatcher;

/* Notes the focus and the size of @window. */
RdWatcher *rd_watcher_new (RdWindow *window);

/* Shows a bar for @playback below the window's content, in place of any other. */
void rd_watcher_show (RdWatcher *self, RdPlayback *playback, const RdWatchStyle *style);

RdPlayback *rd_watcher_get_playback (RdWatcher *self);
RdWatchBar *rd_watcher_get_bar (RdWatcher *self);

/* Takes every key but those of a new game and of a drawn frame. It may end the watching. */
gboolean rd_watcher_take_key (RdWatcher *self, GdkEventKey *event);

/* Puts the focus and the size back. A window that is closing has no need to. */
void rd_watcher_put_back (RdWatcher *self);

void rd_watcher_free (RdWatcher *self);

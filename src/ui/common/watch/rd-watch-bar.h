/* The controls of a playback. Its style class is "watch-bar", and its last two buttons are the
 * window's win.play-on and win.stop-watching. */
#pragma once

#include "rd-playback.h"

#include <gtk/gtk.h>

#define RD_TYPE_WATCH_BAR (rd_watch_bar_get_type ())
G_DECLARE_FINAL_TYPE (RdWatchBar, rd_watch_bar, RD, WATCH_BAR, GtkBox)

/* A bar of one row, or of two if it has less than a @width for that. */
RdWatchBar *rd_watch_bar_new (RdPlayback *playback, int width);

RdPlayback *rd_watch_bar_get_playback (RdWatchBar *self);

/* Where the slider stands for @position, as an x coordinate of @widget in the same window. */
int rd_watch_bar_locate (RdWatchBar *self, double position, GtkWidget *widget);

/* Adds a button of the game's own, which stays down if @action has a boolean state. */
void rd_watch_bar_set_option (RdWatchBar *self, const char *label, const char *action);

/* Acts on a key of the bar's, wherever the focus is, and keeps the focus within the bar. */
gboolean rd_watch_bar_take_key (RdWatchBar *self, const GdkEventKey *event);

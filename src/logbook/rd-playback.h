/* Plays a game code on a model of its own, a move at a time or at a pace, forwards and backwards.
 *
 * A jump far into a very long game is played in a thread, on a new model. The position is there at
 * once, and the model follows.
 *
 * ::changed ()        The code, the position, the speed or whether it is playing has changed.
 * ::game-replaced ()  There is a new model.
 */
#pragma once

#include "rd-code.h"

/* Whether the view is still busy with the last move, so that the next should wait. */
typedef gboolean (*RdBusyFunc) (gpointer data);

#define RD_TYPE_PLAYBACK (rd_playback_get_type ())
G_DECLARE_FINAL_TYPE (RdPlayback, rd_playback, RD, PLAYBACK, GObject)

/* Takes @code, which the rules must allow, and stands at its start. @times is
 * the clock at each move, as guint32 milliseconds, or NULL. */
RdPlayback *rd_playback_new (RdCode *code, GArray *times);

/* Stops at @position of another @code with the same start. */
void rd_playback_load (RdPlayback *self, RdCode *code, GArray *times, guint position);

/* Whether the model has yet to reach the position. */
gboolean rd_playback_is_behind (RdPlayback *self);

/* Notes a @move that would have been better at @position. The getter gives it only there. */
void rd_playback_set_better_move (RdPlayback *self, guint position, const char *move);
const char *rd_playback_get_better_move (RdPlayback *self);

/* The model, for views to follow. Nothing else may change it. */
RdGame *rd_playback_get_game (RdPlayback *self);

/* Moves that have no times come every @step_ms. @is_busy may be NULL. */
void rd_playback_set_pace (RdPlayback *self, guint step_ms, RdBusyFunc is_busy, gpointer data);

const RdCode *rd_playback_get_code (RdPlayback *self);
GArray *rd_playback_get_times (RdPlayback *self);

/* How many moves have been made. A seek is clamped to the game. */
guint rd_playback_get_position (RdPlayback *self);
void rd_playback_seek (RdPlayback *self, gint64 position);

/* The player's clock at the present position, or -1 if the game has no times. */
gint64 rd_playback_get_milliseconds (RdPlayback *self);

/* Playing stops at the end, and from there begins again at the start. */
gboolean rd_playback_is_playing (RdPlayback *self);
void rd_playback_set_playing (RdPlayback *self, gboolean playing);

/* 1 is the player's own pace. */
double rd_playback_get_speed (RdPlayback *self);
void rd_playback_set_speed (RdPlayback *self, double speed);

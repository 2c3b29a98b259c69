/* What a game's window does with a finished game: win.review, win.show-par and win.copy-result.
 *
 * It finds the par of every game that ends, and gives it to the attempt. All the work is done in
 * threads, and is cancelled by a new game, by the end of the watching, or with the window.
 */
#pragma once

#include "rd-game-window.h"

RdAfterGame *rd_after_game_new (RdGameWindow *window);
void rd_after_game_free (RdAfterGame *self);

/* Each asks first, if a rank is at stake, and then watches the review or the par of @code. @times
 * is as for rd_playback_new(). The entry @id, unless that is 0, is given its par. */
void rd_after_game_review (RdAfterGame *self, RdCode *code, GArray *times, gint64 id);
void rd_after_game_show_par (RdAfterGame *self, RdCode *code, gint64 id);

/* Takes the keys of a review. */
gboolean rd_after_game_take_key (RdAfterGame *self, const GdkEventKey *event);

/* The line that gives the par of @attempt's game, or NULL until that has ended. */
char *rd_describe_par (RdAttempt *attempt);

/* Keeps that line in @label. */
void rd_par_label_follow (GtkLabel *label, RdAttempt *attempt);

/* Takes @text and puts it on the clipboard. Returns the words that confirm it. */
const char *rd_copy_result (char *text);

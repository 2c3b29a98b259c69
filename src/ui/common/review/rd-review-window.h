/* A game's window that also does what comes after the game: win.review, show-par, copy-result,
 * play-challenge and watch-challenge.
 *
 * It finds the par of every game that ends, and gives it to the attempt. All such work is done in
 * threads, and is cancelled by a new game, by the end of the watching, or with the window.
 */
#pragma once

#include "rd-game-window.h"

#define RD_TYPE_REVIEW_WINDOW (rd_review_window_get_type ())
G_DECLARE_DERIVABLE_TYPE (RdReviewWindow, rd_review_window, RD, REVIEW_WINDOW, RdGameWindow)

struct _RdReviewWindowClass
{
  RdGameWindowClass parent_class;
};

/* These three are help, and ask first if a rank is at stake. */

/* Watches the review or the par of @code. @times is as for rd_playback_new(). The entry @id, unless
 * that is 0, is given its par. */
void rd_review_window_review (RdReviewWindow *self, RdCode *code, GArray *times, gint64 id);
void rd_review_window_show_par (RdReviewWindow *self, RdCode *code, gint64 id);

/* Watches somebody else's @code from @position on. */
void rd_review_window_show_moves (RdReviewWindow *self, RdCode *code, guint position);

/* Offers @code as Beat This. It is written as its game writes it, and leads to @result. */
void rd_review_window_challenge (RdReviewWindow *self, RdCode *code, RdResult result);

/* What stands above a watch bar's controls: a caption, or a review with its turning points, Show Me
 * and Try It. It steers the bar's playback. Its style class is "review-panel". */
#pragma once

#include "rd-review.h"
#include "rd-watch-bar.h"

#define RD_TYPE_REVIEW_PANEL (rd_review_panel_get_type ())
G_DECLARE_FINAL_TYPE (RdReviewPanel, rd_review_panel, RD, REVIEW_PANEL, GtkBox)

/* Puts a panel with @caption into @bar. */
RdReviewPanel *rd_review_panel_new (RdWatchBar *bar, const char *caption);

void rd_review_panel_set_caption (RdReviewPanel *self, const char *caption);

/* Takes the @review of the game that is being watched, and opens at the point that cost most. */
void rd_review_panel_set_review (RdReviewPanel *self, RdReview *review);

/* S is Show Me, T is Try It, and N goes to the next turning point. */
gboolean rd_review_panel_take_key (RdReviewPanel *self, const GdkEventKey *event);

/* A strip above a watch bar's slider, with a mark for each turning point and, in a game that has
 * such a measure, a curve of the moves that were still needed.
 *
 * ::picked (guint index)  A turning point's mark was clicked.
 */
#pragma once

#include "rd-review.h"
#include "rd-watch-bar.h"

#define RD_TYPE_REVIEW_MARKS (rd_review_marks_get_type ())
G_DECLARE_FINAL_TYPE (RdReviewMarks, rd_review_marks, RD, REVIEW_MARKS, GtkDrawingArea)

/* The strip must lie in @bar, and @review must outlast it. */
RdReviewMarks *rd_review_marks_new (RdWatchBar *bar, const RdReview *review);

/* Makes the mark of @point stand out. @on_line says that the slider spans its better line. */
void rd_review_marks_select (RdReviewMarks *self, const RdTurningPoint *point, gboolean on_line);

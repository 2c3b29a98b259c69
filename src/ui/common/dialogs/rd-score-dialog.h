/* The dialog that lists a top ten. */
#pragma once

#include "rd-score-table.h"

#include <gtk/gtk.h>

/* What a game shows of each score, between its rank and its date. */
typedef struct
{
  const char *game; /* "daleks" or "zot" */
  gboolean named;
  const char *headings[RD_SCORE_MAX_COLUMNS]; /* Not yet translated; the unused ones are NULL */
  char *(*format) (const RdScore *score, int column);
} RdScoreLayout;

/* Lists @table over @note, with the rank @marked selected unless that is -1. The dialog destroys
 * itself; give it a title and attach it. */
GtkDialog *rd_score_dialog_new (RdScoreTable *table,
                                const RdScoreLayout *layout,
                                int marked,
                                const char *note);

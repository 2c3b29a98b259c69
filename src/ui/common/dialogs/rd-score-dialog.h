/* The dialog that lists a top ten, where a name can be corrected and a score leads to the Logbook.
 */
#pragma once

#include "rd-score-table.h"

#include <gtk/gtk.h>

#define RD_TYPE_SCORE_DIALOG (rd_score_dialog_get_type ())
G_DECLARE_FINAL_TYPE (RdScoreDialog, rd_score_dialog, RD, SCORE_DIALOG, GtkDialog)

/* What a game shows of each score, between its rank and its date. */
typedef struct
{
  const char *game; /* As in a game code: "daleks" or "zot" */
  gboolean named;
  const char *headings[RD_SCORE_MAX_COLUMNS]; /* Not yet translated; the unused ones are NULL */
  char *(*format) (const RdScore *score, int column);
} RdScoreLayout;

/* Lists @table over @note, with the rank @marked selected, or the first for -1. The dialog destroys
 * itself; give it a title and attach it. */
GtkDialog *rd_score_dialog_new (RdScoreTable *table,
                                const RdScoreLayout *layout,
                                int marked,
                                const char *note);

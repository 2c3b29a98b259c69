/* The dialogs of Daleks.  Each is returned not yet shown, acts on its answer and destroys
 * itself. */
#pragma once

#include "rd-daleks-scores.h"
#include "rd-game-window.h"

/* Asks for a number, and starts that game. */
GtkDialog *rd_daleks_number_dialog_new (RdWindow *window);

/* The window's RdGameWindowClass.ask. */
GtkDialog *rd_daleks_ask (RdGameWindow *window,
                          const char *heading,
                          const char *text,
                          const char *verb,
                          const char *page);

/* Asks for the name of the score at @rank, and remembers it for the next. */
GtkDialog *rd_daleks_name_dialog_new (RdWindow *window, RdScoreTable *scores, int rank);

/* Lists @scores, with the rank @marked selected, or the first for -1. */
GtkDialog *rd_daleks_scores_dialog_new (RdWindow *window, RdScoreTable *scores, int marked);

/* A slider for the randomness, over a picture of the chance of each heading. */
GtkDialog *rd_daleks_randomness_dialog_new (RdWindow *window);

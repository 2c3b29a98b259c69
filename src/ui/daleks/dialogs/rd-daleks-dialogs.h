/* The dialogs of Daleks.  Each that is made by a _new() is returned not yet shown, acts on its
 * answer and destroys itself. */
#pragma once

#include "rd-daleks-scores.h"
#include "rd-game-window.h"

/* Gives a game that has had no move this mode, and the randomness of the settings.  One whose start
 * came with another mode is started afresh. */
void rd_daleks_change_mode (RdWindow *window, gboolean probabilistic);

/* Asks for a number, and starts that game. */
GtkDialog *rd_daleks_number_dialog_new (RdWindow *window);

/* The window's RdGameWindowClass.ask. */
GtkDialog *rd_daleks_ask (RdGameWindow *window,
                          const char *heading,
                          const char *text,
                          const char *verb,
                          const char *page);

/* Asks for the name of the score at @rank, remembers it for the next, and then shows the table. */
GtkDialog *rd_daleks_name_dialog_new (RdWindow *window, RdScoreTable *scores, int rank);

/* Lists @scores, with the rank @marked selected, or the first for -1. */
GtkDialog *rd_daleks_scores_dialog_new (RdWindow *window, RdScoreTable *scores, int marked);

/* A slider for the randomness, over a picture of the chance of each heading. */
GtkDialog *rd_daleks_randomness_dialog_new (RdWindow *window);

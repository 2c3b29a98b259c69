/* The status bar: a line for messages, over a row of figures and a row of buttons. */
#pragma once

#include "rd-daleks-scores.h"
#include "rd-game-window.h"

#define RD_TYPE_DALEKS_STATUS (rd_daleks_status_get_type ())
G_DECLARE_FINAL_TYPE (RdDaleksStatus, rd_daleks_status, RD, DALEKS_STATUS, GtkBox)

/* Shows the figures and the buttons for @state, with the best of @scores as the score to beat. */
void rd_daleks_status_show_state (RdDaleksStatus *self,
                                  const RdDaleksState *state,
                                  RdScoreTable *scores);

/* Gives the standing and par of the game in @window, and its randomness if it has any.  While
 * watching, the messages and the buttons make way for the watch bar. */
void rd_daleks_status_show_mode (RdDaleksStatus *self, RdGameWindow *window);

/* Shows @text on the first line. */
void rd_daleks_status_show_message (RdDaleksStatus *self, const char *text);

/* Likewise, but until the next message a long @text may take the line of the figures too. */
void rd_daleks_status_show_advice (RdDaleksStatus *self, const char *text);

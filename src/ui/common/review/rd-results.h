/* The result of an attempt, for the end of a game to show and to copy. */
#pragma once

#include "rd-attempt.h"

#include <gtk/gtk.h>

/* Whether the game of @attempt has been played to its end. */
gboolean rd_has_result (RdAttempt *attempt);

/* The line that gives its par, or NULL until it has a result. */
char *rd_describe_par (RdAttempt *attempt);

/* Keeps that line in @label. */
void rd_par_label_follow (GtkLabel *label, RdAttempt *attempt);

/* As rd_share_entry(), even if the entry has been deleted. */
char *rd_share_attempt (RdAttempt *attempt);

/* Takes @text and puts it on the clipboard. Returns the words that confirm it. */
const char *rd_copy_result (char *text);

/* A dialog that asks whether to go ahead, which is GTK_RESPONSE_ACCEPT, or for a line of text. */
#pragma once

#include <gtk/gtk.h>

#define RD_TYPE_QUESTION_DIALOG (rd_question_dialog_get_type ())
G_DECLARE_FINAL_TYPE (RdQuestionDialog, rd_question_dialog, RD, QUESTION_DIALOG, GtkDialog)

/* Offers Cancel and @verb, and makes Cancel the default if going ahead @loses something. @question
 * is the heading, or NULL where the title will do. @detail may be NULL too. */
GtkDialog *
rd_question_dialog_new (const char *question, const char *detail, const char *verb, gboolean loses);

/* Shows an entry with @text selected, and returns it. */
GtkEntry *rd_question_dialog_ask (RdQuestionDialog *self, const char *label, const char *text);

/* What the entry holds. */
const char *rd_question_dialog_get_text (RdQuestionDialog *self);

/* Says what is wrong with the text, and lets the user try again. */
void rd_question_dialog_refuse (RdQuestionDialog *self, const char *reason);

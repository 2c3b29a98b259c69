/* A dialog with a text to edit, which has an Undo of its own and is not closed by a slip. Its owner
 * handles GTK_RESPONSE_ACCEPT, which is also Ctrl+Enter, and destroys it if the text is taken. */

#pragma once

#include "rd-hp41-session.h"

#define RD_TYPE_HP41_EDITOR_DIALOG (rd_hp41_editor_dialog_get_type ())
G_DECLARE_FINAL_TYPE (RdHp41EditorDialog, rd_hp41_editor_dialog, RD, HP41_EDITOR_DIALOG, GtkDialog)

/* Returns a dialog with @text under @hint, and a button with @verb. Attach it and show it. What is
 * typed is kept in the session's editor state, as being for @subject, whose parts must last as long
 * as the dialog. For too long a text it shows a notice and returns NULL. */
RdHp41EditorDialog *rd_hp41_editor_dialog_new (RdHp41Session *session,
                                               const RdHp41Typed *subject,
                                               const char *title,
                                               const char *hint,
                                               const char *text,
                                               const char *verb);

/* Replaces the text of a new dialog with @text, as if the user had. */
void rd_hp41_editor_dialog_retype (RdHp41EditorDialog *self, const char *text);

GtkTextView *rd_hp41_editor_dialog_get_view (RdHp41EditorDialog *self);
char *rd_hp41_editor_dialog_dup_text (RdHp41EditorDialog *self);

/* Shows @text under the editor, and announces it if it is a new error. */
void rd_hp41_editor_dialog_say (RdHp41EditorDialog *self, const char *text, gboolean is_error);

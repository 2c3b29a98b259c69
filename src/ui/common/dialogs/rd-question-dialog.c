#include "rd-question-dialog.h"

#include "rd-dialog.h"

#include <glib/gi18n.h>

struct _RdQuestionDialog
{
  GtkDialog parent_instance;

  GtkEntry *entry;
  GtkLabel *refusal;
};

G_DEFINE_FINAL_TYPE (RdQuestionDialog, rd_question_dialog, GTK_TYPE_DIALOG)

GtkDialog *
rd_question_dialog_new (const char *question, const char *detail, const char *verb, gboolean loses)
{
  GtkDialog *dialog = g_object_new (RD_TYPE_QUESTION_DIALOG, "title", question, NULL);
  GtkWidget *cancel = gtk_dialog_add_button (dialog, _ ("_Cancel"), GTK_RESPONSE_CANCEL);
  GtkWidget *accept = gtk_dialog_add_button (dialog, verb, GTK_RESPONSE_ACCEPT);
  g_autoptr (PangoAttrList) bold = pango_attr_list_from_string ("0 -1 weight bold");

  gtk_label_set_attributes (rd_dialog_add_text (dialog, question), bold);
  rd_dialog_add_text (dialog, detail);
  gtk_style_context_add_class (gtk_widget_get_style_context (accept),
                               loses ? "destructive-action" : "suggested-action");
  gtk_widget_grab_default (loses ? cancel : accept);
  gtk_widget_grab_focus (loses ? cancel : accept);
  return dialog;
}

GtkEntry *
rd_question_dialog_ask (RdQuestionDialog *self, const char *label, const char *text)
{
  GtkWidget *row = g_object_new (GTK_TYPE_BOX, "spacing", 8, "parent",
                                 gtk_dialog_get_content_area (GTK_DIALOG (self)), NULL);

  self->entry = g_object_new (GTK_TYPE_ENTRY, "text", text, "hexpand", TRUE, "activates-default",
                              TRUE, "truncate-multiline", TRUE, NULL);
  g_object_new (GTK_TYPE_LABEL, "label", label, "use-underline", TRUE, "mnemonic-widget",
                self->entry, "parent", row, NULL);
  gtk_container_add (GTK_CONTAINER (row), GTK_WIDGET (self->entry));
  gtk_widget_show_all (row);
  gtk_widget_grab_focus (GTK_WIDGET (self->entry));
  self->refusal = rd_dialog_add_text (GTK_DIALOG (self), NULL);
  gtk_style_context_add_class (gtk_widget_get_style_context (GTK_WIDGET (self->refusal)), "error");
  return self->entry;
}

const char *
rd_question_dialog_get_text (RdQuestionDialog *self)
{
  return gtk_entry_get_text (self->entry);
}

void
rd_question_dialog_refuse (RdQuestionDialog *self, const char *reason)
{
  g_object_set (self->refusal, "label", reason, "visible", TRUE, NULL);
  gtk_widget_grab_focus (GTK_WIDGET (self->entry));
  rd_announce (GTK_WIDGET (gtk_window_get_transient_for (GTK_WINDOW (self))), reason);
}

static void
rd_question_dialog_class_init (RdQuestionDialogClass *klass)
{
}

static void
rd_question_dialog_init (RdQuestionDialog *self)
{
}

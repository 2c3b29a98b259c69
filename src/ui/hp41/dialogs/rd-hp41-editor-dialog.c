#include "rd-hp41-editor-dialog.h"

#include <glib/gi18n.h>

#include "rd-dialog.h"
#include "rd-keys.h"

#define WIDTH 560
#define HEIGHT 480
#define MOST_VERSIONS 200

typedef struct
{
  char *text;
  int cursor;
} Version;

struct _RdHp41EditorDialog
{
  GtkDialog parent_instance;

  GtkTextView *view;
  GtkTextBuffer *buffer;
  GtkLabel *status;

  GArray *versions; /* of Version, for Undo, which a text view lacks */
  guint present;
  gboolean is_within_word;
  gboolean has_warned; /* that closing would lose the text as it now is */
};

G_DEFINE_FINAL_TYPE (RdHp41EditorDialog, rd_hp41_editor_dialog, GTK_TYPE_DIALOG)

static void
clear_version (gpointer version)
{
  g_free (((Version *) version)->text);
}

static Version *
get_present (RdHp41EditorDialog *self)
{
  return &g_array_index (self->versions, Version, self->present);
}

/* The letters of a word that is being typed make one version. */
static void
keep_version (RdHp41EditorDialog *self)
{
  Version version = { rd_hp41_editor_dialog_dup_text (self) };

  g_object_get (self->buffer, "cursor-position", &version.cursor, NULL);

  gboolean is_letter =
      version.cursor > 0 && version.cursor == get_present (self)->cursor + 1 &&
      strlen (version.text) == strlen (get_present (self)->text) + 1 &&
      g_ascii_isgraph (*g_utf8_offset_to_pointer (version.text, version.cursor - 1));

  g_array_set_size (self->versions, self->present + !(is_letter && self->is_within_word));
  if (self->versions->len > MOST_VERSIONS)
    g_array_remove_index (self->versions, 0);
  self->present = self->versions->len;
  g_array_append_val (self->versions, version);
  self->is_within_word = is_letter;
  self->has_warned = FALSE;
}

static void
go_to_version (RdHp41EditorDialog *self, guint index)
{
  GtkTextIter cursor;

  if (index >= self->versions->len)
    return;
  self->present = index;
  self->is_within_word = FALSE;
  gtk_text_buffer_set_text (self->buffer, get_present (self)->text, -1);
  gtk_text_buffer_get_iter_at_offset (self->buffer, &cursor, get_present (self)->cursor);
  gtk_text_buffer_place_cursor (self->buffer, &cursor);
  gtk_text_view_scroll_mark_onscreen (self->view, gtk_text_buffer_get_insert (self->buffer));
}

static gboolean
on_key (RdHp41EditorDialog *self, const GdkEventKey *event)
{
  if (rd_key_matches (event, "<Control>z"))
    go_to_version (self, self->present - 1);
  else if (rd_key_matches (event, "<Control><Shift>z"))
    go_to_version (self, self->present + 1);
  else if (rd_key_matches (event, "<Control>Return") || rd_key_matches (event, "<Control>KP_Enter"))
    gtk_dialog_response (GTK_DIALOG (self), GTK_RESPONSE_ACCEPT);
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

gboolean
rd_hp41_editor_dialog_warn (RdHp41EditorDialog *self)
{
  if (self->present == 0 || self->has_warned)
    return FALSE;
  self->has_warned = TRUE;
  rd_hp41_editor_dialog_say (self, _ ("The text has changed. Close again to discard the changes."),
                             TRUE);
  gtk_window_present (GTK_WINDOW (self));
  return TRUE;
}

static void
on_response (RdHp41EditorDialog *self, int response)
{
  if (response == GTK_RESPONSE_CANCEL ||
      (response == GTK_RESPONSE_DELETE_EVENT && !rd_hp41_editor_dialog_warn (self)))
    gtk_widget_destroy (GTK_WIDGET (self));
}

static void
rd_hp41_editor_dialog_finalize (GObject *object)
{
  g_array_unref (RD_HP41_EDITOR_DIALOG (object)->versions);
  G_OBJECT_CLASS (rd_hp41_editor_dialog_parent_class)->finalize (object);
}

static void
rd_hp41_editor_dialog_class_init (RdHp41EditorDialogClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rd_hp41_editor_dialog_finalize;
}

static void
rd_hp41_editor_dialog_init (RdHp41EditorDialog *self)
{
  self->versions = g_array_new (FALSE, FALSE, sizeof (Version));
  g_array_set_clear_func (self->versions, clear_version);
  self->view =
      g_object_new (GTK_TYPE_TEXT_VIEW, "monospace", TRUE, "accepts-tab", FALSE, "left-margin", 8,
                    "top-margin", 6, "bottom-margin", 6, "visible", TRUE, NULL);
  self->buffer = gtk_text_view_get_buffer (self->view);
  g_signal_connect_swapped (self->buffer, "end-user-action", G_CALLBACK (keep_version), self);
  g_signal_connect_swapped (self->view, "key-press-event", G_CALLBACK (on_key), self);
  g_signal_connect (self, "response", G_CALLBACK (on_response), NULL);
  g_signal_connect (self, "delete-event", G_CALLBACK (gtk_true), NULL);
}

RdHp41EditorDialog *
rd_hp41_editor_dialog_new (const char *title, const char *hint, const char *text, const char *verb)
{
  RdHp41EditorDialog *self = g_object_new (RD_TYPE_HP41_EDITOR_DIALOG, "title", title,
                                           "default-width", WIDTH, "default-height", HEIGHT, NULL);
  GtkDialog *dialog = GTK_DIALOG (self);
  GtkWidget *scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "shadow-type", GTK_SHADOW_IN,
                                      "child", self->view, "visible", TRUE, NULL);

  rd_dialog_add_text (dialog, hint);
  gtk_box_pack_start (GTK_BOX (gtk_dialog_get_content_area (dialog)), scroller, TRUE, TRUE, 0);
  self->status = rd_dialog_add_text (dialog, "");
  gtk_window_set_resizable (GTK_WINDOW (self), TRUE);
  gtk_dialog_add_button (dialog, _ ("_Cancel"), GTK_RESPONSE_CANCEL);
  gtk_style_context_add_class (
      gtk_widget_get_style_context (gtk_dialog_add_button (dialog, verb, GTK_RESPONSE_ACCEPT)),
      "suggested-action");
  atk_object_set_name (gtk_widget_get_accessible (GTK_WIDGET (self->view)), title);
  g_array_append_vals (self->versions, &(Version){ g_strdup (text) }, 1);
  go_to_version (self, 0);
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
  return self;
}

GtkTextView *
rd_hp41_editor_dialog_get_view (RdHp41EditorDialog *self)
{
  return self->view;
}

char *
rd_hp41_editor_dialog_dup_text (RdHp41EditorDialog *self)
{
  char *text = NULL;

  g_object_get (self->buffer, "text", &text, NULL);
  return text;
}

void
rd_hp41_editor_dialog_say (RdHp41EditorDialog *self, const char *text, gboolean is_error)
{
  GtkStyleContext *style = gtk_widget_get_style_context (GTK_WIDGET (self->status));

  if (g_str_equal (gtk_label_get_text (self->status), text))
    return;
  gtk_label_set_text (self->status, text);
  gtk_style_context_remove_class (style, "error");
  if (!is_error)
    return;
  gtk_style_context_add_class (style, "error");
  rd_announce (GTK_WIDGET (gtk_window_get_transient_for (GTK_WINDOW (self))), text);
}

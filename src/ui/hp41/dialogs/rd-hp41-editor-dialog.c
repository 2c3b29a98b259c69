#include "rd-hp41-editor-dialog.h"

#include <glib/gi18n.h>

#include "rd-access.h"
#include "rd-dialog.h"
#include "rd-keys.h"

#define WIDTH 560
#define HEIGHT 480
#define MOST_VERSIONS 200

/* With more, a key would take too long. */
#define MOST_LINES 10000
#define MOST_CHARACTERS_IN_LINE 50000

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

  RdHp41EditorState *state;
  RdHp41Typed subject; /* without the text */

  GArray *versions; /* of Version, for Undo, which a text view lacks; the first is the original */
  guint present;
  gboolean is_within_word;
  gboolean is_showing;  /* a version, which is never refused */
  gboolean has_warned;  /* that closing would lose the text as it now is */
  gboolean has_refused; /* some text, during the user's present action */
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

static void
save_present (RdHp41EditorDialog *self)
{
  RdHp41Typed typed = self->subject;

  typed.text = get_present (self)->text;
  if (self->present > 0)
    rd_hp41_editor_state_set (self->state, &typed);
  else
    rd_hp41_editor_state_clear (self->state);
}

/* The letters of a word that is being typed make one version. */
static void
keep_version (RdHp41EditorDialog *self)
{
  Version version = { rd_hp41_editor_dialog_dup_text (self) };

  if (g_str_equal (version.text, get_present (self)->text))
    {
      g_free (version.text);
      return;
    }
  g_object_get (self->buffer, "cursor-position", &version.cursor, NULL);

  gboolean is_letter =
      version.cursor > 0 && version.cursor == get_present (self)->cursor + 1 &&
      strlen (version.text) == strlen (get_present (self)->text) + 1 &&
      g_ascii_isgraph (*g_utf8_offset_to_pointer (version.text, version.cursor - 1));

  g_array_set_size (self->versions, self->present + !(is_letter && self->is_within_word));
  if (self->versions->len > MOST_VERSIONS)
    g_array_remove_index (self->versions, 1);
  self->present = self->versions->len;
  g_array_append_val (self->versions, version);
  self->is_within_word = is_letter;
  self->has_warned = FALSE;
  save_present (self);
}

static void
show_present (RdHp41EditorDialog *self)
{
  GtkTextIter cursor;

  self->is_showing = TRUE;
  gtk_text_buffer_set_text (self->buffer, get_present (self)->text, -1);
  self->is_showing = FALSE;
  gtk_text_buffer_get_iter_at_offset (self->buffer, &cursor, get_present (self)->cursor);
  gtk_text_buffer_place_cursor (self->buffer, &cursor);
  gtk_text_view_scroll_mark_onscreen (self->view, gtk_text_buffer_get_insert (self->buffer));
}

static void
go_to_version (RdHp41EditorDialog *self, guint index)
{
  if (index >= self->versions->len)
    return;
  self->present = index;
  self->is_within_word = FALSE;
  show_present (self);
  save_present (self);
}

/* Tells whether @length bytes of @text fit in at @place. */
static gboolean
fits (const GtkTextIter *place, const char *text, gsize length)
{
  GtkTextBuffer *buffer = gtk_text_iter_get_buffer (place);
  int n_lines = gtk_text_buffer_get_line_count (buffer);
  int n_characters = gtk_text_buffer_get_char_count (buffer);
  int n_in_line = gtk_text_iter_get_chars_in_line (place);

  for (const char *p = text; p < text + length && n_in_line <= MOST_CHARACTERS_IN_LINE;
       p = g_utf8_next_char (p))
    {
      gboolean ends_line = *p == '\n' || (*p == '\r' && p + 1 < text + length && p[1] != '\n');

      n_lines += ends_line;
      n_characters++;
      n_in_line = ends_line ? 0 : n_in_line + 1;
    }
  return n_lines <= MOST_LINES && n_characters <= RD_HP41_EDITOR_MAX_CHARACTERS &&
         n_in_line <= MOST_CHARACTERS_IN_LINE;
}

static const char *
get_refusal (void)
{
  return _ ("The editor has no room for so much text.");
}

static void
on_insert (RdHp41EditorDialog *self, const GtkTextIter *place, const char *text, int length)
{
  if (self->is_showing || fits (place, text, length))
    return;
  g_signal_stop_emission_by_name (self->buffer, "insert-text");
  self->has_refused = TRUE;
}

/* This comes after whatever the owner has to say of the action. */
static void
tell_refusal (RdHp41EditorDialog *self)
{
  if (self->has_refused)
    rd_hp41_editor_dialog_say (self, get_refusal (), TRUE);
  self->has_refused = FALSE;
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

/* Warns, once, that closing would lose typing, and returns whether it has just done so. */
static gboolean
warn (RdHp41EditorDialog *self)
{
  if (self->present == 0 || self->has_warned)
    return FALSE;
  self->has_warned = TRUE;
  rd_hp41_editor_dialog_say (self, _ ("The text has changed. Close again to discard the changes."),
                             TRUE);
  return TRUE;
}

static void
on_response (RdHp41EditorDialog *self, int response)
{
  if (response == GTK_RESPONSE_CANCEL || (response == GTK_RESPONSE_DELETE_EVENT && !warn (self)))
    gtk_widget_destroy (GTK_WIDGET (self));
}

/* The text stays on the disk if the editor goes with its window, which has stopped saving by now.
 */
static void
on_destroy (RdHp41EditorDialog *self)
{
  if (self->present > 0)
    rd_hp41_editor_state_clear (self->state);
}

/* A running program may have opened a second editor, which has used the state meanwhile. */
static void
on_active_changed (RdHp41EditorDialog *self)
{
  if (self->present > 0 && gtk_window_is_active (GTK_WINDOW (self)))
    save_present (self);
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
  g_signal_connect_swapped (self->buffer, "insert-text", G_CALLBACK (on_insert), self);
  g_signal_connect_object (self->buffer, "end-user-action", G_CALLBACK (tell_refusal), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect (self, "destroy", G_CALLBACK (on_destroy), NULL);
  g_signal_connect (self, "notify::is-active", G_CALLBACK (on_active_changed), NULL);
  g_signal_connect_swapped (self->view, "key-press-event", G_CALLBACK (on_key), self);
  g_signal_connect (self, "response", G_CALLBACK (on_response), NULL);
  g_signal_connect (self, "delete-event", G_CALLBACK (gtk_true), NULL);
}

RdHp41EditorDialog *
rd_hp41_editor_dialog_new (RdHp41Session *session,
                           const RdHp41Typed *subject,
                           const char *title,
                           const char *hint,
                           const char *text,
                           const char *verb)
{
  g_autoptr (GtkTextBuffer) empty = gtk_text_buffer_new (NULL);
  GtkTextIter start;

  gtk_text_buffer_get_start_iter (empty, &start);
  if (!fits (&start, text, strlen (text)))
    {
      rd_window_show_notice (session->window, GTK_MESSAGE_ERROR, get_refusal ());
      return NULL;
    }

  RdHp41EditorDialog *self = g_object_new (RD_TYPE_HP41_EDITOR_DIALOG, "title", title,
                                           "default-width", WIDTH, "default-height", HEIGHT, NULL);
  GtkDialog *dialog = GTK_DIALOG (self);
  GtkWidget *scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "shadow-type", GTK_SHADOW_IN,
                                      "child", self->view, "visible", TRUE, NULL);

  self->state = session->editor_state;
  self->subject = *subject;
  rd_dialog_add_text (dialog, hint);
  gtk_box_pack_start (GTK_BOX (gtk_dialog_get_content_area (dialog)), scroller, TRUE, TRUE, 0);
  self->status = rd_dialog_add_text (dialog, "");
  gtk_window_set_resizable (GTK_WINDOW (self), TRUE);
  gtk_dialog_add_button (dialog, _ ("_Cancel"), GTK_RESPONSE_CANCEL);
  gtk_style_context_add_class (
      gtk_widget_get_style_context (gtk_dialog_add_button (dialog, verb, GTK_RESPONSE_ACCEPT)),
      "suggested-action");
  rd_access_set_name (self->view, title);
  g_array_append_vals (self->versions, &(Version){ g_strdup (text) }, 1);
  show_present (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
  return self;
}

void
rd_hp41_editor_dialog_retype (RdHp41EditorDialog *self, const char *text)
{
  g_array_append_vals (self->versions,
                       &(Version){ g_strdup (text), (int) g_utf8_strlen (text, -1) }, 1);
  go_to_version (self, 1);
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

#include "rd-quit.h"

#include "rd-dialog.h"
#include "rd-look.h"
#include "rd-question-dialog.h"

#include <glib/gi18n.h>

typedef struct
{
  GtkApplication *application;
  RdWriter *writer;
  GSourceFunc quit;
  GtkWindow *question; /* or NULL */
} Guard;

static void
on_response (GtkWidget *question, int response, Guard *self)
{
  gtk_widget_destroy (question);
  if (response == GTK_RESPONSE_ACCEPT)
    self->quit (self->application);
}

static void
forget_question (Guard *self)
{
  self->question = NULL;
}

/* Returns whether there is something to ask, above @parent. */
static gboolean
ask (Guard *self, GtkWindow *parent)
{
  if (rd_writer_flush (self->writer) || parent == NULL)
    return FALSE;
  if (self->question == NULL)
    {
      GtkDialog *dialog = rd_question_dialog_new (
          _ ("Quit without saving?"),
          _ ("Your latest changes could not be saved, and quitting loses them. While Retrodesk "
             "stays open, it keeps them and tries again."),
          _ ("_Quit"), TRUE);

      g_object_set (dialog, "title", g_get_application_name (), "transient-for", parent, "modal",
                    TRUE, "destroy-with-parent", TRUE, NULL);
      rd_dialog_add_help (dialog, "saved-data#when-nothing-can-be-saved");
      g_signal_connect (dialog, "response", G_CALLBACK (on_response), self);
      g_signal_connect_swapped (dialog, "destroy", G_CALLBACK (forget_question), self);
      self->question = GTK_WINDOW (dialog);
      rd_look_dress (self->question, rd_look_of (parent));
    }
  gtk_window_present (self->question);
  return TRUE;
}

static void
on_quit (Guard *self)
{
  if (!ask (self, gtk_application_get_active_window (self->application)))
    self->quit (self->application);
}

/* A window's own dialogs go with it. */
static gboolean
on_delete_event (GtkWindow *window, GdkEvent *event, Guard *self)
{
  for (GList *l = gtk_application_get_windows (self->application); l != NULL; l = l->next)
    if (l->data != window && !(gtk_window_get_destroy_with_parent (l->data) &&
                               gtk_window_get_transient_for (l->data) == window))
      return GDK_EVENT_PROPAGATE;
  return ask (self, window);
}

static void
on_window_added (Guard *self, GtkWindow *window)
{
  g_signal_connect (window, "delete-event", G_CALLBACK (on_delete_event), self);
}

void
rd_quit_add (GtkApplication *application, RdWriter *writer, GSourceFunc quit)
{
  g_autoptr (GSimpleAction) action = g_simple_action_new ("quit", NULL);
  Guard *self = g_memdup2 (&(Guard){ application, writer, quit }, sizeof *self);

  g_signal_connect_data (action, "activate", G_CALLBACK (on_quit), self,
                         (GClosureNotify) (GCallback) g_free, G_CONNECT_SWAPPED);
  g_signal_connect_swapped (application, "window-added", G_CALLBACK (on_window_added), self);
  g_action_map_add_action (G_ACTION_MAP (application), G_ACTION (action));
}

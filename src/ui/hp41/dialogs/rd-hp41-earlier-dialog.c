#include "rd-hp41-earlier-dialog.h"

#include <glib/gi18n.h>

#include "rd-access.h"
#include "rd-dialog.h"
#include "rd-hp41-earlier.h"
#include "rd-hp41-opening.h"
#include "rd-question-dialog.h"

#define LIST_HEIGHT 200

enum
{
  COLUMN_DATE,
  COLUMN_SUMMARY,
  COLUMN_FILE,
  N_COLUMNS,
};

typedef struct
{
  RdHp41Session *session;
  GtkTreeSelection *selection;
} Chooser;

static void
on_response (GtkDialog *dialog, int response, const Chooser *self)
{
  GtkTreeModel *model;
  GtkTreeIter iter;

  if (response == GTK_RESPONSE_ACCEPT &&
      gtk_tree_selection_get_selected (self->selection, &model, &iter))
    {
      g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func (g_object_unref);
      GFile *file = NULL;

      gtk_tree_model_get (model, &iter, COLUMN_FILE, &file, -1);
      g_ptr_array_add (files, file);
      rd_hp41_open_files (self->session, files, TRUE, NULL, NULL);
    }
  gtk_widget_destroy (GTK_WIDGET (dialog));
}

static void
on_row_activated (GtkDialog *dialog)
{
  gtk_dialog_response (dialog, GTK_RESPONSE_ACCEPT);
}

static GtkTreeView *
create_list (const GArray *memories)
{
  g_autoptr (GtkListStore) rows =
      gtk_list_store_new (N_COLUMNS, G_TYPE_STRING, G_TYPE_STRING, G_TYPE_FILE);
  GtkTreeView *list = g_object_new (GTK_TYPE_TREE_VIEW, "model", rows, "enable-search", FALSE,
                                    "visible", TRUE, NULL);

  for (guint i = 0; i < memories->len; i++)
    {
      const RdHp41EarlierMemory *memory = &g_array_index (memories, RdHp41EarlierMemory, i);
      g_autofree char *date = g_date_time_format (memory->date, "%x  %X");

      gtk_list_store_insert_with_values (rows, NULL, -1, COLUMN_DATE, date, COLUMN_SUMMARY,
                                         memory->summary, COLUMN_FILE, memory->file, -1);
    }
  gtk_tree_view_insert_column_with_attributes (
      list, -1, _ ("Replaced"), gtk_cell_renderer_text_new (), "text", COLUMN_DATE, NULL);
  gtk_tree_view_insert_column_with_attributes (list, -1, _ ("Held"),
                                               g_object_new (GTK_TYPE_CELL_RENDERER_TEXT,
                                                             "ellipsize", PANGO_ELLIPSIZE_END,
                                                             "width-chars", 40, NULL),
                                               "text", COLUMN_SUMMARY, NULL);
  rd_access_set_name (list, _ ("Earlier Memories"));
  return list;
}

static void
on_listed (GObject *object, GAsyncResult *result, gpointer data)
{
  RdHp41Session *session = data;
  g_autoptr (RdWindow) window = session->window;
  g_autoptr (GArray) memories = g_task_propagate_pointer (G_TASK (result), NULL);

  if (session->calculator == NULL)
    return;
  rd_window_enable_action (window, "earlier-memories", TRUE);
  if (memories->len == 0)
    {
      rd_window_show_notice (window, GTK_MESSAGE_INFO,
                             _ ("There are no earlier memories yet. One is kept each time that "
                                "Master Clear or a memory file replaces the memory."));
      return;
    }

  GtkDialog *dialog = rd_question_dialog_new (
      NULL, _ ("The memory that you open replaces the present one, which then joins this list."),
      _ ("_Open"), FALSE);
  GtkTreeView *list = create_list (memories);
  g_autoptr (GtkTreePath) first = gtk_tree_path_new_first ();
  Chooser *self =
      g_memdup2 (&(Chooser){ session, gtk_tree_view_get_selection (list) }, sizeof *self);

  g_object_new (GTK_TYPE_SCROLLED_WINDOW, "shadow-type", GTK_SHADOW_IN, "hscrollbar-policy",
                GTK_POLICY_NEVER, "height-request", LIST_HEIGHT, "child", list, "visible", TRUE,
                "parent", gtk_dialog_get_content_area (dialog), NULL);
  gtk_window_set_title (GTK_WINDOW (dialog), _ ("Earlier Memories"));
  gtk_tree_selection_set_mode (self->selection, GTK_SELECTION_BROWSE);
  gtk_tree_view_set_cursor (list, first, NULL, FALSE);
  gtk_widget_grab_focus (GTK_WIDGET (list));
  rd_dialog_attach (dialog, window, "calculator-workbench#memory-files");
  g_signal_connect_swapped (list, "row-activated", G_CALLBACK (on_row_activated), dialog);
  g_object_set_data_full (G_OBJECT (dialog), "rd-chooser", self, g_free);
  g_signal_connect (dialog, "response", G_CALLBACK (on_response), self);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
list_memories (GTask *task, gpointer object, gpointer folder, GCancellable *cancellable)
{
  g_task_return_pointer (task, rd_hp41_earlier_list (folder), (GDestroyNotify) g_array_unref);
}

void
rd_hp41_earlier_dialog_show (RdHp41Session *session)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_listed, session);

  rd_window_enable_action (g_object_ref (session->window), "earlier-memories", FALSE);
  g_task_set_task_data (task, g_strdup (session->earlier_folder), g_free);
  g_task_run_in_thread (task, list_memories);
}

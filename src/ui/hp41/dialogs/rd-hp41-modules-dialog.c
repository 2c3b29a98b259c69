#include "rd-hp41-modules-dialog.h"

#include <glib/gi18n.h>

#include "rd-access.h"
#include "rd-dialog.h"
#include "rd-file.h"
#include "rd-hp41-back.h"
#include "rd-hp41-chooser.h"
#include "rd-hp41-module-report.h"
#include "rd-resources.h"

struct _RdHp41ModulesDialog
{
  GtkDialog parent_instance;

  RdHp41Back *back;
  GtkLabel *title;
  GtkLabel *summary;
  GtkLabel *refusal;
  GtkWidget *frame;
  GtkTreeView *list;
  GtkListStore *functions;
  GtkWidget *plug;
  GtkWidget *unplug;

  RdHp41Session *session; /* NULL once the dialog has closed */
};

G_DEFINE_FINAL_TYPE (RdHp41ModulesDialog, rd_hp41_modules_dialog, GTK_TYPE_DIALOG)

enum
{
  COLUMN_NAME,
  COLUMN_REMARK,
};

static void
list_functions (RdHp41ModulesDialog *self, guint port)
{
  RdHp41Calculator *calculator = self->session->calculator;
  g_autoptr (GArray) verdicts = rd_hp41_calculator_survey (calculator, port);
  g_autofree char *summary = rd_hp41_module_report_sum_up (calculator, port, verdicts);

  gtk_label_set_text (self->summary, summary);
  for (guint i = 0; i < verdicts->len; i++)
    {
      const RdHp41Verdict *verdict = &g_array_index (verdicts, RdHp41Verdict, i);
      g_autofree char *remark = rd_hp41_module_report_explain (calculator, verdict);

      gtk_list_store_insert_with_values (self->functions, NULL, -1, COLUMN_NAME, verdict->name,
                                         COLUMN_REMARK, remark, -1);
    }
}

static void
refresh (RdHp41ModulesDialog *self)
{
  RdHp41Calculator *calculator = self->session->calculator;
  guint chosen = rd_hp41_back_get_chosen (self->back);
  const RdHp41Module *module = rd_hp41_calculator_get_module (calculator, chosen);
  g_autofree char *title = g_strdup_printf (_ ("Port %u: %s"), chosen + 1,
                                            module != NULL ? module->title : C_ ("port", "Empty"));

  for (guint port = 0; port < RD_HP41_N_PORTS; port++)
    {
      const RdHp41Module *other = rd_hp41_calculator_get_module (calculator, port);

      rd_hp41_back_set_title (self->back, port, other != NULL ? other->title : NULL);
    }

  gtk_label_set_text (self->title, title);
  gtk_widget_hide (GTK_WIDGET (self->refusal));
  gtk_widget_set_visible (self->frame, module != NULL);
  gtk_widget_set_visible (self->plug, module == NULL);
  gtk_widget_set_visible (self->unplug, module != NULL);
  rd_access_clear_list (self->list);
  if (module != NULL)
    list_functions (self, chosen);
  else
    gtk_label_set_text (self->summary,
                        _ ("A port takes a .mod or .rom file of your own, such as an image of HP’s "
                           "Games or Math pac. Choose one, or drop it here."));
}

static void
show_port (RdHp41ModulesDialog *self, guint port)
{
  rd_hp41_back_choose (self->back, port);
  refresh (self);

  g_autofree char *text =
      g_strjoin (". ", gtk_label_get_text (self->title), gtk_label_get_text (self->summary), NULL);

  rd_announce (GTK_WIDGET (self->session->window), text);
}

/* In a thread, since opening a pipe or a file on a dead server may never return. */
static void
read_file (GTask *task, gpointer self, gpointer file, GCancellable *cancellable)
{
  GError *error = NULL;
  GBytes *contents = rd_file_read (file, &error);

  if (contents != NULL)
    g_task_return_pointer (task, contents, (GDestroyNotify) g_bytes_unref);
  else
    g_task_return_error (task, error);
}

static void
on_file_read (GObject *object, GAsyncResult *result, gpointer data)
{
  RdHp41ModulesDialog *self = RD_HP41_MODULES_DIALOG (object);
  GFile *file = g_task_get_task_data (G_TASK (result));
  g_autofree char *base = g_file_get_basename (file);
  g_autofree char *name = g_filename_display_name (base != NULL ? base : "");
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) contents = g_task_propagate_pointer (G_TASK (result), &error);

  if (self->session == NULL)
    return;
  g_prefix_error (&error, "%s: ", name);

  int port = contents != NULL ? rd_hp41_module_plug (self->session->history, name, contents,
                                                     rd_hp41_back_get_chosen (self->back), &error)
                              : -1;

  if (port >= 0)
    {
      rd_hp41_chooser_remember_folder (self->session, file);
      show_port (self, port);
      return;
    }
  gtk_label_set_text (self->refusal, error->message);
  gtk_widget_show (GTK_WIDGET (self->refusal));
  rd_announce (GTK_WIDGET (self->session->window), error->message);
}

/* Takes over @file. */
static void
plug (RdHp41ModulesDialog *self, GFile *file)
{
  g_autoptr (GTask) task = g_task_new (self, NULL, on_file_read, NULL);

  g_task_set_task_data (task, file, g_object_unref);
  g_task_run_in_thread (task, read_file);
}

static void
plug_chosen (gpointer self, GtkFileChooser *chooser)
{
  plug (self, gtk_file_chooser_get_file (chooser));
}

static void
on_plug_clicked (RdHp41ModulesDialog *self)
{
  static const RdHp41FileFormat format = { N_ ("Modules (.mod, .rom)"),
                                           { ".mod", ".rom", ".MOD", ".ROM" } };
  GtkFileChooser *chooser =
      rd_hp41_chooser_new_open (self->session, _ ("Plug In a Module"), &format, plug_chosen, self);

  gtk_native_dialog_set_transient_for (GTK_NATIVE_DIALOG (chooser), GTK_WINDOW (self));
  rd_hp41_chooser_show (self->session, chooser);
}

static void
on_unplug_clicked (RdHp41ModulesDialog *self)
{
  guint port = rd_hp41_back_get_chosen (self->back);

  rd_hp41_module_unplug (self->session->history, port);
  show_port (self, port);
}

static void
on_drop (
    RdHp41ModulesDialog *self, GdkDragContext *context, int x, int y, const GtkSelectionData *data)
{
  g_auto (GStrv) uris = gtk_selection_data_get_uris (data);

  for (gsize i = 0; uris != NULL && uris[i] != NULL; i++)
    plug (self, g_file_new_for_uri (uris[i]));
}

static void
on_function_activated (RdHp41ModulesDialog *self, GtkTreePath *path)
{
  RdHp41Calculator *calculator = self->session->calculator;
  g_autofree char *name = NULL;
  GtkTreeIter iter;

  gtk_tree_model_get_iter (GTK_TREE_MODEL (self->functions), &iter, path);
  gtk_tree_model_get (GTK_TREE_MODEL (self->functions), &iter, COLUMN_NAME, &name, -1);
  gtk_widget_destroy (GTK_WIDGET (self));
  rd_hp41_calculator_invoke (calculator, name);
}

static void
rd_hp41_modules_dialog_dispose (GObject *object)
{
  RdHp41ModulesDialog *self = RD_HP41_MODULES_DIALOG (object);

  g_clear_pointer (&self->session, rd_hp41_session_close_chooser);
  G_OBJECT_CLASS (rd_hp41_modules_dialog_parent_class)->dispose (object);
}

static void
rd_hp41_modules_dialog_class_init (RdHp41ModulesDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rd_hp41_modules_dialog_dispose;
  g_type_ensure (RD_TYPE_HP41_BACK);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RD_RESOURCES "/hp41/modules-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, RdHp41ModulesDialog, back);
  gtk_widget_class_bind_template_child (widget_class, RdHp41ModulesDialog, title);
  gtk_widget_class_bind_template_child (widget_class, RdHp41ModulesDialog, summary);
  gtk_widget_class_bind_template_child (widget_class, RdHp41ModulesDialog, refusal);
  gtk_widget_class_bind_template_child (widget_class, RdHp41ModulesDialog, frame);
  gtk_widget_class_bind_template_child (widget_class, RdHp41ModulesDialog, list);
  gtk_widget_class_bind_template_child (widget_class, RdHp41ModulesDialog, functions);
  gtk_widget_class_bind_template_child (widget_class, RdHp41ModulesDialog, plug);
  gtk_widget_class_bind_template_child (widget_class, RdHp41ModulesDialog, unplug);
  gtk_widget_class_bind_template_callback (widget_class, refresh);
  gtk_widget_class_bind_template_callback (widget_class, on_plug_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_unplug_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_function_activated);
}

static void
rd_hp41_modules_dialog_init (RdHp41ModulesDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drag_dest_set (GTK_WIDGET (self), GTK_DEST_DEFAULT_ALL, NULL, 0, GDK_ACTION_COPY);
  gtk_drag_dest_add_uri_targets (GTK_WIDGET (self));
  g_signal_connect (self, "drag-data-received", G_CALLBACK (on_drop), NULL);
}

void
rd_hp41_modules_dialog_show (RdHp41Session *session)
{
  RdHp41ModulesDialog *self = g_object_new (RD_TYPE_HP41_MODULES_DIALOG, NULL);

  self->session = session;
  gtk_dialog_add_button (GTK_DIALOG (self), _ ("_Close"), GTK_RESPONSE_CLOSE);
  rd_dialog_attach (GTK_DIALOG (self), session->window, "calculator-modules");
  g_signal_connect (self, "response", G_CALLBACK (gtk_widget_destroy), NULL);
  rd_hp41_back_choose (self->back, 0);
  refresh (self);
  gtk_window_present (GTK_WINDOW (self));
}

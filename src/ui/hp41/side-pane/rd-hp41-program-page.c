#include "rd-hp41-program-page.h"

#include <glib/gi18n.h>

#include "rd-resources.h"

struct _RdHp41ProgramPage
{
  GtkBox parent_instance;

  GtkLabel *title;
  GtkLabel *summary;
  GtkWidget *hint;
  GtkTreeView *list;
  GtkListStore *lines;

  RdHp41Runner *runner;
  gboolean stale;
  int marked; /* the line with the pointer beside it, or -1 */
};

G_DEFINE_FINAL_TYPE (RdHp41ProgramPage, rd_hp41_program_page, GTK_TYPE_BOX)

enum
{
  COLUMN_MARK,
  COLUMN_NUMBER,
  COLUMN_TEXT,
  COLUMN_WEIGHT,
};

static void
add_line (RdHp41ProgramPage *self, guint line, const char *text)
{
  g_autofree char *number = g_strdup_printf ("%02u", line);
  PangoWeight weight = g_str_has_prefix (text, "LBL") ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL;

  gtk_list_store_insert_with_values (self->lines, NULL, -1, COLUMN_NUMBER, number, COLUMN_TEXT,
                                     text, COLUMN_WEIGHT, weight, -1);
}

static void
list_program (RdHp41ProgramPage *self, RdHp41Calculator *calculator)
{
  guint n_lines = rd_hp41_calculator_get_n_lines (calculator);
  g_autofree char *name = rd_hp41_calculator_dup_program_name (calculator);
  g_autofree char *summary = g_strdup_printf (ngettext ("%u line", "%u lines", n_lines), n_lines);

  gtk_label_set_text (self->title, name != NULL ? name : _ ("Unnamed program"));
  gtk_label_set_text (self->summary, summary);
  gtk_widget_set_visible (self->hint, n_lines <= 1);

  gtk_list_store_clear (self->lines);
  add_line (self, 0, "");
  for (guint line = 1; line <= n_lines; line++)
    {
      g_autofree char *text = rd_hp41_calculator_dup_line_text (calculator, line);

      add_line (self, line, text);
    }
  self->stale = FALSE;
  self->marked = -1;
}

static void
set_mark (RdHp41ProgramPage *self, int line, const char *mark)
{
  GtkTreeIter iter;

  if (line >= 0 && gtk_tree_model_iter_nth_child (GTK_TREE_MODEL (self->lines), &iter, NULL, line))
    gtk_list_store_set (self->lines, &iter, COLUMN_MARK, mark, -1);
}

static gboolean
is_in_view (RdHp41ProgramPage *self, const GtkTreePath *path)
{
  g_autoptr (GtkTreePath) first = NULL;
  g_autoptr (GtkTreePath) last = NULL;

  return gtk_tree_view_get_visible_range (self->list, &first, &last) &&
         gtk_tree_path_compare (first, path) < 0 && gtk_tree_path_compare (path, last) < 0;
}

static void
mark_line (RdHp41ProgramPage *self, int line)
{
  g_autoptr (GtkTreePath) path = gtk_tree_path_new_from_indices (line, -1);
  gboolean centre = self->marked < 0 || !is_in_view (self, path);

  set_mark (self, self->marked, NULL);
  set_mark (self, line, "►");
  self->marked = line;
  gtk_tree_view_set_cursor (self->list, path, NULL, FALSE);
  if (centre)
    gtk_tree_view_scroll_to_cell (self->list, path, NULL, TRUE, 0.5F, 0);
}

static void
refresh (RdHp41ProgramPage *self)
{
  RdHp41Calculator *calculator = rd_hp41_runner_get_calculator (self->runner);
  int line;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  if (self->stale)
    list_program (self, calculator);
  line = (int) rd_hp41_calculator_get_line (calculator);
  if (line != self->marked)
    mark_line (self, line);
}

static void
on_program_changed (RdHp41ProgramPage *self)
{
  self->stale = TRUE;
}

static void
on_row_activated (RdHp41ProgramPage *self, GtkTreePath *path)
{
  rd_hp41_calculator_go_to_line (rd_hp41_runner_get_calculator (self->runner),
                                 gtk_tree_path_get_indices (path)[0]);
}

static void
rd_hp41_program_page_finalize (GObject *object)
{
  g_clear_object (&RD_HP41_PROGRAM_PAGE (object)->runner);
  G_OBJECT_CLASS (rd_hp41_program_page_parent_class)->finalize (object);
}

static void
rd_hp41_program_page_class_init (RdHp41ProgramPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rd_hp41_program_page_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, RD_RESOURCES "/hp41/program-page.ui");
  gtk_widget_class_bind_template_child (widget_class, RdHp41ProgramPage, title);
  gtk_widget_class_bind_template_child (widget_class, RdHp41ProgramPage, summary);
  gtk_widget_class_bind_template_child (widget_class, RdHp41ProgramPage, hint);
  gtk_widget_class_bind_template_child (widget_class, RdHp41ProgramPage, list);
  gtk_widget_class_bind_template_child (widget_class, RdHp41ProgramPage, lines);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
}

static void
rd_hp41_program_page_init (RdHp41ProgramPage *self)
{
  self->stale = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
rd_hp41_program_page_new (RdHp41Runner *runner)
{
  RdHp41ProgramPage *self = g_object_new (RD_TYPE_HP41_PROGRAM_PAGE, NULL);

  self->runner = g_object_ref (runner);
  g_signal_connect_object (rd_hp41_runner_get_calculator (runner), "program-changed",
                           G_CALLBACK (on_program_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (runner, "sampled", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect (self, "map", G_CALLBACK (refresh), NULL);
  return GTK_WIDGET (self);
}

#include "rd-hp41-registers-page.h"

#include <glib/gi18n.h>

#include "rd-resources.h"

struct _RdHp41RegistersPage
{
  GtkBox parent_instance;

  GtkListStore *stack;
  GtkListStore *data;
  GtkLabel *alpha;
  GtkLabel *flags;
  GtkLabel *usage;

  RdHp41Runner *runner;
};

G_DEFINE_FINAL_TYPE (RdHp41RegistersPage, rd_hp41_registers_page, GTK_TYPE_BOX)

enum
{
  COLUMN_NAME,
  COLUMN_FORMATTED,
  COLUMN_EXACT,
};

/* Rows are changed in place, so that a list stays where the user has scrolled it to. */
static void
set_row (
    GtkListStore *store, int row, const char *name, RdHp41Calculator *calculator, RdHp41Value value)
{
  g_autofree char *formatted = rd_hp41_calculator_format_value (calculator, value);
  g_autofree char *exact = rd_hp41_number_is_valid (value) ? rd_hp41_value_to_string (value) : NULL;
  GtkTreeIter iter;

  if (!gtk_tree_model_iter_nth_child (GTK_TREE_MODEL (store), &iter, NULL, row))
    gtk_list_store_append (store, &iter);
  gtk_list_store_set (store, &iter, COLUMN_NAME, name, COLUMN_FORMATTED, formatted, COLUMN_EXACT,
                      exact, -1);
}

static void
show_stack (RdHp41RegistersPage *self, RdHp41Calculator *calculator)
{
  static const char *const names[RD_HP41_N_STACK_REGISTERS] = { "T", "Z", "Y", "X", "L" };

  for (int i = 0; i < RD_HP41_N_STACK_REGISTERS; i++)
    set_row (self->stack, i, names[i], calculator, rd_hp41_calculator_get_stack (calculator, i));
}

static void
show_flags (RdHp41RegistersPage *self, RdHp41Calculator *calculator)
{
  g_autoptr (GString) flags = g_string_new (NULL);

  for (guint flag = 0; flag < RD_HP41_N_FLAGS; flag++)
    if (rd_hp41_calculator_get_flag (calculator, flag))
      g_string_append_printf (flags, "%s%02u", flags->len > 0 ? " " : "", flag);
  gtk_label_set_text (self->flags, flags->str);
}

static void
show_data (RdHp41RegistersPage *self, RdHp41Calculator *calculator)
{
  guint size = rd_hp41_calculator_get_size (calculator);
  g_autofree char *usage = NULL;
  GtkTreeIter iter;
  int n_rows = 0;

  for (guint i = 0; i < size; i++)
    {
      RdHp41Value value = rd_hp41_calculator_get_register (calculator, i);
      char name[16];

      if (rd_hp41_number_is_zero (value))
        continue;
      g_snprintf (name, sizeof name, "R%02u", i);
      set_row (self->data, n_rows++, name, calculator, value);
    }
  while (gtk_tree_model_iter_nth_child (GTK_TREE_MODEL (self->data), &iter, NULL, n_rows))
    gtk_list_store_remove (self->data, &iter);

  /* Translators: how many of the calculator's data registers hold something, as in "3 of 273". */
  usage = g_strdup_printf (ngettext ("%d of %u in use", "%d of %u in use", n_rows), n_rows, size);
  gtk_label_set_text (self->usage, usage);
}

static void
refresh (RdHp41RegistersPage *self)
{
  RdHp41Calculator *calculator = rd_hp41_runner_get_calculator (self->runner);
  g_autofree char *alpha = NULL;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  alpha = rd_hp41_calculator_dup_alpha (calculator);
  gtk_label_set_text (self->alpha, alpha);
  show_stack (self, calculator);
  show_flags (self, calculator);
  show_data (self, calculator);
}

static void
rd_hp41_registers_page_finalize (GObject *object)
{
  g_clear_object (&RD_HP41_REGISTERS_PAGE (object)->runner);
  G_OBJECT_CLASS (rd_hp41_registers_page_parent_class)->finalize (object);
}

static void
rd_hp41_registers_page_class_init (RdHp41RegistersPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rd_hp41_registers_page_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RD_RESOURCES "/hp41/registers-page.ui");
  gtk_widget_class_bind_template_child (widget_class, RdHp41RegistersPage, stack);
  gtk_widget_class_bind_template_child (widget_class, RdHp41RegistersPage, data);
  gtk_widget_class_bind_template_child (widget_class, RdHp41RegistersPage, alpha);
  gtk_widget_class_bind_template_child (widget_class, RdHp41RegistersPage, flags);
  gtk_widget_class_bind_template_child (widget_class, RdHp41RegistersPage, usage);
  gtk_widget_class_bind_template_child_full (widget_class, "stack_list", FALSE, 0);
  gtk_widget_class_bind_template_child_full (widget_class, "data_list", FALSE, 0);
}

static void
add_columns (RdHp41RegistersPage *self, const char *id)
{
  GtkTreeView *list = GTK_TREE_VIEW (
      gtk_widget_get_template_child (GTK_WIDGET (self), RD_TYPE_HP41_REGISTERS_PAGE, id));
  GtkCellRenderer *name = g_object_new (GTK_TYPE_CELL_RENDERER_TEXT, "weight", PANGO_WEIGHT_BOLD,
                                        "width-chars", 5, "xpad", 6, NULL);
  GtkCellRenderer *formatted = g_object_new (GTK_TYPE_CELL_RENDERER_TEXT, "xalign", 1.0,
                                             "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  GtkCellRenderer *exact = g_object_new (GTK_TYPE_CELL_RENDERER_TEXT, "xalign", 1.0, "scale",
                                         PANGO_SCALE_SMALL, "width-chars", 16, "xpad", 6, NULL);

  gtk_tree_view_insert_column_with_attributes (list, -1, _ ("Register"), name, "text", COLUMN_NAME,
                                               NULL);
  gtk_tree_view_insert_column_with_attributes (list, -1, _ ("Value"), formatted, "text",
                                               COLUMN_FORMATTED, NULL);
  gtk_tree_view_insert_column_with_attributes (list, -1, _ ("All ten digits"), exact, "text",
                                               COLUMN_EXACT, NULL);
  gtk_tree_view_column_set_expand (gtk_tree_view_get_column (list, COLUMN_FORMATTED), TRUE);
}

static void
rd_hp41_registers_page_init (RdHp41RegistersPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  add_columns (self, "stack_list");
  add_columns (self, "data_list");
}

GtkWidget *
rd_hp41_registers_page_new (RdHp41Runner *runner)
{
  RdHp41RegistersPage *self = g_object_new (RD_TYPE_HP41_REGISTERS_PAGE, NULL);

  self->runner = g_object_ref (runner);
  g_signal_connect_object (runner, "sampled", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect (self, "map", G_CALLBACK (refresh), NULL);
  return GTK_WIDGET (self);
}

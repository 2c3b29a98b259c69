#include "rd-hp41-registers-page.h"

#include <glib/gi18n.h>

#include "rd-access.h"
#include "rd-hp41-clipboard.h"
#include "rd-hp41-layout.h"
#include "rd-hp41-text-editor.h"
#include "rd-hp41-xmem.h"

#define SPACING 6

/* In pixels. A list that is longer than this scrolls, unless there is room to spare. */
#define LIST_HEIGHT 130

/* A heading, a remark beside it, and a list, which is hidden while it is empty. */
typedef struct
{
  GtkWidget *box;
  GtkLabel *remark;
  GtkWidget *frame;
  GtkTreeView *list;
  GtkListStore *rows;
  int n_rows; /* filled so far */
} Section;

struct _RdHp41RegistersPage
{
  GtkScrolledWindow parent_instance;

  Section stack;
  GtkLabel *alpha;
  GtkLabel *flags;
  Section data;
  GtkToggleButton *shows_all;
  Section keys;
  Section files;
  Section alarms;

  RdHp41Session *session;
};

G_DEFINE_FINAL_TYPE (RdHp41RegistersPage, rd_hp41_registers_page, GTK_TYPE_SCROLLED_WINDOW)

enum
{
  COLUMN_NAME,
  COLUMN_VALUE,
  COLUMN_DETAIL,
  N_COLUMNS,
};

/* Rows are changed in place, so that a list stays where the user has scrolled it to. */
static void
add_row (Section *section, const char *name, const char *value, const char *detail)
{
  const char *const texts[N_COLUMNS] = { name, value, detail };
  GtkTreeModel *model = GTK_TREE_MODEL (section->rows);
  GtkTreeIter iter;

  if (!gtk_tree_model_iter_nth_child (model, &iter, NULL, section->n_rows++))
    gtk_list_store_append (section->rows, &iter);
  for (int column = 0; column < N_COLUMNS; column++)
    {
      g_autofree char *shown = NULL;

      gtk_tree_model_get (model, &iter, column, &shown, -1);
      if (g_strcmp0 (shown, texts[column]) != 0)
        gtk_list_store_set (section->rows, &iter, column, texts[column], -1);
    }
}

static void
finish_section (Section *section, const char *remark)
{
  GtkTreeIter iter;

  while (
      gtk_tree_model_iter_nth_child (GTK_TREE_MODEL (section->rows), &iter, NULL, section->n_rows))
    gtk_list_store_remove (section->rows, &iter);
  gtk_widget_set_visible (section->frame, section->n_rows > 0);
  gtk_label_set_text (section->remark, remark);
  section->n_rows = 0;
}

static void
add_value (Section *section, const char *name, RdHp41Calculator *calculator, RdHp41Value value)
{
  g_autofree char *text = rd_hp41_clipboard_spell (calculator, value, TRUE);

  add_row (section, name, text, NULL);
}

static void
show_stack (Section *section, RdHp41Calculator *calculator)
{
  static const char *const names[RD_HP41_N_STACK_REGISTERS] = { "T", "Z", "Y", "X", "L" };

  for (int i = 0; i < RD_HP41_N_STACK_REGISTERS; i++)
    add_value (section, names[i], calculator, rd_hp41_calculator_get_stack (calculator, i));
  finish_section (section, "");
}

static void
show_flags (GtkLabel *label, RdHp41Calculator *calculator)
{
  g_autoptr (GString) flags = g_string_new (NULL);

  for (guint flag = 0; flag < RD_HP41_N_FLAGS; flag++)
    if (rd_hp41_calculator_get_flag (calculator, flag))
      g_string_append_printf (flags, "%s%02u", flags->len > 0 ? " " : "", flag);
  gtk_label_set_text (label, flags->str);
}

static void
show_data (Section *section, RdHp41Calculator *calculator, gboolean all)
{
  int n_in_use = 0;
  guint size = rd_hp41_calculator_get_size (calculator);

  for (guint i = 0; i < size; i++)
    {
      RdHp41Value value = rd_hp41_calculator_get_register (calculator, i);
      g_autofree char *name = g_strdup_printf ("R%02u", i);

      n_in_use += !rd_hp41_number_is_zero (value);
      if (all || !rd_hp41_number_is_zero (value))
        add_value (section, name, calculator, value);
    }

  g_autofree char *usage = g_strdup_printf (
      /* Translators: how many data registers hold something, as in "3 of 273". */
      ngettext ("%d of %u in use", "%d of %u in use", n_in_use), n_in_use, size);

  finish_section (section, usage);
}

static void
show_keys (Section *section, RdHp41Calculator *calculator)
{
  for (RdHp41Key key = 0; key < RD_HP41_N_KEYS; key++)
    for (gboolean shifted = FALSE; shifted <= TRUE; shifted++)
      {
        g_autofree char *name = rd_hp41_calculator_dup_assignment (calculator, key, shifted);

        if (name == NULL)
          continue;

        g_autofree char *legend =
            g_strconcat (shifted ? "SHIFT " : "", rd_hp41_layout_caps[key].name, NULL);
        g_autofree char *code =
            g_strdup_printf ("%s%d", shifted ? "-" : "", rd_hp41_key_get_info (key)->code);

        add_row (section, name, legend, code);
      }
  /* Translators: no key is assigned. */
  finish_section (section, section->n_rows == 0 ? C_ ("key assignments", "None") : "");
}

static void
show_files (Section *section, RdHp41Calculator *calculator)
{
  const char *const types[] = {
    [RD_HP41_FILE_PROGRAM] = _ ("Program"),
    [RD_HP41_FILE_DATA] = _ ("Data"),
    [RD_HP41_FILE_TEXT] = _ ("Text"),
  };
  const GPtrArray *files = rd_hp41_calculator_get_files (calculator);
  int room = (int) rd_hp41_calculator_get_file_room (calculator);
  g_autofree char *remark =
      g_strdup_printf (ngettext ("%d register free", "%d registers free", room), room);

  for (guint i = 0; i < files->len; i++)
    {
      const RdHp41File *file = g_ptr_array_index (files, i);
      g_autofree char *name = rd_hp41_file_dup_name (file);
      g_autofree char *size =
          g_strdup_printf (ngettext ("%u register", "%u registers", file->size), file->size);

      add_row (section, name, types[file->type], size);
    }
  gtk_widget_set_visible (section->box, files->len > 0 || rd_hp41_calculator_get_model (
                                                              calculator) == RD_HP41_MODEL_CX);
  finish_section (section, remark);
}

static char *
describe_alarm (const RdHp41Alarm *alarm)
{
  guint seconds = (guint) (alarm->interval / RD_HP41_SECOND);

  if (alarm->is_past_due)
    return g_strdup (_ ("past due"));
  if (seconds == 0)
    return NULL;
  /* Translators: hours, minutes and seconds between one alarm and the next. */
  return g_strdup_printf (_ ("every %u:%02u:%02u"), seconds / 3600, seconds / 60 % 60,
                          seconds % 60);
}

static void
show_alarms (Section *section, RdHp41Calculator *calculator)
{
  const GArray *alarms = rd_hp41_calculator_get_alarms (calculator);

  for (guint i = 0; i < alarms->len; i++)
    {
      const RdHp41Alarm *alarm = rd_hp41_alarms_get (alarms, i);
      g_autoptr (GDateTime) time = rd_hp41_alarm_dup_time (alarm);
      g_autofree char *when = g_date_time_format (time, "%F %T");
      g_autofree char *message = rd_hp41_alarm_dup_message (alarm);
      g_autofree char *detail = describe_alarm (alarm);

      add_row (section, when, message, detail);
    }
  gtk_widget_set_visible (section->box, alarms->len > 0);
  finish_section (section, rd_hp41_calculator_get_model (calculator) == RD_HP41_MODEL_CX
                               ? ""
                               : _ ("They go off only on the CX"));
}

static void
refresh (RdHp41RegistersPage *self)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  RdHp41Calculator *calculator = self->session->calculator;
  g_autofree char *alpha = rd_hp41_calculator_dup_alpha (calculator);

  gtk_label_set_text (self->alpha, alpha);
  show_stack (&self->stack, calculator);
  show_flags (self->flags, calculator);
  show_data (&self->data, calculator, gtk_toggle_button_get_active (self->shows_all));
  show_keys (&self->keys, calculator);
  show_files (&self->files, calculator);
  show_alarms (&self->alarms, calculator);
}

static void
on_file_activated (RdHp41RegistersPage *self, GtkTreePath *path)
{
  const GPtrArray *files = rd_hp41_calculator_get_files (self->session->calculator);
  guint index = gtk_tree_path_get_indices (path)[0];

  if (index < files->len && ((const RdHp41File *) files->pdata[index])->type == RD_HP41_FILE_TEXT)
    rd_hp41_text_editor_show (self->session, index);
}

static void
on_value_activated (GtkTreeView *list, GtkTreePath *path)
{
  gtk_widget_grab_focus (GTK_WIDGET (list));
  gtk_tree_view_set_cursor (list, path, gtk_tree_view_get_column (list, COLUMN_VALUE), TRUE);
}

/* The row's name tells its register. A text that was left as it was shown may have lost bytes. */
static void
store_value (RdHp41RegistersPage *self, const Section *section, const char *path, const char *text)
{
  RdHp41Calculator *calculator = self->session->calculator;
  g_autofree char *name = NULL;
  g_autofree char *shown = NULL;
  g_autoptr (GError) error = NULL;
  RdHp41Value value;
  GtkTreeIter iter;

  if (!gtk_tree_model_get_iter_from_string (GTK_TREE_MODEL (section->rows), &iter, path))
    return;
  gtk_tree_model_get (GTK_TREE_MODEL (section->rows), &iter, COLUMN_NAME, &name, COLUMN_VALUE,
                      &shown, -1);
  if (g_str_equal (text, shown))
    return;
  if (!rd_hp41_clipboard_read (calculator, text, &value, &error))
    {
      rd_window_show_notice (self->session->window, GTK_MESSAGE_ERROR, error->message);
      return;
    }

  g_autofree char *change = g_strdup_printf (_ ("editing %s"), name);

  rd_hp41_history_begin (self->session->history);
  if (section == &self->stack)
    rd_hp41_calculator_set_stack (calculator, g_ascii_strtoull (path, NULL, 10), value);
  else
    rd_hp41_calculator_set_registers (calculator, g_ascii_strtoull (name + 1, NULL, 10), &value, 1);
  rd_hp41_history_end (self->session->history, change);
}

static void
on_stack_edited (RdHp41RegistersPage *self, const char *path, const char *text)
{
  store_value (self, &self->stack, path, text);
}

static void
on_data_edited (RdHp41RegistersPage *self, const char *path, const char *text)
{
  store_value (self, &self->data, path, text);
}

static void
rd_hp41_registers_page_class_init (RdHp41RegistersPageClass *klass)
{
}

static GtkWidget *
add_box (GtkWidget *parent, GtkOrientation orientation)
{
  return g_object_new (GTK_TYPE_BOX, "orientation", orientation, "spacing", SPACING, "visible",
                       TRUE, "parent", parent, NULL);
}

static GtkLabel *
add_label (GtkWidget *parent, const char *text, const char *style)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "visible", TRUE,
                                   "parent", parent, NULL);

  gtk_style_context_add_class (gtk_widget_get_style_context (label), style);
  return GTK_LABEL (label);
}

static GtkLabel *
add_field (GtkWidget *column, const char *heading, GtkSizeGroup *headings)
{
  GtkWidget *row = add_box (column, GTK_ORIENTATION_HORIZONTAL);
  GtkLabel *name = add_label (row, heading, "heading");
  GtkLabel *field = add_label (row, NULL, "field");

  gtk_size_group_add_widget (headings, GTK_WIDGET (name));
  g_object_set (field, "hexpand", TRUE, "wrap", TRUE, "max-width-chars", 24, NULL);
  return field;
}

static void
add_columns (GtkTreeView *list)
{
  GtkCellRenderer *name =
      g_object_new (GTK_TYPE_CELL_RENDERER_TEXT, "weight", PANGO_WEIGHT_BOLD, "xpad", 6, NULL);
  GtkCellRenderer *value = g_object_new (GTK_TYPE_CELL_RENDERER_TEXT, "xalign", 1.0, "ellipsize",
                                         PANGO_ELLIPSIZE_END, NULL);
  GtkCellRenderer *detail = g_object_new (GTK_TYPE_CELL_RENDERER_TEXT, "xalign", 1.0, "scale",
                                          PANGO_SCALE_SMALL, "width-chars", 16, "xpad", 8, NULL);

  gtk_tree_view_insert_column_with_attributes (list, -1, "", name, "text", COLUMN_NAME, NULL);
  gtk_tree_view_insert_column_with_attributes (list, -1, "", value, "text", COLUMN_VALUE, NULL);
  gtk_tree_view_insert_column_with_attributes (list, -1, "", detail, "text", COLUMN_DETAIL, NULL);
  gtk_tree_view_column_set_expand (gtk_tree_view_get_column (list, COLUMN_VALUE), TRUE);
}

static Section
add_section (GtkWidget *column, const char *heading)
{
  Section section = { .box = add_box (column, GTK_ORIENTATION_VERTICAL) };
  GtkWidget *row = add_box (section.box, GTK_ORIENTATION_HORIZONTAL);
  g_autoptr (GtkListStore) rows =
      gtk_list_store_new (N_COLUMNS, G_TYPE_STRING, G_TYPE_STRING, G_TYPE_STRING);

  gtk_widget_set_hexpand (GTK_WIDGET (add_label (row, heading, "heading")), TRUE);
  section.remark = add_label (row, NULL, "dim-label");
  gtk_label_set_ellipsize (section.remark, PANGO_ELLIPSIZE_END);
  section.rows = rows;
  section.list = g_object_new (GTK_TYPE_TREE_VIEW, "model", rows, "headers-visible", FALSE,
                               "enable-search", FALSE, "visible", TRUE, NULL);
  section.frame = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "shadow-type", GTK_SHADOW_IN,
                                "overlay-scrolling", FALSE, "hscrollbar-policy", GTK_POLICY_NEVER,
                                "propagate-natural-height", TRUE, "max-content-height", LIST_HEIGHT,
                                "child", section.list, "parent", section.box, NULL);
  add_columns (section.list);
  gtk_tree_selection_set_mode (gtk_tree_view_get_selection (section.list), GTK_SELECTION_NONE);
  rd_access_set_name (section.list, heading);
  return section;
}

static void
make_editable (RdHp41RegistersPage *self, const Section *section, GCallback on_edited)
{
  g_autoptr (GList) cells = gtk_cell_layout_get_cells (
      GTK_CELL_LAYOUT (gtk_tree_view_get_column (section->list, COLUMN_VALUE)));

  g_object_set (cells->data, "editable", TRUE, "xpad", 8, NULL);
  g_object_set (section->list, "activate-on-single-click", TRUE, "tooltip-text",
                _ ("Click a value to change it"), NULL);
  gtk_tree_view_column_set_visible (gtk_tree_view_get_column (section->list, COLUMN_DETAIL), FALSE);
  g_signal_connect_swapped (cells->data, "edited", on_edited, self);
  g_signal_connect (section->list, "row-activated", G_CALLBACK (on_value_activated), NULL);
}

static void
add_data_buttons (RdHp41RegistersPage *self)
{
  GtkWidget *row = add_box (self->data.box, GTK_ORIENTATION_HORIZONTAL);

  gtk_box_reorder_child (GTK_BOX (self->data.box), row, 1);
  self->shows_all =
      g_object_new (GTK_TYPE_CHECK_BUTTON, "label", _ ("Empty ones too"), "hexpand", TRUE,
                    "focus-on-click", FALSE, "visible", TRUE, "parent", row, NULL);
  g_object_new (GTK_TYPE_BUTTON, "label", _ ("Copy…"), "action-name", "win.copy-registers",
                "focus-on-click", FALSE, "visible", TRUE, "parent", row, NULL);
  g_signal_connect_swapped (self->shows_all, "toggled", G_CALLBACK (refresh), self);
}

static void
rd_hp41_registers_page_init (RdHp41RegistersPage *self)
{
}

GtkWidget *
rd_hp41_registers_page_new (RdHp41Session *session)
{
  RdHp41RegistersPage *self =
      g_object_new (RD_TYPE_HP41_REGISTERS_PAGE, "hscrollbar-policy", GTK_POLICY_NEVER,
                    "overlay-scrolling", FALSE, "hexpand", TRUE, NULL);
  GtkWidget *column = add_box (GTK_WIDGET (self), GTK_ORIENTATION_VERTICAL);
  g_autoptr (GtkSizeGroup) headings = gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL);

  gtk_style_context_add_class (gtk_widget_get_style_context (column), "page");
  self->session = session;
  self->stack = add_section (column, _ ("Stack"));
  self->alpha = add_field (column, "ALPHA", headings);
  self->flags = add_field (column, _ ("Flags set"), headings);
  self->alarms = add_section (column, _ ("Alarms"));
  self->data = add_section (column, _ ("Data registers"));
  self->keys = add_section (column, _ ("Key assignments"));
  self->files = add_section (column, _ ("Extended memory"));
  g_object_set (self->stack.frame, "vscrollbar-policy", GTK_POLICY_NEVER, "max-content-height", -1,
                NULL);
  g_object_set (self->data.frame, "max-content-height", -1, NULL);

  make_editable (self, &self->stack, G_CALLBACK (on_stack_edited));
  make_editable (self, &self->data, G_CALLBACK (on_data_edited));
  add_data_buttons (self);
  g_signal_connect_swapped (self->files.list, "row-activated", G_CALLBACK (on_file_activated),
                            self);
  g_signal_connect_object (session->runner, "sampled", G_CALLBACK (refresh), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect (self, "map", G_CALLBACK (refresh), NULL);
  return GTK_WIDGET (self);
}

#include "rd-hp41-program-page.h"

#include <glib/gi18n.h>

#include "rd-access.h"
#include "rd-keys.h"
#include "rd-resources.h"

#define POINTER_MARK "►"
#define BREAKPOINT_MARK "●"
#define COMMENT_COLUMN 11
#define COMMENT_ALPHA 0xa000

/* More of the comments would take too long to list. Edit as Text has the rest. */
#define MOST_COMMENT_CHARACTERS 300
#define MOST_LINES_ABOVE_STEP 200
#define MOST_LINES_ABOVE_ALL 2000

struct _RdHp41ProgramPage
{
  GtkBox parent_instance;

  GtkLabel *room;
  GtkTreeView *directory;
  GtkListStore *programs;
  GtkLabel *title;
  GtkWidget *buttons;
  GtkWidget *hint;
  GtkTreeView *listing;
  GtkListStore *lines;
  GtkTreeViewColumn *margin;
  GtkGrid *values;
  GtkLabel *stack[RD_HP41_N_STACK_REGISTERS];
  GtkLabel *alpha;
  GtkLabel *registers;

  RdHp41Session *session;
  gboolean filling; /* the directory's cursor is moving without the user */

  /* What is on show. */
  guint n_edits;
  guint top;     /* of the listed program, or RD_HP41_NOWHERE to have it listed afresh */
  guint pointer; /* where the calculator was when it was last at rest */
  guint line;
  GArray *rows; /* of int: the row of each line */
  int marked;   /* the line with the pointer beside it, or -1 */
};

G_DEFINE_FINAL_TYPE (RdHp41ProgramPage, rd_hp41_program_page, GTK_TYPE_BOX)

enum
{
  PROGRAM_MARK,
  PROGRAM_LABELS,
  PROGRAM_DETAIL,
  PROGRAM_TOP,
};

/* A comment above a step has rows of its own, which count as that step's line. */
enum
{
  LINE_MARK,
  LINE_NUMBER,
  LINE_TEXT,
  LINE_BREAKPOINT,
  LINE_IS_CURRENT,
  LINE_INDEX,
  LINE_STYLE,
};

static char *
name_program (const RdHp41Program *program)
{
  g_auto (GStrv) labels = rd_hp41_program_dup_labels (program);

  return labels[0] != NULL ? g_strjoinv (", ", labels) : g_strdup (_ ("Unnamed program"));
}

static guint
get_current_top (RdHp41Calculator *calculator)
{
  guint pointer = rd_hp41_calculator_get_pointer (calculator);

  return rd_hp41_programs_find_top (rd_hp41_calculator_get_steps_at (calculator, pointer), pointer);
}

static void
add_program (RdHp41ProgramPage *self, const RdHp41Program *program, const char *detail)
{
  g_autofree char *name = name_program (program);
  gboolean is_current = program->top == get_current_top (self->session->calculator);
  GtkTreeIter iter;

  gtk_list_store_insert_with_values (self->programs, &iter, -1, PROGRAM_MARK,
                                     is_current ? POINTER_MARK : NULL, PROGRAM_LABELS, name,
                                     PROGRAM_DETAIL, detail, PROGRAM_TOP, program->top, -1);

  g_autoptr (GtkTreePath) path = gtk_tree_model_get_path (GTK_TREE_MODEL (self->programs), &iter);

  if (program->top == rd_hp41_session_get_program (self->session).top)
    {
      gtk_tree_view_set_cursor (self->directory, path, NULL, FALSE);
      gtk_tree_view_scroll_to_cell (self->directory, path, NULL, TRUE, 0.5F, 0);
    }
}

static void
list_module (RdHp41ProgramPage *self, RdHp41Calculator *calculator, guint port)
{
  guint first = rd_hp41_calculator_get_port_address (calculator, port);
  guint end = first + rd_hp41_calculator_get_module (calculator, port)->steps->len;
  g_autofree char *place = g_strdup_printf (_ ("Port %u"), port + 1);

  for (guint top = first; top < end;)
    {
      RdHp41Program program =
          rd_hp41_directory_find (rd_hp41_calculator_get_steps_at (calculator, top), top);

      add_program (self, &program, place);
      top += program.n_steps;
    }
}

/* The empty program at the end of memory is listed only while it is the current one. */
static void
list_programs (RdHp41ProgramPage *self, RdHp41Calculator *calculator)
{
  const GArray *steps = rd_hp41_calculator_get_steps (calculator);
  g_autoptr (GArray) programs = rd_hp41_directory_list (steps);
  guint current = get_current_top (calculator);
  guint shown = rd_hp41_session_get_program (self->session).top;

  self->filling = TRUE;
  rd_access_clear_list (self->directory);
  for (guint i = 0; i < programs->len; i++)
    {
      const RdHp41Program *program = &g_array_index (programs, RdHp41Program, i);
      g_autoptr (GBytes) code = rd_hp41_program_dup_code (program);
      guint size = g_bytes_get_size (code);
      g_autofree char *bytes = g_strdup_printf (ngettext ("%u byte", "%u bytes", size), size);

      if (program->top < steps->len - 1 || program->top == current || program->top == shown)
        add_program (self, program, bytes);
    }
  for (guint port = 0; port < RD_HP41_N_PORTS; port++)
    if (rd_hp41_calculator_get_module (calculator, port) != NULL)
      list_module (self, calculator, port);
  self->filling = FALSE;
}

/* Returns the style of a row of which @step_length bytes are a step, and the rest is a comment. */
static PangoAttrList *
make_style (guint step_length, gboolean is_label)
{
  PangoAttrList *style = pango_attr_list_new ();
  PangoAttribute *step = pango_attr_weight_new (is_label ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
  PangoAttribute *comment = pango_attr_foreground_alpha_new (COMMENT_ALPHA);

  step->end_index = comment->start_index = step_length;
  pango_attr_list_insert (style, step);
  pango_attr_list_insert (style, comment);
  return style;
}

/* Appends the first line of @comment to @row. */
static void
append_comment (GString *row, const char *comment)
{
  const char *end = comment;

  for (int i = 0; i < MOST_COMMENT_CHARACTERS && *end != '\0' && *end != '\n'; i++)
    end = g_utf8_next_char (end);
  g_string_append_printf (row, "; %.*s%s", (int) (end - comment), comment,
                          *end != '\0' && *end != '\n' ? "…" : "");
}

static void
list_step (RdHp41ProgramPage *self, guint line, const RdHp41Step *step, const char *text)
{
  const char *beside = rd_step_get_comment_beside (step);
  int row = gtk_tree_model_iter_n_children (GTK_TREE_MODEL (self->lines), NULL);
  int last_row = MIN (row + MOST_LINES_ABOVE_STEP, (int) line + MOST_LINES_ABOVE_ALL);
  g_autofree char *number = g_strdup_printf ("%02u", line);
  g_autoptr (GString) shown = g_string_new (NULL);
  g_autoptr (PangoAttrList) style =
      make_style (strlen (text), step->op == RD_HP41_OP_LBL || step->op == RD_HP41_OP_LBL_GLOBAL);

  for (const char *above = step->comment != 0 ? g_quark_to_string (step->comment) : beside;
       above < beside && row < last_row; above += strcspn (above, "\n") + 1)
    {
      g_autoptr (PangoAttrList) faint = make_style (0, FALSE);

      append_comment (g_string_truncate (shown, 0), above);
      gtk_list_store_insert_with_values (self->lines, NULL, row++, LINE_TEXT, shown->str,
                                         LINE_INDEX, line, LINE_STYLE, faint, -1);
    }

  g_string_assign (shown, text);
  if (*beside != '\0')
    {
      g_string_append_printf (shown, "%*s",
                              MAX (COMMENT_COLUMN - (int) g_utf8_strlen (text, -1), 1), "");
      append_comment (shown, beside);
    }
  gtk_list_store_insert_with_values (
      self->lines, NULL, row, LINE_NUMBER, number, LINE_TEXT, shown->str, LINE_BREAKPOINT,
      step->breakpoint ? BREAKPOINT_MARK : NULL, LINE_INDEX, line, LINE_STYLE, style, -1);
  g_array_append_val (self->rows, row);
}

static void
list_lines (RdHp41ProgramPage *self, RdHp41Calculator *calculator, const RdHp41Program *program)
{
  guint last = rd_hp41_calculator_get_steps (calculator)->len - 1;
  RdHp41Program whole = rd_hp41_directory_find (
      rd_hp41_calculator_get_steps_at (calculator, program->top), program->top);
  g_autofree char *name = name_program (&whole);
  gboolean is_private = rd_hp41_program_is_private (program);

  gtk_label_set_text (self->title, name);
  gtk_widget_set_visible (self->hint, program->top == last);
  gtk_widget_set_sensitive (self->buttons, program->top != last && !is_private);

  /* A view that has a cursor moves it on for each row that is removed. */
  gtk_tree_view_set_model (self->listing, NULL);
  gtk_list_store_clear (self->lines);
  g_array_set_size (self->rows, 0);
  list_step (self, 0, &(RdHp41Step){ .op = RD_HP41_OP_END }, is_private ? "PRIVATE" : "");
  for (guint i = 0; !is_private && i < program->n_steps; i++)
    {
      g_autofree char *text = rd_hp41_calculator_dup_step_text (calculator, &program->steps[i]);

      list_step (self, i + 1, &program->steps[i], program->top + i == last ? ".END." : text);
    }
  gtk_tree_view_set_model (self->listing, GTK_TREE_MODEL (self->lines));
  self->top = program->top;
  self->marked = -1;
}

static GtkTreePath *
get_path (RdHp41ProgramPage *self, guint line)
{
  return gtk_tree_path_new_from_indices (
      g_array_index (self->rows, int, MIN (line, self->rows->len - 1)), -1);
}

static guint
get_line (RdHp41ProgramPage *self, GtkTreePath *path)
{
  GtkTreeIter iter;
  guint line = 0;

  if (path != NULL && gtk_tree_model_get_iter (GTK_TREE_MODEL (self->lines), &iter, path))
    gtk_tree_model_get (GTK_TREE_MODEL (self->lines), &iter, LINE_INDEX, &line, -1);
  return line;
}

static GtkTreeIter
get_iter (RdHp41ProgramPage *self, guint line)
{
  g_autoptr (GtkTreePath) path = get_path (self, line);
  GtkTreeIter iter;

  gtk_tree_model_get_iter (GTK_TREE_MODEL (self->lines), &iter, path);
  return iter;
}

static void
set_mark (RdHp41ProgramPage *self, int line, gboolean is_current)
{
  GtkTreeIter iter = get_iter (self, MAX (line, 0));

  if (line >= 0)
    gtk_list_store_set (self->lines, &iter, LINE_MARK, is_current ? POINTER_MARK : NULL,
                        LINE_IS_CURRENT, is_current, -1);
}

static gboolean
is_in_view (RdHp41ProgramPage *self, const GtkTreePath *path)
{
  g_autoptr (GtkTreePath) first = NULL;
  g_autoptr (GtkTreePath) last = NULL;

  return gtk_tree_view_get_visible_range (self->listing, &first, &last) &&
         gtk_tree_path_compare (first, path) < 0 && gtk_tree_path_compare (path, last) < 0;
}

/* With @reveal, the keyboard's cursor and the view go to the line too. */
static void
mark_line (RdHp41ProgramPage *self, int line, gboolean reveal)
{
  gboolean is_fresh = self->marked < 0;

  if (line != self->marked)
    {
      set_mark (self, self->marked, FALSE);
      set_mark (self, line, TRUE);
      self->marked = line;
    }
  if (line < 0 || !reveal)
    return;

  g_autoptr (GtkTreePath) path = get_path (self, line);
  gboolean centre = is_fresh || !is_in_view (self, path);

  gtk_tree_view_set_cursor (self->listing, path, NULL, FALSE);
  if (centre)
    gtk_tree_view_scroll_to_cell (self->listing, path, NULL, TRUE, 0.5F, 0);
}

/* Takes over @text. A label lays the page out again even for the text that it has. */
static void
set_text (GtkLabel *label, char *text)
{
  if (!g_str_equal (gtk_label_get_text (label), text))
    gtk_label_set_text (label, text);
  g_free (text);
}

static gboolean
names_register (const RdHp41Program *program, guint index)
{
  for (const RdHp41Step *step = program->steps; step < program->steps + program->n_steps; step++)
    if ((step->operand == index &&
         rd_hp41_instruction_get (step->op)->operand == RD_HP41_OPERAND_REGISTER) ||
        step->operand == index + RD_HP41_POSTFIX_INDIRECT)
      return TRUE;
  return FALSE;
}

/* The registers that the listed program names come first, and then any others in use. */
static char *
list_registers (RdHp41Calculator *calculator, const RdHp41Program *program)
{
  GString *named = g_string_new (NULL);
  g_autoptr (GString) others = g_string_new (NULL);

  for (guint i = 0; i < rd_hp41_calculator_get_size (calculator); i++)
    {
      RdHp41Value value = rd_hp41_calculator_get_register (calculator, i);
      gboolean is_named = i <= RD_HP41_POSTFIX_MAX_NUMBER && names_register (program, i);

      if (!is_named && rd_hp41_number_is_zero (value))
        continue;

      g_autofree char *text = rd_hp41_calculator_format_value (calculator, value);
      g_autofree char *entry = g_markup_printf_escaped ("<b>R%02u</b>\u00A0%s  ", i, text);

      g_string_append (is_named ? named : others, entry);
    }
  return g_string_free (g_string_append (named, others->str), FALSE);
}

static void
show_values (RdHp41ProgramPage *self, RdHp41Calculator *calculator, const RdHp41Program *program)
{
  g_autofree char *registers = list_registers (calculator, program);
  int room = rd_hp41_calculator_count_free (calculator, rd_hp41_calculator_get_steps (calculator));

  if (!g_str_equal (gtk_label_get_label (self->registers), registers))
    gtk_label_set_markup (self->registers, registers);
  gtk_widget_set_visible (GTK_WIDGET (self->registers), *registers != '\0');
  set_text (self->room,
            g_strdup_printf (ngettext ("%d register free", "%d registers free", room), room));
  set_text (self->alpha, rd_hp41_calculator_dup_alpha (calculator));
  for (RdHp41StackRegister i = 0; i < RD_HP41_N_STACK_REGISTERS; i++)
    set_text (self->stack[i], rd_hp41_calculator_format_value (
                                  calculator, rd_hp41_calculator_get_stack (calculator, i)));
}

/* While a program runs the listing holds still, so that its margin can be clicked. */
static void
refresh (RdHp41ProgramPage *self)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  RdHp41Calculator *calculator = self->session->calculator;
  guint pointer = rd_hp41_calculator_get_pointer (calculator);
  guint line = rd_hp41_calculator_get_line (calculator);
  gboolean running = rd_hp41_calculator_get_state (calculator) == RD_HP41_STATE_RUNNING;
  gboolean edited =
      self->top == RD_HP41_NOWHERE || self->n_edits != rd_hp41_calculator_get_n_edits (calculator);
  gboolean moved = edited || (!running && (pointer != self->pointer || line != self->line));

  if (moved)
    {
      self->session->shown = pointer;
      self->n_edits = rd_hp41_calculator_get_n_edits (calculator);
      list_programs (self, calculator);
    }
  self->pointer = running ? RD_HP41_NOWHERE : pointer;
  self->line = line;

  RdHp41Program program = rd_hp41_session_get_program (self->session);
  gboolean relist = edited || program.top != self->top;

  if (relist)
    list_lines (self, calculator, &program);
  mark_line (self, program.top == get_current_top (calculator) ? (int) line : -1, moved || relist);
  show_values (self, calculator, &program);
}

static void
on_program_chosen (RdHp41ProgramPage *self, GtkTreeSelection *selection)
{
  GtkTreeIter iter;

  if (self->filling || !gtk_widget_get_mapped (GTK_WIDGET (self)) ||
      !gtk_tree_selection_get_selected (selection, NULL, &iter))
    return;
  gtk_tree_model_get (GTK_TREE_MODEL (self->programs), &iter, PROGRAM_TOP, &self->session->shown,
                      -1);
  refresh (self);
}

/* Returns the address of a listed @line, where 00 counts as 01. */
static guint
get_address (RdHp41ProgramPage *self, guint line)
{
  RdHp41Program program = rd_hp41_session_get_program (self->session);

  return program.top + CLAMP (line, 1, program.n_steps) - 1;
}

static void
go_to_line (RdHp41ProgramPage *self, guint line)
{
  rd_hp41_history_go_to_step (self->session->history, get_address (self, line), line == 0);
}

static void
on_program_activated (RdHp41ProgramPage *self)
{
  go_to_line (self, 0);
}

static void
toggle_breakpoint (RdHp41ProgramPage *self, guint line)
{
  RdHp41Program program = rd_hp41_session_get_program (self->session);
  guint address = get_address (self, line);
  gboolean set = !program.steps[address - program.top].breakpoint;
  g_autofree char *text = set ? g_strdup_printf (_ ("Breakpoint set on line %02u."), line)
                              : g_strdup_printf (_ ("Breakpoint removed from line %02u."), line);
  GtkTreeIter iter = get_iter (self, line);

  if (line == 0)
    return;
  gtk_list_store_set (self->lines, &iter, LINE_BREAKPOINT, set ? BREAKPOINT_MARK : NULL, -1);
  rd_hp41_history_begin (self->session->history);
  rd_hp41_calculator_set_breakpoint (self->session->calculator, address, set);
  /* Translators: stands for what was undone. */
  rd_hp41_history_end (self->session->history, _ ("the breakpoint"));
  rd_announce (GTK_WIDGET (self), text);
}

static void
delete_line (RdHp41ProgramPage *self, guint line)
{
  RdHp41Program program = rd_hp41_session_get_program (self->session);

  if (line == 0 || line >= program.n_steps)
    return;

  g_autofree char *name =
      rd_hp41_calculator_dup_step_text (self->session->calculator, &program.steps[line - 1]);

  rd_hp41_session_delete (self->session, get_address (self, line), 1, name);
}

/* A line that is clicked keeps the focus, so that the arrows and Delete work on it. */
static void
on_line_activated (RdHp41ProgramPage *self, GtkTreePath *path, GtkTreeViewColumn *column)
{
  if (column == self->margin)
    toggle_breakpoint (self, get_line (self, path));
  else
    {
      go_to_line (self, get_line (self, path));
      gtk_widget_grab_focus (GTK_WIDGET (self->listing));
    }
}

/* With Ctrl, the arrows are the view's, and move its cursor but not the calculator. */
static gboolean
on_listing_key (RdHp41ProgramPage *self, const GdkEventKey *event)
{
  g_autoptr (GtkTreePath) path = NULL;

  gtk_tree_view_get_cursor (self->listing, &path, NULL);

  guint line = get_line (self, path);

  if (rd_key_matches (event, "space"))
    toggle_breakpoint (self, line);
  else if (rd_key_matches (event, "Delete"))
    delete_line (self, line);
  else if (rd_key_matches (event, "Up"))
    go_to_line (self, MAX (line, 1) - 1);
  else if (rd_key_matches (event, "Down"))
    go_to_line (self, line + 1);
  else if (rd_key_matches (event, "Return") || rd_key_matches (event, "KP_Enter"))
    go_to_line (self, line);
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

static gboolean
on_listing_tooltip (
    RdHp41ProgramPage *self, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  gtk_tooltip_set_text (tooltip, _ ("Click here, or press Space on a line, for a breakpoint"));
  return by_keyboard || x < gtk_tree_view_column_get_width (self->margin);
}

static void
rd_hp41_program_page_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (rd_hp41_program_page_parent_class)->map (widget);
  RD_HP41_PROGRAM_PAGE (widget)->top = RD_HP41_NOWHERE;
  refresh (RD_HP41_PROGRAM_PAGE (widget));
}

static void
rd_hp41_program_page_unmap (GtkWidget *widget)
{
  RD_HP41_PROGRAM_PAGE (widget)->session->shown = RD_HP41_NOWHERE;
  GTK_WIDGET_CLASS (rd_hp41_program_page_parent_class)->unmap (widget);
}

static void
rd_hp41_program_page_finalize (GObject *object)
{
  g_array_unref (RD_HP41_PROGRAM_PAGE (object)->rows);
  G_OBJECT_CLASS (rd_hp41_program_page_parent_class)->finalize (object);
}

static void
rd_hp41_program_page_class_init (RdHp41ProgramPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rd_hp41_program_page_finalize;
  widget_class->map = rd_hp41_program_page_map;
  widget_class->unmap = rd_hp41_program_page_unmap;
  gtk_widget_class_set_template_from_resource (widget_class, RD_RESOURCES "/hp41/program-page.ui");
  gtk_widget_class_bind_template_child (widget_class, RdHp41ProgramPage, room);
  gtk_widget_class_bind_template_child (widget_class, RdHp41ProgramPage, directory);
  gtk_widget_class_bind_template_child (widget_class, RdHp41ProgramPage, programs);
  gtk_widget_class_bind_template_child (widget_class, RdHp41ProgramPage, title);
  gtk_widget_class_bind_template_child (widget_class, RdHp41ProgramPage, buttons);
  gtk_widget_class_bind_template_child (widget_class, RdHp41ProgramPage, hint);
  gtk_widget_class_bind_template_child (widget_class, RdHp41ProgramPage, listing);
  gtk_widget_class_bind_template_child (widget_class, RdHp41ProgramPage, lines);
  gtk_widget_class_bind_template_child (widget_class, RdHp41ProgramPage, margin);
  gtk_widget_class_bind_template_child (widget_class, RdHp41ProgramPage, alpha);
  gtk_widget_class_bind_template_child (widget_class, RdHp41ProgramPage, registers);
  gtk_widget_class_bind_template_child (widget_class, RdHp41ProgramPage, values);
  gtk_widget_class_bind_template_callback (widget_class, on_program_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_program_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_line_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_listing_key);
  gtk_widget_class_bind_template_callback (widget_class, on_listing_tooltip);
}

static GtkLabel *
add_stack_register (GtkGrid *grid, const char *name, int column, int row)
{
  GtkWidget *heading =
      g_object_new (GTK_TYPE_LABEL, "label", name, "xalign", 0.0, "visible", TRUE, NULL);
  GtkWidget *value = g_object_new (GTK_TYPE_LABEL, "xalign", 1.0, "hexpand", TRUE, "ellipsize",
                                   PANGO_ELLIPSIZE_END, "width-chars", 12, "max-width-chars", 17,
                                   "visible", TRUE, NULL);

  gtk_style_context_add_class (gtk_widget_get_style_context (heading), "heading");
  gtk_grid_attach (grid, heading, column, row, 1, 1);
  gtk_grid_attach (grid, value, column + 1, row, 1, 1);
  return GTK_LABEL (value);
}

static void
rd_hp41_program_page_init (RdHp41ProgramPage *self)
{
  self->rows = g_array_new (FALSE, FALSE, sizeof (int));
  g_type_ensure (PANGO_TYPE_ATTR_LIST);
  gtk_widget_init_template (GTK_WIDGET (self));
  self->stack[RD_HP41_STACK_T] = add_stack_register (self->values, "T", 0, 0);
  self->stack[RD_HP41_STACK_Z] = add_stack_register (self->values, "Z", 0, 1);
  self->stack[RD_HP41_STACK_Y] = add_stack_register (self->values, "Y", 0, 2);
  self->stack[RD_HP41_STACK_X] = add_stack_register (self->values, "X", 0, 3);
  self->stack[RD_HP41_STACK_L] = add_stack_register (self->values, "L", 3, 0);
}

GtkWidget *
rd_hp41_program_page_new (RdHp41Session *session)
{
  RdHp41ProgramPage *self = g_object_new (RD_TYPE_HP41_PROGRAM_PAGE, NULL);

  self->session = session;
  g_signal_connect_object (session->runner, "sampled", G_CALLBACK (refresh), self,
                           G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}

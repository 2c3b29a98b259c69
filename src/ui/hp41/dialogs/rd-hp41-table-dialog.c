#include "rd-hp41-table-dialog.h"

#include <glib/gi18n.h>

#include "rd-access.h"
#include "rd-dialog.h"
#include "rd-hp41-clipboard.h"
#include "rd-question-dialog.h"

#define HELP_PAGE "calculator-workbench#spreadsheets"
#define STACK_DEPTH 4
#define MOST_SHOWN 8
#define INDENT 26

typedef struct
{
  RdHp41Session *session;
  RdHp41Table *table; /* NULL for copying */
  GtkToggleButton *to_stack;
  GtkToggleButton *to_statistics;
  GtkToggleButton *afresh;
  GtkToggleButton *to_registers;
  GtkSpinButton *first;
  GtkSpinButton *last;
} Form;

static void
form_free (Form *self)
{
  g_clear_pointer (&self->table, rd_hp41_table_free);
  g_free (self);
}

static GtkWidget *
add_row (GtkDialog *dialog)
{
  return g_object_new (GTK_TYPE_BOX, "spacing", 8, "visible", TRUE, "parent",
                       gtk_dialog_get_content_area (dialog), NULL);
}

static GtkSpinButton *
add_spin (GtkWidget *row, const char *name, guint value, guint most)
{
  GtkWidget *spin = gtk_spin_button_new_with_range (0, most, 1);

  g_object_set (spin, "value", (double) value, "activates-default", TRUE, "visible", TRUE, "parent",
                row, NULL);
  rd_access_set_name (spin, name);
  return GTK_SPIN_BUTTON (spin);
}

/* Enter in the entry answers the dialog before the typed number has become the value. */
static guint
read_spin (GtkSpinButton *spin)
{
  gtk_spin_button_update (spin);
  return gtk_spin_button_get_value_as_int (spin);
}

static void
show (Form *self, GtkDialog *dialog, GCallback on_response)
{
  rd_dialog_attach (dialog, self->session->window, HELP_PAGE);
  g_object_set_data_full (G_OBJECT (dialog), "rd-form", self, (GDestroyNotify) form_free);
  g_signal_connect_swapped (dialog, "response", on_response, self);
  g_signal_connect (dialog, "response", G_CALLBACK (gtk_widget_destroy), NULL);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
on_paste_response (Form *self, int response)
{
  RdHp41Calculator *calculator = self->session->calculator;
  const RdHp41Number *numbers = &g_array_index (self->table->numbers, RdHp41Number, 0);
  guint count = self->table->numbers->len;

  if (response != GTK_RESPONSE_ACCEPT)
    return;
  rd_hp41_history_begin (self->session->history);
  if (gtk_toggle_button_get_active (self->to_stack))
    for (guint i = 0; i < count; i++)
      rd_hp41_calculator_enter_number (calculator, numbers[i]);
  else if (gtk_toggle_button_get_active (self->to_statistics))
    rd_hp41_calculator_accumulate (calculator, numbers, count, self->table->n_columns == 2,
                                   gtk_toggle_button_get_active (self->afresh));
  else if (read_spin (self->first) + count <= rd_hp41_calculator_get_size (calculator))
    rd_hp41_calculator_set_registers (calculator, read_spin (self->first), numbers, count);
  else
    rd_window_show_notice (self->session->window, GTK_MESSAGE_ERROR,
                           _ ("SIZE has changed, and the numbers no longer fit."));
  rd_hp41_history_end (self->session->history, _ ("Paste"));
  if (gtk_toggle_button_get_active (self->to_registers))
    rd_hp41_session_turn_to (self->session, "registers");
}

/* Shows the first numbers as they were read, so that a misreading is seen before it is stored. */
static char *
describe (RdHp41Calculator *calculator, const RdHp41Table *table)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < table->numbers->len && i < MOST_SHOWN; i++)
    {
      g_autofree char *number = rd_hp41_clipboard_spell (
          calculator, g_array_index (table->numbers, RdHp41Number, i), FALSE);

      g_string_append_printf (text, "%s%s", i > 0 ? ";  " : "", number);
    }
  if (table->numbers->len > MOST_SHOWN)
    g_string_append (text, " …");
  if (table->heading != NULL)
    /* Translators: %s is the line above a column of numbers. */
    g_string_append_printf (g_string_append_c (text, '\n'), _ ("The heading “%s” is left out."),
                            table->heading);
  return g_string_free (text, FALSE);
}

static GtkToggleButton *
add_choice (GtkWidget *row, GtkToggleButton *group, const char *label, gboolean is_possible)
{
  return g_object_new (GTK_TYPE_RADIO_BUTTON, "label", label, "use-underline", TRUE, "group", group,
                       "sensitive", is_possible, "visible", TRUE, "parent", row, NULL);
}

void
rd_hp41_table_dialog_paste (RdHp41Session *session, RdHp41Table *table)
{
  guint count = table->numbers->len;
  guint size = rd_hp41_calculator_get_size (session->calculator);
  g_autofree char *question = g_strdup_printf (
      ngettext ("Where is %u number to go?", "Where are the %u numbers to go?", count), count);
  g_autofree char *detail = describe (session->calculator, table);
  /* Translators: %03u is the calculator's number of data registers. */
  g_autofree char *too_few =
      g_strdup_printf (_ ("To the registers, which are too few at SIZE %03u"), size);
  GtkDialog *dialog = rd_question_dialog_new (question, detail, _ ("_Paste"), FALSE);
  Form *self = g_memdup2 (&(Form){ session, table }, sizeof *self);

  self->to_stack = add_choice (add_row (dialog), NULL, _ ("To the _stack, with the last in X"),
                               count <= STACK_DEPTH);
  self->to_statistics = add_choice (add_row (dialog), self->to_stack,
                                    table->n_columns == 2 ? _ ("To s_tatistics with Σ+, as x and y")
                                                          : _ ("To s_tatistics with Σ+"),
                                    table->n_columns == 1 || table->n_columns == 2);
  self->afresh = g_object_new (GTK_TYPE_CHECK_BUTTON, "label", _ ("C_lear the sums first"),
                               "use-underline", TRUE, "active", TRUE, "margin-start", INDENT,
                               "visible", TRUE, "parent", add_row (dialog), NULL);

  GtkWidget *row = add_row (dialog);

  self->to_registers = add_choice (
      row, self->to_stack, count <= size ? _ ("To the _registers from") : too_few, count <= size);
  self->first = add_spin (row, _ ("First register"), 0, count <= size ? size - count : 0);
  gtk_widget_set_visible (GTK_WIDGET (self->first), count <= size);
  g_object_bind_property (self->to_statistics, "active", self->afresh, "sensitive",
                          G_BINDING_SYNC_CREATE);
  g_object_bind_property (self->to_registers, "active", self->first, "sensitive",
                          G_BINDING_SYNC_CREATE);

  GtkToggleButton *usual = count <= STACK_DEPTH && table->heading == NULL ? self->to_stack
                           : gtk_widget_get_sensitive (GTK_WIDGET (self->to_statistics))
                               ? self->to_statistics
                               : self->to_registers;

  gtk_toggle_button_set_active (usual, TRUE);
  gtk_dialog_set_response_sensitive (dialog, GTK_RESPONSE_ACCEPT,
                                     gtk_widget_get_sensitive (GTK_WIDGET (usual)));
  show (self, dialog, G_CALLBACK (on_paste_response));
}

static void
on_copy_response (Form *self, int response)
{
  guint first = read_spin (self->first);
  guint last = read_spin (self->last);
  g_autofree char *column = rd_hp41_clipboard_copy_registers (self->session->calculator,
                                                              MIN (first, last), MAX (first, last));

  if (response == GTK_RESPONSE_ACCEPT)
    gtk_clipboard_set_text (
        gtk_widget_get_clipboard (GTK_WIDGET (self->session->window), GDK_SELECTION_CLIPBOARD),
        column, -1);
}

static GtkSpinButton *
add_labelled_spin (GtkWidget *row, const char *text, const char *name, guint value, guint most)
{
  GtkLabel *label = g_object_new (GTK_TYPE_LABEL, "label", text, "use-underline", TRUE, "visible",
                                  TRUE, "parent", row, NULL);
  GtkSpinButton *spin = add_spin (row, name, value, most);

  gtk_label_set_mnemonic_widget (label, GTK_WIDGET (spin));
  return spin;
}

void
rd_hp41_table_dialog_copy (RdHp41Session *session)
{
  guint size = rd_hp41_calculator_get_size (session->calculator);
  guint most = MAX (size, 1) - 1;
  guint first = size;
  guint last = 0;

  for (guint i = 0; i < size; i++)
    if (!rd_hp41_number_is_zero (rd_hp41_calculator_get_register (session->calculator, i)))
      {
        first = MIN (first, i);
        last = i;
      }

  GtkDialog *dialog = rd_question_dialog_new (_ ("Copy which registers?"),
                                              _ ("They are copied as a column, for a spreadsheet."),
                                              _ ("C_opy"), FALSE);
  Form *self = g_memdup2 (&(Form){ session }, sizeof *self);
  GtkWidget *row = add_row (dialog);

  /* Translators: before the number of the first register. */
  self->first = add_labelled_spin (row, _ ("_From"), _ ("First register"), MIN (first, last), most);
  /* Translators: before the number of the last register. */
  self->last = add_labelled_spin (row, _ ("_to"), _ ("Last register"), last, most);
  gtk_widget_grab_focus (GTK_WIDGET (self->first));
  show (self, dialog, G_CALLBACK (on_copy_response));
}

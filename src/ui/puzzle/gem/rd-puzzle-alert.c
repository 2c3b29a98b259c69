#include "rd-puzzle-alert.h"

#include "rd-dialog.h"
#include "rd-draw.h"
#include "rd-resources.h"

/* A line of a GEM alert holds about this many letters. */
#define LINE_LENGTH 30

struct _RdPuzzleAlert
{
  GtkDialog parent_instance;

  GtkContainer *lines;
  RdPuzzleIcon icon;
};

G_DEFINE_FINAL_TYPE (RdPuzzleAlert, rd_puzzle_alert, GTK_TYPE_DIALOG)

static gboolean
draw_icon (RdPuzzleAlert *self, cairo_t *cr)
{
  rd_draw_set_colour (cr, RD_PUZZLE_BLACK);
  rd_puzzle_draw_icon (cr, self->icon);
  return GDK_EVENT_PROPAGATE;
}

static void
rd_puzzle_alert_response (GtkDialog *dialog, int response)
{
  gtk_widget_destroy (GTK_WIDGET (dialog));
}

/* A fast player's last arrow keys arrive after the alert, and must not choose another button. */
static gboolean
rd_puzzle_alert_focus (GtkWidget *widget, GtkDirectionType direction)
{
  if (direction != GTK_DIR_TAB_FORWARD && direction != GTK_DIR_TAB_BACKWARD)
    return TRUE;
  return GTK_WIDGET_CLASS (rd_puzzle_alert_parent_class)->focus (widget, direction);
}

static void
rd_puzzle_alert_class_init (RdPuzzleAlertClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->focus = rd_puzzle_alert_focus;
  GTK_DIALOG_CLASS (klass)->response = rd_puzzle_alert_response;
  gtk_widget_class_set_template_from_resource (widget_class, RD_RESOURCES "/puzzle/alert.ui");
  gtk_widget_class_bind_template_child (widget_class, RdPuzzleAlert, lines);
  gtk_widget_class_bind_template_callback (widget_class, draw_icon);
  gtk_widget_class_set_accessible_role (widget_class, ATK_ROLE_ALERT);
}

static void
rd_puzzle_alert_init (RdPuzzleAlert *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

RdPuzzleAlert *
rd_puzzle_alert_new (RdWindow *parent, RdPuzzleIcon icon, const char *heading, const char *page)
{
  RdPuzzleAlert *self =
      g_object_new (RD_TYPE_PUZZLE_ALERT, "use-header-bar", FALSE, "title", heading, NULL);

  self->icon = icon;
  rd_dialog_attach (GTK_DIALOG (self), parent, page);
  rd_puzzle_alert_add_line (self, heading);
  return self;
}

GtkLabel *
rd_puzzle_alert_add_line (RdPuzzleAlert *self, const char *text)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE,
                                   "wrap-mode", PANGO_WRAP_WORD_CHAR, "width-chars", LINE_LENGTH,
                                   "max-width-chars", LINE_LENGTH, NULL);

  rd_puzzle_alert_add (self, label);
  return GTK_LABEL (label);
}

void
rd_puzzle_alert_add (RdPuzzleAlert *self, GtkWidget *widget)
{
  gtk_widget_show_all (widget);
  gtk_container_add (self->lines, widget);
}

void
rd_puzzle_alert_present (RdPuzzleAlert *self, int default_response)
{
  GtkDialog *dialog = GTK_DIALOG (self);
  GtkWidget *help = gtk_dialog_get_widget_for_response (dialog, GTK_RESPONSE_HELP);

  /* GEM centres all the buttons together. */
  gtk_button_box_set_child_secondary (GTK_BUTTON_BOX (gtk_widget_get_parent (help)), help, FALSE);
  gtk_dialog_set_default_response (dialog, default_response);
  gtk_widget_grab_focus (gtk_dialog_get_widget_for_response (dialog, default_response));
  gtk_window_present (GTK_WINDOW (self));
}

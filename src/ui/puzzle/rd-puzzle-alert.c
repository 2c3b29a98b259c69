#include "rd-puzzle-alert.h"

#include "rd-dialog.h"
#include "rd-draw.h"
#include "rd-game-window.h"
#include "rd-look.h"
#include "rd-resources.h"

/* With lines of this many letters, an alert is narrower than the smallest window. */
#define LINE_LENGTH 28
/* In milliseconds: a key that is pressed again within this time was meant for the board. */
#define STRAY_KEY_TIME 500

struct _RdPuzzleAlert
{
  GtkDialog parent_instance;

  GtkContainer *lines;
  RdGemIcon icon;
  /* The key that led to the alert, if any. */
  guint cause;
  guint32 cause_time;
};

G_DEFINE_FINAL_TYPE (RdPuzzleAlert, rd_puzzle_alert, GTK_TYPE_DIALOG)

static gboolean
draw_icon (GtkWidget *box, cairo_t *cr, RdPuzzleAlert *self)
{
  const int dot = gtk_widget_get_allocated_width (box) / RD_GEM_ICON_SIDE;

  cairo_scale (cr, dot, dot);
  rd_draw_set_colour (cr, RD_GEM_BLACK);
  rd_gem_draw_icon (cr, self->icon);
  return GDK_EVENT_STOP;
}

static gboolean
rd_puzzle_alert_key_press_event (GtkWidget *widget, GdkEventKey *event)
{
  RdPuzzleAlert *self = RD_PUZZLE_ALERT (widget);
  GtkWidget *parent = GTK_WIDGET (gtk_window_get_transient_for (GTK_WINDOW (widget)));

  if ((event->state & GDK_CONTROL_MASK) != 0 &&
      g_unichar_isalnum (gdk_keyval_to_unicode (event->keyval)))
    {
      g_autoptr (GdkEvent) shortcut = gdk_event_copy ((GdkEvent *) event);

      g_set_object (&shortcut->key.window, gtk_widget_get_window (parent));
      gtk_widget_destroy (widget);
      gtk_widget_event (parent, shortcut);
      return GDK_EVENT_STOP;
    }
  if (event->keyval == self->cause && event->time - self->cause_time < STRAY_KEY_TIME)
    {
      self->cause_time = event->time;
      return GDK_EVENT_STOP;
    }
  return GTK_WIDGET_CLASS (rd_puzzle_alert_parent_class)->key_press_event (widget, event);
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

  widget_class->key_press_event = rd_puzzle_alert_key_press_event;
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
rd_puzzle_alert_new (RdWindow *parent, RdGemIcon icon, const char *heading, const char *page)
{
  RdPuzzleAlert *self =
      g_object_new (RD_TYPE_PUZZLE_ALERT, "use-header-bar", FALSE, "title", heading, NULL);
  g_autoptr (GdkEvent) event = gtk_get_current_event ();
  RdGame *game = rd_game_window_get_game (RD_GAME_WINDOW (parent));

  self->icon = icon;
  if (event != NULL && gdk_event_get_keyval (event, &self->cause))
    self->cause_time = gdk_event_get_time (event);
  g_signal_connect_object (game, "started", G_CALLBACK (gtk_widget_destroy), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "moved", G_CALLBACK (gtk_widget_destroy), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (parent, "notify::shown-game", G_CALLBACK (gtk_widget_destroy), self,
                           G_CONNECT_SWAPPED);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "win", G_ACTION_GROUP (parent));
  gtk_widget_insert_action_group (
      GTK_WIDGET (self), "app", G_ACTION_GROUP (gtk_window_get_application (GTK_WINDOW (parent))));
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

  rd_look_dress (GTK_WINDOW (self), RD_LOOK_GEM);
  gtk_dialog_set_default_response (dialog, default_response);
  gtk_widget_grab_focus (gtk_dialog_get_widget_for_response (dialog, default_response));
  gtk_window_present (GTK_WINDOW (self));
}

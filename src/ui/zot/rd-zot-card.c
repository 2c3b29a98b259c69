#include "rd-zot-card.h"

#include "rd-access.h"
#include "rd-draw.h"
#include "rd-wrap-row.h"
#include "rd-zot-endings.h"

#include <glib/gi18n.h>
#include <math.h>

#define CORNER_RADIUS 8
#define DOUBLE_CLICK_PIXELS 3

struct _RdZotCard
{
  GtkBox parent_instance;

  RdZotMood mood;
  GtkLabel *headline;
  GtkLabel *detail;
  GtkBox *row;
  GtkWidget *choices[RD_ZOT_MOST_CHOICES]; /* Each is built on first need */
  GtkWidget *suggest;
  GtkWidget *put_away;

  /* The last press on a choice, and the label that it had then. */
  GdkEventButton press;
  char *pressed;
};

G_DEFINE_FINAL_TYPE (RdZotCard, rd_zot_card, GTK_TYPE_BOX)

static const char *const style_classes[RD_ZOT_N_MOODS] = {
  "calm", "away", "clue", "danger", "haste", "suggestion", "ending", "ending", "ending", "ending",
};

/* The second half of a double click must not take whatever choice the first has put in its place.
 */
static gboolean
on_choice_pressed (GtkButton *button, const GdkEventButton *event, RdZotCard *self)
{
  int interval;

  g_object_get (gtk_widget_get_settings (GTK_WIDGET (self)), "gtk-double-click-time", &interval,
                NULL);
  if (event->time - self->press.time < (guint32) interval &&
      hypot (event->x_root - self->press.x_root, event->y_root - self->press.y_root) <
          DOUBLE_CLICK_PIXELS &&
      g_strcmp0 (self->pressed, gtk_button_get_label (button)) != 0)
    return GDK_EVENT_STOP;
  self->press = *event;
  g_free (self->pressed);
  self->pressed = g_strdup (gtk_button_get_label (button));
  return GDK_EVENT_PROPAGATE;
}

/* A click leaves the focus on the display, so that the keys go on playing. */
static GtkWidget *
new_button (void)
{
  return g_object_new (GTK_TYPE_BUTTON, "focus-on-click", FALSE, NULL);
}

static void
show_button (GtkWidget *button, const char *label, const char *name, const char *action)
{
  GtkActionable *actionable = GTK_ACTIONABLE (button);
  g_autofree char *action_name = NULL;
  g_autoptr (GVariant) target = NULL;

  /* Screen readers are told of everything that is set, even if it stays the same. */
  if (g_strcmp0 (label, gtk_button_get_label (GTK_BUTTON (button))) != 0)
    {
      gtk_button_set_label (GTK_BUTTON (button), label);
      rd_access_set_name (button, name != NULL ? name : label);
    }
  /* An action must never be seen with the target of the one before. */
  g_action_parse_detailed_name (action, &action_name, &target, NULL);
  if (g_strcmp0 (action_name, gtk_actionable_get_action_name (actionable)) != 0)
    gtk_actionable_set_action_name (actionable, NULL);
  gtk_actionable_set_action_target_value (actionable, target);
  gtk_actionable_set_action_name (actionable, action_name);
  gtk_widget_show (button);
}

static void
show_choices (RdZotCard *self, const RdZotHint *hint)
{
  for (int i = 0; i < RD_ZOT_MOST_CHOICES; i++)
    {
      if (i < hint->n_choices && self->choices[i] == NULL)
        {
          self->choices[i] = new_button ();
          g_signal_connect (self->choices[i], "button-press-event", G_CALLBACK (on_choice_pressed),
                            self);
          gtk_container_add (GTK_CONTAINER (self->row), self->choices[i]);
        }
      if (self->choices[i] == NULL)
        continue;
      if (i < hint->n_choices)
        show_button (self->choices[i], hint->choices[i].label, hint->choices[i].name,
                     hint->choices[i].action);
      else
        gtk_widget_hide (self->choices[i]);
    }
}

void
rd_zot_card_show_hint (RdZotCard *self, const RdZotHint *hint)
{
  GtkStyleContext *style = gtk_widget_get_style_context (GTK_WIDGET (self));
  const gboolean playing =
      !hint->is_watched && hint->mood != RD_ZOT_MOOD_AWAY && hint->mood < RD_ZOT_MOOD_WON;

  if (hint->mood != self->mood)
    {
      gtk_style_context_remove_class (style, style_classes[self->mood]);
      gtk_style_context_add_class (style, style_classes[hint->mood]);
      gtk_widget_queue_draw (GTK_WIDGET (self));
      self->mood = hint->mood;
    }
  rd_access_set_text (self->headline, hint->headline);
  rd_access_set_text (self->detail, hint->detail);
  show_choices (self, hint);
  gtk_widget_set_visible (self->suggest, playing && hint->can_suggest);
  gtk_widget_set_visible (self->put_away, playing);
}

static gboolean
rd_zot_card_draw (GtkWidget *widget, cairo_t *cr)
{
  const int width = gtk_widget_get_allocated_width (widget);
  const int height = gtk_widget_get_allocated_height (widget);

  if (RD_ZOT_CARD (widget)->mood >= RD_ZOT_MOOD_WON)
    {
      cairo_save (cr);
      rd_draw_rounded_rectangle (cr, 0, 0, width, height, CORNER_RADIUS);
      cairo_clip (cr);
      rd_zot_draw_ending (cr, RD_ZOT_CARD (widget)->mood, width, height);
      cairo_restore (cr);
    }
  return GTK_WIDGET_CLASS (rd_zot_card_parent_class)->draw (widget, cr);
}

static void
rd_zot_card_finalize (GObject *object)
{
  g_free (RD_ZOT_CARD (object)->pressed);
  G_OBJECT_CLASS (rd_zot_card_parent_class)->finalize (object);
}

static void
rd_zot_card_class_init (RdZotCardClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rd_zot_card_finalize;
  GTK_WIDGET_CLASS (klass)->draw = rd_zot_card_draw;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "zot-card");
}

static GtkLabel *
add_label (RdZotCard *self, const char *style_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "visible", TRUE, "wrap", TRUE, "xalign", 0.0F,
                                   "yalign", 0.0F, NULL);

  gtk_style_context_add_class (gtk_widget_get_style_context (label), style_class);
  gtk_container_add (GTK_CONTAINER (self), label);
  return GTK_LABEL (label);
}

static GtkWidget *
add_standing_button (RdZotCard *self, const char *label, const char *action, const char *tooltip)
{
  GtkWidget *button = new_button ();

  show_button (button, label, NULL, action);
  gtk_widget_set_tooltip_text (button, tooltip);
  gtk_style_context_add_class (gtk_widget_get_style_context (button), "quiet");
  gtk_box_pack_end (self->row, button, FALSE, FALSE, 0);
  return button;
}

static void
rd_zot_card_init (RdZotCard *self)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  self->headline = add_label (self, "headline");
  self->detail = add_label (self, "detail");
  self->row = g_object_new (RD_TYPE_WRAP_ROW, "visible", TRUE, "spacing", 4, NULL);
  gtk_box_pack_end (GTK_BOX (self), GTK_WIDGET (self->row), FALSE, FALSE, 0);
  self->put_away = add_standing_button (self, _ ("Put Away"), "win.put-away",
                                        _ ("Give the keys to the calculator (Esc, or USER)"));
  self->suggest =
      add_standing_button (self, _ ("Suggest"), "win.suggest",
                           _ ("Suggest a move, which makes this game practice (Ctrl+H)"));
}

GtkWidget *
rd_zot_card_new (void)
{
  return g_object_new (RD_TYPE_ZOT_CARD, "visible", TRUE, NULL);
}

#include "rd-hp41-button.h"

#include <glib/gi18n.h>

#include "rd-access.h"
#include "rd-hp41-cap-art.h"
#include "rd-hp41-paint.h"

struct _RdHp41Button
{
  GtkButton parent_instance;

  RdHp41Key key;
  char *assigned;
  gboolean under_pointer; /* "down" has been emitted for a click that is not over yet */
};

G_DEFINE_FINAL_TYPE (RdHp41Button, rd_hp41_button, GTK_TYPE_BUTTON)

enum
{
  DOWN,
  UP,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static gboolean
rd_hp41_button_draw (GtkWidget *widget, cairo_t *cr)
{
  RdHp41Button *self = RD_HP41_BUTTON (widget);
  const RdHp41Cap *cap = &rd_hp41_layout_caps[self->key];
  cairo_rectangle_t extents = rd_hp41_cap_get_extents (cap);
  RdHp41CapState state = 0;

  if ((gtk_widget_get_state_flags (GTK_WIDGET (self)) & RD_HP41_BUTTON_SUNK) != 0)
    state |= RD_HP41_CAP_SUNK;
  if (gtk_widget_get_state_flags (widget) & GTK_STATE_FLAG_PRELIGHT)
    state |= RD_HP41_CAP_HOVERED;
  if (gtk_widget_has_visible_focus (widget))
    state |= RD_HP41_CAP_FOCUSED;

  rd_hp41_paint_fit (cr, &extents, gtk_widget_get_allocated_width (widget),
                     gtk_widget_get_allocated_height (widget));
  rd_hp41_cap_paint (cap, cr, state, self->assigned);
  return GDK_EVENT_PROPAGATE;
}

/* No style depends on the state, so GTK would see no reason to draw again. */
static void
rd_hp41_button_state_flags_changed (GtkWidget *widget, GtkStateFlags previous)
{
  GtkStateFlags drawn = GTK_STATE_FLAG_ACTIVE | GTK_STATE_FLAG_PRELIGHT | GTK_STATE_FLAG_FOCUSED;

  GTK_WIDGET_CLASS (rd_hp41_button_parent_class)->state_flags_changed (widget, previous);
  if ((gtk_widget_get_state_flags (widget) ^ previous) & drawn)
    gtk_widget_queue_draw (widget);
}

static void
rd_hp41_button_pressed (GtkButton *button)
{
  GTK_BUTTON_CLASS (rd_hp41_button_parent_class)->pressed (button);
  RD_HP41_BUTTON (button)->under_pointer = TRUE;
  g_signal_emit (button, signals[DOWN], 0);
}

static void
rd_hp41_button_clicked (GtkButton *button)
{
  RdHp41Button *self = RD_HP41_BUTTON (button);

  if (!self->under_pointer)
    g_signal_emit (self, signals[DOWN], 0);
  self->under_pointer = FALSE;
  g_signal_emit (self, signals[UP], 0, TRUE);
}

static void
rd_hp41_button_released (GtkButton *button)
{
  RdHp41Button *self = RD_HP41_BUTTON (button);

  /* This clicks the button if the pointer is still on it. */
  GTK_BUTTON_CLASS (rd_hp41_button_parent_class)->released (button);
  if (self->under_pointer)
    {
      self->under_pointer = FALSE;
      g_signal_emit (self, signals[UP], 0, FALSE);
    }
}

static void
rd_hp41_button_finalize (GObject *object)
{
  g_free (RD_HP41_BUTTON (object)->assigned);
  G_OBJECT_CLASS (rd_hp41_button_parent_class)->finalize (object);
}

static void
rd_hp41_button_class_init (RdHp41ButtonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GtkButtonClass *button_class = GTK_BUTTON_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rd_hp41_button_finalize;
  widget_class->draw = rd_hp41_button_draw;
  widget_class->state_flags_changed = rd_hp41_button_state_flags_changed;
  button_class->pressed = rd_hp41_button_pressed;
  button_class->clicked = rd_hp41_button_clicked;
  button_class->released = rd_hp41_button_released;

  /* Under the name "button", the theme would impose its own least size. */
  gtk_widget_class_set_css_name (widget_class, "hp41-key");

  signals[DOWN] = g_signal_new ("down", RD_TYPE_HP41_BUTTON, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
  signals[UP] = g_signal_new ("up", RD_TYPE_HP41_BUTTON, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 1, G_TYPE_BOOLEAN);
}

static void
rd_hp41_button_init (RdHp41Button *self)
{
  gtk_widget_set_focus_on_click (GTK_WIDGET (self), FALSE);
}

static char *
describe_legends (RdHp41Key key)
{
  const RdHp41Cap *cap = &rd_hp41_layout_caps[key];

  if (cap->shifted[0] == '\0')
    return g_strdup ("");
  if (cap->letter[0] == '\0')
    /* Translators: describes a calculator key to a screen reader; %s is a function such as BST. */
    return g_strdup_printf (_ ("After the gold key: %s."), cap->shifted);
  /* Translators: describes a calculator key to a screen reader, by a function and a letter. */
  return g_strdup_printf (_ ("After the gold key: %s. In ALPHA mode: %s."), cap->shifted,
                          cap->letter);
}

GtkWidget *
rd_hp41_button_new (RdHp41Key key)
{
  RdHp41Button *self = g_object_new (RD_TYPE_HP41_BUTTON, "visible", TRUE, NULL);

  self->key = key;
  rd_access_set_name (self, rd_hp41_layout_caps[key].name);
  rd_hp41_button_describe (self, NULL);
  return GTK_WIDGET (self);
}

void
rd_hp41_button_describe (RdHp41Button *self, const char *label)
{
  g_autofree char *description = label != NULL ? g_strdup (label) : describe_legends (self->key);

  atk_object_set_description (gtk_widget_get_accessible (GTK_WIDGET (self)), description);
}

void
rd_hp41_button_set_assigned (RdHp41Button *self, const char *name)
{
  g_free (self->assigned);
  self->assigned = g_strdup (name);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

const char *
rd_hp41_button_get_assigned (RdHp41Button *self)
{
  return self->assigned;
}

RdHp41Key
rd_hp41_button_get_key (RdHp41Button *self)
{
  return self->key;
}

void
rd_hp41_button_set_sunk (RdHp41Button *self, gboolean sunk)
{
  if (sunk)
    gtk_widget_set_state_flags (GTK_WIDGET (self), GTK_STATE_FLAG_CHECKED, FALSE);
  else
    gtk_widget_unset_state_flags (GTK_WIDGET (self), GTK_STATE_FLAG_CHECKED);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

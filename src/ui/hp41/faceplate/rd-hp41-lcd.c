#include "rd-hp41-lcd.h"

#include <glib/gi18n.h>

#include "rd-access.h"
#include "rd-hp41-layout.h"
#include "rd-hp41-lcd-art.h"
#include "rd-hp41-paint.h"

#define MARGIN 2.0
#define RADIUS 2.4

struct _RdHp41Lcd
{
  GtkBin parent_instance;

  RdHp41Frame frame;
  gboolean tabbed_to;
  cairo_surface_t *blank; /* or NULL; most of the drawing is the same in every frame */
};

G_DEFINE_FINAL_TYPE (RdHp41Lcd, rd_hp41_lcd, GTK_TYPE_BIN)

static void
fit (GtkWidget *widget, cairo_t *cr)
{
  cairo_rectangle_t extents = rd_hp41_lcd_get_extents ();

  rd_hp41_paint_fit (cr, &extents, gtk_widget_get_allocated_width (widget),
                     gtk_widget_get_allocated_height (widget));
}

static cairo_surface_t *
make_blank (GtkWidget *widget)
{
  cairo_surface_t *blank = gdk_window_create_similar_surface (
      gtk_widget_get_window (widget), CAIRO_CONTENT_COLOR_ALPHA,
      gtk_widget_get_allocated_width (widget), gtk_widget_get_allocated_height (widget));
  cairo_t *cr = cairo_create (blank);

  fit (widget, cr);
  rd_hp41_lcd_paint_blank (cr);
  cairo_destroy (cr);
  return blank;
}

static void
forget_blank (RdHp41Lcd *self)
{
  g_clear_pointer (&self->blank, cairo_surface_destroy);
}

static gboolean
rd_hp41_lcd_draw (GtkWidget *widget, cairo_t *cr)
{
  RdHp41Lcd *self = RD_HP41_LCD (widget);

  if (self->blank == NULL)
    self->blank = make_blank (widget);
  cairo_set_source_surface (cr, self->blank, 0, 0);
  cairo_paint (cr);
  fit (widget, cr);
  rd_hp41_lcd_paint (cr, &self->frame);

  /* The focus rests here by default, and a ring is only of use to someone who is moving it. */
  if (self->tabbed_to && gtk_widget_has_visible_focus (widget))
    rd_hp41_paint_focus (cr, &rd_hp41_layout_lcd, RADIUS);
  return GDK_EVENT_PROPAGATE;
}

static gboolean
rd_hp41_lcd_focus (GtkWidget *widget, GtkDirectionType direction)
{
  RdHp41Lcd *self = RD_HP41_LCD (widget);

  self->tabbed_to = GTK_WIDGET_CLASS (rd_hp41_lcd_parent_class)->focus (widget, direction);
  return self->tabbed_to;
}

static void
rd_hp41_lcd_class_init (RdHp41LcdClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->draw = rd_hp41_lcd_draw;
  widget_class->focus = rd_hp41_lcd_focus;
  gtk_widget_class_set_css_name (widget_class, "hp41-lcd");
  gtk_widget_class_set_accessible_role (widget_class, ATK_ROLE_DRAWING_AREA);
}

/* Orca speaks every change to the focus, on top of the announcement. So the child is renamed, and
 * the display's own description changes without an event. */
static void
update_accessible (RdHp41Lcd *self)
{
  GtkWidget *child = gtk_bin_get_child (GTK_BIN (self));
  AtkObject *own = gtk_widget_get_accessible (GTK_WIDGET (self));
  AtkObject *accessible = gtk_widget_get_accessible (child);
  g_autofree char *text = rd_hp41_display_to_string (&self->frame.text, self->frame.first);
  g_autofree char *annunciators = rd_hp41_annunciators_to_string (self->frame.annunciators);
  /* Translators: what a screen reader calls the calculator's display; %s is the text on it. */
  g_autofree char *name = g_strdup_printf (_ ("Display: %s"), text);
  g_autofree char *both = g_strjoin (" ", text, annunciators, NULL);

  ATK_OBJECT_GET_CLASS (own)->set_description (own, both);
  rd_access_set_name (child, name);
  if (g_strcmp0 (annunciators, atk_object_get_description (accessible)) != 0)
    atk_object_set_description (accessible, annunciators);
}

static void
rd_hp41_lcd_init (RdHp41Lcd *self)
{
  GtkWidget *child = g_object_new (GTK_TYPE_BOX, "visible", TRUE, "parent", self, NULL);

  rd_access_read_on_request (child);
  /* Translators: the calculator's display. */
  rd_access_set_name (self, _ ("Display"));
  gtk_widget_set_can_focus (GTK_WIDGET (self), TRUE);
  g_signal_connect (self, "size-allocate", G_CALLBACK (forget_blank), NULL);
  g_signal_connect (self, "notify::scale-factor", G_CALLBACK (forget_blank), NULL);
  g_signal_connect (self, "unrealize", G_CALLBACK (forget_blank), NULL);
}

GtkWidget *
rd_hp41_lcd_new (void)
{
  return g_object_new (RD_TYPE_HP41_LCD, "visible", TRUE, NULL);
}

cairo_rectangle_t
rd_hp41_lcd_get_extents (void)
{
  return rd_hp41_paint_grow (&rd_hp41_layout_lcd, MARGIN);
}

const RdHp41Frame *
rd_hp41_lcd_get_frame (RdHp41Lcd *self)
{
  return &self->frame;
}

void
rd_hp41_lcd_set_frame (RdHp41Lcd *self, const RdHp41Frame *frame)
{
  self->frame = *frame;
  update_accessible (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

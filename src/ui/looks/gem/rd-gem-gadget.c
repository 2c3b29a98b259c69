#include "rd-gem-gadget.h"

#include "rd-access.h"
#include "rd-draw.h"
#include "rd-frame.h"

#include <glib/gi18n.h>

struct _RdGemGadget
{
  GtkButton parent_instance;

  RdGemGadgetKind kind;
};

G_DEFINE_FINAL_TYPE (RdGemGadget, rd_gem_gadget, GTK_TYPE_BUTTON)

/* A gadget draws the line that it shares with the middle of its bar. */
static gboolean
rd_gem_gadget_draw (GtkWidget *widget, cairo_t *cr)
{
  const RdGemGadgetKind kind = RD_GEM_GADGET (widget)->kind;
  const int unit = rd_frame_get_zoom (widget);
  const gboolean at_left = kind == RD_GEM_GADGET_CLOSER || kind == RD_GEM_GADGET_LEFT;
  const GdkRectangle whole = { 0, 0, gtk_widget_get_allocated_width (widget),
                               gtk_widget_get_allocated_height (widget) };
  const GdkRectangle face = { at_left ? 0 : unit, 0, whole.width - unit, whole.height };
  const gboolean pressed = (gtk_widget_get_state_flags (widget) & GTK_STATE_FLAG_ACTIVE) != 0;
  const gboolean inverted = pressed != gtk_widget_has_visible_focus (widget);
  const int top = (face.height - RD_GEM_GADGET_SIDE * unit) / 2;

  rd_gem_draw_block (cr, &whole, RD_GEM_BLACK);
  rd_gem_draw_block (cr, &face, inverted ? RD_GEM_BLACK : RD_GEM_WHITE);
  rd_draw_set_colour (cr, inverted ? RD_GEM_WHITE : RD_GEM_BLACK);
  cairo_save (cr);
  cairo_translate (cr, face.x, top);
  cairo_scale (cr, unit, unit);
  rd_gem_draw_gadget (cr, kind);
  cairo_restore (cr);
  if (!gtk_widget_is_sensitive (widget))
    rd_gem_draw_disabled (cr, &face, unit);
  return GDK_EVENT_PROPAGATE;
}

static void
rd_gem_gadget_style_updated (GtkWidget *widget)
{
  const int unit = rd_frame_get_zoom (widget);

  GTK_WIDGET_CLASS (rd_gem_gadget_parent_class)->style_updated (widget);
  gtk_widget_set_size_request (widget, (RD_GEM_GADGET_SIDE + 1) * unit, RD_GEM_GADGET_SIDE * unit);
}

static void
rd_gem_gadget_class_init (RdGemGadgetClass *klass)
{
  GTK_WIDGET_CLASS (klass)->draw = rd_gem_gadget_draw;
  GTK_WIDGET_CLASS (klass)->style_updated = rd_gem_gadget_style_updated;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "gadget");
}

static void
rd_gem_gadget_init (RdGemGadget *self)
{
  gtk_widget_set_focus_on_click (GTK_WIDGET (self), FALSE);
  g_signal_connect (self, "state-flags-changed", G_CALLBACK (gtk_widget_queue_draw), NULL);
}

GtkWidget *
rd_gem_gadget_new (RdGemGadgetKind kind, const char *name, const char *action)
{
  GtkWidget *self =
      g_object_new (RD_TYPE_GEM_GADGET, "action-name", action, "tooltip-text", name, NULL);

  RD_GEM_GADGET (self)->kind = kind;
  rd_access_set_name (self, name);
  return self;
}

GtkWidget *
rd_gem_size_box_new (void)
{
  GtkWidget *self = rd_gem_gadget_new (RD_GEM_GADGET_SIZER, _ ("Resize"), NULL);

  rd_frame_make_size_box (GTK_BUTTON (self));
  return self;
}

GtkWidget *
rd_gem_bar_new (const char *name, GtkWidget *left, GtkWidget *middle, GtkWidget *right)
{
  GtkWidget *bar = g_object_new (GTK_TYPE_BOX, "name", name, NULL);

  /* The arrows point left and right in every language. */
  gtk_widget_set_direction (bar, GTK_TEXT_DIR_LTR);
  gtk_container_add (GTK_CONTAINER (bar), left);
  gtk_box_pack_start (GTK_BOX (bar), middle, TRUE, TRUE, 0);
  gtk_container_add (GTK_CONTAINER (bar), right);
  gtk_widget_show_all (bar);
  return bar;
}

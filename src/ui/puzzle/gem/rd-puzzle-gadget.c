#include "rd-puzzle-gadget.h"

#include "rd-draw.h"
#include "rd-frame.h"

struct _RdPuzzleGadget
{
  GtkButton parent_instance;

  RdPuzzleGadgetKind kind;
};

G_DEFINE_FINAL_TYPE (RdPuzzleGadget, rd_puzzle_gadget, GTK_TYPE_BUTTON)

/* A gadget draws the line that it shares with the middle of its bar. */
static gboolean
rd_puzzle_gadget_draw (GtkWidget *widget, cairo_t *cr)
{
  const RdPuzzleGadgetKind kind = RD_PUZZLE_GADGET (widget)->kind;
  const int unit = rd_frame_get_zoom (widget);
  const gboolean at_left = kind == RD_PUZZLE_GADGET_CLOSER || kind == RD_PUZZLE_GADGET_LEFT;
  const GdkRectangle whole = { 0, 0, gtk_widget_get_allocated_width (widget),
                               gtk_widget_get_allocated_height (widget) };
  const GdkRectangle face = { at_left ? 0 : unit, 0, whole.width - unit, whole.height };
  const gboolean pressed = (gtk_widget_get_state_flags (widget) & GTK_STATE_FLAG_ACTIVE) != 0;
  const gboolean inverted = pressed != gtk_widget_has_visible_focus (widget);
  const int top = (face.height - RD_PUZZLE_GADGET_SIDE * unit) / 2;

  rd_puzzle_draw_block (cr, &whole, RD_PUZZLE_BLACK);
  rd_puzzle_draw_block (cr, &face, inverted ? RD_PUZZLE_BLACK : RD_PUZZLE_WHITE);
  rd_draw_set_colour (cr, inverted ? RD_PUZZLE_WHITE : RD_PUZZLE_BLACK);
  cairo_save (cr);
  cairo_translate (cr, face.x, top);
  cairo_scale (cr, unit, unit);
  rd_puzzle_draw_gadget (cr, kind);
  cairo_restore (cr);
  if (!gtk_widget_is_sensitive (widget))
    rd_puzzle_draw_disabled (cr, &face, unit);
  return GDK_EVENT_PROPAGATE;
}

static void
rd_puzzle_gadget_style_updated (GtkWidget *widget)
{
  const int unit = rd_frame_get_zoom (widget);

  GTK_WIDGET_CLASS (rd_puzzle_gadget_parent_class)->style_updated (widget);
  gtk_widget_set_size_request (widget, (RD_PUZZLE_GADGET_SIDE + 1) * unit,
                               RD_PUZZLE_GADGET_SIDE * unit);
}

static void
rd_puzzle_gadget_class_init (RdPuzzleGadgetClass *klass)
{
  GTK_WIDGET_CLASS (klass)->draw = rd_puzzle_gadget_draw;
  GTK_WIDGET_CLASS (klass)->style_updated = rd_puzzle_gadget_style_updated;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "gadget");
}

static void
rd_puzzle_gadget_init (RdPuzzleGadget *self)
{
  gtk_widget_set_focus_on_click (GTK_WIDGET (self), FALSE);
  g_signal_connect (self, "state-flags-changed", G_CALLBACK (gtk_widget_queue_draw), NULL);
}

GtkWidget *
rd_puzzle_gadget_new (RdPuzzleGadgetKind kind, const char *name, const char *action)
{
  GtkWidget *self =
      g_object_new (RD_TYPE_PUZZLE_GADGET, "action-name", action, "tooltip-text", name, NULL);

  RD_PUZZLE_GADGET (self)->kind = kind;
  atk_object_set_name (gtk_widget_get_accessible (self), name);
  return self;
}

#include "rd-puzzle-gadget.h"

#include "rd-draw.h"

struct _RdPuzzleGadget
{
  GtkButton parent_instance;

  RdPuzzleGadgetKind kind;
};

G_DEFINE_FINAL_TYPE (RdPuzzleGadget, rd_puzzle_gadget, GTK_TYPE_BUTTON)

static gboolean
rd_puzzle_gadget_draw (GtkWidget *widget, cairo_t *cr)
{
  GdkRectangle box = { 0, 0, gtk_widget_get_allocated_width (widget),
                       gtk_widget_get_allocated_height (widget) };
  gboolean pressed = (gtk_widget_get_state_flags (widget) & GTK_STATE_FLAG_ACTIVE) != 0;
  gboolean inverted = pressed != gtk_widget_has_visible_focus (widget);
  int top = (box.height - RD_PUZZLE_GADGET_SIDE) / 2;

  rd_puzzle_draw_block (cr, &box, inverted ? RD_PUZZLE_BLACK : RD_PUZZLE_WHITE);
  rd_draw_set_colour_alpha (cr, inverted ? RD_PUZZLE_WHITE : RD_PUZZLE_BLACK,
                            gtk_widget_is_sensitive (widget) ? 1 : 0.35);
  cairo_translate (cr, 0, top);
  rd_puzzle_draw_gadget (cr, RD_PUZZLE_GADGET (widget)->kind);
  return GDK_EVENT_PROPAGATE;
}

static void
rd_puzzle_gadget_class_init (RdPuzzleGadgetClass *klass)
{
  GTK_WIDGET_CLASS (klass)->draw = rd_puzzle_gadget_draw;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "gadget");
}

static void
rd_puzzle_gadget_init (RdPuzzleGadget *self)
{
  gtk_widget_set_size_request (GTK_WIDGET (self), RD_PUZZLE_GADGET_SIDE, RD_PUZZLE_GADGET_SIDE);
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

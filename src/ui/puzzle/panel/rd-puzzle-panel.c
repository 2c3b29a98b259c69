#include "rd-puzzle-panel.h"

#include "rd-access.h"

/* The most of the window's width that a panel grows into. */
#define MAX_SHARE 0.5
/* It grows only with room to spare, as the desktop's fonts do not scale exactly. */
#define SLACK 1.04

/* The style classes of zoom 1 and up. */
static const char *const ZOOMS[] = { "single", "double", "triple", "quadruple" };

typedef struct
{
  GtkLabel *heading;
  int zoom;
  guint tick;
} RdPuzzlePanelPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (RdPuzzlePanel, rd_puzzle_panel, GTK_TYPE_BOX)

static RdPuzzlePanelPrivate *
get_private (GtkWidget *widget)
{
  return rd_puzzle_panel_get_instance_private (RD_PUZZLE_PANEL (widget));
}

/* The size of the contents at the present zoom. */
static GtkRequisition
measure (GtkWidget *widget)
{
  const GtkWidgetClass *box = GTK_WIDGET_CLASS (rd_puzzle_panel_parent_class);
  GtkRequisition size;
  int natural;

  box->get_preferred_width (widget, &size.width, &natural);
  box->get_preferred_height_for_width (widget, size.width, &size.height, &natural);
  return size;
}

static GtkSizeRequestMode
rd_puzzle_panel_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_CONSTANT_SIZE;
}

static void
rd_puzzle_panel_get_preferred_width (GtkWidget *widget, int *minimum, int *natural)
{
  *natural = measure (widget).width;
  *minimum = *natural / get_private (widget)->zoom;
}

static void
rd_puzzle_panel_get_preferred_height (GtkWidget *widget, int *minimum, int *natural)
{
  *natural = measure (widget).height;
  *minimum = *natural / get_private (widget)->zoom;
}

static int
choose_zoom (GtkWidget *widget)
{
  GtkWidget *row = gtk_widget_get_parent (widget);
  const GtkRequisition size = measure (widget);
  const int zoom = get_private (widget)->zoom;
  const double room = zoom * MIN (MAX_SHARE * gtk_widget_get_allocated_width (row) / size.width,
                                  (double) gtk_widget_get_allocated_height (row) / size.height);

  return CLAMP (room < zoom ? (int) room : MAX ((int) (room / SLACK), zoom), 1,
                (int) G_N_ELEMENTS (ZOOMS));
}

static gboolean
apply_zoom (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  RdPuzzlePanelPrivate *priv = get_private (widget);
  GtkStyleContext *style = gtk_widget_get_style_context (widget);
  const int zoom = choose_zoom (widget);

  gtk_style_context_remove_class (style, ZOOMS[priv->zoom - 1]);
  gtk_style_context_add_class (style, ZOOMS[zoom - 1]);
  priv->zoom = zoom;
  priv->tick = 0;
  return G_SOURCE_REMOVE;
}

/* A style can't change during the layout, so the contents overflow for a frame after shrinking. */
static void
rd_puzzle_panel_size_allocate (GtkWidget *widget, GtkAllocation *allocation)
{
  RdPuzzlePanelPrivate *priv = get_private (widget);
  const GtkRequisition size = measure (widget);
  GtkAllocation box = { allocation->x,
                        allocation->y + MAX (allocation->height - size.height, 0) / 2, size.width,
                        size.height };

  GTK_WIDGET_CLASS (rd_puzzle_panel_parent_class)->size_allocate (widget, &box);
  if (priv->tick == 0 && choose_zoom (widget) != priv->zoom)
    priv->tick = gtk_widget_add_tick_callback (widget, apply_zoom, NULL, NULL);
}

static void
rd_puzzle_panel_class_init (RdPuzzlePanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->get_request_mode = rd_puzzle_panel_get_request_mode;
  widget_class->get_preferred_width = rd_puzzle_panel_get_preferred_width;
  widget_class->get_preferred_height = rd_puzzle_panel_get_preferred_height;
  widget_class->size_allocate = rd_puzzle_panel_size_allocate;
  gtk_widget_class_set_css_name (widget_class, "panel");
}

static void
rd_puzzle_panel_init (RdPuzzlePanel *self)
{
  RdPuzzlePanelPrivate *priv = rd_puzzle_panel_get_instance_private (self);

  priv->zoom = 1;
  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand", FALSE, NULL);
  priv->heading =
      g_object_new (GTK_TYPE_LABEL, "name", "heading", "visible", TRUE, "parent", self, NULL);
}

void
rd_puzzle_panel_set_heading (RdPuzzlePanel *self, const char *text)
{
  rd_access_set_text (get_private (GTK_WIDGET (self))->heading, text);
}

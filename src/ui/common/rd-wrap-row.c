#include "rd-wrap-row.h"

struct _RdWrapRow
{
  GtkBox parent_instance;
};

G_DEFINE_FINAL_TYPE (RdWrapRow, rd_wrap_row, GTK_TYPE_BOX)

/* The width that @child takes with the gap after it, if it is shown and packed at the @wanted side.
 */
static int
measure (GtkBox *box, GtkWidget *child, GtkPackType wanted)
{
  GtkPackType side;
  int width;

  gtk_box_query_child_packing (box, child, NULL, NULL, NULL, &side);
  gtk_widget_get_preferred_width (child, NULL, &width);
  return side == wanted && gtk_widget_get_visible (child) ? width + gtk_box_get_spacing (box) : 0;
}

/* Returns the height of the lines in the width of @area, and if asked to, puts the children there.
 */
static int
lay_out (GtkBox *box, const GdkRectangle *area, gboolean allocate)
{
  g_autoptr (GList) children = gtk_container_get_children (GTK_CONTAINER (box));
  const int gap = gtk_box_get_spacing (box);
  const int room = area->width + gap;
  GdkPoint pen = { 0, 0 };
  int line_height = 0;
  int at_end = 0;

  for (const GList *child = children; child != NULL; child = child->next)
    {
      int height;

      gtk_widget_get_preferred_height (child->data, NULL, &height);
      line_height = MAX (line_height, height);
      at_end += measure (box, child->data, GTK_PACK_END);
    }
  for (const GList *child = children; child != NULL; child = child->next)
    {
      const int closing = measure (box, child->data, GTK_PACK_END);
      const int width = closing + measure (box, child->data, GTK_PACK_START);

      if (width == 0)
        continue;
      if (pen.x > 0 && pen.x + (closing > 0 ? at_end : width) > room)
        pen = (GdkPoint){ 0, pen.y + line_height + gap };
      if (closing > 0)
        pen.x = MAX (pen.x, room - at_end);
      if (allocate)
        gtk_widget_size_allocate (child->data, &(GtkAllocation){ area->x + pen.x, area->y + pen.y,
                                                                 width - gap, line_height });
      pen.x += width;
      at_end -= closing;
    }
  return pen.y + line_height;
}

static GtkSizeRequestMode
get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
get_preferred_width (GtkWidget *widget, int *minimum, int *natural)
{
  GTK_WIDGET_CLASS (rd_wrap_row_parent_class)->get_preferred_width (widget, minimum, natural);
  *minimum = 0;
}

static void
get_preferred_width_for_height (GtkWidget *widget, int height, int *minimum, int *natural)
{
  get_preferred_width (widget, minimum, natural);
}

static void
get_preferred_height_for_width (GtkWidget *widget, int width, int *minimum, int *natural)
{
  *minimum = *natural = lay_out (GTK_BOX (widget), &(GdkRectangle){ .width = width }, FALSE);
}

static void
size_allocate (GtkWidget *widget, GtkAllocation *allocation)
{
  gtk_widget_set_allocation (widget, allocation);
  gtk_widget_set_clip (widget, allocation);
  lay_out (GTK_BOX (widget), allocation, TRUE);
}

/* GtkBox would draw through its CSS box, which has been given no place. */
static gboolean
draw (GtkWidget *widget, cairo_t *cr)
{
  return GTK_WIDGET_CLASS (g_type_class_peek (GTK_TYPE_CONTAINER))->draw (widget, cr);
}

static void
rd_wrap_row_class_init (RdWrapRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->get_request_mode = get_request_mode;
  widget_class->get_preferred_width = get_preferred_width;
  widget_class->get_preferred_width_for_height = get_preferred_width_for_height;
  widget_class->get_preferred_height_for_width = get_preferred_height_for_width;
  widget_class->get_preferred_height_and_baseline_for_width = NULL;
  widget_class->size_allocate = size_allocate;
  widget_class->draw = draw;
}

static void
rd_wrap_row_init (RdWrapRow *self)
{
}

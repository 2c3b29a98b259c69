/* All of it is rectangles in the text's colour, on a grid that grows with the font, so that it is
 * as sharp in the pixel looks as their own drawings. */
#include "rd-review-marks.h"

#include "rd-access.h"

#include <glib/gi18n.h>

/* In units, of which a line of text has UNITS_PER_LINE */
#define UNITS_PER_LINE 16
#define MARK_HEIGHT 7
#define SMALL_MARK_HEIGHT 5
#define CURVE_HEIGHT 26

struct _RdReviewMarks
{
  GtkDrawingArea parent_instance;

  RdWatchBar *bar;
  const RdReview *review;
  const RdTurningPoint *point;
  gboolean on_line;
};

G_DEFINE_FINAL_TYPE (RdReviewMarks, rd_review_marks, GTK_TYPE_DRAWING_AREA)

static guint picked_signal;

static int
get_unit (GtkWidget *widget)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, "0");
  int height;

  pango_layout_get_pixel_size (layout, NULL, &height);
  return MAX (height / UNITS_PER_LINE, 1);
}

static int
locate (RdReviewMarks *self, double position)
{
  return rd_watch_bar_locate (self->bar, position, GTK_WIDGET (self));
}

/* Between two of the review's distances the curve is straight. */
static double
get_needed (RdReviewMarks *self, double position)
{
  const GArray *distances = self->review->findings.distances;
  const RdDistance *from = (RdDistance *) distances->data;

  if (self->on_line && position >= self->point->n_before)
    return self->point->n_before + g_strv_length (self->point->line) - position;
  while (from < &g_array_index (distances, RdDistance, distances->len - 2) &&
         from[1].n_moves < position)
    from++;
  return from->needed + ((double) from[1].needed - from->needed) * (position - from->n_moves) /
                            (from[1].n_moves - from->n_moves);
}

static char *
describe_needed (RdReviewMarks *self)
{
  const guint position = rd_playback_get_position (rd_watch_bar_get_playback (self->bar));

  /* Translators: the number of clicks still needed. There is room for 12 letters. */
  return g_strdup_printf (_ ("%.0f to go"), get_needed (self, position));
}

static void
draw_curve (RdReviewMarks *self, cairo_t *cr, int unit)
{
  const GArray *distances = self->review->findings.distances;
  const guint n_moves = rd_playback_get_code (rd_watch_bar_get_playback (self->bar))->n_moves;
  const int left = locate (self, 0);
  const int right = locate (self, n_moves);
  g_autofree char *text = describe_needed (self);
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), text);
  guint most = 1;

  for (guint i = 0; i < distances->len; i++)
    most = MAX (most, g_array_index (distances, RdDistance, i).needed);
  for (int x = left, last_y = -1; x <= right && left < right; x += unit)
    {
      const double needed = get_needed (self, (double) n_moves * (x - left) / (right - left));
      const int y = unit * (int) (0.5 + CURVE_HEIGHT * (1 - needed / most));

      last_y = last_y < 0 ? y : last_y;
      cairo_rectangle (cr, x, MIN (y, last_y), unit, ABS (y - last_y) + unit);
      last_y = y;
    }
  cairo_fill (cr);
  cairo_move_to (cr, 0, (CURVE_HEIGHT - UNITS_PER_LINE) * unit);
  pango_cairo_show_layout (cr, layout);
}

static void
draw_mark (RdReviewMarks *self, cairo_t *cr, int unit, const RdTurningPoint *point)
{
  const int bottom = gtk_widget_get_allocated_height (GTK_WIDGET (self));
  const int height = point == self->point ? MARK_HEIGHT : SMALL_MARK_HEIGHT;
  const int x = locate (self, point->n_before);

  for (int row = 0; row < height; row++)
    cairo_rectangle (cr, x - row * unit, bottom - (row + 1) * unit, (2 * row + 1) * unit, unit);
  for (int y = bottom - (height + 2) * unit; self->review->findings.distances->len > 1 && y >= 0;
       y -= 2 * unit)
    cairo_rectangle (cr, x, y, unit, unit);
  cairo_fill (cr);
}

static gboolean
rd_review_marks_draw (GtkWidget *widget, cairo_t *cr)
{
  RdReviewMarks *self = RD_REVIEW_MARKS (widget);
  GtkStyleContext *style = gtk_widget_get_style_context (widget);
  const GArray *points = self->review->findings.points;
  const int unit = get_unit (widget);
  GdkRGBA colour;

  gtk_style_context_get_color (style, gtk_style_context_get_state (style), &colour);
  gdk_cairo_set_source_rgba (cr, &colour);
  if (self->review->findings.distances->len > 1)
    draw_curve (self, cr, unit);
  for (guint i = 0; i < points->len; i++)
    if (!self->on_line || &g_array_index (points, RdTurningPoint, i) == self->point)
      draw_mark (self, cr, unit, &g_array_index (points, RdTurningPoint, i));
  return GDK_EVENT_PROPAGATE;
}

static void
rd_review_marks_get_preferred_height (GtkWidget *widget, int *least, int *natural)
{
  const gboolean has_curve = RD_REVIEW_MARKS (widget)->review->findings.distances->len > 1;

  *least = *natural = get_unit (widget) * (MARK_HEIGHT + (has_curve ? CURVE_HEIGHT : 0));
}

static gboolean
rd_review_marks_button_press_event (GtkWidget *widget, GdkEventButton *event)
{
  RdReviewMarks *self = RD_REVIEW_MARKS (widget);
  const GArray *points = self->review->findings.points;
  int reach = 2 * MARK_HEIGHT * get_unit (widget);
  guint nearest = points->len;

  for (guint i = 0; i < points->len && !self->on_line; i++)
    {
      const int x = locate (self, g_array_index (points, RdTurningPoint, i).n_before);

      if (ABS (x - (int) event->x) < reach)
        {
          reach = ABS (x - (int) event->x);
          nearest = i;
        }
    }
  if (nearest < points->len)
    g_signal_emit (self, picked_signal, 0, nearest);
  return GDK_EVENT_STOP;
}

void
rd_review_marks_select (RdReviewMarks *self, const RdTurningPoint *point, gboolean on_line)
{
  self->point = point;
  self->on_line = on_line;
  gtk_widget_queue_draw (GTK_WIDGET (self));
  if (self->review->findings.distances->len > 1)
    {
      g_autofree char *text = describe_needed (self);

      rd_access_set_name (self, text);
    }
}

static void
rd_review_marks_class_init (RdReviewMarksClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->draw = rd_review_marks_draw;
  widget_class->get_preferred_height = rd_review_marks_get_preferred_height;
  widget_class->button_press_event = rd_review_marks_button_press_event;
  gtk_widget_class_set_css_name (widget_class, "review-marks");
  picked_signal = g_signal_new ("picked", RD_TYPE_REVIEW_MARKS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
rd_review_marks_init (RdReviewMarks *self)
{
  gtk_widget_add_events (GTK_WIDGET (self), GDK_BUTTON_PRESS_MASK);
  rd_access_set_name (self, _ ("Turning points"));
}

RdReviewMarks *
rd_review_marks_new (RdWatchBar *bar, const RdReview *review)
{
  RdReviewMarks *self = g_object_new (RD_TYPE_REVIEW_MARKS, "visible", TRUE, NULL);

  self->bar = bar;
  self->review = review;
  return self;
}

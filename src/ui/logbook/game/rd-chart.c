#include "rd-chart.h"

#include "rd-draw.h"

#include <glib/gi18n.h>
#include <math.h>

/* Of more games than this, an even sample is drawn. The lines take in all. */
#define MOST_DOTS 360
#define MOST_LINE_SEGMENTS 160
#define FEWEST_FOR_A_TREND 3
#define SPOKEN_PERIODS 6
#define INSET 14
#define DOT_RADIUS 3.5
/* How near a point the pointer must be. */
#define REACH 20

typedef struct
{
  gint64 id;
  gint64 value;
  gint64 par; /* Or RD_NO_VALUE */
  gboolean is_ranked;
  gboolean failed;
} Point;

/* One of the values from which a line is made. */
typedef struct
{
  int point;
  double sum; /* Of this value and those before it */
} Sample;

struct _RdChart
{
  GtkDrawingArea parent_instance;

  const RdUnit *unit;
  guint32 colour;
  GArray *points;
  GArray *trend; /* The samples of the ranked games */
  GArray *pars;
  gint64 step; /* Between the grid's lines, which run from @lowest to @highest steps */
  int lowest;
  int highest;
  gint64 best;
  gint64 selected;
  GdkRectangle plot; /* As last drawn */
};

G_DEFINE_FINAL_TYPE (RdChart, rd_chart, GTK_TYPE_DRAWING_AREA)

static guint picked_signal;

static const Point *
get_point (RdChart *self, int index)
{
  return &g_array_index (self->points, Point, index);
}

static int
count (RdChart *self)
{
  return (int) self->points->len;
}

static double
get_sum (const GArray *samples, int end)
{
  return end > 0 ? g_array_index (samples, Sample, end - 1).sum : 0;
}

static void
add_sample (GArray *samples, int point, gint64 value)
{
  const Sample sample = { point, get_sum (samples, (int) samples->len) + (double) value };

  g_array_append_val (samples, sample);
}

/* The mean of the samples from @first to before @end, or of those that there are. */
static double
get_mean (const GArray *samples, int first, int end)
{
  first = MAX (first, 0);
  end = MIN (end, (int) samples->len);
  return (get_sum (samples, end) - get_sum (samples, first)) / (end - first);
}

static int
count_corners (const GArray *samples)
{
  return MIN ((int) samples->len, MOST_LINE_SEGMENTS + 1);
}

/* The moving average at a @corner of the line of @samples, and the point where that is. */
static double
get_corner (const GArray *samples, int corner, int *point)
{
  const int index = corner * ((int) samples->len - 1) / MAX (count_corners (samples) - 1, 1);
  const int reach = MAX ((int) samples->len / 12, 2);

  *point = g_array_index (samples, Sample, index).point;
  return get_mean (samples, index - reach, index + reach + 1);
}

static double
get_x (RdChart *self, int index)
{
  const double share = count (self) > 1 ? index / (count (self) - 1.0) : 0.5;

  return self->plot.x + INSET + share * (self->plot.width - 2 * INSET);
}

static double
get_y (RdChart *self, double value)
{
  const double share =
      (value / (double) self->step - self->lowest) / (self->highest - self->lowest);

  return self->plot.y + (1 - MIN (share, 1)) * self->plot.height;
}

static int
get_stride (RdChart *self)
{
  return (count (self) - 1) / MOST_DOTS + 1;
}

/* The smallest round step of which four reach over @span. */
static gint64
choose_step (const RdUnit *unit, double span)
{
  static const int leads[] = { 1, 2, 5 };
  gint64 base = 1;

  for (const int *step = unit->steps; step != NULL && *step != 0; step++)
    if (4.0 * (double) (base = *step) >= span)
      return base;
  for (;; base *= 10)
    for (gsize i = 0; i < G_N_ELEMENTS (leads); i++)
      if (4.0 * (double) (base * leads[i]) >= span)
        return base * leads[i];
}

static void
choose_scale (RdChart *self, RdOrder order)
{
  double bottom = 0;
  double top = 1;
  double sum = 0;
  int point;

  for (int i = 0; i < count (self); i++)
    {
      const double value = (double) get_point (self, i)->value;

      bottom = MIN (bottom, value);
      top = MAX (top, value);
      sum += fabs (value);
    }
  /* One solve with a lunch in it would flatten all the others. */
  if (order == RD_LEAST_FIRST && count (self) > 0)
    top = MIN (top, 1 + 3 * sum / count (self));
  for (int corner = 0; corner < count_corners (self->pars); corner++)
    top = fmax (top, get_corner (self->pars, corner, &point));
  self->step = choose_step (self->unit, top - bottom);
  self->lowest = (int) floor (bottom / (double) self->step);
  self->highest = (int) ceil (top / (double) self->step);
}

static char *
format_mean (RdChart *self, const GArray *samples, int first, int end)
{
  return self->unit->format (llround (get_mean (samples, first, end)));
}

static void
describe (RdChart *self, const RdPlot *plot, const RdEntry *best)
{
  g_autoptr (GString) text = g_string_new (NULL);
  const int ranked = (int) self->trend->len;
  const int stride = (ranked - 1) / SPOKEN_PERIODS + 1;

  if (best != NULL)
    {
      g_autofree char *figure = rd_column_format (plot->column, best);
      g_autofree char *day = rd_format_entry_day (best->id);

      /* Translators: a score or a time, and a date. */
      g_string_append_printf (text, _ ("Best: %s, on %s."), figure, day);
    }
  for (int first = 0; first < ranked; first += stride)
    {
      const int games = MIN (stride, ranked - first);
      const Point *point = get_point (self, g_array_index (self->trend, Sample, first).point);
      g_autofree char *figure = format_mean (self, self->trend, first, first + stride);
      g_autofree char *day = rd_format_entry_day (point->id);

      g_string_append_c (text, ' ');
      /* Translators: a number of games, a date, and a score or a time. */
      g_string_append_printf (
          text, ngettext ("%d game on %s: %s.", "%d games from %s on: %s on average.", games),
          games, day, figure);
    }
  if (self->pars->len > 0)
    {
      g_autofree char *figure = format_mean (self, self->pars, 0, G_MAXINT);

      g_string_append_c (text, ' ');
      g_string_append_printf (text, _ ("The par is %s on average."), figure);
    }

  AtkObject *accessible = gtk_widget_get_accessible (GTK_WIDGET (self));

  atk_object_set_role (accessible, ATK_ROLE_CHART);
  atk_object_set_name (accessible, _ (plot->title));
  atk_object_set_description (accessible, g_strchug (text->str));
}

void
rd_chart_set_entries (RdChart *self, const RdPlot *plot, guint32 colour, const GPtrArray *entries)
{
  const RdEntry *best = rd_column_find_best (plot->column, entries);

  self->unit = plot->column->unit;
  self->colour = colour;
  self->best = best != NULL ? best->id : 0;
  g_array_set_size (self->points, 0);
  g_array_set_size (self->trend, 0);
  g_array_set_size (self->pars, 0);
  for (guint i = 0; i < entries->len; i++)
    {
      const RdEntry *entry = entries->pdata[i];
      const Point point = { entry->id, plot->column->get (entry),
                            plot->par != NULL ? plot->par->get (entry) : RD_NO_VALUE,
                            !entry->practice, !rd_entry_reached_goal (entry) };

      if (!rd_entry_is_finished (entry) || point.value == RD_NO_VALUE)
        continue;
      if (point.is_ranked)
        add_sample (self->trend, count (self), point.value);
      if (point.par != RD_NO_VALUE)
        add_sample (self->pars, count (self), point.par);
      g_array_append_val (self->points, point);
    }
  choose_scale (self, plot->column->order);
  describe (self, plot, best);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
rd_chart_set_selected (RdChart *self, gint64 id)
{
  self->selected = id;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
use_ink (RdChart *self, cairo_t *cr, double alpha)
{
  GtkStyleContext *style = gtk_widget_get_style_context (GTK_WIDGET (self));
  GdkRGBA ink;

  gtk_style_context_get_color (style, gtk_style_context_get_state (style), &ink);
  cairo_set_source_rgba (cr, ink.red, ink.green, ink.blue, alpha);
}

static GtkRequisition
measure (RdChart *self, const char *text)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), text);
  GtkRequisition size;

  pango_layout_get_pixel_size (layout, &size.width, &size.height);
  return size;
}

/* Centres @text on @y. An @align of 0 begins it at @x, and one of 1 ends it there. */
static void
draw_text (RdChart *self, cairo_t *cr, const char *text, double x, double y, double align)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), text);
  const GtkRequisition size = measure (self, text);

  use_ink (self, cr, 0.75);
  cairo_move_to (cr, round (x - align * size.width), round (y - size.height / 2.0));
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
}

static void
draw_axes (RdChart *self, cairo_t *cr)
{
  g_autofree char *top = self->unit->format_round (self->highest * self->step);
  g_autofree char *last_day = NULL;
  g_autofree char *zero = self->unit->format_round (0);
  const GtkRequisition label = measure (self, strlen (top) > strlen (zero) ? top : zero);
  const int width = gtk_widget_get_allocated_width (GTK_WIDGET (self));
  const int height = gtk_widget_get_allocated_height (GTK_WIDGET (self));
  const int dates = CLAMP (width / (12 * label.height), 1, MAX (count (self) - 1, 1));

  self->plot =
      (GdkRectangle){ label.width + 8, 10, width - label.width - 8, height - label.height - 18 };
  for (int step = self->lowest; step <= self->highest; step++)
    {
      const double y = round (get_y (self, (double) (step * self->step)));
      g_autofree char *name = self->unit->format_round (step * self->step);

      if (step % 2 == 0 || self->plot.height > (self->highest - self->lowest) * label.height)
        draw_text (self, cr, name, label.width + 2, y, 1);
      use_ink (self, cr, step == 0 ? 0.35 : 0.1);
      cairo_rectangle (cr, self->plot.x, y, self->plot.width, 1);
      cairo_fill (cr);
    }
  for (int i = 0; i <= dates; i++)
    {
      const int index = i * (count (self) - 1) / dates;
      g_autofree char *day = rd_format_entry_day (get_point (self, index)->id);
      const double align = count (self) > 1 && i % dates == 0 ? i > 0 : 0.5;

      if (g_strcmp0 (day, last_day) != 0)
        draw_text (self, cr, day, get_x (self, index), height - label.height / 2.0, align);
      g_free (last_day);
      last_day = g_steal_pointer (&day);
    }
}

/* Makes the moving average of @samples the path. */
static void
trace (RdChart *self, cairo_t *cr, const GArray *samples)
{
  for (int corner = 0; corner < count_corners (samples); corner++)
    {
      int point;
      const double y = get_y (self, get_corner (samples, corner, &point));

      /* It runs on a little at both ends, so that even one sample shows. */
      if (corner == 0)
        cairo_move_to (cr, get_x (self, point) - INSET / 2.0, y);
      cairo_line_to (cr, get_x (self, point), y);
    }
  cairo_rel_line_to (cr, INSET / 2.0, 0);
}

static void
draw_par (RdChart *self, cairo_t *cr)
{
  if (self->pars->len == 0)
    return;
  cairo_save (cr);
  trace (self, cr, self->pars);
  use_ink (self, cr, 0.65);
  cairo_set_dash (cr, (const double[]){ 5, 3 }, 2, 0);
  cairo_set_line_width (cr, 1.5);
  cairo_stroke (cr);
  cairo_restore (cr);
}

static void
draw_trend (RdChart *self, cairo_t *cr)
{
  const double zero = get_y (self, 0);
  cairo_pattern_t *wash = cairo_pattern_create_linear (0, self->plot.y, 0, zero);
  double left;
  double right;

  trace (self, cr, self->trend);
  cairo_path_extents (cr, &left, NULL, &right, NULL);
  rd_draw_set_colour (cr, self->colour);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_width (cr, 2.5);
  cairo_stroke_preserve (cr);
  cairo_line_to (cr, right, zero);
  cairo_line_to (cr, left, zero);
  rd_draw_add_stop (wash, 0, self->colour, 0.3);
  rd_draw_add_stop (wash, 1, self->colour, 0.04);
  cairo_set_source (cr, wash);
  cairo_fill (cr);
  cairo_pattern_destroy (wash);
}

static void
draw_star (cairo_t *cr, double x, double y)
{
  for (int i = 0; i < 10; i++)
    {
      const double radius = i % 2 == 0 ? 9 : 4.2;

      cairo_line_to (cr, x + radius * sin (i * G_PI / 5), y - radius * cos (i * G_PI / 5));
    }
  cairo_close_path (cr);
  rd_draw_set_colour (cr, 0xF6D32D);
  cairo_fill_preserve (cr);
  rd_draw_stroke (cr, 1, 0x9C6E03);
}

static void
draw_dot (RdChart *self, cairo_t *cr, int index, double radius)
{
  const Point *point = get_point (self, index);
  const double x = get_x (self, index);
  const double y = get_y (self, (double) point->value);

  if (point->is_ranked && point->failed)
    {
      rd_draw_line (cr, x - radius, y - radius, x + radius, y + radius);
      rd_draw_line (cr, x - radius, y + radius, x + radius, y - radius);
    }
  else
    rd_draw_circle (cr, x, y, radius);
  cairo_set_line_width (cr, radius / 2.3);
  (point->is_ranked && !point->failed ? cairo_fill : cairo_stroke) (cr);
}

static void
draw_dots (RdChart *self, cairo_t *cr)
{
  const gboolean is_crowded = count (self) > 100;

  rd_draw_set_colour_alpha (cr, self->colour, is_crowded ? 0.6 : 1);
  for (int i = 0; i < count (self); i += get_stride (self))
    draw_dot (self, cr, i, is_crowded ? 2 : DOT_RADIUS);
}

static void
draw_marks (RdChart *self, cairo_t *cr)
{
  for (int i = 0; i < count (self); i++)
    {
      const Point *point = get_point (self, i);

      if (point->id == self->selected)
        {
          rd_draw_set_colour (cr, self->colour);
          draw_dot (self, cr, i, DOT_RADIUS);
          rd_draw_circle (cr, get_x (self, i), get_y (self, (double) point->value),
                          point->id == self->best ? 9.5 : 7);
          use_ink (self, cr, 0.9);
          cairo_stroke (cr);
        }
      if (point->id == self->best)
        draw_star (cr, get_x (self, i), get_y (self, (double) point->value));
    }
}

static gboolean
rd_chart_draw (GtkWidget *widget, cairo_t *cr)
{
  RdChart *self = RD_CHART (widget);
  const double width = gtk_widget_get_allocated_width (widget);
  const double height = gtk_widget_get_allocated_height (widget);

  if (gtk_widget_has_visible_focus (widget))
    gtk_render_focus (gtk_widget_get_style_context (widget), cr, 0, 0, width, height);
  if (count (self) == 0)
    {
      draw_text (self, cr, _ ("Finished games will be charted here."), width / 2, height / 2, 0.5);
      return GDK_EVENT_PROPAGATE;
    }

  draw_axes (self, cr);
  draw_par (self, cr);
  draw_dots (self, cr);
  if (self->trend->len >= FEWEST_FOR_A_TREND)
    draw_trend (self, cr);
  draw_marks (self, cr);
  return GDK_EVENT_PROPAGATE;
}

/* The drawn point that is nearest, or NULL if none is near. */
static const Point *
find_point (RdChart *self, double x, double y)
{
  const int stride = get_stride (self);
  const Point *nearest = NULL;
  double least = REACH;

  for (int i = 0; i < count (self); i++)
    {
      const Point *point = get_point (self, i);

      if (i % stride != 0 && point->id != self->best)
        continue;

      const double distance = hypot (get_x (self, i) - x, get_y (self, (double) point->value) - y);

      nearest = distance < least ? point : nearest;
      least = MIN (least, distance);
    }
  return nearest;
}

static gboolean
rd_chart_button_press_event (GtkWidget *widget, GdkEventButton *event)
{
  const Point *point = find_point (RD_CHART (widget), event->x, event->y);

  if (point != NULL)
    g_signal_emit (widget, picked_signal, 0, point->id);
  return GDK_EVENT_STOP;
}

static gboolean
rd_chart_query_tooltip (GtkWidget *widget, int x, int y, gboolean by_key, GtkTooltip *tooltip)
{
  const RdUnit *unit = RD_CHART (widget)->unit;
  const Point *point = by_key ? NULL : find_point (RD_CHART (widget), x, y);

  if (point == NULL)
    return FALSE;

  g_autofree char *day = rd_format_entry_day (point->id);
  g_autofree char *figure = unit->format (point->value);
  g_autofree char *par = point->par != RD_NO_VALUE ? unit->format (point->par) : NULL;
  g_autoptr (GString) text = g_string_new (day);

  g_string_append_printf (text, ": %s", figure);
  if (par != NULL)
    g_string_append_printf (text, _ (" (par: %s)"), par);
  gtk_tooltip_set_text (tooltip, text->str);
  return TRUE;
}

static void
rd_chart_finalize (GObject *object)
{
  g_array_unref (RD_CHART (object)->points);
  g_array_unref (RD_CHART (object)->trend);
  g_array_unref (RD_CHART (object)->pars);
  G_OBJECT_CLASS (rd_chart_parent_class)->finalize (object);
}

static void
rd_chart_class_init (RdChartClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rd_chart_finalize;
  GTK_WIDGET_CLASS (klass)->draw = rd_chart_draw;
  GTK_WIDGET_CLASS (klass)->button_press_event = rd_chart_button_press_event;
  GTK_WIDGET_CLASS (klass)->query_tooltip = rd_chart_query_tooltip;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "chart");
  picked_signal = g_signal_new ("picked", RD_TYPE_CHART, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_INT64);
}

static void
rd_chart_init (RdChart *self)
{
  self->points = g_array_new (FALSE, FALSE, sizeof (Point));
  self->trend = g_array_new (FALSE, FALSE, sizeof (Sample));
  self->pars = g_array_new (FALSE, FALSE, sizeof (Sample));
  /* So that a screen reader comes by it. */
  gtk_widget_set_can_focus (GTK_WIDGET (self), TRUE);
  gtk_widget_set_has_tooltip (GTK_WIDGET (self), TRUE);
  gtk_widget_add_events (GTK_WIDGET (self), GDK_BUTTON_PRESS_MASK);
}

#include "rd-chart.h"

#include "rd-draw.h"
#include "rd-game-look.h"
#include "rd-speed.h"

#include <glib/gi18n.h>
#include <math.h>

/* Of more points than this, an even sample is drawn. The average takes in all. */
#define MOST_DOTS 360
#define MOST_LINE_SEGMENTS 160
#define SPOKEN_PERIODS 6
#define INSET 14
#define DOT_RADIUS 3.5
/* How near a point the pointer must be. */
#define REACH 20

typedef struct
{
  gint64 id;
  gint64 figure;
  gint64 sum;      /* Of the figures before this one */
  gboolean counts; /* It is ranked, and was not lost */
} Point;

struct _RdChart
{
  GtkDrawingArea parent_instance;

  const RdGameKind *kind;
  GArray *points;
  gint64 step; /* Between the grid's lines */
  int steps;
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

/* The mean of the points from @first to @last, or of those that there are. */
static double
get_mean (RdChart *self, int first, int last)
{
  const Point *from = get_point (self, MAX (first, 0));
  const Point *to = get_point (self, MIN (last, count (self) - 1));

  return (double) (to->sum + to->figure - from->sum) / (double) (to - from + 1);
}

static double
get_x (RdChart *self, int index)
{
  const double share = count (self) > 1 ? index / (count (self) - 1.0) : 0.5;

  return self->plot.x + INSET + share * (self->plot.width - 2 * INSET);
}

static double
get_y (RdChart *self, double figure)
{
  const double share = MIN (figure / (double) (self->step * self->steps), 1);

  return self->plot.y + (1 - share) * self->plot.height;
}

static int
get_stride (RdChart *self, int most)
{
  return (count (self) - 1) / most + 1;
}

/* The smallest round step of which five reach @top. Times are round in seconds or minutes. */
static gint64
choose_step (gint64 top, gboolean is_time)
{
  static const int seconds[] = { 1, 2, 5, 10, 15, 30 };
  static const int leads[] = { 1, 2, 5 };

  for (gsize i = 0; is_time && i < G_N_ELEMENTS (seconds); i++)
    if ((gint64) 5000 * seconds[i] >= top)
      return (gint64) 1000 * seconds[i];
  for (gint64 unit = is_time ? 60000 : 1;; unit *= 10)
    for (gsize i = 0; i < G_N_ELEMENTS (leads); i++)
      if (5 * unit * leads[i] >= top)
        return unit * leads[i];
}

static void
describe (RdChart *self, const RdEntry *best)
{
  g_autoptr (GString) text = g_string_new (NULL);
  const int stride = get_stride (self, SPOKEN_PERIODS);

  if (best != NULL)
    {
      g_autofree char *figure = rd_game_look_format_figure (self->kind, rd_entry_get_figure (best));
      g_autofree char *day = rd_format_entry_day (best->id);

      /* Translators: a score or a time, and a date. */
      g_string_append_printf (text, _ ("Best: %s, on %s."), figure, day);
    }
  for (int first = 0; first < count (self); first += stride)
    {
      const gint64 mean = llround (get_mean (self, first, first + stride - 1));
      const int games = MIN (stride, count (self) - first);
      g_autofree char *figure = rd_game_look_format_figure (self->kind, mean);
      g_autofree char *day = rd_format_entry_day (get_point (self, first)->id);

      g_string_append (text, text->len > 0 ? " " : "");
      /* Translators: a number of games, a date, and a score or a time. */
      g_string_append_printf (
          text, ngettext ("%d game on %s: %s.", "%d games from %s on: %s on average.", games),
          games, day, figure);
    }

  AtkObject *accessible = gtk_widget_get_accessible (GTK_WIDGET (self));

  atk_object_set_role (accessible, ATK_ROLE_CHART);
  atk_object_set_name (accessible, _ (rd_game_look_get (self->kind)->chart));
  atk_object_set_description (accessible, text->str);
}

void
rd_chart_set_entries (RdChart *self,
                      const RdGameKind *kind,
                      const GPtrArray *entries,
                      const RdEntry *best)
{
  gint64 sum = 0;
  gint64 top = 1;

  self->kind = kind;
  self->best = best != NULL ? best->id : 0;
  g_array_set_size (self->points, 0);
  for (guint i = 0; i < entries->len; i++)
    {
      const RdEntry *entry = entries->pdata[i];
      const Point point = { entry->id, MAX (rd_entry_get_figure (entry), 0), sum,
                            rd_entry_has_figure (entry) && !entry->practice };

      if (kind->is_race && !rd_entry_has_figure (entry))
        continue;
      g_array_append_val (self->points, point);
      sum += point.figure;
      top = MAX (top, point.figure);
    }
  /* One solve with a lunch in it would flatten all the others. */
  if (kind->is_race && count (self) > 0)
    top = MIN (top, 1 + 3 * sum / count (self));
  self->step = choose_step (top, kind->is_race);
  self->steps = (int) ((top - 1) / self->step + 1);
  describe (self, best);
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

static char *
name_step (RdChart *self, int step)
{
  const gint64 figure = (gint64) (step * self->step);

  return self->kind->is_race ? rd_speed_format_clock (figure)
                             : g_strdup_printf ("%d", (int) figure);
}

static void
draw_axes (RdChart *self, cairo_t *cr)
{
  g_autofree char *top = name_step (self, self->steps);
  g_autofree char *last_day = NULL;
  const GtkRequisition label = measure (self, top);
  const int width = gtk_widget_get_allocated_width (GTK_WIDGET (self));
  const int height = gtk_widget_get_allocated_height (GTK_WIDGET (self));
  const int dates = CLAMP (width / (12 * label.height), 1, MAX (count (self) - 1, 1));

  self->plot =
      (GdkRectangle){ label.width + 8, 10, width - label.width - 8, height - label.height - 18 };
  for (int step = 0; step <= self->steps; step++)
    {
      const double y = round (get_y (self, (double) (step * self->step)));
      g_autofree char *name = name_step (self, step);

      draw_text (self, cr, name, label.width, y, 1);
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

static void
draw_average (RdChart *self, cairo_t *cr, guint32 colour)
{
  const int segments = MIN (count (self) - 1, MOST_LINE_SEGMENTS);
  const int reach = MAX (count (self) / 20, 1);
  const double floor = get_y (self, 0);
  cairo_pattern_t *wash = cairo_pattern_create_linear (0, self->plot.y, 0, floor);

  for (int i = 0; i <= segments; i++)
    {
      const int index = i * (count (self) - 1) / segments;

      cairo_line_to (cr, get_x (self, index),
                     get_y (self, get_mean (self, index - reach, index + reach)));
    }
  rd_draw_set_colour (cr, colour);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_width (cr, 2.5);
  cairo_stroke_preserve (cr);
  cairo_line_to (cr, get_x (self, count (self) - 1), floor);
  cairo_line_to (cr, get_x (self, 0), floor);
  rd_draw_add_stop (wash, 0, colour, 0.3);
  rd_draw_add_stop (wash, 1, colour, 0.04);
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

  rd_draw_circle (cr, get_x (self, index), get_y (self, (double) point->figure), radius);
  cairo_set_line_width (cr, radius / 2.3);
  (point->counts ? cairo_fill : cairo_stroke) (cr);
}

static void
draw_dots (RdChart *self, cairo_t *cr, guint32 colour)
{
  const gboolean is_crowded = count (self) > 100;

  rd_draw_set_colour_alpha (cr, colour, is_crowded ? 0.6 : 1);
  for (int i = 0; i < count (self); i += get_stride (self, MOST_DOTS))
    draw_dot (self, cr, i, is_crowded ? 2 : DOT_RADIUS);
}

static void
draw_marks (RdChart *self, cairo_t *cr, guint32 colour)
{
  for (int i = 0; i < count (self); i++)
    {
      const Point *point = get_point (self, i);

      if (point->id == self->selected)
        {
          rd_draw_set_colour (cr, colour);
          draw_dot (self, cr, i, DOT_RADIUS);
          rd_draw_circle (cr, get_x (self, i), get_y (self, (double) point->figure),
                          point->id == self->best ? 9.5 : 7);
          use_ink (self, cr, 0.9);
          cairo_stroke (cr);
        }
      if (point->id == self->best)
        draw_star (cr, get_x (self, i), get_y (self, (double) point->figure));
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

  const guint32 colour = rd_game_look_get (self->kind)->colour;

  draw_axes (self, cr);
  draw_dots (self, cr, colour);
  if (count (self) > 2)
    draw_average (self, cr, colour);
  draw_marks (self, cr, colour);
  return GDK_EVENT_PROPAGATE;
}

/* The drawn point that is nearest, or NULL if none is near. */
static const Point *
find_point (RdChart *self, double x, double y)
{
  const int stride = get_stride (self, MOST_DOTS);
  const Point *nearest = NULL;
  double least = REACH;

  for (int i = 0; i < count (self); i++)
    {
      const Point *point = get_point (self, i);

      if (i % stride != 0 && point->id != self->best)
        continue;

      const double distance = hypot (get_x (self, i) - x, get_y (self, (double) point->figure) - y);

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
  const Point *point = by_key ? NULL : find_point (RD_CHART (widget), x, y);

  if (point == NULL)
    return FALSE;

  g_autofree char *day = rd_format_entry_day (point->id);
  g_autofree char *figure = rd_game_look_format_figure (RD_CHART (widget)->kind, point->figure);
  g_autofree char *text = g_strdup_printf ("%s: %s", day, figure);

  gtk_tooltip_set_text (tooltip, text);
  return TRUE;
}

static void
rd_chart_finalize (GObject *object)
{
  g_array_unref (RD_CHART (object)->points);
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
  /* So that a screen reader comes by it. */
  gtk_widget_set_can_focus (GTK_WIDGET (self), TRUE);
  gtk_widget_set_has_tooltip (GTK_WIDGET (self), TRUE);
  gtk_widget_add_events (GTK_WIDGET (self), GDK_BUTTON_PRESS_MASK);
}

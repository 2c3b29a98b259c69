#include "rd-hp41-tape-view.h"

#include <glib/gi18n.h>
#include <math.h>

#include "rd-access.h"
#include "rd-hp41-paint.h"
#include "rd-hp41-paper.h"
#include "rd-window.h"

#define PAPER_COLOUR 0xfaf7ec
#define PAPER_EDGE_COLOUR 0xe6e1d0

/* In dots. */
#define DESK_MARGIN 5
#define PRINTER_HEIGHT 17
#define SLOT_CLEARANCE 7
#define LEADER 14
#define TOOTH 4
#define LEAST_VIEW_HEIGHT 280.0 /* before the dots grow beyond two pixels */

#define LINES_FOR_A_NOTCH 3

struct _RdHp41TapeView
{
  GtkDrawingArea parent_instance;

  RdHp41Tape *tape;
  GtkAdjustment *adjustment;

  /* The tape at the last update. */
  guint n_lines;
  guint64 n_dropped;
};

G_DEFINE_FINAL_TYPE (RdHp41TapeView, rd_hp41_tape_view, GTK_TYPE_DRAWING_AREA)

/* Returns the pixels to a dot, which are whole device pixels wherever that leaves the text large
 * enough. A low view keeps them small, so as to show a useful number of lines. */
static double
get_pitch (GtkWidget *widget)
{
  int scale = gtk_widget_get_scale_factor (widget);
  double width = gtk_widget_get_allocated_width (widget);
  double pitch = MIN (width / (RD_HP41_PAPER_WIDTH + 2 * DESK_MARGIN),
                      MAX (2, gtk_widget_get_allocated_height (widget) / LEAST_VIEW_HEIGHT));

  return pitch >= 2 ? floor (pitch * scale) / scale : MAX (pitch, 1);
}

/* Returns how many lines fit above the slot. */
static double
get_page_lines (GtkWidget *widget)
{
  double dots = gtk_widget_get_allocated_height (widget) / get_pitch (widget);

  return MAX (1, floor ((dots - PRINTER_HEIGHT - SLOT_CLEARANCE) / RD_HP41_PAPER_LINE_HEIGHT));
}

/* Returns how many lines are above the slot. */
static guint
get_lines_out (RdHp41TapeView *self)
{
  return MIN ((guint) round (gtk_adjustment_get_value (self->adjustment)),
              rd_hp41_tape_get_n_lines (self->tape));
}

/* Adds an edge with teeth, from the paper's left side to its right. */
static void
add_teeth (cairo_t *cr, double y, double depth)
{
  for (int x = 0; x <= RD_HP41_PAPER_WIDTH; x += TOOTH / 2)
    cairo_line_to (cr, x, x % TOOTH == 0 ? y : y - depth);
}

/* The paper runs from its torn edge at @top down to the origin. */
static void
paint_paper (cairo_t *cr, double top)
{
  cairo_pattern_t *curl = cairo_pattern_create_linear (0, 0, RD_HP41_PAPER_WIDTH, 0);

  rd_draw_set_colour_alpha (cr, 0x000000, 0.12);
  for (int spread = 1; spread <= 3; spread++)
    {
      cairo_rectangle (cr, 1 - spread, top + 1, RD_HP41_PAPER_WIDTH + 2 * spread - 1, -top);
      cairo_fill (cr);
    }

  rd_draw_add_stop (curl, 0, PAPER_EDGE_COLOUR, 1);
  rd_draw_add_stop (curl, 0.07, PAPER_COLOUR, 1);
  rd_draw_add_stop (curl, 0.93, PAPER_COLOUR, 1);
  rd_draw_add_stop (curl, 1, PAPER_EDGE_COLOUR, 1);
  cairo_move_to (cr, 0, 0);
  add_teeth (cr, top, 2);
  cairo_line_to (cr, RD_HP41_PAPER_WIDTH, 0);
  cairo_set_source (cr, curl);
  cairo_fill (cr);
  cairo_pattern_destroy (curl);
}

/* The top of the printer lies below the origin, behind its clear tear bar. */
static void
paint_printer (cairo_t *cr)
{
  cairo_rectangle_t body = { -DESK_MARGIN + 1, 0, RD_HP41_PAPER_WIDTH + 2 * DESK_MARGIN - 2,
                             2 * PRINTER_HEIGHT };
  cairo_rectangle_t face = rd_hp41_paint_grow (&body, -0.8);
  cairo_rectangle_t slot = { -1, 0, RD_HP41_PAPER_WIDTH + 2, 3.5 };

  cairo_move_to (cr, 0, 0);
  add_teeth (cr, -3, 1.5);
  cairo_line_to (cr, RD_HP41_PAPER_WIDTH, 0);
  rd_draw_set_colour_alpha (cr, 0x55565c, 0.3);
  cairo_fill (cr);

  rd_hp41_paint_slab (cr, &body, 4, 0x58585b, 0x000000);
  rd_hp41_paint_slab (cr, &face, 3.4, 0x2e2e30, 0x08080a);
  rd_hp41_paint_slab (cr, &slot, 1, 0x050505, 0x161616);
  rd_draw_line (cr, 4, 10, RD_HP41_PAPER_WIDTH - 4, 10);
  rd_draw_stroke (cr, 0.5, 0xb8923f);
}

static gboolean
rd_hp41_tape_view_draw (GtkWidget *widget, cairo_t *cr)
{
  RdHp41TapeView *self = RD_HP41_TAPE_VIEW (widget);
  double pitch = get_pitch (widget);
  int width = gtk_widget_get_allocated_width (widget);
  int height = gtk_widget_get_allocated_height (widget);
  guint out = get_lines_out (self);
  guint count = MIN (out, (guint) get_page_lines (widget) + 2);
  double top = -(double) (count * RD_HP41_PAPER_LINE_HEIGHT + SLOT_CLEARANCE);

  rd_draw_set_colour (cr, RD_HP41_DESK_COLOUR);
  cairo_paint (cr);

  cairo_save (cr);
  cairo_translate (cr, round ((width - RD_HP41_PAPER_WIDTH * pitch) / 2),
                   round (height - PRINTER_HEIGHT * pitch));
  cairo_scale (cr, pitch, pitch);
  paint_paper (cr, top - LEADER);
  paint_printer (cr);
  cairo_translate (cr, 0, top);
  rd_hp41_paper_paint_lines (cr, self->tape, out - count, count,
                             (int) ceil (pitch * gtk_widget_get_scale_factor (widget)));
  cairo_restore (cr);

  if (gtk_widget_has_visible_focus (widget))
    rd_hp41_paint_focus (cr, &(cairo_rectangle_t){ 3, 3, width - 6, height - 6 }, 1);
  return GDK_EVENT_PROPAGATE;
}

static void
scroll_by (RdHp41TapeView *self, double lines)
{
  gtk_adjustment_set_value (self->adjustment, gtk_adjustment_get_value (self->adjustment) + lines);
}

static gboolean
rd_hp41_tape_view_scroll_event (GtkWidget *widget, GdkEventScroll *event)
{
  double notches = event->delta_y;

  if (event->direction != GDK_SCROLL_SMOOTH)
    notches = (event->direction == GDK_SCROLL_DOWN) - (event->direction == GDK_SCROLL_UP);
  scroll_by (RD_HP41_TAPE_VIEW (widget), notches * LINES_FOR_A_NOTCH);
  return GDK_EVENT_STOP;
}

/* Returns the line at the slot in words. */
static char *
describe (RdHp41TapeView *self)
{
  guint out = get_lines_out (self);

  return g_strstrip (rd_hp41_tape_dup_text (self->tape, MAX (out, 1) - 1, 1));
}

static gboolean
rd_hp41_tape_view_key_press_event (GtkWidget *widget, GdkEventKey *event)
{
  RdHp41TapeView *self = RD_HP41_TAPE_VIEW (widget);
  const struct
  {
    guint back;
    guint on;
    double lines;
  } keys[] = {
    { GDK_KEY_Up, GDK_KEY_Down, 1 },
    { GDK_KEY_Page_Up, GDK_KEY_Page_Down, get_page_lines (widget) },
    { GDK_KEY_Home, GDK_KEY_End, RD_HP41_TAPE_LENGTH },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    if (event->keyval == keys[i].back || event->keyval == keys[i].on)
      {
        scroll_by (self, event->keyval == keys[i].back ? -keys[i].lines : keys[i].lines);

        g_autofree char *line = describe (self);

        rd_announce (widget, line[0] != '\0' ? line : _ ("Blank line"));
        return GDK_EVENT_STOP;
      }
  return GDK_EVENT_PROPAGATE;
}

static void
on_scrolled (RdHp41TapeView *self)
{
  g_autofree char *line = describe (self);

  atk_object_set_description (gtk_widget_get_accessible (GTK_WIDGET (self)), line);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* Any line can be brought to the slot, so the range is a page longer than the tape. */
static void
configure (RdHp41TapeView *self, double value)
{
  double page = get_page_lines (GTK_WIDGET (self));
  double least = MIN (self->n_lines, 1);

  gtk_adjustment_configure (self->adjustment, CLAMP (value, least, self->n_lines), least,
                            self->n_lines + page, 1, page, page);
}

static void
rd_hp41_tape_view_size_allocate (GtkWidget *widget, GtkAllocation *allocation)
{
  RdHp41TapeView *self = RD_HP41_TAPE_VIEW (widget);

  GTK_WIDGET_CLASS (rd_hp41_tape_view_parent_class)->size_allocate (widget, allocation);
  configure (self, gtk_adjustment_get_value (self->adjustment));
}

static void
rd_hp41_tape_view_finalize (GObject *object)
{
  RdHp41TapeView *self = RD_HP41_TAPE_VIEW (object);

  g_object_unref (self->tape);
  g_object_unref (self->adjustment);
  G_OBJECT_CLASS (rd_hp41_tape_view_parent_class)->finalize (object);
}

static void
rd_hp41_tape_view_class_init (RdHp41TapeViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rd_hp41_tape_view_finalize;
  widget_class->draw = rd_hp41_tape_view_draw;
  widget_class->scroll_event = rd_hp41_tape_view_scroll_event;
  widget_class->key_press_event = rd_hp41_tape_view_key_press_event;
  widget_class->size_allocate = rd_hp41_tape_view_size_allocate;
}

static void
rd_hp41_tape_view_init (RdHp41TapeView *self)
{
  gtk_widget_add_events (GTK_WIDGET (self), GDK_SCROLL_MASK | GDK_SMOOTH_SCROLL_MASK);
  rd_access_set_name (self, _ ("Tape"));
}

RdHp41TapeView *
rd_hp41_tape_view_new (RdHp41Tape *tape, GtkAdjustment *adjustment)
{
  RdHp41TapeView *self =
      g_object_new (RD_TYPE_HP41_TAPE_VIEW, "visible", TRUE, "can-focus", TRUE, NULL);

  self->tape = g_object_ref (tape);
  self->adjustment = g_object_ref (adjustment);
  g_signal_connect_object (adjustment, "value-changed", G_CALLBACK (on_scrolled), self,
                           G_CONNECT_SWAPPED);
  return self;
}

void
rd_hp41_tape_view_update (RdHp41TapeView *self)
{
  double value = gtk_adjustment_get_value (self->adjustment);
  guint n_lines = rd_hp41_tape_get_n_lines (self->tape);
  guint64 n_dropped = rd_hp41_tape_get_n_dropped (self->tape);
  gboolean follows = round (value) >= self->n_lines || n_lines < self->n_lines;
  double moved_up = (double) n_dropped - (double) self->n_dropped;

  self->n_lines = n_lines;
  self->n_dropped = n_dropped;
  configure (self, follows ? n_lines : value - moved_up);
  on_scrolled (self);
}

#include "rd-hp41-back.h"

#include <glib/gi18n.h>

#include "rd-access.h"
#include "rd-hp41-legend.h"
#include "rd-hp41-paint.h"
#include "rd-hp41-types.h"

#define PRINT 0xc9c9c4

/* In pixels. The end of the case is at the top, and its back runs out of the picture below. */
static const cairo_rectangle_t picture = { 0, 0, 300, 380 };
static const cairo_rectangle_t end_of_case = { 8, 8, 284, 122 };
static const cairo_rectangle_t socket = { 5, 5, 120, 42 };

struct _RdHp41Back
{
  GtkFixed parent_instance;

  GtkToggleButton *buttons[RD_HP41_N_PORTS];
  char *titles[RD_HP41_N_PORTS];
};

G_DEFINE_FINAL_TYPE (RdHp41Back, rd_hp41_back, GTK_TYPE_FIXED)

static guint port_chosen_signal;

static void
paint_number (cairo_t *cr, guint port, double height, double x, double y)
{
  rd_hp41_legend_paint (cr, (const char[]){ (char) ('1' + port), '\0' },
                        &(RdHp41LegendStyle){ height, 1.1, 0 }, x, y);
}

static void
paint_cap (cairo_t *cr, guint port)
{
  cairo_rectangle_t cap = rd_hp41_paint_grow (&socket, -2);

  rd_hp41_paint_slab (cr, &cap, 2.5, 0x2b2b2d, 0x19191a);
  rd_hp41_paint_slab (cr, &(cairo_rectangle_t){ cap.x + 38, cap.y + cap.height - 6, 40, 3 }, 1.5,
                      0x050505, 0x303032);
  rd_draw_set_colour (cr, 0x8c8c8c);
  paint_number (cr, port, 12, cap.x + cap.width / 2, cap.y + 16);
}

static void
paint_module (cairo_t *cr, guint port, const char *title)
{
  cairo_rectangle_t body = rd_hp41_paint_grow (&socket, -1);
  cairo_rectangle_t face = rd_hp41_paint_grow (&socket, -2);
  g_autofree char *short_title = g_utf8_substring (title, 0, MIN (g_utf8_strlen (title, -1), 24));
  g_autofree char *capitals = g_utf8_strup (short_title, -1);

  rd_hp41_paint_slab (cr, &body, 3, 0x6a6a6e, 0x111112);
  rd_hp41_paint_slab (cr, &face, 2.5, 0x3c3c3f, 0x222224);
  rd_draw_set_colour (cr, 0xffffff);
  rd_hp41_paint_label (cr, capitals, 12.5, face.width - 10, face.x + face.width / 2, face.y + 18);
  for (int rib = 0; rib < 3; rib++)
    rd_hp41_paint_slab (
        cr, &(cairo_rectangle_t){ face.x + 6, face.y + 25 + 4 * rib, face.width - 12, 2 }, 1,
        0x0c0c0c, 0x454548);
}

static gboolean
on_draw_port (GtkWidget *button, cairo_t *cr, RdHp41Back *self)
{
  guint port = 0;

  while (self->buttons[port] != GTK_TOGGLE_BUTTON (button))
    port++;

  cairo_rectangle_t ring = rd_hp41_paint_grow (&socket, 1.5);

  rd_hp41_paint_slab (cr, &socket, 4, 0x030303, 0x030303);
  if (self->titles[port] != NULL)
    paint_module (cr, port, self->titles[port]);
  else
    paint_cap (cr, port);

  if (gtk_toggle_button_get_active (self->buttons[port]))
    {
      rd_hp41_paint_outline (cr, &ring, 5, 5);
      rd_draw_stroke (cr, 2, RD_HP41_GOLD);
    }
  if (gtk_widget_has_visible_focus (button))
    rd_hp41_paint_focus (cr, &ring, 5);
  return GDK_EVENT_STOP;
}

/* The real back bears a key to the ports' numbers, above the door of the batteries. */
static void
paint_back (cairo_t *cr)
{
  static const cairo_rectangle_t plate = { 75, 164, 150, 84 };
  static const cairo_rectangle_t door = { 34, 274, 232, 130 };
  cairo_rectangle_t inside = rd_hp41_paint_grow (&door, -1.5);

  rd_hp41_paint_slab (cr, &(cairo_rectangle_t){ 22, 146, 30, 52 }, 5, 0x0b0b0b, 0x040404);
  rd_hp41_paint_slab (cr, &(cairo_rectangle_t){ 248, 146, 30, 52 }, 5, 0x0b0b0b, 0x040404);
  rd_hp41_paint_slab (cr, &plate, 4, 0x0c0c0c, 0x0c0c0c);
  rd_hp41_paint_outline (cr, &plate, 4, 4);
  rd_draw_stroke (cr, 1, 0xa67f34);
  rd_draw_set_colour (cr, PRINT);
  rd_hp41_legend_paint (cr, "I/O PORTS", &(RdHp41LegendStyle){ 8, 1.1, 0.35 }, 150, 178);
  for (guint port = 0; port < RD_HP41_N_PORTS; port++)
    {
      guint row = port / 2;
      cairo_rectangle_t box = { 96 + 56 * (port % 2), 191 + 25 * row, 52, 21 };

      rd_hp41_paint_outline (cr, &box, 2, 2);
      rd_draw_stroke (cr, 1, PRINT);
      paint_number (cr, port, 10, box.x + box.width / 2, box.y + box.height / 2);
    }

  rd_hp41_paint_slab (cr, &door, 7, 0x040404, 0x040404);
  rd_hp41_paint_slab (cr, &inside, 6, 0x272729, 0x19191a);
  for (int rib = 0; rib < 5; rib++)
    rd_hp41_paint_slab (cr, &(cairo_rectangle_t){ 115, 288 + 6 * rib, 70, 3 }, 1.5, 0x080808,
                        0x3c3c3e);
}

static gboolean
rd_hp41_back_draw (GtkWidget *widget, cairo_t *cr)
{
  cairo_rectangle_t shell = { picture.x, picture.y, picture.width, 2 * picture.height };
  cairo_rectangle_t inside = rd_hp41_paint_grow (&shell, -2);
  cairo_rectangle_t face = rd_hp41_paint_grow (&end_of_case, -1);
  cairo_pattern_t *fade = cairo_pattern_create_linear (0, picture.height - 70, 0, picture.height);

  cairo_push_group (cr);
  rd_hp41_paint_slab (cr, &shell, 16, 0x58585b, 0x000000);
  rd_hp41_paint_slab (cr, &inside, 14, 0x2e2e30, 0x0c0c0d);
  rd_hp41_paint_slab (cr, &end_of_case, 10, 0x070707, 0x4a4a4d);
  rd_hp41_paint_slab (cr, &face, 9, 0x151516, 0x1d1d1e);
  paint_back (cr);
  cairo_pop_group_to_source (cr);
  rd_draw_add_stop (fade, 0, 0, 1);
  rd_draw_add_stop (fade, 1, 0, 0);
  cairo_mask (cr, fade);
  cairo_pattern_destroy (fade);
  return GTK_WIDGET_CLASS (rd_hp41_back_parent_class)->draw (widget, cr);
}

static void
on_toggled (RdHp41Back *self, GtkToggleButton *button)
{
  gtk_widget_queue_draw (GTK_WIDGET (self));
  if (gtk_toggle_button_get_active (button))
    g_signal_emit (self, port_chosen_signal, 0);
}

static void
rd_hp41_back_finalize (GObject *object)
{
  for (guint port = 0; port < RD_HP41_N_PORTS; port++)
    g_free (RD_HP41_BACK (object)->titles[port]);
  G_OBJECT_CLASS (rd_hp41_back_parent_class)->finalize (object);
}

static void
rd_hp41_back_class_init (RdHp41BackClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rd_hp41_back_finalize;
  GTK_WIDGET_CLASS (klass)->draw = rd_hp41_back_draw;
  port_chosen_signal = g_signal_new ("port-chosen", RD_TYPE_HP41_BACK, G_SIGNAL_RUN_LAST, 0, NULL,
                                     NULL, NULL, G_TYPE_NONE, 0);
}

static void
rd_hp41_back_init (RdHp41Back *self)
{
  const int width = (int) (socket.width + 2 * socket.x);
  const int height = (int) (socket.height + 2 * socket.y);

  gtk_widget_set_size_request (GTK_WIDGET (self), (int) picture.width, (int) picture.height);
  for (int port = 0; port < RD_HP41_N_PORTS; port++)
    {
      GtkWidget *button =
          g_object_new (GTK_TYPE_RADIO_BUTTON, "group", self->buttons[0], "width-request", width,
                        "height-request", height, "visible", TRUE, NULL);

      self->buttons[port] = GTK_TOGGLE_BUTTON (button);
      gtk_fixed_put (GTK_FIXED (self), button, 19 + (width + 2) * (port % 2),
                     16 + (height + 2) * (port / 2));
      g_signal_connect (button, "draw", G_CALLBACK (on_draw_port), self);
      g_signal_connect_swapped (button, "toggled", G_CALLBACK (on_toggled), self);
    }
}

void
rd_hp41_back_set_title (RdHp41Back *self, guint port, const char *title)
{
  /* Translators: the number of a port, and the name of its module or "Empty". */
  g_autofree char *name =
      g_strdup_printf (_ ("Port %u: %s"), port + 1, title != NULL ? title : C_ ("port", "Empty"));

  g_free (self->titles[port]);
  self->titles[port] = g_strdup (title);
  rd_access_set_name (self->buttons[port], name);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

guint
rd_hp41_back_get_chosen (RdHp41Back *self)
{
  guint port = RD_HP41_N_PORTS - 1;

  while (port > 0 && !gtk_toggle_button_get_active (self->buttons[port]))
    port--;
  return port;
}

void
rd_hp41_back_choose (RdHp41Back *self, guint port)
{
  gtk_toggle_button_set_active (self->buttons[port], TRUE);
  gtk_widget_grab_focus (GTK_WIDGET (self->buttons[port]));
}

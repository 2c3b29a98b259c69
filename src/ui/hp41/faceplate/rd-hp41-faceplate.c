#include "rd-hp41-faceplate.h"

#include <glib/gi18n.h>
#include <math.h>

#include "rd-access.h"
#include "rd-hp41-cap-art.h"
#include "rd-hp41-case-art.h"
#include "rd-hp41-paint.h"

/* The strip of desk around the case, in units of the face. */
#define DESK_MARGIN 8.0

/* In pixels to a unit of the face. Below the least, the legends can't be read. */
#define LEAST_SCALE 0.8
#define NATURAL_SCALE 1.3

struct _RdHp41Faceplate
{
  GtkFixed parent_instance;

  GtkWidget *lcd;
  GtkWidget *buttons[RD_HP41_N_KEYS];
  RdHp41CaseLegends legends;
};

G_DEFINE_FINAL_TYPE (RdHp41Faceplate, rd_hp41_faceplate, GTK_TYPE_FIXED)

static cairo_rectangle_t
get_desk (void)
{
  return rd_hp41_paint_grow (&rd_hp41_layout_case, DESK_MARGIN);
}

/* Returns the transformation from the face to the widget, which centres the calculator. */
static cairo_matrix_t
get_view (GtkWidget *widget)
{
  cairo_rectangle_t desk = get_desk ();
  double width = gtk_widget_get_allocated_width (widget);
  double height = gtk_widget_get_allocated_height (widget);
  double scale = MIN (width / desk.width, height / desk.height);

  return (cairo_matrix_t){
    .xx = scale,
    .yy = scale,
    .x0 = round (width / 2 - (desk.x + desk.width / 2) * scale),
    .y0 = round (height / 2 - (desk.y + desk.height / 2) * scale),
  };
}

static GtkSizeRequestMode
rd_hp41_faceplate_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_WIDTH_FOR_HEIGHT;
}

static void
rd_hp41_faceplate_get_preferred_width (GtkWidget *widget, int *minimum, int *natural)
{
  *minimum = (int) (get_desk ().width * LEAST_SCALE);
  *natural = (int) (get_desk ().width * NATURAL_SCALE);
}

static void
rd_hp41_faceplate_get_preferred_height (GtkWidget *widget, int *minimum, int *natural)
{
  *minimum = (int) (get_desk ().height * LEAST_SCALE);
  *natural = (int) (get_desk ().height * NATURAL_SCALE);
}

static void
rd_hp41_faceplate_get_preferred_width_for_height (GtkWidget *widget,
                                                  int height,
                                                  int *minimum,
                                                  int *natural)
{
  rd_hp41_faceplate_get_preferred_width (widget, minimum, natural);
  *natural = MAX (*minimum, (int) ceil (height * get_desk ().width / get_desk ().height));
}

static void
place_child (GtkWidget *child,
             cairo_rectangle_t area,
             const cairo_matrix_t *view,
             const GtkAllocation *parent)
{
  double middle_x = area.x + area.width / 2;
  double middle_y = area.y + area.height / 2;
  GtkAllocation allocation;

  /* Sizes are rounded apart from places, so that like keys are alike to the pixel. */
  cairo_matrix_transform_point (view, &middle_x, &middle_y);
  allocation.width = MAX (1, (int) round (area.width * view->xx));
  allocation.height = MAX (1, (int) round (area.height * view->yy));
  allocation.x = parent->x + (int) round (middle_x - allocation.width / 2.0);
  allocation.y = parent->y + (int) round (middle_y - allocation.height / 2.0);

  /* GTK wants every widget measured before it is placed. */
  gtk_widget_get_preferred_size (child, NULL, NULL);
  gtk_widget_size_allocate (child, &allocation);
}

static void
rd_hp41_faceplate_size_allocate (GtkWidget *widget, GtkAllocation *allocation)
{
  RdHp41Faceplate *self = RD_HP41_FACEPLATE (widget);
  cairo_matrix_t view;

  gtk_widget_set_allocation (widget, allocation);
  gtk_widget_set_clip (widget, allocation);
  view = get_view (widget);
  place_child (self->lcd, rd_hp41_lcd_get_extents (), &view, allocation);
  for (RdHp41Key key = 0; key < RD_HP41_N_KEYS; key++)
    place_child (self->buttons[key], rd_hp41_cap_get_extents (&rd_hp41_layout_caps[key]), &view,
                 allocation);
}

static gboolean
rd_hp41_faceplate_draw (GtkWidget *widget, cairo_t *cr)
{
  cairo_matrix_t view = get_view (widget);

  cairo_save (cr);
  rd_draw_set_colour (cr, RD_HP41_DESK_COLOUR);
  cairo_paint (cr);
  cairo_transform (cr, &view);
  rd_hp41_case_paint (cr, &RD_HP41_FACEPLATE (widget)->legends);
  cairo_restore (cr);
  return GTK_WIDGET_CLASS (rd_hp41_faceplate_parent_class)->draw (widget, cr);
}

static void
rd_hp41_faceplate_finalize (GObject *object)
{
  RdHp41CaseLegends *legends = &RD_HP41_FACEPLATE (object)->legends;

  g_strfreev (legends->overlay);
  for (RdHp41Key key = 0; key < RD_HP41_N_KEYS; key++)
    g_free (legends->assigned[key]);
  G_OBJECT_CLASS (rd_hp41_faceplate_parent_class)->finalize (object);
}

static void
rd_hp41_faceplate_class_init (RdHp41FaceplateClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rd_hp41_faceplate_finalize;
  widget_class->get_request_mode = rd_hp41_faceplate_get_request_mode;
  widget_class->get_preferred_width = rd_hp41_faceplate_get_preferred_width;
  widget_class->get_preferred_height = rd_hp41_faceplate_get_preferred_height;
  widget_class->get_preferred_width_for_height = rd_hp41_faceplate_get_preferred_width_for_height;
  widget_class->size_allocate = rd_hp41_faceplate_size_allocate;
  widget_class->draw = rd_hp41_faceplate_draw;
  gtk_widget_class_set_css_name (widget_class, "hp41-faceplate");
}

static void
rd_hp41_faceplate_init (RdHp41Faceplate *self)
{
  self->legends.model = "";
  self->lcd = rd_hp41_lcd_new ();
  gtk_container_add (GTK_CONTAINER (self), self->lcd);
  for (RdHp41Key key = 0; key < RD_HP41_N_KEYS; key++)
    {
      self->buttons[key] = rd_hp41_button_new (key);
      gtk_container_add (GTK_CONTAINER (self), self->buttons[key]);
    }
  rd_access_set_name (self, _ ("Calculator"));
}

GtkWidget *
rd_hp41_faceplate_new (void)
{
  return g_object_new (RD_TYPE_HP41_FACEPLATE, "visible", TRUE, NULL);
}

RdHp41Lcd *
rd_hp41_faceplate_get_lcd (RdHp41Faceplate *self)
{
  return RD_HP41_LCD (self->lcd);
}

RdHp41Button *
rd_hp41_faceplate_get_button (RdHp41Faceplate *self, RdHp41Key key)
{
  g_return_val_if_fail (key < RD_HP41_N_KEYS, NULL);

  return RD_HP41_BUTTON (self->buttons[key]);
}

/* Tells screen readers what a card or an assignment has made of @key. */
static void
describe_key (RdHp41Faceplate *self, RdHp41Key key)
{
  RdHp41Button *button = RD_HP41_BUTTON (self->buttons[key]);
  const char *assigned = rd_hp41_button_get_assigned (button);
  guint place = key - RD_HP41_KEY_SIGMA;
  g_autoptr (GString) label = g_string_new (NULL);

  if (self->legends.overlay != NULL && place < RD_HP41_OVERLAY_N_LABELS)
    g_string_append (label, self->legends.overlay[place]);
  if (assigned != NULL)
    /* Translators: describes a calculator key to a screen reader; %s is a function or program. */
    g_string_append_printf (label, _ ("Assigned: %s."), assigned);
  if (self->legends.assigned[key] != NULL)
    g_string_append_printf (g_string_append (label, label->len > 0 ? " " : ""),
                            _ ("After the gold key: %s."), self->legends.assigned[key]);
  rd_hp41_button_describe (button, label->len > 0 ? label->str : NULL);
}

void
rd_hp41_faceplate_set_overlay (RdHp41Faceplate *self, const char *const *labels)
{
  g_return_if_fail (labels == NULL || g_strv_length ((GStrv) labels) == RD_HP41_OVERLAY_N_LABELS);

  g_strfreev (self->legends.overlay);
  self->legends.overlay = g_strdupv ((GStrv) labels);
  for (guint i = 0; i < RD_HP41_OVERLAY_N_LABELS; i++)
    describe_key (self, RD_HP41_KEY_SIGMA + i);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
set_assigned (RdHp41Faceplate *self, RdHp41Key key, const char *plain, const char *shifted)
{
  RdHp41Button *button = RD_HP41_BUTTON (self->buttons[key]);

  if (g_strcmp0 (rd_hp41_button_get_assigned (button), plain) == 0 &&
      g_strcmp0 (self->legends.assigned[key], shifted) == 0)
    return;
  rd_hp41_button_set_assigned (button, plain);
  g_free (self->legends.assigned[key]);
  self->legends.assigned[key] = g_strdup (shifted);
  describe_key (self, key);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
rd_hp41_faceplate_update (RdHp41Faceplate *self, RdHp41Calculator *calculator)
{
  const char *model =
      rd_hp41_calculator_get_model (calculator) == RD_HP41_MODEL_CX ? "41CX" : "41CV";
  gboolean user =
      (rd_hp41_calculator_get_annunciators (calculator) & RD_HP41_ANNUNCIATOR_USER) != 0;

  if (!g_str_equal (model, self->legends.model))
    {
      g_autofree char *name = g_strconcat ("HP-", model, NULL);

      self->legends.model = model;
      atk_object_set_description (gtk_widget_get_accessible (GTK_WIDGET (self)), name);
      gtk_widget_queue_draw (GTK_WIDGET (self));
    }

  for (RdHp41Key key = 0; key < RD_HP41_N_KEYS; key++)
    {
      gboolean applies = user && (self->legends.overlay == NULL ||
                                  key - RD_HP41_KEY_SIGMA >= RD_HP41_OVERLAY_N_LABELS);
      g_autofree char *plain =
          applies ? rd_hp41_calculator_dup_assignment (calculator, key, FALSE) : NULL;
      g_autofree char *shifted =
          applies ? rd_hp41_calculator_dup_assignment (calculator, key, TRUE) : NULL;

      set_assigned (self, key, plain, shifted);
    }
}

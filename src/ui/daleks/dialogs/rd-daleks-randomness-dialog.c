#include "rd-daleks-randomness-dialog.h"

#include "rd-daleks-figures.h"
#include "rd-daleks-swerve.h"
#include "rd-dialog.h"
#include "rd-resources.h"

#include <glib/gi18n.h>
#include <math.h>

#define RESPONSE_DEFAULT 1

/* The picture, in pixels from its middle. */
#define FIGURE_RADIUS 22
#define INNER_RADIUS 28
#define OUTER_RADIUS 78
#define LABEL_RADIUS 92

struct _RdDaleksRandomnessDialog
{
  GtkDialog parent_instance;

  GSettings *settings;
  GtkRange *slider;
  GtkWidget *picture;
};

G_DEFINE_FINAL_TYPE (RdDaleksRandomnessDialog, rd_daleks_randomness_dialog, GTK_TYPE_DIALOG)

static int
get_randomness (RdDaleksRandomnessDialog *self)
{
  return (int) lround (gtk_range_get_value (self->slider));
}

static char *
format_chance (double chance)
{
  /* Translators: a percentage. */
  return g_strdup_printf (_ ("%.*f%%"), chance >= 0.0005 && chance < 0.0095 ? 1 : 0, 100 * chance);
}

static void
add_sector (cairo_t *cr, double angle, double radius)
{
  const double half = G_PI / RD_DALEKS_N_HEADINGS - 0.03;

  cairo_new_path (cr);
  cairo_arc (cr, 0, 0, radius, angle - half, angle + half);
  cairo_arc_negative (cr, 0, 0, INNER_RADIUS, angle + half, angle - half);
  cairo_close_path (cr);
}

/* The filled area of a sector, and not its length, is in proportion to the chance. */
static void
draw_heading (GtkWidget *picture, cairo_t *cr, int eighths, double chance)
{
  const double angle = 2 * G_PI * eighths / RD_DALEKS_N_HEADINGS;
  const double hole = pow (INNER_RADIUS, 2);
  g_autofree char *text = format_chance (chance);
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (picture, text);
  int width;
  int height;

  add_sector (cr, angle, OUTER_RADIUS);
  rd_draw_fill (cr, 0xececec);
  add_sector (cr, angle, sqrt (hole + chance * (pow (OUTER_RADIUS, 2) - hole)));
  rd_draw_fill (cr, 0x1f4fb8);

  pango_layout_get_pixel_size (layout, &width, &height);
  cairo_move_to (cr, round ((LABEL_RADIUS + width / 3.0) * cos (angle) - width / 2.0),
                 round (LABEL_RADIUS * sin (angle) - height / 2.0));
  rd_draw_set_colour (cr, 0x000000);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
}

static void
place_figure (cairo_t *cr, double x)
{
  cairo_translate (cr, x - FIGURE_RADIUS, -FIGURE_RADIUS);
  cairo_scale (cr, 2 * FIGURE_RADIUS / RD_DALEKS_UNITS, 2 * FIGURE_RADIUS / RD_DALEKS_UNITS);
}

static gboolean
on_draw_picture (RdDaleksRandomnessDialog *self, cairo_t *cr, GtkWidget *picture)
{
  rd_draw_set_colour (cr, 0xffffff);
  cairo_paint (cr);
  cairo_translate (cr, round (gtk_widget_get_allocated_width (picture) / 2.0) - 30,
                   round (gtk_widget_get_allocated_height (picture) / 2.0));

  for (int eighths = 0; eighths < RD_DALEKS_N_HEADINGS; eighths++)
    draw_heading (picture, cr, eighths, rd_daleks_swerve_chance (get_randomness (self), eighths));

  cairo_save (cr);
  place_figure (cr, 0);
  rd_daleks_draw_dalek (cr, RD_DALEKS_MOVE_RIGHT);
  cairo_restore (cr);
  place_figure (cr, LABEL_RADIUS + 68);
  rd_daleks_draw_player (cr, FALSE);
  return GDK_EVENT_STOP;
}

static void
on_value_changed (RdDaleksRandomnessDialog *self)
{
  g_autoptr (GPtrArray) chances = g_ptr_array_new_with_free_func (g_free);

  for (int eighths = 0; eighths <= RD_DALEKS_N_HEADINGS / 2; eighths++)
    g_ptr_array_add (chances,
                     format_chance (rd_daleks_swerve_chance (get_randomness (self), eighths)));

  const char *const *texts = (const char *const *) chances->pdata;
  /* Translators: each %s is a percentage. */
  g_autofree char *description = g_strdup_printf (
      _ ("Straight at you: %s. To each side, by 45°: %s, by 90°: %s, by 135°: %s. Away: %s."),
      texts[0], texts[1], texts[2], texts[3], texts[4]);

  atk_object_set_description (gtk_widget_get_accessible (self->picture), description);
  gtk_widget_queue_draw (self->picture);
}

static char *
on_format_value (GtkScale *slider, double degrees)
{
  return g_strdup_printf ("%.0f°", degrees);
}

static void
rd_daleks_randomness_dialog_response (GtkDialog *dialog, int response)
{
  RdDaleksRandomnessDialog *self = RD_DALEKS_RANDOMNESS_DIALOG (dialog);

  if (response == RESPONSE_DEFAULT)
    {
      gtk_range_set_value (self->slider, RD_DALEKS_DEFAULT_RANDOMNESS);
      return;
    }
  if (response == GTK_RESPONSE_OK)
    g_settings_set_int (self->settings, "randomness", get_randomness (self));
  gtk_widget_destroy (GTK_WIDGET (self));
}

GtkDialog *
rd_daleks_randomness_dialog_new (RdWindow *window)
{
  RdDaleksRandomnessDialog *self = g_object_new (RD_TYPE_DALEKS_RANDOMNESS_DIALOG, NULL);

  self->settings = g_object_ref (rd_window_get_settings (window));
  rd_dialog_attach (GTK_DIALOG (self), window, "daleks-randomness");
  /* The slider follows a change from elsewhere, but sets nothing until OK. */
  g_settings_bind (self->settings, "randomness", gtk_range_get_adjustment (self->slider), "value",
                   G_SETTINGS_BIND_GET);
  on_value_changed (self);
  return GTK_DIALOG (self);
}

static void
rd_daleks_randomness_dialog_finalize (GObject *object)
{
  g_clear_object (&RD_DALEKS_RANDOMNESS_DIALOG (object)->settings);
  G_OBJECT_CLASS (rd_daleks_randomness_dialog_parent_class)->finalize (object);
}

static void
rd_daleks_randomness_dialog_class_init (RdDaleksRandomnessDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rd_daleks_randomness_dialog_finalize;
  GTK_DIALOG_CLASS (klass)->response = rd_daleks_randomness_dialog_response;

  gtk_widget_class_set_template_from_resource (widget_class, RD_RESOURCES "/daleks/randomness.ui");
  gtk_widget_class_bind_template_child (widget_class, RdDaleksRandomnessDialog, slider);
  gtk_widget_class_bind_template_child (widget_class, RdDaleksRandomnessDialog, picture);
  gtk_widget_class_bind_template_callback (widget_class, on_draw_picture);
  gtk_widget_class_bind_template_callback (widget_class, on_value_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_format_value);
}

static void
rd_daleks_randomness_dialog_init (RdDaleksRandomnessDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_range_set_range (self->slider, 0, RD_DALEKS_MAX_RANDOMNESS);
  gtk_scale_add_mark (GTK_SCALE (self->slider), RD_DALEKS_DEFAULT_RANDOMNESS, GTK_POS_BOTTOM,
                      G_STRINGIFY (RD_DALEKS_DEFAULT_RANDOMNESS) "°");
}

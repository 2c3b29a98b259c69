#include "rd-daleks-dialogs.h"
#include "rd-daleks-sprites.h"
#include "rd-dialog.h"
#include "rd-draw.h"
#include "rd-look.h"
#include "rd-resources.h"

#include <glib/gi18n.h>
#include <math.h>

#define RESPONSE_DEFAULT 1

/* The picture, in pixels from its middle. */
#define FIGURE_RADIUS 16
#define INNER_RADIUS 28
#define OUTER_RADIUS 78
#define LABEL_RADIUS 92
#define PLAYER_X 144
/* How far left of centre that middle is, to leave room for the player. */
#define SHIFT 30
/* In radians, on each side of a sector. */
#define SECTOR_GAP 0.03

static int
get_randomness (GtkRange *slider)
{
  return (int) lround (gtk_range_get_value (slider));
}

/* A chance that would round to nothing or almost, such as 0.2%, gets a decimal. */
static char *
format_chance (double chance)
{
  /* Translators: a percentage. */
  return g_strdup_printf (_ ("%.*f%%"), chance >= 0.0005 && chance < 0.0095 ? 1 : 0, 100 * chance);
}

static void
add_sector (cairo_t *cr, double angle, double radius)
{
  const double half = G_PI / RD_DALEKS_N_HEADINGS - SECTOR_GAP;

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
  rd_draw_fill (cr, 0xcccccc);
  add_sector (cr, angle, sqrt (hole + chance * (pow (OUTER_RADIUS, 2) - hole)));
  rd_draw_fill (cr, 0x408080);

  pango_layout_get_pixel_size (layout, &width, &height);
  cairo_move_to (cr, round ((LABEL_RADIUS + width / 3.0) * cos (angle) - width / 2.0),
                 round (LABEL_RADIUS * sin (angle) - height / 2.0));
  rd_draw_set_colour (cr, 0x000000);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
}

static gboolean
on_draw_picture (GtkWidget *picture, cairo_t *cr, GtkRange *slider)
{
  g_auto (RdDaleksSprites) sprites = { 0 };

  rd_draw_set_colour (cr, 0xffffff);
  cairo_paint (cr);
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
  cairo_translate (cr, round (gtk_widget_get_allocated_width (picture) / 2.0) - SHIFT,
                   round (gtk_widget_get_allocated_height (picture) / 2.0));

  for (int eighths = 0; eighths < RD_DALEKS_N_HEADINGS; eighths++)
    draw_heading (picture, cr, eighths, rd_daleks_swerve_chance (get_randomness (slider), eighths));

  rd_daleks_sprites_prepare (&sprites, cr, 2 * FIGURE_RADIUS);
  rd_daleks_sprites_stamp (&sprites, cr, RD_DALEKS_SPRITE_DALEK + RD_DALEKS_MOVE_RIGHT,
                           -FIGURE_RADIUS, -FIGURE_RADIUS);
  rd_daleks_sprites_stamp (&sprites, cr, RD_DALEKS_SPRITE_PLAYER, PLAYER_X, -FIGURE_RADIUS);
  return GDK_EVENT_STOP;
}

static void
update_picture (GtkRange *slider, GtkWidget *picture)
{
  g_autoptr (GPtrArray) chances = g_ptr_array_new_with_free_func (g_free);

  for (int eighths = 0; eighths <= RD_DALEKS_N_HEADINGS / 2; eighths++)
    g_ptr_array_add (chances,
                     format_chance (rd_daleks_swerve_chance (get_randomness (slider), eighths)));

  const char *const *texts = (const char *const *) chances->pdata;
  /* Translators: each %s is a percentage. */
  g_autofree char *description = g_strdup_printf (
      _ ("Straight at you: %s. To each side, by 45°: %s, by 90°: %s, by 135°: %s. Away: %s."),
      texts[0], texts[1], texts[2], texts[3], texts[4]);

  atk_object_set_description (gtk_widget_get_accessible (picture), description);
  gtk_widget_queue_draw (picture);
}

static void
show_degrees (GtkRange *slider, GtkLabel *label)
{
  g_autofree char *text = g_strdup_printf ("%d°", get_randomness (slider));

  gtk_label_set_text (label, text);
}

static void
step_down (GtkRange *slider)
{
  gtk_range_set_value (slider, get_randomness (slider) - 1);
}

static void
step_up (GtkRange *slider)
{
  gtk_range_set_value (slider, get_randomness (slider) + 1);
}

static void
on_response (GtkWindow *dialog, int response, GtkRange *slider)
{
  RdWindow *window = RD_WINDOW (gtk_window_get_transient_for (dialog));

  if (response == GTK_RESPONSE_OK)
    {
      RdGame *game = rd_game_window_get_game (RD_GAME_WINDOW (window));

      g_settings_set_int (rd_window_get_settings (window), "randomness", get_randomness (slider));
      rd_daleks_change_mode (window, rd_daleks_game_is_probabilistic (RD_DALEKS_GAME (game)));
    }
  if (response == RESPONSE_DEFAULT)
    gtk_range_set_value (slider, RD_DALEKS_DEFAULT_RANDOMNESS);
  else
    gtk_widget_destroy (GTK_WIDGET (dialog));
}

GtkDialog *
rd_daleks_randomness_dialog_new (RdWindow *window)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (RD_RESOURCES "/daleks/randomness.ui");
  GtkDialog *dialog = GTK_DIALOG (gtk_builder_get_object (builder, "dialog"));
  GtkRange *slider = GTK_RANGE (gtk_builder_get_object (builder, "slider"));
  GtkWidget *picture = GTK_WIDGET (gtk_builder_get_object (builder, "picture"));

  /* The slider follows a change from elsewhere, but sets nothing until OK. */
  g_settings_bind (rd_window_get_settings (window), "randomness", gtk_range_get_adjustment (slider),
                   "value", G_SETTINGS_BIND_GET);
  rd_dialog_attach (dialog, window, "daleks-randomness");
  rd_look_dress (GTK_WINDOW (dialog), RD_LOOK_OS2);
  g_signal_connect (dialog, "response", G_CALLBACK (on_response), slider);
  g_signal_connect (picture, "draw", G_CALLBACK (on_draw_picture), slider);
  g_signal_connect_swapped (gtk_builder_get_object (builder, "less"), "clicked",
                            G_CALLBACK (step_down), slider);
  g_signal_connect_swapped (gtk_builder_get_object (builder, "more"), "clicked",
                            G_CALLBACK (step_up), slider);
  g_signal_connect (slider, "value-changed", G_CALLBACK (show_degrees),
                    gtk_builder_get_object (builder, "value"));
  g_signal_connect (slider, "value-changed", G_CALLBACK (update_picture), picture);
  g_signal_emit_by_name (slider, "value-changed");
  return dialog;
}

#include "rd-os2-pictures.h"

#include "rd-access.h"
#include "rd-draw.h"

#include <glib/gi18n.h>
#include <string.h>

/* A task bar can shrink this to 16, 24 or 32. */
#define ICON_SIZE 48
#define QUERY_SIZE 34

// clang-format off
static const char *const PICTURES[][RD_OS2_PICTURE_SIZE] = {
  [RD_OS2_PICTURE_DALEK] = {
    "                ",
    "     Y####Y     ",
    " #   #wwsd#     ",
    "#C####wwsd#     ",
    " #   ######     ",
    "     #wwsd#     ",
    "     ######     ",
    "#   #wwwssd#    ",
    "#####wwwssd#    ",
    "#   ########    ",
    "    #BwBwBd#    ",
    "   #wwwwwssd#   ",
    "   #wBwBwBsB#   ",
    "  #wwwwwwssd#   ",
    "  #BwBwBwBsBd#  ",
    "  ############  ",
  },
  [RD_OS2_PICTURE_DIALOG] = {
    "", "", "", "",
    "    ##    ##    ",
    "     ##  ##     ",
    "      ####      ",
    "       ##       ",
    "",
    "",
    "    ########    ",
    "", "", "", "", "",
  },
};
// clang-format on

guint32
rd_os2_get_ink (char letter)
{
  static const char letters[] = "#dswRGBYCMrgbycm";
  static const guint32 colours[] = { 0x000000, 0x808080, 0xcccccc, 0xffffff, 0xff0000, 0x00ff00,
                                     0x0000ff, 0xffff00, 0x00ffff, 0xff00ff, 0x800000, 0x008000,
                                     0x000080, 0x808000, 0x008080, 0x800080 };
  const char *found = strchr (letters, letter);

  return found != NULL ? 0xff000000 | colours[found - letters] : 0;
}

void
rd_os2_draw_picture (cairo_t *cr, RdOs2Picture picture, int zoom)
{
  for (int y = 0; y < RD_OS2_PICTURE_SIZE; y++)
    for (int x = 0; PICTURES[picture][y][x] != '\0'; x++)
      {
        const guint32 ink = rd_os2_get_ink (PICTURES[picture][y][x]);

        if (ink == 0)
          continue;
        gdk_cairo_rectangle (cr, &(GdkRectangle){ x * zoom, y * zoom, zoom, zoom });
        rd_draw_fill (cr, ink);
      }
}

static void
draw_icon (cairo_t *cr)
{
  rd_os2_draw_picture (cr, RD_OS2_PICTURE_DALEK, 1);
}

void
rd_os2_set_icon (GtkWindow *window)
{
  g_autoptr (GdkPixbuf) icon = rd_draw_icon (ICON_SIZE, RD_OS2_PICTURE_SIZE, draw_icon);

  gtk_window_set_icon (window, icon);
}

static gboolean
draw_query (GtkWidget *icon, cairo_t *cr)
{
  const double middle = QUERY_SIZE / 2.0;

  cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
  rd_draw_circle (cr, middle + 1, middle + 1, middle - 1);
  rd_draw_fill (cr, 0x808080);
  rd_draw_circle (cr, middle - 1, middle - 1, middle - 2);
  rd_draw_set_colour (cr, 0xffffff);
  cairo_fill_preserve (cr);
  rd_draw_stroke (cr, 2, 0x008000);
  cairo_arc (cr, 16, 12, 5, G_PI, 2.3 * G_PI);
  cairo_line_to (cr, 16, 19);
  rd_draw_line (cr, 16, 25, 16, 25);
  rd_draw_stroke (cr, 4, 0x008000);
  return GDK_EVENT_STOP;
}

GtkWidget *
rd_os2_query_icon_new (void)
{
  GtkWidget *icon = g_object_new (GTK_TYPE_DRAWING_AREA, "width-request", QUERY_SIZE,
                                  "height-request", QUERY_SIZE, "valign", GTK_ALIGN_CENTER, NULL);

  atk_object_set_role (gtk_widget_get_accessible (icon), ATK_ROLE_ICON);
  rd_access_set_name (icon, _ ("Question"));
  g_signal_connect (icon, "draw", G_CALLBACK (draw_query), NULL);
  return icon;
}

#include "rd-puzzle-frame.h"

#include "rd-draw.h"
#include "rd-gem-gadget.h"
#include "rd-look.h"

#include <glib/gi18n.h>

#define ICON_DOTS 32

/* A board of 2×2. */
static void
draw_window_icon (cairo_t *cr)
{
  const int pitch = ICON_DOTS / 2 - 1;

  rd_gem_draw_block (cr, &(GdkRectangle){ 0, 0, ICON_DOTS, ICON_DOTS }, RD_GEM_BLACK);
  for (int cell = 0; cell < 4; cell++)
    {
      const GdkRectangle face = { 1 + cell % 2 * pitch, 1 + cell / 2 * pitch, pitch - 1,
                                  pitch - 1 };

      rd_gem_draw_block (cr, &face, RD_GEM_WHITE);
      if (cell < 3)
        rd_gem_draw_number (cr, cell + 1, &face, 1);
      else
        rd_gem_draw_dither (cr, &face, 1);
    }
}

static void
set_icon (GtkWindow *window)
{
  g_autolist (GdkPixbuf) icons = NULL;

  for (int dot = 1; dot <= 2; dot++)
    icons = g_list_prepend (icons, rd_draw_icon (dot * ICON_DOTS, ICON_DOTS, draw_window_icon));
  gtk_window_set_icon_list (window, icons);
}

void
rd_puzzle_frame_install (GtkWindow *window, GtkWidget *content, GtkWidget *status)
{
  GtkWidget *left = rd_gem_gadget_new (RD_GEM_GADGET_LEFT, _ ("Smaller"), "win.smaller");
  GtkWidget *right = rd_gem_gadget_new (RD_GEM_GADGET_RIGHT, _ ("Larger"), "win.larger");
  GtkWidget *bottom = rd_gem_bar_new ("bottom-bar", left, status, right);
  GtkWidget *column = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                    "visible", TRUE, "parent", window, NULL);

  gtk_container_add (GTK_CONTAINER (bottom), rd_gem_size_box_new ());
  rd_look_dress (window, RD_LOOK_GEM);
  gtk_box_pack_start (GTK_BOX (column), content, TRUE, TRUE, 0);
  gtk_container_add (GTK_CONTAINER (column), bottom);
  g_signal_connect (window, "map", G_CALLBACK (set_icon), NULL);
}

#include "rd-puzzle-frame.h"

#include "rd-draw.h"
#include "rd-gem-gadget.h"
#include "rd-look.h"
#include "rd-window.h"

#include <glib/gi18n.h>

static void
set_icon (GtkWindow *window)
{
  g_autolist (GdkPixbuf) icons = NULL;

  for (int dot = 1; dot <= 2; dot++)
    icons = g_list_prepend (
        icons, rd_draw_icon (dot * RD_GEM_PUZZLE_SIDE, RD_GEM_PUZZLE_SIDE, rd_gem_draw_puzzle));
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
  gtk_box_pack_end (GTK_BOX (rd_window_get_column (RD_WINDOW (window))), bottom, FALSE, FALSE, 0);
  set_icon (window);
}

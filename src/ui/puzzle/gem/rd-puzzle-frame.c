#include "rd-puzzle-frame.h"

#include "rd-frame.h"
#include "rd-puzzle-controls.h"
#include "rd-puzzle-gadget.h"

#include <glib/gi18n.h>

static gboolean
draw_title (GtkWidget *title, cairo_t *cr, GtkWidget *window)
{
  const int unit = rd_frame_get_zoom (title);
  const GdkRectangle box = { 0, 0, gtk_widget_get_allocated_width (title),
                             gtk_widget_get_allocated_height (title) };
  const GdkRectangle dotted = rd_puzzle_inset (box, unit);

  if (!gtk_style_context_has_class (gtk_widget_get_style_context (window), "inactive"))
    rd_puzzle_draw_stipple (cr, &dotted, unit);
  return GDK_EVENT_PROPAGATE;
}

static GtkWidget *
create_bar (const char *name, GtkWidget *left, GtkWidget *middle, GtkWidget *right)
{
  GtkWidget *bar = g_object_new (GTK_TYPE_BOX, "name", name, NULL);

  /* The arrows point left and right in every language. */
  gtk_widget_set_direction (bar, GTK_TEXT_DIR_LTR);
  gtk_container_add (GTK_CONTAINER (bar), left);
  gtk_box_pack_start (GTK_BOX (bar), middle, TRUE, TRUE, 0);
  gtk_container_add (GTK_CONTAINER (bar), right);
  gtk_widget_show_all (bar);
  return bar;
}

static void
set_icon (GtkWindow *window)
{
  g_autolist (GdkPixbuf) icons = g_list_prepend (NULL, rd_puzzle_draw_window_icon (1));

  icons = g_list_prepend (icons, rd_puzzle_draw_window_icon (2));
  gtk_window_set_icon_list (window, icons);
}

void
rd_puzzle_frame_install (GtkWindow *window, GtkWidget *content, GtkWidget *status)
{
  GtkWidget *closer = rd_puzzle_gadget_new (RD_PUZZLE_GADGET_CLOSER, _ ("Close"), "frame.close");
  GtkWidget *fuller =
      rd_puzzle_gadget_new (RD_PUZZLE_GADGET_FULLER, _ ("Full Size"), "frame.toggle-maximize");
  GtkWidget *left = rd_puzzle_gadget_new (RD_PUZZLE_GADGET_LEFT, _ ("Smaller"), "win.smaller");
  GtkWidget *right = rd_puzzle_gadget_new (RD_PUZZLE_GADGET_RIGHT, _ ("Larger"), "win.larger");
  GtkWidget *sizer = rd_puzzle_gadget_new (RD_PUZZLE_GADGET_SIZER, _ ("Resize"), NULL);
  GtkWidget *title = rd_frame_title_new (window);
  GtkWidget *top = create_bar ("top-bar", closer, title, fuller);
  GtkWidget *bottom = create_bar ("bottom-bar", left, status, right);
  GtkWidget *column = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                    "visible", TRUE, "parent", window, NULL);

  gtk_widget_set_halign (gtk_bin_get_child (GTK_BIN (title)), GTK_ALIGN_CENTER);
  g_signal_connect (title, "draw", G_CALLBACK (draw_title), window);
  rd_frame_make_size_box (GTK_BUTTON (sizer));
  g_object_bind_property (top, "visible", sizer, "visible", G_BINDING_SYNC_CREATE);
  gtk_container_add (GTK_CONTAINER (bottom), sizer);
  /* The frame moves the window's child, which costs least while that is empty. */
  rd_frame_install (window, top, FALSE);
  gtk_box_pack_start (GTK_BOX (column), content, TRUE, TRUE, 0);
  gtk_container_add (GTK_CONTAINER (column), bottom);

  rd_puzzle_dress_controls (GTK_WIDGET (window));
  g_signal_connect (window, "map", G_CALLBACK (set_icon), NULL);
}

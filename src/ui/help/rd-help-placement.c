#include "rd-help-placement.h"

/* What the desktop's frame adds to a window's own size, which is not known until it has one. */
#define FRAME_WIDTH 16
#define FRAME_HEIGHT 64
/* In less than this, tables are hard to read. */
#define ROOMY 560

static GtkRequisition
get_frame (GtkWindow *window)
{
  return gtk_window_get_decorated (window) ? (GtkRequisition){ FRAME_WIDTH, FRAME_HEIGHT }
                                           : (GtkRequisition){ FRAME_WIDTH / 2, 0 };
}

static GdkRectangle
get_outline (GtkWindow *window)
{
  GdkRectangle outline;

  gtk_window_get_position (window, &outline.x, &outline.y);
  gtk_window_get_size (window, &outline.width, &outline.height);
  outline.width += get_frame (window).width;
  outline.height += get_frame (window).height;
  return outline;
}

void
rd_help_place_beside (GtkWindow *help, gboolean placed, GtkWindow *subject, int least_width)
{
  GdkWindow *surface = gtk_widget_get_window (GTK_WIDGET (subject));
  const GdkRectangle taken = get_outline (subject);
  const GtkRequisition frame = get_frame (help);
  GdkRectangle own = get_outline (help);
  GdkRectangle area;

  gdk_monitor_get_workarea (
      gdk_display_get_monitor_at_window (gdk_window_get_display (surface), surface), &area);

  const int left = taken.x - area.x;
  const int right = area.width - taken.width - left;
  const int least = MIN (least_width + frame.width, own.width);
  const int room = MAX (left, right);
  const int width = MIN (own.width, room >= MAX (least, ROOMY) ? room : left + right);
  const int height = MIN (own.height, area.height);
  const int shift = MAX (width - room, 0) * (left > right ? 1 : -1);

  if ((placed && !gdk_rectangle_intersect (&own, &taken, NULL)) || width < least ||
      gtk_window_is_maximized (help))
    return;
  if (shift != 0)
    gtk_window_move (subject, taken.x + shift, taken.y);
  gtk_window_resize (help, width - frame.width, height - frame.height);
  gtk_window_move (help, taken.x + shift + (left > right ? -width : taken.width),
                   CLAMP (taken.y, area.y, area.y + area.height - height));
}

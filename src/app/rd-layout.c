#include "rd-layout.h"

#include "rd-window.h"

#define GAP 6
/* The desktop's frame is not known until a window has one, so this is a generous guess. */
#define TITLE_HEIGHT 40

typedef struct
{
  GtkRequisition least;
  GtkRequisition size;
  int title;
} Measure;

static Measure
measure (GtkWindow *window)
{
  Measure self = { .title = gtk_window_get_decorated (window) ? TITLE_HEIGHT : 0 };

  gtk_widget_get_preferred_size (GTK_WIDGET (window), &self.least, NULL);
  gtk_window_get_size (window, &self.size.width, &self.size.height);
  return self;
}

/* What is left of a length when all that share its row or column give up @excess between them,
 * each in proportion to its part of their @slack. */
static int
shrink (int length, int least, int excess, int slack)
{
  if (excess <= 0 || slack <= 0)
    return length;
  return MAX (least, length - ((length - least) * excess + slack - 1) / slack);
}

static GdkRectangle
get_work_area (GdkDisplay *display)
{
  GdkMonitor *monitor = gdk_display_get_primary_monitor (display);
  GdkRectangle area;

  gdk_monitor_get_workarea (monitor != NULL ? monitor : gdk_display_get_monitor (display, 0),
                            &area);
  return area;
}

/* A window that had to shrink keeps that size, or the next launch would hide its neighbour. */
static void
place (GtkWindow *window, GdkRectangle area)
{
  const GtkRequisition usual = measure (window).size;

  gtk_window_set_default_size (window, area.width, area.height);
  gtk_window_move (window, area.x, area.y);
  if (area.width != usual.width || area.height != usual.height)
    g_settings_set (rd_window_get_settings (RD_WINDOW (window)), "window-size", "(ii)", area.width,
                    area.height);
}

void
rd_lay_out_windows (GtkWindow *const *windows, guint count)
{
  const GdkRectangle area = get_work_area (gtk_widget_get_display (GTK_WIDGET (windows[0])));
  const Measure first = measure (windows[0]);
  Measure column = { .size.height = -GAP, .least.height = -GAP };

  for (guint i = 1; i < count; i++)
    {
      const Measure next = measure (windows[i]);

      column.size.width = MAX (column.size.width, next.size.width);
      column.least.width = MAX (column.least.width, next.least.width);
      column.size.height += GAP + next.title + next.size.height;
      column.least.height += GAP + next.title + next.least.height;
    }

  const int too_wide = first.size.width + column.size.width + 3 * GAP - area.width;
  const int slack = first.size.width - first.least.width + column.size.width - column.least.width;
  const int too_high = column.size.height - area.height;
  const int left_width = shrink (first.size.width, first.least.width, too_wide, slack);
  const int right_width = shrink (column.size.width, column.least.width, too_wide, slack);
  const int left_height = MIN (first.size.height, area.height - first.title);
  const int x = area.x + MAX (0, (area.width - left_width - right_width - 2 * GAP) / 2);
  int y = area.y + MAX (0, area.height - MAX (column.size.height, first.title + left_height)) / 2;

  place (windows[0], (GdkRectangle){ x, y, left_width, left_height });
  for (guint i = 1; i < count; i++)
    {
      const Measure next = measure (windows[i]);
      const int height = shrink (next.size.height, next.least.height, too_high,
                                 column.size.height - column.least.height);

      place (windows[i], (GdkRectangle){ x + left_width + 2 * GAP, y,
                                         MIN (next.size.width, right_width), height });
      y += next.title + height + GAP;
    }
}

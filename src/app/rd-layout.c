#include "rd-layout.h"

#include "rd-frame.h"
#include "rd-window.h"

#define GAP 6
/* The desktop's frame is not known until a window has one, so this is a generous guess. */
#define TITLE_HEIGHT 40
/* Below the first window, for the welcome and later notices. */
#define NOTICE_HEIGHT 56
/* With large text, every window gains at least this much height on a larger screen. */
#define LARGE_TEXT_HEIGHT 140
/* In per cent: rather than give up more of its width, the first window overlaps the others. */
#define NARROWEST_FIRST 85

/* How the games use a larger screen. Daleks' sizes are those of its squares of 32 and 24, so it
 * gives none of them up. The HP-41 is wide and low, which puts Zot's map beside its log. */
static const struct
{
  GtkRequisition screen;
  const char *name;
  int width;
  int further_height;
  gboolean exact;
} LARGER[] = {
  { { 2480, 1320 }, "hp41", 1340, 100 },       { { 2480, 1320 }, "daleks", 1134, 320, TRUE },
  { { 2480, 1320 }, "puzzle", 620, 220 },      { { 1800, 960 }, "hp41", 1040, -60 },
  { { 1800, 960 }, "daleks", 854, 160, TRUE }, { { 1800, 960 }, "puzzle", 480, 100 },
};

typedef struct
{
  GtkRequisition least;
  GtkRequisition size;
  int title;
} Measure;

/* On Wayland no place is saved, so every launch comes here, with the sizes that the last left. */
static gboolean
has_own_size (GtkWindow *window)
{
  int width;

  g_settings_get (rd_window_get_settings (RD_WINDOW (window)), "window-size", "(ii)", &width, NULL);
  return width > 0;
}

/* The sizes that @window would like and would accept on a screen of @area. */
static Measure
measure (GtkWindow *window, const GdkRectangle *area)
{
  Measure self = { .title = gtk_window_get_decorated (window) ? TITLE_HEIGHT : 0 };
  const gboolean large_text = rd_frame_get_zoom (GTK_WIDGET (window)) > 1;

  gtk_widget_get_preferred_size (GTK_WIDGET (window), &self.least, NULL);
  gtk_window_get_size (window, &self.size.width, &self.size.height);
  for (gsize i = 0; i < G_N_ELEMENTS (LARGER); i++)
    if (area->width >= LARGER[i].screen.width && area->height >= LARGER[i].screen.height &&
        g_str_equal (LARGER[i].name, RD_WINDOW_GET_CLASS (window)->name) && !has_own_size (window))
      {
        self.size.width = MAX (self.size.width, LARGER[i].width);
        self.size.height += large_text ? MAX (LARGER[i].further_height, LARGE_TEXT_HEIGHT)
                                       : LARGER[i].further_height;
        if (LARGER[i].exact)
          self.least = self.size;
        break;
      }
  self.size.width = MIN (self.size.width, area->width);
  return self;
}

/* A window that has to be lower than it likes is narrower in proportion. */
static Measure
measure_first (GtkWindow *window, const GdkRectangle *area)
{
  Measure self = measure (window, area);
  const int height =
      MAX (MIN (self.size.height, area->height - self.title - NOTICE_HEIGHT), self.least.height);

  self.size.width = MAX (self.size.width * height / self.size.height, self.least.width);
  self.size.height = height;
  self.least.width = MAX (self.least.width, self.size.width * NARROWEST_FIRST / 100);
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

/* A window keeps the size that it is given, or the next launch would hide its neighbour. */
static void
place (GtkWindow *window, GdkRectangle area)
{
  GtkRequisition usual;

  gtk_window_get_size (window, &usual.width, &usual.height);
  gtk_window_set_default_size (window, area.width, area.height);
  gtk_window_move (window, area.x, area.y);
  if (area.width != usual.width || area.height != usual.height)
    g_settings_set (rd_window_get_settings (RD_WINDOW (window)), "window-size", "(ii)", area.width,
                    area.height);
}

/* Each takes a corner: the first, which is on top, the upper left, and the others the right from
 * the bottom up. So a part of every title bar is in sight. */
static void
overlap (GtkWindow *const *windows, guint count, const GdkRectangle *area)
{
  const Measure first = measure_first (windows[0], area);
  const int width = MIN (first.size.width, MAX (area->width * 2 / 3, first.least.width));

  place (windows[0], (GdkRectangle){ area->x, area->y, width, first.size.height });
  for (guint i = 1; i < count; i++)
    {
      const Measure next = measure (windows[i], area);
      const int room = area->height - next.title - (int) (count - 1 - i) * TITLE_HEIGHT;
      const int height = MIN (next.size.height, room);

      place (windows[i],
             (GdkRectangle){ area->x + area->width - next.size.width,
                             area->y + (i == 1 ? area->height - next.title - height : 0),
                             next.size.width, height });
    }
}

void
rd_lay_out_windows (GtkWindow *const *windows, guint count)
{
  const GdkRectangle area = get_work_area (gtk_widget_get_display (GTK_WIDGET (windows[0])));
  const Measure first = measure_first (windows[0], &area);
  Measure column = { .size.height = -GAP, .least.height = -GAP };

  for (guint i = 1; i < count; i++)
    {
      const Measure next = measure (windows[i], &area);

      column.size.width = MAX (column.size.width, next.size.width);
      column.least.width = MAX (column.least.width, next.least.width);
      column.size.height += GAP + next.title + next.size.height;
      column.least.height += GAP + next.title + next.least.height;
    }

  if (first.least.width + column.least.width + 3 * GAP > area.width ||
      column.least.height > area.height)
    {
      overlap (windows, count, &area);
      return;
    }

  const int too_wide = first.size.width + column.size.width + 3 * GAP - area.width;
  const int slack = first.size.width - first.least.width + column.size.width - column.least.width;
  const int too_high = column.size.height - area.height;
  const int left_width = shrink (first.size.width, first.least.width, too_wide, slack);
  const int right_width = shrink (column.size.width, column.least.width, too_wide, slack);
  const int left_height = first.title + first.size.height + NOTICE_HEIGHT;
  const int x = area.x + MAX (0, (area.width - left_width - right_width - 2 * GAP) / 2);
  int y = area.y + MAX (0, area.height - MAX (column.size.height, left_height)) / 3;

  place (windows[0], (GdkRectangle){ x, y, left_width, first.size.height });
  for (guint i = 1; i < count; i++)
    {
      const Measure next = measure (windows[i], &area);
      const int height = shrink (next.size.height, next.least.height, too_high,
                                 column.size.height - column.least.height);

      place (windows[i], (GdkRectangle){ x + left_width + 2 * GAP, y,
                                         MIN (next.size.width, right_width), height });
      y += next.title + height + GAP;
    }
}

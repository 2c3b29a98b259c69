#include "rd-calendar.h"

#include "rd-access.h"
#include "rd-day.h"
#include "rd-draw.h"
#include "rd-presenter.h"
#include "rd-resources.h"
#include "rd-style.h"

#include <glib/gi18n.h>

#define WEEK 7
#define MOST_DAYS 31
#define GAP 3
/* Far enough from the first valid day for a whole month to be shown. */
#define EARLIEST_DAY 19710101
#define MARK_PITCH 9

struct _RdCalendar
{
  GtkBox parent_instance;

  GtkLabel *month;
  GtkWidget *later;
  GtkContainer *holder;
  GtkWidget *grid; /* Of the month on show, or NULL */
  GtkWidget *cells[MOST_DAYS];

  RdLogbook *logbook;
  int today;
  int chosen;
  int first; /* The first day of that month */
};

G_DEFINE_FINAL_TYPE (RdCalendar, rd_calendar, GTK_TYPE_BOX)

static guint chosen_signal;

static char *
format_day (int day, const char *format)
{
  g_autoptr (GDateTime) time = rd_day_begin (day);

  return g_date_time_format (time, format);
}

char *
rd_format_day (int day)
{
  /* Translators: a date, for g_date_time_format(). xgettext:no-c-format */
  return format_day (day, _ ("%A, %-d %B %Y"));
}

/* The day on which the week of @day begins. GTK's translators say which, counting from Sunday. */
static int
begin_week (int day)
{
  const char *setting = g_dgettext ("gtk30", "calendar:week_start:0");
  const int first = g_ascii_digit_value (setting[strlen (setting) - 1]);
  g_autoptr (GDateTime) time = rd_day_begin (day);

  return rd_day_add (day, -((g_date_time_get_day_of_week (time) - first + WEEK) % WEEK));
}

typedef enum
{
  MARK_NONE,
  MARK_BEGUN, /* Or deleted, so that there is no result */
  MARK_FINISHED,
} Mark;

static Mark
get_mark (RdCalendar *self, const RdGameKind *kind, int day)
{
  const RdEntry *entry = rd_logbook_find_day (self->logbook, kind, day);

  if (entry != NULL && rd_entry_is_finished (entry))
    return MARK_FINISHED;
  return rd_logbook_get_claim (self->logbook, kind, day) > RD_DAY_SEEN ? MARK_BEGUN : MARK_NONE;
}

static void
show_cell (RdCalendar *self, GtkWidget *cell, int day)
{
  g_autofree char *date = rd_format_day (day);
  g_autoptr (GString) name = g_string_new (date);
  int played = 0;
  int finished = 0;

  for (int i = 0; i < RD_N_KINDS; i++)
    {
      const Mark mark = get_mark (self, rd_game_kinds[i], day);

      if (mark == MARK_NONE)
        continue;
      g_string_append (name, played++ == 0 ? ": " : ", ");
      /* Translators: %s is the name of a game. */
      g_string_append_printf (name, mark == MARK_FINISHED ? "%s" : _ ("%s without a result"),
                              _ (rd_game_kinds[i]->title));
      finished += mark == MARK_FINISHED;
    }
  rd_access_set_name (cell, name->str);
  gtk_widget_set_has_tooltip (cell, played > 0);
  gtk_widget_set_sensitive (cell, day <= self->today);
  rd_style_set_class (cell, "played", played > 0);
  rd_style_set_class (cell, "complete", finished == RD_N_KINDS);
  rd_style_set_class (cell, "today", day == self->today);
  rd_style_set_class (cell, "chosen", day == self->chosen);
  gtk_widget_set_can_focus (cell, day == self->chosen);
}

/* For ::query-tooltip. Setting a tooltip's text would ask the X server for the pointer each time.
 */
static gboolean
show_name (GtkWidget *cell, int x, int y, gboolean by_key, GtkTooltip *tooltip)
{
  gtk_tooltip_set_text (tooltip, atk_object_get_name (gtk_widget_get_accessible (cell)));
  return TRUE;
}

static void show_month (RdCalendar *self);

void
rd_calendar_show (RdCalendar *self, RdLogbook *logbook)
{
  const int today = rd_logbook_get_today (logbook);

  g_set_object (&self->logbook, logbook);
  if (today != self->today)
    self->today = self->chosen = today;
  show_month (self);
}

int
rd_calendar_get_day (RdCalendar *self)
{
  return self->chosen;
}

void
rd_calendar_choose (RdCalendar *self, int day)
{
  self->chosen = MIN (MAX (day, EARLIEST_DAY), self->today);
  show_month (self);
  g_signal_emit (self, chosen_signal, 0);
}

static void
turn_month (RdCalendar *self, int months)
{
  g_autoptr (GDateTime) from = rd_day_begin (self->chosen);
  g_autoptr (GDateTime) to = g_date_time_add_months (from, months);

  rd_calendar_choose (self, rd_day_at (g_date_time_to_unix (to) * G_USEC_PER_SEC));
}

static void
on_turn_clicked (RdCalendar *self, GtkWidget *button)
{
  turn_month (self, button == self->later ? 1 : -1);
}

static int
get_day_of (RdCalendar *self, GtkWidget *cell)
{
  int index = 0;

  while (self->cells[index] != cell)
    index++;
  return self->first + index;
}

static void
on_cell_clicked (RdCalendar *self, GtkWidget *cell)
{
  rd_calendar_choose (self, get_day_of (self, cell));
  gtk_widget_grab_focus (cell);
}

static gboolean
on_cell_key (RdCalendar *self, const GdkEventKey *event)
{
  static const struct
  {
    guint key;
    guint keypad_key;
    int days;
    int months;
  } steps[] = {
    { GDK_KEY_Left, GDK_KEY_KP_Left, -1 },
    { GDK_KEY_Right, GDK_KEY_KP_Right, 1 },
    { GDK_KEY_Up, GDK_KEY_KP_Up, -WEEK },
    { GDK_KEY_Down, GDK_KEY_KP_Down, WEEK },
    { GDK_KEY_Page_Up, GDK_KEY_KP_Page_Up, 0, -1 },
    { GDK_KEY_Page_Down, GDK_KEY_KP_Page_Down, 0, 1 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (steps); i++)
    if (event->keyval == steps[i].key || event->keyval == steps[i].keypad_key)
      {
        if (steps[i].months != 0)
          turn_month (self, steps[i].months);
        else
          rd_calendar_choose (self, rd_day_add (self->chosen, steps[i].days));
        return GDK_EVENT_STOP;
      }
  return GDK_EVENT_PROPAGATE;
}

/* Each game has its own place in the row of marks, so that colour is not all that tells it. */
static gboolean
draw_marks (RdCalendar *self, cairo_t *cr, GtkWidget *cell)
{
  const double left = (gtk_widget_get_allocated_width (cell) - MARK_PITCH * (RD_N_KINDS - 1)) / 2.0;

  for (int i = 0; i < RD_N_KINDS && gtk_widget_get_has_tooltip (cell); i++)
    {
      static const double radii[] = {
        [MARK_NONE] = 1.2, [MARK_BEGUN] = 2.6, [MARK_FINISHED] = 3.2
      };
      const Mark mark = get_mark (self, rd_game_kinds[i], get_day_of (self, cell));
      const guint32 colour = mark != MARK_NONE ? rd_game_kinds[i]->presenter->colour : 0x909090;

      rd_draw_circle (cr, left + MARK_PITCH * i, gtk_widget_get_allocated_height (cell) - 9,
                      radii[mark]);
      if (mark == MARK_BEGUN)
        rd_draw_stroke (cr, 1.3, colour);
      else
        rd_draw_fill (cr, colour);
    }
  return GDK_EVENT_PROPAGATE;
}

static GtkWidget *
make_cell (RdCalendar *self, int day)
{
  g_autofree char *number = g_strdup_printf ("%d", day % 100);
  GtkWidget *cell = self->cells[day - self->first] = gtk_button_new_with_label (number);

  rd_style_set_class (cell, "day", TRUE);
  rd_style_set_class (cell, "flat", TRUE);
  return g_object_connect (cell, "swapped-signal::clicked", on_cell_clicked, self,
                           "swapped-signal::key-press-event", on_cell_key, self,
                           "swapped-signal-after::draw", draw_marks, self, "signal::query-tooltip",
                           show_name, NULL, NULL);
}

static GtkWidget *
make_grid (RdCalendar *self)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", GAP, "column-spacing", GAP,
                                "row-homogeneous", TRUE, "column-homogeneous", TRUE, NULL);

  for (int i = 0, day = begin_week (self->first); day / 100 <= self->first / 100;
       i++, day = rd_day_add (day, 1))
    {
      if (i < WEEK)
        {
          g_autofree char *name = format_day (day, "%a");
          GtkWidget *label = gtk_label_new (name);

          rd_style_set_class (label, "caption", TRUE);
          gtk_grid_attach (grid, label, i, 0, 1, 1);
        }
      if (day >= self->first)
        gtk_grid_attach (grid, make_cell (self, day), i % WEEK, 1 + i / WEEK, 1, 1);
    }
  gtk_widget_show_all (GTK_WIDGET (grid));
  return GTK_WIDGET (grid);
}

/* Each month has a grid of its own, so that screen readers are not told of each day that changes.
 */
static void
show_month (RdCalendar *self)
{
  const gboolean had_focus = gtk_container_get_focus_child (self->holder) != NULL;
  const int first = self->chosen / 100 * 100 + 1;
  const gboolean turns = first != self->first;
  g_autofree char *month = format_day (first, "%OB %Y");

  gtk_label_set_text (self->month, month);
  gtk_widget_set_sensitive (self->later, self->chosen / 100 < self->today / 100);
  if (turns)
    {
      g_clear_pointer (&self->grid, rd_access_destroy);
      self->first = first;
      self->grid = make_grid (self);
    }
  for (int day = first; day / 100 == first / 100; day = rd_day_add (day, 1))
    show_cell (self, self->cells[day - first], day);
  if (turns)
    rd_access_add (self->holder, self->grid);
  if (had_focus)
    gtk_widget_grab_focus (self->cells[self->chosen - first]);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
rd_calendar_finalize (GObject *object)
{
  g_clear_object (&RD_CALENDAR (object)->logbook);
  G_OBJECT_CLASS (rd_calendar_parent_class)->finalize (object);
}

static void
rd_calendar_class_init (RdCalendarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rd_calendar_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, RD_RESOURCES "/logbook/calendar.ui");
  gtk_widget_class_bind_template_child (widget_class, RdCalendar, month);
  gtk_widget_class_bind_template_child (widget_class, RdCalendar, later);
  gtk_widget_class_bind_template_child (widget_class, RdCalendar, holder);
  gtk_widget_class_bind_template_callback (widget_class, on_turn_clicked);
  chosen_signal = g_signal_new ("chosen", RD_TYPE_CALENDAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
}

static void
rd_calendar_init (RdCalendar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

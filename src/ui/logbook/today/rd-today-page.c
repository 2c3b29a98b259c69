#include "rd-today-page.h"

#include "rd-calendar.h"
#include "rd-day-card.h"
#include "rd-emblem.h"
#include "rd-resources.h"
#include "rd-totals.h"

#include <glib/gi18n.h>

#define MOST_WIDTH 1160
#define MOST_HEIGHT 760

struct _RdTodayPage
{
  GtkBox parent_instance;

  GtkLabel *date;
  GtkLabel *remark;
  GtkWidget *back;
  GtkActionable *copy;
  GtkContainer *card_box;
  GtkLabel *streak;
  GtkLabel *streak_remark;
  RdCalendar *calendar;
  RdDayCard *cards[RD_N_KINDS];

  RdLogbook *logbook;
  gboolean is_alight;
};

G_DEFINE_FINAL_TYPE (RdTodayPage, rd_today_page, GTK_TYPE_BOX)

static void
show_day (RdTodayPage *self)
{
  const int day = rd_calendar_get_day (self->calendar);
  const gboolean is_today = day == rd_logbook_get_today (self->logbook);
  g_autofree char *date = rd_format_day (day);
  g_autofree char *digits = g_strdup_printf ("%d", day);
  const char *remark = _ ("You have had today’s games. There will be new ones tomorrow.");
  gboolean has_result = FALSE;

  for (int i = 0; i < RD_N_KINDS; i++)
    {
      const RdEntry *entry = rd_logbook_find_day (self->logbook, rd_game_kinds[i], day);

      has_result |= entry != NULL && rd_entry_is_finished (entry);
      if (rd_day_card_show (self->cards[i], self->logbook, day))
        remark = _ ("Everyone has the same games today. Your first attempt counts.");
    }
  gtk_label_set_text (self->date, date);
  gtk_label_set_text (self->remark,
                      is_today ? remark : _ ("An earlier day’s games can be played as practice."));
  gtk_widget_set_visible (self->back, !is_today);
  gtk_widget_set_visible (GTK_WIDGET (self->copy), has_result);
  gtk_actionable_set_action_target (self->copy, "s", digits);
  gtk_actionable_set_action_name (self->copy, "app.copy-day");
}

static void
show_streak (RdTodayPage *self)
{
  const RdDailyTotals totals = rd_daily_totals_count (self->logbook);
  const int days = totals.streak;
  g_autofree char *streak =
      g_strdup_printf (ngettext ("%d day in a row", "%d days in a row", days), days);
  g_autofree char *longest =
      g_strdup_printf (ngettext ("Your longest streak is %d day.",
                                 "Your longest streak is %d days.", totals.longest_streak),
                       totals.longest_streak);
  const char *remark = longest;

  self->is_alight = days > 0;
  if (days > 0 && !totals.has_today)
    remark = _ ("Play one of today’s games to keep it going.");
  else if (totals.longest_streak == 0)
    remark = _ ("Each day that you play is marked below.");
  gtk_label_set_text (self->streak, days > 0 ? streak : _ ("Start a streak"));
  gtk_label_set_text (self->streak_remark, remark);
}

void
rd_today_page_update (RdTodayPage *self)
{
  show_streak (self);
  rd_calendar_show (self->calendar, self->logbook);
  show_day (self);
}

static void
rd_today_page_grab_focus (GtkWidget *widget)
{
  if (gtk_container_get_focus_child (RD_TODAY_PAGE (widget)->card_box) == NULL)
    gtk_widget_child_focus (GTK_WIDGET (RD_TODAY_PAGE (widget)->card_box), GTK_DIR_TAB_FORWARD);
}

static void
on_back_clicked (RdTodayPage *self)
{
  rd_calendar_choose (self->calendar, rd_logbook_get_today (self->logbook));
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static gboolean
draw_flame (RdTodayPage *self, cairo_t *cr, GtkWidget *area)
{
  rd_emblem_fit (cr, area);
  rd_emblem_draw_flame (cr, self->is_alight);
  return GDK_EVENT_PROPAGATE;
}

/* In a large window the page stays together in the middle. */
static void
rd_today_page_size_allocate (GtkWidget *widget, GtkAllocation *room)
{
  int least;

  gtk_widget_get_preferred_width (widget, &least, NULL);

  const int width = MIN (room->width, MAX (least, MOST_WIDTH));
  const int height = MIN (room->height, MOST_HEIGHT);

  GTK_WIDGET_CLASS (rd_today_page_parent_class)
      ->size_allocate (widget,
                       &(GtkAllocation){ room->x + (room->width - width) / 2,
                                         room->y + (room->height - height) / 2, width, height });
}

static void
rd_today_page_finalize (GObject *object)
{
  g_object_unref (RD_TODAY_PAGE (object)->logbook);
  G_OBJECT_CLASS (rd_today_page_parent_class)->finalize (object);
}

static void
rd_today_page_class_init (RdTodayPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rd_today_page_finalize;
  widget_class->grab_focus = rd_today_page_grab_focus;
  widget_class->size_allocate = rd_today_page_size_allocate;
  g_type_ensure (RD_TYPE_CALENDAR);
  gtk_widget_class_set_template_from_resource (widget_class, RD_RESOURCES "/logbook/today-page.ui");
  gtk_widget_class_bind_template_child (widget_class, RdTodayPage, date);
  gtk_widget_class_bind_template_child (widget_class, RdTodayPage, remark);
  gtk_widget_class_bind_template_child (widget_class, RdTodayPage, back);
  gtk_widget_class_bind_template_child (widget_class, RdTodayPage, copy);
  gtk_widget_class_bind_template_child (widget_class, RdTodayPage, card_box);
  gtk_widget_class_bind_template_child (widget_class, RdTodayPage, streak);
  gtk_widget_class_bind_template_child (widget_class, RdTodayPage, streak_remark);
  gtk_widget_class_bind_template_child (widget_class, RdTodayPage, calendar);
  gtk_widget_class_bind_template_callback (widget_class, show_day);
  gtk_widget_class_bind_template_callback (widget_class, on_back_clicked);
  gtk_widget_class_bind_template_callback (widget_class, draw_flame);
}

static void
rd_today_page_init (RdTodayPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
rd_today_page_new (RdLogbook *logbook, RdEmblemFunc *const *emblems)
{
  RdTodayPage *self = g_object_new (RD_TYPE_TODAY_PAGE, NULL);

  self->logbook = g_object_ref (logbook);
  for (int i = 0; i < RD_N_KINDS; i++)
    {
      self->cards[i] = rd_day_card_new (rd_game_kinds[i], emblems[i]);
      gtk_container_add (self->card_box, GTK_WIDGET (self->cards[i]));
    }
  gtk_widget_show_all (GTK_WIDGET (self));
  return GTK_WIDGET (self);
}

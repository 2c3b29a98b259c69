#include "rd-day-card.h"

#include "rd-access.h"
#include "rd-emblem.h"
#include "rd-presenter.h"
#include "rd-resources.h"
#include "rd-share.h"
#include "rd-style.h"
#include "rd-wrap-row.h"

#include <glib/gi18n.h>

struct _RdDayCard
{
  GtkBox parent_instance;

  GtkLabel *title;
  GtkLabel *outcome;
  GtkLabel *text;
  GtkLabel *par;
  GtkButton *play;
  GtkButton *watch;
  GtkButton *review;

  const RdGameKind *kind;
  RdEmblemFunc *emblem;
  int day;
};

G_DEFINE_FINAL_TYPE (RdDayCard, rd_day_card, GTK_TYPE_BOX)

/* Shows @text, or hides @label if that is NULL. */
static void
set_text (GtkLabel *label, const char *text)
{
  if (g_strcmp0 (gtk_label_get_text (label), text != NULL ? text : "") != 0)
    gtk_label_set_text (label, text);
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL);
}

static void
set_action (RdDayCard *self, GtkButton *button, const char *action, GVariant *target)
{
  /* Every card has buttons of the same names. */
  g_autofree char *name =
      g_strdup_printf ("%s: %s", _ (self->kind->title), gtk_button_get_label (button));

  rd_access_set_name (button, name);
  if (g_strcmp0 (gtk_actionable_get_action_name (GTK_ACTIONABLE (button)), action) != 0)
    gtk_actionable_set_action_name (GTK_ACTIONABLE (button), NULL);
  gtk_actionable_set_action_target_value (GTK_ACTIONABLE (button), target);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
}

/* A screen reader gets what the card says with its first button. */
static void
describe (RdDayCard *self)
{
  GtkLabel *const labels[] = { self->outcome, self->text, self->par };
  g_autoptr (GString) text = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (labels); i++)
    if (gtk_widget_get_visible (GTK_WIDGET (labels[i])))
      g_string_append_printf (text, text->len > 0 ? ". %s" : "%s", gtk_label_get_text (labels[i]));
  atk_object_set_description (gtk_widget_get_accessible (GTK_WIDGET (self->play)), text->str);
}

static void
show_entry (RdDayCard *self, const RdEntry *entry)
{
  const gboolean has_par = rd_entry_is_finished (entry) && entry->par.outcome != RD_OUTCOME_PLAYING;
  g_autofree char *outcome = rd_column_format (&rd_column_outcome, entry);
  g_autofree char *summary = self->kind->presenter->summarise (entry);
  g_autofree char *text =
      /* Translators: a result, such as "77 points, on level 3". */
      entry->practice ? g_strdup_printf (_ ("%s, as practice"), summary) : NULL;
  g_autofree char *par =
      has_par ? rd_share_describe_par (self->kind, entry->result, entry->par) : NULL;

  set_text (self->outcome, outcome);
  set_text (self->text, text != NULL ? text : summary);
  set_text (self->par, par);
  set_action (self, self->watch, "app.watch", g_variant_new_int64 (entry->id));
  set_action (self, self->review, "app.review", g_variant_new_int64 (entry->id));
}

static void
show_claim (RdDayCard *self, gint64 claim, gboolean is_today)
{
  const char *outcome = is_today ? NULL : _ ("Not played");
  const char *text = _ (self->kind->presenter->daily_game);

  if (claim == RD_DAY_SEEN)
    {
      outcome = _ ("Seen");
      text = _ ("You had help before your first move, so it can only be practised.");
    }
  else if (claim != RD_DAY_OPEN)
    {
      outcome = _ ("Deleted");
      text = _ ("You played it and deleted the result, so it can only be practised.");
    }
  set_text (self->outcome, outcome);
  set_text (self->text, text);
  set_text (self->par, NULL);
}

gboolean
rd_day_card_show (RdDayCard *self, RdLogbook *logbook, int day)
{
  const gboolean is_today = day == rd_logbook_get_today (logbook);
  const gint64 claim = rd_logbook_get_claim (logbook, self->kind, day);
  const RdEntry *entry = rd_logbook_find_day (logbook, self->kind, day);
  const gboolean is_finished = entry != NULL && rd_entry_is_finished (entry);
  const gboolean is_open = entry != NULL ? !is_finished : is_today && claim == RD_DAY_OPEN;
  g_autofree char *digits = g_strdup_printf ("%d", day);

  self->day = day;
  if (entry != NULL)
    show_entry (self, entry);
  else
    show_claim (self, claim, is_today);
  describe (self);
  rd_style_set_class (GTK_WIDGET (self->outcome), "won",
                      is_finished && entry->result.outcome == RD_OUTCOME_WON);
  gtk_widget_set_visible (GTK_WIDGET (self->watch), entry != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->review), is_finished);

  if (is_open)
    gtk_button_set_label (self->play, entry != NULL ? _ ("Continue") : _ ("Play"));
  else
    gtk_button_set_label (self->play, _ ("Practise"));
  rd_style_set_class (GTK_WIDGET (self->play), "suggested-action", is_open);
  /* If midnight passes under this card, Play gives the new day's game and not a practice. */
  if (is_open && entry == NULL)
    set_action (self, self->play, "app.today", g_variant_new_string (self->kind->name));
  else
    set_action (self, self->play, "app.play-day", g_variant_new ("(ss)", self->kind->name, digits));
  gtk_widget_queue_draw (GTK_WIDGET (self));
  return is_open;
}

static gboolean
draw_emblem (RdDayCard *self, cairo_t *cr, GtkWidget *area)
{
  rd_emblem_paint (self->emblem, cr, area, self->day);
  return GDK_EVENT_PROPAGATE;
}

static void
rd_day_card_class_init (RdDayCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (RD_TYPE_WRAP_ROW);
  gtk_widget_class_set_template_from_resource (widget_class, RD_RESOURCES "/logbook/day-card.ui");
  gtk_widget_class_bind_template_child (widget_class, RdDayCard, title);
  gtk_widget_class_bind_template_child (widget_class, RdDayCard, outcome);
  gtk_widget_class_bind_template_child (widget_class, RdDayCard, text);
  gtk_widget_class_bind_template_child (widget_class, RdDayCard, play);
  gtk_widget_class_bind_template_child (widget_class, RdDayCard, watch);
  gtk_widget_class_bind_template_child (widget_class, RdDayCard, review);
  gtk_widget_class_bind_template_child (widget_class, RdDayCard, par);
  gtk_widget_class_bind_template_callback (widget_class, draw_emblem);
}

static void
rd_day_card_init (RdDayCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

RdDayCard *
rd_day_card_new (const RdGameKind *kind, RdEmblemFunc *emblem)
{
  RdDayCard *self = g_object_new (RD_TYPE_DAY_CARD, NULL);

  self->kind = kind;
  self->emblem = emblem;
  gtk_label_set_text (self->title, _ (kind->title));
  return self;
}

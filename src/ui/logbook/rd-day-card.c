#include "rd-day-card.h"

#include "rd-game-look.h"
#include "rd-resources.h"

#include <glib/gi18n.h>

struct _RdDayCard
{
  GtkBox parent_instance;

  GtkLabel *title;
  GtkLabel *outcome;
  GtkLabel *text;
  GtkButton *play;
  GtkButton *watch;

  const RdGameLook *look;
  int day;
};

G_DEFINE_FINAL_TYPE (RdDayCard, rd_day_card, GTK_TYPE_BOX)

static void
set_action (RdDayCard *self, GtkButton *button, const char *action, GVariant *target)
{
  /* Three cards have buttons of the same names. */
  g_autofree char *name =
      g_strdup_printf ("%s: %s", _ (self->look->title), gtk_button_get_label (button));
  g_autofree char *description =
      g_strjoin (gtk_widget_get_visible (GTK_WIDGET (self->outcome)) ? ". " : "",
                 gtk_label_get_text (self->outcome), gtk_label_get_text (self->text), NULL);

  atk_object_set_name (gtk_widget_get_accessible (GTK_WIDGET (button)), name);
  atk_object_set_description (gtk_widget_get_accessible (GTK_WIDGET (button)), description);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), NULL);
  gtk_actionable_set_action_target_value (GTK_ACTIONABLE (button), target);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
}

static void
show_result (RdDayCard *self, const RdEntry *result)
{
  g_autofree char *summary = self->look->summarise (result);
  g_autofree char *text =
      /* Translators: a result, such as "77 points, on level 3". */
      result->practice ? g_strdup_printf (_ ("%s, as practice"), summary) : NULL;

  gtk_label_set_text (self->outcome, rd_game_look_name_outcome (result));
  gtk_label_set_text (self->text, text != NULL ? text : summary);
  set_action (self, self->watch, "app.watch", g_variant_new_int64 (result->id));
}

void
rd_day_card_show (RdDayCard *self, RdLogbook *logbook, const RdGameKind *kind, int day)
{
  const gboolean is_today = day == rd_logbook_get_today (logbook);
  const RdEntry *result = rd_logbook_find_day (logbook, kind, day);
  const gboolean is_open =
      result != NULL ? !rd_entry_is_finished (result)
                     : is_today && rd_logbook_get_claim (logbook, kind, day) == RD_DAY_OPEN;
  g_autofree char *digits = g_strdup_printf ("%d", day);

  self->look = rd_game_look_get (kind);
  self->day = day;
  gtk_label_set_text (self->title, _ (self->look->title));
  /* For the style sheet. */
  gtk_widget_set_name (
      GTK_WIDGET (self->outcome),
      rd_outcome_get_word (result != NULL ? result->result.outcome : RD_OUTCOME_PLAYING));
  gtk_label_set_text (self->outcome, "");
  gtk_widget_set_visible (GTK_WIDGET (self->outcome), result != NULL);
  if (result != NULL)
    show_result (self, result);
  else
    gtk_label_set_text (self->text, _ (self->look->daily_game));
  gtk_widget_set_visible (GTK_WIDGET (self->watch), result != NULL);

  if (is_open)
    gtk_button_set_label (self->play, result != NULL ? _ ("Continue") : _ ("Play"));
  else
    gtk_button_set_label (self->play, _ ("Practise"));
  (is_open ? gtk_style_context_add_class : gtk_style_context_remove_class) (
      gtk_widget_get_style_context (GTK_WIDGET (self->play)), "suggested-action");
  /* If midnight passes under this card, Play gives the new day's game and not a practice. */
  if (is_open && result == NULL)
    set_action (self, self->play, "app.today", g_variant_new_string (kind->name));
  else
    set_action (self, self->play, "app.play-day", g_variant_new ("(ss)", kind->name, digits));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static gboolean
draw_emblem (RdDayCard *self, cairo_t *cr, GtkWidget *area)
{
  rd_emblem_paint (self->look->emblem, cr, area, self->day);
  return GDK_EVENT_PROPAGATE;
}

static void
rd_day_card_class_init (RdDayCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, RD_RESOURCES "/logbook/day-card.ui");
  gtk_widget_class_bind_template_child (widget_class, RdDayCard, title);
  gtk_widget_class_bind_template_child (widget_class, RdDayCard, outcome);
  gtk_widget_class_bind_template_child (widget_class, RdDayCard, text);
  gtk_widget_class_bind_template_child (widget_class, RdDayCard, play);
  gtk_widget_class_bind_template_child (widget_class, RdDayCard, watch);
  gtk_widget_class_bind_template_callback (widget_class, draw_emblem);
}

static void
rd_day_card_init (RdDayCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

#include "rd-review-panel.h"

#include "rd-access.h"
#include "rd-keys.h"
#include "rd-resources.h"
#include "rd-review-marks.h"
#include "rd-window.h"

#include <glib/gi18n.h>

/* The least width of a sentence, which would otherwise make the window tall and thin. */
#define LINE_CHARS 44

struct _RdReviewPanel
{
  GtkBox parent_instance;

  RdWatchBar *bar;
  RdPlayback *playback;
  RdReview *review;
  GArray *times;  /* Of the player's game */
  guint index;    /* Of the turning point that is on show */
  guint position; /* The playback's, as last seen */
  gboolean on_line;

  /* A label for the caption and one for each turning point, so that the height never changes. */
  GtkStack *sentences;
  GtkWidget *row;
  GtkLabel *heading;
  GtkToggleButton *show_me;
  GtkButton *try_it;
  GtkButton *next;
  RdReviewMarks *marks;
};

G_DEFINE_FINAL_TYPE (RdReviewPanel, rd_review_panel, GTK_TYPE_BOX)

static guint
count_points (RdReviewPanel *self)
{
  return self->review != NULL ? self->review->findings.points->len : 0;
}

static const RdTurningPoint *
get_point (RdReviewPanel *self, guint index)
{
  return &g_array_index (self->review->findings.points, RdTurningPoint, index);
}

static void
add_sentence (RdReviewPanel *self, const char *text)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "visible", TRUE, "label", text, "wrap", TRUE, "width-chars",
                    LINE_CHARS, "max-width-chars", LINE_CHARS, "xalign", 0.0, "yalign", 0.0, NULL);

  gtk_stack_add_named (self->sentences, label, text);
}

static void
remove_sentences (RdReviewPanel *self)
{
  gtk_container_foreach (GTK_CONTAINER (self->sentences),
                         (GtkCallback) (GCallback) gtk_widget_destroy, NULL);
}

void
rd_review_panel_set_caption (RdReviewPanel *self, const char *caption)
{
  remove_sentences (self);
  add_sentence (self, caption);
  rd_announce (GTK_WIDGET (self), caption);
}

static void
update (RdReviewPanel *self)
{
  const RdTurningPoint *point = get_point (self, self->index);
  g_autofree char *heading = self->on_line ? g_strdup (_ ("The better line"))
                                           : g_strdup_printf (_ ("Turning point %u of %u"),
                                                              self->index + 1, count_points (self));

  rd_access_set_text (self->heading, heading);
  gtk_stack_set_visible_child_name (self->sentences, point->sentence);
  gtk_toggle_button_set_active (self->show_me, self->on_line);
  rd_review_marks_select (self->marks, point, self->on_line);
  rd_playback_set_better_move (self->playback, point->n_before, point->line[0]);
}

static void
announce_point (RdReviewPanel *self)
{
  const RdTurningPoint *point = get_point (self, self->index);
  /* Translators: “Turning point 1 of 3”, the number of a move, and what is said of it. */
  g_autofree char *text =
      g_strdup_printf (_ ("%s, move %u. %s"), gtk_label_get_text (self->heading),
                       point->n_before + 1, point->sentence);

  rd_announce (GTK_WIDGET (self), text);
}

/* Stops at a turning point, in the player's game or on its better line. */
static void
go_to (RdReviewPanel *self, guint index, gboolean on_line)
{
  const RdTurningPoint *point = get_point (self, index);
  g_autoptr (RdCode) code =
      on_line ? rd_review_get_line (self->review, point) : rd_code_ref (self->review->code);

  self->index = index;
  self->on_line = on_line;
  self->position = point->n_before;
  rd_playback_load (self->playback, code, on_line ? NULL : self->times, point->n_before);
}

static void
open_point (RdReviewPanel *self, guint index)
{
  go_to (self, index, FALSE);
  announce_point (self);
}

/* Whoever comes to a turning point, by any way, is shown it and has time to read it. */
static void
on_playback_changed (RdReviewPanel *self)
{
  const guint before = self->position;

  self->position = rd_playback_get_position (self->playback);
  for (guint i = 0; i < count_points (self) && !self->on_line && self->position != before; i++)
    if (get_point (self, i)->n_before == self->position)
      {
        self->index = i;
        rd_playback_set_playing (self->playback, FALSE);
        announce_point (self);
      }
  if (count_points (self) > 0)
    update (self);
  else
    rd_review_marks_select (self->marks, NULL, FALSE);
}

static void
on_show_me (RdReviewPanel *self)
{
  if (gtk_toggle_button_get_active (self->show_me) == self->on_line)
    return;
  go_to (self, self->index, !self->on_line);
  rd_playback_set_playing (self->playback, self->on_line);
  rd_announce (GTK_WIDGET (self), gtk_label_get_text (self->heading));
}

static gboolean
has_strayed (RdReviewPanel *self)
{
  return self->position != get_point (self, self->index)->n_before;
}

static void
on_try_it (RdReviewPanel *self)
{
  GtkWidget *window = gtk_widget_get_toplevel (GTK_WIDGET (self));

  if (self->on_line || has_strayed (self))
    go_to (self, self->index, FALSE);
  g_action_group_activate_action (G_ACTION_GROUP (window), "play-on", NULL);
}

/* Whoever has stepped away from a turning point is first brought back to it. */
static void
on_next (RdReviewPanel *self)
{
  const guint step = has_strayed (self) && !self->on_line ? 0 : 1;

  open_point (self, (self->index + step) % count_points (self));
}

void
rd_review_panel_set_review (RdReviewPanel *self, RdReview *review)
{
  GArray *times = rd_playback_get_times (self->playback);

  self->review = review;
  self->times = times != NULL ? g_array_ref (times) : NULL;
  self->marks = rd_review_marks_new (self->bar, review);
  gtk_container_add (GTK_CONTAINER (self), GTK_WIDGET (self->marks));
  g_signal_connect_swapped (self->marks, "picked", G_CALLBACK (open_point), self);
  g_signal_connect_object (self->playback, "changed", G_CALLBACK (on_playback_changed), self,
                           G_CONNECT_SWAPPED);
  if (count_points (self) == 0)
    {
      rd_review_panel_set_caption (self, rd_review_get_verdict (review));
      return;
    }
  remove_sentences (self);
  for (guint i = 0; i < count_points (self); i++)
    add_sentence (self, get_point (self, i)->sentence);
  gtk_widget_show (self->row);
  gtk_widget_set_visible (GTK_WIDGET (self->next), count_points (self) > 1);
  open_point (self, 0);
}

gboolean
rd_review_panel_take_key (RdReviewPanel *self, const GdkEventKey *event)
{
  GtkButton *button = rd_key_matches (event, "s")   ? GTK_BUTTON (self->show_me)
                      : rd_key_matches (event, "t") ? self->try_it
                      : rd_key_matches (event, "n") ? self->next
                                                    : NULL;

  if (button == NULL || count_points (self) == 0)
    return FALSE;
  gtk_button_clicked (button);
  return TRUE;
}

static void
rd_review_panel_finalize (GObject *object)
{
  RdReviewPanel *self = RD_REVIEW_PANEL (object);

  g_clear_pointer (&self->review, rd_review_free);
  g_clear_pointer (&self->times, g_array_unref);
  g_object_unref (self->playback);
  G_OBJECT_CLASS (rd_review_panel_parent_class)->finalize (object);
}

static void
rd_review_panel_class_init (RdReviewPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rd_review_panel_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RD_RESOURCES "/common/review-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, RdReviewPanel, sentences);
  gtk_widget_class_bind_template_child (widget_class, RdReviewPanel, row);
  gtk_widget_class_bind_template_child (widget_class, RdReviewPanel, heading);
  gtk_widget_class_bind_template_child (widget_class, RdReviewPanel, show_me);
  gtk_widget_class_bind_template_child (widget_class, RdReviewPanel, try_it);
  gtk_widget_class_bind_template_child (widget_class, RdReviewPanel, next);
  gtk_widget_class_bind_template_callback (widget_class, on_show_me);
  gtk_widget_class_bind_template_callback (widget_class, on_try_it);
  gtk_widget_class_bind_template_callback (widget_class, on_next);
}

static void
rd_review_panel_init (RdReviewPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

RdReviewPanel *
rd_review_panel_new (RdWatchBar *bar, const char *caption)
{
  RdReviewPanel *self = g_object_new (RD_TYPE_REVIEW_PANEL, NULL);

  self->bar = bar;
  self->playback = g_object_ref (rd_watch_bar_get_playback (bar));
  add_sentence (self, caption);
  rd_access_add (GTK_CONTAINER (bar), GTK_WIDGET (self));
  gtk_box_reorder_child (GTK_BOX (bar), GTK_WIDGET (self), 0);
  return self;
}

#include "rd-daleks-status.h"

#include "rd-access.h"
#include "rd-daleks-words.h"
#include "rd-resources.h"
#include "rd-results.h"

#include <glib/gi18n.h>

struct _RdDaleksStatus
{
  GtkBox parent_instance;

  GtkWidget *message_row; /* the buttons come and go with it */
  GtkLabel *message;
  GtkWidget *figures;
  GtkLabel *mode;
  GtkLabel *standing;
  GtkLabel *level;
  GtkLabel *score;
  GtkLabel *best;
  GtkLabel *daleks;
  GtkLabel *screwdriver;
  GtkLabel *par;
  GtkLabel *odds;
  GtkWidget *moves;
  GtkWidget *after_death;
  GtkWidget *offer;
};

G_DEFINE_FINAL_TYPE (RdDaleksStatus, rd_daleks_status, GTK_TYPE_BOX)

/* Setting a label lays the window out again, even if the text is the same. */
G_GNUC_PRINTF (2, 3)
static void
show (GtkLabel *label, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *text = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  rd_access_set_text (label, text);
}

/* Once the board has shown the death, the par takes the place of the figures that no longer matter.
 */
static void
place_par (RdDaleksStatus *self)
{
  const gboolean shown =
      gtk_widget_get_visible (self->after_death) && gtk_widget_get_visible (self->message_row);

  gtk_widget_set_visible (GTK_WIDGET (self->par), shown);
  gtk_widget_set_visible (GTK_WIDGET (self->daleks), !shown);
  gtk_widget_set_visible (GTK_WIDGET (self->screwdriver), !shown);
}

void
rd_daleks_status_show_state (RdDaleksStatus *self, const RdDaleksState *state, RdScoreTable *scores)
{
  g_autofree char *odds = rd_daleks_describe_odds (&state->board);
  const gint64 best = rd_score_table_get_count (scores) > 0
                          ? rd_score_table_get (scores, 0)->values[RD_DALEKS_COLUMN_SCORE]
                          : 0;

  show (self->level, _ ("Level: %d"), state->level);
  show (self->score, _ ("Score: %d"), state->score);
  /* Translators: the best of the high scores. */
  show (self->best, _ ("To beat: %d"), (int) best);
  show (self->daleks, _ ("Daleks: %d"), state->board.n_daleks);
  show (self->screwdriver, "%s",
        state->board.screwdriver ? _ ("Screwdriver: ready") : _ ("Screwdriver: used"));
  show (self->odds, "%s", odds);
  gtk_widget_set_visible (self->moves, !state->dead);
  gtk_widget_set_visible (self->after_death, state->dead);
  gtk_widget_set_visible (self->offer, state->level == 0 && !state->dead);
  place_par (self);
}

void
rd_daleks_status_show_mode (RdDaleksStatus *self, RdGameWindow *window)
{
  RdDaleksGame *game = RD_DALEKS_GAME (rd_game_window_get_shown_game (window));
  const char *standing = rd_game_window_describe_standing (window);
  g_autofree char *par = rd_describe_par (rd_game_window_get_attempt (window));

  show (self->mode, _ ("Probabilistic: %d°"), rd_daleks_game_get_state (game)->randomness);
  gtk_widget_set_visible (GTK_WIDGET (self->mode), rd_daleks_game_is_probabilistic (game));
  show (self->standing, "%s", standing != NULL ? standing : "");
  gtk_widget_set_visible (GTK_WIDGET (self->standing), standing != NULL);
  gtk_widget_set_visible (self->message_row, !rd_game_window_is_watching (window));
  show (self->par, "%s", par != NULL ? par : "");
  place_par (self);
}

/* Gives the message the room of both lines or of its own, so that the board stays where it is. */
static void
set_two_lines (RdDaleksStatus *self, gboolean two)
{
  if (two != gtk_widget_get_visible (self->figures))
    return;
  gtk_widget_set_size_request (self->message_row, -1,
                               two ? gtk_widget_get_allocated_height (self->message_row) +
                                         gtk_widget_get_allocated_height (self->figures)
                                   : -1);
  gtk_widget_set_visible (self->figures, !two);
  g_object_set (self->message, "wrap", two, "lines", two ? 2 : -1, NULL);
}

void
rd_daleks_status_show_message (RdDaleksStatus *self, const char *text)
{
  set_two_lines (self, FALSE);
  show (self->message, "%s", text);
}

void
rd_daleks_status_show_advice (RdDaleksStatus *self, const char *text)
{
  g_autoptr (PangoLayout) layout =
      gtk_widget_create_pango_layout (GTK_WIDGET (self->message), text);
  int width;
  int height;

  /* A line's height is more than enough for the field's padding. */
  pango_layout_get_pixel_size (layout, &width, &height);
  set_two_lines (self,
                 width + height > gtk_widget_get_allocated_width (GTK_WIDGET (self->message)));
  show (self->message, "%s", text);
}

static void
rd_daleks_status_class_init (RdDaleksStatusClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_css_name (widget_class, "daleksstatus");
  gtk_widget_class_set_accessible_role (widget_class, ATK_ROLE_STATUSBAR);
  gtk_widget_class_set_template_from_resource (widget_class, RD_RESOURCES "/daleks/status.ui");
  gtk_widget_class_bind_template_child (widget_class, RdDaleksStatus, message);
  gtk_widget_class_bind_template_child (widget_class, RdDaleksStatus, mode);
  gtk_widget_class_bind_template_child (widget_class, RdDaleksStatus, standing);
  gtk_widget_class_bind_template_child (widget_class, RdDaleksStatus, level);
  gtk_widget_class_bind_template_child (widget_class, RdDaleksStatus, score);
  gtk_widget_class_bind_template_child (widget_class, RdDaleksStatus, daleks);
  gtk_widget_class_bind_template_child (widget_class, RdDaleksStatus, screwdriver);
  gtk_widget_class_bind_template_child (widget_class, RdDaleksStatus, odds);
  gtk_widget_class_bind_template_child (widget_class, RdDaleksStatus, par);
  gtk_widget_class_bind_template_child (widget_class, RdDaleksStatus, best);
  gtk_widget_class_bind_template_child (widget_class, RdDaleksStatus, moves);
  gtk_widget_class_bind_template_child (widget_class, RdDaleksStatus, after_death);
  gtk_widget_class_bind_template_child (widget_class, RdDaleksStatus, offer);
  gtk_widget_class_bind_template_child (widget_class, RdDaleksStatus, message_row);
  gtk_widget_class_bind_template_child (widget_class, RdDaleksStatus, figures);
}

static void
rd_daleks_status_init (RdDaleksStatus *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

#include "rd-totals-bar.h"

#include "rd-game-look.h"
#include "rd-speed.h"

#include <glib/gi18n.h>

static void
add_label (GtkWidget *tile, const char *text, const char *style_class)
{
  GtkWidget *label = gtk_label_new (text);

  gtk_style_context_add_class (gtk_widget_get_style_context (label), style_class);
  gtk_container_add (GTK_CONTAINER (tile), label);
}

/* Frees @figure and @note, which may be NULL. */
static void
add_tile (GtkBox *bar, const char *title, char *figure, char *note)
{
  GtkWidget *tile = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  const char *texts[] = { title, figure != NULL ? figure : "–", note != NULL ? note : "" };
  g_autofree char *name = g_strdup_printf ("%s: %s %s", texts[0], texts[1], texts[2]);

  gtk_style_context_add_class (gtk_widget_get_style_context (tile), "card");
  add_label (tile, texts[0], "caption");
  add_label (tile, texts[1], "figure");
  add_label (tile, texts[2], "caption");
  atk_object_set_name (gtk_widget_get_accessible (tile), name);
  gtk_widget_show_all (tile);
  gtk_box_pack_start (bar, tile, TRUE, TRUE, 0);
  g_free (figure);
  g_free (note);
}

static void
add_averages (GtkBox *bar, const GArray *entries, int size)
{
  const RdSpeed speed = rd_speed_reckon (entries, size);

  for (int i = 0; i < RD_SPEED_N_AVERAGES; i++)
    {
      const RdAverage *average = &speed.averages[i];
      g_autofree char *title = g_strdup_printf (_ ("Average of %d"), average->of);
      g_autofree char *best = rd_speed_format_time (average->best);
      const int wanted = average->of - (int) speed.count;

      add_tile (
          bar, title, rd_speed_format_time (average->current),
          average->best != RD_SPEED_NONE
              /* Translators: %s is a time. */
              ? g_strdup_printf (_ ("best %s"), best)
              : g_strdup_printf (ngettext ("%d solve to go", "%d solves to go", wanted), wanted));
    }
}

void
rd_totals_bar_fill (
    GtkBox *bar, RdLogbook *logbook, const RdGameKind *kind, const RdTotals *totals, int size)
{
  g_autoptr (GList) tiles = gtk_container_get_children (GTK_CONTAINER (bar));
  const RdEntry *best = totals->best;
  const int streak = rd_totals_get_streak (logbook, kind);

  for (GList *tile = tiles; tile != NULL; tile = tile->next)
    gtk_widget_destroy (tile->data);

  add_tile (bar, _ ("Played"), g_strdup_printf ("%'u", totals->played),
            g_strdup (ngettext ("game", "games", totals->played)));
  if (kind->can_be_won)
    add_tile (bar, _ (rd_game_look_get (kind)->won), g_strdup_printf ("%'u", totals->won),
              /* Translators: a percentage. */
              totals->played > 0 ? g_strdup_printf (_ ("%u%%"), 100 * totals->won / totals->played)
                                 : NULL);
  else
    add_tile (bar, _ ("Highest level"),
              totals->highest_level >= 0 ? g_strdup_printf ("%d", totals->highest_level) : NULL,
              g_strdup (_ ("in a ranked game")));
  add_tile (bar, _ ("Best"),
            best != NULL ? rd_game_look_format_figure (kind, rd_entry_get_figure (best)) : NULL,
            best != NULL ? rd_format_entry_day (best->id) : NULL);
  if (size != 0)
    add_averages (bar, rd_logbook_get_entries (logbook, kind), size);
  add_tile (bar, _ ("Streak"), g_strdup_printf ("%d", streak),
            g_strdup (ngettext ("day in a row", "days in a row", streak)));
}

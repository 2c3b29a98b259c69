#include "rd-summary.h"

#include "rd-access.h"
#include "rd-chart.h"
#include "rd-resources.h"
#include "rd-style.h"
#include "rd-totals.h"
#include "rd-wrap-row.h"

#include <glib/gi18n.h>

#define TILE_LINES 3

struct _RdSummary
{
  GtkBox parent_instance;

  GtkBox *totals;
  GtkContainer *plots;
  GtkLabel *scope;
  GtkLabel *legend;
  RdChart *chart;

  const RdGameKind *kind;
  const RdPlot *plot;
  GPtrArray *labels; /* Those of the tiles, TILE_LINES for each */
};

G_DEFINE_FINAL_TYPE (RdSummary, rd_summary, GTK_TYPE_BOX)

static guint picked_signal;
static guint plot_chosen_signal;

static void
add_tile (RdSummary *self)
{
  GtkWidget *tile = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  for (int line = 0; line < TILE_LINES; line++)
    {
      GtkWidget *label =
          g_object_new (GTK_TYPE_LABEL, "wrap", line != 1, "justify", GTK_JUSTIFY_CENTER, NULL);

      rd_style_set_class (label, line == 1 ? "figure" : "caption", TRUE);
      gtk_container_add (GTK_CONTAINER (tile), label);
      g_ptr_array_add (self->labels, label);
    }
  rd_style_set_class (tile, "card", TRUE);
  gtk_widget_show_all (tile);
  gtk_box_pack_start (self->totals, tile, TRUE, TRUE, 0);
}

/* A screen reader gets them all as the name of their row, which takes the focus. */
static void
show_totals (RdSummary *self, const GArray *totals)
{
  g_autoptr (GString) name = g_string_new (NULL);

  while (self->labels->len < TILE_LINES * totals->len)
    add_tile (self);
  for (gsize i = 0; i < self->labels->len / TILE_LINES; i++)
    {
      const RdTotal *total = i < totals->len ? &g_array_index (totals, RdTotal, i) : NULL;
      GtkLabel **labels = (GtkLabel **) &self->labels->pdata[TILE_LINES * i];

      gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (labels[0])), total != NULL);
      if (total == NULL)
        continue;

      const char *texts[TILE_LINES] = { _ (total->title),
                                        total->figure != NULL ? total->figure : "–",
                                        total->note != NULL ? total->note : "" };

      for (int line = 0; line < TILE_LINES; line++)
        if (!g_str_equal (gtk_label_get_text (labels[line]), texts[line]))
          gtk_label_set_text (labels[line], texts[line]);
      g_string_append_printf (name, "%s%s: %s %s.", i > 0 ? " " : "", texts[0], texts[1], texts[2]);
    }
  rd_access_set_name (self->totals, name->str);
}

static void
add_key (GString *legend, const char *sign, guint32 colour, const char *word)
{
  g_autofree char *markup =
      g_markup_printf_escaped ("<span color='#%06x'>%s</span>\u00A0%s", colour, sign, word);

  g_string_append_printf (legend, legend->len > 0 ? "   %s" : "%s", markup);
}

static void
show_legend (RdSummary *self)
{
  const RdPresenter *presenter = self->kind->presenter;
  g_autoptr (GString) legend = g_string_new (NULL);

  add_key (legend, "●", presenter->colour, _ ("Ranked"));
  if (presenter->won != NULL && presenter->lost != NULL)
    add_key (legend, "×", presenter->colour, _ (presenter->lost));
  add_key (legend, "○", presenter->colour, _ ("Practice"));
  add_key (legend, "━", presenter->colour, _ ("Trend"));
  if (self->plot->par != NULL)
    add_key (legend, "╍╍", 0x808080, _ ("Par"));
  add_key (legend, "★", 0xE5A50A, _ ("Best"));
  gtk_label_set_markup (self->legend, legend->str);
}

void
rd_summary_show (RdSummary *self, const GPtrArray *chosen, const GArray *all, const char *scope)
{
  g_autoptr (GArray) totals = rd_totals_list (self->kind, chosen, all);
  /* Translators: %s is a size such as 4×4. */
  g_autofree char *text = scope != NULL ? g_strdup_printf (_ ("Figures for %s"), scope) : NULL;

  show_totals (self, totals);
  gtk_label_set_text (self->scope, text);
  rd_chart_set_entries (self->chart, self->plot, self->kind->presenter->colour, chosen);
}

void
rd_summary_set_selected (RdSummary *self, gint64 id)
{
  rd_chart_set_selected (self->chart, id);
}

static void
on_picked (RdSummary *self, gint64 id)
{
  g_signal_emit (self, picked_signal, 0, id);
}

static void
on_plot_toggled (RdSummary *self, GtkToggleButton *button)
{
  g_autoptr (GList) buttons = gtk_container_get_children (self->plots);

  if (!gtk_toggle_button_get_active (button))
    return;
  self->plot = &self->kind->presenter->plots[g_list_index (buttons, button)];
  show_legend (self);
  g_signal_emit (self, plot_chosen_signal, 0);
}

void
rd_summary_set_up (RdSummary *self, const RdGameKind *kind)
{
  const RdPlot *plots = kind->presenter->plots;
  GtkWidget *button = NULL;

  self->kind = kind;
  self->plot = plots;
  if (plots[1].title == NULL)
    gtk_container_add (self->plots, gtk_label_new (_ (plots->title)));
  for (int i = 0; i < RD_MAX_CHARTS && plots[1].title != NULL && plots[i].title != NULL; i++)
    {
      button = gtk_radio_button_new_with_label_from_widget (GTK_RADIO_BUTTON (button),
                                                            _ (plots[i].title));
      gtk_toggle_button_set_mode (GTK_TOGGLE_BUTTON (button), FALSE);
      g_signal_connect_swapped (button, "toggled", G_CALLBACK (on_plot_toggled), self);
      gtk_container_add (self->plots, button);
    }
  gtk_widget_show_all (GTK_WIDGET (self->plots));
  show_legend (self);
}

static void
rd_summary_finalize (GObject *object)
{
  g_ptr_array_unref (RD_SUMMARY (object)->labels);
  G_OBJECT_CLASS (rd_summary_parent_class)->finalize (object);
}

static void
rd_summary_class_init (RdSummaryClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rd_summary_finalize;
  picked_signal = g_signal_new ("picked", RD_TYPE_SUMMARY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_INT64);
  plot_chosen_signal = g_signal_new ("plot-chosen", RD_TYPE_SUMMARY, G_SIGNAL_RUN_LAST, 0, NULL,
                                     NULL, NULL, G_TYPE_NONE, 0);

  g_type_ensure (RD_TYPE_CHART);
  g_type_ensure (RD_TYPE_WRAP_ROW);
  gtk_widget_class_set_template_from_resource (widget_class, RD_RESOURCES "/logbook/summary.ui");
  gtk_widget_class_bind_template_child (widget_class, RdSummary, totals);
  gtk_widget_class_bind_template_child (widget_class, RdSummary, plots);
  gtk_widget_class_bind_template_child (widget_class, RdSummary, scope);
  gtk_widget_class_bind_template_child (widget_class, RdSummary, legend);
  gtk_widget_class_bind_template_child (widget_class, RdSummary, chart);
  gtk_widget_class_bind_template_callback (widget_class, on_picked);
}

static void
rd_summary_init (RdSummary *self)
{
  self->labels = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}

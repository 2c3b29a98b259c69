#include "rd-zot-page.h"

#include "rd-zot-best-games.h"
#include "rd-zot-hint.h"
#include "rd-zot-inventory-bar.h"
#include "rd-zot-map-view.h"
#include "rd-zot-words.h"

#include <glib/gi18n.h>

#define SPACING 6
/* Fixed, so that the map keeps its size when the story gives way to the inventory and the log. */
#define FOOT_HEIGHT 158

struct _RdZotPage
{
  GtkBox parent_instance;

  RdZotControls *controls;
  RdScoreTable *best_games;

  GtkLabel *headline;
  GtkLabel *detail;
  GtkWidget *map;
  GtkBox *foot;
  GtkWidget *story;  /* Shown before a maze is dealt, and built on first need */
  GtkWidget *record; /* Shown after, likewise */
  GtkLabel *log;
};

G_DEFINE_FINAL_TYPE (RdZotPage, rd_zot_page, GTK_TYPE_BOX)

static GtkLabel *
new_label (const char *style_class)
{
  GtkLabel *label = g_object_new (GTK_TYPE_LABEL, "visible", TRUE, "wrap", TRUE, "xalign", 0.0F,
                                  "yalign", 0.0F, "max-width-chars", 30, NULL);

  gtk_style_context_add_class (gtk_widget_get_style_context (GTK_WIDGET (label)), style_class);
  return label;
}

static GtkWidget *
create_story (void)
{
  GtkLabel *story = new_label ("story");

  gtk_label_set_text (
      story, _ ("You are a hobbit thief in the maze of a Wizard who will soon be home. Find his "
                "staff, use it to teleport onto the Orb of Zot, and get out. Warps will fling you "
                "about, and demons must be bribed or fought.\n\n"
                "The calculator tells you what happens, and the map draws itself as you go. "
                "F1 has the rules."));
  return GTK_WIDGET (story);
}

static GtkWidget *
create_record (RdZotPage *self)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, SPACING);
  GtkWidget *scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                                      GTK_POLICY_NEVER, "shadow-type", GTK_SHADOW_IN, NULL);

  self->log = new_label ("log");
  atk_object_set_name (gtk_widget_get_accessible (scroller), _ ("Messages, the latest first"));
  gtk_container_add (GTK_CONTAINER (scroller), GTK_WIDGET (self->log));
  gtk_box_pack_start (GTK_BOX (box), rd_zot_inventory_bar_new (self->controls), FALSE, FALSE, 0);
  gtk_box_pack_start (GTK_BOX (box), scroller, TRUE, TRUE, 0);
  gtk_widget_show_all (box);
  return box;
}

static void
update_foot (RdZotPage *self)
{
  gsize n_events = 0;
  const RdZotEvent *events =
      rd_zot_game_get_events (rd_zot_controls_get_game (self->controls), &n_events);
  GtkWidget **shown = n_events > 0 ? &self->record : &self->story;
  GtkWidget *hidden = n_events > 0 ? self->story : self->record;

  if (*shown == NULL)
    {
      *shown = n_events > 0 ? create_record (self) : create_story ();
      gtk_box_pack_start (self->foot, *shown, TRUE, TRUE, 0);
    }
  gtk_widget_show (*shown);
  if (hidden != NULL)
    gtk_widget_hide (hidden);
  if (n_events > 0)
    {
      g_autofree char *history = rd_zot_describe_history (events, n_events);

      gtk_label_set_markup (self->log, history);
    }
}

static void
update (RdZotPage *self)
{
  const int rank =
      rd_zot_best_games_find (self->best_games, rd_zot_controls_get_game (self->controls));
  g_auto (RdZotHint) hint = rd_zot_get_hint (self->controls, rank);

  gtk_label_set_text (self->headline, hint.headline);
  gtk_label_set_text (self->detail, hint.detail);
  update_foot (self);
}

static void
rd_zot_page_dispose (GObject *object)
{
  RdZotPage *self = RD_ZOT_PAGE (object);

  if (self->controls != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->controls, self);
      g_signal_handlers_disconnect_by_data (self->best_games, self);
    }
  g_clear_object (&self->controls);
  g_clear_object (&self->best_games);
  G_OBJECT_CLASS (rd_zot_page_parent_class)->dispose (object);
}

static void
rd_zot_page_class_init (RdZotPageClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = rd_zot_page_dispose;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "zot-page");
}

static void
rd_zot_page_init (RdZotPage *self)
{
  GtkWidget *hint =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "visible", TRUE, NULL);

  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", SPACING, NULL);
  self->headline = new_label ("headline");
  self->detail = new_label ("detail");
  self->foot = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "visible", TRUE,
                             "height-request", FOOT_HEIGHT, NULL);
  gtk_container_add (GTK_CONTAINER (hint), GTK_WIDGET (self->headline));
  gtk_container_add (GTK_CONTAINER (hint), GTK_WIDGET (self->detail));
  gtk_box_pack_start (GTK_BOX (self), hint, FALSE, FALSE, 0);
  gtk_box_pack_end (GTK_BOX (self), GTK_WIDGET (self->foot), FALSE, FALSE, 0);
}

GtkWidget *
rd_zot_page_new (RdZotControls *controls, RdScoreTable *best_games)
{
  RdZotPage *self = g_object_new (RD_TYPE_ZOT_PAGE, NULL);

  self->controls = g_object_ref (controls);
  self->best_games = g_object_ref (best_games);
  self->map = rd_zot_map_view_new (controls);
  gtk_box_pack_start (GTK_BOX (self), self->map, TRUE, TRUE, 0);
  g_signal_connect_swapped (controls, "changed", G_CALLBACK (update), self);
  g_signal_connect_swapped (best_games, "changed", G_CALLBACK (update), self);
  update (self);
  return GTK_WIDGET (self);
}

RdGrid *
rd_zot_page_get_map (RdZotPage *self)
{
  return RD_GRID (self->map);
}

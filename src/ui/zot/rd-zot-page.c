#include "rd-zot-page.h"

#include "rd-zot-best-games.h"
#include "rd-zot-card.h"
#include "rd-zot-inventory-bar.h"
#include "rd-zot-log.h"
#include "rd-zot-map-view.h"

#define MARGIN 8
#define SPACING 6
#define LEAST_WIDTH 300
#define LEAST_HEIGHT 480

/* The map's size rests on these and not on what the others hold, so that it never jumps. In a tall
 * page the foot gets a share of any further height. */
#define CARD_HEIGHT 116
#define FOOT_HEIGHT 116
#define AMPLE_MAP 400
#define COLUMN_WIDTH 380

struct _RdZotPage
{
  GtkFixed parent_instance;

  RdZotControls *controls;
  RdScoreTable *best_games;

  GtkWidget *card;
  GtkWidget *map;
  GtkWidget *foot;
  GtkWidget *inventory; /* Built when a maze is first dealt */
};

G_DEFINE_FINAL_TYPE (RdZotPage, rd_zot_page, GTK_TYPE_FIXED)

static void
update_inventory (RdZotPage *self, RdZotGame *game, gboolean watched)
{
  const gboolean dealt = rd_zot_game_get_inventory (game) != NULL;

  if (dealt && self->inventory == NULL)
    {
      self->inventory = rd_zot_inventory_bar_new ();
      gtk_container_add (GTK_CONTAINER (self->foot), self->inventory);
    }
  if (self->inventory != NULL)
    gtk_widget_set_visible (self->inventory, dealt);
  if (dealt)
    rd_zot_inventory_bar_show_game (RD_ZOT_INVENTORY_BAR (self->inventory), game, watched);
}

static void
update (RdZotPage *self)
{
  RdZotGame *game = rd_zot_controls_get_game (self->controls);
  g_auto (RdZotHint) hint =
      rd_zot_get_hint (self->controls, rd_zot_best_games_find (self->best_games, game));

  rd_zot_card_show_hint (RD_ZOT_CARD (self->card), &hint);
  rd_zot_map_view_point_out (RD_ZOT_MAP_VIEW (self->map), hint.step, hint.goal);
  update_inventory (self, game, hint.is_watched);
}

/* Gives @child the top of @area, @height high or as much more as it needs, and leaves the rest. */
static void
place (GtkWidget *child, GdkRectangle *area, int height)
{
  GtkAllocation allocation = *area;
  int least;

  gtk_widget_get_preferred_width (child, &least, NULL);
  allocation.width = MAX (area->width, least);
  gtk_widget_get_preferred_height_for_width (child, allocation.width, &least, NULL);
  allocation.height = MAX (height, least);
  gtk_widget_size_allocate (child, &allocation);
  area->y += allocation.height + SPACING;
  area->height -= allocation.height + SPACING;
}

/* The map lies between the card and the foot, or in a wide page beside both. */
static void
rd_zot_page_size_allocate (GtkWidget *widget, GtkAllocation *allocation)
{
  RdZotPage *self = RD_ZOT_PAGE (widget);
  GdkRectangle area = { allocation->x + MARGIN, allocation->y + MARGIN,
                        allocation->width - 2 * MARGIN, allocation->height - 2 * MARGIN };
  const int room = area.height - CARD_HEIGHT - FOOT_HEIGHT - 2 * SPACING;
  const int between = MIN (area.width, room - MAX (room - AMPLE_MAP, 0) / 3);
  const int beside = MIN (area.height, area.width - COLUMN_WIDTH - MARGIN);

  gtk_widget_set_allocation (widget, allocation);
  gtk_widget_set_clip (widget, allocation);
  if (beside > between)
    {
      place (self->map, &(GdkRectangle){ area.x, area.y, beside }, area.height);
      area.x += beside + MARGIN;
      area.width -= beside + MARGIN;
    }
  place (self->card, &area, CARD_HEIGHT);
  if (beside <= between)
    place (self->map, &area, MIN (between, area.height - FOOT_HEIGHT * 3 / 4));
  place (self->foot, &area, area.height);
}

static void
rd_zot_page_get_preferred_width (GtkWidget *widget, int *minimum, int *natural)
{
  *minimum = *natural = LEAST_WIDTH;
}

static void
rd_zot_page_get_preferred_height (GtkWidget *widget, int *minimum, int *natural)
{
  *minimum = *natural = LEAST_HEIGHT;
}

static void
rd_zot_page_dispose (GObject *object)
{
  RdZotPage *self = RD_ZOT_PAGE (object);

  if (self->controls != NULL)
    g_signal_handlers_disconnect_by_data (self->controls, self);
  g_clear_object (&self->controls);
  g_clear_object (&self->best_games);
  G_OBJECT_CLASS (rd_zot_page_parent_class)->dispose (object);
}

static void
rd_zot_page_class_init (RdZotPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rd_zot_page_dispose;
  widget_class->size_allocate = rd_zot_page_size_allocate;
  widget_class->get_preferred_width = rd_zot_page_get_preferred_width;
  widget_class->get_preferred_height = rd_zot_page_get_preferred_height;
  gtk_widget_class_set_css_name (widget_class, "zot-page");
}

static void
rd_zot_page_init (RdZotPage *self)
{
  self->card = rd_zot_card_new ();
  self->foot = gtk_box_new (GTK_ORIENTATION_VERTICAL, SPACING);
  gtk_widget_show (self->foot);
}

GtkWidget *
rd_zot_page_new (RdZotControls *controls, RdScoreTable *best_games)
{
  RdZotPage *self = g_object_new (RD_TYPE_ZOT_PAGE, NULL);

  self->controls = g_object_ref (controls);
  self->best_games = g_object_ref (best_games);
  self->map = rd_zot_map_view_new (controls);
  gtk_box_pack_end (GTK_BOX (self->foot), rd_zot_log_new (rd_zot_controls_get_game (controls)),
                    TRUE, TRUE, 0);
  gtk_container_add (GTK_CONTAINER (self), self->card);
  gtk_container_add (GTK_CONTAINER (self), self->map);
  gtk_container_add (GTK_CONTAINER (self), self->foot);
  g_signal_connect_swapped (controls, "changed", G_CALLBACK (update), self);
  update (self);
  return GTK_WIDGET (self);
}

RdGrid *
rd_zot_page_get_map (RdZotPage *self)
{
  return RD_GRID (self->map);
}

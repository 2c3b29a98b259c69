#include "rd-zot-page.h"

#include "rd-access.h"
#include "rd-zot-card.h"
#include "rd-zot-inventory-bar.h"
#include "rd-zot-log.h"
#include "rd-zot-map-view.h"

#define MARGIN 8
#define SPACING 6
#define LEAST_WIDTH 300
#define LEAST_HEIGHT 370

/* The foot is the inventory and the log. The map's size rests on these and not on what the others
 * hold, so that it never jumps. Of any height beyond an ample map's, the foot gets a third. */
#define CARD_HEIGHT 116
#define FOOT_HEIGHT 116
#define AMPLE_MAP 400
#define NARROW_COLUMN 300
#define WIDE_COLUMN 380

struct _RdZotPage
{
  GtkFixed parent_instance;

  RdZotControls *controls;
  RdGameWindow *window;
  int better_square; /* That a review's better deed acts on, or RD_ZOT_NOWHERE */

  GtkWidget *card;
  GtkWidget *map;
  GtkWidget *foot;
  GtkWidget *log;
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
    rd_zot_inventory_bar_show_game (RD_ZOT_INVENTORY_BAR (self->inventory), game, watched,
                                    rd_game_window_describe_standing (self->window));
}

static void
update (RdZotPage *self)
{
  RdZotGame *game = rd_zot_controls_get_game (self->controls);
  g_auto (RdZotHint) hint =
      rd_zot_get_hint (self->controls, rd_game_window_get_attempt (self->window));

  rd_zot_card_show_hint (RD_ZOT_CARD (self->card), &hint);
  rd_zot_map_view_point_out (RD_ZOT_MAP_VIEW (self->map),
                             hint.is_watched ? self->better_square : hint.step, hint.goal);
  update_inventory (self, game, hint.is_watched);
}

static void
on_better_move (RdZotPage *self, const char *move)
{
  const int player = rd_zot_game_get_map (rd_zot_controls_get_game (self->controls))->player;
  const int before = self->better_square;
  RdZotEvent deed;

  self->better_square = move != NULL && rd_zot_event_parse_deed (move, &deed)
                            ? rd_zot_get_square_of_deed (&deed, player)
                            : RD_ZOT_NOWHERE;
  if (self->better_square != before)
    update (self);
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

/* The map lies between the card and the foot, or beside both if it can be larger there. */
static void
rd_zot_page_size_allocate (GtkWidget *widget, GtkAllocation *allocation)
{
  RdZotPage *self = RD_ZOT_PAGE (widget);
  GdkRectangle area = { allocation->x + MARGIN, allocation->y + MARGIN,
                        allocation->width - 2 * MARGIN, allocation->height - 2 * MARGIN };
  const int room = area.height - CARD_HEIGHT - FOOT_HEIGHT - 2 * SPACING;
  const int between = MIN (area.width, room - MAX (room - AMPLE_MAP, 0) / 3);
  const int column = CLAMP (2 * area.width / 5, NARROW_COLUMN, WIDE_COLUMN);
  const int beside = MIN (area.height, area.width - column - MARGIN);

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
rd_zot_page_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  RdZotPage *self = RD_ZOT_PAGE (object);

  if (self->controls != NULL)
    g_signal_handlers_disconnect_by_data (self->controls, self);
  g_set_object (&self->controls, g_value_get_object (value));
  g_clear_pointer (&self->map, rd_access_destroy);
  g_clear_pointer (&self->log, rd_access_destroy);
  self->map = rd_zot_map_view_new (self->controls);
  self->log = rd_zot_log_new (rd_zot_controls_get_game (self->controls));
  rd_access_add (GTK_CONTAINER (self), self->map);
  gtk_box_pack_end (GTK_BOX (self->foot), self->log, TRUE, TRUE, 0);
  g_signal_connect_swapped (self->controls, "changed", G_CALLBACK (update), self);
  update (self);
}

static void
rd_zot_page_dispose (GObject *object)
{
  RdZotPage *self = RD_ZOT_PAGE (object);

  if (self->controls != NULL)
    g_signal_handlers_disconnect_by_data (self->controls, self);
  g_clear_object (&self->controls);
  g_signal_handlers_disconnect_by_data (self->window, self);
  G_OBJECT_CLASS (rd_zot_page_parent_class)->dispose (object);
}

static void
rd_zot_page_class_init (RdZotPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rd_zot_page_dispose;
  G_OBJECT_CLASS (klass)->set_property = rd_zot_page_set_property;
  widget_class->size_allocate = rd_zot_page_size_allocate;
  widget_class->get_preferred_width = rd_zot_page_get_preferred_width;
  widget_class->get_preferred_height = rd_zot_page_get_preferred_height;
  gtk_widget_class_set_css_name (widget_class, "zot-page");
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), 1,
      g_param_spec_object ("controls", NULL, NULL, RD_TYPE_ZOT_CONTROLS, G_PARAM_WRITABLE));
}

static void
rd_zot_page_init (RdZotPage *self)
{
  self->better_square = RD_ZOT_NOWHERE;
  self->card = rd_zot_card_new ();
  self->foot = gtk_box_new (GTK_ORIENTATION_VERTICAL, SPACING);
  gtk_widget_show (self->foot);
}

GtkWidget *
rd_zot_page_new (RdGameWindow *window, RdZotControls *controls)
{
  RdZotPage *self = g_object_new (RD_TYPE_ZOT_PAGE, NULL);

  self->window = window;
  gtk_container_add (GTK_CONTAINER (self), self->card);
  g_object_set (self, "controls", controls, NULL);
  gtk_container_add (GTK_CONTAINER (self), self->foot);
  g_signal_connect_swapped (window, "notify::standing", G_CALLBACK (update), self);
  g_signal_connect_swapped (window, "better-move", G_CALLBACK (on_better_move), self);
  return GTK_WIDGET (self);
}

RdGrid *
rd_zot_page_get_map (RdZotPage *self)
{
  return RD_GRID (self->map);
}

#include "rd-zot-inventory-bar.h"

#include "rd-draw.h"
#include "rd-zot-pictures.h"

#include <glib/gi18n.h>

#define PICTURE_SIZE 24
#define GAUGE_WIDTH 7
#define ABSENT_ALPHA 0.22

/* A picture and a few words, which may be a button. */
typedef struct
{
  GtkWidget *widget;
  GtkLabel *label;
  RdZotControls *controls;
  RdZotThing thing;
  int amulet;
  int amount;
} Slot;

enum
{
  SLOT_GEMS,
  SLOT_FLARES,
  SLOT_DEMONS,
  SLOT_STAFF,
  SLOT_ORB,
  SLOT_AMULETS,
  N_SLOTS = SLOT_AMULETS + RD_ZOT_AMULETS,
};

struct _RdZotInventoryBar
{
  GtkBox parent_instance;

  RdZotControls *controls;
  Slot slots[N_SLOTS];
  GtkLabel *status;
};

G_DEFINE_FINAL_TYPE (RdZotInventoryBar, rd_zot_inventory_bar, GTK_TYPE_BOX)

static void
draw_gauge (cairo_t *cr, GtkWidget *area, int energy)
{
  GdkRGBA colour;

  gtk_style_context_get_color (gtk_widget_get_style_context (area), GTK_STATE_FLAG_NORMAL, &colour);
  for (int charge = 0; charge < RD_ZOT_AMULET_ENERGY; charge++)
    {
      if (charge < energy)
        rd_draw_set_colour (cr, 0x2ea043);
      else
        cairo_set_source_rgba (cr, colour.red, colour.green, colour.blue, 0.15);
      cairo_rectangle (cr, PICTURE_SIZE - 1, PICTURE_SIZE - 5 - 4 * charge, GAUGE_WIDTH - 1, 3);
      cairo_fill (cr);
    }
}

static gboolean
draw_slot (GtkWidget *area, cairo_t *cr, const Slot *slot)
{
  if (slot->amulet > 0)
    draw_gauge (cr, area, slot->amount);
  cairo_scale (cr, PICTURE_SIZE, PICTURE_SIZE);
  cairo_translate (cr, 0.5, 0.5);
  cairo_push_group (cr);
  rd_zot_draw_thing (cr, slot->thing);
  cairo_pop_group_to_source (cr);
  cairo_paint_with_alpha (cr, slot->amount > 0 ? 1 : ABSENT_ALPHA);
  return GDK_EVENT_PROPAGATE;
}

static void
use_slot (const Slot *slot)
{
  if (slot->thing == RD_ZOT_AMULET)
    rd_zot_controls_do (slot->controls, RD_ZOT_COMMAND_FIGHT, slot->amulet);
  else
    rd_zot_controls_command (slot->controls, slot->thing == RD_ZOT_STAFF ? RD_ZOT_COMMAND_TELEPORT
                                                                         : RD_ZOT_COMMAND_QUIT);
}

static void
add_slot (RdZotInventoryBar *self, GtkWidget *row, int index, RdZotThing thing)
{
  Slot *slot = &self->slots[index];
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 2);
  GtkWidget *picture = gtk_drawing_area_new ();

  *slot = (Slot){ box, GTK_LABEL (gtk_label_new (NULL)), self->controls, thing,
                  MAX (index - SLOT_AMULETS + 1, 0) };
  gtk_widget_set_has_window (picture, FALSE);
  gtk_widget_set_size_request (picture, PICTURE_SIZE + (slot->amulet > 0) * GAUGE_WIDTH,
                               PICTURE_SIZE);
  gtk_widget_set_valign (picture, GTK_ALIGN_CENTER);
  g_signal_connect (picture, "draw", G_CALLBACK (draw_slot), slot);
  gtk_widget_set_halign (box, GTK_ALIGN_CENTER);
  gtk_container_add (GTK_CONTAINER (box), picture);
  gtk_container_add (GTK_CONTAINER (box), GTK_WIDGET (slot->label));
  if (index >= SLOT_STAFF)
    {
      slot->widget = g_object_new (GTK_TYPE_BUTTON, "relief", GTK_RELIEF_NONE, "focus-on-click",
                                   FALSE, "child", box, NULL);
      g_signal_connect_swapped (slot->widget, "clicked", G_CALLBACK (use_slot), slot);
    }
  gtk_box_pack_start (GTK_BOX (row), slot->widget, TRUE, TRUE, 0);
}

/* Takes @words, which name the slot for tooltips and screen readers. A NULL @text is the amount. */
static void
show_slot (Slot *slot, int amount, const char *text, char *words, gboolean usable)
{
  g_autofree char *digits = g_strdup_printf ("%d", slot->amulet > 0 ? slot->amulet : amount);
  GtkWidget *named = GTK_IS_BUTTON (slot->widget) ? slot->widget : GTK_WIDGET (slot->label);

  slot->amount = amount;
  gtk_label_set_text (slot->label, text != NULL ? text : digits);
  gtk_widget_set_tooltip_text (slot->widget, words);
  atk_object_set_name (gtk_widget_get_accessible (named), words);
  if (GTK_IS_BUTTON (slot->widget))
    {
      gtk_widget_set_sensitive (slot->widget, usable);
      gtk_button_set_relief (GTK_BUTTON (slot->widget),
                             usable ? GTK_RELIEF_NORMAL : GTK_RELIEF_NONE);
    }
  gtk_widget_queue_draw (slot->widget);
  g_free (words);
}

static void
show_counts (RdZotInventoryBar *self, const RdZotInventory *has)
{
  show_slot (&self->slots[SLOT_GEMS], has->gems, NULL,
             g_strdup_printf (ngettext ("%d gem", "%d gems", has->gems), has->gems), FALSE);
  show_slot (&self->slots[SLOT_FLARES], has->flares, NULL,
             g_strdup_printf (ngettext ("%d flare", "%d flares", has->flares), has->flares), FALSE);
  show_slot (&self->slots[SLOT_DEMONS], has->demons_slain, NULL,
             g_strdup_printf (ngettext ("%d demon slain", "%d demons slain", has->demons_slain),
                              has->demons_slain),
             FALSE);
}

static void
show_tools (RdZotInventoryBar *self, const RdZotInventory *has, const RdZotMap *map)
{
  const gboolean can_move = rd_zot_controls_can_move (self->controls);

  show_slot (&self->slots[SLOT_STAFF], has->has_staff, _ ("Staff"),
             g_strdup (has->has_staff ? _ ("The staff: press C to teleport") : _ ("No staff yet")),
             can_move && has->has_staff);
  show_slot (&self->slots[SLOT_ORB], has->has_orb,
             has->has_orb && can_move ? _ ("Orb: press D") : _ ("Orb"),
             g_strdup (has->has_orb ? _ ("The Orb: press D to leave with it") : _ ("No Orb yet")),
             can_move && has->has_orb);
  for (int amulet = 1; amulet <= RD_ZOT_AMULETS; amulet++)
    {
      const int energy = has->energy[amulet];

      show_slot (&self->slots[SLOT_AMULETS + amulet - 1], energy, NULL,
                 energy > 0 ? g_strdup_printf (ngettext ("Amulet %d, with %d charge",
                                                         "Amulet %d, with %d charges", energy),
                                               amulet, energy)
                            : g_strdup_printf (_ ("No amulet %d"), amulet),
                 can_move && energy > 1 && rd_zot_map_has_demon_here (map));
    }
}

static void
update (RdZotInventoryBar *self)
{
  RdZotGame *game = rd_zot_controls_get_game (self->controls);
  const RdZotInventory *inventory = rd_zot_game_get_inventory (game);

  if (inventory == NULL)
    return;

  const RdZotSetup *setup = rd_zot_game_get_setup (game);
  const int turn = inventory->turns_taken + (rd_zot_game_get_prompt (game) != RD_ZOT_PROMPT_OVER);
  g_autofree char *seed = rd_zot_seed_format (setup->seed);
  /* Translators: the Wizard returns after 85 to 90 turns, and the player is not told exactly. */
  g_autofree char *status =
      g_strdup_printf (_ ("Turn %d of %d–%d  ·  Level %d  ·  Seed %s"), turn, RD_ZOT_FEWEST_TURNS,
                       RD_ZOT_MOST_TURNS, setup->level, seed);

  show_counts (self, inventory);
  show_tools (self, inventory, rd_zot_game_get_map (game));
  gtk_label_set_text (self->status, status);
}

static void
rd_zot_inventory_bar_dispose (GObject *object)
{
  RdZotInventoryBar *self = RD_ZOT_INVENTORY_BAR (object);

  if (self->controls != NULL)
    g_signal_handlers_disconnect_by_data (self->controls, self);
  g_clear_object (&self->controls);
  G_OBJECT_CLASS (rd_zot_inventory_bar_parent_class)->dispose (object);
}

static void
rd_zot_inventory_bar_class_init (RdZotInventoryBarClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = rd_zot_inventory_bar_dispose;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "zot-inventory");
}

static void
rd_zot_inventory_bar_init (RdZotInventoryBar *self)
{
  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 2, NULL);
  atk_object_set_name (gtk_widget_get_accessible (GTK_WIDGET (self)), _ ("Inventory"));
}

GtkWidget *
rd_zot_inventory_bar_new (RdZotControls *controls)
{
  static const RdZotThing things[SLOT_AMULETS] = { RD_ZOT_GEMS, RD_ZOT_FLARES, RD_ZOT_DEMON,
                                                   RD_ZOT_STAFF, RD_ZOT_ORB };
  RdZotInventoryBar *self = g_object_new (RD_TYPE_ZOT_INVENTORY_BAR, NULL);
  GtkWidget *goods = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 2);
  GtkWidget *amulets = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 2);

  self->controls = g_object_ref (controls);
  self->status = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  for (int i = 0; i < N_SLOTS; i++)
    add_slot (self, i < SLOT_AMULETS ? goods : amulets, i,
              i < SLOT_AMULETS ? things[i] : RD_ZOT_AMULET);
  gtk_container_add (GTK_CONTAINER (self), GTK_WIDGET (self->status));
  gtk_container_add (GTK_CONTAINER (self), goods);
  gtk_container_add (GTK_CONTAINER (self), amulets);
  gtk_widget_show_all (GTK_WIDGET (self));
  g_signal_connect_swapped (controls, "changed", G_CALLBACK (update), self);
  update (self);
  return GTK_WIDGET (self);
}

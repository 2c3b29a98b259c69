#include "rd-zot-inventory-bar.h"

#include "rd-access.h"
#include "rd-draw.h"
#include "rd-style.h"
#include "rd-zot-hint.h"
#include "rd-zot-pictures.h"
#include "rd-zot-words.h"

#include <glib/gi18n.h>

#define PICTURE_SIZE 22
#define GAUGE_HEIGHT 3
#define TAG_HEIGHT 10
#define ABSENT_ALPHA 0.2

/* A picture, with a count beside it or a gauge of an amulet's charges below. */
typedef struct
{
  GtkWidget *box;
  GtkWidget *picture;
  GtkLabel *count;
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

  Slot slots[N_SLOTS];
  GtkWidget *warning;
  GtkLabel *status;
  GtkProgressBar *clock;
};

G_DEFINE_FINAL_TYPE (RdZotInventoryBar, rd_zot_inventory_bar, GTK_TYPE_BOX)

/* A bare number would be read as a count, like those of the other slots. */
static void
draw_amulet_marks (GtkWidget *area, cairo_t *cr, const Slot *slot)
{
  g_autofree char *markup = g_strdup_printf ("<span font='bold 9px'>#%d</span>", slot->amulet);
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (area, NULL);
  int width;
  int height;

  for (int charge = 0; charge < RD_ZOT_AMULET_ENERGY; charge++)
    {
      rd_draw_set_colour_alpha (cr, charge < slot->amount ? 0x2ea043 : 0x888888,
                                charge < slot->amount ? 1 : 0.35);
      cairo_rectangle (cr, 2 + 4 * charge, PICTURE_SIZE, 3, GAUGE_HEIGHT);
      cairo_fill (cr);
    }
  rd_draw_rounded_rectangle (cr, 2, 0, PICTURE_SIZE - 4, TAG_HEIGHT, 3);
  rd_draw_fill (cr, RD_ZOT_INK);
  pango_layout_set_markup (layout, markup, -1);
  pango_layout_get_pixel_size (layout, &width, &height);
  rd_draw_set_colour (cr, 0xffffff);
  cairo_move_to (cr, (PICTURE_SIZE - width) / 2.0, (TAG_HEIGHT - height) / 2.0);
  pango_cairo_show_layout (cr, layout);
}

static gboolean
draw_slot (GtkWidget *area, cairo_t *cr, const Slot *slot)
{
  cairo_push_group (cr);
  cairo_scale (cr, PICTURE_SIZE, PICTURE_SIZE);
  cairo_translate (cr, 0.5, slot->amulet > 0 ? 0.5 : 0.55);
  rd_zot_draw_thing (cr, slot->thing);
  cairo_pop_group_to_source (cr);
  cairo_paint_with_alpha (cr, slot->amount > 0 ? 1 : ABSENT_ALPHA);
  if (slot->amulet > 0)
    draw_amulet_marks (area, cr, slot);
  return GDK_EVENT_PROPAGATE;
}

static void
add_slot (RdZotInventoryBar *self, GtkWidget *row, int index)
{
  static const RdZotThing things[SLOT_AMULETS + 1] = { RD_ZOT_GEMS,  RD_ZOT_FLARES, RD_ZOT_DEMON,
                                                       RD_ZOT_STAFF, RD_ZOT_ORB,    RD_ZOT_AMULET };
  Slot *slot = &self->slots[index];

  *slot = (Slot){
    .box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0),
    .picture = gtk_drawing_area_new (),
    .thing = things[MIN (index, SLOT_AMULETS)],
    .amulet = MAX (index - SLOT_AMULETS + 1, 0),
  };
  gtk_widget_set_has_window (slot->picture, FALSE);
  gtk_widget_set_size_request (slot->picture, PICTURE_SIZE, PICTURE_SIZE + GAUGE_HEIGHT);
  g_signal_connect (slot->picture, "draw", G_CALLBACK (draw_slot), slot);
  gtk_container_add (GTK_CONTAINER (slot->box), slot->picture);
  if (index < SLOT_STAFF)
    {
      slot->count = g_object_new (GTK_TYPE_LABEL, "width-chars", 2, "xalign", 0.0F, NULL);
      gtk_container_add (GTK_CONTAINER (slot->box), GTK_WIDGET (slot->count));
    }
  gtk_container_add (GTK_CONTAINER (row), slot->box);
}

/* Takes @words, which name the slot in its tooltip. */
static void
show_slot (Slot *slot, int amount, char *words)
{
  g_autofree char *digits = g_strdup_printf ("%d", amount);
  g_autofree char *before = gtk_widget_get_tooltip_text (slot->box);

  slot->amount = amount;
  if (slot->count != NULL)
    rd_access_set_text (slot->count, digits);
  gtk_widget_set_visible (slot->box, slot->amulet == 0 || amount > 0);
  if (g_strcmp0 (words, before) != 0)
    gtk_widget_set_tooltip_text (slot->box, words);
  gtk_widget_queue_draw (slot->picture);
  g_free (words);
}

static void
show_goods (RdZotInventoryBar *self, const RdZotInventory *has)
{
  const int counts[SLOT_STAFF] = { has->gems, has->flares, has->demons_slain };

  for (int i = 0; i < SLOT_STAFF; i++)
    show_slot (&self->slots[i], counts[i], rd_zot_count (self->slots[i].thing, counts[i]));
  show_slot (&self->slots[SLOT_STAFF], has->has_staff,
             g_strdup (has->has_staff ? _ ("The staff: press C to teleport") : _ ("No staff yet")));
  show_slot (&self->slots[SLOT_ORB], has->has_orb,
             g_strdup (has->has_orb ? _ ("The Orb: press D to leave with it") : _ ("No Orb yet")));
  for (int amulet = 1; amulet <= RD_ZOT_AMULETS; amulet++)
    show_slot (&self->slots[SLOT_AMULETS + amulet - 1], has->energy[amulet],
               rd_zot_describe_amulet (has, amulet));
}

void
rd_zot_inventory_bar_show_game (RdZotInventoryBar *self,
                                RdZotGame *game,
                                gboolean watched,
                                const char *standing)
{
  const RdZotInventory *has = rd_zot_game_get_inventory (game);
  const RdZotSetup *setup = rd_zot_game_get_setup (game);
  const gboolean over = rd_zot_game_get_prompt (game) == RD_ZOT_PROMPT_OVER;
  const gboolean exposed = !over && !rd_zot_inventory_is_protected (has);
  g_autofree char *seed = rd_zot_seed_format (setup->seed);
  /* Translators: the Wizard returns after 85 to 90 turns, and the player is not told exactly. */
  g_autofree char *status =
      g_strdup_printf (_ ("Turn %d of %d–%d  ·  Level %d  ·  Seed %s"), has->turns_taken,
                       RD_ZOT_FEWEST_TURNS, RD_ZOT_MOST_TURNS, setup->level, seed);
  g_autofree char *line = g_strjoin ("  ·  ", status, watched ? NULL : standing, NULL);
  g_autofree char *spoken = rd_zot_describe_inventory (has);

  rd_access_set_text (GTK_LABEL (self->warning), exposed ? _ ("Unprotected") : _ ("Orb: press D"));
  gtk_widget_set_visible (self->warning, exposed || (has->has_orb && !over && !watched));
  rd_style_set_class (self->warning, "danger", exposed);
  rd_access_set_name (self, spoken);
  show_goods (self, has);
  rd_access_set_text (self->status, line);
  gtk_progress_bar_set_fraction (self->clock, (double) has->turns_taken / RD_ZOT_MOST_TURNS);
  rd_style_set_class (GTK_WIDGET (self->clock), "late", has->turns_taken >= RD_ZOT_WARNING_TURN);
}

static gboolean
rd_zot_inventory_bar_draw (GtkWidget *widget, cairo_t *cr)
{
  if (gtk_widget_has_visible_focus (widget))
    gtk_render_focus (gtk_widget_get_style_context (widget), cr, 0, 0,
                      gtk_widget_get_allocated_width (widget),
                      gtk_widget_get_allocated_height (widget));
  return GTK_WIDGET_CLASS (rd_zot_inventory_bar_parent_class)->draw (widget, cr);
}

/* To a screen reader it is one label, which Tab reaches. */
static void
rd_zot_inventory_bar_class_init (RdZotInventoryBarClass *klass)
{
  GTK_WIDGET_CLASS (klass)->draw = rd_zot_inventory_bar_draw;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), ATK_ROLE_LABEL);
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "zot-inventory");
}

static void
rd_zot_inventory_bar_init (RdZotInventoryBar *self)
{
  GtkWidget *goods = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 3);

  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 2, "can-focus", TRUE,
                NULL);
  for (int i = 0; i < N_SLOTS; i++)
    add_slot (self, goods, i);
  self->warning = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "valign",
                                GTK_ALIGN_CENTER, NULL);
  self->status =
      g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "xalign", 0.0F, NULL);
  self->clock = GTK_PROGRESS_BAR (gtk_progress_bar_new ());
  rd_style_set_class (self->warning, "tag", TRUE);
  rd_style_set_class (GTK_WIDGET (self->status), "status", TRUE);
  gtk_box_pack_end (GTK_BOX (goods), self->warning, FALSE, FALSE, 0);
  gtk_container_add (GTK_CONTAINER (self), goods);
  gtk_container_add (GTK_CONTAINER (self), GTK_WIDGET (self->status));
  gtk_container_add (GTK_CONTAINER (self), GTK_WIDGET (self->clock));
  /* As a progress bar it would be read out, in per cent, after each turn. */
  atk_object_set_role (gtk_widget_get_accessible (GTK_WIDGET (self->clock)), ATK_ROLE_SEPARATOR);
  gtk_widget_show_all (GTK_WIDGET (self));
}

GtkWidget *
rd_zot_inventory_bar_new (void)
{
  return g_object_new (RD_TYPE_ZOT_INVENTORY_BAR, NULL);
}

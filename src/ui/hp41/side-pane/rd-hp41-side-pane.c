#include "rd-hp41-side-pane.h"

#include <glib/gi18n.h>

#include "rd-access.h"
#include "rd-hp41-edits.h"
#include "rd-hp41-program-page.h"
#include "rd-hp41-registers-page.h"
#include "rd-hp41-tape-page.h"

#define LEAST_WIDTH 340

/* In a wider list, the eye cannot find the value that belongs to a name. */
#define MOST_LIST_WIDTH 640

struct _RdHp41SidePane
{
  GtkBox parent_instance;

  GtkStack *stack;
  RdHp41Session *session;
  RdZotPlugin *zot;
  gboolean has_game; /* Zot is being played, or its ending is still on the display */
};

G_DEFINE_FINAL_TYPE (RdHp41SidePane, rd_hp41_side_pane, GTK_TYPE_BOX)

static GtkWidget *
create_page (RdHp41SidePane *self, const char *name)
{
  if (g_str_equal (name, "program"))
    return rd_hp41_program_page_new (self->session);
  if (g_str_equal (name, "registers"))
    return rd_hp41_registers_page_new (self->session);
  if (g_str_equal (name, "tape"))
    return rd_hp41_tape_page_new (self->session);
  return rd_zot_plugin_create_page (self->zot);
}

static void
keep_narrow (GtkWidget *page, const GtkAllocation *slot)
{
  if (slot->width > MOST_LIST_WIDTH)
    gtk_widget_size_allocate (page, &(GtkAllocation){ slot->x + (slot->width - MOST_LIST_WIDTH) / 2,
                                                      slot->y, MOST_LIST_WIDTH, slot->height });
}

static void
build_shown_page (RdHp41SidePane *self)
{
  GtkWidget *slot = gtk_stack_get_visible_child (self->stack);
  g_autoptr (GList) pages = NULL;
  GtkWidget *page;

  if (slot == NULL || !gtk_widget_get_visible (GTK_WIDGET (self)))
    return;
  pages = gtk_container_get_children (GTK_CONTAINER (slot));
  if (pages != NULL)
    return;
  page = create_page (self, gtk_stack_get_visible_child_name (self->stack));
  gtk_box_pack_start (GTK_BOX (slot), page, TRUE, TRUE, 0);
  gtk_widget_show (page);
  if (RD_IS_HP41_PROGRAM_PAGE (page) || RD_IS_HP41_REGISTERS_PAGE (page))
    g_signal_connect_object (slot, "size-allocate", G_CALLBACK (keep_narrow), page,
                             G_CONNECT_SWAPPED);
}

/* A game that is put away gives the pane to the calculator, until it is resumed. One that has ended
 * keeps it for as long as its last message is on the display. */
static void
follow_game (RdHp41SidePane *self)
{
  RdHp41Calculator *calculator = self->session->calculator;
  gboolean has_game =
      rd_hp41_calculator_is_conversing (calculator) ||
      (self->has_game && rd_hp41_calculator_get_flag (calculator, RD_HP41_FLAG_MESSAGE));

  if (self->stack == NULL || has_game == self->has_game)
    return;
  self->has_game = has_game;
  if (has_game)
    gtk_stack_set_visible_child_name (self->stack, "maze");
  else if (g_str_equal (gtk_stack_get_visible_child_name (self->stack), "maze"))
    gtk_stack_set_visible_child_name (
        self->stack, rd_hp41_edit_is_in_program_mode (calculator) ? "program" : "registers");
}

/* The stack turns its pages as it is taken apart, which is no choice of the user's. */
static void
rd_hp41_side_pane_dispose (GObject *object)
{
  RdHp41SidePane *self = RD_HP41_SIDE_PANE (object);

  if (self->stack != NULL)
    {
      g_settings_unbind (self->stack, "visible-child-name");
      g_settings_unbind (self, "visible");
      g_signal_handlers_disconnect_by_data (self->stack, self);
      self->stack = NULL;
    }
  g_clear_object (&self->zot);
  G_OBJECT_CLASS (rd_hp41_side_pane_parent_class)->dispose (object);
}

/* It asks for no more than it needs, so that the calculator has its full width first. */
static void
rd_hp41_side_pane_get_preferred_width (GtkWidget *widget, int *minimum, int *natural)
{
  *minimum = *natural = LEAST_WIDTH;
}

static void
rd_hp41_side_pane_get_preferred_width_for_height (GtkWidget *widget,
                                                  int height,
                                                  int *minimum,
                                                  int *natural)
{
  rd_hp41_side_pane_get_preferred_width (widget, minimum, natural);
}

static void
rd_hp41_side_pane_class_init (RdHp41SidePaneClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = rd_hp41_side_pane_dispose;
  GTK_WIDGET_CLASS (klass)->get_preferred_width = rd_hp41_side_pane_get_preferred_width;
  GTK_WIDGET_CLASS (klass)->get_preferred_width_for_height =
      rd_hp41_side_pane_get_preferred_width_for_height;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "hp41-side-pane");
}

static void
add_slot (RdHp41SidePane *self, const char *name, const char *title)
{
  gtk_stack_add_titled (self->stack, g_object_new (GTK_TYPE_BOX, "visible", TRUE, NULL), name,
                        title);
}

static void
shorten_tab (GtkWidget *tab, gpointer data)
{
  gtk_label_set_ellipsize (GTK_LABEL (gtk_bin_get_child (GTK_BIN (tab))), PANGO_ELLIPSIZE_END);
}

/* The pages scroll and the tabs shorten, so that no language or size of text takes room from the
 * calculator, or makes the window too large for the screen. */
static void
rd_hp41_side_pane_init (RdHp41SidePane *self)
{
  GtkWidget *tabs;

  self->stack = g_object_new (GTK_TYPE_STACK, "homogeneous", FALSE, "visible", TRUE, NULL);
  add_slot (self, "maze", _ ("Maze"));
  add_slot (self, "program", _ ("Program"));
  add_slot (self, "registers", _ ("Registers"));
  add_slot (self, "tape", _ ("Tape"));
  tabs = g_object_new (GTK_TYPE_STACK_SWITCHER, "stack", self->stack, "homogeneous", TRUE,
                       "visible", TRUE, NULL);

  gtk_container_foreach (GTK_CONTAINER (tabs), shorten_tab, NULL);
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_box_pack_start (GTK_BOX (self), tabs, FALSE, FALSE, 0);
  gtk_box_pack_start (GTK_BOX (self),
                      g_object_new (GTK_TYPE_SCROLLED_WINDOW, "overlay-scrolling", FALSE, "child",
                                    self->stack, "visible", TRUE, NULL),
                      TRUE, TRUE, 0);
  rd_access_set_name (self, _ ("Side pane"));
}

GtkWidget *
rd_hp41_side_pane_new (RdHp41Session *session, RdZotPlugin *zot, GSettings *settings)
{
  RdHp41SidePane *self = g_object_new (RD_TYPE_HP41_SIDE_PANE, NULL);

  self->session = session;
  self->has_game = rd_hp41_calculator_is_conversing (session->calculator);
  self->zot = g_object_ref (zot);
  g_settings_bind (settings, "side-page", self->stack, "visible-child-name",
                   G_SETTINGS_BIND_NO_SENSITIVITY);
  g_signal_connect_swapped (self->stack, "notify::visible-child", G_CALLBACK (build_shown_page),
                            self);
  g_signal_connect_object (session->runner, "sampled", G_CALLBACK (follow_game), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect (self, "show", G_CALLBACK (build_shown_page), NULL);
  g_settings_bind (settings, "side-pane", self, "visible",
                   G_SETTINGS_BIND_GET | G_SETTINGS_BIND_NO_SENSITIVITY);
  return GTK_WIDGET (self);
}

gboolean
rd_hp41_side_pane_needs_navigation (RdHp41SidePane *self)
{
  GtkWidget *focus =
      gtk_window_get_focus (GTK_WINDOW (gtk_widget_get_toplevel (GTK_WIDGET (self))));

  return focus != NULL && gtk_widget_is_ancestor (focus, GTK_WIDGET (self)) &&
         !gtk_widget_is_ancestor (focus, gtk_stack_get_child_by_name (self->stack, "maze"));
}

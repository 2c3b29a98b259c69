#include "rd-grid.h"

#include "rd-draw.h"
#include "rd-keys.h"
#include "rd-window.h"

#include <gtk/gtk-a11y.h>

/* The grid as assistive technology sees it: a table with a named cell for each square. */

#define RD_TYPE_GRID_ACCESSIBLE (rd_grid_accessible_get_type ())
G_DECLARE_FINAL_TYPE (
    RdGridAccessible, rd_grid_accessible, RD, GRID_ACCESSIBLE, GtkWidgetAccessible)

struct _RdGridAccessible
{
  GtkWidgetAccessible parent_instance;

  /* Both are made when a client first asks. */
  char *description;
  GHashTable *cells;
};

static void table_init (AtkTableIface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (RdGridAccessible,
                               rd_grid_accessible,
                               GTK_TYPE_WIDGET_ACCESSIBLE,
                               G_IMPLEMENT_INTERFACE (ATK_TYPE_TABLE, table_init))

/* NULL once the widget is gone, which a client's reference can outlast. */
static RdGrid *
get_grid (gpointer accessible)
{
  return RD_GRID (gtk_accessible_get_widget (accessible));
}

static int
get_n_columns (AtkTable *table)
{
  return get_grid (table) != NULL ? RD_GRID_GET_CLASS (get_grid (table))->columns : 0;
}

static int
get_n_rows (AtkTable *table)
{
  return get_grid (table) != NULL ? RD_GRID_GET_CLASS (get_grid (table))->rows : 0;
}

static int
get_index_at (AtkTable *table, int row, int column)
{
  const gboolean inside =
      row >= 0 && row < get_n_rows (table) && column >= 0 && column < get_n_columns (table);

  return inside ? row * get_n_columns (table) + column : -1;
}

static int
get_column_at_index (AtkTable *table, int index)
{
  const int columns = get_n_columns (table);

  return columns > 0 ? index % columns : -1;
}

static int
get_row_at_index (AtkTable *table, int index)
{
  const int columns = get_n_columns (table);

  return columns > 0 ? index / columns : -1;
}

static int
get_n_children (AtkObject *object)
{
  return get_n_columns (ATK_TABLE (object)) * get_n_rows (ATK_TABLE (object));
}

static void
name_cell (AtkTable *table, AtkObject *cell, int index)
{
  RdGrid *grid = get_grid (table);
  g_autofree char *name = RD_GRID_GET_CLASS (grid)->describe_square (
      grid, get_column_at_index (table, index), get_row_at_index (table, index));

  if (g_strcmp0 (name, atk_object_get_name (cell)) != 0)
    atk_object_set_name (cell, name);
}

static AtkObject *
ref_child (AtkObject *object, int index)
{
  RdGridAccessible *self = RD_GRID_ACCESSIBLE (object);
  AtkObject *cell = g_hash_table_lookup (self->cells, GINT_TO_POINTER (index));

  if (index < 0 || index >= get_n_children (object))
    return NULL;
  if (cell == NULL)
    {
      cell = g_object_new (ATK_TYPE_OBJECT, "accessible-role", ATK_ROLE_TABLE_CELL,
                           "accessible-parent", object, NULL);
      g_hash_table_insert (self->cells, GINT_TO_POINTER (index), cell);
    }
  name_cell (ATK_TABLE (self), cell, index);
  return g_object_ref (cell);
}

static AtkObject *
ref_at (AtkTable *table, int row, int column)
{
  return ref_child (ATK_OBJECT (table), get_index_at (table, row, column));
}

static const char *
get_description (AtkObject *object)
{
  RdGridAccessible *self = RD_GRID_ACCESSIBLE (object);
  RdGrid *grid = get_grid (self);

  g_free (self->description);
  self->description = grid != NULL ? RD_GRID_GET_CLASS (grid)->describe (grid) : NULL;
  return self->description;
}

static AtkStateSet *
ref_state_set (AtkObject *object)
{
  AtkStateSet *states = ATK_OBJECT_CLASS (rd_grid_accessible_parent_class)->ref_state_set (object);

  /* Or the bridge would make every cell at start-up. */
  atk_state_set_add_state (states, ATK_STATE_MANAGES_DESCENDANTS);
  return states;
}

/* A cell is named afresh when it is next asked for, or one turn could send hundreds of events. A
 * screen reader would speak the new description of the focus, on top of the turn's announcement. */
static void
tell_of_change (RdGridAccessible *self)
{
  g_signal_emit_by_name (self, "visible-data-changed");
  if (self->description != NULL && !gtk_widget_is_focus (GTK_WIDGET (get_grid (self))))
    g_object_notify (G_OBJECT (self), "accessible-description");
}

static void
initialize (AtkObject *object, gpointer widget)
{
  ATK_OBJECT_CLASS (rd_grid_accessible_parent_class)->initialize (object, widget);
  atk_object_set_role (object, ATK_ROLE_TABLE);
}

/* Each cell holds a reference to its parent, so they must go with the widget. */
static void
widget_unset (GtkAccessible *accessible)
{
  g_hash_table_remove_all (RD_GRID_ACCESSIBLE (accessible)->cells);
  GTK_ACCESSIBLE_CLASS (rd_grid_accessible_parent_class)->widget_unset (accessible);
}

static void
rd_grid_accessible_finalize (GObject *object)
{
  RdGridAccessible *self = RD_GRID_ACCESSIBLE (object);
  GHashTable *cells = self->cells;

  g_free (self->description);
  G_OBJECT_CLASS (rd_grid_accessible_parent_class)->finalize (object);
  g_hash_table_unref (cells);
}

static void
table_init (AtkTableIface *iface)
{
  iface->get_n_columns = get_n_columns;
  iface->get_n_rows = get_n_rows;
  iface->get_index_at = get_index_at;
  iface->get_column_at_index = get_column_at_index;
  iface->get_row_at_index = get_row_at_index;
  iface->ref_at = ref_at;
}

static void
rd_grid_accessible_class_init (RdGridAccessibleClass *klass)
{
  AtkObjectClass *atk_class = ATK_OBJECT_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rd_grid_accessible_finalize;
  GTK_ACCESSIBLE_CLASS (klass)->widget_unset = widget_unset;
  atk_class->initialize = initialize;
  atk_class->get_description = get_description;
  atk_class->get_n_children = get_n_children;
  atk_class->ref_child = ref_child;
  atk_class->ref_state_set = ref_state_set;
}

static void
rd_grid_accessible_init (RdGridAccessible *self)
{
  self->cells = g_hash_table_new_full (NULL, NULL, NULL, g_object_unref);
}

/* The widget and its cursor */

typedef struct
{
  gboolean exploring;
  GdkPoint cursor;
} RdGridPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (RdGrid, rd_grid, GTK_TYPE_DRAWING_AREA)

static const struct
{
  guint keyval;
  guint keypad_keyval;
  GdkPoint step;
} exploring_keys[] = {
  { GDK_KEY_Left, GDK_KEY_KP_Left, { -1, 0 } }, { GDK_KEY_Right, GDK_KEY_KP_Right, { 1, 0 } },
  { GDK_KEY_Up, GDK_KEY_KP_Up, { 0, -1 } },     { GDK_KEY_Down, GDK_KEY_KP_Down, { 0, 1 } },
  { GDK_KEY_Home, GDK_KEY_KP_Home, { 0, 0 } },
};

static void
move_cursor (RdGrid *self, GdkPoint step)
{
  RdGridPrivate *priv = rd_grid_get_instance_private (self);
  const RdGridClass *klass = RD_GRID_GET_CLASS (self);
  const gboolean home = step.x == 0 && step.y == 0;

  if (home || !priv->exploring)
    priv->cursor = klass->get_home (self);
  priv->exploring = TRUE;
  priv->cursor.x = CLAMP (priv->cursor.x + step.x, 0, klass->columns - 1);
  priv->cursor.y = CLAMP (priv->cursor.y + step.y, 0, klass->rows - 1);

  g_autofree char *text =
      home ? klass->describe (self) : klass->describe_square (self, priv->cursor.x, priv->cursor.y);

  rd_announce (GTK_WIDGET (self), text);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
put_cursor_away (RdGrid *self)
{
  RdGridPrivate *priv = rd_grid_get_instance_private (self);

  if (priv->exploring)
    gtk_widget_queue_draw (GTK_WIDGET (self));
  priv->exploring = FALSE;
}

gboolean
rd_grid_explore (RdGrid *self, const GdkEventKey *event)
{
  const RdGridPrivate *priv = rd_grid_get_instance_private (self);

  if (priv->exploring && event->keyval == GDK_KEY_Escape)
    {
      put_cursor_away (self);
      return TRUE;
    }
  if (rd_key_get_modifiers (event) != GDK_CONTROL_MASK)
    return FALSE;

  for (gsize i = 0; i < G_N_ELEMENTS (exploring_keys); i++)
    if (event->keyval == exploring_keys[i].keyval ||
        event->keyval == exploring_keys[i].keypad_keyval)
      {
        move_cursor (self, exploring_keys[i].step);
        return TRUE;
      }
  return FALSE;
}

gboolean
rd_grid_get_cursor (RdGrid *self, GdkPoint *square)
{
  const RdGridPrivate *priv = rd_grid_get_instance_private (self);

  *square = priv->cursor;
  return priv->exploring;
}

void
rd_grid_changed (RdGrid *self)
{
  put_cursor_away (self);
  tell_of_change (RD_GRID_ACCESSIBLE (gtk_widget_get_accessible (GTK_WIDGET (self))));
}

/* Black within white, so that it shows on any board. */
static gboolean
draw_cursor (RdGrid *self, cairo_t *cr)
{
  GdkPoint cursor;

  if (!rd_grid_get_cursor (self, &cursor))
    return GDK_EVENT_PROPAGATE;

  const GdkRectangle area = RD_GRID_GET_CLASS (self)->get_square_area (self, cursor.x, cursor.y);

  gdk_cairo_rectangle (cr, &area);
  rd_draw_set_colour (cr, 0xffffff);
  cairo_set_line_width (cr, 4);
  cairo_stroke_preserve (cr);
  rd_draw_set_colour (cr, 0x000000);
  cairo_set_line_width (cr, 2);
  cairo_stroke (cr);
  return GDK_EVENT_PROPAGATE;
}

static void
rd_grid_class_init (RdGridClass *klass)
{
  gtk_widget_class_set_accessible_type (GTK_WIDGET_CLASS (klass), RD_TYPE_GRID_ACCESSIBLE);
}

static void
rd_grid_init (RdGrid *self)
{
  g_signal_connect_after (self, "draw", G_CALLBACK (draw_cursor), NULL);
}

#include "rd-entry-list-accessible.h"

typedef GtkTreeViewAccessible RdEntryListAccessible;
typedef GtkTreeViewAccessibleClass RdEntryListAccessibleClass;

static GPtrArray *
get_row_header_cells (GtkCellAccessibleParent *parent, GtkCellAccessible *cell)
{
  return g_ptr_array_new ();
}

static void
cell_parent_init (GtkCellAccessibleParentIface *iface)
{
  iface->get_row_header_cells = get_row_header_cells;
}

G_DEFINE_TYPE_WITH_CODE (RdEntryListAccessible,
                         rd_entry_list_accessible,
                         GTK_TYPE_TREE_VIEW_ACCESSIBLE,
                         G_IMPLEMENT_INTERFACE (GTK_TYPE_CELL_ACCESSIBLE_PARENT, cell_parent_init))

static void
rd_entry_list_accessible_class_init (RdEntryListAccessibleClass *klass)
{
}

static void
rd_entry_list_accessible_init (RdEntryListAccessible *self)
{
}

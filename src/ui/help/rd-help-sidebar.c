#include "rd-help-sidebar.h"

#include "rd-access.h"

static GtkWidget *
make_label (const char *text, const char *style_class)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE, "lines", 2,
                    "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 20, "visible", TRUE, NULL);

  gtk_style_context_add_class (gtk_widget_get_style_context (label), style_class);
  return label;
}

static GObject *
add_row (GtkListBox *list, const RdHelpPage *page, const char *excerpt)
{
  GtkWidget *row = gtk_list_box_row_new ();
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);

  gtk_container_add (GTK_CONTAINER (box), make_label (page->title, "page"));
  if (excerpt != NULL)
    {
      gtk_container_add (GTK_CONTAINER (box), make_label (excerpt, "excerpt"));
      atk_object_set_description (gtk_widget_get_accessible (row), excerpt);
    }
  gtk_container_add (GTK_CONTAINER (row), box);
  rd_access_set_name (row, page->title);
  g_object_set_data (G_OBJECT (row), "page", (gpointer) page);
  gtk_widget_show_all (row);
  rd_access_add (GTK_CONTAINER (list), row);
  return G_OBJECT (row);
}

static void
update_header (GtkListBoxRow *row, GtkListBoxRow *before, gpointer data)
{
  const char *section = g_object_get_data (G_OBJECT (row), "section");

  if (section != NULL && gtk_list_box_row_get_header (row) == NULL &&
      (before == NULL || section != g_object_get_data (G_OBJECT (before), "section")))
    gtk_list_box_row_set_header (row, make_label (section, "section"));
}

void
rd_help_sidebar_fill (GtkListBox *list, RdHelpManual *manual, const RdHelpSearch *search)
{
  g_autoptr (GArray) entries = rd_help_manual_list (manual);
  GtkListBoxRow *row;

  gtk_list_box_set_header_func (list, NULL, NULL, NULL);
  while ((row = gtk_list_box_get_row_at_index (list, 0)) != NULL)
    rd_access_destroy (GTK_WIDGET (row));

  for (guint i = 0; i < entries->len && search->words[0] == NULL; i++)
    {
      const RdHelpEntry *entry = &g_array_index (entries, RdHelpEntry, i);

      g_object_set_data (add_row (list, entry->page, NULL), "section", (gpointer) entry->section);
    }
  for (guint i = 0; i < search->hits->len; i++)
    {
      const RdHelpHit *hit = &g_array_index (search->hits, RdHelpHit, i);

      add_row (list, hit->page, hit->excerpt);
    }
  gtk_list_box_set_header_func (list, update_header, NULL, NULL);
  gtk_adjustment_set_value (gtk_list_box_get_adjustment (list), 0);
}

const RdHelpPage *
rd_help_sidebar_get_page (GtkListBoxRow *row)
{
  return g_object_get_data (G_OBJECT (row), "page");
}

/* Scrolls to the selected row, with some of its neighbours, once the rows have their places. */
static void
reveal_selection (GtkListBox *list)
{
  GtkListBoxRow *row = gtk_list_box_get_selected_row (list);
  GtkAllocation area;

  g_signal_handlers_disconnect_by_func (list, reveal_selection, NULL);
  if (row == NULL)
    return;
  gtk_widget_get_allocation (GTK_WIDGET (row), &area);
  gtk_adjustment_clamp_page (gtk_list_box_get_adjustment (list), area.y - area.height,
                             area.y + 2 * area.height);
}

void
rd_help_sidebar_select (GtkListBox *list, const RdHelpPage *page)
{
  GtkListBoxRow *row;

  for (int i = 0; (row = gtk_list_box_get_row_at_index (list, i)) != NULL; i++)
    if (rd_help_sidebar_get_page (row) == page)
      break;
  gtk_list_box_select_row (list, row);
  g_signal_connect_after (list, "size-allocate", G_CALLBACK (reveal_selection), NULL);
  gtk_widget_queue_allocate (GTK_WIDGET (list));
}

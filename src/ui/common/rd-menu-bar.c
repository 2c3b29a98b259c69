#include "rd-menu-bar.h"

static void
fill (GtkMenuShell *menu, GMenuModel *items)
{
  gtk_menu_shell_bind_model (menu, items, NULL, TRUE);
  g_signal_handlers_disconnect_by_data (menu, items);
}

void
rd_menu_bar_append (GtkMenuBar *bar, GMenuModel *model)
{
  for (int i = 0; i < g_menu_model_get_n_items (model); i++)
    {
      GMenuModel *items = g_menu_model_get_item_link (model, i, G_MENU_LINK_SUBMENU);
      GtkWidget *menu = gtk_menu_new ();
      g_autofree char *label = NULL;

      g_menu_model_get_item_attribute (model, i, G_MENU_ATTRIBUTE_LABEL, "s", &label);
      g_object_set_data_full (G_OBJECT (menu), "rd-items", items, g_object_unref);
      g_signal_connect (menu, "show", G_CALLBACK (fill), items);
      gtk_container_add (GTK_CONTAINER (bar),
                         g_object_new (GTK_TYPE_MENU_ITEM, "label", label, "use-underline", TRUE,
                                       "submenu", menu, "visible", TRUE, NULL));
    }
}

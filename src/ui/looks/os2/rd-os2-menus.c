#include "rd-os2-menus.h"

#include <string.h>

static void
underline_label (GtkLabel *label)
{
  const char *text = gtk_label_get_label (label);
  const char *mark = strchr (text, '_');

  if (!gtk_label_get_use_underline (label) || mark == NULL)
    return;

  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  PangoAttribute *underline = pango_attr_underline_new (PANGO_UNDERLINE_SINGLE);

  underline->start_index = (guint) (mark - text);
  underline->end_index = (guint) (g_utf8_next_char (mark + 1) - text) - 1;
  pango_attr_list_insert (attributes, underline);
  gtk_label_set_attributes (label, attributes);
}

void
rd_os2_dress_mnemonics (GtkWidget *widget, gpointer unused)
{
  GtkWidget *menu =
      GTK_IS_MENU_ITEM (widget) ? gtk_menu_item_get_submenu (GTK_MENU_ITEM (widget)) : NULL;

  if (menu != NULL)
    rd_os2_dress_menu (GTK_MENU (menu));
  if (GTK_IS_LABEL (widget))
    underline_label (GTK_LABEL (widget));
  else if (GTK_IS_CONTAINER (widget))
    gtk_container_foreach (GTK_CONTAINER (widget), rd_os2_dress_mnemonics, NULL);
}

void
rd_os2_dress_menu (GtkMenu *menu)
{
  /* GTK would take the room for a check mark from the desktop's theme. */
  gtk_menu_set_reserve_toggle_size (menu, FALSE);
  g_signal_connect (menu, "realize", G_CALLBACK (rd_os2_dress_mnemonics), NULL);
}

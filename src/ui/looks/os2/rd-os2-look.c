#include "rd-os2-look.h"

#include "rd-frame.h"
#include "rd-os2-title-bar.h"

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

/* Mnemonics are underlined for good, and not only while Alt is down. */
static void
dress (GtkWidget *widget, gpointer unused)
{
  GtkWidget *menu =
      GTK_IS_MENU_ITEM (widget) ? gtk_menu_item_get_submenu (GTK_MENU_ITEM (widget)) : NULL;

  if (menu != NULL)
    rd_os2_apply_menu_look (GTK_MENU (menu));
  if (GTK_IS_LABEL (widget))
    underline_label (GTK_LABEL (widget));
  else if (GTK_IS_CONTAINER (widget))
    gtk_container_foreach (GTK_CONTAINER (widget), dress, NULL);
}

void
rd_os2_apply_menu_look (GtkMenu *menu)
{
  /* GTK would take the room for a check mark from the desktop's theme. */
  gtk_menu_set_reserve_toggle_size (menu, FALSE);
  /* A pull-down has no items until it is opened. */
  g_signal_connect (menu, "realize", G_CALLBACK (dress), NULL);
}

/* The buttons run from the left: the one that goes ahead, then the others, then Help. */
static void
arrange_buttons (GtkDialog *dialog)
{
  GtkWidget *help = gtk_dialog_get_widget_for_response (dialog, GTK_RESPONSE_HELP);
  GtkWidget *row = gtk_widget_get_parent (help);
  g_autoptr (GList) buttons = gtk_container_get_children (GTK_CONTAINER (row));

  gtk_button_box_set_layout (GTK_BUTTON_BOX (row), GTK_BUTTONBOX_START);
  for (const GList *button = buttons; button != NULL; button = button->next)
    {
      const int response = gtk_dialog_get_response_for_widget (dialog, button->data);

      gtk_container_child_set (GTK_CONTAINER (row), button->data, "secondary", FALSE,
                               "non-homogeneous", TRUE, NULL);
      if (response == GTK_RESPONSE_ACCEPT || response == GTK_RESPONSE_CLOSE)
        gtk_box_reorder_child (GTK_BOX (row), button->data, 0);
    }
}

void
rd_os2_dress (GtkWindow *window)
{
  GtkWidget *child = gtk_bin_get_child (GTK_BIN (window));

  if (GTK_IS_DIALOG (window))
    arrange_buttons (GTK_DIALOG (window));
  rd_frame_install (window, rd_os2_title_bar_new (window), !GTK_IS_DIALOG (window));
  gtk_style_context_add_class (gtk_widget_get_style_context (gtk_widget_get_parent (child)), "pm");
  g_signal_connect (window, "realize", G_CALLBACK (dress), NULL);
}

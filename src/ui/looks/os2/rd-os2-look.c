#include "rd-os2-look.h"

#include "rd-frame.h"
#include "rd-os2-menus.h"
#include "rd-os2-title-bar.h"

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
  g_signal_connect (window, "realize", G_CALLBACK (rd_os2_dress_mnemonics), NULL);
}

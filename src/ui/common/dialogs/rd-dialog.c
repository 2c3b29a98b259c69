#include "rd-dialog.h"

#include "rd-keys.h"

#include <glib/gi18n.h>

void
rd_show_help (const char *page)
{
  g_action_group_activate_action (G_ACTION_GROUP (g_application_get_default ()), "help",
                                  g_variant_new_string (page));
}

static void
on_response (GtkDialog *dialog, int response)
{
  if (response != GTK_RESPONSE_HELP)
    return;
  g_signal_stop_emission_by_name (dialog, "response");
  rd_show_help (g_object_get_data (G_OBJECT (dialog), "rd-help-page"));
}

static gboolean
on_key_press (GtkDialog *dialog, const GdkEventKey *event)
{
  if (!rd_key_matches (event, "F1"))
    return GDK_EVENT_PROPAGATE;
  gtk_dialog_response (dialog, GTK_RESPONSE_HELP);
  return GDK_EVENT_STOP;
}

void
rd_dialog_add_help (GtkDialog *dialog, const char *page)
{
  gtk_dialog_add_button (dialog, _ ("_Help"), GTK_RESPONSE_HELP);
  g_object_set_data_full (G_OBJECT (dialog), "rd-help-page", g_strdup (page), g_free);
  g_signal_connect (dialog, "response", G_CALLBACK (on_response), NULL);
  g_signal_connect (dialog, "key-press-event", G_CALLBACK (on_key_press), NULL);
}

void
rd_dialog_attach (GtkDialog *dialog, RdWindow *window, const char *page)
{
  g_object_set (dialog, "transient-for", window, "modal", TRUE, "destroy-with-parent", TRUE, NULL);
  gtk_style_context_add_class (gtk_widget_get_style_context (GTK_WIDGET (dialog)),
                               RD_WINDOW_GET_CLASS (window)->name);
  rd_dialog_add_help (dialog, page);
}

GtkLabel *
rd_dialog_add_text (GtkDialog *dialog, const char *text)
{
  GtkWidget *column = gtk_dialog_get_content_area (dialog);

  gtk_window_set_resizable (GTK_WINDOW (dialog), FALSE);
  g_object_set (column, "spacing", 10, "margin", 10, NULL);
  return g_object_new (GTK_TYPE_LABEL, "label", text, "visible", text != NULL, "wrap", TRUE,
                       "width-chars", 46, "max-width-chars", 46, "xalign", 0.0, "parent", column,
                       NULL);
}

#include "rd-test-ui.h"

GtkWindow *
rd_test_find_dialog (gpointer parent)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (GList *l = windows; l != NULL; l = l->next)
    if (gtk_window_get_transient_for (l->data) == parent && gtk_widget_get_visible (l->data) &&
        gtk_window_get_window_type (l->data) == GTK_WINDOW_TOPLEVEL)
      return l->data;
  return NULL;
}

GtkWindow *
rd_test_wait_for_dialog (gpointer parent)
{
  rd_wait_until (rd_test_find_dialog (parent) != NULL);

  GtkWindow *dialog = rd_test_find_dialog (parent);

  rd_test_focus (dialog);
  return dialog;
}

void
rd_test_return_to (gpointer parent)
{
  rd_wait_until (rd_test_find_dialog (parent) == NULL);
  rd_test_focus (parent);
}

void
rd_test_answer (gpointer parent, const char *button)
{
  rd_test_click_button (rd_test_wait_for_dialog (parent), button);
  rd_test_return_to (parent);
}

void
rd_test_answer_by_keys (gpointer parent, const char *keys)
{
  rd_test_wait_for_dialog (parent);
  rd_test_keys (keys);
  rd_test_return_to (parent);
}

void
rd_test_choose_file (gpointer parent, const char *path)
{
  GtkWindow *dialog = rd_test_wait_for_dialog (parent);

  /* Typed keys would race with the chooser's completion, so the path goes in whole. */
  rd_test_keys ("ctrl+l");
  rd_wait_until (GTK_IS_ENTRY (gtk_window_get_focus (dialog)));
  gtk_entry_set_text (GTK_ENTRY (gtk_window_get_focus (dialog)), path);
  rd_wait_until (gtk_widget_is_sensitive (
      gtk_dialog_get_widget_for_response (GTK_DIALOG (dialog), GTK_RESPONSE_ACCEPT)));
  rd_test_keys ("Return");
  rd_wait_until (!GTK_IS_FILE_CHOOSER (rd_test_find_dialog (parent)));
}

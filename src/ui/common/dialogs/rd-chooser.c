#include "rd-chooser.h"

/* GTK asks whether to replace a file in a nested main loop, and uses the chooser when that returns.
 * So the question is cancelled, and the chooser kept until the loop has ended. */
void
rd_chooser_close (GtkNativeDialog *chooser)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (const GList *window = windows; window != NULL; window = window->next)
    if (GTK_IS_MESSAGE_DIALOG (window->data) &&
        GTK_IS_FILE_CHOOSER (gtk_window_get_transient_for (window->data)))
      {
        gtk_dialog_response (window->data, GTK_RESPONSE_CANCEL);
        break;
      }
  gtk_native_dialog_destroy (chooser);
  g_idle_add_once (g_object_unref, chooser);
}

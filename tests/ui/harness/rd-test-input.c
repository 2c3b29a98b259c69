#include "rd-test-ui.h"

static void
on_exited (GObject *process, GAsyncResult *result, gpointer exited)
{
  *(gboolean *) exited = TRUE;
}

void
rd_test_command (const char *format, ...)
{
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) argv = NULL;
  gboolean exited = FALSE;
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *line = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  g_assert_true (g_shell_parse_argv (line, NULL, &argv, NULL));
  rd_test_settle ();

  g_autoptr (GSubprocess) process =
      g_subprocess_newv ((const char *const *) argv, G_SUBPROCESS_FLAGS_STDOUT_SILENCE, &error);

  g_assert_no_error (error);
  g_subprocess_wait_async (process, NULL, on_exited, &exited);
  rd_wait_until (exited);
  if (!g_subprocess_get_successful (process))
    g_error ("“%s” failed", line);
  rd_test_settle ();
}

void
rd_test_keys (const char *keys)
{
  rd_test_command ("xdotool key --delay 2 %s", keys);
}

/* Pending layout could move the widget from under the pointer. If the first frame resizes the
 * window, the second waits for the window manager. */
static void
wait_for_layout (GtkWidget *widget)
{
  g_assert_nonnull (widget);
  rd_wait_until (gtk_widget_get_mapped (widget));
  gtk_test_widget_wait_for_draw (widget);
  gtk_test_widget_wait_for_draw (widget);
  rd_test_settle ();
}

static void
move_pointer (GtkWidget *widget, int x, int y, const char *then)
{
  GtkWidget *toplevel = gtk_widget_get_toplevel (widget);
  const int scale = gtk_widget_get_scale_factor (widget);

  g_assert_true (gtk_widget_translate_coordinates (widget, toplevel, x, y, &x, &y));
  gdk_window_get_root_coords (gtk_widget_get_window (toplevel), x, y, &x, &y);
  rd_test_command ("xdotool mousemove %d %d %s", x * scale, y * scale, then);
}

void
rd_test_point_at (GtkWidget *widget, int x, int y)
{
  wait_for_layout (widget);
  move_pointer (widget, x, y, "");
  /* GTK holds motion events back until the next frame. */
  wait_for_layout (widget);
}

void
rd_test_click_at (GtkWidget *widget, int x, int y)
{
  wait_for_layout (widget);
  move_pointer (widget, x, y, "mousedown 1 mouseup 1");
}

void
rd_test_click (GtkWidget *widget)
{
  wait_for_layout (widget);
  move_pointer (widget, gtk_widget_get_allocated_width (widget) / 2,
                gtk_widget_get_allocated_height (widget) / 2, "mousedown 1 mouseup 1");
}

void
rd_test_menu (RdWindow *window, ...)
{
  GtkWidget *shell = rd_test_find (window, GTK_TYPE_MENU_BAR, NULL);
  const char *label;
  va_list labels;

  va_start (labels, window);
  while ((label = va_arg (labels, const char *)) != NULL)
    {
      wait_for_layout (shell);

      GtkWidget *item = rd_test_find (shell, GTK_TYPE_MENU_ITEM, label);

      if (item == NULL || !gtk_widget_is_sensitive (item))
        g_error ("The menu item “%s” is missing or disabled", label);
      shell = gtk_menu_item_get_submenu (GTK_MENU_ITEM (item));
      rd_test_point_at (item, gtk_widget_get_allocated_width (item) / 2,
                        gtk_widget_get_allocated_height (item) / 2);
      /* A nested menu opens by itself, and GTK leaks its timer if a click comes first. */
      if (shell == NULL || GTK_IS_MENU_BAR (gtk_widget_get_parent (item)))
        rd_test_click (item);
    }
  va_end (labels);
}

void
rd_test_click_button (gpointer root, const char *name)
{
  rd_wait_until (rd_test_find (root, GTK_TYPE_BUTTON, name) != NULL);
  /* A notice that is rebuilt meanwhile has new buttons. */
  wait_for_layout (root);

  GtkWidget *button = rd_test_find (root, GTK_TYPE_BUTTON, name);

  g_assert_nonnull (button);
  move_pointer (button, gtk_widget_get_allocated_width (button) / 2,
                gtk_widget_get_allocated_height (button) / 2, "mousedown 1 mouseup 1");
}

void
rd_test_paste (const char *text)
{
  gtk_clipboard_set_text (gtk_clipboard_get (GDK_SELECTION_CLIPBOARD), text, -1);
  rd_test_keys ("ctrl+v");
}

char *
rd_test_read_clipboard (void)
{
  return gtk_clipboard_wait_for_text (gtk_clipboard_get (GDK_SELECTION_CLIPBOARD));
}

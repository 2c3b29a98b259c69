#include "rd-test-ui.h"

void
rd_test_list_mapped (GtkWidget *widget, gpointer widgets)
{
  if (!gtk_widget_get_mapped (widget))
    return;
  g_ptr_array_add (widgets, widget);
  if (GTK_IS_CONTAINER (widget))
    gtk_container_forall (GTK_CONTAINER (widget), rd_test_list_mapped, widgets);
}

GtkWidget *
rd_test_find (gpointer root, GType type, const char *name)
{
  g_autoptr (GPtrArray) widgets = g_ptr_array_new ();

  rd_test_list_mapped (root, widgets);
  for (guint i = 0; i < widgets->len; i++)
    {
      GtkWidget *widget = widgets->pdata[i];

      if (G_TYPE_CHECK_INSTANCE_TYPE (widget, type) &&
          (name == NULL ||
           g_strcmp0 (atk_object_get_name (gtk_widget_get_accessible (widget)), name) == 0))
        return widget;
    }
  return NULL;
}

GdkRectangle
rd_test_locate (gpointer widget)
{
  GtkWidget *window = gtk_widget_get_toplevel (widget);
  GdkRectangle place = { 0, 0, gtk_widget_get_allocated_width (widget),
                         gtk_widget_get_allocated_height (widget) };

  gtk_widget_translate_coordinates (widget, window, 0, 0, &place.x, &place.y);
  gdk_window_get_root_coords (gtk_widget_get_window (window), place.x, place.y, &place.x, &place.y);
  if (widget == window)
    gdk_window_get_frame_extents (gtk_widget_get_window (window), &place);
  return place;
}

const char *
rd_test_get_text (gpointer root)
{
  static GString *text;
  g_autoptr (GPtrArray) widgets = g_ptr_array_new ();

  if (text == NULL)
    text = g_string_new (NULL);
  g_string_truncate (text, 0);
  rd_test_list_mapped (root, widgets);
  for (guint i = 0; i < widgets->len; i++)
    if (GTK_IS_LABEL (widgets->pdata[i]))
      g_string_append_printf (text, "%s\n", gtk_label_get_text (widgets->pdata[i]));
  return text->str;
}

gboolean
rd_test_shows (gpointer root, const char *text)
{
  return strstr (rd_test_get_text (root), text) != NULL;
}

#include "rd-style.h"

#include "rd-resources.h"

/* Whatever its selectors, a window's own sheet outranks its look's, and that the common one. */
#define OWN_PRIORITY GTK_STYLE_PROVIDER_PRIORITY_APPLICATION
#define LOOK_PRIORITY (OWN_PRIORITY - 1)
#define COMMON_PRIORITY (OWN_PRIORITY - 2)

static void
apply (GtkWidget *widget, const char *part, guint priority)
{
  GdkScreen *screen = gtk_widget_get_screen (widget);
  g_autofree char *path = g_strdup_printf (RD_RESOURCES "/%s/style.css", part);

  if (g_object_get_data (G_OBJECT (screen), path) == NULL)
    {
      GtkCssProvider *provider = gtk_css_provider_new ();

      gtk_css_provider_load_from_resource (provider, path);
      gtk_style_context_add_provider_for_screen (screen, GTK_STYLE_PROVIDER (provider), priority);
      g_object_set_data_full (G_OBJECT (screen), path, provider, g_object_unref);
    }
  gtk_style_context_add_class (gtk_widget_get_style_context (widget), part);
}

void
rd_style_apply (GtkWidget *widget, const char *part)
{
  apply (widget, part, g_str_equal (part, "common") ? COMMON_PRIORITY : OWN_PRIORITY);
}

void
rd_style_apply_look (GtkWidget *widget, const char *look)
{
  apply (widget, look, LOOK_PRIORITY);
}

void
rd_style_set_class (GtkWidget *widget, const char *name, gboolean present)
{
  if (present)
    gtk_style_context_add_class (gtk_widget_get_style_context (widget), name);
  else
    gtk_style_context_remove_class (gtk_widget_get_style_context (widget), name);
}

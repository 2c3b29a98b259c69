#include "rd-os2-title-bar.h"

#include "rd-access.h"
#include "rd-frame.h"
#include "rd-keys.h"
#include "rd-os2-menus.h"
#include "rd-os2-pictures.h"
#include "rd-resources.h"

#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE (RdOs2TitleBar, rd_os2_title_bar, RD, OS2_TITLE_BAR, GtkBox)

struct _RdOs2TitleBar
{
  GtkBox parent_instance;

  GtkWindow *window;
  GtkWidget *system_box;
  GtkWidget *maximize_box;
  GMenuModel *items;  /* NULL until they are needed */
  guint32 pressed_at; /* when a click last opened the system menu */
};

G_DEFINE_FINAL_TYPE (RdOs2TitleBar, rd_os2_title_bar, GTK_TYPE_BOX)

static GMenuModel *
get_items (RdOs2TitleBar *self)
{
  if (self->items == NULL)
    {
      g_autoptr (GtkBuilder) builder =
          gtk_builder_new_from_resource (RD_RESOURCES "/os2/system-menu.ui");
      const char *id = GTK_IS_DIALOG (self->window) ? "dialog" : "window";

      self->items = g_object_ref (G_MENU_MODEL (gtk_builder_get_object (builder, id)));
    }
  return self->items;
}

/* The first click of two opens the menu, so it is the menu that gets the second. */
static gboolean
on_menu_press (GtkWidget *menu, const GdkEventButton *event, RdOs2TitleBar *self)
{
  GdkWindow *box = gtk_button_get_event_window (GTK_BUTTON (self->system_box));
  int limit;
  int x;
  int y;

  g_object_get (gtk_widget_get_settings (menu), "gtk-double-click-time", &limit, NULL);
  gdk_window_get_origin (box, &x, &y);
  if (event->time - self->pressed_at > (guint) limit || event->x_root < x || event->y_root < y ||
      event->x_root >= x + gdk_window_get_width (box) ||
      event->y_root >= y + gdk_window_get_height (box))
    return GDK_EVENT_PROPAGATE;

  gtk_menu_shell_cancel (GTK_MENU_SHELL (menu));
  gtk_window_close (self->window);
  return GDK_EVENT_STOP;
}

static void
open_menu (RdOs2TitleBar *self)
{
  const GList *attached = gtk_menu_get_for_attach_widget (self->system_box);
  GtkWidget *menu = attached != NULL ? attached->data : gtk_menu_new_from_model (get_items (self));

  if (attached == NULL)
    {
      gtk_menu_attach_to_widget (GTK_MENU (menu), self->system_box, NULL);
      rd_os2_dress_menu (GTK_MENU (menu));
      g_signal_connect (menu, "button-press-event", G_CALLBACK (on_menu_press), self);
    }
  gtk_menu_popup_at_widget (GTK_MENU (menu), self->system_box, GDK_GRAVITY_SOUTH_WEST,
                            GDK_GRAVITY_NORTH_WEST, NULL);
  /* It stays shut if another program has the pointer. */
  if (gtk_widget_get_mapped (GTK_WIDGET (menu)))
    gtk_menu_shell_select_first (GTK_MENU_SHELL (menu), TRUE);
}

static gboolean
on_system_box_press (RdOs2TitleBar *self, const GdkEventButton *event)
{
  self->pressed_at = event->time;
  if (event->type == GDK_BUTTON_PRESS)
    open_menu (self);
  return GDK_EVENT_STOP;
}

static gboolean
on_key_press (RdOs2TitleBar *self, const GdkEventKey *event)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return GDK_EVENT_PROPAGATE;
  if (rd_key_matches (event, "<Alt>space") || rd_key_matches (event, "<Shift>Escape"))
    {
      open_menu (self);
      return GDK_EVENT_STOP;
    }
  return rd_key_get_modifiers (event) == GDK_MOD1_MASK &&
         rd_key_activate_menu_item (event, get_items (self), GTK_WIDGET (self));
}

static gboolean
on_draw_system_box (RdOs2TitleBar *self, cairo_t *cr)
{
  const int zoom = rd_frame_get_zoom (self->system_box);

  cairo_save (cr);
  cairo_translate (cr, zoom, zoom);
  rd_os2_draw_picture (
      cr, GTK_IS_DIALOG (self->window) ? RD_OS2_PICTURE_DIALOG : RD_OS2_PICTURE_DALEK, zoom);
  cairo_restore (cr);
  return GDK_EVENT_PROPAGATE;
}

static void
name_maximize_box (RdOs2TitleBar *self)
{
  rd_access_set_name (self->maximize_box,
                      gtk_window_is_maximized (self->window) ? _ ("Restore") : _ ("Maximize"));
}

/* The style sheet draws the sign on a box. */
static GtkWidget *
add_box (RdOs2TitleBar *self, const char *style_class, const char *name, const char *action)
{
  GtkWidget *sign =
      g_object_new (GTK_TYPE_BOX, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *box = g_object_new (GTK_TYPE_BUTTON, "can-focus", FALSE, "action-name", action,
                                 "child", sign, "parent", self, NULL);

  gtk_style_context_add_class (gtk_widget_get_style_context (box), style_class);
  rd_access_set_name (box, name);
  return box;
}

GtkWidget *
rd_os2_title_bar_new (GtkWindow *window)
{
  RdOs2TitleBar *self = g_object_new (rd_os2_title_bar_get_type (), NULL);
  GtkWidget *title = rd_frame_title_new (window);

  self->window = window;
  self->system_box = add_box (self, "system", _ ("System menu"), NULL);
  gtk_label_set_xalign (GTK_LABEL (gtk_bin_get_child (GTK_BIN (title))), 0);
  gtk_box_pack_start (GTK_BOX (self), title, TRUE, TRUE, 0);
  if (!GTK_IS_DIALOG (window))
    {
      add_box (self, "minimize", _ ("Minimize"), "frame.minimize");
      self->maximize_box = add_box (self, "maximize", _ ("Maximize"), "frame.toggle-maximize");
      g_signal_connect_object (window, "notify::is-maximized", G_CALLBACK (name_maximize_box), self,
                               G_CONNECT_SWAPPED);
    }

  g_signal_connect_object (window, "key-press-event", G_CALLBACK (on_key_press), self,
                           G_CONNECT_SWAPPED);
  g_object_connect (self->system_box, "swapped-signal::clicked", open_menu, self,
                    "swapped-signal::button-press-event", on_system_box_press, self,
                    "swapped-signal-after::draw", on_draw_system_box, self, NULL);
  gtk_widget_show_all (GTK_WIDGET (self));
  return GTK_WIDGET (self);
}

static void
rd_os2_title_bar_finalize (GObject *object)
{
  g_clear_object (&RD_OS2_TITLE_BAR (object)->items);
  G_OBJECT_CLASS (rd_os2_title_bar_parent_class)->finalize (object);
}

static void
rd_os2_title_bar_class_init (RdOs2TitleBarClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rd_os2_title_bar_finalize;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "pmtitlebar");
}

static void
rd_os2_title_bar_init (RdOs2TitleBar *self)
{
}

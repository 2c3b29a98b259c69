#include "rd-help-controls.h"

#include "rd-access.h"
#include "rd-gem-gadget.h"

#include <glib/gi18n.h>

enum
{
  SECTION_DESK,
  SECTION_GO,
  SECTION_VIEW,
  SECTION_HELP,
  N_SECTIONS,
};

static GtkWidget *
make_box (const char *style_class)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);

  gtk_style_context_add_class (gtk_widget_get_style_context (box), style_class);
  return box;
}

static GtkWidget *
add_button (GtkWidget *box, GtkWidget *button, const char *action)
{
  gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (button), action);
  gtk_widget_set_focus_on_click (button, FALSE);
  gtk_container_add (GTK_CONTAINER (box), button);
  return button;
}

static void
add_push_button (GtkWidget *box, const char *label, const char *action)
{
  add_button (box, gtk_button_new_with_mnemonic (label), action);
}

static GtkWidget *
make_icon_button (GType type, const char *icon, const char *name)
{
  GtkWidget *button =
      g_object_new (type, "image", gtk_image_new_from_icon_name (icon, GTK_ICON_SIZE_BUTTON),
                    "tooltip-text", name, NULL);

  rd_access_set_name (button, name);
  return button;
}

static void
add_header_bar (GtkWindow *window, GMenuModel *menu)
{
  GtkWidget *bar = g_object_new (GTK_TYPE_HEADER_BAR, "show-close-button", TRUE, NULL);
  GtkWidget *arrows = make_box ("linked");
  GtkWidget *menu_button =
      make_icon_button (GTK_TYPE_MENU_BUTTON, "open-menu-symbolic", _ ("Menu"));

  add_button (arrows, make_icon_button (GTK_TYPE_BUTTON, "go-previous-symbolic", _ ("Back")),
              "win.back");
  add_button (arrows, make_icon_button (GTK_TYPE_BUTTON, "go-next-symbolic", _ ("Forward")),
              "win.forward");
  gtk_container_add (GTK_CONTAINER (bar), arrows);

  GtkWidget *pages =
      add_button (bar, make_icon_button (GTK_TYPE_TOGGLE_BUTTON, "view-list-symbolic", _ ("Pages")),
                  "win.list");

  g_object_set (menu_button, "use-popover", FALSE, "menu-model", menu, NULL);
  gtk_header_bar_pack_end (GTK_HEADER_BAR (bar), menu_button);
  gtk_widget_show_all (bar);
  g_object_bind_property (g_action_map_lookup_action (G_ACTION_MAP (window), "list"), "enabled",
                          pages, "visible", G_BINDING_SYNC_CREATE);
  gtk_window_set_titlebar (window, bar);
}

/* OS/2 has no Go menu, since its buttons use Back and Forward for the pages in their order. */
static GtkWidget *
make_menu_bar (GMenuModel *menu, RdLook look)
{
  const char *const titles[N_SECTIONS] = { NULL, _ ("_Go"), _ ("_View"), _ ("_Help") };
  g_autoptr (GMenu) bar = g_menu_new ();

  for (int i = 0; i < N_SECTIONS; i++)
    {
      g_autoptr (GMenuModel) items = g_menu_model_get_item_link (menu, i, G_MENU_LINK_SECTION);

      if (i == SECTION_DESK)
        g_menu_append_section (bar, NULL, items);
      else if (i != SECTION_GO || look != RD_LOOK_OS2)
        g_menu_append_submenu (bar, titles[i], items);
    }
  return gtk_menu_bar_new_from_model (G_MENU_MODEL (bar));
}

static GtkWidget *
make_os2_buttons (void)
{
  GtkWidget *row = make_box ("buttons");

  /* Translators: OS/2's button that returns to the page that was read before. */
  add_push_button (row, C_ ("OS/2 help", "_Previous"), "win.back");
  add_push_button (row, _ ("_Search"), "win.search");
  add_push_button (row, _ ("_Contents"), "app.help::index");
  /* Translators: OS/2's buttons for the pages before and after this one in the contents. */
  add_push_button (row, C_ ("OS/2 help", "_Back"), "win.previous-page");
  add_push_button (row, C_ ("OS/2 help", "_Forward"), "win.next-page");
  return row;
}

static GtkWidget *
make_gem_bar (void)
{
  GtkWidget *row = make_box ("buttons");
  GtkWidget *bar =
      rd_gem_bar_new ("bottom-bar", rd_gem_gadget_new (RD_GEM_GADGET_LEFT, _ ("Back"), "win.back"),
                      row, rd_gem_gadget_new (RD_GEM_GADGET_RIGHT, _ ("Forward"), "win.forward"));

  add_push_button (row, _ ("_Contents"), "app.help::index");
  add_push_button (row, _ ("_Search"), "win.search");
  gtk_container_add (GTK_CONTAINER (bar), rd_gem_size_box_new ());
  return bar;
}

void
rd_help_add_controls (GtkWindow *window, RdLook look, GMenuModel *menu)
{
  if (look == RD_LOOK_DESKTOP)
    {
      add_header_bar (window, menu);
      return;
    }

  GtkBox *column = GTK_BOX (gtk_bin_get_child (GTK_BIN (window)));
  GtkWidget *menu_bar = make_menu_bar (menu, look);
  GtkWidget *buttons = look == RD_LOOK_OS2 ? make_os2_buttons () : make_gem_bar ();

  gtk_container_add_with_properties (GTK_CONTAINER (column), menu_bar, "position", 0, NULL);
  gtk_container_add (GTK_CONTAINER (column), buttons);
  gtk_widget_show (menu_bar);
  gtk_widget_show_all (buttons);
  rd_look_dress (window, look);
}

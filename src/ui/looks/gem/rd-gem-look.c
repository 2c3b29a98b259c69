#include "rd-gem-look.h"

#include "rd-draw.h"
#include "rd-frame.h"
#include "rd-gem-gadget.h"

#include <glib/gi18n.h>

#define BAR_HEIGHT 19
#define GAP 6
/* The desktop's frame is not known until a window has one. */
#define DESKTOP_TITLE_HEIGHT 40

static GdkRectangle
get_box (GtkWidget *widget)
{
  return (GdkRectangle){ 0, 0, gtk_widget_get_allocated_width (widget),
                         gtk_widget_get_allocated_height (widget) };
}

/* GEM greys a separator just as it does whatever is disabled. */
static gboolean
dim (GtkWidget *widget, cairo_t *cr)
{
  const GdkRectangle box = get_box (widget);

  if (rd_frame_is_drawn () &&
      (!gtk_widget_is_sensitive (widget) || GTK_IS_SEPARATOR_MENU_ITEM (widget)))
    rd_gem_draw_disabled (cr, &box, rd_frame_get_zoom (widget));
  return GDK_EVENT_PROPAGATE;
}

static gboolean
draw_trough (GtkWidget *slider, cairo_t *cr)
{
  const GdkRectangle box = get_box (slider);

  rd_gem_draw_dither (cr, &box, rd_frame_get_zoom (slider));
  return GDK_EVENT_PROPAGATE;
}

/* A scroll bar's arrows are the left and right gadgets, mirrored in the diagonal. */
static gboolean
draw_arrows (GtkWidget *bar, cairo_t *cr)
{
  const int unit = rd_frame_is_drawn () ? rd_frame_get_zoom (bar) : 1;
  const int last = gtk_widget_get_allocated_height (bar) - RD_GEM_GADGET_SIDE * unit;

  cairo_transform (cr, &(cairo_matrix_t){ .xy = 1, .yx = 1 });
  rd_draw_set_colour (cr, RD_GEM_BLACK);
  cairo_scale (cr, unit, unit);
  cairo_translate (cr, 0, 1);
  rd_gem_draw_gadget (cr, RD_GEM_GADGET_LEFT);
  cairo_translate (cr, (double) last / unit, 0);
  rd_gem_draw_gadget (cr, RD_GEM_GADGET_RIGHT);
  return GDK_EVENT_PROPAGATE;
}

/* Draws a gadget in place of the theme's icon on the buttons of a watch bar or a notice. */
static gboolean
draw_icon (GtkWidget *image, cairo_t *cr)
{
  static const char *const names[] = {
    [RD_GEM_GADGET_CLOSER] = "window-close-symbolic",
    [RD_GEM_GADGET_LEFT] = "media-seek-backward-symbolic",
    [RD_GEM_GADGET_RIGHT] = "media-seek-forward-symbolic",
    [RD_GEM_GADGET_START] = "media-skip-backward-symbolic",
    [RD_GEM_GADGET_END] = "media-skip-forward-symbolic",
    [RD_GEM_GADGET_PLAY] = "media-playback-start-symbolic",
    [RD_GEM_GADGET_PAUSE] = "media-playback-pause-symbolic",
  };
  GtkStyleContext *style = gtk_widget_get_style_context (image);
  const GdkRectangle box = get_box (image);
  const int unit = rd_frame_get_zoom (image);
  const int left = (box.width - RD_GEM_GADGET_SIDE * unit) / 2;
  const int top = (box.height - RD_GEM_GADGET_SIDE * unit) / 2;
  g_autofree char *name = NULL;
  GdkRGBA colour;

  g_object_get (image, "icon-name", &name, NULL);
  gtk_style_context_get_color (style, gtk_style_context_get_state (style), &colour);
  for (RdGemGadgetKind kind = 0; name != NULL && kind < G_N_ELEMENTS (names); kind++)
    if (g_strcmp0 (name, names[kind]) == 0)
      {
        gdk_cairo_set_source_rgba (cr, &colour);
        cairo_translate (cr, left, top);
        cairo_scale (cr, unit, unit);
        rd_gem_draw_gadget (cr, kind);
        return GDK_EVENT_STOP;
      }
  return GDK_EVENT_PROPAGATE;
}

/* The usual tooltip window is shared with the other games, so each control gets its own. */
static gboolean
on_query_tooltip (GtkWidget *widget)
{
  g_autofree char *text = gtk_widget_get_tooltip_text (widget);
  GtkWindow *tip = gtk_widget_get_tooltip_window (widget);

  if (tip == NULL)
    {
      tip = g_object_new (GTK_TYPE_WINDOW, "type", GTK_WINDOW_POPUP, "type-hint",
                          GDK_WINDOW_TYPE_HINT_TOOLTIP, "name", "tip", "attached-to", widget,
                          "resizable", FALSE, "child",
                          g_object_new (GTK_TYPE_LABEL, "visible", TRUE, NULL), NULL);
      atk_object_set_role (gtk_widget_get_accessible (GTK_WIDGET (tip)), ATK_ROLE_TOOL_TIP);
      g_signal_connect_object (widget, "destroy", G_CALLBACK (gtk_widget_destroy), tip,
                               G_CONNECT_SWAPPED);
      gtk_widget_set_tooltip_window (widget, tip);
    }
  gtk_label_set_text (GTK_LABEL (gtk_bin_get_child (GTK_BIN (tip))), text);
  return TRUE;
}

static void
connect_once (GtkWidget *widget, const char *signal, GCallback handler, GConnectFlags flags)
{
  if (g_signal_handler_find (widget, G_SIGNAL_MATCH_FUNC, 0, 0, NULL, handler, NULL) == 0)
    g_signal_connect_data (widget, signal, handler, NULL, NULL, flags);
}

static void
dress (GtkWidget *widget, gpointer data)
{
  if (gtk_widget_get_has_tooltip (widget))
    connect_once (widget, "query-tooltip", G_CALLBACK (on_query_tooltip), 0);
  if (GTK_IS_MENU_ITEM (widget) || GTK_IS_ENTRY (widget) ||
      ((GTK_IS_LABEL (widget) || GTK_IS_IMAGE (widget)) &&
       gtk_widget_get_ancestor (widget, GTK_TYPE_MENU_ITEM) == NULL))
    connect_once (widget, "draw", G_CALLBACK (dim), G_CONNECT_AFTER);
  if (GTK_IS_SCROLLBAR (widget))
    connect_once (widget, "draw", G_CALLBACK (draw_arrows), G_CONNECT_AFTER);

  if (GTK_IS_IMAGE (widget))
    connect_once (widget, "draw", G_CALLBACK (draw_icon), 0);
  else if (GTK_IS_RANGE (widget))
    connect_once (widget, "draw", G_CALLBACK (draw_trough), 0);
  else if (GTK_IS_MENU_ITEM (widget) && gtk_menu_item_get_submenu (GTK_MENU_ITEM (widget)) != NULL)
    connect_once (gtk_menu_item_get_submenu (GTK_MENU_ITEM (widget)), "size-allocate",
                  G_CALLBACK (dress), 0);
  else if (GTK_IS_CONTAINER (widget))
    gtk_container_forall (GTK_CONTAINER (widget), dress, NULL);
}

static gboolean
draw_title (GtkWidget *title, cairo_t *cr, GtkWidget *window)
{
  const int unit = rd_frame_get_zoom (title);
  const GdkRectangle dotted = rd_gem_inset (get_box (title), unit);

  if (!gtk_style_context_has_class (gtk_widget_get_style_context (window), "inactive"))
    rd_gem_draw_stipple (cr, &dotted, unit);
  return GDK_EVENT_PROPAGATE;
}

static GtkWidget *
create_title_bar (GtkWindow *window)
{
  GtkWidget *closer = rd_gem_gadget_new (RD_GEM_GADGET_CLOSER, _ ("Close"), "frame.close");
  GtkWidget *fuller =
      rd_gem_gadget_new (RD_GEM_GADGET_FULLER, _ ("Full Size"), "frame.toggle-maximize");
  GtkWidget *title = rd_frame_title_new (window);

  gtk_widget_set_halign (gtk_bin_get_child (GTK_BIN (title)), GTK_ALIGN_CENTER);
  g_signal_connect (title, "draw", G_CALLBACK (draw_title), window);
  return rd_gem_bar_new ("top-bar", closer, title, fuller);
}

/* The buttons are centred together, with Help last. */
static void
arrange_buttons (GtkDialog *dialog)
{
  GtkWidget *help = gtk_dialog_get_widget_for_response (dialog, GTK_RESPONSE_HELP);
  GtkWidget *row = gtk_widget_get_parent (help);

  g_object_set (row, "layout-style", GTK_BUTTONBOX_EXPAND, "halign", GTK_ALIGN_CENTER,
                "homogeneous", FALSE, "border-width", 0, NULL);
  gtk_container_child_set (GTK_CONTAINER (row), help, "secondary", FALSE, "position", -1, NULL);
}

/* A dialog stands beside its window, where it hides neither the board nor the menus. If the screen
 * has no room there, it stands at the right, below the bars. Wayland chooses for itself. */
static void
place_dialog (GtkWindow *dialog)
{
  GtkWindow *parent = gtk_window_get_transient_for (dialog);
  GdkWindow *surface = parent != NULL ? gtk_widget_get_window (GTK_WIDGET (parent)) : NULL;
  GdkRectangle taken;
  GdkRectangle area;
  GtkRequisition size;

  if (surface == NULL)
    return;
  gdk_window_get_frame_extents (surface, &taken);
  gdk_monitor_get_workarea (
      gdk_display_get_monitor_at_window (gdk_window_get_display (surface), surface), &area);
  gtk_window_get_size (dialog, &size.width, &size.height);
  if (!rd_frame_is_drawn ())
    size.height += DESKTOP_TITLE_HEIGHT;

  const int bars = rd_frame_is_drawn () ? 2 * BAR_HEIGHT * rd_frame_get_zoom (GTK_WIDGET (dialog))
                                        : 2 * DESKTOP_TITLE_HEIGHT;
  const int last_x = area.x + area.width - size.width;
  const int last_y = area.y + area.height - size.height;
  const int level = MAX (MIN (taken.y + (taken.height - size.height) / 2, last_y), area.y);
  const int middle = MAX (MIN (taken.x + (taken.width - size.width) / 2, last_x), area.x);
  const GdkPoint places[] = {
    { taken.x + taken.width + GAP, level },
    { taken.x - GAP - size.width, level },
    { middle, taken.y + taken.height + GAP },
    { middle, taken.y - GAP - size.height },
    { MAX (MIN (taken.x + taken.width - size.width - GAP, last_x), area.x),
      MAX (MIN (taken.y + bars + GAP, last_y), area.y) },
  };
  const GdkPoint *place = places;

  while (place < &places[G_N_ELEMENTS (places) - 1] &&
         (place->x < area.x || place->x > last_x || place->y < area.y || place->y > last_y))
    place++;
  gtk_window_set_position (dialog, GTK_WIN_POS_NONE);
  gtk_window_move (dialog, place->x, place->y);
}

void
rd_gem_dress (GtkWindow *window)
{
  if (GTK_IS_DIALOG (window))
    arrange_buttons (GTK_DIALOG (window));
  rd_frame_install (window, GTK_IS_DIALOG (window) ? NULL : create_title_bar (window), FALSE);
  if (GTK_IS_DIALOG (window))
    place_dialog (window);
  /* A new control has the window laid out again before it is first drawn. */
  g_signal_connect (window, "size-allocate", G_CALLBACK (dress), NULL);
}

#include "rd-help-view.h"

#include "rd-frame.h"
#include "rd-help-accessible.h"
#include "rd-help-tags.h"

/* Lines stay short enough to read, however wide the window. */
#define WIDEST_TEXT 820
#define WIDEST_PIXEL_TEXT 640
#define NARROWEST_TEXT 200
/* In per cent: a page of prose is set a little larger than the desktop's labels. */
#define PROSE_SIZE 110

struct _RdHelpView
{
  GtkTextView parent_instance;

  RdHelpRequest request;
  RdHelpText *text;
  /* In per cent: the user's zoom, and the size of the font that follows from it. */
  int zoom;
  int font_size;
  GtkCssProvider *zoom_style;
  /* Tables have to be laid out again when the font changes. */
  guint font_hash;
  /* The block that the view is about to scroll to. */
  guint position;
  guint scroll_idle;
  guint render_idle;
};

G_DEFINE_FINAL_TYPE (RdHelpView, rd_help_view, GTK_TYPE_TEXT_VIEW)

enum
{
  PROP_ZOOM = 1,
};

static guint link_activated_signal;

static GtkTextBuffer *
get_buffer (RdHelpView *self)
{
  return gtk_text_view_get_buffer (GTK_TEXT_VIEW (self));
}

static RdHelpAccessible *
get_accessible (RdHelpView *self)
{
  return RD_HELP_ACCESSIBLE (gtk_widget_get_accessible (GTK_WIDGET (self)));
}

static int
get_room (RdHelpView *self)
{
  return gtk_widget_get_allocated_width (GTK_WIDGET (self)) - 2 * RD_HELP_MARGIN;
}

guint
rd_help_view_get_position (RdHelpView *self)
{
  GtkAdjustment *scroll = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self));
  GtkTextIter top;
  guint block = 0;

  if (self->scroll_idle != 0)
    return self->position;
  gtk_text_view_get_line_at_y (GTK_TEXT_VIEW (self), &top, (int) gtk_adjustment_get_value (scroll),
                               NULL);
  while (block + 1 < self->request.page->blocks->len &&
         self->text->offsets[block + 1] <= gtk_text_iter_get_offset (&top))
    block++;
  return block;
}

/* Runs at a low priority, when the text view has measured all its lines. */
static gboolean
scroll_to_position (gpointer data)
{
  RdHelpView *self = data;
  GtkTextIter start;
  int top;

  self->scroll_idle = 0;
  gtk_text_buffer_get_iter_at_offset (self->text->buffer, &start,
                                      self->text->offsets[self->position]);
  gtk_text_view_get_line_yrange (GTK_TEXT_VIEW (self), &start, &top, NULL);
  gtk_adjustment_set_value (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self)), top);
  return G_SOURCE_REMOVE;
}

static void
render (RdHelpView *self)
{
  GtkTextView *view = GTK_TEXT_VIEW (self);
  const int widest = self->request.look == RD_LOOK_DESKTOP ? WIDEST_TEXT : WIDEST_PIXEL_TEXT;
  GtkTextIter start;

  g_clear_handle_id (&self->render_idle, g_source_remove);
  self->request.width =
      CLAMP (get_room (self), NARROWEST_TEXT, (int) (widest * self->request.zoom));
  g_clear_pointer (&self->text, rd_help_text_free);
  /* A fresh buffer would be simpler, but the view keeps a cached line of the old one, and aborts.
   */
  gtk_text_buffer_set_text (get_buffer (self), "", 0);
  rd_help_accessible_begin_page (get_accessible (self));
  self->text = rd_help_render (GTK_WIDGET (self), &self->request);
  gtk_text_view_set_right_margin (view,
                                  RD_HELP_MARGIN + MAX (get_room (self) - self->request.width, 0));
  gtk_text_buffer_get_iter_at_offset (self->text->buffer, &start,
                                      self->text->offsets[self->position]);
  gtk_text_buffer_place_cursor (self->text->buffer, &start);
  rd_help_accessible_end_page (get_accessible (self), self->text->links);
  if (self->scroll_idle == 0)
    self->scroll_idle = g_idle_add (scroll_to_position, self);
}

static gboolean
render_again (gpointer data)
{
  RdHelpView *self = data;

  self->render_idle = 0;
  self->position = rd_help_view_get_position (self);
  render (self);
  return G_SOURCE_REMOVE;
}

static void
queue_render (RdHelpView *self)
{
  if (self->text != NULL && self->render_idle == 0)
    self->render_idle = g_idle_add_full (G_PRIORITY_HIGH_IDLE, render_again, self, NULL);
}

static void
rd_help_view_size_allocate (GtkWidget *widget, GtkAllocation *allocation)
{
  if (allocation->width != gtk_widget_get_allocated_width (widget))
    queue_render (RD_HELP_VIEW (widget));
  GTK_WIDGET_CLASS (rd_help_view_parent_class)->size_allocate (widget, allocation);
}

void
rd_help_view_show (RdHelpView *self,
                   const RdHelpManual *manual,
                   const RdHelpPage *page,
                   guint position,
                   const char *const *words)
{
  g_strfreev (self->request.words);
  self->request.words = g_strdupv ((char **) words);
  self->request.manual = manual;
  self->request.page = page;
  self->position = position;
  atk_object_set_name (ATK_OBJECT (get_accessible (self)), page->title);
  render (self);
}

static const RdHelpLink *
find_link (RdHelpView *self, const GtkTextIter *iter)
{
  const int offset = gtk_text_iter_get_offset (iter);

  for (guint i = 0; i < self->text->links->len; i++)
    {
      const RdHelpLink *link = &g_array_index (self->text->links, RdHelpLink, i);

      if (offset >= link->start && offset < link->end)
        return link;
    }
  return NULL;
}

static const RdHelpLink *
find_link_under (RdHelpView *self, GdkWindow *window, double event_x, double event_y)
{
  GtkTextView *view = GTK_TEXT_VIEW (self);
  GtkTextIter iter;
  int x;
  int y;

  if (window != gtk_text_view_get_window (view, GTK_TEXT_WINDOW_TEXT))
    return NULL;
  gtk_text_view_window_to_buffer_coords (view, GTK_TEXT_WINDOW_TEXT, (int) event_x, (int) event_y,
                                         &x, &y);
  return gtk_text_view_get_iter_at_location (view, &iter, x, y) ? find_link (self, &iter) : NULL;
}

static gboolean
follow (RdHelpView *self, const RdHelpLink *link)
{
  if (link != NULL)
    g_signal_emit (self, link_activated_signal, 0, link->target);
  return link != NULL;
}

static gboolean
rd_help_view_button_release_event (GtkWidget *widget, GdkEventButton *event)
{
  RdHelpView *self = RD_HELP_VIEW (widget);

  GTK_WIDGET_CLASS (rd_help_view_parent_class)->button_release_event (widget, event);
  return event->button == GDK_BUTTON_PRIMARY &&
         !gtk_text_buffer_get_has_selection (get_buffer (self)) &&
         follow (self, find_link_under (self, event->window, event->x, event->y));
}

static gboolean
rd_help_view_motion_notify_event (GtkWidget *widget, GdkEventMotion *event)
{
  const RdHelpLink *link =
      find_link_under (RD_HELP_VIEW (widget), event->window, event->x, event->y);
  g_autoptr (GdkCursor) cursor =
      gdk_cursor_new_from_name (gtk_widget_get_display (widget), link != NULL ? "pointer" : "text");

  gdk_window_set_cursor (gtk_text_view_get_window (GTK_TEXT_VIEW (widget), GTK_TEXT_WINDOW_TEXT),
                         cursor);
  return GTK_WIDGET_CLASS (rd_help_view_parent_class)->motion_notify_event (widget, event);
}

/* Selects the link after or before the cursor, which is how a link shows that it has the focus. */
static gboolean
select_next_link (RdHelpView *self, gboolean forward)
{
  GtkTextIter start;
  GtkTextIter end;

  gtk_text_buffer_get_selection_bounds (get_buffer (self), &start, &end);
  for (guint n = 0; n < self->text->links->len; n++)
    {
      const guint index = forward ? n : self->text->links->len - 1 - n;
      const RdHelpLink *link = &g_array_index (self->text->links, RdHelpLink, index);

      if (forward ? link->start < gtk_text_iter_get_offset (&end)
                  : link->end > gtk_text_iter_get_offset (&start))
        continue;
      gtk_text_iter_set_offset (&start, link->start);
      gtk_text_iter_set_offset (&end, link->end);
      gtk_text_buffer_select_range (get_buffer (self), &start, &end);
      gtk_text_view_scroll_to_iter (GTK_TEXT_VIEW (self), &start, 0.1, FALSE, 0, 0);
      rd_help_accessible_focus_link (get_accessible (self), index);
      return TRUE;
    }
  return FALSE;
}

static gboolean
rd_help_view_key_press_event (GtkWidget *widget, GdkEventKey *event)
{
  RdHelpView *self = RD_HELP_VIEW (widget);
  const gboolean tab = event->keyval == GDK_KEY_Tab || event->keyval == GDK_KEY_ISO_Left_Tab;
  const gboolean enter = event->keyval == GDK_KEY_Return || event->keyval == GDK_KEY_KP_Enter;
  GtkTextIter cursor;

  gtk_text_buffer_get_selection_bounds (get_buffer (self), &cursor, NULL);
  if (gtk_widget_has_focus (widget) && (event->state & GDK_CONTROL_MASK) == 0 &&
      ((tab && select_next_link (self, (event->state & GDK_SHIFT_MASK) == 0)) ||
       (enter && follow (self, find_link (self, &cursor)))))
    return GDK_EVENT_STOP;
  return GTK_WIDGET_CLASS (rd_help_view_parent_class)->key_press_event (widget, event);
}

static void
rd_help_view_draw_layer (GtkTextView *view, GtkTextViewLayer layer, cairo_t *cr)
{
  const RdHelpView *self = RD_HELP_VIEW (view);

  if (layer == GTK_TEXT_VIEW_LAYER_BELOW_TEXT && self->text != NULL)
    rd_help_draw_rules (view, cr, self->request.look, self->request.width,
                        (int) self->request.zoom);
}

static int
get_cursor_y (GtkTextView *view)
{
  GdkRectangle place;

  gtk_text_view_get_cursor_locations (view, NULL, &place, NULL);
  return place.y;
}

/* The cursor is there for screen readers to follow. The page scrolls with it at once, and Home and
 * End go to the ends of the page, as they do in a browser. */
static void
rd_help_view_move_cursor (GtkTextView *view, GtkMovementStep step, int count, gboolean extend)
{
  GtkAdjustment *scroll = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (view));

  if (!extend)
    gtk_text_view_place_cursor_onscreen (view);

  const double above_cursor = get_cursor_y (view) - gtk_adjustment_get_value (scroll);

  if (step == GTK_MOVEMENT_DISPLAY_LINE_ENDS && !extend)
    step = GTK_MOVEMENT_BUFFER_ENDS;
  GTK_TEXT_VIEW_CLASS (rd_help_view_parent_class)->move_cursor (view, step, count, extend);
  if (step == GTK_MOVEMENT_DISPLAY_LINES && !extend)
    gtk_adjustment_set_value (scroll, get_cursor_y (view) - above_cursor);
  else if (step == GTK_MOVEMENT_BUFFER_ENDS)
    gtk_adjustment_set_value (scroll, count > 0 ? gtk_adjustment_get_upper (scroll) : 0);
}

/* A pixel font takes the whole multiple that is nearest to the zoom. */
static void
choose_font (RdHelpView *self)
{
  GtkWidget *window = gtk_widget_get_toplevel (GTK_WIDGET (self));
  const RdLook look = GTK_IS_WINDOW (window) && rd_frame_is_drawn ()
                          ? rd_look_of (GTK_WINDOW (window))
                          : RD_LOOK_DESKTOP;
  const int whole = MAX ((self->zoom + 49) / 100, 1);
  const int size = look == RD_LOOK_DESKTOP ? self->zoom * PROSE_SIZE / 100 : 100 * whole;
  g_autofree char *css = g_strdup_printf ("textview { font-size: %d%%; }", size);

  self->request.look = look;
  self->request.zoom =
      look == RD_LOOK_DESKTOP ? self->zoom / 100.0 : whole * rd_frame_get_zoom (window);
  if (size != self->font_size)
    {
      self->font_size = size;
      gtk_css_provider_load_from_data (self->zoom_style, css, -1, NULL);
    }
}

static void
rd_help_view_style_updated (GtkWidget *widget)
{
  RdHelpView *self = RD_HELP_VIEW (widget);
  const PangoFontDescription *font;

  GTK_WIDGET_CLASS (rd_help_view_parent_class)->style_updated (widget);
  choose_font (self);
  font = pango_context_get_font_description (gtk_widget_get_pango_context (widget));
  if (pango_font_description_hash (font) != self->font_hash)
    queue_render (self);
  self->font_hash = pango_font_description_hash (font);
}

static void
rd_help_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  RD_HELP_VIEW (object)->zoom = g_value_get_int (value);
  choose_font (RD_HELP_VIEW (object));
  queue_render (RD_HELP_VIEW (object));
}

static void
rd_help_view_finalize (GObject *object)
{
  RdHelpView *self = RD_HELP_VIEW (object);

  g_strfreev (self->request.words);
  g_object_unref (self->zoom_style);
  G_OBJECT_CLASS (rd_help_view_parent_class)->finalize (object);
}

static void
rd_help_view_destroy (GtkWidget *widget)
{
  RdHelpView *self = RD_HELP_VIEW (widget);

  g_clear_handle_id (&self->render_idle, g_source_remove);
  g_clear_handle_id (&self->scroll_idle, g_source_remove);
  g_clear_pointer (&self->text, rd_help_text_free);
  GTK_WIDGET_CLASS (rd_help_view_parent_class)->destroy (widget);
}

static void
rd_help_view_class_init (RdHelpViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = rd_help_view_set_property;
  object_class->finalize = rd_help_view_finalize;
  widget_class->destroy = rd_help_view_destroy;
  widget_class->size_allocate = rd_help_view_size_allocate;
  widget_class->button_release_event = rd_help_view_button_release_event;
  widget_class->motion_notify_event = rd_help_view_motion_notify_event;
  widget_class->key_press_event = rd_help_view_key_press_event;
  widget_class->style_updated = rd_help_view_style_updated;
  GTK_TEXT_VIEW_CLASS (klass)->draw_layer = rd_help_view_draw_layer;
  GTK_TEXT_VIEW_CLASS (klass)->move_cursor = rd_help_view_move_cursor;
  gtk_widget_class_set_accessible_type (widget_class, RD_TYPE_HELP_ACCESSIBLE);

  g_object_class_install_property (object_class, PROP_ZOOM,
                                   g_param_spec_int ("zoom", NULL, "In per cent", 1, 1000, 100,
                                                     G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  link_activated_signal = g_signal_new ("link-activated", RD_TYPE_HELP_VIEW, G_SIGNAL_RUN_LAST, 0,
                                        NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
rd_help_view_init (RdHelpView *self)
{
  self->zoom = 100;
  self->zoom_style = gtk_css_provider_new ();
  gtk_style_context_add_provider (gtk_widget_get_style_context (GTK_WIDGET (self)),
                                  GTK_STYLE_PROVIDER (self->zoom_style),
                                  GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
  g_object_set (self, "editable", FALSE, "accepts-tab", FALSE, "wrap-mode", GTK_WRAP_WORD_CHAR,
                NULL);
}

#include "rd-watch-bar.h"

#include "rd-access.h"
#include "rd-keys.h"
#include "rd-resources.h"
#include "rd-style.h"
#include "rd-window.h"

#include <glib/gi18n.h>

#define ONE_ROW_WIDTH 720
#define SLOWEST 0.5
#define FASTEST 8.0
#define PAGE_MOVES 10

struct _RdWatchBar
{
  GtkBox parent_instance;

  RdPlayback *playback;

  GtkOrientable *controls;
  GtkWidget *play;
  GtkImage *play_icon;
  GtkRange *slider;
  GtkButton *speed;
  GtkLabel *counter;
  GtkButton *option;
};

G_DEFINE_FINAL_TYPE (RdWatchBar, rd_watch_bar, GTK_TYPE_BOX)

static char *
describe_position (RdWatchBar *self)
{
  return g_strdup_printf (_ ("Move %u of %u"), rd_playback_get_position (self->playback),
                          rd_playback_get_code (self->playback)->n_moves);
}

static void on_slid (RdWatchBar *self);

static void
update (RdWatchBar *self)
{
  const guint n_moves = rd_playback_get_code (self->playback)->n_moves;
  g_autofree char *longest = g_strdup_printf (_ ("Move %u of %u"), n_moves, n_moves);
  const gboolean playing = rd_playback_is_playing (self->playback);
  const char *verb = playing ? _ ("Pause") : C_ ("watching", "Play");
  g_autofree char *position = describe_position (self);
  g_autofree char *speed = g_strdup_printf ("%g×", rd_playback_get_speed (self->playback));
  g_autofree char *speed_name = g_strdup_printf (_ ("Speed %s"), speed);

  gtk_image_set_from_icon_name (
      self->play_icon, playing ? "media-playback-pause-symbolic" : "media-playback-start-symbolic",
      GTK_ICON_SIZE_BUTTON);
  rd_access_set_name (self->play, verb);
  rd_style_set_class (self->play, "playing", playing);
  g_signal_handlers_block_by_func (self->slider, on_slid, self);
  gtk_range_set_range (self->slider, 0, MAX (n_moves, 1));
  gtk_range_set_value (self->slider, rd_playback_get_position (self->playback));
  g_signal_handlers_unblock_by_func (self->slider, on_slid, self);
  /* In one row, a counter that grew would move the slider under the pointer. */
  if (gtk_orientable_get_orientation (self->controls) == GTK_ORIENTATION_HORIZONTAL)
    gtk_label_set_width_chars (self->counter, (int) g_utf8_strlen (longest, -1));
  gtk_button_set_label (self->speed, speed);
  rd_access_set_name (self->speed, speed_name);
  rd_access_set_text (self->counter, position);
}

/* Whoever goes to a move wants to look at it. */
static void
stop_at (RdWatchBar *self, gint64 position)
{
  rd_playback_set_playing (self->playback, FALSE);
  if (CLAMP (position, 0, rd_playback_get_code (self->playback)->n_moves) !=
      rd_playback_get_position (self->playback))
    rd_playback_seek (self->playback, position);

  g_autofree char *text = describe_position (self);

  rd_announce (GTK_WIDGET (self), text);
}

static void
step (RdWatchBar *self, gint64 moves)
{
  stop_at (self, rd_playback_get_position (self->playback) + moves);
}

static void
on_step (GSimpleAction *action, GVariant *moves, gpointer self)
{
  step (self, g_variant_get_int32 (moves));
}

static void
on_slid (RdWatchBar *self)
{
  const guint position = (guint) gtk_range_get_value (self->slider);

  if (position != rd_playback_get_position (self->playback))
    stop_at (self, position);
}

static void
toggle (RdWatchBar *self)
{
  if (rd_playback_is_playing (self->playback))
    step (self, 0);
  else
    rd_playback_set_playing (self->playback, TRUE);
}

static void
cycle_speed (RdWatchBar *self)
{
  const double speed = rd_playback_get_speed (self->playback);

  rd_playback_set_speed (self->playback, speed < FASTEST ? 2 * speed : SLOWEST);
}

static void
scale_speed (RdWatchBar *self, double factor)
{
  const double speed = factor * rd_playback_get_speed (self->playback);

  rd_playback_set_speed (self->playback, CLAMP (speed, SLOWEST, FASTEST));
  rd_announce (GTK_WIDGET (self),
               atk_object_get_name (gtk_widget_get_accessible (GTK_WIDGET (self->speed))));
}

/* Tab goes round within the bar. */
static void
move_focus (RdWatchBar *self, GtkDirectionType direction)
{
  if (gtk_widget_child_focus (GTK_WIDGET (self), direction))
    return;
  gtk_window_set_focus (GTK_WINDOW (gtk_widget_get_toplevel (GTK_WIDGET (self))), NULL);
  gtk_widget_child_focus (GTK_WIDGET (self), direction);
}

gboolean
rd_watch_bar_take_key (RdWatchBar *self, const GdkEventKey *event)
{
  static const struct
  {
    guint key;
    guint keypad;
    int moves;
  } steps[] = {
    { GDK_KEY_Left, GDK_KEY_KP_Left, -1 },
    { GDK_KEY_Right, GDK_KEY_KP_Right, 1 },
    { GDK_KEY_Page_Up, GDK_KEY_KP_Page_Up, -PAGE_MOVES },
    { GDK_KEY_Page_Down, GDK_KEY_KP_Page_Down, PAGE_MOVES },
    { GDK_KEY_Home, GDK_KEY_KP_Home, G_MININT },
    { GDK_KEY_End, GDK_KEY_KP_End, G_MAXINT },
  };

  if (gtk_container_get_focus_child (GTK_CONTAINER (self)) == NULL)
    gtk_widget_grab_focus (self->play);
  for (gsize i = 0; i < G_N_ELEMENTS (steps); i++)
    if (event->keyval == steps[i].key || event->keyval == steps[i].keypad)
      {
        step (self, steps[i].moves);
        return TRUE;
      }

  if (event->keyval == GDK_KEY_Up || rd_key_matches (event, "plus"))
    scale_speed (self, 2);
  else if (event->keyval == GDK_KEY_Down || rd_key_matches (event, "minus"))
    scale_speed (self, 0.5);
  else if (event->keyval == GDK_KEY_Tab || event->keyval == GDK_KEY_ISO_Left_Tab)
    move_focus (self, event->state & GDK_SHIFT_MASK ? GTK_DIR_TAB_BACKWARD : GTK_DIR_TAB_FORWARD);
  else if (event->keyval == GDK_KEY_space &&
           (gtk_widget_is_focus (self->play) || gtk_widget_is_focus (GTK_WIDGET (self->slider))))
    toggle (self);
  else
    return FALSE;
  return TRUE;
}

void
rd_watch_bar_set_option (RdWatchBar *self, const char *label, const char *action)
{
  g_object_set (self->option, "label", label, "action-name", action, "visible", TRUE, NULL);
}

RdPlayback *
rd_watch_bar_get_playback (RdWatchBar *self)
{
  return self->playback;
}

int
rd_watch_bar_locate (RdWatchBar *self, double position, GtkWidget *widget)
{
  const double last = gtk_adjustment_get_upper (gtk_range_get_adjustment (self->slider));
  GdkRectangle trough;
  int start;
  int end;
  int x;

  gtk_range_get_range_rect (self->slider, &trough);
  gtk_range_get_slider_range (self->slider, &start, &end);

  /* How far the knob's middle travels depends on the style, but it is known for where it is now. */
  const double now = gtk_range_get_value (self->slider) / last;
  const double middle = trough.x + trough.width / 2.0;
  const double travel =
      ABS (now - 0.5) > 0.25 ? ((start + end) / 2.0 - middle) / (now - 0.5) : trough.width;

  gtk_widget_translate_coordinates (GTK_WIDGET (self->slider), widget,
                                    (int) (middle + travel * (position / last - 0.5)), 0, &x, NULL);
  return x;
}

static void
rd_watch_bar_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (rd_watch_bar_parent_class)->map (widget);
  gtk_widget_grab_focus (RD_WATCH_BAR (widget)->play);
}

static void
rd_watch_bar_dispose (GObject *object)
{
  RdWatchBar *self = RD_WATCH_BAR (object);

  if (self->playback != NULL)
    g_signal_handlers_disconnect_by_data (self->playback, self);
  g_clear_object (&self->playback);
  G_OBJECT_CLASS (rd_watch_bar_parent_class)->dispose (object);
}

static void
rd_watch_bar_class_init (RdWatchBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rd_watch_bar_dispose;
  widget_class->map = rd_watch_bar_map;
  gtk_widget_class_set_template_from_resource (widget_class, RD_RESOURCES "/common/watch-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, RdWatchBar, controls);
  gtk_widget_class_bind_template_child (widget_class, RdWatchBar, play);
  gtk_widget_class_bind_template_child (widget_class, RdWatchBar, play_icon);
  gtk_widget_class_bind_template_child (widget_class, RdWatchBar, slider);
  gtk_widget_class_bind_template_child (widget_class, RdWatchBar, speed);
  gtk_widget_class_bind_template_child (widget_class, RdWatchBar, counter);
  gtk_widget_class_bind_template_child (widget_class, RdWatchBar, option);
  gtk_widget_class_bind_template_callback (widget_class, toggle);
  gtk_widget_class_bind_template_callback (widget_class, cycle_speed);
  gtk_widget_class_bind_template_callback (widget_class, on_slid);
}

static void
rd_watch_bar_init (RdWatchBar *self)
{
  static const GActionEntry entries[] = { { "step", on_step, "i" } };
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  g_action_map_add_action_entries (G_ACTION_MAP (actions), entries, G_N_ELEMENTS (entries), self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "watch", G_ACTION_GROUP (actions));
}

RdWatchBar *
rd_watch_bar_new (RdPlayback *playback, int width)
{
  RdWatchBar *self = g_object_new (RD_TYPE_WATCH_BAR, NULL);

  self->playback = g_object_ref (playback);
  if (width < ONE_ROW_WIDTH)
    gtk_orientable_set_orientation (self->controls, GTK_ORIENTATION_VERTICAL);
  g_signal_connect_swapped (playback, "changed", G_CALLBACK (update), self);
  update (self);
  return self;
}

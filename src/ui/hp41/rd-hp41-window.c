#include "rd-hp41-window.h"

#include <glib/gi18n.h>

#include "rd-hp41-actions.h"
#include "rd-hp41-alarm-notices.h"
#include "rd-hp41-case-art.h"
#include "rd-hp41-keypad.h"
#include "rd-hp41-opening.h"
#include "rd-hp41-side-pane.h"

#define DEFAULT_HEIGHT 700
#define TITLE_HEIGHT 40
#define DEFAULT_FACEPLATE_WIDTH 374
#define DEFAULT_PANE_WIDTH 446
#define WATCH_STEP_MS 700

struct _RdHp41Window
{
  RdReviewWindow parent_instance;

  RdHp41Session session;
  RdZotPlugin *zot;
  RdHp41Keypad *keypad;

  RdHp41Faceplate *faceplate;
  GtkWidget *pane;
  GtkGesture *pane_click;
  int pane_width; /* as it was when it was last hidden */
  gboolean is_ticking;
};

G_DEFINE_FINAL_TYPE (RdHp41Window, rd_hp41_window, RD_TYPE_REVIEW_WINDOW)

static void
announce (RdHp41Window *self, const RdHp41Frame *before, const RdHp41Frame *frame)
{
  g_autofree char *text = NULL;
  gboolean was_ticking = self->is_ticking;

  /* A running clock is read out once, not each second. */
  self->is_ticking = rd_hp41_calculator_get_clock_delay (self->session.calculator) >= 0;
  if (rd_hp41_find_goose (&frame->text) >= 0 || (was_ticking && self->is_ticking))
    return;
  if (!rd_hp41_frame_has_text (before, &frame->text))
    text = rd_hp41_display_to_string (&frame->text, 0);
  else
    text = rd_hp41_annunciators_to_string (frame->annunciators & ~before->annunciators);
  if (text[0] != '\0' && !rd_zot_plugin_speaks_for (self->zot, text))
    rd_announce (GTK_WIDGET (self), text);
}

static void
on_sampled (RdHp41Window *self)
{
  RdHp41Lcd *lcd = rd_hp41_faceplate_get_lcd (self->faceplate);
  RdHp41Frame before = *rd_hp41_lcd_get_frame (lcd);
  RdHp41Runner *runner = rd_zot_plugin_get_shown_runner (self->zot);
  const RdHp41Frame *frame = rd_hp41_runner_get_frame (runner);

  if (!rd_hp41_frame_equal (&before, frame))
    {
      rd_hp41_lcd_set_frame (lcd, frame);
      announce (self, &before, frame);
    }
  rd_hp41_faceplate_update (self->faceplate, rd_hp41_runner_get_calculator (runner));
}

/* A breakpoint may have been set days ago, and the display alone does not tell of it. */
static void
on_busy_changed (RdHp41Window *self)
{
  RdHp41Calculator *calculator = self->session.calculator;
  guint pointer = rd_hp41_calculator_get_pointer (calculator);
  const RdHp41Step *next =
      rd_hp41_programs_get (rd_hp41_calculator_get_steps_at (calculator, pointer), pointer);
  guint line = rd_hp41_calculator_get_line (calculator);

  if (rd_hp41_calculator_is_busy (calculator) || !next->breakpoint || line == 0)
    return;

  g_autofree char *text = g_strdup_printf (_ ("Stopped at the breakpoint on line %02u."), line);

  rd_hp41_session_point_out (&self->session, text);
}

static void
update_overlay (RdHp41Window *self)
{
  rd_hp41_faceplate_set_overlay (self->faceplate, rd_zot_plugin_get_overlay (self->zot));
}

static void
on_shown_game (RdHp41Window *self)
{
  RdHp41Runner *runner = rd_zot_plugin_get_shown_runner (self->zot);

  if (runner != self->session.runner)
    g_signal_connect_object (runner, "sampled", G_CALLBACK (on_sampled), self, G_CONNECT_SWAPPED);
  update_overlay (self);
  on_sampled (self);
}

static gboolean
is_showing_messages (gpointer self)
{
  return rd_hp41_runner_is_behind (rd_zot_plugin_get_shown_runner (RD_HP41_WINDOW (self)->zot));
}

/* The window makes room for the pane, and gives it back, so that the calculator keeps its size. */
static void
on_pane_toggled (RdHp41Window *self)
{
  gboolean shown = gtk_widget_get_visible (self->pane);
  int width;
  int height;

  gtk_widget_set_hexpand (GTK_WIDGET (self->faceplate), !shown);
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)) || gtk_window_is_maximized (GTK_WINDOW (self)))
    return;

  gtk_window_get_size (GTK_WINDOW (self), &width, &height);
  if (!shown)
    self->pane_width = width - gtk_widget_get_allocated_width (GTK_WIDGET (self->faceplate));
  gtk_window_resize (GTK_WINDOW (self), shown ? width + self->pane_width : width - self->pane_width,
                     height);
}

static void
focus_display (RdHp41Window *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (rd_hp41_faceplate_get_lcd (self->faceplate)));
}

/* A list takes the focus when it is clicked, but gives it back unless the click goes on to choose
 * a line or to edit a value, and at the next of the calculator's keys. */
static void
take_focus_from_lists (RdHp41Window *self)
{
  if (rd_hp41_side_pane_needs_navigation (RD_HP41_SIDE_PANE (self->pane)) &&
      !GTK_IS_EDITABLE (gtk_window_get_focus (GTK_WINDOW (self))))
    focus_display (self);
}

static gboolean
is_navigation (guint keyval)
{
  return (keyval >= GDK_KEY_Home && keyval <= GDK_KEY_End) || keyval == GDK_KEY_Return ||
         keyval == GDK_KEY_KP_Enter;
}

/* Tells whether the key of @event is for working the widget that has the focus. */
static gboolean
belongs_to_focus (RdHp41Window *self, const GdkEventKey *event)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));

  if (RD_IS_HP41_LCD (focus))
    return FALSE;
  if (event->keyval == GDK_KEY_space ||
      (event->keyval == GDK_KEY_Delete && GTK_IS_TREE_VIEW (focus)))
    return TRUE;
  return is_navigation (event->keyval) &&
         (rd_hp41_side_pane_needs_navigation (RD_HP41_SIDE_PANE (self->pane)) ||
          (GTK_IS_BUTTON (focus) && !RD_IS_HP41_BUTTON (focus)));
}

static gboolean
take_key (RdWindow *window, GdkEventKey *event)
{
  RdHp41Window *self = RD_HP41_WINDOW (window);

  /* The focus is lost with the notice or the side pane that had it. */
  if (gtk_window_get_focus (GTK_WINDOW (self)) == NULL)
    focus_display (self);

  if (GTK_IS_EDITABLE (gtk_window_get_focus (GTK_WINDOW (self))))
    return gtk_window_propagate_key_event (GTK_WINDOW (self), event);
  if (rd_window_key_is_repeat (window) && rd_hp41_keypad_is_holding (self->keypad, event))
    return GDK_EVENT_STOP;
  if (!event->is_modifier && !belongs_to_focus (self, event) &&
      rd_hp41_keypad_press (self->keypad, event))
    {
      take_focus_from_lists (self);
      return GDK_EVENT_STOP;
    }

  /* An arrow that was meant for the maze must not carry the focus off. Tab does that. */
  return is_navigation (event->keyval) && RD_IS_HP41_LCD (gtk_window_get_focus (GTK_WINDOW (self)));
}

static gboolean
explore (RdGameWindow *window, const GdkEventKey *event)
{
  return rd_zot_plugin_explore (RD_HP41_WINDOW (window)->zot, event);
}

static gboolean
take_spare_key (RdWindow *window, GdkEventKey *event)
{
  RdHp41Window *self = RD_HP41_WINDOW (window);

  rd_zot_plugin_take_spare_key (self->zot, event);
  if (event->keyval == GDK_KEY_Escape)
    focus_display (self);
  return GDK_EVENT_PROPAGATE;
}

static gboolean
rd_hp41_window_key_release_event (GtkWidget *widget, GdkEventKey *event)
{
  rd_hp41_keypad_release (RD_HP41_WINDOW (widget)->keypad, event);
  return GTK_WIDGET_CLASS (rd_hp41_window_parent_class)->key_release_event (widget, event);
}

static gboolean
rd_hp41_window_focus_out_event (GtkWidget *widget, GdkEventFocus *event)
{
  RdHp41Window *self = RD_HP41_WINDOW (widget);

  if (self->keypad != NULL)
    rd_hp41_keypad_release (self->keypad, NULL);
  return GTK_WIDGET_CLASS (rd_hp41_window_parent_class)->focus_out_event (widget, event);
}

static const char *
rd_hp41_window_get_help_page (RdWindow *window)
{
  RdHp41Window *self = RD_HP41_WINDOW (window);

  if (rd_hp41_calculator_is_conversing (self->session.calculator))
    return "zot-playing";
  if (rd_hp41_calculator_get_annunciators (self->session.calculator) & RD_HP41_ANNUNCIATOR_PRGM)
    return "calculator-programming";
  return "calculator";
}

static void
rd_hp41_window_open_files (RdGameWindow *window,
                           GPtrArray *files,
                           GAsyncReadyCallback done,
                           gpointer data)
{
  rd_hp41_open_files (&RD_HP41_WINDOW (window)->session, files, FALSE, done, data);
}

static void
rd_hp41_window_dispose (GObject *object)
{
  RdHp41Window *self = RD_HP41_WINDOW (object);

  g_clear_object (&self->keypad);
  g_clear_object (&self->pane_click);
  G_OBJECT_CLASS (rd_hp41_window_parent_class)->dispose (object);
  g_clear_object (&self->zot);
  rd_hp41_session_clear (&self->session);
}

static void
load_models (RdHp41Window *self)
{
  rd_hp41_session_init (&self->session, RD_WINDOW (self));
  rd_hp41_options_add (&self->session);
  self->zot = rd_zot_plugin_new (RD_WINDOW (self), self->session.runner);
  if (!rd_game_window_keep (RD_GAME_WINDOW (self), RD_SAVEABLE (self->session.calculator)))
    rd_zot_plugin_start (self->zot);
  /* After the calculator, so that a text leaves the disk only once what it became is there. */
  rd_game_window_keep (RD_GAME_WINDOW (self), RD_SAVEABLE (self->session.editor_state));
  rd_hp41_session_start (&self->session);
}

static GtkWidget *
create_content (RdHp41Window *self, GSettings *settings)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "visible", TRUE, NULL);

  self->faceplate = RD_HP41_FACEPLATE (rd_hp41_faceplate_new ());
  self->pane = rd_hp41_side_pane_new (&self->session, self->zot, settings);
  self->pane_width = DEFAULT_PANE_WIDTH;
  gtk_box_pack_start (GTK_BOX (box), GTK_WIDGET (self->faceplate), FALSE, TRUE, 0);
  gtk_box_pack_start (GTK_BOX (box), self->pane, TRUE, TRUE, 0);

  self->pane_click = gtk_gesture_multi_press_new (self->pane);
  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (self->pane_click),
                                              GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (self->pane_click, "released", G_CALLBACK (take_focus_from_lists), self);

  g_signal_connect_object (self->pane, "notify::visible", G_CALLBACK (on_pane_toggled), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->session.runner, "sampled", G_CALLBACK (on_sampled), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->session.calculator, "notify::conversing",
                           G_CALLBACK (update_overlay), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->session.calculator, "notify::busy", G_CALLBACK (on_busy_changed),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect (self, "notify::shown-game", G_CALLBACK (on_shown_game), NULL);
  on_pane_toggled (self);
  update_overlay (self);
  return box;
}

static int
get_default_height (GtkWidget *widget)
{
  GdkRectangle area;

  gdk_monitor_get_workarea (gdk_display_get_monitor (gtk_widget_get_display (widget), 0), &area);
  return MIN (DEFAULT_HEIGHT, area.height - TITLE_HEIGHT);
}

static void
build (RdGameWindow *window)
{
  RdHp41Window *self = RD_HP41_WINDOW (window);
  GSettings *settings = rd_window_get_settings (RD_WINDOW (self));
  g_autoptr (GdkPixbuf) icon = rd_hp41_case_make_icon ();
  GtkWidget *content;

  load_models (self);
  rd_hp41_file_actions_add (&self->session);
  rd_hp41_edit_actions_add (&self->session);
  rd_hp41_opening_add (&self->session);
  content = create_content (self, settings);
  self->keypad = rd_hp41_keypad_new (self->faceplate, self->session.runner, self->zot);

  gtk_window_set_title (GTK_WINDOW (self), "HP-41");
  gtk_window_set_icon (GTK_WINDOW (self), icon);
  gtk_window_set_default_size (GTK_WINDOW (self),
                               DEFAULT_FACEPLATE_WIDTH +
                                   (gtk_widget_get_visible (self->pane) ? DEFAULT_PANE_WIDTH : 0),
                               get_default_height (GTK_WIDGET (self)));
  gtk_container_add (GTK_CONTAINER (self), rd_window_wrap (RD_WINDOW (self), content));
  focus_display (self);
  rd_hp41_alarm_notices_add (&self->session);
}

static void
rd_hp41_window_class_init (RdHp41WindowClass *klass)
{
  static const RdOption options[] = {
    { "side-pane", N_ ("Show the side _pane") },
    { "sound", N_ ("Play _tones") },
    { "original-speed", N_ ("Run programs at the _original speed") },
    { "message-time", N_ ("Show each _message for (milliseconds)") },
    { "model", N_ ("C_alculator model") },
    { "printer", N_ ("Pl_ug in the printer") },
    { "printer-mode", N_ ("Printer s_witch") },
    { NULL },
  };
  RdGameWindowClass *game_class = RD_GAME_WINDOW_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  RdWindowClass *window_class = RD_WINDOW_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rd_hp41_window_dispose;
  widget_class->key_release_event = rd_hp41_window_key_release_event;
  widget_class->focus_out_event = rd_hp41_window_focus_out_event;
  window_class->name = "hp41";
  window_class->keys_page = "calculator-keys";
  window_class->notices_below = TRUE;
  window_class->get_help_page = rd_hp41_window_get_help_page;
  window_class->take_key = take_key;
  window_class->take_spare_key = take_spare_key;
  game_class->options = options;
  game_class->watch_style =
      (RdWatchStyle){ WATCH_STEP_MS, is_showing_messages, N_ ("Whole Maze"), "win.whole-maze" };
  game_class->build = build;
  game_class->explore = explore;
  game_class->open_files = rd_hp41_window_open_files;
}

static void
rd_hp41_window_init (RdHp41Window *self)
{
}

RdHp41Runner *
rd_hp41_window_get_runner (RdHp41Window *self)
{
  return self->session.runner;
}

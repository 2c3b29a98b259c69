#include "rd-puzzle-window.h"

#include "rd-frame.h"
#include "rd-keys.h"
#include "rd-puzzle-announcer.h"
#include "rd-puzzle-cache.h"
#include "rd-puzzle-clock.h"
#include "rd-puzzle-dialogs.h"
#include "rd-puzzle-frame.h"
#include "rd-puzzle-gallery.h"
#include "rd-puzzle-position.h"
#include "rd-puzzle-speed-panel.h"
#include "rd-puzzle-status.h"
#include "rd-puzzle-tutor-action.h"
#include "rd-puzzle-tutor-panel.h"
#include "rd-puzzle-view.h"
#include "rd-puzzle-words.h"

#include <glib/gi18n.h>

#define DEFAULT_WIDTH 420
#define DEFAULT_HEIGHT 280
#define WATCH_STEP_MS 400

struct _RdPuzzleWindow
{
  RdReviewWindow parent_instance;

  /* These are NULL once the window has been destroyed. */
  RdPuzzleGame *game;
  RdPuzzleAdvisor *advisor;
  RdPuzzleAutoplay *autoplay;
  RdPuzzleClock *clock;
  RdPuzzleAnnouncer *announcer;
  RdPuzzleGallery *gallery;

  RdPuzzleView *view;
  /* These are made on first need. */
  GtkWidget *speed_panel;
  GtkWidget *tutor_panel;
};

enum
{
  PROP_ADVISOR = 1,
  PROP_AUTOPLAY,
  PROP_CLOCK,
};

G_DEFINE_FINAL_TYPE (RdPuzzleWindow, rd_puzzle_window, RD_TYPE_REVIEW_WINDOW)

static RdAttempt *
get_attempt (RdPuzzleWindow *self)
{
  return rd_game_window_get_attempt (RD_GAME_WINDOW (self));
}

static gboolean
is_watching (RdPuzzleWindow *self)
{
  return rd_game_window_is_watching (RD_GAME_WINDOW (self));
}

static const char *
get_prompt (void)
{
  return _ ("Solved. Space re-scrambles the board.");
}

static gboolean
is_speed_solving (RdPuzzleWindow *self)
{
  return g_settings_get_boolean (rd_window_get_settings (RD_WINDOW (self)), "speed-solving");
}

/* A speed solver's last keys come after the end, and must not hide the result. */
static void
prompt_for_next_game (RdPuzzleWindow *self)
{
  if (!is_speed_solving (self))
    rd_window_offer (RD_WINDOW (self), get_prompt (), _ ("_Re-scramble"), "win.scramble");
}

/* Every move of the player's comes here. It stops Solve, even if the tile can't slide, and then
 * @refusal is spoken. */
static void
move (RdPuzzleWindow *self, gboolean (*slide) (RdPuzzleGame *, int), int tile, const char *refusal)
{
  rd_puzzle_autoplay_stop (self->autoplay);
  if (rd_puzzle_game_is_solved (self->game))
    prompt_for_next_game (self);
  else if (!slide (self->game, tile) && refusal != NULL)
    rd_announce (GTK_WIDGET (self), refusal);
}

static void
click (RdPuzzleWindow *self, int tile)
{
  g_autofree char *refusal =
      tile != RD_PUZZLE_HOLE ? rd_puzzle_describe_blocked_click (tile) : NULL;

  if (!is_watching (self))
    move (self, rd_puzzle_game_click, tile, refusal);
}

static void
scramble (RdPuzzleWindow *self, int growth)
{
  rd_puzzle_game_scramble (self->game, rd_puzzle_game_get_size (self->game) + growth,
                           rd_random_pick_seed ());
}

static void
on_click (GSimpleAction *action, GVariant *tile, gpointer self)
{
  click (self, g_variant_get_int32 (tile));
}

static void
on_scramble (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  scramble (self, 0);
}

static void
on_smaller (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  scramble (self, -1);
}

static void
on_larger (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  scramble (self, 1);
}

static void
on_size (GSimpleAction *action, GVariant *size, gpointer self)
{
  const int wanted = g_variant_get_int32 (size);

  if (wanted >= RD_PUZZLE_MIN_SIZE && wanted <= RD_PUZZLE_MAX_SIZE)
    rd_puzzle_game_scramble (RD_PUZZLE_WINDOW (self)->game, wanted, rd_random_pick_seed ());
}

static void
on_start_over (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  rd_game_window_play_again (self, NULL);
}

static void
on_copy (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autofree char *position =
      rd_puzzle_position_format (rd_puzzle_game_get_board (RD_PUZZLE_WINDOW (self)->game));

  gtk_clipboard_set_text (gtk_widget_get_clipboard (self, GDK_SELECTION_CLIPBOARD), position, -1);
  rd_announce (self, _ ("The position has been copied."));
}

static void
on_records (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  /* Solve must not play on behind an alert, which takes the keys that would stop it. */
  rd_puzzle_autoplay_stop (RD_PUZZLE_WINDOW (self)->autoplay);
  rd_logbook_wait (rd_attempt_get_logbook (get_attempt (self)));
  rd_puzzle_show_records (self, RD_PUZZLE_RECORDS (rd_attempt_get_scores (get_attempt (self))));
}

static void
undo (RdGameWindow *window, GVariant *unused)
{
  rd_puzzle_game_undo (RD_PUZZLE_WINDOW (window)->game);
}

static void
on_undo (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  rd_game_window_ask_for_help (self, NULL, _ ("_Undo"), undo, NULL);
}

static void
hint (RdGameWindow *window, GVariant *unused)
{
  RdPuzzleWindow *self = RD_PUZZLE_WINDOW (window);

  rd_puzzle_autoplay_stop (self->autoplay);
  rd_puzzle_advisor_request_hint (self->advisor, RD_PUZZLE_EFFORT_QUICK);
}

static void
on_hint (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  rd_game_window_ask_for_help (self, NULL, C_ ("button", "H_int"), hint, NULL);
}

static void
solve (RdGameWindow *window, GVariant *unused)
{
  RdPuzzleWindow *self = RD_PUZZLE_WINDOW (window);

  if (rd_puzzle_autoplay_is_playing (self->autoplay))
    rd_puzzle_autoplay_stop (self->autoplay);
  else
    rd_puzzle_autoplay_start (self->autoplay);
}

static void
on_solve (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  rd_game_window_ask_for_help (self, NULL, _ ("_Solve"), solve, NULL);
}

static void
on_redo (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  rd_puzzle_game_redo (RD_PUZZLE_WINDOW (self)->game);
}

static void
update_actions (RdPuzzleWindow *self)
{
  RdWindow *window = RD_WINDOW (self);
  int size = rd_puzzle_game_get_size (self->game);
  gboolean can_undo = rd_puzzle_game_can_undo (self->game);
  gboolean can_redo = rd_puzzle_game_can_redo (self->game);
  gboolean solved = rd_puzzle_game_is_solved (self->game);

  rd_window_enable_action (window, "smaller", size > RD_PUZZLE_MIN_SIZE);
  rd_window_enable_action (window, "larger", size < RD_PUZZLE_MAX_SIZE);
  rd_window_enable_action (window, "start-over", can_undo || can_redo);
  rd_window_enable_action (window, "undo", can_undo);
  rd_window_enable_action (window, "redo", can_redo);
  rd_window_enable_action (window, "hint", !solved);
  rd_window_enable_action (window, "solve", !solved);
}

static void
add_actions (RdPuzzleWindow *self)
{
  static const GActionEntry actions[] = {
    { "click", on_click, "i" }, { "scramble", on_scramble }, { "start-over", on_start_over },
    { "smaller", on_smaller },  { "larger", on_larger },     { "copy", on_copy },
    { "records", on_records },  { "undo", on_undo },         { "redo", on_redo },
    { "hint", on_hint },        { "solve", on_solve },       { "size", on_size, "i", "0" },
  };
  static const char *const options[] = { "colour", "slide-on-hover", "speed-solving", "picture",
                                         NULL };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  rd_window_add_settings_actions (RD_WINDOW (self), options);
  g_signal_connect_object (self->game, "changed", G_CALLBACK (update_actions), self,
                           G_CONNECT_SWAPPED);
  update_actions (self);
  rd_puzzle_add_tutor_action (RD_GAME_WINDOW (self), self->advisor);
}

static void
on_tile_entered (RdPuzzleWindow *self, int tile)
{
  GdkModifierType held = 0;

  gtk_get_current_event_state (&held);
  if ((held & GDK_CONTROL_MASK) == 0 && gtk_window_is_active (GTK_WINDOW (self)) &&
      !is_watching (self) && !rd_puzzle_autoplay_is_playing (self->autoplay) &&
      g_settings_get_boolean (rd_window_get_settings (RD_WINDOW (self)), "slide-on-hover"))
    rd_puzzle_game_push (self->game, tile);
}

static gboolean
handle_arrow (RdPuzzleWindow *self, const GdkEventKey *event)
{
  static const guint arrows[][3] = {
    [RD_PUZZLE_LEFT] = { GDK_KEY_Left, GDK_KEY_KP_Left, GDK_KEY_a },
    [RD_PUZZLE_RIGHT] = { GDK_KEY_Right, GDK_KEY_KP_Right, GDK_KEY_d },
    [RD_PUZZLE_UP] = { GDK_KEY_Up, GDK_KEY_KP_Up, GDK_KEY_w },
    [RD_PUZZLE_DOWN] = { GDK_KEY_Down, GDK_KEY_KP_Down, GDK_KEY_s },
  };
  GdkModifierType modifiers = rd_key_get_modifiers (event);
  guint keyval = rd_key_get_keyval (event);

  /* On the keypad, NumLock and Shift turn the arrows into digits. */
  if (keyval >= GDK_KEY_KP_0 && keyval <= GDK_KEY_KP_9)
    gdk_keymap_translate_keyboard_state (gdk_keymap_get_for_display (gdk_display_get_default ()),
                                         event->hardware_keycode, 0, event->group, &keyval, NULL,
                                         NULL, NULL);

  for (RdPuzzleDirection way = RD_PUZZLE_LEFT; way <= RD_PUZZLE_DOWN; way++)
    if ((keyval == arrows[way][0] || keyval == arrows[way][1] || keyval == arrows[way][2]) &&
        (modifiers & ~GDK_SHIFT_MASK) == 0)
      {
        const RdPuzzleBoard *board = rd_puzzle_game_get_board (self->game);
        g_autofree char *refusal = rd_puzzle_describe_blocked_arrow (way);

        move (self, rd_puzzle_game_push, rd_puzzle_board_pick (board, way, modifiers != 0),
              refusal);
        return TRUE;
      }
  return FALSE;
}

static void
show_size (RdPuzzleWindow *self)
{
  const int size = rd_game_get_result (rd_game_window_get_shown_game (RD_GAME_WINDOW (self))).level;
  g_autofree char *title = g_strdup_printf ("Puzzle %d×%d", size, size);
  GAction *action = g_action_map_lookup_action (G_ACTION_MAP (self), "size");

  gtk_window_set_title (GTK_WINDOW (self), title);
  g_simple_action_set_state (G_SIMPLE_ACTION (action), g_variant_new_int32 (size));
}

static void
withdraw_prompt (RdPuzzleWindow *self)
{
  if (!rd_puzzle_game_is_solved (self->game))
    rd_window_withdraw_notice (RD_WINDOW (self), get_prompt ());
}

static void
on_ended (RdPuzzleWindow *self)
{
  if (is_speed_solving (self))
    rd_puzzle_announce_solved (RD_GAME_WINDOW (self));
  else
    rd_puzzle_show_solved (RD_WINDOW (self));
}

static void
update_clock (RdPuzzleWindow *self)
{
  if (self->clock != NULL)
    rd_puzzle_clock_set_attended (self->clock,
                                  gtk_window_is_active (GTK_WINDOW (self)) && !is_watching (self));
}

/* The tutor's panel takes the place of the speed solver's, and a watched game has neither. */
static void
update_panel (RdPuzzleWindow *self)
{
  static const RdPuzzleAim no_aim = { RD_PUZZLE_AIM_NONE };
  GtkContainer *row = GTK_CONTAINER (gtk_widget_get_parent (GTK_WIDGET (self->view)));
  const gboolean tutor = rd_puzzle_advisor_is_tutoring (self->advisor) && !is_watching (self);
  const gboolean speed = is_speed_solving (self) && !tutor && !is_watching (self);

  if (tutor && self->tutor_panel == NULL)
    gtk_container_add (row, self->tutor_panel = rd_puzzle_tutor_panel_new (self->advisor));
  if (speed && self->speed_panel == NULL)
    gtk_container_add (row, self->speed_panel = rd_puzzle_speed_panel_new (RD_GAME_WINDOW (self)));
  if (self->tutor_panel != NULL)
    gtk_widget_set_visible (self->tutor_panel, tutor);
  if (self->speed_panel != NULL)
    gtk_widget_set_visible (self->speed_panel, speed);
  rd_puzzle_view_set_aim (self->view, tutor ? rd_puzzle_advisor_get_aim (self->advisor) : &no_aim);
}

static void
on_shown_game (RdPuzzleWindow *self)
{
  rd_puzzle_autoplay_stop (self->autoplay);
  rd_puzzle_advisor_cancel_hint (self->advisor);
  show_size (self);
  update_panel (self);
  update_clock (self);
}

static gboolean
explore (RdGameWindow *window, const GdkEventKey *event)
{
  return rd_puzzle_announcer_take_key (RD_PUZZLE_WINDOW (window)->announcer, event);
}

static gboolean
take_key (RdWindow *window, GdkEventKey *event)
{
  RdPuzzleWindow *self = RD_PUZZLE_WINDOW (window);
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));

  if (rd_key_matches (event, "Escape") && rd_puzzle_autoplay_is_playing (self->autoplay))
    {
      rd_puzzle_autoplay_stop (self->autoplay);
      return GDK_EVENT_STOP;
    }
  /* Outside the board, Space belongs to the gadget or button that has the focus. */
  if (rd_key_matches (event, "space") && rd_puzzle_game_is_solved (self->game) &&
      (focus == NULL || gtk_widget_is_ancestor (focus, GTK_WIDGET (self->view))))
    {
      if (!rd_window_key_is_repeat (RD_WINDOW (self)))
        scramble (self, 0);
      return GDK_EVENT_STOP;
    }
  return explore (RD_GAME_WINDOW (self), event) || handle_arrow (self, event);
}

static const char *
get_help_page (RdWindow *window)
{
  return "puzzle";
}

static void
rd_puzzle_window_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  const RdPuzzleWindow *self = RD_PUZZLE_WINDOW (object);

  if (id == PROP_ADVISOR)
    g_value_set_object (value, self->advisor);
  else if (id == PROP_AUTOPLAY)
    g_value_set_object (value, self->autoplay);
  else
    g_value_set_object (value, self->clock);
}

static void
rd_puzzle_window_dispose (GObject *object)
{
  RdPuzzleWindow *self = RD_PUZZLE_WINDOW (object);

  /* The clock goes first, to leave the last of its time in the game before that is saved. */
  g_clear_object (&self->clock);
  g_clear_object (&self->gallery);
  if (self->advisor != NULL)
    g_signal_handlers_disconnect_by_data (self->advisor, self);
  G_OBJECT_CLASS (rd_puzzle_window_parent_class)->dispose (object);

  g_clear_object (&self->announcer);
  g_clear_object (&self->autoplay);
  g_clear_object (&self->advisor);
  if (self->game != NULL)
    g_signal_handlers_disconnect_by_data (g_steal_pointer (&self->game), self);
}

static void
build (RdGameWindow *game_window)
{
  RdPuzzleWindow *self = RD_PUZZLE_WINDOW (game_window);
  RdWindow *window = RD_WINDOW (self);
  const int zoom = rd_frame_get_zoom (GTK_WIDGET (self));
  g_autofree char *cache_path = rd_puzzle_cache_get_default_path ();

  self->game = RD_PUZZLE_GAME (rd_game_window_get_game (game_window));
  self->clock = rd_puzzle_clock_new (self->game);
  self->advisor = rd_puzzle_advisor_new (self->game, cache_path);
  self->autoplay = rd_puzzle_autoplay_new (self->game, self->advisor);
  self->announcer = rd_puzzle_announcer_new (game_window, self->advisor, self->autoplay);
  add_actions (self);

  GtkWidget *row = g_object_new (GTK_TYPE_BOX, "visible", TRUE, NULL);
  GtkWidget *view = rd_puzzle_view_new (self->advisor);

  g_object_bind_property (self, "shown-game", view, "game", G_BINDING_SYNC_CREATE);
  self->view = RD_PUZZLE_VIEW (view);
  self->gallery = rd_puzzle_gallery_new (window, self->view);
  g_signal_connect_swapped (view, "pressed", G_CALLBACK (click), self);
  g_signal_connect_object (self, "better-move", G_CALLBACK (rd_puzzle_view_mark_move), view,
                           G_CONNECT_SWAPPED);
  g_signal_connect_swapped (view, "entered", G_CALLBACK (on_tile_entered), self);
  g_settings_bind (rd_window_get_settings (window), "colour", view, "coloured",
                   G_SETTINGS_BIND_GET | G_SETTINGS_BIND_NO_SENSITIVITY);
  show_size (self);
  gtk_window_set_default_size (GTK_WINDOW (self), zoom * DEFAULT_WIDTH, zoom * DEFAULT_HEIGHT);
  gtk_box_pack_start (GTK_BOX (row), view, TRUE, TRUE, 0);
  rd_puzzle_frame_install (GTK_WINDOW (self), rd_window_wrap (window, row),
                           rd_puzzle_status_new (game_window, self->advisor, self->autoplay));
  update_panel (self);
  rd_puzzle_view_focus_hole (self->view);
  if (rd_puzzle_game_is_solved (self->game))
    prompt_for_next_game (self);

  g_signal_connect_object (self->game, "started", G_CALLBACK (show_size), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->game, "ended", G_CALLBACK (on_ended), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->game, "changed", G_CALLBACK (withdraw_prompt), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (rd_window_get_settings (window), "changed::speed-solving",
                           G_CALLBACK (update_panel), self, G_CONNECT_SWAPPED);
  g_signal_connect_swapped (self->advisor, "changed", G_CALLBACK (update_panel), self);
  g_signal_connect (self, "notify::shown-game", G_CALLBACK (on_shown_game), NULL);
  g_signal_connect (self, "notify::is-active", G_CALLBACK (update_clock), NULL);
}

static void
rd_puzzle_window_class_init (RdPuzzleWindowClass *klass)
{
  static const RdOption options[] = {
    { "colour", N_ ("Co_lour by row and column") },
    { "slide-on-hover", N_ ("Slide on ho_ver") },
    { "speed-solving", N_ ("Spe_ed solving") },
    { NULL },
  };
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  RdWindowClass *window_class = RD_WINDOW_CLASS (klass);
  RdGameWindowClass *game_class = RD_GAME_WINDOW_CLASS (klass);

  object_class->get_property = rd_puzzle_window_get_property;
  object_class->dispose = rd_puzzle_window_dispose;
  g_object_class_install_property (
      object_class, PROP_ADVISOR,
      g_param_spec_object ("advisor", NULL, NULL, RD_TYPE_PUZZLE_ADVISOR, G_PARAM_READABLE));
  g_object_class_install_property (
      object_class, PROP_AUTOPLAY,
      g_param_spec_object ("autoplay", NULL, NULL, RD_TYPE_PUZZLE_AUTOPLAY, G_PARAM_READABLE));
  g_object_class_install_property (
      object_class, PROP_CLOCK,
      g_param_spec_object ("clock", NULL, NULL, RD_TYPE_PUZZLE_CLOCK, G_PARAM_READABLE));
  window_class->name = "puzzle";
  window_class->keys_page = "puzzle-keys";
  window_class->get_help_page = get_help_page;
  window_class->take_key = take_key;
  game_class->options = options;
  game_class->watch_style = (RdWatchStyle){ WATCH_STEP_MS, NULL, N_ ("Show Par"), "win.show-par" };
  game_class->has_bring_back_button = TRUE;
  game_class->build = build;
  game_class->explore = explore;
  game_class->ask = rd_puzzle_ask;
}

static void
rd_puzzle_window_init (RdPuzzleWindow *self)
{
}

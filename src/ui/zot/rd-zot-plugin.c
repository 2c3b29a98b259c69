#include "rd-zot-plugin.h"

#include "rd-keys.h"
#include "rd-zot-actions.h"
#include "rd-zot-dialogs.h"
#include "rd-zot-narrator.h"
#include "rd-zot-page.h"

#include <glib/gi18n.h>

struct _RdZotPlugin
{
  GObject parent_instance;

  RdWindow *window;
  RdHp41Runner *runner;
  RdHp41Calculator *calculator;
  RdZotGame *game;
  RdZotControls *controls;
  RdZotNarrator *narrator;
  /* A watched game has a calculator of its own. These are NULL at other times. */
  RdHp41Runner *watched_runner;
  RdZotControls *watched_controls;
  RdZotNarrator *watched_narrator;
  GSimpleAction *whole_maze;

  RdZotPage *page; /* Weak, and NULL until it is built */
  const char *overlay[RD_ZOT_N_COMMANDS + 1];
  gboolean just_ended; /* No key has been pressed since the game ended */
};

G_DEFINE_FINAL_TYPE (RdZotPlugin, rd_zot_plugin, G_TYPE_OBJECT)

void
rd_zot_plugin_start (RdZotPlugin *self)
{
  rd_zot_controls_resume (self->controls);
}

static RdZotControls *
get_shown_controls (RdZotPlugin *self)
{
  return self->watched_controls != NULL ? self->watched_controls : self->controls;
}

GtkWidget *
rd_zot_plugin_create_page (RdZotPlugin *self)
{
  GtkWidget *page = rd_zot_page_new (RD_GAME_WINDOW (self->window), get_shown_controls (self));

  g_set_weak_pointer (&self->page, RD_ZOT_PAGE (page));
  return page;
}

gboolean
rd_zot_plugin_speaks_for (RdZotPlugin *self, const char *display)
{
  return self->watched_narrator != NULL ||
         ((self->just_ended || rd_zot_controls_is_active (self->controls)) &&
          rd_zot_narrator_has_told (self->narrator, display));
}

/* Watching */

RdHp41Runner *
rd_zot_plugin_get_shown_runner (RdZotPlugin *self)
{
  return self->watched_runner != NULL ? self->watched_runner : self->runner;
}

static void
on_shown_game (RdZotPlugin *self)
{
  RdGameWindow *window = RD_GAME_WINDOW (self->window);

  g_clear_object (&self->watched_narrator);
  g_clear_object (&self->watched_controls);
  g_clear_object (&self->watched_runner);
  if (rd_game_window_is_watching (window))
    {
      g_autoptr (RdHp41Calculator) calculator = g_object_new (RD_TYPE_HP41_CALCULATOR, NULL);

      g_object_bind_property (rd_hp41_runner_get_calculator (self->runner), "model", calculator,
                              "model", G_BINDING_SYNC_CREATE);
      self->watched_runner = rd_hp41_runner_new (calculator);
      g_settings_bind (rd_window_get_settings (self->window), "message-time", self->watched_runner,
                       "message-time", G_SETTINGS_BIND_GET);
      self->watched_controls =
          rd_zot_controls_new (calculator, RD_ZOT_GAME (rd_game_window_get_shown_game (window)));
      rd_zot_controls_set_view (self->watched_controls, RD_ZOT_VIEW_ONLOOKER);
      rd_zot_controls_resume (self->watched_controls);
      self->watched_narrator = rd_zot_narrator_new (window, self->watched_controls);
    }
  g_simple_action_set_enabled (self->whole_maze, self->watched_controls != NULL);
  g_simple_action_set_state (self->whole_maze, g_variant_new_boolean (FALSE));
  if (self->page != NULL)
    g_object_set (self->page, "controls", get_shown_controls (self), NULL);
}

static void
show_whole_maze (RdGameWindow *window, GVariant *unused)
{
  g_action_group_activate_action (G_ACTION_GROUP (window), "whole-maze", NULL);
}

static void
on_whole_maze (RdZotPlugin *self, GVariant *state)
{
  RdGameWindow *window = RD_GAME_WINDOW (self->window);
  g_autofree char *start = rd_game_get_start (rd_game_window_get_shown_game (window));
  const gboolean whole = g_variant_get_boolean (state);

  if (whole && rd_attempt_get_stake (rd_game_window_get_attempt (window), start) != RD_STAKE_NONE)
    {
      /* Its button has gone down by itself, and must come up in case of a no. */
      g_simple_action_set_state (self->whole_maze, state);
      g_simple_action_set_state (self->whole_maze, g_variant_new_boolean (FALSE));
      rd_game_window_ask_for_help (window, start, _ ("_Show"), show_whole_maze, NULL);
      return;
    }
  g_simple_action_set_state (self->whole_maze, state);
  rd_zot_controls_set_view (self->watched_controls,
                            whole ? RD_ZOT_VIEW_WHOLE_MAZE : RD_ZOT_VIEW_ONLOOKER);
}

/* Keys */

static RdGrid *
get_map (RdZotPlugin *self)
{
  return self->page != NULL ? rd_zot_page_get_map (self->page) : NULL;
}

/* The keypad's arrows are left alone, since there they are the digits that answer WHICH WAY?. */
static int
get_direction (guint keyval)
{
  switch (keyval)
    {
    case GDK_KEY_Up:
      return RD_ZOT_NORTH;
    case GDK_KEY_Down:
      return RD_ZOT_SOUTH;
    case GDK_KEY_Left:
      return RD_ZOT_WEST;
    case GDK_KEY_Right:
      return RD_ZOT_EAST;
    default:
      return 0;
    }
}

/* One who types 5 and Enter at SEED? has come to calculate. */
static gboolean
is_calculating (RdZotPlugin *self)
{
  return rd_zot_game_get_prompt (self->game) == RD_ZOT_PROMPT_SEED &&
         rd_hp41_calculator_is_typing (self->calculator) &&
         !rd_zot_seed_is_valid (rd_hp41_calculator_get_stack (self->calculator, RD_HP41_STACK_X));
}

static gboolean
handle_enter (RdZotPlugin *self)
{
  const RdZotPrompt prompt = rd_zot_game_get_prompt (self->game);
  GdkPoint cursor;

  if (is_calculating (self))
    rd_zot_controls_put_away (self->controls);
  if (prompt == RD_ZOT_PROMPT_WELL || !rd_zot_controls_is_active (self->controls))
    return FALSE;
  if (prompt == RD_ZOT_PROMPT_POS && get_map (self) != NULL &&
      rd_grid_get_cursor (get_map (self), &cursor))
    rd_zot_controls_pick (self->controls, cursor.y * RD_ZOT_SIDE + cursor.x, FALSE);
  else
    rd_hp41_calculator_conversation_enter (self->calculator);
  return TRUE;
}

/* As an arrow is a whole move, the PC's B is a whole blow if there is no choice of amulet. */
static gboolean
strike (RdZotPlugin *self)
{
  const RdZotInventory *has = rd_zot_game_get_inventory (self->game);
  g_autofree char *assigned =
      rd_hp41_calculator_dup_assignment (self->calculator, RD_HP41_KEY_RECIPROCAL, FALSE);

  if (has == NULL || rd_zot_inventory_get_only_weapon (has) == 0 || assigned != NULL ||
      !rd_hp41_calculator_is_conversation_listening (self->calculator) ||
      (rd_hp41_calculator_get_annunciators (self->calculator) & RD_HP41_ANNUNCIATOR_SHIFT))
    return FALSE;
  rd_zot_controls_do (self->controls, RD_ZOT_DID_FIGHT, rd_zot_inventory_get_only_weapon (has));
  return TRUE;
}

gboolean
rd_zot_plugin_explore (RdZotPlugin *self, const GdkEventKey *event)
{
  RdGrid *map = get_map (self);
  const gboolean watching = self->watched_narrator != NULL;

  /* This works without the page, too. */
  if (rd_key_matches (event, "<Control>Home") &&
      (watching || self->just_ended || rd_zot_controls_is_active (self->controls)))
    {
      rd_zot_narrator_tell_all (watching ? self->watched_narrator : self->narrator);
      if (map != NULL)
        rd_grid_changed (map);
      return TRUE;
    }
  return map != NULL && gtk_widget_get_mapped (GTK_WIDGET (map)) && rd_grid_explore (map, event);
}

static gboolean
handle_pc_key (RdZotPlugin *self, const GdkEventKey *event)
{
  const GdkModifierType modifiers = rd_key_get_modifiers (event);
  const int direction = get_direction (event->keyval);

  if (rd_zot_plugin_explore (self, event))
    return TRUE;
  if (event->keyval == GDK_KEY_Escape && rd_zot_controls_cancel (self->controls))
    return TRUE;
  if (!rd_zot_controls_is_active (self->controls) || (modifiers & ~GDK_SHIFT_MASK))
    return FALSE;
  if (event->keyval == GDK_KEY_Return || event->keyval == GDK_KEY_KP_Enter)
    return rd_hp41_calculator_is_conversation_listening (self->calculator) && handle_enter (self);
  if (rd_key_matches (event, "b"))
    return strike (self);

  /* An arrow also gets a newcomer out of a prompt or a mode that a stray key has opened. */
  if (direction != 0)
    rd_zot_controls_point (self->controls, direction, modifiers == GDK_SHIFT_MASK);
  return direction != 0;
}

gboolean
rd_zot_plugin_take_key (RdZotPlugin *self, RdHp41Key key, const GdkEventKey *event)
{
  /* The keys on show belong to no calculator that could be used. */
  if (self->watched_runner != NULL)
    return TRUE;
  /* Keys typed in the heat of a game must not start the next one, or wipe out how it ended. */
  if (self->just_ended && (key != RD_HP41_KEY_NONE || get_direction (event->keyval) != 0))
    {
      self->just_ended = FALSE;
      if (rd_hp41_runner_is_behind (self->runner))
        {
          rd_hp41_runner_skip_ahead (self->runner);
          return TRUE;
        }
    }
  return event != NULL && handle_pc_key (self, event);
}

void
rd_zot_plugin_take_spare_key (RdZotPlugin *self, const GdkEventKey *event)
{
  if (rd_key_matches (event, "Escape") && !rd_window_key_is_repeat (self->window))
    rd_zot_controls_put_away (self->controls);
}

const char *const *
rd_zot_plugin_get_overlay (RdZotPlugin *self)
{
  return self->watched_runner != NULL || rd_hp41_calculator_is_conversing (self->calculator)
             ? self->overlay
             : NULL;
}

static void
on_held_back (RdZotPlugin *self, const RdZotEvent *deed)
{
  rd_zot_confirm_loss (self->window, deed, self->controls);
}

static void
on_game_changed (RdZotPlugin *self)
{
  self->just_ended = rd_zot_game_get_prompt (self->game) == RD_ZOT_PROMPT_OVER;
}

static void
rd_zot_plugin_finalize (GObject *object)
{
  RdZotPlugin *self = RD_ZOT_PLUGIN (object);

  g_clear_weak_pointer (&self->page);
  g_object_unref (self->narrator);
  g_object_unref (self->controls);
  g_clear_object (&self->watched_narrator);
  g_clear_object (&self->watched_controls);
  g_clear_object (&self->watched_runner);
  g_object_unref (self->whole_maze);
  g_object_unref (self->runner);
  G_OBJECT_CLASS (rd_zot_plugin_parent_class)->finalize (object);
}

static void
rd_zot_plugin_class_init (RdZotPluginClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rd_zot_plugin_finalize;
}

static void
rd_zot_plugin_init (RdZotPlugin *self)
{
  /* Translators: these five label the calculator's top row of keys, so keep them to eight letters.
   */
  const char *const labels[] = { _ ("MOVE"), _ ("FIGHT"), _ ("TELEPORT"), _ ("QUIT"), _ ("FLARE") };

  memcpy (self->overlay, labels, sizeof labels);
  self->whole_maze =
      g_simple_action_new_stateful ("whole-maze", NULL, g_variant_new_boolean (FALSE));
  g_simple_action_set_enabled (self->whole_maze, FALSE);
  g_signal_connect_swapped (self->whole_maze, "change-state", G_CALLBACK (on_whole_maze), self);
}

RdZotPlugin *
rd_zot_plugin_new (RdWindow *window, RdHp41Runner *runner)
{
  RdZotPlugin *self = g_object_new (RD_TYPE_ZOT_PLUGIN, NULL);

  self->window = window;
  self->runner = g_object_ref (runner);
  self->calculator = rd_hp41_runner_get_calculator (runner);
  self->game = RD_ZOT_GAME (rd_game_window_get_game (RD_GAME_WINDOW (window)));
  self->controls = rd_zot_controls_new (self->calculator, self->game);
  self->narrator = rd_zot_narrator_new (RD_GAME_WINDOW (window), self->controls);
  rd_zot_actions_add (window, self->controls);
  g_action_map_add_action (G_ACTION_MAP (window), G_ACTION (self->whole_maze));
  g_signal_connect_object (self->game, "changed", G_CALLBACK (on_game_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->controls, "held-back", G_CALLBACK (on_held_back), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (window, "notify::shown-game", G_CALLBACK (on_shown_game), self,
                           G_CONNECT_SWAPPED);
  return self;
}

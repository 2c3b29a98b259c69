#include "rd-zot-plugin.h"

#include "rd-keys.h"
#include "rd-zot-actions.h"
#include "rd-zot-best-games.h"
#include "rd-zot-dialogs.h"
#include "rd-zot-page.h"
#include "rd-zot-watching.h"

#include <glib/gi18n.h>

struct _RdZotPlugin
{
  GObject parent_instance;

  RdWindow *window;
  RdHp41Runner *runner;
  RdHp41Calculator *calculator;
  RdZotGame *game;
  RdScoreTable *best_games;
  RdZotControls *controls;
  RdGrid *map; /* Weak, and NULL until the page is built */
  const char *overlay[RD_ZOT_N_COMMANDS + 1];
  gboolean just_ended; /* No key has been pressed since the game ended */
};

G_DEFINE_FINAL_TYPE (RdZotPlugin, rd_zot_plugin, G_TYPE_OBJECT)

void
rd_zot_plugin_start (RdZotPlugin *self)
{
  rd_zot_controls_resume (self->controls);
}

GtkWidget *
rd_zot_plugin_create_page (RdZotPlugin *self)
{
  GtkWidget *page = rd_zot_page_new (self->controls, self->best_games);

  g_set_weak_pointer (&self->map, rd_zot_page_get_map (RD_ZOT_PAGE (page)));
  return page;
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
  if (prompt == RD_ZOT_PROMPT_POS && self->map != NULL && rd_grid_get_cursor (self->map, &cursor))
    rd_zot_controls_pick (self->controls, cursor.y * RD_ZOT_SIDE + cursor.x, FALSE);
  else
    rd_hp41_calculator_conversation_enter (self->calculator);
  return TRUE;
}

static gboolean
handle_pc_key (RdZotPlugin *self, const GdkEventKey *event)
{
  const GdkModifierType modifiers = rd_key_get_modifiers (event);
  const int direction = get_direction (event->keyval);

  if (self->map != NULL && gtk_widget_get_mapped (GTK_WIDGET (self->map)) &&
      rd_grid_explore (self->map, event))
    return TRUE;
  if (event->keyval == GDK_KEY_Escape &&
      rd_zot_controls_get_target (self->controls) != RD_ZOT_NOWHERE)
    {
      rd_zot_controls_aim (self->controls, RD_ZOT_NOWHERE);
      return TRUE;
    }
  if (!rd_zot_controls_is_active (self->controls) || (modifiers & ~GDK_SHIFT_MASK))
    return FALSE;
  if (event->keyval == GDK_KEY_Return || event->keyval == GDK_KEY_KP_Enter)
    return rd_hp41_calculator_is_conversation_listening (self->calculator) && handle_enter (self);

  /* An arrow also gets a newcomer out of a prompt or a mode that a stray key has opened. */
  if (direction != 0)
    rd_zot_controls_point (self->controls, direction, modifiers == GDK_SHIFT_MASK);
  return direction != 0;
}

gboolean
rd_zot_plugin_take_key (RdZotPlugin *self, RdHp41Key key, const GdkEventKey *event)
{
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

/* Escape comes here only if no notice, cursor or target has had it. */
static gboolean
on_spare_key (RdZotPlugin *self, const GdkEventKey *event)
{
  if (rd_key_matches (event, "Escape") && !rd_window_key_is_repeat (self->window))
    rd_zot_controls_put_away (self->controls);
  return GDK_EVENT_PROPAGATE;
}

const char *const *
rd_zot_plugin_get_overlay (RdZotPlugin *self)
{
  return rd_hp41_calculator_is_conversing (self->calculator) ? self->overlay : NULL;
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

  g_clear_weak_pointer (&self->map);
  g_object_unref (self->controls);
  g_object_unref (self->best_games);
  g_object_unref (self->game);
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
  self->game = rd_zot_game_new (rd_random_pick_seed ());
  self->best_games = rd_zot_best_games_new ();
  rd_zot_best_games_follow (self->best_games, self->game, g_get_real_time);
}

RdZotPlugin *
rd_zot_plugin_new (RdWindow *window, RdHp41Runner *runner)
{
  RdZotPlugin *self = g_object_new (RD_TYPE_ZOT_PLUGIN, NULL);

  self->window = window;
  self->runner = g_object_ref (runner);
  self->calculator = rd_hp41_runner_get_calculator (runner);
  rd_window_keep (window, RD_SAVEABLE (self->best_games));
  rd_window_set_game (window, RD_GAME (self->game));
  self->controls = rd_zot_controls_new (self->calculator, self->game);
  rd_zot_actions_add (window, self->controls, self->best_games);
  rd_zot_watching_add (window, self->controls, runner);
  g_signal_connect_object (self->game, "changed", G_CALLBACK (on_game_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->controls, "held-back", G_CALLBACK (on_held_back), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (window, "key-press-event", G_CALLBACK (on_spare_key), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  return self;
}

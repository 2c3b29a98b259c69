#include "rd-zot-actions.h"

#include "rd-game-window.h"
#include "rd-zot-dialogs.h"

#include <glib/gi18n.h>

#define ACTIONS_KEY "rd-zot-actions"

typedef struct
{
  RdWindow *window;
  RdZotControls *controls;
  RdZotGame *game;
} Actions;

static void
turn_to_maze (const Actions *self)
{
  g_settings_set_string (rd_window_get_settings (self->window), "side-page", "maze");
}

static void
show_maze (const Actions *self)
{
  turn_to_maze (self);
  g_settings_set_boolean (rd_window_get_settings (self->window), "side-pane", TRUE);
}

static void
on_new_maze (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const Actions *self = data;

  turn_to_maze (self);
  rd_zot_show_new_maze (self->window, self->controls);
}

static void
on_play_again (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const Actions *self = data;

  rd_zot_controls_deal (self->controls, NULL, rd_zot_game_get_setup (self->game)->level);
}

static void
on_next_level (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const Actions *self = data;
  const int level = rd_zot_game_get_setup (self->game)->level;

  rd_zot_controls_deal (self->controls, NULL, MIN (level + 1, RD_ZOT_MAX_LEVEL));
}

static void
on_same_maze (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const Actions *self = data;
  const RdZotSetup *setup = rd_zot_game_get_setup (self->game);
  g_autofree char *seed = rd_zot_seed_format (setup->seed);
  g_autofree char *start = g_strdup_printf ("%s@%d", seed, setup->level);

  rd_game_window_play_again (RD_GAME_WINDOW (self->window), start);
}

static void
suggest (RdGameWindow *window, GVariant *unused)
{
  const Actions *self = g_object_get_data (G_OBJECT (window), ACTIONS_KEY);

  show_maze (self);
  rd_zot_controls_ask_for_suggestion (self->controls);
}

static void
on_suggest (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const Actions *self = data;

  rd_game_window_ask_for_help (RD_GAME_WINDOW (self->window), NULL, _ ("_Suggest"), suggest, NULL);
}

static void
on_put_away (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const Actions *self = data;

  rd_zot_controls_put_away (self->controls);
}

static void
on_resume (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const Actions *self = data;

  turn_to_maze (self);
  rd_zot_controls_resume (self->controls);
}

static void
on_best_games (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const Actions *self = data;

  rd_zot_show_best_games (self->window, rd_game_window_get_attempt (RD_GAME_WINDOW (self->window)));
}

static void
on_deed (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const Actions *self = data;
  RdZotEvent deed;

  if (rd_zot_event_parse_deed (g_variant_get_string (parameter, NULL), &deed))
    rd_zot_controls_do (self->controls, deed.kind, deed.value);
}

static void
on_key (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const Actions *self = data;
  const int command = g_variant_get_string (parameter, NULL)[0] - 'A';

  if (command >= 0 && command < RD_ZOT_N_COMMANDS)
    rd_zot_controls_command (self->controls, command);
}

static void
on_answer (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const Actions *self = data;

  rd_zot_controls_answer (self->controls, g_variant_get_int32 (parameter));
}

static void
update (RdZotControls *controls, RdWindow *window)
{
  RdZotGame *game = rd_zot_controls_get_game (controls);
  const gboolean over = rd_zot_game_get_prompt (game) == RD_ZOT_PROMPT_OVER;

  rd_window_enable_action (window, "play-again", rd_zot_game_get_setup (game) != NULL);
  rd_window_enable_action (window, "next-level", over);
  rd_window_enable_action (window, "same-maze", rd_zot_game_get_setup (game) != NULL);
  rd_window_enable_action (window, "suggest", rd_zot_game_get_inventory (game) != NULL && !over);
  rd_window_enable_action (window, "put-away", rd_zot_controls_is_active (controls));
  rd_window_enable_action (window, "resume-game", !over);
}

/* However a maze is dealt, from the keys or from the logbook, it is there to be seen. */
static void
on_game_started (RdZotGame *game, RdWindow *window)
{
  if (rd_zot_game_get_inventory (game) != NULL)
    turn_to_maze (g_object_get_data (G_OBJECT (window), ACTIONS_KEY));
}

void
rd_zot_actions_add (RdWindow *window, RdZotControls *controls)
{
  static const GActionEntry entries[] = {
    { "new-maze", on_new_maze },     { "play-again", on_play_again },
    { "same-maze", on_same_maze },   { "suggest", on_suggest },
    { "put-away", on_put_away },     { "resume-game", on_resume },
    { "best-games", on_best_games }, { "zot-deed", on_deed, "s" },
    { "zot-key", on_key, "s" },      { "zot-answer", on_answer, "i" },
    { "next-level", on_next_level },
  };
  Actions *self = g_new (Actions, 1);

  *self = (Actions){ window, controls, rd_zot_controls_get_game (controls) };
  g_object_set_data_full (G_OBJECT (window), ACTIONS_KEY, self, g_free);
  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), self);
  g_signal_connect_object (self->game, "started", G_CALLBACK (on_game_started), window, 0);
  g_signal_connect_swapped (window, "show-game", G_CALLBACK (show_maze), self);
  g_signal_connect_object (controls, "changed", G_CALLBACK (update), window, 0);
  update (controls, window);
}

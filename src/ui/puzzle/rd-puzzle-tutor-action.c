#include "rd-puzzle-tutor-action.h"

#include <glib/gi18n.h>

/* A solve drags on after so much for each cube of the size, which at 4×4 is 128 clicks or a little
 * over three minutes. */
#define SLOW_CLICKS 2
#define SLOW_MILLISECONDS 3000

static GSettings *
get_settings (RdGameWindow *window)
{
  return rd_window_get_settings (RD_WINDOW (window));
}

static GSimpleAction *
get_action (RdGameWindow *window)
{
  return G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (window), "tutor"));
}

static const char *
get_offer (void)
{
  return _ ("Stuck? The tutor shows how to solve any board.");
}

static void
update (RdGameWindow *window)
{
  const gboolean ranked = rd_attempt_is_ranked (rd_game_window_get_attempt (window));
  const gboolean wanted = g_settings_get_boolean (get_settings (window), "tutor");

  if (wanted && ranked)
    g_settings_set_boolean (get_settings (window), "tutor", FALSE);
  g_simple_action_set_state (get_action (window), g_variant_new_boolean (wanted && !ranked));
}

static void
call_tutor (RdGameWindow *window, GVariant *unused)
{
  rd_window_withdraw_notice (RD_WINDOW (window), get_offer ());
  g_settings_set_boolean (get_settings (window), "tutor-mentioned", TRUE);
  g_settings_set_boolean (get_settings (window), "tutor", TRUE);
}

static void
on_change_state (RdGameWindow *window, GVariant *wanted)
{
  if (g_variant_get_boolean (wanted))
    rd_game_window_ask_for_help (window, NULL, _ ("_Tutor"), call_tutor, NULL);
  else
    g_settings_set_boolean (get_settings (window), "tutor", FALSE);
}

static void
pass_on (GAction *action, GParamSpec *pspec, RdPuzzleAdvisor *advisor)
{
  g_autoptr (GVariant) state = g_action_get_state (action);

  rd_puzzle_advisor_set_tutoring (advisor, g_variant_get_boolean (state));
}

static void
on_moved (RdGameWindow *window, RdPuzzleGame *game)
{
  const gint64 size = rd_puzzle_game_get_size (game);
  const gint64 cube = size * size * size;

  if (rd_puzzle_game_is_solved (game))
    rd_window_withdraw_notice (RD_WINDOW (window), get_offer ());
  else if ((rd_puzzle_game_get_clicks (game) >= SLOW_CLICKS * cube ||
            rd_puzzle_game_get_milliseconds (game) >= SLOW_MILLISECONDS * cube) &&
           !g_settings_get_boolean (get_settings (window), "tutor-mentioned") &&
           !g_settings_get_boolean (get_settings (window), "speed-solving"))
    {
      g_settings_set_boolean (get_settings (window), "tutor-mentioned", TRUE);
      rd_window_offer (RD_WINDOW (window), get_offer (), _ ("Tutor"), "win.tutor");
    }
}

void
rd_puzzle_add_tutor_action (RdGameWindow *window, RdPuzzleAdvisor *advisor)
{
  g_autoptr (GSimpleAction) action =
      g_simple_action_new_stateful ("tutor", NULL, g_variant_new_boolean (FALSE));

  g_action_map_add_action (G_ACTION_MAP (window), G_ACTION (action));
  g_signal_connect_swapped (action, "change-state", G_CALLBACK (on_change_state), window);
  g_signal_connect_object (action, "notify::state", G_CALLBACK (pass_on), advisor, 0);
  g_signal_connect_object (get_settings (window), "changed::tutor", G_CALLBACK (update), window,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (rd_game_window_get_attempt (window), "changed", G_CALLBACK (update),
                           window, G_CONNECT_SWAPPED);
  g_signal_connect_object (rd_game_window_get_game (window), "moved", G_CALLBACK (on_moved), window,
                           G_CONNECT_SWAPPED);
  update (window);
}

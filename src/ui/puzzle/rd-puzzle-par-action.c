#include "rd-puzzle-par-action.h"

#define ACTION "show-par"

static GSimpleAction *
get_action (RdGameWindow *window)
{
  return G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (window), ACTION));
}

static void
on_change_state (RdPuzzleAdvisor *advisor, GVariant *state, GSimpleAction *action)
{
  RdGameWindow *window = g_object_get_data (G_OBJECT (action), "window");
  RdGame *game = rd_game_window_get_game (window);
  RdCode *code = rd_code_from_game (game);
  g_autoptr (GArray) times = g_variant_get_boolean (state) ? NULL : rd_game_get_times (game);

  if (times == NULL)
    {
      g_strfreev (code->moves);
      code->moves = g_strdupv ((GStrv) rd_puzzle_advisor_get_par_moves (advisor));
      code->n_moves = g_strv_length (code->moves);
    }
  rd_game_window_watch (window, code, times);
  g_simple_action_set_state (action, state);
}

static void
update (RdPuzzleAdvisor *advisor, RdGameWindow *window)
{
  rd_window_enable_action (RD_WINDOW (window), ACTION,
                           rd_puzzle_advisor_get_par_moves (advisor) != NULL &&
                               rd_game_get_result (rd_game_window_get_game (window)).outcome ==
                                   RD_OUTCOME_WON);
}

static void
on_shown_game (RdGameWindow *window)
{
  g_simple_action_set_state (get_action (window), g_variant_new_boolean (FALSE));
}

void
rd_puzzle_add_par_action (RdGameWindow *window, RdPuzzleAdvisor *advisor)
{
  g_autoptr (GSimpleAction) action =
      g_simple_action_new_stateful (ACTION, NULL, g_variant_new_boolean (FALSE));

  g_object_set_data (G_OBJECT (action), "window", window);
  g_action_map_add_action (G_ACTION_MAP (window), G_ACTION (action));
  g_signal_connect_swapped (action, "change-state", G_CALLBACK (on_change_state), advisor);
  g_signal_connect_object (advisor, "changed", G_CALLBACK (update), window, 0);
  g_signal_connect (window, "notify::shown-game", G_CALLBACK (on_shown_game), NULL);
  update (advisor, window);
}

#include "rd-puzzle-par-action.h"

#define ACTION "show-par"

/* The action is on for as long as the playback that carries this lasts. */
typedef struct
{
  GSimpleAction *action;
  /* The player's game, which stays on show while the solver is @thinking. */
  char *code;
  GArray *times;
  gboolean thinking;
} Request;

static void
request_free (gpointer data)
{
  Request *request = data;

  g_simple_action_set_state (request->action, g_variant_new_boolean (FALSE));
  g_object_unref (request->action);
  g_free (request->code);
  g_clear_pointer (&request->times, g_array_unref);
  g_free (request);
}

static Request *
get_request (RdWindow *window)
{
  RdPlayback *playback = rd_window_get_playback (window);

  return playback != NULL ? g_object_get_data (G_OBJECT (playback), ACTION) : NULL;
}

static void
attach_request (RdWindow *window, Request *request)
{
  g_object_set_data_full (G_OBJECT (rd_window_get_playback (window)), ACTION, request,
                          request_free);
}

static void
show_par_once_known (RdPuzzleAdvisor *advisor, RdWindow *window)
{
  const char *const *moves = rd_puzzle_advisor_get_par_moves (advisor);
  Request *request = get_request (window);

  if (request == NULL || !request->thinking || moves == NULL)
    return;

  RdCode *code = rd_code_from_game (rd_window_get_game (window));

  g_strfreev (code->moves);
  code->moves = g_strdupv ((GStrv) moves);
  code->n_moves = g_strv_length (code->moves);
  request->thinking = FALSE;
  g_object_steal_data (G_OBJECT (rd_window_get_playback (window)), ACTION);
  rd_window_watch (window, code, NULL);
  attach_request (window, request);
}

static void
on_activate (GSimpleAction *action, GVariant *parameter, RdWindow *window)
{
  RdPuzzleAdvisor *advisor = rd_puzzle_window_get_advisor (RD_PUZZLE_WINDOW (window));
  Request *request = get_request (window);

  if (request != NULL)
    {
      g_autoptr (GArray) times = g_steal_pointer (&request->times);

      rd_window_watch (window, rd_code_parse (request->code, -1, NULL), times);
      return;
    }
  if (!rd_window_is_watching (window))
    g_action_group_activate_action (G_ACTION_GROUP (window), "watch", NULL);

  RdPlayback *playback = rd_window_get_playback (window);
  GArray *times = rd_playback_get_times (playback);

  request = g_new (Request, 1);
  *request = (Request){ g_object_ref (action), rd_code_format (rd_playback_get_code (playback)),
                        times != NULL ? g_array_ref (times) : NULL, TRUE };
  attach_request (window, request);
  g_simple_action_set_state (action, g_variant_new_boolean (TRUE));
  rd_playback_set_playing (playback, FALSE);
  rd_puzzle_advisor_request_par (advisor);
  show_par_once_known (advisor, window);
}

/* Watching a ranked game that is still to be finished must not give its answer away. */
static void
update (RdWindow *window)
{
  RdGame *game = rd_window_get_game (window);
  const RdResult result = rd_game_get_result (game);
  const gboolean watching = rd_window_is_watching (window);
  g_autofree char *start = rd_game_get_start (game);
  const char *secret = g_object_get_data (G_OBJECT (window), "secret-start");

  if (!watching)
    g_object_set_data_full (
        G_OBJECT (window), "secret-start",
        result.outcome == RD_OUTCOME_PLAYING && !result.practice ? g_strdup (start) : NULL, g_free);
  rd_window_enable_action (window, ACTION,
                           watching ? g_strcmp0 (start, secret) != 0
                                    : result.outcome == RD_OUTCOME_WON && result.moves > 0);
}

void
rd_puzzle_add_par_action (RdPuzzleWindow *window)
{
  g_autoptr (GSimpleAction) action =
      g_simple_action_new_stateful (ACTION, NULL, g_variant_new_boolean (FALSE));

  g_action_map_add_action (G_ACTION_MAP (window), G_ACTION (action));
  g_signal_connect (action, "activate", G_CALLBACK (on_activate), window);
  g_signal_connect_object (rd_puzzle_window_get_advisor (window), "changed",
                           G_CALLBACK (show_par_once_known), window, 0);
  g_signal_connect_object (rd_window_get_game (RD_WINDOW (window)), "changed", G_CALLBACK (update),
                           window, G_CONNECT_SWAPPED);
  g_signal_connect (window, "notify::watching", G_CALLBACK (update), NULL);
  update (RD_WINDOW (window));
}

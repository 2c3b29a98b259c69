#include "rd-zot-watching.h"

#include <glib/gi18n.h>

#define STEP_MILLISECONDS 700

typedef struct
{
  RdZotControls *controls;
  RdHp41Runner *runner;
  GSimpleAction *whole_maze;
  gboolean wants_whole_maze;
  char *secret; /* The start of a ranked game that has been set aside unfinished */
} Watching;

static Watching *
get_watching (gpointer window)
{
  return g_object_get_data (window, "rd-zot-watching");
}

static void
watching_free (gpointer data)
{
  Watching *self = data;

  g_object_unref (self->whole_maze);
  g_free (self->secret);
  g_free (self);
}

static gboolean
is_showing_messages (gpointer window)
{
  return rd_hp41_runner_is_behind (get_watching (window)->runner);
}

static void
update_view (RdWindow *window)
{
  const Watching *self = get_watching (window);
  g_autofree char *start = rd_game_get_start (rd_window_get_game (window));
  const gboolean allowed = rd_window_is_watching (window) && g_strcmp0 (start, self->secret) != 0;
  const gboolean whole = allowed && self->wants_whole_maze;

  g_simple_action_set_enabled (self->whole_maze, allowed);
  g_simple_action_set_state (self->whole_maze, g_variant_new_boolean (whole));
  rd_zot_controls_set_view (self->controls, whole ? RD_ZOT_VIEW_WHOLE_MAZE
                                            : rd_window_is_watching (window) ? RD_ZOT_VIEW_ONLOOKER
                                                                             : RD_ZOT_VIEW_PLAYER);
}

static void
on_whole_maze (RdWindow *window, GVariant *state)
{
  get_watching (window)->wants_whole_maze = g_variant_get_boolean (state);
  update_view (window);
}

static void
on_watching (RdWindow *window)
{
  Watching *self = get_watching (window);
  RdGame *game = rd_window_get_game (window);
  const RdResult result = rd_game_get_result (game);

  g_free (self->secret);
  self->secret =
      result.outcome == RD_OUTCOME_PLAYING && !result.practice ? rd_game_get_start (game) : NULL;
  self->wants_whole_maze = FALSE;
  update_view (window);
}

void
rd_zot_watching_add (RdWindow *window, RdZotControls *controls, RdHp41Runner *runner)
{
  static const RdWatchStyle style = { STEP_MILLISECONDS, is_showing_messages, N_ ("Whole Maze"),
                                      "win.whole-maze" };
  Watching *self = g_new (Watching, 1);

  *self = (Watching){ controls, runner,
                      g_simple_action_new_stateful ("whole-maze", NULL,
                                                    g_variant_new_boolean (FALSE)) };
  g_object_set_data_full (G_OBJECT (window), "rd-zot-watching", self, watching_free);
  g_simple_action_set_enabled (self->whole_maze, FALSE);
  g_action_map_add_action (G_ACTION_MAP (window), G_ACTION (self->whole_maze));
  rd_window_set_watch_style (window, &style);
  g_signal_connect_object (self->whole_maze, "change-state", G_CALLBACK (on_whole_maze), window,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (rd_window_get_game (window), "started", G_CALLBACK (update_view), window,
                           G_CONNECT_SWAPPED);
  g_signal_connect (window, "notify::watching", G_CALLBACK (on_watching), NULL);
}

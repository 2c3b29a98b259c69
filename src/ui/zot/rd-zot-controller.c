#include "rd-zot-controller.h"

#include "rd-keys.h"
#include "rd-zot-actions.h"
#include "rd-zot-best-games.h"
#include "rd-zot-page.h"

#include <glib/gi18n.h>

struct _RdZotController
{
  GObject parent_instance;

  RdHp41Calculator *calculator;
  RdZotGame *game;
  RdScoreTable *best_games;
  RdZotPilot *pilot;
  RdGrid *map; /* Weak, and NULL until the page is built */
};

G_DEFINE_FINAL_TYPE (RdZotController, rd_zot_controller, G_TYPE_OBJECT)

static guint input_signal;

void
rd_zot_controller_start (RdZotController *self)
{
  rd_zot_pilot_resume (self->pilot);
}

GtkWidget *
rd_zot_controller_create_page (RdZotController *self)
{
  GtkWidget *page = rd_zot_page_new (self->pilot, self->best_games);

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

static gboolean
handle_enter (RdZotController *self)
{
  const RdZotPrompt prompt = rd_zot_game_get_prompt (self->game);
  GdkPoint cursor;

  if (prompt == RD_ZOT_PROMPT_WELL || prompt == RD_ZOT_PROMPT_OVER)
    return FALSE;
  if (prompt == RD_ZOT_PROMPT_POS && self->map != NULL && rd_grid_get_cursor (self->map, &cursor))
    rd_zot_pilot_pick (self->pilot, cursor.y * RD_ZOT_SIDE + cursor.x, FALSE);
  else
    rd_zot_pilot_enter (self->pilot);
  return TRUE;
}

gboolean
rd_zot_controller_handle_key (RdZotController *self, const GdkEventKey *event)
{
  const GdkModifierType modifiers = rd_key_get_modifiers (event);
  const int direction = get_direction (event->keyval);

  if (self->map != NULL && gtk_widget_get_mapped (GTK_WIDGET (self->map)) &&
      rd_grid_explore (self->map, event))
    return TRUE;
  if (event->keyval == GDK_KEY_Escape && rd_zot_pilot_get_target (self->pilot) != RD_ZOT_NOWHERE)
    {
      rd_zot_pilot_aim (self->pilot, RD_ZOT_NOWHERE);
      return TRUE;
    }
  if (!rd_zot_pilot_is_active (self->pilot) || (modifiers & ~GDK_SHIFT_MASK))
    return FALSE;
  if (event->keyval == GDK_KEY_Return || event->keyval == GDK_KEY_KP_Enter)
    return rd_hp41_calculator_is_module_listening (self->calculator) && handle_enter (self);

  /* An arrow also gets a newcomer out of a prompt or a mode that a stray key has opened. */
  if (direction != 0)
    rd_zot_pilot_point (self->pilot, direction, modifiers == GDK_SHIFT_MASK);
  return direction != 0;
}

gboolean
rd_zot_controller_is_over (RdZotController *self)
{
  return rd_zot_pilot_is_active (self->pilot) &&
         rd_zot_game_get_prompt (self->game) == RD_ZOT_PROMPT_OVER;
}

gboolean
rd_zot_controller_is_answering (RdZotController *self)
{
  return rd_zot_pilot_is_answering (self->pilot);
}

const char *
rd_zot_controller_get_key_label (RdZotCommand command)
{
  /* Translators: these five label the calculator's top row of keys, so keep them to eight letters.
   */
  static const char *const labels[RD_ZOT_N_COMMANDS] = { N_ ("MOVE"), N_ ("FIGHT"), N_ ("TELEPORT"),
                                                         N_ ("QUIT"), N_ ("FLARE") };

  return _ (labels[command]);
}

RdZotGame *
rd_zot_controller_get_game (RdZotController *self)
{
  return self->game;
}

static void
on_input (RdZotController *self)
{
  g_signal_emit (self, input_signal, 0);
}

static void
rd_zot_controller_finalize (GObject *object)
{
  RdZotController *self = RD_ZOT_CONTROLLER (object);

  g_clear_weak_pointer (&self->map);
  g_object_unref (self->pilot);
  g_object_unref (self->best_games);
  g_object_unref (self->game);
  g_object_unref (self->calculator);
  G_OBJECT_CLASS (rd_zot_controller_parent_class)->finalize (object);
}

static void
rd_zot_controller_class_init (RdZotControllerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rd_zot_controller_finalize;
  input_signal = g_signal_new ("input", RD_TYPE_ZOT_CONTROLLER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 0);
}

static void
rd_zot_controller_init (RdZotController *self)
{
  self->game = rd_zot_game_new (rd_random_pick_seed ());
  self->best_games = rd_zot_best_games_new ();
  rd_zot_best_games_follow (self->best_games, self->game, g_get_real_time);
}

RdZotController *
rd_zot_controller_new (RdHp41Calculator *calculator, RdWindow *window)
{
  RdZotController *self = g_object_new (RD_TYPE_ZOT_CONTROLLER, NULL);

  self->calculator = g_object_ref (calculator);
  rd_window_keep (window, RD_SAVEABLE (self->best_games));
  rd_window_set_game (window, RD_GAME (self->game));
  self->pilot = rd_zot_pilot_new (calculator, self->game);
  g_signal_connect_object (self->pilot, "input", G_CALLBACK (on_input), self, G_CONNECT_SWAPPED);
  rd_zot_actions_add (window, self->pilot, self->best_games);
  return self;
}

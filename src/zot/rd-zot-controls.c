#include "rd-zot-controls.h"

#include "rd-zot-conversation.h"

struct _RdZotControls
{
  GObject parent_instance;

  RdHp41Calculator *calculator;
  RdZotGame *game;
  RdZotConversation *conversation;
  RdZotView view;
  RdZotMap whole_maze;
  int target;
  gboolean wants_suggestion;
  gboolean insisting;
  gboolean was_active;
};

G_DEFINE_FINAL_TYPE (RdZotControls, rd_zot_controls, G_TYPE_OBJECT)

static guint changed_signal;
static guint refused_signal;
static guint suggested_signal;
static guint held_back_signal;

RdZotGame *
rd_zot_controls_get_game (RdZotControls *self)
{
  return self->game;
}

void
rd_zot_controls_set_view (RdZotControls *self, RdZotView view)
{
  self->view = view;
  rd_zot_controls_aim (self, RD_ZOT_NOWHERE);
}

RdZotView
rd_zot_controls_get_view (RdZotControls *self)
{
  return self->view;
}

const RdZotMap *
rd_zot_controls_get_map (RdZotControls *self)
{
  if (self->view != RD_ZOT_VIEW_WHOLE_MAZE)
    return rd_zot_game_get_map (self->game);
  self->whole_maze = rd_zot_game_reveal_map (self->game);
  return &self->whole_maze;
}

gboolean
rd_zot_controls_is_active (RdZotControls *self)
{
  return rd_hp41_calculator_is_conversing (self->calculator) &&
         rd_hp41_calculator_get_state (self->calculator) != RD_HP41_STATE_OFF;
}

gboolean
rd_zot_controls_can_move (RdZotControls *self)
{
  const RdZotPrompt prompt = rd_zot_game_get_prompt (self->game);

  return prompt >= RD_ZOT_PROMPT_WELL && prompt < RD_ZOT_PROMPT_BRIBE;
}

void
rd_zot_controls_deal (RdZotControls *self, const RdHp41Number *seed, int level)
{
  rd_hp41_calculator_conversation_execute (self->calculator, RD_ZOT_FUNCTION_NEW);
  rd_hp41_calculator_conversation_run_stop (self->calculator, seed);
  rd_zot_controls_answer (self, level);
}

void
rd_zot_controls_put_away (RdZotControls *self)
{
  if (rd_zot_controls_is_active (self))
    rd_hp41_calculator_hold_conversation (self->calculator);
}

gboolean
rd_zot_controls_cancel (RdZotControls *self)
{
  if (self->target != RD_ZOT_NOWHERE)
    rd_zot_controls_aim (self, RD_ZOT_NOWHERE);
  else if (rd_zot_controls_is_active (self) && rd_zot_game_cancel (self->game))
    rd_zot_controls_resume (self);
  else
    return FALSE;
  return TRUE;
}

void
rd_zot_controls_resume (RdZotControls *self)
{
  rd_hp41_calculator_conversation_execute (self->calculator, RD_ZOT_FUNCTION_RESUME);
}

void
rd_zot_controls_command (RdZotControls *self, RdZotCommand command)
{
  rd_hp41_calculator_conversation_letter (self->calculator, (char) ('A' + command));
}

void
rd_zot_controls_answer (RdZotControls *self, int answer)
{
  const RdHp41Number number = rd_hp41_number_from_int (answer);

  rd_hp41_calculator_conversation_run_stop (self->calculator, answer >= 0 ? &number : NULL);
}

/* A direction must never be taken for a bribe or a level, nor a bribe for anything else. */
void
rd_zot_controls_do (RdZotControls *self, RdZotEventKind deed, int value)
{
  gboolean asked = rd_zot_game_get_prompt (self->game) == RD_ZOT_PROMPT_BRIBE;

  if (deed != RD_ZOT_DID_BRIBE)
    {
      /* The other deeds are in the order of their commands. */
      rd_zot_controls_command (self, (RdZotCommand) deed);
      asked = deed != RD_ZOT_DID_QUIT && rd_zot_controls_can_move (self) &&
              rd_zot_game_get_prompt (self->game) != RD_ZOT_PROMPT_WELL;
    }
  if (asked)
    rd_zot_controls_answer (self, value);
}

void
rd_zot_controls_insist (RdZotControls *self, RdZotEventKind deed, int value)
{
  self->insisting = TRUE;
  rd_zot_controls_do (self, deed, value);
  self->insisting = FALSE;
}

void
rd_zot_controls_point (RdZotControls *self, RdZotDirection direction, gboolean flare)
{
  flare = flare || rd_zot_game_get_prompt (self->game) == RD_ZOT_PROMPT_FLARE;
  rd_zot_controls_do (self, flare ? RD_ZOT_DID_FLARE : RD_ZOT_DID_MOVE, (int) direction);
}

static gboolean
can_teleport (RdZotControls *self)
{
  return rd_zot_controls_can_move (self) && rd_zot_game_get_inventory (self->game)->has_staff;
}

void
rd_zot_controls_pick (RdZotControls *self, int square, gboolean flare)
{
  const RdZotMap *map = rd_zot_game_get_map (self->game);
  const int direction = rd_zot_map_direction_to (map, square);
  const gboolean wants_orb = square == rd_zot_map_locate_orb (map) && !map->marks[square].cleared &&
                             can_teleport (self) && !flare &&
                             rd_zot_game_get_prompt (self->game) == RD_ZOT_PROMPT_WELL;

  if (!rd_zot_controls_can_move (self))
    return;
  if (square == self->target || rd_zot_game_get_prompt (self->game) == RD_ZOT_PROMPT_POS)
    rd_zot_controls_do (self, RD_ZOT_DID_TELEPORT, square);
  else if (direction != 0 && !wants_orb)
    rd_zot_controls_point (self, direction, flare);
  else
    rd_zot_controls_aim (self, square == map->player ? RD_ZOT_NOWHERE : square);
}

void
rd_zot_controls_aim (RdZotControls *self, int square)
{
  self->target = can_teleport (self) ? square : RD_ZOT_NOWHERE;
  g_signal_emit (self, changed_signal, 0);
}

int
rd_zot_controls_get_target (RdZotControls *self)
{
  return self->target;
}

void
rd_zot_controls_ask_for_suggestion (RdZotControls *self)
{
  rd_zot_controls_resume (self);
  self->wants_suggestion = TRUE;
  g_signal_emit (self, changed_signal, 0);
  g_signal_emit (self, suggested_signal, 0);
}

gboolean
rd_zot_controls_wants_suggestion (RdZotControls *self)
{
  return self->wants_suggestion;
}

static void
drop_target (RdZotControls *self)
{
  rd_zot_controls_aim (self, RD_ZOT_NOWHERE);
}

static void
on_refused (RdZotControls *self)
{
  g_signal_emit (self, refused_signal, 0);
}

static gboolean
guard (const RdZotEvent *deed, gpointer data)
{
  RdZotControls *self = data;

  if (!self->insisting)
    g_signal_emit (self, held_back_signal, 0, deed);
  return !self->insisting;
}

/* After the end ZOT would start a new game, but any command shows the last message again. */
static void
display_game (RdZotControls *self)
{
  if (rd_zot_game_get_prompt (self->game) == RD_ZOT_PROMPT_OVER)
    rd_zot_controls_command (self, RD_ZOT_COMMAND_MOVE);
  else
    rd_zot_controls_resume (self);
}

static void
on_position_changed (RdZotControls *self)
{
  self->wants_suggestion = FALSE;
  if (!rd_zot_conversation_is_answering (self->conversation))
    display_game (self);
}

/* The calculator changes many times a second while a program runs, but seldom in these ways. A
 * saved memory may have the conversation active after the end of a game. */
static void
on_calculator_changed (RdZotControls *self)
{
  const gboolean active = rd_zot_controls_is_active (self);

  if (active && rd_zot_game_get_prompt (self->game) == RD_ZOT_PROMPT_OVER)
    display_game (self);
  else if (active &&
           !(rd_hp41_calculator_get_annunciators (self->calculator) & RD_HP41_ANNUNCIATOR_USER))
    rd_zot_controls_put_away (self);
  else if (active != self->was_active)
    {
      self->was_active = active;
      drop_target (self);
    }
}

static void
rd_zot_controls_finalize (GObject *object)
{
  RdZotControls *self = RD_ZOT_CONTROLS (object);

  g_object_unref (self->calculator);
  g_object_unref (self->conversation);
  g_object_unref (self->game);
  G_OBJECT_CLASS (rd_zot_controls_parent_class)->finalize (object);
}

static void
rd_zot_controls_class_init (RdZotControlsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rd_zot_controls_finalize;
  changed_signal = g_signal_new ("changed", RD_TYPE_ZOT_CONTROLS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  refused_signal = g_signal_new ("refused", RD_TYPE_ZOT_CONTROLS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  suggested_signal = g_signal_new ("suggested", RD_TYPE_ZOT_CONTROLS, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);
  held_back_signal = g_signal_new ("held-back", RD_TYPE_ZOT_CONTROLS, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
rd_zot_controls_init (RdZotControls *self)
{
  self->target = RD_ZOT_NOWHERE;
}

RdZotControls *
rd_zot_controls_new (RdHp41Calculator *calculator, RdZotGame *game)
{
  RdZotControls *self = g_object_new (RD_TYPE_ZOT_CONTROLS, NULL);

  self->calculator = g_object_ref (calculator);
  self->game = g_object_ref (game);
  self->conversation = RD_ZOT_CONVERSATION (rd_zot_conversation_new (game));
  rd_zot_conversation_set_guard (self->conversation, guard, self);
  rd_hp41_calculator_set_conversation (calculator, RD_HP41_CONVERSATION (self->conversation));
  rd_hp41_calculator_restore_user_after_conversation (calculator);
  g_signal_connect_object (self->conversation, "refused", G_CALLBACK (on_refused), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "started", G_CALLBACK (on_position_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "moved", G_CALLBACK (on_position_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "changed", G_CALLBACK (drop_target), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (calculator, "changed", G_CALLBACK (on_calculator_changed), self,
                           G_CONNECT_SWAPPED);
  return self;
}

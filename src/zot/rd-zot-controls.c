#include "rd-zot-controls.h"

#include "rd-zot-module.h"

struct _RdZotControls
{
  GObject parent_instance;

  RdHp41Calculator *calculator;
  RdZotGame *game;
  int target;
  gboolean was_active;
  gboolean had_letter_keys;
};

G_DEFINE_FINAL_TYPE (RdZotControls, rd_zot_controls, G_TYPE_OBJECT)

static guint changed_signal;

static void
answer_with (RdZotControls *self, int answer)
{
  const RdHp41Number number = rd_hp41_number_from_int (answer);

  rd_hp41_calculator_module_run_stop (self->calculator, &number);
}

RdZotGame *
rd_zot_controls_get_game (RdZotControls *self)
{
  return self->game;
}

gboolean
rd_zot_controls_is_active (RdZotControls *self)
{
  return rd_hp41_calculator_is_module_active (self->calculator) &&
         rd_hp41_calculator_get_state (self->calculator) != RD_HP41_STATE_OFF;
}

gboolean
rd_zot_controls_has_letter_keys (RdZotControls *self)
{
  return (rd_hp41_calculator_get_annunciators (self->calculator) & RD_HP41_ANNUNCIATOR_USER) != 0;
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
  rd_hp41_calculator_module_execute (self->calculator, RD_ZOT_FUNCTION_NEW);
  rd_hp41_calculator_module_run_stop (self->calculator, seed);
  answer_with (self, level);
}

void
rd_zot_controls_resume (RdZotControls *self)
{
  rd_hp41_calculator_module_execute (self->calculator, RD_ZOT_FUNCTION_RESUME);
}

void
rd_zot_controls_command (RdZotControls *self, RdZotCommand command)
{
  rd_hp41_calculator_module_letter (self->calculator, (char) ('A' + command));
}

void
rd_zot_controls_do (RdZotControls *self, RdZotCommand command, int answer)
{
  const gboolean could_move = rd_zot_controls_can_move (self);

  rd_zot_controls_command (self, command);
  /* A direction must never be taken for a bribe or a level. */
  if (could_move && rd_zot_controls_can_move (self) &&
      rd_zot_game_get_prompt (self->game) != RD_ZOT_PROMPT_WELL)
    answer_with (self, answer);
}

void
rd_zot_controls_point (RdZotControls *self, RdZotDirection direction, gboolean flare)
{
  flare = flare || rd_zot_game_get_prompt (self->game) == RD_ZOT_PROMPT_FLARE;
  rd_zot_controls_do (self, flare ? RD_ZOT_COMMAND_FLARE : RD_ZOT_COMMAND_MOVE, (int) direction);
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
  const RdZotMark *mark = &map->marks[square];
  const int direction = rd_zot_map_direction_to (map, square);
  const gboolean wants_orb =
      mark->thing == RD_ZOT_ORB && !mark->cleared && can_teleport (self) && !flare;

  if (!rd_zot_controls_can_move (self))
    return;
  if (square == self->target || rd_zot_game_get_prompt (self->game) == RD_ZOT_PROMPT_POS)
    rd_zot_controls_do (self, RD_ZOT_COMMAND_TELEPORT, square);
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

static void
drop_target (RdZotControls *self)
{
  rd_zot_controls_aim (self, RD_ZOT_NOWHERE);
}

/* The calculator changes many times a second while a program runs, but seldom in these ways. */
static void
follow_calculator (RdZotControls *self)
{
  const gboolean active = rd_zot_controls_is_active (self);
  const gboolean has_letter_keys = rd_zot_controls_has_letter_keys (self);

  if (active == self->was_active && has_letter_keys == self->had_letter_keys)
    return;
  self->was_active = active;
  self->had_letter_keys = has_letter_keys;
  drop_target (self);
}

static void
rd_zot_controls_finalize (GObject *object)
{
  RdZotControls *self = RD_ZOT_CONTROLS (object);

  g_object_unref (self->calculator);
  g_object_unref (self->game);
  G_OBJECT_CLASS (rd_zot_controls_parent_class)->finalize (object);
}

static void
rd_zot_controls_class_init (RdZotControlsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rd_zot_controls_finalize;
  changed_signal = g_signal_new ("changed", RD_TYPE_ZOT_CONTROLS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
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
  g_autoptr (RdHp41Module) module = rd_zot_module_new (game);

  self->calculator = g_object_ref (calculator);
  self->game = g_object_ref (game);
  rd_hp41_calculator_plug (calculator, module);
  g_signal_connect_object (game, "changed", G_CALLBACK (drop_target), self, G_CONNECT_SWAPPED);

  g_signal_connect_object (calculator, "changed", G_CALLBACK (follow_calculator), self,
                           G_CONNECT_SWAPPED);
  return self;
}

#include "rd-hp41-evaluator.h"

#include <glib/gi18n.h>

#include "rd-hp41-charset.h"
#include "rd-hp41-edits.h"
#include "rd-hp41-entry.h"
#include "rd-program-file.h"

/* Each start or resumption of a run, as after a message, takes about as long as this many steps. */
#define STEPS_PER_START 100

typedef struct
{
  RdHp41Calculator *calculator;
  const GArray *steps;
  gint64 steps_left;
  gboolean has_subroutines;
  guint stopped_at;    /* where R/S goes on */
  gboolean is_waiting; /* a called program has stopped there, and may want input */
} Evaluator;

static gboolean
is_jump (const RdHp41Step *step)
{
  return step->op == RD_HP41_OP_GTO || step->op == RD_HP41_OP_XEQ;
}

static gboolean
is_named_jump (const RdHp41Step *step)
{
  return step->op == RD_HP41_OP_GTO_GLOBAL || step->op == RD_HP41_OP_XEQ_GLOBAL;
}

static gboolean
is_return (const RdHp41Step *step)
{
  return step->op == RD_HP41_OP_RTN || step->op == RD_HP41_OP_END;
}

/* Tells whether @step may lead out of the given @steps. Each of those has a breakpoint. */
static gboolean
may_leave (const GArray *steps, const RdHp41Step *step)
{
  return is_named_jump (step) || is_return (step) || step->op == RD_HP41_OP_STOP ||
         step->op == RD_HP41_OP_XROM ||
         (is_jump (step) &&
          rd_hp41_programs_find_local (steps, 0, step->operand) == RD_HP41_NOWHERE);
}

static void
run (Evaluator *self)
{
  self->steps_left -= STEPS_PER_START;
  while (self->steps_left > 0 && rd_hp41_calculator_is_busy (self->calculator))
    self->steps_left -= STEPS_PER_START +
                        rd_hp41_calculator_run (self->calculator, MIN (self->steps_left, G_MAXINT));
}

/* Returns where the pointer stops. */
static guint
run_from (Evaluator *self, guint address)
{
  if (address != rd_hp41_calculator_get_pointer (self->calculator))
    rd_hp41_calculator_go_to_step (self->calculator, address, FALSE);
  rd_hp41_calculator_press (self->calculator, RD_HP41_KEY_RUN_STOP);
  run (self);
  return rd_hp41_calculator_get_pointer (self->calculator);
}

static guint
step_over (Evaluator *self, guint address)
{
  rd_hp41_calculator_go_to_step (self->calculator, address, FALSE);
  rd_hp41_calculator_step_over (self->calculator);
  run (self);
  return rd_hp41_calculator_get_pointer (self->calculator);
}

/* A number or a text that answers a prompt is keyed in, which sets flag 22 or 23. */
static gboolean
answer (Evaluator *self, const RdHp41Step *step)
{
  RdHp41Number number;

  if (step->op == RD_HP41_OP_NUMBER && rd_hp41_entry_get_value (step, &number))
    rd_hp41_calculator_enter_number (self->calculator, number);
  else if (step->op == RD_HP41_OP_TEXT && step->text[0] != RD_HP41_CHAR_APPEND)
    rd_hp41_calculator_set_alpha (self->calculator, step->text, step->length);
  else
    return FALSE;
  return TRUE;
}

/* Calls as the keyboard does where it can, so that the program has all six returns, and R/S goes
 * on after its RTN. Returns where the pointer stops. */
static guint
call (Evaluator *self, const RdHp41Step *step, guint address)
{
  const GArray *memory = rd_hp41_calculator_get_steps_at (self->calculator, self->stopped_at);
  guint label =
      is_jump (step) && step->operand < RD_HP41_POSTFIX_INDIRECT && self->stopped_at < memory->len
          ? rd_hp41_programs_find_local (memory, self->stopped_at, step->operand)
          : RD_HP41_NOWHERE;

  if (label != RD_HP41_NOWHERE)
    return run_from (self, label);
  if (is_named_jump (step) && !self->has_subroutines &&
      rd_hp41_calculator_can_run (self->calculator, step))
    {
      g_autofree char *name = rd_hp41_text_to_utf8 (step->text, step->length);

      rd_hp41_calculator_go_to_step (self->calculator, address + 1, FALSE);
      rd_hp41_calculator_invoke (self->calculator, name);
      run (self);
      return rd_hp41_calculator_get_pointer (self->calculator);
    }

  guint stop = step_over (self, address);
  gboolean has_gone =
      (step->op == RD_HP41_OP_GTO || step->op == RD_HP41_OP_GTO_GLOBAL) && stop >= self->steps->len;

  return has_gone ? run_from (self, stop) : stop;
}

/* Goes on from the step at @address, and returns the next, or RD_HP41_NOWHERE at the end. */
static guint
advance (Evaluator *self, guint address)
{
  const RdHp41Step *step = rd_hp41_programs_get (self->steps, address);
  guint stop;

  if (self->is_waiting && answer (self, step))
    return address + 1;
  if (!may_leave (self->steps, step))
    return run_from (self, address);
  if (is_return (step))
    {
      stop = self->has_subroutines ? step_over (self, address) : 0;
      return stop > 0 && stop != address + 1 && stop < self->steps->len ? stop : RD_HP41_NOWHERE;
    }

  stop =
      step->op == RD_HP41_OP_STOP ? run_from (self, self->stopped_at) : call (self, step, address);
  if (stop < self->steps->len)
    return step->op == RD_HP41_OP_STOP ? address + 1 : stop;
  self->stopped_at = stop;
  self->is_waiting = TRUE;
  return address + 1;
}

static gboolean
store (Evaluator *self, const GArray *draft, GError **error)
{
  g_autoptr (GArray) memory = g_array_copy ((GArray *) self->steps);

  g_array_append_vals (memory, draft->data, draft->len);
  for (guint i = 0; i < memory->len; i++)
    {
      RdHp41Step *step = rd_hp41_programs_get (memory, i);

      step->breakpoint = i < self->steps->len && may_leave (self->steps, step);
      self->has_subroutines |=
          i < self->steps->len && step->op == RD_HP41_OP_XEQ && !step->breakpoint;
    }

  int size = rd_hp41_edit_get_size_for (self->calculator, memory);

  if (size >= 0 && (guint) size < rd_hp41_calculator_get_size (self->calculator))
    rd_hp41_calculator_set_size (self->calculator, size);
  if (rd_hp41_edit_is_in_program_mode (self->calculator))
    rd_hp41_calculator_press (self->calculator, RD_HP41_KEY_PRGM);
  return rd_hp41_edit_store (self->calculator, memory, 0, TRUE, error);
}

static char *
locate (const Evaluator *self)
{
  guint pointer = rd_hp41_calculator_get_pointer (self->calculator);
  guint line = MAX (rd_hp41_calculator_get_line (self->calculator), 1);
  g_autofree char *step = rd_hp41_calculator_dup_line_text (self->calculator, line);

  if (pointer < self->steps->len)
    /* Translators: the number of a step on the command line, and that step. */
    return g_strdup_printf (_ ("step %u, “%s”"), line, step);

  RdHp41Program program =
      rd_hp41_directory_find (rd_hp41_calculator_get_steps_at (self->calculator, pointer), pointer);
  g_autofree char *name = rd_hp41_program_dup_name (&program);

  /* Translators: a line's number, the name of its program, and its step. */
  return g_strdup_printf (_ ("line %02u of %s, “%s”"), line, name, step);
}

static gboolean
fail (const Evaluator *self, GError **error)
{
  g_autofree char *place = locate (self);
  g_autofree char *shown =
      rd_hp41_display_to_string (rd_hp41_calculator_get_display (self->calculator), 0);

  if (rd_hp41_calculator_shows_error (self->calculator))
    /* Translators: an error such as DATA ERROR, and a place such as "step 2, “/”". */
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, _ ("%s at %s"), shown, place);
  else
    /* Translators: a place such as "step 2, “GTO 01”". */
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_TIMED_OUT,
                 _ ("the program does not stop; it was given up at %s"), place);
  return FALSE;
}

gboolean
rd_hp41_evaluate (RdHp41Calculator *calculator,
                  const GArray *draft,
                  guint pointer,
                  const GArray *steps,
                  guint64 max_steps,
                  GError **error)
{
  Evaluator self = { calculator, steps, (gint64) max_steps, .stopped_at = steps->len + pointer };

  if (!store (&self, draft, error))
    return FALSE;
  for (guint address = 0; address < steps->len;)
    {
      address = advance (&self, address);
      if (rd_hp41_calculator_shows_error (calculator) || self.steps_left <= 0)
        return fail (&self, error);
      if (rd_hp41_calculator_get_state (calculator) == RD_HP41_STATE_OFF)
        break;
    }
  return TRUE;
}

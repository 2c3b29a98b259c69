#include "rd-hp41-machine.h"

#define DEFAULT_SIZE_CV 273
#define DEFAULT_SIZE_CX 100
#define DEFAULT_SIGMA 11
#define DEFAULT_DIGITS 4
#define ASSIGNMENTS_PER_REGISTER 2

RdHp41Machine *
rd_hp41_machine_new (const RdHp41Setup *setup)
{
  RdHp41Machine *self = g_new0 (RdHp41Machine, 1);

  self->setup = *setup;
  rd_hp41_xmem_init (&self->xmem);
  self->size = setup->model == RD_HP41_MODEL_CX ? DEFAULT_SIZE_CX : DEFAULT_SIZE_CV;
  self->sigma = DEFAULT_SIGMA;
  self->programs = rd_hp41_programs_new ();
  self->port_steps = g_array_new (FALSE, FALSE, sizeof (RdHp41Step));
  self->alarms = g_array_new (FALSE, FALSE, sizeof (RdHp41Alarm));
  self->at_top = TRUE;
  self->keyed.op = RD_HP41_OP_NONE;
  self->events = g_array_new (FALSE, FALSE, sizeof (RdHp41Event));
  for (guint slot = 0; slot < RD_HP41_N_SLOTS; slot++)
    self->assignments[slot].op = RD_HP41_OP_NONE;

  rd_hp41_machine_set_flag (self, RD_HP41_FLAG_POINT, TRUE);
  rd_hp41_machine_set_flag (self, RD_HP41_FLAG_GROUPING, TRUE);
  rd_hp41_machine_set_flags (self, RD_HP41_FLAG_DIGITS, RD_HP41_DIGITS_FLAGS, DEFAULT_DIGITS);
  rd_hp41_machine_set_flags (self, RD_HP41_FLAG_NOTATION, RD_HP41_NOTATION_FLAGS, RD_HP41_FIX);
  rd_hp41_machine_switch_on (self);
  return self;
}

void
rd_hp41_machine_free (RdHp41Machine *self)
{
  for (guint port = 0; port < RD_HP41_N_PORTS; port++)
    g_clear_pointer (&self->ports[port], rd_hp41_module_unref);
  g_array_unref (self->programs);
  g_array_unref (self->port_steps);
  g_array_unref (self->alarms);
  g_array_unref (self->events);
  rd_hp41_xmem_clear (&self->xmem);
  g_free (self->printer.typed);
  g_free (self->code);
  g_free (self);
}

static void
set_printer_flags (RdHp41Machine *self)
{
  rd_hp41_machine_set_flag (self, RD_HP41_FLAG_PRINTER, self->setup.has_printer);
  rd_hp41_machine_set_flag (self, RD_HP41_FLAG_PRINTER_PRESENT, self->setup.has_printer);
}

void
rd_hp41_machine_set_setup (RdHp41Machine *self, const RdHp41Setup *setup)
{
  gboolean had_printer = self->setup.has_printer;

  self->setup = *setup;
  self->code_is_fresh = FALSE;
  self->time.is_shown &= setup->model == RD_HP41_MODEL_CX;
  if (setup->has_printer != had_printer)
    {
      self->printer.n_buffered = 0;
      set_printer_flags (self);
    }
}

/* STO d can set patterns that no instruction does, so each is held within its range. */
RdHp41Format
rd_hp41_machine_get_format (const RdHp41Machine *self)
{
  guint notation = rd_hp41_machine_get_flags (self, RD_HP41_FLAG_NOTATION, RD_HP41_NOTATION_FLAGS);
  guint digits = rd_hp41_machine_get_flags (self, RD_HP41_FLAG_DIGITS, RD_HP41_DIGITS_FLAGS);

  return (RdHp41Format){
    .notation = MIN (notation, RD_HP41_FIX),
    .digits = MIN ((int) digits, RD_HP41_DIGITS - 1),
    .point = rd_hp41_machine_get_flag (self, RD_HP41_FLAG_POINT) ? '.' : ',',
    .grouped = rd_hp41_machine_get_flag (self, RD_HP41_FLAG_GROUPING),
  };
}

RdHp41AngleUnit
rd_hp41_machine_get_angle_unit (const RdHp41Machine *self)
{
  guint unit = rd_hp41_machine_get_flags (self, RD_HP41_FLAG_ANGLE, RD_HP41_ANGLE_FLAGS);

  return unit > RD_HP41_GRADS ? RD_HP41_RADIANS : unit;
}

void
rd_hp41_machine_recall (RdHp41Machine *self, RdHp41Value value)
{
  rd_hp41_machine_push (self, value);
  self->lift = TRUE;
  self->has_result = TRUE;
}

void
rd_hp41_machine_note_typed_number (RdHp41Machine *self)
{
  self->lift = TRUE;
  self->number_typed = TRUE;
  rd_hp41_machine_set_flag (self, RD_HP41_FLAG_NUMBER_INPUT, TRUE);
}

void
rd_hp41_machine_suspend (RdHp41Machine *self, RdHp41State state)
{
  self->suspended = (RdHp41Suspended){ self->state, self->lift, self->pointer };
  self->state = state;
}

guint
rd_hp41_machine_find_top (const RdHp41Machine *self, guint address)
{
  return rd_hp41_programs_find_top (rd_hp41_machine_get_steps_at (self, address), address);
}

guint
rd_hp41_machine_find_end (const RdHp41Machine *self, guint address)
{
  return rd_hp41_programs_find_end (rd_hp41_machine_get_steps_at (self, address), address);
}

guint
rd_hp41_machine_find_local (const RdHp41Machine *self, guint address, guint label)
{
  return rd_hp41_programs_find_local (rd_hp41_machine_get_steps_at (self, address), address, label);
}

gboolean
rd_hp41_machine_is_label (const RdHp41Machine *self, guint address)
{
  return rd_hp41_programs_is_label (rd_hp41_machine_get_steps_at (self, address), address);
}

gboolean
rd_hp41_machine_is_private (const RdHp41Machine *self, guint address)
{
  return address >= RD_HP41_FIRST_PORT_ADDRESS &&
         rd_hp41_machine_get_step (self, rd_hp41_machine_find_end (self, address))->operand;
}

RdHp41Outcome
rd_hp41_machine_check_editable (const RdHp41Machine *self, guint address)
{
  if (address < RD_HP41_FIRST_PORT_ADDRESS)
    return RD_HP41_DONE;
  return rd_hp41_machine_is_private (self, address) ? RD_HP41_PRIVATE : RD_HP41_ROM;
}

void
rd_hp41_machine_go_to_line (RdHp41Machine *self, guint line)
{
  guint top = rd_hp41_machine_find_top (self, self->pointer);
  guint end = rd_hp41_machine_find_end (self, self->pointer);

  self->pointer = top + CLAMP (line, 1, end - top + 1) - 1;
  self->at_top = line == 0;
}

guint
rd_hp41_machine_get_line_at (const RdHp41Machine *self, guint address)
{
  return address - rd_hp41_machine_find_top (self, address) + 1;
}

guint
rd_hp41_machine_get_line (const RdHp41Machine *self)
{
  return self->at_top ? 0 : rd_hp41_machine_get_line_at (self, self->pointer);
}

int
rd_hp41_machine_count_free (const RdHp41Machine *self, const RdHp41Programs *programs)
{
  guint n_assigned = 0;

  for (guint slot = 0; slot < RD_HP41_N_SLOTS; slot++)
    n_assigned += self->assignments[slot].op != RD_HP41_OP_NONE;

  /* The register that holds the .END. of an empty memory is not among the 319. */
  return RD_HP41_N_REGISTERS + 1 -
         (int) (self->size + rd_hp41_programs_count_registers (programs) +
                rd_hp41_alarms_count_registers (self->alarms) +
                (n_assigned + ASSIGNMENTS_PER_REGISTER - 1) / ASSIGNMENTS_PER_REGISTER);
}

RdHp41Outcome
rd_hp41_machine_assign (RdHp41Machine *self, guint slot, const RdHp41Step *function)
{
  RdHp41Step before = self->assignments[slot];

  self->assignments[slot] = *function;
  if (rd_hp41_machine_count_free (self, self->programs) < 0)
    {
      self->assignments[slot] = before;
      return RD_HP41_TRY_AGAIN;
    }

  guint label = rd_hp41_programs_find_slot (self->programs, slot);

  if (label != RD_HP41_NOWHERE)
    rd_hp41_machine_get_step (self, label)->slot = 0;
  return RD_HP41_DONE;
}

RdHp41Outcome
rd_hp41_machine_set_size (RdHp41Machine *self, guint size)
{
  if (size > self->size + rd_hp41_machine_count_free (self, self->programs))
    return RD_HP41_TRY_AGAIN;

  memset (self->registers + size, 0, (RD_HP41_N_REGISTERS - size) * sizeof (RdHp41Value));
  self->size = size;
  self->n_returns = 0;
  return RD_HP41_DONE;
}

void
rd_hp41_machine_drop_questions (RdHp41Machine *self)
{
  self->conversing = FALSE;
  self->printer.plot_question = 0;
}

void
rd_hp41_machine_end_input (RdHp41Machine *self)
{
  self->shifted = FALSE;
  self->typing = RD_HP41_TYPING_NOTHING;
  self->prompt.awaits = RD_HP41_PROMPT_NONE;
  self->catalog.number = 0;
  self->time.is_shown = FALSE;
  rd_hp41_machine_set_flag (self, RD_HP41_FLAG_MESSAGE, FALSE);
}

void
rd_hp41_machine_switch_off (RdHp41Machine *self)
{
  rd_hp41_machine_end_input (self);
  rd_hp41_machine_set_flag (self, RD_HP41_FLAG_ALPHA, FALSE);
  self->program_mode = FALSE;
  self->state = RD_HP41_STATE_OFF;
}

void
rd_hp41_machine_switch_on (RdHp41Machine *self)
{
  for (guint flag = RD_HP41_FLAG_FIRST_VOLATILE; flag <= RD_HP41_FLAG_IGNORE_ERROR; flag++)
    rd_hp41_machine_set_flag (self, flag, FALSE);
  set_printer_flags (self);
  rd_hp41_machine_set_flag (self, RD_HP41_FLAG_STAY_ON, FALSE);
  rd_hp41_machine_set_flag (self, RD_HP41_FLAG_AUDIO, TRUE);
  self->state = RD_HP41_STATE_IDLE;
}

void
rd_hp41_machine_post_message (RdHp41Machine *self, RdHp41MessageKind kind)
{
  RdHp41Event event = { RD_HP41_EVENT_MESSAGE, .message = { kind, self->display } };

  g_array_append_val (self->events, event);
}

void
rd_hp41_machine_post_tone (RdHp41Machine *self, guint tone)
{
  RdHp41Event event = { RD_HP41_EVENT_TONE, .tone = tone };

  if (rd_hp41_machine_get_flag (self, RD_HP41_FLAG_AUDIO))
    g_array_append_val (self->events, event);
}

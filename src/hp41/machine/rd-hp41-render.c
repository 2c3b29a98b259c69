#include "rd-hp41-render.h"

#include "rd-hp41-charset.h"
#include "rd-hp41-clock.h"
#include "rd-hp41-entry.h"
#include "rd-hp41-lookup.h"

#define N_SHOWN_FLAGS 5

void
rd_hp41_render_value (const RdHp41Machine *self, RdHp41Value value, RdHp41Display *display)
{
  RdHp41Format format = rd_hp41_machine_get_format (self);
  RdHp41Number number;
  guint8 text[RD_HP41_REGISTER_CHARACTERS];

  if (rd_hp41_value_get_number (value, &number))
    rd_hp41_format_show (&format, number, display);
  else /* Unlike ALPHA, a register is shown without its nulls, and only up to a byte 255. */
    for (gsize i = 0, length = rd_hp41_value_get_text (value, text);
         i < length && text[i] != G_MAXUINT8; i++)
      rd_hp41_display_append_text (display, &text[i], text[i] != 0);
}

void
rd_hp41_render_alpha (const RdHp41Machine *self, RdHp41Display *display)
{
  rd_hp41_display_append_text (display, rd_hp41_alpha_get_text (&self->alpha),
                               rd_hp41_alpha_get_length (&self->alpha));
}

/* A blank goes before the E even with no mantissa: “1 E3”, and “ E3”. */
static void
add_number_step (const RdHp41Step *step, char point, RdHp41Display *display)
{
  for (guint i = 0; i < step->length; i++)
    {
      if (step->text[i] == 'E')
        rd_hp41_display_append_char (display, ' ');
      rd_hp41_display_append_char (display, step->text[i] == '.' ? (guint8) point : step->text[i]);
    }
}

static void
add_operand (guint operand, RdHp41OperandKind kind, RdHp41Display *display)
{
  gboolean indirect = (operand & RD_HP41_POSTFIX_INDIRECT) != 0;
  guint postfix = operand & ~RD_HP41_POSTFIX_INDIRECT;
  const char *letter = rd_hp41_postfix_get_letter (postfix);

  rd_hp41_display_append (display, indirect ? " IND " : " ");
  if (letter != NULL)
    rd_hp41_display_append (display, letter);
  else
    rd_hp41_display_printf (display, "%0*u", kind == RD_HP41_OPERAND_DIGIT && !indirect ? 1 : 2,
                            postfix);
}

void
rd_hp41_render_step (const RdHp41Machine *self, const RdHp41Step *step, RdHp41Display *display)
{
  const RdHp41Instruction *instruction = rd_hp41_instruction_get (step->op);
  const RdHp41XromFunction *function = rd_hp41_lookup_function (self, step);

  if (function != NULL)
    {
      rd_hp41_display_printf (
          display, "%s%s", function->kind == RD_HP41_XROM_PROGRAM ? "XROMᵀ" : "", function->name);
      return;
    }

  rd_hp41_display_append (display, instruction->name);
  if (step->op == RD_HP41_OP_NUMBER)
    add_number_step (step, rd_hp41_machine_get_format (self).point, display);
  else if (step->op == RD_HP41_OP_XROM)
    rd_hp41_display_printf (display, " %02u,%02u", step->module, step->operand);
  else if (step->op == RD_HP41_OP_TEXT || instruction->operand == RD_HP41_OPERAND_NAME)
    {
      rd_hp41_display_append_char (display, rd_hp41_char_to_unichar (RD_HP41_CHAR_TEXT_MARK));
      rd_hp41_display_append_text (display, step->text, step->length);
    }
  else if (instruction->operand != RD_HP41_OPERAND_NONE)
    add_operand (step->operand, instruction->operand, display);
}

char *
rd_hp41_render_dup_step (const RdHp41Machine *self, const RdHp41Step *step)
{
  RdHp41Display text = { 0 };

  rd_hp41_render_step (self, step, &text);
  return rd_hp41_display_to_string (&text, 0);
}

static void
add_free_count (const RdHp41Machine *self, const char *heading, RdHp41Display *display)
{
  rd_hp41_display_printf (display, "%s REG %02d", heading,
                          rd_hp41_machine_count_free (self, self->programs));
}

RdHp41Step
rd_hp41_render_get_shown_step (const RdHp41Machine *self, guint address)
{
  RdHp41Step step = *rd_hp41_machine_get_step (self, address);

  if (rd_hp41_instruction_get (step.op)->operand == RD_HP41_OPERAND_DIGIT &&
      step.operand < RD_HP41_POSTFIX_A)
    step.operand %= 10;
  return step;
}

void
rd_hp41_render_stored_step (const RdHp41Machine *self, guint address, RdHp41Display *display)
{
  RdHp41Step step = rd_hp41_render_get_shown_step (self, address);

  if (rd_hp41_machine_is_permanent_end (self, address))
    add_free_count (self, ".END.", display);
  else
    rd_hp41_render_step (self, &step, display);
}

void
rd_hp41_render_line (const RdHp41Machine *self, guint address, RdHp41Display *display)
{
  gboolean is_text = rd_hp41_machine_get_step (self, address)->op == RD_HP41_OP_TEXT;

  if (rd_hp41_machine_is_private (self, address))
    {
      rd_hp41_display_append (display, "PRIVATE");
      return;
    }

  if (!rd_hp41_machine_is_permanent_end (self, address))
    rd_hp41_display_printf (display, "%02u%s", rd_hp41_machine_get_line_at (self, address),
                            is_text ? "" : " ");
  rd_hp41_render_stored_step (self, address, display);
}

static gboolean
has_cursor (const RdHp41Machine *self)
{
  if (self->typing == RD_HP41_TYPING_NUMBER)
    return rd_hp41_entry_has_cursor (&self->entry, self->program_mode);
  return self->typing == RD_HP41_TYPING_TEXT && self->entry.length < RD_HP41_MAX_TEXT;
}

static void
add_resting_text (const RdHp41Machine *self, RdHp41Display *display)
{
  RdHp41Format format = rd_hp41_machine_get_format (self);

  if (self->time.is_shown && self->time.shows_date)
    rd_hp41_clock_show_both (self, rd_hp41_clock_read (self), display);
  else if (self->time.is_shown)
    rd_hp41_clock_show_time (self, rd_hp41_clock_read (self), display);
  else if (self->program_mode && self->at_top && self->pointer < RD_HP41_FIRST_PORT_ADDRESS)
    add_free_count (self, "00", display);
  else if (self->program_mode && self->at_top && !rd_hp41_machine_is_private (self, self->pointer))
    rd_hp41_display_append (display, "00");
  else if (self->program_mode)
    rd_hp41_render_line (self, self->pointer, display);
  else if (self->typing == RD_HP41_TYPING_NUMBER)
    rd_hp41_entry_show (&self->entry, &format, display);
  else if (rd_hp41_machine_get_flag (self, RD_HP41_FLAG_ALPHA))
    rd_hp41_render_alpha (self, display);
  else
    rd_hp41_render_value (self, self->stack[RD_HP41_STACK_X], display);

  if (has_cursor (self))
    rd_hp41_display_append_char (display, RD_HP41_CURSOR);
}

void
rd_hp41_render_refresh (RdHp41Machine *self)
{
  if (rd_hp41_machine_get_flag (self, RD_HP41_FLAG_MESSAGE) ||
      self->prompt.awaits != RD_HP41_PROMPT_NONE ||
      (self->typing == RD_HP41_TYPING_TEXT && !self->program_mode))
    return;

  self->display.n_cells = 0;
  if (self->state == RD_HP41_STATE_RUNNING || self->state == RD_HP41_STATE_AWAITING_KEY)
    {
      rd_hp41_display_pad (&self->display, self->goose % RD_HP41_DISPLAY_WIDTH);
      rd_hp41_display_append_char (&self->display, RD_HP41_GLYPH_GOOSE);
    }
  else if (self->state != RD_HP41_STATE_OFF)
    add_resting_text (self, &self->display);
}

RdHp41Display *
rd_hp41_render_begin_message (RdHp41Machine *self)
{
  rd_hp41_machine_set_flag (self, RD_HP41_FLAG_MESSAGE, TRUE);
  self->message_source = RD_HP41_SOURCE_STEP;
  self->display.n_cells = 0;
  return &self->display;
}

void
rd_hp41_render_alpha_with_cursor (RdHp41Machine *self)
{
  self->display.n_cells = 0;
  rd_hp41_render_alpha (self, &self->display);
  rd_hp41_display_append_char (&self->display, RD_HP41_CURSOR);
}

RdHp41Annunciators
rd_hp41_render_annunciators (const RdHp41Machine *self)
{
  RdHp41AngleUnit unit = rd_hp41_machine_get_angle_unit (self);
  RdHp41Annunciators lit = 0;

  if (self->state == RD_HP41_STATE_OFF)
    return lit;

  if (rd_hp41_machine_get_flag (self, RD_HP41_FLAG_USER))
    lit |= RD_HP41_ANNUNCIATOR_USER;
  if (unit != RD_HP41_DEGREES)
    lit |= unit == RD_HP41_GRADS ? RD_HP41_ANNUNCIATOR_GRAD : RD_HP41_ANNUNCIATOR_RAD;
  if (self->shifted)
    lit |= RD_HP41_ANNUNCIATOR_SHIFT;
  for (guint flag = 0; flag < N_SHOWN_FLAGS; flag++)
    if (rd_hp41_machine_get_flag (self, flag))
      lit |= RD_HP41_ANNUNCIATOR_FLAG_0 << flag;
  if (self->program_mode || self->state == RD_HP41_STATE_RUNNING ||
      self->state == RD_HP41_STATE_PAUSED)
    lit |= RD_HP41_ANNUNCIATOR_PRGM;
  if (rd_hp41_machine_get_flag (self, RD_HP41_FLAG_ALPHA) ||
      self->prompt.awaits == RD_HP41_PROMPT_NAME)
    lit |= RD_HP41_ANNUNCIATOR_ALPHA;
  return lit;
}

/* The instructions that build text and show messages. */

#include "rd-hp41-charset.h"
#include "rd-hp41-do.h"
#include "rd-hp41-operand.h"
#include "rd-hp41-printer.h"
#include "rd-hp41-render.h"

/* An empty text leaves ALPHA alone: programs use it as a no-op after ISG or DSE. */
RdHp41Outcome
rd_hp41_do_text (RdHp41Machine *self, const RdHp41Code *code)
{
  const RdHp41Step *step = code->step;

  if (step->text[0] == RD_HP41_CHAR_APPEND)
    rd_hp41_alpha_append (&self->alpha, step->text + 1, step->length - 1);
  else if (step->length > 0)
    rd_hp41_alpha_set (&self->alpha, step->text, step->length);
  return RD_HP41_DONE;
}

RdHp41Outcome
rd_hp41_do_cla (RdHp41Machine *self, const RdHp41Code *code)
{
  rd_hp41_alpha_clear (&self->alpha);
  return RD_HP41_DONE;
}

RdHp41Outcome
rd_hp41_do_ashf (RdHp41Machine *self, const RdHp41Code *code)
{
  rd_hp41_alpha_shift (&self->alpha);
  return RD_HP41_DONE;
}

RdHp41Outcome
rd_hp41_do_asto (RdHp41Machine *self, const RdHp41Code *code)
{
  guint place;

  RD_HP41_TRY (rd_hp41_operand_locate (self, code->operand, &place));
  rd_hp41_operand_write (self, place, rd_hp41_alpha_to_value (&self->alpha));
  return RD_HP41_DONE;
}

static void
append_number (RdHp41Machine *self, RdHp41Number number)
{
  RdHp41Format format = rd_hp41_machine_get_format (self);
  char text[RD_HP41_FORMAT_SIZE];

  rd_hp41_alpha_append (&self->alpha, (const guint8 *) text,
                        rd_hp41_format_spell (&format, number, text));
}

RdHp41Outcome
rd_hp41_do_arcl (RdHp41Machine *self, const RdHp41Code *code)
{
  RdHp41Value value;
  RdHp41Number number;

  RD_HP41_TRY (rd_hp41_operand_fetch (self, code->operand, &value));
  if (rd_hp41_value_get_number (value, &number))
    append_number (self, number);
  else
    rd_hp41_alpha_append_value (&self->alpha, value);

  if (code->keyed && rd_hp41_machine_get_flag (self, RD_HP41_FLAG_ALPHA))
    {
      self->typing = RD_HP41_TYPING_TEXT;
      rd_hp41_render_alpha_with_cursor (self);
    }
  return RD_HP41_DONE;
}

/* With flag 21 set a message is meant for a printer, and for want of one the program stops. */
static RdHp41Outcome
finish_message (RdHp41Machine *self, RdHp41MessageKind kind)
{
  if (self->state == RD_HP41_STATE_RUNNING)
    rd_hp41_machine_post_message (self, kind);
  if (kind == RD_HP41_MESSAGE_PROMPT ||
      (rd_hp41_machine_get_flag (self, RD_HP41_FLAG_PRINTER) && !self->setup.has_printer))
    self->state = RD_HP41_STATE_IDLE;
  return RD_HP41_YIELD;
}

RdHp41Outcome
rd_hp41_do_view (RdHp41Machine *self, const RdHp41Code *code)
{
  RdHp41Value value;

  RD_HP41_TRY (rd_hp41_operand_fetch (self, code->operand, &value));
  if (rd_hp41_printer_is_enabled (self, code->keyed))
    {
      g_autofree char *text = rd_hp41_printer_spell_value (self, value);

      rd_hp41_printer_print (self, RD_HP41_RIGHT, "%s", text);
    }
  rd_hp41_render_value (self, value, rd_hp41_render_begin_message (self));
  return finish_message (self, RD_HP41_MESSAGE_VIEW);
}

RdHp41Outcome
rd_hp41_do_aview (RdHp41Machine *self, const RdHp41Code *code)
{
  if (rd_hp41_printer_is_enabled (self, code->keyed))
    rd_hp41_printer_print_alpha (self);

  /* ALPHA mode shows the text anyway, and with no message up BACK then clears it. */
  if (code->keyed && rd_hp41_machine_get_flag (self, RD_HP41_FLAG_ALPHA))
    return RD_HP41_DONE;

  rd_hp41_render_alpha (self, rd_hp41_render_begin_message (self));
  return finish_message (self, RD_HP41_MESSAGE_VIEW);
}

RdHp41Outcome
rd_hp41_do_prompt (RdHp41Machine *self, const RdHp41Code *code)
{
  if (rd_hp41_printer_is_in_mode (self, RD_HP41_PRINTER_NORM) &&
      rd_hp41_printer_is_enabled (self, code->keyed))
    rd_hp41_printer_print_alpha (self);
  rd_hp41_render_alpha (self, rd_hp41_render_begin_message (self));
  return finish_message (self, RD_HP41_MESSAGE_PROMPT);
}

RdHp41Outcome
rd_hp41_do_cld (RdHp41Machine *self, const RdHp41Code *code)
{
  rd_hp41_machine_set_flag (self, RD_HP41_FLAG_MESSAGE, FALSE);
  return RD_HP41_DONE;
}

RdHp41Outcome
rd_hp41_do_adv (RdHp41Machine *self, const RdHp41Code *code)
{
  if (!rd_hp41_printer_is_enabled (self, code->keyed))
    return RD_HP41_DONE;

  rd_hp41_printer_end_line (self, RD_HP41_RIGHT);
  return RD_HP41_YIELD;
}

#include "rd-hp41-trace.h"

#include "rd-hp41-do.h"
#include "rd-hp41-entry.h"

/* A typed number ends this many characters short of the right edge, which leaves them to a name. */
#define ACTION_WIDTH 7

static void
print_beside_typed (RdHp41Machine *self, const char *action)
{
  RdHp41Printer *printer = &self->printer;
  g_autofree char *typed = g_steal_pointer (&printer->typed);
  int action_length = (int) g_utf8_strlen (action, -1);

  if (typed != NULL)
    {
      gboolean is_number = printer->typed_kind == RD_HP41_TYPED_NUMBER;
      int room =
          is_number ? ACTION_WIDTH : RD_HP41_PAPER_CHARACTERS - (int) g_utf8_strlen (typed, -1);

      if (action_length > 0 && action_length < room && printer->typed_kind != RD_HP41_TYPED_LINE)
        {
          rd_hp41_printer_print (self, RD_HP41_RIGHT, "%s%*s%s", typed, room - action_length, "",
                                 action);
          return;
        }
      rd_hp41_printer_print (self, is_number ? RD_HP41_RIGHT : RD_HP41_LEFT, "%s%*s", typed,
                             is_number ? room : 0, "");
    }
  if (action_length > 0)
    rd_hp41_printer_print (self, RD_HP41_RIGHT, "%s", action);
}

void
rd_hp41_trace_action (RdHp41Machine *self, const char *action)
{
  if (rd_hp41_printer_is_in_mode (self, RD_HP41_PRINTER_NORM))
    print_beside_typed (self, action);
  g_clear_pointer (&self->printer.typed, g_free);
}

void
rd_hp41_trace_flush (RdHp41Machine *self)
{
  rd_hp41_trace_action (self, "");
}

void
rd_hp41_trace_note_key (RdHp41Machine *self)
{
  RdHp41Printer *printer = &self->printer;
  RdHp41Format format = rd_hp41_machine_get_format (self);

  if (self->typing == RD_HP41_TYPING_NOTHING ||
      !rd_hp41_printer_is_in_mode (self, RD_HP41_PRINTER_NORM))
    {
      if (self->prompt.awaits == RD_HP41_PROMPT_NONE)
        rd_hp41_trace_flush (self);
      return;
    }

  g_free (printer->typed);
  if (self->program_mode)
    {
      printer->typed_kind = RD_HP41_TYPED_LINE;
      printer->typed = rd_hp41_printer_spell_line (self, self->pointer);
    }
  else if (self->typing == RD_HP41_TYPING_NUMBER)
    {
      printer->typed_kind = RD_HP41_TYPED_NUMBER;
      printer->typed = rd_hp41_entry_spell (&self->entry, &format);
    }
  else
    {
      printer->typed_kind = RD_HP41_TYPED_ALPHA;
      printer->typed = rd_hp41_printer_spell_alpha (self);
    }
}

/* Those that only move the pointer or send out a line would clutter what they are used for. */
static gboolean
is_silent (const RdHp41Step *step)
{
  const RdHp41XromFunction *function = rd_hp41_xrom_get_function (step);

  return step->op == RD_HP41_OP_SST || step->op == RD_HP41_OP_BST || step->op == RD_HP41_OP_ADV ||
         (function != NULL && function->kind == RD_HP41_XROM_UNECHOED);
}

void
rd_hp41_trace_keyed_step (RdHp41Machine *self, const RdHp41Step *step)
{
  if (!rd_hp41_printer_is_in_mode (self, RD_HP41_PRINTER_NORM))
    return;

  g_autofree char *text = rd_hp41_printer_spell_step (self, step);
  g_autofree char *assignment =
      step->op == RD_HP41_OP_ASN
          ? g_strdup_printf ("%s %d", text, rd_hp41_slot_get_code (step->operand))
          : NULL;

  rd_hp41_trace_action (self, is_silent (step) ? "" : assignment != NULL ? assignment : text);
}

void
rd_hp41_trace_new_line (RdHp41Machine *self)
{
  if (!rd_hp41_printer_is_in_mode (self, RD_HP41_PRINTER_NORM))
    return;

  /* A keyed END leaves the pointer at the top of the next program. */
  g_autofree char *line = rd_hp41_printer_spell_line (self, self->pointer - self->at_top);

  rd_hp41_trace_flush (self);
  rd_hp41_printer_print (self, RD_HP41_LEFT, "%s", line);
}

void
rd_hp41_trace_message (RdHp41Machine *self)
{
  rd_hp41_trace_flush (self);
  if (rd_hp41_printer_is_in_mode (self, RD_HP41_PRINTER_NORM))
    rd_hp41_printer_print_display (self);
}

void
rd_hp41_trace_step (RdHp41Machine *self)
{
  gboolean is_label = rd_hp41_machine_is_label (self, self->pointer);
  g_autofree char *text = is_label ? rd_hp41_printer_spell_line (self, self->pointer)
                                   : rd_hp41_printer_spell_stored_step (self, self->pointer);

  if (is_label)
    rd_hp41_printer_feed (self);
  rd_hp41_printer_print (self, RD_HP41_RIGHT, "%s", text);
}

/* A number, ENTER↑, and a store or a count that happens to name X, give no result in this sense. */
static gboolean
gives_result (RdHp41Op op)
{
  static RdHp41Handler *const handlers[] = {
    rd_hp41_do_angular, rd_hp41_do_binary,    rd_hp41_do_chs,     rd_hp41_do_clst,
    rd_hp41_do_clx,     rd_hp41_do_exchange,  rd_hp41_do_lastx,   rd_hp41_do_mean,
    rd_hp41_do_percent, rd_hp41_do_pi,        rd_hp41_do_planar,  rd_hp41_do_rcl,
    rd_hp41_do_rnd,     rd_hp41_do_roll_down, rd_hp41_do_roll_up, rd_hp41_do_sdev,
    rd_hp41_do_sigma,   rd_hp41_do_sign,      rd_hp41_do_swap,    rd_hp41_do_unary,
  };

  for (gsize i = 0; i < G_N_ELEMENTS (handlers); i++)
    if (rd_hp41_instruction_get (op)->handler == handlers[i])
      return TRUE;
  return FALSE;
}

void
rd_hp41_trace_result (RdHp41Machine *self, RdHp41Op op)
{
  if (rd_hp41_printer_is_in_mode (self, RD_HP41_PRINTER_TRACE) &&
      (self->has_result || gives_result (op)))
    rd_hp41_printer_print_x (self);
  self->has_result = FALSE;
}

/* The extended functions that assign keys and wait for them. */

#include "rd-hp41-arguments.h"
#include "rd-hp41-do.h"
#include "rd-hp41-functions.h"
#include "rd-hp41-lookup.h"
#include "rd-hp41-trace.h"

#define GETKEY_MS 10000
#define GETKEYX_LIMIT 100 /* seconds */
#define SHIFT_CODE 31

RdHp41Outcome
rd_hp41_do_pasn (RdHp41Machine *self, const RdHp41Code *code)
{
  RdHp41Step name = rd_hp41_argument_name (self, 0);
  RdHp41Number x = RD_HP41_ZERO;

  rd_hp41_value_get_number (self->stack[RD_HP41_STACK_X], &x);
  for (guint slot = 1; slot < RD_HP41_N_SLOTS; slot++)
    if (rd_hp41_slot_get_code (slot) != 0 &&
        rd_hp41_slot_get_code (slot) == rd_hp41_number_to_int (x))
      {
        RdHp41Code asn = { .step = &name,
                           .target = rd_hp41_lookup_label (self, &name),
                           .operand = slot };

        return rd_hp41_result_of_resizing (code, rd_hp41_do_asn (self, &asn));
      }
  return RD_HP41_KEYCODE_ERR;
}

RdHp41Outcome
rd_hp41_do_clkeys (RdHp41Machine *self, const RdHp41Code *code)
{
  for (guint slot = 1; slot < RD_HP41_N_SLOTS; slot++)
    rd_hp41_machine_assign (self, slot, &(RdHp41Step){ .op = RD_HP41_OP_NONE });
  return RD_HP41_DONE;
}

/* Unlike ASN, these functions have codes for the gold key and the four keys at the top. */
static int
get_key_code (RdHp41Key key)
{
  if (key <= RD_HP41_KEY_ALPHA)
    return 1 + (int) key;
  if (key == RD_HP41_KEY_NONE)
    return 0;
  return key == RD_HP41_KEY_SHIFT ? SHIFT_CODE : rd_hp41_key_get_info (key)->code;
}

static void
resume (RdHp41Machine *self, int result)
{
  rd_hp41_result_recall (self, result);
  rd_hp41_trace_result (self, RD_HP41_OP_XROM);
  self->shifted = FALSE;
  self->state = self->suspended.state;
  self->pointer = self->suspended.next;
}

static void
take_key (RdHp41Machine *self, RdHp41Key key)
{
  self->lift = self->suspended.lift;
  resume (self, get_key_code (key));
}

static guint8
get_character (const RdHp41Machine *self, RdHp41Key key)
{
  if (key == RD_HP41_KEY_NONE)
    return 0;
  if (rd_hp41_machine_get_flag (self, RD_HP41_FLAG_ALPHA))
    return rd_hp41_key_get_info (key)->character[self->shifted];
  return self->shifted || key == RD_HP41_KEY_EEX ? 0 : (guint8) rd_hp41_key_get_number_key (key);
}

static void
take_key_and_character (RdHp41Machine *self, RdHp41Key key)
{
  if (key == RD_HP41_KEY_SHIFT)
    {
      self->shifted = !self->shifted;
      return;
    }

  rd_hp41_result_replace_x (
      self, rd_hp41_number_from_int (self->shifted ? -get_key_code (key) : get_key_code (key)));
  resume (self, get_character (self, key));
}

/* The pointer stays on the waiting step, so a program that is stopped or saved now waits again. */
static RdHp41Outcome
await_key (RdHp41Machine *self, const RdHp41Code *code, guint milliseconds, RdHp41KeyTaker *taker)
{
  rd_hp41_machine_suspend (self, RD_HP41_STATE_AWAITING_KEY);
  self->suspended.wait_ms = milliseconds;
  self->suspended.take_key = taker;
  self->pointer -= !code->keyed;
  return RD_HP41_YIELD;
}

RdHp41Outcome
rd_hp41_do_getkey (RdHp41Machine *self, const RdHp41Code *code)
{
  return await_key (self, code, GETKEY_MS, take_key);
}

RdHp41Outcome
rd_hp41_do_getkeyx (RdHp41Machine *self, const RdHp41Code *code)
{
  guint tenths;

  RD_HP41_TRY (rd_hp41_argument_digits (self->stack[RD_HP41_STACK_X], GETKEYX_LIMIT, 1, &tenths));
  return await_key (self, code, 100 * tenths, take_key_and_character);
}

#include "rd-hp41-relay.h"

#include <string.h>

#include "rd-hp41-charset.h"
#include "rd-hp41-printer.h"
#include "rd-hp41-render.h"

static void
borrow_user (RdHp41Machine *self)
{
  self->user_is_borrowed |= !rd_hp41_machine_get_flag (self, RD_HP41_FLAG_USER);
  rd_hp41_machine_set_flag (self, RD_HP41_FLAG_USER, TRUE);
}

static RdHp41Reply
begin_reply (void)
{
  return (RdHp41Reply){ .messages = g_ptr_array_new_with_free_func (g_free) };
}

static void
finish_reply (RdHp41Machine *self, const RdHp41Reply *reply)
{
  g_autoptr (GPtrArray) messages = reply->messages;

  for (guint i = 0; i < messages->len; i++)
    {
      rd_hp41_display_append (rd_hp41_render_begin_message (self), messages->pdata[i]);
      self->message_source = RD_HP41_SOURCE_CONVERSATION;
      if (rd_hp41_printer_is_enabled (self, FALSE))
        rd_hp41_printer_print_display (self);
      rd_hp41_machine_post_message (self, i + 1 < messages->len ? RD_HP41_MESSAGE_VIEW
                                                                : RD_HP41_MESSAGE_PROMPT);
    }

  if (reply->user_mode)
    borrow_user (self);
  self->state = RD_HP41_STATE_IDLE;
  self->lift = TRUE;
  self->conversing = !reply->hold;
  self->number_typed = FALSE;
}

gboolean
rd_hp41_relay_is_active (const RdHp41Machine *self)
{
  return self->conversation != NULL && self->conversing;
}

static int
find_function (const RdHp41Machine *self, const RdHp41Step *name)
{
  g_autofree char *utf8 = rd_hp41_text_to_utf8 (name->text, name->length);

  return self->conversation != NULL ? rd_hp41_conversation_find_function (self->conversation, utf8)
                                    : -1;
}

gboolean
rd_hp41_relay_has_function (const RdHp41Machine *self, const RdHp41Step *name)
{
  return find_function (self, name) >= 0;
}

RdHp41Outcome
rd_hp41_relay_execute (RdHp41Machine *self, const RdHp41Step *name)
{
  int function = find_function (self, name);

  if (function < 0)
    return RD_HP41_NONEXISTENT;

  RdHp41Reply reply = begin_reply ();

  RD_HP41_CONVERSATION_GET_IFACE (self->conversation)
      ->execute (self->conversation, function, &reply);
  finish_reply (self, &reply);
  return RD_HP41_YIELD;
}

void
rd_hp41_relay_run_stop (RdHp41Machine *self, RdHp41Value x, gboolean typed)
{
  RdHp41Reply reply = begin_reply ();

  RD_HP41_CONVERSATION_GET_IFACE (self->conversation)
      ->run_stop (self->conversation, rd_hp41_value_to_number (x), typed, &reply);
  finish_reply (self, &reply);
}

gboolean
rd_hp41_relay_wants_letter (const RdHp41Machine *self, char letter)
{
  return rd_hp41_relay_is_active (self) &&
         strchr (RD_HP41_CONVERSATION_GET_IFACE (self->conversation)->letters, letter) != NULL;
}

void
rd_hp41_relay_letter (RdHp41Machine *self, char letter)
{
  RdHp41Reply reply = begin_reply ();

  RD_HP41_CONVERSATION_GET_IFACE (self->conversation)->letter (self->conversation, letter, &reply);
  finish_reply (self, &reply);
}

void
rd_hp41_relay_give_user_back (RdHp41Machine *self)
{
  if (self->user_is_borrowed)
    rd_hp41_machine_set_flag (self, RD_HP41_FLAG_USER, FALSE);
  self->user_is_borrowed = FALSE;
}

RdHp41Machine
rd_hp41_relay_leave_out (const RdHp41Machine *self)
{
  RdHp41Machine copy = *self;

  rd_hp41_relay_give_user_back (&copy);
  if (copy.message_source == RD_HP41_SOURCE_CONVERSATION)
    rd_hp41_machine_set_flag (&copy, RD_HP41_FLAG_MESSAGE, FALSE);
  copy.conversing = FALSE;
  copy.number_typed = FALSE;
  return copy;
}

void
rd_hp41_relay_resume (RdHp41Machine *self)
{
  self->conversing = TRUE;
  borrow_user (self);
}

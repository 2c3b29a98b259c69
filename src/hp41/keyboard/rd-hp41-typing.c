#include "rd-hp41-typing.h"

#include "rd-hp41-charset.h"
#include "rd-hp41-editor.h"
#include "rd-hp41-entry.h"
#include "rd-hp41-interpreter.h"
#include "rd-hp41-render.h"

#define ALPHA_FULL_TONE 7

/* Tells whether this keystroke is the first of its number or text. */
static gboolean
begin (RdHp41Machine *self, RdHp41Typing typing, RdHp41Op op)
{
  gboolean is_first = self->typing != typing;

  rd_hp41_machine_end_input (self);
  self->typing = typing;
  if (is_first)
    self->entry = (RdHp41Step){ .op = op };
  return is_first;
}

static void
store_line (RdHp41Machine *self, gboolean is_first)
{
  rd_hp41_interpreter_report (self, is_first ? rd_hp41_editor_insert (self, &self->entry)
                                             : rd_hp41_editor_replace (self, &self->entry));
}

/* X follows each keystroke. A number that leaves the calculator's range ends there. */
static void
store_number (RdHp41Machine *self, gboolean is_first)
{
  if (self->program_mode)
    {
      store_line (self, is_first);
      return;
    }

  if (is_first)
    rd_hp41_machine_push (self, RD_HP41_ZERO);
  if (!rd_hp41_entry_get_value (&self->entry, &self->stack[RD_HP41_STACK_X]))
    self->typing = RD_HP41_TYPING_NOTHING;
  rd_hp41_machine_note_typed_number (self);
}

void
rd_hp41_typing_add_number_key (RdHp41Machine *self, char key)
{
  gboolean is_first = begin (self, RD_HP41_TYPING_NUMBER, RD_HP41_OP_NUMBER);

  rd_hp41_entry_add (&self->entry, key);
  store_number (self, is_first);
}

static void
add_to_line (RdHp41Machine *self, guint8 character, gboolean is_first)
{
  if (self->entry.length == RD_HP41_MAX_TEXT || (character == RD_HP41_CHAR_APPEND && !is_first))
    return;

  self->entry.text[self->entry.length++] = character;
  store_line (self, is_first);
}

static void
add_to_alpha (RdHp41Machine *self, guint8 character, gboolean is_first)
{
  if (is_first && character != RD_HP41_CHAR_APPEND)
    rd_hp41_alpha_clear (&self->alpha);
  if (is_first || character == RD_HP41_CHAR_APPEND)
    rd_hp41_render_alpha_with_cursor (self);
  if (character == RD_HP41_CHAR_APPEND)
    return;

  rd_hp41_alpha_append (&self->alpha, &character, 1);
  rd_hp41_machine_set_flag (self, RD_HP41_FLAG_ALPHA_INPUT, TRUE);
  if (rd_hp41_alpha_get_length (&self->alpha) == RD_HP41_ALPHA_SIZE)
    rd_hp41_machine_post_tone (self, ALPHA_FULL_TONE);

  self->display.n_cells--;
  rd_hp41_display_append_text (&self->display, &character, 1);
  rd_hp41_display_append_char (&self->display, RD_HP41_CURSOR);
}

void
rd_hp41_typing_add_character (RdHp41Machine *self, guint8 character)
{
  gboolean is_first = begin (self, RD_HP41_TYPING_TEXT, RD_HP41_OP_TEXT);

  if (self->program_mode)
    add_to_line (self, character, is_first);
  else
    add_to_alpha (self, character, is_first);
}

static void
remove_from_number (RdHp41Machine *self)
{
  if (rd_hp41_entry_remove (&self->entry))
    {
      store_number (self, FALSE);
      return;
    }

  self->typing = RD_HP41_TYPING_NOTHING;
  if (!self->program_mode)
    {
      rd_hp41_interpreter_execute (self, &(RdHp41Step){ .op = RD_HP41_OP_CLX });
      return;
    }

  /* Unlike any other deletion this one backs up as BST does, from line 01 round to the END. */
  rd_hp41_editor_delete_line (self);
  if (self->at_top)
    rd_hp41_machine_go_to (self, rd_hp41_editor_find_previous (self));
}

static void
remove_from_line (RdHp41Machine *self)
{
  self->entry.text[--self->entry.length] = 0;
  if (self->entry.length > 0)
    store_line (self, FALSE);
  else
    {
      self->typing = RD_HP41_TYPING_NOTHING;
      rd_hp41_editor_delete_line (self);
    }
}

/* While the text fits, the firmware edits the display rather than redrawing it from ALPHA. So
 * BACK after “A .” shows “A_”, as the point shared the blank's cell, while ALPHA holds “A ”.
 */
static void
remove_from_alpha (RdHp41Machine *self)
{
  RdHp41Display *display = &self->display;

  if (rd_hp41_alpha_get_length (&self->alpha) == 0)
    {
      self->typing = RD_HP41_TYPING_NOTHING;
      return;
    }

  rd_hp41_alpha_remove_last (&self->alpha);
  if (display->n_cells < 2 || display->n_cells >= RD_HP41_DISPLAY_WIDTH)
    {
      rd_hp41_render_alpha_with_cursor (self);
      return;
    }

  RdHp41Cell *last = &display->cells[display->n_cells - 2];

  display->n_cells -= last->mark == '\0' || last->glyph == ' ' ? 2 : 1;
  last->mark = '\0';
  rd_hp41_display_append_char (display, RD_HP41_CURSOR);
}

void
rd_hp41_typing_remove (RdHp41Machine *self)
{
  /* Of what is wholly taken back, the printer echoes only a number's last digit, before CLX. */
  if (self->program_mode || self->typing == RD_HP41_TYPING_TEXT)
    g_clear_pointer (&self->printer.typed, g_free);

  if (self->typing == RD_HP41_TYPING_NUMBER)
    remove_from_number (self);
  else if (self->program_mode)
    remove_from_line (self);
  else
    remove_from_alpha (self);
}

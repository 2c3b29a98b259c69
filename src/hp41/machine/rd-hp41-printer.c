#include "rd-hp41-printer.h"

#include <string.h>

#include "rd-hp41-lookup.h"
#include "rd-hp41-render.h"

/* The printer has no letters for the registers M to ⊢, and spells them “[” to “ᵀ”. */
#define FIRST_ODD_LETTER '['

gboolean
rd_hp41_printer_is_enabled (const RdHp41Machine *self, gboolean keyed)
{
  return self->setup.has_printer &&
         (keyed || rd_hp41_machine_get_flag (self, RD_HP41_FLAG_PRINTER));
}

static guint
measure (const RdHp41Buffered *entry)
{
  guint columns = entry->kind == RD_HP41_BUFFERED_GAP    ? entry->code
                  : entry->kind == RD_HP41_BUFFERED_DOTS ? 1
                                                         : RD_HP41_CHARACTER_COLUMNS;

  return MIN (columns << entry->wide, RD_HP41_PAPER_COLUMNS);
}

/* Prints as much of the buffer as the paper takes. Only the last part can go to the right. */
static void
print_part (RdHp41Machine *self, RdHp41Side side)
{
  RdHp41Printer *printer = &self->printer;
  RdHp41Event event = { RD_HP41_EVENT_PRINTED, .line = { 0 } };
  guint width = 0;
  guint count = 0;

  while (count < printer->n_buffered &&
         width + measure (&printer->buffer[count]) <= RD_HP41_PAPER_COLUMNS)
    width += measure (&printer->buffer[count++]);

  guint column =
      side == RD_HP41_RIGHT && count == printer->n_buffered ? RD_HP41_PAPER_COLUMNS - width : 0;

  for (const RdHp41Buffered *entry = printer->buffer; entry < printer->buffer + count; entry++)
    {
      gboolean is_dots = entry->kind == RD_HP41_BUFFERED_DOTS;

      if (is_dots || (entry->kind == RD_HP41_BUFFERED_CHARACTER && entry->code != ' '))
        event.line.items[event.line.n_items++] =
            (RdHp41PrintedItem){ column, entry->code, is_dots, entry->wide };
      column += measure (entry);
    }

  printer->n_buffered -= count;
  memmove (printer->buffer, printer->buffer + count, printer->n_buffered * sizeof (RdHp41Buffered));
  g_array_append_val (self->events, event);
}

void
rd_hp41_printer_add (RdHp41Machine *self, RdHp41BufferedKind kind, guint code)
{
  RdHp41Printer *printer = &self->printer;

  if (printer->n_buffered == G_N_ELEMENTS (printer->buffer))
    print_part (self, RD_HP41_LEFT);
  if (kind == RD_HP41_BUFFERED_CHARACTER &&
      rd_hp41_machine_get_flag (self, RD_HP41_FLAG_LOWER_CASE))
    code = (guint8) g_ascii_tolower ((char) code);
  printer->buffer[printer->n_buffered++] =
      (RdHp41Buffered){ kind, code, rd_hp41_machine_get_flag (self, RD_HP41_FLAG_DOUBLE_WIDTH) };
}

void
rd_hp41_printer_add_text (RdHp41Machine *self, const char *utf8)
{
  for (const char *p = utf8; *p != '\0'; p = g_utf8_next_char (p))
    rd_hp41_printer_add (self, RD_HP41_BUFFERED_CHARACTER,
                         rd_hp41_printed_char_from_unichar (g_utf8_get_char (p)));
}

void
rd_hp41_printer_end_line (RdHp41Machine *self, RdHp41Side side)
{
  do
    print_part (self, side);
  while (self->printer.n_buffered > 0);
  self->printer.last_side = side;
}

void
rd_hp41_printer_print (RdHp41Machine *self, RdHp41Side side, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *text = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  if (self->printer.n_buffered > 0)
    rd_hp41_printer_end_line (self, self->printer.last_side);
  rd_hp41_printer_add_text (self, text);
  rd_hp41_printer_end_line (self, side);
}

void
rd_hp41_printer_feed (RdHp41Machine *self)
{
  rd_hp41_printer_print (self, RD_HP41_LEFT, "%s", "");
}

void
rd_hp41_printer_print_alpha (RdHp41Machine *self)
{
  g_autofree char *text = rd_hp41_printer_spell_alpha (self);

  rd_hp41_printer_print (self, RD_HP41_LEFT, "%s", text);
}

void
rd_hp41_printer_print_x (RdHp41Machine *self)
{
  g_autofree char *text = rd_hp41_printer_spell_value (self, self->stack[RD_HP41_STACK_X]);

  rd_hp41_printer_print (self, RD_HP41_RIGHT, "%s    ***", text);
}

void
rd_hp41_printer_print_display (RdHp41Machine *self)
{
  g_autoptr (GString) text = g_string_new (NULL);

  rd_hp41_display_write (&self->display, 0, text);
  rd_hp41_printer_print (self, RD_HP41_LEFT, "%s", text->str);
}

static char *
spell_text (const char *name, const char *quote, const guint8 *text, gsize length)
{
  GString *spelt = g_string_new (name);

  g_string_append_printf (spelt, "%s%s", *name != '\0' ? " " : "", quote);
  for (gsize i = 0; i < length; i++)
    g_string_append_unichar (spelt, rd_hp41_printed_char_to_unichar (text[i]));
  return g_string_free (g_string_append (spelt, quote), FALSE);
}

char *
rd_hp41_printer_spell_alpha (const RdHp41Machine *self)
{
  return spell_text ("", "", rd_hp41_alpha_get_text (&self->alpha),
                     rd_hp41_alpha_get_length (&self->alpha));
}

char *
rd_hp41_printer_spell_value (const RdHp41Machine *self, RdHp41Value value)
{
  RdHp41Format format = rd_hp41_machine_get_format (self);
  RdHp41Number number;
  guint8 text[RD_HP41_REGISTER_CHARACTERS];
  char digits[RD_HP41_FORMAT_SIZE];

  if (!rd_hp41_value_get_number (value, &number))
    return spell_text ("", "\"", text, rd_hp41_value_get_text (value, text));

  const char *sign = rd_hp41_number_is_negative (number) ? "" : " ";
  const char *exponent = memchr (digits, 'E', rd_hp41_format_spell (&format, number, digits));

  if (exponent == NULL)
    return g_strconcat (sign, digits, NULL);
  return g_strdup_printf ("%s%.*s%+03d", sign, (int) (exponent - digits), digits,
                          (int) g_ascii_strtoll (exponent + 1, NULL, 10));
}

char *
rd_hp41_printer_spell_step (const RdHp41Machine *self, const RdHp41Step *step)
{
  const RdHp41Instruction *instruction = rd_hp41_instruction_get (step->op);
  const RdHp41XromFunction *function = rd_hp41_lookup_function (self, step);
  guint postfix = step->operand & ~RD_HP41_POSTFIX_INDIRECT;
  RdHp41Display display = { 0 };

  if (step->op == RD_HP41_OP_TEXT || instruction->operand == RD_HP41_OPERAND_NAME)
    return spell_text (instruction->name, "\"", step->text, step->length);
  if (instruction->operand == RD_HP41_OPERAND_THREE_DIGITS)
    return g_strdup_printf ("%s %03u", instruction->name, step->operand);
  if (function != NULL && function->kind == RD_HP41_XROM_PROGRAM)
    return g_strdup_printf ("XROM \"%s\"", function->name);
  if (function != NULL)
    return g_strdup (function->name);

  GString *text = g_string_new (NULL);

  rd_hp41_render_step (self, step, &display);
  if (postfix >= RD_HP41_POSTFIX_M && postfix < RD_HP41_POSTFIX_SMALL_A)
    display.cells[display.n_cells - 1].glyph =
        rd_hp41_printed_char_to_unichar (FIRST_ODD_LETTER + postfix - RD_HP41_POSTFIX_M);
  rd_hp41_display_write (&display, 0, text);

  /* On the display, the point of “.5” needs a blank cell to stand in. */
  if (step->op == RD_HP41_OP_NUMBER && step->text[0] == '.')
    g_string_erase (text, 0, 1);
  return g_string_free (text, FALSE);
}

char *
rd_hp41_printer_spell_stored_step (const RdHp41Machine *self, guint address)
{
  RdHp41Step step = rd_hp41_render_get_shown_step (self, address);

  return rd_hp41_machine_is_permanent_end (self, address)
             ? g_strdup (".END.")
             : rd_hp41_printer_spell_step (self, &step);
}

char *
rd_hp41_printer_spell_line (const RdHp41Machine *self, guint address)
{
  g_autofree char *step = rd_hp41_printer_spell_stored_step (self, address);

  return g_strdup_printf ("%3.2u%s%s", rd_hp41_machine_get_line_at (self, address),
                          rd_hp41_machine_is_label (self, address) ? "♦" : " ", step);
}

/* PRP and LIST. The printer's switch chooses the layout: MAN lists at the left, NORM at the right
 * with a blank line before labels, and TRACE packs the steps between labels without their numbers.
 */

#include "rd-hp41-do.h"
#include "rd-hp41-printer.h"

#define NORM_WIDTH 12 /* shorter lines are padded to this, so that most line numbers align */
#define PACKED_GAP "  "

static void
print_packed (RdHp41Machine *self, GString *packed)
{
  if (packed->len > 0)
    rd_hp41_printer_print (self, RD_HP41_LEFT, "%s", packed->str);
  g_string_truncate (packed, 0);
}

static void
pack_step (RdHp41Machine *self, guint address, GString *packed)
{
  g_autofree char *step = rd_hp41_printer_spell_stored_step (self, address);
  g_autofree char *longer = g_strconcat (packed->str, PACKED_GAP, step, NULL);

  if (g_utf8_strlen (longer, -1) > RD_HP41_PAPER_CHARACTERS)
    print_packed (self, packed);
  g_string_assign (packed, packed->len > 0 ? longer : step);
}

static void
print_line (RdHp41Machine *self, guint address)
{
  g_autofree char *line = rd_hp41_printer_spell_line (self, address);

  if (self->setup.printer_mode == RD_HP41_PRINTER_NORM)
    rd_hp41_printer_print (self, RD_HP41_RIGHT, "%s%*s", line,
                           (int) MAX (NORM_WIDTH - g_utf8_strlen (line, -1), 0), "");
  else
    rd_hp41_printer_print (self, RD_HP41_LEFT, "%s", line);
}

/* Lists up to @count lines from @first, and leaves the pointer after them or on the END. */
static RdHp41Outcome
list (RdHp41Machine *self, guint first, guint count)
{
  g_autoptr (GString) packed = g_string_new (NULL);
  guint end = rd_hp41_machine_find_end (self, first);
  guint stop = first + MIN (count, end + 1 - first);

  if (!self->setup.has_printer)
    return RD_HP41_NONEXISTENT;
  if (rd_hp41_machine_is_private (self, first))
    return RD_HP41_PRIVATE;

  rd_hp41_printer_feed (self);
  for (guint address = first; address < stop; address++)
    {
      gboolean is_label = rd_hp41_machine_is_label (self, address);

      if (self->setup.printer_mode == RD_HP41_PRINTER_TRACE && !is_label)
        {
          pack_step (self, address, packed);
          continue;
        }

      print_packed (self, packed);
      if (self->setup.printer_mode != RD_HP41_PRINTER_MAN && is_label && address > first &&
          !rd_hp41_machine_is_label (self, address - 1))
        rd_hp41_printer_feed (self);
      print_line (self, address);
    }
  print_packed (self, packed);

  if (count > 0)
    {
      rd_hp41_machine_go_to (self, MIN (stop, end));
      self->n_returns = 0;
    }
  return RD_HP41_YIELD;
}

RdHp41Outcome
rd_hp41_do_list (RdHp41Machine *self, const RdHp41Code *code)
{
  return list (self, self->pointer, code->operand);
}

RdHp41Outcome
rd_hp41_do_prp (RdHp41Machine *self, const RdHp41Code *code)
{
  guint address = code->step->length == 0 ? self->pointer : code->target;

  if (address == RD_HP41_NOWHERE)
    return RD_HP41_NONEXISTENT;
  return list (self, rd_hp41_machine_find_top (self, address), G_MAXUINT);
}

/* The 82143A printer's functions, XROM 29: their table, and those for text and reports. */

#include "rd-hp41-arguments.h"
#include "rd-hp41-functions.h"
#include "rd-hp41-lookup.h"
#include "rd-hp41-printer.h"

/* The functions that take no argument. One handler sees to it that the printer is enabled. */
static RdHp41Outcome
do_print (RdHp41Machine *self, const RdHp41Code *code)
{
  if (rd_hp41_printer_is_enabled (self, code->keyed))
    code->detail.action (self);
  return RD_HP41_YIELD;
}

static void
add_alpha (RdHp41Machine *self)
{
  g_autofree char *text = rd_hp41_printer_spell_alpha (self);

  rd_hp41_printer_add_text (self, text);
}

static void
add_x (RdHp41Machine *self)
{
  g_autofree char *text = rd_hp41_printer_spell_value (self, self->stack[RD_HP41_STACK_X]);

  rd_hp41_printer_add_text (self, text);
}

static void
print_buffer (RdHp41Machine *self)
{
  rd_hp41_printer_end_line (self, RD_HP41_LEFT);
}

static void
print_named (RdHp41Machine *self, const char *name, RdHp41Value value)
{
  g_autofree char *text = rd_hp41_printer_spell_value (self, value);

  rd_hp41_printer_print (self, RD_HP41_LEFT, "%s= %s", name, text);
}

static void
print_stack (RdHp41Machine *self)
{
  rd_hp41_printer_feed (self);
  for (guint i = RD_HP41_STACK_T; i <= RD_HP41_STACK_X; i++)
    print_named (self, rd_hp41_postfix_get_letter (RD_HP41_POSTFIX_T + i), self->stack[i]);
}

/* Prints those of the registers from @first up to @end that exist. */
static void
print_block (RdHp41Machine *self, guint first, guint end)
{
  rd_hp41_printer_feed (self);
  for (guint i = first; i < MIN (end, self->size); i++)
    {
      g_autofree char *name = g_strdup_printf ("R%02u", i);

      print_named (self, name, self->registers[i]);
    }
}

static void
print_flags (RdHp41Machine *self)
{
  static const char *const units[] = {
    [RD_HP41_DEGREES] = "DEG", [RD_HP41_RADIANS] = "RAD", [RD_HP41_GRADS] = "GRAD"
  };
  static const char *const notations[] = {
    [RD_HP41_SCI] = "SCI", [RD_HP41_ENG] = "ENG", [RD_HP41_FIX] = "FIX"
  };
  RdHp41Format format = rd_hp41_machine_get_format (self);

  rd_hp41_printer_feed (self);
  rd_hp41_printer_print (self, RD_HP41_LEFT, "STATUS:");
  rd_hp41_printer_print (self, RD_HP41_LEFT, "SIZE= %03u", self->size);
  rd_hp41_printer_print (self, RD_HP41_LEFT, "Σ= %02u", self->sigma);
  rd_hp41_printer_print (self, RD_HP41_LEFT, "%s", units[rd_hp41_machine_get_angle_unit (self)]);
  rd_hp41_printer_print (self, RD_HP41_LEFT, "%s %d", notations[format.notation], format.digits);
  rd_hp41_printer_feed (self);
  rd_hp41_printer_print (self, RD_HP41_LEFT, "FLAGS:");
  for (guint flag = 0; flag < RD_HP41_N_FLAGS; flag++)
    rd_hp41_printer_print (self, RD_HP41_LEFT, "F %02u  %s", flag,
                           rd_hp41_machine_get_flag (self, flag) ? "SET" : "CLEAR");
}

static void
print_keys (RdHp41Machine *self)
{
  gboolean any = FALSE;

  rd_hp41_printer_feed (self);
  for (guint slot = 1; slot < RD_HP41_N_SLOTS; slot++)
    {
      gboolean is_program;
      g_autofree char *name = rd_hp41_lookup_dup_assignment (self, slot, &is_program);
      const char *quote = is_program ? "\"" : "";

      if (name == NULL)
        continue;
      if (!any)
        rd_hp41_printer_print (self, RD_HP41_LEFT, "USER KEYS:");
      rd_hp41_printer_print (self, RD_HP41_LEFT, "%3d %s%s%s", rd_hp41_slot_get_code (slot), quote,
                             name, quote);
      any = TRUE;
    }
  if (!any)
    rd_hp41_printer_print (self, RD_HP41_LEFT, "USER KEYS:NONE");
}

static RdHp41Outcome
do_prreg (RdHp41Machine *self, const RdHp41Code *code)
{
  if (rd_hp41_printer_is_enabled (self, code->keyed))
    print_block (self, 0, self->size);
  return self->size > 0 ? RD_HP41_YIELD : RD_HP41_NONEXISTENT;
}

static RdHp41Outcome
do_prregx (RdHp41Machine *self, const RdHp41Code *code)
{
  guint first;
  guint last;

  RD_HP41_TRY (rd_hp41_argument_range (self, &first, &last));
  if (rd_hp41_printer_is_enabled (self, code->keyed))
    print_block (self, first, last + 1);
  return last < self->size ? RD_HP41_YIELD : RD_HP41_NONEXISTENT;
}

static RdHp41Outcome
do_print_sums (RdHp41Machine *self, const RdHp41Code *code)
{
  static const char *const names[] = { "ΣX  ", "ΣX↑2", "ΣY  ", "ΣY↑2", "ΣXY ", "N   " };

  if (self->sigma + RD_HP41_N_SIGMA_REGISTERS > self->size)
    return RD_HP41_NONEXISTENT;
  if (!rd_hp41_printer_is_enabled (self, code->keyed))
    return RD_HP41_DONE;

  rd_hp41_printer_feed (self);
  for (guint i = 0; i < RD_HP41_N_SIGMA_REGISTERS; i++)
    print_named (self, names[i], self->registers[self->sigma + i]);
  return RD_HP41_YIELD;
}

/* Adds @unit times X, which must be below @limit. That is checked even when nothing is printed. */
static RdHp41Outcome
add_code (
    RdHp41Machine *self, const RdHp41Code *code, RdHp41BufferedKind kind, guint limit, guint unit)
{
  guint count;

  RD_HP41_TRY (rd_hp41_argument_count (self, limit, &count));
  if (rd_hp41_printer_is_enabled (self, code->keyed))
    rd_hp41_printer_add (self, kind, count * unit);
  return RD_HP41_YIELD;
}

/* The variant is an RdHp41BufferedKind: a character or a column of dots. */
static RdHp41Outcome
do_accumulate (RdHp41Machine *self, const RdHp41Code *code)
{
  return add_code (self, code, code->detail.variant, RD_HP41_N_PRINTED_CHARS, 1);
}

/* The variant is the columns to a unit. */
static RdHp41Outcome
do_skip (RdHp41Machine *self, const RdHp41Code *code)
{
  return add_code (self, code, RD_HP41_BUFFERED_GAP, RD_HP41_PAPER_COLUMNS / code->detail.variant,
                   code->detail.variant);
}

static const RdHp41XromFunction functions[] = {
  [0] = { "-PRINTER-", .kind = RD_HP41_XROM_HEADING },
  [1] = { "ACA", do_print, { .action = add_alpha } },
  [2] = { "ACCHR", do_accumulate, { .variant = RD_HP41_BUFFERED_CHARACTER } },
  [3] = { "ACCOL", do_accumulate, { .variant = RD_HP41_BUFFERED_DOTS } },
  [4] = { "ACSPEC", rd_hp41_do_acspec },
  [5] = { "ACX", do_print, { .action = add_x } },
  [6] = { "BLDSPEC", rd_hp41_do_bldspec },
  [7] = { "LIST", NULL, { .variant = RD_HP41_OP_LIST }, RD_HP41_XROM_PROMPTS },
  [8] = { "PRA", do_print, { .action = rd_hp41_printer_print_alpha }, RD_HP41_XROM_UNECHOED },
  [9] = { "PRAXIS", rd_hp41_do_praxis, .kind = RD_HP41_XROM_PROGRAM },
  [10] = { "PRBUF", do_print, { .action = print_buffer }, RD_HP41_XROM_UNECHOED },
  [11] = { "PRFLAGS", do_print, { .action = print_flags } },
  [12] = { "PRKEYS", do_print, { .action = print_keys } },
  [13] = { "PRP", NULL, { .variant = RD_HP41_OP_PRP }, RD_HP41_XROM_PROMPTS },
  [14] = { "PRPLOT", rd_hp41_do_prplot, { .variant = TRUE }, RD_HP41_XROM_PROGRAM },
  [15] = { "PRPLOTP", rd_hp41_do_prplot, { .variant = FALSE }, RD_HP41_XROM_PROGRAM },
  [16] = { "PRREG", do_prreg },
  [17] = { "PRREGX", do_prregx },
  [18] = { "PRΣ", do_print_sums },
  [19] = { "PRSTK", do_print, { .action = print_stack }, RD_HP41_XROM_KEEPS_LIFT },
  [20] = { "PRX", do_print, { .action = rd_hp41_printer_print_x } },
  [21] = { "REGPLOT", rd_hp41_do_regplot },
  [22] = { "SKPCHR", do_skip, { .variant = RD_HP41_CHARACTER_COLUMNS } },
  [23] = { "SKPCOL", do_skip, { .variant = 1 } },
  [24] = { "STKPLOT", rd_hp41_do_stkplot },
};

const RdHp41XromTable rd_hp41_printer_table = { 29, RD_HP41_NEEDS_PRINTER, functions,
                                                G_N_ELEMENTS (functions),
                                                .resume = rd_hp41_plot_take_value };

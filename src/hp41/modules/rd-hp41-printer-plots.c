/* The printer's own characters and its plots. */

#include "rd-hp41-arguments.h"
#include "rd-hp41-modules.h"
#include "rd-hp41-printer.h"

/* A pattern is a text whose low bits are seven columns of seven dots, the last column lowest. */
#define COLUMN_BITS 7
#define PATTERN_BITS (RD_HP41_CHARACTER_COLUMNS * COLUMN_BITS)
#define PATTERN_MASK ((G_GUINT64_CONSTANT (1) << PATTERN_BITS) - 1)

#define MARK_CHARACTER 1 /* ₓ */
#define AXIS_DOTS 0x77
#define NO_AXIS (-1)

enum
{
  R_MINIMUM,
  R_MAXIMUM,
  R_WIDTH,
  R_PATTERN,
};

static gboolean
is_pattern (RdHp41Value value)
{
  return !rd_hp41_value_get_number (value, &value);
}

static void
add_pattern (RdHp41Machine *self, RdHp41Value pattern)
{
  for (int shift = PATTERN_BITS - COLUMN_BITS; shift >= 0; shift -= COLUMN_BITS)
    rd_hp41_printer_add (self, RD_HP41_BUFFERED_DOTS,
                         (rd_hp41_value_to_bytes (pattern) >> shift) % (1 << COLUMN_BITS));
}

RdHp41Outcome
rd_hp41_do_bldspec (RdHp41Machine *self, const RdHp41Code *code)
{
  RdHp41Value y = self->stack[RD_HP41_STACK_Y];
  guint64 empty_text = rd_hp41_value_to_bytes (rd_hp41_value_from_text (NULL, 0));
  guint64 columns = is_pattern (y) ? rd_hp41_value_to_bytes (y) : 0;
  guint column;

  RD_HP41_TRY (rd_hp41_argument_count (self, 1 << COLUMN_BITS, &column));
  return rd_hp41_result_replace_xy (
      self,
      rd_hp41_value_from_bytes (empty_text | ((columns << COLUMN_BITS | column) & PATTERN_MASK)));
}

RdHp41Outcome
rd_hp41_do_acspec (RdHp41Machine *self, const RdHp41Code *code)
{
  if (!is_pattern (self->stack[RD_HP41_STACK_X]))
    return RD_HP41_DATA_ERROR;
  if (rd_hp41_printer_is_enabled (self, code->keyed))
    add_pattern (self, self->stack[RD_HP41_STACK_X]);
  return RD_HP41_YIELD;
}

typedef struct
{
  RdHp41Number minimum;
  RdHp41Number maximum;
  int width; /* in columns */
  int axis;  /* its column from 0, or NO_AXIS */
} Scale;

static RdHp41Number
subtract (RdHp41Number a, RdHp41Number b)
{
  return rd_hp41_number_saturate (rd_hp41_number_subtract (a, b));
}

/* Returns the column nearest to @value, counting from 0. */
static int
find_column (const Scale *scale, RdHp41Number value)
{
  if (rd_hp41_number_compare (value, scale->minimum) <= 0)
    return 0;
  if (rd_hp41_number_compare (value, scale->maximum) >= 0)
    return scale->width - 1;

  RdHp41Number part = rd_hp41_number_divide (subtract (value, scale->minimum),
                                             subtract (scale->maximum, scale->minimum));
  RdHp41Number column = rd_hp41_number_multiply (part, rd_hp41_number_from_int (scale->width - 1));

  return (int) (rd_hp41_argument_scale (column, 1) + 5) / 10;
}

/* Reads a minimum, a maximum and a width nnn.aaa from three registers in a row. */
static RdHp41Outcome
read_scale (const RdHp41Value *values, Scale *scale)
{
  guint digits;

  RD_HP41_TRY (rd_hp41_argument_number (values[R_MINIMUM], &scale->minimum));
  RD_HP41_TRY (rd_hp41_argument_number (values[R_MAXIMUM], &scale->maximum));
  RD_HP41_TRY (rd_hp41_argument_digits (values[R_WIDTH], RD_HP41_PAPER_COLUMNS + 1, 3, &digits));

  scale->width = (int) digits / 1000;
  if (scale->width == 0 ||
      rd_hp41_number_compare (subtract (scale->maximum, scale->minimum), RD_HP41_ZERO) <= 0)
    return RD_HP41_DATA_ERROR;

  if (rd_hp41_number_is_negative (values[R_WIDTH]))
    scale->axis = NO_AXIS;
  else if (digits % 1000 == 0)
    scale->axis = find_column (scale, RD_HP41_ZERO);
  else
    scale->axis = MIN ((int) digits % 1000, scale->width) - 1;
  return RD_HP41_DONE;
}

/* Adds the columns from @first up to @end, which are blank but for the axis. */
static void
add_background (RdHp41Machine *self, const Scale *scale, int first, int end)
{
  if (scale->axis >= first && scale->axis < end)
    {
      rd_hp41_printer_add (self, RD_HP41_BUFFERED_GAP, scale->axis - first);
      rd_hp41_printer_add (self, RD_HP41_BUFFERED_DOTS, AXIS_DOTS);
      first = scale->axis + 1;
    }
  rd_hp41_printer_add (self, RD_HP41_BUFFERED_GAP, MAX (end - first, 0));
}

/* The plot goes after whatever is in the buffer, so that a program can label the line. */
static RdHp41Outcome
plot (RdHp41Machine *self,
      const RdHp41Code *code,
      RdHp41Value value,
      const RdHp41Value *limits,
      RdHp41Value pattern)
{
  RdHp41Number number;
  Scale scale;

  RD_HP41_TRY (rd_hp41_argument_number (value, &number));
  RD_HP41_TRY (read_scale (limits, &scale));
  if (!rd_hp41_printer_is_enabled (self, code->keyed))
    return RD_HP41_DONE;

  int centred = find_column (&scale, number) - RD_HP41_CHARACTER_COLUMNS / 2;
  int mark = MAX (MIN (centred, scale.width - RD_HP41_CHARACTER_COLUMNS), 0);

  add_background (self, &scale, 0, mark);
  if (is_pattern (pattern))
    add_pattern (self, pattern);
  else
    rd_hp41_printer_add (self, RD_HP41_BUFFERED_CHARACTER, MARK_CHARACTER);
  add_background (self, &scale, mark + RD_HP41_CHARACTER_COLUMNS, scale.width);
  rd_hp41_printer_end_line (self, RD_HP41_RIGHT);
  return RD_HP41_YIELD;
}

RdHp41Outcome
rd_hp41_do_stkplot (RdHp41Machine *self, const RdHp41Code *code)
{
  return plot (self, code, self->stack[RD_HP41_STACK_T], &self->stack[RD_HP41_STACK_Z],
               RD_HP41_ZERO);
}

RdHp41Outcome
rd_hp41_do_regplot (RdHp41Machine *self, const RdHp41Code *code)
{
  if (self->size <= R_PATTERN)
    return RD_HP41_NONEXISTENT;
  return plot (self, code, self->stack[RD_HP41_STACK_X], self->registers,
               self->registers[R_PATTERN]);
}

/* The printer's own characters and its plots. PRAXIS, PRPLOT and PRPLOTP are keystroke programs in
 * HP's module, so like any program they print only while flag 21 is set, and work in the registers.
 */

#include "rd-hp41-arguments.h"
#include "rd-hp41-charset.h"
#include "rd-hp41-do.h"
#include "rd-hp41-functions.h"
#include "rd-hp41-interpreter.h"
#include "rd-hp41-lookup.h"
#include "rd-hp41-printer.h"

/* A pattern is a text whose low bits are seven columns of seven dots, the last column lowest. */
#define COLUMN_BITS 7
#define PATTERN_BITS (RD_HP41_CHARACTER_COLUMNS * COLUMN_BITS)
#define PATTERN_MASK ((G_GUINT64_CONSTANT (1) << PATTERN_BITS) - 1)

#define MARK_CHARACTER 1 /* ₓ */
#define AXIS_DOTS 0x77
#define TICK_DOTS 0x7f
#define NO_AXIS (-1)

/* With a label of five characters and this gap before it, PRPLOT's line fills the paper. */
#define PRPLOT_WIDTH 130
#define PRPLOT_GAP 3

enum
{
  R_MINIMUM,
  R_MAXIMUM,
  R_WIDTH,
  R_PATTERN,
  R_AXIS, /* the value where it is drawn, or any text for none */
  R_X = 6,
  R_FIRST_X = 8,
  R_LAST_X,
  R_STEP, /* or, if negative, the number of steps */
  R_NAME,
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
static void
print_mark (RdHp41Machine *self, const Scale *scale, RdHp41Number value, RdHp41Value pattern)
{
  int centred = find_column (scale, value) - RD_HP41_CHARACTER_COLUMNS / 2;
  int mark = MAX (MIN (centred, scale->width - RD_HP41_CHARACTER_COLUMNS), 0);

  add_background (self, scale, 0, mark);
  if (is_pattern (pattern))
    add_pattern (self, pattern);
  else
    rd_hp41_printer_add (self, RD_HP41_BUFFERED_CHARACTER, MARK_CHARACTER);
  add_background (self, scale, mark + RD_HP41_CHARACTER_COLUMNS, scale->width);
  rd_hp41_printer_end_line (self, RD_HP41_RIGHT);
}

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
  if (rd_hp41_printer_is_enabled (self, code->keyed))
    print_mark (self, &scale, number, pattern);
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

/* The labels along an axis have three digits, and count in units of 10^@exponent. */
typedef struct
{
  int exponent;
  int decimals;
} Units;

static Units
choose_units (RdHp41Number low, RdHp41Number high)
{
  RdHp41Number size = rd_hp41_number_abs (
      rd_hp41_number_compare (rd_hp41_number_negate (low), high) > 0 ? low : high);
  gboolean rounds_up = rd_hp41_number_get_mantissa (size) >= G_GINT64_CONSTANT (9995000000);
  int magnitude = rd_hp41_number_get_exponent (size) + rounds_up;
  int n_integers = (magnitude % 3 + 3) % 3 + 1;

  return magnitude == -1 ? (Units){ 0, 2 } : (Units){ magnitude + 1 - n_integers, 3 - n_integers };
}

static void
print_units (RdHp41Machine *self, char axis, Units units, const char *arrow)
{
  g_autofree char *unit =
      units.exponent == 0 ? g_strdup ("1") : g_strdup_printf ("E% d", units.exponent);

  rd_hp41_printer_print (self, RD_HP41_LEFT, "    %c <UNITS= %s%c> %s", axis, unit,
                         rd_hp41_machine_get_format (self).point, arrow);
}

static char *
spell_label (const RdHp41Machine *self, Units units, RdHp41Number value)
{
  int digits = (int) (rd_hp41_argument_scale (value, units.decimals - units.exponent + 1) + 5) / 10;
  int one = (int) rd_hp41_power_of_ten (units.decimals);

  return g_strdup_printf (
      "%c%d%c%.*d", rd_hp41_number_is_negative (value) && digits > 0 ? '-' : ' ', digits / one,
      rd_hp41_machine_get_format (self).point, units.decimals, digits % one);
}

static int
measure (const char *label)
{
  return (int) strlen (label) * RD_HP41_CHARACTER_COLUMNS;
}

/* Ends a line with @label, a gap, and @other, which together are @width columns wide. */
static void
print_labels (RdHp41Machine *self, const char *label, const char *other, int width)
{
  rd_hp41_printer_add_text (self, label);
  rd_hp41_printer_add (self, RD_HP41_BUFFERED_GAP,
                       MAX (width - measure (label) - measure (other), 0));
  rd_hp41_printer_add_text (self, other);
  rd_hp41_printer_end_line (self, RD_HP41_RIGHT);
}

/* Continues a rule from the tick in column @first to one in column @last. */
static void
add_rule (RdHp41Machine *self, int first, int last)
{
  int between = last - first - 1;
  int spare = between % RD_HP41_CHARACTER_COLUMNS;

  if (between < 0)
    return;

  rd_hp41_printer_add (self, RD_HP41_BUFFERED_GAP, spare / 2);
  for (int i = 0; i < between / RD_HP41_CHARACTER_COLUMNS; i++)
    rd_hp41_printer_add_text (self, "-");
  rd_hp41_printer_add (self, RD_HP41_BUFFERED_GAP, spare - spare / 2);
  rd_hp41_printer_add (self, RD_HP41_BUFFERED_DOTS, TICK_DOTS);
}

static void
print_axis (RdHp41Machine *self, const Scale *scale)
{
  Units units = choose_units (scale->minimum, scale->maximum);
  g_autofree char *minimum = spell_label (self, units, scale->minimum);
  g_autofree char *maximum = spell_label (self, units, scale->maximum);

  print_units (self, 'Y', units, "→");
  print_labels (self, minimum, maximum, scale->width);
  if (scale->axis != NO_AXIS)
    {
      g_autofree char *label = spell_label (self, units, self->registers[R_AXIS]);

      print_labels (self, label, "", scale->width - MAX (scale->axis + 1 - measure (label) / 2, 0));
    }

  rd_hp41_printer_add (self, RD_HP41_BUFFERED_DOTS, TICK_DOTS);
  add_rule (self, 0, scale->axis);
  add_rule (self, MAX (scale->axis, 0), scale->width - 1);
  rd_hp41_printer_end_line (self, RD_HP41_RIGHT);
}

/* Reads a scale whose axis is given by R_AXIS, and writes that into R_WIDTH for REGPLOT. */
static RdHp41Outcome
place_axis (RdHp41Machine *self, Scale *scale)
{
  RdHp41Number axis;

  RD_HP41_TRY (read_scale (self->registers, scale));
  if (!rd_hp41_value_get_number (self->registers[R_AXIS], &axis))
    scale->axis = NO_AXIS;
  else if (rd_hp41_number_compare (axis, scale->minimum) < 0 ||
           rd_hp41_number_compare (axis, scale->maximum) > 0)
    return RD_HP41_DATA_ERROR;
  else
    scale->axis = find_column (scale, axis);

  self->registers[R_WIDTH] = scale->axis == NO_AXIS
                                 ? rd_hp41_number_from_int (-scale->width)
                                 : rd_hp41_number_new (scale->width * 1000 + scale->axis + 1, -3);
  rd_hp41_machine_set_flag (self, RD_HP41_FLAG_DOUBLE_WIDTH, FALSE);
  return RD_HP41_DONE;
}

RdHp41Outcome
rd_hp41_do_praxis (RdHp41Machine *self, const RdHp41Code *code)
{
  Scale scale;

  if (self->size <= R_AXIS)
    return RD_HP41_NONEXISTENT;
  RD_HP41_TRY (place_axis (self, &scale));
  if (rd_hp41_printer_is_enabled (self, FALSE))
    print_axis (self, &scale);
  rd_hp41_machine_recall (self, self->registers[R_WIDTH]);
  return RD_HP41_YIELD;
}

/* What PRPLOT walks through. It is read afresh at each point, as the registers hold its state. */
typedef struct
{
  guint function; /* the address of its label */
  RdHp41Number first;
  RdHp41Number last;
  RdHp41Number step;
} Sweep;

static RdHp41Outcome
read_sweep (const RdHp41Machine *self, Sweep *sweep)
{
  RdHp41Step name = { 0 };

  if (self->size <= R_NAME)
    return RD_HP41_NONEXISTENT;
  RD_HP41_TRY (rd_hp41_argument_number (self->registers[R_FIRST_X], &sweep->first));
  RD_HP41_TRY (rd_hp41_argument_number (self->registers[R_LAST_X], &sweep->last));
  RD_HP41_TRY (rd_hp41_argument_number (self->registers[R_STEP], &sweep->step));
  if (rd_hp41_number_is_zero (sweep->step) ||
      rd_hp41_number_compare (sweep->first, sweep->last) >= 0)
    return RD_HP41_DATA_ERROR;
  if (rd_hp41_number_is_negative (sweep->step))
    sweep->step = rd_hp41_number_saturate (
        rd_hp41_number_divide (subtract (sweep->first, sweep->last), sweep->step));

  name.length = rd_hp41_value_get_text (self->registers[R_NAME], name.text);
  sweep->function = rd_hp41_lookup_label (self, &name);
  return sweep->function != RD_HP41_NOWHERE ? RD_HP41_DONE : RD_HP41_NONEXISTENT;
}

/* Calls the function for @x, or past the last returns to the caller of the plot. */
static RdHp41Outcome
visit (RdHp41Machine *self, const Sweep *sweep, RdHp41Number x)
{
  self->registers[R_X] = x;
  self->lift = TRUE;
  rd_hp41_machine_push (self, x);
  rd_hp41_machine_go_to (self, sweep->function);
  if (rd_hp41_number_compare (x, sweep->last) > 0)
    {
      RD_HP41_TRY (rd_hp41_do_rtn (self, &(RdHp41Code){ 0 }));
      return RD_HP41_YIELD;
    }

  rd_hp41_machine_push_return (self, RD_HP41_RETURN_TO_TABLE);
  return RD_HP41_YIELD;
}

RdHp41Outcome
rd_hp41_plot_take_value (RdHp41Machine *self)
{
  RdHp41Number x;
  RdHp41Number y;
  Sweep sweep;
  Scale scale;

  RD_HP41_TRY (read_sweep (self, &sweep));
  RD_HP41_TRY (read_scale (self->registers, &scale));
  RD_HP41_TRY (rd_hp41_argument_number (self->registers[R_X], &x));
  RD_HP41_TRY (rd_hp41_argument_number (self->stack[RD_HP41_STACK_X], &y));
  if (rd_hp41_number_compare (x, sweep.first) < 0 || rd_hp41_number_compare (x, sweep.last) > 0)
    return RD_HP41_DATA_ERROR;

  if (rd_hp41_printer_is_enabled (self, FALSE))
    {
      g_autofree char *label = spell_label (self, choose_units (sweep.first, sweep.last), x);

      rd_hp41_printer_add_text (self, label);
      rd_hp41_printer_add (self, RD_HP41_BUFFERED_GAP, PRPLOT_GAP);
      print_mark (self, &scale, y, self->registers[R_PATTERN]);
    }
  return visit (self, &sweep, subtract (x, rd_hp41_number_negate (sweep.step)));
}

/* Prints the headings and goes to the first point. */
static RdHp41Outcome
begin_plot (RdHp41Machine *self)
{
  Sweep sweep;
  Scale scale;

  RD_HP41_TRY (read_sweep (self, &sweep));
  self->registers[R_WIDTH] = rd_hp41_number_from_int (PRPLOT_WIDTH);
  RD_HP41_TRY (place_axis (self, &scale));

  if (rd_hp41_printer_is_enabled (self, FALSE))
    {
      const RdHp41Step *label = rd_hp41_machine_get_step (self, sweep.function);
      g_autofree char *name = rd_hp41_text_to_utf8 (label->text, label->length);

      rd_hp41_printer_feed (self);
      rd_hp41_printer_print (self, RD_HP41_LEFT, "      PLOT OF %s", name);
      print_units (self, 'X', choose_units (sweep.first, sweep.last), "↓");
      print_axis (self, &scale);
    }

  if (!rd_hp41_machine_get_flag (self, RD_HP41_FLAG_SINGLE_STEP))
    rd_hp41_interpreter_start (self);
  self->passes_breakpoint = FALSE;
  return visit (self, &sweep, sweep.first);
}

static const struct
{
  const char *text;
  guint place;
} questions[RD_HP41_N_PLOT_QUESTIONS] = {
  { "NAME ?", R_NAME },  { "Y MIN ?", R_MINIMUM }, { "Y MAX ?", R_MAXIMUM },
  { "AXIS ?", R_AXIS },  { "X MIN ?", R_FIRST_X }, { "X MAX ?", R_LAST_X },
  { "X INC ?", R_STEP },
};

static RdHp41Outcome
ask (RdHp41Machine *self, guint index)
{
  const char *text = questions[index].text;

  self->printer.plot_question = index + 1;
  rd_hp41_machine_set_flag (self, RD_HP41_FLAG_ALPHA, questions[index].place == R_NAME);
  rd_hp41_machine_set_flag (self, RD_HP41_FLAG_ALPHA_INPUT, FALSE);
  rd_hp41_alpha_set (&self->alpha, (const guint8 *) text, strlen (text));
  return rd_hp41_do_prompt (self, &(RdHp41Code){ 0 });
}

RdHp41Outcome
rd_hp41_plot_take_answer (RdHp41Machine *self)
{
  guint place = questions[self->printer.plot_question - 1].place;
  gboolean is_text = place == R_NAME ||
                     (place == R_AXIS && rd_hp41_machine_get_flag (self, RD_HP41_FLAG_ALPHA_INPUT));

  if (self->size <= R_NAME)
    return RD_HP41_NONEXISTENT;

  self->registers[place] =
      is_text ? rd_hp41_alpha_to_value (&self->alpha) : self->stack[RD_HP41_STACK_X];
  if (self->printer.plot_question < RD_HP41_N_PLOT_QUESTIONS)
    return ask (self, self->printer.plot_question);
  return begin_plot (self);
}

RdHp41Outcome
rd_hp41_do_prplot (RdHp41Machine *self, const RdHp41Code *code)
{
  if (code->keyed)
    self->n_returns = 0;
  else
    rd_hp41_machine_push_return (self, self->pointer);
  rd_hp41_machine_drop_questions (self);

  RdHp41Outcome outcome = code->detail.variant ? ask (self, 0) : begin_plot (self);

  if (outcome > RD_HP41_YIELD && !code->keyed)
    self->n_returns--;
  return outcome;
}

/* The Extended Functions, XROM 25: their table, and those on registers and flags. */

#include <string.h>

#include "rd-hp41-arguments.h"
#include "rd-hp41-do.h"
#include "rd-hp41-functions.h"

/* RCLFLAG's value is the three digits 1FF and then flags 00 to 43. */
#define N_PACKED_FLAGS 44
#define PACKED_FLAGS_MARK G_GUINT64_CONSTANT (0x1ff)

#define N_BYTE_FLAGS 8

static RdHp41Outcome
do_size (RdHp41Machine *self, const RdHp41Code *code)
{
  return rd_hp41_result_recall (self, self->size);
}

static RdHp41Outcome
do_sigma_reg (RdHp41Machine *self, const RdHp41Code *code)
{
  return rd_hp41_result_recall (self, self->sigma);
}

static RdHp41Outcome
do_psize (RdHp41Machine *self, const RdHp41Code *code)
{
  guint n_returns = self->n_returns;
  guint size;

  RD_HP41_TRY (rd_hp41_argument_count (self, RD_HP41_COUNT_LIMIT, &size));
  RD_HP41_TRY (rd_hp41_result_of_resizing (code, rd_hp41_machine_set_size (self, size)));
  self->n_returns = n_returns;
  return RD_HP41_DONE;
}

/* X is sss.dddnnn, and the variant is TRUE to swap. Overlapping blocks are worked through from the
 * end that lets the source arrive whole.
 */
static RdHp41Outcome
do_move_block (RdHp41Machine *self, const RdHp41Code *code)
{
  guint digits;

  RD_HP41_TRY (
      rd_hp41_argument_digits (self->stack[RD_HP41_STACK_X], RD_HP41_COUNT_LIMIT, 6, &digits));

  guint source = digits / 1000000;
  guint destination = digits / 1000 % 1000;
  guint count = MAX (digits % 1000, 1);

  if (MAX (source, destination) + count > self->size)
    return RD_HP41_NONEXISTENT;

  for (guint n = 0; n < count; n++)
    {
      guint i = destination < source ? n : count - 1 - n;
      RdHp41Value replaced = self->registers[destination + i];

      self->registers[destination + i] = self->registers[source + i];
      if (code->detail.variant)
        self->registers[source + i] = replaced;
    }
  return RD_HP41_DONE;
}

static RdHp41Outcome
do_clrgx (RdHp41Machine *self, const RdHp41Code *code)
{
  guint first;
  guint last;
  guint digits;

  RD_HP41_TRY (rd_hp41_argument_range (self, &first, &last));
  RD_HP41_TRY (
      rd_hp41_argument_digits (self->stack[RD_HP41_STACK_X], RD_HP41_COUNT_LIMIT, 5, &digits));
  if (last >= self->size)
    return RD_HP41_NONEXISTENT;

  for (guint i = first; i <= last; i += MAX (digits % 100, 1))
    self->registers[i] = RD_HP41_ZERO;
  return RD_HP41_DONE;
}

/* Reads the register that Y names, by its number or as one of the letters T, Z, Y, X and L. */
static RdHp41Outcome
fetch_named_register (const RdHp41Machine *self, RdHp41Value *value)
{
  RdHp41Value y = self->stack[RD_HP41_STACK_Y];
  guint index;

  for (guint i = 0; i < RD_HP41_N_STACK_REGISTERS; i++)
    if (y.bits == rd_hp41_value_from_text (
                      (const guint8 *) rd_hp41_postfix_get_letter (RD_HP41_POSTFIX_T + i), 1)
                      .bits)
      {
        *value = self->stack[i];
        return RD_HP41_DONE;
      }

  if (rd_hp41_argument_digits (y, RD_HP41_COUNT_LIMIT, 0, &index) != RD_HP41_DONE)
    return RD_HP41_DATA_ERROR;
  if (index >= self->size)
    return RD_HP41_NONEXISTENT;
  *value = self->registers[index];
  return RD_HP41_DONE;
}

/* Texts sort by their characters from the left, and above all numbers. */
static int
compare_values (RdHp41Value a, RdHp41Value b)
{
  guint8 texts[2][RD_HP41_REGISTER_CHARACTERS] = { { 0 } };
  gboolean a_is_text = !rd_hp41_value_get_number (a, &a);
  gboolean b_is_text = !rd_hp41_value_get_number (b, &b);

  if (!a_is_text || !b_is_text)
    return a_is_text == b_is_text ? rd_hp41_number_compare (a, b) : a_is_text - b_is_text;

  rd_hp41_value_get_text (a, texts[0]);
  rd_hp41_value_get_text (b, texts[1]);

  int order = memcmp (texts[0], texts[1], sizeof texts[0]);

  return CLAMP (order, -1, 1);
}

static RdHp41Outcome
do_test_nn (RdHp41Machine *self, const RdHp41Code *code)
{
  RdHp41Value other;

  RD_HP41_TRY (fetch_named_register (self, &other));

  int relation = RD_HP41_BELOW << (compare_values (self->stack[RD_HP41_STACK_X], other) + 1);

  return rd_hp41_answer_test (self, code, relation & code->detail.variant);
}

static RdHp41Outcome
do_rclflag (RdHp41Machine *self, const RdHp41Code *code)
{
  rd_hp41_machine_recall (
      self, rd_hp41_value_from_bytes (PACKED_FLAGS_MARK << N_PACKED_FLAGS |
                                      self->flags >> (RD_HP41_N_FLAGS - N_PACKED_FLAGS)));
  return RD_HP41_DONE;
}

/* Restores all flags from X, or if X is a number bb.ee those from Y. */
static RdHp41Outcome
do_stoflag (RdHp41Machine *self, const RdHp41Code *code)
{
  guint64 packed = rd_hp41_value_to_bytes (self->stack[RD_HP41_STACK_X]);
  guint bbee = N_PACKED_FLAGS - 1;

  if (packed >> N_PACKED_FLAGS != PACKED_FLAGS_MARK)
    {
      packed = rd_hp41_value_to_bytes (self->stack[RD_HP41_STACK_Y]);
      if (packed >> N_PACKED_FLAGS != PACKED_FLAGS_MARK)
        return RD_HP41_DATA_ERROR;
      RD_HP41_TRY (
          rd_hp41_argument_digits (self->stack[RD_HP41_STACK_X], RD_HP41_COUNT_LIMIT, 2, &bbee));
    }

  guint first = bbee / 100;
  guint last = MAX (first, bbee % 100);

  if (last >= N_PACKED_FLAGS)
    return RD_HP41_NONEXISTENT;

  for (guint flag = first; flag <= last; flag++)
    rd_hp41_machine_set_flag (self, flag, (packed >> (N_PACKED_FLAGS - 1 - flag) & 1) != 0);
  return RD_HP41_DONE;
}

static RdHp41Outcome
do_exchange_flags (RdHp41Machine *self, const RdHp41Code *code)
{
  guint old = 0;
  guint byte;

  RD_HP41_TRY (rd_hp41_argument_count (self, 1 << N_BYTE_FLAGS, &byte));
  for (guint flag = 0; flag < N_BYTE_FLAGS; flag++)
    {
      old |= rd_hp41_machine_get_flag (self, flag) << flag;
      rd_hp41_machine_set_flag (self, flag, (byte >> flag & 1) != 0);
    }
  self->stack[RD_HP41_STACK_X] = rd_hp41_number_from_int (old);
  self->has_result = TRUE;
  return RD_HP41_DONE;
}

static const RdHp41XromFunction functions[] = {
  [0] = { "-EXT FCN 2D", .kind = RD_HP41_XROM_HEADING },
  [1] = { "ALENG", rd_hp41_do_aleng },
  [2] = { "ANUM", rd_hp41_do_anum },
  [3] = { "APPCHR", rd_hp41_do_write_characters, { .variant = TRUE } },
  [4] = { "APPREC", rd_hp41_do_write_record, { .variant = TRUE } },
  [5] = { "ARCLREC", rd_hp41_do_read_record, { .variant = TRUE } },
  [6] = { "AROT", rd_hp41_do_arot },
  [7] = { "ATOX", rd_hp41_do_atox },
  [8] = { "CLFL", rd_hp41_do_clfl },
  [9] = { "CLKEYS", rd_hp41_do_clkeys },
  [10] = { "CRFLAS", rd_hp41_do_create_file, { .variant = RD_HP41_FILE_TEXT } },
  [11] = { "CRFLD", rd_hp41_do_create_file, { .variant = RD_HP41_FILE_DATA } },
  [12] = { "DELCHR", rd_hp41_do_delchr },
  [13] = { "DELREC", rd_hp41_do_delrec },
  [14] = { "EMDIR", rd_hp41_do_emdir },
  [15] = { "FLSIZE", rd_hp41_do_flsize },
  [16] = { "GETAS", rd_hp41_do_mass_storage },
  [17] = { "GETKEY", rd_hp41_do_getkey },
  [18] = { "GETP", rd_hp41_do_getp, { .variant = FALSE } },
  [19] = { "GETR", rd_hp41_do_transfer_all, { .variant = FALSE } },
  [20] = { "GETREC", rd_hp41_do_read_record, { .variant = FALSE } },
  [21] = { "GETRX", rd_hp41_do_transfer_block, { .variant = FALSE } },
  [22] = { "GETSUB", rd_hp41_do_getp, { .variant = TRUE } },
  [23] = { "GETX", rd_hp41_do_getx },
  [24] = { "INSCHR", rd_hp41_do_write_characters, { .variant = FALSE } },
  [25] = { "INSREC", rd_hp41_do_write_record, { .variant = FALSE } },
  [26] = { "PASN", rd_hp41_do_pasn },
  [27] = { "PCLPS", rd_hp41_do_pclps },
  [28] = { "POSA", rd_hp41_do_posa },
  [29] = { "POSFL", rd_hp41_do_posfl },
  [30] = { "PSIZE", do_psize },
  [31] = { "PURFL", rd_hp41_do_purfl },
  [32] = { "RCLFLAG", do_rclflag },
  [33] = { "RCLPT", rd_hp41_do_rclpt, { .variant = RD_HP41_WORKING_FILE } },
  [34] = { "RCLPTA", rd_hp41_do_rclpt, { .variant = RD_HP41_NAMED_FILE } },
  [35] = { "REGMOVE", do_move_block, { .variant = FALSE } },
  [36] = { "REGSWAP", do_move_block, { .variant = TRUE } },
  [37] = { "SAVEAS", rd_hp41_do_mass_storage },
  [38] = { "SAVEP", rd_hp41_do_savep },
  [39] = { "SAVER", rd_hp41_do_transfer_all, { .variant = TRUE } },
  [40] = { "SAVERX", rd_hp41_do_transfer_block, { .variant = TRUE } },
  [41] = { "SAVEX", rd_hp41_do_savex },
  [42] = { "SEEKPT", rd_hp41_do_seekpt, { .variant = RD_HP41_WORKING_FILE } },
  [43] = { "SEEKPTA", rd_hp41_do_seekpt, { .variant = RD_HP41_NAMED_FILE } },
  [44] = { "SIZE?", do_size },
  [45] = { "STOFLAG", do_stoflag },
  [46] = { "X<>F", do_exchange_flags },
  [47] = { "XTOA", rd_hp41_do_xtoa },
  [48] = { "-CX EXT FCN", .kind = RD_HP41_XROM_HEADING },
  [49] = { "ASROOM", rd_hp41_do_asroom },
  [50] = { "CLRGX", do_clrgx },
  [51] = { "ED", rd_hp41_do_ed },
  [52] = { "EMDIRX", rd_hp41_do_emdirx },
  [53] = { "EMROOM", rd_hp41_do_emroom },
  [54] = { "GETKEYX", rd_hp41_do_getkeyx },
  [55] = { "RESZFL", rd_hp41_do_reszfl },
  [56] = { "ΣREG?", do_sigma_reg },
  [57] = { "X=NN?", do_test_nn, { .variant = RD_HP41_EQUAL } },
  [58] = { "X≠NN?", do_test_nn, { .variant = RD_HP41_UNEQUAL } },
  [59] = { "X<NN?", do_test_nn, { .variant = RD_HP41_BELOW } },
  [60] = { "X<=NN?", do_test_nn, { .variant = RD_HP41_AT_MOST } },
  [61] = { "X>NN?", do_test_nn, { .variant = RD_HP41_ABOVE } },
  [62] = { "X>=NN?", do_test_nn, { .variant = RD_HP41_ABOVE | RD_HP41_EQUAL } },
};

const RdHp41XromTable rd_hp41_extended_table = { 25, RD_HP41_NEEDS_CX, functions,
                                                 G_N_ELEMENTS (functions), .follows_ports = TRUE };

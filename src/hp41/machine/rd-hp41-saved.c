#include "rd-hp41-saved.h"

#include "rd-hp41-charset.h"
#include "rd-hp41-clock.h"
#include "rd-hp41-ports.h"

#define MAX_PROGRAM_BYTES ((RD_HP41_N_REGISTERS + 1) * RD_HP41_REGISTER_BYTES)
#define MAX_VALUE_CHARS RD_HP41_NUMBER_STRING_SIZE
#define MAX_MESSAGE_CHARS ((gsize) 2 * RD_HP41_MAX_CELLS)
#define KEY_SIZE 16
#define MAX_HUNDREDTHS G_GINT64_CONSTANT (100000000000000) /* some 30,000 years */

static const char *const stack_names[] = { "T", "Z", "Y", "X", "L" };

static const char *
name_index (guint index, char key[KEY_SIZE])
{
  g_snprintf (key, KEY_SIZE, "%02u", index);
  return key;
}

/* Returns NULL for a slot that cannot be assigned. */
static const char *
name_slot (guint slot, char key[KEY_SIZE])
{
  int code = rd_hp41_slot_get_code (slot);

  g_snprintf (key, KEY_SIZE, "%d", code);
  return code != 0 ? key : NULL;
}

static void
write_bytes (RdFields *fields, const char *key, guint64 bytes)
{
  g_autofree char *text = g_strdup_printf ("#%014" G_GINT64_MODIFIER "x", bytes);

  rd_fields_set_string (fields, key, text);
}

static void
write_value (RdFields *fields, const char *key, RdHp41Value value)
{
  char digits[RD_HP41_NUMBER_STRING_SIZE];

  if (rd_hp41_number_is_valid (value))
    rd_fields_set_string (fields, key, rd_hp41_number_to_string (value, digits));
  else
    write_bytes (fields, key, rd_hp41_value_to_bytes (value));
}

static RdHp41Value
read_value (RdFields *fields, const char *key)
{
  g_autofree char *text = rd_fields_get_string (fields, key, MAX_VALUE_CHARS);
  RdHp41Value value = RD_HP41_ZERO;
  guint64 bytes;

  if (text[0] == '#' &&
      g_ascii_string_to_unsigned (text + 1, 16, 0, RD_HP41_REGISTER_MASK, &bytes, NULL))
    return rd_hp41_value_from_bytes (bytes);

  rd_fields_require (fields, rd_hp41_number_parse (text, &value), key);
  return value;
}

/* Unlike rd_hp41_display_to_string(), this keeps the blanks that place the text. */
static void
write_message (const RdHp41Display *display, RdFields *fields)
{
  g_autoptr (GString) text = g_string_new (NULL);

  rd_hp41_display_write (display, 0, text);
  rd_fields_set_string (fields, "message", text->str);
}

static void
read_message (RdHp41Display *display, RdFields *fields)
{
  g_autofree char *text = rd_fields_get_string (fields, "message", MAX_MESSAGE_CHARS);
  guint8 byte;

  rd_hp41_display_append (display, text);
  for (guint i = 0; i < display->n_cells; i++)
    {
      gunichar glyph = display->cells[i].glyph;

      rd_fields_require (fields,
                         rd_hp41_char_from_unichar (glyph, &byte) || glyph == RD_HP41_GLYPH_GOOSE ||
                             glyph == RD_HP41_GLYPH_STARBURST,
                         "message");
    }
}

static void
write_modes (const RdHp41Machine *machine, RdFields *fields)
{
  rd_fields_enter (fields, "Calculator");
  rd_fields_set_boolean (fields, "on", machine->state != RD_HP41_STATE_OFF);
  rd_fields_set_boolean (fields, "program-mode", machine->program_mode);
  rd_fields_set_boolean (fields, "module-active", machine->conversing);
  if (machine->conversing)
    rd_fields_set_boolean (fields, "user-before", !machine->user_is_borrowed);
  rd_fields_set_boolean (fields, "number-typed", machine->number_typed);
  rd_fields_set_boolean (fields, "lift", machine->lift);
  rd_fields_set_boolean (fields, "printer", machine->setup.has_printer);
  if (machine->printer.plot_question > 0)
    rd_fields_set_int (fields, "plot-question", machine->printer.plot_question);
  write_bytes (fields, "flags", machine->flags);
  rd_fields_set_bytes (fields, "alpha", rd_hp41_alpha_get_text (&machine->alpha),
                       rd_hp41_alpha_get_length (&machine->alpha));
  if (rd_hp41_machine_get_flag (machine, RD_HP41_FLAG_MESSAGE))
    write_message (&machine->display, fields);
}

static void
read_modes (RdHp41Machine *machine, RdFields *fields)
{
  guint8 alpha[RD_HP41_ALPHA_SIZE];

  rd_fields_enter (fields, "Calculator");
  machine->state = rd_fields_get_boolean (fields, "on") ? RD_HP41_STATE_IDLE : RD_HP41_STATE_OFF;
  machine->program_mode = rd_fields_get_boolean (fields, "program-mode");
  machine->conversing = rd_fields_get_boolean (fields, "module-active");
  machine->user_is_borrowed =
      machine->conversing &&
      !(rd_fields_has (fields, "user-before") && rd_fields_get_boolean (fields, "user-before"));
  machine->number_typed = rd_fields_get_boolean (fields, "number-typed");
  machine->lift = rd_fields_get_boolean (fields, "lift");
  machine->flags = rd_hp41_value_to_bytes (read_value (fields, "flags"));
  rd_hp41_alpha_append (&machine->alpha, alpha,
                        rd_fields_get_bytes (fields, "alpha", alpha, sizeof alpha));

  gboolean has_message = rd_hp41_machine_get_flag (machine, RD_HP41_FLAG_MESSAGE);

  if (has_message)
    read_message (&machine->display, fields);
  rd_fields_require (fields, !(machine->program_mode && machine->conversing), "program-mode");
  rd_fields_require (fields,
                     machine->state != RD_HP41_STATE_OFF ||
                         !(machine->program_mode || has_message ||
                           rd_hp41_machine_get_flag (machine, RD_HP41_FLAG_ALPHA)),
                     "on");
}

static void
write_registers (const RdHp41Machine *machine, RdFields *fields)
{
  char key[KEY_SIZE];

  rd_fields_enter (fields, "Registers");
  rd_fields_set_int (fields, "size", machine->size);
  rd_fields_set_int (fields, "sigma", machine->sigma);
  for (guint i = 0; i < RD_HP41_N_STACK_REGISTERS; i++)
    write_value (fields, stack_names[i], machine->stack[i]);
  for (guint i = 0; i < machine->size; i++)
    if (!rd_hp41_number_is_zero (machine->registers[i]))
      write_value (fields, name_index (i, key), machine->registers[i]);
}

static void
read_registers (RdHp41Machine *machine, RdFields *fields)
{
  char key[KEY_SIZE];

  rd_fields_enter (fields, "Registers");
  machine->size = rd_fields_get_int (fields, "size", 0, RD_HP41_N_REGISTERS);
  rd_fields_require (fields, rd_hp41_machine_count_free (machine, machine->programs) >= 0, "size");
  machine->sigma =
      rd_fields_get_int (fields, "sigma", 0, RD_HP41_N_REGISTERS - RD_HP41_N_SIGMA_REGISTERS);
  for (guint i = 0; i < RD_HP41_N_STACK_REGISTERS; i++)
    machine->stack[i] = read_value (fields, stack_names[i]);
  for (guint i = 0; i < RD_HP41_N_REGISTERS; i++)
    if (rd_fields_has (fields, name_index (i, key)) &&
        rd_fields_require (fields, i < machine->size, key))
      machine->registers[i] = read_value (fields, key);
}

static void
list_breakpoints (const RdHp41Programs *steps, GArray *addresses)
{
  for (guint i = 0; i < steps->len; i++)
    if (rd_hp41_programs_get (steps, i)->breakpoint)
      g_array_append_val (addresses, i);
}

static void
write_programs (const RdHp41Machine *machine, RdFields *fields)
{
  g_autoptr (GBytes) steps =
      rd_hp41_steps_encode (rd_hp41_programs_get (machine->programs, 0), machine->programs->len);
  int returns[RD_HP41_MAX_RETURNS];

  for (guint i = 0; i < machine->n_returns; i++)
    returns[i] = (int) machine->returns[i];

  rd_fields_enter (fields, "Programs");
  rd_fields_set_bytes (fields, "steps", g_bytes_get_data (steps, NULL), g_bytes_get_size (steps));
  rd_fields_set_int (fields, "pointer", machine->pointer);
  rd_fields_set_boolean (fields, "at-top", machine->at_top);
  rd_fields_set_ints (fields, "returns", returns, machine->n_returns);

  g_autoptr (GArray) breakpoints = g_array_new (FALSE, FALSE, sizeof (int));

  list_breakpoints (machine->programs, breakpoints);
  list_breakpoints (machine->port_steps, breakpoints);
  if (breakpoints->len > 0)
    rd_fields_set_ints (fields, "breakpoints", (const int *) breakpoints->data, breakpoints->len);
}

/* Returns @address if there is such a step, and otherwise notes a fault in @key. */
static guint
check_address (const RdHp41Machine *machine, RdFields *fields, const char *key, guint address)
{
  return rd_fields_require (fields, address < rd_hp41_machine_get_steps_at (machine, address)->len,
                            key)
             ? address
             : 0;
}

static void
read_programs (RdHp41Machine *machine, RdFields *fields)
{
  guint8 bytes[MAX_PROGRAM_BYTES];
  int returns[RD_HP41_MAX_RETURNS];

  rd_fields_enter (fields, "Programs");

  g_autoptr (GArray) steps =
      rd_hp41_steps_decode (bytes, rd_fields_get_bytes (fields, "steps", bytes, sizeof bytes));

  if (steps == NULL || steps->len == 0 || !rd_hp41_programs_is_end (steps, steps->len - 1))
    {
      rd_fields_require (fields, FALSE, "steps");
      return;
    }

  g_array_insert_vals (machine->programs, 0, steps->data, steps->len - 1);
  machine->pointer = check_address (machine, fields, "pointer",
                                    rd_fields_get_int (fields, "pointer", 0, G_MAXINT));
  machine->at_top = rd_fields_get_boolean (fields, "at-top");
  rd_fields_require (fields,
                     !machine->at_top ||
                         machine->pointer == rd_hp41_machine_find_top (machine, machine->pointer),
                     "at-top");
  machine->n_returns = rd_fields_get_ints (fields, "returns", (int) RD_HP41_RETURN_TO_TABLE,
                                           G_MAXINT, returns, RD_HP41_MAX_RETURNS);
  for (guint i = 0; i < machine->n_returns; i++)
    machine->returns[i] = returns[i] < 0 ? RD_HP41_RETURN_TO_TABLE
                                         : check_address (machine, fields, "returns", returns[i]);

  if (!rd_fields_has (fields, "breakpoints"))
    return;

  gsize room = machine->programs->len + machine->port_steps->len;
  g_autofree int *marked = g_new (int, room);

  for (gsize i = rd_fields_get_ints (fields, "breakpoints", 0, G_MAXINT, marked, room); i-- > 0;)
    rd_hp41_machine_get_step (machine, check_address (machine, fields, "breakpoints", marked[i]))
        ->breakpoint = TRUE;
}

static void
write_comments (const RdHp41Programs *programs, RdFields *fields)
{
  char key[KEY_SIZE];

  rd_fields_enter (fields, "Comments");
  for (guint i = 0; i < programs->len; i++)
    if (rd_hp41_programs_get (programs, i)->comment != 0)
      rd_fields_set_string (fields, name_index (i, key),
                            g_quark_to_string (rd_hp41_programs_get (programs, i)->comment));
}

static void
read_comments (RdHp41Programs *programs, RdFields *fields)
{
  char key[KEY_SIZE];

  if (!rd_fields_enter (fields, "Comments"))
    return;
  for (guint i = 0; i < programs->len; i++)
    if (rd_fields_has (fields, name_index (i, key)))
      {
        g_autofree char *comment = rd_fields_get_string (fields, key, RD_HP41_MAX_COMMENT_BYTES);

        rd_hp41_programs_get (programs, i)->comment = g_quark_from_string (comment);
      }
}

static void
write_keys (const RdHp41Machine *machine, RdFields *fields)
{
  char key[KEY_SIZE];

  for (guint slot = 1; slot < RD_HP41_N_SLOTS; slot++)
    {
      g_autofree char *name = rd_hp41_xrom_dup_step_name (&machine->assignments[slot]);
      guint address = rd_hp41_programs_find_slot (machine->programs, slot);

      if (address != RD_HP41_NOWHERE)
        {
          rd_fields_enter (fields, "Label keys");
          rd_fields_set_int (fields, name_slot (slot, key), address);
        }
      else if (name != NULL)
        {
          rd_fields_enter (fields, "Function keys");
          rd_fields_set_string (fields, name_slot (slot, key), name);
        }
    }
}

static gboolean
parse_xrom (const char *name, RdHp41Step *step)
{
  g_auto (GStrv) parts = g_regex_split_simple ("^XROM (\\d\\d),(\\d\\d)$", name, 0, 0);
  guint64 module;
  guint64 function;

  if (g_strv_length (parts) < 3 ||
      !g_ascii_string_to_unsigned (parts[1], 10, 0, RD_HP41_N_XROMS - 1, &module, NULL) ||
      !g_ascii_string_to_unsigned (parts[2], 10, 0, RD_HP41_XROM_SIZE - 1, &function, NULL))
    return FALSE;
  *step = (RdHp41Step){ RD_HP41_OP_XROM, function, module };
  return TRUE;
}

/* Any other name is the conversation's, and is NONEXISTENT while there is none. */
static RdHp41Step
read_function_key (RdFields *fields, const char *key)
{
  g_autofree char *name = rd_fields_get_string (fields, key, strlen ("XROM mm,ff"));
  RdHp41Step step = { .op = rd_hp41_instruction_find (name) };
  guint8 text[RD_HP41_MAX_NAME];
  gssize length = rd_hp41_text_from_utf8 (name, text, sizeof text);

  if (step.op == RD_HP41_OP_NONE && !rd_hp41_xrom_find (name, &step) && !parse_xrom (name, &step) &&
      rd_fields_require (fields, length > 0, key))
    return rd_hp41_step_new_text (RD_HP41_OP_XEQ_GLOBAL, text, length);
  return step;
}

static void
read_keys (RdHp41Machine *machine, RdFields *fields)
{
  char key[KEY_SIZE];

  for (guint slot = 1; slot < RD_HP41_N_SLOTS; slot++)
    {
      if (name_slot (slot, key) == NULL)
        continue;

      if (rd_fields_enter (fields, "Function keys") && rd_fields_has (fields, key))
        machine->assignments[slot] = read_function_key (fields, key);
      if (rd_fields_enter (fields, "Label keys") && rd_fields_has (fields, key))
        {
          RdHp41Step *label = rd_hp41_programs_get (
              machine->programs,
              rd_fields_get_int (fields, key, 0, (int) machine->programs->len - 1));

          rd_fields_require (fields,
                             label->op == RD_HP41_OP_LBL_GLOBAL && label->slot == 0 &&
                                 machine->assignments[slot].op == RD_HP41_OP_NONE,
                             key);
          label->slot = slot;
        }
    }
}

static void
write_time (const RdHp41Time *time, RdFields *fields)
{
  rd_fields_enter (fields, "Clock");
  rd_fields_set_int (fields, "offset", time->offset);
  rd_fields_set_boolean (fields, "24-hours", time->shows_24_hours);
  rd_fields_set_boolean (fields, "with-date", time->shows_date);
  rd_fields_set_boolean (fields, "shown", time->is_shown);
  rd_fields_set_int (fields, "stopwatch", time->stopwatch);
  rd_fields_set_boolean (fields, "stopwatch-runs", time->stopwatch_runs);
}

static void
read_time (RdHp41Time *time, RdFields *fields, int version)
{
  rd_fields_enter (fields, "Clock");
  time->offset = rd_fields_get_int64 (fields, "offset", -MAX_HUNDREDTHS, MAX_HUNDREDTHS);
  time->shows_24_hours = rd_fields_get_boolean (fields, "24-hours");
  time->shows_date = version >= 3 && rd_fields_get_boolean (fields, "with-date");
  time->is_shown = version >= 3 && rd_fields_get_boolean (fields, "shown");
  time->stopwatch = rd_fields_get_int64 (fields, "stopwatch", -MAX_HUNDREDTHS, MAX_HUNDREDTHS);
  time->stopwatch_runs = rd_fields_get_boolean (fields, "stopwatch-runs");
}

void
rd_hp41_saved_write (const RdHp41Machine *machine, RdFields *fields)
{
  write_modes (machine, fields);
  write_registers (machine, fields);
  write_programs (machine, fields);
  write_comments (machine->programs, fields);
  write_keys (machine, fields);
  write_time (&machine->time, fields);
  rd_hp41_xmem_save (&machine->xmem, fields);
  rd_hp41_alarms_save (machine->alarms, fields);
  rd_hp41_ports_save (machine, fields);
}

RdHp41Machine *
rd_hp41_saved_read (RdFields *fields, int version, const RdHp41Machine *before, GHashTable *modules)
{
  g_autoptr (RdHp41Machine) machine = rd_hp41_machine_new (&(RdHp41Setup){ 0 });

  if (version >= 3)
    {
      rd_hp41_ports_load (machine, fields, modules);
      rd_hp41_alarms_load (machine->alarms, fields);
    }
  else
    rd_hp41_ports_copy (machine, before);

  read_modes (machine, fields);
  read_programs (machine, fields);
  read_comments (machine->programs, fields);
  read_keys (machine, fields);
  read_registers (machine, fields);
  if (version >= 2)
    {
      rd_fields_enter (fields, "Calculator");
      machine->setup.has_printer = rd_fields_get_boolean (fields, "printer");
      if (rd_fields_has (fields, "plot-question"))
        machine->printer.plot_question =
            rd_fields_get_int (fields, "plot-question", 1, RD_HP41_N_PLOT_QUESTIONS);
      read_time (&machine->time, fields, version);
      rd_hp41_xmem_load (&machine->xmem, fields);
    }
  rd_hp41_machine_set_setup (machine, &before->setup);
  rd_hp41_alarms_follow_clock (machine->alarms, rd_hp41_clock_read (machine));
  return rd_fields_ok (fields) ? g_steal_pointer (&machine) : NULL;
}

#include "rd-hp41-calculator.h"

#include <glib/gi18n.h>

#include "rd-hp41-alarm-clock.h"
#include "rd-hp41-catalog.h"
#include "rd-hp41-charset.h"
#include "rd-hp41-clock.h"
#include "rd-hp41-editor.h"
#include "rd-hp41-interpreter.h"
#include "rd-hp41-keyboard.h"
#include "rd-hp41-lookup.h"
#include "rd-hp41-ports.h"
#include "rd-hp41-prompt.h"
#include "rd-hp41-relay.h"
#include "rd-hp41-render.h"
#include "rd-hp41-saved.h"
#include "rd-hp41-survey.h"
#include "rd-saveable.h"

struct _RdHp41Calculator
{
  GObject parent_instance;

  RdHp41Machine *machine;
  RdHp41Conversation *conversation;
  GHashTable *modules; /* all that it has held, by id, since a snapshot only names them */
  gboolean restores_user;
  RdHp41Key pressed; /* the key whose effect is being published, or RD_HP41_KEY_NONE */

  /* The values as of the last signals, to tell what has changed since. */
  gboolean busy;
  gboolean conversing;
};

G_DEFINE_QUARK (rd_hp41_calculator_error, rd_hp41_calculator_error)

enum
{
  PROP_BUSY = 1,
  PROP_CONVERSING,
  PROP_MODEL,
  PROP_PRINTER,
  PROP_PRINTER_MODE,
  N_PROPS,
};

enum
{
  CHANGED,
  MESSAGE,
  TONE,
  PRINTED,
  MISSING,
  EDIT_TEXT,
  ALARM,
  N_SIGNALS,
};

static const char *const model_names[] = { "cv", "cx", NULL };
static const char *const printer_mode_names[] = { "man", "norm", "trace", NULL };

static GParamSpec *properties[N_PROPS];
static guint signals[N_SIGNALS];

static void saveable_init (RdSaveableInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (RdHp41Calculator,
                               rd_hp41_calculator,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (RD_TYPE_SAVEABLE, saveable_init))

static void
update_property (RdHp41Calculator *self, guint property, gboolean *known, gboolean value)
{
  if (*known != value)
    {
      *known = value;
      g_object_notify_by_pspec (G_OBJECT (self), properties[property]);
    }
}

static void
emit_missing (RdHp41Calculator *self, const RdHp41Step *step)
{
  const char *module;
  RdHp41Need need;
  g_autofree char *function = rd_hp41_lookup_dup_missing (self->machine, step, &module, &need);

  g_signal_emit (self, signals[MISSING], 0, function, module, need);
}

static void
emit_event (RdHp41Calculator *self, const RdHp41Event *event)
{
  switch (event->kind)
    {
    case RD_HP41_EVENT_MESSAGE:
      g_signal_emit (self, signals[MESSAGE], 0, event->message.kind, &event->message.text);
      break;
    case RD_HP41_EVENT_TONE:
      g_signal_emit (self, signals[TONE], 0, event->tone);
      break;
    case RD_HP41_EVENT_PRINTED:
      g_signal_emit (self, signals[PRINTED], 0, &event->line);
      break;
    case RD_HP41_EVENT_MISSING:
      emit_missing (self, &event->missing);
      break;
    case RD_HP41_EVENT_EDIT_TEXT:
      g_signal_emit (self, signals[EDIT_TEXT], 0, event->file);
      break;
    case RD_HP41_EVENT_ALARM:
      g_signal_emit (self, signals[ALARM], 0, &event->alarm);
      break;
    }
}

/* Emits the signals for all that the machine has done since the last call. */
static void
publish (RdHp41Calculator *self)
{
  RdHp41Machine *machine = self->machine;

  if (self->restores_user && !machine->conversing)
    rd_hp41_relay_give_user_back (machine);
  for (guint i = 0; i < machine->events->len; i++)
    emit_event (self, &g_array_index (machine->events, RdHp41Event, i));
  g_array_set_size (machine->events, 0);

  update_property (self, PROP_BUSY, &self->busy, rd_hp41_calculator_is_busy (self));
  update_property (self, PROP_CONVERSING, &self->conversing,
                   rd_hp41_calculator_is_conversing (self));
  g_signal_emit (self, signals[CHANGED], 0);
  self->machine->keyed.op = RD_HP41_OP_NONE;
  self->pressed = RD_HP41_KEY_NONE;
  rd_saveable_changed (RD_SAVEABLE (self));
}

static void
finish (RdHp41Calculator *self)
{
  rd_hp41_render_refresh (self->machine);
  publish (self);
}

static void
remember_modules (RdHp41Calculator *self)
{
  RdHp41Module *const *ports = self->machine->ports;

  for (guint port = 0; port < RD_HP41_N_PORTS; port++)
    if (ports[port] != NULL)
      g_hash_table_replace (self->modules, ports[port]->id, rd_hp41_module_ref (ports[port]));
}

static void
adopt_machine (RdHp41Calculator *self, RdHp41Machine *machine)
{
  machine->conversation = self->conversation;
  machine->n_edits = self->machine->n_edits + 1;
  rd_hp41_machine_free (self->machine);
  self->machine = machine;
  remember_modules (self);
  finish (self);
}

static const char *
get_kind (RdSaveable *saveable)
{
  return "calculator";
}

static void
save (RdSaveable *saveable, RdFields *fields)
{
  rd_hp41_saved_write (RD_HP41_CALCULATOR (saveable)->machine, fields);
  rd_hp41_ports_save_files (RD_HP41_CALCULATOR (saveable)->machine, fields);
}

static void
load (RdSaveable *saveable, RdFields *fields, int version)
{
  RdHp41Calculator *self = RD_HP41_CALCULATOR (saveable);
  RdHp41Machine *machine = rd_hp41_saved_read (fields, version, self->machine, self->modules);

  if (machine != NULL)
    adopt_machine (self, machine);
}

static void
saveable_init (RdSaveableInterface *iface)
{
  iface->version = RD_HP41_SAVED_VERSION;
  iface->get_kind = get_kind;
  iface->save = save;
  iface->load = load;
}

static void
get_property (GObject *object, guint property, GValue *value, GParamSpec *pspec)
{
  RdHp41Calculator *self = RD_HP41_CALCULATOR (object);

  if (property == PROP_BUSY)
    g_value_set_boolean (value, rd_hp41_calculator_is_busy (self));
  else if (property == PROP_CONVERSING)
    g_value_set_boolean (value, rd_hp41_calculator_is_conversing (self));
  else if (property == PROP_MODEL)
    g_value_set_static_string (value, model_names[self->machine->setup.model]);
  else if (property == PROP_PRINTER)
    g_value_set_boolean (value, self->machine->setup.has_printer);
  else if (property == PROP_PRINTER_MODE)
    g_value_set_static_string (value, printer_mode_names[self->machine->setup.printer_mode]);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, property, pspec);
}

static guint
find_name (const char *const *names, const GValue *value)
{
  for (guint i = 0; names[i] != NULL; i++)
    if (g_strcmp0 (names[i], g_value_get_string (value)) == 0)
      return i;
  g_return_val_if_reached (0);
}

static void
set_property (GObject *object, guint property, const GValue *value, GParamSpec *pspec)
{
  RdHp41Calculator *self = RD_HP41_CALCULATOR (object);
  RdHp41Setup setup = self->machine->setup;

  if (property == PROP_MODEL)
    setup.model = find_name (model_names, value);
  else if (property == PROP_PRINTER)
    setup.has_printer = g_value_get_boolean (value);
  else if (property == PROP_PRINTER_MODE)
    setup.printer_mode = find_name (printer_mode_names, value);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, property, pspec);

  rd_hp41_machine_set_setup (self->machine, &setup);
  finish (self);
}

/* The model that it is made as decides its first SIZE. */
static void
constructed (GObject *object)
{
  G_OBJECT_CLASS (rd_hp41_calculator_parent_class)->constructed (object);
  rd_hp41_calculator_master_clear (RD_HP41_CALCULATOR (object));
}

static void
finalize (GObject *object)
{
  RdHp41Calculator *self = RD_HP41_CALCULATOR (object);

  rd_hp41_machine_free (self->machine);
  g_clear_object (&self->conversation);
  g_hash_table_unref (self->modules);

  G_OBJECT_CLASS (rd_hp41_calculator_parent_class)->finalize (object);
}

static void
rd_hp41_calculator_class_init (RdHp41CalculatorClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GType type = G_TYPE_FROM_CLASS (klass);

  object_class->get_property = get_property;
  object_class->set_property = set_property;
  object_class->constructed = constructed;
  object_class->finalize = finalize;

  properties[PROP_BUSY] =
      g_param_spec_boolean ("busy", NULL, NULL, FALSE, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  properties[PROP_CONVERSING] = g_param_spec_boolean ("conversing", NULL, NULL, FALSE,
                                                      G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  properties[PROP_MODEL] = g_param_spec_string (
      "model", NULL, NULL, "cv", G_PARAM_READWRITE | G_PARAM_CONSTRUCT | G_PARAM_STATIC_STRINGS);
  properties[PROP_PRINTER] = g_param_spec_boolean ("printer", NULL, NULL, FALSE,
                                                   G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS);
  properties[PROP_PRINTER_MODE] = g_param_spec_string ("printer-mode", NULL, NULL, "man",
                                                       G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[CHANGED] =
      g_signal_new ("changed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[MESSAGE] = g_signal_new ("message", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                   G_TYPE_NONE, 2, G_TYPE_UINT, G_TYPE_POINTER);
  signals[TONE] = g_signal_new ("tone", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                                1, G_TYPE_UINT);
  signals[PRINTED] = g_signal_new ("printed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                   G_TYPE_NONE, 1, G_TYPE_POINTER);
  signals[MISSING] = g_signal_new ("missing", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                   G_TYPE_NONE, 3, G_TYPE_STRING, G_TYPE_STRING, G_TYPE_UINT);
  signals[EDIT_TEXT] = g_signal_new ("edit-text", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                     G_TYPE_NONE, 1, G_TYPE_UINT);
  signals[ALARM] = g_signal_new ("alarm", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                                 1, G_TYPE_POINTER);
}

static void
rd_hp41_calculator_init (RdHp41Calculator *self)
{
  self->machine = rd_hp41_machine_new (&(RdHp41Setup){ 0 });
  self->modules =
      g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) rd_hp41_module_unref);
  self->pressed = RD_HP41_KEY_NONE;
}

RdHp41Calculator *
rd_hp41_calculator_new (void)
{
  return g_object_new (RD_TYPE_HP41_CALCULATOR, NULL);
}

void
rd_hp41_calculator_master_clear (RdHp41Calculator *self)
{
  RdHp41Machine *machine = rd_hp41_machine_new (&self->machine->setup);

  rd_hp41_ports_copy (machine, self->machine);
  adopt_machine (self, machine);
}

void
rd_hp41_calculator_save_memory (RdHp41Calculator *self, RdFields *fields)
{
  RdHp41Machine copy = rd_hp41_relay_leave_out (self->machine);

  rd_hp41_saved_write (&copy, fields);
  rd_hp41_ports_save_files (&copy, fields);
}

char *
rd_hp41_calculator_dup_snapshot (RdHp41Calculator *self)
{
  g_autoptr (RdFields) fields = rd_fields_new ();
  RdHp41Machine copy = rd_hp41_relay_leave_out (self->machine);

  copy.time = (RdHp41Time){ 0 };
  rd_hp41_saved_write (&copy, fields);
  return rd_fields_to_text (fields);
}

void
rd_hp41_calculator_restore (RdHp41Calculator *self, const char *snapshot)
{
  g_autoptr (RdFields) fields = rd_fields_parse (snapshot, strlen (snapshot));
  RdHp41Machine *machine =
      rd_hp41_saved_read (fields, RD_HP41_SAVED_VERSION, self->machine, self->modules);

  g_return_if_fail (machine != NULL);

  machine->time = self->machine->time;
  machine->time.is_shown = FALSE;
  rd_hp41_alarms_follow_clock (machine->alarms, rd_hp41_clock_read (machine));
  if (self->machine->conversing && !machine->program_mode)
    rd_hp41_relay_resume (machine);
  adopt_machine (self, machine);
}

RdHp41Model
rd_hp41_calculator_get_model (RdHp41Calculator *self)
{
  return self->machine->setup.model;
}

void
rd_hp41_calculator_set_clock (RdHp41Calculator *self, RdHp41Clock clock)
{
  self->machine->setup.clock = clock;
}

void
rd_hp41_calculator_skip_time (RdHp41Calculator *self, gint64 time)
{
  self->machine->setup.skipped += time;
}

gint64
rd_hp41_calculator_get_alarm_delay (RdHp41Calculator *self)
{
  return rd_hp41_alarm_clock_get_delay (self->machine);
}

gint64
rd_hp41_calculator_get_clock_delay (RdHp41Calculator *self)
{
  gint64 unit = self->machine->time.shows_date ? RD_HP41_MINUTE : RD_HP41_SECOND;

  return self->machine->time.is_shown ? unit - rd_hp41_clock_read (self->machine) % unit : -1;
}

gboolean
rd_hp41_calculator_tick (RdHp41Calculator *self)
{
  gboolean went_off = rd_hp41_alarm_clock_check (self->machine);

  if (went_off)
    finish (self);
  else if (self->machine->time.is_shown)
    rd_hp41_render_refresh (self->machine);
  return went_off;
}

const GArray *
rd_hp41_calculator_get_alarms (RdHp41Calculator *self)
{
  return self->machine->alarms;
}

void
rd_hp41_calculator_press (RdHp41Calculator *self, RdHp41Key key)
{
  g_return_if_fail (key < RD_HP41_N_KEYS);

  self->pressed = key;
  rd_hp41_keyboard_press (self->machine, key);
  publish (self);
}

gboolean
rd_hp41_calculator_takes_letters (RdHp41Calculator *self)
{
  return self->machine->prompt.awaits == RD_HP41_PROMPT_NAME ||
         (rd_hp41_keyboard_is_ready (self->machine) &&
          rd_hp41_machine_get_flag (self->machine, RD_HP41_FLAG_ALPHA));
}

gboolean
rd_hp41_calculator_is_typing (RdHp41Calculator *self)
{
  return self->machine->typing != RD_HP41_TYPING_NOTHING ||
         self->machine->prompt.awaits != RD_HP41_PROMPT_NONE;
}

gboolean
rd_hp41_calculator_is_typing_number (RdHp41Calculator *self)
{
  return self->machine->typing == RD_HP41_TYPING_NUMBER;
}

char *
rd_hp41_calculator_dup_keyed (RdHp41Calculator *self)
{
  return rd_hp41_keyboard_dup_keyed (self->machine, self->pressed);
}

gboolean
rd_hp41_calculator_type (RdHp41Calculator *self, gunichar character)
{
  guint8 byte = 0;

  if (!rd_hp41_char_from_unichar (character, &byte) || byte == 0 ||
      !rd_hp41_calculator_takes_letters (self))
    return FALSE;

  rd_hp41_keyboard_type (self->machine, byte);
  publish (self);
  return TRUE;
}

gboolean
rd_hp41_calculator_preview (RdHp41Calculator *self, RdHp41Key key, RdHp41Display *preview)
{
  g_return_val_if_fail (key < RD_HP41_N_KEYS, FALSE);

  preview->n_cells = 0;
  return rd_hp41_keyboard_preview (self->machine, key, preview);
}

void
rd_hp41_calculator_cancel_key (RdHp41Calculator *self)
{
  if (!rd_hp41_keyboard_is_ready (self->machine))
    return;

  rd_hp41_machine_end_input (self->machine);
  finish (self);
}

RdHp41State
rd_hp41_calculator_get_state (RdHp41Calculator *self)
{
  return self->machine->state;
}

gboolean
rd_hp41_calculator_is_busy (RdHp41Calculator *self)
{
  return self->machine->state != RD_HP41_STATE_OFF && self->machine->state != RD_HP41_STATE_IDLE;
}

gboolean
rd_hp41_calculator_shows_error (RdHp41Calculator *self)
{
  return rd_hp41_machine_get_flag (self->machine, RD_HP41_FLAG_MESSAGE) &&
         self->machine->message_source == RD_HP41_SOURCE_ERROR;
}

gboolean
rd_hp41_calculator_can_run (RdHp41Calculator *self, const RdHp41Step *step)
{
  return rd_hp41_interpreter_can_run (self->machine, step);
}

gboolean
rd_hp41_calculator_is_about_to_stop (RdHp41Calculator *self)
{
  RdHp41Op op = rd_hp41_machine_get_step (self->machine, self->machine->pointer)->op;

  return op == RD_HP41_OP_STOP || op == RD_HP41_OP_RTN || op == RD_HP41_OP_END;
}

guint
rd_hp41_calculator_get_wait_ms (RdHp41Calculator *self)
{
  return self->machine->suspended.wait_ms;
}

guint
rd_hp41_calculator_run (RdHp41Calculator *self, guint max_steps)
{
  guint n_steps = 0;

  if (!rd_hp41_calculator_is_busy (self))
    return 0;

  if (self->machine->state == RD_HP41_STATE_CATALOG)
    rd_hp41_catalog_advance (self->machine);
  else if (self->machine->state == RD_HP41_STATE_AWAITING_KEY)
    self->machine->suspended.take_key (self->machine, RD_HP41_KEY_NONE);
  else if (self->machine->state == RD_HP41_STATE_SOUNDING)
    rd_hp41_alarm_clock_go_on (self->machine);
  else
    n_steps = rd_hp41_interpreter_run (self->machine, max_steps);
  finish (self);
  return n_steps;
}

const RdHp41Display *
rd_hp41_calculator_get_display (RdHp41Calculator *self)
{
  return &self->machine->display;
}

RdHp41Annunciators
rd_hp41_calculator_get_annunciators (RdHp41Calculator *self)
{
  return rd_hp41_render_annunciators (self->machine);
}

RdHp41Value
rd_hp41_calculator_get_stack (RdHp41Calculator *self, RdHp41StackRegister which)
{
  g_return_val_if_fail (which < RD_HP41_N_STACK_REGISTERS, RD_HP41_ZERO);

  return self->machine->stack[which];
}

RdHp41Value
rd_hp41_calculator_get_register (RdHp41Calculator *self, guint index)
{
  g_return_val_if_fail (index < self->machine->size, RD_HP41_ZERO);

  return self->machine->registers[index];
}

char *
rd_hp41_calculator_dup_alpha (RdHp41Calculator *self)
{
  return rd_hp41_alpha_to_utf8 (&self->machine->alpha);
}

gboolean
rd_hp41_calculator_get_flag (RdHp41Calculator *self, guint flag)
{
  g_return_val_if_fail (flag < RD_HP41_N_FLAGS, FALSE);

  return rd_hp41_machine_get_flag (self->machine, flag);
}

char *
rd_hp41_calculator_format_value (RdHp41Calculator *self, RdHp41Value value)
{
  RdHp41Format format = rd_hp41_machine_get_format (self->machine);
  RdHp41Number number;
  char text[RD_HP41_FORMAT_SIZE];

  if (!rd_hp41_value_get_number (value, &number))
    return rd_hp41_value_to_string (value);
  return g_strndup (text, rd_hp41_format_spell (&format, number, text));
}

guint
rd_hp41_calculator_get_size (RdHp41Calculator *self)
{
  return self->machine->size;
}

char *
rd_hp41_calculator_dup_assignment (RdHp41Calculator *self, RdHp41Key key, gboolean shifted)
{
  return rd_hp41_lookup_dup_assignment (self->machine, RD_HP41_SLOT (key, shifted != FALSE), NULL);
}

GStrv
rd_hp41_calculator_list_functions (RdHp41Calculator *self)
{
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

  for (RdHp41Op op = 0; op < RD_HP41_N_FUNCTIONS; op++)
    g_strv_builder_add (names, rd_hp41_instruction_get (op)->name);
  for (guint i = 0, count = rd_hp41_lookup_count (self->machine); i < count; i++)
    {
      RdHp41XromEntry entry = rd_hp41_lookup_get (self->machine, i);

      if (entry.module == NULL && entry.function->kind != RD_HP41_XROM_HEADING)
        g_strv_builder_add (names, entry.function->name);
    }
  if (self->conversation != NULL)
    g_strv_builder_addv (
        names, (const char **) RD_HP41_CONVERSATION_GET_IFACE (self->conversation)->functions);
  return g_strv_builder_end (names);
}

const GArray *
rd_hp41_calculator_get_steps (RdHp41Calculator *self)
{
  return self->machine->programs;
}

const GArray *
rd_hp41_calculator_get_steps_at (RdHp41Calculator *self, guint address)
{
  return rd_hp41_machine_get_steps_at (self->machine, address);
}

guint
rd_hp41_calculator_get_pointer (RdHp41Calculator *self)
{
  return self->machine->pointer;
}

guint
rd_hp41_calculator_get_n_edits (RdHp41Calculator *self)
{
  return self->machine->n_edits;
}

int
rd_hp41_calculator_count_free (RdHp41Calculator *self, const GArray *steps)
{
  return rd_hp41_machine_count_free (self->machine, steps);
}

char *
rd_hp41_calculator_dup_step_text (RdHp41Calculator *self, const RdHp41Step *step)
{
  return rd_hp41_render_dup_step (self->machine, step);
}

void
rd_hp41_calculator_set_breakpoint (RdHp41Calculator *self, guint address, gboolean marked)
{
  g_return_if_fail (address < rd_hp41_machine_get_steps_at (self->machine, address)->len);

  rd_hp41_machine_get_step (self->machine, address)->breakpoint = marked != FALSE;
  self->machine->code_is_fresh = FALSE;
  publish (self);
}

guint
rd_hp41_calculator_get_n_lines (RdHp41Calculator *self)
{
  const RdHp41Machine *machine = self->machine;

  return rd_hp41_machine_get_line_at (machine,
                                      rd_hp41_machine_find_end (machine, machine->pointer));
}

guint
rd_hp41_calculator_get_line (RdHp41Calculator *self)
{
  return rd_hp41_machine_get_line (self->machine);
}

char *
rd_hp41_calculator_dup_line_text (RdHp41Calculator *self, guint line)
{
  g_return_val_if_fail (line >= 1 && line <= rd_hp41_calculator_get_n_lines (self), NULL);

  guint address = rd_hp41_machine_find_top (self->machine, self->machine->pointer) + line - 1;

  if (rd_hp41_machine_is_permanent_end (self->machine, address))
    return g_strdup (".END.");
  return rd_hp41_calculator_dup_step_text (self, rd_hp41_machine_get_step (self->machine, address));
}

RdHp41Module *
rd_hp41_calculator_get_module (RdHp41Calculator *self, guint port)
{
  g_return_val_if_fail (port < RD_HP41_N_PORTS, NULL);

  return self->machine->ports[port];
}

guint
rd_hp41_calculator_get_port_address (RdHp41Calculator *self, guint port)
{
  return rd_hp41_ports_get_first_address (self->machine, port);
}

GArray *
rd_hp41_calculator_survey (RdHp41Calculator *self, guint port)
{
  g_return_val_if_fail (rd_hp41_calculator_get_module (self, port) != NULL, NULL);

  return rd_hp41_survey_port (self->machine, port);
}

const GPtrArray *
rd_hp41_calculator_get_files (RdHp41Calculator *self)
{
  return self->machine->xmem.files;
}

guint
rd_hp41_calculator_get_file_room (RdHp41Calculator *self)
{
  return rd_hp41_xmem_count_room (&self->machine->xmem, NULL);
}

gboolean
rd_hp41_calculator_set_records (RdHp41Calculator *self,
                                guint index,
                                const GPtrArray *records,
                                GError **error)
{
  const GPtrArray *files = self->machine->xmem.files;
  RdHp41File *file = index < files->len ? files->pdata[index] : NULL;

  g_return_val_if_fail (file != NULL && file->type == RD_HP41_FILE_TEXT, FALSE);

  RdHp41Outcome outcome = rd_hp41_file_set_records (file, records);

  if (outcome == RD_HP41_DONE)
    publish (self);
  else
    g_set_error_literal (
        error, RD_HP41_CALCULATOR_ERROR, RD_HP41_CALCULATOR_ERROR_NO_ROOM,
        outcome == RD_HP41_REC_TOO_LONG
            ? _ ("A record holds at most 254 characters.")
            : _ ("The text does not fit in the file. RESZFL makes a file larger."));
  return outcome == RD_HP41_DONE;
}

/* Brings the machine to rest, so that it can be acted on from outside. */
static RdHp41Machine *
interrupt (RdHp41Calculator *self)
{
  if (self->machine->state == RD_HP41_STATE_OFF)
    rd_hp41_machine_switch_on (self->machine);
  rd_hp41_machine_end_input (self->machine);
  self->machine->state = RD_HP41_STATE_IDLE;
  return self->machine;
}

static RdHp41Machine *
interrupt_and_leave_modes (RdHp41Calculator *self)
{
  self->machine->program_mode = FALSE;
  rd_hp41_machine_set_flag (self->machine, RD_HP41_FLAG_ALPHA, FALSE);
  return interrupt (self);
}

void
rd_hp41_calculator_stop (RdHp41Calculator *self)
{
  interrupt (self);
  finish (self);
}

void
rd_hp41_calculator_switch_off (RdHp41Calculator *self)
{
  rd_hp41_machine_switch_off (self->machine);
  finish (self);
}

void
rd_hp41_calculator_set_module (RdHp41Calculator *self, guint port, RdHp41Module *module)
{
  g_return_if_fail (port < RD_HP41_N_PORTS);

  rd_hp41_ports_set (interrupt (self), port, module);
  remember_modules (self);
  finish (self);
}

int
rd_hp41_calculator_plug (
    RdHp41Calculator *self, const char *name, GBytes *file, guint first, GError **error)
{
  g_autoptr (RdHp41Module) module = rd_hp41_module_read (name, file, error);

  if (module == NULL)
    return -1;

  int port = rd_hp41_ports_choose (self->machine, module, first);

  if (port < 0)
    g_set_error (error, RD_HP41_CALCULATOR_ERROR, RD_HP41_CALCULATOR_ERROR_NO_ROOM,
                 _ ("%s: all four ports are taken; unplug a module first"), name);
  else if (self->machine->ports[port] == NULL)
    rd_hp41_calculator_set_module (self, port, module);
  return port;
}

void
rd_hp41_calculator_go_to_step (RdHp41Calculator *self, guint address, gboolean at_top)
{
  g_return_if_fail (address < rd_hp41_machine_get_steps_at (self->machine, address)->len);

  rd_hp41_machine_go_to (self->machine, address);
  if (at_top)
    rd_hp41_machine_go_to_line (self->machine, 0);
  rd_hp41_calculator_hold_conversation (self);
}

void
rd_hp41_calculator_step_over (RdHp41Calculator *self)
{
  self->machine->program_mode = FALSE;
  rd_hp41_interpreter_step_over (interrupt (self));
  finish (self);
}

void
rd_hp41_calculator_set_stack (RdHp41Calculator *self, RdHp41StackRegister which, RdHp41Value value)
{
  g_return_if_fail (which < RD_HP41_N_STACK_REGISTERS);

  interrupt (self)->stack[which] = value;
  self->machine->lift |= which == RD_HP41_STACK_X;
  finish (self);
}

void
rd_hp41_calculator_set_registers (RdHp41Calculator *self,
                                  guint first,
                                  const RdHp41Value *values,
                                  guint count)
{
  g_return_if_fail (first + count <= self->machine->size);

  memcpy (interrupt (self)->registers + first, values, count * sizeof *values);
  finish (self);
}

void
rd_hp41_calculator_accumulate (RdHp41Calculator *self,
                               const RdHp41Number *numbers,
                               guint count,
                               gboolean pairs,
                               gboolean afresh)
{
  RdHp41Machine *machine = interrupt_and_leave_modes (self);

  if (afresh)
    rd_hp41_interpreter_execute (machine, &(RdHp41Step){ .op = RD_HP41_OP_CLEAR_SIGMA });
  for (guint i = 0; i < count && !rd_hp41_calculator_shows_error (self); i++)
    {
      machine->stack[RD_HP41_STACK_X] = numbers[i];
      machine->stack[RD_HP41_STACK_Y] = pairs ? numbers[++i] : RD_HP41_ZERO;
      rd_hp41_interpreter_execute (machine, &(RdHp41Step){ .op = RD_HP41_OP_SIGMA_ADD });
    }
  finish (self);
}

void
rd_hp41_calculator_enter_number (RdHp41Calculator *self, RdHp41Number number)
{
  g_return_if_fail (rd_hp41_number_is_valid (number));

  RdHp41Machine *machine = interrupt_and_leave_modes (self);

  rd_hp41_machine_push (machine, number);
  rd_hp41_machine_note_typed_number (machine);
  finish (self);
}

void
rd_hp41_calculator_set_alpha (RdHp41Calculator *self, const guint8 *text, gsize length)
{
  RdHp41Machine *machine = interrupt (self);
  gsize kept = MIN (length, RD_HP41_ALPHA_SIZE);

  rd_hp41_alpha_clear (&machine->alpha);
  if (kept > 0)
    rd_hp41_alpha_append (&machine->alpha, text + length - kept, kept);
  rd_hp41_machine_set_flag (machine, RD_HP41_FLAG_ALPHA_INPUT, TRUE);
  finish (self);
}

void
rd_hp41_calculator_invoke (RdHp41Calculator *self, const char *name)
{
  guint8 text[RD_HP41_MAX_TEXT];
  gssize length = rd_hp41_text_from_utf8 (name, text, sizeof text);
  RdHp41Step xeq = rd_hp41_step_new_text (RD_HP41_OP_XEQ_GLOBAL, text, MAX (length, 0));

  rd_hp41_machine_set_flag (interrupt (self), RD_HP41_FLAG_ALPHA, FALSE);
  if (length > 0)
    rd_hp41_prompt_submit_xeq (self->machine, &xeq);
  else
    rd_hp41_interpreter_report (self->machine, RD_HP41_NONEXISTENT);
  finish (self);
}

gboolean
rd_hp41_calculator_set_steps (RdHp41Calculator *self,
                              const GArray *steps,
                              guint pointer,
                              gboolean at_top)
{
  const GArray *around = pointer < RD_HP41_FIRST_PORT_ADDRESS ? steps : self->machine->port_steps;

  g_return_val_if_fail (pointer < around->len && rd_hp41_programs_is_end (steps, steps->len - 1),
                        FALSE);

  g_autoptr (GArray) draft = g_array_copy ((GArray *) steps);

  if (rd_hp41_editor_adopt (self->machine, draft,
                            at_top ? rd_hp41_programs_find_top (around, pointer) : pointer,
                            at_top) != RD_HP41_DONE)
    return FALSE;

  rd_hp41_calculator_hold_conversation (self);
  return TRUE;
}

gboolean
rd_hp41_calculator_set_size (RdHp41Calculator *self, guint size)
{
  if (rd_hp41_machine_set_size (self->machine, size) != RD_HP41_DONE)
    return FALSE;

  rd_hp41_calculator_stop (self);
  return TRUE;
}

gboolean
rd_hp41_calculator_load_program (RdHp41Calculator *self, GBytes *program, GError **error)
{
  g_autoptr (GArray) steps =
      rd_hp41_steps_decode (g_bytes_get_data (program, NULL), g_bytes_get_size (program));

  if (steps == NULL || steps->len == 0)
    {
      g_set_error_literal (error, RD_HP41_CALCULATOR_ERROR, RD_HP41_CALCULATOR_ERROR_BAD_PROGRAM,
                           _ ("These bytes are not an HP-41 program."));
      return FALSE;
    }

  if (rd_hp41_editor_load (self->machine, steps) != RD_HP41_DONE)
    {
      g_autoptr (GArray) draft = g_array_copy (self->machine->programs);

      rd_hp41_programs_append (draft, steps);

      int lacking = -rd_hp41_machine_count_free (self->machine, draft);

      g_set_error (error, RD_HP41_CALCULATOR_ERROR, RD_HP41_CALCULATOR_ERROR_NO_ROOM,
                   ngettext ("The program does not fit: it needs %d more register.",
                             "The program does not fit: it needs %d more registers.", lacking),
                   lacking);
      return FALSE;
    }

  rd_hp41_calculator_hold_conversation (self);
  return TRUE;
}

void
rd_hp41_calculator_set_conversation (RdHp41Calculator *self, RdHp41Conversation *conversation)
{
  g_return_if_fail (self->conversation == NULL);

  self->conversation = g_object_ref (conversation);
  self->machine->conversation = conversation;
}

void
rd_hp41_calculator_restore_user_after_conversation (RdHp41Calculator *self)
{
  self->restores_user = TRUE;
}

gboolean
rd_hp41_calculator_is_conversing (RdHp41Calculator *self)
{
  return rd_hp41_relay_is_active (self->machine);
}

gboolean
rd_hp41_calculator_is_conversation_listening (RdHp41Calculator *self)
{
  return rd_hp41_relay_is_active (self->machine) && rd_hp41_keyboard_is_ready (self->machine) &&
         self->machine->catalog.number == 0 &&
         !rd_hp41_machine_get_flag (self->machine, RD_HP41_FLAG_ALPHA);
}

void
rd_hp41_calculator_hold_conversation (RdHp41Calculator *self)
{
  rd_hp41_machine_drop_questions (interrupt (self));
  finish (self);
}

void
rd_hp41_calculator_conversation_execute (RdHp41Calculator *self, const char *function)
{
  RdHp41Step name = { 0 };

  g_return_if_fail (self->conversation != NULL);
  g_return_if_fail (rd_hp41_conversation_find_function (self->conversation, function) >= 0);

  name.length = rd_hp41_text_from_utf8 (function, name.text, RD_HP41_MAX_NAME);
  rd_hp41_relay_execute (interrupt_and_leave_modes (self), &name);
  finish (self);
}

void
rd_hp41_calculator_conversation_run_stop (RdHp41Calculator *self, const RdHp41Number *typed)
{
  g_return_if_fail (self->conversation != NULL);

  RdHp41Machine *machine = interrupt_and_leave_modes (self);

  rd_hp41_relay_run_stop (machine, typed != NULL ? *typed : machine->stack[RD_HP41_STACK_X],
                          typed != NULL);
  finish (self);
}

void
rd_hp41_calculator_conversation_letter (RdHp41Calculator *self, char letter)
{
  g_return_if_fail (self->conversation != NULL);

  rd_hp41_relay_letter (interrupt_and_leave_modes (self), letter);
  finish (self);
}

void
rd_hp41_calculator_conversation_enter (RdHp41Calculator *self)
{
  rd_hp41_calculator_conversation_run_stop (
      self, self->machine->number_typed ? &self->machine->stack[RD_HP41_STACK_X] : NULL);
}

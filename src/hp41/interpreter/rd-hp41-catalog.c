#include "rd-hp41-catalog.h"

#include "rd-hp41-clock.h"
#include "rd-hp41-lookup.h"
#include "rd-hp41-render.h"
#include "rd-hp41-trace.h"

/* An alarm is listed as its time, and then its message in two parts. */
#define ALARM_PARTS 3

/* Adds the entry at @position to @display, or returns FALSE if that position is passed over. */
typedef gboolean Describe (const RdHp41Machine *self, guint position, RdHp41Display *display);

static guint
count_program_bytes (const RdHp41Machine *self, guint end)
{
  guint top = rd_hp41_programs_find_top (self->programs, end);
  g_autoptr (GBytes) bytes =
      rd_hp41_steps_encode (rd_hp41_programs_get (self->programs, top), end - top + 1);

  return g_bytes_get_size (bytes);
}

static gboolean
describe_program (const RdHp41Machine *self, guint position, RdHp41Display *display)
{
  RdHp41Op op = rd_hp41_programs_get (self->programs, position)->op;

  if (op != RD_HP41_OP_END && op != RD_HP41_OP_LBL_GLOBAL)
    return FALSE;

  rd_hp41_render_stored_step (self, position, display);
  if (op == RD_HP41_OP_END && !rd_hp41_machine_is_permanent_end (self, position) &&
      self->setup.model == RD_HP41_MODEL_CX &&
      !rd_hp41_printer_is_in_mode (self, RD_HP41_PRINTER_TRACE))
    rd_hp41_display_printf (display, "%9.2u", count_program_bytes (self, position));
  return TRUE;
}

static guint
count_conversation_entries (const RdHp41Machine *self)
{
  if (self->conversation == NULL)
    return 0;
  return 1 +
         g_strv_length ((char **) RD_HP41_CONVERSATION_GET_IFACE (self->conversation)->functions);
}

/* The conversation comes after the tables. */
static gboolean
describe_module (const RdHp41Machine *self, guint position, RdHp41Display *display)
{
  guint n_entries = rd_hp41_lookup_count (self);

  if (position < n_entries)
    {
      const RdHp41XromFunction *function = rd_hp41_lookup_get (self, position).function;

      rd_hp41_display_printf (display, "%s%s", function->kind == RD_HP41_XROM_PROGRAM ? "ᵀ" : "",
                              function->name);
      return !self->catalog.headings_only || function->kind == RD_HP41_XROM_HEADING;
    }

  const RdHp41ConversationInterface *conversation =
      RD_HP41_CONVERSATION_GET_IFACE (self->conversation);
  guint number = position - n_entries;

  rd_hp41_display_append (display,
                          number == 0 ? conversation->title : conversation->functions[number - 1]);
  return !self->catalog.headings_only || number == 0;
}

static gboolean
describe_function (const RdHp41Machine *self, guint position, RdHp41Display *display)
{
  rd_hp41_display_append (display, rd_hp41_instruction_get (position)->name);
  return TRUE;
}

static gboolean
describe_file (const RdHp41Machine *self, guint position, RdHp41Display *display)
{
  static const char letters[] = {
    [RD_HP41_FILE_PROGRAM] = 'P', [RD_HP41_FILE_DATA] = 'D', [RD_HP41_FILE_TEXT] = 'A'
  };
  const RdHp41File *file = self->xmem.files->pdata[position];

  rd_hp41_display_append_text (display, file->name, sizeof file->name);
  rd_hp41_display_printf (display, " %c%03u", letters[file->type], file->size);
  return TRUE;
}

static gboolean
describe_alarm (const RdHp41Machine *self, guint position, RdHp41Display *display)
{
  const RdHp41Alarm *alarm = rd_hp41_alarms_get (self->alarms, position / ALARM_PARTS);
  gsize length = rd_hp41_alpha_get_length (&alarm->message);
  gsize part = position % ALARM_PARTS;

  if (part == 0)
    {
      rd_hp41_clock_show_both (self, alarm->time, display);
      return TRUE;
    }

  gsize first = MIN ((part - 1) * RD_HP41_DISPLAY_WIDTH, length);

  rd_hp41_display_append_text (display, rd_hp41_alpha_get_text (&alarm->message) + first,
                               MIN (length - first, RD_HP41_DISPLAY_WIDTH));
  return first < length;
}

static gboolean
describe_key (const RdHp41Machine *self, guint position, RdHp41Display *display)
{
  guint slot = position + 1;
  gboolean is_program;
  g_autofree char *name = rd_hp41_lookup_dup_assignment (self, slot, &is_program);

  if (name == NULL)
    return FALSE;

  if (is_program)
    rd_hp41_display_append (display, "ᵀ");
  rd_hp41_display_append (display, name);
  rd_hp41_display_pad (display, RD_HP41_DISPLAY_WIDTH - 3);
  rd_hp41_display_printf (display, "%3d", rd_hp41_slot_get_code (slot));
  return TRUE;
}

static guint
count_positions (const RdHp41Machine *self)
{
  const guint counts[] = {
    [RD_HP41_CATALOG_PROGRAMS] = self->programs->len,
    [RD_HP41_CATALOG_MODULES] = rd_hp41_lookup_count (self) + count_conversation_entries (self),
    [RD_HP41_CATALOG_FUNCTIONS] = RD_HP41_N_FUNCTIONS,
    [RD_HP41_CATALOG_FILES] = self->xmem.files->len,
    [RD_HP41_CATALOG_ALARMS] = self->alarms->len * ALARM_PARTS,
    [RD_HP41_CATALOG_KEYS] = RD_HP41_N_SLOTS - 1,
  };

  return counts[self->catalog.number];
}

static void
trace_entry (RdHp41Machine *self, guint position)
{
  if (self->catalog.number == RD_HP41_CATALOG_PROGRAMS &&
      rd_hp41_programs_is_end (self->programs, position))
    rd_hp41_printer_print (self, RD_HP41_LEFT, "%-12s%02u BYTES",
                           rd_hp41_machine_is_permanent_end (self, position) ? ".END." : "END",
                           count_program_bytes (self, position));
  else
    rd_hp41_printer_print_display (self);
}

static gboolean
show_entry (RdHp41Machine *self, guint position)
{
  static Describe *const describers[] = {
    [RD_HP41_CATALOG_PROGRAMS] = describe_program,   [RD_HP41_CATALOG_MODULES] = describe_module,
    [RD_HP41_CATALOG_FUNCTIONS] = describe_function, [RD_HP41_CATALOG_FILES] = describe_file,
    [RD_HP41_CATALOG_ALARMS] = describe_alarm,       [RD_HP41_CATALOG_KEYS] = describe_key,
  };
  RdHp41Display entry = { 0 };

  if (!describers[self->catalog.number](self, position, &entry))
    return FALSE;

  *rd_hp41_render_begin_message (self) = entry;
  self->catalog.position = position;
  if (self->catalog.number == RD_HP41_CATALOG_PROGRAMS)
    {
      rd_hp41_machine_go_to (self, position);
      self->n_returns = 0;
    }
  else if (self->catalog.number == RD_HP41_CATALOG_FILES)
    self->xmem.working = self->xmem.files->pdata[position];

  if (rd_hp41_printer_is_in_mode (self, RD_HP41_PRINTER_TRACE))
    trace_entry (self, position);
  if (self->state == RD_HP41_STATE_CATALOG)
    rd_hp41_machine_post_message (self, RD_HP41_MESSAGE_CATALOG);
  return TRUE;
}

/* The directory of files, once it has been through them all, recalls the room that is left. */
static void
leave (RdHp41Machine *self, gboolean was_empty)
{
  guint number = self->catalog.number;

  rd_hp41_machine_end_input (self);
  if (was_empty && number >= RD_HP41_CATALOG_FILES)
    {
      rd_hp41_display_append (rd_hp41_render_begin_message (self),
                              number == RD_HP41_CATALOG_FILES ? "DIR EMPTY" : "CAT EMPTY");
      rd_hp41_trace_message (self);
    }

  self->state = self->suspended.state;
  if (number == RD_HP41_CATALOG_FILES)
    {
      self->xmem.working = self->catalog.working;
      self->lift = self->suspended.lift;
      rd_hp41_machine_recall (
          self, rd_hp41_number_from_int (rd_hp41_xmem_count_room (&self->xmem, NULL)));
      rd_hp41_trace_result (self, RD_HP41_OP_XROM);
    }
}

static gboolean
show_from (RdHp41Machine *self, guint position)
{
  for (guint count = count_positions (self); position < count; position++)
    if (show_entry (self, position))
      return TRUE;
  return FALSE;
}

/* A change of model or printer may have shortened the catalog since it stopped. */
static void
show_previous (RdHp41Machine *self)
{
  guint count = count_positions (self);

  for (guint position = MIN (self->catalog.position, count); position-- > 0;)
    if (show_entry (self, position))
      return;
}

void
rd_hp41_catalog_start (RdHp41Machine *self, guint number)
{
  gboolean is_cx = self->setup.model == RD_HP41_MODEL_CX;
  gboolean exists =
      number >= 1 && number <= (is_cx ? RD_HP41_CATALOG_KEYS : RD_HP41_CATALOG_FUNCTIONS);

  self->catalog = (RdHp41Catalog){
    .number = exists ? number : RD_HP41_CATALOG_FUNCTIONS,
    .headings_only = is_cx,
    .working = self->xmem.working,
  };
  rd_hp41_machine_suspend (self, RD_HP41_STATE_CATALOG);
  if (!show_from (self, 0))
    leave (self, TRUE);
}

void
rd_hp41_catalog_advance (RdHp41Machine *self)
{
  if (!show_from (self, self->catalog.position + 1))
    leave (self, FALSE);
}

/* Shows each part of an alarm in turn, and stays on the last. */
static void
show_alarm (RdHp41Machine *self, guint index)
{
  if (index >= self->alarms->len)
    {
      leave (self, self->alarms->len == 0);
      self->state = RD_HP41_STATE_IDLE;
      return;
    }

  for (guint part = 0; part < ALARM_PARTS; part++)
    if (show_entry (self, index * ALARM_PARTS + part))
      rd_hp41_machine_post_message (self, RD_HP41_MESSAGE_CATALOG);
}

static void
show_alarm_detail (RdHp41Machine *self, guint index, guint8 letter)
{
  const RdHp41Alarm *alarm = rd_hp41_alarms_get (self->alarms, index);
  gint64 time = self->shifted ? rd_hp41_clock_read (self) : alarm->time;
  RdHp41Display *display = rd_hp41_render_begin_message (self);
  RdHp41Display rest = { 0 };

  if (letter == 'T')
    rd_hp41_clock_show_tenths (time % RD_HP41_DAY, self->time.shows_24_hours, display);
  else if (letter == 'D')
    rd_hp41_clock_show_day (self, time / RD_HP41_DAY, display);
  else if (letter == 'R')
    rd_hp41_clock_show_tenths (alarm->interval, TRUE, display);
  else if (describe_alarm (self, index * ALARM_PARTS + 1, display) &&
           describe_alarm (self, index * ALARM_PARTS + 2, &rest))
    {
      /* Padded like this, the message scrolls until just its second part is in view. */
      rd_hp41_display_pad (display, RD_HP41_DISPLAY_WIDTH);
      describe_alarm (self, index * ALARM_PARTS + 2, display);
      rd_hp41_display_pad (display, 2 * RD_HP41_DISPLAY_WIDTH);
    }
}

static void
press_at_alarm (RdHp41Machine *self, RdHp41Key key)
{
  guint index = self->catalog.position / ALARM_PARTS;
  guint8 letter = rd_hp41_key_get_info (key)->character[FALSE];

  if (key == RD_HP41_KEY_SST)
    show_alarm (self, self->shifted ? MAX (index, 1) - 1 : index + 1);
  else if (letter == 'C' && self->shifted)
    {
      g_array_remove_index (self->alarms, index);
      show_alarm (self, MIN (index, MAX (self->alarms->len, 1) - 1));
    }
  else if (letter != 0 && strchr ("TDRM", letter) != NULL)
    show_alarm_detail (self, index, letter);
}

gboolean
rd_hp41_catalog_press (RdHp41Machine *self, RdHp41Key key)
{
  gboolean has_headings =
      self->catalog.number == RD_HP41_CATALOG_MODULES && self->setup.model == RD_HP41_MODEL_CX;

  if ((key == RD_HP41_KEY_RUN_STOP || (key == RD_HP41_KEY_ENTER && has_headings)) && !self->shifted)
    {
      self->catalog.headings_only ^= key == RD_HP41_KEY_ENTER;
      self->state = RD_HP41_STATE_CATALOG;
    }
  else if (self->catalog.number == RD_HP41_CATALOG_ALARMS && key != RD_HP41_KEY_BACK)
    press_at_alarm (self, key);
  else if (key != RD_HP41_KEY_SST)
    return FALSE;
  else if (self->shifted)
    show_previous (self);
  else
    rd_hp41_catalog_advance (self);

  self->shifted = FALSE;
  return TRUE;
}

#include "rd-key-answer.h"

#include "rd-key-line.h"

/* What a running program gets between two alarms, so that an endless one leaves some to the last.
 */
#define STEPS_BETWEEN_ALARMS 20000

typedef struct
{
  RdHp41Calculator *calculator;
  guint64 steps_left;
  guint64 max_steps;
  gint64 time_left; /* of a wait, or -1 */
  guint n_messages; /* repeated pauses too, although they are not written down */
  GPtrArray *shown;
  GString *output;
} Answer;

static char *
get_resting_text (const RdHp41Display *display)
{
  return rd_hp41_display_to_string (display, rd_hp41_display_get_overflow (display));
}

static gboolean
was_last_shown (const Answer *self, const char *text)
{
  return self->shown->len > 0 && g_str_equal (self->shown->pdata[self->shown->len - 1], text);
}

static void
note_message (Answer *self, RdHp41MessageKind kind, const RdHp41Display *display)
{
  g_autofree char *text = get_resting_text (display);

  if (++self->n_messages <= RD_KEY_ANSWER_MAX_MESSAGES &&
      (kind != RD_HP41_MESSAGE_PAUSE || !was_last_shown (self, text)))
    g_ptr_array_add (self->shown, g_steal_pointer (&text));
}

static void
note_printed (Answer *self, const RdHp41PrintedLine *line)
{
  g_autofree char *text = rd_hp41_printed_line_to_string (line);

  self->n_messages++;
  g_string_append_printf (self->output, "p |%s|\n", text);
}

static gboolean
can_run (const Answer *self)
{
  RdHp41State state = rd_hp41_calculator_get_state (self->calculator);

  if (state == RD_HP41_STATE_SOUNDING)
    return TRUE;
  return rd_hp41_calculator_is_busy (self->calculator) &&
         self->n_messages <= RD_KEY_ANSWER_MAX_MESSAGES &&
         (self->steps_left > 0 || state == RD_HP41_STATE_CATALOG);
}

static void
run (Answer *self)
{
  self->n_messages += rd_hp41_calculator_get_state (self->calculator) == RD_HP41_STATE_AWAITING_KEY;
  self->steps_left -= rd_hp41_calculator_run (self->calculator, MIN (self->steps_left, G_MAXINT));
}

/* Lets a wait go on to the next alarm, or else to its end. Returns FALSE if it was over. */
static gboolean
pass_time (Answer *self)
{
  if (self->time_left < 0)
    return FALSE;

  gint64 delay = rd_hp41_calculator_get_alarm_delay (self->calculator);
  gboolean is_due =
      delay >= 0 && delay <= self->time_left && ++self->n_messages <= RD_KEY_ANSWER_MAX_MESSAGES;

  rd_hp41_calculator_skip_time (self->calculator, is_due ? delay : self->time_left);
  self->time_left = is_due ? self->time_left - delay : -1;
  self->steps_left = is_due ? MIN (self->max_steps, STEPS_BETWEEN_ALARMS) : self->max_steps;
  rd_hp41_calculator_tick (self->calculator);
  return TRUE;
}

static void
run_until (Answer *self, guint n_shown)
{
  while (self->shown->len < n_shown)
    if (can_run (self))
      run (self);
    else if (!pass_time (self))
      break;
}

static gboolean
program_reads_keys (RdHp41Calculator *calculator)
{
  for (guint line = 1; line <= rd_hp41_calculator_get_n_lines (calculator); line++)
    {
      g_autofree char *text = rd_hp41_calculator_dup_line_text (calculator, line);

      if (g_str_has_prefix (text, "GETKEY"))
        return TRUE;
    }
  return FALSE;
}

/* Keys typed ahead of a program that has a GETKEY or a GETKEYX are meant for those steps. */
static void
run_to_key_wait (Answer *self)
{
  if (program_reads_keys (self->calculator))
    while (can_run (self) &&
           rd_hp41_calculator_get_state (self->calculator) == RD_HP41_STATE_RUNNING)
      run (self);
}

static void
press_keys (Answer *self, const GArray *keys)
{
  gboolean types_ahead = FALSE;

  /* At a terminal, time also passes between the lines. */
  if (rd_hp41_calculator_tick (self->calculator))
    run_until (self, G_MAXUINT);

  for (guint i = 0; i < keys->len; i++)
    {
      const RdKeystroke *stroke = &g_array_index (keys, RdKeystroke, i);

      if (types_ahead)
        run_to_key_wait (self);
      if (stroke->key != RD_HP41_KEY_NONE)
        rd_hp41_calculator_press (self->calculator, stroke->key);
      else
        {
          self->time_left = stroke->wait;
          self->steps_left = 0;
        }
      if (stroke->until_message > 0)
        run_until (self, stroke->until_message);
      else if (!types_ahead)
        run_until (self, G_MAXUINT);
      types_ahead = (types_ahead || stroke->until_message > 0) &&
                    rd_hp41_calculator_is_busy (self->calculator);
    }
  run_until (self, G_MAXUINT);
}

static void
write_line (GString *output, char mark, const char *text)
{
  g_string_append_printf (output, "%c%s%s\n", mark, *text != '\0' ? " " : "", text);
}

static char *
describe_display (RdHp41Calculator *calculator)
{
  if (rd_hp41_calculator_is_busy (calculator))
    return g_strdup ("(running)");
  if (rd_hp41_calculator_get_state (calculator) == RD_HP41_STATE_OFF)
    return g_strdup ("(off)");
  return get_resting_text (rd_hp41_calculator_get_display (calculator));
}

void
rd_key_answer_write_stack (RdHp41Calculator *calculator, GString *output)
{
  static const RdHp41StackRegister order[] = { RD_HP41_STACK_X, RD_HP41_STACK_Y, RD_HP41_STACK_Z,
                                               RD_HP41_STACK_T, RD_HP41_STACK_L };

  g_string_append_c (output, ':');
  for (gsize i = 0; i < G_N_ELEMENTS (order); i++)
    {
      g_autofree char *text =
          rd_hp41_value_to_string (rd_hp41_calculator_get_stack (calculator, order[i]));

      g_string_append_printf (output, " %s", text);
    }
  g_string_append_c (output, '\n');
}

void
rd_key_answer_write (RdHp41Calculator *calculator,
                     const GArray *keys,
                     guint64 max_steps,
                     gboolean show_stack,
                     GString *output)
{
  g_autoptr (GPtrArray) shown = g_ptr_array_new_with_free_func (g_free);
  Answer answer = { calculator,      max_steps,      max_steps,
                    .time_left = -1, .shown = shown, .output = output };

  g_signal_connect_swapped (calculator, "message", G_CALLBACK (note_message), &answer);
  g_signal_connect_swapped (calculator, "printed", G_CALLBACK (note_printed), &answer);
  press_keys (&answer, keys);
  g_signal_handlers_disconnect_by_data (calculator, &answer);

  g_autofree char *display = describe_display (calculator);
  g_autofree char *lit =
      rd_hp41_annunciators_to_string (rd_hp41_calculator_get_annunciators (calculator));

  for (guint i = 0; i < shown->len - was_last_shown (&answer, display); i++)
    write_line (output, '~', shown->pdata[i]);
  write_line (output, '<', display);
  if (*lit != '\0' && !rd_hp41_calculator_is_busy (calculator))
    write_line (output, '!', lit);
  if (show_stack)
    rd_key_answer_write_stack (calculator, output);
}

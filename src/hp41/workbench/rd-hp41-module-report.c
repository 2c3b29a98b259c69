#include "rd-hp41-module-report.h"

#include <glib/gi18n.h>

#include "rd-hp41-join.h"

#define MOST_NAMES 6

int
rd_hp41_module_plug (
    RdHp41History *history, const char *name, GBytes *file, guint first, GError **error)
{
  /* Translators: stands for what was undone; %s is the name of a module. */
  g_autofree char *change = g_strdup_printf (_ ("plugging in %s"), name);

  rd_hp41_history_begin (history);

  int port =
      rd_hp41_calculator_plug (rd_hp41_history_get_calculator (history), name, file, first, error);

  rd_hp41_history_end (history, change);
  return port;
}

void
rd_hp41_module_unplug (RdHp41History *history, guint port)
{
  RdHp41Calculator *calculator = rd_hp41_history_get_calculator (history);
  /* Translators: stands for what was undone; %s is the name of a module. */
  g_autofree char *change =
      g_strdup_printf (_ ("unplugging %s"), rd_hp41_calculator_get_module (calculator, port)->name);

  rd_hp41_history_begin (history);
  rd_hp41_calculator_set_module (calculator, port, NULL);
  rd_hp41_history_end (history, change);
}

static gboolean
has_number (const RdHp41Module *module, guint number)
{
  for (guint i = 0; module != NULL && i < module->n_tables; i++)
    if (module->tables[i].number == number)
      return TRUE;
  return FALSE;
}

/* Returns the name of what else answers to XROM @number, or NULL. */
static const char *
find_rival (RdHp41Calculator *calculator, guint port, guint number)
{
  for (guint other = 0; other < RD_HP41_N_PORTS; other++)
    if (other != port && has_number (rd_hp41_calculator_get_module (calculator, other), number))
      return rd_hp41_calculator_get_module (calculator, other)->title;
  if (rd_hp41_xrom_get_table (&(RdHp41Step){ RD_HP41_OP_XROM, 0, number }) != NULL)
    return rd_hp41_xrom_get_module_name (number);
  return NULL;
}

char *
rd_hp41_module_report_sum_up (RdHp41Calculator *calculator, guint port, const GArray *verdicts)
{
  const RdHp41Module *module = rd_hp41_calculator_get_module (calculator, port);
  guint count = verdicts->len;
  guint n_good = 0;
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < count; i++)
    n_good += !g_array_index (verdicts, RdHp41Verdict, i).is_machine_code &&
              g_array_index (verdicts, RdHp41Verdict, i).lacks == NULL;
  if (n_good == count)
    g_string_printf (
        text, ngettext ("Its %u function will work.", "All %u of its functions will work.", count),
        count);
  else
    /* Translators: as in "3 of its 24 functions will work". */
    g_string_printf (
        text,
        ngettext ("%u of its %u function will work.", "%u of its %u functions will work.", count),
        n_good, count);

  for (guint i = 0; i < module->n_tables; i++)
    {
      const char *rival = find_rival (calculator, port, module->tables[i].number);

      if (rival == NULL)
        continue;
      g_string_append_c (text, ' ');
      /* Translators: %s is the name of a module. */
      g_string_append_printf (text,
                              _ ("But it shares XROM number %02u with “%s”, so XEQ can run the "
                                 "wrong function while both are there."),
                              module->tables[i].number, rival);
      break;
    }
  return g_string_free (text, FALSE);
}

char *
rd_hp41_module_report_dup (RdHp41Calculator *calculator, guint port)
{
  g_autoptr (GArray) verdicts = rd_hp41_calculator_survey (calculator, port);
  g_autofree char *summary = rd_hp41_module_report_sum_up (calculator, port, verdicts);
  g_autoptr (GPtrArray) machine_code = g_ptr_array_new ();
  g_autoptr (GPtrArray) doubtful = g_ptr_array_new ();

  for (guint i = 0; i < verdicts->len; i++)
    {
      const RdHp41Verdict *verdict = &g_array_index (verdicts, RdHp41Verdict, i);

      if (verdict->is_machine_code || verdict->lacks != NULL)
        g_ptr_array_add (verdict->is_machine_code ? machine_code : doubtful,
                         (char *) verdict->name);
    }

  g_autofree char *not_run = rd_hp41_join (machine_code, ", ", MOST_NAMES);
  g_autofree char *may_stop = rd_hp41_join (doubtful, ", ", MOST_NAMES);
  GString *text = g_string_new (NULL);

  /* Translators: %s is the name of a module. */
  g_string_printf (text, _ ("“%s” is in port %u."),
                   rd_hp41_calculator_get_module (calculator, port)->title, port + 1);
  g_string_append_printf (text, " %s", summary);
  if (machine_code->len > 0)
    /* Translators: %s is a list of functions. */
    g_string_append_printf (g_string_append_c (text, '\n'),
                            _ ("Machine code, which is not run: %s"), not_run);
  if (doubtful->len > 0)
    /* Translators: %s is a list of functions. */
    g_string_append_printf (g_string_append_c (text, '\n'),
                            _ ("Programs that may stop with NONEXISTENT: %s"), may_stop);
  return g_string_free (text, FALSE);
}

char *
rd_hp41_module_report_explain (RdHp41Calculator *calculator, const RdHp41Verdict *verdict)
{
  if (verdict->is_machine_code)
    return g_strdup (_ ("Machine code, which is not run"));
  if (verdict->lacks == NULL)
    return NULL;

  g_autofree char *step = rd_hp41_calculator_dup_step_text (calculator, verdict->lacks);

  /* Translators: %s is a step of a program. */
  return g_strdup_printf (_ ("May stop at %s"), step);
}

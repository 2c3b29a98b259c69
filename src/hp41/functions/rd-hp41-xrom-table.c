#include "rd-hp41-charset.h"
#include "rd-hp41-functions.h"

static const RdHp41XromTable *const tables[] = {
  &rd_hp41_time_table,
  &rd_hp41_printer_table,
  &rd_hp41_extended_table,
};

const RdHp41XromTable *
rd_hp41_xrom_get_nth (guint index)
{
  return index < G_N_ELEMENTS (tables) ? tables[index] : NULL;
}

const RdHp41XromTable *
rd_hp41_xrom_get_table (const RdHp41Step *step)
{
  for (gsize i = 0; step->op == RD_HP41_OP_XROM && i < G_N_ELEMENTS (tables); i++)
    if (tables[i]->number == step->module && step->operand < tables[i]->n_functions)
      return tables[i];
  return NULL;
}

const RdHp41XromFunction *
rd_hp41_xrom_get_function (const RdHp41Step *step)
{
  const RdHp41XromTable *table = rd_hp41_xrom_get_table (step);

  return table != NULL ? &table->functions[step->operand] : NULL;
}

const char *
rd_hp41_xrom_get_name (const RdHp41Step *step)
{
  const RdHp41XromFunction *function = rd_hp41_xrom_get_function (step);

  return function != NULL && function->kind != RD_HP41_XROM_HEADING ? function->name : NULL;
}

char *
rd_hp41_xrom_dup_step_name (const RdHp41Step *step)
{
  if (step->length > 0)
    return rd_hp41_text_to_utf8 (step->text, step->length);
  if (rd_hp41_xrom_get_name (step) != NULL)
    return g_strdup (rd_hp41_xrom_get_name (step));
  if (step->op == RD_HP41_OP_XROM)
    return g_strdup_printf ("XROM %02u,%02u", step->module, step->operand);
  return step->op != RD_HP41_OP_NONE ? g_strdup (rd_hp41_instruction_get (step->op)->name) : NULL;
}

gboolean
rd_hp41_xrom_find (const char *name, RdHp41Step *step)
{
  for (gsize i = 0; i < G_N_ELEMENTS (tables); i++)
    for (guint number = 0; number < tables[i]->n_functions; number++)
      if (tables[i]->functions[number].kind != RD_HP41_XROM_HEADING &&
          g_str_equal (tables[i]->functions[number].name, name))
        {
          *step = (RdHp41Step){ RD_HP41_OP_XROM, number, tables[i]->number };
          return TRUE;
        }
  return FALSE;
}

gboolean
rd_hp41_xrom_find_text (const RdHp41Step *name, RdHp41Step *step)
{
  g_autofree char *utf8 = rd_hp41_text_to_utf8 (name->text, name->length);

  return rd_hp41_xrom_find (utf8, step);
}

const char *
rd_hp41_xrom_get_module_name (guint number)
{
  static const char *const names[] = {
    [1] = "Math",
    [2] = "Statistics",
    [3] = "Surveying",
    [4] = "Finance",
    [5] = "Standard",
    [6] = "Circuit Analysis",
    [10] = "Games / PPC ROM",
    [17] = "Plotter",
    [18] = "Plotter",
    [20] = "PPC ROM",
    [22] = "Advantage",
    [23] = "Extended I/O",
    [24] = "Advantage",
    [25] = "Extended Functions",
    [26] = "Time",
    [27] = "Wand",
    [28] = "HP-IL",
    [29] = "Printer",
    [30] = "Card Reader",
  };

  return number < G_N_ELEMENTS (names) ? names[number] : NULL;
}

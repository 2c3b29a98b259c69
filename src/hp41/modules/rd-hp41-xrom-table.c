#include "rd-hp41-charset.h"
#include "rd-hp41-modules.h"

static const RdHp41Xrom *const modules[] = {
  &rd_hp41_time_module,
  &rd_hp41_printer_module,
  &rd_hp41_extended_module,
};

const RdHp41Xrom *
rd_hp41_xrom_get_nth (guint index)
{
  return index < G_N_ELEMENTS (modules) ? modules[index] : NULL;
}

const RdHp41Xrom *
rd_hp41_xrom_get_module (const RdHp41Step *step)
{
  for (gsize i = 0; step->op == RD_HP41_OP_XROM && i < G_N_ELEMENTS (modules); i++)
    if (modules[i]->number == step->module && step->operand < modules[i]->n_functions)
      return modules[i];
  return NULL;
}

const RdHp41XromFunction *
rd_hp41_xrom_get_function (const RdHp41Step *step)
{
  const RdHp41Xrom *module = rd_hp41_xrom_get_module (step);

  return module != NULL ? &module->functions[step->operand] : NULL;
}

const char *
rd_hp41_xrom_get_name (const RdHp41Step *step)
{
  const RdHp41XromFunction *function = rd_hp41_xrom_get_function (step);

  return function != NULL && function->kind != RD_HP41_XROM_HEADING ? function->name : NULL;
}

gboolean
rd_hp41_xrom_find (const char *name, RdHp41Step *step)
{
  for (gsize i = 0; i < G_N_ELEMENTS (modules); i++)
    for (guint number = 0; number < modules[i]->n_functions; number++)
      if (modules[i]->functions[number].kind != RD_HP41_XROM_HEADING &&
          g_str_equal (modules[i]->functions[number].name, name))
        {
          *step = (RdHp41Step){ RD_HP41_OP_XROM, number, modules[i]->number };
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
    [1] = "Math",         [2] = "Statistics",
    [3] = "Surveying",    [4] = "Finance",
    [5] = "Standard",     [6] = "Circuit Analysis",
    [10] = "PPC ROM",     [17] = "Plotter",
    [18] = "Plotter",     [20] = "PPC ROM",
    [22] = "Advantage",   [23] = "Extended I/O",
    [24] = "Advantage",   [25] = "Extended Functions",
    [26] = "Time",        [27] = "Wand",
    [28] = "HP-IL",       [29] = "Printer",
    [30] = "Card Reader",
  };

  return number < G_N_ELEMENTS (names) ? names[number] : NULL;
}

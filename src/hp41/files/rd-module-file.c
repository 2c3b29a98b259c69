#include "rd-module-file.h"

#include "rd-file.h"
#include "rd-program-file.h"
#include "rd-step-names.h"

int
rd_module_file_plug (RdHp41Calculator *calculator, GFile *file, GError **error)
{
  g_autofree char *name = g_filename_display_basename (g_file_peek_path (file));
  g_autoptr (GBytes) contents = rd_file_read (file, error);

  if (contents != NULL)
    return rd_hp41_calculator_plug (calculator, name, contents, 0, error);
  g_prefix_error (error, "%s: ", name);
  return -1;
}

static void
add_calls (GHashTable *calls, const RdHp41XromTable *table)
{
  for (RdHp41Step step = { RD_HP41_OP_XROM, 0, table->number }; step.operand < table->n_functions;
       step.operand++)
    {
      const RdHp41XromFunction *function = &table->functions[step.operand];
      RdPlainName name = rd_plain_name_of (function->name);

      if (function->kind != RD_HP41_XROM_HEADING && name.length > 0 &&
          !g_hash_table_contains (calls, name.text))
        g_hash_table_insert (calls, g_strdup (name.text), g_memdup2 (&step, sizeof step));
    }
}

GHashTable *
rd_module_file_list_calls (RdHp41Calculator *calculator)
{
  GHashTable *calls = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);

  for (guint port = 0; port < RD_HP41_N_PORTS; port++)
    {
      const RdHp41Module *module = rd_hp41_calculator_get_module (calculator, port);

      for (guint i = 0; module != NULL && i < module->n_tables; i++)
        add_calls (calls, &module->tables[i]);
    }
  return calls;
}

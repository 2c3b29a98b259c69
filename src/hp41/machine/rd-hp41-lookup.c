#include "rd-hp41-lookup.h"

#include "rd-hp41-charset.h"
#include "rd-hp41-ports.h"

#define MAX_TABLES (RD_HP41_N_XROMS + RD_HP41_N_PORTS * RD_HP41_MAX_PAGES)

typedef struct
{
  const RdHp41XromTable *table;
  const RdHp41Module *module;
  guint first_address;
} Table;

static Table *
add_built_in (const RdHp41Machine *self, gboolean follows_ports, Table *next)
{
  const RdHp41XromTable *table;

  for (guint i = 0; (table = rd_hp41_xrom_get_nth (i)) != NULL; i++)
    if (table->follows_ports == follows_ports &&
        (table->needs == RD_HP41_NEEDS_CX ? self->setup.model == RD_HP41_MODEL_CX
                                          : self->setup.has_printer))
      *next++ = (Table){ table };
  return next;
}

/* Fills @tables, and returns the place after the last. */
static const Table *
list_tables (const RdHp41Machine *self, Table tables[MAX_TABLES])
{
  Table *next = add_built_in (self, FALSE, tables);

  for (guint port = 0; port < RD_HP41_N_PORTS; port++)
    for (guint i = 0; self->ports[port] != NULL && i < self->ports[port]->n_tables; i++)
      *next++ = (Table){ &self->ports[port]->tables[i], self->ports[port],
                         rd_hp41_ports_get_first_address (self, port) };
  return add_built_in (self, TRUE, next);
}

static RdHp41XromEntry
get_entry (const Table *table, guint number)
{
  const RdHp41XromFunction *function = &table->table->functions[number];
  gboolean has_label = table->module != NULL && function->kind == RD_HP41_XROM_PROGRAM;

  return (RdHp41XromEntry){
    function,
    { RD_HP41_OP_XROM, number, table->table->number },
    table->module,
    has_label ? table->first_address + function->detail.variant : RD_HP41_NOWHERE,
  };
}

guint
rd_hp41_lookup_count (const RdHp41Machine *self)
{
  Table tables[MAX_TABLES];
  guint count = 0;

  for (const Table *end = list_tables (self, tables), *at = tables; at < end; at++)
    count += at->table->n_functions;
  return count;
}

RdHp41XromEntry
rd_hp41_lookup_get (const RdHp41Machine *self, guint index)
{
  Table tables[MAX_TABLES];

  for (const Table *end = list_tables (self, tables), *at = tables; at < end; at++)
    {
      if (index < at->table->n_functions)
        return get_entry (at, index);
      index -= at->table->n_functions;
    }
  g_assert_not_reached ();
}

gboolean
rd_hp41_lookup_number (const RdHp41Machine *self, const RdHp41Step *step, RdHp41XromEntry *entry)
{
  Table tables[MAX_TABLES];

  if (step->op != RD_HP41_OP_XROM)
    return FALSE;

  for (const Table *end = list_tables (self, tables), *at = tables; at < end; at++)
    if (at->table->number == step->module)
      {
        if (step->operand >= at->table->n_functions)
          break;
        *entry = get_entry (at, step->operand);
        return TRUE;
      }
  return FALSE;
}

const RdHp41XromFunction *
rd_hp41_lookup_function (const RdHp41Machine *self, const RdHp41Step *step)
{
  RdHp41XromEntry entry;

  return rd_hp41_lookup_number (self, step, &entry) ? entry.function : NULL;
}

gboolean
rd_hp41_lookup_name (const RdHp41Machine *self, const RdHp41Step *name, RdHp41XromEntry *entry)
{
  g_autofree char *utf8 = rd_hp41_text_to_utf8 (name->text, name->length);
  Table tables[MAX_TABLES];

  for (const Table *end = list_tables (self, tables), *at = tables; at < end; at++)
    for (guint i = 0; i < at->table->n_functions; i++)
      if (at->table->functions[i].kind != RD_HP41_XROM_HEADING &&
          g_str_equal (at->table->functions[i].name, utf8))
        {
          *entry = get_entry (at, i);
          return TRUE;
        }
  return FALSE;
}

guint
rd_hp41_lookup_label (const RdHp41Machine *self, const RdHp41Step *name)
{
  guint address = rd_hp41_programs_find_global (self->programs, name);
  RdHp41XromEntry entry;

  return address == RD_HP41_NOWHERE && rd_hp41_lookup_name (self, name, &entry) ? entry.label
                                                                                : address;
}

char *
rd_hp41_lookup_dup_assignment (const RdHp41Machine *self, guint slot, gboolean *is_program)
{
  guint label = rd_hp41_programs_find_slot (self->programs, slot);
  const RdHp41Step *step = label != RD_HP41_NOWHERE ? rd_hp41_programs_get (self->programs, label)
                                                    : &self->assignments[slot];
  const RdHp41XromFunction *function = rd_hp41_lookup_function (self, step);

  if (is_program != NULL)
    *is_program =
        label != RD_HP41_NOWHERE || (function != NULL && function->kind == RD_HP41_XROM_PROGRAM);
  return function != NULL ? g_strdup (function->name) : rd_hp41_xrom_dup_step_name (step);
}

char *
rd_hp41_lookup_dup_missing (const RdHp41Machine *self,
                            const RdHp41Step *step,
                            const char **module,
                            RdHp41Need *need)
{
  const RdHp41XromFunction *built_in = rd_hp41_xrom_get_function (step);
  RdHp41XromEntry entry;
  gboolean is_present = rd_hp41_lookup_number (self, step, &entry);

  if (is_present && entry.module != NULL)
    {
      *module = entry.module->title;
      *need = RD_HP41_NEEDS_MACHINE_CODE;
      return g_strdup (entry.function->name);
    }

  *module = rd_hp41_xrom_get_module_name (step->module);
  if (built_in == NULL)
    *need = RD_HP41_NEEDS_PORT;
  else if (built_in->handler != NULL || (built_in->kind == RD_HP41_XROM_PROMPTS && !is_present))
    *need = rd_hp41_xrom_get_table (step)->needs;
  else
    *need = RD_HP41_NEEDS_UNSUPPORTED;
  return rd_hp41_xrom_dup_step_name (step);
}

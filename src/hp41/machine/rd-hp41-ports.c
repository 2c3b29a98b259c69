#include "rd-hp41-ports.h"

#include "rd-saveable.h"

#define ID_CHARS 64

static guint
count_steps (const RdHp41Module *module)
{
  return module != NULL ? module->steps->len : 0;
}

guint
rd_hp41_ports_get_first_address (const RdHp41Machine *self, guint port)
{
  guint address = RD_HP41_FIRST_PORT_ADDRESS;

  while (port-- > 0)
    address += count_steps (self->ports[port]);
  return address;
}

/* Follows the replacing of @n_old steps at @first by @n_new. Returns FALSE if @address is gone. */
static gboolean
relocate (guint *address, guint first, guint n_old, guint n_new)
{
  if (*address < first || *address == RD_HP41_RETURN_TO_TABLE)
    return TRUE;
  if (*address < first + n_old)
    return FALSE;
  *address += n_new - n_old;
  return TRUE;
}

void
rd_hp41_ports_set (RdHp41Machine *self, guint port, RdHp41Module *module)
{
  g_autoptr (RdHp41Module) old = self->ports[port];
  guint first = rd_hp41_ports_get_first_address (self, port);
  guint n_old = count_steps (old);
  guint n_new = count_steps (module);

  self->ports[port] = module != NULL ? rd_hp41_module_ref (module) : NULL;
  while (module != NULL && self->port_steps->len < RD_HP41_FIRST_PORT_ADDRESS)
    g_array_append_vals (self->port_steps, &(RdHp41Step){ .op = RD_HP41_OP_END }, 1);
  if (n_old > 0)
    g_array_remove_range (self->port_steps, first, n_old);
  if (n_new > 0)
    g_array_insert_vals (self->port_steps, first, module->steps->data, n_new);

  if (!relocate (&self->pointer, first, n_old, n_new))
    {
      rd_hp41_machine_go_to (self, 0);
      self->n_returns = 0;
    }
  for (guint i = 0; i < self->n_returns; i++)
    if (!relocate (&self->returns[i], first, n_old, n_new))
      self->n_returns = 0;
  self->code_is_fresh = FALSE;
  self->n_edits++;
}

int
rd_hp41_ports_choose (const RdHp41Machine *self, const RdHp41Module *module, guint first)
{
  for (int port = 0; port < RD_HP41_N_PORTS; port++)
    if (self->ports[port] != NULL && g_bytes_equal (self->ports[port]->file, module->file))
      return port;
  for (guint i = first; i < first + RD_HP41_N_PORTS; i++)
    if (self->ports[i % RD_HP41_N_PORTS] == NULL)
      return (int) (i % RD_HP41_N_PORTS);
  return -1;
}

void
rd_hp41_ports_copy (RdHp41Machine *self, const RdHp41Machine *other)
{
  for (guint port = 0; port < RD_HP41_N_PORTS; port++)
    rd_hp41_ports_set (self, port, other->ports[port]);
}

void
rd_hp41_ports_save (const RdHp41Machine *self, RdFields *fields)
{
  for (guint port = 0; port < RD_HP41_N_PORTS; port++)
    if (self->ports[port] != NULL)
      {
        rd_fields_enter (fields, "Port %u", port + 1);
        rd_fields_set_string (fields, "id", self->ports[port]->id);
      }
}

void
rd_hp41_ports_save_files (const RdHp41Machine *self, RdFields *fields)
{
  for (guint port = 0; port < RD_HP41_N_PORTS; port++)
    if (self->ports[port] != NULL)
      {
        GBytes *file = self->ports[port]->file;
        g_autofree char *text =
            g_base64_encode (g_bytes_get_data (file, NULL), g_bytes_get_size (file));

        rd_fields_enter (fields, "Port %u", port + 1);
        rd_fields_set_string (fields, "name", self->ports[port]->name);
        rd_fields_set_string (fields, "file", text);
      }
}

static RdHp41Module *
load_module (RdFields *fields, GHashTable *known)
{
  if (!rd_fields_has (fields, "file"))
    {
      g_autofree char *id = rd_fields_get_string (fields, "id", ID_CHARS);
      RdHp41Module *module = g_hash_table_lookup (known, id);

      return module != NULL ? rd_hp41_module_ref (module) : NULL;
    }

  g_autofree char *name = rd_fields_get_string (fields, "name", RD_HP41_MAX_MODULE_NAME);
  g_autofree char *text = rd_fields_get_string (fields, "file", RD_SAVED_MAX_BYTES);
  gsize size;
  guchar *bytes = g_base64_decode (text, &size);
  g_autoptr (GBytes) file = g_bytes_new_take (bytes, size);

  return rd_hp41_module_read (name, file, NULL);
}

void
rd_hp41_ports_load (RdHp41Machine *self, RdFields *fields, GHashTable *known)
{
  for (guint port = 0; port < RD_HP41_N_PORTS; port++)
    if (rd_fields_enter (fields, "Port %u", port + 1))
      {
        g_autoptr (RdHp41Module) module = load_module (fields, known);

        rd_fields_require (fields, module != NULL, "file");
        rd_hp41_ports_set (self, port, module);
      }
}

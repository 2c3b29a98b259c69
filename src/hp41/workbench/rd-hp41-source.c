#include "rd-hp41-source.h"

#include "rd-file.h"
#include "rd-hp41-memory-file.h"

static RdProgramFile *
read_program (
    const char *name, GBytes *contents, char decimal_mark, GHashTable *calls, GError **error)
{
  return rd_program_file_read (name, g_bytes_get_data (contents, NULL), g_bytes_get_size (contents),
                               &(RdReadOptions){ decimal_mark, calls }, error);
}

/* A listing whose commas could be decimal marks or not is read both ways. */
static void
read_either_way (RdHp41Source *self, GBytes *contents, GHashTable *calls)
{
  self->program = read_program (self->name, contents, '\0', calls, &self->error);
  if (!g_error_matches (self->error, RD_PROGRAM_ERROR, RD_PROGRAM_ERROR_UNCLEAR_COMMA))
    return;
  self->doubt = g_strdup (self->error->message);
  g_clear_error (&self->error);
  self->program = read_program (self->name, contents, '.', calls, &self->error);
  self->with_comma = read_program (self->name, contents, ',', calls, NULL);
}

static GBytes *
check_memory (const char *name, GBytes *contents, GError **error)
{
  g_autoptr (RdHp41Calculator) spare = rd_hp41_calculator_new ();

  if (rd_hp41_memory_file_read (spare, contents, error))
    return g_bytes_ref (contents);
  g_prefix_error (error, "%s: ", name);
  return NULL;
}

RdHp41Source *
rd_hp41_source_new (const char *name, GBytes *contents, gboolean only_memory, GHashTable *calls)
{
  RdHp41Source self = { g_strdup (name) };

  if (only_memory || rd_hp41_memory_file_recognise (contents))
    self.memory = check_memory (name, contents, &self.error);
  else if (rd_hp41_pages_recognise (contents))
    self.module = g_bytes_ref (contents);
  else
    read_either_way (&self, contents, calls);
  return g_memdup2 (&self, sizeof self);
}

RdHp41Source *
rd_hp41_source_load (GFile *file, gboolean only_memory, GHashTable *calls)
{
  g_autofree char *base = g_file_get_basename (file);
  g_autofree char *name = g_filename_display_name (base != NULL ? base : "");
  RdHp41Source unread = { NULL };
  g_autoptr (GBytes) contents = rd_file_read (file, &unread.error);

  if (contents != NULL)
    return rd_hp41_source_new (name, contents, only_memory, calls);
  g_prefix_error (&unread.error, "%s: ", name);
  unread.name = g_steal_pointer (&name);
  return g_memdup2 (&unread, sizeof unread);
}

void
rd_hp41_source_free (RdHp41Source *self)
{
  rd_hp41_source_settle (self, FALSE);
  g_clear_pointer (&self->program, rd_program_file_free);
  g_clear_pointer (&self->memory, g_bytes_unref);
  g_clear_pointer (&self->module, g_bytes_unref);
  g_clear_error (&self->error);
  g_free (self->name);
  g_free (self);
}

void
rd_hp41_source_settle (RdHp41Source *self, gboolean decimal_comma)
{
  if (self->with_comma != NULL && decimal_comma)
    {
      rd_program_file_free (self->program);
      self->program = g_steal_pointer (&self->with_comma);
    }
  g_clear_pointer (&self->with_comma, rd_program_file_free);
  g_clear_pointer (&self->doubt, g_free);
}

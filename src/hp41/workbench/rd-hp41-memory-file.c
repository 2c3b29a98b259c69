#include "rd-hp41-memory-file.h"

#include <glib/gi18n.h>
#include <string.h>

#include "rd-saveable.h"

#define KIND "calculator-memory"

/* A calculator, saved under another kind. */
#define RD_TYPE_HP41_MEMORY (rd_hp41_memory_get_type ())
G_DECLARE_FINAL_TYPE (RdHp41Memory, rd_hp41_memory, RD, HP41_MEMORY, GObject)

struct _RdHp41Memory
{
  GObject parent_instance;

  RdSaveable *calculator;
};

static void saveable_init (RdSaveableInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (RdHp41Memory,
                               rd_hp41_memory,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (RD_TYPE_SAVEABLE, saveable_init))

static const RdSaveableInterface *calculator_iface;

static const char *
get_kind (RdSaveable *saveable)
{
  return KIND;
}

/* A game is no part of the file, so the conversation is on hold when that is opened. */
static void
save (RdSaveable *saveable, RdFields *fields)
{
  rd_hp41_calculator_save_memory (RD_HP41_CALCULATOR (RD_HP41_MEMORY (saveable)->calculator),
                                  fields);
}

static void
load (RdSaveable *saveable, RdFields *fields, int version)
{
  calculator_iface->load (RD_HP41_MEMORY (saveable)->calculator, fields, version);
}

static void
saveable_init (RdSaveableInterface *iface)
{
  calculator_iface =
      g_type_interface_peek (g_type_class_ref (RD_TYPE_HP41_CALCULATOR), RD_TYPE_SAVEABLE);
  iface->version = calculator_iface->version;
  iface->get_kind = get_kind;
  iface->save = save;
  iface->load = load;
}

static void
rd_hp41_memory_class_init (RdHp41MemoryClass *klass)
{
}

static void
rd_hp41_memory_init (RdHp41Memory *self)
{
}

static RdSaveable *
wrap (RdHp41Calculator *calculator)
{
  RdHp41Memory *self = g_object_new (RD_TYPE_HP41_MEMORY, NULL);

  self->calculator = RD_SAVEABLE (calculator);
  return RD_SAVEABLE (self);
}

GBytes *
rd_hp41_memory_file_write (RdHp41Calculator *calculator)
{
  g_autoptr (RdSaveable) memory = wrap (calculator);
  char *text = rd_saveable_to_text (memory);

  return g_bytes_new_take (text, strlen (text));
}

/* Returns the kind that the first two lines of @contents give, or NULL. */
static char *
read_kind (GBytes *contents)
{
  g_autoptr (GRegex) header =
      g_regex_new ("^(?:\xef\xbb\xbf)?\\[Retrodesk\\]\\s+kind=([a-z-]+)", G_REGEX_RAW, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  gsize size;
  const char *text = g_bytes_get_data (contents, &size);

  if (size == 0 || !g_regex_match_full (header, text, (gssize) size, 0, 0, &match, NULL))
    return NULL;
  return g_match_info_fetch (match, 1);
}

gboolean
rd_hp41_memory_file_recognise (GBytes *contents)
{
  g_autofree char *kind = read_kind (contents);

  return kind != NULL;
}

gboolean
rd_hp41_memory_file_read (RdHp41Calculator *calculator, GBytes *contents, GError **error)
{
  g_autoptr (RdSaveable) memory = wrap (calculator);
  g_autofree char *kind = read_kind (contents);
  const char *text = g_bytes_get_data (contents, NULL);

  if (g_strcmp0 (kind, KIND) == 0)
    return rd_saveable_from_text (memory, text, g_bytes_get_size (contents), error);
  if (g_strcmp0 (kind, rd_saveable_get_kind (RD_SAVEABLE (calculator))) == 0)
    return rd_saveable_from_text (RD_SAVEABLE (calculator), text, g_bytes_get_size (contents),
                                  error);
  g_set_error_literal (error, RD_SAVED_ERROR, RD_SAVED_ERROR_DAMAGED,
                       _ ("It is not a memory file."));
  return FALSE;
}

#include "rd-saveable.h"

#include <glib/gi18n.h>
#include <string.h>

#define HEADER_GROUP "Retrodesk"
#define BYTE_ORDER_MARK "\uFEFF"
#define SEAL_PREFIX "# SHA-256 "
#define SEAL_LENGTH (sizeof SEAL_PREFIX - 1 + 64 + 1)

G_DEFINE_QUARK (rd_saved_error, rd_saved_error)
G_DEFINE_INTERFACE (RdSaveable, rd_saveable, G_TYPE_OBJECT)

static guint unsaved_signal;

static void
rd_saveable_default_init (RdSaveableInterface *iface)
{
  iface->version = 1;
  unsaved_signal = g_signal_new ("unsaved", RD_TYPE_SAVEABLE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

const char *
rd_saveable_get_kind (RdSaveable *self)
{
  return RD_SAVEABLE_GET_IFACE (self)->get_kind (self);
}

static int
get_version (RdSaveable *self)
{
  const RdSaveableInterface *iface = RD_SAVEABLE_GET_IFACE (self);

  return iface->get_version != NULL ? iface->get_version (self) : iface->version;
}

void
rd_saveable_changed (RdSaveable *self)
{
  g_signal_emit (self, unsaved_signal, 0);
}

static char *
make_seal (const char *text, gsize length)
{
  g_autofree char *sum = g_compute_checksum_for_string (G_CHECKSUM_SHA256, text, (gssize) length);

  return g_strconcat (SEAL_PREFIX, sum, "\n", NULL);
}

static gboolean
is_sealed (const char *text, gsize length)
{
  if (length < SEAL_LENGTH)
    return FALSE;

  g_autofree char *seal = make_seal (text, length - SEAL_LENGTH);

  return memcmp (text + length - SEAL_LENGTH, seal, SEAL_LENGTH) == 0;
}

void
rd_saved_text_seal (GString *text)
{
  g_autofree char *seal = make_seal (text->str, text->len);

  g_string_append (text, seal);
}

char *
rd_saveable_to_text (RdSaveable *self)
{
  const RdSaveableInterface *iface = RD_SAVEABLE_GET_IFACE (self);
  g_autoptr (RdFields) fields = rd_fields_new ();

  rd_fields_enter (fields, HEADER_GROUP);
  rd_fields_set_string (fields, "kind", rd_saveable_get_kind (self));
  rd_fields_set_int (fields, "version", get_version (self));
  rd_fields_enter (fields, "Main");
  iface->save (self, fields);

  g_autofree char *body = rd_fields_to_text (fields);
  GString *text = g_string_new (body);

  rd_saved_text_seal (text);
  return g_string_free (text, FALSE);
}

void
rd_saveable_copy (RdSaveable *self, RdSaveable *original)
{
  const RdSaveableInterface *iface = RD_SAVEABLE_GET_IFACE (self);
  g_autoptr (RdFields) fields = rd_fields_new ();

  iface->save (original, fields);
  rd_fields_enter (fields, "Main");
  iface->load (self, fields, get_version (self));
}

static gboolean
refuse (GError **error, RdSavedError code, const char *cause)
{
  g_set_error_literal (error, RD_SAVED_ERROR, code, cause);
  return FALSE;
}

/* Takes back what an editor or a transfer does to a text: a byte order mark, CRLF or CR for LF, and
 * more or fewer line ends after the last line. */
static GString *
restore_line_ends (const char *text, gsize length)
{
  const gsize mark = strlen (BYTE_ORDER_MARK);
  const char *end = text + length;
  GString *plain = g_string_sized_new (length + 1);

  if (length >= mark && memcmp (text, BYTE_ORDER_MARK, mark) == 0)
    text += mark;
  while (end > text && g_ascii_isspace (end[-1]))
    end--;
  for (const char *cr; (cr = memchr (text, '\r', end - text)) != NULL;
       text = cr + 1 + (cr[1] == '\n'))
    g_string_append_c (g_string_append_len (plain, text, cr - text), '\n');
  return g_string_append_c (g_string_append_len (plain, text, end - text), '\n');
}

gboolean
rd_saveable_from_text (RdSaveable *self, const char *text, gsize length, GError **error)
{
  const RdSaveableInterface *iface = RD_SAVEABLE_GET_IFACE (self);
  const char *const kinds[] = { rd_saveable_get_kind (self), NULL };

  if (length == 0)
    return refuse (error, RD_SAVED_ERROR_DAMAGED, _ ("It is empty."));
  if (length > RD_SAVED_MAX_BYTES)
    return refuse (error, RD_SAVED_ERROR_DAMAGED, _ ("It is too large to be a saved file."));

  g_autoptr (GString) plain = restore_line_ends (text, length);
  g_autoptr (RdFields) fields = rd_fields_parse (plain->str, plain->len);
  int version = 0;

  if (fields != NULL && rd_fields_enter (fields, HEADER_GROUP))
    version = rd_fields_get_int (fields, "version", 1, G_MAXINT);
  /* Before the seal is checked, since a later format may be sealed differently. */
  if (version > get_version (self))
    return refuse (error, RD_SAVED_ERROR_NEWER, _ ("It comes from a newer release of Retrodesk."));
  if (version == 0 || !is_sealed (plain->str, plain->len))
    return refuse (error, RD_SAVED_ERROR_DAMAGED, _ ("It is cut short or garbled."));

  rd_fields_get_word (fields, "kind", kinds);
  rd_fields_enter (fields, "Main");
  if (rd_fields_ok (fields))
    iface->load (self, fields, version);
  if (!rd_fields_ok (fields))
    g_set_error (error, RD_SAVED_ERROR, RD_SAVED_ERROR_DAMAGED,
                 /* Translators: %s is the name of a value in a saved file. */
                 _ ("Its value “%s” is missing or impossible."), rd_fields_get_fault (fields));
  return rd_fields_ok (fields);
}

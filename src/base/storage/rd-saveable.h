/* A model that can be written as a saved file and read back. RdStore does the file handling.
 *
 * The text is a key file. It opens with a [Retrodesk] group that gives its kind and format version,
 * and its last line holds the SHA-256 of all before it, so that a cut or garbled file is noticed
 * even where what is left makes sense.
 */
#pragma once

#include "rd-fields.h"

#include <glib-object.h>

#define RD_SAVED_MAX_BYTES (4 << 20)

#define RD_SAVED_ERROR (rd_saved_error_quark ())
GQuark rd_saved_error_quark (void);

typedef enum
{
  RD_SAVED_ERROR_DAMAGED,
  RD_SAVED_ERROR_NEWER,
  RD_SAVED_ERROR_OTHER, /* Not the file that was last read or written */
} RdSavedError;

#define RD_TYPE_SAVEABLE (rd_saveable_get_type ())
G_DECLARE_INTERFACE (RdSaveable, rd_saveable, RD, SAVEABLE, GObject)

struct _RdSaveableInterface
{
  GTypeInterface parent;

  /* The format version that save() writes. It starts as 1. */
  int version;

  /* Optional: the version, for a class whose instances differ in it. */
  int (*get_version) (RdSaveable *self);

  /* The name of the concern, such as "daleks-scores". The file is named after it. */
  const char *(*get_kind) (RdSaveable *self);

  /* Writes the whole state. */
  void (*save) (RdSaveable *self, RdFields *fields);

  /* Reads and validates a state of format @version, and adopts it only if rd_fields_ok(). */
  void (*load) (RdSaveable *self, RdFields *fields, int version);
};

const char *rd_saveable_get_kind (RdSaveable *self);

/* Emits ::unsaved. A model calls this whenever what it would save has changed; it is cheap. */
void rd_saveable_changed (RdSaveable *self);

/* The text of the saved file. */
char *rd_saveable_to_text (RdSaveable *self);

/* Adopts the state in @text, or fails with the cause and leaves the model as it was. */
gboolean rd_saveable_from_text (RdSaveable *self, const char *text, gsize length, GError **error);

/* Adopts the state of @original, which is of the same kind. */
void rd_saveable_copy (RdSaveable *self, RdSaveable *original);

/* Appends the checksum line to @text, which ends in a line break. */
void rd_saved_text_seal (GString *text);

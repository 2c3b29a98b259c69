/* The contents of a saved file: groups of named values, on top of GKeyFile.
 *
 * Reading never fails on the spot. A getter that meets a missing or impossible value notes the
 * fault and returns something harmless and in range, so a loader can read everything into a scratch
 * copy and ask rd_fields_ok() once, before it changes the model.
 */
#pragma once

#include <glib.h>

typedef struct _RdFields RdFields;

/* An empty set of fields. */
RdFields *rd_fields_new (void);

/* The fields in @text, or NULL if it is no key file. */
RdFields *rd_fields_parse (const char *text, gsize length);

void rd_fields_free (RdFields *self);

/* The fields as the text of a key file. */
char *rd_fields_to_text (RdFields *self);

/* Makes the group named by @format the one that is read and written, and tells if it exists yet. */
gboolean rd_fields_enter (RdFields *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Whether the current group holds @key. Use it for values that may be left out. */
gboolean rd_fields_has (RdFields *self, const char *key);

void rd_fields_set_boolean (RdFields *self, const char *key, gboolean value);
void rd_fields_set_int (RdFields *self, const char *key, gint64 value);
/* @value is UTF-8. */
void rd_fields_set_string (RdFields *self, const char *key, const char *value);
void rd_fields_set_ints (RdFields *self, const char *key, const int *values, gsize count);
/* Writes the bytes in hexadecimal. */
void rd_fields_set_bytes (RdFields *self, const char *key, const guint8 *bytes, gsize count);

/* The value, or FALSE after a fault. */
gboolean rd_fields_get_boolean (RdFields *self, const char *key);

/* A value from @min to @max, or @min after a fault. */
int rd_fields_get_int (RdFields *self, const char *key, int min, int max);
gint64 rd_fields_get_int64 (RdFields *self, const char *key, gint64 min, gint64 max);

/* A new UTF-8 string of at most @max_chars characters, which is empty after a fault. */
char *rd_fields_get_string (RdFields *self, const char *key, gsize max_chars);

/* The index in the NULL-terminated @words of the stored string, or 0 after a fault. */
int rd_fields_get_word (RdFields *self, const char *key, const char *const *words);

/* Reads at most @room values from @min to @max. Returns their count, or 0 after a fault. */
gsize
rd_fields_get_ints (RdFields *self, const char *key, int min, int max, int *values, gsize room);

/* Reads at most @room bytes. Returns their count, or 0 after a fault. */
gsize rd_fields_get_bytes (RdFields *self, const char *key, guint8 *bytes, gsize room);

/* Notes a fault in @key unless @condition holds, and returns @condition. */
gboolean rd_fields_require (RdFields *self, gboolean condition, const char *key);

/* Whether no fault has been noted. */
gboolean rd_fields_ok (const RdFields *self);

/* The first value at fault, as "Group/key", or NULL. */
const char *rd_fields_get_fault (const RdFields *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RdFields, rd_fields_free)

#include "rd-program-file.h"

#include "rd-listing.h"
#include "rd-raw-reader.h"
#include "rd-text-decoder.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <string.h>

/* The third byte of the ENDs that machines and tools write. */
#define END_STATUSES "\x09\x0d\x0f\x29\x2d\x2f"

static RdProgramFile *
read_raw (const char *name, const guint8 *data, gsize size, GError **error)
{
  g_autoptr (RdBuilder) builder = rd_builder_new (name);

  rd_raw_read (builder, data, size);
  return rd_builder_finish (builder, error);
}

static RdProgramFile *
read_text (const char *name, const char *text, GError **error)
{
  g_autoptr (RdTokens) tokens = rd_tokens_new (text, 1);
  g_autoptr (RdBuilder) hex = rd_builder_new (name);
  g_autoptr (RdBuilder) listing = rd_builder_new (name);

  if (rd_hex_read (hex, tokens))
    return rd_builder_finish (hex, error);
  rd_listing_read (listing, tokens);
  return rd_builder_finish (listing, error);
}

/* A short program's bytes can pass for text in some encoding, but no text ends as an END does. */
static gboolean
ends_like_raw (const guint8 *data, gsize size)
{
  while (size > 0 && data[size - 1] == 0)
    size--;
  for (gsize checksum = 0; checksum <= 1 && size >= 3 + checksum; checksum++)
    {
      const guint8 *end = data + size - 3 - checksum;
      RdHp41Step step;

      if (rd_hp41_step_decode (end, 3, &step) == 3 && step.op == RD_HP41_OP_END && end[2] != 0 &&
          strchr (END_STATUSES, end[2]) != NULL)
        return !g_utf8_validate_len ((const char *) data, size, NULL);
    }
  return FALSE;
}

RdProgramFile *
rd_program_file_read (const char *name, const guint8 *data, gsize size, GError **error)
{
  if (size > RD_PROGRAM_FILE_MAX_BYTES)
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                   _ ("%s: it is larger than 1 MiB, which no HP-41 program is"), name);
      return NULL;
    }

  RdProgramFile *file = ends_like_raw (data, size) ? read_raw (name, data, size, NULL) : NULL;

  if (file != NULL)
    return file;

  g_autofree char *text = size > 0 ? rd_text_decode (data, size) : NULL;

  return text != NULL ? read_text (name, text, error) : read_raw (name, data, size, error);
}

RdProgramFile *
rd_program_file_read_steps (const char *name, guint first_line, const char *text, GError **error)
{
  g_autoptr (RdTokens) tokens = rd_tokens_new (text, first_line);
  g_autoptr (RdBuilder) builder = rd_builder_new (name);

  builder->may_be_empty = TRUE;
  for (guint i = 0; i < tokens->lines->len; i++)
    {
      const RdLine *line = &g_array_index (tokens->lines, RdLine, i);

      if (line->first->kind == RD_TOKEN_COMMENT)
        continue;

      RdParsedStep parsed = rd_step_parse (line->first, line->end, FALSE);
      const RdToken *end = rd_tokens_find_comment (parsed.end, line->end);

      if (parsed.fault == RD_FAULT_NONE && parsed.end < end)
        parsed = (RdParsedStep){ parsed.first, end, .fault = RD_FAULT_MORE_WORDS };
      rd_builder_add (builder, &parsed);
    }
  if (builder->steps->len == 0)
    rd_builder_refuse (builder, first_line, _ ("it holds no program steps"));
  return rd_builder_finish (builder, error);
}

RdProgramFile *
rd_program_file_load (GFile *file, const char *name, GError **error)
{
  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, error);
  g_autofree guint8 *data = g_malloc (RD_PROGRAM_FILE_MAX_BYTES + 1);
  gsize size = 0;

  if (stream == NULL ||
      !g_input_stream_read_all (G_INPUT_STREAM (stream), data, RD_PROGRAM_FILE_MAX_BYTES + 1, &size,
                                NULL, error))
    {
      g_prefix_error (error, "%s: ", name);
      return NULL;
    }
  return rd_program_file_read (name, data, size, error);
}

void
rd_program_file_free (RdProgramFile *self)
{
  g_bytes_unref (self->code);
  g_strfreev (self->notes);
  g_free (self);
}

gboolean
rd_file_write (GFile *file, const char *data, gsize size, GError **error)
{
  g_autofree char *link_target = realpath (g_file_peek_path (file), NULL);
  const char *path = link_target != NULL ? link_target : g_file_peek_path (file);
  GStatBuf old = { .st_mode = 0666 };

  if (g_stat (path, &old) != 0 || (S_ISREG (old.st_mode) && g_access (path, W_OK) == 0))
    return g_file_set_contents_full (path, data, (gssize) size,
                                     G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                     (int) (old.st_mode & 0777), error);

  /* A pipe or a device must not be replaced, and a read-only file refuses this too. */
  g_autoptr (GFileOutputStream) stream = g_file_append_to (file, G_FILE_CREATE_NONE, NULL, error);

  return stream != NULL &&
         g_output_stream_write_all (G_OUTPUT_STREAM (stream), data, size, NULL, NULL, error);
}

gboolean
rd_program_file_save (GFile *file, GBytes *code, GError **error)
{
  g_autofree char *folded = g_ascii_strdown (g_file_peek_path (file), -1);

  if (g_str_has_suffix (folded, ".raw"))
    return rd_file_write (file, g_bytes_get_data (code, NULL), g_bytes_get_size (code), error);

  g_autofree char *listing = rd_program_list (code);

  return rd_file_write (file, listing, strlen (listing), error);
}

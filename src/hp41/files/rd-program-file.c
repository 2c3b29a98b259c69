#include "rd-program-file.h"

#include "rd-file.h"
#include "rd-listing.h"
#include "rd-raw-reader.h"
#include "rd-text-decoder.h"

#include <glib/gi18n.h>
#include <string.h>

typedef struct
{
  const char *pattern;
  const char *refusal;
} Signature;

static const Signature other_files[] = {
  { "\\AMOD[12]\\x00", N_ ("it is the image of a plug-in module, not a program") },
  { "\\A\\x80\\x00.{6}\\x00\\x00",
    N_ ("it is a LIF disk image; take the program out of it first, as with lifget") },
  { "\\A\\w[ -~]{9}\\xE0[\\x20\\x30\\x40\\x50\\x60\\x70\\xD0]",
    N_ ("it is a LIF file of data, keys, status or the whole memory, not a program") },
  { NULL },
};

/* A bare ROM is 10-bit words, which a text in UTF-16 is too. */
static const Signature other_binaries[] = {
  { "\\A(?=.{4096})(?:[\\x00-\\x03].)++\\z",
    N_ ("it is the image of a plug-in module, not a program") },
  { NULL },
};

static const Signature other_texts[] = {
  { "(?m)^\\h*+(DM41\\s++\\w++|\\w{1,3}+\\h++[[:xdigit:]]{14})\\h++[[:xdigit:]]{14}\\s",
    N_ ("it is a DM41 memory dump, not a program; save the program alone as a .raw file") },
  { "\\A\\[Retrodesk\\]\\n", N_ ("it is one of Retrodesk’s memory or saved files, not a program") },
  { NULL },
};

static gboolean
refuse_other (RdBuilder *builder, const Signature *signatures, gconstpointer data, gsize size)
{
  for (const Signature *signature = signatures; signature->pattern != NULL; signature++)
    if (rd_bytes_match (signature->pattern, data, size))
      {
        rd_builder_refuse (builder, 0, "%s", _ (signature->refusal));
        return TRUE;
      }
  return FALSE;
}

static RdProgramFile *
read_text (const char *name, const char *text, GError **error)
{
  g_autoptr (RdTokens) tokens = rd_tokens_new (text, 1);
  g_autoptr (RdBuilder) dump = rd_builder_new (name);
  g_autoptr (RdBuilder) listing = rd_builder_new (name);

  if (refuse_other (dump, other_texts, text, strlen (text)) || rd_hex_read (dump, tokens))
    return rd_builder_finish (dump, error);
  rd_listing_read (listing, tokens);
  return rd_builder_finish (listing, error);
}

static RdProgramFile *
try_raw (const char *name, const guint8 *data, gsize size)
{
  g_autoptr (RdBuilder) builder = rd_builder_new (name);

  rd_raw_read (builder, data, size);
  return rd_builder_finish (builder, NULL);
}

RdProgramFile *
rd_program_file_read (const char *name, const guint8 *data, gsize size, GError **error)
{
  g_autoptr (RdBuilder) builder = rd_builder_new (name);

  if (size > RD_PROGRAM_FILE_MAX_BYTES)
    rd_builder_refuse (builder, 0, _ ("it is larger than 1 MiB, which no HP-41 program is"));
  if (size == 0 || builder->error != NULL || refuse_other (builder, other_files, data, size) ||
      rd_headed_read (builder, data, size))
    return rd_builder_finish (builder, error);

  RdProgramFile *file = rd_raw_is_likely (data, size) ? try_raw (name, data, size) : NULL;

  if (file != NULL)
    return file;

  g_autofree char *text = rd_text_decode (data, size);

  if (text != NULL)
    return read_text (name, text, error);
  if (!refuse_other (builder, other_binaries, data, size))
    rd_raw_read (builder, data, size);
  return rd_builder_finish (builder, error);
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

GBytes *
rd_file_read (GFile *file, GError **error)
{
  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, error);
  g_autofree guint8 *data = g_malloc (RD_PROGRAM_FILE_MAX_BYTES + 1);
  gsize size = 0;

  if (stream == NULL ||
      !g_input_stream_read_all (G_INPUT_STREAM (stream), data, RD_PROGRAM_FILE_MAX_BYTES + 1, &size,
                                NULL, error))
    return NULL;
  return g_bytes_new (data, size);
}

RdProgramFile *
rd_program_file_load (GFile *file, const char *name, GError **error)
{
  g_autoptr (GBytes) bytes = rd_file_read (file, error);

  if (bytes == NULL)
    {
      g_prefix_error (error, "%s: ", name);
      return NULL;
    }
  return rd_program_file_read (name, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes),
                               error);
}

void
rd_program_file_free (RdProgramFile *self)
{
  g_bytes_unref (self->code);
  g_strfreev (self->notes);
  g_free (self);
}

gboolean
rd_program_file_save (GFile *file, GBytes *code, RdListingFlags flags, GError **error)
{
  g_autofree char *folded = g_ascii_strdown (g_file_peek_path (file), -1);

  if (g_str_has_suffix (folded, ".raw"))
    return rd_file_write (file, g_bytes_get_data (code, NULL), g_bytes_get_size (code), error);

  g_autofree char *listing = rd_program_list (code, flags);

  return rd_file_write (file, listing, strlen (listing), error);
}

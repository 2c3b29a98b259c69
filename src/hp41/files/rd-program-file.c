#include "rd-program-file.h"

#include "rd-file.h"
#include "rd-hp41-pages.h"
#include "rd-listing.h"
#include "rd-raw-reader.h"
#include "rd-raw-writer.h"
#include "rd-saveable.h"
#include "rd-step-names.h"
#include "rd-text-decoder.h"

#include <glib/gi18n.h>
#include <string.h>

typedef struct
{
  const char *pattern;
  const char *refusal;
} Signature;

static const Signature other_files[] = {
  { "\\A\\x80\\x00.{6}\\x00\\x00",
    N_ ("it is a LIF disk image; take the program out of it first, as with lifget") },
  { "\\A\\w[ -~]{9}\\xE0[\\x20\\x30\\x40\\x50\\x60\\x70\\xD0]",
    N_ ("it is a LIF file of data, keys, status or the whole memory, not a program") },
  { NULL },
};

static const Signature other_binaries[] = {
  { "\\A\\x00?(?:[\\s!-~]\\x00){6}",
    N_ ("it seems to be UTF-16 without a byte order mark; save it as UTF-8") },
  { "\\A.{0,3}\\s*<[!?hH]", N_ ("the page has too many tags; copy the listing out of it") },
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

static RdTokens *
cut_up (const char *text, guint first_line, const RdReadOptions *options)
{
  RdTokens *tokens = rd_tokens_new (text, first_line);

  if (options != NULL && options->calls != NULL)
    rd_step_names_mark_calls (tokens, options->calls);
  return tokens;
}

static RdProgramFile *
read_text (const char *name, const char *text, const RdReadOptions *options, GError **error)
{
  g_autoptr (RdTokens) tokens = cut_up (text, 1, options);
  g_autoptr (RdBuilder) dump = rd_builder_new (name);
  g_autoptr (RdBuilder) listing = rd_builder_new (name);

  if (refuse_other (dump, other_texts, text, strlen (text)) || rd_hex_read (dump, tokens))
    return rd_builder_finish (dump, error);
  rd_listing_read (listing, tokens);
  rd_builder_settle_numbers (listing, options, TRUE);
  listing->tokens = tokens;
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
rd_program_file_read (
    const char *name, const guint8 *data, gsize size, const RdReadOptions *options, GError **error)
{
  g_autoptr (RdBuilder) builder = rd_builder_new (name);
  g_autoptr (GBytes) contents = g_bytes_new_static (data, size);

  if (size > RD_PROGRAM_FILE_MAX_BYTES)
    rd_builder_refuse (builder, 0, _ ("it is larger than 1 MiB, which no HP-41 program is"));
  else if (rd_hp41_pages_recognise (contents))
    rd_builder_refuse (builder, 0, _ ("it is the image of a plug-in module, not a program"));
  if (size == 0 || builder->error != NULL || refuse_other (builder, other_files, data, size) ||
      rd_headed_read (builder, data, size))
    return rd_builder_finish (builder, error);

  RdProgramFile *file = rd_raw_is_likely (data, size) ? try_raw (name, data, size) : NULL;

  if (file != NULL)
    return file;

  g_autofree char *text = rd_text_decode (data, size);

  if (text != NULL)
    return read_text (name, text, options, error);
  if (!refuse_other (builder, other_binaries, data, size))
    rd_raw_read (builder, data, size);
  return rd_builder_finish (builder, error);
}

/* Only a first number such as 01 tells "02 E3" from the number "24 E5". */
static gboolean
is_numbered (const RdLine *line, gboolean is_first)
{
  return rd_token_step_number (line->first) >= 0 && rd_span_length (line->first->span) > 1 &&
         (!is_first || rd_token_step_number (line->first) == 1) &&
         line->first + 1 < rd_tokens_find_comment (line->first, line->end);
}

RdProgramFile *
rd_program_file_read_steps (const char *name,
                            guint first_line,
                            const char *text,
                            const RdReadOptions *options,
                            GError **error)
{
  g_autoptr (RdTokens) tokens = cut_up (text, first_line, options);
  g_autoptr (RdBuilder) builder = rd_builder_new (name);
  gboolean numbered = FALSE;

  builder->may_be_empty = TRUE;
  builder->tokens = tokens;
  for (guint i = 0; i < tokens->lines->len; i++)
    {
      const RdLine *line = &g_array_index (tokens->lines, RdLine, i);

      if (line->first->kind == RD_TOKEN_COMMENT)
        continue;
      if (builder->steps->len == 0)
        numbered = is_numbered (line, TRUE);

      RdParsedStep parsed =
          rd_step_parse (line->first + (numbered && is_numbered (line, FALSE)), line->end, FALSE);
      const RdToken *end = rd_tokens_find_comment (parsed.end, line->end);

      if (parsed.fault == RD_FAULT_NONE && parsed.end < end)
        parsed = (RdParsedStep){ parsed.first, end, .fault = RD_FAULT_MORE_WORDS };
      rd_builder_add (builder, &parsed);
    }
  if (builder->steps->len == 0)
    rd_builder_refuse (builder, first_line, _ ("it holds no program steps"));
  rd_builder_settle_numbers (builder, options, FALSE);
  return rd_builder_finish (builder, error);
}

RdProgramFile *
rd_program_file_load (GFile *file, const char *name, const RdReadOptions *options, GError **error)
{
  g_autoptr (GBytes) bytes = rd_file_read (file, error);

  if (bytes == NULL)
    {
      g_prefix_error (error, "%s: ", name);
      return NULL;
    }
  return rd_program_file_read (name, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes),
                               options, error);
}

static GBytes *
write_as_named (const char *name, const RdHp41Step *steps, gsize n_steps, RdListingFlags flags)
{
  g_autoptr (GBytes) code = rd_hp41_steps_encode (steps, n_steps);
  const gboolean is_p41 = g_str_has_suffix (name, ".p41");

  if (g_str_has_suffix (name, ".raw"))
    return g_steal_pointer (&code);
  if (is_p41 || g_str_has_suffix (name, ".bin"))
    {
      if (g_bytes_get_size (code) > RD_HEADED_MAX_BYTES)
        return NULL;
      return is_p41 ? rd_p41_write (code, name) : rd_bin_write (code);
    }

  char *listing = rd_program_list (steps, n_steps, flags);

  return g_bytes_new_take (listing, strlen (listing));
}

gboolean
rd_program_file_save (
    GFile *file, const RdHp41Step *steps, gsize n_steps, RdListingFlags flags, GError **error)
{
  g_autofree char *name = g_file_get_basename (file);
  g_autofree char *folded = g_ascii_strdown (name, -1);
  g_autoptr (GBytes) bytes = write_as_named (folded, steps, n_steps, flags);

  if (bytes != NULL)
    return rd_file_write (file, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), error);
  g_set_error_literal (error, RD_PROGRAM_ERROR, RD_PROGRAM_ERROR_REFUSED,
                       _ ("A .p41 or .bin file holds at most 65,535 bytes of steps."));
  return FALSE;
}

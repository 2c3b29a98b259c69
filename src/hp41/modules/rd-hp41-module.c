/* A page begins with its XROM number, a count, and two words for each function:
 *
 *   U0 DDDD AAAA   U marks a keystroke program, D is a signed distance in pages,
 *   00 AAAA AAAA   and A is the address in that page.
 *
 * A program's entry points at its global label. The low bytes of its words are what memory would
 * hold, and only the word before it and its last have bit 9. Any other entry is machine code, whose
 * name lies backwards before it.
 */

#include "rd-hp41-module.h"

#include <gio/gio.h>
#include <glib/gi18n.h>
#include <string.h>

#include "rd-hp41-charset.h"
#include "rd-hp41-display.h"

#define WORD_MARK 0x200
#define LAST_CHARACTER 0x80
#define PRIVATE_END 0x40

typedef struct
{
  RdHp41Module *module;
  const guint16 *words;
  guint n_words;
  guint *step_at; /* for each word, one more than the index of the step that begins there */
} Reader;

/* Names are in the display's own codes. Its geese and its starburst are no characters of ALPHA. */
static guint8
get_character (guint code)
{
  static const guint8 beyond_ascii[] = { 0x7f, 'a',  'b',  'c',  'd',  'e',  0x00, 0x60,
                                         0x06, 0x04, 0x05, 0x01, 0x0c, 0x1d, 0x7e, 0x0d };

  if (code < ' ')
    return '@' + code;
  if (code < '@')
    return strchr (",.:", (int) code) == NULL ? code : G_MAXUINT8;
  return code - '@' < sizeof beyond_ascii ? beyond_ascii[code - '@'] : G_MAXUINT8;
}

static RdHp41XromFunction
read_machine_code (const Reader *reader, guint address)
{
  guint8 name[RD_HP41_DISPLAY_WIDTH];
  gsize length = 0;

  do
    name[length++] = get_character (reader->words[--address] % LAST_CHARACTER);
  while (!(reader->words[address] & LAST_CHARACTER) && address > 0 && length < sizeof name);

  return (RdHp41XromFunction){
    rd_hp41_text_to_utf8 (name, length),
    .kind = length > RD_HP41_MAX_NAME ? RD_HP41_XROM_HEADING : RD_HP41_XROM_PLAIN,
  };
}

/* Adds the program around the word at @address, and tells whether it is whole. */
static gboolean
read_program (const Reader *reader, guint address)
{
  GArray *steps = reader->module->steps;
  guint8 bytes[RD_HP41_PAGE_WORDS];
  guint first = address;
  guint length = 0;

  while (first > 0 && !(reader->words[first - 1] & WORD_MARK))
    first--;
  do
    bytes[length] = reader->words[first + length] & G_MAXUINT8;
  while (!(reader->words[first + length++] & WORD_MARK) && first + length < reader->n_words &&
         length < sizeof bytes);

  for (gsize at = 0, size; at < length; at += MAX (size, 1))
    {
      RdHp41Step step;

      size = rd_hp41_step_decode (bytes + at, length - at, &step);
      if (size == 0 && bytes[at] != 0)
        return FALSE;
      if (size == 0)
        continue;

      if (step.op == RD_HP41_OP_END)
        step.operand = (bytes[at + size - 1] & PRIVATE_END) != 0;
      reader->step_at[first + at] = g_array_append_val (steps, step)->len;
      if (step.op == RD_HP41_OP_END)
        return TRUE;
    }
  return FALSE;
}

static gboolean
read_label (const Reader *reader, guint address, RdHp41XromFunction *function)
{
  if ((reader->step_at[address] == 0 && !read_program (reader, address)) ||
      reader->step_at[address] == 0)
    return FALSE;

  guint index = reader->step_at[address] - 1;
  const RdHp41Step *label = rd_hp41_programs_get (reader->module->steps, index);

  *function = (RdHp41XromFunction){ rd_hp41_text_to_utf8 (label->text, label->length),
                                    .detail.variant = (int) index, .kind = RD_HP41_XROM_PROGRAM };
  return label->op == RD_HP41_OP_LBL_GLOBAL;
}

static gboolean
read_table (const Reader *reader, guint page, GError **error)
{
  const guint16 *words = reader->words + (gsize) page * RD_HP41_PAGE_WORDS;
  RdHp41XromFunction *functions = g_new0 (RdHp41XromFunction, words[1]);

  reader->module->tables[reader->module->n_tables++] =
      (RdHp41XromTable){ words[0], RD_HP41_NEEDS_PORT, functions, words[1] };
  for (guint i = 0; i < words[1]; i++)
    {
      guint high = words[2 + 2 * i];
      int distance = (int) (high >> 4 & 7) - (int) (high >> 4 & 8);
      int address = ((int) page + distance) * RD_HP41_PAGE_WORDS + (int) (high % 16 << 8) +
                    (words[3 + 2 * i] & G_MAXUINT8);

      if (address <= 0 || address >= (int) reader->n_words)
        {
          g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                       _ ("XROM %02u,%02u points outside its pages"), words[0], i);
          return FALSE;
        }
      if (!(high & WORD_MARK))
        functions[i] = read_machine_code (reader, address);
      else if (!read_label (reader, address, &functions[i]))
        {
          g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                       _ ("the program of XROM %02u,%02u is damaged"), words[0], i);
          return FALSE;
        }
    }
  return TRUE;
}

/* Not every tool marks the pages that have a table, so any page that begins like one has one. */
static gboolean
read_tables (RdHp41Module *self, const RdHp41Pages *pages, GError **error)
{
  guint n_words = pages->n_pages * RD_HP41_PAGE_WORDS;
  g_autofree guint *step_at = g_new0 (guint, n_words);
  const Reader reader = { self, pages->words, n_words, step_at };

  for (guint page = 0; page < pages->n_pages; page++)
    {
      const guint16 *words = pages->words + (gsize) page * RD_HP41_PAGE_WORDS;
      gboolean is_table = words[0] < RD_HP41_N_XROMS && words[1] <= RD_HP41_XROM_SIZE;

      if (!is_table && pages->claims_table[page])
        {
          g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                               _ ("its table of functions is damaged"));
          return FALSE;
        }
      if (is_table && words[1] > 0 && !read_table (&reader, page, error))
        return FALSE;
    }

  if (self->n_tables == 0)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, _ ("it holds no functions"));
  return self->n_tables > 0;
}

RdHp41Module *
rd_hp41_module_read (const char *name, GBytes *file, GError **error)
{
  g_autoptr (RdHp41Pages) pages = rd_hp41_pages_read (file, error);
  g_autoptr (RdHp41Module) self = g_rc_box_new0 (RdHp41Module);

  self->steps = g_array_new (FALSE, FALSE, sizeof (RdHp41Step));
  if (pages == NULL || !read_tables (self, pages, error))
    {
      g_prefix_error (error, "%s: ", name);
      return NULL;
    }

  self->name = g_utf8_substring (name, 0, MIN (g_utf8_strlen (name, -1), RD_HP41_MAX_MODULE_NAME));
  self->title = g_strdup (pages->title != NULL ? pages->title : self->name);
  self->file = g_bytes_new_from_bytes (file, 0, pages->file_size);
  self->id =
      g_compute_hmac_for_data (G_CHECKSUM_SHA256, (const guchar *) self->name, strlen (self->name),
                               g_bytes_get_data (file, NULL), pages->file_size);
  return g_steal_pointer (&self);
}

RdHp41Module *
rd_hp41_module_ref (RdHp41Module *self)
{
  return g_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  RdHp41Module *self = data;

  for (const RdHp41XromTable *table = self->tables; table < self->tables + self->n_tables; table++)
    {
      for (guint i = 0; i < table->n_functions; i++)
        g_free ((char *) table->functions[i].name);
      g_free ((RdHp41XromFunction *) table->functions);
    }
  g_free (self->name);
  g_free (self->title);
  g_free (self->id);
  g_bytes_unref (self->file);
  g_array_unref (self->steps);
}

void
rd_hp41_module_unref (RdHp41Module *self)
{
  g_rc_box_release_full (self, clear);
}

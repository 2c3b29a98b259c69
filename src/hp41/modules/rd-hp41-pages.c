#include "rd-hp41-pages.h"

#include <gio/gio.h>
#include <glib/gi18n.h>
#include <string.h>

#define MAX_FILE_BYTES (1 << 20)
#define WORD_BITS 10
#define ROM_BYTES ((gsize) 2 * RD_HP41_PAGE_WORDS)
#define FEWEST_ROM_BYTES 64 /* a shorter file could look like ten-bit words by chance */

/* Where things are in a .mod file's header, and in each page's. */
enum
{
  MOD_TITLE = 5,
  MOD_TITLE_SIZE = 50,
  MOD_N_PAGES = 696,
  MOD_SIZE = 729,

  PAGE_POSITION = 29,
  PAGE_GROUP,
  PAGE_BANK,
  PAGE_HAS_TABLE = 35,
  PAGE_WORDS,
  PAGE_SIZE = 5188,
};

/* Any lower position is the number of a page. */
enum
{
  POSITION_ANYWHERE = 0x1f,
  POSITION_UPPER = 0x3f,
  POSITION_ODD = 0x5f,
};

static gboolean
refuse (GError **error, const char *cause)
{
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, cause);
  return FALSE;
}

static gboolean
begins_with (GBytes *file, const char format[MOD_TITLE])
{
  return g_bytes_get_size (file) >= MOD_TITLE &&
         memcmp (g_bytes_get_data (file, NULL), format, MOD_TITLE) == 0;
}

static gboolean
is_rom (GBytes *file)
{
  gsize size;
  const guint8 *bytes = g_bytes_get_data (file, &size);
  guint high_bits = 0;

  for (gsize i = 0; i < size; i += 2)
    high_bits |= bytes[i];
  return size >= FEWEST_ROM_BYTES && high_bits > 0 && high_bits < 1 << (WORD_BITS - 8);
}

gboolean
rd_hp41_pages_recognise (GBytes *file)
{
  return begins_with (file, "MOD1") || begins_with (file, "MOD2") || is_rom (file);
}

static gboolean
check_pages (gsize n_pages, gboolean is_whole, GError **error)
{
  if (!is_whole)
    return refuse (error, _ ("it is cut short"));
  return n_pages <= RD_HP41_MAX_PAGES || refuse (error, _ ("it has more than 16 pages"));
}

static gboolean
read_rom (RdHp41Pages *self, const guint8 *bytes, gsize size, GError **error)
{
  if (!check_pages (size / ROM_BYTES, size % ROM_BYTES == 0, error))
    return FALSE;

  self->file_size = size;
  self->n_pages = size / ROM_BYTES;
  self->claims_table[0] = TRUE;
  for (gsize i = 0; i < size / 2; i++)
    self->words[i] = bytes[2 * i] << 8 | bytes[2 * i + 1];
  return TRUE;
}

/* Fixed pages come first, and within a group the lower page before the upper. */
static int
get_rank (const guint8 *page)
{
  guint8 position = page[PAGE_POSITION];

  if (position < POSITION_ANYWHERE)
    return position;
  return POSITION_ANYWHERE + 2 * page[PAGE_GROUP] +
         (position == POSITION_UPPER || position == POSITION_ODD);
}

static int
compare_pages (gconstpointer a, gconstpointer b)
{
  return get_rank (*(const guint8 *const *) a) - get_rank (*(const guint8 *const *) b);
}

static void
add_packed_page (RdHp41Pages *self, const guint8 *page)
{
  guint16 *words = self->words + (gsize) self->n_pages * RD_HP41_PAGE_WORDS;

  self->claims_table[self->n_pages++] = page[PAGE_HAS_TABLE] != 0;
  for (guint i = 0; i < RD_HP41_PAGE_WORDS; i++)
    {
      const guint8 *bytes = page + PAGE_WORDS + i * WORD_BITS / 8;

      words[i] = ((bytes[1] << 8 | bytes[0]) >> (i * WORD_BITS % 8)) % (1 << WORD_BITS);
    }
}

static gboolean
read_mod (RdHp41Pages *self, const guint8 *bytes, gsize size, GError **error)
{
  gsize n_pages = size >= MOD_SIZE ? bytes[MOD_N_PAGES] : 0;
  g_autoptr (GPtrArray) pages = g_ptr_array_new ();

  if (!check_pages (n_pages, size >= MOD_SIZE + n_pages * PAGE_SIZE, error))
    return FALSE;

  self->file_size = MOD_SIZE + n_pages * PAGE_SIZE;

  /* Only machine code switches to another bank. */
  for (gsize i = 0; i < n_pages; i++)
    if (bytes[MOD_SIZE + i * PAGE_SIZE + PAGE_BANK] <= 1)
      g_ptr_array_add (pages, (gpointer) (bytes + MOD_SIZE + i * PAGE_SIZE));
  g_ptr_array_sort (pages, compare_pages);
  for (guint i = 0; i < pages->len; i++)
    add_packed_page (self, pages->pdata[i]);

  g_autofree char *title = g_strndup ((const char *) bytes + MOD_TITLE, MOD_TITLE_SIZE);

  if (*g_strstrip (g_strdelimit (title, "\t\n\r", ' ')) != '\0')
    self->title = g_utf8_make_valid (title, -1);
  return TRUE;
}

RdHp41Pages *
rd_hp41_pages_read (GBytes *file, GError **error)
{
  g_autoptr (RdHp41Pages) self = g_new0 (RdHp41Pages, 1);
  gsize size;
  const guint8 *bytes = g_bytes_get_data (file, &size);
  gboolean is_read;

  if (size > MAX_FILE_BYTES)
    is_read = refuse (error, _ ("it is larger than 1 MiB, which no module is"));
  else if (begins_with (file, "MOD1"))
    is_read = read_mod (self, bytes, size, error);
  else if (begins_with (file, "MOD2"))
    is_read = refuse (error, _ ("it is in the MOD2 format; only MOD1 and .rom files are read"));
  else if (is_rom (file))
    is_read = read_rom (self, bytes, size, error);
  else
    is_read = refuse (error, _ ("it is not a .mod or .rom image of a module"));
  return is_read ? g_steal_pointer (&self) : NULL;
}

void
rd_hp41_pages_free (RdHp41Pages *self)
{
  g_free (self->title);
  g_free (self);
}

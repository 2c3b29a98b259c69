/* The words in a module file.
 *
 * A page is 4096 words of ten bits. A .rom file is a page with each word in two bytes, the high one
 * first. A .mod file has a header, and then for each page a header and four words to five bytes.
 */

#pragma once

#include <glib.h>

#define RD_HP41_PAGE_WORDS 4096
#define RD_HP41_MAX_PAGES 16 /* all that the calculator can address */

typedef struct
{
  char *title;     /* in UTF-8, or NULL if the file gives none */
  gsize file_size; /* without any padding after the last page */
  guint n_pages;
  gboolean claims_table[RD_HP41_MAX_PAGES];

  /* The pages that keystroke programs can reach, in the order of their addresses. */
  guint16 words[RD_HP41_MAX_PAGES * RD_HP41_PAGE_WORDS];
} RdHp41Pages;

/* Tells whether @file is meant to be a module, however damaged. */
gboolean rd_hp41_pages_recognise (GBytes *file);

/* Returns the pages of @file. An error gives the cause as a clause, such as “it is cut short”. */
RdHp41Pages *rd_hp41_pages_read (GBytes *file, GError **error);

void rd_hp41_pages_free (RdHp41Pages *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (RdHp41Pages, rd_hp41_pages_free)

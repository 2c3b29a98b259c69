/* The manual that is built into the program: the files of help/, in the user's language where
 * there is a translation. The page "index" is its table of contents. */
#pragma once

#include "rd-help-page.h"

typedef struct _RdHelpManual RdHelpManual;

typedef struct
{
  const RdHelpPage *page;
  /* The heading of the contents that it stands under. */
  const char *section;
} RdHelpEntry;

/* The manual in the first of @languages that has each file. The last is "C". */
RdHelpManual *rd_help_manual_new (const char *const *languages);
void rd_help_manual_free (RdHelpManual *self);

/* The page of a @place such as "puzzle", "puzzle.md" or "puzzle#records", or NULL if there is none.
 */
const RdHelpPage *rd_help_manual_get_page (RdHelpManual *self, const char *place);

/* The index in @page of the heading with @anchor, or -1. The program knows headings by their
 * English anchors, so in a translation one of those means the heading in the same place. */
int rd_help_manual_find_heading (const RdHelpPage *page, const char *anchor);

/* The resource path of a file such as "figures/daleks-window.png", or NULL. */
char *rd_help_manual_locate (const RdHelpManual *self, const char *file);

/* An RdHelpEntry for each page, in the order of the contents. */
GArray *rd_help_manual_list (RdHelpManual *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RdHelpManual, rd_help_manual_free)

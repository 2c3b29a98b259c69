/* Searches the manual. Its file search.ini lists the words that mean nothing in a question, and
 * those that a newcomer would use for a place that does not have them. */
#pragma once

#include "rd-help-manual.h"

typedef struct
{
  const RdHelpPage *page;
  /* The block that answers best, and its text or the part of it round the first word. */
  guint position;
  char *excerpt;
  guint score;
} RdHelpHit;

typedef struct
{
  /* The words that were looked for, NULL-terminated. */
  GStrv words;
  /* An RdHelpHit for each page that has them all, the best first. None if there are no words. */
  GArray *hits;
} RdHelpSearch;

/* Looks for what the user has typed. A heading outranks any text. */
RdHelpSearch *rd_help_search_new (RdHelpManual *manual, const char *query);
void rd_help_search_free (RdHelpSearch *self);

/* Finds @word in @text from byte *@end on, and gives its bounds. It may differ in case, or be
 * spelt the American way or without umlauts. */
gboolean rd_help_find_word (const char *text, const char *word, gsize *start, gsize *end);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RdHelpSearch, rd_help_search_free)

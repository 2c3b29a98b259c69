#include "rd-presenter.h"

#include <glib/gi18n.h>

static gint64
get_outcome (const RdEntry *entry)
{
  return entry->result.outcome;
}

static char *
describe_outcome (const RdEntry *entry)
{
  const RdPresenter *presenter = entry->kind->presenter;
  const char *const words[] = {
    [RD_OUTCOME_PLAYING] = N_ ("In progress"),
    [RD_OUTCOME_WON] = presenter->won,
    [RD_OUTCOME_LOST] = presenter->lost,
    [RD_OUTCOME_SET_ASIDE] = N_ ("Unfinished"),
  };
  const char *word = words[entry->result.outcome];

  return g_strdup (word != NULL ? _ (word) : "");
}

const RdColumn rd_column_outcome = {
  N_ ("Result"), 10, RD_LEAST_FIRST, get_outcome, NULL, describe_outcome, .is_self_evident = TRUE,
};

char *
rd_entry_name_variant (const RdEntry *entry)
{
  return entry->kind->presenter->variants.name (entry->variant);
}

#include "rd-puzzle-suggestion.h"

#include <glib/gi18n.h>

char *
rd_puzzle_explain_solution (const RdPuzzleSolution *solution)
{
  const guint clicks = solution->tiles->len;

  return g_strdup_printf (
      solution->optimal
          ? ngettext ("Tile %d here finishes in %u click, the fewest possible.",
                      "Tile %d here finishes in %u clicks, the fewest possible.", clicks)
          : ngettext ("Tile %d here finishes in %u click, the best found.",
                      "Tile %d here finishes in %u clicks, the best found.", clicks),
      solution->tiles->data[0], clicks);
}

#include "rd-hp41-function-search.h"

#include <glib/gi18n.h>
#include <string.h>

#include "rd-hp41-directory.h"

typedef enum
{
  RANK_NAME,
  RANK_START_OF_NAME,
  RANK_DESCRIPTION,
  RANK_PART_OF_NAME,
  RANK_TOPIC,
  RANK_NONE,
} Rank;

/* What people type for the characters that their keyboards lack. */
static const char *const spellings[][2] = {
  { "^", "↑" }, { "#", "≠" }, { "!=", "≠" }, { "SIGMA", "Σ" }, { "×", "*" }, { "÷", "/" },
};

typedef struct
{
  const char *query;
  GString *name; /* the query, as the calculator would spell it */
  GArray *matches;
} Search;

static void
match_clear (RdHp41Match *match)
{
  g_free (match->name);
  g_free (match->description);
}

static Rank
get_rank (const Search *search, const char *name, const char *description, const char *topic)
{
  g_autofree char *capitals = g_utf8_strup (name, -1);
  g_autofree char *all = g_strjoin (" ", topic, description, NULL);
  g_auto (GStrv) words = g_str_tokenize_and_fold (search->query, NULL, NULL);

  if (g_str_equal (capitals, search->name->str))
    return RANK_NAME;
  if (g_str_has_prefix (capitals, search->name->str))
    return RANK_START_OF_NAME;
  if (words[0] != NULL && description != NULL &&
      g_str_match_string (search->query, description, TRUE))
    return RANK_DESCRIPTION;
  if (strstr (capitals, search->name->str) != NULL)
    return RANK_PART_OF_NAME;
  return words[0] != NULL && g_str_match_string (search->query, all, TRUE) ? RANK_TOPIC : RANK_NONE;
}

/* A name is listed once, as the first thing that XEQ would find by it. */
static void
consider (Search *search, const char *name, const char *description, const char *topic)
{
  Rank rank = get_rank (search, name, description, topic);

  if (rank == RANK_NONE)
    return;
  for (guint i = 0; i < search->matches->len; i++)
    if (g_str_equal (g_array_index (search->matches, RdHp41Match, i).name, name))
      return;

  RdHp41Match match = { g_strdup (name), g_strdup (description), rank };

  g_array_append_val (search->matches, match);
}

static void
consider_index (Search *search, const char *index, const char *const *functions)
{
  g_autoptr (GRegex) row = g_regex_new ("^\\| `([^`]+)` .*\\| *([^|]*?) *\\|$", 0, 0, NULL);
  g_autoptr (GRegex) markup = g_regex_new ("`|\\*\\*|\\[|\\]\\([^)]*\\)", 0, 0, NULL);
  g_auto (GStrv) lines = g_strsplit (index, "\n", -1);
  const char *topic = "";

  for (gsize i = 0; lines[i] != NULL; i++)
    {
      g_autoptr (GMatchInfo) cells = NULL;

      if (lines[i][0] == '#')
        topic = lines[i] + strspn (lines[i], "# ");
      if (!g_regex_match (row, lines[i], 0, &cells))
        continue;

      g_autofree char *name = g_match_info_fetch (cells, 1);
      g_autofree char *marked = g_match_info_fetch (cells, 2);
      g_autofree char *description = g_regex_replace_literal (markup, marked, -1, 0, "", 0, NULL);

      if (g_strv_contains (functions, name))
        consider (search, name, description, topic);
    }
}

static void
consider_module (Search *search, const RdHp41Module *module)
{
  /* Translators: %s is the name of a module. */
  g_autofree char *program = g_strdup_printf (_ ("A program in the module “%s”."), module->title);
  g_autofree char *code =
      g_strdup_printf (_ ("Machine code in the module “%s”, which is not run."), module->title);

  for (const RdHp41XromTable *table = module->tables; table < module->tables + module->n_tables;
       table++)
    for (const RdHp41XromFunction *function = table->functions;
         function < table->functions + table->n_functions; function++)
      if (function->kind != RD_HP41_XROM_HEADING && *function->name != '\0')
        consider (search, function->name, function->kind == RD_HP41_XROM_PROGRAM ? program : code,
                  "");
}

static int
compare_ranks (gconstpointer a, gconstpointer b)
{
  return ((const RdHp41Match *) a)->rank - ((const RdHp41Match *) b)->rank;
}

GArray *
rd_hp41_function_search (RdHp41Calculator *calculator, const char *index, const char *query)
{
  const GArray *steps = rd_hp41_calculator_get_steps (calculator);
  RdHp41Program memory = { rd_hp41_programs_get (steps, 0), 0, steps->len };
  g_auto (GStrv) labels = rd_hp41_program_dup_labels (&memory);
  g_auto (GStrv) functions = rd_hp41_calculator_list_functions (calculator);
  g_autofree char *capitals = g_strstrip (g_utf8_strup (query, -1));
  g_autoptr (GString) name = g_string_new (capitals);
  Search search = { query, name, g_array_new (FALSE, FALSE, sizeof (RdHp41Match)) };

  g_array_set_clear_func (search.matches, (GDestroyNotify) match_clear);
  for (gsize i = 0; i < G_N_ELEMENTS (spellings); i++)
    g_string_replace (name, spellings[i][0], spellings[i][1], 0);

  for (gsize i = 0; labels[i] != NULL; i++)
    consider (&search, labels[i], NULL, "");
  for (guint port = 0; port < RD_HP41_N_PORTS; port++)
    if (rd_hp41_calculator_get_module (calculator, port) != NULL)
      consider_module (&search, rd_hp41_calculator_get_module (calculator, port));
  consider_index (&search, index, (const char *const *) functions);
  g_array_sort (search.matches, compare_ranks);
  return search.matches;
}

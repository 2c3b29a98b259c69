#include "rd-puzzle-finder.h"

#include "rd-puzzle-position.h"

#include <string.h>

/* How far into a text a position is looked for, and how far after that its solution. */
#define REACH 16384
/* Fewer numbers in a row are taken for a position only if they are a good one. */
#define FEWEST_SUSPECT_TILES 9

#define TILE "(?:\\d++|_++|x)(?![[:alnum:]]|\\.\\d)"
#define FIRST_TILE "(?<![[:alnum:].])" TILE
#define ROW_TAIL "(?:[ ,\\n]++" TILE ")++"

/* “1 0 3/4 2 8/7 6 5”, but not the date in the next column. */
#define SLASHED FIRST_TILE ROW_TAIL "(?:\\s*+/\\s*+" TILE ROW_TAIL ")++"
/* A flat list, or a row a line. */
#define LISTED FIRST_TILE "(?:[\\s,;|\\[\\](){}]++" TILE "){3,}+"
/* What lies between a position and its solution: other columns, or a label such as “Moves (2):”. */
#define GAP "^(?s)(?:\\PL*+|[^/]{0,200}?:\\PL*+)(?=(?:[udlr]\\d?)++(?![[:alnum:]]))"

static gboolean
search (const char *pattern, const char *text, const char *from, int *start, int *end)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_CASELESS, 0, NULL);
  g_autofree char *near = g_utf8_make_valid (from, (gssize) strnlen (from, REACH));
  g_autoptr (GMatchInfo) match = NULL;

  if (!g_regex_match (regex, near, 0, &match))
    return FALSE;
  g_match_info_fetch_pos (match, 0, start, end);
  *start += (int) (from - text);
  *end += (int) (from - text);
  return TRUE;
}

/* The position @text in its usual form, or NULL if it is none. */
static char *
tidy (const char *text)
{
  RdPuzzleBoard board;

  return rd_puzzle_position_parse (text, (gssize) strnlen (text, REACH), &board, NULL)
             ? rd_puzzle_position_format (&board)
             : NULL;
}

static GStrv
split_numbers (const char *text)
{
  return g_regex_split_simple ("[\\s,/]+", text, 0, 0);
}

/* Joins wrapped lines, and leaves out the numbers of other columns before and after the position,
 * as in “12 41 1 0 3/4 2 8/7 6 5 2027”. The second row tells the size, unless it is the last. */
static char *
trim_to_square (const char *text)
{
  g_auto (GStrv) rows = g_strsplit (text, "/", 3);
  g_auto (GStrv) first = split_numbers (g_strstrip (rows[0]));
  g_auto (GStrv) second = split_numbers (g_strstrip (rows[1]));
  g_auto (GStrv) all = split_numbers (text);
  const guint size = rows[2] != NULL ? g_strv_length (second) : RD_PUZZLE_MIN_SIZE;
  const guint n_before = MAX (g_strv_length (first), size) - size;
  g_autoptr (GString) square = g_string_new (NULL);

  for (guint i = n_before; i < n_before + size * size && all[i] != NULL; i++)
    g_string_append_printf (square, "%s ", all[i]);

  char *position = tidy (square->str);

  return position != NULL ? position : g_strdelimit (g_strdup (text), "\n", ' ');
}

static char *
find_listed (const char *text, int *end)
{
  for (int start; search (LISTED, text, text + *end, &start, end);)
    {
      g_autofree char *found = g_strndup (text + start, *end - start);
      g_auto (GStrv) numbers = split_numbers (found);
      char *position = tidy (found);

      if (position != NULL)
        return position;
      if (g_strv_length (numbers) >= FEWEST_SUSPECT_TILES)
        return g_steal_pointer (&found);
      if (*end > RD_PUZZLE_POSITION_MAX_BYTES)
        break;
    }
  return NULL;
}

char *
rd_puzzle_find_position (const char *text, const char **solution)
{
  char *position = tidy (text);
  int start;
  int end = 0;

  *solution = "";
  if (position != NULL)
    return position;
  if (search (SLASHED, text, text, &start, &end))
    {
      g_autofree char *found = g_strndup (text + start, end - start);

      position = trim_to_square (found);
    }
  else
    position = find_listed (text, &end);
  if (position != NULL && search (GAP, text, text + end, &start, &end))
    *solution = text + end;
  return position;
}

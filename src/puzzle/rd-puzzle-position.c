#include "rd-puzzle-position.h"

#include <glib/gi18n.h>
#include <string.h>

G_DEFINE_QUARK (rd_puzzle_position_error, rd_puzzle_position_error)

enum
{
  MAX_QUOTED_CHARACTERS = 16,
  MAX_NUMBER = 9999,
};

/* The numbers as they were written, before anything is known about their shape. */
typedef struct
{
  GArray *numbers;
  GArray *row_lengths;
} Grid;

static void
grid_clear (Grid *grid)
{
  g_array_unref (grid->numbers);
  g_array_unref (grid->row_lengths);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Grid, grid_clear)

G_GNUC_PRINTF (3, 4)
static gboolean
refuse (GError **error, RdPuzzlePositionError code, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error, g_error_new_valist (RD_PUZZLE_POSITION_ERROR, code, format, arguments));
  va_end (arguments);
  return FALSE;
}

static gboolean
ends_row (gunichar c)
{
  return c == '/' || c == '\n' || c == '\r' || g_unichar_type (c) == G_UNICODE_LINE_SEPARATOR ||
         g_unichar_type (c) == G_UNICODE_PARAGRAPH_SEPARATOR;
}

/* Format characters are the invisible ones that copying picks up, such as byte-order marks. */
static gboolean
ends_word (gunichar c)
{
  return c == '\0' || ends_row (c) || g_unichar_isspace (c) ||
         g_unichar_type (c) == G_UNICODE_FORMAT ||
         g_utf8_strchr (",;|[](){}\"'`“”‘’", -1, c) != NULL;
}

/* Returns the number that a word stands for, or -1. Spreadsheets may write 7 as 7.0 or 7E+00. */
static int
read_number (const char *word)
{
  char *end = NULL;
  double value = g_ascii_strtod (word, &end);

  if (word[strspn (word, "_")] == '\0' || g_ascii_strcasecmp (word, "x") == 0)
    return RD_PUZZLE_HOLE;
  if (!g_ascii_isdigit (word[0]) || word[strspn (word, "0123456789.eE+")] != '\0' || *end != '\0')
    return -1;
  return value <= MAX_NUMBER && value == (int) value ? (int) value : -1;
}

static gboolean
read_word (Grid *grid, const char *start, const char *end, GError **error)
{
  g_autofree char *word = g_strndup (start, end - start);
  int number = read_number (word);

  if (number < 0)
    {
      g_autofree char *quoted =
          g_utf8_substring (word, 0, MIN (g_utf8_strlen (word, -1), MAX_QUOTED_CHARACTERS));

      return refuse (error, RD_PUZZLE_POSITION_ERROR_UNREADABLE,
                     _ ("“%s” is not the number of a tile."), quoted);
    }

  g_array_append_val (grid->numbers, number);
  return TRUE;
}

static gboolean
read_grid (Grid *grid, const char *text, GError **error)
{
  const char *word = text;
  guint row_length = 0;

  for (const char *p = text;; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);

      if (!ends_word (c))
        continue;
      if (p > word && !read_word (grid, word, p, error))
        return FALSE;
      row_length += p > word;
      if ((c == '\0' || ends_row (c)) && row_length > 0)
        {
          g_array_append_val (grid->row_lengths, row_length);
          row_length = 0;
        }
      if (c == '\0')
        return TRUE;
      word = g_utf8_next_char (p);
    }
}

static gboolean
check_square (const Grid *grid, guint size, GError **error)
{
  guint n_rows = grid->row_lengths->len;

  for (guint row = 0; n_rows > 1 && row < n_rows; row++)
    {
      guint length = g_array_index (grid->row_lengths, guint, row);

      if (length != n_rows)
        return refuse (
            error, RD_PUZZLE_POSITION_ERROR_NOT_SQUARE,
            /* Translators: the first number is always 2 or more. */
            ngettext ("The board is not square: it has %u rows, but row %u has %u place.",
                      "The board is not square: it has %u rows, but row %u has %u places.", length),
            n_rows, row + 1, length);
    }

  if (size * size != grid->numbers->len)
    return refuse (error, RD_PUZZLE_POSITION_ERROR_NOT_SQUARE,
                   ngettext ("The board is not square: it has %u place, counting the hole.",
                             "The board is not square: it has %u places, counting the hole.",
                             grid->numbers->len),
                   grid->numbers->len);
  return TRUE;
}

static gboolean
find_size (const Grid *grid, RdPuzzleBoard *board, GError **error)
{
  guint size = 0;

  while (size * size < grid->numbers->len)
    size++;

  if (size == 0)
    return refuse (error, RD_PUZZLE_POSITION_ERROR_EMPTY, _ ("The text has no tiles in it."));
  if (!check_square (grid, size, error))
    return FALSE;
  if (size < RD_PUZZLE_MIN_SIZE || size > RD_PUZZLE_MAX_SIZE)
    return refuse (error, RD_PUZZLE_POSITION_ERROR_SIZE,
                   _ ("The board is %u×%u, but sizes run from 2×2 to 10×10."), size, size);

  board->size = size;
  return TRUE;
}

/* There are as many numbers as cells, so each missing one has an intruder in its place. */
static char *
describe_wrong_tile (int missing, int intruder, int n_cells)
{
  if (intruder > n_cells && missing == RD_PUZZLE_HOLE)
    return g_strdup_printf (_ ("The hole is missing, and %d is too high for this board."),
                            intruder);
  if (intruder > n_cells)
    return g_strdup_printf (_ ("Tile %d is missing, and %d is too high for this board."), missing,
                            intruder);
  if (intruder % n_cells == RD_PUZZLE_HOLE)
    return g_strdup_printf (_ ("Tile %d is missing, and the hole is repeated."), missing);
  if (missing == RD_PUZZLE_HOLE)
    return g_strdup_printf (_ ("The hole is missing, and tile %d is repeated."), intruder);
  return g_strdup_printf (_ ("Tile %d is missing, and tile %d is repeated."), missing, intruder);
}

static gboolean
place_tiles (const Grid *grid, RdPuzzleBoard *board, GError **error)
{
  int n_cells = (int) grid->numbers->len;
  gboolean present[RD_PUZZLE_MAX_CELLS] = { FALSE };
  int intruder = -1;

  for (int cell = 0; cell < n_cells; cell++)
    {
      int number = g_array_index (grid->numbers, int, cell);
      int tile = number % n_cells;

      if (number > n_cells || present[tile])
        intruder = number;
      else
        present[tile] = TRUE;
      board->cells[cell] = tile;
    }

  for (int tile = 0; tile < n_cells; tile++)
    if (!present[tile])
      {
        g_autofree char *reason = describe_wrong_tile (tile, intruder, n_cells);

        return refuse (error, RD_PUZZLE_POSITION_ERROR_TILES, "%s", reason);
      }

  board->hole = rd_puzzle_board_find (board, RD_PUZZLE_HOLE);
  return TRUE;
}

gboolean
rd_puzzle_position_parse (const char *text, gssize length, RdPuzzleBoard *board, GError **error)
{
  g_auto (Grid) grid = { g_array_new (FALSE, FALSE, sizeof (int)),
                         g_array_new (FALSE, FALSE, sizeof (guint)) };
  gsize n_bytes = length < 0 ? strlen (text) : (gsize) length;
  g_autofree char *plain = NULL;
  RdPuzzleBoard read = { 0 };

  if (n_bytes > RD_PUZZLE_POSITION_MAX_BYTES)
    return refuse (error, RD_PUZZLE_POSITION_ERROR_SIZE,
                   _ ("The text is far too long to be a position."));
  if (!g_utf8_validate_len (text, n_bytes, NULL))
    return refuse (error, RD_PUZZLE_POSITION_ERROR_UNREADABLE,
                   _ ("The text is not in the UTF-8 encoding."));

  /* This turns full-width digits and punctuation into ASCII. */
  plain = g_utf8_normalize (text, (gssize) n_bytes, G_NORMALIZE_NFKC);
  if (!read_grid (&grid, plain, error) || !find_size (&grid, &read, error) ||
      !place_tiles (&grid, &read, error))
    return FALSE;

  if (!rd_puzzle_board_is_solvable (&read))
    return refuse (error, RD_PUZZLE_POSITION_ERROR_UNSOLVABLE,
                   _ ("The position is unsolvable. Exchanging any two tiles would mend it."));

  *board = read;
  return TRUE;
}

char *
rd_puzzle_position_format (const RdPuzzleBoard *board)
{
  GString *text = g_string_new (NULL);

  for (int cell = 0; cell < board->size * board->size; cell++)
    {
      if (cell > 0)
        g_string_append_c (text, cell % board->size == 0 ? '/' : ' ');
      g_string_append_printf (text, "%d", board->cells[cell]);
    }
  return g_string_free (text, FALSE);
}

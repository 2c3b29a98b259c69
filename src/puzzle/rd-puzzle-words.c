#include "rd-puzzle-words.h"

#include <glib/gi18n.h>

static const char *
name_direction (RdPuzzleDirection direction)
{
  static const char *const names[] = {
    [RD_PUZZLE_LEFT] = NC_ ("slide", "left"),
    [RD_PUZZLE_RIGHT] = NC_ ("slide", "right"),
    [RD_PUZZLE_UP] = NC_ ("slide", "up"),
    [RD_PUZZLE_DOWN] = NC_ ("slide", "down"),
  };

  return g_dpgettext2 (NULL, "slide", names[direction]);
}

/* What @count cells hold, from @cell on. */
static char *
list_cells (const RdPuzzleBoard *board, int cell, int stride, int count)
{
  GString *list = g_string_new (NULL);

  for (; count > 0; count--, cell += stride)
    {
      if (cell == board->hole)
        /* Translators: the empty place, in a list of tiles such as “1, hole, 3”. */
        g_string_append (list, _ ("hole"));
      else
        g_string_append_printf (list, "%d", board->cells[cell]);
      if (count > 1)
        g_string_append (list, ", ");
    }
  return g_string_free (list, FALSE);
}

char *
rd_puzzle_describe_place (int size, int cell)
{
  return g_strdup_printf (_ ("Row %d, column %d"), cell / size + 1, cell % size + 1);
}

char *
rd_puzzle_describe_tile (const RdPuzzleBoard *board, int tile)
{
  const int cell = rd_puzzle_board_find (board, tile);
  const int row = cell / board->size + 1;
  const int column = cell % board->size + 1;

  if (cell < 0)
    return g_strdup_printf (_ ("There is no tile %d."), tile);
  if (tile == RD_PUZZLE_HOLE)
    return g_strdup_printf (_ ("The hole is in row %d, column %d."), row, column);
  /* Translators: the first %d is the number of a tile. */
  return g_strdup_printf (_ ("%d is in row %d, column %d."), tile, row, column);
}

char *
rd_puzzle_describe_row (const RdPuzzleBoard *board, int row)
{
  if (row >= board->size)
    return g_strdup_printf (_ ("There is no row %d."), row + 1);

  g_autofree char *tiles = list_cells (board, row * board->size, 1, board->size);

  return g_strdup_printf (_ ("Row %d: %s."), row + 1, tiles);
}

char *
rd_puzzle_describe_board (const RdPuzzleBoard *board)
{
  g_auto (GStrv) rows = g_new0 (char *, board->size + 1);

  for (int row = 0; row < board->size; row++)
    rows[row] = rd_puzzle_describe_row (board, row);
  return g_strjoinv (" ", rows);
}

char *
rd_puzzle_describe_start (const RdPuzzleBoard *board, guint clicks)
{
  if (clicks == 0)
    return g_strdup_printf (_ ("New board, %d by %d."), board->size, board->size);
  return g_strdup_printf (ngettext ("After %u click.", "After %u clicks.", clicks), clicks);
}

char *
rd_puzzle_describe_progress (guint clicks, const char *clock)
{
  /* Translators: %s is a time such as 0:45. */
  return g_strdup_printf (ngettext ("%u click in %s.", "%u clicks in %s.", clicks), clicks, clock);
}

char *
rd_puzzle_describe_rate (int tiles, double rate)
{
  return g_strdup_printf (ngettext ("%d tile, %.2f a second", "%d tiles, %.2f a second", tiles),
                          tiles, rate);
}

char *
rd_puzzle_describe_slide (const RdPuzzleBoard *board, int from)
{
  RdPuzzleBoard before = *board;
  const int count = rd_puzzle_count_steps (board->size, board->hole, from);
  g_autofree char *tiles = list_cells (board, from, (board->hole - from) / count, count);

  rd_puzzle_board_move_hole (&before, from);
  /* Translators: a list of tiles such as “2, 6”, and then a direction. */
  return g_strdup_printf (_ ("%s slid %s; hole in row %d, column %d."), tiles,
                          name_direction (rd_puzzle_board_get_direction (&before, board->hole)),
                          board->hole / board->size + 1, board->hole % board->size + 1);
}

char *
rd_puzzle_describe_blocked_arrow (RdPuzzleDirection direction)
{
  static const char *const reasons[] = {
    [RD_PUZZLE_LEFT] = N_ ("Nothing can slide left: the hole is at the right edge."),
    [RD_PUZZLE_RIGHT] = N_ ("Nothing can slide right: the hole is at the left edge."),
    [RD_PUZZLE_UP] = N_ ("Nothing can slide up: the hole is in the bottom row."),
    [RD_PUZZLE_DOWN] = N_ ("Nothing can slide down: the hole is in the top row."),
  };

  return g_strdup (_ (reasons[direction]));
}

char *
rd_puzzle_describe_blocked_click (int tile)
{
  return g_strdup_printf (_ ("%d can’t slide: it is not in line with the hole."), tile);
}

char *
rd_puzzle_describe_hint (const RdPuzzleBoard *board, int tile)
{
  const int cell = rd_puzzle_board_find (board, tile);
  const int count = rd_puzzle_count_steps (board->size, board->hole, cell);

  return g_strdup_printf (
      /* Translators: %s is a direction. */
      ngettext ("Slide %d tile %s: click %d.", "Slide %d tiles %s: click %d.", count), count,
      name_direction (rd_puzzle_board_get_direction (board, cell)), tile);
}

char *
rd_puzzle_describe_aim (const RdPuzzleAim *aim)
{
  const gboolean column = rd_puzzle_aim_is_in_column (aim);
  const int first = aim->first;
  const int second = aim->second;

  switch (aim->kind)
    {
    case RD_PUZZLE_AIM_BEGIN_ROW:
      return g_strdup_printf (
          _ ("Bring %d home: get the hole in front of it, slide it in, and repeat."), first);
    case RD_PUZZLE_AIM_EXTEND_ROW:
      return g_strdup_printf (_ ("Bring %d home beside %d, and steer the hole round what is done."),
                              first, first - 1);
    case RD_PUZZLE_AIM_PARK:
      return g_strdup_printf (
          _ ("%d and %d go in as a pair, so park %d in the corner, where %d belongs."), first,
          second, first, second);
    case RD_PUZZLE_AIM_JOIN:
      return g_strdup_printf (column ? _ ("Keep %d in the corner, and bring %d to the right of it.")
                                     : _ ("Keep %d in the corner, and bring %d below it."),
                              first, second);
    case RD_PUZZLE_AIM_FIRST_IN:
      return g_strdup_printf (
          column ? _ ("Without moving %d, bring the hole above %d, and slide that up.")
                 : _ ("Without moving %d, bring the hole to the left of %d, and slide that left."),
          second, first);
    case RD_PUZZLE_AIM_SECOND_IN:
      return g_strdup_printf (column ? _ ("Slide %d left, and the column is done.")
                                     : _ ("Slide %d up, and the row is done."),
                              second);
    case RD_PUZZLE_AIM_PART:
      return g_strdup_printf (
          column ? _ ("%d and %d are the wrong way round, so take %d away to the right.")
                 : _ ("%d and %d are the wrong way round, so take %d away downwards."),
          first, second, second);
    case RD_PUZZLE_AIM_PARK_AGAIN:
      return g_strdup_printf (_ ("Keep %d out of the way, and park %d in the corner again."),
                              second, first);
    case RD_PUZZLE_AIM_ROTATE:
      return g_strdup_printf (_ ("Slide %d, %d and %d round in a circle until they are home."),
                              first, first + 1, second);
    default:
      return g_strdup (_ ("Every tile is home."));
    }
}

char *
rd_puzzle_describe_marks (const RdPuzzleAim *aim, const RdPuzzleBoard *board)
{
  const int size = board->size;
  const int cell = rd_puzzle_board_find (board, aim->tile);

  if (cell == aim->target)
    return rd_puzzle_describe_tile (board, aim->tile);
  /* Translators: the first %d is the number of a tile. */
  return g_strdup_printf (_ ("%d goes from row %d, column %d, to row %d, column %d."), aim->tile,
                          cell / size + 1, cell % size + 1, aim->target / size + 1,
                          aim->target % size + 1);
}

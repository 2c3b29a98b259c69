#include "rd-puzzle-game.h"

#include "rd-puzzle-position.h"
#include "rd-puzzle-route.h"

#include <string.h>

/* The times of more clicks than this might not fit in a saved file. */
#define MAX_SAVED_TIMES 100000

/* In the order of RdPuzzleDirection. */
static const char LETTERS[] = "LRUD";

struct _RdPuzzleGame
{
  GObject parent_instance;

  RdPuzzleBoard start;
  RdPuzzleBoard board;
  /* The cell of the hole at the start and after each click, the undone ones included. */
  GByteArray *holes;
  guint clicks;
  gint64 milliseconds;
  gboolean dealt;
  int previous_hole;
  /* The clock at each click that stands, and whether the last of them is still being made. */
  GArray *times;
  gboolean clicking;
};

static void saveable_init (RdSaveableInterface *iface);
static void game_init (RdGameInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (RdPuzzleGame,
                               rd_puzzle_game,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (RD_TYPE_SAVEABLE, saveable_init)
                                   G_IMPLEMENT_INTERFACE (RD_TYPE_GAME, game_init))

static void
begin (RdPuzzleGame *self, RdPuzzleBoard board, gboolean dealt)
{
  rd_game_emit_leaving (RD_GAME (self));
  self->start = self->board = board;
  g_byte_array_set_size (self->holes, 0);
  g_byte_array_append (self->holes, &board.hole, 1);
  self->clicks = 0;
  g_array_set_size (self->times, 0);
  self->milliseconds = 0;
  self->dealt = dealt;
  rd_game_emit_started (RD_GAME (self));
}

static void
note_click_time (RdPuzzleGame *self)
{
  if (self->clicking && self->clicks > 0)
    g_array_index (self->times, guint32, self->clicks - 1) = self->milliseconds;
}

/* Goes to a place in the history that is one slide away. Every move comes through here. */
static void
step_to (RdPuzzleGame *self, guint clicks)
{
  self->previous_hole = self->board.hole;
  rd_puzzle_board_move_hole (&self->board, self->holes->data[clicks]);
  self->clicking = clicks >= self->clicks;
  self->clicks = clicks;
  g_array_set_size (self->times, clicks);
  note_click_time (self);
  rd_game_emit_moved (RD_GAME (self));
  self->clicking = FALSE;
}

/* The number of tiles that a click of the history moves. */
static int
count_tiles (const RdPuzzleGame *self, guint click)
{
  const int cells = ABS (self->holes->data[click + 1] - self->holes->data[click]);

  return cells < self->board.size ? cells : cells / self->board.size;
}

static const char *
get_kind (RdSaveable *saveable)
{
  return "puzzle";
}

static void
save_times (const RdPuzzleGame *self, RdFields *fields)
{
  const guint32 *times = (const guint32 *) self->times->data;
  const guint count = MIN (self->clicks, MAX_SAVED_TIMES);
  g_autofree int *pauses = g_new (int, count + 1);

  for (guint i = 0; i < count; i++)
    pauses[i] = (int) MIN (times[i] - (i > 0 ? times[i - 1] : 0), G_MAXINT);
  rd_fields_set_ints (fields, "pauses", pauses, count);
}

static void
save (RdSaveable *saveable, RdFields *fields)
{
  RdPuzzleGame *self = RD_PUZZLE_GAME (saveable);
  RdPuzzleRoute history = { .start = self->start, .holes = self->holes };
  g_autoptr (GByteArray) tiles = rd_puzzle_route_list_tiles (&history);
  g_autofree char *start = rd_puzzle_position_format (&self->start);
  g_autofree int *numbers = g_new (int, tiles->len + 1);

  for (guint i = 0; i < tiles->len; i++)
    numbers[i] = tiles->data[i];

  rd_fields_enter (fields, "Game");
  rd_fields_set_string (fields, "start", start);
  rd_fields_set_ints (fields, "clicks", numbers, tiles->len);
  rd_fields_set_int (fields, "undone", tiles->len - self->clicks);
  rd_fields_set_int (fields, "milliseconds", self->milliseconds);
  rd_fields_set_boolean (fields, "dealt", self->dealt);
  save_times (self, fields);
}

/* Makes the saved clicks on @board, so that only a game that could have been played is accepted. */
static GByteArray *
load_history (RdFields *fields, RdPuzzleBoard *board)
{
  g_autofree int *tiles = g_new (int, RD_PUZZLE_MAX_CLICKS);
  gsize count =
      rd_fields_get_ints (fields, "clicks", 1, RD_PUZZLE_MAX_CELLS, tiles, RD_PUZZLE_MAX_CLICKS);
  GByteArray *holes = g_byte_array_append (g_byte_array_new (), &board->hole, 1);
  gsize made = 0;

  g_byte_array_set_size (holes, count + 1);
  while (made < count && !rd_puzzle_board_is_solved (board) &&
         rd_puzzle_board_click (board, tiles[made]))
    holes->data[++made] = board->hole;
  rd_fields_require (fields, made == count, "clicks");
  return holes;
}

/* Clicks whose pauses were not saved, as in version 1, share the time that is left evenly. */
static GArray *
load_times (RdFields *fields, int version, guint clicks, gint64 milliseconds)
{
  const guint count = version > 1 ? MIN (clicks, MAX_SAVED_TIMES) : 0;
  g_autofree int *pauses = g_new0 (int, count + 1);
  GArray *times = g_array_sized_new (FALSE, FALSE, sizeof (guint32), clicks);
  gint64 clock = 0;

  if (version > 1)
    rd_fields_require (fields,
                       rd_fields_get_ints (fields, "pauses", 0, G_MAXINT, pauses, count) == count,
                       "pauses");
  g_array_set_size (times, clicks);
  for (guint i = 0; i < clicks; i++)
    {
      if (i < count)
        clock += pauses[i];
      else if (i > 0)
        clock += MAX (milliseconds - clock, 0) / (clicks - i);
      g_array_index (times, guint32, i) = clock;
    }
  rd_fields_require (fields, clock <= milliseconds, "pauses");
  return times;
}

static void
load (RdSaveable *saveable, RdFields *fields, int version)
{
  RdPuzzleGame *self = RD_PUZZLE_GAME (saveable);
  RdPuzzleBoard start = self->start;

  rd_fields_enter (fields, "Game");
  g_autofree char *position = rd_fields_get_string (fields, "start", RD_PUZZLE_POSITION_MAX_BYTES);
  rd_fields_require (fields, rd_puzzle_position_parse (position, -1, &start, NULL), "start");

  RdPuzzleBoard board = start;
  g_autoptr (GByteArray) holes = load_history (fields, &board);
  int made = (int) holes->len - 1;
  int undone = rd_fields_get_int (fields, "undone", 0, made);
  gint64 milliseconds =
      rd_fields_get_int64 (fields, "milliseconds", 0, made > 0 ? RD_PUZZLE_MAX_MILLISECONDS : 0);
  gboolean dealt = version > 2 ? rd_fields_get_boolean (fields, "dealt")
                               : !rd_fields_get_boolean (fields, "assisted");
  g_autoptr (GArray) times = load_times (fields, version, made - undone, milliseconds);

  rd_fields_require (fields, !dealt || !rd_puzzle_board_is_solved (&start), "start");
  if (!rd_fields_ok (fields))
    return;

  rd_game_emit_leaving (RD_GAME (self));
  g_byte_array_unref (self->holes);
  self->holes = g_steal_pointer (&holes);
  g_array_unref (self->times);
  self->times = g_steal_pointer (&times);
  self->start = start;
  self->board = board;
  for (self->clicks = made; undone > 0; undone--)
    rd_puzzle_board_move_hole (&self->board, self->holes->data[--self->clicks]);
  self->milliseconds = milliseconds;
  self->dealt = dealt;
  rd_game_emit_started (RD_GAME (self));
}

static void
saveable_init (RdSaveableInterface *iface)
{
  iface->version = 3;
  iface->get_kind = get_kind;
  iface->save = save;
  iface->load = load;
}

static gboolean
start_at (RdGame *game, const char *position, GError **error)
{
  RdPuzzleBoard board;

  if (!rd_puzzle_position_parse (position, -1, &board, error))
    return FALSE;
  begin (RD_PUZZLE_GAME (game), board, FALSE);
  return TRUE;
}

int
rd_puzzle_game_find_tile (RdPuzzleGame *self, const char *move)
{
  const char *letter = move[0] != '\0' ? strchr (LETTERS, g_ascii_toupper (move[0])) : NULL;
  guint64 count = 1;

  if (letter == NULL || (move[1] != '\0' && !g_ascii_string_to_unsigned (
                                                move + 1, 10, 1, RD_PUZZLE_MAX_SIZE, &count, NULL)))
    return RD_PUZZLE_HOLE;
  return rd_puzzle_board_reach (&self->board, letter - LETTERS, (int) count);
}

static gboolean
play (RdGame *game, const char *move)
{
  RdPuzzleGame *self = RD_PUZZLE_GAME (game);

  return rd_puzzle_game_click (self, rd_puzzle_game_find_tile (self, move));
}

static char *
get_start (RdGame *game)
{
  return rd_puzzle_position_format (&RD_PUZZLE_GAME (game)->start);
}

/* Appends the move of a @click of the history, such as "U2". */
static void
append_move (const RdPuzzleGame *self, guint click, GString *text)
{
  const int from = self->holes->data[click];
  const int to = self->holes->data[click + 1];
  const int count = count_tiles (self, click);
  const RdPuzzleDirection along_row = to > from ? RD_PUZZLE_LEFT : RD_PUZZLE_RIGHT;
  const RdPuzzleDirection along_column = to > from ? RD_PUZZLE_UP : RD_PUZZLE_DOWN;

  g_string_append_c (text, LETTERS[ABS (to - from) == count ? along_row : along_column]);
  if (count > 1)
    g_string_append_c (text, (char) ('0' + count));
}

static GStrv
get_moves (RdGame *game)
{
  const RdPuzzleGame *self = RD_PUZZLE_GAME (game);
  g_autoptr (GString) move = g_string_new (NULL);
  GStrv moves = g_new0 (char *, self->clicks + 1);

  for (guint i = 0; i < self->clicks; i++)
    {
      append_move (self, i, g_string_truncate (move, 0));
      moves[i] = g_strdup (move->str);
    }
  return moves;
}

static char *
join_moves (RdGame *game)
{
  const RdPuzzleGame *self = RD_PUZZLE_GAME (game);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < self->clicks; i++)
    append_move (self, i, text);
  return g_string_free (text, FALSE);
}

static RdResult
get_result (RdGame *game)
{
  RdPuzzleGame *self = RD_PUZZLE_GAME (game);

  return (RdResult){ rd_puzzle_game_is_solved (self) ? RD_OUTCOME_WON : RD_OUTCOME_PLAYING,
                     self->dealt, (int) self->clicks, self->board.size, (int) self->clicks };
}

static GArray *
get_times (RdGame *game)
{
  return g_array_copy (RD_PUZZLE_GAME (game)->times);
}

static void
game_init (RdGameInterface *iface)
{
  iface->start = start_at;
  iface->play = play;
  iface->get_start = get_start;
  iface->get_moves = get_moves;
  iface->join_moves = join_moves;
  iface->get_result = get_result;
  iface->get_times = get_times;
}

static void
rd_puzzle_game_finalize (GObject *object)
{
  g_byte_array_unref (RD_PUZZLE_GAME (object)->holes);
  g_array_unref (RD_PUZZLE_GAME (object)->times);
  G_OBJECT_CLASS (rd_puzzle_game_parent_class)->finalize (object);
}

static void
rd_puzzle_game_class_init (RdPuzzleGameClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rd_puzzle_game_finalize;
}

static void
rd_puzzle_game_init (RdPuzzleGame *self)
{
  self->holes = g_byte_array_new ();
  self->times = g_array_new (FALSE, FALSE, sizeof (guint32));
  self->board = rd_puzzle_board_solved (RD_PUZZLE_DEFAULT_SIZE);
}

RdPuzzleGame *
rd_puzzle_game_new (guint64 seed)
{
  RdPuzzleGame *self = g_object_new (RD_TYPE_PUZZLE_GAME, NULL);

  rd_puzzle_game_scramble (self, RD_PUZZLE_DEFAULT_SIZE, seed);
  return self;
}

void
rd_puzzle_game_scramble (RdPuzzleGame *self, int size, guint64 seed)
{
  RdRandom random = rd_random_seeded (seed);

  begin (self, rd_puzzle_board_scrambled (size, &random), TRUE);
}

void
rd_puzzle_game_set_up (RdPuzzleGame *self, const RdPuzzleBoard *board)
{
  g_return_if_fail (rd_puzzle_board_is_solvable (board));

  begin (self, *board, FALSE);
}

/* Makes the slide of @tile the last of @clicks clicks. */
static gboolean
slide (RdPuzzleGame *self, int tile, guint clicks)
{
  if (rd_puzzle_game_is_solved (self) || clicks > RD_PUZZLE_MAX_CLICKS ||
      !rd_puzzle_board_can_click (&self->board, tile))
    return FALSE;

  guint8 cell = rd_puzzle_board_find (&self->board, tile);

  g_byte_array_set_size (self->holes, clicks);
  g_byte_array_append (self->holes, &cell, 1);
  step_to (self, clicks);
  return TRUE;
}

gboolean
rd_puzzle_game_click (RdPuzzleGame *self, int tile)
{
  return slide (self, tile, self->clicks + 1);
}

gboolean
rd_puzzle_game_push (RdPuzzleGame *self, int tile)
{
  const int cell = rd_puzzle_board_find (&self->board, tile);
  RdPuzzleBoard before = self->board;

  if (self->clicks == 0)
    return rd_puzzle_game_click (self, tile);

  rd_puzzle_board_move_hole (&before, self->holes->data[self->clicks - 1]);
  const gboolean turns = rd_puzzle_board_get_direction (&before, self->board.hole) !=
                         rd_puzzle_board_get_direction (&self->board, cell);

  return slide (self, tile, self->clicks + turns);
}

void
rd_puzzle_game_undo (RdPuzzleGame *self)
{
  if (rd_puzzle_game_can_undo (self))
    step_to (self, self->clicks - 1);
}

void
rd_puzzle_game_redo (RdPuzzleGame *self)
{
  if (rd_puzzle_game_can_redo (self))
    step_to (self, self->clicks + 1);
}

gboolean
rd_puzzle_game_can_undo (RdPuzzleGame *self)
{
  return self->clicks > 0;
}

gboolean
rd_puzzle_game_can_redo (RdPuzzleGame *self)
{
  return self->clicks + 1 < self->holes->len;
}

gboolean
rd_puzzle_game_is_under_way (RdPuzzleGame *self)
{
  return self->holes->len > 1 && !rd_puzzle_game_is_solved (self);
}

void
rd_puzzle_game_add_time (RdPuzzleGame *self, gint64 milliseconds)
{
  g_return_if_fail (milliseconds >= 0 && self->holes->len > 1);

  self->milliseconds += MIN (milliseconds, RD_PUZZLE_MAX_MILLISECONDS - self->milliseconds);
  note_click_time (self);
  rd_game_emit_changed (RD_GAME (self));
}

gint64
rd_puzzle_game_get_milliseconds (RdPuzzleGame *self)
{
  return self->milliseconds;
}

int
rd_puzzle_game_count_tiles_moved (RdPuzzleGame *self)
{
  int count = 0;

  for (guint i = 0; i < self->clicks; i++)
    count += count_tiles (self, i);
  return count;
}

guint
rd_puzzle_game_count_clicks_within (RdPuzzleGame *self, int rows)
{
  const guint8 *holes = self->holes->data;
  guint clicks = self->clicks;

  while (clicks > 0 && MIN (holes[clicks - 1], holes[clicks]) >= rows * self->board.size)
    clicks--;
  return clicks;
}

int
rd_puzzle_game_get_previous_hole (RdPuzzleGame *self)
{
  return self->previous_hole;
}

const RdPuzzleBoard *
rd_puzzle_game_get_board (RdPuzzleGame *self)
{
  return &self->board;
}

const RdPuzzleBoard *
rd_puzzle_game_get_start (RdPuzzleGame *self)
{
  return &self->start;
}

int
rd_puzzle_game_get_size (RdPuzzleGame *self)
{
  return self->board.size;
}

guint
rd_puzzle_game_get_clicks (RdPuzzleGame *self)
{
  return self->clicks;
}

gboolean
rd_puzzle_game_is_solved (RdPuzzleGame *self)
{
  return rd_puzzle_board_is_solved (&self->board);
}

#include "rd-daleks-words.h"

#include "rd-daleks-suggestion.h"

#include <glib/gi18n.h>

/* How many are named after each turn. */
#define NEAREST_DALEKS 5
#define NEAREST_HEAPS 2

/* Translators: moves, as in “Legal steps: up, left.” and “The advisor suggests: teleport (T).” */
static const char *const MOVE_NAMES[] = {
  [RD_DALEKS_MOVE_DOWN_LEFT] = N_ ("down-left"),
  [RD_DALEKS_MOVE_DOWN] = N_ ("down"),
  [RD_DALEKS_MOVE_DOWN_RIGHT] = N_ ("down-right"),
  [RD_DALEKS_MOVE_LEFT] = N_ ("left"),
  [RD_DALEKS_MOVE_STAY] = N_ ("stay put"),
  [RD_DALEKS_MOVE_RIGHT] = N_ ("right"),
  [RD_DALEKS_MOVE_UP_LEFT] = N_ ("up-left"),
  [RD_DALEKS_MOVE_UP] = N_ ("up"),
  [RD_DALEKS_MOVE_UP_RIGHT] = N_ ("up-right"),
  [RD_DALEKS_MOVE_SCREWDRIVER] = N_ ("sonic screwdriver"),
  [RD_DALEKS_MOVE_TELEPORT] = N_ ("teleport"),
  [RD_DALEKS_MOVE_WAIT] = N_ ("wait"),
};

static const char *
name_move (RdDaleksMove move)
{
  return _ (MOVE_NAMES[move]);
}

/* Appends to @text, after @separator unless it is the first thing there. */
G_GNUC_PRINTF (3, 4)
static void
add (GString *text, const char *separator, const char *format, ...)
{
  va_list arguments;

  if (text->len > 0)
    g_string_append (text, separator);
  va_start (arguments, format);
  g_string_append_vprintf (text, format, arguments);
  va_end (arguments);
}

/* What came of a move that led to @state.  It is empty for an uneventful step. */
static char *
describe_result (const RdDaleksTally *tally, const RdDaleksState *state)
{
  GString *text = g_string_new (NULL);

  if (tally->outcome == RD_DALEKS_OUTCOME_DEAD)
    add (text, " ", _ ("You landed next to a Dalek."));
  else if (tally->move == RD_DALEKS_MOVE_TELEPORT)
    add (text, " ", _ ("You landed safely."));
  else if (tally->move == RD_DALEKS_MOVE_SCREWDRIVER && tally->zapped == 0)
    add (text, " ", _ ("No Dalek was next to you, so the screwdriver was wasted."));

  if (tally->destroyed > 0)
    add (text, " ", ngettext ("%d Dalek destroyed.", "%d Daleks destroyed.", tally->destroyed),
         tally->destroyed);
  if (tally->points > 0)
    add (text, " ", ngettext ("%d point won.", "%d points won.", tally->points), tally->points);
  if (tally->outcome == RD_DALEKS_OUTCOME_CLEARED)
    add (text, " ", _ ("On to level %d!"), state->level);
  return g_string_free (text, FALSE);
}

/* What the player can do about @state if that is not plain, or else an empty string. */
static const char *
describe_way_out (const RdDaleksState *state)
{
  if (state->dead)
    return _ ("The game is over. Enter starts a new one.");
  if (rd_daleks_board_count_steps (&state->board) > 0)
    return "";
  return state->board.screwdriver ? _ ("No step is safe: use the screwdriver (S) or teleport (T).")
                                  : _ ("No step is safe: teleport (T).");
}

char *
rd_daleks_describe_position (RdDaleksGame *game)
{
  const RdDaleksState *state = rd_daleks_game_get_state (game);
  const char *way_out = describe_way_out (state);
  g_autofree char *result = describe_result (rd_daleks_game_get_tally (game), state);

  if (!rd_daleks_game_can_undo (game))
    return g_strdup (
        _ ("Make the Daleks collide. Mouse, keypad or arrows move; diagonals: Y U B N."));
  /* The end of a long line may be cut off, and one who is trapped needs the way out most. */
  return g_strstrip (state->dead ? g_strjoin (" ", result, way_out, NULL)
                                 : g_strjoin (" ", way_out, result, NULL));
}

const char *
rd_daleks_describe_refusal (const RdDaleksState *state, RdDaleksMove move)
{
  if (state->dead || rd_daleks_board_count_steps (&state->board) == 0)
    return describe_way_out (state);
  if (move == RD_DALEKS_MOVE_SCREWDRIVER)
    return _ ("The screwdriver has been used on this level.");
  if (move == RD_DALEKS_MOVE_WAIT || move == RD_DALEKS_MOVE_STAY)
    return _ ("You can’t stay next to a Dalek.");

  const RdDaleksSquare square = rd_daleks_square_step (state->board.player, move);

  if (!rd_daleks_square_is_on_board (square))
    return _ ("That is the edge of the board.");
  if (rd_daleks_set_has (&state->board.heaps, square))
    return _ ("A junk heap is in the way.");
  if (rd_daleks_set_has (&state->board.daleks, square))
    return _ ("A Dalek is in the way.");
  return _ ("A Dalek would catch you there.");
}

char *
rd_daleks_describe_suggestion (RdDaleksMove move)
{
  /* Translators: a move, and the key that makes it. */
  return g_strdup_printf (_ ("The advisor suggests: %s (%c)."), name_move (move),
                          g_ascii_toupper (rd_daleks_move_to_letter (move)));
}

char *
rd_daleks_describe_odds (const RdDaleksBoard *board)
{
  /* Translators: the chance of surviving a teleport. */
  return g_strdup_printf (_ ("Teleport: %d%% safe"), rd_daleks_get_teleport_percent (board));
}

/* How to get from @from to @to, such as “3 left 2 up”. */
static char *
describe_offset (RdDaleksSquare from, RdDaleksSquare to)
{
  GString *text = g_string_new (NULL);

  if (to.x != from.x)
    /* Translators: a distance in squares, as in “5 Daleks: 3 left 2 up; 4 right.” */
    add (text, " ", to.x < from.x ? _ ("%d left") : _ ("%d right"), ABS (to.x - from.x));
  if (to.y != from.y)
    /* Translators: a distance in squares, as in “5 Daleks: 3 left 2 up; 4 right.” */
    add (text, " ", to.y < from.y ? _ ("%d up") : _ ("%d down"), ABS (to.y - from.y));
  return g_string_free (text, FALSE);
}

/* The offsets of the @most members of @set that are nearest to @player, the nearest first. */
static char *
list_nearest (const RdDaleksSet *set, RdDaleksSquare player, int most)
{
  RdDaleksSquare members[RD_DALEKS_MAX_DALEKS];
  int count = rd_daleks_set_list (set, members);
  int named = 0;
  GString *text = g_string_new (NULL);

  for (int distance = 1; distance < RD_DALEKS_WIDTH; distance++)
    for (int i = 0; i < count && named < most; i++)
      if (rd_daleks_square_distance (members[i], player) == distance)
        {
          g_autofree char *offset = describe_offset (player, members[i]);

          add (text, "; ", "%s", offset);
          named++;
        }
  if (named < count)
    /* Translators: this ends a list of the nearest Daleks or heaps. */
    add (text, "; ", _ ("and %d more"), count - named);
  return g_string_free (text, FALSE);
}

/* Lists the legal steps or the others, whichever are fewer. */
static void
add_legal_steps (GString *text, const RdDaleksState *state)
{
  const int count = rd_daleks_board_count_steps (&state->board);
  const gboolean few = count <= RD_DALEKS_LAST_STEP / 2;
  g_autoptr (GString) steps = g_string_new (NULL);

  for (RdDaleksMove move = RD_DALEKS_FIRST_STEP; move <= RD_DALEKS_LAST_STEP; move++)
    if (rd_daleks_state_is_legal (state, move) == few)
      add (steps, ", ", "%s", name_move (move));

  if (state->dead || count == 0)
    add (text, " ", "%s", describe_way_out (state));
  else if (count == RD_DALEKS_LAST_STEP)
    add (text, " ", _ ("Every step is legal."));
  else
    add (text, " ", few ? _ ("Legal steps: %s.") : _ ("Every step is legal but %s."), steps->str);
}

static void
add_hazards (GString *text, const RdDaleksBoard *board, int most_daleks, int most_heaps)
{
  g_autofree char *daleks = list_nearest (&board->daleks, board->player, most_daleks);
  g_autofree char *heaps = list_nearest (&board->heaps, board->player, most_heaps);

  add (text, " ", ngettext ("%d Dalek: %s.", "%d Daleks: %s.", board->n_daleks), board->n_daleks,
       daleks);
  if (board->n_heaps > 0)
    add (text, " ", ngettext ("%d heap: %s.", "%d heaps: %s.", board->n_heaps), board->n_heaps,
         heaps);
}

char *
rd_daleks_describe_turn (RdDaleksGame *game, gboolean briefly)
{
  const RdDaleksState *state = rd_daleks_game_get_state (game);
  const RdDaleksTally *tally = rd_daleks_game_get_tally (game);
  g_autofree char *result = describe_result (tally, state);
  GString *text = g_string_new (result);

  if (*result == '\0' && tally->move != RD_DALEKS_MOVE_NONE)
    add (text, " ", "%s.", name_move (tally->move));
  if (!briefly)
    add_legal_steps (text, state);
  if (!briefly && !state->dead)
    add_hazards (text, &state->board, NEAREST_DALEKS, NEAREST_HEAPS);
  return g_string_free (text, FALSE);
}

char *
rd_daleks_describe_state (const RdDaleksState *state)
{
  const RdDaleksBoard *board = &state->board;
  g_autofree char *odds = rd_daleks_describe_odds (board);
  GString *text = g_string_new (NULL);

  add (text, " ", _ ("Level %d, score %d."), state->level, state->score);
  add (text, " ", _ ("You are in column %d, row %d."), board->player.x + 1, board->player.y + 1);
  add_legal_steps (text, state);
  add (text, " ", "%s. %s.",
       board->screwdriver ? _ ("Screwdriver: ready") : _ ("Screwdriver: used"), odds);
  add_hazards (text, board, RD_DALEKS_MAX_DALEKS, RD_DALEKS_MAX_DALEKS);
  return g_string_free (text, FALSE);
}

static const char *
name_contents (const RdDaleksBoard *board, RdDaleksSquare square)
{
  if (rd_daleks_set_has (&board->daleks, square))
    return _ ("Dalek");
  if (rd_daleks_set_has (&board->heaps, square))
    return _ ("Junk heap");
  return rd_daleks_board_is_safe (board, square) ? C_ ("square", "Empty") : _ ("Next to a Dalek");
}

char *
rd_daleks_describe_square (const RdDaleksState *state, RdDaleksSquare square)
{
  g_autofree char *offset = describe_offset (state->board.player, square);

  if (*offset == '\0')
    return g_strdup_printf (_ ("You, column %d, row %d"), square.x + 1, square.y + 1);
  /* Translators: what a square holds, how far it is from the player (“3 left 2 up”), and where. */
  return g_strdup_printf (_ ("%s, %s, column %d, row %d"), name_contents (&state->board, square),
                          offset, square.x + 1, square.y + 1);
}

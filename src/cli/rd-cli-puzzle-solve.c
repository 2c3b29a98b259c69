#include "rd-cli.h"
#include "rd-puzzle-aim.h"
#include "rd-puzzle-cache.h"
#include "rd-puzzle-position.h"
#include "rd-puzzle-solver.h"

#include <glib/gi18n.h>
#include <math.h>
#include <poll.h>
#include <unistd.h>

#define NEXT_ROW_MILLISECONDS 100

typedef struct
{
  double seconds;
  gboolean tutor;
  RdPuzzleTables *tables;
} Job;

static void
show_progress (double fraction, gpointer user_data)
{
  gboolean *shown = user_data;

  /* The same line is written over each time. */
  (void) fputc ('\r', stderr);
  (void) fprintf (stderr, _ ("Building the 4×4 tables: %d%%"), (int) (100 * fraction));
  *shown = TRUE;
}

static RdPuzzleTables *
obtain_tables (void)
{
  g_autofree char *path = rd_puzzle_cache_get_default_path ();
  gboolean shown = FALSE;
  RdPuzzleTables *tables = rd_puzzle_cache_obtain (
      path, RD_PUZZLE_MAX_PROVEN_SIZE, isatty (STDERR_FILENO) ? show_progress : NULL, &shown, NULL);

  if (shown)
    {
      show_progress (1, &shown);
      (void) fputc ('\n', stderr);
    }
  return tables;
}

static void
print_clicks (const GByteArray *tiles, const char *word)
{
  g_autoptr (GString) list = g_string_new (NULL);

  for (guint i = 0; i < tiles->len; i++)
    g_string_append_printf (list, " %d", tiles->data[i]);
  rd_cli_print ("%u %s%s\n", tiles->len, word, list->str);
}

static void
ask_tutor (RdPuzzleBoard *board)
{
  g_autoptr (GByteArray) tiles = g_byte_array_new ();
  RdPuzzleAim aim = { RD_PUZZLE_AIM_NONE };

  while (!rd_puzzle_board_is_solved (board))
    {
      rd_puzzle_aim_update (&aim, board);
      const guint8 tile = rd_puzzle_aim_get_click (&aim, board);

      rd_puzzle_board_click (board, tile);
      g_byte_array_append (tiles, &tile, 1);
    }
  print_clicks (tiles, "tutor");
}

static void
ask_solver (Job *job, const RdPuzzleBoard *board)
{
  if (job->tables == NULL && rd_puzzle_solver_wants_tables (board))
    job->tables = obtain_tables ();

  RdPuzzleBudget budget = rd_puzzle_budget_for_time (job->seconds, NULL);
  g_autoptr (RdPuzzleSolution) solution = rd_puzzle_solve (board, job->tables, &budget);

  print_clicks (solution->tiles, solution->optimal ? "optimal" : "best-found");
}

static gboolean
solve_position (Job *job, const char *text, gssize length, GError **error)
{
  RdPuzzleBoard board;

  if (!rd_puzzle_position_parse (text, length, &board, error))
    return FALSE;
  if (job->tutor)
    ask_tutor (&board);
  else
    ask_solver (job, &board);
  return TRUE;
}

static RdCliStatus
solve_arguments (Job *job, char **positions)
{
  g_autoptr (GError) error = NULL;

  for (int i = 0; positions[i] != NULL; i++)
    if (!solve_position (job, positions[i], -1, &error))
      return rd_cli_fail (RD_CLI_BAD_INPUT, _ ("Position %d: %s"), i + 1, error->message);
  return RD_CLI_DONE;
}

static gboolean
fails_with (const GString *text, RdPuzzlePositionError code)
{
  g_autoptr (GError) error = NULL;
  RdPuzzleBoard board;

  return !rd_puzzle_position_parse (text->str, (gssize) text->len, &board, &error) &&
         error->code == (int) code;
}

static gboolean
has_all_tiles (const GString *text)
{
  RdPuzzleBoard board;

  return rd_puzzle_position_parse (text->str, (gssize) text->len, &board, NULL) ||
         fails_with (text, RD_PUZZLE_POSITION_ERROR_UNSOLVABLE);
}

/* From two to ten tiles and no slash, as in “1 0 3” or “| 4 | _ | 8 |”. */
static gboolean
may_be_row (const GString *line)
{
  return g_regex_match_simple ("^[^\\dxX_/]*+([\\dxX_][\\w.+]*+[^\\dxX_/]*+){2,10}$", line->str,
                               G_REGEX_RAW, 0);
}

/* "1 2 3 4" is a whole 2×2 board, or the top row of a 4×4. The next line tells which, but a program
 * that waits for each answer sends none. */
static gboolean
wants_another_row (const GString *rows)
{
  if (has_all_tiles (rows))
    return strchr (rows->str, '\n') == NULL &&
           poll (&(struct pollfd){ STDIN_FILENO, POLLIN }, 1, NEXT_ROW_MILLISECONDS) > 0;
  return strchr (rows->str, '\n') == NULL || fails_with (rows, RD_PUZZLE_POSITION_ERROR_NOT_SQUARE);
}

/* Solves and empties @rows, which began on line @number. Returns FALSE after reporting bad input.
 */
static gboolean
solve_rows (Job *job, GString *rows, int number)
{
  g_autoptr (GError) error = NULL;
  const gboolean solved = solve_position (job, rows->str, (gssize) rows->len, &error);

  g_string_truncate (rows, 0);
  if (solved || error->code == RD_PUZZLE_POSITION_ERROR_EMPTY)
    return TRUE;
  rd_cli_fail (RD_CLI_BAD_INPUT, _ ("Line %d: %s"), number, error->message);
  return FALSE;
}

/* A position is one line, or a row on each. */
static RdCliStatus
solve_lines (Job *job)
{
  g_autoptr (GString) line = g_string_new (NULL);
  g_autoptr (GString) rows = g_string_new (NULL);
  int top = 0;

  (void) setvbuf (stdin, NULL, _IONBF, 0); /* So that poll() sees all that is unread */
  for (int number = 1; rd_cli_read_line (stdin, line, RD_PUZZLE_POSITION_MAX_BYTES); number++)
    {
      const gboolean is_row = may_be_row (line);

      if ((!is_row || (has_all_tiles (rows) && has_all_tiles (line))) &&
          !solve_rows (job, rows, top))
        return RD_CLI_BAD_INPUT;
      if (rows->len == 0)
        top = number;
      else
        g_string_append_c (rows, '\n');
      g_string_append_len (rows, line->str, (gssize) line->len);
      if (!(is_row && wants_another_row (rows)) && !solve_rows (job, rows, top))
        return RD_CLI_BAD_INPUT;
    }
  return solve_rows (job, rows, top) ? RD_CLI_DONE : RD_CLI_BAD_INPUT;
}

static gboolean
parse_seconds (const char *text, double *seconds)
{
  char *end = NULL;

  if (text == NULL)
    return TRUE;

  *seconds = g_ascii_strtod (text, &end);
  if (end != text && *end == '\0' && isfinite (*seconds) && *seconds >= 0)
    return TRUE;
  rd_cli_fail (RD_CLI_BAD_USAGE, _ ("%s: --seconds takes a time such as 10 or 0.5, not “%s”"),
               g_get_prgname (), text);
  return FALSE;
}

RdCliStatus
rd_cli_puzzle_solve (int argc, char **argv)
{
  g_autofree char *seconds_text = NULL;
  Job job = { .seconds = 1 };
  const GOptionEntry options[] = {
    { "seconds", 0, 0, G_OPTION_ARG_STRING, &seconds_text,
      N_ ("The most time to give each position (1)"), "S" },
    { "tutor", 0, 0, G_OPTION_ARG_NONE, &job.tutor, N_ ("Solve row by row, as the tutor does") },
    G_OPTION_ENTRY_NULL,
  };

  if (!rd_cli_parse (options, _ ("[POSITION…]"), 0, G_MAXINT, &argc, &argv) ||
      !parse_seconds (seconds_text, &job.seconds))
    return RD_CLI_BAD_USAGE;

  RdCliStatus status = argc > 1 ? solve_arguments (&job, argv + 1) : solve_lines (&job);

  g_clear_pointer (&job.tables, rd_puzzle_tables_unref);
  return status;
}

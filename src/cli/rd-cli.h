/* What the subcommands of retrodesk-cli share. */
#pragma once

#include <glib.h>
#include <stdio.h>

typedef enum
{
  RD_CLI_DONE = 0,
  RD_CLI_BAD_INPUT = 1,
  RD_CLI_BAD_USAGE = 2,
} RdCliStatus;

/* The subcommands. @argv[0] is the subcommand's last word. */
RdCliStatus rd_cli_daleks_play (int argc, char **argv);
RdCliStatus rd_cli_hp41_convert (int argc, char **argv);
RdCliStatus rd_cli_hp41_eval (int argc, char **argv);
RdCliStatus rd_cli_hp41_run (int argc, char **argv);
RdCliStatus rd_cli_puzzle_scramble (int argc, char **argv);
RdCliStatus rd_cli_puzzle_solve (int argc, char **argv);
RdCliStatus rd_cli_replay (int argc, char **argv);
RdCliStatus rd_cli_review (int argc, char **argv);
RdCliStatus rd_cli_today (int argc, char **argv);
RdCliStatus rd_cli_zot_play (int argc, char **argv);

/* Takes the @options out of @argv, leaving from @least to @most operands in @argv[1] onwards, and
 * answers --help. @operands names them. It and @options may be NULL. Returns FALSE after reporting
 * bad usage. */
gboolean rd_cli_parse (const GOptionEntry *options,
                       const char *operands,
                       int least,
                       int most,
                       int *argc,
                       char ***argv);

/* Reads the @text given for @option as a whole number from @min to @max. If @text is NULL, @value
 * keeps its default. Returns FALSE after reporting bad usage. */
gboolean rd_cli_parse_number (
    const char *option, const char *text, guint64 min, guint64 max, guint64 *value);

/* Writes a result to standard output as it is, and flushes. Ends the program if that fails. */
void rd_cli_print (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* Writes a @line that is no result to standard error. */
void rd_cli_tell (const char *line);

/* Tells of a fault in one line, and returns @status. */
RdCliStatus rd_cli_fail (RdCliStatus status, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Ends the program, saying why a read of its input has just failed. */
G_NORETURN void rd_cli_exit_unread (void);

/* Reads the next line into @line, without its LF, CRLF or CR, or returns FALSE at the end. Of a
 * line longer than @max_bytes, only @max_bytes + 1 are read, so that the caller can refuse it at
 * once. Ends the program if reading fails. */
gboolean rd_cli_read_line (FILE *stream, GString *line, gsize max_bytes);

/* Likewise for a game's move on standard input. An endless line ends the program. */
gboolean rd_cli_read_move (GString *line);

/* A game code: a game's name, its start and its moves on one line, as in "daleks:1993@23:884tw". */
#pragma once

#include "rd-game-kind.h"

#define RD_CODE_MAX_BYTES (1 << 20)

#define RD_CODE_ERROR (rd_code_error_quark ())
GQuark rd_code_error_quark (void);

typedef enum
{
  RD_CODE_ERROR_EMPTY,
  RD_CODE_ERROR_NO_GAME, /* The text holds no code */
  RD_CODE_ERROR_TOO_LONG,
  RD_CODE_ERROR_FORM,
  RD_CODE_ERROR_START,
  RD_CODE_ERROR_MOVE,
} RdCodeError;

typedef struct
{
  const RdGameKind *kind;
  char *start;
  GStrv moves;
  guint n_moves;
  GStringChunk *texts; /* Holds the moves, so that a million are freed at once */
} RdCode;

/* Finds the code in @text as people send it: inside a sentence, quotes, Markdown or a mail's “>”,
 * wrapped, or before a signature. It ends before the first word that is not made of moves. Only
 * playing it tells whether the rules allow its start and moves. @length may be -1. */
RdCode *rd_code_parse (const char *text, gssize length, GError **error);

/* The same, but of several codes it takes one of the @preferred kind, and not simply the first. */
RdCode *rd_code_find (const char *text, gssize length, const RdGameKind *preferred, GError **error);

/* If @text is a solution alone, in a game whose starts go about without its name, returns @present
 * with those moves added. Otherwise returns NULL. */
RdCode *rd_code_extend (const RdCode *present, const char *text);

/* Whether @text holds what can only be meant as a code, good or bad, and so is no number or listing
 * for the calculator. */
gboolean rd_code_is_meant (const char *text);

/* Takes @moves. */
RdCode *rd_code_new (const RdGameKind *kind, const char *start, GStrv moves);

/* The first @n_moves of @self, and then those of @line, which may be NULL. */
RdCode *rd_code_branch (const RdCode *self, guint n_moves, GStrv line);

/* The code of @game as it stands, or NULL while it has no start. */
RdCode *rd_code_from_game (RdGame *game);

/* Codes are counted references, which never change and may be shared between threads. */
RdCode *rd_code_ref (RdCode *self);
void rd_code_unref (RdCode *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (RdCode, rd_code_unref)

char *rd_code_format (const RdCode *self);

/* The text of the code of @game, which has a start. */
char *rd_code_format_game (RdGame *game);

/* Starts @game and makes the first @n_moves. Fails at a start or move that the rules
 * refuse, naming it. Try a stranger's code with rd_code_replay() first. */
gboolean rd_code_play (const RdCode *self, RdGame *game, guint n_moves, GError **error);

/* A new model on which the whole code has been played, or NULL with the reason. */
RdGame *rd_code_replay (const RdCode *self, GError **error);

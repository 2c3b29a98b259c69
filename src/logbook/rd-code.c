#include "rd-code.h"

#include <glib/gi18n.h>
#include <string.h>

/* How much of a bad name or move a message repeats. */
#define QUOTED_CHARS 20
#define CHUNK_BYTES 1024

G_DEFINE_QUARK (rd_code_error, rd_code_error)

static char *
shorten (const char *text)
{
  g_autofree char *head = g_utf8_substring (text, 0, MIN (g_utf8_strlen (text, -1), QUOTED_CHARS));

  return g_strconcat (head, strlen (head) < strlen (text) ? "…" : "", NULL);
}

RdCode *
rd_code_new (const RdGameKind *kind, const char *start, GStrv moves)
{
  RdCode code = { kind, g_strdup (start), moves, g_strv_length (moves),
                  g_string_chunk_new (CHUNK_BYTES) };

  for (guint i = 0; i < code.n_moves; i++)
    {
      g_autofree char *move = moves[i];

      moves[i] = g_string_chunk_insert (code.texts, move);
    }
  return g_atomic_rc_box_dup (sizeof code, &code);
}

RdCode *
rd_code_branch (const RdCode *self, guint n_moves, GStrv line)
{
  GStrv moves = g_new0 (char *, n_moves + (line != NULL ? g_strv_length (line) : 0) + 1);

  for (guint i = 0; i < n_moves; i++)
    moves[i] = g_strdup (self->moves[i]);
  for (guint i = 0; line != NULL && line[i] != NULL; i++)
    moves[n_moves + i] = g_strdup (line[i]);
  return rd_code_new (self->kind, self->start, moves);
}

RdCode *
rd_code_from_game (RdGame *game)
{
  g_autofree char *start = rd_game_get_start (game);

  return start != NULL ? rd_code_new (rd_game_kind_of (game), start, rd_game_get_moves (game))
                       : NULL;
}

RdCode *
rd_code_ref (RdCode *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  RdCode *self = data;

  g_free (self->start);
  g_free (self->moves);
  g_string_chunk_free (self->texts);
}

void
rd_code_unref (RdCode *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

char *
rd_code_format (const RdCode *self)
{
  g_autofree char *moves = g_strjoinv (self->kind->separator, self->moves);

  return g_strjoin (":", self->kind->name, self->start, moves, NULL);
}

char *
rd_code_format_game (RdGame *game)
{
  const RdGameInterface *iface = RD_GAME_GET_IFACE (game);
  const RdGameKind *kind = rd_game_kind_of (game);
  g_autofree char *start = rd_game_get_start (game);
  g_auto (GStrv) list = iface->join_moves == NULL ? rd_game_get_moves (game) : NULL;
  g_autofree char *moves =
      iface->join_moves != NULL ? iface->join_moves (game) : g_strjoinv (kind->separator, list);

  return g_strjoin (":", kind->name, start, moves, NULL);
}

static gboolean
refuse_move (const RdCode *self, guint index, RdGame *game, GError **error)
{
  g_autofree char *move = shorten (self->moves[index]);

  if (rd_game_get_result (game).outcome != RD_OUTCOME_PLAYING)
    g_set_error (error, RD_CODE_ERROR, RD_CODE_ERROR_MOVE,
                 _ ("Move %u, “%s”, comes after the end of the game."), index + 1, move);
  else
    g_set_error (error, RD_CODE_ERROR, RD_CODE_ERROR_MOVE,
                 _ ("Move %u, “%s”, is against the rules."), index + 1, move);
  return FALSE;
}

gboolean
rd_code_play (const RdCode *self, RdGame *game, guint n_moves, GError **error)
{
  g_autoptr (GError) cause = NULL;

  if (!rd_game_start (game, self->start, &cause))
    {
      g_set_error_literal (error, RD_CODE_ERROR, RD_CODE_ERROR_START, cause->message);
      return FALSE;
    }
  for (guint i = 0; i < MIN (n_moves, self->n_moves); i++)
    if (!rd_game_play (game, self->moves[i]))
      return refuse_move (self, i, game, error);
  return TRUE;
}

RdGame *
rd_code_replay (const RdCode *self, GError **error)
{
  g_autoptr (RdGame) game = self->kind->create (0);

  return rd_code_play (self, game, self->n_moves, error) ? g_steal_pointer (&game) : NULL;
}

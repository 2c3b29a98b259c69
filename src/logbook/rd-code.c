#include "rd-code.h"

#include <glib/gi18n.h>
#include <string.h>

/* How much of a bad name or move a message repeats. */
#define QUOTED_CHARS 20

G_DEFINE_QUARK (rd_code_error, rd_code_error)

/* Mail and chat break long lines and put in spaces that don't break; editors add a byte-order mark.
 * All of those become plain blanks. */
static char *
plain_blanks (const char *text, gsize length)
{
  g_autofree char *valid = g_utf8_make_valid (text, (gssize) length);
  GString *plain = g_string_sized_new (length);

  for (const char *p = valid; *p != '\0'; p = g_utf8_next_char (p))
    {
      const gunichar c = g_utf8_get_char (p);

      g_string_append_unichar (plain, g_unichar_isspace (c) || g_unichar_iszerowidth (c) ? ' ' : c);
    }
  return g_strstrip (g_string_free (plain, FALSE));
}

static char *
shorten (const char *text)
{
  g_autofree char *head = g_utf8_substring (text, 0, MIN (g_utf8_strlen (text, -1), QUOTED_CHARS));

  return g_strconcat (head, strlen (head) < strlen (text) ? "…" : "", NULL);
}

gboolean
rd_code_is_meant (const char *text)
{
  const char *colon = strchr (text, ':');
  g_autofree char *name = plain_blanks (text, colon != NULL ? MIN (colon - text, 1024) : 0);

  return rd_game_kind_find (name) != NULL;
}

static RdCode *
code_new (const RdGameKind *kind, const char *start, GStrv moves)
{
  const RdCode code = { kind, g_strdup (start), moves, g_strv_length (moves) };

  return g_memdup2 (&code, sizeof code);
}

static GStrv
split_moves (const RdGameKind *kind, const char *text)
{
  g_autoptr (GStrvBuilder) moves = g_strv_builder_new ();

  for (text += strspn (text, " "); *text != '\0'; text += strspn (text, " "))
    {
      const gsize letter = g_utf8_next_char (text) - text;
      const gsize length =
          letter + (kind->moves_have_numbers ? strspn (text + letter, "0123456789") : 0);
      g_autofree char *move = g_strndup (text, length);

      g_strv_builder_add (moves, move);
      text += length;
    }
  return g_strv_builder_end (moves);
}

static RdCode *
refuse (GError **error, RdCodeError code, const char *reason)
{
  g_set_error_literal (error, RD_CODE_ERROR, code, reason);
  return NULL;
}

RdCode *
rd_code_parse (const char *text, gssize length, GError **error)
{
  const gsize bytes = length < 0 ? strlen (text) : (gsize) length;

  if (bytes > RD_CODE_MAX_BYTES)
    return refuse (error, RD_CODE_ERROR_TOO_LONG, _ ("The game code is longer than 1 MiB."));
  if (strnlen (text, bytes) < bytes)
    return refuse (error, RD_CODE_ERROR_FORM, _ ("The game code is not UTF-8 text."));

  g_autofree char *plain = plain_blanks (text, bytes);
  g_auto (GStrv) parts = g_strsplit (plain, ":", 4);

  if (parts[0] == NULL)
    return refuse (error, RD_CODE_ERROR_EMPTY, _ ("The game code is empty."));

  const RdGameKind *kind = rd_game_kind_find (g_strstrip (parts[0]));

  if (kind == NULL || parts[1] == NULL)
    return refuse (error, RD_CODE_ERROR_NO_GAME,
                   _ ("A game code begins with “daleks:”, “puzzle:” or “zot:”."));
  if (*g_strstrip (parts[1]) == '\0')
    return refuse (error, RD_CODE_ERROR_FORM, _ ("The game code has no start after its game."));
  if (parts[2] != NULL && parts[3] != NULL)
    return refuse (error, RD_CODE_ERROR_FORM, _ ("The game code has more than two colons."));
  return code_new (kind, parts[1], split_moves (kind, parts[2] != NULL ? parts[2] : ""));
}

RdCode *
rd_code_from_game (RdGame *game)
{
  g_autofree char *start = rd_game_get_start (game);

  return start != NULL ? code_new (rd_game_kind_of (game), start, rd_game_get_moves (game)) : NULL;
}

void
rd_code_free (RdCode *self)
{
  g_free (self->start);
  g_strfreev (self->moves);
  g_free (self);
}

char *
rd_code_format (const RdCode *self)
{
  g_autofree char *moves = g_strjoinv (self->kind->separator, self->moves);

  return g_strjoin (":", self->kind->name, self->start, moves, NULL);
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

  if (!rd_game_start (game, self->start, TRUE, &cause))
    {
      refuse (error, RD_CODE_ERROR_START, cause->message);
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

#include "rd-challenge.h"

#include "rd-share.h"

#include <glib/gi18n.h>

/* A longer game would be slow to load, and is remembered only while its window is open. */
#define MAX_SAVED_MOVES 20000

struct _RdChallenge
{
  GObject parent_instance;

  const RdGameKind *kind;
  RdCode *code;
  RdResult result;
};

static void saveable_init (RdSaveableInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (RdChallenge,
                               rd_challenge,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (RD_TYPE_SAVEABLE, saveable_init))

static void
adopt (RdChallenge *self, RdCode *code, RdResult result)
{
  g_clear_pointer (&self->code, rd_code_unref);
  self->code = rd_code_ref (code);
  self->result = result;
}

void
rd_challenge_set (RdChallenge *self, RdCode *code, RdResult result)
{
  adopt (self, code, result);
  rd_saveable_changed (RD_SAVEABLE (self));
}

RdCode *
rd_challenge_get_code (RdChallenge *self)
{
  return self->code;
}

static char *
describe (RdChallenge *self, RdResult result)
{
  if (result.outcome == RD_OUTCOME_PLAYING && self->kind->can_be_won)
    return g_strdup_printf (
        ngettext ("a game left after %d move", "a game left after %d moves", result.moves),
        result.moves);
  return self->kind->reviewer->describe (result.outcome, result.score);
}

char *
rd_challenge_describe (RdChallenge *self)
{
  g_autofree char *theirs = describe (self, self->result);

  /* Translators: %s is a result, such as “77 points” or “a loss”. */
  return g_strdup_printf (_ ("Beat this: %s."), theirs);
}

char *
rd_challenge_compare (RdChallenge *self, RdGame *game)
{
  const RdResult result = rd_game_get_result (game);
  g_autofree char *start = rd_game_get_start (game);

  if (self->code == NULL || result.outcome == RD_OUTCOME_PLAYING ||
      g_strcmp0 (start, self->code->start) != 0)
    return NULL;

  const int order = rd_share_compare (self->kind, result, self->result);
  g_autofree char *mine = describe (self, result);
  g_autofree char *theirs = describe (self, self->result);

  return g_strdup_printf (_ ("%s\nYours: %s\nTheirs: %s"),
                          order > 0   ? _ ("You won the challenge!")
                          : order < 0 ? _ ("The challenger wins.")
                                      : _ ("The challenge is a draw."),
                          mine, theirs);
}

static const char *
get_kind (RdSaveable *saveable)
{
  g_autofree char *name = g_strconcat (RD_CHALLENGE (saveable)->kind->name, "-challenge", NULL);

  return g_intern_string (name);
}

static void
save (RdSaveable *saveable, RdFields *fields)
{
  const RdCode *code = RD_CHALLENGE (saveable)->code;
  g_autofree char *text =
      code != NULL && code->n_moves <= MAX_SAVED_MOVES ? rd_code_format (code) : g_strdup ("");

  rd_fields_enter (fields, "Challenge");
  rd_fields_set_string (fields, "code", text);
}

static void
load (RdSaveable *saveable, RdFields *fields, int version)
{
  RdChallenge *self = RD_CHALLENGE (saveable);

  rd_fields_enter (fields, "Challenge");

  g_autofree char *text = rd_fields_get_string (fields, "code", RD_CODE_MAX_BYTES);
  g_autoptr (RdCode) code = rd_code_parse (text, -1, NULL);
  g_autoptr (RdGame) game =
      code != NULL && code->kind == self->kind ? rd_code_replay (code, NULL) : NULL;

  rd_fields_require (fields, *text == '\0' || game != NULL, "code");
  if (rd_fields_ok (fields) && game != NULL)
    adopt (self, code, rd_game_get_result (game));
}

static void
saveable_init (RdSaveableInterface *iface)
{
  iface->get_kind = get_kind;
  iface->save = save;
  iface->load = load;
}

static void
rd_challenge_finalize (GObject *object)
{
  g_clear_pointer (&RD_CHALLENGE (object)->code, rd_code_unref);
  G_OBJECT_CLASS (rd_challenge_parent_class)->finalize (object);
}

static void
rd_challenge_class_init (RdChallengeClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rd_challenge_finalize;
}

static void
rd_challenge_init (RdChallenge *self)
{
}

RdChallenge *
rd_challenge_new (const RdGameKind *kind)
{
  RdChallenge *self = g_object_new (RD_TYPE_CHALLENGE, NULL);

  self->kind = kind;
  return self;
}

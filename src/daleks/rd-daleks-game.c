#include "rd-daleks-game.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

/* Twice what a game code can hold, since play may go on from the end of one. */
#define MAX_SAVED_MOVES (2 << 20)

/* Everything that is saved. */
typedef struct
{
  RdDaleksState state;
  GString *moves;
  GString *undone; /* the moves that Redo would make, in order */
  gboolean probabilistic;
  gboolean mode_given; /* by the start, whatever the properties say */
  gboolean dealt;
  gboolean started; /* stays set when Undo takes back the first move */
} Record;

struct _RdDaleksGame
{
  GObject parent_instance;

  Record record;
  RdDaleksTally tally;
  gboolean next_probabilistic;
  int next_randomness;
};

enum
{
  PROP_PROBABILISTIC = 1,
  PROP_RANDOMNESS,
};

static guint turn_signal;

static void game_init (RdGameInterface *iface);
static void saveable_init (RdSaveableInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (RdDaleksGame,
                               rd_daleks_game,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (RD_TYPE_SAVEABLE, saveable_init)
                                   G_IMPLEMENT_INTERFACE (RD_TYPE_GAME, game_init))

static void
emit_started (RdDaleksGame *self)
{
  self->tally = (RdDaleksTally){ 0 };
  rd_game_emit_started (RD_GAME (self));
}

static void
follow_properties (RdDaleksGame *self)
{
  if (self->record.started || self->record.mode_given)
    return;
  self->record.probabilistic = self->next_probabilistic;
  self->record.state.randomness = self->next_probabilistic ? self->next_randomness : 0;
}

/* Sets @state to the start of its game and plays @moves, as long as they are legal. */
static gboolean
play_again (RdDaleksState *state, const char *moves)
{
  rd_daleks_state_init (state, state->number, state->randomness, 0);
  for (const char *letter = moves; *letter != '\0'; letter++)
    if (rd_daleks_state_play (state, rd_daleks_move_from_letter (*letter), NULL, NULL) ==
        RD_DALEKS_OUTCOME_REFUSED)
      return FALSE;
  return TRUE;
}

RdDaleksGame *
rd_daleks_game_new (guint32 number)
{
  RdDaleksGame *self = g_object_new (RD_TYPE_DALEKS_GAME, NULL);

  rd_daleks_game_deal (self, number);
  return self;
}

/* Begins the game whose number and mode are in @record. */
static void
begin (RdDaleksGame *self, Record record)
{
  rd_game_emit_leaving (RD_GAME (self));
  play_again (&record.state, "");
  record.moves = g_string_truncate (self->record.moves, 0);
  record.undone = g_string_truncate (self->record.undone, 0);
  self->record = record;
  follow_properties (self);
  emit_started (self);
}

void
rd_daleks_game_deal (RdDaleksGame *self, guint32 number)
{
  begin (self, (Record){ .state.number = number, .dealt = TRUE });
}

static void
emit_turn (const RdDaleksTurn *turn, gpointer data)
{
  RdDaleksGame *self = data;

  self->tally.outcome = turn->outcome;
  self->tally.zapped += turn->n_zapped;
  self->tally.destroyed += turn->n_zapped + turn->n_crashed;
  self->tally.points += turn->points;
  g_signal_emit (self, turn_signal, 0, turn);
}

RdDaleksOutcome
rd_daleks_game_play (RdDaleksGame *self, RdDaleksMove move)
{
  if (!rd_daleks_state_is_legal (&self->record.state, move))
    return RD_DALEKS_OUTCOME_REFUSED;

  self->tally = (RdDaleksTally){ .move = move };

  const RdDaleksOutcome outcome = rd_daleks_state_play (&self->record.state, move, emit_turn, self);

  g_string_append_c (self->record.moves, rd_daleks_move_to_letter (move));
  g_string_erase (self->record.undone, 0, move == rd_daleks_game_get_redo (self) ? 1 : -1);
  self->record.started = TRUE;
  rd_game_emit_moved (RD_GAME (self));
  return outcome;
}

gboolean
rd_daleks_game_can_undo (RdDaleksGame *self)
{
  return self->record.moves->len > 0;
}

void
rd_daleks_game_undo (RdDaleksGame *self)
{
  if (!rd_daleks_game_can_undo (self))
    return;

  GString *moves = self->record.moves;

  g_string_prepend_c (self->record.undone, moves->str[moves->len - 1]);
  g_string_truncate (moves, moves->len - 1);
  play_again (&self->record.state, moves->str);
  emit_started (self);
}

RdDaleksMove
rd_daleks_game_get_redo (RdDaleksGame *self)
{
  return rd_daleks_move_from_letter (self->record.undone->str[0]);
}

gboolean
rd_daleks_game_is_in_progress (RdDaleksGame *self)
{
  return self->record.started && !self->record.state.dead;
}

gboolean
rd_daleks_game_is_probabilistic (RdDaleksGame *self)
{
  return self->record.probabilistic;
}

const RdDaleksState *
rd_daleks_game_get_state (RdDaleksGame *self)
{
  return &self->record.state;
}

const RdDaleksTally *
rd_daleks_game_get_tally (RdDaleksGame *self)
{
  return &self->tally;
}

static gboolean
start (RdGame *game, const char *text, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (text, "@", 2);
  guint64 number;
  guint64 degrees = 0;
  const char *cause = NULL;

  if (parts[0] == NULL ||
      !g_ascii_string_to_unsigned (g_strstrip (parts[0]), 10, 0, G_MAXUINT32, &number, NULL))
    cause = _ ("A game number is a whole number from 0 to 4294967295.");
  else if (parts[1] != NULL &&
           !g_ascii_string_to_unsigned (g_strstrip (parts[1]), 10, 0, RD_DALEKS_MAX_RANDOMNESS,
                                        &degrees, NULL))
    cause = _ ("The randomness is a whole number of degrees from 0 to 45.");
  else
    begin (RD_DALEKS_GAME (game), (Record){ .state = { (guint32) number, (int) degrees },
                                            .probabilistic = parts[1] != NULL,
                                            .mode_given = TRUE });

  if (cause != NULL)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, cause);
  return cause == NULL;
}

static gboolean
play (RdGame *game, const char *text)
{
  return strlen (text) == 1 &&
         rd_daleks_game_play (RD_DALEKS_GAME (game),
                              rd_daleks_move_from_letter (g_ascii_tolower (*text))) !=
             RD_DALEKS_OUTCOME_REFUSED;
}

static char *
get_start (RdGame *game)
{
  const Record *record = &RD_DALEKS_GAME (game)->record;

  return record->probabilistic
             ? g_strdup_printf ("%u@%d", record->state.number, record->state.randomness)
             : g_strdup_printf ("%u", record->state.number);
}

static GStrv
get_moves (RdGame *game)
{
  const GString *letters = RD_DALEKS_GAME (game)->record.moves;
  GStrv moves = g_new0 (char *, letters->len + 1);

  for (gsize i = 0; i < letters->len; i++)
    moves[i] = g_strndup (&letters->str[i], 1);
  return moves;
}

static RdResult
get_result (RdGame *game)
{
  const Record *record = &RD_DALEKS_GAME (game)->record;

  return (RdResult){ record->state.dead ? RD_OUTCOME_LOST : RD_OUTCOME_PLAYING, record->dealt,
                     record->state.score, record->state.level, (int) record->moves->len };
}

static void
game_init (RdGameInterface *iface)
{
  iface->start = start;
  iface->play = play;
  iface->get_start = get_start;
  iface->get_moves = get_moves;
  iface->get_result = get_result;
}

static const char *
get_kind (RdSaveable *saveable)
{
  return "daleks";
}

static void
save (RdSaveable *saveable, RdFields *fields)
{
  const Record *record = &RD_DALEKS_GAME (saveable)->record;

  rd_fields_enter (fields, "Game");
  rd_fields_set_int (fields, "number", record->state.number);
  rd_fields_set_boolean (fields, "probabilistic", record->probabilistic);
  rd_fields_set_int (fields, "randomness", record->state.randomness);
  rd_fields_set_boolean (fields, "dealt", record->dealt);
  rd_fields_set_boolean (fields, "started", record->started);
  rd_fields_set_string (fields, "moves", record->moves->str);
  if (record->undone->len > 0)
    rd_fields_set_string (fields, "undone", record->undone->str);
  if (record->mode_given)
    rd_fields_set_boolean (fields, "mode-given", TRUE);
}

static void
load (RdSaveable *saveable, RdFields *fields, int version)
{
  RdDaleksGame *self = RD_DALEKS_GAME (saveable);
  Record record = { .moves = self->record.moves, .undone = self->record.undone };
  g_autofree char *undone = NULL;
  g_autofree char *moves = NULL;

  rd_fields_enter (fields, "Game");
  record.state.number = (guint32) rd_fields_get_int64 (fields, "number", 0, G_MAXUINT32);
  record.probabilistic = rd_fields_get_boolean (fields, "probabilistic");
  record.state.randomness = rd_fields_get_int (fields, "randomness", 0,
                                               record.probabilistic ? RD_DALEKS_MAX_RANDOMNESS : 0);
  record.mode_given =
      rd_fields_has (fields, "mode-given") && rd_fields_get_boolean (fields, "mode-given");
  record.dealt = version > 1 ? rd_fields_get_boolean (fields, "dealt")
                             : !rd_fields_get_boolean (fields, "practice");
  record.started = rd_fields_get_boolean (fields, "started");
  moves = rd_fields_get_string (fields, "moves", MAX_SAVED_MOVES);
  rd_fields_require (fields, *moves == '\0' || record.started, "started");
  if (rd_fields_has (fields, "undone"))
    {
      undone = rd_fields_get_string (fields, "undone", MAX_SAVED_MOVES);

      g_autofree char *all = g_strconcat (moves, undone, NULL);

      rd_fields_require (fields, record.started && play_again (&record.state, all), "undone");
    }
  rd_fields_require (fields, play_again (&record.state, moves), "moves");
  if (!rd_fields_ok (fields))
    return;

  rd_game_emit_leaving (RD_GAME (self));
  g_string_assign (record.moves, moves);
  g_string_assign (record.undone, undone != NULL ? undone : "");
  self->record = record;
  follow_properties (self);
  emit_started (self);
}

static void
saveable_init (RdSaveableInterface *iface)
{
  iface->version = 2;
  iface->get_kind = get_kind;
  iface->save = save;
  iface->load = load;
}

static void
rd_daleks_game_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  const RdDaleksGame *self = RD_DALEKS_GAME (object);

  if (id == PROP_PROBABILISTIC)
    g_value_set_boolean (value, self->next_probabilistic);
  else
    g_value_set_int (value, self->next_randomness);
}

static void
rd_daleks_game_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  RdDaleksGame *self = RD_DALEKS_GAME (object);

  if (id == PROP_PROBABILISTIC)
    self->next_probabilistic = g_value_get_boolean (value);
  else
    self->next_randomness = g_value_get_int (value);
  if (self->record.started)
    return;
  follow_properties (self);
  rd_game_emit_changed (RD_GAME (self));
}

static void
rd_daleks_game_finalize (GObject *object)
{
  g_string_free (RD_DALEKS_GAME (object)->record.moves, TRUE);
  g_string_free (RD_DALEKS_GAME (object)->record.undone, TRUE);
  G_OBJECT_CLASS (rd_daleks_game_parent_class)->finalize (object);
}

static void
rd_daleks_game_class_init (RdDaleksGameClass *klass)
{
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = rd_daleks_game_get_property;
  object_class->set_property = rd_daleks_game_set_property;
  object_class->finalize = rd_daleks_game_finalize;

  g_object_class_install_property (
      object_class, PROP_PROBABILISTIC,
      g_param_spec_boolean ("probabilistic", NULL, NULL, FALSE, flags));
  g_object_class_install_property (object_class, PROP_RANDOMNESS,
                                   g_param_spec_int ("randomness", NULL, NULL, 0,
                                                     RD_DALEKS_MAX_RANDOMNESS,
                                                     RD_DALEKS_DEFAULT_RANDOMNESS, flags));

  turn_signal = g_signal_new ("turn", RD_TYPE_DALEKS_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
rd_daleks_game_init (RdDaleksGame *self)
{
  self->record.moves = g_string_new (NULL);
  self->record.undone = g_string_new (NULL);
  self->next_randomness = RD_DALEKS_DEFAULT_RANDOMNESS;
}

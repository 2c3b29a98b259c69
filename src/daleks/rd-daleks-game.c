#include "rd-daleks-game.h"

#include "rd-daleks-milestones.h"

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
  GArray *milestones;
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

static void
record_init (Record *record)
{
  record->moves = g_string_new (NULL);
  record->undone = g_string_new (NULL);
  record->milestones = g_array_new (FALSE, FALSE, sizeof (RdDaleksState));
}

static void
record_clear (Record *record)
{
  g_string_free (record->moves, TRUE);
  g_string_free (record->undone, TRUE);
  g_array_unref (record->milestones);
}

static gboolean
play_letter (RdDaleksState *state, char letter)
{
  return rd_daleks_state_play (state, rd_daleks_move_from_letter (letter), NULL, NULL) !=
         RD_DALEKS_OUTCOME_REFUSED;
}

/* Notes the state if it is a milestone, when @n_moves have led to it. */
static void
pass (Record *record, gsize n_moves)
{
  if (n_moves % RD_DALEKS_MILESTONE_MOVES == 0 && !record->state.dead)
    g_array_append_val (record->milestones, record->state);
}

/* Sets the state from the moves, as long as they are legal. */
static gboolean
play_again (Record *record)
{
  RdDaleksState *state = &record->state;
  const guint passed =
      MIN (record->milestones->len, record->moves->len / RD_DALEKS_MILESTONE_MOVES);

  g_array_set_size (record->milestones, passed);
  if (passed > 0)
    *state = g_array_index (record->milestones, RdDaleksState, passed - 1);
  else
    rd_daleks_state_init (state, state->number, state->randomness, 0);
  for (gsize i = (gsize) passed * RD_DALEKS_MILESTONE_MOVES; i < record->moves->len; i++)
    {
      if (!play_letter (state, record->moves->str[i]))
        return FALSE;
      pass (record, i + 1);
    }
  return TRUE;
}

/* Takes @record. */
static void
adopt (RdDaleksGame *self, Record record)
{
  rd_game_emit_leaving (RD_GAME (self));
  record_clear (&self->record);
  self->record = record;
  follow_properties (self);
  emit_started (self);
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
  record_init (&record);
  play_again (&record);
  adopt (self, record);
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
  pass (&self->record, self->record.moves->len);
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
  play_again (&self->record);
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

static char *
join_moves (RdGame *game)
{
  return g_strdup (RD_DALEKS_GAME (game)->record.moves->str);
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
  iface->join_moves = join_moves;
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
  rd_daleks_milestones_save (record->milestones, fields);
}

static void
load_letters (RdFields *fields, const char *key, Record *record, GString *letters)
{
  g_autofree char *text = rd_fields_get_string (fields, key, MAX_SAVED_MOVES);

  rd_fields_require (fields, *text == '\0' || record->started, "started");
  g_string_assign (letters, text);
}

static gboolean
can_redo_all (const Record *record)
{
  RdDaleksState state = record->state;
  const char *letter = record->undone->str;

  while (*letter != '\0' && play_letter (&state, *letter))
    letter++;
  return *letter == '\0';
}

static void
load (RdSaveable *saveable, RdFields *fields, int version)
{
  Record record = { 0 };

  record_init (&record);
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
  load_letters (fields, "moves", &record, record.moves);
  if (rd_fields_has (fields, "undone"))
    load_letters (fields, "undone", &record, record.undone);
  rd_daleks_milestones_load (record.milestones, fields, &record.state);
  rd_fields_enter (fields, "Game");
  if (rd_fields_ok (fields) && rd_fields_require (fields, play_again (&record), "moves") &&
      rd_fields_require (fields, can_redo_all (&record), "undone"))
    adopt (RD_DALEKS_GAME (saveable), record);
  else
    record_clear (&record);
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
  record_clear (&RD_DALEKS_GAME (object)->record);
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
  record_init (&self->record);
  self->next_randomness = RD_DALEKS_DEFAULT_RANDOMNESS;
}

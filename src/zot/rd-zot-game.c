#include "rd-zot-game.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

struct _RdZotGame
{
  GObject parent_instance;

  RdRandom random;
  RdZotDialogue dialogue;
  RdZotMap map;
};

static void saveable_init (RdSaveableInterface *iface);
static void game_init (RdGameInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (RdZotGame,
                               rd_zot_game,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (RD_TYPE_SAVEABLE, saveable_init)
                                   G_IMPLEMENT_INTERFACE (RD_TYPE_GAME, game_init))

/* Brings the map up to date, and then has @emit tell the listeners. */
static void
publish (RdZotGame *self, void (*emit) (RdGame *game))
{
  const GArray *events = self->dialogue.events;

  rd_zot_map_read (&self->map, (const RdZotEvent *) events->data, events->len);
  emit (RD_GAME (self));
}

/* Publishes what a key did to a game that had @n_events. It may only have changed the prompt. */
static void
publish_key (RdZotGame *self, guint n_events)
{
  publish (self, n_events == self->dialogue.events->len ? rd_game_emit_changed
                 : n_events == 0                        ? rd_game_emit_started
                                                        : rd_game_emit_moved);
}

void
rd_zot_game_restart (RdZotGame *self)
{
  rd_game_emit_leaving (RD_GAME (self));
  self->dialogue.prompt = RD_ZOT_PROMPT_SEED;
  g_array_set_size (self->dialogue.events, 0);
  publish (self, rd_game_emit_started);
}

void
rd_zot_game_command (RdZotGame *self, RdZotCommand command)
{
  const guint n_events = self->dialogue.events->len;

  g_return_if_fail (command < RD_ZOT_N_COMMANDS);

  if (rd_zot_dialogue_command (&self->dialogue, command))
    publish_key (self, n_events);
}

gboolean
rd_zot_game_cancel (RdZotGame *self)
{
  if (self->dialogue.prompt <= RD_ZOT_PROMPT_WELL || self->dialogue.prompt >= RD_ZOT_PROMPT_BRIBE)
    return FALSE;
  self->dialogue.prompt = RD_ZOT_PROMPT_WELL;
  publish_key (self, self->dialogue.events->len);
  return TRUE;
}

void
rd_zot_game_answer (RdZotGame *self, const RdHp41Number *typed)
{
  const guint n_events = self->dialogue.events->len;

  if (self->dialogue.prompt == RD_ZOT_PROMPT_OVER)
    rd_zot_game_restart (self);
  else if (rd_zot_dialogue_answer (&self->dialogue, typed, &self->random))
    publish_key (self, n_events);
}

RdZotPrompt
rd_zot_game_get_prompt (RdZotGame *self)
{
  return self->dialogue.prompt;
}

char *
rd_zot_game_format_prompt (RdZotGame *self)
{
  static const char *const texts[] = {
    [RD_ZOT_PROMPT_SEED] = "SEED?",       [RD_ZOT_PROMPT_LEVEL] = "LEVEL?",
    [RD_ZOT_PROMPT_WELL] = "WELL?",       [RD_ZOT_PROMPT_MOVE] = "WHICH WAY?",
    [RD_ZOT_PROMPT_WEAPON] = "WEAPON?",   [RD_ZOT_PROMPT_POS] = "POS?",
    [RD_ZOT_PROMPT_FLARE] = "WHICH WAY?", [RD_ZOT_PROMPT_BRIBE] = "BRIBE?",
  };
  const GArray *events = self->dialogue.events;

  if (self->dialogue.prompt != RD_ZOT_PROMPT_OVER)
    return g_strdup (texts[self->dialogue.prompt]);
  return rd_zot_event_format (
      &g_array_index (events, RdZotEvent, events->len - RD_ZOT_SQUARES - 1));
}

const RdZotSetup *
rd_zot_game_get_setup (RdZotGame *self)
{
  return self->dialogue.setup.level > 0 ? &self->dialogue.setup : NULL;
}

const RdZotInventory *
rd_zot_game_get_inventory (RdZotGame *self)
{
  return rd_zot_dialogue_is_dealt (&self->dialogue) ? &self->dialogue.state.inventory : NULL;
}

const RdZotEvent *
rd_zot_game_get_events (RdZotGame *self, gsize *n_events)
{
  *n_events = self->dialogue.events->len;
  return (const RdZotEvent *) self->dialogue.events->data;
}

const RdZotMap *
rd_zot_game_get_map (RdZotGame *self)
{
  return &self->map;
}

RdZotMap
rd_zot_game_reveal_map (RdZotGame *self)
{
  g_autoptr (GArray) events = g_array_copy (self->dialogue.events);
  RdZotMap map;

  if (rd_zot_dialogue_is_dealt (&self->dialogue))
    rd_zot_state_reveal (&self->dialogue.state, events);
  rd_zot_map_read (&map, (const RdZotEvent *) events->data, events->len);
  return map;
}

RdZotEventKind
rd_zot_game_get_ending (RdZotGame *self)
{
  const GArray *events = self->dialogue.events;

  return g_array_index (events, RdZotEvent, events->len - RD_ZOT_SQUARES - 2).kind;
}

static gboolean
start (RdGame *game, const char *text, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (text, "@", 2);
  RdZotSetup setup = { 0 };
  guint64 level = 0;
  const char *fault = NULL;

  if (parts[0] == NULL || !rd_zot_seed_parse (parts[0], &setup.seed))
    fault = _ ("A seed is a number from 0 up to but not including 1, such as 0.35455565.");
  else if (parts[1] == NULL ||
           !g_ascii_string_to_unsigned (g_strstrip (parts[1]), 10, RD_ZOT_MIN_LEVEL,
                                        RD_ZOT_MAX_LEVEL, &level, NULL))
    fault = _ ("The seed must be followed by @ and a level from 1 to 10.");
  if (fault != NULL)
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT, fault);
      return FALSE;
    }
  setup.level = (int) level;
  rd_game_emit_leaving (game);
  rd_zot_dialogue_start (&RD_ZOT_GAME (game)->dialogue, setup);
  publish (RD_ZOT_GAME (game), rd_game_emit_started);
  return TRUE;
}

static gboolean
play (RdGame *game, const char *move)
{
  if (!rd_zot_dialogue_play (&RD_ZOT_GAME (game)->dialogue, move))
    return FALSE;
  publish (RD_ZOT_GAME (game), rd_game_emit_moved);
  return TRUE;
}

static char *
get_start (RdGame *game)
{
  const RdZotDialogue *dialogue = &RD_ZOT_GAME (game)->dialogue;
  g_autofree char *seed = rd_zot_seed_format (dialogue->setup.seed);

  return rd_zot_dialogue_is_dealt (dialogue)
             ? g_strdup_printf ("%s@%d", seed, dialogue->setup.level)
             : NULL;
}

static GStrv
get_moves (RdGame *game)
{
  return rd_zot_dialogue_get_deeds (&RD_ZOT_GAME (game)->dialogue);
}

static RdResult
get_result (RdGame *game)
{
  const RdZotDialogue *dialogue = &RD_ZOT_GAME (game)->dialogue;
  RdResult result = { .dealt = dialogue->setup.random, .level = dialogue->setup.level };

  if (dialogue->prompt == RD_ZOT_PROMPT_OVER)
    result.outcome = dialogue->state.phase == RD_ZOT_WON ? RD_OUTCOME_WON : RD_OUTCOME_LOST;
  for (guint i = 0; i < dialogue->events->len; i++)
    {
      const RdZotEvent *event = &g_array_index (dialogue->events, RdZotEvent, i);

      result.moves += rd_zot_event_is_deed (event);
      result.score += event->kind == RD_ZOT_SAID_GOT_HIM;
    }
  return result;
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
  return "zot";
}

static void
save (RdSaveable *saveable, RdFields *fields)
{
  rd_zot_dialogue_save (&RD_ZOT_GAME (saveable)->dialogue, fields);
}

static void
load (RdSaveable *saveable, RdFields *fields, int version)
{
  RdZotGame *self = RD_ZOT_GAME (saveable);
  g_autoptr (GArray) events = g_array_new (FALSE, FALSE, sizeof (RdZotEvent));
  RdZotDialogue loaded = { .events = events };

  rd_zot_dialogue_load (&loaded, fields);
  if (!rd_fields_ok (fields))
    return;
  rd_game_emit_leaving (RD_GAME (self));
  g_array_unref (self->dialogue.events);
  self->dialogue = loaded;
  g_array_ref (events);
  publish (self, rd_game_emit_started);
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
rd_zot_game_finalize (GObject *object)
{
  g_array_unref (RD_ZOT_GAME (object)->dialogue.events);
  G_OBJECT_CLASS (rd_zot_game_parent_class)->finalize (object);
}

static void
rd_zot_game_class_init (RdZotGameClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rd_zot_game_finalize;
}

static void
rd_zot_game_init (RdZotGame *self)
{
  self->dialogue.events = g_array_new (FALSE, FALSE, sizeof (RdZotEvent));
  rd_zot_map_read (&self->map, NULL, 0);
}

RdZotGame *
rd_zot_game_new (guint64 entropy)
{
  RdZotGame *self = g_object_new (RD_TYPE_ZOT_GAME, NULL);

  self->random = rd_random_seeded (entropy);
  return self;
}

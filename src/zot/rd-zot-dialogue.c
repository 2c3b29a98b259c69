#include "rd-zot-dialogue.h"

#define LONGEST_SEED_TEXT 32
#define LONGEST_DEEDS_TEXT 2000

/* In a saved file, in the order of RdZotPrompt. */
static const char *const prompt_words[] = { "seed", "level", "well",  "move", "weapon",
                                            "pos",  "flare", "bribe", "over", NULL };

static const struct
{
  RdZotEventKind deed;
  RdZotPrompt prompt;
} commands[RD_ZOT_N_COMMANDS] = {
  [RD_ZOT_COMMAND_MOVE] = { RD_ZOT_DID_MOVE, RD_ZOT_PROMPT_MOVE },
  [RD_ZOT_COMMAND_FIGHT] = { RD_ZOT_DID_FIGHT, RD_ZOT_PROMPT_WEAPON },
  [RD_ZOT_COMMAND_TELEPORT] = { RD_ZOT_DID_TELEPORT, RD_ZOT_PROMPT_POS },
  [RD_ZOT_COMMAND_QUIT] = { RD_ZOT_DID_QUIT, RD_ZOT_PROMPT_OVER },
  [RD_ZOT_COMMAND_FLARE] = { RD_ZOT_DID_FLARE, RD_ZOT_PROMPT_FLARE },
};

gboolean
rd_zot_dialogue_is_dealt (const RdZotDialogue *self)
{
  return self->prompt > RD_ZOT_PROMPT_LEVEL;
}

void
rd_zot_dialogue_start (RdZotDialogue *self, RdZotSetup setup)
{
  g_array_set_size (self->events, 0);
  self->setup = setup;
  self->prompt = RD_ZOT_PROMPT_WELL;
  rd_zot_state_start (&self->state, setup.seed, setup.level, self->events);
}

static gboolean
do_deed (RdZotDialogue *self, RdZotEventKind deed, int value)
{
  if (!rd_zot_dialogue_is_dealt (self) ||
      !rd_zot_state_play (&self->state, deed, value, self->events))
    return FALSE;
  self->prompt = self->state.phase == RD_ZOT_PLAYING    ? RD_ZOT_PROMPT_WELL
                 : self->state.phase == RD_ZOT_HAGGLING ? RD_ZOT_PROMPT_BRIBE
                                                        : RD_ZOT_PROMPT_OVER;
  return TRUE;
}

gboolean
rd_zot_dialogue_play (RdZotDialogue *self, const char *deed)
{
  RdZotEvent event;

  return rd_zot_event_parse_deed (deed, &event) &&
         do_deed (self, event.kind, MIN (event.value, RD_ZOT_MAX_OFFER));
}

GStrv
rd_zot_dialogue_get_deeds (const RdZotDialogue *self)
{
  g_autoptr (GStrvBuilder) deeds = g_strv_builder_new ();

  for (guint i = 0; i < self->events->len; i++)
    {
      const RdZotEvent *event = &g_array_index (self->events, RdZotEvent, i);
      g_autofree char *deed =
          rd_zot_event_is_deed (event) ? rd_zot_event_format_deed (event) : NULL;

      if (deed != NULL)
        g_strv_builder_add (deeds, deed);
    }
  return g_strv_builder_end (deeds);
}

static gboolean
can_ask (const RdZotDialogue *self, RdZotCommand command)
{
  return rd_zot_dialogue_is_dealt (self) && self->state.phase == RD_ZOT_PLAYING &&
         command != RD_ZOT_COMMAND_QUIT &&
         rd_zot_state_is_equipped (&self->state, commands[command].deed);
}

gboolean
rd_zot_dialogue_command (RdZotDialogue *self, RdZotCommand command)
{
  if (!can_ask (self, command))
    return do_deed (self, commands[command].deed, 0);
  self->prompt = commands[command].prompt;
  return TRUE;
}

int
rd_zot_read_whole (const RdHp41Number *typed)
{
  if (typed == NULL || !rd_hp41_number_is_valid (*typed) || !rd_hp41_number_is_integer (*typed) ||
      rd_hp41_number_is_negative (*typed))
    return -1;
  return (int) MIN (rd_hp41_number_to_int (*typed), RD_ZOT_MAX_OFFER);
}

static gboolean
answer_seed (RdZotDialogue *self, const RdHp41Number *typed)
{
  if (typed != NULL && !rd_zot_seed_is_valid (*typed))
    return FALSE;
  self->next = (RdZotSetup){ typed != NULL ? *typed : RD_HP41_ZERO, .random = typed == NULL };
  self->prompt = RD_ZOT_PROMPT_LEVEL;
  return TRUE;
}

/* A random seed is picked only now, since whether its staff can be reached depends on the level. */
static gboolean
answer_level (RdZotDialogue *self, const RdHp41Number *typed, RdRandom *random)
{
  RdZotSetup setup = self->next;

  setup.level = typed != NULL ? rd_zot_read_whole (typed) : RD_ZOT_MIN_LEVEL;
  if (setup.level < RD_ZOT_MIN_LEVEL || setup.level > RD_ZOT_MAX_LEVEL)
    return FALSE;
  if (setup.random)
    setup.seed = rd_zot_seed_pick (random, setup.level);
  rd_zot_dialogue_start (self, setup);
  return TRUE;
}

gboolean
rd_zot_dialogue_answer (RdZotDialogue *self, const RdHp41Number *typed, RdRandom *random)
{
  const int whole = rd_zot_read_whole (typed);

  switch (self->prompt)
    {
    case RD_ZOT_PROMPT_SEED:
      return answer_seed (self, typed);
    case RD_ZOT_PROMPT_LEVEL:
      return answer_level (self, typed, random);
    case RD_ZOT_PROMPT_MOVE:
      return do_deed (self, RD_ZOT_DID_MOVE, whole);
    case RD_ZOT_PROMPT_FLARE:
      return do_deed (self, RD_ZOT_DID_FLARE, whole);
    case RD_ZOT_PROMPT_POS:
      return do_deed (self, RD_ZOT_DID_TELEPORT, whole);
    case RD_ZOT_PROMPT_BRIBE:
      return do_deed (self, RD_ZOT_DID_BRIBE, whole);
    case RD_ZOT_PROMPT_WEAPON:
      return typed != NULL && rd_hp41_number_is_valid (*typed) &&
             do_deed (self, RD_ZOT_DID_FIGHT, whole > 0 && whole <= RD_ZOT_AMULETS ? whole : 0);
    default:
      return FALSE;
    }
}

static void
save_seed (RdFields *fields, const RdZotSetup *setup)
{
  g_autofree char *seed = rd_zot_seed_format (setup->seed);

  rd_fields_set_string (fields, "seed", seed);
  rd_fields_set_boolean (fields, "random", setup->random);
}

void
rd_zot_dialogue_save (const RdZotDialogue *self, RdFields *fields)
{
  g_auto (GStrv) words = rd_zot_dialogue_get_deeds (self);
  g_autofree char *deeds = g_strjoinv (" ", words);

  rd_fields_enter (fields, "Game");
  rd_fields_set_string (fields, "prompt", prompt_words[self->prompt]);
  rd_fields_set_string (fields, "deeds", deeds);
  if (self->setup.level > 0)
    {
      rd_fields_enter (fields, "Maze");
      save_seed (fields, &self->setup);
      rd_fields_set_int (fields, "level", self->setup.level);
    }
  if (self->prompt == RD_ZOT_PROMPT_LEVEL)
    {
      rd_fields_enter (fields, "Next Maze");
      save_seed (fields, &self->next);
    }
}

static void
load_seed (RdFields *fields, RdZotSetup *setup)
{
  g_autofree char *seed = rd_fields_get_string (fields, "seed", LONGEST_SEED_TEXT);

  rd_fields_require (fields, rd_zot_seed_parse (seed, &setup->seed), "seed");
  setup->random = rd_fields_get_boolean (fields, "random");
}

static gboolean
can_be_at (const RdZotDialogue *self, RdZotPrompt prompt)
{
  for (RdZotCommand command = 0; command < RD_ZOT_N_COMMANDS; command++)
    if (commands[command].prompt == prompt && can_ask (self, command))
      return TRUE;
  return prompt == self->prompt ||
         (prompt == RD_ZOT_PROMPT_LEVEL && !rd_zot_dialogue_is_dealt (self));
}

void
rd_zot_dialogue_load (RdZotDialogue *self, RdFields *fields)
{
  if (rd_fields_enter (fields, "Maze"))
    {
      load_seed (fields, &self->setup);
      self->setup.level = rd_fields_get_int (fields, "level", RD_ZOT_MIN_LEVEL, RD_ZOT_MAX_LEVEL);
    }
  rd_fields_enter (fields, "Game");

  const RdZotPrompt prompt = rd_fields_get_word (fields, "prompt", prompt_words);
  g_autofree char *deeds = rd_fields_get_string (fields, "deeds", LONGEST_DEEDS_TEXT);
  g_auto (GStrv) words = g_strsplit (deeds, " ", -1);

  if (prompt > RD_ZOT_PROMPT_LEVEL && self->setup.level > 0 && rd_fields_ok (fields))
    rd_zot_dialogue_start (self, self->setup);
  for (char **word = words; *word != NULL; word++)
    rd_fields_require (fields, rd_zot_dialogue_play (self, *word), "deeds");
  rd_fields_require (fields, can_be_at (self, prompt), "prompt");
  self->prompt = prompt;
  if (prompt == RD_ZOT_PROMPT_LEVEL)
    {
      rd_fields_enter (fields, "Next Maze");
      load_seed (fields, &self->next);
    }
}

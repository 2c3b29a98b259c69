/* The prompts that turn keys and typed numbers into deeds, as a plain struct that can be saved. */
#pragma once

#include "rd-fields.h"
#include "rd-zot-rules.h"

/* In the order of the keys A to E. */
typedef enum
{
  RD_ZOT_COMMAND_MOVE,
  RD_ZOT_COMMAND_FIGHT,
  RD_ZOT_COMMAND_TELEPORT,
  RD_ZOT_COMMAND_QUIT,
  RD_ZOT_COMMAND_FLARE,
  RD_ZOT_N_COMMANDS,
} RdZotCommand;

typedef enum
{
  RD_ZOT_PROMPT_SEED,
  RD_ZOT_PROMPT_LEVEL,
  RD_ZOT_PROMPT_WELL,
  RD_ZOT_PROMPT_MOVE,
  RD_ZOT_PROMPT_WEAPON,
  RD_ZOT_PROMPT_POS,
  RD_ZOT_PROMPT_FLARE,
  RD_ZOT_PROMPT_BRIBE,
  RD_ZOT_PROMPT_OVER,
} RdZotPrompt;

/* What makes a maze. */
typedef struct
{
  RdHp41Number seed;
  int level;
  gboolean random; /* The game picked the seed */
} RdZotSetup;

typedef struct
{
  RdZotPrompt prompt;
  RdZotSetup next;  /* At LEVEL?, the answer to SEED? */
  RdZotSetup setup; /* Its level is 0 until a maze has been dealt */
  RdZotState state;
  GArray *events; /* Of RdZotEvent, and the owner's to make and free */
} RdZotDialogue;

/* Whether a maze has been dealt since the last SEED?. */
gboolean rd_zot_dialogue_is_dealt (const RdZotDialogue *self);

/* Deals the maze of @setup, in place of any game. */
void rd_zot_dialogue_start (RdZotDialogue *self, RdZotSetup setup);

/* Does a whole deed, such as "A8". Returns FALSE if it is none or the rules refuse it. */
gboolean rd_zot_dialogue_play (RdZotDialogue *self, const char *deed);

/* The deeds so far, as rd_zot_dialogue_play() takes them. */
GStrv rd_zot_dialogue_get_deeds (const RdZotDialogue *self);

/* Takes one of the keys A to E. Returns FALSE if it has no effect at this prompt. */
gboolean rd_zot_dialogue_command (RdZotDialogue *self, RdZotCommand command);

/* @typed if it is a whole number from 0, with all too large to matter made alike, or else -1. */
int rd_zot_read_whole (const RdHp41Number *typed);

/* Takes R/S after the number @typed, which may be NULL. Returns FALSE if the prompt asks again. */
gboolean rd_zot_dialogue_answer (RdZotDialogue *self, const RdHp41Number *typed, RdRandom *random);

void rd_zot_dialogue_save (const RdZotDialogue *self, RdFields *fields);

/* Plays a saved game on @self, which is at SEED? with no maze, and notes any fault in @fields. */
void rd_zot_dialogue_load (RdZotDialogue *self, RdFields *fields);

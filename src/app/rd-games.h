/* The table of games. A further game is a model's folder, a window's folder and a row here. */
#pragma once

#include <glib-object.h>

#define RD_GAME_COUNT 3

/* A control in Preferences, whose kind and range come from the schema. */
typedef struct
{
  const char *key;
  const char *label;
  /* If set, the control is locked while the window's action of this name is disabled. */
  const char *locked_with;
} RdOption;

typedef struct
{
  const char *name;  /* Of its flag, its app.* action, its schema and its window's class */
  const char *kind;  /* Its model's name in rd_game_kinds */
  const char *title; /* With a mnemonic */
  const char *flag_help;
  GType (*get_window_type) (void);
  const RdOption *options; /* Up to one with no key */
} RdGameInfo;

/* In the order of the Desk menu. */
extern const RdGameInfo rd_games[RD_GAME_COUNT];

/* The Orb of Zot as a plug-in module for the calculator. */
#pragma once

#include "rd-hp41-module.h"
#include "rd-zot-game.h"

#define RD_ZOT_FUNCTION_NEW "HOB"
#define RD_ZOT_FUNCTION_RESUME "ZOT"

#define RD_TYPE_ZOT_MODULE (rd_zot_module_get_type ())
G_DECLARE_FINAL_TYPE (RdZotModule, rd_zot_module, RD, ZOT_MODULE, GObject)

/* A module that plays @game, and keeps a reference to it. */
RdHp41Module *rd_zot_module_new (RdZotGame *game);

/* Returns whether to hold back @deed, which is sure to lose the game. */
typedef gboolean (*RdZotGuardFunc) (const RdZotEvent *deed, gpointer data);

/* Makes the module fit for a person at a window rather than for a key script: it asks @guard before
 * a sure loss, keeps USER mode on while it plays, and goes on hold when the game ends. */
void rd_zot_module_set_guard (RdZotModule *self, RdZotGuardFunc guard, gpointer data);

/* Whether what the game is doing now is the module's work, of which the display will tell. */
gboolean rd_zot_module_is_answering (RdZotModule *self);

/* A game of the Orb of Zot: command keys and answers in; events, a prompt and the map out.
 *
 * It is an RdGame, whose start is "SEED@LEVEL" and whose moves are deeds such as "A8". "B0", "C0"
 * and "E0" are the keys that give DUMB for want of a demon, the staff or a flare. It saves the
 * seed, the level and the deeds, and loading plays those again, so no file can hold an impossible
 * game.
 */
#pragma once

#include "rd-game.h"
#include "rd-zot-dialogue.h"
#include "rd-zot-map.h"

#define RD_TYPE_ZOT_GAME (rd_zot_game_get_type ())
G_DECLARE_FINAL_TYPE (RdZotGame, rd_zot_game, RD, ZOT_GAME, GObject)

/* A game at SEED?, which picks its random seeds from @entropy. */
RdZotGame *rd_zot_game_new (guint64 entropy);

/* Leaves any game in progress and asks for a seed. */
void rd_zot_game_restart (RdZotGame *self);

/* One of the keys A to E. */
void rd_zot_game_command (RdZotGame *self, RdZotCommand command);

/* Takes back a command that waits for its answer, and returns whether there was one. */
gboolean rd_zot_game_cancel (RdZotGame *self);

/* R/S after the number @typed, or a bare R/S if that is NULL. */
void rd_zot_game_answer (RdZotGame *self, const RdHp41Number *typed);

RdZotPrompt rd_zot_game_get_prompt (RdZotGame *self);

/* The prompt as the display shows it. After the end, that is the last message. */
char *rd_zot_game_format_prompt (RdZotGame *self);

/* The maze dealt last, which is remembered while the next is asked for, or NULL if none has been.
 */
const RdZotSetup *rd_zot_game_get_setup (RdZotGame *self);

/* What the player carries, or NULL at SEED? and LEVEL?. */
const RdZotInventory *rd_zot_game_get_inventory (RdZotGame *self);

/* All that has happened in this game. It lasts until the game changes. */
const RdZotEvent *rd_zot_game_get_events (RdZotGame *self, gsize *n_events);

/* The player's map, as drawn from those events. */
const RdZotMap *rd_zot_game_get_map (RdZotGame *self);

/* For an onlooker: that map with the whole maze revealed, as at the end. */
RdZotMap rd_zot_game_reveal_map (RdZotGame *self);

/* The message that tells how the game ended: YOU WIN, WIZARD, NOT ENOUGH or TACKY, or else
 * RD_ZOT_DID_QUIT. The game must be over. */
RdZotEventKind rd_zot_game_get_ending (RdZotGame *self);

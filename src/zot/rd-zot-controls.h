/* Whole deeds for arrow keys, clicks and menus, done by working the calculator's module.
 *
 * It gives the module the same commands and answers as the keys do, and never touches the game
 * itself, so there is one way in. USER mode, key assignments and the user's programs don't matter.
 *
 * ::changed () The game, the target, or whether the game is on hold may differ.
 */
#pragma once

#include "rd-hp41-calculator.h"
#include "rd-zot-game.h"

#define RD_TYPE_ZOT_CONTROLS (rd_zot_controls_get_type ())
G_DECLARE_FINAL_TYPE (RdZotControls, rd_zot_controls, RD, ZOT_CONTROLS, GObject)

/* Plugs a module for @game into @calculator. */
RdZotControls *rd_zot_controls_new (RdHp41Calculator *calculator, RdZotGame *game);

RdZotGame *rd_zot_controls_get_game (RdZotControls *self);

/* Whether the calculator is on, and the game is not on hold. */
gboolean rd_zot_controls_is_active (RdZotControls *self);

/* Whether USER mode is on, without which the top row calculates. */
gboolean rd_zot_controls_has_letter_keys (RdZotControls *self);

/* Whether the player can move now: the game is under way and no demon waits for a bribe. */
gboolean rd_zot_controls_can_move (RdZotControls *self);

/* Starts a new game and answers both questions. A NULL @seed asks for a random one. */
void rd_zot_controls_deal (RdZotControls *self, const RdHp41Number *seed, int level);

/* Takes the game off hold. */
void rd_zot_controls_resume (RdZotControls *self);

/* The key of @command. */
void rd_zot_controls_command (RdZotControls *self, RdZotCommand command);

/* Gives @command, and @answer if the game then asks the question that belongs to it. */
void rd_zot_controls_do (RdZotControls *self, RdZotCommand command, int answer);

/* An arrow: a flare if @flare or if the game asks where to throw one, and otherwise a move. */
void rd_zot_controls_point (RdZotControls *self, RdZotDirection direction, gboolean flare);

/* A click on @square. A neighbour is pointed at. With the staff, any other square becomes the
 * target, and a click on the target, or any click at POS?, teleports there. */
void rd_zot_controls_pick (RdZotControls *self, int square, gboolean flare);

/* With the staff, makes @square the target even if it is a neighbour. RD_ZOT_NOWHERE drops it. */
void rd_zot_controls_aim (RdZotControls *self, int square);

/* The square that one more click would teleport to, or RD_ZOT_NOWHERE. */
int rd_zot_controls_get_target (RdZotControls *self);

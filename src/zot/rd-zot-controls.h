/* The game as a window plays it: whole deeds for arrow keys, clicks, buttons and menus.
 *
 * These give the calculator's conversation the same commands and answers as the keys do, so there
 * is one way in, whatever key assignments and programs the user has. The conversation is active
 * only while the keys play: switching USER off, and the end of a game, put it on hold. If anything
 * else starts, plays or loads the game, the display is made to follow.
 *
 * ::changed ()  Anything that a page shows may differ.
 * ::refused ()  A key or an answer was of no use at this prompt.
 * ::suggested ()  A suggestion has been asked for, maybe once more.
 * ::held-back (const RdZotEvent *deed)  This deed was not done, as it is sure to lose the game.
 */
#pragma once

#include "rd-hp41-calculator.h"
#include "rd-zot-game.h"

/* Whom the game is shown to. */
typedef enum
{
  RD_ZOT_VIEW_PLAYER,
  RD_ZOT_VIEW_ONLOOKER,   /* One who watches a recording, and knows what its player knew */
  RD_ZOT_VIEW_WHOLE_MAZE, /* One who watches and sees everything */
} RdZotView;

#define RD_TYPE_ZOT_CONTROLS (rd_zot_controls_get_type ())
G_DECLARE_FINAL_TYPE (RdZotControls, rd_zot_controls, RD, ZOT_CONTROLS, GObject)

/* Plugs a conversation for @game into @calculator. */
RdZotControls *rd_zot_controls_new (RdHp41Calculator *calculator, RdZotGame *game);

RdZotGame *rd_zot_controls_get_game (RdZotControls *self);

void rd_zot_controls_set_view (RdZotControls *self, RdZotView view);
RdZotView rd_zot_controls_get_view (RdZotControls *self);

/* The map for that view. It lasts until the next change. */
const RdZotMap *rd_zot_controls_get_map (RdZotControls *self);

/* Whether the keys play: the calculator is on, and the game is not on hold. */
gboolean rd_zot_controls_is_active (RdZotControls *self);

/* Whether the player can move now: the game is under way and no demon waits for a bribe. */
gboolean rd_zot_controls_can_move (RdZotControls *self);

/* Starts a new game and answers both questions. A NULL @seed asks for a random one. */
void rd_zot_controls_deal (RdZotControls *self, const RdHp41Number *seed, int level);

/* Puts the game on hold, so that every key is the calculator's. */
void rd_zot_controls_put_away (RdZotControls *self);

/* Drops the target, or takes back a command that waits for its answer. Returns whether there was
 * either. */
gboolean rd_zot_controls_cancel (RdZotControls *self);

/* Takes the game off hold, or after the end asks for a seed. */
void rd_zot_controls_resume (RdZotControls *self);

/* The key of @command. */
void rd_zot_controls_command (RdZotControls *self, RdZotCommand command);

/* R/S after the number @answer, or a bare R/S if that is negative. */
void rd_zot_controls_answer (RdZotControls *self, int answer);

/* Gives the command of @deed, and @value if the game then asks the question that belongs to it. */
void rd_zot_controls_do (RdZotControls *self, RdZotEventKind deed, int value);

/* Does a deed that was held back. */
void rd_zot_controls_insist (RdZotControls *self, RdZotEventKind deed, int value);

/* An arrow: a flare if @flare or if the game asks where to throw one, and otherwise a move. */
void rd_zot_controls_point (RdZotControls *self, RdZotDirection direction, gboolean flare);

/* A click on @square. A neighbour is pointed at. With the staff, any other square becomes the
 * target, and a click on the target, or any click at POS?, teleports there. */
void rd_zot_controls_pick (RdZotControls *self, int square, gboolean flare);

/* With the staff, makes @square the target even if it is a neighbour. RD_ZOT_NOWHERE drops it. */
void rd_zot_controls_aim (RdZotControls *self, int square);

/* The square that one more click would teleport to, or RD_ZOT_NOWHERE. */
int rd_zot_controls_get_target (RdZotControls *self);

/* Asks for a suggestion. The request lasts until the next deed. */
void rd_zot_controls_ask_for_suggestion (RdZotControls *self);
gboolean rd_zot_controls_wants_suggestion (RdZotControls *self);

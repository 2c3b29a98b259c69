/* The Orb of Zot as a conversation with the calculator.
 *
 * ::refused ()  A key or an answer has changed nothing, and the same question is asked again.
 */
#pragma once

#include "rd-hp41-conversation.h"
#include "rd-zot-game.h"

#define RD_ZOT_FUNCTION_NEW "HOB"
#define RD_ZOT_FUNCTION_RESUME "ZOT"

#define RD_TYPE_ZOT_CONVERSATION (rd_zot_conversation_get_type ())
G_DECLARE_FINAL_TYPE (RdZotConversation, rd_zot_conversation, RD, ZOT_CONVERSATION, GObject)

/* A conversation that plays @game, and keeps a reference to it. */
RdHp41Conversation *rd_zot_conversation_new (RdZotGame *game);

/* Returns whether to hold back @deed, which is sure to lose the game. */
typedef gboolean (*RdZotGuardFunc) (const RdZotEvent *deed, gpointer data);

/* Makes the conversation fit for a person at a window rather than for a key script: it asks @guard
 * before a sure loss, takes a bare R/S for the only amulet that can strike, keeps USER mode on
 * while it plays, and goes on hold when the game ends. */
void rd_zot_conversation_set_guard (RdZotConversation *self, RdZotGuardFunc guard, gpointer data);

/* Whether what the game is doing now is the conversation's work, of which the display will tell. */
gboolean rd_zot_conversation_is_answering (RdZotConversation *self);

/* A plug-in that is written in C and talks with the user, as Zot does: all that the calculator
 * knows of one.
 *
 * Executing one of its functions makes a conversation active. It then gets R/S, and the letter keys
 * in USER mode, while the other keys work as usual. PRGM mode, a GTO, or running anything else puts
 * it on hold until one of its functions is executed again. It sees no more of the calculator than
 * X.
 */

#pragma once

#include <glib-object.h>

#include "rd-hp41-number.h"

/* A conversation's answer. The last message is its prompt, and stays on the display. */
typedef struct
{
  GPtrArray *messages;
  gboolean user_mode; /* set it to switch USER mode on */
  gboolean hold;      /* set it to go on hold after this reply, which stays on the display */
} RdHp41Reply;

/* Adds a message, in UTF-8, to @self. */
void rd_hp41_reply_say (RdHp41Reply *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

#define RD_TYPE_HP41_CONVERSATION (rd_hp41_conversation_get_type ())
G_DECLARE_INTERFACE (RdHp41Conversation, rd_hp41_conversation, RD, HP41_CONVERSATION, GObject)

struct _RdHp41ConversationInterface
{
  GTypeInterface parent_iface;

  const char *title;            /* the heading in CAT 2 */
  const char *const *functions; /* names of up to seven characters, ending with NULL */

  /* XEQ of the function with that index. */
  void (*execute) (RdHp41Conversation *self, guint function, RdHp41Reply *reply);

  /* R/S. @typed tells whether a number was keyed in since the last prompt. @x is undefined (see
   * rd_hp41_number_is_valid()) if X holds text.
   */
  void (*run_stop) (RdHp41Conversation *self, RdHp41Number x, gboolean typed, RdHp41Reply *reply);

  /* The letters, out of A to J and a to e, whose keys go to letter() in USER mode. */
  const char *letters;
  void (*letter) (RdHp41Conversation *self, char letter, RdHp41Reply *reply);
};

/* Returns the index of the function called @name, or -1. */
int rd_hp41_conversation_find_function (RdHp41Conversation *self, const char *name);

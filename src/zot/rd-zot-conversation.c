#include "rd-zot-conversation.h"

struct _RdZotConversation
{
  GObject parent_instance;

  RdZotGame *game;
  gsize n_told; /* How many of the game's events the display has had */
  gboolean answering;
  RdZotGuardFunc guard;
  gpointer guard_data;
};

static void conversation_init (RdHp41ConversationInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (RdZotConversation,
                               rd_zot_conversation,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (RD_TYPE_HP41_CONVERSATION, conversation_init))

static guint refused_signal;

enum
{
  FUNCTION_NEW,
  FUNCTION_RESUME,
};

static const char *const functions[] = {
  [FUNCTION_NEW] = RD_ZOT_FUNCTION_NEW,
  [FUNCTION_RESUME] = RD_ZOT_FUNCTION_RESUME,
  NULL,
};

/* Says the messages that have not been told yet, and then the prompt. */
static void
answer (RdZotConversation *self, RdHp41Reply *reply)
{
  const gsize first = self->n_told;
  const RdZotEvent *events = rd_zot_game_get_events (self->game, &self->n_told);
  g_autofree char *prompt = rd_zot_game_format_prompt (self->game);

  for (gsize i = first; i < self->n_told && !rd_zot_event_is_last_word (&events[i]); i++)
    {
      g_autofree char *message = rd_zot_event_format (&events[i]);

      if (message != NULL)
        rd_hp41_reply_say (reply, "%s", message);
    }
  rd_hp41_reply_say (reply, "%s", prompt);
  if (self->guard != NULL)
    {
      reply->hold = rd_zot_game_get_prompt (self->game) == RD_ZOT_PROMPT_OVER;
      reply->user_mode = !reply->hold;
    }
  self->answering = FALSE;
}

static gboolean
holds_back (RdZotConversation *self, RdZotEventKind deed, int value)
{
  const RdZotInventory *inventory = rd_zot_game_get_inventory (self->game);
  const RdZotPrompt prompt = rd_zot_game_get_prompt (self->game);

  if (self->guard == NULL || inventory == NULL || prompt == RD_ZOT_PROMPT_OVER)
    return FALSE;

  const gboolean loses = deed == RD_ZOT_DID_QUIT ? !inventory->has_orb
                                                 : prompt == RD_ZOT_PROMPT_BRIBE &&
                                                       (value == 0 || value > inventory->gems);

  return loses && self->guard (&(RdZotEvent){ deed, value }, self->guard_data);
}

static void
check_progress (RdZotConversation *self, RdZotPrompt before)
{
  gsize n_events;

  rd_zot_game_get_events (self->game, &n_events);
  if (n_events == self->n_told && rd_zot_game_get_prompt (self->game) == before)
    g_signal_emit (self, refused_signal, 0);
}

static void
execute (RdHp41Conversation *conversation, guint function, RdHp41Reply *reply)
{
  RdZotConversation *self = RD_ZOT_CONVERSATION (conversation);

  self->answering = TRUE;
  if (function == FUNCTION_NEW || rd_zot_game_get_prompt (self->game) == RD_ZOT_PROMPT_OVER)
    rd_zot_game_restart (self->game);
  reply->user_mode = TRUE;
  answer (self, reply);
}

static void
run_stop (RdHp41Conversation *conversation, RdHp41Number x, gboolean typed, RdHp41Reply *reply)
{
  RdZotConversation *self = RD_ZOT_CONVERSATION (conversation);
  const RdZotPrompt before = rd_zot_game_get_prompt (self->game);
  const int weapon = self->guard != NULL && before == RD_ZOT_PROMPT_WEAPON
                         ? rd_zot_inventory_get_only_weapon (rd_zot_game_get_inventory (self->game))
                         : 0;
  const RdHp41Number obvious = rd_hp41_number_from_int (weapon);
  const RdHp41Number *number = typed ? &x : weapon != 0 ? &obvious : NULL;

  self->answering = TRUE;
  if (!holds_back (self, RD_ZOT_DID_BRIBE, rd_zot_read_whole (number)))
    {
      rd_zot_game_answer (self->game, number);
      check_progress (self, before);
    }
  answer (self, reply);
}

static void
letter (RdHp41Conversation *conversation, char key, RdHp41Reply *reply)
{
  RdZotConversation *self = RD_ZOT_CONVERSATION (conversation);
  const RdZotCommand command = key - 'A';
  const RdZotPrompt before = rd_zot_game_get_prompt (self->game);

  self->answering = TRUE;
  if (command != RD_ZOT_COMMAND_QUIT || !holds_back (self, RD_ZOT_DID_QUIT, 0))
    {
      rd_zot_game_command (self->game, command);
      check_progress (self, before);
    }
  answer (self, reply);
}

/* A maze that has just been dealt has its first square to tell of. A loaded game's past is over. */
static void
on_started (RdZotConversation *self)
{
  rd_zot_game_get_events (self->game, &self->n_told);
  if (rd_game_get_result (RD_GAME (self->game)).moves == 0)
    self->n_told = 0;
}

static void
conversation_init (RdHp41ConversationInterface *iface)
{
  iface->title = "-ORB OF ZOT";
  iface->functions = functions;
  iface->execute = execute;
  iface->run_stop = run_stop;
  iface->letters = "ABCDE";
  iface->letter = letter;
}

static void
rd_zot_conversation_dispose (GObject *object)
{
  g_clear_object (&RD_ZOT_CONVERSATION (object)->game);
  G_OBJECT_CLASS (rd_zot_conversation_parent_class)->dispose (object);
}

static void
rd_zot_conversation_class_init (RdZotConversationClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = rd_zot_conversation_dispose;
  refused_signal = g_signal_new ("refused", RD_TYPE_ZOT_CONVERSATION, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
rd_zot_conversation_init (RdZotConversation *self)
{
}

RdHp41Conversation *
rd_zot_conversation_new (RdZotGame *game)
{
  RdZotConversation *self = g_object_new (RD_TYPE_ZOT_CONVERSATION, NULL);

  self->game = g_object_ref (game);
  rd_zot_game_get_events (game, &self->n_told);
  g_signal_connect_object (game, "started", G_CALLBACK (on_started), self, G_CONNECT_SWAPPED);
  return RD_HP41_CONVERSATION (self);
}

void
rd_zot_conversation_set_guard (RdZotConversation *self, RdZotGuardFunc guard, gpointer data)
{
  self->guard = guard;
  self->guard_data = data;
}

gboolean
rd_zot_conversation_is_answering (RdZotConversation *self)
{
  return self->answering;
}

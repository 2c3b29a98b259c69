#include "rd-hp41-conversation.h"

G_DEFINE_INTERFACE (RdHp41Conversation, rd_hp41_conversation, G_TYPE_OBJECT)

static void
rd_hp41_conversation_default_init (RdHp41ConversationInterface *iface)
{
  iface->letters = "";
}

int
rd_hp41_conversation_find_function (RdHp41Conversation *self, const char *name)
{
  const char *const *functions = RD_HP41_CONVERSATION_GET_IFACE (self)->functions;

  for (int i = 0; functions[i] != NULL; i++)
    if (g_str_equal (functions[i], name))
      return i;
  return -1;
}

void
rd_hp41_reply_say (RdHp41Reply *self, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_ptr_array_add (self->messages, g_strdup_vprintf (format, arguments));
  va_end (arguments);
}

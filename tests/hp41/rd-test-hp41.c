#include "rd-test-hp41.h"

#include "rd-file.h"
#include "rd-key-answer.h"
#include "rd-key-line.h"
#include "rd-program-file.h"

void
rd_test_hp41_press (RdHp41Calculator *calculator, const char *keys)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) strokes = rd_key_line_parse (keys, &error);
  g_autoptr (GString) answer = g_string_new (NULL);

  g_assert_no_error (error);
  rd_key_answer_write (calculator, strokes, RD_KEY_ANSWER_DEFAULT_MAX_STEPS, FALSE, answer);
}

GBytes *
rd_test_hp41_assemble (const char *listing)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (RdProgramFile) program =
      rd_program_file_read ("listing", (const guint8 *) listing, strlen (listing), NULL, &error);

  g_assert_no_error (error);
  g_assert_null (program->notes[0]);
  return g_bytes_ref (program->code);
}

void
rd_test_hp41_load (RdHp41Calculator *calculator, const char *listing)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) code = rd_test_hp41_assemble (listing);

  rd_hp41_calculator_load_program (calculator, code, &error);
  g_assert_no_error (error);
}

char *
rd_test_hp41_run_script (const char *text,
                         gsize length,
                         const RdKeyScriptOptions *options,
                         GError **error)
{
  g_autoptr (RdKeyScript) script = rd_key_script_new ("script", options);
  g_autoptr (GString) output = g_string_new (NULL);

  for (gsize at = 0; at < length;)
    {
      const char *end = memchr (text + at, '\n', length - at);
      gsize line_length = end != NULL ? (gsize) (end - (text + at)) : length - at;

      if (!rd_key_script_feed (script, text + at, line_length, output, output, error))
        return NULL;
      at += line_length + 1;
    }

  if (!rd_key_script_finish (script, output, error))
    return NULL;
  return g_string_free (g_steal_pointer (&output), FALSE);
}

static GFile *
find_modules (void)
{
  g_autofree char *path = rd_test_source_path ("tests/hp41/cx/modules");

  return g_file_new_for_path (path);
}

static char *
run_script (const char *script, const RdKeyScriptOptions *options)
{
  g_autoptr (GError) error = NULL;
  char *output = rd_test_hp41_run_script (script, strlen (script), options, &error);

  g_assert_no_error (error);
  return output;
}

char *
rd_test_hp41_run (const char *script, gboolean show_stack)
{
  return run_script (script, &(RdKeyScriptOptions){ .show_stack = show_stack });
}

char *
rd_test_hp41_run_cx (const char *script)
{
  g_autoptr (GFile) folder = find_modules ();

  return run_script (script, &(RdKeyScriptOptions){ .model = "cx", .folder = folder });
}

RdHp41Calculator *
rd_test_hp41_new_cx (void)
{
  return g_object_new (RD_TYPE_HP41_CALCULATOR, "model", "cx", "printer", TRUE, NULL);
}

RdHp41Calculator *
rd_test_hp41_restart (RdHp41Calculator *calculator)
{
  RdHp41Calculator *next = rd_test_hp41_new_cx ();
  g_autofree char *text = rd_saveable_to_text (RD_SAVEABLE (calculator));

  g_assert_true (rd_saveable_from_text (RD_SAVEABLE (next), text, strlen (text), NULL));
  return next;
}

GBytes *
rd_test_hp41_read_module (const char *name)
{
  g_autoptr (GFile) folder = find_modules ();
  g_autoptr (GFile) file = g_file_get_child (folder, name);

  return rd_file_read (file, NULL);
}

int
rd_test_hp41_plug (RdHp41Calculator *calculator, const char *name)
{
  g_autoptr (GBytes) file = rd_test_hp41_read_module (name);

  return rd_hp41_calculator_plug (calculator, name, file, 0, NULL);
}

GPtrArray *
rd_test_hp41_read_table (const char *name)
{
  g_autofree char *path = g_build_filename ("tests", "hp41", "tables", name, NULL);
  g_autofree char *text = rd_test_read_source (path);
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  GPtrArray *rows = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);

  for (char **line = lines + 1; *line != NULL && **line != '\0'; line++)
    g_ptr_array_add (rows, g_strsplit (*line, "\t", -1));
  g_assert_cmpuint (rows->len, >, 0);
  return rows;
}

#define RD_TYPE_ECHO_CONVERSATION (rd_echo_conversation_get_type ())
G_DECLARE_FINAL_TYPE (RdEchoConversation, rd_echo_conversation, RD, ECHO_CONVERSATION, GObject)

struct _RdEchoConversation
{
  GObject parent_instance;
};

static void
echo_execute (RdHp41Conversation *conversation, guint function, RdHp41Reply *reply)
{
  rd_hp41_reply_say (reply, "HELLO");
  rd_hp41_reply_say (reply, "FUNCTION %u", function);
  reply->user_mode = function == 0;
}

static void
echo_run_stop (RdHp41Conversation *conversation, RdHp41Number x, gboolean typed, RdHp41Reply *reply)
{
  if (rd_hp41_number_is_valid (x))
    rd_hp41_reply_say (reply, "%s %d", typed ? "TYPED" : "BARE", (int) rd_hp41_number_to_int (x));
  else
    rd_hp41_reply_say (reply, "TEXT");
}

static void
echo_letter (RdHp41Conversation *conversation, char letter, RdHp41Reply *reply)
{
  rd_hp41_reply_say (reply, "KEY %c", letter);
}

static void
conversation_init (RdHp41ConversationInterface *iface)
{
  static const char *const functions[] = { "ECHO", "ASK", NULL };

  iface->title = "-ECHO 1A";
  iface->functions = functions;
  iface->execute = echo_execute;
  iface->run_stop = echo_run_stop;
  iface->letters = "Ab";
  iface->letter = echo_letter;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (RdEchoConversation,
                               rd_echo_conversation,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (RD_TYPE_HP41_CONVERSATION, conversation_init))

static void
rd_echo_conversation_class_init (RdEchoConversationClass *klass)
{
}

static void
rd_echo_conversation_init (RdEchoConversation *self)
{
}

RdHp41Conversation *
rd_test_hp41_new_conversation (void)
{
  return g_object_new (RD_TYPE_ECHO_CONVERSATION, NULL);
}

#include "rd-test-orca.h"

#include <atspi/atspi.h>
#include <locale.h>
#include <signal.h>
#include <unistd.h>

#define MOST_EVENTS_OF_A_TURN 48
#define MOST_EVENTS 72
#define SETTINGS "~/.config/glib-2.0/settings"
#define PREFIX "SAYS "
/* Orca 43 says this role before each announcement. */
#define ANNOUNCED PREFIX "notification "
/* Orca 48 says this whenever it first learns of a new clipboard after Ctrl+V. */
#define PASTED PREFIX "Pasted contents from clipboard."

static GSubprocess *program;
static GSubprocess *orca;
static GDataInputStream *voice;
static GQueue unheard;
static char *heard;
static int n_events;
static int most_events = G_MAXINT;

static void
on_line (GObject *source, GAsyncResult *result, gpointer unused)
{
  g_autofree char *line = g_data_input_stream_read_line_finish (voice, result, NULL, NULL);

  if (line == NULL)
    g_error ("Orca has ended");
  g_test_message ("    %s", line);
  if (g_str_has_prefix (line, PREFIX) && !g_str_equal (line, PASTED))
    g_queue_push_tail (
        &unheard,
        g_strdup (line + strlen (g_str_has_prefix (line, ANNOUNCED) ? ANNOUNCED : PREFIX)));
  g_data_input_stream_read_line_async (voice, G_PRIORITY_DEFAULT, NULL, on_line, NULL);
}

static void
on_event (AtspiEvent *event, void *unused)
{
  n_events++;
  g_boxed_free (ATSPI_TYPE_EVENT, event);
}

/* Orca will not start while the same user runs another, so test runs take turns.  It ends with the
 * test's X server. */
static void
start_orca (void)
{
  g_autofree char *lock = g_strdup_printf ("%s/retrodesk-orca-%u", g_get_tmp_dir (), getuid ());
  g_autofree char *script = rd_test_source_path ("tests/orca/orca-customizations.py");
  g_autoptr (GError) error = NULL;

  orca = g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_MERGE, &error,
                           "sh", "-c",
                           "mkdir ~/orca && cp \"$0\" ~/orca && "
                           "GSETTINGS_BACKEND=memory exec flock \"$1\" orca --user-prefs ~/orca",
                           script, lock, NULL);
  g_assert_no_error (error);
  voice = g_data_input_stream_new (g_subprocess_get_stdout_pipe (orca));
  g_data_input_stream_read_line_async (voice, G_PRIORITY_DEFAULT, NULL, on_line, NULL);
  while (g_queue_is_empty (&unheard))
    g_main_context_iteration (NULL, TRUE);
  rd_orca_hear ("^Screen reader on");
}

void
rd_orca_init (int *argc, char ***argv)
{
  /* The kinds that Orca asks for.  Programs send no others unless a client wants them. */
  static const char *const kinds[] = {
    "object:active-descendant-changed",
    "object:children-changed",
    "object:property-change:accessible-description",
    "object:property-change:accessible-name",
    "object:property-change:accessible-value",
    "object:selection-changed",
    "object:state-changed:active",
    "object:state-changed:checked",
    "object:state-changed:focused",
    "object:state-changed:selected",
    "object:state-changed:sensitive",
    "object:state-changed:showing",
    "object:text-attributes-changed",
    "object:text-caret-moved",
    "object:text-changed",
    "object:text-selection-changed",
    "window",
  };

  /* Or the transcript would have question marks for all that is not ASCII. */
  (void) setlocale (LC_CTYPE, "");
  rd_test_program_init (argc, argv);
  g_assert_cmpint (atspi_init (), ==, 0);
  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    atspi_event_listener_register_from_callback (on_event, NULL, NULL, kinds[i], NULL);
  start_orca ();
}

static void
check_events (void)
{
  if (n_events > MOST_EVENTS_OF_A_TURN)
    g_test_message ("    (%d events)", n_events);
  g_assert_cmpint (n_events, <=, most_events);
  n_events = 0;
  most_events = MOST_EVENTS;
}

void
rd_orca_open (const char *arguments, const char *pattern)
{
  g_test_message ("retrodesk %s", arguments);
  most_events = G_MAXINT;
  /* The welcome comes when it will, and would get between a key and its answer. */
  rd_test_shell ("mkdir -p " SETTINGS
                 " && printf '[org/retrodesk/Retrodesk]\\nwelcomed=true\\n' >" SETTINGS "/keyfile");
  program = rd_test_launch (arguments, "NO_AT_BRIDGE=0", "GSETTINGS_BACKEND=keyfile", NULL);
  rd_orca_wait_for (pattern);
}

void
rd_orca_close (void)
{
  check_events ();
  rd_test_stop (program, SIGTERM);
  g_clear_object (&program);
  rd_test_shell ("rm -rf ~/.local/share/retrodesk");
  g_queue_clear_full (&unheard, g_free);
}

void
rd_orca_press (const char *keys)
{
  g_auto (GStrv) names = g_strsplit (keys, " ", -1);

  check_events ();
  g_test_message ("%s", keys);
  for (char **name = names; *name != NULL; name++)
    rd_test_tap (*name);
}

static gboolean
take_utterance (const char *pattern)
{
  rd_wait_until (!g_queue_is_empty (&unheard));
  g_free (heard);
  heard = g_queue_pop_head (&unheard);
  return g_regex_match_simple (pattern, heard, 0, 0);
}

const char *
rd_orca_hear (const char *pattern)
{
  if (!take_utterance (pattern))
    g_error ("Orca said “%s”, and not “%s”", heard, pattern);
  return heard;
}

const char *
rd_orca_ask (const char *keys, const char *pattern)
{
  rd_orca_press (keys);
  most_events = MOST_EVENTS_OF_A_TURN;
  return rd_orca_hear (pattern);
}

const char *
rd_orca_wait_for (const char *pattern)
{
  while (!take_utterance (pattern))
    continue;
  return heard;
}

char *
rd_orca_pick (const char *speech, const char *pattern)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  return g_regex_match (regex, speech, 0, &match) ? g_match_info_fetch (match, 1) : NULL;
}

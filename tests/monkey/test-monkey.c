/* Random input must never crash or hang the program, nor make it save what it cannot read.
 *
 * MONKEY_SEED (1) picks the input, and MONKEY_SECONDS (0) is how long it goes on after a visit to
 * each window. Timing has its part too, so a seed does not always give the same run.
 */
#include "rd-monkey-fence.h"
#include "rd-monkey.h"
#include "rd-test-ui.h"

#include <signal.h>

#define STEPS_IN_A_VISIT 100
#define PAUSE_MS 2
/* GTK takes four idle turns to note a menu's focus, and can abort if a submenu opens first. */
#define PAUSES_IN_A_STEP 5
#define HANG_SECONDS 90

static GRand *dice;
static GHashTable *seen;
static guint steps;
static guint timeout;

static guint32
read_variable (const char *name, guint32 usual)
{
  guint64 value = usual;

  if (g_getenv (name) != NULL &&
      !g_ascii_string_to_unsigned (g_getenv (name), 10, 0, G_MAXUINT32, &value, NULL))
    g_error ("%s takes a whole number", name);
  return (guint32) value;
}

static void
on_hang (int signal_number)
{
  abort ();
}

/* The next step is set first, as this one may run a main loop of its own. At this priority all
 * input and drawing come before it, but a running calculator program does not. */
static gboolean
step (gpointer data)
{
  static guint pauses;

  timeout = g_timeout_add_full (G_PRIORITY_DEFAULT_IDLE, PAUSE_MS, step, NULL, NULL);
  if (++pauses % PAUSES_IN_A_STEP != 0)
    return G_SOURCE_REMOVE;
  alarm (HANG_SECONDS);
  steps++;
  if (!rd_monkey_fence_choose_file (dice))
    rd_monkey_step (dice, seen);
  return G_SOURCE_REMOVE;
}

static void
run (guint count, gint64 until)
{
  const guint last = steps + count;

  step (NULL);
  while (steps < last || g_get_monotonic_time () < until)
    g_main_context_iteration (NULL, TRUE);
  g_source_remove (timeout);
}

static void
report (void)
{
  g_autoptr (GList) names = g_list_sort (g_hash_table_get_keys (seen), (GCompareFunc) strcmp);
  g_autoptr (GString) own = g_string_new (NULL);

  for (GList *l = names; l != NULL; l = l->next)
    if (g_str_has_prefix (l->data, "Rd"))
      g_string_append_printf (own, " %s", (char *) l->data);
  g_test_message ("Seen in %u steps:%s", steps, own->str);
}

static void
assert_nothing_set_aside (void)
{
  g_autofree char *folder = rd_get_data_folder ();
  g_autoptr (GDir) listing = g_dir_open (folder, 0, NULL);

  for (const char *name; (name = g_dir_read_name (listing)) != NULL;)
    if (g_regex_match_simple ("\\.[a-z]+-\\d+$", name, 0, 0))
      g_test_fail_printf ("The program set its own file aside as %s", name);
}

static void
test_monkey (void)
{
  const gint64 until =
      g_get_monotonic_time () + read_variable ("MONKEY_SECONDS", 0) * G_TIME_SPAN_SECOND;
  GActionGroup *application = G_ACTION_GROUP (g_application_get_default ());

  for (const char *const *window = rd_monkey_windows; *window != NULL; window++)
    {
      rd_monkey_visit (*window);
      run (STEPS_IN_A_VISIT, 0);
    }
  run (0, until);
  report ();

  /* Whatever it left behind has to open again. */
  g_action_group_activate_action (application, "quit", NULL);
  for (const char *const *window = rd_monkey_windows; *window != NULL; window++)
    rd_monkey_visit (*window);
  rd_test_settle ();
  assert_nothing_set_aside ();
}

int
main (int argc, char **argv)
{
  rd_test_ui_init (&argc, &argv);
  /* GTK has warnings of its own for such things as a menu that cannot grab the pointer. */
  g_log_set_always_fatal (G_LOG_LEVEL_CRITICAL);
  rd_monkey_fence_init ();
  (void) signal (SIGALRM, on_hang);
  dice = g_rand_new_with_seed (read_variable ("MONKEY_SEED", 1));
  seen = g_hash_table_new (g_str_hash, g_str_equal);
  g_test_add_func ("/monkey", test_monkey);
  return rd_test_ui_run ();
}

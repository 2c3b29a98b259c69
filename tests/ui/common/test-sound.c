/* Sound outlives its server. The two GSound calls are replaced here by a server that can be
 * restarted. */
#include "rd-sound.h"

#include <gsound.h>
#include <stdatomic.h>

static atomic_int server = 1; /* Which start of it this is, or 0 while it is down */
static atomic_int n_failed;
static atomic_int n_played;

GSoundContext *
gsound_context_new (GCancellable *cancellable, GError **error)
{
  GObject *context = g_object_new (G_TYPE_OBJECT, NULL);

  g_object_set_data (context, "server", GINT_TO_POINTER (server));
  return (GSoundContext *) context;
}

gboolean
gsound_context_play_simple (GSoundContext *context, GCancellable *cancellable, GError **error, ...)
{
  const int own = GPOINTER_TO_INT (g_object_get_data (G_OBJECT (context), "server"));
  const gboolean plays = server != 0 && own == server;

  n_failed += !plays;
  n_played += plays;
  return plays;
}

static void
beep (void)
{
  rd_sound_play (&(RdNote){ RD_WAVE_SINE, 0.01, 440, 440, 1, 1 }, 1);
}

static void
beep_until (const atomic_int *count, int least)
{
  while (*count < least)
    {
      beep ();
      g_usleep (G_USEC_PER_SEC / 20);
    }
}

static void
test_restart (void)
{
  beep_until (&n_played, 1);
  server++;
  beep_until (&n_played, n_played + 2);

  server = 0;
  beep_until (&n_failed, n_failed + 2);
  for (int i = 0; i < 100; i++)
    beep ();
  server = 3;
  beep_until (&n_played, n_played + 1);
  g_assert_cmpint (n_failed, <, 10);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/sound/restart", test_restart);
  return g_test_run ();
}

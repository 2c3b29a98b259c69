/* Sound outlives its server. The two GSound calls are replaced here by a server that can be
 * restarted. */
#include "rd-sound.h"

#include <gsound.h>

static int server = 1; /* Which start of it this is, or 0 while it is down */
static int n_tries;
static int n_played;

GSoundContext *
gsound_context_new (GCancellable *cancellable, GError **error)
{
  GObject *context = g_object_new (G_TYPE_OBJECT, NULL);

  g_object_set_data_full (context, "server", g_memdup2 (&server, sizeof server), g_free);
  return (GSoundContext *) context;
}

gboolean
gsound_context_play_simple (GSoundContext *context, GCancellable *cancellable, GError **error, ...)
{
  const int *own = g_object_get_data (G_OBJECT (context), "server");
  const gboolean plays = server != 0 && *own == server;

  n_tries++;
  n_played += plays;
  return plays;
}

static void
beep (void)
{
  rd_sound_play (&(RdNote){ RD_WAVE_SINE, 0.01, 440, 440, 1, 1 }, 1);
}

static void
test_restart (void)
{
  beep ();
  server++;
  beep ();
  g_assert_cmpint (n_played, ==, 2);

  server = 0;
  n_tries = 0;
  for (int i = 0; i < 100; i++)
    beep ();
  g_assert_cmpint (n_tries, <, 10);

  server = 3;
  while (n_played == 2)
    {
      g_usleep (G_USEC_PER_SEC / 10);
      beep ();
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/sound/restart", test_restart);
  return g_test_run ();
}

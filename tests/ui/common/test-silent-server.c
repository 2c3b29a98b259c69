/* The real GSound, before a mock PulseAudio that takes the call and never answers. */
#include "rd-sound.h"

#include <gio/gio.h>
#include <glib/gstdio.h>

#define PATIENCE_SECONDS 60

static void
test_play_returns (void)
{
  g_autofree char *folder = g_dir_make_tmp (NULL, NULL);
  g_autofree char *path = g_build_filename (folder, "pulse", NULL);
  g_autofree char *server = g_strconcat ("unix:", path, NULL);
  g_autoptr (GSocketAddress) address = g_unix_socket_address_new (path);
  g_autoptr (GSocket) listener = g_socket_new (G_SOCKET_FAMILY_UNIX, G_SOCKET_TYPE_STREAM, 0, NULL);

  g_assert_true (g_socket_bind (listener, address, FALSE, NULL));
  g_assert_true (g_socket_listen (listener, NULL));
  g_socket_set_timeout (listener, PATIENCE_SECONDS);
  g_setenv ("PULSE_SERVER", server, TRUE);
  g_setenv ("CANBERRA_DRIVER", "pulse", TRUE);
  while (!g_socket_condition_timed_wait (listener, G_IO_IN, G_TIME_SPAN_SECOND / 10, NULL, NULL) &&
         g_test_timer_elapsed () < PATIENCE_SECONDS)
    rd_sound_play (&(RdNote){ RD_WAVE_SINE, 0.01, 440, 440, 1, 1 }, 1);

  g_autoptr (GSocket) caller = g_socket_accept (listener, NULL, NULL);

  /* Playing has returned while the caller still waits for its answer. */
  g_assert_nonnull (caller);
  g_assert_true (g_socket_condition_wait (caller, G_IO_IN, NULL, NULL));
  g_assert_cmpint (g_socket_condition_check (caller, G_IO_HUP), ==, 0);
  g_assert_cmpint (g_remove (path), ==, 0);
  g_rmdir (folder);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_timer_start ();
  g_test_add_func ("/sound/silent-server", test_play_returns);
  return g_test_run ();
}

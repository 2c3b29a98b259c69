/* The first launch, on whatever screen with-desktop has been given, and the one after it. */
#include "rd-test-program.h"

#include <signal.h>

#define WELCOME_HEIGHT 56

static const char *const titles[] = { "HP-41", "Daleks", "Puzzle" };

static GSubprocess *
launch (void)
{
  GSubprocess *program = rd_test_launch ("", NULL);

  rd_wait_until (g_str_equal (rd_test_get_windows (), "Daleks HP-41 Puzzle"));
  rd_wait_until (g_str_equal (rd_test_get_focus (), "HP-41"));
  return program;
}

/* Ends @program, and checks that the next launch has every window just where it was. */
static void
assert_windows_come_back (GSubprocess *program)
{
  GdkRectangle before[G_N_ELEMENTS (titles)];

  /* Once the program has answered a key, it has also heard where its windows are. */
  rd_test_tap ("Control_L+3");
  rd_wait_until (g_str_equal (rd_test_get_focus (), "Puzzle"));
  for (gsize i = 0; i < G_N_ELEMENTS (titles); i++)
    before[i] = rd_test_get_frame (titles[i]);
  rd_test_stop (program, SIGTERM);

  g_autoptr (GSubprocess) again = launch ();

  for (gsize i = 0; i < G_N_ELEMENTS (titles); i++)
    {
      const GdkRectangle frame = rd_test_get_frame (titles[i]);

      g_assert_cmpint (frame.x, ==, before[i].x);
      g_assert_cmpint (frame.y, ==, before[i].y);
      g_assert_cmpint (frame.width, ==, before[i].width);
      /* The first window no longer has the strip of the welcome. */
      g_assert_cmpint (frame.height, <=, before[i].height);
      g_assert_cmpint (frame.height, >=, before[i].height - (i == 0 ? WELCOME_HEIGHT : 0));
    }
  rd_test_stop (again, SIGTERM);
}

static void
test_windows_are_clear_of_each_other (void)
{
  g_autoptr (GSubprocess) program = launch ();
  g_auto (GStrv) size = g_strsplit (g_getenv ("SCREEN"), "x", 2);
  const GdkRectangle screen = { 0, 0, (int) g_ascii_strtoll (size[0], NULL, 10),
                                (int) g_ascii_strtoll (size[1], NULL, 10) };

  for (gsize i = 0; i < G_N_ELEMENTS (titles); i++)
    {
      const GdkRectangle frame = rd_test_get_frame (titles[i]);
      GdkRectangle shown;

      g_assert_true (gdk_rectangle_intersect (&frame, &screen, &shown));
      g_assert_true (gdk_rectangle_equal (&shown, &frame));
      for (gsize j = 0; j < i; j++)
        {
          const GdkRectangle other = rd_test_get_frame (titles[j]);

          g_assert_false (gdk_rectangle_intersect (&frame, &other, NULL));
        }
    }
  assert_windows_come_back (program);
}

static void
test_windows_come_back_to_their_places (void)
{
  g_autoptr (GSubprocess) program = launch ();

  rd_test_shell ("xdotool getwindowfocus windowmove 31 17");
  rd_wait_until (rd_test_get_frame ("HP-41").x == 31);
  assert_windows_come_back (program);
}

static void
test_common_keys (void)
{
  static const char *const keys[] = { "Control_L+1", "Control_L+2", "Control_L+3" };
  g_autoptr (GSubprocess) program = launch ();

  for (gsize i = G_N_ELEMENTS (titles); i-- > 0;)
    {
      rd_test_tap (keys[i]);
      rd_wait_until (g_str_equal (rd_test_get_focus (), titles[i]));
    }
  for (gsize i = 0; i < G_N_ELEMENTS (titles); i++)
    {
      rd_wait_until (*rd_test_get_focus () != '\0');

      g_autofree char *title = g_strdup (rd_test_get_focus ());

      rd_test_tap ("Control_L+w");
      rd_wait_until (strstr (rd_test_get_windows (), title) == NULL &&
                     !g_str_equal (rd_test_get_focus (), title));
    }
  g_assert_cmpint (rd_test_wait_for_exit (program), ==, 0);
}

int
main (int argc, char **argv)
{
  rd_test_program_init (&argc, &argv);
  g_test_add_func ("/first-launch/clear-of-each-other", test_windows_are_clear_of_each_other);
  g_test_add_func ("/first-launch/places", test_windows_come_back_to_their_places);
  g_test_add_func ("/first-launch/common-keys", test_common_keys);
  return g_test_run ();
}

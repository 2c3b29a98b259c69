/* Which windows a launch opens. The cases follow one another, as a user's launches would. */
#include "rd-test-program.h"

#include <signal.h>
#include <sys/stat.h>
#include <unistd.h>

#define wait_for_windows(expected) rd_wait_until (g_str_equal (rd_test_get_windows (), expected))
#define wait_for_focus(expected) rd_wait_until (g_str_equal (rd_test_get_focus (), expected))

static int
launch_again (const char *arguments)
{
  g_autoptr (GSubprocess) program = rd_test_launch (arguments, NULL);

  return rd_test_wait_for_exit (program);
}

static void
test_first_launch_opens_all (void)
{
  g_autoptr (GSubprocess) program = rd_test_launch ("", NULL);

  wait_for_windows ("Daleks HP-41 Puzzle");
  wait_for_focus ("HP-41");

  g_assert_cmpint (launch_again ("--daleks"), ==, 0);
  wait_for_focus ("Daleks");
  rd_test_tap ("Alt_L+q");
  wait_for_windows ("HP-41 Puzzle");

  g_assert_cmpint (launch_again ("--puzzle"), ==, 0);
  wait_for_focus ("Puzzle");
  rd_test_tap ("Control_L+q");
  g_assert_cmpint (rd_test_wait_for_exit (program), ==, 0);
  wait_for_windows ("");
}

static void
test_last_windows_reopen (void)
{
  g_autoptr (GSubprocess) program = rd_test_launch ("", NULL);

  wait_for_windows ("HP-41 Puzzle");
  g_assert_cmpint (launch_again (""), ==, 0);
  g_assert_cmpstr (rd_test_get_windows (), ==, "HP-41 Puzzle");
  rd_test_stop (program, SIGTERM);
}

static void
test_closing_the_last_window_ends (void)
{
  for (int launch = 0; launch < 2; launch++)
    {
      g_autoptr (GSubprocess) program = rd_test_launch (launch == 0 ? "--daleks" : "", NULL);

      wait_for_focus ("Daleks");
      g_assert_cmpstr (rd_test_get_windows (), ==, "Daleks");
      rd_test_tap ("Alt_L+q");
      g_assert_cmpint (rd_test_wait_for_exit (program), ==, 0);
      wait_for_windows ("");
    }
}

static void
test_program_files (void)
{
  g_autoptr (GSubprocess) program = rd_test_launch ("--puzzle", NULL);
  g_autofree char *saved_path = rd_test_get_saved_path ("calculator");
  g_autofree char *saved = NULL;

  g_assert_cmpint (chdir (g_get_home_dir ()), ==, 0);
  g_assert_true (g_file_set_contents ("good.txt", "01 LBL \"XYZZY\"\n02 END\n", -1, NULL));
  wait_for_windows ("Puzzle");
  g_assert_cmpint (launch_again ("good.txt"), ==, 0);
  g_assert_true (g_file_set_contents ("a:b.txt", "01 LBL \"PLUGH\"\n02 END\n", -1, NULL));
  g_assert_cmpint (launch_again ("a:b.txt"), ==, 0);
  wait_for_windows ("HP-41 Puzzle");
  g_assert_cmpint (launch_again ("missing.txt"), ==, 1);
  rd_test_stop (program, SIGTERM);

  g_assert_true (g_file_get_contents (saved_path, &saved, NULL, NULL));
  rd_assert_contains (saved, "58595A5A59");
  rd_assert_contains (saved, "504C554748");
}

static void
test_silent_pipe_blocks_nothing (void)
{
  g_assert_cmpint (chdir (g_get_home_dir ()), ==, 0);
  g_assert_cmpint (mkfifo ("pipe", 0600), ==, 0);

  g_autoptr (GSubprocess) program = rd_test_launch ("pipe", NULL);

  wait_for_focus ("HP-41");
  g_assert_cmpint (launch_again ("--daleks"), ==, 0);
  rd_test_stop (program, SIGTERM);
}

static void
test_pipe_of_a_later_launch_loads (void)
{
  g_autoptr (GSubprocess) program = rd_test_launch ("--puzzle", NULL);
  g_autofree char *saved_path = rd_test_get_saved_path ("calculator");
  g_autofree char *saved = NULL;

  wait_for_windows ("Puzzle");
  rd_test_shell ("echo 'LBL \"PIPED\"' | \"$0\" /dev/stdin");
  rd_test_stop (program, SIGTERM);
  g_assert_true (g_file_get_contents (saved_path, &saved, NULL, NULL));
  rd_assert_contains (saved, "5049504544");
}

static void
test_nohup_survives_a_hang_up (void)
{
  g_autofree char *path = rd_test_build_path ("src/app/retrodesk");
  g_autoptr (GSubprocess) program =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_SILENCE, NULL, "nohup", path, "--puzzle", NULL);

  wait_for_focus ("Puzzle");
  g_subprocess_send_signal (program, SIGHUP);
  rd_test_tap ("Control_L+2");
  wait_for_windows ("Daleks Puzzle");
  rd_test_stop (program, SIGTERM);
}

int
main (int argc, char **argv)
{
  rd_test_program_init (&argc, &argv);
  g_test_add_func ("/launch/first-launch-opens-all", test_first_launch_opens_all);
  g_test_add_func ("/launch/last-windows-reopen", test_last_windows_reopen);
  g_test_add_func ("/launch/closing-the-last-window-ends", test_closing_the_last_window_ends);
  g_test_add_func ("/launch/program-files", test_program_files);
  g_test_add_func ("/launch/silent-pipe-blocks-nothing", test_silent_pipe_blocks_nothing);
  g_test_add_func ("/launch/pipe-of-a-later-launch", test_pipe_of_a_later_launch_loads);
  g_test_add_func ("/launch/nohup", test_nohup_survives_a_hang_up);
  return g_test_run ();
}

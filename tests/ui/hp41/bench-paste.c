/* The longest turn of the main loop while the largest texts are pasted, and while a full memory is
 * edited. */
#include "rd-rig.h"

#include "rd-program-file.h"

#include <time.h>

static double longest_turn;
static double turn_began;

static double
get_cpu_ms (void)
{
  struct timespec now;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);
  return 1e3 * (double) now.tv_sec + 1e-6 * (double) now.tv_nsec;
}

/* Each turn lies between two polls. */
static int
poll_and_time (GPollFD *fds, guint n_fds, int timeout)
{
  longest_turn = MAX (longest_turn, get_cpu_ms () - turn_began);

  int result = g_poll (fds, n_fds, timeout);

  turn_began = get_cpu_ms ();
  return result;
}

static void
begin (void)
{
  turn_began = get_cpu_ms ();
  longest_turn = 0;
}

static void
report (const char *what)
{
  rd_test_settle ();
  g_print ("%-32s longest turn %5.1f ms of CPU\n", what, longest_turn);
}

static void
paste (const char *start, const char *piece, gsize size)
{
  g_autoptr (GString) text = g_string_new (start);

  while (text->len + strlen (piece) <= size)
    g_string_append (text, piece);
  begin ();
  rd_test_paste (text->str);
}

static void
measure (void)
{
  static const char *const cases[][4] = {
    { "a row of numbers, 1 MiB", "", "12 ", "At most" },
    { "a row with a word, 1 MiB", "1 x ", "12 ", "Clipboard" },
    { "a listing, 1 MiB", "LBL \"A1\"\n", "STO 01 ; kept\n", "does not fit" },
    { "prose and a listing, 1 MiB", "LBL \"A1\"\nEND\n", "Some more words.\n", "skipped" },
  };
  g_autoptr (RdRig) rig = rd_rig_new (NULL);

  g_settings_set_string (rig->settings, "side-page", "program");
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      paste (cases[i][1], cases[i][2], RD_PROGRAM_FILE_MAX_BYTES);
      rd_wait_until (rd_test_shows (rig->window, cases[i][3]));
      report (cases[i][0]);
      rd_window_clear_notices (rig->window);
    }

  paste ("", "1,234.5\t6\n", 500000);
  rd_test_answer (rig->window, "Paste");
  report ("100,000 numbers to Σ+");

  paste ("LBL \"FULL\"\n", "SIN ; a comment of some length\n", 65000);
  rd_test_answer (rig->window, "Lower SIZE");
  report ("2,000 commented steps");
  begin ();
  rd_test_keys ("F4 BackSpace Down BackSpace ctrl+z ctrl+z ctrl+e");
  rd_test_wait_for_dialog (rig->window);
  rd_test_answer_by_keys (rig->window, "p i Return ctrl+Return");
  report ("editing those");
}

int
main (int argc, char **argv)
{
  rd_test_ui_init (&argc, &argv);
  g_main_context_set_poll_func (NULL, poll_and_time);
  g_test_add_func ("/hp41/paste", measure);
  return rd_test_ui_run ();
}

/* Plays by ear: each case knows only what Orca says. */
#include "rd-test-orca.h"

static void
test_calculation (void)
{
  rd_orca_open ("--hp41", "Which seed\\?$");
  rd_orca_ask ("7", "^7_$");
  rd_orca_press ("Return");
  rd_orca_allow_new_page ();
  rd_orca_wait_for ("^7\\.0000");
  rd_orca_hear ("^The game is put away");
  rd_orca_ask ("8", "^8_$");
  rd_orca_ask ("Shift_L+plus", "^15\\.0000");
  rd_orca_ask ("0", "^0_$");
  rd_orca_ask ("slash", "^DATA ERROR");
  rd_orca_close ();
}

int
main (int argc, char **argv)
{
  rd_orca_init (&argc, &argv);
  g_test_add_func ("/orca/calculation", test_calculation);
  return g_test_run ();
}

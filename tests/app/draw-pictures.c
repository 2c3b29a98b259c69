#include "rd-test-ui.h"

static void
draw_preferences (void)
{
  RdWindow *window = rd_test_open ("daleks");

  g_action_group_activate_action (G_ACTION_GROUP (g_application_get_default ()), "preferences",
                                  NULL);
  rd_test_save_picture (GTK_WIDGET (rd_test_wait_for_dialog (window)), 1,
                        "help/C/figures/preferences.png");
}

int
main (int argc, char **argv)
{
  rd_test_ui_init (&argc, &argv);
  g_test_add_func ("/pictures/preferences", draw_preferences);
  return rd_test_ui_run ();
}

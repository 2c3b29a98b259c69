/* Draws the manual's pictures of the Maze page. */
#include "rd-rig.h"
#include "rd-test-zot.h"
#include "rd-zot-map-view.h"
#include "rd-zot-page.h"

static void
draw_pictures (void)
{
  g_autoptr (RdRig) rig = rd_rig_launch ();
  RdZotGame *game = RD_ZOT_GAME (rd_window_get_game (rig->window));

  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  rd_test_zot_play (game, "0.35455565 2 A 8 A 8 A 4 E 8 E 2 A 4 A 4 A 8 A 8 A 8 A 8 A 8");
  rd_test_settle ();
  rd_test_save_picture (gtk_widget_get_parent (rd_test_find (rig->window, RD_TYPE_ZOT_PAGE, NULL)),
                        1, "help/C/figures/zot-page.png");

  rd_test_zot_play (game, "B 3 B 3 B 3 A 8 A 8 A 6 A 6 A 8 D");
  rd_test_settle ();
  rd_test_save_picture (rd_test_find (rig->window, RD_TYPE_ZOT_MAP_VIEW, NULL), 1.3,
                        "help/C/figures/zot-revealed.png");
}

int
main (int argc, char **argv)
{
  rd_test_ui_init (&argc, &argv);
  g_test_add_func ("/pictures/zot", draw_pictures);
  return rd_test_ui_run ();
}

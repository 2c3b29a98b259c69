/* Draws the manual's pictures of the Maze page. */
#include "rd-zot-page.h"
#include "rd-zot-rig.h"

static void
draw_page (RdRig *rig, const char *path)
{
  rd_zot_rig_wait_for_layout (rig);
  rd_test_save_picture (gtk_widget_get_parent (rd_test_find (rig->window, RD_TYPE_ZOT_PAGE, NULL)),
                        1, path);
}

static void
draw_pictures (void)
{
  g_autoptr (RdRig) rig = rd_rig_launch ();

  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  rd_test_point_at (GTK_WIDGET (rig->faceplate), 1, 1);
  g_assert_true (rd_game_start (rd_test_get_game (rig->window), RD_TEST_SAMPLE_SEED "@2", NULL));
  rd_zot_rig_play (rig, "A8 A8 A4 E8 A4 A4 A4 E8 A8 B3 B3 A8 A6 A6 A8 A8 A6");
  draw_page (rig, "help/C/figures/zot-page.png");
  rd_zot_rig_play (rig, "A4 C49 D");
  draw_page (rig, "help/C/figures/zot-revealed.png");
}

int
main (int argc, char **argv)
{
  rd_test_ui_init (&argc, &argv);
  g_test_add_func ("/pictures/zot", draw_pictures);
  return rd_test_ui_run ();
}

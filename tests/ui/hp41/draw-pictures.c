/* Draws the manual's pictures of the HP-41. */
#include "rd-rig.h"

#include "rd-module-file.h"

#include <glib/gi18n.h>

#define HYPOTENUSE                                                                                 \
  "LBL \"HYPOT\"\n\"SIDES?\"\nPROMPT\nX^2 ; b²\nX<>Y\nX^2 ; a²\n+\nSQRT ; c\nSTO "               \
  "01\n\"C=\"\nARCL X\nAVIEW\n"

#define WAVE                                                                                       \
  "LBL \"WAVE\"\nSF 12\n\"SINE\"\nPRA\nCF 12\n-1\nSTO 00\n1\nSTO 01\n168.084\nSTO 02\n"            \
  ".36030\nSTO 03\nLBL 01\nRCL 03\nSIN\nREGPLOT\nISG 03\nGTO 01\n"

static void
draw_game (void)
{
  g_autoptr (RdRig) rig = rd_rig_launch ();

  rd_test_keys ("period 3 5 4 5 5 5 6 5 Return 2 Return");
  rd_test_keys ("Up Up Left shift+Up shift+Down Left Left Up Up Up Up");
  rd_rig_hold_messages (rig);
  rd_test_keys ("Up b 3 Return b 3 Return");
  rd_test_save_picture (GTK_WIDGET (rig->window), 1, "help/C/figures/hp41-window.png");
}

static void
draw_calculator (void)
{
  g_autoptr (RdRig) rig = rd_rig_new (WAVE "END\n" HYPOTENUSE);
  GtkWidget *pane =
      gtk_widget_get_parent (rd_test_find (rig->window, GTK_TYPE_STACK_SWITCHER, NULL));
  int height = gtk_widget_get_allocated_height (pane);

  rd_test_keys ("F8 0");
  rd_test_save_picture (GTK_WIDGET (rig->faceplate), 1, "help/C/figures/hp41-faceplate.png");

  gtk_window_resize (GTK_WINDOW (rig->window), 720, 620);
  rd_wait_until (gtk_widget_get_allocated_height (pane) < height);
  rd_rig_click_cell (rd_rig_show_list (rig, _ ("Program"), _ ("Program lines")), 7, 0);
  rd_test_keys ("l 0 0 F8 k F5 h y p o t F5 e F7 2 Return 3 F7");
  rd_test_save_picture (pane, 1, "help/C/figures/hp41-program.png");
  g_settings_set_string (rig->settings, "side-page", "registers");
  rd_test_keys ("F7");
  rd_rig_wait_for_rest (rig);
  rd_test_save_picture (pane, 1, "help/C/figures/hp41-registers.png");

  g_action_group_activate_action (G_ACTION_GROUP (rig->window), "tear-off", NULL);
  g_settings_set_boolean (rig->settings, "printer", TRUE);
  g_settings_set_string (rig->settings, "side-page", "program");
  rd_test_keys ("F8 m F5 w a v e F5 k F5 l i s t F5 0 0 3 k F5 w a v e F5");
  rd_rig_wait_for_rest (rig);
  g_settings_set_string (rig->settings, "side-page", "tape");
  rd_test_save_picture (pane, 1, "help/C/figures/hp41-tape.png");
}

static void
draw_modules (void)
{
  static const char *const modules[] = { "tests/hp41/cx/modules/demo.mod",
                                         "tests/hp41/cx/modules/pair.mod" };
  g_autoptr (RdRig) rig = rd_rig_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (modules); i++)
    {
      g_autofree char *path = rd_test_source_path (modules[i]);
      g_autoptr (GFile) file = g_file_new_for_path (path);

      rd_module_file_plug (rig->calculator, file, NULL);
    }
  g_action_group_activate_action (G_ACTION_GROUP (rig->window), "modules", NULL);
  rd_test_save_picture (GTK_WIDGET (rd_test_wait_for_dialog (rig->window)), 1,
                        "help/C/figures/hp41-modules.png");
}

int
main (int argc, char **argv)
{
  rd_test_ui_init (&argc, &argv);
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  g_test_add_func ("/pictures/game", draw_game);
  g_test_add_func ("/pictures/calculator", draw_calculator);
  g_test_add_func ("/pictures/modules", draw_modules);
  return rd_test_ui_run ();
}

#include "rd-logbook-test.h"
#include "rd-logbook-window.h"
#include "rd-test-ui.h"

static void
draw_pages (void)
{
  rd_test_set_clock (20270122, 18, 30);
  for (int i = 0; i < RD_N_KINDS; i++)
    rd_test_make_up_games (rd_test_get_folder (), &rd_game_kinds[i], 240, 60);

  g_autoptr (RdLogbook) logbook = rd_test_open_logbook ();
  GtkWindow *window =
      rd_logbook_window_new (GTK_APPLICATION (g_application_get_default ()), logbook);
  GtkWidget *content = gtk_bin_get_child (GTK_BIN (window));

  gtk_window_resize (window, 900, 610);
  gtk_window_present (window);
  rd_test_focus (window);
  rd_test_save_picture (content, 0.75, "help/C/figures/logbook-today.png");
  rd_logbook_window_show (RD_LOGBOOK_WINDOW (window), RD_TEST_PUZZLE, NULL);
  rd_test_focus (window);
  rd_test_save_picture (content, 0.75, "help/C/figures/logbook-puzzle.png");
}

int
main (int argc, char **argv)
{
  rd_test_ui_init (&argc, &argv);
  g_test_add_func ("/logbook/pictures/pages", draw_pages);
  return rd_test_ui_run ();
}

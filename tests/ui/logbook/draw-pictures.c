#include "rd-logbook-test.h"
#include "rd-logbook-window.h"
#include "rd-test-ui.h"
#include "rd-window-types.h"

/* From the screen, since gtk_widget_draw() leaves out a list's headings. */
static void
save (GtkWindow *window, const char *name)
{
  g_autofree char *path = rd_test_source_path (name);
  GtkAllocation area;

  rd_test_focus (window);
  gtk_widget_get_allocation (gtk_bin_get_child (GTK_BIN (window)), &area);

  g_autoptr (GdkPixbuf) picture = gdk_pixbuf_get_from_window (
      gtk_widget_get_window (GTK_WIDGET (window)), area.x, area.y, area.width, area.height);

  g_assert_true (gdk_pixbuf_save (picture, path, "png", NULL, NULL));
}

static void
draw_pages (void)
{
  rd_test_set_clock (20270122, 18, 30);
  for (int i = 0; i < RD_N_KINDS; i++)
    rd_test_make_up_games (rd_test_get_folder (), rd_game_kinds[i], 290, 60);

  g_autoptr (RdLogbook) logbook = rd_test_open_logbook ();
  GtkWindow *window = rd_logbook_window_new (GTK_APPLICATION (g_application_get_default ()),
                                             logbook, rd_game_emblems);

  rd_logbook_wait (logbook);
  rd_logbook_window_show (RD_LOGBOOK_WINDOW (window), NULL, 0);
  gtk_window_resize (window, 920, 640);
  gtk_window_present (window);
  save (window, "help/C/figures/logbook-today.png");
  rd_logbook_window_show (RD_LOGBOOK_WINDOW (window), RD_TEST_PUZZLE, 0);
  save (window, "help/C/figures/logbook-puzzle.png");
}

int
main (int argc, char **argv)
{
  rd_test_ui_init (&argc, &argv);
  g_test_add_data_func ("/logbook/pictures/pages", draw_pages, rd_test_in_folder);
  return rd_test_ui_run ();
}

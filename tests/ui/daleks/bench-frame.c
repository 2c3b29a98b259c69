/* How long a frame of 200 moving Daleks takes in a window of 1920 × 1080: from the start of the
 * frame until the X server has finished drawing it. */
#include "rd-daleks-test-ui.h"

#define FULLEST_LEVEL 39
#define N_FRAMES 400

static gint64 frame_start;

static void
on_before_paint (GdkFrameClock *clock)
{
  frame_start = g_get_monotonic_time ();
}

static void
on_after_paint (GdkFrameClock *clock, GArray *times)
{
  gdk_display_sync (gdk_display_get_default ());

  const int took = (int) (g_get_monotonic_time () - frame_start);

  g_array_append_val (times, took);
}

static void
add_glide (const RdDaleksTurn *turn, gpointer game)
{
  RdDaleksTurn glide = *turn;

  /* So that every frame has all the Daleks on the move. */
  glide.n_crashed = 0;
  g_signal_emit_by_name (game, "turn", &glide);
}

static int
compare_times (gconstpointer a, gconstpointer b)
{
  return *(const int *) a - *(const int *) b;
}

static double
get_percentile_ms (const GArray *sorted, guint percent)
{
  const guint index = sorted->len * percent / 100;

  return g_array_index (sorted, int, index) / 1000.0;
}

int
main (int argc, char **argv)
{
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (int));
  RdDaleksDesk desk;

  rd_test_ui_init (&argc, &argv);
  rd_daleks_desk_open (&desk);

  GtkWidget *window = GTK_WIDGET (desk.window);
  GdkFrameClock *clock = gtk_widget_get_frame_clock (window);

  gtk_window_move (GTK_WINDOW (window), 0, 0);
  gtk_window_resize (GTK_WINDOW (window), 1920, 1080);
  rd_wait_until (gtk_widget_get_allocated_height (window) == 1080);
  g_signal_connect (clock, "before-paint", G_CALLBACK (on_before_paint), NULL);
  g_signal_connect (clock, "after-paint", G_CALLBACK (on_after_paint), times);

  for (guint32 number = 0; times->len < N_FRAMES; number++)
    {
      RdDaleksState state;

      rd_daleks_state_init (&state, number, 0, FULLEST_LEVEL);
      rd_daleks_state_play (&state, RD_DALEKS_MOVE_STAY, add_glide, desk.game);
      rd_game_emit_changed (RD_GAME (desk.game));
      rd_daleks_desk_rest (&desk);
    }

  g_array_sort (times, compare_times);
  g_print ("A frame of 200 moving Daleks at 1920 x 1080: median %.2f ms, 95th percentile %.2f ms\n",
           get_percentile_ms (times, 50), get_percentile_ms (times, 95));
  rd_test_reset ();
  return 0;
}

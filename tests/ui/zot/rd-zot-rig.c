#include "rd-zot-rig.h"

#include "rd-zot-card.h"
#include "rd-zot-map-view.h"

RdRig *
rd_zot_rig_open_sample (void)
{
  RdRig *rig = rd_rig_launch ();

  rd_zot_rig_new_maze (rig, "2", RD_TEST_SAMPLE_SEED);
  return rig;
}

RdZotGame *
rd_zot_rig_get_game (RdRig *rig)
{
  return RD_ZOT_GAME (rd_test_get_game (rig->window));
}

int
rd_zot_rig_get_position (RdRig *rig)
{
  return rd_zot_game_get_map (rd_zot_rig_get_game (rig))->player;
}

int
rd_zot_rig_count_moves (RdRig *rig)
{
  return rd_game_get_result (rd_test_get_game (rig->window)).moves;
}

void
rd_zot_rig_new_maze (RdRig *rig, const char *level, const char *seed)
{
  rd_test_menu (rig->window, "Game", "New Maze…", NULL);
  rd_test_wait_for_dialog (rig->window);
  rd_test_command ("xdotool type '%s\t%s'", level, seed);
  rd_test_answer_by_keys (rig->window, "Return");
}

void
rd_zot_rig_play (RdRig *rig, const char *deeds)
{
  g_auto (GStrv) words = g_strsplit (deeds, " ", -1);

  for (char **deed = words; *deed != NULL; deed++)
    g_assert_true (rd_game_play (rd_test_get_game (rig->window), *deed));
}

void
rd_zot_rig_dawdle (RdRig *rig, int turn)
{
  RdZotGame *game = rd_zot_rig_get_game (rig);

  while (rd_zot_game_get_inventory (game)->turns_taken < turn &&
         rd_zot_game_get_prompt (game) != RD_ZOT_PROMPT_OVER)
    rd_zot_rig_play (rig, "B0");
}

void
rd_zot_rig_wait_for_layout (RdRig *rig)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (rig->window));

  rd_test_settle ();

  const gint64 frame = gdk_frame_clock_get_frame_counter (clock);

  gdk_frame_clock_begin_updating (clock);
  rd_wait_until (gdk_frame_clock_get_frame_counter (clock) > frame + 1);
  gdk_frame_clock_end_updating (clock);
}

GtkWidget *
rd_zot_rig_get_map (RdRig *rig)
{
  rd_zot_rig_wait_for_layout (rig);
  return rd_test_find (rig->window, RD_TYPE_ZOT_MAP_VIEW, NULL);
}

RdZotGeometry
rd_zot_rig_get_geometry (RdRig *rig)
{
  GtkWidget *map = rd_zot_rig_get_map (rig);

  return rd_zot_geometry_fit (gtk_widget_get_allocated_width (map),
                              gtk_widget_get_allocated_height (map));
}

void
rd_zot_rig_click_square (RdRig *rig, int square)
{
  const RdZotGeometry geometry = rd_zot_rig_get_geometry (rig);
  const RdZotPoint centre = rd_zot_geometry_centre (&geometry, square);

  rd_test_click_at (rd_zot_rig_get_map (rig), (int) centre.x, (int) centre.y);
}

/* Each click is a few pixels from the last, or a quick test would seem to double-click. */
void
rd_zot_rig_choose (RdRig *rig, const char *label)
{
  static int n_clicks;

  rd_zot_rig_wait_for_layout (rig);

  GtkWidget *button =
      rd_test_find (rd_test_find (rig->window, RD_TYPE_ZOT_CARD, NULL), GTK_TYPE_BUTTON, label);

  g_assert_nonnull (button);
  rd_test_click_at (button, gtk_widget_get_allocated_width (button) / 2, 6 + n_clicks++ % 2 * 8);
}

GBytes *
rd_zot_rig_draw (RdRig *rig, GType type)
{
  rd_zot_rig_wait_for_layout (rig);
  /* The par may have come since that frame, and GTK draws no widget that awaits its layout. */
  gtk_container_check_resize (GTK_CONTAINER (rig->window));

  GtkWidget *widget = rd_test_find (rig->window, type, NULL);
  const int height = gtk_widget_get_allocated_height (widget);
  cairo_surface_t *surface = cairo_image_surface_create (
      CAIRO_FORMAT_ARGB32, gtk_widget_get_allocated_width (widget), height);
  cairo_t *cr = cairo_create (surface);

  gtk_widget_draw (widget, cr);
  cairo_destroy (cr);
  cairo_surface_flush (surface);
  return g_bytes_new_with_free_func (cairo_image_surface_get_data (surface),
                                     (gsize) height * cairo_image_surface_get_stride (surface),
                                     (GDestroyNotify) cairo_surface_destroy, surface);
}

const char *
rd_zot_rig_read_page (RdRig *rig)
{
  rd_test_settle ();
  return rd_test_get_text (rig->window);
}

/* Draws the manual's pictures of Daleks. */
#include "rd-daleks-scores.h"
#include "rd-daleks-sprites.h"
#include "rd-daleks-test-ui.h"
#include "rd-draw.h"

#define FIGURE_SIZE 96
#define GAP 24

static gboolean
is_handsome (const RdDaleksState *state)
{
  const int steps = rd_daleks_board_count_steps (&state->board);

  return state->level == 4 && state->board.screwdriver && state->board.n_heaps >= 3 &&
         state->board.n_daleks >= 17 && steps >= 5 && steps <= 7;
}

static void
find_handsome_game (RdDaleksGame *game)
{
  const RdDaleksState *state = rd_daleks_game_get_state (game);

  for (guint32 number = 1993; !is_handsome (state); number++)
    {
      RdRandom random = rd_random_seeded (number);

      rd_daleks_game_deal (game, number);
      while (!state->dead && !is_handsome (state))
        rd_daleks_game_play (game, rd_daleks_test_wander (state, &random));
    }
}

static void
store_scores (void)
{
  static const char *const names[] = { "Long scarf",  "Blue box", "Jelly baby", "Me again",
                                       "Junk dealer", "Blue box", "First try" };
  static const gint64 values[][3] = { { 431, 9, 0 }, { 388, 9, 1 }, { 274, 7, 0 }, { 203, 6, 0 },
                                      { 118, 4, 1 }, { 77, 3, 0 },  { 24, 2, 0 } };
  g_autoptr (RdScoreTable) scores = RD_SCORE_TABLE (rd_daleks_scores_new ());

  for (int i = 0; i < (int) G_N_ELEMENTS (names); i++)
    {
      rd_score_table_add (scores, values[i], 0, 1790000000 - i * 5 % 7 * 400000);
      rd_score_table_rename (scores, i, names[i]);
    }
  rd_test_store (RD_SAVEABLE (scores));
}

static void
draw_figures (void)
{
  static const RdDaleksSprite figures[] = { RD_DALEKS_SPRITE_ARMED_PLAYER,
                                            RD_DALEKS_SPRITE_DALEK + RD_DALEKS_MOVE_LEFT,
                                            RD_DALEKS_SPRITE_HEAP };
  g_auto (RdDaleksSprites) sprites = { 0 };
  g_autofree char *path = rd_test_source_path ("help/C/figures/daleks-figures.png");
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, 3 * FIGURE_SIZE + 4 * GAP, FIGURE_SIZE + GAP);
  cairo_t *cr = cairo_create (surface);

  rd_draw_set_colour (cr, 0xffffff);
  cairo_paint (cr);
  rd_daleks_sprites_prepare (&sprites, cr, FIGURE_SIZE);
  for (int i = 0; i < (int) G_N_ELEMENTS (figures); i++)
    rd_daleks_sprites_stamp (&sprites, cr, figures[i], GAP + i * (FIGURE_SIZE + GAP), GAP / 2);
  cairo_destroy (cr);
  g_assert_cmpint (cairo_surface_write_to_png (surface, path), ==, CAIRO_STATUS_SUCCESS);
  cairo_surface_destroy (surface);
}

static void
draw_dialog (RdDaleksDesk *desk, const char *action, const char *path)
{
  g_action_group_activate_action (G_ACTION_GROUP (desk->window), action, NULL);

  GtkWidget *dialog = GTK_WIDGET (rd_test_wait_for_dialog (desk->window));
  g_autofree char *target = rd_test_source_path (path);

  /* From the screen, because a list leaves out its headings when it is drawn anywhere else. */
  g_autoptr (GdkPixbuf) picture = gdk_pixbuf_get_from_window (
      gtk_widget_get_window (dialog), 0, 0, gtk_widget_get_allocated_width (dialog),
      gtk_widget_get_allocated_height (dialog));

  g_assert_true (gdk_pixbuf_save (picture, target, "png", NULL, NULL));
  gtk_widget_destroy (dialog);
}

int
main (int argc, char **argv)
{
  g_autoptr (RdDaleksGame) game = rd_daleks_game_new (0);
  RdDaleksDesk desk;

  rd_test_ui_init (&argc, &argv);
  draw_figures ();
  find_handsome_game (game);
  rd_test_store (RD_SAVEABLE (game));
  store_scores ();

  rd_daleks_desk_open (&desk);
  gtk_window_resize (GTK_WINDOW (desk.window), 620, 440);
  rd_wait_until (gtk_widget_get_allocated_width (GTK_WIDGET (desk.window)) == 620);
  rd_test_save_picture (GTK_WIDGET (desk.window), 1, "help/C/figures/daleks-window.png");

  draw_dialog (&desk, "high-scores", "help/C/figures/daleks-scores.png");
  rd_daleks_game_deal (desk.game, 0);
  draw_dialog (&desk, "randomness", "help/C/figures/daleks-randomness.png");
  rd_test_reset ();
  return 0;
}

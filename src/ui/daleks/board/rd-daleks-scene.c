#include "rd-daleks-scene.h"

#include <glib/gi18n.h>

#define TELEPORT_COLOUR 0xff00ff
#define SONIC_COLOUR 0x0000ff
#define DEATH_COLOUR 0xff0000
#define VICTORY_COLOUR 0x00ff00

/* How often a player who is shot changes between flesh and bones. */
#define N_FLICKERS 6

RdDaleksTiming
rd_daleks_get_timing (const RdDaleksTurn *turn)
{
  const gboolean waiting = turn->move == RD_DALEKS_MOVE_WAIT;
  RdDaleksTiming timing = { 0 };

  if (turn->move == RD_DALEKS_MOVE_TELEPORT)
    timing.opening = 0.42;
  else if (turn->move == RD_DALEKS_MOVE_SCREWDRIVER)
    timing.opening = 0.36;
  if (turn->n_steps > 0)
    timing.glide = waiting ? 0.09 : 0.12;
  if (turn->n_crashed > 0)
    timing.crash = waiting ? 0.12 : 0.2;
  if (turn->outcome != RD_DALEKS_OUTCOME_PLAYING)
    timing.ending = 0.8;
  return timing;
}

/* Draws @sprite part of the way along @step. */
static void
draw_moving (const RdDaleksCanvas *canvas, RdDaleksSprite sprite, RdDaleksStep step, double part)
{
  const int way = (int) (part * canvas->cell);

  rd_daleks_sprites_stamp (canvas->sprites, canvas->cr, sprite,
                           step.from.x * canvas->cell + way * (step.to.x - step.from.x),
                           step.from.y * canvas->cell + way * (step.to.y - step.from.y));
}

static RdDaleksSprite
get_dalek (RdDaleksSquare square, RdDaleksSquare facing)
{
  return RD_DALEKS_SPRITE_DALEK + rd_daleks_move_towards (square, facing);
}

static RdDaleksSprite
get_player (const RdDaleksBoard *board)
{
  return board->screwdriver ? RD_DALEKS_SPRITE_ARMED_PLAYER : RD_DALEKS_SPRITE_PLAYER;
}

static void
draw_heaps (const RdDaleksCanvas *canvas, const RdDaleksBoard *board)
{
  RdDaleksSquare heaps[RD_DALEKS_MAX_DALEKS];
  int count = rd_daleks_set_list (&board->heaps, heaps);

  for (int i = 0; i < count; i++)
    rd_daleks_draw_sprite (canvas, RD_DALEKS_SPRITE_HEAP, heaps[i]);
}

/* Draws the heaps and the Daleks; of those next to the player, only a @near_part. */
static void
draw_hazards (const RdDaleksCanvas *canvas, const RdDaleksBoard *board, double near_part)
{
  RdDaleksSquare daleks[RD_DALEKS_MAX_DALEKS];
  int count = rd_daleks_set_list (&board->daleks, daleks);

  draw_heaps (canvas, board);
  for (int i = 0; i < count; i++)
    if (rd_daleks_square_distance (daleks[i], board->player) == 1)
      rd_daleks_draw_fading (canvas, get_dalek (daleks[i], board->player), daleks[i], near_part);
    else
      rd_daleks_draw_sprite (canvas, get_dalek (daleks[i], board->player), daleks[i]);
}

static void
draw_board (const RdDaleksCanvas *canvas, const RdDaleksBoard *board)
{
  draw_hazards (canvas, board, 1);
  rd_daleks_draw_sprite (canvas, get_player (board), board->player);
}

/* The killers stand out to the end. */
static void
draw_death (const RdDaleksCanvas *canvas, const RdDaleksBoard *board, double progress)
{
  const int flicker = (int) (progress * N_FLICKERS);
  RdDaleksSquare daleks[RD_DALEKS_MAX_DALEKS];
  int count = rd_daleks_set_list (&board->daleks, daleks);

  for (int i = 0; i < count; i++)
    if (rd_daleks_square_distance (daleks[i], board->player) == 1)
      gdk_cairo_rectangle (canvas->cr,
                           &(GdkRectangle){ daleks[i].x * canvas->cell, daleks[i].y * canvas->cell,
                                            canvas->cell + 1, canvas->cell + 1 });
  rd_draw_fill (canvas->cr, DEATH_COLOUR);
  draw_hazards (canvas, board, 1);
  rd_daleks_draw_sprite (canvas,
                         flicker >= N_FLICKERS ? RD_DALEKS_SPRITE_REMAINS
                         : flicker % 3 == 0    ? get_player (board)
                                               : RD_DALEKS_SPRITE_SHOT_PLAYER,
                         board->player);
}

void
rd_daleks_draw_state (const RdDaleksCanvas *canvas, const RdDaleksState *state)
{
  if (!state->dead)
    {
      draw_board (canvas, &state->board);
      return;
    }

  draw_death (canvas, &state->board, 1);
  rd_daleks_draw_headline (canvas, state->board.player, _ ("Exterminated!"), DEATH_COLOUR);
}

static void
draw_opening (const RdDaleksCanvas *canvas, const RdDaleksTurn *turn, double progress)
{
  const RdDaleksBoard *before = &turn->before.board;

  if (turn->move == RD_DALEKS_MOVE_SCREWDRIVER)
    {
      draw_hazards (canvas, before, 1 - progress);
      rd_daleks_draw_sprite (canvas, get_player (before), before->player);
      rd_daleks_draw_waves (canvas, before->player, 1, SONIC_COLOUR, progress);
      return;
    }

  draw_hazards (canvas, before, 1);
  rd_daleks_draw_fading (canvas, get_player (before), before->player, 1 - 2 * progress);
  rd_daleks_draw_waves (canvas, before->player, 1, TELEPORT_COLOUR, MIN (2 * progress, 1));
  /* Frames that close in from far away lead the eye to the landing. */
  rd_daleks_draw_fading (canvas, get_player (before), turn->after.player, progress);
  rd_daleks_draw_waves (canvas, turn->after.player, 4, TELEPORT_COLOUR, 1 - progress);
}

static void
draw_glide (const RdDaleksCanvas *canvas, const RdDaleksTurn *turn, double progress)
{
  /* The figures start and stop gently. */
  const double part = progress * progress * (3 - 2 * progress);
  RdDaleksStep walk = { turn->before.board.player, turn->after.player };

  if (turn->move == RD_DALEKS_MOVE_TELEPORT)
    walk.from = walk.to;

  draw_heaps (canvas, &turn->before.board);
  for (int i = 0; i < turn->n_steps; i++)
    draw_moving (canvas, get_dalek (turn->steps[i].from, turn->steps[i].to), turn->steps[i], part);
  draw_moving (canvas, get_player (&turn->after), walk, part);
}

static void
draw_crashes (const RdDaleksCanvas *canvas, const RdDaleksTurn *turn, double progress)
{
  const RdDaleksSprite frame = RD_DALEKS_SPRITE_CRASH + (int) (RD_DALEKS_CRASH_FRAMES * progress);
  RdDaleksSet drawn = { 0 };

  draw_hazards (canvas, &turn->after, 1);
  for (int i = 0; i < turn->n_steps; i++)
    {
      RdDaleksSquare square = turn->steps[i].to;

      if (rd_daleks_set_has (&turn->after.heaps, square) && !rd_daleks_set_has (&drawn, square))
        rd_daleks_draw_sprite (canvas, frame, square);
      rd_daleks_set_add (&drawn, square);
    }
  rd_daleks_draw_sprite (canvas, get_player (&turn->after), turn->after.player);
}

static void
draw_victory (const RdDaleksCanvas *canvas, const RdDaleksTurn *turn, double progress)
{
  g_autofree char *text = g_strdup_printf (_ ("Level %d cleared"), turn->before.level);
  RdDaleksSquare heaps[RD_DALEKS_MAX_DALEKS];
  int count = rd_daleks_set_list (&turn->after.heaps, heaps);

  draw_board (canvas, &turn->after);
  for (int i = 0; i < count; i++)
    rd_daleks_draw_points (canvas, heaps[i], "+" G_STRINGIFY (RD_DALEKS_POINTS_PER_HEAP), progress);
  rd_daleks_draw_headline (canvas, turn->after.player, text, VICTORY_COLOUR);
}

void
rd_daleks_draw_turn (const RdDaleksCanvas *canvas, const RdDaleksTurn *turn, double seconds)
{
  const RdDaleksTiming timing = rd_daleks_get_timing (turn);
  const double glide = seconds - timing.opening;
  const double crash = glide - timing.glide;
  const double ending = crash - timing.crash;

  if (glide < 0)
    draw_opening (canvas, turn, seconds / timing.opening);
  else if (crash < 0)
    draw_glide (canvas, turn, glide / timing.glide);
  else if (ending < 0)
    draw_crashes (canvas, turn, crash / timing.crash);
  else if (turn->outcome == RD_DALEKS_OUTCOME_DEAD)
    draw_death (canvas, &turn->after, ending / timing.ending);
  else if (turn->outcome == RD_DALEKS_OUTCOME_CLEARED)
    draw_victory (canvas, turn, ending / timing.ending);
  else
    draw_board (canvas, &turn->after);
}

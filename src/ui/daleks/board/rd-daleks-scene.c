#include "rd-daleks-scene.h"

#include <glib/gi18n.h>

#define TELEPORT_COLOUR 0x7a3cf0
#define SONIC_COLOUR 0x00a5e0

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
stamp_moving (const RdDaleksCanvas *canvas, RdDaleksSprite sprite, RdDaleksStep step, double part)
{
  rd_daleks_sprites_stamp (canvas->sprites, canvas->cr, sprite,
                           (step.from.x + part * (step.to.x - step.from.x)) * canvas->cell,
                           (step.from.y + part * (step.to.y - step.from.y)) * canvas->cell, 1);
}

static void
stamp (const RdDaleksCanvas *canvas, RdDaleksSprite sprite, RdDaleksSquare square, double alpha)
{
  rd_daleks_sprites_stamp (canvas->sprites, canvas->cr, sprite, square.x * canvas->cell,
                           square.y * canvas->cell, alpha);
}

static RdDaleksSprite
get_dalek (RdDaleksSquare square, RdDaleksSquare facing)
{
  return (RdDaleksSprite) rd_daleks_move_towards (square, facing);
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
    stamp (canvas, RD_DALEKS_SPRITE_HEAP, heaps[i], 1);
}

/* Draws the heaps and the Daleks, those next to the player with @near_alpha. */
static void
draw_hazards (const RdDaleksCanvas *canvas, const RdDaleksBoard *board, double near_alpha)
{
  RdDaleksSquare daleks[RD_DALEKS_MAX_DALEKS];
  int count = rd_daleks_set_list (&board->daleks, daleks);

  draw_heaps (canvas, board);
  for (int i = 0; i < count; i++)
    stamp (canvas, get_dalek (daleks[i], board->player), daleks[i],
           rd_daleks_square_distance (daleks[i], board->player) == 1 ? near_alpha : 1);
}

static void
draw_board (const RdDaleksCanvas *canvas, const RdDaleksBoard *board)
{
  draw_hazards (canvas, board, 1);
  stamp (canvas, get_player (board), board->player, 1);
}

/* At its end, the killers still stand out, each with a trace of its ray. */
static void
draw_death (const RdDaleksCanvas *canvas, const RdDaleksBoard *board, double progress)
{
  RdDaleksSquare daleks[RD_DALEKS_MAX_DALEKS];
  int count = rd_daleks_set_list (&board->daleks, daleks);

  for (int i = 0; i < count; i++)
    if (rd_daleks_square_distance (daleks[i], board->player) == 1)
      rd_daleks_draw_killer (canvas, daleks[i]);
  draw_hazards (canvas, board, 1);
  for (int i = 0; i < count; i++)
    if (rd_daleks_square_distance (daleks[i], board->player) == 1)
      rd_daleks_draw_ray (canvas, (RdDaleksStep){ daleks[i], board->player }, MIN (progress, 0.5));
  stamp (canvas, get_player (board), board->player, 1 - progress * progress);
  stamp (canvas, RD_DALEKS_SPRITE_REMAINS, board->player, MAX (3 * progress - 2, 0));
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
  rd_daleks_draw_plate (canvas, state->board.player, _ ("Exterminated!"));
}

static void
draw_opening (const RdDaleksCanvas *canvas, const RdDaleksTurn *turn, double progress)
{
  const RdDaleksBoard *before = &turn->before.board;

  if (turn->move == RD_DALEKS_MOVE_SCREWDRIVER)
    {
      draw_hazards (canvas, before, 1 - progress);
      stamp (canvas, get_player (before), before->player, 1);
      rd_daleks_draw_rings (canvas, before->player, 1.9, SONIC_COLOUR, progress);
      return;
    }

  draw_hazards (canvas, before, 1);
  stamp (canvas, get_player (before), before->player, MAX (1 - 2 * progress, 0));
  rd_daleks_draw_rings (canvas, before->player, 1.2, TELEPORT_COLOUR, MIN (2 * progress, 1));
  /* Rings that close in from far away lead the eye to the landing. */
  stamp (canvas, get_player (before), turn->after.player, progress);
  rd_daleks_draw_rings (canvas, turn->after.player, 4, TELEPORT_COLOUR, 1 - progress);
}

static void
draw_glide (const RdDaleksCanvas *canvas, const RdDaleksTurn *turn, double progress)
{
  const double part = progress * progress * (3 - 2 * progress);
  RdDaleksStep walk = { turn->before.board.player, turn->after.player };

  if (turn->move == RD_DALEKS_MOVE_TELEPORT)
    walk.from = walk.to;

  draw_heaps (canvas, &turn->before.board);
  for (int i = 0; i < turn->n_steps; i++)
    stamp_moving (canvas, get_dalek (turn->steps[i].from, turn->steps[i].to), turn->steps[i], part);
  stamp_moving (canvas, get_player (&turn->after), walk, part);
}

static void
draw_crashes (const RdDaleksCanvas *canvas, const RdDaleksTurn *turn, double progress)
{
  RdDaleksSet drawn = { 0 };

  draw_hazards (canvas, &turn->after, 1);
  for (int i = 0; i < turn->n_steps; i++)
    {
      RdDaleksSquare square = turn->steps[i].to;

      if (rd_daleks_set_has (&turn->after.heaps, square) && !rd_daleks_set_has (&drawn, square))
        rd_daleks_draw_flash (canvas, square, progress);
      rd_daleks_set_add (&drawn, square);
    }
  stamp (canvas, get_player (&turn->after), turn->after.player, 1);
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
  rd_daleks_draw_plate (canvas, turn->after.player, text);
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

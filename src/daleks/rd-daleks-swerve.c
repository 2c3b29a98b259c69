#include "rd-daleks-swerve.h"

#define MAX_SWERVE (RD_DALEKS_N_HEADINGS / 2)
#define CERTAIN (G_GUINT64_CONSTANT (1) << 31)

/* For each randomness, the chances out of 2^31 of ending up at least one, two, three and four
 * eighths of a turn off course: the tails of the normal distribution beyond 22.5°, 67.5° and so on,
 * wrapped round the compass.  Game numbers depend on these, and no two maths libraries need agree
 * on the last bit of erfc(), so they are written out. */
static const guint32 THRESHOLDS[RD_DALEKS_MAX_RANDOMNESS + 1][MAX_SWERVE] = {
  [4] = { 40, 0, 0, 0 },
  [5] = { 14593, 0, 0, 0 },
  [6] = { 379749, 0, 0, 0 },
  [7] = { 2808253, 0, 0, 0 },
  [8] = { 10556605, 0, 0, 0 },
  [9] = { 26670309, 0, 0, 0 },
  [10] = { 52503710, 0, 0, 0 },
  [11] = { 87638950, 2, 0, 0 },
  [12] = { 130551380, 40, 0, 0 },
  [13] = { 179299706, 446, 0, 0 },
  [14] = { 231977699, 3061, 0, 0 },
  [15] = { 286934745, 14593, 0, 0 },
  [16] = { 342845553, 52755, 0, 0 },
  [17] = { 398700487, 153965, 0, 0 },
  [18] = { 453762323, 379749, 1, 0 },
  [19] = { 507514244, 819046, 7, 0 },
  [20] = { 559610690, 1585180, 40, 0 },
  [21] = { 609835474, 2808253, 182, 0 },
  [22] = { 658068044, 4624940, 679, 0 },
  [23] = { 704257208, 7167902, 2151, 0 },
  [24] = { 748401109, 10556605, 5939, 0 },
  [25] = { 790532219, 14890539, 14593, 1 },
  [26] = { 830706208, 20245154, 32471, 3 },
  [27] = { 868993779, 26670309, 66376, 12 },
  [28] = { 905474732, 34190765, 126121, 40 },
  [29] = { 940233691, 42808125, 224955, 120 },
  [30] = { 973357067, 52503710, 379749, 327 },
  [31] = { 1004930932, 63241875, 610928, 808 },
  [32] = { 1035039559, 74973434, 942144, 1840 },
  [33] = { 1063764456, 87638950, 1399725, 3901 },
  [34] = { 1091183748, 101171730, 2011953, 7758 },
  [35] = { 1117371821, 115500451, 2808253, 14577 },
  [36] = { 1142399148, 130551380, 3818335, 26038 },
  [37] = { 1166332246, 146250197, 5071366, 44447 },
  [38] = { 1189233715, 162523457, 6595220, 72846 },
  [39] = { 1211162353, 179299706, 8415819, 115095 },
  [40] = { 1232173297, 196510323, 10556604, 175924 },
  [41] = { 1252318194, 214090113, 13038138, 260958 },
  [42] = { 1271645389, 231977699, 15877833, 376688 },
  [43] = { 1290200113, 250115755, 19089795, 530421 },
  [44] = { 1308024672, 268451110, 22684778, 730173 },
  [45] = { 1325158638, 286934744, 26670228, 984541 },
};

static const RdDaleksMove CLOCKWISE[RD_DALEKS_N_HEADINGS] = {
  RD_DALEKS_MOVE_UP,   RD_DALEKS_MOVE_UP_RIGHT,  RD_DALEKS_MOVE_RIGHT, RD_DALEKS_MOVE_DOWN_RIGHT,
  RD_DALEKS_MOVE_DOWN, RD_DALEKS_MOVE_DOWN_LEFT, RD_DALEKS_MOVE_LEFT,  RD_DALEKS_MOVE_UP_LEFT,
};

static const int PLACE_IN_CLOCKWISE[RD_DALEKS_LAST_STEP + 1] = {
  [RD_DALEKS_MOVE_UP] = 0,         [RD_DALEKS_MOVE_UP_RIGHT] = 1, [RD_DALEKS_MOVE_RIGHT] = 2,
  [RD_DALEKS_MOVE_DOWN_RIGHT] = 3, [RD_DALEKS_MOVE_DOWN] = 4,     [RD_DALEKS_MOVE_DOWN_LEFT] = 5,
  [RD_DALEKS_MOVE_LEFT] = 6,       [RD_DALEKS_MOVE_UP_LEFT] = 7,
};

double
rd_daleks_swerve_chance (int randomness, int eighths)
{
  int size = MIN (eighths, RD_DALEKS_N_HEADINGS - eighths);
  guint64 at_least = size > 0 ? THRESHOLDS[randomness][size - 1] : CERTAIN;
  guint64 beyond = size < MAX_SWERVE ? THRESHOLDS[randomness][size] : 0;
  int sides = size == 0 || size == MAX_SWERVE ? 1 : 2;

  return (double) (at_least - beyond) / (double) CERTAIN / sides;
}

/* The lowest bit of @draw gives the side, and the others the size of the swerve. */
static RdDaleksMove
swerve (RdDaleksMove direct, int randomness, guint32 draw)
{
  int size = 0;

  for (int i = 0; i < MAX_SWERVE; i++)
    size += draw >> 1 < THRESHOLDS[randomness][i];

  const int eighths = (draw & 1) != 0 ? size : RD_DALEKS_N_HEADINGS - size;

  return CLOCKWISE[(PLACE_IN_CLOCKWISE[direct] + eighths) % RD_DALEKS_N_HEADINGS];
}

void
rd_daleks_choose_steps (const RdDaleksBoard *board,
                        int randomness,
                        RdRandom *random,
                        RdDaleksStep *steps)
{
  RdDaleksSquare daleks[RD_DALEKS_MAX_DALEKS];
  int count = rd_daleks_set_list (&board->daleks, daleks);

  for (int i = 0; i < count; i++)
    {
      RdDaleksSquare from = daleks[i];
      RdDaleksMove direct = rd_daleks_move_towards (from, board->player);
      RdDaleksMove taken =
          randomness > 0 ? swerve (direct, randomness, rd_random_next (random)) : direct;
      RdDaleksSquare to = rd_daleks_square_step (from, taken);

      if (!rd_daleks_square_is_on_board (to))
        to = rd_daleks_square_step (from, direct);
      steps[i] = (RdDaleksStep){ from, to };
    }
}

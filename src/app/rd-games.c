#include "rd-games.h"

#include "rd-daleks-window.h"
#include "rd-hp41-window.h"
#include "rd-puzzle-window.h"

#include <glib/gi18n.h>

static const RdOption hp41_options[] = {
  { "side-pane", N_ ("Show the side _pane") },
  { "sound", N_ ("Play _tones") },
  { "original-speed", N_ ("Run programs at the _original speed") },
  { "message-time", N_ ("Show each _message for (milliseconds)") },
  { "model", N_ ("C_alculator model") },
  { "printer", N_ ("Pl_ug in the printer") },
  { "printer-mode", N_ ("Printer s_witch") },
  { NULL },
};

static const RdOption daleks_options[] = {
  { "grid", N_ ("Show the _grid") },
  { "sound", N_ ("Play _sounds") },
  { "probabilistic", N_ ("Probabilistic _Daleks"), "probabilistic" },
  { "randomness", N_ ("_Randomness (degrees)"), "probabilistic" },
  { NULL },
};

static const RdOption puzzle_options[] = {
  { "colour", N_ ("Co_lour by row and column") },
  { "slide-on-hover", N_ ("Slide on ho_ver") },
  { "speed-solving", N_ ("Spe_ed solving") },
  { NULL },
};

const RdGameInfo rd_games[] = {
  { "hp41", "zot", "_HP-41", N_ ("Open the HP-41 and the Orb of Zot"), rd_hp41_window_get_type,
    hp41_options },
  { "daleks", "daleks", "_Daleks", N_ ("Open Daleks"), rd_daleks_window_get_type, daleks_options },
  { "puzzle", "puzzle", "_Puzzle", N_ ("Open Puzzle"), rd_puzzle_window_get_type, puzzle_options },
};

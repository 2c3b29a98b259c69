#pragma once

#include "rd-presenter.h"

/* How the Logbook lists, totals and charts this game. */
extern const RdPresenter rd_puzzle_presenter;

/* The picture that stands for a game in the Logbook. Each game's windows define one, as
 * rd_NAME_draw_emblem. */
#pragma once

#include "rd-config.h"

#include <cairo.h>

/* Fills a square of 100 units. @day, as YYYYMMDD, is that of the daily game that it may show. */
typedef void RdEmblemFunc (cairo_t *cr, int day);

#define RD_DECLARE_EMBLEM(game, window) RdEmblemFunc rd_##game##_draw_emblem;
RD_FOR_EACH_GAME (RD_DECLARE_EMBLEM)

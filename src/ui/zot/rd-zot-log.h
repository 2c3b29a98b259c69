/* The game's history, the latest turn first, with each of the display's messages put into words. */
#pragma once

#include "rd-zot-game.h"

#include <gtk/gtk.h>

#define RD_TYPE_ZOT_LOG (rd_zot_log_get_type ())
G_DECLARE_FINAL_TYPE (RdZotLog, rd_zot_log, RD, ZOT_LOG, GtkScrolledWindow)

GtkWidget *rd_zot_log_new (RdZotGame *game);

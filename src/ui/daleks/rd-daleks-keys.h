#pragma once

#include "rd-daleks-board.h"

#include <gtk/gtk.h>

/* The move that @event asks for, or RD_DALEKS_MOVE_NONE. */
RdDaleksMove rd_daleks_key_get_move (const GdkEventKey *event);

/* Whether @event is one of the Enter keys. */
gboolean rd_daleks_key_is_enter (const GdkEventKey *event);

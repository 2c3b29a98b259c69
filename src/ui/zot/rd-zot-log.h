/* The game's history, with each of the display's messages put into words. */
#pragma once

#include "rd-zot-event.h"

/* Pango markup with a line for each deed and the messages that followed it, the latest first. */
char *rd_zot_describe_history (const RdZotEvent *events, gsize n_events);

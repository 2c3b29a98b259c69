/* Tells a screen reader of each turn, once and in plain words: the log's sentence, any news on the
 * card, and then what is asked. It does so whether or not the Maze page is in sight. */
#pragma once

#include "rd-game-window.h"
#include "rd-zot-controls.h"

#define RD_TYPE_ZOT_NARRATOR (rd_zot_narrator_get_type ())
G_DECLARE_FINAL_TYPE (RdZotNarrator, rd_zot_narrator, RD, ZOT_NARRATOR, GObject)

/* Tells of the game of @controls from now on, through @window, which it must not outlive. */
RdZotNarrator *rd_zot_narrator_new (RdGameWindow *window, RdZotControls *controls);

/* Tells the whole state now: the card, the inventory and the map. */
void rd_zot_narrator_tell_all (RdZotNarrator *self);

/* Whether @display is a message or the prompt of the latest turn, which need not be spoken again.
 */
gboolean rd_zot_narrator_has_told (RdZotNarrator *self, const char *display);

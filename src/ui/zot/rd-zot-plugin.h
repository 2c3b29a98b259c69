/* All that the calculator's window knows of the Orb of Zot. This plugs the module in, has the
 * window keep the game and Best Games, adds the Game menu's actions, and takes the game's keys. */
#pragma once

#include "rd-hp41-runner.h"
#include "rd-window.h"

#define RD_TYPE_ZOT_PLUGIN (rd_zot_plugin_get_type ())
G_DECLARE_FINAL_TYPE (RdZotPlugin, rd_zot_plugin, RD, ZOT_PLUGIN, GObject)

/* Call it before the calculator's memory is loaded. */
RdZotPlugin *rd_zot_plugin_new (RdWindow *window, RdHp41Runner *runner);

/* Puts the game on the display of a calculator that has no saved memory. */
void rd_zot_plugin_start (RdZotPlugin *self);

/* The Maze page. Call it at most once. */
GtkWidget *rd_zot_plugin_create_page (RdZotPlugin *self);

/* Sees each key before the calculator does, and returns whether it was the game's. @event is NULL
 * for a click on the faceplate, and @key is RD_HP41_KEY_NONE for a key that only the PC has. */
gboolean rd_zot_plugin_take_key (RdZotPlugin *self, RdHp41Key key, const GdkEventKey *event);

/* The words for the five top keys, ended by NULL, while the module is active, and otherwise NULL.
 */
const char *const *rd_zot_plugin_get_overlay (RdZotPlugin *self);

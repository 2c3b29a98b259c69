/* All that the calculator's window knows of the Orb of Zot. This joins the window's game to
 * the calculator, adds the Game menu's actions and win.whole-maze, and takes the game's keys. */
#pragma once

#include "rd-game-window.h"
#include "rd-hp41-runner.h"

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

/* Takes the keys that ask about the maze on show: Ctrl+Home, and those that explore the map. */
gboolean rd_zot_plugin_explore (RdZotPlugin *self, const GdkEventKey *event);

/* Sees a key that nothing else has taken, such as an Escape that closed no notice. */
void rd_zot_plugin_take_spare_key (RdZotPlugin *self, const GdkEventKey *event);

/* Whether @display is a message of the game's, which a screen reader gets in plain words instead.
 */
gboolean rd_zot_plugin_speaks_for (RdZotPlugin *self, const char *display);

/* The runner whose display is on show: the calculator's, or that of a watched game. */
RdHp41Runner *rd_zot_plugin_get_shown_runner (RdZotPlugin *self);

/* The words for the five top keys, ended by NULL, while they play, and otherwise NULL. */
const char *const *rd_zot_plugin_get_overlay (RdZotPlugin *self);

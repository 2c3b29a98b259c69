/* What the window tests of Zot share. */
#pragma once

#include "rd-rig.h"
#include "rd-test-zot.h"
#include "rd-zot-geometry.h"

/* Deeds in the sample maze: to the staff on 16, and on from there, sliding through 49. */
#define RD_ZOT_TO_STAFF "A8 A8 A4 A4 A4"
#define RD_ZOT_TO_CLUE RD_ZOT_TO_STAFF " A2 A2 A2 A2 A2 A2 A6 A6"

/* Opens the window, and deals the sample maze from the Game menu. */
RdRig *rd_zot_rig_open_sample (void);

RdZotGame *rd_zot_rig_get_game (RdRig *rig);
int rd_zot_rig_get_position (RdRig *rig);
int rd_zot_rig_count_moves (RdRig *rig);

/* Fills in New Maze… and starts. */
void rd_zot_rig_new_maze (RdRig *rig, const char *level, const char *seed);

/* Gives the game these @deeds, such as "A8 E2", from outside the window. */
void rd_zot_rig_play (RdRig *rig, const char *deeds);

/* Likewise wastes turns, by fighting where there is no demon, until the page shows @turn. */
void rd_zot_rig_dawdle (RdRig *rig, int turn);

/* Waits for the next frame, in which the widgets get their places. */
void rd_zot_rig_wait_for_layout (RdRig *rig);

GtkWidget *rd_zot_rig_get_map (RdRig *rig);
RdZotGeometry rd_zot_rig_get_geometry (RdRig *rig);
void rd_zot_rig_click_square (RdRig *rig, int square);

/* Clicks the card's button with this @label. */
void rd_zot_rig_choose (RdRig *rig, const char *label);

/* The pixels of the first widget of @type. */
GBytes *rd_zot_rig_draw (RdRig *rig, GType type);

/* The text of the window's labels, once it has settled. */
const char *rd_zot_rig_read_page (RdRig *rig);

#define rd_assert_page(rig, text) rd_assert_contains (rd_zot_rig_read_page (rig), text)
#define rd_assert_page_lacks(rig, text) g_assert_null (strstr (rd_zot_rig_read_page (rig), text))

#define rd_assert_display(rig, text)                                                               \
  G_STMT_START                                                                                     \
  {                                                                                                \
    rd_test_settle ();                                                                             \
    rd_rig_wait_for_rest (rig);                                                                    \
    rd_assert_shows (rig, text);                                                                   \
  }                                                                                                \
  G_STMT_END

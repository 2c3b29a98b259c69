/* An open HP-41 window, for the tests to work on. */
#pragma once

#include "rd-hp41-faceplate.h"
#include "rd-hp41-window.h"
#include "rd-test-ui.h"

typedef struct
{
  RdWindow *window;
  RdHp41Calculator *calculator;
  RdHp41Runner *runner;
  RdHp41Faceplate *faceplate;
  GSettings *settings;
  GString *announced; /* all that has been announced, with "|" after each */
  GString *shown;     /* all that the LCD has shown, likewise */
} RdRig;

/* Opens the window on whatever is saved, which may be nothing. Messages pass in a millisecond. */
RdRig *rd_rig_launch (void);

/* Opens the window on a cleared calculator that holds @listing, unless that is NULL. */
RdRig *rd_rig_new (const char *listing);

/* Closes the window, and returns once it has opened again. */
void rd_rig_relaunch (RdRig *self);

/* Closes the window and forgets what it saved. */
void rd_rig_free (RdRig *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (RdRig, rd_rig_free)

/* Makes each message stay for longer than any test takes. */
void rd_rig_hold_messages (RdRig *self);

/* Clicks @keys, which are written as in a key script: 12 ENTER XEQ "FACT". */
void rd_rig_click (RdRig *self, const char *keys);

/* Waits until nothing runs and every message has been shown. */
void rd_rig_wait_for_rest (RdRig *self);

/* Returns the LCD's text as a screen reader gets it. It lasts until the LCD changes. */
const char *rd_rig_read (RdRig *self);

/* Tells whether the LCD shows @text. */
gboolean rd_rig_shows (RdRig *self, const char *text);

#define rd_assert_shows(rig, text) g_assert_cmpstr (rd_rig_read (rig), ==, (text))

/* Tells whether @key is drawn as down. */
gboolean rd_rig_is_sunk (RdRig *self, RdHp41Key key);

/* Tells whether the keys bear Zot's overlay, as a screen reader finds out. */
gboolean rd_rig_has_overlay (RdRig *self);

/* Clicks a @tab of the side pane, and returns the list that is called @name. */
GtkTreeView *rd_rig_show_list (RdRig *self, const char *tab, const char *name);

void rd_rig_click_cell (GtkTreeView *list, int row, int column);

/* Asserts that the first three columns of @list read @expected, with ";" after each row. */
void rd_assert_rows (GtkTreeView *list, const char *expected);

void rd_assert_clipboard (const char *expected);

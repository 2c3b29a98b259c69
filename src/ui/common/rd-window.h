/* What the three game windows share: settings, saved data, the menu bar with its accelerators,
 * help, notices and announcements.
 *
 * A subclass fills in its class's names, and may use everything here from its instance init. The
 * resources NAME/menus.ui, with <menu id="menubar">, and NAME/style.css are loaded for it, and the
 * window has the style class NAME. It has win.help, help-keys, close, play-on and stop-watching.
 *
 * A menu item's "accel" attribute works in this window only, in any layout, and before mnemonics
 * and the focus see the key. One without Ctrl ignores key repeat. To see keys earlier still,
 * override GtkWidget::key-press-event and chain up.
 *
 * While :watching, the window's own models show a recorded game. Its menus, keys and content then
 * take no input, and any of its actions ends the watching first. :watching is notified before the
 * models are set aside, and after they are back.
 *
 * ::show-game ()  A game is about to be watched or played, so its view should be in sight.
 */
#pragma once

#include "rd-logbook.h"
#include "rd-playback.h"
#include "rd-store.h"

#include <gtk/gtk.h>

/* How a game is watched. */
typedef struct
{
  guint step_ms;      /* Between two moves */
  RdBusyFunc is_busy; /* Optional, and given the window */
  /* Optional: a button of the game's own in the bar, with an untranslated label and "win.NAME". */
  const char *option_label;
  const char *option_action;
} RdWatchStyle;

#define RD_TYPE_WINDOW (rd_window_get_type ())
G_DECLARE_DERIVABLE_TYPE (RdWindow, rd_window, RD, WINDOW, GtkApplicationWindow)

struct _RdWindowClass
{
  GtkApplicationWindowClass parent_class;

  /* "hp41", "daleks" or "puzzle": names the schema, the resources and the style class. */
  const char *name;
  /* The help page that lists the window's keys, such as "daleks-keys". */
  const char *keys_page;
  /* Notices float at the top right of the content, unless they hide less at the bottom right. */
  gboolean notices_below;
  /* The window has its own button for win.bring-back, so no notice need offer one. */
  gboolean has_bring_back_button;

  /* The help page for what the window shows now, such as "daleks" or "zot-playing#best-games". */
  const char *(*get_help_page) (RdWindow *self);

  /* Optional: reads @files (of GFile) off the main loop, and opens them together. Refusals are told
   * in the window, and are also the error, a line each, of the GTask that @done is given. */
  void (*open_files) (RdWindow *self, GPtrArray *files, GAsyncReadyCallback done, gpointer data);
};

/* The window's own settings. */
GSettings *rd_window_get_settings (RdWindow *self);

/* Loads @model from the application's store, and saves it until the window closes. Trouble with its
 * file is shown as a notice. Returns whether a state was loaded. */
gboolean rd_window_keep (RdWindow *self, RdSaveable *model);

/* Makes @game the window's game, keeps it, and has the logbook follow it and any score table that
 * was kept before. Returns whether a state was loaded. */
gboolean rd_window_set_game (RdWindow *self, RdGame *game);
RdGame *rd_window_get_game (RdWindow *self);

/* Stops watching, brings the game into sight and returns it, for a new one to be put on it. */
RdGame *rd_window_show_game (RdWindow *self);

RdLogbook *rd_window_get_logbook (RdWindow *self);

/* If pasted @text is meant as a game code, opens it or says why not, and returns TRUE. A window
 * with no win.paste action of its own takes Ctrl+V for a code by itself. */
gboolean rd_window_open_code (RdWindow *self, const char *text);

/* @style must last as long as the window. */
void rd_window_set_watch_style (RdWindow *self, const RdWatchStyle *style);

/* Watches @code, which it takes and the rules must allow. @times is as for rd_playback_new(). */
void rd_window_watch (RdWindow *self, RdCode *code, GArray *times);
void rd_window_stop_watching (RdWindow *self);

gboolean rd_window_is_watching (RdWindow *self);

/* What is being watched, or NULL. */
RdPlayback *rd_window_get_playback (RdWindow *self);

/* Adds a win.KEY action that follows each of the NULL-terminated settings keys. */
void rd_window_add_settings_actions (RdWindow *self, const char *const *keys);

/* Enables or disables the action win.NAME. */
void rd_window_enable_action (RdWindow *self, const char *name, gboolean enabled);

/* A visible box of the menu bar, the notices and @content, for the subclass to add to itself or to
 * its frame. Call it once, after adding the actions. */
GtkWidget *rd_window_wrap (RdWindow *self, GtkWidget *content);

/* Floats plain @text over the content until the user closes it, and announces it. */
void rd_window_show_notice (RdWindow *self, GtkMessageType type, const char *text);

/* A notice with a @button for a detailed @action, or with a button for each item of @buttons. */
void rd_window_offer (RdWindow *self, const char *text, const char *button, const char *action);
void rd_window_offer_choice (RdWindow *self, const char *text, GMenuModel *buttons);

/* Takes away the notice of @text, if it is there. */
void rd_window_withdraw_notice (RdWindow *self, const char *text);

/* Takes away what was said of an earlier attempt, lest it be read as the result of a new one.
 * Warnings stay: they are about saved data, and are given only once. */
void rd_window_clear_notices (RdWindow *self);

/* Whether the key press that is being handled comes from a key that was down already. */
gboolean rd_window_key_is_repeat (RdWindow *self);

/* Whether the key that was pressed last is still down, and so may repeat. */
gboolean rd_window_has_key_down (RdWindow *self);

/* Has screen readers speak @text. @widget is an RdWindow or lies in one, which emits
 * ::announced (const char *text). */
void rd_announce (GtkWidget *widget, const char *text);

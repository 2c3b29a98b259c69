/* A window in which a game is played. It is given the :store and an :attempt, which it loads and
 * keeps, and it can show a recorded game in place of that attempt's.
 *
 * Its actions are win.watch, copy-code, bring-back, play-on and stop-watching. While it is
 * :watching, its keys belong to the bar and its own menus are off. The game in progress is left
 * alone, and any change of its position ends the watching.
 *
 * :shown-game   The game for views to draw: the attempt's, or the playback's own.
 * :standing     Notified when rd_game_window_describe_standing() may differ.
 * ::better-move (const char *move)  The move that a review would have drawn on the shown game as it
 *               now stands, written as in a code, or NULL for none.
 * ::show-game () A game is about to be watched or played, so its view should be in sight.
 */
#pragma once

#include "rd-attempt.h"
#include "rd-store.h"
#include "rd-watcher.h"

/* A control in Preferences, whose kind and range come from the schema. */
typedef struct
{
  const char *key;
  const char *label;
  /* If set, the control is locked while the window's action of this name is disabled. */
  const char *locked_with;
} RdOption;

#define RD_TYPE_GAME_WINDOW (rd_game_window_get_type ())
G_DECLARE_DERIVABLE_TYPE (RdGameWindow, rd_game_window, RD, GAME_WINDOW, RdWindow)

struct _RdGameWindowClass
{
  RdWindowClass parent_class;

  const RdOption *options; /* Up to one with no key */
  RdWatchStyle watch_style;
  /* The window has its own button for win.bring-back, so no notice need offer one. */
  gboolean has_bring_back_button;

  /* Adds the actions and the content, once the attempt has been loaded. */
  void (*build) (RdGameWindow *self);

  /* Answers the keys that only ask about the shown game, such as Ctrl+Home, while that is being
   * watched. Returns whether @event was one. */
  gboolean (*explore) (RdGameWindow *self, const GdkEventKey *event);

  /* Optional: shows a question in the window's own look, with help on @page. @verb answers
   * GTK_RESPONSE_ACCEPT, and Cancel is the default. */
  GtkDialog *(*ask) (RdGameWindow *self,
                     const char *heading,
                     const char *text,
                     const char *verb,
                     const char *page);

  /* Optional: reads @files (of GFile) off the main loop, and opens them together. Refusals are told
   * in the window, and are also the error, a line each, of the GTask that @done is given. */
  void (*open_files) (RdGameWindow *self,
                      GPtrArray *files,
                      GAsyncReadyCallback done,
                      gpointer data);
};

/* Loads a further @model, and saves it until the window closes. Trouble with its file is shown as a
 * notice. Returns whether a state was loaded. */
gboolean rd_game_window_keep (RdGameWindow *self, RdSaveable *model);

RdAttempt *rd_game_window_get_attempt (RdGameWindow *self);

/* The attempt's game, and the one that is on show. */
RdGame *rd_game_window_get_game (RdGameWindow *self);
RdGame *rd_game_window_get_shown_game (RdGameWindow *self);

/* "Watching", "Practice", "Today’s game" or "Daily game", translated, or NULL for any other. */
const char *rd_game_window_describe_standing (RdGameWindow *self);

/* Brings the game into sight and calls rd_attempt_open() or _continue(). A failure is a notice. */
void rd_game_window_open (RdGameWindow *self, const char *start);
void rd_game_window_continue (RdGameWindow *self, gint64 id);

/* Begins a practice game on @start, or on the present start for NULL. That counts as help. */
void rd_game_window_play_again (RdGameWindow *self, const char *start);

/* If pasted @text is meant as a game code, opens it or says why not, and returns TRUE. A window
 * with no win.paste action of its own takes Ctrl+V and Shift+Insert for a code by itself. */
gboolean rd_game_window_open_code (RdGameWindow *self, const char *text);

/* Watches @code, which it takes and the rules must allow. @times is as for rd_playback_new(). */
void rd_game_window_watch (RdGameWindow *self, RdCode *code, GArray *times);
void rd_game_window_watch_paused (RdGameWindow *self, RdCode *code, GArray *times);
void rd_game_window_stop_watching (RdGameWindow *self);
gboolean rd_game_window_is_watching (RdGameWindow *self);

/* What is being watched and its bar, or NULL. */
RdWatchBar *rd_game_window_get_watch_bar (RdGameWindow *self);
RdPlayback *rd_game_window_get_playback (RdGameWindow *self);

typedef void (*RdHelpFunc) (RdGameWindow *self, GVariant *data);

/* The one way to help with @start, or with the present start for NULL. If a rank is at stake, it
 * asks first, on a button called @verb. Then it tells the attempt, and calls @give with @data,
 * which may be floating or NULL. */
void rd_game_window_ask_for_help (
    RdGameWindow *self, const char *start, const char *verb, RdHelpFunc give, GVariant *data);

/* Window tests. The application runs inside the test, which can therefore look at its widgets and
 * models, while xdotool sends it real input through the X server. Run them under with-desktop.
 *
 * Input functions return once the window has handled the input. For anything that comes later,
 * such as a dialog, an animation or a thread's answer, use rd_wait_until().
 */
#pragma once

#include "rd-application.h"
#include "rd-paths.h"
#include "rd-test.h"

/* Runs the main loop until @condition holds, and fails the test after a generous while. */
#define rd_wait_until(condition)                                                                   \
  G_STMT_START                                                                                     \
  {                                                                                                \
    const gint64 rd_since = g_get_monotonic_time ();                                               \
    while (!(condition))                                                                           \
      rd_test_keep_waiting (rd_since, G_STRLOC, #condition);                                       \
  }                                                                                                \
  G_STMT_END
void rd_test_keep_waiting (gint64 since, const char *place, const char *condition);

/* Ends a test that is not under with-desktop, where it would delete a person's saved data. */
void rd_test_require_scratch_desktop (void);

/* Takes the place of g_test_init(), and starts the application with no window and with settings
 * in memory. */
void rd_test_ui_init (int *argc, char ***argv);

/* Takes the place of g_test_run(). */
int rd_test_ui_run (void);

/* Closes every window, and forgets all settings and saved data. The games that are dealt from then
 * on are the same in every run. */
void rd_test_reset (void);

/* Opens or raises a game ("hp41", "daleks" or "puzzle"), and waits until it has the focus. */
RdWindow *rd_test_open (const char *game);

/* What a game's window holds. The game is the one on show. */
#define rd_test_get_attempt(window) rd_game_window_get_attempt (RD_GAME_WINDOW (window))
#define rd_test_get_logbook(window) rd_attempt_get_logbook (rd_test_get_attempt (window))
#define rd_test_get_game(window) rd_game_window_get_shown_game (RD_GAME_WINDOW (window))
#define rd_test_get_playback(window) rd_game_window_get_playback (RD_GAME_WINDOW (window))
#define rd_test_is_watching(window) rd_game_window_is_watching (RD_GAME_WINDOW (window))
#define rd_test_is_practice(window) (!rd_attempt_is_ranked (rd_test_get_attempt (window)))

/* The path of the saved file of a @kind such as "daleks". */
char *rd_test_get_saved_path (const char *kind);

/* Writes @model where the next window to open will load it from. */
void rd_test_store (RdSaveable *model);

/* Gives @window the focus, and waits until it has it and has been drawn. */
void rd_test_focus (GtkWindow *window);

/* Handles all the input and layout that are pending. */
void rd_test_settle (void);

/* Draws @widget, at @scale times its size, as a PNG file. A relative @path is in the source tree.
 */
void rd_test_save_picture (GtkWidget *widget, double scale, const char *path);

/* The page that the help browser was last asked for, or NULL. */
const char *rd_test_get_help_page (void);

/* Input */

/* Runs a command line, such as "setxkbmap ru,us", while the main loop turns. */
void rd_test_command (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* Presses and releases keys in xdotool's notation, such as "alt+h Escape KP_8". */
void rd_test_keys (const char *keys);

/* Moves the pointer to a point of @widget, or clicks there. */
void rd_test_point_at (GtkWidget *widget, int x, int y);
void rd_test_click_at (GtkWidget *widget, int x, int y);

/* Clicks the middle of @widget. */
void rd_test_click (GtkWidget *widget);

/* Waits for the button called @name within @root, and clicks it. */
void rd_test_click_button (gpointer root, const char *name);

/* Clicks through the menus by their labels without underscores: "File", "New Game", NULL. */
void rd_test_menu (RdWindow *window, ...) G_GNUC_NULL_TERMINATED;

/* Puts @text on the clipboard and presses Ctrl+V. */
void rd_test_paste (const char *text);

/* The text on the clipboard, or NULL. */
char *rd_test_read_clipboard (void);

/* Finding widgets */

/* Adds @widget and all within it to the GPtrArray @widgets, as far as they are mapped. */
void rd_test_list_mapped (GtkWidget *widget, gpointer widgets);

/* The first mapped widget within @root that is of @type and, unless @name is NULL, has that
 * accessible name; for a label, button or menu item, that is its text. NULL if there is none. */
GtkWidget *rd_test_find (gpointer root, GType type, const char *name);

/* Where @widget is on the screen. A window's place includes its frame. */
GdkRectangle rd_test_locate (gpointer widget);

/* The text of all the mapped labels within @root, a line for each. It lasts until the next call. */
const char *rd_test_get_text (gpointer root);

/* Whether that contains @text. */
gboolean rd_test_shows (gpointer root, const char *text);

/* Dialogs */

/* The visible dialog of @parent, or NULL. */
GtkWindow *rd_test_find_dialog (gpointer parent);

/* Waits until @parent has a dialog with the focus. */
GtkWindow *rd_test_wait_for_dialog (gpointer parent);

/* Waits until @parent has no dialog, and has the focus again. */
void rd_test_return_to (gpointer parent);

/* Waits for a dialog, closes it with a @button or with @keys, and returns to @parent. */
void rd_test_answer (gpointer parent, const char *button);
void rd_test_answer_by_keys (gpointer parent, const char *keys);

/* Waits for a file chooser, and accepts @path in it. */
void rd_test_choose_file (gpointer parent, const char *path);

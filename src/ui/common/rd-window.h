/* A window with settings, a menu bar between the given :desk-menu and :help-menu, help, notices
 * and announcements.
 *
 * The resources NAME/menus.ui, with <menu id="menubar">, and NAME/style.css are loaded for it, and
 * it has the style class NAME. Its actions are win.help, help-keys and close.
 *
 * A key press goes to the first of these that takes it:
 *
 *   1. Ctrl+W, the Desk menu, and a notice that has the focus
 *   2. take_mode_key, and then take_key
 *   3. The "accel" attributes of the window's menu, which work in any layout. One without Ctrl
 *      ignores key repeat.
 *   4. Escape, if there are notices to close
 *   5. GTK: mnemonics, and then the focus
 *   6. take_spare_key
 */
#pragma once

#include <gtk/gtk.h>

#define RD_TYPE_WINDOW (rd_window_get_type ())
G_DECLARE_DERIVABLE_TYPE (RdWindow, rd_window, RD, WINDOW, GtkApplicationWindow)

struct _RdWindowClass
{
  GtkApplicationWindowClass parent_class;

  /* "hp41", "daleks" or "puzzle": names the schema, the resources and the style class. */
  const char *name;
  /* The help page that lists the window's keys, such as "daleks-keys". */
  const char *keys_page;
  /* Where the window cannot grow, notices float at the top right, unless they hide less below. */
  gboolean notices_below;

  /* The help page for what the window shows now, such as "daleks" or "zot-playing#best-games". */
  const char *(*get_help_page) (RdWindow *self);

  /* Optional: each returns whether it has taken the key. A mode is one such as watching. */
  gboolean (*take_mode_key) (RdWindow *self, GdkEventKey *event);
  gboolean (*take_key) (RdWindow *self, GdkEventKey *event);
  gboolean (*take_spare_key) (RdWindow *self, GdkEventKey *event);
};

/* The window's own settings. */
GSettings *rd_window_get_settings (RdWindow *self);

/* Activates app.NAME in the window's application. */
void rd_window_activate_app_action (RdWindow *self, const char *name, GVariant *parameter);

/* Adds a win.KEY action that follows each of the NULL-terminated settings keys. */
void rd_window_add_settings_actions (RdWindow *self, const char *const *keys);

/* Enables or disables the action win.NAME. */
void rd_window_enable_action (RdWindow *self, const char *name, gboolean enabled);

/* A visible widget with the menu bar, @content and the notices, for the subclass to add to itself
 * or to its frame. Call it once, after adding the actions. */
GtkWidget *rd_window_wrap (RdWindow *self, GtkWidget *content);

/* The box of the menu bar and the content, for a bar to be added below them. */
GtkContainer *rd_window_get_column (RdWindow *self);

/* Switches the window's own menus, those between Desk and Help, on or off. */
void rd_window_enable_menus (RdWindow *self, gboolean enabled);

/* Shows plain @text at the window's edge until the user closes it, and announces it. */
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

/* Whether the focus has yet to come back from a menu or a dialog. A screen reader will then
 * describe the board by itself. */
gboolean rd_window_is_regaining_focus (RdWindow *self);

/* Has screen readers speak @text. @widget is an RdWindow or lies in one, which emits
 * ::announced (const char *text). */
void rd_announce (GtkWidget *widget, const char *text);

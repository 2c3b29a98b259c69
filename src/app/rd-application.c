#include "rd-application.h"

#include "rd-about.h"
#include "rd-config.h"
#include "rd-help-window.h"
#include "rd-hp41-stand-in.h"
#include "rd-hp41-window.h"
#include "rd-layout.h"
#include "rd-logbook-actions.h"
#include "rd-paste-actions.h"
#include "rd-paths.h"
#include "rd-preferences.h"
#include "rd-quit.h"
#include "rd-random.h"
#include "rd-settings.h"
#include "rd-window-geometry.h"
#include "rd-window-types.h"

#include <glib-unix.h>
#include <glib/gi18n.h>

enum
{
  STATUS_DONE,
  STATUS_BAD_INPUT,
  STATUS_BAD_USAGE,
};

struct _RdApplication
{
  GtkApplication parent_instance;

  GSettings *settings;
  RdWriter *writer;
  RdStore *store;
  RdLogbook *logbook;
  RdHp41StandIn *stand_in;
  guint stand_in_idle;
  gboolean options_parsed;
  gboolean quitting;
  int status;
};

G_DEFINE_FINAL_TYPE (RdApplication, rd_application, GTK_TYPE_APPLICATION)

RdLogbook *
rd_application_get_logbook (RdApplication *self)
{
  return self->logbook;
}

void
rd_application_set_clock (RdApplication *self, RdClockFunc clock)
{
  if (self->logbook != NULL)
    g_object_run_dispose (G_OBJECT (self->logbook));
  g_clear_object (&self->logbook);
  self->logbook = rd_logbook_new (self->writer, clock);
  g_signal_connect_swapped (self->logbook, "trouble", G_CALLBACK (rd_desk_warn), self);
}

/* The last game to close stays in the list, and so do all that were open at Quit All. */
static void
remember_open_games (RdApplication *self)
{
  g_auto (GStrv) before = g_settings_get_strv (self->settings, "open-windows");
  const char *open[RD_N_KINDS + 1] = { NULL };
  gsize count = 0;

  for (gsize i = 0; i < RD_N_KINDS; i++)
    if (rd_desk_get_game (GTK_APPLICATION (self), rd_game_kinds[i]->window.name) != NULL)
      open[count++] = rd_game_kinds[i]->window.name;
  if (count > 0 && !self->quitting && !g_strv_equal (open, (const char *const *) before))
    g_settings_set_strv (self->settings, "open-windows", open);
}

static void
start_stand_in (gpointer data)
{
  RdApplication *self = data;

  self->stand_in_idle = 0;
  if (gtk_application_get_windows (GTK_APPLICATION (self)) != NULL &&
      rd_desk_get_game (GTK_APPLICATION (self), "hp41") == NULL)
    self->stand_in = rd_hp41_stand_in_new (G_APPLICATION (self), self->store);
}

/* The calculator's alarms go off while any window is open: a stand-in runs it while its own is
 * closed. Looking for them can wait until the window has been drawn. */
static void
look_after_alarms (RdApplication *self)
{
  if (self->stand_in == NULL && self->stand_in_idle == 0)
    self->stand_in_idle = g_idle_add_once (start_stand_in, self);
}

static void
stop_stand_in (RdApplication *self)
{
  g_clear_handle_id (&self->stand_in_idle, g_source_remove);
  g_clear_pointer (&self->stand_in, rd_hp41_stand_in_free);
}

static void
on_window_removed (RdApplication *self, GtkWindow *window)
{
  /* The session bus keeps a window's actions until the next turn of the main loop. If one changes
   * meanwhile, GTK tells the window, even one that has been freed. */
  g_idle_add_once (g_object_unref, g_object_ref (window));
  remember_open_games (self);
  if (gtk_application_get_windows (GTK_APPLICATION (self)) == NULL)
    stop_stand_in (self);
  else if (RD_IS_HP41_WINDOW (window))
    look_after_alarms (self);
}

static gboolean
present (GtkWindow *window)
{
  gtk_window_present (window);
  return G_SOURCE_REMOVE;
}

/* A Wayland compositor gives the focus to the window that draws last, so @window waits until those
 * presented before it have been configured and have drawn. */
static void
present_after_others (GtkWindow *window)
{
  g_autoptr (GSource) idle = g_idle_source_new ();

  gdk_display_sync (gtk_widget_get_display (GTK_WIDGET (window)));
  g_source_set_closure (idle, g_cclosure_new_object (G_CALLBACK (present), G_OBJECT (window)));
  g_source_attach (idle, NULL);
}

static RdGameWindow *
create_window (RdApplication *self, const RdGameKind *kind)
{
  GtkApplication *application = GTK_APPLICATION (self);
  g_autoptr (RdAttempt) attempt = rd_attempt_new (kind, self->logbook, rd_random_pick_seed ());

  if (rd_get_window_type (kind) == RD_TYPE_HP41_WINDOW)
    stop_stand_in (self);
  return g_object_new (rd_get_window_type (kind), "application", self, "store", self->store,
                       "attempt", attempt, "desk-menu",
                       gtk_application_get_menu_by_id (application, "desk"), "help-menu",
                       gtk_application_get_menu_by_id (application, "help"), NULL);
}

/* Opens or raises the games in @names, the table's first on top. Returns that one, or NULL. */
static RdGameWindow *
open_games (RdApplication *self, const char *const *names)
{
  GtkWindow *windows[RD_N_KINDS];
  guint count = 0;
  guint unplaced = 0;

  for (gsize i = 0; i < RD_N_KINDS; i++)
    if (g_strv_contains (names, rd_game_kinds[i]->window.name))
      {
        RdGameWindow *window =
            rd_desk_get_game (GTK_APPLICATION (self), rd_game_kinds[i]->window.name);
        int x;
        int y;

        if (window == NULL)
          {
            window = create_window (self, rd_game_kinds[i]);
            if (rd_writer_get_trouble (self->writer) != NULL)
              rd_window_show_notice (RD_WINDOW (window), GTK_MESSAGE_WARNING,
                                     rd_writer_get_trouble (self->writer));
            unplaced += !rd_window_geometry_get_position (
                rd_window_get_settings (RD_WINDOW (window)), &x, &y);
          }
        windows[count++] = GTK_WINDOW (window);
      }
  if (count > 1 && unplaced == count)
    rd_lay_out_windows (windows, count);
  for (guint i = count; i-- > 0;)
    if (i == 0 && count > 1)
      present_after_others (windows[i]);
    else
      present (windows[i]);
  remember_open_games (self);
  return count > 0 ? RD_GAME_WINDOW (windows[0]) : NULL;
}

static void
on_game (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const char *const names[] = { g_action_get_name (G_ACTION (action)), NULL };

  open_games (self, names);
}

static void
on_help (GSimpleAction *action, GVariant *page, gpointer self)
{
  rd_help_window_show (self, g_variant_get_string (page, NULL));
}

/* Preferences and About open above the window that asked and in its look. There is only one of
 * each. */
static void
on_dialog (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const gboolean about = g_str_equal (g_action_get_name (G_ACTION (action)), "about");
  GtkWindow *parent = gtk_application_get_active_window (self);
  GtkWindow *old = rd_desk_find_window (self, about ? RD_TYPE_ABOUT : RD_TYPE_PREFERENCES);
  GtkWindow *dialog = old;

  if (old == NULL || (parent != old && parent != gtk_window_get_transient_for (old)))
    {
      dialog = about ? rd_about_new (parent) : rd_preferences_new (self, parent);
      gtk_window_set_application (dialog, self);
      if (old != NULL)
        gtk_widget_destroy (GTK_WIDGET (old));
    }
  gtk_window_present (dialog);
}

static gboolean
quit (gpointer data)
{
  RdApplication *self = data;
  GList *windows;

  self->quitting = TRUE;
  while ((windows = gtk_application_get_windows (GTK_APPLICATION (self))) != NULL)
    gtk_widget_destroy (windows->data);
  self->quitting = FALSE;
  return G_SOURCE_CONTINUE;
}

static void
on_recovered (GtkApplication *self, const char *trouble)
{
  for (GList *l = gtk_application_get_windows (self); l != NULL; l = l->next)
    if (RD_IS_WINDOW (l->data))
      rd_window_withdraw_notice (l->data, trouble);
}

static void
add_games (RdApplication *self)
{
  GMenu *menu = gtk_application_get_menu_by_id (GTK_APPLICATION (self), "games");

  for (gsize i = 0; i < RD_N_KINDS; i++)
    {
      const GActionEntry entry = { rd_game_kinds[i]->window.name, on_game };
      g_autofree char *action = g_strconcat ("app.", entry.name, NULL);
      g_autoptr (GMenuItem) item = g_menu_item_new (rd_game_kinds[i]->window.title, action);

      g_action_map_add_action_entries (G_ACTION_MAP (self), &entry, 1, self);
      g_menu_item_set_attribute_value (item, "accel", g_variant_new_printf ("<Control>%zu", i + 1));
      g_menu_append_item (menu, item);
    }
}

/* The games have icons of their own, so none of them waits for the icon themes and the SVG loader.
 */
static void
on_window_added (GtkApplication *application, GtkWindow *window)
{
  if (!RD_IS_WINDOW (window))
    gtk_window_set_default_icon_name (RD_APP_ID);
  if (gtk_application_get_windows (application)->next == NULL)
    look_after_alarms (RD_APPLICATION (application));
}

static void
rd_application_startup (GApplication *application)
{
  static const GActionEntry actions[] = {
    { "preferences", on_dialog },
    { "about", on_dialog },
    { "help", on_help, "s" },
  };
  RdApplication *self = RD_APPLICATION (application);
  g_autofree char *folder = rd_get_data_folder ();
  struct sigaction hang_up;

  /* The desktop matches windows with their launcher by this name, on X11 and on Wayland. */
  g_set_prgname (RD_APP_ID);
  /* Pango now starts reading the font configuration, in a thread, while GTK parses its theme. */
  pango_cairo_font_map_get_default ();
  G_APPLICATION_CLASS (rd_application_parent_class)->startup (application);
  self->settings = rd_settings_new (NULL);
  self->writer = rd_writer_new (folder);
  self->store = rd_store_new (self->writer);
  g_signal_connect_swapped (self->writer, "trouble", G_CALLBACK (rd_desk_warn), self);
  g_signal_connect_swapped (self->writer, "recovered", G_CALLBACK (on_recovered), self);
  rd_quit_add (GTK_APPLICATION (self), self->writer, quit);
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  add_games (self);
  rd_logbook_actions_add (self);
  rd_paste_actions_add (GTK_APPLICATION (self));
  rd_application_set_clock (self, g_get_real_time);
  g_signal_connect (self, "window-added", G_CALLBACK (on_window_added), NULL);
  g_signal_connect_after (self, "window-removed", G_CALLBACK (on_window_removed), NULL);

  /* Closing the windows writes what they have not saved yet. */
  g_unix_signal_add (SIGTERM, quit, self);
  g_unix_signal_add (SIGINT, quit, self);
  /* Under nohup a hang-up is ignored already, and stays so. */
  if (sigaction (SIGHUP, NULL, &hang_up) == 0 && hang_up.sa_handler != SIG_IGN)
    g_unix_signal_add (SIGHUP, quit, self);
}

/* The folder's lock goes before the name on the bus does, so a relaunch is never a second copy. */
static void
rd_application_shutdown (GApplication *application)
{
  stop_stand_in (RD_APPLICATION (application));
  g_object_run_dispose (G_OBJECT (RD_APPLICATION (application)->logbook));
  g_object_run_dispose (G_OBJECT (RD_APPLICATION (application)->store));
  g_object_run_dispose (G_OBJECT (RD_APPLICATION (application)->writer));
  G_APPLICATION_CLASS (rd_application_parent_class)->shutdown (application);
}

static const char *
get_welcome (void)
{
  return _ ("Retrodesk is three games, each in its own window. The Desk menu leads to them all.");
}

static void
withdraw_welcome (RdWindow *window)
{
  rd_window_withdraw_notice (window, get_welcome ());
}

/* Saved games tell of an earlier launch too, where the settings were not kept or not copied. */
static gboolean
is_first_launch (RdApplication *self)
{
  for (gsize i = 0; i < RD_N_KINDS; i++)
    {
      g_autofree char *name = g_strconcat (rd_game_kinds[i]->name, ".txt", NULL);
      g_autofree char *path = rd_writer_get_path (self->writer, name);

      if (g_file_test (path, G_FILE_TEST_EXISTS))
        return FALSE;
    }
  return !g_settings_get_boolean (self->settings, "welcomed");
}

/* Opens the games in @names, or else the last ones, or else all. The first launch says what there
 * is. */
static void
launch (RdApplication *self, const char *const *names)
{
  g_auto (GStrv) last = g_settings_get_strv (self->settings, "open-windows");
  g_autoptr (GVariant) fallback = g_settings_get_default_value (self->settings, "open-windows");
  g_autofree const char **all = g_variant_get_strv (fallback, NULL);
  const char *const *const choices[] = { names, (const char *const *) last, all };
  RdGameWindow *window = NULL;

  for (gsize i = 0; window == NULL && i < G_N_ELEMENTS (choices); i++)
    window = open_games (self, choices[i]);
  if (window == NULL || !is_first_launch (self))
    return;
  g_settings_set_boolean (self->settings, "welcomed", TRUE);
  rd_window_offer_choice (
      RD_WINDOW (window), get_welcome (),
      G_MENU_MODEL (gtk_application_get_menu_by_id (GTK_APPLICATION (self), "games")));
  /* It must not lie over a game that is being played. */
  g_signal_connect_object (rd_game_window_get_game (window), "moved", G_CALLBACK (withdraw_welcome),
                           window, G_CONNECT_SWAPPED);
}

static void
rd_application_activate (GApplication *application)
{
  launch (RD_APPLICATION (application), (const char *const[]){ NULL });
}

static void
on_files_opened (GObject *window, GAsyncResult *result, gpointer data)
{
  g_autoptr (GApplicationCommandLine) line = data;
  g_autoptr (GError) error = NULL;

  if (g_task_propagate_boolean (G_TASK (result), &error))
    return;
  g_application_command_line_printerr (line, "%s\n", error->message);
  g_application_command_line_set_exit_status (line, STATUS_BAD_INPUT);
  /* A later launch waits for that status, but the first one's has been taken already. */
  if (!g_application_command_line_get_is_remote (line))
    RD_APPLICATION (g_application_get_default ())->status = STATUS_BAD_INPUT;
}

static void
open_files (RdGameWindow *window, GApplicationCommandLine *line, const char *const *paths)
{
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func (g_object_unref);

  for (gsize i = 0; paths[i] != NULL; i++)
    {
      /* "a:b.txt" is a file's name, though GIO would take it for a URI. */
      const gboolean like_uri = strchr (paths[i], ':') != NULL && strstr (paths[i], ":/") == NULL;
      g_autofree char *path =
          g_strconcat (like_uri && paths[i][0] != '/' ? "./" : "", paths[i], NULL);

      g_ptr_array_add (files, g_application_command_line_create_file_for_arg (line, path));
    }
  rd_game_window_stop_watching (window);
  RD_GAME_WINDOW_GET_CLASS (window)->open_files (window, files, on_files_opened,
                                                 g_object_ref (line));
}

/* Runs in the first instance, for its own command line and for those of later launches. */
static int
rd_application_command_line (GApplication *application, GApplicationCommandLine *line)
{
  RdApplication *self = RD_APPLICATION (application);
  GVariantDict *options = g_application_command_line_get_options_dict (line);
  const char *names[RD_N_KINDS + 1] = { NULL };
  g_autofree const char **paths = NULL;
  gsize count = 0;

  if (g_variant_dict_lookup (options, G_OPTION_REMAINING, "^a&ay", &paths))
    g_variant_dict_insert (options, "hp41", "b", TRUE);
  for (gsize i = 0; i < RD_N_KINDS; i++)
    if (g_variant_dict_contains (options, rd_game_kinds[i]->window.name))
      names[count++] = rd_game_kinds[i]->window.name;

  const gboolean logbook = g_variant_dict_contains (options, "logbook");

  if (count > 0 || !logbook)
    launch (self, names);
  if (logbook)
    g_action_group_activate_action (G_ACTION_GROUP (self), "logbook", NULL);
  rd_logbook_prepare_if_large (self->logbook);
  if (paths != NULL)
    open_files (rd_desk_get_game (GTK_APPLICATION (self), "hp41"), line, paths);
  return STATUS_DONE;
}

/* A pipe such as /dev/fd/63 or /dev/stdin is this process's own, but the first instance reads it.
 */
static void
share_own_files (GVariantDict *options)
{
  g_auto (GStrv) paths = NULL;

  if (!g_variant_dict_lookup (options, G_OPTION_REMAINING, "^aay", &paths))
    return;
  for (gsize i = 0; paths[i] != NULL; i++)
    if (g_regex_match_simple ("^/dev/stdin$|^/(dev|proc/self)/fd/\\d+$", paths[i], G_REGEX_RAW, 0))
      {
        g_autofree char *own = paths[i];

        paths[i] = g_strdup_printf ("/proc/%d/fd/%d", getpid (),
                                    (int) g_ascii_strtoll (strrchr (own, '/') + 1, NULL, 10));
      }
  g_variant_dict_insert (options, G_OPTION_REMAINING, "^aay", paths);
}

static int
rd_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  RD_APPLICATION (application)->options_parsed = TRUE;
  share_own_files (options);
  if (!g_variant_dict_contains (options, "version"))
    return -1;
  g_print ("retrodesk %s\n", RD_VERSION);
  return STATUS_DONE;
}

/* GApplication answers bad usage with the status that we keep for bad input. */
static gboolean
rd_application_local_command_line (GApplication *application, char ***arguments, int *status)
{
  const gboolean handled = G_APPLICATION_CLASS (rd_application_parent_class)
                               ->local_command_line (application, arguments, status);

  if (!RD_APPLICATION (application)->options_parsed)
    *status = STATUS_BAD_USAGE;
  return handled;
}

static void
rd_application_finalize (GObject *object)
{
  g_clear_object (&RD_APPLICATION (object)->settings);
  g_clear_object (&RD_APPLICATION (object)->logbook);
  g_clear_object (&RD_APPLICATION (object)->store);
  g_clear_object (&RD_APPLICATION (object)->writer);
  G_OBJECT_CLASS (rd_application_parent_class)->finalize (object);
}

static void
rd_application_class_init (RdApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rd_application_finalize;
  application_class->startup = rd_application_startup;
  application_class->shutdown = rd_application_shutdown;
  application_class->activate = rd_application_activate;
  application_class->command_line = rd_application_command_line;
  application_class->handle_local_options = rd_application_handle_local_options;
  application_class->local_command_line = rd_application_local_command_line;
}

static void
rd_application_init (RdApplication *self)
{
  const GOptionEntry options[] = {
    { "logbook", 0, 0, G_OPTION_ARG_NONE, NULL, N_ ("Open the Logbook") },
    { "version", 0, 0, G_OPTION_ARG_NONE, NULL, N_ ("Show the version") },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, NULL, NULL, N_ ("[PROGRAM-FILE…]") },
    { NULL },
  };

  for (gsize i = 0; i < RD_N_KINDS; i++)
    g_application_add_main_option (G_APPLICATION (self), rd_game_kinds[i]->window.name, 0, 0,
                                   G_OPTION_ARG_NONE, _ (rd_game_kinds[i]->window.flag_help), NULL);
  g_application_add_main_option_entries (G_APPLICATION (self), options);
}

RdApplication *
rd_application_new (void)
{
  g_set_application_name ("Retrodesk");
  return g_object_new (RD_TYPE_APPLICATION, "application-id", RD_APP_ID, "flags",
                       G_APPLICATION_HANDLES_COMMAND_LINE, NULL);
}

int
rd_application_run (RdApplication *self, int argc, char **argv)
{
  const int status = g_application_run (G_APPLICATION (self), argc, argv);

  return MAX (status, self->status);
}

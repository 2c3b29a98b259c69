#include "rd-test-ui.h"

#include "rd-i18n.h"
#include "rd-settings.h"

#include <gdk/gdkx.h>
#include <glib/gstdio.h>

#define PATIENCE (90 * G_TIME_SPAN_SECOND)
#define POLL_MS 5
#define ECHO "_RD_TEST_ECHO"
#define SEED 1

static RdApplication *application;
static char *help_page;

#ifdef __SANITIZE_ADDRESS__
#define QUARK_TABLE_SIZE (2048 * sizeof (char *))

void __sanitizer_malloc_hook (const volatile void *block, size_t size);

/* GLib makes a table of quarks as it is loaded, and abandons it on purpose when a test with many
 * kinds of widget outgrows it. Remembering that block keeps it from counting as a leak. */
__attribute__ ((no_sanitize_address)) void
__sanitizer_malloc_hook (const volatile void *block, size_t size)
{
  static const volatile void *volatile quark_table;

  if (quark_table == NULL && size == QUARK_TABLE_SIZE)
    quark_table = block;
}
#endif

static gboolean
set_flag (gpointer flag)
{
  *(gboolean *) flag = TRUE;
  return G_SOURCE_REMOVE;
}

static void
run_until (const gboolean *flag)
{
  while (!*flag)
    g_main_context_iteration (NULL, TRUE);
}

void
rd_test_keep_waiting (gint64 since, const char *place, const char *condition)
{
  gboolean elapsed = FALSE;

  if (g_get_monotonic_time () - since > PATIENCE)
    g_error ("%s: gave up waiting until %s", place, condition);
  g_timeout_add (POLL_MS, set_flag, &elapsed);
  run_until (&elapsed);
}

static gboolean
on_echo (GtkWidget *widget, const GdkEventProperty *event, gboolean *heard)
{
  *heard |= event->atom == gdk_atom_intern_static_string (ECHO);
  return GDK_EVENT_STOP;
}

/* GDK holds events back while a frame is due, so an idle main loop proves nothing. An event of our
 * own that has been to the X server and back does: it comes after all earlier input. */
static void
wait_for_echo (void)
{
  static GtkWidget *sounding_board;
  gboolean heard = FALSE;

  if (sounding_board == NULL)
    {
      sounding_board = gtk_invisible_new ();
      gtk_widget_add_events (sounding_board, GDK_PROPERTY_CHANGE_MASK);
      gtk_widget_realize (sounding_board);
    }

  const gulong handler =
      g_signal_connect (sounding_board, "property-notify-event", G_CALLBACK (on_echo), &heard);

  gdk_property_change (gtk_widget_get_window (sounding_board), gdk_atom_intern_static_string (ECHO),
                       GDK_TARGET_STRING, 8, GDK_PROP_MODE_REPLACE, (const guchar *) "", 0);
  run_until (&heard);
  g_signal_handler_disconnect (sounding_board, handler);
}

void
rd_test_settle (void)
{
  gboolean idle = FALSE;

  wait_for_echo ();
  /* No lower than this, or a running calculator program would keep it waiting. */
  g_idle_add (set_flag, &idle);
  run_until (&idle);
}

static void
on_help (GAction *action, GVariant *page)
{
  g_free (help_page);
  help_page = g_variant_dup_string (page, NULL);
}

const char *
rd_test_get_help_page (void)
{
  return help_page;
}

void
rd_test_require_scratch_desktop (void)
{
  if (g_getenv ("RD_SCRATCH_DESKTOP") == NULL)
    g_error ("Run this program through tests/ui/harness/with-desktop");
}

/* GTK leaks a value in some frames of a CSS transition, and timing decides which are drawn. */
static void
stop_transitions (void)
{
  g_autoptr (GtkCssProvider) sheet = gtk_css_provider_new ();

  g_assert_true (gtk_css_provider_load_from_data (sheet, "* { transition: none; }", -1, NULL));
  gtk_style_context_add_provider_for_screen (gdk_screen_get_default (), GTK_STYLE_PROVIDER (sheet),
                                             GTK_STYLE_PROVIDER_PRIORITY_USER);
}

void
rd_test_ui_init (int *argc, char ***argv)
{
  rd_test_require_scratch_desktop ();
  g_setenv ("GSETTINGS_BACKEND", "memory", FALSE);
  g_setenv ("NO_AT_BRIDGE", "1", FALSE);
  rd_i18n_init ();
  g_test_init (argc, argv, NULL);
  g_random_set_seed (SEED);
  /* GIO leaks its table of file types if it has read that before it first lists the folders. */
  g_content_type_get_mime_dirs ();

  application = rd_application_new ();
  g_assert_true (g_application_register (G_APPLICATION (application), NULL, NULL));
  stop_transitions ();
  g_signal_connect (g_action_map_lookup_action (G_ACTION_MAP (application), "help"), "activate",
                    G_CALLBACK (on_help), NULL);
}

int
rd_test_ui_run (void)
{
  const int status = g_test_run ();

  rd_test_reset ();
  return status;
}

static void
reset_settings (const char *part)
{
  g_autoptr (GSettings) settings = rd_settings_new (part);
  g_autoptr (GSettingsSchema) schema = NULL;

  g_object_get (settings, "settings-schema", &schema, NULL);

  g_auto (GStrv) keys = g_settings_schema_list_keys (schema);

  for (gsize i = 0; keys[i] != NULL; i++)
    g_settings_reset (settings, keys[i]);
}

static void
empty_folder (const char *folder)
{
  const char *find[] = { "find", folder, "-mindepth", "1", "-delete", NULL };
  int status = 0;

  if (g_file_test (folder, G_FILE_TEST_IS_DIR))
    g_assert_true (g_spawn_sync (NULL, (char **) find, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL,
                                 NULL, &status, NULL));
  g_assert_cmpint (status, ==, 0);
}

void
rd_test_reset (void)
{
  static const char *const parts[] = { NULL, "hp41", "daleks", "puzzle", "help", "logbook" };
  g_autofree char *folder = rd_get_data_folder ();

  g_action_group_activate_action (G_ACTION_GROUP (application), "quit", NULL);
  rd_test_settle ();
  rd_application_set_clock (application, g_get_real_time);
  g_random_set_seed (SEED);
  g_clear_pointer (&help_page, g_free);
  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    reset_settings (parts[i]);
  empty_folder (folder);
}

char *
rd_test_get_saved_path (const char *kind)
{
  g_autofree char *folder = rd_get_data_folder ();

  return g_strdup_printf ("%s/%s.txt", folder, kind);
}

void
rd_test_store (RdSaveable *model)
{
  g_autofree char *folder = rd_get_data_folder ();
  g_autofree char *path = rd_test_get_saved_path (rd_saveable_get_kind (model));
  g_autofree char *text = rd_saveable_to_text (model);

  g_assert_cmpint (g_mkdir_with_parents (folder, 0700), ==, 0);
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
}

void
rd_test_focus (GtkWindow *window)
{
  GtkWidget *widget = GTK_WIDGET (window);

  rd_wait_until (gtk_widget_get_mapped (widget) &&
                 gdk_window_is_viewable (gtk_widget_get_window (widget)));
  /* The window manager ignores a request that comes before it has taken the window on. */
  for (guint tries = 0; !gtk_window_is_active (window); tries++)
    {
      g_assert_cmpuint (tries, <, PATIENCE / G_TIME_SPAN_MILLISECOND / POLL_MS);
      if (tries % 40 == 10)
        rd_test_command ("xdotool windowactivate %lu",
                         gdk_x11_window_get_xid (gtk_widget_get_window (widget)));
      rd_test_keep_waiting (g_get_monotonic_time (), G_STRLOC, "the window is active");
    }
  gtk_test_widget_wait_for_draw (widget);
  rd_test_settle ();
}

RdWindow *
rd_test_open (const char *game)
{
  g_action_group_activate_action (G_ACTION_GROUP (application), game, NULL);

  RdWindow *window = RD_WINDOW (rd_desk_get_game (GTK_APPLICATION (application), game));

  g_assert_nonnull (window);
  rd_test_focus (GTK_WINDOW (window));
  return window;
}

void
rd_test_save_picture (GtkWidget *widget, double scale, const char *path)
{
  g_autofree char *target =
      g_path_is_absolute (path) ? g_strdup (path) : rd_test_source_path (path);

  gtk_test_widget_wait_for_draw (widget);
  /* GTK skips the widgets that have changed since that frame, until they are laid out again. */
  gtk_container_check_resize (GTK_CONTAINER (gtk_widget_get_toplevel (widget)));

  cairo_surface_t *surface = cairo_image_surface_create (
      CAIRO_FORMAT_ARGB32, (int) (scale * gtk_widget_get_allocated_width (widget)),
      (int) (scale * gtk_widget_get_allocated_height (widget)));

  cairo_surface_set_device_scale (surface, scale, scale);

  cairo_t *cr = cairo_create (surface);

  gtk_render_background (gtk_widget_get_style_context (gtk_widget_get_toplevel (widget)), cr, 0, 0,
                         gtk_widget_get_allocated_width (widget),
                         gtk_widget_get_allocated_height (widget));
  gtk_widget_draw (widget, cr);
  cairo_destroy (cr);
  g_assert_cmpint (cairo_surface_write_to_png (surface, target), ==, CAIRO_STATUS_SUCCESS);
  cairo_surface_destroy (surface);
}

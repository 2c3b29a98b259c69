/* What the first launch shows, on the screen and at the scale that with-desktop has been given.
 * With LARGE_GERMAN set, it is in German and in large text. */
#include "rd-test-ui.h"

#define N_WINDOWS 3

static const char *const names[N_WINDOWS] = { "hp41", "daleks", "puzzle" };
static GtkWidget *windows[N_WINDOWS];
static GdkRectangle screen;

static GtkWidget *
find_type (GtkWidget *window, const char *type)
{
  return rd_test_find (window, g_type_from_name (type), NULL);
}

static gboolean
is_within (GdkRectangle inner, GdkRectangle outer)
{
  GdkRectangle both;

  gdk_rectangle_union (&inner, &outer, &both);
  return gdk_rectangle_equal (&both, &outer);
}

static gboolean
overlap (GdkRectangle a, GdkRectangle b)
{
  return gdk_rectangle_intersect (&a, &b, NULL);
}

/* Once, for all the cases. It is done when the welcome has found its place. */
static void
launch (void)
{
  RdApplication *application = RD_APPLICATION (g_application_get_default ());

  if (windows[0] != NULL)
    return;
  gdk_monitor_get_geometry (gdk_display_get_monitor (gdk_display_get_default (), 0), &screen);
  g_application_activate (G_APPLICATION (application));
  for (int i = N_WINDOWS; i-- > 0;)
    {
      windows[i] = GTK_WIDGET (rd_desk_get_game (GTK_APPLICATION (application), names[i]));
      rd_test_focus (GTK_WINDOW (windows[i]));
    }
  rd_wait_until (find_type (windows[0], "RdZotPage") != NULL);
  rd_wait_until (!overlap (rd_test_locate (find_type (windows[0], "RdNotices")),
                           rd_test_locate (find_type (windows[0], "RdZotPage"))));
  rd_test_focus (GTK_WINDOW (windows[0]));
}

static void
test_all_is_on_the_screen_and_whole (void)
{
  launch ();
  for (int i = 0; i < N_WINDOWS; i++)
    {
      g_autoptr (GPtrArray) widgets = g_ptr_array_new ();
      GtkWidget *notice = find_type (windows[i], "RdNotices");

      g_assert_true (is_within (rd_test_locate (windows[i]), screen));
      rd_test_list_mapped (windows[i], widgets);
      for (guint w = 0; w < widgets->len; w++)
        {
          GtkWidget *widget = widgets->pdata[w];
          const char *name = atk_object_get_name (gtk_widget_get_accessible (widget));

          if (!GTK_IS_LABEL (widget) && !GTK_IS_BUTTON (widget))
            continue;
          if (GTK_IS_LABEL (widget) &&
              pango_layout_is_ellipsized (gtk_label_get_layout (GTK_LABEL (widget))))
            g_test_fail_printf ("“%s” is cut short", name);
          if (gtk_widget_get_ancestor (widget, GTK_TYPE_VIEWPORT) != NULL)
            continue;
          if (!is_within (rd_test_locate (widget), rd_test_locate (windows[i])))
            g_test_fail_printf ("“%s” is outside its window", name);
          if (notice != NULL && !gtk_widget_is_ancestor (widget, notice) &&
              overlap (rd_test_locate (widget), rd_test_locate (notice)))
            g_test_fail_printf ("“%s” is under the notice", name);
        }
    }
}

/* Each window lies under those before it. */
static void
test_every_title_bar_shows (void)
{
  const gboolean cramped = g_getenv ("GDK_SCALE") != NULL || g_getenv ("LARGE_GERMAN") != NULL;

  launch ();
  for (int i = 1; i < N_WINDOWS; i++)
    {
      const GdkRectangle frame = rd_test_locate (windows[i]);
      /* The Puzzle has its title in the middle. */
      const int shown = i == N_WINDOWS - 1 ? frame.width * 2 / 3 : frame.width / 3;
      const GdkRectangle title_end = { frame.x + frame.width - shown, frame.y, shown, 20 };

      for (int above = 0; above < i; above++)
        g_assert_false (overlap (cramped ? title_end : frame, rd_test_locate (windows[above])));
    }
}

static void
test_sizes_suit_the_screen (void)
{
  launch ();

  const GdkRectangle board = rd_test_locate (find_type (windows[1], "RdDaleksView"));
  const GdkRectangle map = rd_test_locate (find_type (windows[0], "RdZotMapView"));
  const GdkRectangle card = rd_test_locate (find_type (windows[0], "RdZotCard"));
  const GdkRectangle key = rd_test_locate (rd_test_find (windows[0], GTK_TYPE_BUTTON, "ENTER"));
  const int square = MIN (board.width / 35, board.height / 20);

  g_assert_cmpint (square, >=, screen.width >= 1920 ? 24 : 16);
  g_assert_cmpint (key.width, >=, screen.height >= 768 ? 90 : 60);
  if (screen.width >= 1920 && g_getenv ("LARGE_GERMAN") == NULL)
    g_assert_cmpint (map.x + map.width, <=, card.x);
}

static void
test_dialogs_and_help_are_on_the_screen (void)
{
  static const char *const actions[] = { "about", "preferences", "help" };
  GtkApplication *application = GTK_APPLICATION (g_application_get_default ());

  launch ();
  for (int i = 0; i < N_WINDOWS; i++)
    for (gsize a = 0; a < G_N_ELEMENTS (actions); a++)
      {
        rd_test_focus (GTK_WINDOW (windows[i]));
        g_action_group_activate_action (g_str_equal (actions[a], "help")
                                            ? G_ACTION_GROUP (windows[i])
                                            : G_ACTION_GROUP (application),
                                        actions[a], NULL);
        rd_wait_until (!RD_IS_WINDOW (gtk_application_get_active_window (application)));

        GtkWindow *opened = gtk_application_get_active_window (application);

        rd_test_focus (opened);
        rd_wait_until (is_within (rd_test_locate (GTK_WIDGET (opened)), screen));
        gtk_widget_destroy (GTK_WIDGET (opened));
      }
}

int
main (int argc, char **argv)
{
  const gboolean large_german = g_getenv ("LARGE_GERMAN") != NULL;

  rd_test_require_scratch_desktop ();
  if (large_german)
    rd_test_speak_german (g_get_home_dir ());
  rd_test_ui_init (&argc, &argv);
  if (large_german)
    {
      g_assert_cmpstr (g_dgettext (NULL, "Preferences"), ==, "Einstellungen");
      g_object_set (gtk_settings_get_default (), "gtk-font-name", "Sans 15", NULL);
    }
  g_test_add_func ("/layout/on-the-screen-and-whole", test_all_is_on_the_screen_and_whole);
  g_test_add_func ("/layout/title-bars", test_every_title_bar_shows);
  g_test_add_func ("/layout/sizes", test_sizes_suit_the_screen);
  g_test_add_func ("/layout/dialogs-and-help", test_dialogs_and_help_are_on_the_screen);
  return rd_test_ui_run ();
}

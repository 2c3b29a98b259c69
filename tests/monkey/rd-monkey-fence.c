#include "rd-monkey-fence.h"

#include "rd-test.h"

#define STEPS_TO_CHOOSE 20

static GFile *folder;
static void (*select_item) (GtkMenuShell *menu, GtkWidget *item);

/* These two take the place of GIO's own, through which GTK opens every link. */
gboolean
g_app_info_launch_default_for_uri (const char *uri, GAppLaunchContext *context, GError **error)
{
  g_test_message ("Not opening %s", uri);
  return TRUE;
}

void
g_app_info_launch_default_for_uri_async (const char *uri,
                                         GAppLaunchContext *context,
                                         GCancellable *cancellable,
                                         GAsyncReadyCallback callback,
                                         gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);

  g_task_return_boolean (task, g_app_info_launch_default_for_uri (uri, context, NULL));
}

static GtkFileChooser *
find_chooser (void)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (GList *l = windows; l != NULL; l = l->next)
    if (GTK_IS_FILE_CHOOSER (l->data) && gtk_widget_get_visible (l->data))
      return l->data;
  return NULL;
}

/* Input that was sent before a chooser opened would be passed on to it, whatever its window. */
static void
filter_event (GdkEvent *event, gpointer data)
{
  const gboolean press = event->type == GDK_KEY_PRESS ||
                         (event->type >= GDK_BUTTON_PRESS && event->type <= GDK_3BUTTON_PRESS);
  GtkWidget *target = gtk_get_event_widget (event);
  GtkWidget *window = target != NULL ? gtk_widget_get_toplevel (target) : NULL;
  GtkWidget *focus = GTK_IS_WINDOW (window) ? gtk_window_get_focus (GTK_WINDOW (window)) : NULL;

  /* GTK's emoji chooser leaks its data if it is destroyed while it is still filling. */
  if (GTK_IS_ENTRY (focus) || GTK_IS_TEXT_VIEW (focus))
    g_object_set (focus, "input-hints", GTK_INPUT_HINT_NO_EMOJI, NULL);
  if (!press || find_chooser () == NULL)
    gtk_main_do_event (event);
}

static GPtrArray *
list_files (const char *path)
{
  g_autoptr (GDir) listing = g_dir_open (path, 0, NULL);
  GPtrArray *files = g_ptr_array_new_with_free_func (g_object_unref);

  for (const char *name; (name = g_dir_read_name (listing)) != NULL;)
    g_ptr_array_add (files, g_file_new_build_filename (path, name, NULL));
  return files;
}

static void
stock (const char *source)
{
  g_autofree char *path = rd_test_source_path (source);
  g_autoptr (GPtrArray) files = list_files (path);

  for (guint i = 0; i < files->len; i++)
    {
      g_autofree char *name = g_file_get_basename (files->pdata[i]);
      g_autoptr (GFile) copy = g_file_get_child (folder, name);

      if (g_file_query_file_type (files->pdata[i], 0, NULL) == G_FILE_TYPE_REGULAR)
        g_assert_true (g_file_copy (files->pdata[i], copy, 0, NULL, NULL, NULL, NULL));
    }
}

static int
get_no_delay (GtkMenuShell *shell)
{
  return 0;
}

/* GTK leaks a path for each of a tree's keys in a flat list, where they do nothing, and a timer's
 * data if the pointer leaves an item before its submenu has opened. */
static void
avoid_leaks (void)
{
  GtkTreeViewClass *lists = g_type_class_ref (GTK_TYPE_TREE_VIEW);

  lists->select_cursor_parent = NULL;
  lists->expand_collapse_cursor_row = NULL;
  GTK_MENU_SHELL_CLASS (g_type_class_ref (GTK_TYPE_MENU))->get_popup_delay = get_no_delay;
}

/* A key selects a menu's first item even if the menu could not open, because the window manager has
 * the pointer. GTK then logs a critical. */
static void
select_if_open (GtkMenuShell *menu, GtkWidget *item)
{
  if (gtk_widget_get_realized (gtk_widget_get_toplevel (GTK_WIDGET (menu))))
    select_item (menu, item);
}

void
rd_monkey_fence_init (void)
{
  GtkMenuShellClass *menus = g_type_class_ref (GTK_TYPE_MENU);

  select_item = menus->select_item;
  menus->select_item = select_if_open;
  avoid_leaks ();
  folder = g_file_new_build_filename (g_get_home_dir (), "files", NULL);
  g_assert_true (g_file_make_directory (folder, NULL, NULL));
  stock ("tests/hp41/files/listings");
  stock ("tests/hp41/files/listings/bad");
  stock ("tests/hp41/cx/modules");
  stock ("tests/saved/v2");
  stock ("help/C/figures");
  gdk_event_handler_set (filter_event, NULL, NULL);
}

static void
point_at_file (GtkFileChooser *chooser, GRand *random)
{
  static const char *const endings[] = { "", ".txt", ".raw", ".p41", ".hp41mem", ".csv", ".png" };
  g_autoptr (GPtrArray) files = list_files (g_file_peek_path (folder));
  const guint32 number = g_rand_int (random);
  g_autofree char *name =
      g_strdup_printf ("%u%s", number, endings[number % G_N_ELEMENTS (endings)]);

  if (gtk_file_chooser_get_action (chooser) == GTK_FILE_CHOOSER_ACTION_SAVE)
    {
      gtk_file_chooser_set_current_folder_file (chooser, folder, NULL);
      gtk_file_chooser_set_current_name (chooser, name);
    }
  else
    gtk_file_chooser_set_file (chooser, files->pdata[number % files->len], NULL);
}

gboolean
rd_monkey_fence_choose_file (GRand *random)
{
  static int steps;
  GtkFileChooser *chooser = find_chooser ();

  steps = chooser != NULL ? steps + 1 : 0;
  if (steps == 1)
    point_at_file (chooser, random);
  else if (steps >= STEPS_TO_CHOOSE)
    {
      g_autoptr (GFile) file = gtk_file_chooser_get_file (chooser);
      const gboolean accept = steps == STEPS_TO_CHOOSE && file != NULL &&
                              g_file_has_parent (file, folder) &&
                              g_rand_int_range (random, 0, 4) > 0;

      g_test_message ("Choose %s", accept ? g_file_peek_path (file) : "no file");
      gtk_dialog_response (GTK_DIALOG (chooser),
                           accept ? GTK_RESPONSE_ACCEPT : GTK_RESPONSE_CANCEL);
    }
  return chooser != NULL;
}

#include "rd-test-program.h"

#include <X11/Xatom.h>
#include <X11/extensions/XTest.h>
#include <signal.h>

static Display *display;

/* A window may be gone by the time that we ask for its title. */
static int
ignore_error (Display *source, XErrorEvent *error)
{
  return 0;
}

void
rd_test_program_init (int *argc, char ***argv)
{
  rd_test_require_scratch_desktop ();
  g_test_init (argc, argv, NULL);
  display = XOpenDisplay (NULL);
  g_assert_nonnull (display);
  XSetErrorHandler (ignore_error);
}

GSubprocess *
rd_test_launch (const char *arguments, ...)
{
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDOUT_SILENCE);
  g_autofree char *path = rd_test_build_path ("src/app/retrodesk");
  g_autofree char *quoted = g_shell_quote (path);
  g_autofree char *line = g_strjoin (" ", quoted, arguments, NULL);
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) argv = NULL;
  va_list variables;

  g_subprocess_launcher_setenv (launcher, "G_DEBUG", "fatal-warnings,gc-friendly", TRUE);
  g_subprocess_launcher_setenv (launcher, "NO_AT_BRIDGE", "1", TRUE);
  va_start (variables, arguments);
  for (const char *variable; (variable = va_arg (variables, const char *)) != NULL;)
    {
      g_auto (GStrv) parts = g_strsplit (variable, "=", 2);

      g_subprocess_launcher_setenv (launcher, parts[0], parts[1], TRUE);
    }
  va_end (variables);
  g_assert_true (g_shell_parse_argv (line, NULL, &argv, NULL));

  GSubprocess *program =
      g_subprocess_launcher_spawnv (launcher, (const char *const *) argv, &error);

  g_assert_no_error (error);
  return program;
}

int
rd_test_wait_for_exit (GSubprocess *program)
{
  rd_wait_until (g_subprocess_get_identifier (program) == NULL);
  g_assert_true (g_subprocess_wait (program, NULL, NULL));
  g_assert_true (g_subprocess_get_if_exited (program));
  return g_subprocess_get_exit_status (program);
}

void
rd_test_stop (GSubprocess *program, int signal)
{
  g_subprocess_send_signal (program, signal);
  if (signal == SIGKILL)
    {
      g_assert_true (g_subprocess_wait (program, NULL, NULL));
      g_assert_true (g_subprocess_get_if_signaled (program));
      g_assert_cmpint (g_subprocess_get_term_sig (program), ==, SIGKILL);
    }
  else
    g_assert_cmpint (rd_test_wait_for_exit (program), ==, 0);
  rd_wait_until (*rd_test_get_windows () == '\0');
}

static guchar *
get_property (Window window, const char *name, gulong *count)
{
  guchar *data = NULL;
  Atom type;
  int format;
  gulong left;

  *count = 0;
  XGetWindowProperty (display, window, XInternAtom (display, name, False), 0, 256, False,
                      AnyPropertyType, &type, &format, count, &left, &data);
  return data;
}

static int
compare_words (gconstpointer a, gconstpointer b)
{
  return g_strcmp0 (*(char *const *) a, *(char *const *) b);
}

/* The first word of a window's title, which is empty if it has none. */
static char *
get_first_word (Window window)
{
  gulong length;
  char *title = (char *) get_property (window, "_NET_WM_NAME", &length);
  char *word = title != NULL ? g_strndup (title, strcspn (title, " ")) : g_strdup ("");

  XFree (title);
  return word;
}

/* _NET_ACTIVE_WINDOW won't do: it can outlast a window, whose number the next launch reuses. */
const char *
rd_test_get_focus (void)
{
  static char *word;
  Window focus;
  Window root;
  Window parent = None;
  Window *children = NULL;
  guint count;
  int revert;

  /* GTK gives the focus to a child of the toplevel. */
  XGetInputFocus (display, &focus, &revert);
  XQueryTree (display, focus, &root, &parent, &children, &count);
  XFree (children);
  g_free (word);
  word = get_first_word (parent);
  return word;
}

const char *
rd_test_get_windows (void)
{
  static char *description;
  g_autoptr (GPtrArray) words = g_ptr_array_new_with_free_func (g_free);
  gulong count;
  Window *windows =
      (Window *) get_property (DefaultRootWindow (display), "_NET_CLIENT_LIST", &count);

  for (gulong i = 0; i < count; i++)
    g_ptr_array_add (words, get_first_word (windows[i]));
  XFree (windows);
  g_ptr_array_sort (words, compare_words);
  g_ptr_array_add (words, NULL);
  g_free (description);
  description = g_strjoinv (" ", (char **) words->pdata);
  return description;
}

void
rd_test_shell (const char *script)
{
  g_autofree char *path = rd_test_build_path ("src/app/retrodesk");
  g_autoptr (GSubprocess) shell =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_SILENCE, NULL, "sh", "-c", script, path, NULL);

  g_assert_cmpint (rd_test_wait_for_exit (shell), ==, 0);
}

GdkRectangle
rd_test_get_frame (const char *word)
{
  GdkRectangle frame = { 0 };
  gulong count;
  Window *windows =
      (Window *) get_property (DefaultRootWindow (display), "_NET_CLIENT_LIST", &count);

  for (gulong i = 0; i < count; i++)
    {
      g_autofree char *first = get_first_word (windows[i]);
      XWindowAttributes outer;
      Window root;
      Window parent;
      Window *children = NULL;
      guint n_children;

      if (g_str_equal (first, word) &&
          XQueryTree (display, windows[i], &root, &parent, &children, &n_children) &&
          XGetWindowAttributes (display, parent, &outer))
        frame = (GdkRectangle){ outer.x, outer.y, outer.width, outer.height };
      XFree (children);
    }
  XFree (windows);
  return frame;
}

static void
send_key (const char *name, Bool down)
{
  XTestFakeKeyEvent (display, XKeysymToKeycode (display, XStringToKeysym (name)), down,
                     CurrentTime);
}

void
rd_test_tap (const char *keys)
{
  g_auto (GStrv) names = g_strsplit (keys, "+", -1);
  gsize count = 0;

  while (names[count] != NULL)
    send_key (names[count++], True);
  while (count > 0)
    send_key (names[--count], False);
  XSync (display, False);
}

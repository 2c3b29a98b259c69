/* RdWindow, through the smallest subclass that has a menu. It borrows the help's schema. */
#include "rd-dialog.h"
#include "rd-settings.h"
#include "rd-test-ui.h"
#include "rd-window-geometry.h"

G_DECLARE_FINAL_TYPE (SampleWindow, sample_window, SAMPLE, WINDOW, RdWindow)

struct _SampleWindow
{
  RdWindow parent_instance;

  char notes[64];
  guint repeats;
};

G_DEFINE_FINAL_TYPE (SampleWindow, sample_window, RD_TYPE_WINDOW)

static void
on_note (GSimpleAction *action, GVariant *note, gpointer data)
{
  SampleWindow *self = data;

  g_strlcat (self->notes, g_variant_get_string (note, NULL), sizeof self->notes);
}

static gboolean
count_repeats (SampleWindow *self)
{
  self->repeats += rd_window_key_is_repeat (RD_WINDOW (self));
  return GDK_EVENT_PROPAGATE;
}

static const char *
get_help_page (RdWindow *window)
{
  return "welcome";
}

static void
sample_window_class_init (SampleWindowClass *klass)
{
  RD_WINDOW_CLASS (klass)->name = "help";
  RD_WINDOW_CLASS (klass)->keys_page = "puzzle-keys";
  RD_WINDOW_CLASS (klass)->get_help_page = get_help_page;
}

static void
sample_window_init (SampleWindow *self)
{
}

static void
build (SampleWindow *self)
{
  static const GActionEntry actions[] = { { "note", on_note, "s" } };
  GtkWidget *content = g_object_new (GTK_TYPE_DRAWING_AREA, "visible", TRUE, NULL);

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  gtk_window_set_default_size (GTK_WINDOW (self), 400, 300);
  gtk_container_add (GTK_CONTAINER (self), rd_window_wrap (RD_WINDOW (self), content));
  g_signal_connect (self, "key-press-event", G_CALLBACK (count_repeats), NULL);
}

static SampleWindow *
open_sample (void)
{
  GtkApplication *application = GTK_APPLICATION (g_application_get_default ());
  SampleWindow *window =
      g_object_new (sample_window_get_type (), "application", application, "desk-menu",
                    gtk_application_get_menu_by_id (application, "desk"), "help-menu",
                    gtk_application_get_menu_by_id (application, "help"), NULL);

  build (window);
  rd_window_geometry_bind (GTK_WINDOW (window), rd_window_get_settings (RD_WINDOW (window)));
  gtk_window_present (GTK_WINDOW (window));
  rd_test_focus (GTK_WINDOW (window));
  return window;
}

static void
test_accelerators (void)
{
  SampleWindow *window = open_sample ();

  rd_test_keys ("t T ctrl+t alt+h ctrl+z ctrl+shift+z plus KP_Add");
  g_assert_cmpstr (window->notes, ==, "tthzZ++");
  rd_window_enable_action (RD_WINDOW (window), "note", FALSE);
  rd_test_keys ("t");
  g_assert_cmpstr (window->notes, ==, "tthzZ++");
  rd_test_reset ();
}

static void
test_other_layouts (void)
{
  SampleWindow *window = open_sample ();

  /* 28 is the key code of T, and 52 that of Z. */
  rd_test_command ("setxkbmap ru,us");
  rd_test_keys ("28 ctrl+52");
  rd_test_command ("setxkbmap gr");
  rd_test_keys ("28 ctrl+52");
  rd_test_command ("setxkbmap us");
  g_assert_cmpstr (window->notes, ==, "tztz");
  rd_test_reset ();
}

static void
test_held_key (void)
{
  SampleWindow *window = open_sample ();

  rd_test_command ("xdotool keydown t");
  rd_wait_until (window->repeats >= 2);
  rd_test_keys ("Shift_L");
  window->repeats = 0;
  rd_wait_until (window->repeats >= 3);
  rd_test_command ("xdotool keyup t");
  g_assert_cmpstr (window->notes, ==, "t");
  rd_test_keys ("t");
  g_assert_cmpstr (window->notes, ==, "tt");
  rd_test_reset ();
}

static void
test_menus (void)
{
  SampleWindow *window = open_sample ();

  rd_test_menu (RD_WINDOW (window), "Sample", "Undo", NULL);
  rd_test_menu (RD_WINDOW (window), "Sample", "More", "Plus", NULL);
  g_assert_cmpstr (window->notes, ==, "z+");
  rd_test_menu (RD_WINDOW (window), "Help", "Keys", NULL);
  g_assert_cmpstr (rd_test_get_help_page (), ==, "puzzle-keys");

  /* The program may be told to quit while a menu is open. */
  rd_test_focus (GTK_WINDOW (window));
  rd_test_keys ("alt+s");
  rd_test_reset ();
}

static void
test_notices (void)
{
  SampleWindow *window = open_sample ();

  rd_window_show_notice (RD_WINDOW (window), GTK_MESSAGE_INFO, "<b>a_b & %s");
  rd_wait_until (rd_test_find (window, GTK_TYPE_LABEL, "<b>a_b & %s") != NULL);
  rd_test_keys ("Escape");
  g_assert_null (rd_test_find (window, GTK_TYPE_INFO_BAR, NULL));
  rd_test_reset ();
}

static void
test_notices_move_nothing_and_none_is_dropped (void)
{
  SampleWindow *window = open_sample ();
  GtkWidget *content = rd_test_find (window, GTK_TYPE_DRAWING_AREA, NULL);
  GtkAllocation before;
  GtkAllocation after;

  gtk_widget_get_allocation (content, &before);
  for (int i = 1; i <= 60; i++)
    {
      g_autofree char *text =
          g_strdup_printf ("Notice %d, which is long enough to need wrapping.", i);

      rd_window_show_notice (RD_WINDOW (window), GTK_MESSAGE_INFO, text);
    }
  rd_wait_until (rd_test_find (window, GTK_TYPE_LABEL, "59 earlier notices") != NULL);
  rd_test_focus (GTK_WINDOW (window));
  rd_test_click (rd_test_find (window, GTK_TYPE_LABEL, "59 earlier notices"));
  rd_wait_until (rd_test_shows (window, "Notice 1,"));
  rd_assert_contains (rd_test_get_text (window), "Notice 60,");
  rd_test_point_at (content, 1, 1);
  gtk_widget_get_allocation (content, &after);
  g_assert_true (gdk_rectangle_equal (&before, &after));
  rd_test_keys ("Escape");
  rd_wait_until (gtk_widget_get_allocated_height (GTK_WIDGET (window)) == 300);
  rd_test_reset ();
}

static void
test_warning_stays_in_sight (void)
{
  RdWindow *window = RD_WINDOW (open_sample ());

  rd_window_show_notice (window, GTK_MESSAGE_WARNING, "A file was set aside");
  rd_window_show_notice (window, GTK_MESSAGE_INFO, "First");
  rd_window_show_notice (window, GTK_MESSAGE_INFO, "Second");
  rd_wait_until (rd_test_find (window, GTK_TYPE_LABEL, "Second") != NULL);
  g_assert_nonnull (rd_test_find (window, GTK_TYPE_LABEL, "A file was set aside"));
  g_assert_nonnull (rd_test_find (window, GTK_TYPE_LABEL, "1 earlier notice"));
  rd_test_reset ();
}

static void
test_notice_wraps_in_a_narrow_window (void)
{
  static const char text[] = "A notice that is a good deal wider than the window that it is in";
  SampleWindow *window = open_sample ();
  int height;

  gtk_window_resize (GTK_WINDOW (window), 240, 300);
  rd_wait_until (gtk_widget_get_allocated_width (GTK_WIDGET (window)) == 240);
  rd_window_show_notice (RD_WINDOW (window), GTK_MESSAGE_INFO, text);
  rd_wait_until (gtk_widget_get_allocated_height (GTK_WIDGET (window)) > 300);

  GtkWidget *label = rd_test_find (window, GTK_TYPE_LABEL, text);

  pango_layout_get_pixel_size (gtk_label_get_layout (GTK_LABEL (label)), NULL, &height);
  g_assert_cmpint (pango_layout_get_line_count (gtk_label_get_layout (GTK_LABEL (label))), >, 2);
  g_assert_cmpint (gtk_widget_get_allocated_height (rd_test_find (window, GTK_TYPE_INFO_BAR, NULL)),
                   >, height);
  rd_test_click (rd_test_find (window, GTK_TYPE_BUTTON, "Close the notice"));
  rd_wait_until (rd_test_find (window, GTK_TYPE_INFO_BAR, NULL) == NULL);
  rd_test_reset ();
}

static void
test_offer_takes_keys_only_after_f6 (void)
{
  SampleWindow *window = open_sample ();

  rd_window_offer (RD_WINDOW (window), "An offer", "_Take It", "win.note::!");
  rd_test_keys ("Return space t");
  g_assert_cmpstr (window->notes, ==, "t");
  rd_test_keys ("ctrl+F6 Return");
  rd_wait_until (g_str_equal (window->notes, "t!"));
  g_assert_null (rd_test_find (window, GTK_TYPE_INFO_BAR, NULL));
  rd_test_reset ();
}

static void
test_double_click_answers_one_notice (void)
{
  SampleWindow *window = open_sample ();

  g_object_set (gtk_settings_get_default (), "gtk-double-click-time", G_MAXINT, NULL);
  rd_window_offer (RD_WINDOW (window), "An offer", "Take It", "win.note::1");
  rd_wait_until (gtk_widget_get_allocated_height (GTK_WIDGET (window)) > 300);
  rd_test_click_button (window, "Take It");
  rd_wait_until (gtk_widget_get_allocated_height (GTK_WIDGET (window)) == 300);
  rd_window_offer (RD_WINDOW (window), "An offer", "Take It", "win.note::2");
  rd_wait_until (gtk_widget_get_allocated_height (GTK_WIDGET (window)) > 300);
  rd_test_click_button (window, "Take It");
  g_assert_cmpstr (window->notes, ==, "1");

  g_object_set (gtk_settings_get_default (), "gtk-double-click-time", 0, NULL);
  rd_test_click_button (window, "Take It");
  g_assert_cmpstr (window->notes, ==, "12");
  gtk_settings_reset_property (gtk_settings_get_default (), "gtk-double-click-time");
  rd_test_reset ();
}

static void
test_place_off_the_screen_is_forgotten (void)
{
  g_autoptr (GSettings) settings = rd_settings_new ("help");
  int x;
  int y;

  g_settings_set (settings, "window-position", "m(ii)", TRUE, 3000, 100);
  gtk_window_get_position (GTK_WINDOW (open_sample ()), &x, &y);
  g_assert_cmpint (x, <, 1500);
  rd_test_reset ();
}

static void
test_dialog_help (void)
{
  SampleWindow *window = open_sample ();
  GtkWidget *dialog = gtk_dialog_new ();

  rd_dialog_attach (GTK_DIALOG (dialog), RD_WINDOW (window), "credits");
  g_signal_connect (dialog, "response", G_CALLBACK (gtk_widget_destroy), NULL);
  gtk_widget_show (dialog);
  rd_test_click (rd_test_find (rd_test_wait_for_dialog (window), GTK_TYPE_BUTTON, "Help"));
  g_assert_cmpstr (rd_test_get_help_page (), ==, "credits");
  g_assert_nonnull (rd_test_find_dialog (window));
  rd_test_reset ();
}

static void
test_size_is_remembered (void)
{
  GtkWidget *window = GTK_WIDGET (open_sample ());

  rd_test_command ("xdotool getwindowfocus windowsize 520 410");
  rd_wait_until (gtk_widget_get_allocated_width (window) == 520);
  gtk_widget_destroy (window);

  window = GTK_WIDGET (open_sample ());
  g_assert_cmpint (gtk_widget_get_allocated_width (window), ==, 520);
  g_assert_cmpint (gtk_widget_get_allocated_height (window), ==, 410);
  g_settings_set (rd_window_get_settings (RD_WINDOW (window)), "window-size", "(ii)", 600, 450);
  rd_wait_until (gtk_widget_get_allocated_width (window) == 600);
  rd_test_reset ();
}

int
main (int argc, char **argv)
{
  rd_test_ui_init (&argc, &argv);
  g_test_add_func ("/window/accelerators", test_accelerators);
  g_test_add_func ("/window/other-layouts", test_other_layouts);
  g_test_add_func ("/window/held-key", test_held_key);
  g_test_add_func ("/window/menus", test_menus);
  g_test_add_func ("/window/notices", test_notices);
  g_test_add_func ("/window/many-notices", test_notices_move_nothing_and_none_is_dropped);
  g_test_add_func ("/window/narrow-notice", test_notice_wraps_in_a_narrow_window);
  g_test_add_func ("/window/warning", test_warning_stays_in_sight);
  g_test_add_func ("/window/offer", test_offer_takes_keys_only_after_f6);
  g_test_add_func ("/window/double-click", test_double_click_answers_one_notice);
  g_test_add_func ("/window/place-off-the-screen", test_place_off_the_screen_is_forgotten);
  g_test_add_func ("/window/dialog-help", test_dialog_help);
  g_test_add_func ("/window/size-is-remembered", test_size_is_remembered);
  return rd_test_ui_run ();
}

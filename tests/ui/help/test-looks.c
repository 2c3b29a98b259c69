/* Help, About and Preferences wear the look of the window that they were opened from. */
#include "rd-dialog.h"
#include "rd-help-view.h"
#include "rd-help-window.h"
#include "rd-settings.h"
#include "rd-test-ui.h"

static const struct Game
{
  const char *name;
  RdLook look;
  const char *option; /* On its page of Preferences */
} games[] = {
  { "hp41", RD_LOOK_DESKTOP, "Play tones" },
  { "daleks", RD_LOOK_OS2, "Show the grid" },
  { "puzzle", RD_LOOK_GEM, "Slide on hover" },
};

static GtkWindow *
open_help (const char *game, const char *place)
{
  RdApplication *application = RD_APPLICATION (g_application_get_default ());

  rd_test_open (game);
  rd_show_help (place);

  GtkWindow *help = rd_desk_find_window (GTK_APPLICATION (application), RD_TYPE_HELP_WINDOW);

  rd_test_focus (help);
  return help;
}

static GtkWindow *
open_dialog (const char *game, const char *action)
{
  RdWindow *window = rd_test_open (game);

  g_action_group_activate_action (G_ACTION_GROUP (g_application_get_default ()), action, NULL);
  return rd_test_wait_for_dialog (window);
}

static void
assert_page (GtkWindow *help, const char *title)
{
  g_assert_cmpstr (gtk_window_get_title (help) + strlen ("Help: "), ==, title);
}

static guint
count_windows (GtkWindow *like)
{
  guint count = 0;

  for (GList *l = gtk_application_get_windows (gtk_window_get_application (like)); l; l = l->next)
    count += G_OBJECT_TYPE (l->data) == G_OBJECT_TYPE (like);
  return count;
}

static void
test_dialogs (gconstpointer action)
{
  rd_test_reset ();
  for (gsize i = 0; i < G_N_ELEMENTS (games); i++)
    {
      GtkWindow *dialog = open_dialog (games[i].name, action);

      g_assert_cmpint (rd_look_of (dialog), ==, games[i].look);
      g_assert_cmpuint (count_windows (dialog), ==, 1);
      rd_assert_contains (rd_test_get_text (dialog),
                          g_str_equal (action, "about") ? "MIT licence" : games[i].option);
    }
}

static void
test_one_help_with_one_history (void)
{
  GtkWindow *help = NULL;

  rd_test_reset ();
  for (gsize i = 0; i < G_N_ELEMENTS (games); i++)
    {
      help = open_help (games[i].name, i == 0 ? "zot" : games[i].name);
      g_assert_cmpint (rd_look_of (help), ==, games[i].look);
      g_assert_cmpuint (count_windows (help), ==, 1);
    }
  rd_test_click_button (help, "Back");
  assert_page (help, "Daleks");
  rd_test_keys ("alt+Left");
  assert_page (help, "The Orb of Zot");
  rd_test_click_button (help, "Contents");
  assert_page (help, "Contents");
  g_assert_cmpint (rd_look_of (help), ==, RD_LOOK_GEM);
}

static void
test_os2_buttons (void)
{
  rd_test_reset ();

  GtkWindow *help = open_help ("daleks", "daleks");

  rd_test_click_button (help, "Forward");
  assert_page (help, "Daleks menus");
  rd_test_click_button (help, "Contents");
  g_assert_false (gtk_widget_is_sensitive (rd_test_find (help, GTK_TYPE_BUTTON, "Back")));
  rd_test_click_button (help, "Previous");
  assert_page (help, "Daleks menus");
  rd_test_click_button (help, "Back");
  assert_page (help, "Daleks");
  rd_test_click_button (help, "Search");
  rd_test_keys ("r p n Return");
  assert_page (help, "The calculator");
}

/* A page is laid out again when its width changes, so its width must not depend on its length. */
static void
test_page_keeps_its_width (void)
{
  rd_test_reset ();

  GtkWindow *help = open_help ("daleks", "credits");
  GtkWidget *view = rd_test_find (help, RD_TYPE_HELP_VIEW, NULL);
  int first_width = 0;

  for (int height = 400; height <= 1100; height += 10)
    {
      gtk_window_resize (help, 1200, height);
      rd_wait_until (gtk_widget_get_allocated_height (GTK_WIDGET (help)) == height);
      rd_test_settle ();
      if (first_width == 0)
        first_width = gtk_widget_get_allocated_width (view);
      g_assert_cmpint (gtk_widget_get_allocated_width (view), ==, first_width);
    }
}

/* Whether @window has nothing but black and white, as it would not if a font were smoothed. */
static gboolean
is_monochrome (GtkWindow *window, int scale)
{
  rd_test_settle ();
  gtk_test_widget_wait_for_draw (GTK_WIDGET (window));
  gtk_container_check_resize (GTK_CONTAINER (window));

  const int width = scale * gtk_widget_get_allocated_width (GTK_WIDGET (window));
  const int height = scale * gtk_widget_get_allocated_height (GTK_WIDGET (window));
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, width, height);
  gboolean pure = TRUE;

  cairo_surface_set_device_scale (surface, scale, scale);

  cairo_t *cr = cairo_create (surface);

  gtk_widget_draw (GTK_WIDGET (window), cr);
  cairo_destroy (cr);
  cairo_surface_flush (surface);
  for (int i = 0; i < width * height; i++)
    {
      const guint32 rgb = ((const guint32 *) cairo_image_surface_get_data (surface))[i] & 0xffffff;

      pure &= rgb == 0 || rgb == 0xffffff;
    }
  cairo_surface_destroy (surface);
  return pure;
}

static void
test_gem_is_monochrome (void)
{
  rd_test_reset ();

  GtkWindow *help = open_help ("puzzle", "using-help");

  g_assert_true (is_monochrome (help, 1) && is_monochrome (help, 2));
  rd_test_keys ("ctrl+f k e y");
  g_assert_true (is_monochrome (help, 1));
  g_assert_true (is_monochrome (open_dialog ("puzzle", "about"), 1));
  rd_test_reset ();

  GtkWindow *preferences = open_dialog ("puzzle", "preferences");

  rd_test_keys ("Home");
  g_assert_true (is_monochrome (preferences, 1) && is_monochrome (preferences, 2));
}

static int
get_font_size (GtkWindow *help)
{
  PangoContext *context =
      gtk_widget_get_pango_context (rd_test_find (help, RD_TYPE_HELP_VIEW, NULL));
  const PangoFontDescription *font = pango_context_get_font_description (context);

  return pango_font_description_get_size (font);
}

static void
test_pixel_fonts_zoom_by_wholes (void)
{
  g_autoptr (GSettings) settings = rd_settings_new ("help");

  rd_test_reset ();
  g_settings_set_int (settings, "zoom", 120);

  GtkWindow *help = open_help ("daleks", "using-help");
  const int usual = get_font_size (help);

  rd_test_keys ("ctrl+plus");
  rd_wait_until (get_font_size (help) == 2 * usual);
  rd_test_keys ("ctrl+minus ctrl+minus");
  rd_wait_until (get_font_size (help) == usual);
}

static void
keep_menu (GtkWidget *widget, GtkWidget *menu, GtkWidget **kept)
{
  *kept = menu;
}

static void
test_no_emoji (void)
{
  GtkWidget *menu = NULL;

  rd_test_reset ();
  g_signal_connect (rd_test_find (open_help ("daleks", "daleks"), RD_TYPE_HELP_VIEW, NULL),
                    "populate-popup", G_CALLBACK (keep_menu), &menu);
  rd_test_keys ("shift+F10");
  rd_wait_until (menu != NULL && rd_test_shows (menu, "Copy"));
  g_assert_false (rd_test_shows (menu, "Emoji"));
  rd_test_keys ("Escape");
}

static void
check_glyphs (PangoFont *font, const char *file)
{
  g_autofree char *text = rd_test_read_source (file);

  for (const char *at = text; *at != '\0'; at = g_utf8_next_char (at))
    if (*at != '\n' && *at != '\t' && !pango_font_has_char (font, g_utf8_get_char (at)))
      g_test_fail_printf ("%s has U+%04X, which data/fonts lacks", file, g_utf8_get_char (at));
}

static void
test_no_glyph_is_missing (gconstpointer name)
{
  static const char *const folders[] = { "help/C", "help/de" };
  PangoContext *context = gtk_widget_get_pango_context (GTK_WIDGET (rd_test_open ("daleks")));
  g_autoptr (PangoFontDescription) wanted = pango_font_description_from_string (name);
  g_autoptr (PangoFont) font = pango_context_load_font (context, wanted);
  g_autoptr (PangoFontDescription) found = pango_font_describe (font);

  g_assert_cmpstr (pango_font_description_get_family (found), ==,
                   pango_font_description_get_family (wanted));
  g_assert_cmpint (pango_font_description_get_weight (found), ==,
                   pango_font_description_get_weight (wanted));
  for (gsize i = 0; i < G_N_ELEMENTS (folders); i++)
    {
      g_autofree char *path = rd_test_source_path (folders[i]);
      g_autoptr (GDir) listing = g_dir_open (path, 0, NULL);

      for (const char *page; (page = g_dir_read_name (listing)) != NULL;)
        {
          g_autofree char *file = g_build_filename (folders[i], page, NULL);

          if (g_str_has_suffix (page, ".md"))
            check_glyphs (font, file);
        }
    }
  check_glyphs (font, "po/de.po");
}

static void
test_gem_dialog_is_beside_its_window (void)
{
  static const GdkPoint corners[] = { { 0, 0 }, { 1490, 900 } };

  for (gsize i = 0; i < G_N_ELEMENTS (corners); i++)
    {
      rd_test_reset ();

      RdWindow *window = RD_WINDOW (rd_test_open ("puzzle"));

      gtk_window_move (GTK_WINDOW (window), corners[i].x, corners[i].y);
      rd_wait_until (rd_test_locate (window).x == corners[i].x);
      g_action_group_activate_action (G_ACTION_GROUP (window), "records", NULL);

      const GdkRectangle alert = rd_test_locate (rd_test_wait_for_dialog (window));
      const GdkRectangle game = rd_test_locate (window);

      g_assert_false (gdk_rectangle_intersect (&alert, &game, NULL));
      g_assert_true (alert.x >= 0 && alert.x + alert.width <= 1920);
      g_assert_true (alert.y >= 0 && alert.y + alert.height <= 1200);
    }
}

static void
test_gem_dialog_is_below_the_menus (void)
{
  rd_test_reset ();

  GtkWidget *window = GTK_WIDGET (rd_test_open ("puzzle"));
  GtkWidget *menus = rd_test_find (window, GTK_TYPE_MENU_BAR, NULL);
  int bottom;

  gtk_window_maximize (GTK_WINDOW (window));
  rd_wait_until (gtk_widget_get_allocated_width (window) == 1920);
  g_action_group_activate_action (G_ACTION_GROUP (window), "records", NULL);
  gtk_widget_translate_coordinates (menus, window, 0, gtk_widget_get_allocated_height (menus), NULL,
                                    &bottom);

  const GdkRectangle alert = rd_test_locate (rd_test_wait_for_dialog (window));

  g_assert_cmpint (alert.y, >=, bottom);
  /* The board is a square in the middle. */
  g_assert_cmpint (alert.x, >=, (1920 + 1200) / 2);
}

int
main (int argc, char **argv)
{
  rd_test_ui_init (&argc, &argv);
  g_test_add_data_func ("/looks/about", "about", test_dialogs);
  g_test_add_data_func ("/looks/preferences", "preferences", test_dialogs);
  g_test_add_func ("/looks/one-help-with-one-history", test_one_help_with_one_history);
  g_test_add_func ("/looks/os2-buttons", test_os2_buttons);
  g_test_add_func ("/looks/page-keeps-its-width", test_page_keeps_its_width);
  g_test_add_func ("/looks/no-emoji", test_no_emoji);
  g_test_add_func ("/looks/gem-is-monochrome", test_gem_is_monochrome);
  g_test_add_func ("/looks/gem-dialog-beside", test_gem_dialog_is_beside_its_window);
  g_test_add_func ("/looks/gem-dialog-below-the-menus", test_gem_dialog_is_below_the_menus);
  g_test_add_func ("/looks/pixel-fonts-zoom-by-wholes", test_pixel_fonts_zoom_by_wholes);
  g_test_add_data_func ("/looks/glyphs/gem", "Retrodesk GEM, 16px", test_no_glyph_is_missing);
  g_test_add_data_func ("/looks/glyphs/gem-bold", "Retrodesk GEM, Bold 16px",
                        test_no_glyph_is_missing);
  g_test_add_data_func ("/looks/glyphs/pm", "Retrodesk PM, 16px", test_no_glyph_is_missing);
  g_test_add_data_func ("/looks/glyphs/pm-mono", "Retrodesk PM Mono, 16px",
                        test_no_glyph_is_missing);
  return rd_test_ui_run ();
}

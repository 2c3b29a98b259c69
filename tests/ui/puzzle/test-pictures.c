#include "rd-puzzle-picture.h"
#include "rd-puzzle-test-ui.h"

#define RED 0xFF0000FF
#define BLUE 0x0000FFFF

/* Red on the left and blue on the right. */
static GdkPixbuf *
make_flag (int width, int height)
{
  GdkPixbuf *flag = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, width, height);
  g_autoptr (GdkPixbuf) left = gdk_pixbuf_new_subpixbuf (flag, 0, 0, width / 2, height);

  gdk_pixbuf_fill (flag, BLUE);
  gdk_pixbuf_fill (left, RED);
  return flag;
}

/* Takes @pixbuf. */
static GString *
encode (GdkPixbuf *pixbuf, const char *type)
{
  g_autofree char *data = NULL;
  gsize size;

  g_assert_true (gdk_pixbuf_save_to_buffer (pixbuf, &data, &size, type, NULL, NULL));
  g_object_unref (pixbuf);
  return g_string_new_len (data, (gssize) size);
}

/* Takes @bytes. */
static GFile *
write_file (GString *bytes)
{
  GFile *file = g_file_new_build_filename (g_get_home_dir (), "picture", NULL);

  g_assert_true (
      g_file_set_contents (g_file_peek_path (file), bytes->str, (gssize) bytes->len, NULL));
  g_string_free (bytes, TRUE);
  return file;
}

static GdkPixbuf *
read_back (GString *bytes)
{
  g_autoptr (GFile) file = write_file (bytes);
  g_autoptr (GError) error = NULL;
  GdkPixbuf *picture = rd_puzzle_picture_read (file, NULL, &error);

  g_assert_no_error (error);
  g_assert_cmpint (gdk_pixbuf_get_width (picture), ==, gdk_pixbuf_get_height (picture));
  return picture;
}

/* How red the picture is at so many thousandths across and down. */
static int
get_red (GdkPixbuf *picture, int x, int y)
{
  const int side = gdk_pixbuf_get_width (picture);

  return gdk_pixbuf_read_pixels (picture)[y * side / 1000 * gdk_pixbuf_get_rowstride (picture) +
                                          x * side / 1000 * gdk_pixbuf_get_n_channels (picture)];
}

static void
test_sideways (void)
{
  /* An Exif segment whose one tag says to turn the picture clockwise. */
  static const char exif[] = "\xFF\xE1\0\x22"
                             "Exif\0\0MM\0*\0\0\0\x08\0\1\1\x12\0\3\0\0\0\1\0\6\0\0\0\0\0\0";
  g_autoptr (GdkPixbuf) picture = read_back (
      g_string_insert_len (encode (make_flag (2801, 2101), "jpeg"), 2, exif, sizeof exif - 1));

  g_assert_cmpint (get_red (picture, 900, 100), >, 240);
  g_assert_cmpint (get_red (picture, 100, 900), <, 15);
}

static void
test_icon_stays_sharp (void)
{
  g_autoptr (GdkPixbuf) picture = read_back (encode (make_flag (16, 16), "png"));

  g_assert_cmpint (get_red (picture, 499, 500), ==, 255);
  g_assert_cmpint (get_red (picture, 501, 500), ==, 0);
}

static void
test_transparent (void)
{
  for (int light = 0; light < 2; light++)
    {
      GdkPixbuf *logo = gdk_pixbuf_new (GDK_COLORSPACE_RGB, TRUE, 8, 200, 200);
      g_autoptr (GdkPixbuf) middle = gdk_pixbuf_new_subpixbuf (logo, 80, 80, 40, 40);

      gdk_pixbuf_fill (logo, 0);
      gdk_pixbuf_fill (middle, light ? 0xFFFFFFFF : 0x000000FF);
      g_autoptr (GdkPixbuf) picture = read_back (encode (logo, "png"));

      g_assert_cmpint (ABS (get_red (picture, 500, 500) - get_red (picture, 500, 300)), >, 150);
    }
}

static void
assert_refused (GFile *file, const char *reason)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (rd_puzzle_picture_read (file, NULL, &error));
  rd_assert_contains (error->message, reason);
  g_object_unref (file);
}

static void
test_refusals (void)
{
  static const char *const types[] = { "jpeg", "png", "bmp" };
  GString *huge = encode (make_flag (64, 64), "jpeg");
  gsize frame = 0;

  for (guint i = 0; i < G_N_ELEMENTS (types); i++)
    {
      GString *bytes = encode (make_flag (400, 300), types[i]);

      assert_refused (write_file (g_string_truncate (bytes, bytes->len * 2 / 3)), "cut off");
    }

  /* The frame's header is made to say 10,001 by 10,000 pixels. */
  while (memcmp (huge->str + frame, "\xFF\xC0", 2) != 0)
    frame++;
  assert_refused (write_file (g_string_overwrite (huge, frame + 5, "\x27\x11\x27\x10")),
                  "more than 100 megapixels");
  assert_refused (write_file (g_string_new ("1 2/3 0")), "not a picture");
  assert_refused (write_file (g_string_new ("")), "not a picture");
  assert_refused (g_file_new_for_path (g_get_home_dir ()), "not a file");
  assert_refused (g_file_new_build_filename (g_get_home_dir (), "gone.png", NULL), "no longer");
}

/* The colour on the board, at so many thousandths across and down. */
static guint32
get_colour (RdPuzzleWindow *window, int x, int y)
{
  GtkWidget *view = GTK_WIDGET (view_of (window));
  const int width = gtk_widget_get_allocated_width (view);
  const int height = gtk_widget_get_allocated_height (view);
  const int side = MIN (width, height) - 24;
  cairo_surface_t *pixel = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 1, 1);
  cairo_t *cr = cairo_create (pixel);
  const int left = width / 2 + (x - 500) * side / 1000;
  const int top = height / 2 + (y - 500) * side / 1000;

  rd_test_settle ();
  cairo_translate (cr, -left, -top);
  gtk_widget_draw (view, cr);
  cairo_destroy (cr);
  cairo_surface_flush (pixel);
  const guint32 colour = *(guint32 *) cairo_image_surface_get_data (pixel) & 0xFFFFFF;

  cairo_surface_destroy (pixel);
  return colour;
}

static void
drop (RdPuzzleWindow *window, GFile *file)
{
  g_autofree char *uri = g_file_get_uri (file);
  GtkClipboard *clipboard = gtk_clipboard_get (GDK_SELECTION_SECONDARY);

  /* Only a clipboard can make the data of a drop. */
  gtk_clipboard_set_text (clipboard, uri, -1);
  g_autoptr (GtkSelectionData) data =
      gtk_clipboard_wait_for_contents (clipboard, gdk_atom_intern ("UTF8_STRING", FALSE));

  gtk_selection_data_set (data, gdk_atom_intern ("text/uri-list", FALSE), 8, (guchar *) uri,
                          (int) strlen (uri));
  g_signal_emit_by_name (window, "drag-data-received", NULL, 0, 0, data, 0, 0);
}

static void
test_own_picture (void)
{
  RdPuzzleWindow *window = rd_puzzle_test_open ("1 2/0 3");
  g_autoptr (GFile) file = write_file (encode (make_flag (64, 64), "png"));

  g_settings_set_boolean (rd_window_get_settings (RD_WINDOW (window)), "colour", TRUE);
  rd_test_menu (RD_WINDOW (window), "Options", "Picture", "Choose…", NULL);
  rd_test_choose_file (window, g_file_peek_path (file));
  rd_wait_until (get_colour (window, 750, 750) == RED >> 8);

  /* The copy outlasts the file, and a refusal changes nothing. */
  g_assert_true (g_file_delete (file, NULL, NULL));
  drop (window, file);
  rd_wait_until (rd_test_shows (window, "The file is no longer there."));
  gtk_widget_destroy (GTK_WIDGET (window));
  window = RD_PUZZLE_WINDOW (rd_test_open ("puzzle"));
  rd_wait_until (get_colour (window, 750, 750) == RED >> 8);

  rd_test_keys ("Left");
  rd_test_answer (window, "Close");
  rd_wait_until (get_colour (window, 750, 750) == BLUE >> 8);
  rd_test_menu (RD_WINDOW (window), "Options", "Colour by row and column", NULL);
  g_assert_cmphex (get_colour (window, 750, 750), ==, 0);
}

static void
test_our_pictures (void)
{
  static const char *const names[] = { "Lighthouse", "Owl", "Spheres", "None" };
  RdPuzzleWindow *window = rd_puzzle_test_open ("1 2/0 3");

  g_settings_set_boolean (rd_window_get_settings (RD_WINDOW (window)), "colour", TRUE);
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      const guint32 before = get_colour (window, 900, 400);

      rd_test_menu (RD_WINDOW (window), "Options", "Picture", names[i], NULL);
      rd_wait_until (get_colour (window, 900, 400) != before);
    }
  rd_puzzle_test_assert_game (window, "1 2/0 3", 0);
}

int
main (int argc, char **argv)
{
  rd_test_ui_init (&argc, &argv);
  g_test_add_func ("/puzzle/pictures/sideways", test_sideways);
  g_test_add_func ("/puzzle/pictures/icon-stays-sharp", test_icon_stays_sharp);
  g_test_add_func ("/puzzle/pictures/transparent", test_transparent);
  g_test_add_func ("/puzzle/pictures/refusals", test_refusals);
  g_test_add_func ("/puzzle/pictures/own-picture", test_own_picture);
  g_test_add_func ("/puzzle/pictures/our-pictures", test_our_pictures);
  return rd_test_ui_run ();
}

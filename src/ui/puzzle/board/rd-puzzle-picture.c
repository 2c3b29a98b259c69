#include "rd-puzzle-picture.h"

#include <glib/gi18n.h>
#include <math.h>

#define SIDE 1024
#define MAX_MEGAPIXELS 100
/* Some loaders tell a picture's size only when they hold the whole file. */
#define MAX_MEGABYTES 500
#define CHUNK 65536
/* A picture no larger than this is made of dots that are meant to be seen. */
#define MAX_ICON_SIDE 128
/* The JPEG decoder can halve a picture this many times as it goes. */
#define MAX_HALVINGS 3
#define PNG_END 0x49454E44
#define JPEG_END 0xFFD9
#define N_RINGS 9
#define WHITE 255

/* Reading */

typedef struct
{
  gboolean too_large;
  gint64 pixels_read;
  guint32 last_bytes;
  gboolean saw_png_end;
  gboolean saw_jpeg_end;
} Progress;

/* The loader reports no progress if it has to scale by itself, so it is asked only for sizes that
 * the decoder can give. */
static void
on_size_prepared (GdkPixbufLoader *loader, int width, int height, Progress *progress)
{
  GdkPixbufFormat *format = gdk_pixbuf_loader_get_format (loader);
  g_autofree char *name = gdk_pixbuf_format_get_name (format);
  const gint64 side = MAX (MIN (width, height), 1);
  gint64 across = width;
  gint64 down = height;

  if (gdk_pixbuf_format_is_scalable (format))
    {
      across = across * SIDE / side;
      down = down * SIDE / side;
    }
  for (int i = 1; g_str_equal (name, "jpeg") && i <= MAX_HALVINGS && side >> i >= SIDE; i++)
    {
      across = (across + 1) / 2;
      down = (down + 1) / 2;
    }
  progress->too_large = MAX ((gint64) width * height, across * down) > MAX_MEGAPIXELS * 1000000L;
  gdk_pixbuf_loader_set_size (loader, progress->too_large ? 0 : (int) across,
                              progress->too_large ? 0 : (int) down);
}

static void
on_area_updated (GdkPixbufLoader *loader, int x, int y, int width, int height, Progress *progress)
{
  progress->pixels_read += (gint64) width * height;
}

static void
seek_end (Progress *progress, const guchar *chunk, gssize length)
{
  for (gssize i = 0; i < length; i++)
    {
      progress->last_bytes = progress->last_bytes << 8 | chunk[i];
      progress->saw_png_end |= progress->last_bytes == PNG_END;
      progress->saw_jpeg_end |= (guint16) progress->last_bytes == JPEG_END;
    }
}

/* The loader accepts a file that is cut off, and counting the pixels shows that only for some. Nor
 * is the closing mark enough by itself: a photograph's thumbnail has one too. */
static gboolean
lacks_end (const Progress *progress, GdkPixbufFormat *format)
{
  g_autofree char *name = gdk_pixbuf_format_get_name (format);

  return g_str_equal (name, "png") ? !progress->saw_png_end
                                   : g_str_equal (name, "jpeg") && !progress->saw_jpeg_end;
}

static GdkPixbuf *
refuse (GError **error, char *reason)
{
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, reason);
  g_free (reason);
  return NULL;
}

static GdkPixbuf *
decode (GInputStream *stream, GCancellable *cancellable, GError **error)
{
  g_autoptr (GdkPixbufLoader) loader = gdk_pixbuf_loader_new ();
  g_autofree guchar *chunk = g_malloc (CHUNK);
  Progress progress = { FALSE };
  gboolean sound = TRUE;
  gssize length = 0;

  g_signal_connect (loader, "size-prepared", G_CALLBACK (on_size_prepared), &progress);
  g_signal_connect (loader, "area-updated", G_CALLBACK (on_area_updated), &progress);
  while (sound && !progress.too_large &&
         (length = g_input_stream_read (stream, chunk, CHUNK, cancellable, error)) > 0)
    {
      sound = gdk_pixbuf_loader_write (loader, chunk, length, NULL);
      seek_end (&progress, chunk, length);
    }

  /* Closing makes up the rest of a JPEG that is cut off, and is all the work for an SVG. */
  const gboolean begun = gdk_pixbuf_loader_get_pixbuf (loader) != NULL;
  const gint64 pixels_read = progress.pixels_read;

  sound &= gdk_pixbuf_loader_close (loader, NULL);
  GdkPixbuf *pixbuf = gdk_pixbuf_loader_get_pixbuf (loader);

  if (length < 0)
    return NULL;
  if (progress.too_large)
    return refuse (error, g_strdup_printf (_ ("It has more than %d megapixels."), MAX_MEGAPIXELS));
  if (gdk_pixbuf_loader_get_format (loader) == NULL)
    return refuse (
        error, g_strdup (_ ("It is not a picture, or not of a known kind. Try a JPEG or PNG.")));
  if (!sound || pixbuf == NULL || lacks_end (&progress, gdk_pixbuf_loader_get_format (loader)) ||
      (begun &&
       pixels_read < (gint64) gdk_pixbuf_get_width (pixbuf) * gdk_pixbuf_get_height (pixbuf)))
    return refuse (error, g_strdup (_ ("The file is cut off or damaged.")));
  return g_object_ref (pixbuf);
}

static int
get_brightness (int red, int green, int blue)
{
  return (77 * red + 150 * green + 29 * blue) >> 8;
}

/* Fills what is transparent with rings, which tell the blank tiles apart. They are dark behind a
 * light picture, such as white lettering, and light behind any other. */
static void
fill_background (GdkPixbuf *square)
{
  guchar *pixels = gdk_pixbuf_get_pixels (square);
  gint64 lightness = 0;

  for (const guchar *pixel = pixels; pixel < pixels + 4L * SIDE * SIDE; pixel += 4)
    lightness +=
        (gint64) pixel[3] * (get_brightness (pixel[0], pixel[1], pixel[2]) - 3 * WHITE / 4);

  for (int y = 0; y < SIDE; y++)
    for (int x = 0; x < SIDE; x++, pixels += 4)
      {
        const int ring = (int) (hypot (x - SIDE / 2.0, y - SIDE / 2.0) * 2 * N_RINGS / SIDE);
        const int shade = ring % 2 * (24 + 48 * (x + y) / SIDE);
        const int ground = lightness > 0 ? shade : WHITE - shade;

        for (int i = 0; i < 3; i++)
          pixels[i] = (pixels[i] * pixels[3] + ground * (WHITE - pixels[3])) / WHITE;
        pixels[3] = WHITE;
      }
}

static GdkPixbuf *
make_square (GdkPixbuf *whole)
{
  const int width = gdk_pixbuf_get_width (whole);
  const int height = gdk_pixbuf_get_height (whole);
  const int side = MIN (width, height);
  g_autoptr (GdkPixbuf) middle =
      gdk_pixbuf_new_subpixbuf (whole, (width - side) / 2, (height - side) / 2, side, side);
  g_autoptr (GdkPixbuf) square = gdk_pixbuf_scale_simple (
      middle, SIDE, SIDE, side <= MAX_ICON_SIDE ? GDK_INTERP_NEAREST : GDK_INTERP_BILINEAR);

  if (gdk_pixbuf_get_has_alpha (square))
    fill_background (square);
  gdk_pixbuf_copy_options (whole, square);
  return gdk_pixbuf_apply_embedded_orientation (square);
}

GdkPixbuf *
rd_puzzle_picture_read (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr (GFileInfo) info = g_file_query_info (file, "standard::type,standard::size",
                                                  G_FILE_QUERY_INFO_NONE, cancellable, NULL);

  if (info == NULL)
    return refuse (error, g_strdup (_ ("The file is no longer there.")));
  if (g_file_info_get_file_type (info) != G_FILE_TYPE_REGULAR)
    return refuse (error, g_strdup (_ ("It is not a file.")));
  if (g_file_info_get_size (info) > MAX_MEGABYTES * 1000000L)
    return refuse (error, g_strdup_printf (_ ("The file is larger than %d MB."), MAX_MEGABYTES));

  g_autoptr (GFileInputStream) stream = g_file_read (file, cancellable, error);
  g_autoptr (GdkPixbuf) whole =
      stream != NULL ? decode (G_INPUT_STREAM (stream), cancellable, error) : NULL;

  return whole != NULL ? make_square (whole) : NULL;
}

/* Showing */

/* Spreads @greys over the whole range, but for the darkest and lightest hundredth, so that a dull
 * photograph does not come out as an even mist. A pale picture stays pale. */
static void
stretch_contrast (int *greys, int count)
{
  int histogram[WHITE + 1] = { 0 };
  int low = 0;
  int high = WHITE;

  for (int i = 0; i < count; i++)
    histogram[greys[i]]++;
  for (int left = count / 100; low < WHITE / 5 && (left -= histogram[low]) > 0;)
    low++;
  for (int left = count / 100; high > WHITE / 3 && (left -= histogram[high]) > 0;)
    high--;
  for (int i = 0; i < count; i++)
    greys[i] = CLAMP ((greys[i] - low) * WHITE / (high - low), 0, WHITE);
}

/* Atkinson's method passes on only six eighths of each error, which keeps outlines clean. */
static void
dither (cairo_surface_t *image, int side)
{
  static const GdkPoint heirs[] = { { 1, 0 }, { 2, 0 }, { -1, 1 }, { 0, 1 }, { 1, 1 }, { 0, 2 } };
  g_autofree int *greys = g_new0 (int, (gsize) side *(side + 2));

  cairo_surface_flush (image);
  guint32 *pixels = (guint32 *) cairo_image_surface_get_data (image);

  for (int i = 0; i < side * side; i++)
    greys[i] =
        get_brightness ((guint8) (pixels[i] >> 16), (guint8) (pixels[i] >> 8), (guint8) pixels[i]);
  stretch_contrast (greys, side * side);

  for (int y = 0, i = 0; y < side; y++)
    for (int x = 0; x < side; x++, i++)
      {
        const gboolean white = greys[i] > WHITE / 2;
        const int share = (greys[i] - white * WHITE) / 8;

        pixels[i] = white ? 0xFFFFFF : 0;
        for (gsize k = 0; k < G_N_ELEMENTS (heirs); k++)
          if (x + heirs[k].x >= 0 && x + heirs[k].x < side)
            greys[i + heirs[k].y * side + heirs[k].x] += share;
      }
  cairo_surface_mark_dirty (image);
}

/* Paints @source on @target, @factor times as large, and destroys it. */
static cairo_surface_t *
transfer (cairo_surface_t *source, cairo_surface_t *target, double factor, cairo_filter_t filter)
{
  cairo_t *cr = cairo_create (target);

  cairo_scale (cr, factor, factor);
  cairo_set_source_surface (cr, source, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), filter);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_paint (cr);
  cairo_destroy (cr);
  cairo_surface_destroy (source);
  return target;
}

cairo_surface_t *
rd_puzzle_picture_render (GdkPixbuf *picture, GdkWindow *window, int side, int dot)
{
  cairo_surface_t *source = gdk_cairo_surface_create_from_pixbuf (picture, 1, NULL);
  cairo_surface_t *result =
      gdk_window_create_similar_surface (window, CAIRO_CONTENT_COLOR, side, side);

  if (dot == 0)
    return transfer (source, result, (double) side / SIDE, CAIRO_FILTER_GOOD);

  const int dots = (side + dot - 1) / dot;

  source = transfer (source, cairo_image_surface_create (CAIRO_FORMAT_RGB24, dots, dots),
                     (double) dots / SIDE, CAIRO_FILTER_GOOD);
  dither (source, dots);
  return transfer (source, result, dot, CAIRO_FILTER_NEAREST);
}

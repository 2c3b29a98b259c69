#include "rd-pixel-fonts.h"

#include "rd-config.h"
#include "rd-font-config.h"
#include "rd-paths.h"

#include <math.h>
#include <pango/pangofc-fontmap.h>

#define POINTS_PER_INCH 72
#define USUAL_DPI 96

/* Hinting, smoothing and emboldening would each move the outlines off their pixels. */
static const char RULES[] =
    "<fontconfig><match target='font'>"
    "<test name='family' compare='contains'><string>Retrodesk</string></test>"
    "<edit name='antialias'><bool>false</bool></edit>"
    "<edit name='hinting'><bool>false</bool></edit>"
    "<edit name='embolden'><bool>false</bool></edit>"
    "</match></fontconfig>";

/* Adds the fonts in @folder one by one, since adding the folder would write a cache for it. */
static void
add_fonts (FcConfig *config, const char *folder)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);

      if (g_str_has_suffix (name, ".ttf"))
        FcConfigAppFontAddFile (config, (const FcChar8 *) path);
    }
}

static void
add_to_font_map (void)
{
  g_autofree char *own = rd_find_own_folder ("data/fonts", RD_APP_ID "/fonts", "gem.ttf");
  PangoFcFontMap *map = PANGO_FC_FONT_MAP (pango_cairo_font_map_get_default ());
  /* This waits for the thread in which Pango starts Fontconfig. */
  FcConfig *config = pango_fc_font_map_get_config (map);

  add_fonts (config, own != NULL ? own : RD_FONTDIR);
  FcConfigParseAndLoadFromMemory (config != NULL ? config : FcConfigGetCurrent (),
                                  (const FcChar8 *) RULES, FcTrue);
  pango_fc_font_map_config_changed (map);
}

void
rd_pixel_fonts_load (void)
{
  static gboolean loaded;

  if (loaded)
    return;
  loaded = TRUE;
  add_to_font_map ();
  /* GTK starts Fontconfig afresh when the user installs a font. */
  g_signal_connect (gtk_settings_get_default (), "notify::gtk-fontconfig-timestamp",
                    G_CALLBACK (add_to_font_map), NULL);
}

int
rd_pixel_fonts_get_zoom (GdkScreen *screen)
{
  const double dpi = gdk_screen_get_resolution (screen);
  g_autofree char *name = NULL;

  g_object_get (gtk_settings_get_for_screen (screen), "gtk-font-name", &name, NULL);
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string (name);
  double pixels = pango_units_to_double (pango_font_description_get_size (font));

  if (!pango_font_description_get_size_is_absolute (font))
    pixels *= (dpi > 0 ? dpi : USUAL_DPI) / POINTS_PER_INCH;
  return MAX (1, (int) ceil (round (pixels) / RD_PIXEL_FONT_SIZE));
}

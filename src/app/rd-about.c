#include "rd-about.h"

#include "rd-config.h"
#include "rd-dialog.h"
#include "rd-gem-art.h"
#include "rd-look.h"
#include "rd-os2-pictures.h"

#include <glib/gi18n.h>

#define ICON_SIZE 64
#define LINE_CHARS 46

struct _RdAbout
{
  GtkDialog parent_instance;
};

G_DEFINE_FINAL_TYPE (RdAbout, rd_about, GTK_TYPE_DIALOG)

static gboolean
draw_icon (GtkWidget *area, cairo_t *cr)
{
  if (rd_look_of (GTK_WINDOW (gtk_widget_get_toplevel (area))) == RD_LOOK_OS2)
    rd_os2_draw_picture (cr, RD_OS2_PICTURE_DALEK, ICON_SIZE / RD_OS2_PICTURE_SIZE);
  else
    {
      cairo_scale (cr, ICON_SIZE / (double) RD_GEM_PUZZLE_SIDE,
                   ICON_SIZE / (double) RD_GEM_PUZZLE_SIDE);
      rd_gem_draw_puzzle (cr);
    }
  return GDK_EVENT_STOP;
}

/* An old look shows the icon of its game, which is drawn in its own pixels. */
static GtkWidget *
make_icon (RdLook look)
{
  GtkWidget *image = g_object_new (GTK_TYPE_IMAGE, "halign", GTK_ALIGN_CENTER, "width-request",
                                   ICON_SIZE, "height-request", ICON_SIZE, NULL);

  if (look == RD_LOOK_DESKTOP)
    g_object_set (image, "icon-name", RD_APP_ID, "pixel-size", ICON_SIZE, NULL);
  else
    g_signal_connect (image, "draw", G_CALLBACK (draw_icon), NULL);
  return image;
}

static GtkWidget *
add_paragraph (GtkWidget *column, const char *text)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "width-chars", LINE_CHARS,
                       "max-width-chars", LINE_CHARS, "justify", GTK_JUSTIFY_CENTER, "parent",
                       column, NULL);
}

static void
rd_about_class_init (RdAboutClass *klass)
{
}

static void
rd_about_init (RdAbout *self)
{
}

GtkWindow *
rd_about_new (GtkWindow *parent)
{
  GtkDialog *self =
      g_object_new (RD_TYPE_ABOUT, "title", _ ("About Retrodesk"), "transient-for", parent,
                    "resizable", FALSE, "window-position", GTK_WIN_POS_CENTER_ON_PARENT, NULL);
  GtkWidget *column =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 10, "margin",
                    12, "parent", gtk_dialog_get_content_area (self), NULL);
  const RdLook look = rd_look_of (parent);
  /* Translators: say who made the translation. */
  const char *translator = _ ("translator-credits");
  g_autoptr (PangoAttrList) bold = pango_attr_list_from_string ("0 -1 weight bold");

  gtk_container_add (GTK_CONTAINER (column), make_icon (look));
  gtk_label_set_attributes (GTK_LABEL (add_paragraph (column, "Retrodesk " RD_VERSION)), bold);
  add_paragraph (column,
                 _ ("Three small classics in their original looks.\n"
                    "An independent recreation, unconnected with HP, the BBC, IBM or Atari."));
  add_paragraph (column, _ ("The Orb of Zot is after Dejan Ristanovic and Gene Wright, and the "
                            "Puzzle after Trevin Beattie."));
  add_paragraph (column, _ ("© 2026 The Retrodesk developers\n"
                            "MIT licence, with no warranty"));
  if (!g_str_equal (translator, "translator-credits"))
    add_paragraph (column, translator);
  gtk_widget_show_all (column);

  if (look == RD_LOOK_DESKTOP)
    gtk_container_set_border_width (GTK_CONTAINER (self), 6);
  rd_dialog_add_help (self, "credits");
  gtk_widget_grab_focus (gtk_dialog_add_button (self, _ ("_Close"), GTK_RESPONSE_CLOSE));
  gtk_dialog_set_default_response (self, GTK_RESPONSE_CLOSE);
  g_signal_connect (self, "response", G_CALLBACK (gtk_widget_destroy), NULL);
  rd_look_dress (GTK_WINDOW (self), look);
  return GTK_WINDOW (self);
}

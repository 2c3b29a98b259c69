#include "rd-help-tags.h"

#include "rd-draw.h"

/* In pixels, before the zoom. */
#define INDENT 26
#define BELOW_PARAGRAPH 11
#define BELOW_ITEM 7

/* The tags that differ by look, in rising priority. A pixel font is sharp only at whole multiples
 * of its size and is never slanted, so OS/2 stresses by colour and GEM by weight. */
typedef struct
{
  const char *name;
  double scale; /* 0 for the text's own */
  gboolean bold;
  gboolean italic;
  const char *family;
  const char *ink;
  const char *band; /* behind the whole line */
} Tag;

#define SHADE "rgba(128, 128, 128, 0.12)"
#define DEEP_SHADE "rgba(128, 128, 128, 0.26)"
#define PM_BLUE "#0000aa"
#define PM_FACE "#cccccc"
#define PM_FIELD "#ffffd4"

/* Shades are translucent grey, so dark themes need nothing. */
static const Tag DESKTOP_TAGS[] = {
  { "heading1", .scale = 1.9, .bold = TRUE },
  { "heading2", .scale = 1.35, .bold = TRUE },
  { "heading3", .scale = 1.1, .bold = TRUE },
  { "shaded", .band = SHADE },
  { "header", .bold = TRUE, .band = DEEP_SHADE },
  { "listing", .scale = 0.92, .family = "monospace", .band = SHADE },
  { "picture", .scale = 0.85, .italic = TRUE },
  { "bold", .bold = TRUE },
  { "italic", .italic = TRUE },
  { "code", .family = "monospace" },
  { NULL },
};

static const Tag OS2_TAGS[] = {
  { "heading1", .scale = 2, .ink = PM_BLUE },
  { "heading2", .ink = PM_BLUE },
  { "heading3", .ink = PM_BLUE },
  { "shaded", .band = PM_FIELD },
  { "header", .band = PM_FACE },
  { "listing", .family = "Retrodesk PM Mono", .band = PM_FIELD },
  { "picture", .ink = PM_BLUE },
  { "bold", .ink = "#aa0000" },
  { "italic", .ink = PM_BLUE },
  { "code", .ink = PM_BLUE },
  { NULL },
};

static const Tag GEM_TAGS[] = {
  { "heading1", .scale = 2 },
  { "heading2", .bold = TRUE },
  { "heading3", .bold = TRUE },
  { "shaded" },
  { "header", .bold = TRUE },
  { "listing" },
  { "picture" },
  { "bold", .bold = TRUE },
  { "italic", .bold = TRUE },
  { "code", .bold = TRUE },
  { NULL },
};

static const struct
{
  const Tag *tags;
  int leading;
  const char *match_ink;
  const char *match_paper;
  /* Lines with these tags are ruled off, where no size or shade sets them apart. */
  const char *ruled[2];
  guint32 rule_colour;
} LOOKS[] = {
  [RD_LOOK_DESKTOP] = { DESKTOP_TAGS, 3, "black", "#f8e45c" },
  [RD_LOOK_OS2] = { OS2_TAGS, 3, "black", "#ffff00", { "heading2" }, 0x0000aa },
  [RD_LOOK_GEM] = { GEM_TAGS, 5, "white", "black", { "heading2", "header" } },
};

static void
collect_tag (GtkTextTag *tag, gpointer tags)
{
  g_ptr_array_add (tags, tag);
}

static void
remove_tags (GtkTextTagTable *table)
{
  g_autoptr (GPtrArray) tags = g_ptr_array_new ();

  gtk_text_tag_table_foreach (table, collect_tag, tags);
  for (guint i = 0; i < tags->len; i++)
    gtk_text_tag_table_remove (table, tags->pdata[i]);
}

static void
create_tag (GtkTextBuffer *buffer, const Tag *look)
{
  GtkTextTag *tag = gtk_text_buffer_create_tag (buffer, look->name, "foreground", look->ink,
                                                "paragraph-background", look->band, NULL);

  if (look->scale > 0)
    g_object_set (tag, "scale", look->scale, NULL);
  if (look->bold)
    g_object_set (tag, "weight", PANGO_WEIGHT_BOLD, NULL);
  if (look->italic)
    g_object_set (tag, "style", PANGO_STYLE_ITALIC, NULL);
  if (look->family != NULL)
    g_object_set (tag, "family", look->family, NULL);
  if (g_str_has_prefix (look->name, "heading"))
    g_object_set (tag, "pixels-above-lines", 16, NULL);
}

static void
create_paragraph_tags (GtkTextBuffer *buffer, double zoom)
{
  const int indent = (int) (INDENT * zoom);
  PangoTabArray *tabs = pango_tab_array_new_with_positions (1, TRUE, PANGO_TAB_LEFT, indent);

  for (int level = 1; level <= RD_HELP_DEEPEST; level++)
    {
      g_autofree char *item = g_strdup_printf ("item%d", level);
      g_autofree char *indented = g_strdup_printf ("indented%d", level);

      gtk_text_buffer_create_tag (buffer, item, "left-margin",
                                  RD_HELP_MARGIN + (level - 1) * indent, "indent", -indent, "tabs",
                                  tabs, "pixels-below-lines", (int) (BELOW_ITEM * zoom), NULL);
      gtk_text_buffer_create_tag (buffer, indented, "left-margin", RD_HELP_MARGIN + level * indent,
                                  NULL);
    }
  pango_tab_array_free (tabs);
  gtk_text_buffer_create_tag (buffer, "tight", "pixels-above-lines", 1, "pixels-below-lines", 1,
                              NULL);
  gtk_text_buffer_create_tag (buffer, "top", "pixels-above-lines", 6, NULL);
  gtk_text_buffer_create_tag (buffer, "bottom", "pixels-below-lines", 6, NULL);
  gtk_text_buffer_create_tag (buffer, "gap", "scale", 0.1, NULL);
  gtk_text_buffer_create_tag (buffer, "padded", "indent", RD_HELP_CELL_PADDING, NULL);
  gtk_text_buffer_create_tag (buffer, "centred", "justification", GTK_JUSTIFY_CENTER, NULL);
}

/* The style sheet gives a link's colour. */
static void
create_link_tag (GtkTextBuffer *buffer, GtkStyleContext *style)
{
  GdkRGBA colour;

  gtk_style_context_save (style);
  gtk_style_context_set_state (style, GTK_STATE_FLAG_LINK);
  gtk_style_context_get_color (style, GTK_STATE_FLAG_LINK, &colour);
  gtk_style_context_restore (style);
  gtk_text_buffer_create_tag (buffer, "link", "underline", PANGO_UNDERLINE_SINGLE,
                              "foreground-rgba", &colour, NULL);
}

void
rd_help_reset_tags (GtkTextView *view, RdLook look, double zoom)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (view);

  g_object_set (view, "left-margin", RD_HELP_MARGIN, "pixels-below-lines",
                (int) (BELOW_PARAGRAPH * zoom), "pixels-inside-wrap",
                (int) (LOOKS[look].leading * zoom), NULL);
  remove_tags (gtk_text_buffer_get_tag_table (buffer));
  create_paragraph_tags (buffer, zoom);
  for (const Tag *tag = LOOKS[look].tags; tag->name != NULL; tag++)
    create_tag (buffer, tag);
  create_link_tag (buffer, gtk_widget_get_style_context (GTK_WIDGET (view)));
  gtk_text_buffer_create_tag (buffer, "match", "foreground", LOOKS[look].match_ink, "background",
                              LOOKS[look].match_paper, NULL);
}

void
rd_help_draw_rules (GtkTextView *view, cairo_t *cr, RdLook look, int width, int thickness)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (view);

  for (gsize i = 0; i < G_N_ELEMENTS (LOOKS[look].ruled) && LOOKS[look].ruled[i] != NULL; i++)
    {
      GtkTextTag *tag =
          gtk_text_tag_table_lookup (gtk_text_buffer_get_tag_table (buffer), LOOKS[look].ruled[i]);
      GdkRectangle shown;
      GdkRectangle line;
      GtkTextIter iter;

      gtk_text_view_get_visible_rect (view, &shown);
      gtk_text_view_get_line_at_y (view, &iter, shown.y, NULL);
      while (gtk_text_iter_forward_to_tag_toggle (&iter, tag))
        if (gtk_text_iter_ends_tag (&iter, tag))
          {
            GtkTextIter last = iter;

            gtk_text_iter_backward_char (&last);
            gtk_text_view_get_iter_location (view, &last, &line);
            if (line.y > shown.y + shown.height)
              break;
            cairo_rectangle (cr, RD_HELP_MARGIN, line.y + line.height + 2, width, thickness);
          }
    }
  rd_draw_fill (cr, LOOKS[look].rule_colour);
}

#include "rd-help-render.h"

#include "rd-help-search.h"
#include "rd-help-table.h"
#include "rd-help-tags.h"

typedef struct
{
  GtkWidget *view;
  const RdHelpRequest *request;
  RdHelpText *text;
} Renderer;

static int
get_end (const Renderer *self)
{
  return gtk_text_buffer_get_char_count (self->text->buffer);
}

static void
append (Renderer *self, const char *text, int length)
{
  GtkTextIter end;

  gtk_text_buffer_get_end_iter (self->text->buffer, &end);
  gtk_text_buffer_insert (self->text->buffer, &end, text, length);
}

static void
apply_tag (Renderer *self, const char *tag, int from, int to)
{
  GtkTextIter start;
  GtkTextIter end;

  gtk_text_buffer_get_iter_at_offset (self->text->buffer, &start, from);
  gtk_text_buffer_get_iter_at_offset (self->text->buffer, &end, to);
  gtk_text_buffer_apply_tag_by_name (self->text->buffer, tag, &start, &end);
}

/* Ends a line, and gives @tag, unless it is NULL, to all since @start. */
static void
end_line (Renderer *self, int start, const char *tag)
{
  append (self, "\n", 1);
  if (tag != NULL)
    apply_tag (self, tag, start, get_end (self));
}

static void
add_link (Renderer *self, const char *target, int from, int to)
{
  GArray *links = self->text->links;
  RdHelpLink *last = links->len > 0 ? &g_array_index (links, RdHelpLink, links->len - 1) : NULL;

  apply_tag (self, "link", from, to);
  /* A link in several styles is still one link. */
  if (last != NULL && last->end == from && g_str_equal (last->target, target))
    last->end = to;
  else
    g_array_append_vals (links, &(RdHelpLink){ from, to, target }, 1);
}

/* Adds the bytes of @block from @first up to @last. */
static void
add_text (Renderer *self, const RdHelpBlock *block, gsize first, gsize last)
{
  static const char *const style_tags[] = { "bold", "italic", "code" };
  g_autofree char *text = g_strndup (block->text->str + first, last - first);
  const int base = get_end (self);

  append (self, text, -1);
  for (guint i = 0; i < block->spans->len; i++)
    {
      const RdHelpSpan *span = &g_array_index (block->spans, RdHelpSpan, i);
      const int from = base + (int) g_utf8_strlen (text, CLAMP (span->start, first, last) - first);
      const int to = base + (int) g_utf8_strlen (text, CLAMP (span->end, first, last) - first);

      for (gsize bit = 0; bit < G_N_ELEMENTS (style_tags); bit++)
        if ((span->style & (1U << bit)) != 0)
          apply_tag (self, style_tags[bit], from, to);
      if (span->link != NULL && from < to)
        add_link (self, span->link, from, to);
    }

  for (char **word = self->request->words; *word != NULL; word++)
    for (gsize start, end = 0; rd_help_find_word (text, *word, &start, &end);)
      apply_tag (self, "match", base + (int) g_utf8_strlen (text, (gssize) start),
                 base + (int) g_utf8_strlen (text, (gssize) end));
}

static void
add_paragraph (Renderer *self, const RdHelpBlock *block)
{
  const int start = get_end (self);
  const guint level = MIN (block->level + (block->kind == RD_HELP_QUOTE), RD_HELP_DEEPEST);
  const char *family = block->kind == RD_HELP_HEADING ? "heading" : "indented";
  g_autofree char *tag =
      g_strdup_printf ("%s%u", block->kind == RD_HELP_ITEM ? "item" : family, level);

  if (block->kind == RD_HELP_ITEM)
    {
      append (self, block->label, -1);
      append (self, "\t", 1);
    }
  add_text (self, block, 0, block->text->len);
  end_line (self, start, level > 0 ? tag : NULL);
}

/* Closes up the lines from @start on, and pads them above and below as one box. */
static void
close_box (Renderer *self, int start)
{
  GtkTextIter last_line;

  gtk_text_buffer_get_end_iter (self->text->buffer, &last_line);
  gtk_text_iter_backward_line (&last_line);
  apply_tag (self, "tight", start, get_end (self));
  apply_tag (self, "top", start, start + 1);
  apply_tag (self, "bottom", gtk_text_iter_get_offset (&last_line), get_end (self));
}

static void
add_listing (Renderer *self, const RdHelpBlock *block)
{
  const int start = get_end (self);

  add_text (self, block, 0, block->text->len);
  end_line (self, start, "listing");
  apply_tag (self, "padded", start, get_end (self));
  close_box (self, start);
  end_line (self, get_end (self), "gap");
}

/* The description goes below the picture, where screen readers find it too. */
static void
add_picture (Renderer *self, const RdHelpBlock *block)
{
  g_autofree char *path = rd_help_manual_locate (self->request->manual, block->label);
  g_autoptr (GdkPixbuf) full = path != NULL ? gdk_pixbuf_new_from_resource (path, NULL) : NULL;
  const int start = get_end (self);

  if (full != NULL)
    {
      const int width = MIN ((int) (self->request->zoom * gdk_pixbuf_get_width (full)),
                             self->request->width - RD_HELP_CELL_PADDING);
      const int height = gdk_pixbuf_get_height (full) * width / gdk_pixbuf_get_width (full);
      /* A whole multiple keeps the pixels of a screenshot sharp. */
      const gboolean whole = width % gdk_pixbuf_get_width (full) == 0;
      g_autoptr (GdkPixbuf) scaled = gdk_pixbuf_scale_simple (
          full, width, MAX (height, 1), whole ? GDK_INTERP_NEAREST : GDK_INTERP_BILINEAR);
      GtkTextIter end;

      gtk_text_buffer_get_end_iter (self->text->buffer, &end);
      gtk_text_buffer_insert_pixbuf (self->text->buffer, &end, scaled);
      end_line (self, start, "bottom");
    }
  append (self, block->text->str, -1);
  end_line (self, start, "picture");
  apply_tag (self, "centred", start, get_end (self));
}

/* Adds the row whose first cell is number @cell of @table and block @index of the page. */
static void
add_row (Renderer *self, const RdHelpTable *table, guint cell, guint index)
{
  int n_lines = 1;

  for (guint column = 0; column < table->n_columns; column++)
    {
      n_lines = MAX (n_lines, pango_layout_get_line_count (table->cells->pdata[cell + column]));
      self->text->offsets[index + column] = get_end (self);
    }
  for (int number = 0; number < n_lines; number++)
    {
      for (guint column = 0; column < table->n_columns; column++)
        {
          const PangoLayoutLine *line =
              pango_layout_get_line_readonly (table->cells->pdata[cell + column], number);

          append (self, "\t", 1);
          if (line != NULL)
            add_text (self, self->request->page->blocks->pdata[index + column],
                      (gsize) line->start_index, (gsize) line->start_index + (gsize) line->length);
        }
      append (self, "\n", 1);
    }
}

/* Returns the number of cells. */
static guint
add_table (Renderer *self, guint first)
{
  g_autoptr (RdHelpTable) table = rd_help_table_new (
      GTK_TEXT_VIEW (self->view), self->request->page, first, self->request->width);
  g_autofree char *tag = g_strdup_printf ("table%u", first);

  gtk_text_buffer_create_tag (self->text->buffer, tag, "tabs", table->tabs, NULL);
  for (guint row = 0; row * table->n_columns < table->cells->len; row++)
    {
      const int start = get_end (self);

      add_row (self, table, row * table->n_columns, first + row * table->n_columns);
      close_box (self, start);
      apply_tag (self, tag, start, get_end (self));
      if (row % 2 == 0)
        apply_tag (self, row == 0 ? "header" : "shaded", start, get_end (self));
    }
  end_line (self, get_end (self), "gap");
  return table->cells->len;
}

RdHelpText *
rd_help_render (GtkWidget *view, const RdHelpRequest *request)
{
  const GPtrArray *blocks = request->page->blocks;
  Renderer self = { view, request, g_new0 (RdHelpText, 1) };

  self.text->buffer = gtk_text_view_get_buffer (GTK_TEXT_VIEW (view));
  self.text->links = g_array_new (FALSE, FALSE, sizeof (RdHelpLink));
  self.text->offsets = g_new0 (int, blocks->len + 1);
  rd_help_reset_tags (GTK_TEXT_VIEW (view), request->look, request->zoom);

  for (guint i = 0; i < blocks->len; i++)
    {
      const RdHelpBlock *block = blocks->pdata[i];

      self.text->offsets[i] = get_end (&self);
      if (block->kind == RD_HELP_CELL)
        i += add_table (&self, i) - 1;
      else if (block->kind == RD_HELP_PICTURE)
        add_picture (&self, block);
      else if (block->kind == RD_HELP_LISTING)
        add_listing (&self, block);
      else
        add_paragraph (&self, block);
    }
  self.text->offsets[blocks->len] = get_end (&self);
  return self.text;
}

void
rd_help_text_free (RdHelpText *self)
{
  g_array_unref (self->links);
  g_free (self->offsets);
  g_free (self);
}

#include "rd-help-table.h"

#include "rd-help-tags.h"

/* Such as R/S, which must not be broken at its slash. */
#define LONGEST_KEY_NAME 12
#define GAP (2 * RD_HELP_CELL_PADDING)

static void
add_attribute (PangoAttrList *list, PangoAttribute *attribute, const RdHelpSpan *span)
{
  attribute->start_index = (guint) span->start;
  attribute->end_index = (guint) span->end;
  pango_attr_list_insert (list, attribute);
}

/* Measures @span in the font that the tag @name will give it. */
static void
add_font (PangoAttrList *list, GtkTextView *view, const char *name, const RdHelpSpan *span)
{
  GtkTextTagTable *tags = gtk_text_buffer_get_tag_table (gtk_text_view_get_buffer (view));
  g_autoptr (PangoFontDescription) font = NULL;

  g_object_get (gtk_text_tag_table_lookup (tags, name), "font-desc", &font, NULL);
  add_attribute (list, pango_attr_font_desc_new (font), span);
}

static PangoLayout *
lay_out_cell (GtkTextView *view, const RdHelpBlock *cell)
{
  PangoLayout *layout = gtk_widget_create_pango_layout (GTK_WIDGET (view), cell->text->str);
  g_autoptr (PangoAttrList) list = pango_attr_list_new ();

  for (guint i = 0; i < cell->spans->len; i++)
    {
      const RdHelpSpan *span = &g_array_index (cell->spans, RdHelpSpan, i);

      if (cell->row == 0)
        add_font (list, view, "header", span);
      if ((span->style & RD_HELP_BOLD) != 0)
        add_font (list, view, "bold", span);
      if ((span->style & RD_HELP_ITALIC) != 0)
        add_font (list, view, "italic", span);
      if ((span->style & RD_HELP_CODE) != 0)
        add_font (list, view, "code", span);
      if ((span->style & RD_HELP_CODE) != 0 && span->end - span->start <= LONGEST_KEY_NAME)
        add_attribute (list, pango_attr_allow_breaks_new (FALSE), span);
    }
  /* A hyphen drawn at a break would not be in the text that goes to the buffer. */
  pango_attr_list_insert (list, pango_attr_insert_hyphens_new (FALSE));
  pango_layout_set_attributes (layout, list);
  return layout;
}

/* The width that each column takes if its cells are wrapped at @width, or not at all for -1. */
static int *
measure_columns (const RdHelpTable *self, int width)
{
  int *widths = g_new0 (int, self->n_columns);

  for (guint i = 0; i < self->cells->len; i++)
    {
      int taken;

      pango_layout_set_width (self->cells->pdata[i], width);
      pango_layout_get_pixel_size (self->cells->pdata[i], &taken, NULL);
      widths[i % self->n_columns] = MAX (widths[i % self->n_columns], taken);
    }
  return widths;
}

/* Narrows the widest columns until all fit, so that short ones stay on one line, but none below its
 * @least, unless that is NULL. Returns whether they fit. */
static gboolean
share_width (int *widths, const int *least, guint count, int room)
{
  for (int cap = room; cap > 0; cap--)
    {
      int total = 0;

      for (guint i = 0; i < count; i++)
        {
          widths[i] = MIN (widths[i], MAX (cap, least != NULL ? least[i] : 0));
          total += widths[i];
        }
      if (total <= room)
        return TRUE;
    }
  return FALSE;
}

RdHelpTable *
rd_help_table_new (GtkTextView *view, const RdHelpPage *page, guint first, int width)
{
  RdHelpTable *self = g_new0 (RdHelpTable, 1);

  self->n_columns = 1;
  self->cells = g_ptr_array_new_with_free_func (g_object_unref);
  for (guint i = first; i < page->blocks->len; i++)
    {
      const RdHelpBlock *cell = page->blocks->pdata[i];

      if (cell->kind != RD_HELP_CELL || (i > first && cell->row == 0 && cell->column == 0))
        break;
      self->n_columns = MAX (self->n_columns, (guint) cell->column + 1);
      g_ptr_array_add (self->cells, lay_out_cell (view, cell));
    }

  const int room = width - (int) self->n_columns * GAP;
  g_autofree int *widths = measure_columns (self, -1);
  g_autofree int *longest_words = measure_columns (self, 0);
  int left = RD_HELP_CELL_PADDING;

  if (!share_width (widths, longest_words, self->n_columns, room))
    share_width (widths, NULL, self->n_columns, room);
  for (guint i = 0; i < self->cells->len; i++)
    {
      pango_layout_set_wrap (self->cells->pdata[i], PANGO_WRAP_WORD_CHAR);
      pango_layout_set_width (self->cells->pdata[i], widths[i % self->n_columns] * PANGO_SCALE);
    }

  self->tabs = pango_tab_array_new ((int) self->n_columns, TRUE);
  for (guint i = 0; i < self->n_columns; i++)
    {
      pango_tab_array_set_tab (self->tabs, (int) i, PANGO_TAB_LEFT, left);
      left += widths[i] + GAP;
    }
  return self;
}

void
rd_help_table_free (RdHelpTable *self)
{
  pango_tab_array_free (self->tabs);
  g_ptr_array_unref (self->cells);
  g_free (self);
}

#include "rd-help-page.h"

#include <md4c.h>

#define DEEPEST_LIST 8

typedef struct
{
  RdHelpPage *page;
  /* The block that text goes to, or NULL if the next text starts a new one. */
  RdHelpBlock *block;
  RdHelpStyle style;
  char *link;
  guint quotes;
  guint depth;
  /* The next number in each open list, or 0 for bullets. */
  guint numbers[DEEPEST_LIST];
  int row;
  int column;
} Parser;

static void
span_clear (gpointer span)
{
  g_free (((RdHelpSpan *) span)->link);
}

static void
block_free (gpointer data)
{
  RdHelpBlock *block = data;

  g_string_free (block->text, TRUE);
  g_array_unref (block->spans);
  g_free (block->label);
  g_free (block);
}

static RdHelpBlock *
start_block (Parser *self, RdHelpKind kind)
{
  self->block = g_new0 (RdHelpBlock, 1);
  self->block->kind = kind;
  self->block->text = g_string_new (NULL);
  self->block->spans = g_array_new (FALSE, FALSE, sizeof (RdHelpSpan));
  self->block->level = self->depth;
  g_array_set_clear_func (self->block->spans, span_clear);
  g_ptr_array_add (self->page->blocks, self->block);
  return self->block;
}

static char *
make_anchor (const char *heading)
{
  GString *anchor = g_string_new (NULL);

  for (const char *at = heading; *at != '\0'; at = g_utf8_next_char (at))
    if (*at == ' ')
      g_string_append_c (anchor, '-');
    else if (g_unichar_isalnum (g_utf8_get_char (at)) || *at == '-' || *at == '_')
      g_string_append_unichar (anchor, g_unichar_tolower (g_utf8_get_char (at)));
  return g_string_free (anchor, FALSE);
}

static int
enter_block (MD_BLOCKTYPE type, void *detail, void *data)
{
  Parser *self = data;
  guint *number = &self->numbers[self->depth % DEEPEST_LIST];

  switch (type)
    {
    case MD_BLOCK_H:
      start_block (self, RD_HELP_HEADING)->level = ((MD_BLOCK_H_DETAIL *) detail)->level;
      break;
    case MD_BLOCK_UL:
    case MD_BLOCK_OL:
      self->numbers[++self->depth % DEEPEST_LIST] =
          type == MD_BLOCK_OL ? ((MD_BLOCK_OL_DETAIL *) detail)->start : 0;
      break;
    case MD_BLOCK_LI:
      start_block (self, RD_HELP_ITEM)->label =
          *number > 0 ? g_strdup_printf ("%u.", (*number)++) : g_strdup ("•");
      break;
    case MD_BLOCK_QUOTE:
      self->quotes++;
      break;
    case MD_BLOCK_CODE:
      start_block (self, RD_HELP_LISTING);
      break;
    case MD_BLOCK_TABLE:
      self->row = 0;
      break;
    case MD_BLOCK_TH:
    case MD_BLOCK_TD:
      start_block (self, RD_HELP_CELL)->row = self->row;
      self->block->column = self->column++;
      break;
    default:
      break;
    }
  return 0;
}

static int
leave_block (MD_BLOCKTYPE type, void *detail, void *data)
{
  Parser *self = data;

  if (type == MD_BLOCK_H && self->block != NULL)
    {
      self->block->label = make_anchor (self->block->text->str);
      if (self->page->title == NULL)
        self->page->title = g_strdup (self->block->text->str);
    }
  else if (type == MD_BLOCK_CODE && self->block->text->len > 0)
    g_string_truncate (self->block->text, self->block->text->len - 1);
  else if (type == MD_BLOCK_UL || type == MD_BLOCK_OL)
    self->depth--;
  else if (type == MD_BLOCK_QUOTE)
    self->quotes--;
  else if (type == MD_BLOCK_TR)
    {
      self->row++;
      self->column = 0;
    }
  self->block = NULL;
  return 0;
}

static RdHelpStyle
get_style (MD_SPANTYPE type)
{
  return (type == MD_SPAN_STRONG ? RD_HELP_BOLD : 0) | (type == MD_SPAN_EM ? RD_HELP_ITALIC : 0) |
         (type == MD_SPAN_CODE ? RD_HELP_CODE : 0);
}

static char *
copy_attribute (const MD_ATTRIBUTE *attribute)
{
  return attribute->size > 0 ? g_strndup (attribute->text, attribute->size) : g_strdup ("");
}

static int
enter_span (MD_SPANTYPE type, void *detail, void *data)
{
  Parser *self = data;

  self->style |= get_style (type);
  if (type == MD_SPAN_A)
    self->link = copy_attribute (&((MD_SPAN_A_DETAIL *) detail)->href);
  else if (type == MD_SPAN_IMG)
    start_block (self, RD_HELP_PICTURE)->label =
        copy_attribute (&((MD_SPAN_IMG_DETAIL *) detail)->src);
  return 0;
}

static int
leave_span (MD_SPANTYPE type, void *detail, void *data)
{
  Parser *self = data;

  self->style &= ~get_style (type);
  if (type == MD_SPAN_A)
    g_clear_pointer (&self->link, g_free);
  else if (type == MD_SPAN_IMG)
    self->block = NULL;
  return 0;
}

/* Entities stay as they are written: the pages are UTF-8 and need none. */
static int
add_text (MD_TEXTTYPE type, const MD_CHAR *text, MD_SIZE size, void *data)
{
  Parser *self = data;

  if (self->block == NULL && type == MD_TEXT_SOFTBR)
    return 0;
  if (self->block == NULL)
    start_block (self, self->quotes > 0 ? RD_HELP_QUOTE : RD_HELP_PARAGRAPH);

  RdHelpSpan span = { self->block->text->len, 0, self->style, g_strdup (self->link) };
  GArray *spans = self->block->spans;
  RdHelpSpan *last = spans->len > 0 ? &g_array_index (spans, RdHelpSpan, spans->len - 1) : NULL;

  g_string_append_len (self->block->text, type == MD_TEXT_SOFTBR ? " " : text,
                       type == MD_TEXT_SOFTBR ? 1 : size);
  span.end = self->block->text->len;
  if (last != NULL && last->style == span.style && g_strcmp0 (last->link, span.link) == 0)
    {
      last->end = span.end;
      span_clear (&span);
    }
  else
    g_array_append_val (spans, span);
  return 0;
}

RdHelpPage *
rd_help_page_parse (const char *name, const char *markdown, gsize length)
{
  const MD_PARSER callbacks = {
    .flags = MD_FLAG_TABLES | MD_FLAG_NOHTML,
    .enter_block = enter_block,
    .leave_block = leave_block,
    .enter_span = enter_span,
    .leave_span = leave_span,
    .text = add_text,
  };
  Parser parser = { g_new0 (RdHelpPage, 1) };

  parser.page->name = g_strdup (name);
  parser.page->blocks = g_ptr_array_new_with_free_func (block_free);
  md_parse (markdown, (MD_SIZE) length, &callbacks, &parser);
  if (parser.page->title == NULL)
    parser.page->title = g_strdup (name);
  return parser.page;
}

void
rd_help_page_free (RdHelpPage *self)
{
  g_ptr_array_unref (self->blocks);
  g_free (self->name);
  g_free (self->title);
  g_free (self);
}

int
rd_help_page_find_anchor (const RdHelpPage *self, const char *anchor)
{
  for (guint i = 0; i < self->blocks->len; i++)
    {
      const RdHelpBlock *block = self->blocks->pdata[i];

      if (block->kind == RD_HELP_HEADING && g_str_equal (block->label, anchor))
        return (int) i;
    }
  return -1;
}

/* A page of the manual, parsed from Markdown into a flat list of blocks of styled text. */
#pragma once

#include <glib.h>

typedef enum
{
  RD_HELP_BOLD = 1 << 0,
  RD_HELP_ITALIC = 1 << 1,
  RD_HELP_CODE = 1 << 2,
} RdHelpStyle;

typedef enum
{
  RD_HELP_PARAGRAPH,
  RD_HELP_HEADING,
  RD_HELP_ITEM,
  RD_HELP_QUOTE,
  RD_HELP_LISTING,
  RD_HELP_PICTURE,
  RD_HELP_CELL,
} RdHelpKind;

/* A styled or linked stretch of a block's text, in bytes. */
typedef struct
{
  gsize start;
  gsize end;
  RdHelpStyle style;
  char *link;
} RdHelpSpan;

typedef struct
{
  RdHelpKind kind;
  /* For a picture, its description. */
  GString *text;
  GArray *spans;
  /* A heading's level or an item's depth, from 1. */
  guint level;
  /* A heading's anchor, an item's bullet or number, or a picture's file. */
  char *label;
  /* A cell's place. Row 0 is the header, so a table starts at each (0, 0). */
  int row;
  int column;
} RdHelpBlock;

typedef struct
{
  char *name;
  char *title;
  GPtrArray *blocks;
} RdHelpPage;

/* Parses CommonMark with tables. Anchors are made from headings as GitHub makes them. */
RdHelpPage *rd_help_page_parse (const char *name, const char *markdown, gsize length);
void rd_help_page_free (RdHelpPage *self);

/* The index of the heading with @anchor, or -1. */
int rd_help_page_find_anchor (const RdHelpPage *self, const char *anchor);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RdHelpPage, rd_help_page_free)

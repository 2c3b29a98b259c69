/* Puts a page into a text view. Tables and pictures are laid out for one width, as text and
 * pixbufs: GtkTextView misplaces child widgets whose size follows its own. */
#pragma once

#include "rd-help-manual.h"
#include "rd-look.h"

/* A link, in characters of the buffer. The target belongs to the page. */
typedef struct
{
  int start;
  int end;
  const char *target;
} RdHelpLink;

typedef struct
{
  const RdHelpManual *manual;
  const RdHelpPage *page;
  /* Words to mark, NULL-terminated. */
  GStrv words;
  int width;
  /* Whose lettering it has. The zoom of a pixel font is a whole number. */
  RdLook look;
  double zoom;
} RdHelpRequest;

typedef struct
{
  GtkTextBuffer *buffer;
  GArray *links;
  /* The character at which each block of the page starts. */
  int *offsets;
} RdHelpText;

/* Fills the empty text @view with a page, in its font and colours. */
RdHelpText *rd_help_render (GtkWidget *view, const RdHelpRequest *request);
void rd_help_text_free (RdHelpText *self);

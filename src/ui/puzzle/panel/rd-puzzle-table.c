#include "rd-puzzle-table.h"

#include "rd-access.h"

#define N_COLUMNS 3
/* In letters. A time such as 1:07.042 fits. */
#define COLUMN_WIDTH 8

struct _RdPuzzleTable
{
  GtkBox parent_instance;

  GStrv headings;
  GtkLabel *body;
  /* The rows to come, for the eye and with their headings for the ear. */
  GString *text;
  GString *speech;
};

G_DEFINE_FINAL_TYPE (RdPuzzleTable, rd_puzzle_table, GTK_TYPE_BOX)

static void
append_row (GString *text, const char *const *cells)
{
  if (text->len > 0)
    g_string_append_c (text, '\n');
  for (int i = 0; i < N_COLUMNS; i++)
    {
      const int gap = MAX (COLUMN_WIDTH - (int) g_utf8_strlen (cells[i], -1), 0);

      /* A heading with no others beside it may be as long as it likes. */
      if (i == 0)
        g_string_append_printf (text, "%s%*s", cells[i], gap, "");
      else if (*cells[i] != '\0' || *cells[N_COLUMNS - 1] != '\0')
        g_string_append_printf (text, " %*s%s", gap, "", cells[i]);
    }
}

static GtkLabel *
add_label (RdPuzzleTable *self, const char *text)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "width-chars",
                       N_COLUMNS * (COLUMN_WIDTH + 1) - 1, "visible", TRUE, "parent", self, NULL);
}

static void
rd_puzzle_table_finalize (GObject *object)
{
  RdPuzzleTable *self = RD_PUZZLE_TABLE (object);

  g_strfreev (self->headings);
  g_string_free (self->text, TRUE);
  g_string_free (self->speech, TRUE);
  G_OBJECT_CLASS (rd_puzzle_table_parent_class)->finalize (object);
}

static void
rd_puzzle_table_class_init (RdPuzzleTableClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rd_puzzle_table_finalize;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "figures");
}

static void
rd_puzzle_table_init (RdPuzzleTable *self)
{
  self->text = g_string_new (NULL);
  self->speech = g_string_new (NULL);
}

RdPuzzleTable *
rd_puzzle_table_new (const char *name, const char *first, const char *second)
{
  RdPuzzleTable *self = g_object_new (RD_TYPE_PUZZLE_TABLE, "orientation", GTK_ORIENTATION_VERTICAL,
                                      "visible", TRUE, NULL);
  const char *headings[] = { name, first, second, NULL };
  g_autoptr (GString) text = g_string_new (NULL);

  self->headings = g_strdupv ((GStrv) headings);
  append_row (text, headings);
  gtk_style_context_add_class (
      gtk_widget_get_style_context (GTK_WIDGET (add_label (self, text->str))), "column-heading");
  self->body = add_label (self, "");
  return self;
}

void
rd_puzzle_table_add (RdPuzzleTable *self, const char *name, const char *first, const char *second)
{
  const char *const cells[] = { name, first, second };

  append_row (self->text, cells);
  for (int i = 0; i < N_COLUMNS; i++)
    if (*cells[i] != '\0')
      g_string_append_printf (self->speech, "%s %s%s",
                              *self->headings[1] != '\0' ? self->headings[i] : "", cells[i],
                              i + 1 < N_COLUMNS ? ", " : ". ");
}

void
rd_puzzle_table_show (RdPuzzleTable *self)
{
  rd_access_set_name (self->body, self->speech->str);
  rd_access_set_text (self->body, self->text->str);
  g_string_truncate (self->text, 0);
  g_string_truncate (self->speech, 0);
}

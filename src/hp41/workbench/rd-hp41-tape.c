#include "rd-hp41-tape.h"

#include "rd-hp41-dot-font.h"

#define N_CODES 128
#define CODE_CHEQUER 31

struct _RdHp41Tape
{
  GObject parent_instance;

  /* Of RdHp41TapeLine. Once it is full, each new line takes the place of the oldest. */
  GArray *ring;
  guint64 n_dropped;
  gboolean was_conversing; /* it no longer is by the time that its last words arrive */
};

G_DEFINE_FINAL_TYPE (RdHp41Tape, rd_hp41_tape, G_TYPE_OBJECT)

static guint changed_signal;

static RdHp41TapeLine *
get_line (RdHp41Tape *self, guint index)
{
  return &g_array_index (self->ring, RdHp41TapeLine,
                         (self->n_dropped + index) % RD_HP41_TAPE_LENGTH);
}

static void
add_line (RdHp41Tape *self, const RdHp41TapeLine *line)
{
  if (self->ring->len < RD_HP41_TAPE_LENGTH)
    g_array_append_vals (self->ring, line, 1);
  else
    {
      *get_line (self, 0) = *line;
      self->n_dropped++;
    }
}

static void
print_item (RdHp41TapeLine *line, RdHp41PrintedItem item)
{
  guint repeat = item.wide ? 2 : 1;
  guint width = repeat * (item.is_dots ? 1 : RD_HP41_DOT_COLUMNS);
  guint middle = item.column + (item.is_dots ? 0 : RD_HP41_DOT_COLUMNS / 2);
  gunichar *text = &line->text[MIN (middle, RD_HP41_PAPER_COLUMNS - 1) / RD_HP41_DOT_COLUMNS];

  for (guint i = 0; i < width && item.column + i < RD_HP41_PAPER_COLUMNS; i++)
    line->dots[item.column + i] =
        item.is_dots ? item.code : rd_hp41_dot_font_get_column (item.code, i / repeat);

  if (!item.is_dots)
    *text = rd_hp41_printed_char_to_unichar (item.code);
  else if (item.code != 0 && (*text == 0 || *text == u'│'))
    *text = *text == 0 ? u'│' : u'▒';
}

static void
on_printed (RdHp41Tape *self, const RdHp41PrintedLine *printed)
{
  RdHp41TapeLine line = { 0 };

  for (guint i = 0; i < printed->n_items; i++)
    print_item (&line, printed->items[i]);
  add_line (self, &line);
  g_signal_emit (self, changed_signal, 0);
}

static guint8
find_code (gunichar character)
{
  for (guint8 code = 0; code < N_CODES; code++)
    if (rd_hp41_printed_char_to_unichar (code) == character)
      return code;
  return CODE_CHEQUER;
}

/* A catalog is no program's output, and the conversation has a log of its own. */
static void
on_message (RdHp41Tape *self,
            RdHp41MessageKind kind,
            const RdHp41Display *display,
            RdHp41Calculator *calculator)
{
  gboolean has_printer;

  g_object_get (calculator, "printer", &has_printer, NULL);
  if (has_printer || kind == RD_HP41_MESSAGE_CATALOG || self->was_conversing ||
      rd_hp41_calculator_is_conversing (calculator))
    return;

  g_autoptr (GString) text = g_string_new (NULL);

  rd_hp41_display_write (display, 0, text);

  const char *p = text->str;

  do
    {
      RdHp41PrintedLine line = { 0 };

      for (; *p != '\0' && line.n_items < RD_HP41_TAPE_CHARACTERS; p = g_utf8_next_char (p))
        {
          line.items[line.n_items].column = line.n_items * RD_HP41_DOT_COLUMNS;
          line.items[line.n_items++].code = find_code (g_utf8_get_char (p));
        }
      on_printed (self, &line);
    }
  while (*p != '\0');
}

static void
on_changed (RdHp41Tape *self, RdHp41Calculator *calculator)
{
  self->was_conversing = rd_hp41_calculator_is_conversing (calculator);
}

static void
rd_hp41_tape_finalize (GObject *object)
{
  g_array_unref (RD_HP41_TAPE (object)->ring);
  G_OBJECT_CLASS (rd_hp41_tape_parent_class)->finalize (object);
}

static void
rd_hp41_tape_class_init (RdHp41TapeClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rd_hp41_tape_finalize;
  changed_signal = g_signal_new ("changed", RD_TYPE_HP41_TAPE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
rd_hp41_tape_init (RdHp41Tape *self)
{
  self->ring = g_array_new (FALSE, FALSE, sizeof (RdHp41TapeLine));
}

RdHp41Tape *
rd_hp41_tape_new (RdHp41Calculator *calculator)
{
  RdHp41Tape *self = g_object_new (RD_TYPE_HP41_TAPE, NULL);

  g_signal_connect_object (calculator, "printed", G_CALLBACK (on_printed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (calculator, "message", G_CALLBACK (on_message), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (calculator, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  return self;
}

guint
rd_hp41_tape_get_n_lines (RdHp41Tape *self)
{
  return self->ring->len;
}

guint64
rd_hp41_tape_get_n_dropped (RdHp41Tape *self)
{
  return self->n_dropped;
}

const RdHp41TapeLine *
rd_hp41_tape_get_line (RdHp41Tape *self, guint index)
{
  g_return_val_if_fail (index < self->ring->len, NULL);

  return get_line (self, index);
}

char *
rd_hp41_tape_dup_text (RdHp41Tape *self, guint first, guint count)
{
  GString *text = g_string_new (NULL);

  for (guint index = first; index < MIN (first + count, self->ring->len); index++)
    {
      const gunichar *characters = get_line (self, index)->text;
      guint length = RD_HP41_TAPE_CHARACTERS;

      while (length > 0 && characters[length - 1] <= ' ')
        length--;
      for (guint i = 0; i < length; i++)
        g_string_append_unichar (text, MAX (characters[i], ' '));
      g_string_append_c (text, '\n');
    }
  return g_string_free (text, FALSE);
}

static void
add_lines (RdHp41Tape *self, RdHp41Tape *other)
{
  for (guint i = 0; i < other->ring->len; i++)
    add_line (self, get_line (other, i));
}

RdHp41Tape *
rd_hp41_tape_tear_off (RdHp41Tape *self)
{
  RdHp41Tape *piece = g_object_new (RD_TYPE_HP41_TAPE, NULL);

  add_lines (piece, self);
  g_array_set_size (self->ring, 0);
  self->n_dropped = 0;
  g_signal_emit (self, changed_signal, 0);
  return piece;
}

void
rd_hp41_tape_put_back (RdHp41Tape *self, RdHp41Tape *piece)
{
  g_autoptr (RdHp41Tape) since = rd_hp41_tape_tear_off (self);

  add_lines (self, piece);
  add_lines (self, since);
  g_signal_emit (self, changed_signal, 0);
}

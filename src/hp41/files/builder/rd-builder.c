#include "rd-builder.h"

#include "rd-comments.h"
#include "rd-step-speller.h"

#include <glib/gi18n.h>
#include <string.h>

typedef struct
{
  guint line;
} RdProgramErrorPrivate;

static void
rd_program_error_private_init (RdProgramErrorPrivate *private)
{
}

static void
rd_program_error_private_copy (const RdProgramErrorPrivate *source, RdProgramErrorPrivate *copy)
{
  *copy = *source;
}

static void
rd_program_error_private_clear (RdProgramErrorPrivate *private)
{
}

G_DEFINE_EXTENDED_ERROR (RdProgramError, rd_program_error)

guint
rd_program_error_get_line (const GError *error)
{
  return error->domain == RD_PROGRAM_ERROR ? rd_program_error_get_private (error)->line : 0;
}

/* A builder is thrown away when its format does not fit, so skips are put into words last. */
typedef struct
{
  guint line;
  char *text; /* Or NULL */
  RdLine skipped;
} Note;

static void
clear_note (gpointer note)
{
  g_free (((Note *) note)->text);
}

RdBuilder *
rd_builder_new (const char *name)
{
  RdBuilder *self = g_new0 (RdBuilder, 1);

  self->name = name;
  self->steps = g_array_new (FALSE, FALSE, sizeof (RdHp41Step));
  self->sources = g_array_new (FALSE, TRUE, sizeof (RdParsedStep));
  self->notes = g_array_new (FALSE, FALSE, sizeof (Note));
  g_array_set_clear_func (self->notes, clear_note);
  return self;
}

void
rd_builder_free (RdBuilder *self)
{
  g_array_unref (self->steps);
  g_array_unref (self->sources);
  g_array_unref (self->notes);
  g_clear_error (&self->error);
  g_free (self);
}

static char *
locate (const RdBuilder *self, guint line, const char *text)
{
  return line > 0 ? g_strdup_printf ("%s:%u: %s", self->name, line, text)
                  : g_strdup_printf ("%s: %s", self->name, text);
}

void
rd_builder_note (RdBuilder *self, guint line, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  const Note note = { line, g_strdup_vprintf (format, arguments) };
  va_end (arguments);

  g_array_append_val (self->notes, note);
}

void
rd_builder_skip (RdBuilder *self, const RdToken *first, const RdToken *end)
{
  if (first >= end || first->kind == RD_TOKEN_COMMENT)
    return;

  const Note note = { first->line, .skipped = { first, end } };

  g_array_append_val (self->notes, note);
}

void
rd_builder_refuse (RdBuilder *self, guint line, const char *format, ...)
{
  va_list arguments;

  if (self->error != NULL)
    return;

  va_start (arguments, format);
  g_autofree char *cause = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  g_autofree char *message = locate (self, line, cause);

  self->error = g_error_new_literal (RD_PROGRAM_ERROR, RD_PROGRAM_ERROR_REFUSED, message);
  rd_program_error_get_private (self->error)->line = line;
}

static void
note_reading (RdBuilder *self, const RdParsedStep *parsed, const RdHp41Step *step)
{
  g_autofree char *written = rd_tokens_quote (parsed->first, parsed->end);
  g_autofree char *spelling = rd_step_spell (step, RD_LISTING_NAMES);

  rd_builder_note (self, parsed->first->line, _ ("read %s as %s"), written, spelling);
}

void
rd_builder_add (RdBuilder *self, const RdParsedStep *parsed)
{
  const guint line = parsed->first->line;

  if (self->error != NULL)
    return;
  if (parsed->fault != RD_FAULT_NONE)
    {
      g_autofree char *cause = rd_parsed_step_explain (parsed);

      rd_builder_refuse (self, line, "%s", cause);
      return;
    }
  if (parsed->assumed)
    note_reading (self, parsed, &parsed->step);

  /* After an END, .END. is just the end of the memory that was listed. */
  if (!rd_builder_is_open (self) && rd_token_is (parsed->first, ".END."))
    return;
  g_array_set_size (self->sources, self->steps->len);
  g_array_append_val (self->sources, *parsed);
  g_array_append_val (self->steps, parsed->step);
}

guint
rd_builder_add_all (RdBuilder *self, const RdToken *first, const RdToken *end)
{
  guint count = 0;

  for (const RdToken *token = first; token < end && token->kind != RD_TOKEN_COMMENT; count++)
    {
      const RdParsedStep parsed = rd_step_parse (token, end, TRUE);

      rd_builder_add (self, &parsed);
      token = parsed.end;
    }
  return count;
}

gboolean
rd_builder_is_open (const RdBuilder *self)
{
  return self->steps->len > 0 &&
         g_array_index (self->steps, RdHp41Step, self->steps->len - 1).op != RD_HP41_OP_END;
}

void
rd_builder_close (RdBuilder *self)
{
  const RdHp41Step end = { .op = RD_HP41_OP_END };

  if (rd_builder_is_open (self))
    g_array_append_val (self->steps, end);
}

/* Returns the decimal mark that the numbers which can be read in only one way agree on, or 0. */
static char
find_decimal_mark (const GArray *sources)
{
  char mark = '\0';

  for (guint i = 0; i < sources->len; i++)
    {
      const RdParsedStep *source = &g_array_index (sources, RdParsedStep, i);

      if (source->decimal_mark == '\0' || source->may_be_grouped)
        continue;
      if (mark != '\0' && mark != source->decimal_mark)
        return '\0';
      mark = source->decimal_mark;
    }
  return mark;
}

void
rd_builder_settle_numbers (RdBuilder *self, const RdReadOptions *options, gboolean points_group)
{
  const gboolean is_given = options != NULL && options->decimal_mark != '\0';
  const char mark = (char) (is_given ? options->decimal_mark : find_decimal_mark (self->sources));

  for (guint i = 0; i < self->sources->len && self->error == NULL; i++)
    {
      const RdParsedStep *source = &g_array_index (self->sources, RdParsedStep, i);
      RdHp41Step *step = &g_array_index (self->steps, RdHp41Step, i);

      if (!source->may_be_grouped || source->decimal_mark == mark ||
          (source->decimal_mark == '.' && (mark == '\0' || !(is_given || points_group))))
        continue;

      g_autofree char *fraction = rd_step_spell (step, RD_LISTING_PLAIN);
      char *point = strchr ((char *) step->text, '.');

      memmove (point, point + 1, strlen (point));
      step->length--;
      if (mark != '\0')
        note_reading (self, source, step);
      else
        {
          rd_builder_refuse (self, source->first->line,
                             /* Translators: two numbers, such as 5280 and 5.280. */
                             _ ("the comma leaves it unclear whether this is %s or %s"),
                             (const char *) step->text, fraction);
          self->error->code = RD_PROGRAM_ERROR_UNCLEAR_COMMA;
        }
    }
}

/* What was assumed matters more than what was skipped, which may be pages of prose. */
static int
compare_notes (gconstpointer first, gconstpointer second)
{
  const Note *a = first;
  const Note *b = second;

  if ((a->text == NULL) != (b->text == NULL))
    return a->text == NULL ? 1 : -1;
  return (int) a->line - (int) b->line;
}

static GStrv
write_notes (RdBuilder *self, guint *n_assumed)
{
  GStrv lines = g_new0 (char *, self->notes->len + 1);

  g_array_sort (self->notes, compare_notes);
  for (guint i = 0; i < self->notes->len; i++)
    {
      Note *note = &g_array_index (self->notes, Note, i);

      *n_assumed += note->text != NULL;
      if (note->text == NULL)
        {
          g_autofree char *words = rd_tokens_quote (note->skipped.first, note->skipped.end);

          note->text = g_strdup_printf (_ ("skipped “%s”"), words);
        }
      lines[i] = locate (self, note->line, note->text);
    }
  return lines;
}

RdProgramFile *
rd_builder_finish (RdBuilder *self, GError **error)
{
  guint n_programs = 0;

  rd_builder_close (self);
  for (guint i = 0; i < self->steps->len; i++)
    n_programs += g_array_index (self->steps, RdHp41Step, i).op == RD_HP41_OP_END;
  if (n_programs == self->steps->len && !self->may_be_empty)
    rd_builder_refuse (self, 0, _ ("it holds no program steps"));
  if (self->error != NULL)
    {
      g_propagate_error (error, g_steal_pointer (&self->error));
      return NULL;
    }

  RdProgramFile *file = g_new0 (RdProgramFile, 1);

  if (self->tokens != NULL)
    rd_comments_attach (self->steps, self->sources, self->tokens);
  file->steps = g_array_ref (self->steps);
  file->code = rd_hp41_steps_encode (&g_array_index (self->steps, RdHp41Step, 0), self->steps->len);
  file->notes = write_notes (self, &file->n_assumed);
  return file;
}

void
rd_program_file_free (RdProgramFile *self)
{
  g_array_unref (self->steps);
  g_bytes_unref (self->code);
  g_strfreev (self->notes);
  g_free (self);
}

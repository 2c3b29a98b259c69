#include "rd-builder.h"

#include "rd-step-speller.h"

#include <glib/gi18n.h>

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
  self->notes = g_array_new (FALSE, FALSE, sizeof (Note));
  g_array_set_clear_func (self->notes, clear_note);
  return self;
}

void
rd_builder_free (RdBuilder *self)
{
  g_array_unref (self->steps);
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

  self->error = g_error_new_literal (G_IO_ERROR, G_IO_ERROR_INVALID_DATA, message);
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
    {
      g_autofree char *written = rd_tokens_quote (parsed->first, parsed->end);
      g_autofree char *spelling = rd_step_spell (&parsed->step, RD_LISTING_NAMES);

      rd_builder_note (self, line, _ ("read %s as %s"), written, spelling);
    }

  /* After an END, .END. is just the end of the memory that was listed. */
  if (rd_builder_is_open (self) || !rd_token_is (parsed->first, ".END."))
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

static int
compare_notes (gconstpointer a, gconstpointer b)
{
  return (int) ((const Note *) a)->line - (int) ((const Note *) b)->line;
}

static GStrv
write_notes (RdBuilder *self)
{
  GStrv lines = g_new0 (char *, self->notes->len + 1);

  g_array_sort (self->notes, compare_notes);
  for (guint i = 0; i < self->notes->len; i++)
    {
      Note *note = &g_array_index (self->notes, Note, i);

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

  RdProgramFile *file = g_new (RdProgramFile, 1);

  file->code = rd_hp41_steps_encode (&g_array_index (self->steps, RdHp41Step, 0), self->steps->len);
  file->n_programs = n_programs;
  file->n_steps = self->steps->len;
  file->notes = write_notes (self);
  return file;
}

#include "rd-hp41-import.h"

#include <glib/gi18n.h>

#include "rd-hp41-charset.h"
#include "rd-hp41-edits.h"
#include "rd-hp41-memory-file.h"

/* A program file that has been read and is not yet stored. */
typedef struct
{
  char *name;
  RdProgramFile *file;
  GArray *steps;
} Waiting;

static void
waiting_free (Waiting *waiting)
{
  g_free (waiting->name);
  rd_program_file_free (waiting->file);
  g_array_unref (waiting->steps);
  g_free (waiting);
}

RdHp41Import *
rd_hp41_import_new (RdHp41History *history)
{
  RdHp41Import *self = g_new0 (RdHp41Import, 1);

  self->history = g_object_ref (history);
  self->waiting = g_ptr_array_new_with_free_func ((GDestroyNotify) waiting_free);
  self->subjects = g_ptr_array_new_with_free_func (g_free);
  self->refusals = g_ptr_array_new_with_free_func (g_free);
  self->notes = g_ptr_array_new_with_free_func (g_free);
  return self;
}

void
rd_hp41_import_free (RdHp41Import *self)
{
  g_object_unref (self->history);
  g_ptr_array_unref (self->waiting);
  g_ptr_array_unref (self->subjects);
  g_ptr_array_unref (self->refusals);
  g_ptr_array_unref (self->notes);
  g_free (self->last_summary);
  g_free (self);
}

static RdHp41Calculator *
get_calculator (const RdHp41Import *self)
{
  return rd_hp41_history_get_calculator (self->history);
}

static void
refuse (RdHp41Import *self, const char *name, const char *cause)
{
  g_ptr_array_add (self->refusals, g_strconcat (name, ": ", cause, NULL));
}

/* Takes over @summary. */
static void
count_stored (RdHp41Import *self, char *summary)
{
  self->n_stored++;
  g_free (self->last_summary);
  self->last_summary = summary;
}

void
rd_hp41_import_add_unreadable (RdHp41Import *self, const char *name, const char *cause)
{
  self->n_files++;
  refuse (self, name, cause);
}

void
rd_hp41_import_add_memory (RdHp41Import *self, const char *name, GBytes *contents)
{
  g_autoptr (GError) error = NULL;

  self->n_files++;
  rd_hp41_history_begin (self->history, RD_HP41_SCOPE_EVERYTHING);
  if (rd_hp41_memory_file_read (get_calculator (self), contents, &error))
    {
      self->opened_memory = TRUE;
      /* Translators: %s is a file's name. */
      count_stored (self, g_strdup_printf (_ ("The whole memory now comes from %s."), name));
    }
  else
    refuse (self, name, error->message);
  rd_hp41_history_end (self->history);
}

void
rd_hp41_import_add (RdHp41Import *self, const char *name, GBytes *contents)
{
  if (rd_hp41_memory_file_recognise (contents))
    {
      rd_hp41_import_add_memory (self, name, contents);
      return;
    }

  g_autoptr (GError) error = NULL;
  RdProgramFile *file = rd_program_file_read (name, g_bytes_get_data (contents, NULL),
                                              g_bytes_get_size (contents), NULL, &error);

  self->n_files++;
  if (file == NULL)
    {
      g_ptr_array_add (self->refusals, g_strdup (error->message));
      return;
    }

  Waiting waiting = { g_strdup (name), file,
                      rd_hp41_steps_decode (g_bytes_get_data (file->code, NULL),
                                            g_bytes_get_size (file->code)) };

  g_ptr_array_add (self->waiting, g_memdup2 (&waiting, sizeof waiting));
}

/* Tells whether a global label of @waiting is in memory, and adds each to @labels if it is new. */
static gboolean
find_clashes (const RdHp41Import *self, const Waiting *waiting, GPtrArray *labels)
{
  const GArray *memory = rd_hp41_calculator_get_steps (get_calculator (self));
  gboolean found = FALSE;

  /* There is no point in asking about what could never fit. */
  if (g_bytes_get_size (waiting->file->code) > (gsize) RD_HP41_N_REGISTERS * RD_HP41_REGISTER_BYTES)
    return FALSE;

  for (guint i = 0; i < waiting->steps->len; i++)
    {
      const RdHp41Step *step = rd_hp41_programs_get (waiting->steps, i);

      if (step->op != RD_HP41_OP_LBL_GLOBAL ||
          rd_hp41_programs_find_global (memory, step) == RD_HP41_NOWHERE)
        continue;

      g_autofree char *label = rd_hp41_text_to_utf8 (step->text, step->length);

      found = TRUE;
      if (labels != NULL && !g_ptr_array_find_with_equal_func (labels, label, g_str_equal, NULL))
        g_ptr_array_add (labels, g_steal_pointer (&label));
    }
  return found;
}

/* Returns a draft of @memory with @waiting in it. */
static GArray *
draft_with (const RdHp41Import *self, const GArray *memory, const Waiting *waiting, guint *top)
{
  gboolean replace = self->replace && find_clashes (self, waiting, NULL);

  return rd_hp41_edit_draft (memory, waiting->steps, replace, top);
}

static gboolean
store (RdHp41Import *self, const Waiting *waiting)
{
  RdHp41Calculator *calculator = get_calculator (self);
  guint n_steps = waiting->file->steps->len;
  guint top;
  g_autoptr (GArray) draft =
      draft_with (self, rd_hp41_calculator_get_steps (calculator), waiting, &top);

  if (self->replace)
    rd_hp41_edit_carry_marks (calculator, draft);
  if (!rd_hp41_calculator_set_steps (calculator, draft, top, TRUE))
    return FALSE;

  for (char **note = waiting->file->notes; note != NULL && *note != NULL; note++)
    g_ptr_array_add (self->notes, g_strdup (*note));
  count_stored (self, g_strdup_printf (
                          /* Translators: %s is a file's name. */
                          ngettext ("Loaded %u step from %s.", "Loaded %u steps from %s.", n_steps),
                          n_steps, waiting->name));
  return TRUE;
}

/* Stores the waiting files that fit, but those whose labels are in memory only if @clashes_too. */
static void
store_waiting (RdHp41Import *self, gboolean clashes_too)
{
  for (guint i = 0; i < self->waiting->len;)
    {
      const Waiting *waiting = g_ptr_array_index (self->waiting, i);

      if ((clashes_too || !find_clashes (self, waiting, NULL)) && store (self, waiting))
        g_ptr_array_remove_index (self->waiting, i);
      else
        i++;
    }
}

/* Gives up the waiting files, or with @only_clashes those whose labels are in memory. The user who
 * declined a lone file knows as much. */
static void
leave_out (RdHp41Import *self, gboolean only_clashes, const char *cause)
{
  for (guint i = 0; i < self->waiting->len;)
    {
      const Waiting *waiting = g_ptr_array_index (self->waiting, i);

      if (only_clashes && !find_clashes (self, waiting, NULL))
        {
          i++;
          continue;
        }
      if (self->n_files > 1)
        refuse (self, waiting->name, cause);
      g_ptr_array_remove_index (self->waiting, i);
    }
}

/* Finds the SIZE for as many waiting files as can be had, and refuses the others. Only a file that
 * is the first of them may take the spare registers. */
static void
ask_for_size (RdHp41Import *self)
{
  RdHp41Calculator *calculator = get_calculator (self);
  g_autoptr (GArray) memory = g_array_copy ((GArray *) rd_hp41_calculator_get_steps (calculator));

  g_ptr_array_set_size (self->subjects, 0);
  for (guint i = 0; i < self->waiting->len;)
    {
      const Waiting *waiting = g_ptr_array_index (self->waiting, i);
      guint top;
      g_autoptr (GArray) draft = draft_with (self, memory, waiting, &top);
      int size = rd_hp41_edit_get_size_for (calculator, draft);
      int lacking = (i > 0 ? RD_HP41_IMPORT_SPARE_REGISTERS : 0) - size;

      if (lacking > 0)
        {
          g_autofree char *cause = g_strdup_printf (
              ngettext ("Even at SIZE 000 it does not fit: it needs %d more register.",
                        "Even at SIZE 000 it does not fit: it needs %d more registers.", lacking),
              lacking);

          refuse (self, waiting->name, cause);
          g_ptr_array_remove_index (self->waiting, i);
          continue;
        }
      self->size = MAX (size - RD_HP41_IMPORT_SPARE_REGISTERS, 0);
      g_ptr_array_add (self->subjects, g_strdup (waiting->name));
      g_array_unref (memory);
      memory = g_steal_pointer (&draft);
      i++;
    }
  self->question = self->waiting->len > 0 ? RD_HP41_QUESTION_SIZE : RD_HP41_QUESTION_NONE;
}

void
rd_hp41_import_start (RdHp41Import *self)
{
  rd_hp41_history_begin (self->history, RD_HP41_SCOPE_PROGRAMS);
  store_waiting (self, FALSE);
  rd_hp41_history_end (self->history);

  for (guint i = 0; i < self->waiting->len; i++)
    find_clashes (self, g_ptr_array_index (self->waiting, i), self->subjects);
  if (self->subjects->len > 0)
    self->question = RD_HP41_QUESTION_REPLACE;
  else
    ask_for_size (self);
}

static void
answer_replace (RdHp41Import *self, RdHp41Answer answer)
{
  self->replace = answer == RD_HP41_ANSWER_YES;
  if (answer == RD_HP41_ANSWER_CANCEL)
    leave_out (self, TRUE, _ ("Not loaded, since its label is in memory already."));
  rd_hp41_history_begin (self->history, RD_HP41_SCOPE_PROGRAMS);
  store_waiting (self, TRUE);
  rd_hp41_history_end (self->history);
  ask_for_size (self);
}

static void
lower_size (RdHp41Import *self)
{
  RdHp41Calculator *calculator = get_calculator (self);
  g_autofree char *lost = rd_hp41_edit_list_lost (calculator, self->size, NULL);

  rd_hp41_history_begin (self->history,
                         lost != NULL ? RD_HP41_SCOPE_EVERYTHING : RD_HP41_SCOPE_SIZE);
  if (self->size < rd_hp41_calculator_get_size (calculator))
    rd_hp41_calculator_set_size (calculator, self->size);
  store_waiting (self, TRUE);
  rd_hp41_history_end (self->history);
}

void
rd_hp41_import_answer (RdHp41Import *self, RdHp41Answer answer)
{
  g_return_if_fail (self->question != RD_HP41_QUESTION_NONE);

  if (self->question == RD_HP41_QUESTION_REPLACE)
    {
      answer_replace (self, answer);
      return;
    }

  if (answer == RD_HP41_ANSWER_YES)
    lower_size (self);
  else
    leave_out (self, FALSE, _ ("Not loaded, since it does not fit at this SIZE."));
  /* Anything is left only if memory has filled up while the question was open. */
  ask_for_size (self);
}

char *
rd_hp41_import_dup_summary (const RdHp41Import *self)
{
  if (self->n_files <= 1)
    return g_strdup (self->last_summary);
  return g_strdup_printf (
      ngettext ("Loaded %u of %u file.", "Loaded %u of %u files.", self->n_files), self->n_stored,
      self->n_files);
}

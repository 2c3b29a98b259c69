#include "rd-hp41-import.h"

#include <glib/gi18n.h>

#include "rd-hp41-charset.h"
#include "rd-hp41-earlier.h"
#include "rd-hp41-edits.h"
#include "rd-hp41-memory-file.h"
#include "rd-hp41-module-report.h"

#define END_BYTES 3

/* The registers that an offer to lower SIZE leaves free, so that steps can be added. */
#define SPARE_REGISTERS 10

RdHp41Import *
rd_hp41_import_new (RdHp41History *history, const char *earlier_folder)
{
  RdHp41Import *self = g_new0 (RdHp41Import, 1);

  self->history = g_object_ref (history);
  self->earlier_folder = g_strdup (earlier_folder);
  self->waiting = g_ptr_array_new_with_free_func ((GDestroyNotify) rd_hp41_source_free);
  self->stored = g_ptr_array_new_with_free_func ((GDestroyNotify) rd_hp41_source_free);
  self->subjects = g_ptr_array_new_with_free_func (g_free);
  self->lost_labels = g_ptr_array_new_with_free_func (g_free);
  self->refusals = g_ptr_array_new_with_free_func (g_free);
  self->notes = g_ptr_array_new_with_free_func (g_free);
  self->modules = g_ptr_array_new_with_free_func (g_free);
  return self;
}

void
rd_hp41_import_free (RdHp41Import *self)
{
  g_object_unref (self->history);
  g_free (self->earlier_folder);
  g_clear_pointer (&self->memory, rd_hp41_source_free);
  g_ptr_array_unref (self->waiting);
  g_ptr_array_unref (self->stored);
  g_ptr_array_unref (self->subjects);
  g_ptr_array_unref (self->lost_labels);
  g_ptr_array_unref (self->refusals);
  g_ptr_array_unref (self->notes);
  g_ptr_array_unref (self->modules);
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

static void
refuse_for_room (RdHp41Import *self, const char *name, int lacking)
{
  g_autofree char *cause = g_strdup_printf (
      ngettext ("Even at SIZE 000 it does not fit: it needs %d more register.",
                "Even at SIZE 000 it does not fit: it needs %d more registers.", lacking),
      lacking);

  refuse (self, name, cause);
}

/* There is no point in asking about what is damaged, or could never fit. */
static gboolean
check (RdHp41Import *self, const RdHp41Source *source)
{
  if (source->error != NULL)
    g_ptr_array_add (self->refusals, g_strdup (source->error->message));
  else if (source->program != NULL)
    {
      gsize size = g_bytes_get_size (source->program->code) + END_BYTES;
      int lacking = (int) ((size - 1) / RD_HP41_REGISTER_BYTES) - RD_HP41_N_REGISTERS;

      if (lacking <= 0)
        return TRUE;
      refuse_for_room (self, source->name, lacking);
    }
  else if (self->memory != NULL)
    refuse (self, source->name, _ ("Only one memory file can be opened at a time."));
  else
    return TRUE;
  return FALSE;
}

static void
plug (RdHp41Import *self, RdHp41Source *module)
{
  g_autoptr (RdHp41Source) source = module;
  int port = rd_hp41_module_plug (self->history, source->name, source->module, 0, &source->error);

  if (port >= 0)
    g_ptr_array_add (self->modules, rd_hp41_module_report_dup (get_calculator (self), port));
  else
    g_ptr_array_add (self->refusals, g_strdup (source->error->message));

  /* Several whole reports would cover the side pane. */
  for (guint i = 0; self->modules->len > 1 && i < self->modules->len; i++)
    g_strdelimit (self->modules->pdata[i], "\n", '\0');
}

void
rd_hp41_import_add (RdHp41Import *self, RdHp41Source *source)
{
  self->n_files++;
  if (source->module != NULL)
    plug (self, source);
  else if (!check (self, source))
    rd_hp41_source_free (source);
  else if (source->memory != NULL)
    self->memory = source;
  else
    g_ptr_array_add (self->waiting, source);
}

/* Adds to @labels, if they are new to it, the global labels of @steps that @other has, or else
 * those that it lacks. Tells whether there were any. */
static gboolean
find_labels (const GArray *steps, const GArray *other, gboolean shared, GPtrArray *labels)
{
  gboolean found = FALSE;

  for (guint i = 0; i < steps->len; i++)
    {
      const RdHp41Step *step = rd_hp41_programs_get (steps, i);

      if (step->op != RD_HP41_OP_LBL_GLOBAL ||
          (rd_hp41_programs_find_global (other, step) != RD_HP41_NOWHERE) != shared)
        continue;

      g_autofree char *label = rd_hp41_text_to_utf8 (step->text, step->length);

      found = TRUE;
      if (labels != NULL && !g_ptr_array_find_with_equal_func (labels, label, g_str_equal, NULL))
        g_ptr_array_add (labels, g_steal_pointer (&label));
    }
  return found;
}

static gboolean
clashes (const RdHp41Import *self, const RdHp41Source *source)
{
  return find_labels (source->program->steps, rd_hp41_calculator_get_steps (get_calculator (self)),
                      TRUE, NULL);
}

static gboolean
is_in_doubt (const RdHp41Import *self, const RdHp41Source *source)
{
  return source->doubt != NULL;
}

/* Returns a draft of @memory with @source in it. */
static GArray *
draft_with (const RdHp41Import *self, const GArray *memory, const RdHp41Source *source, guint *top)
{
  return rd_hp41_edit_draft (memory, source->program->steps,
                             self->replace && clashes (self, source), top);
}

/* Stores the waiting files that fit, but those whose labels are in memory only if @clashes_too. */
static void
store_waiting (RdHp41Import *self, gboolean clashes_too)
{
  RdHp41Calculator *calculator = get_calculator (self);

  for (guint i = 0; i < self->waiting->len;)
    {
      const RdHp41Source *source = g_ptr_array_index (self->waiting, i);
      guint top;
      g_autoptr (GArray) draft =
          draft_with (self, rd_hp41_calculator_get_steps (calculator), source, &top);
      g_autoptr (GError) error = NULL;

      if (self->replace)
        rd_hp41_edit_carry_marks (calculator, draft,
                                  !rd_hp41_steps_have_comments (source->program->steps));
      if ((!clashes_too && clashes (self, source)) ||
          rd_hp41_calculator_count_free (calculator, draft) < 0)
        i++;
      else if (rd_hp41_edit_store (calculator, draft, top, TRUE, &error))
        g_ptr_array_add (self->stored, g_ptr_array_steal_index (self->waiting, i));
      else
        {
          refuse (self, source->name, error->message);
          g_ptr_array_remove_index (self->waiting, i);
        }
    }
}

static void
end_change (RdHp41Import *self)
{
  const RdHp41Source *last =
      self->stored->len > 0 ? self->stored->pdata[self->stored->len - 1] : NULL;
  /* Translators: stands for what was undone; %s is a file's name. */
  g_autofree char *name = g_strdup_printf (_ ("opening %s"), last != NULL ? last->name : "");

  self->n_stored = self->stored->len;
  rd_hp41_history_end (self->history, name);
}

/* Gives up the waiting files, or those that @is_meant picks. The user who declined a lone file
 * knows as much. */
static void
leave_out (RdHp41Import *self,
           gboolean (*is_meant) (const RdHp41Import *self, const RdHp41Source *source),
           const char *cause)
{
  for (guint i = 0; i < self->waiting->len;)
    {
      const RdHp41Source *source = g_ptr_array_index (self->waiting, i);

      if (is_meant != NULL && !is_meant (self, source))
        {
          i++;
          continue;
        }
      if (self->n_files > 1)
        refuse (self, source->name, cause);
      g_ptr_array_remove_index (self->waiting, i);
    }
}

/* This waits until all files are in, since they may call each other. */
static void
write_notes (RdHp41Import *self)
{
  g_autoptr (GPtrArray) skipped = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < self->stored->len; i++)
    {
      const RdHp41Source *source = g_ptr_array_index (self->stored, i);

      if (source->program == NULL)
        continue;

      char *absent =
          rd_hp41_edit_list_absent (get_calculator (self), source->name, source->program->steps);

      if (absent != NULL)
        g_ptr_array_add (self->notes, absent);
      for (guint k = 0; source->program->notes[k] != NULL; k++)
        g_ptr_array_add (k < source->program->n_assumed ? self->notes : skipped,
                         g_strdup (source->program->notes[k]));
    }
  g_ptr_array_extend_and_steal (self->notes, g_steal_pointer (&skipped));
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
      const RdHp41Source *waiting = g_ptr_array_index (self->waiting, i);
      guint top;
      g_autoptr (GArray) draft = draft_with (self, memory, waiting, &top);
      int size = rd_hp41_edit_get_size_for (calculator, draft);
      int lacking = (i > 0 ? SPARE_REGISTERS : 0) - size;

      if (lacking > 0)
        {
          refuse_for_room (self, waiting->name, lacking);
          g_ptr_array_remove_index (self->waiting, i);
          continue;
        }
      self->size = MAX (size - SPARE_REGISTERS, 0);
      g_ptr_array_add (self->subjects, g_strdup (waiting->name));
      g_array_unref (memory);
      memory = g_steal_pointer (&draft);
      i++;
    }
  self->question = self->waiting->len > 0 ? RD_HP41_QUESTION_SIZE : RD_HP41_QUESTION_NONE;
  if (self->question == RD_HP41_QUESTION_NONE)
    write_notes (self);
}

static void
ask_to_replace (RdHp41Import *self)
{
  const GArray *memory = rd_hp41_calculator_get_steps (get_calculator (self));
  g_autoptr (GArray) draft = g_array_copy ((GArray *) memory);

  for (guint i = 0; i < self->waiting->len; i++)
    {
      const RdHp41Source *source = g_ptr_array_index (self->waiting, i);
      guint top;

      if (find_labels (source->program->steps, memory, TRUE, self->subjects))
        {
          g_autoptr (GArray) before = draft;

          draft = rd_hp41_edit_draft (before, source->program->steps, TRUE, &top);
        }
    }
  find_labels (memory, draft, FALSE, self->lost_labels);
  self->question = RD_HP41_QUESTION_REPLACE;
  if (self->subjects->len == 0)
    ask_for_size (self);
}

void
rd_hp41_import_start (RdHp41Import *self)
{
  g_ptr_array_set_size (self->subjects, 0);
  self->question = self->memory != NULL ? RD_HP41_QUESTION_MEMORY : RD_HP41_QUESTION_COMMA;
  if (self->memory != NULL)
    g_ptr_array_add (self->subjects, g_strdup (self->memory->name));
  for (guint i = 0; self->memory == NULL && i < self->waiting->len; i++)
    if (is_in_doubt (self, self->waiting->pdata[i]))
      g_ptr_array_add (self->subjects,
                       g_strdup (((RdHp41Source *) self->waiting->pdata[i])->doubt));
  if (self->subjects->len > 0)
    return;

  rd_hp41_history_begin (self->history);
  store_waiting (self, FALSE);
  end_change (self);
  ask_to_replace (self);
}

static void
answer_memory (RdHp41Import *self, RdHp41Answer answer)
{
  g_autoptr (RdHp41Source) source = g_steal_pointer (&self->memory);
  g_autoptr (GError) error = NULL;

  rd_hp41_history_begin (self->history);
  self->opened_memory =
      answer == RD_HP41_ANSWER_YES &&
      rd_hp41_earlier_keep (self->earlier_folder, get_calculator (self), &error) &&
      rd_hp41_memory_file_read (get_calculator (self), source->memory, &error);
  if (error != NULL)
    refuse (self, source->name, error->message);
  if (self->opened_memory)
    g_ptr_array_add (self->stored, g_steal_pointer (&source));
  end_change (self);
  rd_hp41_import_start (self);
}

static void
answer_comma (RdHp41Import *self, RdHp41Answer answer)
{
  if (answer == RD_HP41_ANSWER_CANCEL)
    leave_out (self, is_in_doubt, _ ("Not loaded, since its decimal mark is unclear."));
  for (guint i = 0; i < self->waiting->len; i++)
    rd_hp41_source_settle (self->waiting->pdata[i], answer == RD_HP41_ANSWER_YES);
  rd_hp41_import_start (self);
}

static void
answer_replace (RdHp41Import *self, RdHp41Answer answer)
{
  self->replace = answer == RD_HP41_ANSWER_YES;
  if (answer == RD_HP41_ANSWER_CANCEL)
    leave_out (self, clashes, _ ("Not loaded, since its label is in memory already."));
  rd_hp41_history_begin (self->history);
  store_waiting (self, TRUE);
  end_change (self);
  ask_for_size (self);
}

static void
answer_size (RdHp41Import *self, RdHp41Answer answer)
{
  if (answer != RD_HP41_ANSWER_YES)
    leave_out (self, NULL, _ ("Not loaded, since it does not fit at this SIZE."));
  rd_hp41_history_begin (self->history);
  if (self->waiting->len > 0 && self->size < rd_hp41_calculator_get_size (get_calculator (self)))
    rd_hp41_calculator_set_size (get_calculator (self), self->size);
  store_waiting (self, TRUE);
  end_change (self);
  /* Anything is left only if memory has filled up while the question was open. */
  ask_for_size (self);
}

void
rd_hp41_import_answer (RdHp41Import *self, RdHp41Answer answer)
{
  static void (*const handlers[]) (RdHp41Import * self, RdHp41Answer answer) = {
    [RD_HP41_QUESTION_MEMORY] = answer_memory,
    [RD_HP41_QUESTION_COMMA] = answer_comma,
    [RD_HP41_QUESTION_REPLACE] = answer_replace,
    [RD_HP41_QUESTION_SIZE] = answer_size,
  };

  g_return_if_fail (self->question != RD_HP41_QUESTION_NONE);

  handlers[self->question](self, answer);
}

char *
rd_hp41_import_dup_summary (const RdHp41Import *self)
{
  if (self->n_files > 1)
    return g_strdup_printf (
        ngettext ("Loaded %u of %u file.", "Loaded %u of %u files.", self->n_files),
        self->n_stored + self->modules->len, self->n_files);
  if (self->n_stored == 0)
    return NULL;

  const RdHp41Source *source = g_ptr_array_index (self->stored, 0);
  guint n_steps = source->program != NULL ? source->program->steps->len : 0;

  if (source->program == NULL)
    /* Translators: %s is a file's name. */
    return g_strdup_printf (_ ("The whole memory now comes from %s."), source->name);
  /* Translators: %s is a file's name. */
  return g_strdup_printf (ngettext ("Loaded %u step from %s.", "Loaded %u steps from %s.", n_steps),
                          n_steps, source->name);
}

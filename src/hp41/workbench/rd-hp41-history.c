#include "rd-hp41-history.h"

#include <glib/gi18n.h>

#include "rd-hp41-edits.h"
#include "rd-hp41-memory-file.h"

/* The calculator as it was on one side of a change. */
typedef struct
{
  RdHp41Scope scope;
  GArray *steps;
  guint size;
  GBytes *memory; /* for RD_HP41_SCOPE_EVERYTHING */
} State;

/* How the latest change came about, for as long as the next may be more of the same. */
typedef enum
{
  ORIGIN_NONE,
  ORIGIN_KEYS,
  ORIGIN_RUN,
} Origin;

struct _RdHp41History
{
  GObject parent_instance;

  RdHp41Calculator *calculator;
  GPtrArray *past; /* of State, the nearest last */
  GPtrArray *future;

  State *present;
  guint n_edits;
  gboolean was_busy;
  Origin origin;
  gboolean within_change;
};

G_DEFINE_FINAL_TYPE (RdHp41History, rd_hp41_history, G_TYPE_OBJECT)

static guint changed_signal;

static State *
state_new (RdHp41Calculator *calculator, RdHp41Scope scope)
{
  State *state = g_new (State, 1);

  *state = (State){
    .scope = scope,
    .steps = g_array_copy ((GArray *) rd_hp41_calculator_get_steps (calculator)),
    .size = rd_hp41_calculator_get_size (calculator),
    .memory = scope == RD_HP41_SCOPE_EVERYTHING ? rd_hp41_memory_file_write (calculator) : NULL,
  };
  return state;
}

static void
state_free (State *state)
{
  g_array_unref (state->steps);
  g_clear_pointer (&state->memory, g_bytes_unref);
  g_free (state);
}

static void
note_present (RdHp41History *self, RdHp41Scope scope)
{
  g_clear_pointer (&self->present, state_free);
  self->present = state_new (self->calculator, scope);
  self->n_edits = rd_hp41_calculator_get_n_edits (self->calculator);
}

static gboolean
is_edited (RdHp41History *self)
{
  return rd_hp41_calculator_get_n_edits (self->calculator) != self->n_edits;
}

/* Loading the calculator counts as an edit even where it brings the same programs. */
static gboolean
has_other_steps (RdHp41History *self)
{
  const GArray *steps = rd_hp41_calculator_get_steps (self->calculator);

  if (steps->len != self->present->steps->len)
    return TRUE;
  for (guint i = 0; i < steps->len; i++)
    if (!rd_hp41_step_equal (rd_hp41_programs_get (steps, i),
                             rd_hp41_programs_get (self->present->steps, i)))
      return TRUE;
  return FALSE;
}

static void
record (RdHp41History *self)
{
  if (self->past->len == RD_HP41_HISTORY_LENGTH)
    g_ptr_array_remove_index (self->past, 0);
  g_ptr_array_add (self->past, g_steal_pointer (&self->present));
  g_ptr_array_set_size (self->future, 0);
  g_signal_emit (self, changed_signal, 0);
}

/* In PRGM mode, a further digit or letter replaces the step that is being typed. */
static gboolean
is_typing (RdHp41History *self)
{
  return rd_hp41_calculator_get_steps (self->calculator)->len == self->present->steps->len &&
         rd_hp41_edit_is_in_program_mode (self->calculator);
}

/* Keys and breakpoints change without an edit, so the present is noted whenever it is at rest. */
static void
on_changed (RdHp41History *self)
{
  gboolean busy = rd_hp41_calculator_is_busy (self->calculator);
  gboolean edited = is_edited (self);
  Origin origin = self->was_busy ? ORIGIN_RUN : ORIGIN_KEYS;

  self->was_busy = busy;
  if (self->within_change || (busy && !edited))
    return;

  if (edited && has_other_steps (self))
    {
      if (origin != self->origin || (origin == ORIGIN_KEYS && !is_typing (self)))
        record (self);
      self->origin = origin;
    }
  if (!busy && self->origin == ORIGIN_RUN)
    self->origin = ORIGIN_NONE;
  note_present (self, RD_HP41_SCOPE_PROGRAMS);
}

static void
rd_hp41_history_finalize (GObject *object)
{
  RdHp41History *self = RD_HP41_HISTORY (object);

  g_object_unref (self->calculator);
  g_ptr_array_unref (self->past);
  g_ptr_array_unref (self->future);
  state_free (self->present);
  G_OBJECT_CLASS (rd_hp41_history_parent_class)->finalize (object);
}

static void
rd_hp41_history_class_init (RdHp41HistoryClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rd_hp41_history_finalize;
  changed_signal = g_signal_new ("changed", RD_TYPE_HP41_HISTORY, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
rd_hp41_history_init (RdHp41History *self)
{
  self->past = g_ptr_array_new_with_free_func ((GDestroyNotify) state_free);
  self->future = g_ptr_array_new_with_free_func ((GDestroyNotify) state_free);
}

RdHp41History *
rd_hp41_history_new (RdHp41Calculator *calculator)
{
  RdHp41History *self = g_object_new (RD_TYPE_HP41_HISTORY, NULL);

  self->calculator = g_object_ref (calculator);
  note_present (self, RD_HP41_SCOPE_PROGRAMS);
  g_signal_connect_object (calculator, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  return self;
}

RdHp41Calculator *
rd_hp41_history_get_calculator (RdHp41History *self)
{
  return self->calculator;
}

void
rd_hp41_history_begin (RdHp41History *self, RdHp41Scope scope)
{
  g_return_if_fail (!self->within_change);

  self->within_change = TRUE;
  note_present (self, scope);
}

void
rd_hp41_history_end (RdHp41History *self)
{
  if (is_edited (self))
    record (self);
  self->within_change = FALSE;
  self->origin = ORIGIN_NONE;
  note_present (self, RD_HP41_SCOPE_PROGRAMS);
}

gboolean
rd_hp41_history_can_undo (RdHp41History *self)
{
  return self->past->len > 0;
}

gboolean
rd_hp41_history_can_redo (RdHp41History *self)
{
  return self->future->len > 0;
}

/* Finds the SIZE at which @draft is to be restored, which is at most @wanted. */
static gboolean
find_size (
    RdHp41Calculator *calculator, const GArray *draft, guint wanted, guint *size, GError **error)
{
  int most = rd_hp41_edit_get_size_for (calculator, draft);
  g_autofree char *lost = rd_hp41_edit_list_lost (calculator, MAX (most, 0), NULL);

  if (lost != NULL)
    g_set_error (error, RD_HP41_CALCULATOR_ERROR, RD_HP41_CALCULATOR_ERROR_NO_ROOM,
                 /* Translators: %s is a list of registers, such as "R10–R12, R20". */
                 _ ("Those programs no longer fit. Lower SIZE to %03d first, which loses %s."),
                 MAX (most, 0), lost);
  else if (most < 0)
    g_set_error_literal (error, RD_HP41_CALCULATOR_ERROR, RD_HP41_CALCULATOR_ERROR_NO_ROOM,
                         _ ("Those programs no longer fit beside the key assignments."));
  else
    *size = MIN (wanted, (guint) most);
  return lost == NULL && most >= 0;
}

static gboolean
restore_programs (RdHp41Calculator *calculator, const State *state, GError **error)
{
  g_autoptr (GArray) draft = g_array_copy (state->steps);
  g_autofree char *lost = rd_hp41_edit_list_lost (calculator, state->size, NULL);
  gboolean resize = state->scope == RD_HP41_SCOPE_SIZE && lost == NULL;
  gboolean shrinks = draft->len < rd_hp41_calculator_get_steps (calculator)->len;
  guint pointer = rd_hp41_edit_carry_marks (calculator, draft);
  gboolean on_top = pointer == rd_hp41_programs_find_top (draft, pointer);
  guint size = rd_hp41_calculator_get_size (calculator);
  guint new_size = size;

  if (!find_size (calculator, draft, resize ? state->size : size, &new_size, error))
    return FALSE;

  if (new_size < size)
    rd_hp41_calculator_set_size (calculator, new_size);
  /* Where steps have gone, the pointer is on the line before, as after deleting them by key. */
  rd_hp41_calculator_set_steps (calculator, draft, pointer - (shrinks && !on_top),
                                shrinks && on_top);
  if (new_size > size)
    rd_hp41_calculator_set_size (calculator, new_size);
  return TRUE;
}

/* Restores the nearest state of @from, and adds the one that it leaves to @to. */
static gboolean
move (RdHp41History *self, GPtrArray *from, GPtrArray *to, GError **error)
{
  g_return_val_if_fail (from->len > 0, FALSE);

  const State *state = g_ptr_array_index (from, from->len - 1);

  rd_hp41_history_begin (self, state->scope);

  gboolean restored = state->memory != NULL
                          ? rd_hp41_memory_file_read (self->calculator, state->memory, error)
                          : restore_programs (self->calculator, state, error);

  if (restored)
    {
      g_ptr_array_add (to, g_steal_pointer (&self->present));
      g_ptr_array_remove_index (from, from->len - 1);
      note_present (self, RD_HP41_SCOPE_PROGRAMS);
    }
  rd_hp41_history_end (self);
  g_signal_emit (self, changed_signal, 0);
  return restored;
}

gboolean
rd_hp41_history_undo (RdHp41History *self, GError **error)
{
  return move (self, self->past, self->future, error);
}

gboolean
rd_hp41_history_redo (RdHp41History *self, GError **error)
{
  return move (self, self->future, self->past, error);
}

#include "rd-hp41-history.h"

#include <glib/gi18n.h>
#include <string.h>

#include "rd-hp41-edits.h"

#define GROUP_SEPARATOR "\n\n"

/* The calculator as a change left it. The groups of its snapshot are interned, so a thousand
 * calculations share one copy of the programs. */
typedef struct
{
  GPtrArray *groups; /* of GRefString, and then NULL */
  char *name;        /* of that change */
} State;

/* What the latest change was, for as long as the next may be more of the same. */
typedef enum
{
  SERIES_NONE,
  SERIES_ENTRY,
  SERIES_MOVES,
} Series;

struct _RdHp41History
{
  GObject parent_instance;

  RdHp41Calculator *calculator;
  GPtrArray *states; /* the oldest first */
  guint present;
  Series series;
  char *run; /* the name of the run in progress, or NULL */
  gboolean within_change;
  gboolean has_printer;
};

G_DEFINE_FINAL_TYPE (RdHp41History, rd_hp41_history, G_TYPE_OBJECT)

static guint changed_signal;

static State *
state_new (RdHp41Calculator *calculator, const char *name)
{
  g_autofree char *snapshot = rd_hp41_calculator_dup_snapshot (calculator);
  g_auto (GStrv) groups = g_strsplit (snapshot, GROUP_SEPARATOR, -1);
  State state = { g_ptr_array_new_null_terminated (0, (GDestroyNotify) g_ref_string_release, TRUE),
                  g_strdup (name) };

  for (char **group = groups; *group != NULL; group++)
    g_ptr_array_add (state.groups, g_ref_string_new_intern (*group));
  return g_memdup2 (&state, sizeof state);
}

static void
state_free (State *state)
{
  g_ptr_array_unref (state->groups);
  g_free (state->name);
  g_free (state);
}

static State *
get_present (RdHp41History *self)
{
  return g_ptr_array_index (self->states, self->present);
}

/* Takes the present state afresh, as no change. The printer is no part of the history, but its
 * flags are in a snapshot. */
static void
follow_printer (RdHp41History *self)
{
  State *state = state_new (self->calculator, get_present (self)->name);

  state_free (get_present (self));
  self->states->pdata[self->present] = state;
}

static void
record (RdHp41History *self, const char *name, Series series)
{
  State *state = state_new (self->calculator, name);
  gboolean continues = series != SERIES_NONE && series == self->series;

  if (g_strv_equal ((const char *const *) state->groups->pdata,
                    (const char *const *) get_present (self)->groups->pdata))
    {
      state_free (state);
      self->series = continues ? series : SERIES_NONE;
      return;
    }

  g_ptr_array_set_size (self->states, (int) self->present + !continues);
  if (self->states->len > RD_HP41_HISTORY_LENGTH)
    g_ptr_array_remove_index (self->states, 0);
  self->present = self->states->len;
  self->series = series;
  g_ptr_array_add (self->states, state);
  g_signal_emit (self, changed_signal, 0);
}

static void
record_move (RdHp41History *self)
{
  record (self, _ ("the move to another line"), SERIES_MOVES);
}

/* A run is recorded when it ends, or when something else is about to happen. */
static void
record_run (RdHp41History *self)
{
  if (self->run != NULL)
    record (self, self->run, SERIES_NONE);
}

static void
on_changed (RdHp41History *self)
{
  gboolean busy = rd_hp41_calculator_is_busy (self->calculator);
  gboolean had_printer = self->has_printer;

  if (self->within_change || (busy && self->run != NULL))
    return;
  g_object_get (self->calculator, "printer", &self->has_printer, NULL);

  g_autofree char *keyed = rd_hp41_calculator_dup_keyed (self->calculator);
  /* Translators: stands for what was undone, as in "Undone: the last change". */
  const char *name = keyed != NULL ? keyed : _ ("the last change");

  if (busy || self->run != NULL)
    {
      record_run (self);
      g_free (self->run);
      self->run = busy ? g_strdup (name) : NULL;
      g_signal_emit (self, changed_signal, 0);
    }
  else if (self->has_printer != had_printer)
    follow_printer (self);
  else if (rd_hp41_calculator_is_typing (self->calculator))
    {
      /* An open prompt has changed nothing yet. */
      if (keyed != NULL)
        record (self, name, SERIES_ENTRY);
    }
  else if (rd_hp41_edit_is_in_program_mode (self->calculator) &&
           (g_str_equal (name, "SST") || g_str_equal (name, "BST")))
    record_move (self);
  else if (!g_str_equal (name, "SHIFT"))
    record (self, name, SERIES_NONE);
}

static void
rd_hp41_history_finalize (GObject *object)
{
  RdHp41History *self = RD_HP41_HISTORY (object);

  g_object_unref (self->calculator);
  g_ptr_array_unref (self->states);
  g_free (self->run);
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
  self->states = g_ptr_array_new_with_free_func ((GDestroyNotify) state_free);
}

RdHp41History *
rd_hp41_history_new (RdHp41Calculator *calculator)
{
  RdHp41History *self = g_object_new (RD_TYPE_HP41_HISTORY, NULL);

  self->calculator = g_object_ref (calculator);
  g_object_get (calculator, "printer", &self->has_printer, NULL);
  g_ptr_array_add (self->states, state_new (calculator, NULL));
  g_signal_connect_object (calculator, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  return self;
}

RdHp41Calculator *
rd_hp41_history_get_calculator (RdHp41History *self)
{
  return self->calculator;
}

void
rd_hp41_history_begin (RdHp41History *self)
{
  g_return_if_fail (!self->within_change);

  record_run (self);
  self->within_change = TRUE;
}

/* Tells whether the change is over, rather than the start of a run, which then bears its @name. */
static gboolean
end_change (RdHp41History *self, const char *name)
{
  gboolean busy = rd_hp41_calculator_is_busy (self->calculator);

  self->within_change = FALSE;
  g_object_get (self->calculator, "printer", &self->has_printer, NULL);
  if (!busy)
    g_clear_pointer (&self->run, g_free);
  else if (self->run == NULL)
    {
      self->run = g_strdup (name);
      g_signal_emit (self, changed_signal, 0);
    }
  return !busy;
}

void
rd_hp41_history_end (RdHp41History *self, const char *name)
{
  if (end_change (self, name))
    record (self, name, SERIES_NONE);
}

void
rd_hp41_history_go_to_step (RdHp41History *self, guint address, gboolean at_top)
{
  rd_hp41_history_begin (self);
  rd_hp41_calculator_go_to_step (self->calculator, address, at_top);
  end_change (self, NULL);
  record_move (self);
}

gboolean
rd_hp41_history_can_undo (RdHp41History *self)
{
  return self->present > 0 || self->run != NULL;
}

gboolean
rd_hp41_history_can_redo (RdHp41History *self)
{
  return self->present + 1 < self->states->len && self->run == NULL;
}

static void
go_to_state (RdHp41History *self, guint index)
{
  self->present = index;

  g_autofree char *snapshot =
      g_strjoinv (GROUP_SEPARATOR, (char **) get_present (self)->groups->pdata);

  self->within_change = TRUE;
  rd_hp41_calculator_restore (self->calculator, snapshot);
  end_change (self, NULL);
  follow_printer (self);
  self->series = SERIES_NONE;
  g_signal_emit (self, changed_signal, 0);
}

const char *
rd_hp41_history_undo (RdHp41History *self)
{
  const State *before = get_present (self);

  record_run (self);

  /* A run that has changed nothing yet is only stopped. */
  if (self->run != NULL ? get_present (self) == before : self->present == 0)
    {
      go_to_state (self, self->present);
      return NULL;
    }

  const char *name = get_present (self)->name;

  go_to_state (self, self->present - 1);
  return name;
}

const char *
rd_hp41_history_redo (RdHp41History *self)
{
  if (!rd_hp41_history_can_redo (self))
    return NULL;
  go_to_state (self, self->present + 1);
  return get_present (self)->name;
}

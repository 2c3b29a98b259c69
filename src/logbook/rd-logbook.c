#include "rd-logbook.h"

#include "rd-day.h"
#include "rd-logbook-file.h"
#include "rd-logbook-sync.h"

#include <glib/gi18n.h>

struct _RdLogbook
{
  GObject parent_instance;

  RdEntrySet *set;
  RdLogbookSync *sync;
  RdClockFunc clock;
  gint64 last_id;
  int known_day;
  guint midnight;
};

G_DEFINE_FINAL_TYPE (RdLogbook, rd_logbook, G_TYPE_OBJECT)

static guint changed_signal;
static guint trouble_signal;

static void
on_merged (gpointer self, const char *notice)
{
  g_signal_emit (self, changed_signal, 0);
  if (notice != NULL)
    g_signal_emit (self, trouble_signal, 0, notice);
}

void
rd_logbook_prepare (RdLogbook *self)
{
  rd_logbook_sync_read (self->sync, FALSE);
}

void
rd_logbook_prepare_if_large (RdLogbook *self)
{
  if (rd_logbook_sync_is_large (self->sync))
    rd_logbook_prepare (self);
}

void
rd_logbook_wait (RdLogbook *self)
{
  rd_logbook_sync_read (self->sync, TRUE);
}

gboolean
rd_logbook_is_read (RdLogbook *self)
{
  return rd_logbook_sync_is_read (self->sync);
}

/* The calendar */

gint64
rd_logbook_make_id (RdLogbook *self)
{
  gint64 id = self->clock ();

  while (id == self->last_id || rd_logbook_get_entry (self, id) != NULL)
    id++;
  return self->last_id = id;
}

int
rd_logbook_get_today (RdLogbook *self)
{
  return rd_day_at (self->clock ());
}

static void
on_midnight (gpointer self)
{
  RD_LOGBOOK (self)->midnight = 0;
  rd_logbook_check_day (self);
}

void
rd_logbook_check_day (RdLogbook *self)
{
  const int before = self->known_day;
  const gint64 now = self->clock ();

  self->known_day = rd_day_at (now);

  g_autoptr (GDateTime) midnight = rd_day_begin (rd_day_add (self->known_day, 1));
  const gint64 left = g_date_time_to_unix (midnight) * G_USEC_PER_SEC - now;

  g_clear_handle_id (&self->midnight, g_source_remove);
  self->midnight = g_timeout_add_once (left / G_TIME_SPAN_MILLISECOND + 1, on_midnight, self);
  if (self->known_day != before)
    g_signal_emit (self, changed_signal, 0);
}

gint64
rd_logbook_get_claim (RdLogbook *self, const RdGameKind *kind, int day)
{
  return rd_entry_set_get_claim (self->set, kind, day);
}

GList *
rd_logbook_list_days (RdLogbook *self, const RdGameKind *kind)
{
  return g_hash_table_get_keys (self->set->claims[rd_game_kind_get_index (kind)]);
}

/* The file gets the claim that stands, which may be an earlier attempt's. */
static void
save_claim (RdLogbook *self, const RdGameKind *kind, int day)
{
  rd_entry_set_claim (rd_logbook_sync_change (self->sync), kind, day,
                      rd_logbook_get_claim (self, kind, day));
}

void
rd_logbook_mark_seen (RdLogbook *self, const RdGameKind *kind, int day)
{
  if (rd_logbook_get_claim (self, kind, day) != RD_DAY_OPEN)
    return;
  rd_entry_set_claim (self->set, kind, day, RD_DAY_SEEN);
  save_claim (self, kind, day);
  g_signal_emit (self, changed_signal, 0);
}

/* The entries */

const GArray *
rd_logbook_get_entries (RdLogbook *self, const RdGameKind *kind)
{
  return self->set->entries[rd_game_kind_get_index (kind)];
}

const RdEntry *
rd_logbook_get_entry (RdLogbook *self, gint64 id)
{
  return rd_entry_set_find (self->set, id);
}

const RdEntry *
rd_logbook_find_day (RdLogbook *self, const RdGameKind *kind, int day)
{
  return rd_logbook_get_entry (self, rd_logbook_get_claim (self, kind, day));
}

void
rd_logbook_put (RdLogbook *self, const RdEntry *entry)
{
  const RdEntry *old = rd_logbook_get_entry (self, entry->id);
  RdEntry new = *entry;

  new.updated = MAX (self->clock (), old != NULL ? old->updated + 1 : 0);
  rd_entry_set_put (self->set, &new);
  rd_entry_set_put (rd_logbook_sync_change (self->sync), &new);
  if (new.day != 0)
    save_claim (self, new.kind, new.day);
  g_signal_emit (self, changed_signal, 0);
}

void
rd_logbook_delete (RdLogbook *self, gint64 id)
{
  const RdEntry *entry = rd_logbook_get_entry (self, id);

  if (entry == NULL || entry->result.outcome == RD_OUTCOME_PLAYING)
    return;
  rd_entry_set_remove (self->set, id);
  rd_logbook_sync_delete (self->sync, id);
  g_signal_emit (self, changed_signal, 0);
}

/* Importing */

static void
read_import (GTask *task, gpointer self, gpointer path, GCancellable *cancellable)
{
  GError *error = NULL;
  g_autoptr (RdEntrySet) found = rd_logbook_file_read (path, &error);

  if (found == NULL)
    g_task_return_error (task, error);
  else if (rd_entry_set_is_empty (found))
    g_task_return_new_error (task, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, "%s",
                             _ ("It holds no games of Retrodesk."));
  else
    g_task_return_pointer (task, g_steal_pointer (&found), (GDestroyNotify) rd_entry_set_free);
}

void
rd_logbook_import_async (RdLogbook *self,
                         const char *path,
                         GAsyncReadyCallback callback,
                         gpointer data)
{
  g_autoptr (GTask) task = g_task_new (self, NULL, callback, data);

  rd_logbook_prepare (self);
  g_task_set_task_data (task, g_strdup (path), g_free);
  g_task_run_in_thread (task, read_import);
}

int
rd_logbook_import_finish (RdLogbook *self, GAsyncResult *result, GError **error)
{
  RdEntrySet *news = g_task_propagate_pointer (G_TASK (result), error);
  int count = 0;

  if (news == NULL)
    return -1;
  rd_logbook_wait (self);
  rd_entry_set_subtract (news, self->set);

  /* What was under way there is not under way here. */
  for (int kind = 0; kind < RD_N_KINDS; kind++)
    for (guint i = 0; i < news->entries[kind]->len; i++, count++)
      {
        RdResult *ending = &g_array_index (news->entries[kind], RdEntry, i).result;

        if (ending->outcome == RD_OUTCOME_PLAYING)
          ending->outcome = RD_OUTCOME_SET_ASIDE;
      }
  rd_entry_set_merge (self->set, rd_entry_set_copy (news));
  rd_entry_set_merge (rd_logbook_sync_change (self->sync), news);
  g_signal_emit (self, changed_signal, 0);
  return count;
}

static void
rd_logbook_dispose (GObject *object)
{
  RdLogbook *self = RD_LOGBOOK (object);

  g_clear_handle_id (&self->midnight, g_source_remove);
  /* Before the last writing, so that nobody answers it with further changes. */
  G_OBJECT_CLASS (rd_logbook_parent_class)->dispose (object);
  g_clear_pointer (&self->sync, rd_logbook_sync_free);
}

static void
rd_logbook_finalize (GObject *object)
{
  rd_entry_set_free (RD_LOGBOOK (object)->set);
  G_OBJECT_CLASS (rd_logbook_parent_class)->finalize (object);
}

static void
rd_logbook_class_init (RdLogbookClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = rd_logbook_dispose;
  G_OBJECT_CLASS (klass)->finalize = rd_logbook_finalize;
  changed_signal = g_signal_new ("changed", RD_TYPE_LOGBOOK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
  trouble_signal = g_signal_new ("trouble", RD_TYPE_LOGBOOK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
rd_logbook_init (RdLogbook *self)
{
  self->set = rd_entry_set_new ();
}

RdLogbook *
rd_logbook_new (RdWriter *writer, RdClockFunc clock)
{
  RdLogbook *self = g_object_new (RD_TYPE_LOGBOOK, NULL);

  self->clock = clock;
  self->sync = rd_logbook_sync_new (self->set, writer, on_merged, self);
  rd_logbook_check_day (self);
  return self;
}

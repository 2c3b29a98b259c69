/* The data folder, its lock, and the one thread that reads and writes in it for all its clients.
 *
 * Jobs run one at a time, in order, so none may wait long for anything. A job that fails with
 * G_IO_ERROR_BUSY is merely too early, and nobody is told. Any other failed write starts a spell,
 * which lasts until each client's last write has succeeded. A client keeps what it could not write,
 * and queues it again at its next change or at ::catch-up.
 *
 * ::catch-up () asks each client to queue now whatever the folder lacks. It comes at a flush, when
 *   the folder has been made anew, and every few seconds while a job is to be tried again.
 * ::trouble (const char *message) comes once, at the start of a spell.
 * ::recovered (const char *message) takes that message back at its end.
 */
#pragma once

#include <gio/gio.h>

#define RD_TYPE_WRITER (rd_writer_get_type ())
G_DECLARE_FINAL_TYPE (RdWriter, rd_writer, RD, WRITER, GObject)

/* A job's work, on the writer's thread. An error's message is a sentence that gives the cause. */
typedef gboolean (*RdWorkFunc) (gpointer data, GError **error);

/* A job's end, on the main loop at the default priority, or inside rd_writer_wait(). It is called
 * exactly once, even if the work could not begin. */
typedef void (*RdDoneFunc) (gpointer data, const GError *error);

/* Makes and locks @folder. If another copy of the program has it, this one never writes. */
RdWriter *rd_writer_new (const char *folder);

/* The path of the file @name in the folder. */
char *rd_writer_get_path (RdWriter *self, const char *name);

/* Queues a job that changes nothing, and so needs neither the folder nor its lock. */
void rd_writer_read (RdWriter *self, RdWorkFunc work, RdDoneFunc done, gpointer data);

/* Queues a job of @client, which is only compared. It runs if the folder is there, or can be made
 * again, and this copy holds its lock. */
void rd_writer_write (
    RdWriter *self, gconstpointer client, RdWorkFunc work, RdDoneFunc done, gpointer data);

/* Renames @path and its side files to a free name, for @cause, an RD_SAVED_ERROR, and returns what
 * to tell the user. Fails if this copy may not write. Any thread may call it. */
char *rd_writer_set_aside (RdWriter *self, const char *path, const GError *cause, GError **error);

/* Returns when all jobs have ended, and any that their ends have queued. */
void rd_writer_wait (RdWriter *self);

/* Emits ::catch-up and waits. Returns FALSE if quitting would lose something that a client could
 * not write. A second copy has said from the start that it saves nothing, and returns TRUE. */
gboolean rd_writer_flush (RdWriter *self);

/* The message of the present spell, or NULL. A second copy is in one from the start. */
const char *rd_writer_get_trouble (RdWriter *self);

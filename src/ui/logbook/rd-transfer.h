/* Imports and exports: the file chooser, and then the work in a thread.
 *
 * ::notice (GtkMessageType type, const char *text)  Tells how one went.
 */
#pragma once

#include "rd-column.h"
#include "rd-logbook.h"

#include <gtk/gtk.h>

#define RD_TYPE_TRANSFER (rd_transfer_get_type ())
G_DECLARE_FINAL_TYPE (RdTransfer, rd_transfer, RD, TRANSFER, GObject)

/* Dispose of it when @window closes. Work that has begun is finished even then. */
RdTransfer *rd_transfer_new (GtkWindow *window, RdLogbook *logbook);

/* Asks for another logbook, and merges it into this one. */
void rd_transfer_import (RdTransfer *self);

typedef struct
{
  /* Returns pointers to the RdEntry, oldest first. It is called once the file has been chosen. */
  GPtrArray *(*list) (gpointer data);
  gpointer data;
  const RdColumn *sort_column;
  RdOrder order;
} RdExport;

/* Asks for a file, and then writes the entries of @export there as CSV. They are of @kind. */
void rd_transfer_export (RdTransfer *self, const RdGameKind *kind, const RdExport *export);

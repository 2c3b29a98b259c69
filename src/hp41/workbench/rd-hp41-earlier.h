/* Earlier memories: a folder of memory files, each written just before the calculator's whole
 * memory was replaced. */

#pragma once

#include "rd-hp41-calculator.h"

#include <gio/gio.h>

#define RD_HP41_N_EARLIER_MEMORIES 20

typedef struct
{
  GFile *file;
  GDateTime *date;
  char *summary; /* its programs and how many registers it has in use */
} RdHp41EarlierMemory;

/* Writes @calculator into @folder, unless it is the latest there, and deletes the oldest. */
gboolean rd_hp41_earlier_keep (const char *folder, RdHp41Calculator *calculator, GError **error);

/* Returns an RdHp41EarlierMemory for each file in @folder, the latest first. That may take a while,
 * so any thread may do it. */
GArray *rd_hp41_earlier_list (const char *folder);

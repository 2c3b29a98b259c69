/* The catalogs: 1 of global labels and ENDs, 2 of the tables' functions and 3 of the built-in
 * ones; and on the CX 4 of extended memory, 5 of alarms and 6 of key assignments.
 */

#pragma once

#include "rd-hp41-machine.h"

enum
{
  RD_HP41_CATALOG_PROGRAMS = 1,
  RD_HP41_CATALOG_MODULES,
  RD_HP41_CATALOG_FUNCTIONS,
  RD_HP41_CATALOG_FILES,
  RD_HP41_CATALOG_ALARMS,
  RD_HP41_CATALOG_KEYS,
};

/* Starts a catalog and shows its first entry. A @number that the model lacks means 3. A program
 * that was running goes on after the last entry.
 */
void rd_hp41_catalog_start (RdHp41Machine *self, guint number);

/* Shows the next entry, or leaves the catalog after its last. */
void rd_hp41_catalog_advance (RdHp41Machine *self);

/* Offers @key to a stopped catalog, which takes SST, BST and R/S, and in the CX's CAT 2 ENTER↑.
 * CAT 5 takes every key but BACK. Tells whether it did.
 */
gboolean rd_hp41_catalog_press (RdHp41Machine *self, RdHp41Key key);

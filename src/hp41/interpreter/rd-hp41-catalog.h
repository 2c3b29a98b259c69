/* The three catalogs: global labels and ENDs, the module's functions, and the built-in ones. */

#pragma once

#include "rd-hp41-machine.h"

/* Starts a catalog and shows its first entry. Any @number but 1 and 2 means 3. */
void rd_hp41_catalog_start (RdHp41Machine *self, guint number);

/* Shows the next entry, or leaves the catalog after its last. */
void rd_hp41_catalog_advance (RdHp41Machine *self);

/* Offers @key to a stopped catalog, which takes SST, BST and R/S. Tells whether it did. */
gboolean rd_hp41_catalog_press (RdHp41Machine *self, RdHp41Key key);

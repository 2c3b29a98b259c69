/* The saved calculator, kept running for its alarms while its window is closed. */

#pragma once

#include <gio/gio.h>

#include "rd-store.h"

typedef struct _RdHp41StandIn RdHp41StandIn;

/* Takes the calculator from @store, or returns NULL and leaves it if it has no alarm to come. */
RdHp41StandIn *rd_hp41_stand_in_new (GApplication *application, RdStore *store);

/* Gives it back, which must be done before the window opens. */
void rd_hp41_stand_in_free (RdHp41StandIn *self);

/* One key of the faceplate.
 *
 * Signals:
 *   down ()              The key went down, under the pointer or by being activated.
 *   up (gboolean whole)  It came up again. @whole is FALSE if the pointer slid off it first.
 */

#pragma once

#include <gtk/gtk.h>

#include "rd-hp41-key.h"

/* The states in which a key is drawn sunk: by the mouse, and by a key of the PC. */
#define RD_HP41_BUTTON_SUNK (GTK_STATE_FLAG_ACTIVE | GTK_STATE_FLAG_CHECKED)

#define RD_TYPE_HP41_BUTTON (rd_hp41_button_get_type ())
G_DECLARE_FINAL_TYPE (RdHp41Button, rd_hp41_button, RD, HP41_BUTTON, GtkButton)

/* Returns a button that looks like @key and is named for it. */
GtkWidget *rd_hp41_button_new (RdHp41Key key);

RdHp41Key rd_hp41_button_get_key (RdHp41Button *self);

/* Describes the key to screen readers by a @label, or for NULL by its legends. */
void rd_hp41_button_describe (RdHp41Button *self, const char *label);

/* The @name that the key bears in place of its legend, or NULL. */
void rd_hp41_button_set_assigned (RdHp41Button *self, const char *name);
const char *rd_hp41_button_get_assigned (RdHp41Button *self);

/* Holds the key down, or lets it up, for a key of the PC. It emits nothing. */
void rd_hp41_button_set_sunk (RdHp41Button *self, gboolean sunk);

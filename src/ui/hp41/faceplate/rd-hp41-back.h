/* The back of the calculator, seen from its top end. Its four ports are radio buttons.
 *
 * ::port-chosen ()  Another port has been chosen.
 */

#pragma once

#include <gtk/gtk.h>

#define RD_TYPE_HP41_BACK (rd_hp41_back_get_type ())
G_DECLARE_FINAL_TYPE (RdHp41Back, rd_hp41_back, RD, HP41_BACK, GtkFixed)

/* Shows a module with @title in @port, from 0, or for NULL the port's cap. */
void rd_hp41_back_set_title (RdHp41Back *self, guint port, const char *title);

guint rd_hp41_back_get_chosen (RdHp41Back *self);
void rd_hp41_back_choose (RdHp41Back *self, guint port);

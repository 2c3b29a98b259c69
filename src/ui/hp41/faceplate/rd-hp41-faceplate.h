/* The calculator as it lies on the desk: its case, with the display and the keys as children. It is
 * as large as its allocation allows, and for a given height it asks for the width that suits. */

#pragma once

#include "rd-hp41-button.h"
#include "rd-hp41-calculator.h"
#include "rd-hp41-lcd.h"

#define RD_TYPE_HP41_FACEPLATE (rd_hp41_faceplate_get_type ())
G_DECLARE_FINAL_TYPE (RdHp41Faceplate, rd_hp41_faceplate, RD, HP41_FACEPLATE, GtkFixed)

GtkWidget *rd_hp41_faceplate_new (void);

RdHp41Lcd *rd_hp41_faceplate_get_lcd (RdHp41Faceplate *self);
RdHp41Button *rd_hp41_faceplate_get_button (RdHp41Faceplate *self, RdHp41Key key);

/* Lays a card with five @labels, ended by NULL, around the top row of keys. NULL takes it away. */
void rd_hp41_faceplate_set_overlay (RdHp41Faceplate *self, const char *const *labels);

/* Shows the model of @calculator on the plate, and in USER mode its assignments on the keys that no
 * card relabels. */
void rd_hp41_faceplate_update (RdHp41Faceplate *self, RdHp41Calculator *calculator);

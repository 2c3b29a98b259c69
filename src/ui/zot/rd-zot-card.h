/* The card that shows a hint with its buttons, in the colours of its mood, or over its ending. */
#pragma once

#include "rd-zot-hint.h"

#include <gtk/gtk.h>

#define RD_TYPE_ZOT_CARD (rd_zot_card_get_type ())
G_DECLARE_FINAL_TYPE (RdZotCard, rd_zot_card, RD, ZOT_CARD, GtkBox)

GtkWidget *rd_zot_card_new (void);

/* Shows @hint. */
void rd_zot_card_show_hint (RdZotCard *self, const RdZotHint *hint);

/* The Randomness dialog: a slider, and a picture of the chance of each heading. */
#pragma once

#include "rd-window.h"

#define RD_TYPE_DALEKS_RANDOMNESS_DIALOG (rd_daleks_randomness_dialog_get_type ())
G_DECLARE_FINAL_TYPE (
    RdDaleksRandomnessDialog, rd_daleks_randomness_dialog, RD, DALEKS_RANDOMNESS_DIALOG, GtkDialog)

/* A dialog that starts from the randomness of @window, sets it on OK, and destroys itself. */
GtkDialog *rd_daleks_randomness_dialog_new (RdWindow *window);

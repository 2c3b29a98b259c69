/* One of the boxes in the corners of a GEM window: a button that draws itself. */
#pragma once

#include "rd-gem-art.h"

#define RD_TYPE_GEM_GADGET (rd_gem_gadget_get_type ())
G_DECLARE_FINAL_TYPE (RdGemGadget, rd_gem_gadget, RD, GEM_GADGET, GtkButton)

/* @name is its tooltip and its name for screen readers. @action may be NULL. */
GtkWidget *rd_gem_gadget_new (RdGemGadgetKind kind, const char *name, const char *action);

/* The gadget that resizes the window, which shows only while frames are drawn. */
GtkWidget *rd_gem_size_box_new (void);

/* A visible bar of the frame: @middle between two gadgets. @name is its name in CSS. */
GtkWidget *rd_gem_bar_new (const char *name, GtkWidget *left, GtkWidget *middle, GtkWidget *right);

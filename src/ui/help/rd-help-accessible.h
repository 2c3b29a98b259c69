/* The help view's accessible. GTK shows no links in a text view, so each is added as a child with
 * the role of a link and an action that follows it. */
#pragma once

#include <gtk/gtk-a11y.h>

#define RD_TYPE_HELP_ACCESSIBLE (rd_help_accessible_get_type ())
G_DECLARE_FINAL_TYPE (
    RdHelpAccessible, rd_help_accessible, RD, HELP_ACCESSIBLE, GtkTextViewAccessible)

/* Screen readers hear nothing of what is put into the empty buffer between these two, and then of
 * one insertion. The children become one for each RdHelpLink. */
void rd_help_accessible_begin_page (RdHelpAccessible *self);
void rd_help_accessible_end_page (RdHelpAccessible *self, const GArray *links);

/* Tells that the keyboard has reached a link. */
void rd_help_accessible_focus_link (RdHelpAccessible *self, guint index);

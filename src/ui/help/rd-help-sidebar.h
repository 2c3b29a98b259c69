/* Fills a list box with the manual's contents or with search results. */
#pragma once

#include "rd-help-search.h"

#include <gtk/gtk.h>

/* Lists the hits of @search in their order, or the contents if it has no words. */
void rd_help_sidebar_fill (GtkListBox *list, RdHelpManual *manual, const RdHelpSearch *search);

/* Selects the row of @page, or none. */
void rd_help_sidebar_select (GtkListBox *list, const RdHelpPage *page);

/* The page that @row stands for. */
const RdHelpPage *rd_help_sidebar_get_page (GtkListBoxRow *row);

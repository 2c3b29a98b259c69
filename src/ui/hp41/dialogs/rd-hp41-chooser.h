/* The desktop's own file chooser, opened in the folder that was used last. */

#pragma once

#include "rd-hp41-session.h"

/* Kinds of file, by a name for the user and their endings, such as ".txt", of which the first is
 * the usual one. */
typedef struct
{
  const char *name;
  const char *suffixes[5];
} RdHp41FileFormat;

/* Called with the @data given to rd_hp41_chooser_new_open() once the user has accepted @chooser. */
typedef void RdHp41Chosen (gpointer data, GtkFileChooser *chooser);

/* Writes @file as the session's chooser and the @data given to rd_hp41_chooser_new_save() say. */
typedef gboolean RdHp41Writer (RdHp41Session *session, GFile *file, gpointer data, GError **error);

/* Returns a chooser for files to open, which shows those of @format first unless that is NULL. */
GtkFileChooser *rd_hp41_chooser_new_open (RdHp41Session *session,
                                          const char *title,
                                          const RdHp41FileFormat *format,
                                          RdHp41Chosen *chosen,
                                          gpointer data);

/* Returns a chooser that suggests @stem with the usual ending of @format. The file is written under
 * exactly the name that is chosen, as a portal grants no other. A failure of @write is told in the
 * window. @data is freed by @free_data when the chooser has gone.
 */
GtkFileChooser *rd_hp41_chooser_new_save (RdHp41Session *session,
                                          const char *title,
                                          const char *stem,
                                          const RdHp41FileFormat *format,
                                          RdHp41Writer *write,
                                          gpointer data,
                                          GDestroyNotify free_data);

/* Shows @chooser, which then belongs to @session, in place of any other. */
void rd_hp41_chooser_show (RdHp41Session *session, GtkFileChooser *chooser);

/* Makes choosers start beside @file, if it is a local one. */
void rd_hp41_chooser_remember_folder (RdHp41Session *session, GFile *file);

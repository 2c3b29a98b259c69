/* What the actions, dialogs and pages of one HP-41 window work on. It lies within that window. */

#pragma once

#include "rd-hp41-directory.h"
#include "rd-hp41-editor-state.h"
#include "rd-hp41-history.h"
#include "rd-hp41-runner.h"
#include "rd-hp41-tape.h"
#include "rd-program-file.h"
#include "rd-window.h"

typedef struct
{
  RdWindow *window;
  RdHp41Calculator *calculator; /* NULL once the window has closed */
  RdHp41Runner *runner;
  RdHp41History *history;
  RdHp41EditorState *editor_state;
  RdHp41Tape *tape;
  RdHp41Tape *torn_off; /* the piece that was torn off last, or NULL */

  /* An address in the program on the Program page, or RD_HP41_NOWHERE while that is hidden. */
  guint shown;

  char *earlier_folder;     /* of the earlier memories */
  GFile *folder;            /* where file choosers start */
  GtkNativeDialog *chooser; /* the one that is open, or NULL */
  char *offer;              /* the text of the notice that offers Undo or Redo, or NULL */
} RdHp41Session;

/* Makes a cleared calculator for @window, and its runner and tape. */
void rd_hp41_session_init (RdHp41Session *self, RdWindow *window);

/* Starts the history. Call it once the calculator's memory is loaded. */
void rd_hp41_session_start (RdHp41Session *self);

/* Closes the file chooser, if one is open. */
void rd_hp41_session_close_chooser (RdHp41Session *self);

/* Drops all that it holds, as the window closes. */
void rd_hp41_session_clear (RdHp41Session *self);

/* Returns the program that the menus act on: the one on the Program page, or else the current. */
RdHp41Program rd_hp41_session_get_program (RdHp41Session *self);

/* Returns how a listing spells the functions of modules, which is as the model does. */
RdListingFlags rd_hp41_session_get_spelling (RdHp41Session *self);

/* Turns the side pane to @page. Returns whether the pane is shown. */
gboolean rd_hp41_session_turn_to (RdHp41Session *self, const char *page);

/* Turns to the Program page, where what @text says can be seen. With the pane hidden, it is a
 * notice instead. */
void rd_hp41_session_point_out (RdHp41Session *self, const char *text);

/* Show @text in a notice, whose button undoes or redoes a change. It goes away with the next. */
void rd_hp41_session_offer_undo (RdHp41Session *self, const char *text);
void rd_hp41_session_offer_redo (RdHp41Session *self, const char *text);

/* Deletes @count steps from @address on, if they are in memory, and says so, calling them @name. */
void rd_hp41_session_delete (RdHp41Session *self, guint address, guint count, const char *name);

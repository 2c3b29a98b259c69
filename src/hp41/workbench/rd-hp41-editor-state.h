/* What has been typed in an editor and is not in the calculator yet. It is an RdSaveable of the
 * kind "calculator-editor", so that the editor can be opened again at the next launch.
 */

#pragma once

#include <glib-object.h>

/* No editor takes more. It is enough for all the steps and comments that can be stored. */
#define RD_HP41_EDITOR_MAX_CHARACTERS 350000

typedef struct
{
  char *text;      /* NULL if nothing has been typed */
  char *file;      /* the name of the text file that it is for, or NULL for a program */
  GBytes *program; /* the bytes of the program that it is to replace, or NULL */
  guint top;       /* where that program was */
} RdHp41Typed;

#define RD_TYPE_HP41_EDITOR_STATE (rd_hp41_editor_state_get_type ())
G_DECLARE_FINAL_TYPE (RdHp41EditorState, rd_hp41_editor_state, RD, HP41_EDITOR_STATE, GObject)

/* Returns what has been typed, which is good until it is next set. */
const RdHp41Typed *rd_hp41_editor_state_get (RdHp41EditorState *self);

/* Keeps a copy of @typed, or nothing any more. */
void rd_hp41_editor_state_set (RdHp41EditorState *self, const RdHp41Typed *typed);
void rd_hp41_editor_state_clear (RdHp41EditorState *self);

/* A key script: a session at the calculator as text, which is written back with fresh answers.
 *
 *   == NAME  starts afresh on a cleared calculator
 *   | STEP   one step; the steps in a row are stored together, and closed with an END
 *   @ FILE   loads a program file
 *   > KEYS   presses keys (rd-key-line.h) and is answered (rd-key-answer.h)
 *   + printer MODE  plugs the printer in, or moves its switch: MAN, NORM or TRACE
 *   + module FILE   plugs a module into the first free port, and "+ unplug FILE" takes it out
 *   + wait SECONDS  lets time pass, and is answered as keys are; "&N KEYS" may follow
 *   # …      a comment
 *
 * Old answers are dropped, and every other line is written back as it is.
 */

#pragma once

#include <gio/gio.h>

#include "rd-hp41-conversation.h"
#include "rd-hp41-types.h"
#include "rd-program-file.h"

#define RD_KEY_SCRIPT_MAX_LINE_BYTES 65536

/* All zeros is a CV with no conversation and no clock, the default step limit and no "@" lines. */
typedef struct
{
  RdHp41Conversation *(*new_conversation) (void);
  const char *model; /* as the calculator's property, or NULL */
  RdHp41Clock clock;
  GFile *folder; /* where "@" and "+ module" look for files */
  RdReadOptions reading;
  guint64 max_steps;
  gboolean show_stack;
  gboolean bare_keys; /* a line of keys needs no "> " */
} RdKeyScriptOptions;

typedef struct _RdKeyScript RdKeyScript;

/* Starts a script that messages call @name. Both arguments must outlive it. */
RdKeyScript *rd_key_script_new (const char *name, const RdKeyScriptOptions *options);
void rd_key_script_free (RdKeyScript *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (RdKeyScript, rd_key_script_free)

/* Acts on the next line, of @length bytes without its line break, and adds what is written back to
 * @output. What was skipped in a program goes to @notes, a line each. An error reads
 * "NAME:LINE: cause"; after one in RD_KEY_LINE_ERROR no key was pressed, and the script can go on.
 */
gboolean rd_key_script_feed (RdKeyScript *self,
                             const char *line,
                             gsize length,
                             GString *output,
                             GString *notes,
                             GError **error);

/* Loads any listing that the script ends with. */
gboolean rd_key_script_finish (RdKeyScript *self, GString *notes, GError **error);

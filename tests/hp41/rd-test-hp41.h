/* Help for the calculator's tests. */

#pragma once

#include "rd-hp41-calculator.h"
#include "rd-key-script.h"
#include "rd-test.h"

/* Presses the keys of a script's line, running whatever they start to its end. */
void rd_test_hp41_press (RdHp41Calculator *calculator, const char *keys);

/* Returns the bytes of @listing. */
GBytes *rd_test_hp41_assemble (const char *listing);

/* Loads @listing. */
void rd_test_hp41_load (RdHp41Calculator *calculator, const char *listing);

/* Asserts that the whole of @display reads @text. */
#define rd_assert_display(display, text)                                                           \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *shown_ = rd_hp41_display_to_string (display, 0);                              \
    g_assert_cmpstr (shown_, ==, text);                                                            \
  }                                                                                                \
  G_STMT_END

#define rd_assert_shows(calculator, text)                                                          \
  rd_assert_display (rd_hp41_calculator_get_display (calculator), text)

/* Presses @keys, and asserts what the display then reads. */
#define rd_assert_answer(calculator, keys, text)                                                   \
  G_STMT_START                                                                                     \
  {                                                                                                \
    rd_test_hp41_press (calculator, keys);                                                         \
    rd_assert_shows (calculator, text);                                                            \
  }                                                                                                \
  G_STMT_END

/* Returns what a whole script of @length bytes writes back, with any notes in their places. */
char *rd_test_hp41_run_script (const char *text,
                               gsize length,
                               const RdKeyScriptOptions *options,
                               GError **error);

/* Returns what the key script @script writes back, with no conversation plugged in. */
char *rd_test_hp41_run (const char *script, gboolean show_stack);

/* Likewise on a CX, which finds its files among the modules in tests/hp41/cx/modules/. */
char *rd_test_hp41_run_cx (const char *script);

/* Returns a cleared CX with its printer plugged in. */
RdHp41Calculator *rd_test_hp41_new_cx (void);

/* Returns a new CX that has loaded what @calculator saves. */
RdHp41Calculator *rd_test_hp41_restart (RdHp41Calculator *calculator);

/* Returns the file of one of those modules, or plugs it in and returns its port. */
GBytes *rd_test_hp41_read_module (const char *name);
int rd_test_hp41_plug (RdHp41Calculator *calculator, const char *name);

/* Returns the rows of a table in tests/hp41/tables/ after its heading, each a GStrv. */
GPtrArray *rd_test_hp41_read_table (const char *name);

/* Returns a conversation whose ECHO and ASK say what they were given, as do R/S and the keys A and
 * b. */
RdHp41Conversation *rd_test_hp41_new_conversation (void);

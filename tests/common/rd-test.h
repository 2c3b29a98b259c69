/* Help for every test: the project's files, the command line, and the frozen saved files. */
#pragma once

#include "rd-game.h"

#include <gio/gio.h>

/* The path of a file in the source tree, such as "help/C/zot.md". */
char *rd_test_source_path (const char *name);

/* The path of a file in the build folder. */
char *rd_test_build_path (const char *name);

/* The text of a file in the source tree. */
char *rd_test_read_source (const char *name);

/* Makes a German locale in @folder, and has this program and its children use it. Newer C libraries
 * ignore LANGUAGE under C.UTF-8, so translations need a real one. */
void rd_test_speak_german (const char *folder);

typedef struct
{
  int status;
  char *output;
  char *errors;
} RdTestRun;

/* Runs retrodesk-cli with the NULL-terminated arguments, and with @input (or NULL) to read. */
RdTestRun *rd_test_run_cli (const char *input, ...) G_GNUC_NULL_TERMINATED;
void rd_test_run_free (RdTestRun *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (RdTestRun, rd_test_run_free)

/* Loads @model from tests/saved/vVERSION/KIND.txt, and asserts that it would save the same text.
 * A game is given its own part, without its attempt. */
void rd_test_open_frozen (RdSaveable *model);

/* Starts @game at @start, as if it had drawn that by chance. */
void rd_test_deal (RdGame *game, const char *start);

/* Asserts that @model refuses its frozen file, and stays as it was, once @key in @group is set to
 * @value (or removed, for NULL) and the checksum is made to fit. */
void rd_test_assert_impossible (RdSaveable *model,
                                const char *group,
                                const char *key,
                                const char *value);

/* The same for the saved text @frozen. */
void rd_test_assert_impossible_in (
    RdSaveable *model, const char *frozen, const char *group, const char *key, const char *value);

/* Asserts that @text holds @part. */
#define rd_assert_contains(text, part) rd_test_assert_contains (G_STRLOC, (text), (part))
void rd_test_assert_contains (const char *place, const char *text, const char *part);

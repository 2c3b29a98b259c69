/* A calculator with a history, as the fixture of the workbench's tests. */

#pragma once

#include "rd-hp41-clipboard.h"
#include "rd-hp41-import.h"
#include "rd-test-hp41.h"

typedef struct
{
  RdHp41Calculator *calculator;
  RdHp41History *history;
  char *folder; /* an empty one, for earlier memories */
} RdBench;

/* Adds a test that gets a cleared CV. */
void rd_bench_add (const char *path, void (*test) (RdBench *bench));

/* Returns all program memory but the .END., as the display spells it, with a blank after each. */
char *rd_bench_list (RdBench *self);

#define rd_assert_memory(bench, expected)                                                          \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *listed_ = rd_bench_list (bench);                                              \
    g_assert_cmpstr (listed_, ==, expected);                                                       \
  }                                                                                                \
  G_STMT_END

/* Asserts that the unshifted @key is assigned to @name, or for NULL to nothing. */
void rd_bench_assert_key (RdBench *self, RdHp41Key key, const char *name);

/* Returns a listing of the global label @label and @n_steps steps of one byte each. */
char *rd_bench_make_long_listing (const char *label, guint n_steps);

/* Starts to open a file of @text. */
RdHp41Import *rd_bench_open (RdBench *self, const char *text);

/* Pastes @text. */
RdHp41PasteResult rd_bench_paste (RdBench *self, const char *text, char **message);

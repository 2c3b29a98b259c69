/* The real retrodesk as another process, and the desktop as any X client sees it. */
#pragma once

#include "rd-test-ui.h"

/* Takes the place of g_test_init(). */
void rd_test_program_init (int *argc, char ***argv);

/* Starts retrodesk with blank-separated @arguments, and with "NAME=VALUE" in its environment for
 * each of the NULL-terminated further arguments. Warnings are fatal to it. */
GSubprocess *rd_test_launch (const char *arguments, ...) G_GNUC_NULL_TERMINATED;

/* Runs @script in a shell, where $0 is retrodesk, and expects it to succeed. */
void rd_test_shell (const char *script);

/* Waits for @program to end by itself, and returns its status. */
int rd_test_wait_for_exit (GSubprocess *program);

/* Sends @signal, and waits until the program and its windows are gone. */
void rd_test_stop (GSubprocess *program, int signal);

/* The first word of the title of the window with the focus, or "". It lasts until the next call. */
const char *rd_test_get_focus (void);

/* The first words of all the windows' titles, sorted and joined by blanks. */
const char *rd_test_get_windows (void);

/* The place on the screen of the window whose title begins with @word, with its frame. */
GdkRectangle rd_test_get_frame (const char *word);

/* Presses and releases "Left", or "Control_L+z", at once. */
void rd_test_tap (const char *keys);

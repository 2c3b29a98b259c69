/* Keeps the monkey inside the program: links open nothing, and file choosers take no input.  It
 * is also kept from GTK's own leaks, whose stacks are too short for a suppression to match. */
#pragma once

#include <gtk/gtk.h>

/* Puts up the fence, and stocks a folder in the scratch home with files to open. */
void rd_monkey_fence_init (void);

/* If a file chooser is open, takes the next step towards a file in that folder, or cancels, and
 * returns TRUE. */
gboolean rd_monkey_fence_choose_file (GRand *random);

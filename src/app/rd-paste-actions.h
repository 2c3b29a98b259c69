/* app.paste-code and app.open-code (text), which open the game code in any text. It is read and
 * tried in a thread, as it may hold a million moves. */
#pragma once

#include "rd-desk.h"

void rd_paste_actions_add (GtkApplication *application);

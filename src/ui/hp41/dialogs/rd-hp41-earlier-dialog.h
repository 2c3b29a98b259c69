/* Earlier Memories: the list of those that were kept, from which one can be opened. */

#pragma once

#include "rd-hp41-session.h"

void rd_hp41_earlier_dialog_show (RdHp41Session *session);

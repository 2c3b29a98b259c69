#pragma once

#include "rd-hp41-session.h"

/* Adds the actions of the File, Edit and Options menus to the window. */
void rd_hp41_actions_add (RdHp41Session *session);

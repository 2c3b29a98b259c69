/* Which of a module's functions can run here. */

#pragma once

#include "rd-hp41-machine.h"

/* Returns an RdHp41Verdict for each function of the module in @port, but for its headings. */
GArray *rd_hp41_survey_port (const RdHp41Machine *self, guint port);

/* Times and angles written as hours.minutes-seconds: 1.3015 is 1 h 30 min 15 s. */

#pragma once

#include "rd-hp41-number.h"

/* Converts from decimal hours, rounding twice at the last digit of @hours as the machine does. */
RdHp41Number rd_hp41_to_hms (RdHp41Number hours);

/* Converts to decimal hours, correctly rounded. */
RdHp41Number rd_hp41_to_hours (RdHp41Number hms);

/* Return @y + @x and @y - @x, correctly rounded. */
RdHp41Number rd_hp41_hms_add (RdHp41Number y, RdHp41Number x);
RdHp41Number rd_hp41_hms_subtract (RdHp41Number y, RdHp41Number x);

/* How the user learns of an alarm that the display cannot show them. */

#pragma once

#include "rd-hp41-session.h"

/* Has the desktop show a notification of @alarm, which leads to the calculator's window. */
void rd_hp41_alarm_notify (GApplication *application, const RdHp41Alarm *alarm);

/* Does so for the session's alarms while its window is not in use, and tells now of any that are
 * past due. Call it once the window has its content.
 */
void rd_hp41_alarm_notices_add (RdHp41Session *session);

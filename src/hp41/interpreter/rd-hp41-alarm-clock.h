/* What an alarm does when its time comes: it sounds until a key acknowledges it, or runs a label.
 */

#pragma once

#include "rd-hp41-machine.h"

/* Returns the time until an alarm can next go off, which is 0 if one is due, or -1 for never. */
gint64 rd_hp41_alarm_clock_get_delay (const RdHp41Machine *self);

/* Sets off the first alarm that is due, and tells whether there was one. */
gboolean rd_hp41_alarm_clock_check (RdHp41Machine *self);

/* Has the alarm that is sounding beep again, or after its last beep leaves it past due. */
void rd_hp41_alarm_clock_go_on (RdHp41Machine *self);

/* Gives @key to the alarm that is sounding. STO silences it, and any other acknowledges it. */
void rd_hp41_alarm_clock_press (RdHp41Machine *self, RdHp41Key key);

/* Switches the calculator off, once the alarms that are past due have had another turn. */
void rd_hp41_alarm_clock_switch_off (RdHp41Machine *self);

/* Dismisses the alarm at @index, and calls the label or function that its message names. */
RdHp41Outcome rd_hp41_alarm_clock_call (RdHp41Machine *self, guint index, gboolean from_program);

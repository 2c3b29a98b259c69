/* The CX's alarms, which are kept in a GArray in order of time. */

#pragma once

#include "rd-fields.h"
#include "rd-hp41-alpha.h"

/* Times are in hundredths of a second, from the start of day 0 as GDate counts days. */
#define RD_HP41_SECOND G_GINT64_CONSTANT (100)
#define RD_HP41_MINUTE (60 * RD_HP41_SECOND)
#define RD_HP41_HOUR (60 * RD_HP41_MINUTE)
#define RD_HP41_DAY (24 * RD_HP41_HOUR)

#define RD_HP41_CLOCK_START (693596 * RD_HP41_DAY) /* 1 January 1900 */
#define RD_HP41_CLOCK_END (803169 * RD_HP41_DAY)   /* 1 January 2200 */
#define RD_HP41_UNIX_EPOCH (719163 * RD_HP41_DAY)  /* 1 January 1970 */
#define RD_HP41_HOURS_LIMIT 10000                  /* of an interval */

/* In the order of how many arrows the message begins with. */
typedef enum
{
  RD_HP41_ALARM_MESSAGE,
  RD_HP41_ALARM_CONDITIONAL, /* runs its label only if the calculator is off */
  RD_HP41_ALARM_CONTROL,     /* runs it whatever the calculator is doing */
} RdHp41AlarmKind;

typedef struct
{
  gint64 time;
  gint64 interval; /* or 0 if it does not repeat */
  RdHp41Alpha message;
  gboolean is_past_due; /* so it does not go off by itself any more */
} RdHp41Alarm;

RdHp41AlarmKind rd_hp41_alarm_get_kind (const RdHp41Alarm *self);

/* Returns the message in UTF-8. */
char *rd_hp41_alarm_dup_message (const RdHp41Alarm *self);

/* Returns the alarm's date and time, as if the calculator's clock ran in UTC. */
GDateTime *rd_hp41_alarm_dup_time (const RdHp41Alarm *self);

static inline RdHp41Alarm *
rd_hp41_alarms_get (const GArray *alarms, guint index)
{
  return &g_array_index (alarms, RdHp41Alarm, index);
}

/* Adds @alarm after any others of its time, and returns its index. */
guint rd_hp41_alarms_insert (GArray *alarms, const RdHp41Alarm *alarm);

/* Clears an alarm, or if it repeats moves it on to its first later time that is after @now. */
void rd_hp41_alarms_dismiss (GArray *alarms, guint index, gint64 now);

/* Makes just those alarms past due that are not after @now. */
void rd_hp41_alarms_follow_clock (GArray *alarms, gint64 now);

/* Returns how many program registers the alarms take. */
guint rd_hp41_alarms_count_registers (const GArray *alarms);

/* Write and read the groups [Alarm N] of a saved file. */
void rd_hp41_alarms_save (const GArray *alarms, RdFields *fields);
void rd_hp41_alarms_load (GArray *alarms, RdFields *fields);

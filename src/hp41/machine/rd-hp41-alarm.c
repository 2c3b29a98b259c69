#include "rd-hp41-alarm.h"

#include "rd-hp41-types.h"

#define ARROW 0x5e
#define LIST_REGISTERS 2

RdHp41AlarmKind
rd_hp41_alarm_get_kind (const RdHp41Alarm *self)
{
  gsize most = MIN (rd_hp41_alpha_get_length (&self->message), RD_HP41_ALARM_CONTROL);
  RdHp41AlarmKind kind = RD_HP41_ALARM_MESSAGE;

  while (kind < most && rd_hp41_alpha_get_text (&self->message)[kind] == ARROW)
    kind++;
  return kind;
}

char *
rd_hp41_alarm_dup_message (const RdHp41Alarm *self)
{
  return rd_hp41_alpha_to_utf8 (&self->message);
}

GDateTime *
rd_hp41_alarm_dup_time (const RdHp41Alarm *self)
{
  return g_date_time_new_from_unix_utc (self->time / RD_HP41_SECOND -
                                        RD_HP41_UNIX_EPOCH / RD_HP41_SECOND);
}

guint
rd_hp41_alarms_insert (GArray *alarms, const RdHp41Alarm *alarm)
{
  guint index = 0;

  while (index < alarms->len && rd_hp41_alarms_get (alarms, index)->time <= alarm->time)
    index++;
  g_array_insert_vals (alarms, index, alarm, 1);
  return index;
}

void
rd_hp41_alarms_dismiss (GArray *alarms, guint index, gint64 now)
{
  RdHp41Alarm alarm = *rd_hp41_alarms_get (alarms, index);

  g_array_remove_index (alarms, index);
  if (alarm.interval == 0)
    return;

  alarm.time += (MAX (now - alarm.time, 0) / alarm.interval + 1) * alarm.interval;
  alarm.is_past_due = FALSE;
  if (alarm.time < RD_HP41_CLOCK_END)
    rd_hp41_alarms_insert (alarms, &alarm);
}

void
rd_hp41_alarms_follow_clock (GArray *alarms, gint64 now)
{
  for (guint i = 0; i < alarms->len; i++)
    rd_hp41_alarms_get (alarms, i)->is_past_due = rd_hp41_alarms_get (alarms, i)->time <= now;
}

guint
rd_hp41_alarms_count_registers (const GArray *alarms)
{
  guint count = alarms->len > 0 ? LIST_REGISTERS : 0;

  for (guint i = 0; i < alarms->len; i++)
    {
      const RdHp41Alarm *alarm = rd_hp41_alarms_get (alarms, i);

      count += 1 + (alarm->interval > 0) +
               (rd_hp41_alpha_get_length (&alarm->message) + RD_HP41_REGISTER_BYTES - 1) /
                   RD_HP41_REGISTER_BYTES;
    }
  return count;
}

void
rd_hp41_alarms_save (const GArray *alarms, RdFields *fields)
{
  for (guint i = 0; i < alarms->len; i++)
    {
      const RdHp41Alarm *alarm = rd_hp41_alarms_get (alarms, i);

      rd_fields_enter (fields, "Alarm %u", i + 1);
      rd_fields_set_int (fields, "time", alarm->time);
      rd_fields_set_int (fields, "interval", alarm->interval);
      rd_fields_set_bytes (fields, "message", rd_hp41_alpha_get_text (&alarm->message),
                           rd_hp41_alpha_get_length (&alarm->message));
    }
}

void
rd_hp41_alarms_load (GArray *alarms, RdFields *fields)
{
  while (alarms->len < RD_HP41_N_REGISTERS && rd_fields_enter (fields, "Alarm %u", alarms->len + 1))
    {
      guint8 text[RD_HP41_ALPHA_SIZE];
      RdHp41Alarm alarm = {
        rd_fields_get_int64 (fields, "time", RD_HP41_CLOCK_START, RD_HP41_CLOCK_END - 1),
        rd_fields_get_int64 (fields, "interval", 0, RD_HP41_HOURS_LIMIT * RD_HP41_HOUR - 1),
      };

      rd_hp41_alpha_append (&alarm.message, text,
                            rd_fields_get_bytes (fields, "message", text, sizeof text));
      rd_hp41_alarms_insert (alarms, &alarm);
    }
}

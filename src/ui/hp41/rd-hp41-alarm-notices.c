#include "rd-hp41-alarm-notices.h"

#include <glib/gi18n.h>

/* Each message gets a notification of its own. Alarms that run a program share one, since such an
 * alarm may go off every minute. */
void
rd_hp41_alarm_notify (GApplication *application, const RdHp41Alarm *alarm)
{
  gboolean is_message = rd_hp41_alarm_get_kind (alarm) == RD_HP41_ALARM_MESSAGE;
  g_autofree char *message = rd_hp41_alarm_dup_message (alarm);
  g_autoptr (GDateTime) time = rd_hp41_alarm_dup_time (alarm);
  /* Translators: a format of strftime(), for the text of a notification. */
  g_autofree char *body = g_date_time_format (time, _ ("HP-41 alarm at %H:%M"));
  g_autoptr (GNotification) notification =
      g_notification_new (*message != '\0' ? message : _ ("Alarm"));

  g_notification_set_body (notification, body);
  g_notification_set_priority (notification, is_message ? G_NOTIFICATION_PRIORITY_HIGH
                                                        : G_NOTIFICATION_PRIORITY_NORMAL);
  g_notification_set_default_action (notification, "app.hp41");
  g_application_send_notification (application, is_message ? NULL : "program-alarm", notification);
}

static void
on_alarm (GtkWindow *window, const RdHp41Alarm *alarm)
{
  if (!gtk_window_is_active (window))
    rd_hp41_alarm_notify (G_APPLICATION (gtk_window_get_application (window)), alarm);
}

static void
on_show_alarms (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  RdHp41Session *session = data;

  rd_hp41_session_turn_to (session, "registers");
  g_settings_set_boolean (rd_window_get_settings (session->window), "side-pane", TRUE);
}

void
rd_hp41_alarm_notices_add (RdHp41Session *session)
{
  static const GActionEntry action = { "show-alarms", on_show_alarms };
  const GArray *alarms = rd_hp41_calculator_get_alarms (session->calculator);
  guint count = 0;

  g_action_map_add_action_entries (G_ACTION_MAP (session->window), &action, 1, session);
  g_signal_connect_object (session->calculator, "alarm", G_CALLBACK (on_alarm), session->window,
                           G_CONNECT_SWAPPED);

  while (count < alarms->len && rd_hp41_alarms_get (alarms, count)->is_past_due)
    count++;
  if (count == 0 || rd_hp41_calculator_get_model (session->calculator) != RD_HP41_MODEL_CX)
    return;

  g_autofree char *text = g_strdup_printf (
      ngettext (
          "%u alarm is past due. Press ON to hear it, and then any key to acknowledge it.",
          "%u alarms are past due. Press ON to hear them, and then any key to acknowledge each.",
          count),
      count);

  rd_window_offer (session->window, text, _ ("Show Alarms"), "win.show-alarms");
}

/* Alarms in the application. Time is put forward by moving to the next time zone. */
#include "rd-rig.h"

#include "rd-test-timer.h"

#define NOTIFICATIONS "org.freedesktop.Notifications"

static GString *notified;

static void
on_notify (GDBusConnection *bus,
           const char *sender,
           const char *path,
           const char *interface,
           const char *method,
           GVariant *arguments,
           GDBusMethodInvocation *call,
           gpointer data)
{
  const char *title;
  const char *body;

  g_variant_get_child (arguments, 3, "&s", &title);
  g_variant_get_child (arguments, 4, "&s", &body);
  g_string_append_printf (notified, "%s: %s|", title, body);
  g_dbus_method_invocation_return_value (call, g_variant_new ("(u)", 1));
}

/* Stands in for the desktop's notification service, on the scratch desktop's bus. */
static void
serve_notifications (void)
{
  static const GDBusInterfaceVTable table = { on_notify };
  GDBusConnection *bus = g_application_get_dbus_connection (g_application_get_default ());
  g_autoptr (GDBusNodeInfo) node = g_dbus_node_info_new_for_xml (
      "<node><interface name='" NOTIFICATIONS "'><method name='Notify'>"
      "<arg type='s'/><arg type='u'/><arg type='s'/><arg type='s'/><arg type='s'/><arg type='as'/>"
      "<arg type='a{sv}'/><arg type='i'/><arg type='u' "
      "direction='out'/></method></interface></node>",
      NULL);

  notified = g_string_new (NULL);
  g_dbus_connection_register_object (bus, "/org/freedesktop/Notifications", node->interfaces[0],
                                     &table, NULL, NULL, NULL);
  g_bus_own_name_on_connection (bus, NOTIFICATIONS, G_BUS_NAME_OWNER_FLAGS_NONE, NULL, NULL, NULL,
                                NULL);
}

/* Opens a CX whose clock says 10:00, with an alarm that says @message at 10:59. */
static RdRig *
new_rig (const char *message)
{
  g_autofree char *listing = g_strdup_printf (
      "6.15199\nSETDATE\n10\nSETIME\n\"%s\"\n0\n0\n10.59\nXYZALM\nSTOP\nLBL \"P\"\n42\n", message);
  RdRig *rig = rd_rig_new (listing);

  g_setenv ("TZ", "UTC0", TRUE);
  g_string_truncate (notified, 0);
  g_settings_set_string (rig->settings, "model", "cx");
  rd_test_keys ("F7");
  rd_rig_wait_for_rest (rig);
  return rig;
}

static void
skip_an_hour (void)
{
  g_setenv ("TZ", "CET-1", TRUE);
}

static void
sleep_for_an_hour (void)
{
  rd_test_timer_ring (G_TIME_SPAN_HOUR);
  skip_an_hour ();
}

static void
wait_for_sound (RdRig *rig)
{
  rd_wait_until (rd_hp41_calculator_get_state (rig->calculator) == RD_HP41_STATE_SOUNDING &&
                 rd_rig_shows (rig, "TEA"));
}

static void
test_in_sight (void)
{
  g_autoptr (RdRig) rig = new_rig ("TEA");

  rd_assert_rows (rd_rig_show_list (rig, "Registers", "Alarms"), "1990-06-15 10:59:00 TEA ;");
  sleep_for_an_hour ();
  wait_for_sound (rig);
  rd_test_keys ("7");
  rd_assert_shows (rig, "10.5900");
  g_assert_null (rd_test_find (rig->window, GTK_TYPE_TREE_VIEW, "Alarms"));
  g_assert_cmpstr (notified->str, ==, "");
}

static void
test_during_zot (void)
{
  g_autoptr (RdRig) rig = new_rig ("TEA");

  rd_rig_click (rig, "XEQ \"HOB\" . 3 5 4 R/S 1 R/S");
  rd_rig_wait_for_rest (rig);

  g_autofree char *before = rd_saveable_to_text (RD_SAVEABLE (rd_test_get_game (rig->window)));

  sleep_for_an_hour ();
  wait_for_sound (rig);
  rd_test_keys ("Up");

  g_autofree char *after = rd_saveable_to_text (RD_SAVEABLE (rd_test_get_game (rig->window)));

  g_assert_cmpuint (rd_hp41_calculator_get_alarms (rig->calculator)->len, ==, 0);
  g_assert_true (rd_hp41_calculator_is_conversing (rig->calculator));
  g_assert_cmpstr (after, ==, before);
}

static void
test_behind (void)
{
  g_autoptr (RdRig) rig = new_rig ("TEA");

  rd_test_open ("puzzle");
  rd_wait_until (!gtk_window_is_active (GTK_WINDOW (rig->window)));
  sleep_for_an_hour ();
  rd_wait_until (notified->len > 0);
  g_assert_cmpstr (notified->str, ==, "TEA: HP-41 alarm at 10:59|");
}

static void
test_launched_without (void)
{
  g_autoptr (RdRig) closed = new_rig ("TEA");

  gtk_widget_destroy (GTK_WIDGET (closed->window));
  rd_test_open ("puzzle");
  sleep_for_an_hour ();
  rd_wait_until (notified->len > 0);
  g_assert_cmpstr (notified->str, ==, "TEA: HP-41 alarm at 10:59|");

  g_autoptr (RdRig) rig = rd_rig_launch ();

  g_assert_true (rd_test_shows (rig->window, "1 alarm is past due."));
}

static void
test_program_while_closed (void)
{
  g_autoptr (RdRig) closed = new_rig ("↑↑P");

  rd_test_open ("puzzle");
  gtk_widget_destroy (GTK_WIDGET (closed->window));
  sleep_for_an_hour ();
  rd_wait_until (notified->len > 0);
  rd_test_settle ();

  g_autoptr (RdRig) rig = rd_rig_launch ();

  rd_assert_shows (rig, "42.0000");
  g_assert_cmpuint (rd_hp41_calculator_get_alarms (rig->calculator)->len, ==, 0);
}

static void
test_past_due (void)
{
  g_autoptr (RdRig) closed = new_rig ("TEA");

  gtk_widget_destroy (GTK_WIDGET (closed->window));
  skip_an_hour ();

  g_autoptr (RdRig) rig = rd_rig_launch ();

  g_assert_true (rd_test_shows (rig->window, "1 alarm is past due."));
  rd_test_click_button (rig->window, "Show Alarms");
  rd_assert_rows (rd_rig_show_list (rig, "Registers", "Alarms"),
                  "1990-06-15 10:59:00 TEA past due;");
  rd_rig_click (rig, "ON");
  wait_for_sound (rig);
  rd_test_keys ("7");
  g_assert_cmpuint (rd_hp41_calculator_get_alarms (rig->calculator)->len, ==, 0);
}

int
main (int argc, char **argv)
{
  /* Adding a variable is not safe once there are threads. */
  g_setenv ("TZ", "UTC0", TRUE);
  rd_test_ui_init (&argc, &argv);
  serve_notifications ();
  g_test_add_func ("/alarms/in-sight", test_in_sight);
  g_test_add_func ("/alarms/during-zot", test_during_zot);
  g_test_add_func ("/alarms/behind", test_behind);
  g_test_add_func ("/alarms/launched-without", test_launched_without);
  g_test_add_func ("/alarms/program-while-closed", test_program_while_closed);
  g_test_add_func ("/alarms/past-due", test_past_due);
  return rd_test_ui_run ();
}

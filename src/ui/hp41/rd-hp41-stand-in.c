#include "rd-hp41-stand-in.h"

#include "rd-hp41-actions.h"
#include "rd-hp41-alarm-notices.h"
#include "rd-settings.h"

struct _RdHp41StandIn
{
  RdStore *store;
  GSettings *settings;
  RdHp41Runner *runner;
};

RdHp41StandIn *
rd_hp41_stand_in_new (GApplication *application, RdStore *store)
{
  g_autoptr (RdHp41Calculator) calculator =
      g_object_new (RD_TYPE_HP41_CALCULATOR, "model", "cx", NULL);

  rd_hp41_calculator_set_clock (calculator, g_date_time_new_now_local);
  if (!rd_store_peek (store, RD_SAVEABLE (calculator)) ||
      rd_hp41_calculator_get_alarm_delay (calculator) < 0)
    return NULL;

  RdHp41StandIn self = { g_object_ref (store), rd_settings_new ("hp41"),
                         rd_hp41_runner_new (calculator) };

  rd_hp41_runner_hide (self.runner);
  rd_hp41_options_bind (self.settings, self.runner);
  rd_hp41_calculator_restore_user_after_conversation (calculator);
  rd_store_keep (store, RD_SAVEABLE (calculator));
  g_signal_connect_swapped (calculator, "alarm", G_CALLBACK (rd_hp41_alarm_notify), application);
  return g_memdup2 (&self, sizeof self);
}

void
rd_hp41_stand_in_free (RdHp41StandIn *self)
{
  rd_store_release (self->store, RD_SAVEABLE (rd_hp41_runner_get_calculator (self->runner)));
  g_object_unref (self->runner);
  g_object_unref (self->settings);
  g_object_unref (self->store);
  g_free (self);
}

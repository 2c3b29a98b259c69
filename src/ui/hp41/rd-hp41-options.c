#include "rd-hp41-actions.h"

#include <glib/gi18n.h>

#include "rd-hp41-tones.h"

static void
on_missing (RdWindow *window, const char *function, const char *module, RdHp41Need need)
{
  g_autofree char *text = NULL;

  if (need == RD_HP41_NEEDS_PRINTER)
    /* Translators: %s is a function of the calculator's. */
    text = g_strdup_printf (_ ("%s belongs to the printer, which is not plugged in."), function);
  else if (need == RD_HP41_NEEDS_CX)
    /* Translators: a function of the calculator's, and a name such as "Time". */
    text = g_strdup_printf (_ ("%s belongs to the %s module, which the HP-41CX has built in."),
                            function, module);
  else if (need == RD_HP41_NEEDS_MACHINE_CODE)
    /* Translators: %s is a function of the calculator's. */
    text = g_strdup_printf (_ ("%s is machine code, which Retrodesk does not run."), function);
  else if (need == RD_HP41_NEEDS_PORT && module != NULL)
    /* Translators: a function of the calculator's, and a name such as "Time". */
    text = g_strdup_printf (_ ("%s belongs to the %s module, which is not plugged in."), function,
                            module);
  else if (module != NULL)
    /* Translators: a function of the calculator's, and a name such as "Time". */
    text = g_strdup_printf (_ ("%s belongs to the %s module. Retrodesk cannot run it."), function,
                            module);
  else
    /* Translators: %s is a step such as "XROM 20,01". */
    text = g_strdup_printf (_ ("%s belongs to a module that is not plugged in."), function);

  rd_window_clear_notices (window);
  if (need == RD_HP41_NEEDS_PRINTER)
    rd_window_offer (window, text, _ ("Plug It In"), "win.printer");
  else if (need == RD_HP41_NEEDS_CX)
    rd_window_offer (window, text, _ ("Switch to the CX"), "win.model::cx");
  else if (need == RD_HP41_NEEDS_PORT)
    rd_window_offer (window, text, _ ("Modules…"), "win.modules");
  else
    rd_window_show_notice (window, GTK_MESSAGE_INFO, text);
}

/* An offer to plug the printer in would now unplug it. */
static void
on_printer_toggled (RdHp41Session *session)
{
  rd_window_clear_notices (session->window);
  if (g_settings_get_boolean (rd_window_get_settings (session->window), "printer"))
    rd_hp41_session_turn_to (session, "tape");
}

static void
on_tone (RdHp41Runner *runner, guint tone, GSettings *settings)
{
  RdNote note = rd_hp41_tone_get_note (tone);

  if (g_settings_get_boolean (settings, "sound"))
    rd_sound_play (&note, 1);
}

void
rd_hp41_options_bind (GSettings *settings, RdHp41Runner *runner)
{
  RdHp41Calculator *calculator = rd_hp41_runner_get_calculator (runner);

  g_settings_bind (settings, "model", calculator, "model", G_SETTINGS_BIND_GET);
  g_settings_bind (settings, "printer", calculator, "printer", G_SETTINGS_BIND_GET);
  g_settings_bind (settings, "printer-mode", calculator, "printer-mode", G_SETTINGS_BIND_GET);
  g_settings_bind (settings, "message-time", runner, "message-time", G_SETTINGS_BIND_GET);
  g_settings_bind (settings, "original-speed", runner, "original-speed", G_SETTINGS_BIND_GET);
  g_signal_connect_object (runner, "tone", G_CALLBACK (on_tone), settings, 0);
}

void
rd_hp41_options_add (RdHp41Session *session)
{
  static const char *const options[] = {
    "model", "printer",      "printer-mode",   "side-pane",
    "sound", "message-time", "original-speed", NULL,
  };

  rd_window_add_settings_actions (session->window, options);
  rd_hp41_options_bind (rd_window_get_settings (session->window), session->runner);
  g_signal_connect_swapped (session->calculator, "notify::printer", G_CALLBACK (on_printer_toggled),
                            session);
  g_signal_connect_object (session->calculator, "missing", G_CALLBACK (on_missing), session->window,
                           G_CONNECT_SWAPPED);
}

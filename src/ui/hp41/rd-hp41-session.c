#include "rd-hp41-session.h"

#include <glib/gi18n.h>

#include "rd-chooser.h"
#include "rd-hp41-edits.h"
#include "rd-paths.h"

void
rd_hp41_session_init (RdHp41Session *self, RdWindow *window)
{
  g_autofree char *model = g_settings_get_string (rd_window_get_settings (window), "model");
  g_autofree char *data_folder = rd_get_data_folder ();

  self->window = window;
  self->calculator = g_object_new (RD_TYPE_HP41_CALCULATOR, "model", model, NULL);
  self->runner = rd_hp41_runner_new (self->calculator);
  self->editor_state = g_object_new (RD_TYPE_HP41_EDITOR_STATE, NULL);
  self->tape = rd_hp41_tape_new (self->calculator);
  self->shown = RD_HP41_NOWHERE;
  self->earlier_folder = g_build_filename (data_folder, "earlier-memories", NULL);
  self->folder = g_file_new_for_path (g_get_home_dir ());
  rd_hp41_calculator_set_clock (self->calculator, g_date_time_new_now_local);
}

static void
withdraw_offer (RdHp41Session *self)
{
  g_autofree char *text = g_steal_pointer (&self->offer);

  if (text != NULL)
    rd_window_withdraw_notice (self->window, text);
}

void
rd_hp41_session_start (RdHp41Session *self)
{
  self->history = rd_hp41_history_new (self->calculator);
  g_signal_connect_swapped (self->history, "changed", G_CALLBACK (withdraw_offer), self);
}

void
rd_hp41_session_close_chooser (RdHp41Session *self)
{
  g_clear_pointer (&self->chooser, rd_chooser_close);
}

void
rd_hp41_session_clear (RdHp41Session *self)
{
  rd_hp41_session_close_chooser (self);
  g_clear_object (&self->history);
  g_clear_object (&self->runner);
  g_clear_object (&self->editor_state);
  g_clear_object (&self->tape);
  g_clear_object (&self->torn_off);
  g_clear_object (&self->calculator);
  g_clear_object (&self->folder);
  g_clear_pointer (&self->earlier_folder, g_free);
  g_clear_pointer (&self->offer, g_free);
}

RdHp41Program
rd_hp41_session_get_program (RdHp41Session *self)
{
  guint address = self->shown;

  if (address >= rd_hp41_calculator_get_steps_at (self->calculator, address)->len)
    address = rd_hp41_calculator_get_pointer (self->calculator);

  RdHp41Program program =
      rd_hp41_directory_find (rd_hp41_calculator_get_steps_at (self->calculator, address), address);

  /* Nothing but the END of a private program is given away. */
  if (rd_hp41_program_is_private (&program))
    return (RdHp41Program){ &program.steps[program.n_steps - 1], program.top, 1 };
  return program;
}

RdListingFlags
rd_hp41_session_get_spelling (RdHp41Session *self)
{
  return rd_hp41_calculator_get_model (self->calculator) == RD_HP41_MODEL_CX ? RD_LISTING_NAMES
                                                                             : RD_LISTING_PLAIN;
}

gboolean
rd_hp41_session_turn_to (RdHp41Session *self, const char *page)
{
  GSettings *settings = rd_window_get_settings (self->window);

  g_settings_set_string (settings, "side-page", page);
  return g_settings_get_boolean (settings, "side-pane");
}

void
rd_hp41_session_point_out (RdHp41Session *self, const char *text)
{
  if (rd_hp41_session_turn_to (self, "program"))
    rd_announce (GTK_WIDGET (self->window), text);
  else
    {
      rd_window_clear_notices (self->window);
      rd_window_show_notice (self->window, GTK_MESSAGE_INFO, text);
    }
}

static void
offer (RdHp41Session *self, const char *text, const char *button, const char *action)
{
  withdraw_offer (self);
  self->offer = g_strdup (text);
  rd_window_offer (self->window, text, button, action);
}

void
rd_hp41_session_offer_undo (RdHp41Session *self, const char *text)
{
  offer (self, text, _ ("_Undo"), "win.undo");
}

void
rd_hp41_session_offer_redo (RdHp41Session *self, const char *text)
{
  offer (self, text, _ ("_Redo"), "win.redo");
}

void
rd_hp41_session_delete (RdHp41Session *self, guint address, guint count, const char *name)
{
  /* Translators: %s is a step, or the name of a program. */
  g_autofree char *text = g_strdup_printf (_ ("Deleted: %s"), name);
  /* Translators: stands for what was undone; %s is a step, or the name of a program. */
  g_autofree char *change = g_strdup_printf (_ ("deleting %s"), name);

  if (address >= RD_HP41_FIRST_PORT_ADDRESS)
    rd_window_offer (self->window,
                     _ ("A module’s programs cannot be changed. Edit makes a copy in memory."),
                     _ ("Modules…"), "win.modules");
  if (address >= rd_hp41_calculator_get_steps (self->calculator)->len - 1)
    return;
  rd_hp41_history_begin (self->history);
  rd_hp41_edit_delete (self->calculator, address, count);
  rd_hp41_history_end (self->history, change);
  rd_hp41_session_offer_undo (self, text);
}

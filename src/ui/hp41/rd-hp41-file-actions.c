#include "rd-hp41-actions.h"

#include <glib/gi18n.h>

#include "rd-dialog.h"
#include "rd-file.h"
#include "rd-hp41-chooser.h"
#include "rd-hp41-earlier-dialog.h"
#include "rd-hp41-earlier.h"
#include "rd-hp41-memory-file.h"
#include "rd-hp41-modules-dialog.h"
#include "rd-hp41-opening.h"
#include "rd-hp41-paper.h"
#include "rd-question-dialog.h"

#define ASCII_CHOICE "ascii"

static const RdHp41FileFormat program_format = { N_ ("Listing (.txt) or bytes (.raw, .p41, .bin)"),
                                                 { ".txt", ".raw", ".p41", ".bin" } };
static const RdHp41FileFormat memory_format = { N_ ("HP-41 memory (.hp41mem)"),
                                                { RD_HP41_MEMORY_FILE_SUFFIX } };
static const RdHp41FileFormat tape_format = { N_ ("Text (.txt) or a picture of the paper (.pdf)"),
                                              { ".txt", ".pdf" } };

static void
open_chosen (RdHp41Session *session, GtkFileChooser *chooser, gboolean only_memory)
{
  g_autoptr (GSList) chosen = gtk_file_chooser_get_files (chooser);
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func (g_object_unref);

  for (const GSList *file = chosen; file != NULL; file = file->next)
    g_ptr_array_add (files, file->data);
  rd_hp41_open_files (session, files, only_memory, NULL, NULL);
}

static void
open_programs (gpointer session, GtkFileChooser *chooser)
{
  open_chosen (session, chooser, FALSE);
}

static void
open_memory (gpointer session, GtkFileChooser *chooser)
{
  open_chosen (session, chooser, TRUE);
}

/* It has no filter, as a program's format is told by its content and its name may be anything. */
static void
on_open_program (GSimpleAction *action, GVariant *parameter, gpointer session)
{
  GtkFileChooser *chooser =
      rd_hp41_chooser_new_open (session, _ ("Open Program"), NULL, open_programs, session);

  gtk_file_chooser_set_select_multiple (chooser, TRUE);
  rd_hp41_chooser_show (session, chooser);
}

static void
on_open_memory (GSimpleAction *action, GVariant *parameter, gpointer session)
{
  rd_hp41_chooser_show (session, rd_hp41_chooser_new_open (session, _ ("Open Memory"),
                                                           &memory_format, open_memory, session));
}

static gboolean
write_program (RdHp41Session *session, GFile *file, gpointer data, GError **error)
{
  const GArray *steps = data;
  const char *ascii =
      gtk_file_chooser_get_choice (GTK_FILE_CHOOSER (session->chooser), ASCII_CHOICE);
  RdListingFlags flags = rd_hp41_session_get_spelling (session);

  if (g_strcmp0 (ascii, "true") == 0)
    flags |= RD_LISTING_ASCII;
  return rd_program_file_save (file, rd_hp41_programs_get (steps, 0), steps->len, flags, error);
}

/* What is saved is taken now: a running program may have moved on by the time of saving. */
static void
on_save_program (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  RdHp41Session *session = data;
  RdHp41Program program = rd_hp41_session_get_program (session);
  g_auto (GStrv) labels = rd_hp41_program_dup_labels (&program);

  if (program.n_steps <= 1)
    {
      rd_window_show_notice (session->window, GTK_MESSAGE_INFO,
                             _ ("The current program has no steps to save."));
      return;
    }

  /* Translators: the name, without its ending, that is offered for a file. */
  const char *stem = labels[0] != NULL ? labels[0] : _ ("program");
  GtkFileChooser *chooser = rd_hp41_chooser_new_save (
      session, _ ("Save Program As"), stem, &program_format, write_program,
      g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (RdHp41Step)), program.steps,
                           program.n_steps),
      (GDestroyNotify) g_array_unref);

  gtk_file_chooser_add_choice (chooser, ASCII_CHOICE, _ ("ASCII listing, for hp41uc and lifutils"),
                               NULL, NULL);
  rd_hp41_chooser_show (session, chooser);
}

static gboolean
write_bytes (RdHp41Session *session, GFile *file, gpointer bytes, GError **error)
{
  return rd_file_write (file, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), error);
}

static void
on_save_memory (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  RdHp41Session *session = data;
  /* Translators: the name, without its ending, that is offered for a file. */
  const char *stem = _ ("memory");

  rd_hp41_chooser_show (session, rd_hp41_chooser_new_save (
                                     session, _ ("Save Memory As"), stem, &memory_format,
                                     write_bytes, rd_hp41_memory_file_write (session->calculator),
                                     (GDestroyNotify) g_bytes_unref));
}

static gboolean
write_tape (RdHp41Session *session, GFile *file, gpointer tape, GError **error)
{
  g_autofree char *name = g_ascii_strdown (g_file_peek_path (file), -1);

  if (g_str_has_suffix (name, ".pdf"))
    {
      g_autoptr (GBytes) pdf = rd_hp41_paper_make_pdf (tape);

      return write_bytes (session, file, pdf, error);
    }

  g_autofree char *text = rd_hp41_tape_dup_text (tape, 0, RD_HP41_TAPE_LENGTH);

  return rd_file_write (file, text, strlen (text), error);
}

static void
on_save_tape (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  RdHp41Session *session = data;
  /* Translators: the name, without its ending, that is offered for a file. */
  const char *stem = _ ("tape");

  rd_hp41_chooser_show (
      session, rd_hp41_chooser_new_save (session, _ ("Save Tape As"), stem, &tape_format,
                                         write_tape, g_object_ref (session->tape), g_object_unref));
}

static void
on_modules (GSimpleAction *action, GVariant *parameter, gpointer session)
{
  rd_hp41_modules_dialog_show (session);
}

static void
on_earlier_memories (GSimpleAction *action, GVariant *parameter, gpointer session)
{
  rd_hp41_earlier_dialog_show (session);
}

static void
on_master_clear_response (GtkDialog *dialog, int response, RdHp41Session *session)
{
  g_autoptr (GError) error = NULL;

  gtk_widget_destroy (GTK_WIDGET (dialog));
  if (response != GTK_RESPONSE_ACCEPT)
    return;
  if (!rd_hp41_earlier_keep (session->earlier_folder, session->calculator, &error))
    {
      rd_window_show_notice (session->window, GTK_MESSAGE_ERROR, error->message);
      return;
    }
  rd_hp41_history_begin (session->history);
  rd_hp41_calculator_master_clear (session->calculator);
  rd_hp41_history_end (session->history, _ ("Master Clear"));
}

static void
on_master_clear (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  RdHp41Session *session = data;
  GtkDialog *dialog = rd_question_dialog_new (
      _ ("Clear the calculator’s whole memory?"),
      _ ("All programs, registers, key assignments and extended memory are erased. "
         "Undo or Earlier Memories brings them back. The game of Zot and the best games are kept."),
      _ ("C_lear"), TRUE);

  rd_dialog_attach (dialog, session->window, "calculator#the-file-menu");
  g_signal_connect (dialog, "response", G_CALLBACK (on_master_clear_response), session);
  gtk_window_present (GTK_WINDOW (dialog));
}

void
rd_hp41_file_actions_add (RdHp41Session *session)
{
  static const GActionEntry actions[] = {
    { "open-program", on_open_program }, { "save-program", on_save_program },
    { "modules", on_modules },           { "open-memory", on_open_memory },
    { "save-memory", on_save_memory },   { "save-tape", on_save_tape },
    { "master-clear", on_master_clear }, { "earlier-memories", on_earlier_memories },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (session->window), actions, G_N_ELEMENTS (actions),
                                   session);
}

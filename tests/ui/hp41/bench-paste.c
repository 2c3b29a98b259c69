/* The longest turn of the main loop while the window works on the largest texts, memories, modules
 * and tape. */
#include "rd-rig.h"

#include "rd-hp41-earlier.h"
#include "rd-hp41-editor-state.h"
#include "rd-hp41-pages.h"
#include "rd-program-file.h"
#include "rd-test-turns.h"

static char *
repeat (const char *start, const char *piece, gsize count)
{
  GString *text = g_string_new (start);

  while (count-- > 0)
    g_string_append (text, piece);
  return g_string_free (text, FALSE);
}

/* Pastes @start, and as many of @piece as leave the text within @size bytes. */
static void
paste (const char *start, const char *piece, gsize size)
{
  g_autofree char *text = repeat (start, piece, (size - strlen (start)) / strlen (piece));

  rd_test_time_turns ();
  rd_test_paste (text);
}

static void
activate (RdRig *rig, const char *action)
{
  g_action_group_activate_action (G_ACTION_GROUP (rig->window), action, NULL);
}

static RdRig *
new_rig (const char *listing, const char *page)
{
  RdRig *rig = rd_rig_new (listing);

  g_settings_set_string (rig->settings, "side-page", page);
  rd_test_settle ();
  rd_test_time_turns ();
  return rig;
}

static void
measure_pastes (void)
{
  static const char *const cases[][4] = {
    { "a row of numbers, 1 MiB", "", "12 ", "At most" },
    { "a row with a word, 1 MiB", "1 x ", "12 ", "Clipboard" },
    { "a listing, 1 MiB", "LBL \"A1\"\n", "STO 01 ; kept\n", "does not fit" },
    { "prose and a listing, 1 MiB", "LBL \"A1\"\nEND\n", "Some more words.\n", "skipped" },
    { "a listing and 350,000 short lines", "LBL \"A2\"\nEND\n", "w.\n", "skipped" },
  };
  g_autoptr (RdRig) rig = new_rig (NULL, "program");

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      paste (cases[i][1], cases[i][2], RD_PROGRAM_FILE_MAX_BYTES);
      rd_wait_until (rd_test_shows (rig->window, cases[i][3]));
      rd_test_report_turns (cases[i][0]);
      rd_window_clear_notices (rig->window);
    }

  paste ("", "1,234.5\t6\n", 500000);
  rd_test_answer (rig->window, "Paste");
  rd_test_report_turns ("100,000 numbers to Σ+");

  rd_test_keys ("F4");
  paste ("SIN\nEND\n", "Some more words.\n", RD_PROGRAM_FILE_MAX_BYTES);
  rd_wait_until (rd_test_shows (rig->window, "skipped"));
  rd_test_report_turns ("prose and a step in PRGM mode, 1 MiB");
}

static void
edit (RdRig *rig)
{
  rd_test_keys ("F4 Down BackSpace ctrl+z ctrl+shift+z ctrl+z ctrl+z ctrl+shift+c");
  rd_test_report_turns ("  Delete, Undo and Copy Program");
  activate (rig, "edit-program");
  if (!rd_test_shows (rig->window, "no room"))
    {
      rd_test_wait_for_dialog (rig->window);
      rd_test_keys ("ctrl+End p i Return ctrl+z");
      rd_test_answer (rig->window, "Cancel");
    }
  rd_test_report_turns ("  Edit as Text");
}

static void
measure_comments (void)
{
  static const struct
  {
    const char *name;
    gsize n_steps;
    const char *mark; /* that opens the comment of each step */
    const char *piece;
    gsize n_pieces;
  } cases[] = {
    { "2,000 steps with short comments", 2000, " ;", " some words", 2 },
    { "2,000 steps with 256 KiB of comments", 2000, " ;", " some words", 11 },
    { "one comment of 256 KiB", 1, " ;", " some words", 23000 },
    { "250,000 empty lines of comment", 2000, "", "\n;", 125 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *comment = repeat (cases[i].mark, cases[i].piece, cases[i].n_pieces);
      g_autofree char *step = g_strconcat ("SIN", comment, "\n", NULL);
      g_autoptr (RdRig) rig = new_rig (NULL, "program");

      rd_hp41_calculator_set_size (rig->calculator, 0);
      paste ("LBL \"P\"\n", step, (cases[i].n_steps + 1) * strlen (step) + 7);
      rd_wait_until (rd_hp41_calculator_get_n_lines (rig->calculator) > 1);
      rd_test_report_turns (cases[i].name);
      edit (rig);
    }
}

static void
measure_editor (void)
{
  static const struct
  {
    const char *name;
    const char *piece;
    gsize size;
    const char *said;
  } cases[] = {
    { "1 MiB into the editor", "SIN\n", RD_PROGRAM_FILE_MAX_BYTES, "no room" },
    { "its most lines into the editor", "FROB ; a comment of some length\n", 319000, "Line 1" },
    { "its longest line into the editor", "12 ", 49000, "Line 1" },
  };
  g_autoptr (RdRig) rig = new_rig (NULL, "program");

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      activate (rig, "new-program");

      GtkWindow *editor = rd_test_wait_for_dialog (rig->window);

      paste ("", cases[i].piece, cases[i].size);
      if (cases[i].size < RD_HP41_EDITOR_MAX_CHARACTERS)
        rd_test_keys ("Return");
      rd_wait_until (rd_test_shows (editor, cases[i].said));
      rd_test_answer (rig->window, "Cancel");
      rd_test_report_turns (cases[i].name);
    }
}

static void
measure_many_programs (void)
{
  g_autoptr (RdRig) rig = new_rig (NULL, "program");

  rd_hp41_calculator_set_size (rig->calculator, 0);
  paste ("LBL \"P\"\n", "SIN\nEND\n", 2000);
  rd_wait_until (rd_hp41_calculator_get_steps (rig->calculator)->len > 1);
  paste ("LBL \"P\"\n", "COS\nEND\n", 2000);
  rd_test_answer (rig->window, "Replace");
  rd_test_report_turns ("250 programs, and as many over them");
}

/* Returns a .rom file, each of whose pages is filled by one program. */
static GBytes *
make_module (guint first_xrom)
{
  static const guint16 start[] = { 0, 1, 0x200, 6, 0, 0x200, 0xc0, 0, 0xf2, 0, 'M' };
  static const guint16 end[] = { 0xc0, 0, 0x20d };
  const gsize n_words = (gsize) RD_HP41_MAX_PAGES * RD_HP41_PAGE_WORDS;
  guint16 *words = g_new (guint16, n_words);

  for (gsize i = 0; i < n_words; i++)
    {
      gsize at = i % RD_HP41_PAGE_WORDS;
      gsize left = RD_HP41_PAGE_WORDS - at;

      words[i] = GUINT16_TO_BE (at == 0                      ? first_xrom + i / RD_HP41_PAGE_WORDS
                                : at < G_N_ELEMENTS (start)  ? start[at]
                                : left <= G_N_ELEMENTS (end) ? end[G_N_ELEMENTS (end) - left]
                                                             : 0x59 /* SIN */);
    }
  return g_bytes_new_take (words, n_words * sizeof *words);
}

static void
measure_modules (void)
{
  g_autofree char *data = rd_get_data_folder ();
  g_autofree char *folder = g_build_filename (data, "earlier-memories", NULL);
  g_autoptr (RdRig) rig = new_rig (NULL, "program");

  for (guint port = 0; port < RD_HP41_N_PORTS; port++)
    {
      g_autoptr (GBytes) module = make_module (port + 1);

      g_assert_cmpint (rd_hp41_calculator_plug (rig->calculator, "M", module, 0, NULL), ==, port);
      rd_test_settle ();
    }
  rd_test_report_turns ("four modules of 16 full pages");
  activate (rig, "modules");
  rd_test_answer (rig->window, "Close");
  activate (rig, "find-function");
  rd_test_answer_by_keys (rig->window, "m Return");
  rd_rig_wait_for_rest (rig);
  rd_test_report_turns ("  Modules, Find Function and a run");
  edit (rig);

  for (int i = 0; i < RD_HP41_N_EARLIER_MEMORIES; i++)
    {
      rd_hp41_calculator_set_size (rig->calculator, i);
      g_assert_true (rd_hp41_earlier_keep (folder, rig->calculator, NULL));
    }
  rd_test_settle ();
  rd_test_time_turns ();
  activate (rig, "earlier-memories");
  rd_test_wait_for_dialog (rig->window);
  rd_test_report_turns ("  twenty Earlier Memories with them");
  rd_test_answer (rig->window, "Open");
  rd_wait_until (rd_test_shows (rig->window, "The whole memory"));
  rd_test_report_turns ("  opening one");
}

static void
measure_tape (void)
{
  g_autofree char *path = g_build_filename (g_get_home_dir (), "tape.pdf", NULL);
  g_autoptr (RdRig) rig = new_rig ("LBL 01\n1\n+\nSQRT\nLASTX\nPRSTK\nGTO 01\n", "tape");

  g_settings_set_boolean (rig->settings, "printer", TRUE);
  rd_test_keys ("F7");
  rd_wait_until (rd_test_shows (rig->window, "The last"));
  rd_test_keys ("F7");
  activate (rig, "copy-tape");
  activate (rig, "tear-off");
  activate (rig, "put-tape-back");
  rd_test_report_turns ("a full tape: Copy and Tear Off");
  activate (rig, "save-tape");
  rd_test_wait_for_dialog (rig->window);
  rd_test_time_turns ();
  rd_test_choose_file (rig->window, path);
  rd_wait_until (g_file_test (path, G_FILE_TEST_EXISTS));
  rd_test_report_turns ("  saving it as a PDF");
}

int
main (int argc, char **argv)
{
  rd_test_ui_init (&argc, &argv);
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  rd_test_time_turns ();
  g_test_add_func ("/hp41/pastes", measure_pastes);
  g_test_add_func ("/hp41/comments", measure_comments);
  g_test_add_func ("/hp41/editor", measure_editor);
  g_test_add_func ("/hp41/many-programs", measure_many_programs);
  g_test_add_func ("/hp41/modules", measure_modules);
  g_test_add_func ("/hp41/tape", measure_tape);
  return rd_test_ui_run ();
}

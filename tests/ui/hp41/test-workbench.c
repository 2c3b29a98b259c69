/* Writing, stepping and feeding a program, and taking things back. */
#include "rd-rig.h"

#include "rd-hp41-editor-state.h"

static void
assert_text (GtkWindow *editor, const char *expected)
{
  GtkWidget *view = rd_test_find (editor, GTK_TYPE_TEXT_VIEW, NULL);
  g_autofree char *text = NULL;

  g_object_get (gtk_text_view_get_buffer (GTK_TEXT_VIEW (view)), "text", &text, NULL);
  g_assert_cmpstr (text, ==, expected);
}

static void
test_from_text_to_column (void)
{
  g_autoptr (RdRig) rig = rd_rig_new (NULL);

  rd_test_keys ("ctrl+e");

  GtkWindow *editor = rd_test_wait_for_dialog (rig->window);

  /* It is written, with a slip that is shown and mended. */
  rd_test_paste ("lbl \"SUM\" ; of squares\nxeq 01\nsto 03\nrtn\nlbl 01\nrcl 01\nrcl 02\nr-q\n");
  rd_wait_until (rd_test_shows (editor, "Line 8: “r-q” is no HP-41 step"));
  rd_test_keys ("ctrl+Return BackSpace Tab");
  rd_assert_contains (rd_test_get_text (editor), "R-D   R-P");
  rd_test_keys ("Tab");
  rd_test_answer_by_keys (rig->window, "ctrl+Return");

  GtkTreeView *lines = rd_rig_show_list (rig, "Program", "Program lines");

  rd_assert_rows (lines,
                  ">00 ; 01 LBLᵀSUM    ; of squares; 02 XEQ 01; 03 STO 03; 04 RTN; 05 LBL 01;"
                  " 06 RCL 01; 07 RCL 02; 08 R-P; 09 .END.;");

  /* It is fed a column, from R01 on. */
  rd_test_paste ("Side\n3\n4\n");
  rd_assert_contains (rd_test_get_text (rd_test_wait_for_dialog (rig->window)),
                      "3;  4\nThe heading “Side”");
  rd_test_answer_by_keys (rig->window, "alt+r Tab 1 Return");

  rd_test_keys ("shift+F6 shift+F6");
  rd_wait_until (rd_rig_shows (rig, "5.0000"));
  g_assert_cmpuint (rd_hp41_calculator_get_line (rig->calculator), ==, 3);
  rd_test_keys ("F6");
  rd_assert_contains (rd_test_get_text (rig->window), "R03\u00A05.0000");

  rd_test_menu (rig->window, "Edit", "Copy Registers…", NULL);
  rd_test_answer (rig->window, "Copy");
  rd_assert_clipboard ("3\n4\n5\n");
}

static void
test_editing_is_one_change (void)
{
  g_autoptr (RdRig) rig = rd_rig_new ("LBL \"P\"\nSIN\nCOS\n");

  rd_test_keys ("F8 k F5 p F5 e ctrl+e");

  GtkWindow *editor = rd_test_wait_for_dialog (rig->window);

  rd_test_keys ("ctrl+End t a n Return a b s ctrl+z ctrl+z Escape");
  assert_text (editor, "LBL \"P\"\nSIN\nCOS\ntan");
  rd_assert_contains (rd_test_get_text (editor), "The text has changed.");
  rd_test_answer (rig->window, "Apply");
  g_assert_cmpuint (rd_hp41_calculator_get_n_lines (rig->calculator), ==, 5);

  g_autofree char *assigned =
      rd_hp41_calculator_dup_assignment (rig->calculator, RD_HP41_KEY_LN, FALSE);

  g_assert_cmpstr (assigned, ==, "P");
  rd_test_keys ("ctrl+z");
  rd_assert_contains (rd_test_get_text (rig->window), "Undone: editing P");
  g_assert_cmpuint (rd_hp41_calculator_get_n_lines (rig->calculator), ==, 4);
}

static gboolean
is_saved (const char *text)
{
  g_autofree char *path = rd_test_get_saved_path ("calculator-editor");
  g_autofree char *saved = NULL;

  return g_file_get_contents (path, &saved, NULL, NULL) && strstr (saved, text) != NULL;
}

/* Opens the window again, and returns the editor that opens with it. */
static GtkWindow *
reopen (RdRig *rig)
{
  GApplication *application = g_application_get_default ();

  gtk_widget_destroy (GTK_WIDGET (rig->window));
  g_action_group_activate_action (G_ACTION_GROUP (application), "hp41", NULL);
  rig->window = RD_WINDOW (rd_desk_get_game (GTK_APPLICATION (application), "hp41"));
  return rd_test_wait_for_dialog (rig->window);
}

static void
test_typing_is_kept (void)
{
  g_autoptr (RdRig) rig = rd_rig_new ("LBL \"P\"\nSIN\n");

  rd_test_keys ("ctrl+e");
  rd_test_wait_for_dialog (rig->window);
  rd_test_keys ("ctrl+End c o s");
  rd_wait_until (is_saved ("SIN\\ncos"));

  GtkWindow *editor = reopen (rig);

  assert_text (editor, "LBL \"P\"\nSIN\ncos");
  rd_test_keys ("ctrl+z");
  assert_text (editor, "LBL \"P\"\nSIN\n");
  rd_test_answer_by_keys (rig->window, "ctrl+shift+z ctrl+Return");
  rd_rig_relaunch (rig);
  g_assert_null (rd_test_find_dialog (rig->window));
  g_assert_cmpuint (rd_hp41_calculator_get_steps (rig->calculator)->len, ==, 5);
}

static void
test_typing_for_a_file_is_kept (void)
{
  g_autoptr (RdRig) rig = rd_rig_new ("\"NOTES\"\n4\nCRFLAS\nED\n");

  rd_test_keys ("F7");
  rd_test_wait_for_dialog (rig->window);
  rd_test_keys ("e g g s");
  assert_text (reopen (rig), "eggs");
  rd_test_answer (rig->window, "Save");
  rd_rig_relaunch (rig);
  rd_rig_click (rig, "0 XEQ \"SEEKPT\" XEQ \"GETREC\" ALPHA");
  rd_assert_shows (rig, "EGGS");
}

/* The program that the frozen text was for is not in this calculator. */
static void
test_frozen_typing (void)
{
  g_autoptr (RdSaveable) state = g_object_new (RD_TYPE_HP41_EDITOR_STATE, NULL);
  g_autoptr (RdRig) rig = rd_rig_new ("PI\n");

  rd_test_open_frozen (state);
  rd_test_store (state);

  GtkWindow *editor = reopen (rig);

  g_assert_cmpstr (gtk_window_get_title (editor), ==, "New Program");
  assert_text (editor, "  ; Größe\nLBL \"P\"\nSIN\nsto ");
  rd_test_answer (rig->window, "Cancel");
  rd_rig_relaunch (rig);
  g_assert_null (rd_test_find_dialog (rig->window));
}

static void
test_editor_is_bounded (void)
{
  g_autoptr (RdRig) rig = rd_rig_new ("PI\n");

  for (const char *c = "\nw"; *c != '\0'; c++)
    {
      g_autofree char *text = g_strnfill (60000, *c);

      rd_test_keys ("ctrl+e");

      GtkWindow *editor = rd_test_wait_for_dialog (rig->window);

      rd_test_paste (text);
      rd_wait_until (rd_test_shows (editor, "no room for so much text"));
      assert_text (editor, "PI\n");
      rd_test_answer_by_keys (rig->window, "Escape");
    }
}

static void
test_editor_makes_room (void)
{
  g_autoptr (RdRig) rig = rd_rig_new (NULL);

  rd_hp41_calculator_set_size (rig->calculator, 319);
  rd_test_menu (rig->window, "Edit", "New Program…", NULL);

  GtkWindow *editor = rd_test_wait_for_dialog (rig->window);

  rd_test_keys ("1 2 3 4 5 ctrl+Return");
  rd_assert_contains (rd_test_get_text (editor), "SIZE 318 would make room, and lose nothing.");
  rd_test_answer (rig->window, "Lower SIZE");
  g_assert_cmpuint (rd_hp41_calculator_get_n_lines (rig->calculator), ==, 2);
}

static void
test_statistics (void)
{
  g_autoptr (RdRig) rig = rd_rig_new ("MEAN\n+\n");

  rd_test_paste ("x\ty\n1\t10\n2\t20\n6\t30\n");
  rd_test_answer (rig->window, "Paste");
  rd_assert_shows (rig, "3.0000");
  rd_test_keys ("F7");
  rd_assert_shows (rig, "23.0000");
}

static void
test_long_pastes (void)
{
  g_autoptr (RdRig) rig = rd_rig_new (NULL);
  g_autoptr (GString) text = g_string_new (NULL);

  for (int i = 0; i < 10000; i++)
    g_string_append (text, "12 ");
  rd_test_paste (text->str);
  rd_test_answer (rig->window, "Paste");
  rd_assert_shows (rig, "10,000.0000");

  g_string_replace (text, " ", "\nSIN\n", 0);
  rd_test_paste (text->str);
  rd_wait_until (rd_test_shows (rig->window, "does not fit"));

  /* What is skipped of a paste in PRGM mode goes behind a button too. */
  rd_test_keys ("F4");
  rd_test_paste ("SIN\nEND\nOne word.\nTwo words.\nThree words.\nFour words.\nFive words.\n");
  rd_wait_until (rd_test_find (rig->window, GTK_TYPE_BUTTON, "Show All") != NULL &&
                 rd_rig_shows (rig, "01 SIN"));
  g_assert_false (rd_test_shows (rig->window, "Five words."));
}

static void
test_registers_are_edited (void)
{
  g_autoptr (RdRig) rig = rd_rig_new (NULL);

  rd_test_keys ("5 l 0 7");

  GtkTreeView *data = rd_rig_show_list (rig, "Registers", "Data registers");

  rd_rig_click_cell (data, 0, 1);
  rd_test_keys ("minus 2 e 3 Return");
  rd_assert_rows (data, "R07 -2000 ;");
  rd_assert_shows (rig, "5.0000");
  rd_test_keys ("m 0 7 Return plus");
  rd_assert_shows (rig, "-4,000.0000");
}

static void
test_listing_keys (void)
{
  g_autoptr (RdRig) rig = rd_rig_new ("SIN\nCOS\nTAN\n");
  GtkTreeView *lines = rd_rig_show_list (rig, "Program", "Program lines");

  rd_rig_click_cell (lines, 1, 3);
  rd_test_keys ("Down Down Up Delete");
  rd_assert_rows (lines, " 00 ; 01 SIN;>02 TAN; 03 END;");

  /* After a key of the calculator's, Delete is CLX again. */
  rd_test_keys ("ctrl+z 7 Delete");
  rd_assert_shows (rig, "0.0000");
  rd_test_keys ("F4 Down Up Up Delete");
  rd_assert_rows (lines, ">00 ; 01 COS; 02 TAN; 03 END;");
}

static void
test_earlier_memories (void)
{
  g_autoptr (RdRig) rig = rd_rig_new ("LBL \"KEEP\"\nSIN\n");

  rd_test_menu (rig->window, "File", "Master Clear…", NULL);
  rd_test_answer (rig->window, "Clear");
  rd_rig_relaunch (rig);
  rd_test_menu (rig->window, "File", "Earlier Memories…", NULL);
  rd_test_answer (rig->window, "Open");
  rd_wait_until (rd_hp41_calculator_get_n_lines (rig->calculator) == 3);
}

static void
test_put_away (void)
{
  g_autoptr (RdRig) rig = rd_rig_new ("LBL C\n7\n");

  rd_test_keys ("ctrl+r");
  rd_wait_until (rd_rig_shows (rig, "SEED?"));
  rd_rig_relaunch (rig);
  rd_test_menu (rig->window, "Game", "Put Away", NULL);
  rd_test_keys ("9 c");
  rd_assert_shows (rig, "3.0000");
  g_assert_nonnull (rd_test_find (rig->window, GTK_TYPE_TREE_VIEW, "Stack"));
  rd_test_keys ("ctrl+r");
  rd_wait_until (rd_test_find (rig->window, GTK_TYPE_TREE_VIEW, "Stack") == NULL);
}

int
main (int argc, char **argv)
{
  rd_test_ui_init (&argc, &argv);
  g_test_add_func ("/hp41/workbench/from-text-to-column", test_from_text_to_column);
  g_test_add_func ("/hp41/workbench/editing-is-one-change", test_editing_is_one_change);
  g_test_add_func ("/hp41/workbench/typing-is-kept", test_typing_is_kept);
  g_test_add_func ("/hp41/workbench/typing-for-a-file-is-kept", test_typing_for_a_file_is_kept);
  g_test_add_func ("/hp41/workbench/frozen-typing", test_frozen_typing);
  g_test_add_func ("/hp41/workbench/editor-is-bounded", test_editor_is_bounded);
  g_test_add_func ("/hp41/workbench/editor-makes-room", test_editor_makes_room);
  g_test_add_func ("/hp41/workbench/statistics", test_statistics);
  g_test_add_func ("/hp41/workbench/long-pastes", test_long_pastes);
  g_test_add_func ("/hp41/workbench/registers-are-edited", test_registers_are_edited);
  g_test_add_func ("/hp41/workbench/listing-keys", test_listing_keys);
  g_test_add_func ("/hp41/workbench/earlier-memories", test_earlier_memories);
  g_test_add_func ("/hp41/workbench/put-away", test_put_away);
  return rd_test_ui_run ();
}

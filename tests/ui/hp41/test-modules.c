/* The four ports, as the window shows them. */
#include "rd-rig.h"

#include "rd-module-file.h"

static char *
get_path (const char *name)
{
  g_autofree char *folder = rd_test_source_path ("tests/hp41/cx/modules");

  return g_build_filename (folder, name, NULL);
}

static RdRig *
new_rig (const char *module)
{
  RdRig *rig = rd_rig_new (NULL);
  g_autofree char *path = get_path (module);
  g_autoptr (GFile) file = g_file_new_for_path (path);

  g_assert_cmpint (rd_module_file_plug (rig->calculator, file, NULL), ==, 0);
  return rig;
}

static GtkWindow *
open_dialog (RdRig *rig)
{
  rd_test_menu (rig->window, "File", "Modules…", NULL);
  return rd_test_wait_for_dialog (rig->window);
}

static void
plug (GtkWindow *dialog, const char *path)
{
  rd_test_click_button (dialog, "Plug In…");
  rd_test_choose_file (dialog, path);
  rd_test_return_to (dialog);
}

static void
test_plug (void)
{
  g_autofree char *original = get_path ("demo.mod");
  g_autoptr (GFile) source = g_file_new_for_path (original);
  g_autoptr (GFile) copy = g_file_new_build_filename (g_get_home_dir (), "mine.mod", NULL);
  g_autoptr (RdRig) rig = rd_rig_new (NULL);
  GtkWindow *dialog = open_dialog (rig);

  g_assert_true (g_file_copy (source, copy, G_FILE_COPY_NONE, NULL, NULL, NULL, NULL));
  rd_test_keys ("Down");
  plug (dialog, g_file_peek_path (copy));
  rd_wait_until (rd_test_shows (dialog, "functions will work."));
  g_assert_nonnull (rd_hp41_calculator_get_module (rig->calculator, 2));
  rd_assert_contains (rig->announced->str, "Port 3: ");

  g_assert_true (g_file_delete (copy, NULL, NULL));
  rd_rig_relaunch (rig);
  rd_rig_click (rig, "3 XEQ \"CUBE\"");
  rd_wait_until (rd_rig_shows (rig, "27.0000"));
}

static void
test_unplug (void)
{
  g_autoptr (RdRig) rig = new_rig ("demo.mod");
  GtkWindow *dialog = open_dialog (rig);

  rd_test_click_button (dialog, "Port 2: Empty");
  g_assert_true (rd_test_shows (dialog, "Port 2: Empty"));
  rd_test_keys ("Left");
  rd_test_click_button (dialog, "Unplug");
  g_assert_true (rd_test_shows (dialog, "Port 1: Empty"));
  g_assert_null (rd_hp41_calculator_get_module (rig->calculator, 0));
  rd_test_answer (rig->window, "Close");
  rd_test_keys ("ctrl+z");
  g_assert_true (rd_test_shows (rig->window, "Undone: unplugging demo.mod"));
  g_assert_nonnull (rd_hp41_calculator_get_module (rig->calculator, 0));
}

static void
test_refusal (void)
{
  g_autofree char *path = g_build_filename (g_get_home_dir (), "short.mod", NULL);
  g_autoptr (RdRig) rig = rd_rig_new (NULL);
  GtkWindow *dialog = open_dialog (rig);

  g_assert_true (g_file_set_contents (path, "MOD1\0Short", 10, NULL));
  plug (dialog, path);
  rd_wait_until (rd_test_shows (dialog, "short.mod: "));
  g_assert_true (rd_test_shows (dialog, "Port 1: Empty"));
}

static void
test_open (void)
{
  g_autofree char *path = get_path ("clash.mod");
  g_autoptr (RdRig) rig = new_rig ("demo.mod");

  rd_test_keys ("ctrl+o");
  rd_test_choose_file (rig->window, path);
  rd_wait_until (rd_test_shows (rig->window, "is in port 2."));
  g_assert_true (rd_test_shows (rig->window, "shares XROM number 21"));
}

static void
test_missing (void)
{
  g_autoptr (RdRig) rig = rd_rig_new ("XROM 31,05\n");

  rd_test_keys ("F7");
  rd_wait_until (rd_test_shows (rig->window, "is not plugged in."));
  rd_test_click_button (rig->window, "Modules…");
  g_assert_true (rd_test_shows (rd_test_wait_for_dialog (rig->window), "Port 1: Empty"));
}

static void
test_program_page (void)
{
  g_autoptr (RdRig) rig = new_rig ("bare.rom");
  GtkTreeView *list = rd_rig_show_list (rig, "Program", "Programs in memory");

  rd_assert_rows (
      list, ">Unnamed program 3 bytes; FIRST, SIN, SIZE?, DOW, SQ, FIFTH Port 1; OWN Port 1;");
  rd_rig_click_cell (list, 2, 1);
  rd_test_click_button (rig->window, "Delete");
  g_assert_true (rd_test_shows (rig->window, "cannot be changed"));

  rd_test_keys ("ctrl+e");
  rd_test_answer (rig->window, "Apply");
  g_assert_cmpuint (rd_hp41_calculator_get_steps (rig->calculator)->len, >, 4);
}

static void
test_private (void)
{
  g_autoptr (RdRig) rig = new_rig ("demo.mod");
  GtkTreeView *list = rd_rig_show_list (rig, "Program", "Program lines");

  rd_rig_click (rig, "XEQ \"SECRET\"");
  rd_wait_until (rd_rig_shows (rig, "42.0000"));
  rd_assert_rows (list, ">00 PRIVATE;");
  g_action_group_activate_action (G_ACTION_GROUP (rig->window), "copy-program", NULL);
  rd_assert_clipboard ("01 END\n");
}

static void
test_find (void)
{
  g_autoptr (RdRig) rig = new_rig ("demo.mod");

  rd_test_keys ("2");
  g_action_group_activate_action (G_ACTION_GROUP (rig->window), "find-function", NULL);
  rd_test_answer_by_keys (rig->window, "c u b e Return");
  rd_assert_contains (rig->announced->str, "CUBE: A program in the module");
  rd_wait_until (rd_rig_shows (rig, "8.0000"));
}

static void
test_paste_by_name (void)
{
  g_autoptr (RdRig) rig = new_rig ("demo.mod");

  rd_test_paste ("LBL \"MINE\"\n4\nCUBE\nEND\n");
  rd_wait_until (rd_hp41_calculator_get_n_lines (rig->calculator) == 4);
  rd_test_keys ("F7");
  rd_wait_until (rd_rig_shows (rig, "64.0000"));
}

int
main (int argc, char **argv)
{
  rd_test_ui_init (&argc, &argv);
  g_test_add_func ("/modules/plug", test_plug);
  g_test_add_func ("/modules/unplug", test_unplug);
  g_test_add_func ("/modules/refusal", test_refusal);
  g_test_add_func ("/modules/open", test_open);
  g_test_add_func ("/modules/missing", test_missing);
  g_test_add_func ("/modules/program-page", test_program_page);
  g_test_add_func ("/modules/private", test_private);
  g_test_add_func ("/modules/find", test_find);
  g_test_add_func ("/modules/paste-by-name", test_paste_by_name);
  return rd_test_ui_run ();
}

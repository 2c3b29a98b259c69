/* The side pane, and its Program and Registers pages. */
#include "rd-rig.h"

#include "rd-hp41-program.h"

#define AREA "LBL \"AREA\"\nX^2\nPI\n*\n"

static void
test_program_follows (void)
{
  g_autoptr (RdRig) rig = rd_rig_new (AREA);
  GtkTreeView *list = rd_rig_show_list (rig, "Program", "Program lines");

  rd_assert_rows (list, ">00 ; 01 LBLᵀAREA; 02 X↑2; 03 PI; 04 *; 05 END;");
  rd_test_keys ("F6 F6");
  rd_assert_rows (list, " 00 ; 01 LBLᵀAREA; 02 X↑2;>03 PI; 04 *; 05 END;");
  rd_test_keys ("F4 BackSpace 4 2");
  rd_assert_rows (list, " 00 ; 01 LBLᵀAREA; 02 X↑2;>03 42; 04 *; 05 END;");
}

static void
test_long_comment (void)
{
  g_autofree char *words = g_strnfill (1000, 'w');
  g_autofree char *listing = g_strdup_printf ("; Above\nSIN ; %s\n", words);
  g_autofree char *rows =
      g_strdup_printf (">00 ;  ; Above; 01 SIN        ; %.300s…; 02 END;", words);
  g_autoptr (RdRig) rig = rd_rig_new (listing);

  rd_assert_rows (rd_rig_show_list (rig, "Program", "Program lines"), rows);
}

static void
test_program_click (void)
{
  g_autoptr (RdRig) rig = rd_rig_new (AREA);
  GtkTreeView *list = rd_rig_show_list (rig, "Program", "Program lines");

  rd_rig_click_cell (list, 3, 3);
  g_assert_cmpuint (rd_hp41_calculator_get_line (rig->calculator), ==, 3);

  /* Enter is still the calculator's. */
  rd_test_keys ("2 Return 5 plus F7");
  rd_assert_shows (rig, "21.9911");
}

static void
test_program_by_keyboard (void)
{
  g_autoptr (RdRig) rig = rd_rig_new (AREA);
  GtkTreeView *list = rd_rig_show_list (rig, "Program", "Program lines");

  rd_test_keys ("shift+Tab");
  g_assert_true (gtk_widget_is_focus (GTK_WIDGET (list)));
  rd_test_keys ("Down Down Return");
  g_assert_cmpuint (rd_hp41_calculator_get_line (rig->calculator), ==, 2);

  rd_test_keys ("ctrl+Down ctrl+Down space 2 F7");
  rd_assert_contains (rig->announced->str, "Stopped at the breakpoint on line 04.");
  rd_rig_relaunch (rig);
  g_assert_true (
      rd_hp41_programs_get (rd_hp41_calculator_get_steps (rig->calculator), 3)->breakpoint);
}

static void
test_other_programs (void)
{
  g_autoptr (RdRig) rig = rd_rig_new ("LBL \"P\"\nLBL \"Q\"\nSIN\nEND\nCOS\nEND\n" AREA);
  GtkTreeView *programs = rd_rig_show_list (rig, "Program", "Programs in memory");

  rd_assert_rows (programs, " P, Q 14 bytes; Unnamed program 4 bytes;>AREA 14 bytes;");
  rd_assert_contains (rd_test_get_text (rig->window), "42 registers free");
  rd_rig_click_cell (programs, 1, 1);
  rd_test_click_button (rig->window, "Copy");
  rd_assert_clipboard ("01 COS\n02 END\n");

  rd_test_click_button (rig->window, "Delete");
  rd_assert_rows (programs, " P, Q 14 bytes;>AREA 14 bytes;");
  rd_test_click_button (rig->window, "Undo");
  rd_assert_rows (programs, " P, Q 14 bytes; Unnamed program 4 bytes;>AREA 14 bytes;");
}

static void
test_text_file (void)
{
  g_autoptr (RdRig) rig = rd_rig_new ("\"NOTES\"\n4\nCRFLAS\n\"MILK\"\nAPPREC\n\"NOTES\"\nED\n"
                                      "1\nSEEKPT\nGETREC\nAVIEW\n");

  rd_test_keys ("F7");

  GtkWindow *editor = rd_test_wait_for_dialog (rig->window);

  rd_test_keys ("ctrl+End e g g s braceleft Escape");
  rd_assert_contains (rd_test_get_text (editor), "The text has changed.");
  rd_test_keys ("alt+s");
  rd_wait_until (rd_test_shows (editor, "no character “{”"));
  rd_test_keys ("BackSpace");
  rd_test_answer (rig->window, "Save");
  rd_test_keys ("F7");
  rd_wait_until (rd_rig_shows (rig, "EGGS"));
  rd_assert_rows (rd_rig_show_list (rig, "Registers", "Extended memory"),
                  "NOTES Text 4 registers;");
}

static void
test_tape (void)
{
  g_autoptr (RdRig) rig = rd_rig_new ("\"SHOWN\"\nAVIEW\n\"PRINTED\"\nPRA\n");

  rd_test_keys ("F7");
  rd_wait_until (rd_test_shows (rig->window, "PRA belongs to the printer"));
  rd_test_click_button (rig->window, "Plug It In");
  rd_test_keys ("F7");
  rd_wait_until (rd_test_shows (rig->window, "2 lines"));
  rd_test_click_button (rig->window, "Copy");
  rd_assert_clipboard ("SHOWN\nPRINTED\n");

  rd_test_click_button (rig->window, "Tear Off");
  rd_wait_until (rd_test_shows (rig->window, "0 lines"));
  rd_test_click_button (rig->window, "Put It Back");
  rd_test_click_button (rig->window, "TRACE");
  rd_test_keys ("2 c");
  rd_wait_until (rd_test_shows (rig->window, "4 lines"));
}

static void
test_registers (void)
{
  g_autoptr (RdRig) rig = rd_rig_new (NULL);
  GtkTreeView *stack = rd_rig_show_list (rig, "Registers", "Stack");

  rd_test_keys ("5 l 1 2 2 c F5 less b greater F8 l 0 3 F5 F8 7 0 2");

  GtkTreeView *data = rd_rig_show_list (rig, "Registers", "Data registers");

  rd_assert_rows (stack, "T 0 ;Z 0 ;Y 5 ;X 1.414213562 ;L 2 ;");
  rd_assert_rows (data, "R03 \"<B>\" ;R12 5 ;");
  rd_assert_contains (rd_test_get_text (rig->window), "\n<B>\n");
  rd_assert_contains (rd_test_get_text (rig->window), "\n02 22 23 26 ");
  rd_assert_contains (rd_test_get_text (rig->window), "2 of 273 in use");

  rd_test_keys ("0 l 0 3");
  rd_assert_rows (data, "R12 5 ;");
}

static void
test_hiding (void)
{
  g_autoptr (RdRig) rig = rd_rig_new (NULL);
  GtkWidget *window = GTK_WIDGET (rig->window);
  int whole = gtk_widget_get_allocated_width (window);
  int alone = gtk_widget_get_allocated_width (GTK_WIDGET (rig->faceplate));

  rd_test_keys ("F9");
  rd_wait_until (gtk_widget_get_allocated_width (window) < alone + 50);
  g_assert_null (rd_test_find (window, GTK_TYPE_STACK, NULL));
  rd_test_menu (rig->window, "Options", "Side Pane", NULL);
  rd_wait_until (gtk_widget_get_allocated_width (window) == whole);
}

static void
test_hiding_the_focus (void)
{
  g_autoptr (RdRig) rig = rd_rig_new (AREA);

  rd_rig_show_list (rig, "Program", "Program lines");
  rd_test_keys ("shift+Tab F9 F9 Left");
  g_assert_true (gtk_widget_is_focus (GTK_WIDGET (rd_hp41_faceplate_get_lcd (rig->faceplate))));
}

/* The least height is what 1920 × 1080 leaves at scale 2. */
static void
test_no_page_needs_room (void)
{
  static const char *const pages[] = { "maze", "program", "registers", "tape" };
  g_autoptr (RdRig) rig = rd_rig_new (AREA);
  GtkWidget *faceplate = GTK_WIDGET (rig->faceplate);
  GtkWidget *content = gtk_widget_get_parent (faceplate);
  g_autoptr (GtkCssProvider) large = gtk_css_provider_new ();
  GdkScreen *screen = gtk_widget_get_screen (content);
  int width = gtk_widget_get_allocated_width (faceplate);

  gtk_css_provider_load_from_data (large, "hp41-side-pane { font-size: 200%; }", -1, NULL);
  gtk_style_context_add_provider_for_screen (screen, GTK_STYLE_PROVIDER (large), G_MAXUINT);
  for (gsize i = 0; i < G_N_ELEMENTS (pages); i++)
    {
      GtkRequisition least;

      g_settings_set_string (rig->settings, "side-page", pages[i]);
      rd_test_settle ();
      gtk_widget_get_preferred_size (content, &least, NULL);
      g_assert_cmpint (least.height, <=, 440);
      g_assert_cmpint (gtk_widget_get_allocated_width (faceplate), ==, width);
    }
  gtk_style_context_remove_provider_for_screen (screen, GTK_STYLE_PROVIDER (large));
}

static void
test_page_is_remembered (void)
{
  g_autoptr (RdRig) rig = rd_rig_new (NULL);

  rd_rig_show_list (rig, "Registers", "Stack");
  rd_rig_relaunch (rig);
  g_assert_nonnull (rd_test_find (rig->window, GTK_TYPE_TREE_VIEW, "Stack"));
}

int
main (int argc, char **argv)
{
  rd_test_ui_init (&argc, &argv);
  g_test_add_func ("/hp41/side-pane/program-follows", test_program_follows);
  g_test_add_func ("/hp41/side-pane/long-comment", test_long_comment);
  g_test_add_func ("/hp41/side-pane/program-click", test_program_click);
  g_test_add_func ("/hp41/side-pane/program-by-keyboard", test_program_by_keyboard);
  g_test_add_func ("/hp41/side-pane/other-programs", test_other_programs);
  g_test_add_func ("/hp41/side-pane/text-file", test_text_file);
  g_test_add_func ("/hp41/side-pane/tape", test_tape);
  g_test_add_func ("/hp41/side-pane/registers", test_registers);
  g_test_add_func ("/hp41/side-pane/hiding", test_hiding);
  g_test_add_func ("/hp41/side-pane/hiding-the-focus", test_hiding_the_focus);
  g_test_add_func ("/hp41/side-pane/page-is-remembered", test_page_is_remembered);
  g_test_add_func ("/hp41/side-pane/no-page-needs-room", test_no_page_needs_room);
  return rd_test_ui_run ();
}

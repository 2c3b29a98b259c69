/* Opening, saving and dropping program files. */
#include "rd-rig.h"

#include "rd-hp41-memory-file.h"
#include "rd-program-file.h"

#include <sys/stat.h>

#define DOUBLER "01 LBL \"TWICE\"\n02 2\n03 *\n04 END\n"

static char *
write_file (const char *name, const char *text)
{
  char *path = g_build_filename (g_get_home_dir (), name, NULL);

  g_assert_true (g_file_set_contents (path, text, -1, NULL));
  return path;
}

/* Returns a listing of @n_steps steps of one byte each. */
static char *
make_long_listing (int n_steps)
{
  GString *listing = g_string_new (NULL);

  for (int i = 0; i < n_steps; i++)
    g_string_append (listing, "SIN\n");
  return g_string_free (listing, FALSE);
}

static void
keep_result (GObject *window, GAsyncResult *result, gpointer task)
{
  *(GTask **) task = g_object_ref (G_TASK (result));
}

/* Starts opening @path as the command line does. @task is set when that is done. */
static void
open_path (RdRig *rig, const char *path, GTask **task)
{
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func (g_object_unref);

  g_ptr_array_add (files, g_file_new_for_path (path));
  RD_GAME_WINDOW_GET_CLASS (rig->window)
      ->open_files (RD_GAME_WINDOW (rig->window), files, keep_result, task);
}

/* Opens a file with @text, and returns whether it was taken. */
static gboolean
open_text (RdRig *rig, const char *name, const char *text, GError **error)
{
  g_autofree char *path = write_file (name, text);
  g_autoptr (GTask) task = NULL;

  open_path (rig, path, &task);
  rd_wait_until (task != NULL);
  return g_task_propagate_boolean (task, error);
}

static void
test_pipe (void)
{
  g_autofree char *path = g_build_filename (g_get_home_dir (), "pipe", NULL);
  g_autoptr (RdRig) rig = rd_rig_new (NULL);
  g_autoptr (GTask) task = NULL;
  g_autoptr (GTask) late = NULL;

  g_assert_cmpint (mkfifo (path, 0600), ==, 0);
  open_path (rig, path, &task);
  rd_test_keys ("2 Return 3 plus");
  rd_assert_shows (rig, "5.0000");
  rd_test_command ("sh -c 'echo SIN > %s'", path);
  rd_wait_until (task != NULL);
  g_assert_cmpuint (rd_hp41_calculator_get_n_lines (rig->calculator), ==, 2);

  /* What arrives after its window has closed goes nowhere. */
  open_path (rig, path, &late);
  rd_rig_relaunch (rig);
  rd_test_command ("sh -c 'echo FROB > %s'", path);
  rd_wait_until (late != NULL);
  g_assert_true (g_task_propagate_boolean (late, NULL));
}

static void
test_open (void)
{
  g_autofree char *path = write_file ("twice.html", "A program that doubles.\n\n" DOUBLER);
  g_autoptr (RdRig) rig = rd_rig_launch ();

  rd_test_menu (rig->window, "File", "Open Program…", NULL);
  rd_test_choose_file (rig->window, path);
  rd_wait_until (rd_test_shows (rig->window, "Loaded 4 steps from twice.html.\ntwice.html:1"));

  rd_test_focus (GTK_WINDOW (rig->window));
  rd_test_keys ("2 1 F7");
  rd_assert_shows (rig, "42.0000");
}

static void
test_open_when_mended (void)
{
  g_autofree char *path = write_file ("mended.txt", DOUBLER);
  g_autoptr (RdRig) rig = rd_rig_new (NULL);

  rd_window_show_notice (RD_WINDOW (rig->window), GTK_MESSAGE_WARNING, "The disk is full.");
  g_assert_false (open_text (rig, "broken.txt", "01 LBL \"A1\"\n02 FROB\n03 END\n", NULL));
  rd_assert_contains (rd_test_get_text (rig->window), "broken.txt:2");

  rd_test_keys ("ctrl+o");
  rd_test_choose_file (rig->window, path);

  const char *text = rd_test_get_text (rig->window);

  g_assert_null (strstr (text, "broken.txt"));
  g_assert_nonnull (strstr (text, "The disk is full."));
}

static void
test_save (void)
{
  static const char *const names[] = { "saved.txt", "saved.raw" };
  g_autoptr (RdRig) rig = rd_rig_new (DOUBLER);
  const GArray *steps = rd_hp41_calculator_get_steps (rig->calculator);
  g_autoptr (GBytes) code = rd_hp41_steps_encode ((const RdHp41Step *) steps->data, steps->len - 1);

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autoptr (GFile) file = g_file_new_build_filename (g_get_home_dir (), names[i], NULL);
      g_autoptr (RdProgramFile) saved = NULL;
      g_autoptr (GBytes) bytes = NULL;

      rd_test_focus (GTK_WINDOW (rig->window));
      rd_test_menu (rig->window, "File", "Save Program As…", NULL);
      rd_test_choose_file (rig->window, g_file_peek_path (file));
      saved = rd_program_file_load (file, names[i], NULL, NULL);
      g_assert_true (g_bytes_equal (saved->code, code));
      bytes = g_file_load_bytes (file, NULL, NULL, NULL);
      g_assert_cmpint (g_bytes_equal (bytes, code), ==, g_str_has_suffix (names[i], ".raw"));
    }
}

static void
test_suggested_name (void)
{
  g_autoptr (RdRig) rig = rd_rig_new ("LBL \"A/B\"\nSIN\n");

  rd_test_keys ("ctrl+s");

  GtkWindow *chooser = rd_test_wait_for_dialog (rig->window);
  g_autofree char *name = gtk_file_chooser_get_current_name (GTK_FILE_CHOOSER (chooser));

  g_assert_cmpstr (name, ==, "A-B.txt");
  gtk_dialog_response (GTK_DIALOG (chooser), GTK_RESPONSE_CANCEL);
}

typedef struct
{
  GtkWindow *chooser;
  void (*act) (GtkWindow *question);
} Asking;

static gboolean
look_for_question (gpointer data)
{
  Asking *asking = data;
  GtkWindow *question = rd_test_find_dialog (asking->chooser);

  if (question == NULL)
    return G_SOURCE_CONTINUE;
  asking->chooser = NULL;
  asking->act (question);
  return G_SOURCE_REMOVE;
}

/* GTK asks from a main loop of its own, so the answer has to come from a source. */
static void
while_asked_to_replace (GtkWindow *chooser, void (*act) (GtkWindow *question))
{
  Asking asking = { chooser, act };

  g_timeout_add (10, look_for_question, &asking);
  gtk_dialog_response (GTK_DIALOG (chooser), GTK_RESPONSE_ACCEPT);
  rd_wait_until (asking.chooser == NULL);
}

static void
replace (GtkWindow *question)
{
  gtk_dialog_response (GTK_DIALOG (question), GTK_RESPONSE_ACCEPT);
}

/* As Quit All does. The chooser must outlast that, for GTK goes on to use it. */
static void
close_window (GtkWindow *question)
{
  GtkWindow *chooser = gtk_window_get_transient_for (question);

  g_object_add_weak_pointer (G_OBJECT (chooser), (gpointer *) &chooser);
  gtk_widget_destroy (GTK_WIDGET (gtk_window_get_transient_for (chooser)));
  g_assert_nonnull (chooser);
  g_object_remove_weak_pointer (G_OBJECT (chooser), (gpointer *) &chooser);
}

static void
test_saving_over_a_listing (void)
{
  static const char listing[] =
      "; Doubles\n01 LBL \"TWICE\"\n02 2                ; two\n03 *\n04 END\n";
  g_autofree char *path = g_build_filename (g_get_home_dir (), "private.txt", NULL);
  g_autoptr (RdRig) rig = rd_rig_new (NULL);
  g_autofree char *saved = NULL;
  struct stat before;
  struct stat after;

  g_assert_true (open_text (rig, "private.txt", listing, NULL));
  g_assert_no_errno (chmod (path, 0600));
  g_assert_no_errno (stat (path, &before));
  rd_test_keys ("ctrl+s");

  GtkWindow *chooser = rd_test_wait_for_dialog (rig->window);

  gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (chooser), path);
  while_asked_to_replace (chooser, replace);
  rd_wait_until (stat (path, &after) == 0 && after.st_ino != before.st_ino);
  g_assert_true (g_file_get_contents (path, &saved, NULL, NULL));
  g_assert_cmpstr (saved, ==, listing);
  g_assert_cmpint (after.st_mode & 0777, ==, 0600);
}

static void
test_quit_while_asked_to_replace (void)
{
  g_autofree char *path = write_file ("there.txt", "PI\n");
  g_autoptr (RdRig) rig = rd_rig_new (DOUBLER);
  g_autofree char *kept = NULL;

  rd_test_keys ("ctrl+s");

  GtkWindow *chooser = rd_test_wait_for_dialog (rig->window);

  gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (chooser), path);
  g_object_add_weak_pointer (G_OBJECT (chooser), (gpointer *) &chooser);
  while_asked_to_replace (chooser, close_window);
  rd_wait_until (chooser == NULL);
  g_assert_true (g_file_get_contents (path, &kept, NULL, NULL));
  g_assert_cmpstr (kept, ==, "PI\n");
}

static void
test_questions (void)
{
  g_autoptr (RdRig) rig = rd_rig_new ("LBL \"LIB\"\nLBL \"TWICE\"\nLBL \"HALF\"\n");
  g_autoptr (GBytes) memory = rd_hp41_memory_file_write (rig->calculator);
  const guint n_steps = rd_hp41_calculator_get_steps (rig->calculator)->len;

  /* Enter loses nothing: it keeps both programs, and then the memory. */
  g_assert_true (open_text (rig, "twice.txt", DOUBLER, NULL));
  rd_assert_contains (rd_test_get_text (rd_test_wait_for_dialog (rig->window)),
                      "lose the labels LIB, HALF.");
  rd_test_answer_by_keys (rig->window, "Return");
  g_assert_true (open_text (rig, "old.hp41mem", g_bytes_get_data (memory, NULL), NULL));
  rd_test_answer_by_keys (rig->window, "Return");
  g_assert_cmpuint (rd_hp41_calculator_get_steps (rig->calculator)->len, ==, n_steps + 4);

  g_assert_true (open_text (rig, "feet.txt", "5,280\n*\n", NULL));
  rd_test_answer (rig->window, "Thousands");
  rd_test_keys ("2 F7");
  rd_assert_shows (rig, "10,560.0000");
}

/* Opens a chooser with @keys, waits until it shows @folder, and cancels it. */
static void
assert_starts_in (RdRig *rig, const char *keys, const char *folder)
{
  g_autofree char *shown = NULL;
  GtkFileChooser *chooser;

  rd_test_focus (GTK_WINDOW (rig->window));
  rd_test_keys (keys);
  chooser = GTK_FILE_CHOOSER (rd_test_wait_for_dialog (rig->window));
  rd_wait_until ((shown = gtk_file_chooser_get_current_folder (chooser)) != NULL);
  g_assert_cmpstr (shown, ==, folder);
  gtk_dialog_response (GTK_DIALOG (chooser), GTK_RESPONSE_CANCEL);
}

static void
test_folder_is_remembered (void)
{
  g_autofree char *folder = g_build_filename (g_get_home_dir (), "programs", NULL);
  g_autoptr (RdRig) rig = rd_rig_new (NULL);

  assert_starts_in (rig, "ctrl+o", g_get_home_dir ());
  g_assert_cmpint (g_mkdir_with_parents (folder, 0700), ==, 0);
  g_assert_true (open_text (rig, "programs/twice.txt", DOUBLER, NULL));
  assert_starts_in (rig, "ctrl+o", folder);
  assert_starts_in (rig, "ctrl+s", folder);
}

static void
test_nothing_to_save (void)
{
  g_autoptr (RdRig) rig = rd_rig_new (NULL);

  rd_test_keys ("ctrl+s");
  rd_assert_contains (rd_test_get_text (rig->window), "no steps to save");
}

static void
test_refusals (void)
{
  g_autofree char *huge = make_long_listing (3000);
  g_autoptr (RdRig) rig = rd_rig_new (DOUBLER);
  g_autofree char *before = rd_saveable_to_text (RD_SAVEABLE (rig->calculator));
  g_autofree char *after = NULL;
  g_autoptr (GError) bad = NULL;
  g_autoptr (GError) no_room = NULL;

  g_assert_false (open_text (rig, "<b>&.txt", "01 LBL \"A1\"\n02 FROB\n03 END\n", &bad));
  g_assert_true (g_str_has_prefix (bad->message, "<b>&.txt:2: "));
  rd_assert_contains (rd_test_get_text (rig->window), bad->message);

  g_assert_false (open_text (rig, "huge.txt", huge, &no_room));
  rd_assert_contains (no_room->message, "does not fit");
  rd_assert_contains (rd_test_get_text (rig->window), no_room->message);

  after = rd_saveable_to_text (RD_SAVEABLE (rig->calculator));
  g_assert_cmpstr (after, ==, before);
}

/* Returns the report behind the notice. */
static char *
read_report (RdRig *rig)
{
  char *report = NULL;

  rd_test_click_button (rig->window, "Show All");

  GtkWidget *view = rd_test_find (rd_test_wait_for_dialog (rig->window), GTK_TYPE_TEXT_VIEW, NULL);

  g_object_get (gtk_text_view_get_buffer (GTK_TEXT_VIEW (view)), "text", &report, NULL);
  rd_test_answer (rig->window, "Close");
  return report;
}

static void
test_long_report (void)
{
  g_autoptr (GString) listing = g_string_new (NULL);
  g_autoptr (RdRig) rig = rd_rig_new (NULL);
  g_autofree char *report = NULL;

  for (int i = 1; i <= 20; i++)
    g_string_append_printf (listing, "%02d SIN\nand so it goes on\n", i);
  g_assert_true (open_text (rig, "chatty.txt", listing->str, NULL));
  report = read_report (rig);
  rd_assert_contains (report, "chatty.txt:2:");
  rd_assert_contains (report, "chatty.txt:38:");
}

static void
test_offer_to_lower_size (void)
{
  g_autofree char *listing = make_long_listing (2000);
  g_autoptr (RdRig) rig = rd_rig_new (NULL);
  GtkWindow *dialog;

  rd_test_keys ("7 l 0 1 l 5 0 l 5 1 l 5 2 l 9 9");
  g_assert_true (open_text (rig, "long.txt", listing, NULL));
  dialog = rd_test_wait_for_dialog (rig->window);
  rd_assert_contains (rd_test_get_text (dialog), "Lower SIZE from 273 to 023?");
  rd_assert_contains (rd_test_get_text (dialog), "would be lost: R50–R52, R99.");
  rd_test_keys ("Return");
  rd_wait_until (rd_test_find_dialog (rig->window) == NULL);
  g_assert_cmpuint (rd_hp41_calculator_get_size (rig->calculator), ==, 273);
  g_assert_cmpuint (rd_hp41_calculator_get_n_lines (rig->calculator), ==, 1);

  g_assert_true (open_text (rig, "long.txt", listing, NULL));
  rd_test_click (
      rd_test_find (rd_test_wait_for_dialog (rig->window), GTK_TYPE_BUTTON, "Lower SIZE"));
  g_assert_cmpuint (rd_hp41_calculator_get_size (rig->calculator), ==, 23);
  g_assert_cmpuint (rd_hp41_calculator_get_n_lines (rig->calculator), ==, 2001);
}

static void
test_many_files (void)
{
  g_autoptr (RdRig) rig = rd_rig_new (NULL);
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func (g_object_unref);
  g_autofree char *listing = make_long_listing (60);
  g_autofree char *report = NULL;

  for (int i = 0; i < 60; i++)
    {
      g_autofree char *name = g_strdup_printf ("many-%02d.txt", i);
      g_autofree char *path = write_file (name, i % 10 == 0 ? "01 SIN\n02 FROB\n03 END" : listing);

      g_ptr_array_add (files, g_file_new_for_path (path));
    }
  RD_GAME_WINDOW_GET_CLASS (rig->window)
      ->open_files (RD_GAME_WINDOW (rig->window), files, NULL, NULL);
  rd_test_answer (rig->window, "Lower SIZE");
  rd_assert_contains (rd_test_get_text (rig->window), "Loaded 34 of 60 files.");
  report = read_report (rig);
  rd_assert_contains (report, "many-00.txt:2:");
  rd_assert_contains (report, "many-59.txt:");
  rd_test_keys ("F4 i");
  rd_assert_shows (rig, "01 COS");
}

/* Saves with the chooser that is open or on its way, and returns what was written. */
static char *
save_as (RdRig *rig, const char *name)
{
  g_autofree char *path = g_build_filename (g_get_home_dir (), name, NULL);
  char *text = NULL;

  rd_test_choose_file (rig->window, path);
  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  rd_test_focus (GTK_WINDOW (rig->window));
  return text;
}

static void
test_save_ascii (void)
{
  g_autoptr (RdRig) rig = rd_rig_new ("X^2\nX#Y?\n");

  rd_test_keys ("ctrl+s");
  rd_test_click (rd_test_find (rd_test_wait_for_dialog (rig->window), GTK_TYPE_CHECK_BUTTON, NULL));

  g_autofree char *text = save_as (rig, "ascii.txt");

  rd_assert_contains (text, "X^2");
  g_assert_true (g_str_is_ascii (text));
}

static void
test_save_tape (void)
{
  g_autoptr (RdRig) rig = rd_rig_new ("\"HELLO\"\nPRA\n");

  g_settings_set_boolean (rig->settings, "printer", TRUE);
  rd_test_keys ("F7");
  rd_wait_until (rd_test_shows (rig->window, "1 line"));
  rd_test_click_button (rig->window, "Save…");

  g_autofree char *text = save_as (rig, "tape.txt");

  rd_test_click_button (rig->window, "Save…");

  g_autofree char *pdf = save_as (rig, "tape.pdf");

  g_assert_cmpstr (text, ==, "HELLO\n");
  g_assert_true (g_str_has_prefix (pdf, "%PDF"));
}

static void
test_an_owners_afternoon (void)
{
  static const char *const listed = " AREA 14 bytes;>HYPOT 17 bytes; TWICE 14 bytes;";
  g_autofree char *memory = g_build_filename (g_get_home_dir (), "afternoon.hp41mem", NULL);
  g_autoptr (RdRig) rig = rd_rig_new (NULL);
  RdHp41Button *log = rd_hp41_faceplate_get_button (rig->faceplate, RD_HP41_KEY_LOG);

  /* Three programs, of which one is mended outside and opened again. */
  g_assert_true (open_text (rig, "area.txt", "LBL \"AREA\"\nX^2\nPI\n*\n", NULL));
  g_assert_true (open_text (rig, "hypot.txt", "LBL \"HYPOT\"\nX^2\n+\n", NULL));
  g_assert_true (open_text (rig, "twice.txt", DOUBLER, NULL));
  g_assert_true (open_text (rig, "hypot.txt", "LBL \"HYPOT\"\nX^2\nX<>Y\nX^2\n+\nSQRT\n", NULL));
  rd_test_answer (rig->window, "Replace");

  GtkTreeView *programs = rd_rig_show_list (rig, "Program", "Programs in memory");
  GtkTreeView *lines = rd_rig_show_list (rig, "Program", "Program lines");

  rd_assert_rows (programs, listed);

  /* A breakpoint, a run to it, and a step with the stack in view. */
  rd_rig_click_cell (lines, 5, 0);
  rd_test_keys ("3 Return 4 F7");
  rd_assert_rows (lines, " 00 ; 01 LBLᵀHYPOT; 02 X↑2; 03 X<>Y; 04 X↑2;>05 +; 06 SQRT; 07 END;");
  rd_assert_contains (rd_test_get_text (rig->window), "\n16.0000\n");
  rd_test_keys ("F6");
  rd_assert_contains (rd_test_get_text (rig->window), "\n25.0000\n");

  /* A step deleted by mistake. */
  rd_test_keys ("F4 BackSpace");
  rd_assert_rows (lines, " 00 ; 01 LBLᵀHYPOT; 02 X↑2; 03 X<>Y; 04 X↑2;>05 +; 06 END;");
  rd_test_keys ("ctrl+z");
  rd_assert_shows (rig, "06 SQRT");

  /* A key of its own. */
  rd_test_keys ("F4 l 0 7 F8 k F5 a r e a F5 d");
  g_assert_null (rd_hp41_button_get_assigned (log));
  rd_test_keys ("F3");
  g_assert_cmpstr (rd_hp41_button_get_assigned (log), ==, "AREA");

  /* The memory is saved, cleared and opened. */
  rd_test_menu (rig->window, "File", "Save Memory As…", NULL);

  g_autofree char *saved = save_as (rig, "afternoon.hp41mem");

  rd_test_menu (rig->window, "File", "Master Clear…", NULL);
  rd_test_answer (rig->window, "Clear");
  rd_assert_rows (programs, ">Unnamed program 3 bytes;");
  g_assert_null (rd_hp41_button_get_assigned (log));
  rd_test_menu (rig->window, "File", "Open Memory…", NULL);
  rd_test_choose_file (rig->window, memory);
  rd_wait_until (rd_hp41_button_get_assigned (log) != NULL);

  g_autoptr (GBytes) now = rd_hp41_memory_file_write (rig->calculator);

  g_assert_cmpstr (g_bytes_get_data (now, NULL), ==, saved);
  rd_assert_rows (programs, listed);
  rd_test_focus (GTK_WINDOW (rig->window));
  rd_test_keys ("m 0 7 d");
  rd_assert_shows (rig, "1,963.4954");
}

static void
give_uri (GtkWidget *source,
          GdkDragContext *context,
          GtkSelectionData *data,
          guint info,
          guint time,
          char *uri)
{
  gtk_selection_data_set_uris (data, (char *[]){ uri, NULL });
}

static void
test_drop (void)
{
  g_autofree char *path = write_file ("dropped.txt", DOUBLER);
  g_autofree char *uri = g_filename_to_uri (path, NULL, NULL);
  g_autoptr (RdRig) rig = rd_rig_new (NULL);
  GtkWidget *source = gtk_button_new_with_label ("dropped.txt");
  GtkWidget *holder =
      g_object_new (GTK_TYPE_WINDOW, "type", GTK_WINDOW_POPUP, "child", source, NULL);

  gtk_drag_source_set (source, GDK_BUTTON1_MASK, NULL, 0, GDK_ACTION_COPY);
  gtk_drag_source_add_uri_targets (source);
  g_signal_connect (source, "drag-data-get", G_CALLBACK (give_uri), uri);
  gtk_window_move (GTK_WINDOW (holder), 1700, 1100);
  gtk_widget_show_all (holder);

  rd_test_point_at (source, 5, 5);
  rd_test_command ("xdotool mousedown 1");
  rd_test_point_at (source, 40, 10);
  for (int step = 0; step < 4; step++)
    rd_test_point_at (GTK_WIDGET (rig->faceplate), 100 + step, 100);
  rd_test_command ("xdotool mouseup 1");
  rd_wait_until (rd_hp41_calculator_get_n_lines (rig->calculator) == 4);
  gtk_widget_destroy (holder);
}

int
main (int argc, char **argv)
{
  /* GLib leaks its MIME tables if it has made them before the file chooser causes this call. */
  g_content_type_set_mime_dirs (NULL);
  rd_test_ui_init (&argc, &argv);

  /* GTK's file chooser gives its entry the focus, and keys, before it has slid into view. */
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  g_test_add_func ("/hp41/program-files/open", test_open);
  g_test_add_func ("/hp41/program-files/open-when-mended", test_open_when_mended);
  g_test_add_func ("/hp41/program-files/save", test_save);
  g_test_add_func ("/hp41/program-files/suggested-name", test_suggested_name);
  g_test_add_func ("/hp41/program-files/saving-over-a-listing", test_saving_over_a_listing);
  g_test_add_func ("/hp41/program-files/quit-while-asked-to-replace",
                   test_quit_while_asked_to_replace);
  g_test_add_func ("/hp41/program-files/questions", test_questions);
  g_test_add_func ("/hp41/program-files/folder-is-remembered", test_folder_is_remembered);
  g_test_add_func ("/hp41/program-files/nothing-to-save", test_nothing_to_save);
  g_test_add_func ("/hp41/program-files/refusals", test_refusals);
  g_test_add_func ("/hp41/program-files/long-report", test_long_report);
  g_test_add_func ("/hp41/program-files/offer-to-lower-size", test_offer_to_lower_size);
  g_test_add_func ("/hp41/program-files/many-files", test_many_files);
  g_test_add_func ("/hp41/program-files/save-ascii", test_save_ascii);
  g_test_add_func ("/hp41/program-files/save-tape", test_save_tape);
  g_test_add_func ("/hp41/program-files/an-owners-afternoon", test_an_owners_afternoon);
  g_test_add_func ("/hp41/program-files/pipe", test_pipe);
  g_test_add_func ("/hp41/program-files/drop", test_drop);
  return rd_test_ui_run ();
}

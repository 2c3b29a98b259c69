#include "rd-puzzle-gallery.h"

#include "rd-dialog.h"
#include "rd-file.h"
#include "rd-frame.h"
#include "rd-look.h"
#include "rd-paths.h"
#include "rd-puzzle-picture.h"
#include "rd-resources.h"

#include <glib/gi18n.h>

#define CHOOSER_WIDTH 680
#define CHOOSER_HEIGHT 420

#define KEY "picture"
#define NONE "none"
#define OWN "own"
#define OWN_FILE "puzzle-picture.png"

struct _RdPuzzleGallery
{
  GObject parent_instance;

  RdWindow *window;
  GSettings *settings;
  RdPuzzleView *view;
  /* The value of the setting whose picture is on show. */
  const char *shown;
  GCancellable *reading;
};

G_DEFINE_FINAL_TYPE (RdPuzzleGallery, rd_puzzle_gallery, G_TYPE_OBJECT)

typedef struct
{
  GFile *file;
  /* Where to keep a copy, or NULL. */
  char *copy;
  const char *choice;
} Job;

static void
job_free (gpointer data)
{
  Job *job = data;

  g_object_unref (job->file);
  g_free (job->copy);
  g_free (job);
}

static char *
get_own_path (void)
{
  g_autofree char *folder = rd_get_data_folder ();

  return g_build_filename (folder, OWN_FILE, NULL);
}

static gboolean
keep_copy (GdkPixbuf *picture, const char *path, GCancellable *cancellable, GError **error)
{
  g_autofree char *data = NULL;
  gsize size;

  return gdk_pixbuf_save_to_buffer (picture, &data, &size, "png", error, "compression", "1",
                                    NULL) &&
         !g_cancellable_set_error_if_cancelled (cancellable, error) &&
         rd_file_replace (path, data, size, 0600, error);
}

static void
run_job (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Job *job = data;
  GError *error = NULL;
  g_autoptr (GdkPixbuf) picture = rd_puzzle_picture_read (job->file, cancellable, &error);

  if (picture != NULL && (job->copy == NULL || keep_copy (picture, job->copy, cancellable, &error)))
    g_task_return_pointer (task, g_steal_pointer (&picture), g_object_unref);
  else
    g_task_return_error (task, error);
}

/* Brings the setting into line with what is on show. */
static void
settle (RdPuzzleGallery *self)
{
  g_autofree char *choice = g_settings_get_string (self->settings, KEY);

  if (!g_str_equal (choice, self->shown))
    g_settings_set_string (self->settings, KEY, self->shown);
}

static void
on_job_done (GObject *source, GAsyncResult *result, gpointer data)
{
  const Job *job = g_task_get_task_data (G_TASK (result));
  g_autoptr (GError) error = NULL;
  g_autoptr (GdkPixbuf) picture = g_task_propagate_pointer (G_TASK (result), &error);
  RdPuzzleGallery *self = data;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  if (picture != NULL)
    {
      self->shown = job->choice;
      g_object_set (self->view, "picture", picture, NULL);
    }
  else
    {
      g_autofree char *base = g_file_get_basename (job->file);
      g_autofree char *name = g_filename_display_name (base != NULL ? base : "");
      g_autofree char *text =
          /* Translators: the name of a file, and a sentence that gives the reason. */
          g_strdup_printf (_ ("“%s” can’t go on the tiles. %s"), name, error->message);

      rd_window_show_notice (self->window, GTK_MESSAGE_ERROR, text);
    }
  settle (self);
}

static void
stop_reading (RdPuzzleGallery *self)
{
  g_cancellable_cancel (self->reading);
  g_clear_object (&self->reading);
}

/* Takes the job's file and copy. */
static void
start_job (RdPuzzleGallery *self, Job job)
{
  stop_reading (self);
  self->reading = g_cancellable_new ();
  g_autoptr (GTask) task = g_task_new (NULL, self->reading, on_job_done, self);

  g_task_set_task_data (task, g_memdup2 (&job, sizeof job), job_free);
  g_task_run_in_thread (task, run_job);
}

static void
take_in (RdPuzzleGallery *self, const char *uri)
{
  g_autoptr (GFile) file = g_file_new_for_uri (uri);

  rd_window_clear_notices (self->window);
  if (g_file_peek_path (file) != NULL)
    start_job (self, (Job){ g_steal_pointer (&file), get_own_path (), OWN });
  else
    rd_window_show_notice (self->window, GTK_MESSAGE_ERROR,
                           _ ("Save that picture as a file first, and then drop the file."));
}

static void
on_chosen (RdPuzzleGallery *self, int response, GtkFileChooser *chooser)
{
  g_autofree char *uri = gtk_file_chooser_get_uri (chooser);

  gtk_widget_destroy (GTK_WIDGET (chooser));
  if (response == GTK_RESPONSE_ACCEPT && uri != NULL)
    take_in (self, uri);
}

/* It is GTK's own chooser, as the desktop's could not wear the look. */
static void
choose (RdPuzzleGallery *self)
{
  GtkDialog *chooser = g_object_new (GTK_TYPE_FILE_CHOOSER_DIALOG, "title", _ ("Choose a Picture"),
                                     "use-header-bar", FALSE, NULL);
  GtkFileFilter *filter = gtk_file_filter_new ();
  const char *folder = g_get_user_special_dir (G_USER_DIRECTORY_PICTURES);
  const int zoom = rd_frame_get_zoom (GTK_WIDGET (self->window));

  gtk_file_filter_set_name (filter, _ ("Pictures"));
  gtk_file_filter_add_pixbuf_formats (filter);
  gtk_file_chooser_add_filter (GTK_FILE_CHOOSER (chooser), filter);
  gtk_file_chooser_set_current_folder (GTK_FILE_CHOOSER (chooser),
                                       folder != NULL ? folder : g_get_home_dir ());
  gtk_dialog_add_buttons (chooser, _ ("_OK"), GTK_RESPONSE_ACCEPT, _ ("_Cancel"),
                          GTK_RESPONSE_CANCEL, NULL);
  gtk_dialog_set_default_response (chooser, GTK_RESPONSE_ACCEPT);
  rd_dialog_attach (chooser, self->window, "puzzle#pictures");
  rd_look_dress (GTK_WINDOW (chooser), RD_LOOK_GEM);
  g_signal_connect_object (chooser, "response", G_CALLBACK (on_chosen), self, G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (chooser));
  /* On being shown it has picked a size that fills a small screen. */
  gtk_window_set_position (GTK_WINDOW (chooser), GTK_WIN_POS_CENTER_ALWAYS);
  gtk_window_resize (GTK_WINDOW (chooser), zoom * CHOOSER_WIDTH, zoom * CHOOSER_HEIGHT);
}

static void
on_drop (RdPuzzleGallery *self, GdkDragContext *context, int x, int y, const GtkSelectionData *data)
{
  g_auto (GStrv) uris = gtk_selection_data_get_uris (data);

  if (uris != NULL && uris[0] != NULL)
    take_in (self, uris[0]);
}

static void
follow_setting (RdPuzzleGallery *self)
{
  g_autofree char *choice = g_settings_get_string (self->settings, KEY);

  stop_reading (self);
  if (g_str_equal (choice, self->shown))
    return;
  if (g_str_equal (choice, NONE))
    {
      self->shown = NONE;
      g_object_set (self->view, "picture", NULL, NULL);
      return;
    }

  g_autofree char *path = get_own_path ();
  g_autofree char *uri =
      g_strdup_printf ("resource://" RD_RESOURCES "/puzzle/pictures/%s.svg", choice);

  if (!g_str_equal (choice, OWN))
    start_job (self, (Job){ g_file_new_for_uri (uri), NULL, g_intern_string (choice) });
  else if (g_file_test (path, G_FILE_TEST_EXISTS) ||
           !gtk_window_is_active (GTK_WINDOW (self->window)))
    start_job (self, (Job){ g_file_new_for_path (path), NULL, OWN });
  else
    {
      /* Your Own was chosen from the menu, and there is none yet. */
      settle (self);
      choose (self);
    }
}

static void
rd_puzzle_gallery_finalize (GObject *object)
{
  RdPuzzleGallery *self = RD_PUZZLE_GALLERY (object);

  stop_reading (self);
  G_OBJECT_CLASS (rd_puzzle_gallery_parent_class)->finalize (object);
}

static void
rd_puzzle_gallery_class_init (RdPuzzleGalleryClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rd_puzzle_gallery_finalize;
}

static void
rd_puzzle_gallery_init (RdPuzzleGallery *self)
{
  self->shown = NONE;
}

RdPuzzleGallery *
rd_puzzle_gallery_new (RdWindow *window, RdPuzzleView *view)
{
  RdPuzzleGallery *self = g_object_new (RD_TYPE_PUZZLE_GALLERY, NULL);
  g_autoptr (GSimpleAction) action = g_simple_action_new ("choose-picture", NULL);

  self->window = window;
  self->settings = rd_window_get_settings (window);
  self->view = view;
  g_signal_connect_object (action, "activate", G_CALLBACK (choose), self, G_CONNECT_SWAPPED);
  g_action_map_add_action (G_ACTION_MAP (window), G_ACTION (action));
  gtk_drag_dest_set (GTK_WIDGET (window), GTK_DEST_DEFAULT_ALL, NULL, 0, GDK_ACTION_COPY);
  gtk_drag_dest_add_uri_targets (GTK_WIDGET (window));
  g_signal_connect_object (window, "drag-data-received", G_CALLBACK (on_drop), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->settings, "changed::" KEY, G_CALLBACK (follow_setting), self,
                           G_CONNECT_SWAPPED);
  follow_setting (self);
  return self;
}

#include "rd-rig.h"

#include "rd-hp41-program.h"
#include "rd-program-file.h"

#define LONGEST_MESSAGE_TIME (3600 * 1000)

static void
on_announced (GString *announced, const char *text)
{
  g_string_append_printf (announced, "%s|", text);
}

static void
on_display_changed (RdRig *self)
{
  g_string_append_printf (self->shown, "%s|", rd_rig_read (self));
}

static void
open_window (RdRig *self)
{
  self->window = rd_test_open ("hp41");
  self->runner = rd_hp41_window_get_runner (RD_HP41_WINDOW (self->window));
  self->calculator = rd_hp41_runner_get_calculator (self->runner);
  self->faceplate = RD_HP41_FACEPLATE (rd_test_find (self->window, RD_TYPE_HP41_FACEPLATE, NULL));
  self->settings = rd_window_get_settings (self->window);
  g_settings_set_int (self->settings, "message-time", 1);
  g_signal_connect_swapped (self->window, "announced", G_CALLBACK (on_announced), self->announced);

  GtkWidget *lcd = GTK_WIDGET (rd_hp41_faceplate_get_lcd (self->faceplate));

  g_signal_connect_swapped (gtk_widget_get_accessible (gtk_bin_get_child (GTK_BIN (lcd))),
                            "notify::accessible-name", G_CALLBACK (on_display_changed), self);
}

RdRig *
rd_rig_launch (void)
{
  RdRig *self = g_new0 (RdRig, 1);

  self->announced = g_string_new (NULL);
  self->shown = g_string_new (NULL);
  open_window (self);
  return self;
}

RdRig *
rd_rig_new (const char *listing)
{
  g_autoptr (RdHp41Calculator) calculator = rd_hp41_calculator_new ();

  if (listing != NULL)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (RdProgramFile) file = rd_program_file_read ("listing", (const guint8 *) listing,
                                                             strlen (listing), NULL, &error);

      g_assert_no_error (error);

      g_autoptr (GArray) memory = rd_hp41_programs_new ();
      guint top = rd_hp41_programs_append (memory, file->steps);

      g_assert_true (rd_hp41_calculator_set_steps (calculator, memory, top, TRUE));
    }
  rd_test_store (RD_SAVEABLE (calculator));
  return rd_rig_launch ();
}

void
rd_rig_relaunch (RdRig *self)
{
  gtk_widget_destroy (GTK_WIDGET (self->window));
  open_window (self);
}

void
rd_rig_free (RdRig *self)
{
  rd_test_reset ();
  g_string_free (self->announced, TRUE);
  g_string_free (self->shown, TRUE);
  g_free (self);
}

void
rd_rig_hold_messages (RdRig *self)
{
  g_object_set (self->runner, "message-time", LONGEST_MESSAGE_TIME, NULL);
}

static void
click_key (RdRig *self, RdHp41Key key)
{
  rd_test_click (GTK_WIDGET (rd_hp41_faceplate_get_button (self->faceplate, key)));
}

void
rd_rig_click (RdRig *self, const char *keys)
{
  g_auto (GStrv) tokens = g_strsplit (keys, " ", -1);

  for (gsize i = 0; tokens[i] != NULL; i++)
    {
      RdHp41Key key = rd_hp41_key_from_token (tokens[i]);
      gboolean shifted;

      if (key != RD_HP41_KEY_NONE)
        click_key (self, key);
      else
        for (const char *c = tokens[i]; *c != '\0'; c++)
          click_key (self,
                     *c == '"' ? RD_HP41_KEY_ALPHA : rd_hp41_key_from_character (*c, &shifted));
    }
}

void
rd_rig_wait_for_rest (RdRig *self)
{
  rd_wait_until (!rd_hp41_calculator_is_busy (self->calculator) &&
                 !rd_hp41_runner_is_behind (self->runner));
}

const char *
rd_rig_read (RdRig *self)
{
  GtkWidget *lcd = GTK_WIDGET (rd_hp41_faceplate_get_lcd (self->faceplate));
  const char *name =
      atk_object_get_name (gtk_widget_get_accessible (gtk_bin_get_child (GTK_BIN (lcd))));

  g_assert_true (g_str_has_prefix (name, "Display: "));
  return name + strlen ("Display: ");
}

gboolean
rd_rig_shows (RdRig *self, const char *text)
{
  return g_str_equal (rd_rig_read (self), text);
}

gboolean
rd_rig_is_sunk (RdRig *self, RdHp41Key key)
{
  GtkWidget *button = GTK_WIDGET (rd_hp41_faceplate_get_button (self->faceplate, key));

  return (gtk_widget_get_state_flags (button) & RD_HP41_BUTTON_SUNK) != 0;
}

gboolean
rd_rig_has_overlay (RdRig *self)
{
  GtkWidget *button = GTK_WIDGET (rd_hp41_faceplate_get_button (self->faceplate, RD_HP41_KEY_SQRT));

  return g_str_has_prefix (atk_object_get_description (gtk_widget_get_accessible (button)),
                           "TELEPORT");
}

GtkTreeView *
rd_rig_show_list (RdRig *self, const char *tab, const char *name)
{
  rd_test_click_button (self->window, tab);
  rd_wait_until (rd_test_find (self->window, GTK_TYPE_TREE_VIEW, name) != NULL);
  return GTK_TREE_VIEW (rd_test_find (self->window, GTK_TYPE_TREE_VIEW, name));
}

void
rd_assert_rows (GtkTreeView *list, const char *expected)
{
  GtkTreeModel *model = gtk_tree_view_get_model (list);
  g_autoptr (GString) rows = g_string_new (NULL);
  GtkTreeIter iter;

  for (int row = 0; gtk_tree_model_iter_nth_child (model, &iter, NULL, row); row++)
    for (int column = 0; column < 3; column++)
      {
        g_autofree char *text = NULL;

        gtk_tree_model_get (model, &iter, column, &text, -1);
        g_string_append_printf (rows, "%s%s", text != NULL ? text : "", column < 2 ? " " : ";");
      }
  g_string_replace (rows, "► ", ">", 0);
  g_assert_cmpstr (rows->str, ==, expected);
}

void
rd_rig_click_cell (GtkTreeView *list, int row, int column)
{
  g_autoptr (GtkTreePath) path = gtk_tree_path_new_from_indices (row, -1);
  GdkRectangle cell;

  gtk_test_widget_wait_for_draw (GTK_WIDGET (list));
  gtk_tree_view_get_background_area (list, path, gtk_tree_view_get_column (list, column), &cell);
  rd_test_click_at (GTK_WIDGET (list), cell.x + cell.width / 2, cell.y + cell.height / 2);
}

void
rd_assert_clipboard (const char *expected)
{
  g_autofree char *text = rd_test_read_clipboard ();

  g_assert_cmpstr (text, ==, expected);
}

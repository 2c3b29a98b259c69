#include "rd-preferences.h"

#include "rd-dialog.h"
#include "rd-games.h"
#include "rd-settings.h"

#include <glib/gi18n.h>

#define MARGIN 18
#define INDENT 12
#define SPACING 4

struct _RdPreferences
{
  GtkDialog parent_instance;
};

G_DEFINE_FINAL_TYPE (RdPreferences, rd_preferences, GTK_TYPE_DIALOG)

/* @row is locked for as long as @window has its action disabled. */
static void
follow_window (GtkWidget *row, GtkWindow *window)
{
  const char *game = g_object_get_data (G_OBJECT (row), "game");
  const char *action = g_object_get_data (G_OBJECT (row), "locked-with");

  if (!RD_IS_WINDOW (window) || !g_str_equal (RD_WINDOW_GET_CLASS (window)->name, game))
    return;

  GAction *lock = g_action_map_lookup_action (G_ACTION_MAP (window), action);

  g_object_bind_property (lock, "enabled", row, "sensitive", G_BINDING_SYNC_CREATE);
}

static void
make_lockable (GtkWidget *row, GtkWidget *note, const char *game, const char *action)
{
  GtkApplication *application = GTK_APPLICATION (g_application_get_default ());

  g_object_set_data (G_OBJECT (row), "game", (gpointer) game);
  g_object_set_data (G_OBJECT (row), "locked-with", (gpointer) action);
  g_object_bind_property (row, "sensitive", note, "visible", G_BINDING_INVERT_BOOLEAN);
  g_signal_connect_object (application, "window-added", G_CALLBACK (follow_window), row,
                           G_CONNECT_SWAPPED);
  for (const GList *l = gtk_application_get_windows (application); l != NULL; l = l->next)
    follow_window (row, l->data);
}

static GtkWidget *
make_spin_button (GVariant *limits)
{
  int least;
  int most;

  g_variant_get (limits, "(ii)", &least, &most);

  GtkWidget *button = gtk_spin_button_new_with_range (least, most, most >= 1000 ? 100 : 1);

  gtk_entry_set_width_chars (GTK_ENTRY (button), 5);
  return button;
}

/* The choices are the calculator's own words, such as CX and TRACE, in any language. */
static GtkWidget *
make_combo_box (GVariant *choices)
{
  GtkWidget *box = gtk_combo_box_text_new ();
  g_autofree const char **ids = g_variant_get_strv (choices, NULL);

  for (gsize i = 0; ids[i] != NULL; i++)
    {
      g_autofree char *label = g_ascii_strup (ids[i], -1);

      gtk_combo_box_text_append (GTK_COMBO_BOX_TEXT (box), ids[i], label);
    }
  return box;
}

static GtkWidget *
make_control (GSettings *settings, const char *key)
{
  g_autoptr (GSettingsSchema) schema = NULL;
  g_autoptr (GVariant) values = NULL;
  const char *type;

  g_object_get (settings, "settings-schema", &schema, NULL);

  g_autoptr (GSettingsSchemaKey) entry = g_settings_schema_get_key (schema, key);
  g_autoptr (GVariant) range = g_settings_schema_key_get_range (entry);

  g_variant_get (range, "(&sv)", &type, &values);

  const gboolean is_number = g_str_equal (type, "range");
  GtkWidget *control = is_number ? make_spin_button (values) : make_combo_box (values);

  g_settings_bind (settings, key, control, is_number ? "value" : "active-id",
                   G_SETTINGS_BIND_DEFAULT);
  return control;
}

static GtkWidget *
make_row (GSettings *settings, const RdOption *option)
{
  g_autoptr (GVariant) value = g_settings_get_value (settings, option->key);

  if (g_variant_is_of_type (value, G_VARIANT_TYPE_BOOLEAN))
    {
      GtkWidget *check_box = gtk_check_button_new_with_mnemonic (_ (option->label));

      g_settings_bind (settings, option->key, check_box, "active", G_SETTINGS_BIND_DEFAULT);
      return check_box;
    }

  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, INDENT);
  GtkWidget *control = make_control (settings, option->key);

  gtk_container_add (GTK_CONTAINER (row),
                     g_object_new (GTK_TYPE_LABEL, "label", _ (option->label), "use-underline",
                                   TRUE, "mnemonic-widget", control, NULL));
  gtk_box_pack_end (GTK_BOX (row), control, FALSE, FALSE, 0);
  return row;
}

static GtkWidget *
make_section (const char *title, const char *part, const RdOption *options)
{
  g_autoptr (GSettings) settings = rd_settings_new (part);
  g_autoptr (GString) heading = g_string_new (title);
  GtkWidget *frame = g_object_new (GTK_TYPE_FRAME, "shadow-type", GTK_SHADOW_NONE, NULL);
  GtkWidget *rows = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                  SPACING, "margin-start", INDENT, "margin-top", SPACING, NULL);
  GtkWidget *note = g_object_new (GTK_TYPE_LABEL, "label",
                                  _ ("These two can’t change while a game is in progress."),
                                  "xalign", 0.0, "wrap", TRUE, "no-show-all", TRUE, NULL);

  g_string_replace (heading, "_", "", 0);
  g_string_append (g_string_prepend (heading, "<b>"), "</b>");
  gtk_frame_set_label_widget (
      GTK_FRAME (frame),
      g_object_new (GTK_TYPE_LABEL, "label", heading->str, "use-markup", TRUE, NULL));
  for (const RdOption *option = options; option->key != NULL; option++)
    {
      GtkWidget *row = make_row (settings, option);

      gtk_container_add (GTK_CONTAINER (rows), row);
      if (option->locked_with != NULL)
        make_lockable (row, note, part, option->locked_with);
    }
  gtk_style_context_add_class (gtk_widget_get_style_context (note), GTK_STYLE_CLASS_DIM_LABEL);
  gtk_container_add (GTK_CONTAINER (rows), note);
  gtk_container_add (GTK_CONTAINER (frame), rows);
  return frame;
}

static void
rd_preferences_class_init (RdPreferencesClass *klass)
{
}

static void
rd_preferences_init (RdPreferences *self)
{
  static const RdOption common[] = {
    { "desktop-frames", N_ ("Use the desktop’s _frames and fonts") },
    { NULL },
  };
  GtkWidget *content = gtk_dialog_get_content_area (GTK_DIALOG (self));
  GtkWidget *row =
      g_object_new (GTK_TYPE_BOX, "spacing", 2 * MARGIN, "margin", INDENT, "parent", content, NULL);
  GtkWidget *columns[2];

  g_object_set (self, "title", _ ("Preferences"), "resizable", FALSE, "border-width",
                MARGIN - INDENT, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (columns); i++)
    columns[i] = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                               MARGIN, "parent", row, NULL);
  /* The calculator has as many options as the other games together. */
  for (gsize i = 0; i < RD_GAME_COUNT; i++)
    gtk_container_add (GTK_CONTAINER (columns[i > 0]),
                       make_section (rd_games[i].title, rd_games[i].name, rd_games[i].options));
  gtk_container_add (GTK_CONTAINER (columns[0]), make_section (_ ("All windows"), NULL, common));
  gtk_widget_show_all (content);

  rd_dialog_add_help (GTK_DIALOG (self), "preferences");
  gtk_dialog_add_button (GTK_DIALOG (self), _ ("_Close"), GTK_RESPONSE_CLOSE);
  g_signal_connect (self, "response", G_CALLBACK (gtk_widget_destroy), NULL);
}

#include "rd-preferences.h"

#include "rd-dialog.h"
#include "rd-game-window.h"
#include "rd-look.h"
#include "rd-settings.h"
#include "rd-window-types.h"

#include <glib/gi18n.h>

#define MARGIN 12
#define SPACING 8
#define NOTE_CHARS 36

/* A row that is locked for as long as the window of a game has an action disabled. */
typedef struct
{
  GtkWidget *row;
  const char *game;
  const char *action;
} Lock;

struct _RdPreferences
{
  GtkDialog parent_instance;

  GtkNotebook *notebook;
  GArray *locks;
};

G_DEFINE_FINAL_TYPE (RdPreferences, rd_preferences, GTK_TYPE_DIALOG)

static gboolean
is_game (GtkWindow *window, const char *name)
{
  return RD_IS_WINDOW (window) && g_str_equal (RD_WINDOW_GET_CLASS (window)->name, name);
}

static void
follow_window (RdPreferences *self, GtkWindow *window)
{
  for (guint i = 0; i < self->locks->len; i++)
    {
      const Lock *lock = &g_array_index (self->locks, Lock, i);

      if (is_game (window, lock->game))
        g_object_bind_property (g_action_map_lookup_action (G_ACTION_MAP (window), lock->action),
                                "enabled", lock->row, "sensitive", G_BINDING_SYNC_CREATE);
    }
}

/* If the number were selected as it gets the focus, Orca would tell only that, and not its name. */
static void
focus_unselected (GtkEntry *entry)
{
  gtk_entry_grab_focus_without_selecting (entry);
  g_signal_stop_emission_by_name (entry, "grab-focus");
}

static GtkWidget *
make_spin_button (GSettings *settings, const char *key, GVariant *limits)
{
  int least;
  int most;

  g_variant_get (limits, "(ii)", &least, &most);

  GtkWidget *button = gtk_spin_button_new_with_range (least, most, most >= 1000 ? 100 : 1);

  gtk_entry_set_width_chars (GTK_ENTRY (button), 5);
  g_signal_connect (button, "grab-focus", G_CALLBACK (focus_unselected), NULL);
  g_settings_bind (settings, key, button, "value", G_SETTINGS_BIND_DEFAULT);
  return button;
}

static gboolean
focus_choice (GtkWidget *box)
{
  gtk_widget_child_focus (box, GTK_DIR_TAB_FORWARD);
  return GDK_EVENT_STOP;
}

static gboolean
is_chosen (GValue *active, GVariant *setting, gpointer id)
{
  g_value_set_boolean (active, g_str_equal (g_variant_get_string (setting, NULL), id));
  return TRUE;
}

static GVariant *
choose (const GValue *active, const GVariantType *type, gpointer id)
{
  return g_value_get_boolean (active) ? g_variant_new_string (id) : NULL;
}

/* The choices are the calculator's own words, such as CX and TRACE, in any language. */
static GtkWidget *
make_choices (GSettings *settings, const char *key, GVariant *choices, const char *name)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  g_autofree const char **ids = g_variant_get_strv (choices, NULL);
  GtkWidget *button = NULL;

  gtk_style_context_add_class (gtk_widget_get_style_context (box), GTK_STYLE_CLASS_LINKED);
  g_object_set (gtk_widget_get_accessible (box), "accessible-role", ATK_ROLE_PANEL,
                "accessible-name", name, NULL);
  g_signal_connect (box, "mnemonic-activate", G_CALLBACK (focus_choice), NULL);
  for (gsize i = 0; ids[i] != NULL; i++)
    {
      g_autofree char *label = g_ascii_strup (ids[i], -1);

      button = g_object_new (GTK_TYPE_RADIO_BUTTON, "label", label, "group", button,
                             "draw-indicator", FALSE, "parent", box, NULL);
      g_settings_bind_with_mapping (settings, key, button, "active", G_SETTINGS_BIND_DEFAULT,
                                    is_chosen, choose, g_strdup (ids[i]), g_free);
    }
  return box;
}

static GtkWidget *
make_control (GSettings *settings, const char *key, const char *name)
{
  g_autoptr (GSettingsSchema) schema = NULL;
  g_autoptr (GVariant) values = NULL;
  const char *type;

  g_object_get (settings, "settings-schema", &schema, NULL);

  g_autoptr (GSettingsSchemaKey) entry = g_settings_schema_get_key (schema, key);
  g_autoptr (GVariant) range = g_settings_schema_key_get_range (entry);

  g_variant_get (range, "(&sv)", &type, &values);

  return g_str_equal (type, "range") ? make_spin_button (settings, key, values)
                                     : make_choices (settings, key, values, name);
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

  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, MARGIN);
  GtkWidget *label = gtk_label_new_with_mnemonic (_ (option->label));
  GtkWidget *control = make_control (settings, option->key, gtk_label_get_text (GTK_LABEL (label)));

  gtk_label_set_mnemonic_widget (GTK_LABEL (label), control);
  gtk_container_add (GTK_CONTAINER (row), label);
  gtk_box_pack_end (GTK_BOX (row), control, FALSE, FALSE, 0);
  return row;
}

static void
add_page (RdPreferences *self, const char *title, const char *part, const RdOption *options)
{
  g_autoptr (GSettings) settings = rd_settings_new (part);
  g_autoptr (GString) tab = g_string_new (title);
  GtkWidget *rows = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                  SPACING, "margin", MARGIN, NULL);
  GtkWidget *note = g_object_new (
      GTK_TYPE_LABEL, "label", _ ("How the Daleks move can’t change while a game is in progress."),
      "xalign", 0.0, "wrap", TRUE, "max-width-chars", NOTE_CHARS, "no-show-all", TRUE, NULL);

  for (const RdOption *option = options; option->key != NULL; option++)
    {
      GtkWidget *row = make_row (settings, option);

      gtk_container_add (GTK_CONTAINER (rows), row);
      if (option->locked_with == NULL)
        continue;
      g_array_append_vals (self->locks, &(Lock){ row, part, option->locked_with }, 1);
      g_object_bind_property (row, "sensitive", note, "visible", G_BINDING_INVERT_BOOLEAN);
    }
  gtk_container_add (GTK_CONTAINER (rows), note);
  gtk_widget_show_all (rows);
  g_string_replace (tab, "_", "", 0);
  gtk_notebook_append_page (self->notebook, rows, gtk_label_new (tab->str));
}

/* Under a screen reader, GTK would look for the tab of each page that has just gone, and warn. */
static void
hide_tabs (GtkNotebook *notebook)
{
  gtk_notebook_set_show_tabs (notebook, FALSE);
}

static void
rd_preferences_finalize (GObject *object)
{
  g_array_unref (RD_PREFERENCES (object)->locks);
  G_OBJECT_CLASS (rd_preferences_parent_class)->finalize (object);
}

static void
rd_preferences_class_init (RdPreferencesClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rd_preferences_finalize;
}

static void
rd_preferences_init (RdPreferences *self)
{
  self->locks = g_array_new (FALSE, FALSE, sizeof (Lock));
}

GtkWindow *
rd_preferences_new (GtkApplication *application, GtkWindow *parent)
{
  static const RdOption common[] = {
    { "desktop-frames", N_ ("Use the desktop’s _frames and fonts") },
    { "ask-before-help", N_ ("As_k before help makes a game practice") },
    { NULL },
  };
  RdPreferences *self =
      g_object_new (RD_TYPE_PREFERENCES, "title", _ ("Preferences"), "transient-for", parent,
                    "resizable", FALSE, "window-position", GTK_WIN_POS_CENTER_ON_PARENT, NULL);
  GtkDialog *dialog = GTK_DIALOG (self);
  GtkWidget *content = gtk_dialog_get_content_area (dialog);
  const RdLook look = rd_look_of (parent);

  /* A GEM dialog has no title bar. */
  if (look == RD_LOOK_GEM)
    g_object_new (GTK_TYPE_LABEL, "label", _ ("Preferences"), "visible", TRUE, "parent", content,
                  NULL);

  self->notebook =
      g_object_new (GTK_TYPE_NOTEBOOK, "tab-pos", look == RD_LOOK_OS2 ? GTK_POS_RIGHT : GTK_POS_TOP,
                    "margin", SPACING, "visible", TRUE, "parent", content, NULL);

  for (int i = 0; i < RD_N_KINDS; i++)
    {
      const RdGameKind *kind = rd_game_kinds[i];
      g_autoptr (RdGameWindowClass) klass = g_type_class_ref (rd_get_window_type (kind));

      add_page (self, kind->window.title, kind->window.name, klass->options);
      if (is_game (parent, kind->window.name))
        gtk_notebook_set_current_page (self->notebook, i);
    }
  add_page (self, _ ("All windows"), NULL, common);
  g_signal_connect_object (application, "window-added", G_CALLBACK (follow_window), self,
                           G_CONNECT_SWAPPED);
  for (const GList *l = gtk_application_get_windows (application); l != NULL; l = l->next)
    follow_window (self, l->data);

  if (look == RD_LOOK_DESKTOP)
    gtk_container_set_border_width (GTK_CONTAINER (self), 6);
  rd_dialog_add_help (dialog, "preferences");
  gtk_dialog_add_button (dialog, _ ("_Close"), GTK_RESPONSE_CLOSE);
  gtk_dialog_set_default_response (dialog, GTK_RESPONSE_CLOSE);
  g_signal_connect (self, "response", G_CALLBACK (gtk_widget_destroy), NULL);
  g_signal_connect (self->notebook, "destroy", G_CALLBACK (hide_tabs), NULL);
  gtk_widget_grab_focus (GTK_WIDGET (self->notebook));
  rd_look_dress (GTK_WINDOW (self), look);
  return GTK_WINDOW (self);
}

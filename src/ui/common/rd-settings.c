#include "rd-settings.h"

#include "rd-config.h"
#include "rd-paths.h"

#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>
#include <glib/gi18n.h>
#include <stdlib.h>

/* The schemas that came with the executable go before any that another version has installed. */
static GSettingsSchema *
find_schema (const char *id)
{
  static GSettingsSchemaSource *source;

  if (source == NULL)
    {
      g_autofree char *own = rd_find_own_folder ("data", "glib-2.0/schemas", "gschemas.compiled");

      source = g_settings_schema_source_get_default ();
      if (own != NULL)
        source = g_settings_schema_source_new_from_directory (own, source, TRUE, NULL);
    }

  GSettingsSchema *schema =
      source != NULL ? g_settings_schema_source_lookup (source, id, TRUE) : NULL;

  if (schema == NULL)
    {
      g_printerr ("%s\n", _ ("Retrodesk can’t find its settings schema. Install it again."));
      exit (EXIT_FAILURE);
    }
  return schema;
}

/* dconf loses every write when there is no session bus, and the memory back end is what GIO falls
 * back on without dconf. The key file is the one that GSETTINGS_BACKEND=keyfile uses. */
static GSettingsBackend *
choose_backend (void)
{
  const gboolean chosen_by_user = g_getenv ("GSETTINGS_BACKEND") != NULL;
  g_autoptr (GDBusConnection) bus = g_bus_get_sync (G_BUS_TYPE_SESSION, NULL, NULL);

  if (chosen_by_user || bus != NULL)
    {
      g_autoptr (GSettingsBackend) usual = g_settings_backend_get_default ();

      if (chosen_by_user || !g_str_equal (G_OBJECT_TYPE_NAME (usual), "GMemorySettingsBackend"))
        return g_steal_pointer (&usual);
    }

  g_autofree char *path =
      g_build_filename (g_get_user_config_dir (), "glib-2.0", "settings", "keyfile", NULL);

  return g_keyfile_settings_backend_new (path, "/", NULL);
}

GSettings *
rd_settings_new (const char *part)
{
  static GSettingsBackend *backend;
  g_autofree char *id = g_strjoin (".", RD_APP_ID, part, NULL);
  g_autoptr (GSettingsSchema) schema = find_schema (id);

  if (backend == NULL)
    backend = choose_backend ();
  return g_settings_new_full (schema, backend, NULL);
}

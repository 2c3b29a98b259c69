#include "rd-keys.h"

#include <string.h>

#define FIRST_NON_LATIN_LETTER 0x370

/* For keyboards with no Latin layout at all: the US letters at their evdev key codes. */
static guint
get_keyval_by_position (guint keycode)
{
  static const struct
  {
    guint first;
    const char *keys;
  } rows[] = { { 24, "qwertyuiop[]" }, { 38, "asdfghjkl;'" }, { 52, "zxcvbnm,./" } };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    if (keycode >= rows[i].first && keycode < rows[i].first + strlen (rows[i].keys))
      return (guchar) rows[i].keys[keycode - rows[i].first];
  return 0;
}

guint
rd_key_get_keyval (const GdkEventKey *event)
{
  const gunichar character = gdk_keyval_to_unicode (event->keyval);

  if (character < FIRST_NON_LATIN_LETTER || !g_unichar_isalpha (character))
    return gdk_keyval_to_lower (event->keyval);

  GdkKeymap *keymap = gdk_keymap_get_for_display (gdk_display_get_default ());
  g_autofree GdkKeymapKey *keys = NULL;
  g_autofree guint *keyvals = NULL;
  int count = 0;

  gdk_keymap_get_entries_for_keycode (keymap, event->hardware_keycode, &keys, &keyvals, &count);
  for (int i = 0; i < count; i++)
    if (keys[i].level == 0 && keyvals[i] > GDK_KEY_space && keyvals[i] <= GDK_KEY_asciitilde)
      return keyvals[i];

  const guint keyval = get_keyval_by_position (event->hardware_keycode);

  return keyval != 0 ? keyval : event->keyval;
}

GdkModifierType
rd_key_get_modifiers (const GdkEventKey *event)
{
  return event->state & (GDK_SHIFT_MASK | GDK_CONTROL_MASK | GDK_MOD1_MASK | GDK_MOD4_MASK);
}

gboolean
rd_key_matches (const GdkEventKey *event, const char *accelerator)
{
  guint keyval = rd_key_get_keyval (event);
  GdkModifierType held = rd_key_get_modifiers (event);
  const gunichar character = gdk_keyval_to_unicode (keyval);
  guint wanted_keyval;
  GdkModifierType wanted;

  gtk_accelerator_parse (accelerator, &wanted_keyval, &wanted);
  if (g_unichar_isgraph (character))
    {
      /* The keypad's + is a plus. */
      keyval = gdk_unicode_to_keyval (character);
      /* Shift may be needed to type the character, and the case of a bare letter is no matter. */
      if (wanted == 0 || (!g_unichar_isalpha (character) && (wanted & GDK_SHIFT_MASK) == 0))
        held &= ~GDK_SHIFT_MASK;
    }
  return keyval == wanted_keyval && held == wanted;
}

static void
activate_item (GMenuModel *menu, int index, GtkWidget *widget)
{
  g_autoptr (GVariant) target =
      g_menu_model_get_item_attribute_value (menu, index, G_MENU_ATTRIBUTE_TARGET, NULL);
  g_autofree char *action = NULL;

  g_menu_model_get_item_attribute (menu, index, G_MENU_ATTRIBUTE_ACTION, "s", &action);

  g_auto (GStrv) parts = g_strsplit (action, ".", 2);
  GActionGroup *group = gtk_widget_get_action_group (widget, parts[0]);

  if (group != NULL && g_action_group_get_action_enabled (group, parts[1]))
    g_action_group_activate_action (group, parts[1], target);
}

gboolean
rd_key_activate_menu_item (const GdkEventKey *event, GMenuModel *menu, GtkWidget *widget)
{
  g_autoptr (GPtrArray) menus = g_ptr_array_new_with_free_func (g_object_unref);

  g_ptr_array_add (menus, g_object_ref (menu));
  for (guint next = 0; next < menus->len; next++)
    for (int i = 0; i < g_menu_model_get_n_items (menus->pdata[next]); i++)
      {
        g_autoptr (GMenuLinkIter) links = g_menu_model_iterate_item_links (menus->pdata[next], i);
        g_autofree char *accelerator = NULL;
        GMenuModel *link;

        while (g_menu_link_iter_get_next (links, NULL, &link))
          g_ptr_array_add (menus, link);
        if (g_menu_model_get_item_attribute (menus->pdata[next], i, "accel", "s", &accelerator) &&
            rd_key_matches (event, accelerator))
          {
            activate_item (menus->pdata[next], i, widget);
            return TRUE;
          }
      }
  return FALSE;
}

gboolean
rd_key_pass_to_gtk (GtkWindow *window, GdkEventKey *event)
{
  return GTK_WIDGET_CLASS (g_type_class_peek (GTK_TYPE_WINDOW))
      ->key_press_event (GTK_WIDGET (window), event);
}

#include "rd-hp41-pc-keys.h"

#include <glib/gi18n.h>

#include "rd-keys.h"

static const struct
{
  guint keyval;
  RdHp41Key key;
} commands[] = {
  { GDK_KEY_F2, RD_HP41_KEY_ON },           { GDK_KEY_F3, RD_HP41_KEY_USER },
  { GDK_KEY_F4, RD_HP41_KEY_PRGM },         { GDK_KEY_F5, RD_HP41_KEY_ALPHA },
  { GDK_KEY_F6, RD_HP41_KEY_SST },          { GDK_KEY_F7, RD_HP41_KEY_RUN_STOP },
  { GDK_KEY_F8, RD_HP41_KEY_SHIFT },        { GDK_KEY_backslash, RD_HP41_KEY_RUN_STOP },
  { GDK_KEY_Return, RD_HP41_KEY_ENTER },    { GDK_KEY_KP_Enter, RD_HP41_KEY_ENTER },
  { GDK_KEY_ISO_Enter, RD_HP41_KEY_ENTER }, { GDK_KEY_BackSpace, RD_HP41_KEY_BACK },
};

/* Keys that stand for a character without typing one: the keypad without Num Lock, and an accent
 * that waits for its letter. */
static const struct
{
  guint keyval;
  char character;
} aliases[] = {
  { GDK_KEY_KP_Insert, '0' },    { GDK_KEY_KP_End, '1' },    { GDK_KEY_KP_Down, '2' },
  { GDK_KEY_KP_Page_Down, '3' }, { GDK_KEY_KP_Left, '4' },   { GDK_KEY_KP_Begin, '5' },
  { GDK_KEY_KP_Right, '6' },     { GDK_KEY_KP_Home, '7' },   { GDK_KEY_KP_Up, '8' },
  { GDK_KEY_KP_Page_Up, '9' },   { GDK_KEY_KP_Delete, '.' }, { GDK_KEY_dead_circumflex, '^' },
};

static gunichar
get_character (guint keyval)
{
  for (gsize i = 0; i < G_N_ELEMENTS (aliases); i++)
    if (aliases[i].keyval == keyval)
      return aliases[i].character;
  return g_unichar_toupper (gdk_keyval_to_unicode (keyval));
}

/* Returns the key that @character presses outside ALPHA mode. */
static RdHp41Key
get_key (gunichar character)
{
  gboolean shifted;

  if (character == '_')
    return RD_HP41_KEY_CHS;
  if (character == '^')
    return RD_HP41_KEY_EEX;
  if (character == ',')
    return RD_HP41_KEY_POINT;

  /* Digits and operators are typed by their own keys, after the gold one. */
  if (character > 0 && character < 0x80 &&
      (g_ascii_isalnum (character) || strchr ("+-*/.", (int) character) != NULL))
    return rd_hp41_key_from_character (character, &shifted);
  return RD_HP41_KEY_NONE;
}

RdHp41Keystroke
rd_hp41_pc_key_translate (const GdkEventKey *event, gboolean gold)
{
  guint keyval = rd_key_get_keyval (event);
  gunichar character = get_character (keyval);
  gboolean is_letter = character >= 'A' && character <= 'Z';

  /* Shift+F6 is Step Over. */
  if ((rd_key_get_modifiers (event) & ~GDK_SHIFT_MASK) != 0 || rd_key_matches (event, "<Shift>F6"))
    return (RdHp41Keystroke){ RD_HP41_KEY_NONE, 0 };

  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    if (commands[i].keyval == keyval)
      return (RdHp41Keystroke){ commands[i].key, 0 };

  if (!g_unichar_isprint (character) || (gold && is_letter))
    return (RdHp41Keystroke){ get_key (character), 0 };
  return (RdHp41Keystroke){ get_key (character), character == '^' ? u'↑' : character };
}

RdHp41Keystroke
rd_hp41_pc_key_read_exponent (RdHp41Keystroke stroke, RdHp41Calculator *calculator)
{
  const RdHp41Annunciators modes = RD_HP41_ANNUNCIATOR_USER | RD_HP41_ANNUNCIATOR_SHIFT;

  if (!rd_hp41_calculator_is_typing_number (calculator) ||
      (rd_hp41_calculator_get_annunciators (calculator) & modes) != 0)
    return stroke;

  g_autofree char *number = rd_hp41_calculator_dup_keyed (calculator);

  if (stroke.character == 'E' && strchr (number, 'E') == NULL)
    stroke.key = RD_HP41_KEY_EEX;
  /* A second EEX changes nothing, which is what a plus should do. */
  else if ((stroke.character == '-' || stroke.character == '+') && g_str_has_suffix (number, "E"))
    stroke.key = stroke.character == '-' ? RD_HP41_KEY_CHS : RD_HP41_KEY_EEX;
  return stroke;
}

RdHp41Key
rd_hp41_pc_key_get_gold_function (const GdkEventKey *event)
{
  if ((rd_key_get_modifiers (event) & ~GDK_SHIFT_MASK) != 0)
    return RD_HP41_KEY_NONE;
  if (event->keyval == GDK_KEY_percent)
    return RD_HP41_KEY_RDN;
  return event->keyval == GDK_KEY_Delete ? RD_HP41_KEY_BACK : RD_HP41_KEY_NONE;
}

static char *
name_pc_key (RdHp41Key key)
{
  const char *character = "0123456789.+-*/_^ABCDEFGHIJKLMNOPQRSTUVWXYZ";

  if (key == RD_HP41_KEY_ENTER)
    return g_strdup (_ ("Enter"));
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    if (commands[i].key == key)
      return gtk_accelerator_get_label (commands[i].keyval, 0);
  while (*character != '\0' && get_key (*character) != key)
    character++;
  return g_strndup (character, 1);
}

char *
rd_hp41_pc_key_describe (RdHp41Key key)
{
  g_autofree char *name = name_pc_key (key);

  /* Translators: a tooltip; %s is a key of the computer, such as "F7". */
  return g_strdup_printf (_ ("PC key: %s"), name);
}

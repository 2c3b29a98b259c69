#include "rd-daleks-keys.h"

#include "rd-keys.h"

#define MOST_KEYS 6

/* The evdev key code of the 1 in the top row. */
#define KEYCODE_1 10

static const guint KEYS[][MOST_KEYS] = {
  [RD_DALEKS_MOVE_UP_LEFT] = { GDK_KEY_KP_7, GDK_KEY_KP_Home, GDK_KEY_Home, GDK_KEY_y },
  [RD_DALEKS_MOVE_UP] = { GDK_KEY_KP_8, GDK_KEY_KP_Up, GDK_KEY_Up, GDK_KEY_k },
  [RD_DALEKS_MOVE_UP_RIGHT] = { GDK_KEY_KP_9, GDK_KEY_KP_Page_Up, GDK_KEY_Page_Up, GDK_KEY_u },
  [RD_DALEKS_MOVE_LEFT] = { GDK_KEY_KP_4, GDK_KEY_KP_Left, GDK_KEY_Left, GDK_KEY_h },
  [RD_DALEKS_MOVE_STAY] = { GDK_KEY_KP_5, GDK_KEY_KP_Begin, GDK_KEY_period, GDK_KEY_Return,
                            GDK_KEY_KP_Enter, GDK_KEY_ISO_Enter },
  [RD_DALEKS_MOVE_RIGHT] = { GDK_KEY_KP_6, GDK_KEY_KP_Right, GDK_KEY_Right, GDK_KEY_l },
  [RD_DALEKS_MOVE_DOWN_LEFT] = { GDK_KEY_KP_1, GDK_KEY_KP_End, GDK_KEY_End, GDK_KEY_b },
  [RD_DALEKS_MOVE_DOWN] = { GDK_KEY_KP_2, GDK_KEY_KP_Down, GDK_KEY_Down, GDK_KEY_j },
  [RD_DALEKS_MOVE_DOWN_RIGHT] = { GDK_KEY_KP_3, GDK_KEY_KP_Page_Down, GDK_KEY_Page_Down,
                                  GDK_KEY_n },
  [RD_DALEKS_MOVE_SCREWDRIVER] = { GDK_KEY_s },
  [RD_DALEKS_MOVE_TELEPORT] = { GDK_KEY_t },
  [RD_DALEKS_MOVE_WAIT] = { GDK_KEY_w },
};

RdDaleksMove
rd_daleks_key_get_move (const GdkEventKey *event)
{
  const guint keyval = rd_key_get_keyval (event);

  if (keyval == 0 || (rd_key_get_modifiers (event) & ~GDK_SHIFT_MASK) != 0)
    return RD_DALEKS_MOVE_NONE;
  if (keyval >= GDK_KEY_1 && keyval <= GDK_KEY_9)
    return RD_DALEKS_FIRST_STEP + (keyval - GDK_KEY_1);

  for (RdDaleksMove move = RD_DALEKS_FIRST_STEP; move < G_N_ELEMENTS (KEYS); move++)
    for (int i = 0; i < MOST_KEYS; i++)
      if (KEYS[move][i] == keyval)
        return move;

  /* The French layout, among others, has the digits of its top row under Shift. */
  if (rd_key_get_modifiers (event) == 0 && event->hardware_keycode >= KEYCODE_1 &&
      event->hardware_keycode < KEYCODE_1 + RD_DALEKS_LAST_STEP)
    return RD_DALEKS_FIRST_STEP + (event->hardware_keycode - KEYCODE_1);
  return RD_DALEKS_MOVE_NONE;
}

gboolean
rd_daleks_key_is_enter (const GdkEventKey *event)
{
  return event->keyval == GDK_KEY_Return || event->keyval == GDK_KEY_KP_Enter ||
         event->keyval == GDK_KEY_ISO_Enter;
}

#include "rd-hp41-keypad.h"

#include "rd-hp41-charset.h"
#include "rd-hp41-edits.h"
#include "rd-hp41-pc-keys.h"
#include "rd-keys.h"

/* An ordinary press is over before the preview, so the display does not flicker. */
#define PREVIEW_MILLISECONDS 250
#define NULL_MILLISECONDS 1100

typedef enum
{
  HOLD_NONE,
  HOLD_BRIEF,
  HOLD_PREVIEW,
  HOLD_NULL,
} Hold;

struct _RdHp41Keypad
{
  GObject parent_instance;

  RdHp41Faceplate *faceplate;
  RdHp41Runner *runner;
  RdZotPlugin *zot;

  /* The key whose function waits for it to come up. */
  Hold hold;
  RdHp41Key held;
  RdHp41Display preview;
  guint timeout;

  /* The key of the PC that is down, or 0, and the key that it has sunk. */
  guint16 keycode;
  RdHp41Button *sunk;
};

G_DEFINE_FINAL_TYPE (RdHp41Keypad, rd_hp41_keypad, G_TYPE_OBJECT)

static gboolean on_held (gpointer data);

/* The priority lets a release that is already waiting come first, however busy the machine is. */
static void
hold_for (RdHp41Keypad *self, Hold hold, guint milliseconds)
{
  self->hold = hold;
  self->timeout = g_timeout_add_full (G_PRIORITY_HIGH_IDLE, milliseconds, on_held, self, NULL);
}

static gboolean
on_held (gpointer data)
{
  RdHp41Keypad *self = data;

  self->timeout = 0;
  if (self->hold == HOLD_BRIEF)
    hold_for (self, HOLD_PREVIEW, NULL_MILLISECONDS);
  else
    {
      self->hold = HOLD_NULL;
      self->preview.n_cells = 0;
      rd_hp41_display_append (&self->preview, "NULL");
    }
  rd_hp41_runner_set_preview (self->runner, &self->preview);
  return G_SOURCE_REMOVE;
}

/* Lets the held key up. Its function acts only if @whole, and if it has not come to NULL. */
static void
end_hold (RdHp41Keypad *self, gboolean whole)
{
  Hold hold = self->hold;

  self->hold = HOLD_NONE;
  g_clear_handle_id (&self->timeout, g_source_remove);
  if (hold == HOLD_NONE)
    return;

  if (whole && hold != HOLD_NULL)
    rd_hp41_runner_press (self->runner, (RdHp41Keystroke){ self->held, 0 });
  else
    {
      rd_hp41_calculator_cancel_key (rd_hp41_runner_get_calculator (self->runner));
      rd_hp41_runner_set_preview (self->runner, NULL);
    }
}

static gboolean
is_sounding (RdHp41Calculator *calculator)
{
  return rd_hp41_calculator_get_state (calculator) == RD_HP41_STATE_SOUNDING;
}

static gboolean
is_typed (RdHp41Calculator *calculator, RdHp41Keystroke stroke)
{
  guint8 byte;

  return rd_hp41_calculator_takes_letters (calculator) &&
         rd_hp41_char_from_unichar (stroke.character, &byte);
}

static void
go_down (RdHp41Keypad *self, RdHp41Keystroke stroke)
{
  RdHp41Calculator *calculator = rd_hp41_runner_get_calculator (self->runner);

  if (!rd_hp41_runner_is_stopped_by (self->runner, stroke.key))
    rd_hp41_runner_skip_ahead (self->runner);

  if (stroke.key == RD_HP41_KEY_NONE || rd_hp41_calculator_is_busy (calculator) ||
      is_typed (calculator, stroke) ||
      !rd_hp41_calculator_preview (calculator, stroke.key, &self->preview))
    {
      rd_hp41_runner_press (self->runner, stroke);
      return;
    }
  self->held = stroke.key;
  hold_for (self, HOLD_BRIEF, PREVIEW_MILLISECONDS);
}

/* While an alarm sounds, a key acknowledges it and makes no move. */
static gboolean
goes_to_zot (RdHp41Keypad *self, RdHp41Key key, GdkEventKey *event)
{
  return !is_sounding (rd_hp41_runner_get_calculator (self->runner)) &&
         rd_zot_plugin_take_key (self->zot, key, event);
}

static void
on_button_down (RdHp41Keypad *self, RdHp41Button *button)
{
  const RdHp41Key key = rd_hp41_button_get_key (button);

  rd_hp41_keypad_release (self, NULL);
  if (!goes_to_zot (self, key, NULL))
    go_down (self, (RdHp41Keystroke){ key, 0 });
}

static void
sink (RdHp41Keypad *self, const GdkEventKey *event, RdHp41Key key)
{
  self->keycode = event->hardware_keycode;
  if (key != RD_HP41_KEY_NONE)
    {
      self->sunk = rd_hp41_faceplate_get_button (self->faceplate, key);
      rd_hp41_button_set_sunk (self->sunk, TRUE);
    }
}

/* Returns the key that @stroke presses as things stand, or RD_HP41_KEY_NONE. */
static RdHp41Key
resolve (RdHp41Calculator *calculator, RdHp41Keystroke stroke)
{
  gboolean shifted;

  if (is_typed (calculator, stroke))
    return rd_hp41_key_from_character (stroke.character, &shifted);
  return stroke.key;
}

static gboolean
is_prompting (RdHp41Calculator *calculator)
{
  g_autofree char *keyed = rd_hp41_calculator_dup_keyed (calculator);

  return rd_hp41_calculator_is_typing (calculator) && keyed == NULL;
}

/* Returns the stroke for @event, having pressed the gold key if it needs that. At a prompt or on a
 * program's line, Delete takes back as the key beneath CLX does. */
static RdHp41Keystroke
translate (RdHp41Keypad *self, const GdkEventKey *event)
{
  RdHp41Calculator *calculator = rd_hp41_runner_get_calculator (self->runner);
  gboolean gold =
      (rd_hp41_calculator_get_annunciators (calculator) & RD_HP41_ANNUNCIATOR_SHIFT) != 0;
  RdHp41Keystroke stroke = rd_hp41_pc_key_translate (event, gold);
  RdHp41Key key = rd_hp41_pc_key_get_gold_function (event);

  /* The player of Zot has a hand on the arrows, so they too acknowledge an alarm. */
  if (is_sounding (calculator) && event->keyval >= GDK_KEY_Left && event->keyval <= GDK_KEY_Down)
    return (RdHp41Keystroke){ RD_HP41_KEY_ENTER, 0 };
  /* Enter ends a name. The letter on the calculator's own ENTER is typed as a character. */
  if (stroke.key == RD_HP41_KEY_ENTER && stroke.character == 0 && !gold &&
      rd_hp41_calculator_takes_letters (calculator) && is_prompting (calculator))
    return (RdHp41Keystroke){ RD_HP41_KEY_ALPHA, 0 };
  /* In PRGM mode, Down is SST and Up is BST. */
  if (rd_hp41_edit_is_in_program_mode (calculator) && !gold && rd_key_matches (event, "Down"))
    return (RdHp41Keystroke){ RD_HP41_KEY_SST, 0 };
  if (rd_hp41_edit_is_in_program_mode (calculator) && rd_key_matches (event, "Up"))
    key = RD_HP41_KEY_SST;
  if (key == RD_HP41_KEY_NONE || is_typed (calculator, stroke))
    return rd_hp41_pc_key_read_exponent (stroke, calculator);

  if (key == RD_HP41_KEY_BACK &&
      (is_prompting (calculator) || rd_hp41_edit_is_in_program_mode (calculator)))
    return (RdHp41Keystroke){ key, 0 };
  if (is_prompting (calculator))
    return stroke;
  if (!gold)
    go_down (self, (RdHp41Keystroke){ RD_HP41_KEY_SHIFT, 0 });
  return (RdHp41Keystroke){ key, 0 };
}

gboolean
rd_hp41_keypad_press (RdHp41Keypad *self, GdkEventKey *event)
{
  RdHp41Calculator *calculator = rd_hp41_runner_get_calculator (self->runner);
  RdHp41Keystroke stroke;
  RdHp41Key key;

  rd_hp41_keypad_release (self, NULL);
  stroke = translate (self, event);
  key = resolve (calculator, stroke);

  if (goes_to_zot (self, key, event))
    sink (self, event, key == RD_HP41_KEY_ENTER ? RD_HP41_KEY_RUN_STOP : RD_HP41_KEY_NONE);
  else if (key != RD_HP41_KEY_NONE || is_typed (calculator, stroke))
    {
      sink (self, event, key);
      go_down (self, stroke);
    }
  else
    return FALSE;
  return TRUE;
}

void
rd_hp41_keypad_release (RdHp41Keypad *self, const GdkEventKey *event)
{
  if (event != NULL && !rd_hp41_keypad_is_holding (self, event))
    return;
  if (self->sunk != NULL)
    rd_hp41_button_set_sunk (g_steal_pointer (&self->sunk), FALSE);
  self->keycode = 0;
  end_hold (self, TRUE);
}

gboolean
rd_hp41_keypad_is_holding (RdHp41Keypad *self, const GdkEventKey *event)
{
  return event->hardware_keycode == self->keycode;
}

static void
rd_hp41_keypad_finalize (GObject *object)
{
  RdHp41Keypad *self = RD_HP41_KEYPAD (object);

  g_clear_handle_id (&self->timeout, g_source_remove);
  g_object_unref (self->faceplate);
  g_object_unref (self->runner);
  g_object_unref (self->zot);
  G_OBJECT_CLASS (rd_hp41_keypad_parent_class)->finalize (object);
}

static void
rd_hp41_keypad_class_init (RdHp41KeypadClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rd_hp41_keypad_finalize;
}

static void
rd_hp41_keypad_init (RdHp41Keypad *self)
{
}

RdHp41Keypad *
rd_hp41_keypad_new (RdHp41Faceplate *faceplate, RdHp41Runner *runner, RdZotPlugin *zot)
{
  RdHp41Keypad *self = g_object_new (RD_TYPE_HP41_KEYPAD, NULL);

  self->faceplate = g_object_ref (faceplate);
  self->runner = g_object_ref (runner);
  self->zot = g_object_ref (zot);
  for (RdHp41Key key = 0; key < RD_HP41_N_KEYS; key++)
    {
      RdHp41Button *button = rd_hp41_faceplate_get_button (faceplate, key);
      g_autofree char *tooltip = rd_hp41_pc_key_describe (key);

      gtk_widget_set_tooltip_text (GTK_WIDGET (button), tooltip);
      g_signal_connect_object (button, "down", G_CALLBACK (on_button_down), self,
                               G_CONNECT_SWAPPED);
      g_signal_connect_object (button, "up", G_CALLBACK (end_hold), self, G_CONNECT_SWAPPED);
    }
  return self;
}

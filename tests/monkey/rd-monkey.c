#include "rd-monkey.h"

#include "rd-test-ui.h"

#include <X11/extensions/XTest.h>
#include <gdk/gdkx.h>

#define PICK(self, array) ((array)[below ((self), G_N_ELEMENTS (array))])

typedef struct
{
  GRand *random;
  Display *display;
  GtkWindow *window;
  GPtrArray *widgets; /* Those that show, in the window or else in an open menu */
  gboolean in_menu;
} Monkey;

const char *const rd_monkey_windows[] = { "hp41", "daleks",      "puzzle", "logbook",
                                          "help", "preferences", "about",  NULL };

static int
below (Monkey *self, gsize limit)
{
  return g_rand_int_range (self->random, 0, (int) MAX (limit, 1));
}

static void
hold_key (Monkey *self, guint keyval, gboolean down)
{
  XTestFakeKeyEvent (self->display, XKeysymToKeycode (self->display, keyval), down, CurrentTime);
}

static void
hold_modifiers (Monkey *self, GdkModifierType modifiers, gboolean down)
{
  if ((modifiers & GDK_SHIFT_MASK) != 0)
    hold_key (self, GDK_KEY_Shift_L, down);
  if ((modifiers & GDK_CONTROL_MASK) != 0)
    hold_key (self, GDK_KEY_Control_L, down);
  if ((modifiers & GDK_MOD1_MASK) != 0)
    hold_key (self, GDK_KEY_Alt_L, down);
}

static void
tap (Monkey *self, guint keyval, GdkModifierType modifiers)
{
  g_autofree char *name = gtk_accelerator_name (keyval, modifiers);

  g_test_message ("Key %s", name);
  hold_modifiers (self, modifiers, TRUE);
  hold_key (self, keyval, TRUE);
  hold_key (self, keyval, FALSE);
  hold_modifiers (self, modifiers, FALSE);
}

static void
press_any_key (Monkey *self)
{
  static const guint ranges[][2] = {
    { GDK_KEY_a, GDK_KEY_z },           { GDK_KEY_a, GDK_KEY_z },
    { GDK_KEY_space, GDK_KEY_at },      { GDK_KEY_F1, GDK_KEY_F12 },
    { GDK_KEY_Home, GDK_KEY_End },      { GDK_KEY_KP_0, GDK_KEY_KP_9 },
    { GDK_KEY_BackSpace, GDK_KEY_Tab },
  };
  static const GdkModifierType modifiers[] = {
    0,
    0,
    0,
    0,
    GDK_SHIFT_MASK,
    GDK_CONTROL_MASK,
    GDK_CONTROL_MASK,
    GDK_MOD1_MASK,
    GDK_CONTROL_MASK | GDK_SHIFT_MASK,
  };
  const guint *range = PICK (self, ranges);
  const guint keyval = range[0] + (guint) below (self, range[1] - range[0] + 1);

  tap (self, keyval, PICK (self, modifiers));
}

/* Several of the keys that get a game or a dialog on, with no pause between them. */
static void
play (Monkey *self)
{
  static const guint keys[] = {
    GDK_KEY_Up,   GDK_KEY_Down,  GDK_KEY_Left,   GDK_KEY_Right,  GDK_KEY_Up,       GDK_KEY_Down,
    GDK_KEY_Left, GDK_KEY_Right, GDK_KEY_Return, GDK_KEY_Return, GDK_KEY_KP_Enter, GDK_KEY_Escape,
    GDK_KEY_Tab,  GDK_KEY_space, GDK_KEY_Delete, GDK_KEY_Menu,   GDK_KEY_1,        GDK_KEY_2,
    GDK_KEY_3,    GDK_KEY_9,     GDK_KEY_0,      GDK_KEY_t,      GDK_KEY_w,        GDK_KEY_h,
  };

  for (int i = below (self, 5); i >= 0; i--)
    tap (self, PICK (self, keys), 0);
}

static void
paste (Monkey *self)
{
  static const char *const texts[] = {
    "daleks:1993@23:884tw",
    "daleks:7",
    "zot:0.35455565@2:A8 A8 A4 E8",
    "puzzle:1 0 3/4 2 8/7 6 5:U2LDRUL",
    "puzzle:1 2 3/4 5 6/7 0 8",
    "1 2/0 3",
    "LBL \"LOOP\"\nLBL 01\n1\n+\nSTO IND X\nVIEW X\nGTO 01",
    "LBL \"ASK\"\n\"WHO?\"\nPROMPT\nPRX\nBEEP\nPSE\nXEQ \"HOB\"",
    "-1.5e99",
    "<b>&%s%n\"' =1+1\tÄß 日本語",
  };
  const char *text = PICK (self, texts);

  g_test_message ("Copy %s", text);
  gtk_clipboard_set_text (gtk_clipboard_get (GDK_SELECTION_CLIPBOARD), text, -1);
  tap (self, GDK_KEY_v, GDK_CONTROL_MASK);
}

/* Every widget is as likely as any other, so small buttons get their turn. */
static void
point (Monkey *self)
{
  GtkWidget *widget = self->widgets->pdata[below (self, self->widgets->len)];
  GtkWidget *toplevel = gtk_widget_get_toplevel (widget);
  const int scale = gtk_widget_get_scale_factor (widget);
  int x = below (self, (gsize) gtk_widget_get_allocated_width (widget));
  int y = below (self, (gsize) gtk_widget_get_allocated_height (widget));

  g_test_message ("Point at %d, %d of %s", x, y, G_OBJECT_TYPE_NAME (widget));
  gtk_widget_translate_coordinates (widget, toplevel, x, y, &x, &y);
  gdk_window_get_root_coords (gtk_widget_get_window (toplevel), x, y, &x, &y);
  XTestFakeMotionEvent (self->display, -1, x * scale, y * scale, CurrentTime);
}

/* Buttons 4 and 5 are the wheel, and 8 and 9 go back and forward. */
static void
click (Monkey *self)
{
  static const guint buttons[] = { 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 2, 3, 3, 4, 5, 8, 9 };
  static const int counts[] = { 1, 1, 1, 1, 2, 3 };
  const guint button = PICK (self, buttons);

  point (self);
  for (int i = PICK (self, counts); i > 0; i--)
    {
      g_test_message ("Button %u", button);
      XTestFakeButtonEvent (self->display, button, True, CurrentTime);
      XTestFakeButtonEvent (self->display, button, False, CurrentTime);
    }
}

/* The button stays down, through whatever comes next, until a click lets it go. */
static void
drag (Monkey *self)
{
  point (self);
  g_test_message ("Hold the button");
  XTestFakeButtonEvent (self->display, GDK_BUTTON_PRIMARY, True, CurrentTime);
  point (self);
}

static void
add_items (GtkWidget *widget, gpointer items)
{
  if (!GTK_IS_MENU_ITEM (widget) || GTK_IS_SEPARATOR_MENU_ITEM (widget) ||
      !gtk_widget_get_visible (widget) || !gtk_widget_get_sensitive (widget))
    return;

  GtkWidget *submenu = gtk_menu_item_get_submenu (GTK_MENU_ITEM (widget));

  if (submenu != NULL)
    gtk_container_foreach (GTK_CONTAINER (submenu), add_items, items);
  else
    g_ptr_array_add (items, widget);
}

/* Clicks seldom get to the bottom of a menu, so this goes straight to any item within reach. */
static void
use_menu (Monkey *self)
{
  g_autoptr (GPtrArray) items = g_ptr_array_new ();

  for (guint i = 0; i < self->widgets->len; i++)
    add_items (self->widgets->pdata[i], items);
  if (items->len == 0 || self->in_menu ||
      gtk_window_group_get_current_grab (gtk_window_get_group (self->window)) != NULL)
    {
      click (self);
      return;
    }

  g_autoptr (GtkMenuItem) item = g_object_ref (items->pdata[below (self, items->len)]);

  g_test_message ("Menu item %s", gtk_menu_item_get_label (item));
  gtk_menu_item_activate (item);
}

static void
resize (Monkey *self)
{
  const int width = 1 + below (self, 1400);
  const int height = 1 + below (self, 1000);

  g_test_message ("Resize to %d by %d", width, height);
  gtk_window_resize (self->window, width, height);
  gtk_window_move (self->window, 40, 40);
}

static void
close_window (Monkey *self)
{
  g_test_message ("Close");
  gtk_window_close (self->window);
}

void
rd_monkey_visit (const char *action)
{
  g_test_message ("Visit %s", action);
  g_action_group_activate_action (G_ACTION_GROUP (g_application_get_default ()), action,
                                  g_str_equal (action, "help") ? g_variant_new_string ("index")
                                                               : NULL);
}

/* The earlier windows have the more to try. */
static void
wander (Monkey *self)
{
  const int one = below (self, G_N_ELEMENTS (rd_monkey_windows) - 1);
  const int other = below (self, G_N_ELEMENTS (rd_monkey_windows) - 1);

  rd_monkey_visit (rd_monkey_windows[MIN (one, other)]);
}

static void
look_round (Monkey *self)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (GList *l = windows; l != NULL; l = l->next)
    if (GTK_IS_MENU (gtk_bin_get_child (l->data)))
      rd_test_list_mapped (l->data, self->widgets);
    else if (gtk_window_is_active (l->data) && gtk_widget_get_mapped (l->data))
      self->window = l->data;
  self->in_menu = self->widgets->len > 0;
  if (self->window == NULL || self->in_menu)
    return;

  /* The window manager's only part in this is to pass the focus on to a modal dialog. */
  GtkWidget *grab = gtk_window_group_get_current_grab (gtk_window_get_group (self->window));

  if (GTK_IS_WINDOW (grab) && GTK_WINDOW (grab) != self->window)
    gtk_window_present (GTK_WINDOW (grab));
  rd_test_list_mapped (GTK_WIDGET (self->window), self->widgets);
}

void
rd_monkey_step (GRand *random, GHashTable *seen)
{
  static const struct
  {
    int percent;
    void (*act) (Monkey *self);
  } habits[] = {
    { 28, click }, { 20, press_any_key }, { 20, play },  { 20, use_menu }, { 3, drag },
    { 3, point },  { 2, paste },          { 2, wander }, { 1, resize },    { 1, close_window },
  };
  g_autoptr (GPtrArray) widgets = g_ptr_array_new ();
  Monkey self = { random, gdk_x11_get_default_xdisplay (), .widgets = widgets };
  int roll = below (&self, 100);
  gsize habit = 0;

  look_round (&self);
  for (guint i = 0; i < widgets->len; i++)
    g_hash_table_add (seen, (gpointer) G_OBJECT_TYPE_NAME (widgets->pdata[i]));
  while ((roll -= habits[habit].percent) >= 0)
    habit++;
  /* With no focus, a window may be on its way, or the window manager be moving one. */
  if (self.window != NULL)
    habits[habit].act (&self);
  else if (below (&self, 8) == 0)
    {
      XTestFakeButtonEvent (self.display, GDK_BUTTON_PRIMARY, False, CurrentTime);
      tap (&self, GDK_KEY_Escape, 0);
      wander (&self);
    }
  XSync (self.display, False);
}

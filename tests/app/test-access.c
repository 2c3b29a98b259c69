/* Uses the real program as a screen reader does: through AT-SPI, and nothing else. */
#include "rd-test-program.h"

#include <atspi/atspi.h>
#include <signal.h>

static GSubprocess *program;
static AtspiAccessible *application;
static GString *spoken;

static gboolean
is_match (AtspiAccessible *object, AtspiRole role, const char *pattern)
{
  g_autofree char *name = atspi_accessible_get_name (object, NULL);

  return (role == ATSPI_ROLE_INVALID || atspi_accessible_get_role (object, NULL) == role) &&
         g_pattern_match_simple (pattern, name != NULL ? name : "");
}

/* The nearest object to @root with @role (any, for INVALID) and a name that fits @pattern. */
static AtspiAccessible *
search (AtspiAccessible *root, AtspiRole role, const char *pattern)
{
  g_autoptr (GPtrArray) objects = g_ptr_array_new_with_free_func (g_object_unref);

  g_ptr_array_add (objects, g_object_ref (root));
  for (guint i = 0; i < objects->len; i++)
    {
      AtspiAccessible *object = objects->pdata[i];
      const AtspiRole own_role = atspi_accessible_get_role (object, NULL);

      if (is_match (object, role, pattern))
        return g_object_ref (object);
      if (own_role == ATSPI_ROLE_TABLE || own_role == ATSPI_ROLE_MENU_BAR)
        continue;
      for (int n = 0; n < atspi_accessible_get_child_count (object, NULL); n++)
        {
          AtspiAccessible *child = atspi_accessible_get_child_at_index (object, n, NULL);

          if (child != NULL)
            g_ptr_array_add (objects, child);
        }
    }
  return NULL;
}

static AtspiAccessible *
find (AtspiRole role, const char *pattern)
{
  AtspiAccessible *found;

  g_test_message ("Looking for %s", pattern);
  rd_wait_until ((found = search (application, role, pattern)) != NULL);
  return found;
}

static void
expect (AtspiRole role, const char *pattern)
{
  g_object_unref (find (role, pattern));
}

static void
press (const char *name)
{
  g_autoptr (GObject) button = G_OBJECT (find (ATSPI_ROLE_PUSH_BUTTON, name));

  g_assert_true (atspi_action_do_action (ATSPI_ACTION (button), 0, NULL));
}

static void
on_event (AtspiEvent *event, void *data)
{
  if (g_str_has_prefix (event->type, "object:announcement"))
    g_string_append_printf (spoken, "%s\n", g_value_get_string (&event->any_data));
  else if (atspi_accessible_get_role (event->source, NULL) == ATSPI_ROLE_NOTIFICATION)
    {
      g_autofree char *name = atspi_accessible_get_name (event->source, NULL);

      g_string_append_printf (spoken, "%s\n", name);
    }
  g_boxed_free (ATSPI_TYPE_EVENT, event);
}

static void
start (const char *flag)
{
  g_autoptr (GObject) desktop = G_OBJECT (atspi_get_desktop (0));

  g_string_truncate (spoken, 0);
  program = rd_test_launch (flag, "NO_AT_BRIDGE=0", "GSETTINGS_BACKEND=memory", NULL);
  rd_wait_until (*rd_test_get_focus () != '\0');
  rd_wait_until ((application = search (ATSPI_ACCESSIBLE (desktop), ATSPI_ROLE_APPLICATION,
                                        "*etrodesk")) != NULL);
}

static void
stop (void)
{
  g_autoptr (GObject) desktop = G_OBJECT (atspi_get_desktop (0));

  g_clear_object (&application);
  rd_test_stop (program, SIGTERM);
  g_clear_object (&program);
  rd_wait_until (atspi_accessible_get_child_count (ATSPI_ACCESSIBLE (desktop), NULL) == 0);
}

static void
test_calculator (void)
{
  static const char *const keys[] = { "7", "ENTER", "8", "+" };

  start ("--hp41");
  expect (ATSPI_ROLE_INVALID, "Display: SEED?");
  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    press (keys[i]);
  expect (ATSPI_ROLE_INVALID, "Display: 15.0000");

  press ("R/S");
  expect (ATSPI_ROLE_INVALID, "Display: SEED?");
  press ("0");
  press ("R/S");
  expect (ATSPI_ROLE_INVALID, "Display: LEVEL?");
  press ("3");
  press ("R/S");
  rd_wait_until (strstr (spoken->str, "square 80") != NULL);
  expect (ATSPI_ROLE_INVALID, "Display: WELL?");

  g_autoptr (GObject) map = G_OBJECT (find (ATSPI_ROLE_TABLE, "*"));
  g_autofree char *surroundings = atspi_accessible_get_description (ATSPI_ACCESSIBLE (map), NULL);

  rd_assert_contains (surroundings, "80");
  stop ();
}

/* The cell of a tile on a 2×2 board, from 0 in reading order. */
static int
locate_tile (int tile)
{
  g_autofree char *name = g_strdup_printf ("Tile %d", tile);
  g_autoptr (GObject) button = G_OBJECT (find (ATSPI_ROLE_PUSH_BUTTON, name));
  g_autofree char *place = atspi_accessible_get_description (ATSPI_ACCESSIBLE (button), NULL);

  g_assert_true (g_regex_match_simple ("^Row [12], column [12]", place, 0, 0));
  return 2 * (strstr (place, "Row 2") != NULL) + (strstr (place, "column 2") != NULL);
}

static void
test_puzzle (void)
{
  static const int clockwise[] = { 1, 3, 0, 2 };
  int clicks = 0;

  start ("--puzzle");
  press ("Smaller");
  press ("Smaller");
  rd_wait_until (strstr (spoken->str, "2 by 2") != NULL);

  /* The hole goes round, and passes through all twelve positions. */
  while (locate_tile (1) != 0 || locate_tile (2) != 1 || locate_tile (3) != 2)
    {
      const int hole = 6 - locate_tile (1) - locate_tile (2) - locate_tile (3);
      int tile = 1;

      g_assert_true (hole >= 0 && hole < 4);
      while (locate_tile (tile) != clockwise[hole])
        tile++;

      g_autofree char *name = g_strdup_printf ("Tile %d", tile);

      press (name);
      rd_wait_until (locate_tile (tile) == hole);
      g_assert_cmpint (++clicks, <, 12);
    }

  g_autofree char *result = g_strdup_printf ("* %d click*", clicks);

  expect (ATSPI_ROLE_LABEL, result);
  expect (ATSPI_ROLE_PUSH_BUTTON, "Re-scramble");
  stop ();
}

static void
test_daleks (void)
{
  int daleks = 0;

  start ("--daleks");

  g_autoptr (GObject) board = G_OBJECT (find (ATSPI_ROLE_TABLE, "*"));
  g_autofree char *before = atspi_accessible_get_description (ATSPI_ACCESSIBLE (board), NULL);

  rd_assert_contains (before, "Dalek");
  g_assert_cmpint (atspi_table_get_n_rows (ATSPI_TABLE (board), NULL), ==, 20);
  g_assert_cmpint (atspi_table_get_n_columns (ATSPI_TABLE (board), NULL), ==, 35);
  for (int square = 0; square < 20 * 35; square++)
    {
      g_autoptr (GObject) cell = G_OBJECT (
          atspi_table_get_accessible_at (ATSPI_TABLE (board), square / 35, square % 35, NULL));

      daleks += is_match (ATSPI_ACCESSIBLE (cell), ATSPI_ROLE_TABLE_CELL, "Dalek*");
      if (square == 10 * 35 + 17)
        g_assert_true (is_match (ATSPI_ACCESSIBLE (cell), ATSPI_ROLE_TABLE_CELL, "You*"));
    }
  g_assert_cmpint (daleks, ==, 5);

  atspi_accessible_clear_cache (ATSPI_ACCESSIBLE (board));

  g_autofree char *after = atspi_accessible_get_description (ATSPI_ACCESSIBLE (board), NULL);

  g_assert_cmpstr (after, ==, before);
  stop ();
}

int
main (int argc, char **argv)
{
  rd_test_program_init (&argc, &argv);
  g_assert_cmpint (atspi_init (), ==, 0);
  atspi_set_timeout (60000, 60000);
  spoken = g_string_new (NULL);
  atspi_event_listener_register_from_callback (on_event, NULL, NULL, "object:announcement", NULL);
  atspi_event_listener_register_from_callback (on_event, NULL, NULL, "object:state-changed:showing",
                                               NULL);

  g_test_add_func ("/access/calculator", test_calculator);
  g_test_add_func ("/access/puzzle", test_puzzle);
  g_test_add_func ("/access/daleks", test_daleks);
  return g_test_run ();
}
